"""Which output elements a hazard reaches: those that change when its results are replaced."""

import bisect
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

import numpy as np

from proofbook._comparing.oracle.arithmetic import epsilon, is_float, limits_of
from proofbook._comparing.oracle.hazards import Hazard, Patch

Tensors = dict[str, Any]
# Evaluates the model with a patch. It gives no tensors if the model then cannot run.
Rerun = Callable[[Patch], Tensors]


def reached(outputs: Tensors, hazards: Sequence[Hazard], rerun: Rerun) -> Tensors:
    """For each output, the elements that depend on a result of one of these kinds of hazard."""
    kinds = {hazard.kind for hazard in hazards}
    masks = {label: np.full(x.shape, "fatal" in kinds) for label, x in outputs.items()}
    for turn in range(4 if kinds else 0):
        if all(mask.all() for mask in masks.values()):
            break
        others = rerun(partial(_arbitrary, kinds, turn))
        for label, x in outputs.items():
            other = others.get(label)
            masks[label] |= other is None or other.shape != x.shape or other != x
    return masks


def _arbitrary(kinds: Collection[str], turn: int, hazard: Hazard, like: Any) -> Any:
    """NaN passes through arithmetic, and the ends of the range through comparisons."""
    if hazard.kind not in kinds:
        return None
    if not is_float(like) and like.dtype.kind not in "iu":
        return np.array(turn % 2).astype(like.dtype)
    limits = limits_of(like.dtype) if is_float(like) else np.iinfo(like.dtype)
    return np.array([np.nan if is_float(like) else 1, limits.max, limits.min, 0][turn], like.dtype)


def first_harmful_overflow(
    outputs: Tensors, hazards: Sequence[Hazard], rerun: Rerun
) -> tuple[Hazard, str, Any] | None:
    """The first overflow that changes an output, that output, and which elements.

    What overflowed lies between the largest number and infinity. If both give the same outputs,
    as they do in a mask or before a Clip, no harm is done.
    """
    if not (overflows := [hazard for hazard in hazards if hazard.overflow]):
        return None
    spared = rerun(partial(_saturated, ()))

    def harm(got: Tensors) -> tuple[str, Any] | None:
        changes = ((label, _changed(got.get(label), spared.get(label))) for label in outputs)
        return next((change for change in changes if change[1].any()), None)

    if not (found := harm(outputs)):
        return None
    first = bisect.bisect_left(
        range(len(overflows) - 1),
        True,
        key=lambda last: bool(harm(rerun(partial(_saturated, overflows[: last + 1])))),
    )
    return overflows[first], *found


def _saturated(kept: Sequence[Hazard], hazard: Hazard, result: Any) -> Any:
    if not hazard.overflow or hazard in kept:
        return None
    if not is_float(result):
        return ~result
    # A result that overflowed inside its kernel, and came out finite, could be anything.
    largest, wide = float(limits_of(result.dtype).max), result.astype(np.float64)
    bounded = np.nan_to_num(wide, posinf=largest, neginf=-largest)
    return np.where(np.isfinite(wide), np.nan, bounded).astype(result.dtype)


def _changed(got: Any, spared: Any) -> Any:
    if got is None or spared is None or got.shape != spared.shape:
        return np.array(got is not spared)
    if not is_float(got):
        return np.asarray(got != spared)
    rounding, tiny = 4 * epsilon(got.dtype), np.finfo(np.float32).tiny
    got, spared = got.astype(np.float64), spared.astype(np.float64)
    sizes = np.abs(got[np.isfinite(got) & (got != 0)])
    least = rounding * np.median(sizes) if sizes.size else 0
    return ~np.isclose(got, spared, rounding, max(least, tiny), equal_nan=True)
