"""Calls that the database lacks, made from those that it has: awkward, long, wide and empty."""

import contextlib
import functools
import itertools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook._comparing.tensors import is_inexact
from proofbook.sweeps._opinfo.calls import Call, laid_out, tensors_in
from proofbook.sweeps._opinfo.choosing import (
    fewer,
    fits_profile,
    most_varied,
    sample_calls,
    samples,
)
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.neighbours import (
    options_of,
    takes_any_values,
    with_one_operand_expanded,
    with_one_operand_laid_out,
    with_one_option_changed,
)

_LONG = (33, 2003)  # past 2**16 elements, and a multiple of no vector's width
_DEEP = ((2, 3, 2, 2, 3, 2), (2, 1, 2, 1, 3, 1))
SPECIAL = (math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 2.0, 2.5, -3.0, 1.5)
_FAR = (1.1e-4, -1.1e-4, 21.3, -21.3, 51.7, -51.7, 101.9, -101.9, 1.1e4, -1.1e4)
# Expanding changes the values, which other operators may need distinct, sorted or invertible.
_TAKES_ANY_VALUES = re.compile(
    r"(add)?mm|bmm|matmul|cat|stack|clone|where|clamp|lerp|addc(mul|div)|masked_fill|gather|cumsum"
    r"|scatter_add|index_(add|select)|(log_)?softmax|nn.functional.(linear|conv2d|layer_norm)"
)
# Added to digits, these pass what float64, float32, float16 and int8 can tell apart.
_SHIFTS = {torch.int64: 2**53, torch.int32: 2**24, torch.int16: 2**11, torch.uint8: 123}
# Past the range of float16, at once or in the result; and past the digits of float32.
_SCALES = {torch.bfloat16: (2**17, 8), torch.float64: (1 - 2**-26,)}
_EVERYDAY = (torch.float16, torch.bfloat16, torch.int64, torch.bool)
# Their operands are sizes, or are meant to pass through floating point.
_NEVER_SHIFTED = re.compile(r"bincount|(lin|log)space.*|ldexp|isclose|allclose")


def awkward_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """The entry's calls again, in each layout."""
    plain = fewer(sample_calls(op, dtype))
    found = [awkward for call in plain for awkward in call.laid_out()]
    fullest = max(plain, key=lambda c: sum(t.numel() > 1 for t in c.tensors))
    found += with_one_operand_laid_out(fullest)
    found += (other for call in plain[:2] for other in call.laid_out("swapped", "narrowed"))
    if op.elementwise or op.family == "reductions" or _TAKES_ANY_VALUES.fullmatch(op.name):
        for call in plain[:2]:
            expanded = call.on_tensors(lambda t: t[:1].expand(t.shape) if t.dim() else t)
            dense = expanded.on_tensors(Tensor.contiguous)
            found.append(replace(expanded, layout="expanded", plain=dense))
    if takes_any_values(op):
        found += filter(stays_finite, with_one_operand_expanded(fullest))
    return found


def neighbouring_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """The call with the most options, and then the same with each of them changed in turn."""
    telling = [c for c in sample_calls(op, dtype) if not c.tensors or c.tensors[0].numel() > 1]
    usual = sorted(telling, key=lambda call: -len(options_of(call)))[:1]
    changed = (other for call in usual for other in with_one_option_changed(call))
    others = [call for call in changed if host_takes(call) and fits_profile(call)]
    return usual + others if others else []


def long_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """An elementwise entry on long operands and on deep ones, drawn from its samples' values."""

    def drawn(shapes: Iterator[tuple[int, ...]]) -> Call:
        return model.on_tensors(lambda t: t.reshape(-1)[torch.randint(t.numel(), next(shapes))])

    model = largest_call(op, dtype)
    long, deep = drawn(itertools.repeat(_LONG)), drawn(itertools.cycle(_DEEP))
    if not op.takes_number or len(long.args) < 2 or not isinstance(long.args[1], Tensor):
        return [long, deep]
    first, second = (operand[:3, :67] for operand in long.args[:2])
    return [long, deep, replace(long, args=(first, second[0, 0].item(), *long.args[2:]))]


