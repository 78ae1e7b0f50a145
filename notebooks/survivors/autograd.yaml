# Faults that autograd.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.autograd.backward:
  "drop allow_unreachable=True from _engine_run_backward()": &unreachable_input
    Equivalent. The engine reads it only when it returns gradients, and backward stores them.
  "True -> False in allow_unreachable=True": *unreachable_input
torch.autograd.grad:
  "drop strict=True from zip()": &lengths
    Equivalent. The engine returns one result for each input.
  "True -> False in strict=True": *lengths
  "drop accumulate_grad=False from _engine_run_backward()": &default
    Equivalent. That is the default.
  "drop accumulate_grad=False from _engine_run_backward() (2)": *default
  "drop strict=True from zip() (2)": *lengths
  "True -> False in strict=True (2)": *lengths
  "drop strict=True from zip() (3)": *lengths
  "True -> False in strict=True (3)": *lengths
  "drop strict=True from zip() (4)": *lengths
  "True -> False in strict=True (4)": *lengths
torch.autograd.gradcheck.gradgradcheck:
  "drop low=-1 from torch.testing.make_tensor()": &range
    The range of the random upstream gradient is not documented, and another serves as well.
  "drop high=1 from torch.testing.make_tensor()": *range
  "1 -> 2 in -1": *range
  "1 -> 2 in high=1": *range
torch.autograd.graph.get_gradient_edge:
  "negate isinstance(grad_fn, torch._C._FunctionBase)": &token
    Redundant in torch 2.13, where a custom function's Python object owns its node.
  "drop token = tensor.view_as(tensor).grad_fn": *token
  "drop ownership_token=token from GradientEdge()": *token
torch.autograd.grad_mode.inference_mode.__new__:
  "True -> False in the default of mode":
    Equivalent. Only its type is read here, and __init__ has a default of its own.
torch.autograd.grad_mode.inference_mode.__init__:
  "negate not torch._jit_internal.is_scripting()": &no_init
    Equivalent. The base class has no constructor.
  "drop super().__init__()": *no_init
torch.autograd.grad_mode.no_grad.__init__:
  "negate not torch._jit_internal.is_scripting()": *no_init
  "drop super().__init__()": *no_init
  "drop self.prev = False": &entered
    Equivalent. Entering the block sets it before it is read.
  "False -> True in self.prev = False": *entered
device:
  "clone_forgets_memory_format":
    A clone's strides change no value and no gradient.
  "draws_disturb_host_generator":
    It changes which numbers are drawn, and no derivative. The randomness notebook catches it.
  "negative_zero_lost":
    No derivative here depends on the sign of a zero. The dtypes notebook catches it.
  "python_number_read_as_float32":
    Only gradcheck computes in float64 here, and it allows more error than that. The dtypes notebook
    catches it.
