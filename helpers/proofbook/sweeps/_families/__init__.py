"""Families of small graphs: a pattern that an optimiser rewrites, and its near misses."""
