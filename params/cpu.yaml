# The host itself. The stored outputs of the notebooks come from this profile.
device: cpu
