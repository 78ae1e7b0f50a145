# Faults that flatten_tensors.ipynb does not catch, and why. `proofbook strength` reads this file.
torch._utils._take_tensors:
  "len(buf) > 0 -> len(buf) >= 0":
    Equivalent. A bucket gets a tensor as soon as it is made, so none is empty at the end.
