"""The machinery behind `proofbook.sweeps.exact_values`."""
