"""The calls of operators that torch's profiler records, with the devices of their operands."""

import functools
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import torch
from torch._C import _profiler

Event = Any  # torch's _ProfilerEvent, which has a name, a parent and children
OPERATOR = re.compile(r"\w+::\w+")

# Besides the views, these allocate, describe or move a tensor, and compute nothing from it.
_NO_ARITHMETIC = re.compile(
    r"(new_)?empty.*|_?resize.*|set|clone|_to_copy|copy|_copy_from.*|_?pin_memory|_unsafe_view"
    r"|item|_local_scalar_dense|result_type|is_.*|_has_.*|sym_.*|size|stride|record_stream"
)


def descendants(events: Iterable[Event]) -> Iterator[Event]:
    """These events, and all that happened inside them."""
    waiting = list(events)
    while waiting:
        yield (event := waiting.pop())
        waiting += event.children


def operands(event: Event) -> list[Any]:
    """The `device` and `dtype` of each tensor that the call was given."""
    given = getattr(event.extra_fields, "inputs", ())
    flat = (item for value in given for item in (value if isinstance(value, list) else [value]))
    return [item for item in flat if isinstance(item, _profiler._TensorMetadata)]


def is_on_device(operand: Any) -> bool:
    return operand.device.type not in ("cpu", "meta")


class Use(NamedTuple):
    """An operator that was given a tensor of this dtype on a device."""

    operator: str
    dtype: torch.dtype


def uses_in(events: Iterable[Event]) -> set[Use]:
    calls = (event for event in descendants(events) if OPERATOR.fullmatch(event.name))
    return {Use(c.name, each.dtype) for c in calls for each in operands(c) if is_on_device(each)}


def stem(name: str) -> str:
    """What the functional, in-place and `out=` forms of an operator share: "add"."""
    return name.rpartition("::")[2].partition(".")[0].removesuffix("_out").rstrip("_")


@functools.cache
def computes(name: str) -> bool:
    """Whether an event with this name is an operator that does arithmetic."""
    if not OPERATOR.fullmatch(name) or _NO_ARITHMETIC.fullmatch(stem(name)):
        return False
    packet = getattr(torch.ops.aten, stem(name), None)
    forms = packet.overloads() if isinstance(packet, torch._ops.OpOverloadPacket) else []
    return not any(getattr(packet, form).is_view for form in forms)
