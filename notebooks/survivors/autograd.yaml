device:
  "clone_forgets_memory_format":
    A clone's strides change no value and no gradient.
  "draws_disturb_host_generator":
    Checkpointing winds both generators back, so no gradient changes. The training notebook catches it.
