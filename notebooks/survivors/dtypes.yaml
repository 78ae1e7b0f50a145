device:
  "draws_disturb_host_generator": &streams
    It changes which numbers are drawn, and not their dtype, range or distribution. The randomness
    notebook, which follows the generators' streams, catches it.
  "dropout_ignores_seed": *streams
