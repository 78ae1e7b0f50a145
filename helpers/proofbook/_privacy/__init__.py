"""Keeping secrets, and the names of the user and the host, out of what is shared."""
