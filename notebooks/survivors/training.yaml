device:
  "negative_zero_lost":
    Only the sign of a zero inside a loss changes, and no sum, gradient or step depends on it.
torch.amp.grad_scaler.GradScaler.scale:
  "drop raise AssertionError('_scale should not be None after lazy i...": &guard
    A guard for the type checker. The statements before it have already ruled this out.
  "drop device=outputs.device from scale.to()": &two_devices
    It matters only when one scaler serves tensors on two devices.
  "drop non_blocking=True from scale.to()": &copy
    The tensor is already on that device, so nothing is copied. It needs a second device.
  "True -> False in non_blocking=True": *copy
  "drop raise AssertionError('_scale should not be None after lazy i... (2)": *guard
torch.amp.grad_scaler.GradScaler.step:
  "drop raise AssertionError('_get_scale_async returned None')": *guard
  "drop non_blocking=True from t.to()": *copy
  "True -> False in non_blocking=True": *copy
torch.amp.grad_scaler.GradScaler.unscale_:
  "drop raise AssertionError('_scale is None in unscale_')": *guard
  "negate self._scale.device != torch.device('mps:0')":
    The reciprocal is taken in float32, as on MPS. It is exact for a power of two, and otherwise
    within rounding.
torch.amp.grad_scaler.GradScaler.update:
  "drop raise AssertionError('_scale is None in update')": *guard
  "drop device=_scale.device from found_inf.to()": *two_devices
  "drop non_blocking=True from found_inf.to()": *copy
  "True -> False in non_blocking=True": *copy
  "len(found_infs) > 1 -> len(found_infs) >= 1":
    Equivalent. With one verdict, the loop has nothing to add.
torch.amp.autocast_mode.autocast.__init__:
  "drop self._enabled = enabled": &scripting
    Only under TorchScript, which compiles autocast itself and never runs this branch in Python.
  "drop self.device = device_type": *scripting
  "negate self.fast_dtype is None": *scripting
  "drop raise AssertionError('fast_dtype must not be None in scripti...": *scripting
  "drop return": *scripting
  "drop message += 'registered a module or  the module miss some nec...": &backend
    Only for a backend that does not register `get_amp_supported_dtype`.
  "drop message += 'a module by `torch._register_device_module`, and...": *backend
  "drop message += '`get_amp_supported_dtype() -> List[torch.dtype]`...": *backend
  "drop raise AssertionError(message)": *backend
  "drop raise AssertionError(message + f'But the func `{func}` is mi...": *backend
  "negate self.device == self.custom_backend_name":
    The simulator meets this branch's demands and has the default dtypes, so taking it or not makes
    no difference. A run with no such backend catches it.
  "drop device_supported_dtypes = self.custom_device_mod.get_amp_sup...":
    The simulator supports the two dtypes that are the default.
  "negate self.device == self.custom_backend_name (2)":
    It only changes the case of the device's name in a warning.
  "negate self.fast_dtype == torch.bfloat16 and (not torch.cuda.is_bf1...": &cuda
    A branch for CUDA, reached only where there is one.
  "....fast_dtype == torch.bfloat16 and (not torch.cuda.is_bf16_su... -> ....fast_dtype == torch.bfloat16 or not torch.cuda.is_bf16_supp...": *cuda
  "self.fast_dtype == torch.bfloat16 -> self.fast_dtype != torch.bfloat16": *cuda
  "not torch.cuda.is_bf16_supported() -> torch.cuda.is_bf16_supported()": *cuda
  "drop raise RuntimeError('Current CUDA Device does not support bfl...": *cuda
torch.amp.autocast_mode.autocast.__call__:
  "return func -> return None": *scripting
torch.nn.modules.conv.ConvTranspose2d.forward:
  "drop raise ValueError('Only `zeros` padding mode is supported for...":
    The constructor has already refused any other padding mode.
  "drop raise AssertionError('self.padding must be a tuple')": *guard
