"""Errors and warnings that a check expects, and reasons for it not to run."""

import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn
from unittest import SkipTest

import torch

from proofbook._backends.devices import autocast_dtypes
from proofbook._backends.fallbacks.announcements import announced_fallbacks
from proofbook._backends.state import observed, target
from proofbook._checking.rewording import heard, may_be_reworded
from proofbook._profiles.versions import installed_within
from proofbook._records.findings import FailedAssertion, Finding, findings_of


@contextmanager
def raises(kind: type[Exception] | tuple[type[Exception], ...], match: str) -> Iterator[None]:
    """Assert that the block raises `kind`, with a message in which the pattern `match` is found."""
    __tracebackhide__ = True
    kinds = kind if isinstance(kind, tuple) else (kind,)
    try:
        with heard(match):
            yield
    except SkipTest:
        raise
    except kind as error:
        if isinstance(error, FailedAssertion) and not any(
            issubclass(k, AssertionError) for k in kinds
        ):
            raise  # raises(Exception, ...) is about the API, not about the check's own assertions
        lacking = findings_of(error)[0].culprit or (
            isinstance(error, NotImplementedError) and not match
        )
        if lacking and NotImplementedError not in kinds:
            raise  # a missing kernel refuses every call, and so proves nothing about this one
        if not re.search(match, str(error), 0 if target().device.type == "cpu" else re.IGNORECASE):
            found = f"{type(error).__name__}: {error}"
            problem = f"expected a message matching {match!r}, got {found}"
            if not may_be_reworded(error):
                raise AssertionError(problem) from error
            observed().reworded[match, str(error)] = FailedAssertion(Finding("exception", problem))
    else:
        names = " or ".join(k.__name__ for k in kinds)
        raise AssertionError(f"nothing was raised, expected {names} matching {match!r}")
    observed().refused = True
    observed().assertions += 1


@contextmanager
def warns(kind: type[Warning] | None, match: str = "") -> Iterator[None]:
    """Assert that the block warns with `kind` and `match`. `warns(None)` asserts silence."""
    __tracebackhide__ = True
    always = torch.is_warn_always_enabled()
    torch.set_warn_always(True)  # or torch gives some warnings once per process
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            yield
    finally:
        torch.set_warn_always(always)
    found = False
    for warning in caught:
        text = str(warning.message)
        # A backend's word that it fell back to the CPU goes into the record, and breaks no silence.
        counts = issubclass(warning.category, kind) if kind else not announced_fallbacks([text])
        if counts and re.search(match, text):
            found = True
        else:
            warnings.warn(warning.message, stacklevel=3)
    if found == (kind is None):
        wanted = f"a {kind.__name__} matching {match!r}" if kind else "no warning"
        raise AssertionError(f"expected {wanted}, got {[warning.message for warning in caught]}")
    observed().assertions += 1


def skip(reason: str) -> NoReturn:
    """End this case as skipped."""
    if not reason.strip():
        raise ValueError("skip needs a reason")
    raise SkipTest(reason)


def requires(
    *,
    dtype: torch.dtype | None = None,
    autocast: torch.dtype | None = None,
    memory: int = 0,
    **versions: str,
) -> None:
    """Skip unless the profile has `dtype`, and each library is in range: `torch=">=2.9"`.

    With `autocast`, skip too if the device declares that its autocast lacks that dtype. With
    `memory`, skip unless the profile allows a case that many bytes.
    """
    if autocast and autocast not in autocast_dtypes(target().device):
        skip(f"the device's autocast does not take {str(autocast).removeprefix('torch.')}")
    if memory > (target().memory or 0):
        skip(f"needs a profile with a memory of {math.ceil(memory / 1e9)}GB")
    if dtype in target().lacks:
        skip(f"the profile does not list {str(dtype).removeprefix('torch.')}")
    for package, wanted in versions.items():
        if not installed_within(package, wanted):
            skip(f"needs {package} {wanted}")
