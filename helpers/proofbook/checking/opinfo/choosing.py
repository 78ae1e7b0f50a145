"""Which operators, dtypes and calls a sweep takes at the profile's depth."""

import functools
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from proofbook.checking.cases import Case, case
from proofbook.checking.expecting import requires, skip
from proofbook.checking.isolation import seed_everything
from proofbook.checking.opinfo.calls import Call, tensors_in
from proofbook.checking.opinfo.database import Operator, operators
from proofbook.checking.state import target
from proofbook.records import seed_of

_FEW = 8
_MOST_ELEMENTS = 50_000  # a larger sample is taken only at full depth, in float32
_LONG = (33, 2003)  # past 2**16 elements, and a multiple of no vector's width
_SPECIAL = (math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 2.0, 2.5, -3.0, 1.5)
_QUICK_DTYPES = (torch.float32, torch.int64, torch.complex64)


def operator_cases(wanted: Callable[[Operator, torch.dtype], object] | None = None) -> list[Case]:
    """A case with `op` and `dtype` for each entry, or for each pair that is `wanted`.

    Quick depth takes float32, or for an entry without it int64 or complex64.
    """
    cases = []
    for op in operators().values():
        first = next((dtype for dtype in _QUICK_DTYPES if dtype in op.dtypes), torch.float32)
        more = [d for d in target().dtypes if d in op.dtypes] if target().depth == "full" else []
        for dtype in dict.fromkeys([first, *more]):
            if wanted is None or wanted(op, dtype):
                label = f"{op.name}-{str(dtype).removeprefix('torch.')}"
                cases.append(case(label, apis=[op.api], op=op, dtype=dtype))
    return cases


def calls(op: Operator, dtype: torch.dtype, *, requires_grad: bool = False) -> list[Call]:
    """The entry's sample calls: all of them at full depth, else the few that differ most.

    Their values depend on nothing but the arguments.
    """
    if dtype not in op.dtypes:
        skip("the host has no kernel to compare with")
    found = _samples(op, dtype, requires_grad, target().depth)
    if not (usable := [call for call in found if _fits_profile(call)]):
        skip("the profile lacks a dtype that the samples need" if found else "it has no samples")
    return usable


def awkward_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """The entry's calls again, in each layout."""
    plain = _fewer(calls(op, dtype))
    found = [awkward for call in plain for awkward in call.laid_out()]
    # Expanding changes the values, which other operators may need distinct, sorted or invertible.
    if op.elementwise or op.family == "reductions":
        for call in plain[:2]:
            expanded = call.mapped(_expanded)
            dense = expanded.mapped(lambda v: v.contiguous() if isinstance(v, Tensor) else v)
            found.append(replace(expanded, layout="expanded", plain=dense))
    return found


def _expanded(value: Any) -> Any:
    return value[:1].expand(value.shape) if isinstance(value, Tensor) and value.dim() else value


def storable(op: Operator, dtype: torch.dtype, *, in_place: bool) -> list[Call]:
    """The calls whose result can go to their first operand, or else to `out=`."""

    def fits(call: Call) -> bool:
        result, first = call.on_host[0], call.args[0]
        if not in_place:
            outputs = result if isinstance(result, list | tuple) else [result]
            dense = all(isinstance(t, Tensor) and t.layout == torch.strided for t in outputs)
            return dense and any(t.numel() for t in outputs) and not call.kwargs.get("as_tuple")
        both = isinstance(result, Tensor) and isinstance(first, Tensor)
        return both and (result.shape, result.dtype) == (first.shape, first.dtype)

    return _fewer(list(filter(fits, calls(op, dtype))))


def invalid_calls(op: Operator, device: torch.device) -> dict[Call, tuple[type[Exception], str]]:
    """Calls on `device` that must raise, each with the type and message pattern of its error."""
    if _lacking():  # the entry would fail to make them, or the device would change their dtype
        needed = {
            t.dtype for given, *_ in op.errors(torch.device("cpu")) for t in tensors_in(given)
        }
        for dtype in sorted(needed & _lacking(), key=str):
            requires(dtype=dtype)
    errors = {Call(op, *given): (kind, pattern) for given, kind, pattern in op.errors(device)}
    # Tensor.__rsub__(2, 3) is Python's business, and does not raise.
    return {call: errors[call] for call in errors if call.tensors or not op.name.startswith("__")}


