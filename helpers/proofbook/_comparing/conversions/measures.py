"""How far an output is from the reference's, row by row, so that no bad row is averaged away."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from proofbook._comparing.oracle.arithmetic import is_float

_SHORT = 16  # a row with fewer elements can be near zero by chance
_LEAST = 0.1  # no longer row counts as smaller than this share of the median row
# One element, choice or column strays further by chance than a whole row, so its error counts half.
_LONE = 0.5
_FLAT = 0.02  # no output counts as varying by less than this share of its mean
_TIE = 1e-3  # two scores that are closer than this share of their row's spread are equal


@dataclass(frozen=True)
class Measures:
    """One output against the reference's. What does not apply to it is None.

    `error` is that of the worst row, and `where` says which that is. `relative` and `cosine` are
    for the whole tensor. Of `choices` top-1 choices or labels, `changed` differ and `tied` more
    differ only between equals.
    """

    error: float = 0
    where: str = ""
    largest: float | None = None
    relative: float | None = None
    cosine: float | None = None
    row_cosine: float | None = None
    choices: int = 0
    changed: int = 0
    tied: int = 0

    @property
    def top1(self) -> float | None:
        return 1 - self.changed / self.choices if self.choices else None


class Typical(NamedTuple):
    """The median row of an output: its length as a vector, its largest magnitude, its spread.

    And the mean and standard deviation of all its elements, if there are enough to tell.
    """

    norm: float = 0
    peak: float = 0
    spread: float = 0
    mean: float = 0
    variation: float = 0


def worst_of(measures: Sequence[Measures]) -> Measures:
    """The worst of each measure over several samples, and the sum of their counts."""

    def each(name: str) -> list[Any]:
        return [x for one in measures if (x := getattr(one, name)) is not None]

    worst = max(measures, key=lambda one: one.error)
    largest, relative = (max(each(name), default=None) for name in ("largest", "relative"))
    cosine, row_cosine = (min(each(name), default=None) for name in ("cosine", "row_cosine"))
    counts = (sum(each(name)) for name in ("choices", "changed", "tied"))
    return Measures(worst.error, worst.where, largest, relative, cosine, row_cosine, *counts)


def is_quantity(value: Any) -> bool:
    """Floats and small integers, such as pixels, can be near. Other values are labels."""
    return is_float(value) or (value.dtype.kind in "iu" and value.itemsize <= 2)


def typical_of(samples: Iterable[Any]) -> Typical:
    """From one output of the reference on several samples."""
    sizes, sums = [], np.zeros(3)
    for x in (_rows(*_comparable(x, x))[0] for x in samples if x.size and is_quantity(x)):
        sizes.append((np.linalg.norm(x, axis=1), np.abs(x).max(1), np.ptp(x, axis=1)))
        sums += x.size, x.sum(), np.vdot(x, x)
    typical = Typical(*(_median(np.concatenate(column)) for column in zip(*sizes, strict=True)))
    if sums[0] < _SHORT:
        return typical
    mean, square = sums[1:] / sums[0]
    variation = max(math.sqrt(max(square - mean**2, 0)), _FLAT * abs(mean))
    return typical._replace(mean=mean, variation=variation)


def measure(got: Any, right: Any, typical: Typical) -> Measures:
    """For two arrays of one shape."""
    if not right.size:
        return Measures()
    if not is_quantity(right):
        return measure_labels(got, right)
    x, y = _comparable(got, right)
    if (lost := ~(np.isfinite(x) & np.isfinite(y))).any():
        return Measures(np.inf, _first(lost, got, right), np.inf, np.inf, -1, -1)
    x, y = _rows(x, y)
    gaps, length = x - y, y.shape[1]
    norms, errors = np.linalg.norm(y, axis=1), np.linalg.norm(gaps, axis=1)
    counted = _floored(norms, y, typical.norm)
    by_peak = _ratio(np.abs(gaps).max(1), _floored(np.abs(y).max(1), y, typical.peak))
    regret = _ratio(y.max(1) - y[np.arange(len(y)), x.argmax(1)], _spreads(y, typical))
    found = [
        (weight * e.max(), text.format(_place(e.argmax(), right.shape), percent(e.max())))
        for weight, e, text in (
            (1, _ratio(errors, counted), "row {} is off by {} of its size"),
            (_LONE, by_peak, "an element of row {} is off by {} of the row's largest"),
            (_LONE, regret, "row {} has another top-1, which lies {} of the row's spread lower"),
        )
    ]
    if (e := _column_errors(gaps, y)).size:
        found += [
            (_LONE * e.max(), f"column {e.argmax()} is off by {percent(e.max())} of its size")
        ]
    if typical.variation and not _are_probabilities(y):
        varies = max(typical.variation * math.sqrt(y.size), float(np.linalg.norm(y - typical.mean)))
        share = np.linalg.norm(errors) / varies
        found += [(_LONE * share, f"the error is {percent(share)} of how much the output varies")]
    error, where = max(found, key=lambda each: each[0])
    flipped, clear = x.argmax(1) != y.argmax(1), int((regret > _TIE).sum())
    sizeable = (norms >= counted * _LEAST) & (norms > 0) & (length > 1)
    return Measures(
        float(error),
        where,
        float(np.abs(gaps).max()),
        float(
            _ratio(np.linalg.norm(errors), np.linalg.norm(counted if y.size < _SHORT else norms))
        ),
        float(_cosines(x.reshape(1, -1), y.reshape(1, -1))[0]) if y.size > 1 and y.any() else None,
        float(_cosines(x[sizeable], y[sizeable]).min()) if sizeable.any() else None,
        *((len(y), clear, int(flipped.sum()) - clear) if length > 1 else ()),
    )


def measure_labels(got: Any, right: Any) -> Measures:
    """For values that are either equal or wrong."""
    differs = np.asarray(got.astype(right.dtype) != right)
    where = _first(differs, got, right) if differs.any() else ""
    return Measures(float(differs.any()), where, choices=right.size, changed=int(differs.sum()))


def measure_flags(got: Any, right: Any, margins: Any) -> Measures:
    """For the results of a comparison, whose two sides lay `margins` apart in the reference."""
    distances = np.abs(margins).reshape(right.shape)
    regret = np.where(got != right, _ratio(distances, _median(distances)), 0)
    if not np.isfinite(regret).all():
        return measure_labels(got, right)
    return _decided(got, right, regret, "its score lies {} as far from the threshold as is usual")


def measure_choices(got: Any, right: Any, places: list[Any], scores: Any, axis: int) -> Measures:
    """For labels that stand for `places` along an `axis` of `scores`, which show their ties."""
    if not all(((x >= 0) & (x < scores.shape[axis])).all() for x in places):
        return measure_labels(got, right)
    scores = _comparable(scores, scores)[0]
    shape = *scores.shape[:axis], -1, *scores.shape[axis + 1 :]
    mine, theirs = (np.take_along_axis(scores, x.reshape(shape), axis) for x in places)
    rows = np.moveaxis(scores, axis, -1).reshape(-1, scores.shape[axis])
    spreads = _spreads(rows, typical_of([rows])).reshape(*shape[:axis], 1, *shape[axis + 1 :])
    regret = _ratio(np.abs(theirs - mine), spreads).reshape(right.shape)
    return _decided(got, right, regret, "their scores differ by {} of the spread")


def _decided(got: Any, right: Any, regret: Any, words: str) -> Measures:
    clear, error = int((regret > _TIE).sum()), float(regret.max())
    where = f"{_first(regret == error, got, right)}, and {words.format(percent(error))}"
    tied = int((got != right).sum()) - clear
    return Measures(_LONE * error, where, choices=right.size, changed=clear, tied=tied)


def row_error(got: Any, right: Any) -> float:
    """The relative error of the worst row, for a value inside the graph."""
    if got.shape != right.shape:
        return np.inf
    if not right.size or np.array_equal(got, right):
        return 0
    if not is_float(right):
        return 1
    x, y = _rows(*_comparable(got, right))
    with np.errstate(all="ignore"):
        norms, errors = np.linalg.norm(y, axis=1), np.linalg.norm(x - y, axis=1)
    # Nothing cancels in a variance or a sum of exponentials, so its small rows matter as much.
    worst = _ratio(errors, norms if y.min() > 0 else np.maximum(norms, _median(norms))).max()
    return float(worst) if np.isfinite(norms).all() and not np.isnan(worst) else np.inf


def percent(share: float) -> str:
    """Two significant digits, with no exponent."""
    if not math.isfinite(share):
        return "infinite"
    return np.format_float_positional(100 * share, 2, fractional=False, trim="-") + "%"


def _comparable(got: Any, right: Any) -> tuple[Any, Any]:
    """In float64, with zeros where both have the same NaN or infinity, or a mask's huge minus."""
    x, y = got.astype(np.float64), right.astype(np.float64)
    if y.min() > -1e4 and y.max() < np.inf:
        return x, y
    same = (x == y) | (np.isnan(x) & np.isnan(y))
    aside = (same & ~((y > -1e4) & (y < np.inf))) | (
        (y <= -1e9) & (x <= -1e4) & (y == np.fmin.reduce(y, None))
    )
    return np.where(aside, 0, x), np.where(aside, 0, y)


