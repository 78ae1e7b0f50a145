"""Whether two implementations of a random model give their outputs equally often.

A fault in the draws need not show in any one run. Where two are merged into one, `(a != b).any()`
has the right shape and a possible value; only it is always false, and should nearly never be.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from proofbook._comparing.oracle import Mismatch
from proofbook._comparing.oracle.arithmetic import is_float

Measures = dict[tuple[str, str], float]  # of one run, by output and measure
_MOST_RUNS = 256
_CHANCE = 1e-11  # of a false alarm, at each look at each measure
_ROUNDING = 0.02  # a measure may be off by this share of the output's mean size, or of 0.05


def assert_same_distribution(reference: Iterator[Measures], candidate: Iterator[Measures]) -> None:
    """Raise Mismatch if an output's mean, or its mean size, is distributed otherwise.

    It is the Kolmogorov-Smirnov test, which assumes only that the runs are independent. A measure
    is let off as soon as both sides vary over ranges that meet, so a sound model takes few runs.
    """
    seen: dict[tuple[str, str], tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    cleared: set[tuple[str, str]] = set()
    for runs in range(1, _MOST_RUNS + 1):
        for side, measured in enumerate((next(reference), next(candidate))):
            for key, number in measured.items():
                seen[key][side].append(number)
        for name, measure in sorted(seen.keys() - cleared):
            right, got = (np.sort(each) for each in seen[name, measure])
            if not len(right) == len(got) == runs:  # some run gave nothing to measure
                cleared.add((name, measure))
                continue
            gap = _gap(right, got, _ROUNDING * max(0.05, *seen[name, "mean size"][0]))
            if 2 * math.e * math.exp(-runs * gap**2) < _CHANCE:
                verb = f"has, in {runs} runs, a {measure} of"
                raise Mismatch(name, verb, "range", _range(got), _range(right))
            both_vary = right[0] < right[-1] and got[0] < got[-1]
            if (both_vary and gap < 1) or (runs >= 24 and gap < 0.2):
                cleared.add((name, measure))
        if cleared == seen.keys():
            return


def measures(outputs: Mapping[str, Any]) -> Measures:
    """Of each output that holds numbers, all of them finite."""
    found: Measures = {}
    for name, x in outputs.items():
        numeric = isinstance(x, np.ndarray) and (is_float(x) or x.dtype.kind in "biu")
        if numeric and x.size and np.isfinite(real := x.astype(np.float64)).all():
            found |= {(name, "mean"): real.mean(), (name, "mean size"): np.abs(real).mean()}
    return found


def _gap(one: Any, other: Any, rounding: float) -> float:
    """The largest share by which one sorted sample lies below the other, beyond `rounding`."""
    ahead = (
        np.searchsorted(low, low, "right") - np.searchsorted(high, low + rounding, "right")
        for low, high in ((one, other), (other, one))
    )
    return max(0, *(int(each.max()) for each in ahead)) / len(one)


def _range(ordered: Any) -> str:
    low, high = f"{ordered[0]:.3g}", f"{ordered[-1]:.3g}"
    return f"always {low}" if low == high else f"{low} to {high}"
