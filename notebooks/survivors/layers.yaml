# Faults that layers.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.nn.functional.gaussian_nll_loss:
  "swap the first two arguments of has_torch_function_variadic()":
    Equivalent. The result does not depend on the order of these two arguments.
