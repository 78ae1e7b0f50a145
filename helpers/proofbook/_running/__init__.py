"""Outside the kernel: planning jobs, starting kernels and executing notebooks. No torch here."""
