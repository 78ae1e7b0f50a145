"""Operands of different kinds: two dtypes, a single element, a Python number, narrow indices.

torch promotes them by rules of its own. ONNX promotes nothing, so the exporter inserts each cast.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook._records.ids import seed_of
from proofbook.sweeps._exports.changing import (
    Change,
    first_taken,
    made_from,
    results_of,
    telling,
)
from proofbook.sweeps._opinfo.calls import Call, replacing
from proofbook.sweeps._opinfo.database import Operator

_F16, _F32, _F64 = torch.float16, torch.float32, torch.float64
# What two operands become: a dtype, a dtype in a tuple for a 0-dim tensor, or a number.
_PAIRS: list[tuple[Any, Any]] = [
    (torch.int64, _F32),
    (_F32, (_F64,)),
    (2.5, torch.int64),
    (torch.int32, torch.int64),
    (_F64, 0.1),
    (torch.bool, _F32),
    (-3, _F32),
    (torch.int64, -(2**33) - 1),
    (_F16, _F32),
    (torch.int32, -0.5),
    (_F32, torch.int64),
    ((_F32,), torch.uint8),
    (7, torch.int32),
]
_BITS: list[tuple[Any, Any]] = [(torch.int32, torch.int64), (5, torch.int32), (torch.bool, 1)]
# At quick depth these get every pair, and other entries two.
_EVERYDAY = re.compile(r"add|sub|mul|div\.(no|floor)_rounding|pow|remainder|eq|lt|where|clamp")
_COMBINES = re.compile(r"where|clamp|lerp|addc(mul|div)|cat|stack|masked_fill|isin|outer")
_INDEXES = re.compile(
    r"gather|scatter(_add)?|index_\w+|.*\.embedding|__getitem__|repeat_interleave"
)


def mixes(op: Operator) -> bool:
    return op.binary or bool(_COMBINES.fullmatch(op.name) or _INDEXES.fullmatch(op.name))


def mixed_calls(usual: Sequence[Call]) -> list[Call]:
    if not (calls := telling(usual)):
        return []
    op = calls[0].op
    if _INDEXES.fullmatch(op.name):
        return made_from(calls, [_narrow_indices])
    pairs = _PAIRS if _F32 in op.dtypes else _BITS
    if target().depth != "full" and not _EVERYDAY.fullmatch(op.name):
        start = seed_of(op.name) % len(pairs)
        pairs = (pairs * 2)[start : start + 2]
    changes: list[Change] = [functools.partial(_as_pair, *pair) for pair in pairs]
    if op.binary:
        changes += [functools.partial(_one_element, side) for side in (0, 1)]
    return made_from(calls, changes)


def _one_element(side: int, call: Call) -> Iterator[Call]:
    """A kernel has a loop for each side on which a single value may stand."""
    if call.op.name.startswith("logical_"):  # to which all numbers but 0 are alike
        call = call.on_tensors(lambda t: _cast(t.float(), torch.bool))
    if len(call.tensors) == 2 and call.tensors[1 - side].numel() > 1:
        many = call.tensors[side]
        ones = many.flatten()[:16].split(1)
        yield from filter(_varies, (replacing(call, many, one) for one in ones))


def _varies(call: Call) -> bool:
    """Whether the other operand shows in the result, as it would not beside a False in `and`."""
    if not first_taken([call]):
        return False
    result = results_of(call)[0].flatten()
    return bool((result != result[0]).any())


def _narrow_indices(call: Call) -> Iterator[Call]:
    if any(tensor.dtype == torch.int64 and tensor.dim() for tensor in call.tensors):
        yield call.on_tensors(lambda t: t.int() if t.dtype == torch.int64 else t)


def _as_pair(first: Any, second: Any, call: Call) -> Iterator[Call]:
    data = [tensor for tensor in call.tensors if tensor.dtype != torch.bool]
    if len(data) < 2:
        return
    for old, kind in ((data[0], first), (data[1], second)):
        if isinstance(kind, torch.dtype):
            call = replacing(call, old, _cast(old, kind))
        elif isinstance(kind, tuple):
            call = replacing(call, old, _cast(old.flatten()[0], *kind))
        else:
            call = call.mapped(lambda value: kind if value is old else value)  # noqa: B023
    yield call


def _cast(values: Tensor, dtype: torch.dtype) -> Tensor:
    """An integer is kept from 0, by which a kernel may divide."""
    if dtype == torch.bool:
        return values > values.median()
    if dtype.is_floating_point:
        return values.to(dtype)
    whole = values.abs().long() + 1
    return (whole.where(values >= 0, -whole) if dtype.is_signed else whole).to(dtype)
