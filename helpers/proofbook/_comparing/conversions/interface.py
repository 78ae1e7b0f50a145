"""Matching the inputs and outputs of a converted model with those of its reference."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import onnx
from onnx import helper

from proofbook._comparing.conversions.graphs import Wiring, with_nodes
from proofbook._comparing.oracle.arithmetic import is_float
from proofbook._comparing.signature import Feeds, Input, axes_of, is_named
from proofbook._comparing.structure import copy_of
from proofbook._records.phrases import listed
from proofbook.errors import CannotRun

RETYPED = "/as the reference has it"
Value = onnx.ValueInfoProto
Match = tuple[Value, Value]  # the converted model's, and the reference's


@dataclass(frozen=True)
class Interface:
    """Two models that take the same feeds, in order, and give outputs of the same types."""

    converted: onnx.ModelProto
    reference: onnx.ModelProto
    inputs: tuple[Match, ...]
    notes: tuple[str, ...]

    def for_reference(self, arrays: Feeds) -> Feeds:
        """`arrays` in the reference's names and types, where they have the converted model's."""
        known = {new.name: (new, old) for new, old in self.inputs}
        known |= {old.name: (new, old) for new, old in self.inputs}
        known |= {f"arr_{index}": match for index, match in enumerate(self.inputs)}
        feeds = {}
        for name, array in arrays.items():
            if name in known:
                new, old = known[name]
                name = old.name if name == new.name and old.name not in arrays else name
                array = array.astype(_dtype(old)) if array.dtype == _dtype(new) else array
            feeds[name] = array
        return feeds

    def can_take(self, feeds: Feeds) -> bool:
        """Whether the integers in the reference's `feeds` fit the converted model's types."""
        pairs = ((feeds.get(old.name), _dtype(new)) for new, old in self.inputs)
        return all((x.astype(t) == x).all() for x, t in pairs if x is not None and t.kind in "iu")


def matched(converted: onnx.ModelProto, reference: onnx.ModelProto) -> Interface:
    """Match by name, and what is left by order. Raises CannotRun with every difference."""
    new, old = Wiring(converted), Wiring(reference)
    takes = [value for value in converted.graph.input if value.name in new.inputs]
    took = [value for value in reference.graph.input if value.name in old.inputs]
    if len(takes) < len(took):  # a simplifier drops an input that nothing reads
        took = [v for v in took if v.name in (*new.inputs, *old.outputs) or old.readers[v.name]]
    sides = {"input": (takes, took), "output": (converted.graph.output, reference.graph.output)}
    matches = {role: _pairs(*values) for role, values in sides.items()}
    differences = [d for role in sides for d in _differences(role, *sides[role], matches[role])]
    if differences:
        raise CannotRun(f"the model does not correspond to its reference: {'; '.join(differences)}")
    inputs, outputs = matches["input"], matches["output"]
    notes = []
    if renamed := [f'"{a.name}" for "{b.name}"' for a, b in inputs + outputs if a.name != b.name]:
        notes.append(f"matched by order, not by name: {listed(renamed, 6)}")
    if [new.name for new, _ in outputs] != [value.name for value in converted.graph.output]:
        notes.append("the converted model gives its outputs in another order")
    if fixed := [a.name for a, b in inputs if any(_narrowed(a, b))]:
        notes.append(f"the converted model takes fewer sizes of {listed(fixed, 6)}")
    return Interface(
        _adapted(
            converted, inputs, outputs, [v for v in reference.graph.input if v.name in old.inputs]
        ),
        _restricted(reference, inputs, {value.name for value in converted.graph.input}),
        tuple(inputs),
        tuple(notes),
    )


def _pairs(new: Sequence[Value], old: Sequence[Value]) -> list[Match]:
    """In the reference's order. The rest go by order, if as many are left on each side."""
    named = {value.name: value for value in new}
    spare = [value for value in new if value.name not in {each.name for each in old}]
    unnamed = [value.name for value in old if value.name not in named]
    if len(spare) == len(unnamed):
        named |= dict(zip(unnamed, spare, strict=True))
    return [(named[value.name], value) for value in old if value.name in named]


