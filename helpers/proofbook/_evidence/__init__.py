"""Outside the kernel: everything that is computed from executed notebooks. No torch here."""
