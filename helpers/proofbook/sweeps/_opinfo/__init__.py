"""Calls from torch's OpInfo database, and judging their results."""
