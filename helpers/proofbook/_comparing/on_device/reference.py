"""What the host makes of a pass, and how far rounding alone can move each of its values."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from proofbook._comparing.compare import RunFailed, catching
from proofbook._comparing.on_device.calls import described, in_float64
from proofbook._comparing.on_device.draws import SharedDraws
from proofbook._comparing.on_device.following import Follower, Layer
from proofbook._comparing.on_device.passes import Pass, Task, UserModel
from proofbook._comparing.on_device.rounding import Gap, allowance, gap, nudged, precision, rounds
from proofbook._replay.intercepting import Handler
from proofbook._replay.operands import Arguments, Operator, tensors_in, written_by

Name = str | Layer
_DISTURBED_RUNS = 8


def values_of(done: Pass) -> dict[Name, Tensor]:
    """Its layers, if it was followed, and then its results."""
    return dict([*(done.follower.layers.items() if done.follower else ()), *done.results.items()])


@dataclass(frozen=True)
class Deviation:
    """A value that rounding does not explain."""

    name: Name
    text: str


class HostReference:
    """Raises RunFailed if the host cannot make the pass in the model's own precision."""

    def __init__(self, model: UserModel, task: Task) -> None:
        self.model, self.task = model, task
        self.calls = 0  # of operators
        self.own = self._run(self._counted)
        self._values = values_of(self.own)
        self._disturbed: list[dict[Name, Gap]] = []

    @property
    def draws(self) -> list[torch.Size]:
        return self.own.draws.shapes if self.own.draws else []

    @functools.cached_property
    def finer(self) -> dict[Name, Tensor]:
        """The values in float64, or none if the model does not run in that."""
        try:
            return values_of(self._run(_in_float64, in_float64=True))
        except RunFailed:
            return {}

    def errors(self, values: Mapping[Any, Tensor]) -> dict[Any, Gap]:
        """Against float64, or else against the host."""
        right, own = self.finer or self._values, self._values
        shared = (name for name in values if name in right and name in own)
        return {name: gap(values[name], right[name], own[name].dtype) for name in shared}

    def deviations(self, done: Pass, like: Pass | None = None) -> Iterator[Deviation]:
        """Among the results, from the host's or from those of `like`."""
        right = (like or self.own).results
        for name, wanted in right.items():
            if (got := done.results.get(name)) is None:
                yield Deviation(name, f"{name} is missing")
            elif got.dtype != wanted.dtype:
                yield Deviation(name, f"{name} is {got.dtype}, not {wanted.dtype}")
            elif found := self._deviation(name, got, wanted):
                yield found
        for name in done.results.keys() - right.keys():
            yield Deviation(name, f"there is {name}, which the host does not give")

    def first_wrong_layer(self, done: Pass) -> Layer | None:
        for layer, got in done.follower.layers.items() if done.follower else ():
            if layer in self._values and self._deviation(layer, got, self._values[layer]):
                return layer
        return None

    def _deviation(self, name: Name, got: Tensor, wanted: Tensor) -> Deviation | None:
        found = gap(got, wanted)
        allowed = allowance(found, precision([wanted.dtype]), self._variations(name))
        if found.share_of(allowed) <= 1:
            return None
        return Deviation(name, described(str(name), got, wanted, found, allowed))

    def _variations(self, name: Name) -> Iterator[Gap]:
        """The host's own error, and then runs in which each operator's operands are nudged.

        Those reach what float64 may not, such as a ReLU or an argmax that goes the other way.
        """
        if name in self.finer and name in self._values:
            yield gap(self.finer[name], self._values[name])
        for number in range(_DISTURBED_RUNS):
            if number == len(self._disturbed):
                self._disturbed.append(self._disturbed_run(number))
            yield self._disturbed[number].get(name, Gap())

    def _disturbed_run(self, number: int) -> dict[Name, Gap]:
        generator, sign = torch.Generator().manual_seed(number // 2), (-1) ** number

        def disturbed(op: Operator, arguments: Arguments) -> Any:
            if rounds(op):
                kept = set(map(id, written_by(op, arguments)))
                moved = {
                    id(x): nudged(x, sign * precision([x.dtype]), generator)
                    for x in tensors_in(arguments)
                    if id(x) not in kept
                }
                arguments = tree_map_only(Tensor, lambda x: moved.get(id(x), x), arguments)
            return op(*arguments[0], **arguments[1])

        try:
            values = values_of(self._run(disturbed))
        except RunFailed:  # as when a size is computed from floats. Then it excuses nothing.
            return {}
        gaps = {
            name: gap(x, self._values[name]) for name, x in values.items() if name in self._values
        }
        # Nor does a nudge that leads out of a function's domain.
        return {
            name: found
            for name, found in gaps.items()
            if not _adds_nan(values[name], self._values[name])
        }

    def _counted(self, op: Operator, arguments: Arguments) -> Any:
        self.calls += 1
        return op(*arguments[0], **arguments[1])

    def _run(self, handle: Handler | None = None, *, in_float64: bool = False) -> Pass:
        made = Pass(self.model, handle=handle, follower=Follower(), draws=SharedDraws())
        with catching("the host raised"):
            self.task(made := replace(made, in_float64=in_float64))
        return made


def _adds_nan(values: Tensor, before: Tensor) -> bool:
    return bool(values.isnan().sum() > before.isnan().sum())


def _in_float64(op: Operator, arguments: Arguments) -> Any:
    """Also where the model names a dtype, or holds a tensor that is no buffer."""
    if op.overloadpacket.__name__ == "_assert_tensor_metadata":
        return None
    if not op.is_view:
        arguments = in_float64(arguments, but=written_by(op, arguments))
    return op(*arguments[0], **arguments[1])
