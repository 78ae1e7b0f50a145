"""Telling a wrong value from a rounded one, by a formula."""

import cmath
import itertools
import math
from collections.abc import Iterator

import torch
from torch import Tensor

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._backends.state import target
from proofbook._checking.attribution import calls_the_api
from proofbook._checking.expecting import skip
from proofbook._checking.watching import unwatched
from proofbook._comparing.tensors import ROUNDING_MARGIN, assert_matches
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.sweeps._exact.formulas import Formula, Point
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.judging import fetched

# In the dtype's epsilon. They share no period, which a wave far out could happen to have.
_NUDGES = [root**0.5 for root in (1, 2, 3, 5, 7, 11, 13, 17)]
_FLUSHED = 16  # times the least normal number. A step towards such a result may be subnormal.
_NOISY = 1 / 64  # of the allowed error. Where the host has that much, it is right only by luck.


@calls_the_api
def slopes(call: Call, *along: int) -> Tensor:
    """Each element's derivative by the operands at these places in turn, from backward passes."""
    tracked = call.on_tensors(lambda operand: operand.detach())
    for place in along:
        tracked.args[place].requires_grad_()
    result: Tensor = tracked.run()
    for turn, place in enumerate(along, 1):
        if not result.requires_grad:
            return torch.zeros_like(result)
        [result] = torch.autograd.grad(
            result,
            tracked.args[place],
            torch.ones_like(result),
            create_graph=turn < len(along),
            materialize_grads=True,
        )
    return result.clone()  # torch's own zeros may have no memory


def assert_true(result: Tensor, call: Call, formula: Formula) -> None:
    """Assert that each element of `result` is the formula's value, to half of the dtype's digits.

    It may also be off by what a change in the last bits of its operands would do. The points at
    which the host is off too are a finding of their own, so that excusing them hides no others.
    """
    __tracebackhide__ = True
    result = fetched(result)
    with unwatched(), unprofiled():
        host = slopes(call.to("cpu"), *formula.along)
        assert_matches((result.dtype, result.shape), (host.dtype, host.shape))
        points = list(zip(*(operand.tolist() for operand in call.tensors), strict=True))
        truth = {point: true for point in points if (true := formula.at(*point)) is not None}
        wrong = _beyond(1, result, points, formula)
        is_device = target().device.type != "cpu"
        shared = _beyond(_NOISY, host, points, formula) if wrong and is_device else {}
    if not truth:
        skip("the formula has no value there")

    def finding(found: list[Point]) -> Finding:
        where = ", ".join(_shown(each, call.tensors[0].dtype) for each in found[0])
        got, true = (_shown(values[found[0]], result.dtype) for values in (wrong, truth))
        count = f"{len(found)} of {len(truth)} values differ"
        example = f"The first is at {where}: got {got}, expected {true}"
        if found[0] in shared:  # with no values, since it may be wrong in another way
            return Finding("wrong_result", f"{count}, where the host is off too. {example}")
        return Finding("wrong_result", f"{count}. {example}", got=got, expected=true)

    if wrong:
        groups = [p for p in wrong if p not in shared], [p for p in wrong if p in shared]
        raise FailedAssertion(*map(finding, filter(None, groups)))


def _beyond(
    share: float, result: Tensor, points: list[Point], formula: Formula
) -> dict[Point, complex]:
    """The elements whose error is more than that share of what is allowed, by their points."""
    pairs = dict.fromkeys(zip(points, result.tolist(), strict=True))
    return {p: got for p, got in pairs if not _is_near(p, got, formula, result.dtype, share)}


def _is_near(
    point: Point, got: complex, formula: Formula, dtype: torch.dtype, share: float
) -> bool:
    true, limits = formula.at(*point), torch.finfo(dtype)
    if true is None or cmath.isnan(true):
        return true is None or cmath.isnan(got)
    rtol, atol = target().tolerance(str(dtype).removeprefix("torch."))
    rtol = max(rtol, limits.eps**0.5)
    # As in C, a complex number with one infinite part is infinite, whatever the other is.
    if cmath.isinf(got) and _size(true) >= limits.max * (1 - rtol):
        return dtype.is_complex or got.real * true.real > 0
    if not (cmath.isfinite(got) and cmath.isfinite(true)):
        return False
    allowed = max(atol, _FLUSHED * limits.tiny, share * rtol * max(_size(true), formula.floor))
    excess = _size(got - true) - allowed
    return excess <= 0 or any(excess <= ROUNDING_MARGIN * m for m in _moves(point, formula, limits))


def _size(number: complex) -> float:
    """Within a factor of two of the modulus, which could overflow."""
    return max(abs(number.real), abs(number.imag))


def _moves(point: Point, formula: Formula, limits: torch.finfo) -> Iterator[float]:
    """How far nudges move the value. The lesser of two ways counts, so a jump excuses nothing."""
    for steps, (place, each) in itertools.product(_NUDGES, enumerate(point)):
        nudged = (each * (1 + way * steps * limits.eps) for way in (0, 1, -1))
        here, *beside = (formula.at(*point[:place], x, *point[place + 1 :]) for x in nudged)
        moves = [_size(v - here) for v in beside if here is not None and v is not None]
        yield min(filter(math.isfinite, moves), default=0)


def _shown(number: complex, dtype: torch.dtype) -> str:
    digits = 8 if dtype.to_real() == torch.float32 else 12
    return f"{number if dtype.is_complex else number.real:.{digits}g}"
