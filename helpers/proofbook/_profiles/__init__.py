"""Profiles: their schema and files, known failures, and finding them and notebooks by name."""