torch.nn.modules.sparse.Embedding.__init__:
  "padding_idx > 0 -> padding_idx >= 0":
    Equivalent for any table that has a row. An index of 0 passes either way.
  "drop requires_grad=not _freeze from Parameter()": >-
    `_freeze` is private, and its one caller, from_pretrained, takes the other branch.
  "drop raise AssertionError('Shape of weight does not match num_emb...": >-
    `_weight` is private, and from_pretrained takes the sizes from the weight itself.
torch.nn.modules.rnn.GRU.forward:
  "drop hx = self.permute_hidden(hx, sorted_indices) (2)": &identity
    Equivalent. A batch that is not packed has no permutation, so the state is returned as it is.
torch.nn.modules.loss.HuberLoss.forward:
  "swap the first two arguments of F.huber_loss()": &symmetric
    Equivalent. The result does not depend on the order of these two arguments.
torch.nn.modules.rnn.LSTM.forward:
  "drop hx = self.permute_hidden(hx, sorted_indices) (2)": *identity
torch.nn.modules.activation.LogSoftmax.forward:
  "drop _stacklevel=5 from F.log_softmax()": &stacklevel
    It only moves the line that a deprecation warning is attributed to.
  "5 -> 6 in _stacklevel=5": *stacklevel
torch.nn.modules.loss.MSELoss.forward:
  "swap the first two arguments of F.mse_loss()": *symmetric
torch.nn.modules.activation.MultiheadAttention.forward:
  "drop check_other=False from F._canonical_mask()": &check_other
    Equivalent. With no other type to compare with, the flag is never used.
  "False -> True in check_other=False": *check_other
  "drop why_not_fast_path = 'in_proj_weight was None'":
    Equivalent. Without that weight, a later test keeps the fused kernel from being called.
  "drop why_not_fast_path = f\"dtypes of query ({query.dtype}) and se... (2)":
    Equivalent. It is reached only by a layer without biases, which never calls the fused kernel.
  "drop why_not_fast_path = 'self.num_heads is not even'": &odd
    With an odd number of heads both routes give the right answer here, and neither is promised.
  "drop why_not_fast_path = 'self.bias_v was not None'": &earlier
    Unreachable. An earlier condition has already turned the fast path down for such a layer.
  "drop why_not_fast_path = '_qkv_same_embed_dim was not True'": *earlier
  "drop why_not_fast_path = 'autocast is enabled'": &cuda_autocast
    The condition asks about CUDA's autocast alone, so this is a branch for CUDA.
  "False -> True in fast_path_blocked_by_tracing = False": &strides
    Only the strides of the output change, and they are not promised.
  "drop why_not_fast_path = f\"some Tensor argument's device is neith...": &other_device
    A branch for devices that have no fast path, such as lazy and MPS.
  "drop why_not_fast_path = 'we are running make_fx tracing'": &tracing
    A branch for tracers that set no torch function mode. make_fx sets one, and is turned down
    earlier.
  "drop fast_path_blocked_by_tracing = True": *tracing
  "True -> False in fast_path_blocked_by_tracing = True": *tracing
  "swap the first two arguments of torch._native_multi_head_attention()":
    Equivalent. On the fast path, query and key are one tensor.
  "swap the first two arguments of query.transpose()": *symmetric
  "swap the first two arguments of x.transpose()": *symmetric
  "swap the first two arguments of x.transpose() (2)": *symmetric
  "swap the first two arguments of attn_output.transpose()": *symmetric
  "negate fast_path_blocked_by_tracing": *strides
  "drop attn_output = attn_output.contiguous()": *tracing
torch.nn.modules.activation.Softmax.forward:
  "drop _stacklevel=5 from F.softmax()": *stacklevel
  "5 -> 6 in _stacklevel=5": *stacklevel