def _axis(shape: tuple[int, ...]) -> int:
    """Rows run along the last axis, or along the channels of an image that has more of those."""
    return 1 if len(shape) >= 4 and shape[1] > shape[-1] else len(shape) - 1


def _rows(*arrays: Any) -> list[Any]:
    moved = (np.moveaxis(x, _axis(x.shape), -1) for x in map(np.atleast_1d, arrays))
    return [x.reshape(-1, x.shape[-1]) for x in moved]


def _place(row: int, shape: tuple[int, ...]) -> str:
    axis = _axis(shape)
    place = [str(i) for i in np.unravel_index(row, shape[:axis] + shape[axis + 1 :])]
    return f"[{', '.join([*place[:axis], ':', *place[axis:]])}]"


def _first(wrong: Any, got: Any, right: Any) -> str:
    at = np.unravel_index(wrong.argmax(), wrong.shape)
    return f"element {[int(i) for i in at]} is {got[at]!s} where the reference has {right[at]!s}"


def _floored(sizes: Any, rows: Any, typical: float) -> Any:
    """What each row's error is measured against. One that a ReLU has thinned may be nearly zero."""
    median, length = _median(sizes) or typical, rows.shape[1]
    least = max(_LEAST * median, typical / math.sqrt(length) if length < _SHORT else 0)
    return np.maximum(sizes, np.where(rows.all(1), least, max(least, median)))


