"""What a formula says at a point, where it says anything."""

import functools
import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from mpmath import mp

from proofbook._checking.cases import Case
from proofbook.errors import did_you_mean
from proofbook.sweeps._opinfo.choosing import operator_cases
from proofbook.sweeps._opinfo.database import operators

Point = tuple[Any, ...]  # a number for each operand

_BITS = 120
_MOST_BITS = 1100  # of a value that a float can hold
_STEP = 40  # a difference is taken over so many halvings of the least operand, or of 1
# So far beyond float64 that even their roots are, and so far apart that a logarithm differs.
_FAR = (2**2200, -11 * 2**2300)


@dataclass(frozen=True)
class Formula:
    """A function of mpmath's numbers, which returns None where it says nothing.

    Its parameters with defaults are the operator's options. A value that is smaller than `floor`
    may have the error of one that large.
    """

    function: Callable[..., Any]
    floor: float = 0
    along: tuple[int, ...] = ()  # the operands by which it is differentiated, in turn

    @property
    def options(self) -> dict[str, Any]:
        given = inspect.signature(self.function).parameters.values()
        return {each.name: each.default for each in given if each.default is not each.empty}

    @property
    def operands(self) -> int:
        return len(inspect.signature(self.function).parameters) - len(self.options)

    def derivative(self, *along: int, floor: float = 1 / 16) -> "Formula":
        return replace(self, floor=floor, along=along)

    # By type too, since a real -2 has no logarithm and equals a complex one that has.
    @functools.lru_cache(maxsize=4096, typed=True)  # noqa: B019 - a formula holds next to nothing
    def at(self, *point: complex) -> complex | None:
        """NaN where a real point has no real value; None at a pole, a kink or a cut.

        At an infinity it is the limit, if there is one.
        """
        is_lone = len(point) == 1 and not isinstance(point[0], complex)
        with mp.workprec(_BITS + (0 if is_lone else _span(point))):
            near, far = (
                tuple(_drawn_in(each, bound**n) for n, each in enumerate(point, 1))
                for bound in _FAR
            )
            value = self._evaluated(near)
            return value if near == far or value == self._evaluated(far) else None

    def _evaluated(self, point: Point) -> complex | None:
        is_real = not isinstance(point[0], mp.mpc)
        try:
            value = _derivative(self.function, point, self.along)
        except (ZeroDivisionError, ValueError):  # how mpmath says that there is no value
            return None
        if value is None:
            return None
        return math.nan if is_real and value.imag else complex(value)


def _derivative(function: Callable[..., Any], point: Point, along: Sequence[int]) -> Any:
    """The one before it must exist, and differences to either side must agree."""
    if not along:
        return function(*point)
    before = _derivative(function, point, along[:-1])
    if before is None or before.imag or not mp.isfinite(before):
        return None
    step = mp.ldexp(min(1, *(abs(each) or 1 for each in point)), -_STEP)
    size = min(max(0, mp.mag(before)), _MOST_BITS)  # a large value may have a small slope
    with mp.extraprec(size + len(along) * (_STEP + _span(point))):
        # Steps of one length would make the two sides of a jump agree.
        left, right = (_difference(function, point, along, side * step) for side in (-1, 2))
    slope = (2 * left + right) / 3
    is_real = mp.isfinite(slope) and not (left.imag or right.imag)
    return slope if is_real and mp.almosteq(left, right, 2**-20, 2**-34) else None


def _difference(function: Callable[..., Any], point: Point, along: Sequence[int], step: Any) -> Any:
    if not along:
        value = function(*point)
        return mp.nan if value is None else mp.mpmathify(value)
    place, *rest = along
    moved = (*point[:place], point[place] + step, *point[place + 1 :])
    ahead, here = (_difference(function, each, rest, step) for each in (moved, point))
    return (ahead - here) / step


def _span(point: Point) -> int:
    """The bits between its least and its greatest part, and 1, which a sum of them needs."""
    parts = (part for each in point for part in (each.real, each.imag))
    sizes = [0, *(mp.mag(part) for part in parts if part and mp.isfinite(part))]
    return int(max(sizes) - min(sizes))


def _drawn_in(number: complex, bound: int) -> Any:
    """An infinity becomes as large as `bound`. A complex number leaves its axis to that side."""
    if isinstance(number, complex):
        return mp.mpc(*(part or 1 / mp.mpf(bound) for part in (number.real, number.imag)))
    return mp.sign(number) * abs(bound) if math.isinf(number) else mp.mpf(number)


def formula_cases(
    formulas: Mapping[str, Callable[..., Any] | Formula], *dtypes: torch.dtype
) -> list[Case]:
    """A case with `op`, `dtype` and `formula` for each named entry, in those dtypes that it has."""
    for name in formulas.keys() - operators().keys():
        raise ValueError(f'OpInfo has no entry "{name}". {did_you_mean(name, operators())}')
    given = {name: f if isinstance(f, Formula) else Formula(f) for name, f in formulas.items()}
    found = operator_cases(
        lambda op, dtype: op.name in given and dtype in op.dtypes & set(dtypes), also=dtypes
    )
    return [
        replace(each, arguments={**each.arguments, "formula": given[each.arguments["op"].name]})
        for each in found
    ]
