device:
  "draws_disturb_host_generator": &streams
    It changes which numbers are drawn, and not where they are written. The randomness notebook, which
    follows the generators' streams, catches it.
  "generator_does_not_advance": *streams
