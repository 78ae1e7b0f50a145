# Faults that modules.ipynb does not catch, and why. `proofbook strength` reads this file.
device:
  "bfloat16_cast_truncates":
    The error is within what rounding to bfloat16 costs a layer. The mixed_precision notebook catches it.
  "draws_disturb_host_generator": &streams
    It changes which numbers are drawn, and not their distribution. The randomness notebook catches it.
  "generator_does_not_advance": *streams
  "dropout_ignores_seed": *streams
  "negative_zero_lost":
    Only the sign of a zero inside a loss changes, and no sum, gradient or step depends on it.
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
  "drop raise AssertionError('self.padding must be a tuple')":
    A guard for the type checker. The statements before it have already ruled this out.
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
