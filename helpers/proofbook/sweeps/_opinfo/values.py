"""An entry's calls on other values: far from 1, tied, beside a boundary, and infinite."""

import math
import re
from collections.abc import Callable
from dataclasses import replace

import torch
from torch import Tensor

from proofbook._comparing.tensors import is_inexact
from proofbook.sweeps._opinfo.calls import Call, mapped, tensors_in
from proofbook.sweeps._opinfo.choosing import most_varied, sample_calls
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.varying import host_takes, largest_call, on_pairs, stays_finite

# In float32 the first shift leaves three digits, the second none after the point, and no square
# overflows. In float16 a sum of four overflows, and so does a square.
_SHIFTS = {torch.float32: (1e4, -1e7), torch.float16: (-2e4,)}
_SCALES = {torch.float32: (2.0**40, 2.0**-12, 2.0**-40), torch.float16: (2.0**6,)}
_REMOTE = (1.3e-18, -1.3e-18, 1.7e-8, -1.7e-8, 3.0, 1.9e10, -1.9e10, 2.3e19, -2.3e19)
_BOUNDARIES = (0, 0.5, -0.5, 1, -1, 1.5, 2, 2.5, 3, -3, 6, 20)
_HAIR = 2.0**-22  # two to four of float32's steps

# Shifted or tied, their matrices would be singular.
_FACTORISES = re.compile(
    r"linalg\.(?!(vector_)?norm|cross|vecdot|multi_dot).*|lu.*|cholesky.*|triangular_solve"
    r"|(geq|orm)?qrf?|svd|pinverse|logdet|norm\.nuc"
)
# Their operands are logarithms of probabilities, saved results or sizes; or a value would fall on
# the edge of a bin; or the result would be 0 / 0, or all that rounding leaves of a difference; or
# other values would race for the place that their indices share.
_NEEDS_ITS_VALUES = re.compile(
    r".*(ctc_loss|backward|lowrank|attention|_like|space|triplet|unpool).*|hist.*|corrcoef|new_.*"
    r"|matrix_exp|resize.*|as_strided.*"
    r"|linalg\.(householder_product|matrix_rank.*|pinv.*|lstsq.*|ldl_solve)"
)
# They subtract the largest element first, which is exact, so a shift changes nothing at all.
_IGNORES_A_SHIFT = re.compile(r".*soft(max|min).*|nn\.functional\.cross_entropy")
_ORDERS = re.compile(r"m(ax|in)|sort|topk|kth|median|mode|unique|quantile|clamp|reduce|bag|norm")


def distant_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Calls whose first operand is shifted far from 0, or is scaled far up or down."""
    if op.elementwise:
        return [on_pairs(largest_call(op, dtype), _REMOTE, dtype)] if dtype.itemsize > 2 else []
    found: list[Call] = []
    for call in _computing(op, dtype):
        found += (_scaled(call, factor) for factor in _SCALES.get(dtype, ()))
        if not _FACTORISES.fullmatch(op.name):
            found += (_shifted(call, shift) for shift in _SHIFTS.get(dtype, ()))
    return list(filter(stays_finite, found))


def _shifted(call: Call, shift: float) -> Call:
    far = _on_first(call, lambda operand: operand + shift)
    if _IGNORES_A_SHIFT.fullmatch(call.op.name):
        return replace(far, plain=_on_first(far, lambda operand: operand - shift))
    return far


def _scaled(call: Call, factor: float) -> Call:
    """Any absolute tolerance would pass a tiny result. So one that follows the scale says how."""
    far = _on_first(call, lambda operand: operand * factor)
    if factor < 1 and host_takes(far):
        small, usual = (tensors_in(each.on_host[0]) for each in (far, call))
        for gain in (factor, factor**2) if any(map(is_inexact, small)) else ():
            undone = (t / gain if is_inexact(t) else t for t in small)
            if all(
                torch.equal(a.to_dense(), b.to_dense()) for a, b in zip(undone, usual, strict=True)
            ):
                return replace(far, plain=call, gain=gain)
    return far


def tied_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Calls whose first operand has a few values many times over, only 0, or only -4."""

    def coarse(operand: Tensor) -> Tensor:
        step = 2.0 ** math.frexp(float(operand.abs().max()) if operand.numel() else 0)[1] / 2
        return (operand / step).round() * step

    if op.elementwise or _FACTORISES.fullmatch(op.name):
        return []
    usual = _computing(op, dtype)
    found = [_on_first(call, coarse) for call in usual]
    found += (_filled(call, value) for call in usual[:1] for value in (0, -4))
    return list(filter(stays_finite, found))


def bordering_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """An elementwise entry a hair either side of round numbers, and of its own arguments."""
    found = []
    for call in most_varied(sample_calls(op, dtype), 2) if op.elementwise else ():
        given = [v for v in (*call.args, *call.kwargs.values()) if type(v) in (int, float)]
        bounds = torch.tensor([*_BOUNDARIES, *given, *(-v for v in given)], dtype=dtype)
        operands = iter([either_side(bounds)])
        found.append(call.on_tensors(lambda _: next(operands, bounds.repeat(2))))  # noqa: B023
    return list(filter(host_takes, found))


def either_side(bounds: Tensor) -> Tensor:
    """Values a few of float32's steps below each of `bounds`, and then as far above."""
    hair = bounds.abs().where(bounds != 0, 1) * _HAIR
    return torch.cat([bounds - hair, bounds + hair])


def infinite_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """An entry that only moves or chooses elements, with infinities among them, or only -inf.

    If it does not go by their order, they get NaN too.
    """
    special = [math.inf, -math.inf] + ([] if _ORDERS.search(op.name) else [math.nan])

    def sprinkled(operand: Tensor) -> Tensor:
        chance = torch.randint(3 * len(special), operand.shape)
        drawn = torch.tensor(special, dtype=operand.dtype)[chance % len(special)]
        return operand.where(chance >= len(special), drawn)

    usual = [] if op.elementwise or _FACTORISES.fullmatch(op.name) else _computing(op, dtype)
    if not usual or not all(map(_only_moves, usual)):
        return []
    found = [_filled(usual[0], -math.inf), *(_on_first(call, sprinkled) for call in usual)]
    return list(filter(host_takes, found))


def _only_moves(call: Call) -> bool:
    numbers = [v for v in (0, *call.args, *call.kwargs.values()) if type(v) in (int, float)]
    given = [t.flatten().double() for t in (*_floats(call.tensors), torch.tensor(numbers))]
    results = _floats(call.on_host[0])
    moved = all(torch.isin(result.double(), torch.cat(given)).all() for result in results)
    return moved and any(result.any() for result in results)


def _computing(op: Operator, dtype: torch.dtype) -> list[Call]:
    """The few samples that differ most, of those that have several values and draw none."""

    def computes(call: Call) -> bool:
        several = sum(operand.numel() for operand in _floats(call.args[:1])) > 2
        return several and not call.on_host[1]

    if _NEEDS_ITS_VALUES.fullmatch(op.name):
        return []
    return most_varied(list(filter(computes, sample_calls(op, dtype))), 2)


def _floats(value: object) -> list[Tensor]:
    return [t for t in tensors_in(value) if t.is_floating_point() and t.layout == torch.strided]


def _filled(call: Call, value: float) -> Call:
    return _on_first(call, lambda operand: torch.full_like(operand, value))


def _on_first(call: Call, change: Callable[[Tensor], Tensor]) -> Call:
    """The first argument may be a list of operands."""
    first = mapped(lambda value: change(value) if _floats(value) else value, call.args[0])
    return replace(call, args=(first, *call.args[1:]))
