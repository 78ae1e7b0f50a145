# Faults that randomness.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.random.fork_rng:
  "'fork_rng' -> 'fork_rng_' in the default of _caller": &many
    The warning is given only where there are several devices.
  "'devices' -> 'devices_' in the default of _devices_kw": *many
  "drop raise RuntimeError(f'torch has no module of `{device_type}`,...":
    Unreachable. get_device_module has already raised.
  "1 -> 2 in num_devices > 1": *many
  "drop warnings.warn(message, stacklevel=2)": *many
  "True -> False in _fork_rng_warned_already = True": *many
