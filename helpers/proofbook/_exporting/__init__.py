"""Turning a notebook into a Python file that needs no Proofbook."""
