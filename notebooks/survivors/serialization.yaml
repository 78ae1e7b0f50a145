device:
  "matmul_has_10_bit_mantissa": &both_runs
    The resumed run is compared with an uninterrupted one, and both make the same mistake. Nothing
    that is saved or loaded changes. The training notebook catches it.
  "dropout_gradient_unscaled": *both_runs
  "foreach_skips_last_tensor": *both_runs
  "draws_disturb_host_generator": *both_runs
  "fill_damages_base":
    A loaded copy is zeroed only to show that the original is apart from it. Its gaps are never read.