def long_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Calls of an elementwise entry on long operands, drawn from the values of its samples."""
    model = _largest(op, dtype)

    def lengthened(value: Any) -> Any:
        if not isinstance(value, Tensor):
            return value
        return value.reshape(-1)[torch.randint(value.numel(), _LONG)]

    long = model.mapped(lengthened)
    if not op.takes_number or len(long.args) < 2 or not isinstance(long.args[1], Tensor):
        return [long]
    first, second = (operand[:3, :67] for operand in long.args[:2])
    return [long, replace(long, args=(first, second[0, 0].item(), *long.args[2:]))]


def special_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """A call of an elementwise entry on every pair of NaN, infinities, zeros, halves and so on."""
    rows = torch.tensor(_SPECIAL, dtype=dtype).repeat(len(_SPECIAL), 1)
    operands = iter([rows, rows.T.contiguous(), rows.flip(0, 1)])
    return [_largest(op, dtype).mapped(lambda v: next(operands) if isinstance(v, Tensor) else v)]


def _fewer(found: list[Call]) -> list[Call]:
    return found if target().depth == "full" else found[: _FEW // 2]


def _largest(op: Operator, dtype: torch.dtype) -> Call:
    any_rank = [call for call in calls(op, dtype) if "memory_format" not in call.kwargs]
    return max(any_rank, key=lambda call: min(t.numel() for t in call.tensors))


def _lacking() -> frozenset[torch.dtype]:
    """Indices and masks are needed, whichever dtypes a profile computes in."""
    return target().lacks - {torch.int64, torch.bool}


def _fits_profile(call: Call) -> bool:
    lacks = _lacking()
    return not lacks or all(t.dtype not in lacks for t in call.tensors + tensors_in(call.on_host))


@functools.lru_cache(maxsize=1024)  # a whole quick sweep, which several checks share
def _samples(op: Operator, dtype: torch.dtype, requires_grad: bool, depth: str) -> list[Call]:
    seed_everything(seed_of(f"{op.name}-{dtype}"))
    every = (Call(op, *given) for given in op.samples(dtype, requires_grad=requires_grad))
    found = [_placed(call) for call in every if _portable(call)]
    if requires_grad:
        found = [call for call in found if any(t.requires_grad for t in call.tensors)]
    if depth != "full" or dtype != torch.float32:
        found = [call for call in found if _size(call) <= _MOST_ELEMENTS] or found[:1]
    return found if depth == "full" else _most_varied(found)


def _portable(call: Call) -> bool:
    """Whether the call asks the same of every device.

    LAPACK's drivers other than "gels" are the CPU's alone, an unsorted `unique` has no order, and
    a lone value falls on the edge between two bins of its histogram.
    """
    if call.op.name.startswith("hist") and call.args[0].shape[:1] in ((), (1,)):
        return False
    return call.kwargs.get("driver") in (None, "gels") and call.kwargs.get("sorted", True)


def _size(call: Call) -> int:
    return sum(tensor.numel() for tensor in call.tensors)


def _placed(call: Call) -> Call:
    """A factory has no operand to take its device from, and not every sample names one."""
    if call.tensors or call.op.name == "broadcast_shapes":
        return call
    return replace(call, kwargs={**call.kwargs, "device": "cpu"})


def _most_varied(found: list[Call]) -> list[Call]:
    """Take the call with the most traits not yet seen, again and again. Larger calls win ties."""
    traits = {call: set(_traits(call)) for call in found}
    waiting = sorted(found, key=_size, reverse=True)
    chosen: list[Call] = []
    seen: set[tuple[object, ...]] = set()
    while waiting and len(chosen) < _FEW:
        best = max(waiting, key=lambda call: len(traits[call] - seen)) if chosen else waiting[0]
        waiting.remove(best)
        chosen.append(best)
        seen |= traits[best]
    return chosen


def _traits(call: Call) -> Iterator[tuple[object, ...]]:
    for place, value in [*enumerate(call.args), *call.kwargs.items()]:
        for item in value if isinstance(value, list | tuple) and value else [value]:
            if isinstance(item, Tensor):
                yield place, item.dim(), min(item.numel(), 2), item.dtype
            elif type(item) in (int, float):
                yield place, type(item), item < 0, item == 0, item == 1
            else:
                yield place, item if isinstance(item, bool | str | torch.dtype) else type(item)
