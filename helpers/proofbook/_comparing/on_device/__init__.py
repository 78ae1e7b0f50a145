"""A user's module on the device: each operator on its own operands, and then the whole."""
