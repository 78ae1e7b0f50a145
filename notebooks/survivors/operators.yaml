device:
  "bfloat16_cast_truncates":
    The error is one unit in the last place, which the sweep allows. The dtypes notebook catches it.
  "negative_zero_lost":
    The sweep compares within a tolerance, where −0 is 0. The dtypes notebook catches it.
  "clone_forgets_memory_format":
    The sweep compares values, not strides. The views_and_copies notebook catches it.
  "random_fill_lost":
    Of one random draw only the form is defined. The views_and_copies notebook catches it.
  "half_uniform_reaches_its_bound":
    Of one random draw only the form is defined. The dtypes notebook catches it.
  "draws_disturb_host_generator":
    It changes no result of an operator on the device. The randomness notebook catches it.
  "dropout_ignores_seed":
    The sweep never asks for the same draw twice. The randomness notebook catches it.
