# Faults that autograd_hooks.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.autograd.graph.disable_saved_tensors_hooks:
  "drop maybe_prev_message = None":
    The value is read only if the next line raises, and that line only reads a setting.
torch.autograd.graph.register_multi_grad_hook:
  "-1 -> 1": &inside_backward
    An unreachable guard. Only the engine calls these hooks, and it does so inside a pass.
  "1 -> 2 in -1": *inside_backward
  "drop raise AssertionError('expected this hook to be called inside...": *inside_backward
  "drop raise AssertionError('Expected nb_calls to be set')":
    Unreachable. The first call of each pass sets it.
  "drop fn = cast(Callable[[Sequence[torch.Tensor | None]], None], f...": &cast
    Equivalent. cast returns its argument.
  "drop del count[id]":
    Private bookkeeping. The count of a finished pass is never read again.
  "drop fn = cast(Callable[[torch.Tensor], None], fn)": *cast
  "-1 -> 1 (2)": *inside_backward
  "1 -> 2 in -1 (2)": *inside_backward
  "drop raise AssertionError('expected this hook to be called inside... (2)": *inside_backward
torch.autograd.graph.save_on_cpu.__init__:
  "False -> True in the default of pin_memory": &pinned
    It decides whether memory is pinned and the copy waited for, which needs a real accelerator.
  "'cuda' -> 'cuda_' in the default of device_type":
    Equivalent. An unknown name falls back to torch.cuda.
  "not tensor.is_sparse -> tensor.is_sparse": *pinned
  "drop pin_memory=is_pinnable from torch.empty()": *pinned
  "drop non_blocking=is_pinnable from packed.copy_()": *pinned
  "drop non_blocking=pin_memory from tensor.to()": *pinned
torch.nn.modules.module.Module.register_forward_hook:
  "drop extra_dict=[self._forward_hooks_with_kwargs, self._forward_h... from RemovableHandle()": &flags
    Private bookkeeping. A removed hook leaves a flag under an id that is never used again.
  "True -> False in self._forward_hooks_with_kwargs[handle.id] = True": &key
    Equivalent. Only the presence of the key is tested.
  "True -> False in self._forward_hooks_always_called[handle.id] = True": *key
torch.nn.modules.module.Module.register_forward_pre_hook:
  "drop extra_dict=self._forward_pre_hooks_with_kwargs from RemovableHandle()": *flags
  "True -> False in self._forward_pre_hooks_with_kwargs[handle.id] = True": *key
torch.utils.checkpoint.checkpoint:
  "drop raise RuntimeError('torch.utils.checkpoint: the forward cont...": &raised_inside
    Unreachable. The generator always raises first, with the block's error or, if that was
    suppressed, one like this.
  "drop raise": *raised_inside
  "drop raise AssertionError('torch.utils.checkpoint: expected conte...":
    Unreachable. The generator yields once.
torch.utils.checkpoint.checkpoint_sequential:
  "drop use_reentrant = True":
    Equivalent, but for more warnings. checkpoint then makes the same choice.
  "drop functions = list(functions.children())":
    It fixes the known bug of a repeated layer, and shows as an unexpected pass.
torch.utils.checkpoint.create_selective_checkpoint_contexts:
  "return CheckpointPolicy.PREFER_RECOMPUTE -> return None":
    Equivalent. An operator is recomputed unless its policy is one of those that save.
device:
  "draws_disturb_host_generator":
    Checkpointing winds both generators back, so no gradient changes. The randomness notebook catches it.
