# Faults that mixed_precision.ipynb does not catch, and why. `proofbook strength` reads this file.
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
