# Faults that optimizers.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.amp.grad_scaler.GradScaler.step:
  "drop raise AssertionError('_get_scale_async returned None')": &guard
    A guard for the type checker. The statements before it have already ruled this out.
  "drop non_blocking=True from t.to()": &copy
    The tensor is already on that device, so nothing is copied. It needs a second device.
  "True -> False in non_blocking=True": *copy
torch.nn.modules.sparse.Embedding.__init__:
  "padding_idx > 0 -> padding_idx >= 0":
    Equivalent for any table that has a row. An index of 0 passes either way.
  "drop requires_grad=not _freeze from Parameter()": >-
    `_freeze` is private, and its one caller, from_pretrained, takes the other branch.
  "drop raise AssertionError('Shape of weight does not match num_emb...": >-
    `_weight` is private, and from_pretrained takes the sizes from the weight itself.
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