def scalar_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Calls of a binary entry in which one operand is 0-dim, and not the first in its storage."""
    model = largest_call(op, dtype)
    first, second, *rest = model.args
    one, other = (laid_out("offset", operand.reshape(-1)[-1]) for operand in (first, second))
    pairs = [(first, other), (one, second)]
    found = [replace(model, args=(*pair, *rest)) for pair in pairs]
    return [replace(call, plain=call.on_tensors(Tensor.clone)) for call in found]


def special_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """An elementwise entry on every pair of NaN, infinities, zeros, halves and far values.

    Any other entry gets its own samples with one NaN: first, in the middle or last.
    """
    if op.elementwise:
        return [on_pairs(largest_call(op, dtype), values, dtype) for values in (SPECIAL, _FAR)]
    several = [call for call in sample_calls(op, dtype) if call.args[0].numel() > 1]
    return [_with_nan(call, share) for call in most_varied(several, 3) for share in (0, 0.5, 1)]


def on_pairs(call: Call, values: Sequence[float], dtype: torch.dtype) -> Call:
    rows = torch.tensor(values, dtype=dtype).repeat(len(values), 1)
    operands = iter([rows, rows.T.contiguous(), rows.flip(0, 1)])
    return call.on_tensors(lambda _: next(operands))


def _with_nan(call: Call, share: float) -> Call:
    first = call.args[0].clone(memory_format=torch.contiguous_format)
    first.view(-1)[round(share * (first.numel() - 1))] = math.nan
    return replace(call, args=(first, *call.args[1:]))


def wide_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """A few calls whose values need the whole of `dtype`, and the first again in other layouts.

    On the host they all have gaps, so that none is compared with itself.
    """
    found = [*filter(fits_profile, _shifted_calls(op, dtype))] or most_varied(
        sample_calls(op, dtype), 3
    )
    # The operands of layers and losses are often labels or probabilities.
    if dtype in _SCALES and (op.elementwise or op.family != "nn"):
        scaled = (found[0].mapped(functools.partial(_scaled, dtype, by)) for by in _SCALES[dtype])
        found = [*filter(host_takes, scaled), *found[1:]] or found
    gapped = [awkward for call in found[:2] for awkward in call.laid_out("sliced")]
    if target().device.type == "cpu":
        return gapped
    others = found[0].laid_out("transposed", "offset") if dtype in _EVERYDAY else []
    return found + gapped[:1] + others


def _scaled(dtype: torch.dtype, factor: float, value: Any) -> Any:
    return value * factor if isinstance(value, Tensor) and value.dtype == dtype else value


def _shifted_calls(op: Operator, dtype: torch.dtype) -> Iterator[Call]:
    """The samples for uint8 show which operands are data, where those for int64 hold indices too.

    Shifting keeps their order and their ties. It moves all of them, and then the first alone.
    """
    if dtype not in _SHIFTS or torch.uint8 not in op.dtypes or _NEVER_SHIFTED.fullmatch(op.name):
        return
    shift = _SHIFTS[dtype]
    for number, call in enumerate(most_varied(samples(op, torch.uint8), 3)):
        if dtype != torch.uint8 and any(map(is_inexact, tensors_in(call.on_host[0]))):
            continue  # How near the sine of a huge integer comes is the device's own business.
        plans = [[shift] * len(call.tensors), [-shift if dtype.is_signed else shift]]
        for plan in plans[: 1 if number else 2]:
            if host_takes(shifted := call.mapped(functools.partial(_shifted, dtype, iter(plan)))):
                yield shifted


def _shifted(dtype: torch.dtype, shifts: Iterator[int], value: Any) -> Any:
    if isinstance(value, Tensor) and value.dtype == torch.uint8 and value.layout == torch.strided:
        return value.to(dtype) + next(shifts, 0)
    return dtype if value is torch.uint8 else value


def empty_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """The entry's calls with one size cut to 0 in every operand, where a result is still due."""
    # In torch 2.13, addmv gives a result of the wrong shape if it must also stretch an operand.
    whole = [
        call for call in sample_calls(op, dtype) if op.name != "addmv" or call.args[0].numel() > 1
    ]
    cut = (
        call.on_tensors(functools.partial(_without, size))
        for call in most_varied(whole, 8)
        for size in sorted({size for tensor in call.tensors for size in tensor.shape})
    )
    taken = filter(host_takes, cut)
    return most_varied([c for c in taken if any(t.numel() for t in tensors_in(c.on_host[0]))], 4)


def _without(size: int, tensor: Tensor) -> Tensor:
    shape = [0 if each == size else each for each in tensor.shape]
    return tensor.new_empty(shape) if size in tensor.shape else tensor


def host_takes(call: Call) -> bool:
    if overruns_the_hosts_memory(call):
        return False
    with contextlib.suppress(AssertionError, IndexError, RuntimeError, TypeError, ValueError):
        return bool(call.on_host)
    return False


def overruns_the_hosts_memory(call: Call) -> bool:
    """On Intel processors, MKL overruns in a long 2-D transform whose batch lies innermost.

    torch makes such a transform of most others too, so only the plainest may be long.
    """
    if not re.fullmatch(r"fft\.\w*fft[2n]", call.op.name) or max([0, *call.args[0].shape]) <= 16:
        return False
    signal = call.args[0]
    dims = call.kwargs.get("dim") or range(-2 if call.op.name.endswith("2") else -signal.dim(), 0)
    chosen = {dim % signal.dim() - signal.dim() for dim in ([dims] if type(dims) is int else dims)}
    return len(chosen) > 1 and not (chosen == {-2, -1} and signal.is_contiguous())


def stays_finite(call: Call) -> bool:
    """Whether the host takes the call, and gives only numbers. Devices overflow at other steps."""
    results = tensors_in(call.on_host[0]) if host_takes(call) else None
    return results is not None and all(t.to_dense().isfinite().all() for t in results)


def largest_call(op: Operator, dtype: torch.dtype) -> Call:
    any_rank = [call for call in sample_calls(op, dtype) if "memory_format" not in call.kwargs]
    return max(any_rank, key=lambda call: min(t.numel() for t in call.tensors))
