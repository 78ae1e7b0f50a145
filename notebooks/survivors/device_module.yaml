# Faults that device_module.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.cuda.random.set_rng_state:
  "drop idx = current_device()":
    Only CUDA runs this function. The checks call the simulator's own, in torch.sim.