def _spreads(rows: Any, typical: Typical) -> Any:
    """What a gap between two scores of each row is measured against."""
    peaks = np.maximum(np.abs(rows).max(1), typical.peak)
    # Between two scores the spread is the very gap in question.
    least = np.maximum(typical.spread, peaks * (1 if rows.shape[1] == 2 else _TIE))
    return np.maximum(np.ptp(rows, axis=1), least)


def _column_errors(gaps: Any, rows: Any) -> Any:
    """Columns may differ in unit, as a detector's boxes and scores do. Probabilities do not."""
    if min(len(rows), _SHORT * rows.shape[1] // 2) < _SHORT or _are_probabilities(rows):
        return np.empty(0)
    norms = np.linalg.norm(rows, axis=0)
    least = np.where(rows.all(0) & (len(norms) < _SHORT), 0, _median(norms))
    return _ratio(np.linalg.norm(gaps, axis=0), np.maximum(norms, least))


def _are_probabilities(rows: Any) -> bool:
    return bool(0 <= rows.min() <= rows.max() <= 1)


def _cosines(x: Any, y: Any) -> Any:
    lengths = np.linalg.norm(x, axis=1) * np.linalg.norm(y, axis=1)
    return np.clip(_ratio(np.einsum("ij,ij->i", x, y), lengths), -1, 1)


def _median(sizes: Any) -> float:
    some = sizes[sizes > 0]
    return float(np.quantile(some, 0.5, method="lower")) if some.size else 0


def _ratio(part: Any, whole: Any) -> Any:
    with np.errstate(all="ignore"):
        return np.where(part == 0, 0, part / whole)
