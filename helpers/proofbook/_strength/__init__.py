"""`proofbook strength`: have kernels plant faults one by one, and see which checks catch them."""
