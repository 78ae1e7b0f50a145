"""Any function or module, on the device beside the host."""
