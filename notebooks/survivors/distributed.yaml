# Faults that distributed.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.distributed.distributed_c10d.broadcast:
  "drop return_global=False from _canonicalize_group_rank()": Equivalent. That is the default.
torch.distributed.distributed_c10d.new_group:
  "str(backend).lower() == 'fake' -> str(backend).lower() != 'fake'":
    The branch is for torchcomms, a separate package that the workbook does not install.
