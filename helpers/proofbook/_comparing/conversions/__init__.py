"""Holding a converted model against the model that it was made from."""
