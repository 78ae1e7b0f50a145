# Faults that serialization.ipynb does not catch, and why. `proofbook strength` reads this file.
torch._tensor.Tensor.__deepcopy__:
  "'lazy' -> 'lazy_' in ['lazy', 'xla', 'mtia', 'mps', 'maia', 'meta', 'ipu']": &other_device
    It is another device's branch.
  "'xla' -> 'xla_' in ['lazy', 'xla', 'mtia', 'mps', 'maia', 'meta', 'ipu']": *other_device
  "'mtia' -> 'mtia_' in ['lazy', 'xla', 'mtia', 'mps', 'maia', 'meta', 'ipu']": *other_device
  "'mps' -> 'mps_' in ['lazy', 'xla', 'mtia', 'mps', 'maia', 'meta', 'ipu']": *other_device
  "'maia' -> 'maia_' in ['lazy', 'xla', 'mtia', 'mps', 'maia', 'meta', 'ipu']": *other_device
  "'meta' -> 'meta_' in ['lazy', 'xla', 'mtia', 'mps', 'maia', 'meta', 'ipu']":
    A meta tensor has no data to lose, and is copied by either route.
  "'ipu' -> 'ipu_' in ['lazy', 'xla', 'mtia', 'mps', 'maia', 'meta', 'ipu']": *other_device
  "self.device.type == torch._C._get_privateuse1_backend_name() -> self.device.type != torch._C._get_privateuse1_backend_name()":
    It concerns only a backend whose tensors have no storage.
  "drop raise RuntimeError(f'Unsupported qscheme {self.qscheme()} in...":
    Unreachable. Every scheme that a quantized tensor can have is handled above.
  "drop _internal=True from torch.storage.TypedStorage()": &internal
    It decides only whether TypedStorage gives its deprecation warning.
  "True -> False in _internal=True": *internal
  "drop raise RuntimeError(\"Type of deepcopy result does not match t...":
    Unreachable. Each branch above has already compared the two types.
torch.storage._StorageBase.cpu:
  "False -> True in torch.UntypedStorage(self.size()).copy_(self, False)":
    A non-blocking copy differs only on a device that is really asynchronous.
torch.serialization.load:
  "drop shared = False": &windows
    It is the branch for Windows.
  "False -> True in shared = False": *windows
  "negate not isinstance(f, str)":
    It decides only whether the message repeats the file's name.
torch.nn.modules.module.Module.load_state_dict:
  "negate metadata is not None": &copied_metadata
    Private bookkeeping. It puts the metadata on a copy of the dict, and each module is given its
    part from the original.
  "drop state_dict._metadata = metadata": *copied_metadata
  "drop del load":
    It only breaks a reference cycle ahead of the collector.
  "0 -> 1 in error_msgs.insert(0, 'Unexpected key(s) in state_dict: {}. '...":
    It changes only the order of the lines in an error.
torch.nn.modules.module.Module.state_dict:
  "False -> True in getattr(hook, '_from_public_api', False)": &private_hook
    It serves only the private _register_state_dict_hook.
  "negate hook_result is not None": *private_hook
  "drop destination = hook_result": *private_hook
torch.nn.parameter.Parameter.__deepcopy__:
  "return memo[id(self)] -> return None": &memo
    Equivalent. copy.deepcopy reads and fills the memo itself.
  "drop memory_format=torch.preserve_format from self.data.clone()":
    Equivalent. That is clone's default.
  "drop memo[id(self)] = result": *memo
torch.optim.optimizer.Optimizer.load_state_dict:
  "drop strict=True from zip()": &lengths
    Equivalent. The lengths have been compared already.
  "True -> False in strict=True": *lengths
  "drop strict=True from zip() (2)": *lengths
  "True -> False in strict=True (2)": *lengths
  "drop param_id=param_id from _cast() (2)":
    Equivalent. The id matters only under the key "step", and the items of a list have no key.
  "drop strict=True from zip() (3)": *lengths
  "True -> False in strict=True (3)": *lengths
torch.optim.optimizer.Optimizer.state_dict:
  "'params' -> 'params_' in k != 'params'":
    Equivalent, but for the order of the keys. "params" is overwritten a few lines on.
torch.serialization.save:
  "False -> True in the default of _disable_byteorder_record":
    Equivalent. The archive's writer adds the record itself if it is missing.
  "drop return":
    Equivalent. The function then ends.
torch.serialization.set_default_mmap_options.__init__:
  "drop raise RuntimeError('Changing the default mmap options is cur...": *windows
device:
  "matmul_has_10_bit_mantissa": &both_runs
    The resumed run is compared with an uninterrupted one, and both make the same mistake. Nothing
    that is saved or loaded changes. The modules or the randomness notebook catches it.
  "dropout_gradient_unscaled": *both_runs
  "foreach_skips_last_tensor": *both_runs
  "draws_disturb_host_generator": *both_runs
  "fill_damages_base":
    A loaded copy is zeroed only to show that the original is apart from it. Its gaps are never read.
