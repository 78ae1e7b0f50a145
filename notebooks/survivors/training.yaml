# Faults that training.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.nn.functional.cross_entropy:
  "swap the first two arguments of has_torch_function_variadic()": &symmetric
    Equivalent. The result does not depend on the order of these two arguments.
torch.nn.utils.clip_grad.clip_grad_value_:
  "drop clip_value = float(clip_value)": &number
    Equivalent for any number, which is what the argument is documented to be.
torch.nn.utils.clip_grad._clip_grads_with_norm_:
  "drop max_norm = float(max_norm)": *number
torch.nn.utils.clip_grad._get_total_norm:
  "swap the first two arguments of torch.logical_or()": *symmetric
torch.optim.adam.Adam.step:
  "drop self._accelerator_graph_capture_health_check()":
    It acts only on CUDA and XPU, where it checks for graph capture.
torch.optim.lr_scheduler.LambdaLR.__init__:
  "drop self.optimizer = optimizer":
    Equivalent. The base class sets it too.
