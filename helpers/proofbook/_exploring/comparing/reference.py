"""What the host makes of a call, and how far from that rounding may take each element."""

import contextlib
import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._checking.elementwise import Elementwise
from proofbook._comparing.on_device.rounding import rounds
from proofbook._comparing.tensors import is_inexact, measured
from proofbook._exploring.comparing.copies import Change, HeldCall
from proofbook._exploring.comparing.outcomes import (
    CallOutcome,
    OperatorLog,
    arithmetic,
    left_in,
    unheard,
)
from proofbook._replay.operands import HOST, brief
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.defined import defined_part
from proofbook.sweeps._opinfo.judging import apart, nudged_shifts, widened, without_overflow

# Where elements mix, the largest rounding stands for all, up to this many times that of a quiet
# element. Without the limit, one huge element, such as a mask, would excuse anything in the others.
_SPREAD = 16


@dataclass(frozen=True)
class ValueVerdict:
    """Of one result. It has no `elements` if it is no tensor, or if its form is wrong."""

    name: str
    form: str
    elements: Elementwise | None = None
    problem: str = ""  # in its form

    @property
    def is_wrong(self) -> bool:
        return bool(self.problem or (self.elements and self.elements.wrong.any()))


class HostAnswer:
    def __init__(self, call: HeldCall, own: CallOutcome, log: OperatorLog) -> None:
        self._call, self.own = call, own
        self._before = left_in(call)
        self._rounding = [op for op in log.on_host if rounds(op)]
        # A move or a cast has one right answer, but a cast from 64 bits may round twice.
        narrow = all(x.dtype.itemsize <= 4 for x in call.tensors.values())
        self._limits: dict[str, Any] = {"rtol": 0} if narrow and not arithmetic(log.on_host) else {}

    def verdicts(self, got: CallOutcome, *, against_float64: bool = False) -> list[ValueVerdict]:
        """An operand that neither side wrote to is left out."""
        ours, theirs = self.values_of(got), self.values_of(self.own)
        found = []
        for name in {**theirs, **ours}:
            a, e = ours.get(name, ...), theirs.get(name, ...)
            # A lazy device has no memory around a view, and a module may cache by its device.
            if name in got.afterwards.keys() ^ self.own.afterwards.keys():
                continue
            if name in self._before and same(a, self._before[name]) and same(a, e):
                continue
            if against_float64 and is_inexact(e) and same_shape(self.finer.get(name), e):
                e = self.finer[name].to(e.dtype)
            found.append(self._verdict(name, a, e))
        return found

    def values_of(self, outcome: CallOutcome) -> dict[str, Any]:
        return {**outcome.values, **outcome.afterwards}

    def _verdict(self, name: str, got: Any, wanted: Any) -> ValueVerdict:
        forms = form_of(got), form_of(wanted)
        if not (isinstance(got, Tensor) and isinstance(wanted, Tensor) and forms[0] == forms[1]):
            problem = "" if same(got, wanted) else f"got {forms[0]}, expected {forms[1]}"
            return ValueVerdict(name, forms[1], problem=problem)
        compared = measured(got, wanted, **self._limits)
        if compared.wrong.any() and is_inexact(got) and self._rounding:
            finer: Any = self.finer.get(name)
            finer = finer if is_inexact(finer) and same_shape(finer, wanted) else wanted
            wanted = without_overflow(got, wanted, finer)
            for rounding in self._roundings(name, apart(wanted, finer)):
                compared = measured(got, wanted, rounding.numpy().reshape(-1))
                if not compared.wrong.any():
                    break
        return ValueVerdict(name, forms[1], compared)

    def _roundings(self, name: str, rounding: Tensor) -> Iterator[Tensor]:
        """Ever larger measures, as in the sweep. Each costs two more runs on the host."""
        own = self.values_of(self.own)[name]
        mixes = not all(torch.Tag.pointwise in op.tags for op in self._rounding)
        for [shift] in nudged_shifts([own], lambda nudge: [self._changed(nudge).get(name, own)]):
            rounding = torch.maximum(rounding, shift)
            if mixes and (some := rounding[rounding > 0]).numel():
                quiet = some.kthvalue(1 + len(some) // 4).values
                yield rounding.clamp(min=float(min(some.max(), _SPREAD * quiet)))
            else:
                yield rounding

    @functools.cached_property
    def finer(self) -> Mapping[str, Any]:
        """The values from operands in float64, or none if the call does not take those."""
        return self._changed(widened)

    def _changed(self, change: Change) -> Mapping[str, Any]:
        # What the host refuses, as a nudged probability above 1, excuses nothing.
        with contextlib.suppress(Exception), unprofiled(), unheard():
            return self.values_of(CallOutcome.of(self._call, HOST, change))
        return {}


class DefinedAnswer(HostAnswer):
    """For a function of torch's with several right answers: only what they have in common."""

    def __init__(self, call: HeldCall, own: CallOutcome, log: OperatorLog, api: str) -> None:
        super().__init__(call, own, log)
        self._name = re.sub(r"^torch\.(Tensor\.)?", "", api)  # as OpInfo has it
        if self._name in ("max", "min"):
            self._name += ".reduction_with_dim"

    def values_of(self, outcome: CallOutcome) -> dict[str, Any]:
        entry: Any = SimpleNamespace(name=self._name)  # the rules ask an entry for nothing else
        part = defined_part(Call(entry, self._call.args, self._call.kwargs), outcome.result)
        if part is outcome.result:
            return super().values_of(outcome)
        values = {name: x for name, x in outcome.values.items() if not name.startswith("result")}
        parts = {f"part {number}": x for number, x in enumerate(tree_leaves(part))}
        return {**parts, **values, **outcome.afterwards}


def form_of(value: Any) -> str:
    if isinstance(value, Tensor):
        return f"{brief(value.dtype)}{list(value.shape)}"
    return "nothing" if value is ... else repr(value)


def same_shape(one: Any, other: Tensor) -> bool:
    return isinstance(one, Tensor) and one.shape == other.shape


def same(one: Any, other: Any) -> bool:
    """NaN is the same as NaN."""
    if not (isinstance(one, Tensor) and isinstance(other, Tensor)):
        return type(one) is type(other) and bool(one == other)
    if form_of(one) != form_of(other):
        return False
    return one.equal(other) or not measured(one, other, rtol=0, atol=0).wrong.any()
