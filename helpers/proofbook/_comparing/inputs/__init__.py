"""Choosing the inputs on which a model is compared."""
