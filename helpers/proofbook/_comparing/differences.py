"""Plain measures of how far two tensors are apart, which know nothing of the model's rounding."""

from typing import Any

import numpy as np

from proofbook._comparing.oracle import Mismatch
from proofbook._comparing.oracle.arithmetic import epsilon, is_float


def largest_difference(got: Any, right: Any) -> float:
    """Infinite if the shapes differ, or if only one has a NaN."""
    if not _is_numeric(got):
        return 0.0
    if got.shape != np.shape(right):
        return np.inf
    with np.errstate(all="ignore"):
        got, right = got.astype(np.float64), right.astype(np.float64)
        alike = (got == right) | (np.isnan(got) & np.isnan(right))
        difference = np.where(alike, 0, np.abs(got - right)).max(initial=0)
    return np.inf if np.isnan(difference) else float(difference)


def relative_error(got: Any, right: Any) -> float:
    """The largest difference as a share of the largest right magnitude."""
    sizes = np.abs(right.astype(np.float64)) if _is_numeric(right) else np.zeros(())
    return largest_difference(got, right) / float(sizes.max(initial=0, where=sizes < np.inf) or 1)


def apart(name: str, got: Any, right: Any, share: float = 1e-5) -> Mismatch | None:
    """How two tensors differ by a whole step, or by that `share` of their largest element."""
    if got.shape != right.shape:
        return Mismatch(name, "has shape", "shape", got.shape, right.shape)
    x, y = got.astype(np.float64), right.astype(np.float64)
    finite = np.isfinite(x) & np.isfinite(y)
    x, y = np.where(finite, x, 0), np.where(finite, y, 0)
    sizes = np.maximum(np.abs(x), np.abs(y))
    rounding = 4 * epsilon(got.dtype) if is_float(got) else 0
    if (x % 1).any() or (y % 1).any():
        wrong = np.abs(x - y) > max(share, rounding) * sizes.max(initial=0)
    else:  # past some size every float is whole
        wrong = np.abs(x - y) > np.where(sizes * rounding > 4, sizes * rounding, 0)
    return first_of(name, got, right, wrong, f" ({wrong.sum()} of {wrong.size} elements wrong)")


def first_of(name: str, got: Any, right: Any, wrong: Any, more: str = "") -> Mismatch | None:
    """The first of the `wrong` elements, if there is any."""
    for place in np.argwhere(wrong):
        at = tuple(place)
        return Mismatch(name, f"at {place.tolist()} is", "value", got[at], right[at], more)
    return None


def _is_numeric(value: Any) -> bool:
    return isinstance(value, np.ndarray) and (is_float(value) or value.dtype.kind in "biu")
