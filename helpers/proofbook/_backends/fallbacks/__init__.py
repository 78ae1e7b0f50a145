"""Seeing which operators a device hands to the CPU: in the profiler, or by the backend's word."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from proofbook._backends.fallbacks.announcements import History, announced_fallbacks
from proofbook._backends.fallbacks.kernels import needing_a_kernel
from proofbook._backends.fallbacks.profiling import OperatorTrace, unprofiled
from proofbook._backends.fallbacks.stderr import overheard
from proofbook._backends.state import observed

__all__ = ["announced_fallbacks", "needing_a_kernel", "unprofiled", "watching_fallbacks"]

_history = History()


@contextmanager
def watching_fallbacks() -> Iterator[None]:
    """Add to the case's record the operators that it calls on the device.

    Among them are those that are seen, or said, to run on the CPU instead.
    """
    with overheard() as stderr, _every_warning() as caught:
        _history.note(stderr.earlier, profile := OperatorTrace())
        try:
            with profile.recording():
                yield
        finally:
            said = [*(str(warning.message) for warning in caught), *stderr.lines()]
            _history.note(said, profile)
            seen = observed()
            seen.fallback_calls.update(profile.fallbacks)
            seen.fallbacks |= {*profile.fallbacks, *_history.recalled(profile)}
            seen.fallbacks |= announced_fallbacks(said)
            # No event says whether its call raised, so any of them may have been the one refused.
            reached = profile.kernels.reached(seen.fallbacks)
            seen.aten += tuple(each for each in reached if each.fell_back or not seen.refused)


@contextmanager
def _every_warning() -> Iterator[list[warnings.WarningMessage]]:
    """Record the block's warnings, even those that torch gives once a process, and pass them on."""
    always = torch.is_warn_always_enabled()
    torch.set_warn_always(True)
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            yield caught
    finally:
        torch.set_warn_always(always)
        for each in caught:
            warnings.warn_explicit(each.message, each.category, each.filename, each.lineno)
