"""The machinery behind `proofbook.sweeps.transforms`."""
