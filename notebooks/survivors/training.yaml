device:
  "negative_zero_lost":
    Only the sign of a zero inside a loss changes, and no sum, gradient or step depends on it.
