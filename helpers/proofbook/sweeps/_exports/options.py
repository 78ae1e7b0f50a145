"""The options in an operator's signature that none of its usual calls sets."""

import inspect
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from proofbook._checking.apis import resolve
from proofbook.sweeps._exports.changing import (
    Change,
    differs,
    first_taken,
    made_from,
    telling,
    with_argument,
)
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.database import Operator

# These are deprecated, or say where a result goes, or draw random numbers.
_LEFT_ALONE = {"out", "inplace", "size_average", "reduce", "training", "train", "dropout_p"}
_MAKES_ITS_OWN = re.compile(r".*_like|new_.*")  # `dtype` is only the result's


@dataclass(frozen=True)
class _Option:
    name: str
    position: int | None  # None if it is given only by name
    default: Any
    type_name: str

    def is_set_by(self, call: Call) -> bool:
        value = call.kwargs.get(self.name, self.default)
        if self.position is not None and self.position < len(call.args):
            value = call.args[self.position]
        return isinstance(value, torch.Tensor) or value != self.default

    def other_values(self, call: Call) -> list[Any]:
        if isinstance(self.default, bool) or "bool" in self.type_name:
            return [not self.default]
        if "Tensor" in self.type_name:
            return [call.tensors[0].abs()]
        return [0.3, 2] if self.default is None or isinstance(self.default, int | float) else []

    def changed(self, call: Call) -> Iterator[Call]:
        for value in self.other_values(call):
            made = first_taken([with_argument(call, self.name, value)])
            if made and differs(made, call) and not made.on_host[1]:
                yield made

    def negated(self, call: Call) -> Iterator[Call]:
        """A slope below zero turns a curve over, and a formula with `min` or `max` with it."""
        yield with_argument(call, self.name, -0.75)


def calls_with_other_options(usual: Sequence[Call]) -> list[Call]:
    """One for each such option, if it changes the result. `keepdim` is also tried with no `dim`."""
    if not (calls := [call for call in telling(usual) if call.tensors]):
        return []
    op = calls[0].op
    options = {option.name: option for option in _options_of(op) if option.name not in _LEFT_ALONE}
    unset = (option for option in options.values() if not any(map(option.is_set_by, calls)))
    changes: list[Change] = [option.changed for option in unset]
    if op.elementwise:
        changes += [each.negated for each in options.values() if type(each.default) is float]
    if "keepdim" in options:
        changes.append(_kept_whole)
    if "dtype" in options and not _MAKES_ITS_OWN.fullmatch(op.name):
        changes.append(_widening)
    return [replace(call, plain=None) for call in made_from(calls, changes)]


def _options_of(op: Operator) -> Iterator[_Option]:
    """From Python's signature, or else from aten's schemas."""
    if ":" not in op.api and inspect.isfunction(function := resolve(op.api)):
        for position, own in enumerate(inspect.signature(function).parameters.values()):
            if own.default is not own.empty:
                place = None if own.kind is own.KEYWORD_ONLY else position
                yield _Option(own.name, place, own.default, str(own.annotation))
        return
    name = op.stem.removeprefix("nn.functional.").replace(".", "_")
    for schema in torch._C._jit_get_schemas_for_operator(f"aten::{name}"):
        for position, argument in enumerate(schema.arguments):
            if argument.has_default_value():
                place = None if argument.kwarg_only else position
                yield _Option(argument.name, place, argument.default_value, str(argument.type))


def _kept_whole(call: Call) -> Iterator[Call]:
    if call.tensors[0].dim() > 1:
        yield replace(call, args=call.args[:1], kwargs={"dim": None, "keepdim": True})


def _widening(call: Call) -> Iterator[Call]:
    """`dtype=` casts the operand first, and so keeps digits that its own dtype would lose."""
    if call.tensors[0].dtype == torch.float32 and torch.float16 in call.op.dtypes:
        narrow = call.on_tensors(lambda t: t.half() if t.dtype == torch.float32 else t)
        yield with_argument(narrow, "dtype", torch.float32)
