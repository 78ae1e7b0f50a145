"""In the kernel: `start`, `check` and `summary`, and running one case."""
