"""Operands from the least that a dtype holds to the most, as a call for each range of sizes."""

import itertools
import math

import torch

from proofbook._backends.state import target
from proofbook._checking.watching import unwatched
from proofbook.sweeps._exact.formulas import Formula, Point
from proofbook.sweeps._opinfo.calls import Call, laid_out
from proofbook.sweeps._opinfo.database import Operator

# A point belongs to the last of these to which any of its numbers does.
_RANGES = ("ordinary", "zero", "small", "large", "tiny", "huge", "infinite")
_GOLDEN = (5**0.5 - 1) / 2  # whose multiples spread evenly over a binade
_VECTORS = 64  # elements, which fill whole vectors of any processor


@unwatched()
def ladder_calls(
    op: Operator, dtype: torch.dtype, formula: Formula, *, up_to: str = "infinite"
) -> list[Call]:
    """A call for each range, on the points where the formula has a value.

    The host also gets each with gaps, which takes its scalar code.
    """
    by_range: dict[str, list[Point]] = {name: [] for name in _RANGES[: _RANGES.index(up_to) + 1]}
    for point in map(tuple, torch.tensor(_points(dtype, formula.operands), dtype=dtype).tolist()):
        parts = [part for each in point for part in (each.real, each.imag)[: 1 + dtype.is_complex]]
        name = max(map(_range_of, parts), key=_RANGES.index)
        if name in by_range and formula.at(*point) is not None:
            by_range[name].append(point)
    found = []
    for name in filter(by_range.get, by_range):
        columns = torch.tensor(by_range[name], dtype=dtype).T
        count = columns.shape[1]
        whole = tuple(each[torch.arange(count + -count % _VECTORS) % count] for each in columns)
        found.append(Call(op, whole, formula.options, name))
        if target().device.type == "cpu":
            sliced = tuple(laid_out("sliced", each) for each in columns)
            found.append(Call(op, sliced, formula.options, f"sliced {name}"))
    return found


def _points(dtype: torch.dtype, operands: int) -> list[Point]:
    """The more numbers make a point, the fewer values each of them takes."""
    numbers, limits = operands * (2 if dtype.is_complex else 1), torch.finfo(dtype)
    if numbers == 1:
        return [(each,) for each in _signed([*_fine(limits), math.inf])]
    far, most = limits.max**0.6, limits.max * 0.6  # a square overflows at one, a sum at the other
    if numbers == 2:
        rungs = _signed([1 / far, 3e-4, 0.7, 1, 2, 9.3, math.log(limits.max) + 0.25, far, most])
    else:
        rungs = [0, -0.7, 2, far, *[-most, most] * (numbers == 3)]
    if dtype.is_complex:
        plane = itertools.starmap(complex, itertools.product(rungs, rungs))
        return list(itertools.product(plane, repeat=operands))
    # Beside 0, 1 or another infinity, the result is a convention and not a limit.
    edges = itertools.product([math.inf, -math.inf], [0.7, 2, -9.3]) if numbers == 2 else ()
    infinite = [point for pair in edges for point in (pair, pair[::-1])]
    return [*itertools.product(rungs, repeat=operands), *infinite]


def _signed(sizes: list[float]) -> list[float]:
    return [0, *(sign * size for size in sorted(sizes) for sign in (1, -1))]


def _fine(limits: torch.finfo) -> list[float]:
    """Several in each binade where kernels change method, fewer further out, and the edges."""
    each = 8 if target().depth == "full" else 2
    top, overflow = math.log2(limits.max) - 3, math.log(limits.max)
    far = [p for p in (*range(7, 30, 3), *(top * n / 8 for n in range(2, 9))) if 7 <= p <= top]
    powers = [*(n / each for n in range(-4 * each, 7 * each)), *far, *(-p for p in [5, 6, *far])]
    spread = [2 ** (power + n * _GOLDEN % 1 / each) for n, power in enumerate(powers, 1)]
    edges = [1 - 4 * limits.eps, 1 + 4 * limits.eps, *(overflow + by for by in (-0.5, 0.5, 3))]
    return [*spread, *edges, 0.5, 1, 2, 3, math.log2(limits.max) + 0.25, limits.max]


def _range_of(number: float) -> str:
    size = abs(number)
    if size in (0, math.inf):
        return "infinite" if size else "zero"
    if size > 16:
        return "huge" if size > 2**15 else "large"
    return "ordinary" if size >= 1 / 16 else "small" if size >= 2**-15 else "tiny"
