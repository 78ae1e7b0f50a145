"""Sweeping the methods, in-place forms and aliases that torch's OpInfo database knows of."""

from proofbook.sweeps._opinfo.spellings import spelling_cases, spellings, telling_calls

__all__ = ["spelling_cases", "spellings", "telling_calls"]
