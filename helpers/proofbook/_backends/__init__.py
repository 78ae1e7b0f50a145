"""In the kernel: opening a device or a provider, and seeing where its work really runs."""
