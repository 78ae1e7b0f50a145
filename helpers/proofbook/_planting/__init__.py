"""In the kernel: planting the faults of `proofbook strength`."""

DEVICE = "device"  # the target of a device fault; that of a mutant is a function
