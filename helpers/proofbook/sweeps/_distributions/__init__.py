"""The machinery behind `proofbook.sweeps.distributions`."""
