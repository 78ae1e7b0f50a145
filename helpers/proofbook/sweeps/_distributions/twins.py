"""References for the distributions that SciPy lacks, with the methods of its frozen ones."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def _tanh_sinh(count: int, reach: float) -> tuple[Floats, Floats]:
    """Nodes and weights on (0, 1). They crowd towards both ends, where a tail or a pole lies."""
    steps = np.linspace(-reach, reach, count)
    nodes = 1 / (1 + np.exp(-np.sinh(steps)))
    return nodes, np.cosh(steps) / (2 + 2 * np.cosh(np.sinh(steps))) * (steps[1] - steps[0])


_NODES, _WEIGHTS = _tanh_sinh(2001, 4.2)  # they leave out 3e-15 at each end
_COUNTS = np.arange(400.0)


@cache
def quadrature(twin: Any) -> tuple[Floats, Floats]:
    """Values `x` and `weights` for which `weights @ f(x)` is the expectation of `f`."""
    if isinstance(twin, Univariate):
        x = twin.low + (twin.high - twin.low) * _NODES
        return x, _WEIGHTS * (twin.high - twin.low) * twin.pdf(x)
    if not is_discrete(twin):
        return twin.ppf(_NODES), _WEIGHTS
    x = np.asarray(twin.points, float) if isinstance(twin, Joint) else _COUNTS
    weights = np.exp(log_prob(twin, x))
    if abs(weights.sum() - 1) > 1e-9:
        raise ValueError(f"the values that are summed over have a probability of {weights.sum()}")
    return x[weights > 0], weights[weights > 0]


def is_discrete(twin: Any) -> bool:
    if isinstance(twin, Joint):
        return is_discrete(twin.marginals)
    return hasattr(getattr(twin, "dist", twin), "pmf")


def log_prob(twin: Any, x: Floats) -> Floats:
    with np.errstate(all="ignore"):
        if isinstance(twin, Joint):
            return np.array([twin.log_prob(each) for each in x])
        return np.asarray(twin.logpmf(x) if is_discrete(twin) else twin.logpdf(x))


@dataclass(frozen=True, eq=False)
class Univariate:
    """A distribution of one number, from its density and its cdf between two bounds."""

    pdf: Callable[[Floats], Floats]
    cdf: Callable[[Floats], Floats]
    low: float = 0
    high: float = 1

    def support(self) -> tuple[float, float]:
        return self.low, self.high

    def logpdf(self, x: Floats) -> Floats:
        inside = (self.low <= x) & (x <= self.high)
        return np.where(inside, np.log(self.pdf(np.clip(x, self.low, self.high))), -np.inf)

    def ppf(self, shares: Floats) -> Floats:
        x, step = np.full(len(shares), float(self.low)), float(self.high - self.low)
        for _ in range(50):
            step /= 2
            x = np.where(self.cdf(x + step) < shares, x + step, x)
        return x

    def mean(self) -> float:
        x, weights = quadrature(self)
        return float(weights @ x)

    def var(self) -> float:
        x, weights = quadrature(self)
        return float(weights @ (x - self.mean()) ** 2)

    def entropy(self) -> float:
        x, weights = quadrature(self)
        return float(-weights @ np.log(self.pdf(x)))


@dataclass(frozen=True, eq=False, kw_only=True)
class Joint:
    """A distribution of vectors or matrices.

    `project` takes each draw of a host tensor to a few numbers, which follow `marginals`.
    """

    log_prob: Callable[[Floats], Any]  # of one value
    points: ArrayLike  # in the support
    outside: ArrayLike
    marginals: Any
    project: Callable[[Any], Any] = lambda draws: draws
    mean: Any = None
    var: Any = None
    entropy: Any = None
