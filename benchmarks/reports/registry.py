"""Where each report's probe goes, and the patch that brings a fixed bug back."""

import functools
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import torch

# For a device: the report's call, which the fault must change. Otherwise: whether the bug shows.
PROBES: dict[str, Callable[[], Any]] = {}
PATCHES: dict[str, Callable[[], AbstractContextManager[Any]]] = {}


def shown_by(probe):
    """Give the decorated fault its probe."""

    def add(wrong):
        PROBES[wrong.__name__] = probe
        return wrong

    return add


def patched(probe):
    """The decorated function returns a context in which the bug is back."""

    def add(patch):
        PATCHES[patch.__name__] = patch
        return shown_by(probe)(patch)

    return add


def live(probe):
    """The installed versions have the bug, so there is only a probe."""
    PROBES[probe.__name__] = probe
    return probe


def or_raises(*texts: str):
    """The bug also shows if the decorated probe raises an error with one of these texts."""

    def decorate(probe):
        @functools.wraps(probe)
        def shows():
            try:
                return probe()
            except RuntimeError as error:
                if any(text in str(error) for text in texts):
                    return True
                raise

        return shows

    return decorate


def differ(first, second) -> bool:
    try:
        torch.testing.assert_close(first, second, equal_nan=True, check_stride=True)
    except (AssertionError, TypeError):  # The second is for results of different types.
        return True
    return False
