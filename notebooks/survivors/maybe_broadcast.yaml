# Faults that maybe_broadcast.ipynb does not catch, and why. `proofbook strength` reads this file.
torch._refs._maybe_broadcast:
  "swap the first two arguments of sym_and()":
    Equivalent. The function is symmetric in those two arguments.
  "swap the first two arguments of sym_or()":
    Equivalent. The function is symmetric in those two arguments.
  "drop torch._check(x == y, lambda: 'sizes assumed to be the same d...":
    Equivalent. _broadcast_shapes has already asserted that these sizes are equal.
  "return False -> return None":
    Equivalent. The result is only used as a condition.
  "drop return None":
    Equivalent. The function then ends, which returns None.
  "swap the first two arguments of should_expand()":
    Equivalent. The function is symmetric in those two arguments.
torch._refs._broadcast_shapes:
  "drop continue":
    Equivalent. It is a short cut, and equal sizes pass the tests that follow it.
  "drop continue (2)":
    Equivalent. It is a short cut, and equal sizes pass the tests that follow it.
  "drop continue (3)":
    Equivalent. Nothing follows it in the loop.
torch._refs.mul:
  "swap the first two arguments of prims.mul()":
    Equivalent. The function is symmetric in those two arguments.
device:
  "resize_loses_contents":
    Only the known bug in _refs.mul_ resizes a tensor, and that check fails either way.
