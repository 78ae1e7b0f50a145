"""How what an operator did on the device differs from what it did on the host."""

import enum
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.testing._comparison import default_tolerances
from torch.utils._pytree import keystr, tree_flatten_with_path

from proofbook._replay.operands import (
    HOST,
    Arguments,
    AtenCall,
    fetched,
    in_memory,
    memory_of,
    storage_of,
    tensors_in,
)

# Times torch's own tolerance, of the largest element. It only decides what is tried first.
_BEYOND_ROUNDING = 8
_UNSET = ("aten::empty", "aten::new_empty", "aten::resize", "aten::_resize_output")


class Grade(enum.IntEnum):
    PLAIN = 0
    SLIGHT = 1  # rounding could explain it, or torch leaves it open
    CHANCE = 2  # random numbers, which always differ


@dataclass(frozen=True)
class Difference:
    """`shown_by` is Python for what differs, with `result` and `{operand}`, `{memory}` in it."""

    grade: Grade
    shown_by: str
    operand: int | None = None  # among the call's tensors
    atol: float = 0
    expected: Tensor | None = None  # if values differ
    at: int = 0  # the worst of them, in the order of `flatten`


@dataclass(frozen=True)
class Effect:
    """What one run of an operator left behind."""

    arguments: Arguments
    result: Any = None
    error: Exception | None = None

    @classmethod
    def of(cls, op: Any, arguments: Arguments) -> "Effect":
        try:
            return cls(arguments, op(*arguments[0], **arguments[1]))
        except Exception as error:  # noqa: BLE001 - an error is one of the things to compare
            return cls(arguments, error=error)


def is_random(op: Any) -> bool:
    return torch.Tag.nondeterministic_seeded in op.tags


def is_unset(op: Any) -> bool:
    """Whether its result holds whatever the memory held."""
    return bool(op.name().startswith(_UNSET))


def gravest(call: AtenCall, got: Effect, wanted: Effect, *, drew: bool) -> Difference | None:
    """Neither side has raised. With `drew`, values are random, and only their form is compared."""
    if call.lays_over_storage:
        a, e = got.result, wanted.result
        alike = not in_memory(a) or (a.shape, a.storage_offset()) == (e.shape, e.storage_offset())
        return None if alike else Difference(Grade.PLAIN, "result.shape, result.storage_offset()")
    found = list(_of_results(call, got, wanted, values=not drew))
    found += [Difference(Grade.CHANCE, "result")] if drew else _of_operands(call, got, wanted)
    return min(found, key=lambda each: each.grade, default=None)


def _of_results(
    call: AtenCall, got: Effect, wanted: Effect, *, values: bool
) -> Iterator[Difference]:
    ours, theirs = (tree_flatten_with_path(side.result)[0] for side in (got, wanted))
    if len(ours) != len(theirs):
        yield Difference(Grade.PLAIN, "len(result)")
        return
    to_host = call.arguments[1].get("device") == HOST or len(call.from_host) > 0
    for (path, a), (_, e) in zip(ours, theirs, strict=True):
        name = f"result{keystr(path)}"
        if not (isinstance(a, Tensor) and isinstance(e, Tensor)):
            if isinstance(a, int | float | complex) and (a != e and (a == a or e == e)):
                yield Difference(Grade.PLAIN, name)
        elif a.shape != e.shape:
            yield Difference(Grade.PLAIN, f"{name}.shape")
        elif a.dtype != e.dtype:
            yield Difference(Grade.PLAIN, f"torch.zeros((), dtype={name}.dtype)")
        else:
            if a.is_cpu and not to_host:
                yield Difference(Grade.SLIGHT, f"{name}.device.type == torch.device(device).type")
            if values and not is_unset(call.op):
                yield from of_values(fetched(a), e, f"{name}.cpu()")
            if in_memory(a) and in_memory(e):
                yield from _of_layout(name, (a, got), (e, wanted))


def _of_layout(
    name: str, ours: tuple[Tensor, Effect], theirs: tuple[Tensor, Effect]
) -> Iterator[Difference]:
    (a, got), (e, wanted) = ours, theirs
    operands = zip(tensors_in(got.arguments), tensors_in(wanted.arguments), strict=True)
    for number, (on_device, on_host) in enumerate(operands):
        if (storage_of(a) == storage_of(on_device)) != (storage_of(e) == storage_of(on_host)):
            shares = "{0}.untyped_storage().data_ptr() == {{operand}}.untyped_storage().data_ptr()"
            yield Difference(Grade.PLAIN, shares.format(name), number)
    if a.numel() and any(n > 1 and s != t for n, s, t in zip(a.shape, a.stride(), e.stride())):  # noqa: B905
        yield Difference(Grade.SLIGHT, f"{name}.stride()")


def _of_operands(call: AtenCall, got: Effect, wanted: Effect) -> Iterator[Difference]:
    """All of their memory, which shows a write that was lost or that went astray."""
    sides = (call.tensors, tensors_in(got.arguments), tensors_in(wanted.arguments))
    for number, (before, a, e) in enumerate(zip(*sides, strict=True)):
        if in_memory(a):
            count = memory_of(before).numel()  # what it has grown by since is unset
            a, e = (fetched(memory_of(side)).reshape(-1)[:count] for side in (a, e))
            yield from of_values(a, e, f"{{memory}}.cpu().reshape(-1)[:{count}]", number)
        elif before.shape == e.shape:
            yield from of_values(fetched(a), e, "{operand}.cpu()", number)


def of_values(
    got: Tensor, wanted: Tensor, shown_by: str, operand: int | None = None
) -> Iterator[Difference]:
    a, e = (side.detach().to_dense().resolve_conj().resolve_neg() for side in (got, wanted))
    if a.shape != e.shape or a.dtype != e.dtype:
        yield Difference(Grade.PLAIN, shown_by, operand)
    elif not (a.is_floating_point() or a.is_complex()):
        if not torch.equal(a, e):
            yield Difference(Grade.PLAIN, shown_by, operand, 0, e, int((a != e).byte().argmax()))
    elif not torch.equal(_bytes(a), _bytes(e)):
        rtol = default_tolerances(e.dtype)[0] if e.dtype != torch.float64 else 1e-12
        x, y = (
            torch.view_as_real(s.to(torch.complex128)) if s.is_complex() else s.double()
            for s in (a, e)
        )
        same = (x == y) | (x.isnan() & y.isnan())
        errors = (x - y).abs().nan_to_num(math.inf, math.inf).masked_fill(same, 0)
        error, at = float(errors.max()), int(errors.argmax()) // (2 if e.is_complex() else 1)
        limit = _BEYOND_ROUNDING * rtol * float(y.nan_to_num(0, 0, 0).abs().max())
        if error:
            atol = max(min(limit, error / 2), error / 100) if error < math.inf else limit
            grade = Grade.PLAIN if error > limit else Grade.SLIGHT
            yield Difference(grade, shown_by, operand, atol, e, at)
        elif ((x.signbit() != y.signbit()) & (y == 0)).any():
            yield Difference(Grade.SLIGHT, f"{shown_by}.real.signbit()", operand, expected=e)


def _bytes(tensor: Tensor) -> Tensor:
    flat = torch.empty(tensor.numel(), dtype=tensor.dtype, device=HOST)
    return flat.copy_(tensor.reshape(-1)).view(torch.uint8)
