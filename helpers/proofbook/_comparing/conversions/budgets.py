"""The error that a lossy conversion is allowed: the `budget` parameter, and its default."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from proofbook._comparing.conversions.losses import Loss
from proofbook._comparing.conversions.measures import Measures, percent
from proofbook.errors import CannotRun, did_you_mean

# Each limit's measure, and its words. The last two are floors, and the others ceilings.
_LIMITS = {
    "error": ("error", "a relative error of {} in any row"),
    "largest": ("largest", "an error of {} in any element"),
    "cosine": ("row_cosine", "a cosine of {} in every row"),
    "top1": ("top1", "a top-1 agreement of {}"),
}
_FLOORS = ("cosine", "top1")
_WITHOUT_LOSS = 1e-4


@dataclass(frozen=True)
class Budget:
    """`limits` by name. An output to which none applies is held to the `default` error."""

    limits: Mapping[str, float]
    default: float

    def __str__(self) -> str:
        limits = self.limits or {"error": self.default}
        words = (_LIMITS[name][1].format(_shown(name, x)) for name, x in limits.items())
        return " and ".join(words) + ("" if self.limits else " (the default)")

    def spent(self, measures: Measures) -> dict[str, float]:
        """The share of each limit that an output uses. Over 1 is too much."""
        known = {n: x for n, x in self.limits.items() if _value(n, measures) is not None}
        if not known or measures.error == math.inf:
            known = {"error": self.limits.get("error", self.default)}
        shares = {}
        for name, limit in known.items():
            value = _value(name, measures) or 0
            used, allowed = (1 - value, 1 - limit) if name in _FLOORS else (value, limit)
            shares[name] = used / allowed if allowed else math.inf if used > 1e-12 else 0
        return shares

    def breach(self, measures: Measures) -> str:
        """The limit that an output is furthest past, in words."""
        shares = self.spent(measures)
        if (name := max(shares, key=shares.__getitem__)) == "error":
            return measures.where
        what = {"largest": "the largest error", "cosine": "the lowest cosine of a row"}
        value = _shown(name, _value(name, measures) or 0)
        return f"{what.get(name, 'top-1 agreement')} is {value}"


def budget_from(given: object, losses: Sequence[Loss]) -> Budget | None:
    """The budget that was `given`, or that of the `losses`. None means rounding only.

    It may be a number, "exact", a mapping, or text such as "error=5%,cosine=0.999".
    """
    default = max((loss.budget for loss in losses), default=_WITHOUT_LOSS)
    if given is None or given == "exact":
        return Budget({}, default) if losses and given is None else None
    if not isinstance(given, Mapping):
        parts = (re.split("[=:]", part) for part in str(given).strip("{}").split(","))
        pairs = [("=".join(names).strip("'\" ") if names else "error", x) for *names, x in parts]
        if len(dict(pairs)) < len(pairs):  # "0,05" would be an error of 0, and then of 500%
            raise CannotRun(f'budget: "{given}" sets a limit twice. Write 0.05 with a point.')
        given = dict(pairs)
    if not given:
        raise CannotRun(f"budget: it sets no limit. Choose from: {', '.join(_LIMITS)}.")
    return Budget({name: _limit(str(name), x) for name, x in given.items()}, default)


def _limit(name: str, given: object) -> float:
    if name not in _LIMITS:
        raise CannotRun(f'budget: unknown limit "{name}". {did_you_mean(name, _LIMITS)}')
    text = str(given).strip()
    try:
        limit = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        limit = math.nan
    most = 1 if name in _FLOORS else math.inf
    if not 0 <= limit <= most or limit == math.inf:
        wanted = "from 0 to 1" if name in _FLOORS else "of 0 or more"
        raise CannotRun(
            f'budget: {name} takes a number {wanted}, such as 0.05 or 5%, not "{text}".'
        )
    return limit


def _value(name: str, measures: Measures) -> float | None:
    value: float | None = getattr(measures, _LIMITS[name][0])
    return value


def _shown(name: str, value: float) -> str:
    if name == "error":
        return percent(value)
    return f"{100 * value:.4g}%" if name == "top1" else f"{value:.6g}"