def _differences(
    role: str, new: Sequence[Value], old: Sequence[Value], matches: Sequence[Match]
) -> Iterator[str]:
    for side, (owner, values) in enumerate((("model", new), ("reference", old))):
        taken = {match[side].name for match in matches}
        if lone := [_described(value) for value in values if value.name not in taken]:
            yield f"only the {owner} has the {role} {listed(lone, 6)}"
    for mine, theirs in matches:
        if not _fits(mine, theirs):
            yield f"the {role} {_described(mine)} is {_described(theirs)} in the reference"


def _fits(new: Value, old: Value) -> bool:
    if not (new.type.HasField("tensor_type") and old.type.HasField("tensor_type")):
        return bool(new.type.WhichOneof("value") == old.type.WhichOneof("value"))
    types = _dtype(new), _dtype(old)
    kinds = {"f" if is_float(np.empty(0, t)) else t.kind.replace("u", "i") for t in types}
    mine, theirs = axes_of(new), axes_of(old)
    if mine is None or theirs is None:
        return len(kinds) == 1
    sizes = [(a, b) for a, b in zip(mine, theirs, strict=False) if {type(a), type(b)} == {int}]
    return len(kinds) == 1 and len(mine) == len(theirs) and all(a == b for a, b in sizes)


def _narrowed(new: Value, old: Value) -> Iterator[tuple[int, int]]:
    """The axes that are dynamic only in the reference, each with its size."""
    for axis, (a, b) in enumerate(zip(axes_of(new) or (), axes_of(old) or (), strict=False)):
        if isinstance(a, int) and not isinstance(b, int):
            yield axis, a


def _restricted(
    reference: onnx.ModelProto, inputs: Sequence[Match], offered: Collection[str]
) -> onnx.ModelProto:
    """`reference`, taking only the sizes and the optional inputs that the converted model takes."""
    model, weights = copy_of(reference), Wiring(reference).weights
    values = [v for v in reference.graph.input if v.name in offered or v.name not in weights]
    model.graph.ClearField("input")
    model.graph.input.extend(values)
    dims = {value.name: value.type.tensor_type.shape.dim for value in model.graph.input}
    for new, old in inputs:
        for axis, size in _narrowed(new, old):
            name = dims[old.name][axis].dim_param
            tied = [d for each in dims.values() for d in each if name and d.dim_param == name]
            for dim in tied if tied and is_named(name) else [dims[old.name][axis]]:
                dim.dim_value = size
    return model


def _adapted(
    converted: onnx.ModelProto,
    inputs: Sequence[Match],
    outputs: Sequence[Match],
    required: Sequence[Value],
) -> onnx.ModelProto:
    """`converted` with the reference's order and types. A cast does what its caller would."""
    model, casts = copy_of(converted), []

    def retyped(new: Value, old: Value, *, given: bool) -> Value:
        own, wanted = new.type.tensor_type.elem_type, old.type.tensor_type.elem_type
        if own == wanted:
            return new
        outer = Value(name=new.name + RETYPED, type=new.type)
        outer.type.tensor_type.elem_type = wanted
        source, result, to = (outer, new, own) if given else (new, outer, wanted)
        casts.append(helper.make_node("Cast", [source.name], [result.name], to=to))
        return outer

    taken = {old.name: retyped(new, old, given=True) for new, old in inputs}
    unread = {v.name: Value(name=f"{v.name}/unread", type=v.type) for v in required}
    weights = Wiring(converted).weights
    model.graph.ClearField("input")
    model.graph.input.extend((unread | taken).values())
    model.graph.input.extend(value for value in converted.graph.input if value.name in weights)
    model.graph.ClearField("output")
    model.graph.output.extend(retyped(new, old, given=False) for new, old in outputs)
    return with_nodes(model, [*model.graph.node, *casts])


def _dtype(value: Value) -> np.dtype[np.generic]:
    kind = value.type.tensor_type.elem_type
    return helper.tensor_dtype_to_np_dtype(kind) if kind else np.dtype(object)


def _described(value: Value) -> str:
    if not value.type.HasField("tensor_type"):
        return f"{value.name}: {str(value.type.WhichOneof('value')).removesuffix('_type')}"
    return str(Input(value.name, _dtype(value), axes_of(value), optional=False))
