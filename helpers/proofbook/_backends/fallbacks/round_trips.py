"""Finding, among a profiler's events, the operators that did their work on the host."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from proofbook._backends.fallbacks.events import (
    OPERATOR,
    Event,
    computes,
    descendants,
    is_on_device,
    operands,
    stem,
)

# Bringing a value to the host is their whole purpose.
READS = frozenset({"aten::item", "aten::_local_scalar_dense"})
_COPY = "aten::copy_"
_AROUND_A_COPY = frozenset({"aten::to", "aten::_to_copy", "aten::type_as"})

# An operator's steps, a letter each: a copy Down to the host or Up to the device, the Same operator
# on the host, other arithmetic on the Host, or a Kernel on the device.
_FALLBACK = re.compile(
    r"""D.*S                     # it calls itself on copies of its operands
      | S.*U                     # it makes its result on the host, from nothing
      | D.*H.*U                  # it computes there with other operators
      | ^[^K]*D[^K]*U[^K]*$      # or with none. Around a kernel, such copies only carry sizes.
    """,
    re.VERBOSE,
)
# Between kernels, a little that the host works on only steers, as CUDA's `matrix_exp` has norms do.
_STEERING = re.compile(r"[^DS]*K[^S]*D[^S]*U[^S]*K[^S]*")


def fallbacks_in(events: Iterable[Event]) -> Counter[str]:
    """The calls that went through torch's CPU fallback, or through one written by hand."""
    found, copying = {}, {}
    waiting = list(events)
    while waiting:
        event = waiting.pop()
        name = event.name
        if name == "aten::_to_cpu":  # the first step of torch's own fallback
            if caller := _caller(event):
                found[caller.id] = caller.name
        elif name == _COPY and _direction(event):
            if caller := _caller(event):
                copying[caller.id] = caller
        elif name not in READS:
            waiting += event.children
    for caller in copying.values():
        if caller.id not in found and _computes_on_the_host(caller):
            found[caller.id] = caller.name
    return Counter(found.values())


def _caller(event: Event) -> Event | None:
    """The operator that made this copy, or None if a program asked for the copy itself."""
    caller = event.parent
    while caller and (caller.name in _AROUND_A_COPY or not caller.name):
        caller = caller.parent
    return caller if caller and OPERATOR.fullmatch(caller.name) else None


def _direction(copy: Event) -> str:
    """The letter for a copy that goes down or up, and nothing for one that stays on its side."""
    tensors = operands(copy)
    if any(each.device.type == "meta" for each in tensors):  # which only works out a shape
        return ""
    sides = [is_on_device(each) for each in tensors]
    if sides == [False, False]:  # A deferring backend first computes the source on the host.
        around = copy.parent
        while around and around.name in _AROUND_A_COPY:
            if any(map(is_on_device, operands(around)[:1])):
                return "D"
            around = around.parent
    return "D" if sides == [False, True] else "U" if sides == [True, False] else ""


def _computes_on_the_host(operator: Event) -> bool:
    steps = [(_letter(step, operator.name), step) for step in _steps(operator)]
    letters = "".join(letter for letter, _ in steps)
    fetched = sum(_least_size(step) for letter, step in steps if letter == "D")
    only_steers = fetched < _least_size(operator) and _STEERING.fullmatch(letters)
    return bool(_FALLBACK.search(letters)) and not only_steers


def _least_size(event: Event) -> int:
    return min((math.prod(each.sizes) for each in operands(event)), default=0)


def _steps(event: Event) -> Iterator[Event]:
    for step in event.children:
        yield from _steps(step) if step.name in _AROUND_A_COPY else [step]


def _letter(step: Event, operator: str) -> str:
    if step.name == _COPY:
        return _direction(step)
    if computes(step.name):
        tensors = [each for inner in descendants([step]) for each in operands(inner)]
        if any(map(is_on_device, tensors)):
            return "K"
        if all(each.device.type == "cpu" for each in tensors):
            return "S" if stem(step.name) == stem(operator) else "H"
    return ""