torch.nn.modules.transformer.TransformerEncoderLayer.forward:
  "drop check_other=False from F._canonical_mask()": *check_other
  "False -> True in check_other=False": *check_other
  "drop why_not_sparsity_fast_path = 'self_attn._qkv_same_embed_dim ...":
    The layer always builds its attention with equal widths.
  "1 -> 2 in self.self_attn.num_heads % 2 == 1": *odd
  "drop why_not_sparsity_fast_path = 'num_head is odd'": *odd
  "drop why_not_sparsity_fast_path = 'autocast is enabled'": *cuda_autocast
  "'cuda' -> 'cuda_' in ['cpu', 'cuda', 'xpu', torch.utils.backend_registration._pri...":
    It turns the fast path off for another device.
  "'xpu' -> 'xpu_' in ['cpu', 'cuda', 'xpu', torch.utils.backend_registration._pri...":
    It turns the fast path off for another device.
  "drop why_not_sparsity_fast_path = f\"some Tensor argument's device...": *other_device
torch.nn.functional.cross_entropy:
  "swap the first two arguments of has_torch_function_variadic()": *symmetric
torch.nn.functional.layer_norm:
  "swap the first two arguments of has_torch_function_variadic()": *symmetric
torch.nn.functional.rms_norm:
  "swap the first two arguments of has_torch_function_variadic()": *symmetric
torch.nn.utils.clip_grad.clip_grad_value_:
  "drop clip_value = float(clip_value)": &number
    Equivalent for any number, which is what the argument is documented to be.
torch.nn.utils.clip_grad._clip_grads_with_norm_:
  "drop max_norm = float(max_norm)": *number
torch.nn.utils.clip_grad._get_total_norm:
  "swap the first two arguments of torch.logical_or()": *symmetric
torch.optim.adam.Adam.__init__:
  "0 -> 1 in betas[0] (4)":
    Equivalent. By now both betas are tensors, or neither is.
  "0 -> 1 in betas[0] (5)": &beta_size
    Unreachable. A beta that has not exactly one element has already failed the range check.
  "drop raise ValueError('Tensor betas[0] must be 1-element')": *beta_size
  "drop raise ValueError('betas[1] as a Tensor is not supported for ...":
    Unreachable. The same test on the first beta has already raised.
  "drop raise ValueError('Tensor betas[1] must be 1-element')": *beta_size
torch.optim.adam.Adam.step:
  "drop self._accelerator_graph_capture_health_check()": &capture
    It acts only on CUDA and XPU, where it checks for graph capture.
torch.optim.optimizer.Optimizer.add_param_group:
  "drop param_group['params'] = list(params)":
    Equivalent. The parameters are read once, into a new list, just below.
torch.optim.optimizer.Optimizer.zero_grad:
  "negate not hasattr(self, '_zero_grad_profile_name')": &profile
    Equivalent. The constructor has already patched the step, and a second time changes nothing.
  "'_zero_grad_profile_name' -> '_zero_grad_profile_name_' in hasattr(self, '_zero_grad_profile_name')": *profile
  "drop self._patch_step_function()":
    Unreachable. The constructor and unpickling both patch the step.
  "drop per_device_and_dtype_grads = None":
    Equivalent. Without foreach, the variable is never read.
  "drop raise AssertionError('Expected per_device_and_dtype_grads to...": *guard
  "drop raise AssertionError('Expected per_device_and_dtype_grads to... (2)": *guard
torch.optim.rmsprop.RMSprop.step:
  "drop self._accelerator_graph_capture_health_check()": *capture
torch.optim.sgd.SGD.__init__:
  "drop self._need_device_dtype_check_for_fused = True":
    Equivalent. The attribute is read with a default of True.
torch.optim.sgd.SGD.step:
  "drop strict=True from zip()": &lengths
    Equivalent. The two lists are filled together, so they are equally long.
  "True -> False in strict=True": *lengths
torch.optim.lr_scheduler.LambdaLR.__init__:
  "drop self.optimizer = optimizer":
    Equivalent. The base class sets it too.
torch.random.fork_rng:
  "'fork_rng' -> 'fork_rng_' in the default of _caller": &many
    The warning is given only where there are several devices.
  "'devices' -> 'devices_' in the default of _devices_kw": *many
  "drop raise RuntimeError(f'torch has no module of `{device_type}`,...":
    Unreachable. get_device_module has already raised.
  "1 -> 2 in num_devices > 1": *many
  "drop warnings.warn(message, stacklevel=2)": *many
  "True -> False in _fork_rng_warned_already = True": *many
