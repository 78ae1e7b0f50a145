"""The converted model with some nodes put back as the reference has them.

It follows what onnxruntime's tools do with a node that they are told to spare. Calling the tools
would need the user's settings and calibration data, and many seconds for each trial.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from copy import deepcopy

import onnx
import onnx.version_converter
from onnx import helper

from proofbook._comparing.conversions.graphs import Wiring, first_result, opset_of, with_nodes
from proofbook._comparing.conversions.interface import RETYPED
from proofbook._comparing.conversions.pairing import Pairing, Sketch
from proofbook._comparing.structure import copy_of, reads, subgraphs

_KEPT = "reference/"
_DEQUANTISED = "_DequantizeLinear_Output"
_HALVES = (onnx.TensorProto.FLOAT16, onnx.TensorProto.BFLOAT16)


class Splicer:
    """Nodes of the reference are named by their first results."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing, self._new = pairing, pairing.new
        self._old = Wiring(_at_opset_of(pairing.new.model, pairing.old.model))
        self._types = {name: _type_of(value) for name, value in pairing.old_values.items()}
        self._types |= {t.name: t.data_type for t in self._old.model.graph.initializer}
        self._halved = {t.name for t in self._new.model.graph.initializer if t.data_type in _HALVES}
        self._base = base = copy_of(self._new.model)
        base.graph.ClearField("value_info")
        base.ir_version = max(base.ir_version, self._old.model.ir_version, 4)
        domains = {each.domain for each in base.opset_import}
        base.opset_import.extend(o for o in self._old.model.opset_import if o.domain not in domains)
        for tensor in self._old.model.graph.initializer:
            base.graph.initializer.append(tensor)
            base.graph.initializer[-1].name = _KEPT + tensor.name

    def spliced(self, kept: Collection[str]) -> tuple[onnx.ModelProto, list[onnx.NodeProto]]:
        """The model, and the reference's nodes that it runs: `kept`, and any fused before them."""
        bridges: dict[str, onnx.NodeProto] = {}

        def operand(name: str) -> str:
            if not (source := self._converted(name, kept)):
                return _KEPT + name
            bridge = f"{_KEPT}{name}/as converted"
            bridges[bridge] = helper.make_node("Cast", [source], [bridge], to=self._types[name])
            return bridge

        nodes = [_renamed(node, operand) for node in self._old.nodes]
        returned = self._returned(kept)
        for node in self._new.nodes:
            if returned.keys() & set(node.output):
                node = deepcopy(node)
                node.output[:] = [y + "/replaced" * (y in returned) for y in node.output]
            nodes.append(node)
        model = with_nodes(self._base, [*bridges.values(), *nodes, *returned.values()])
        used = {name for node in model.graph.node for name in (*reads(node), *node.output)}
        used |= {value.name for value in (*model.graph.input, *model.graph.output)}
        model.graph.ClearField("initializer")
        model.graph.initializer.extend(t for t in self._base.graph.initializer if t.name in used)
        varying = [n for n in self._old.nodes if first_result(n) in {*kept} | self._old.varying]
        return model, [node for node in varying if _KEPT + first_result(node) in used]

    def _converted(self, name: str, kept: Collection[str]) -> str | None:
        """The converted value that a kept node reads for this operand, unless it reads the old."""
        old, new = self._old, self._new
        spared = all(first_result(node) in kept for node in old.readers[name])
        if name in old.weights:  # a weight is converted for all, if one reader is
            stored = name if name in self._halved else name + _DEQUANTISED
            return stored if not spared and (stored in new.maker or stored == name) else None
        if (source := self._pairing.counterparts.get(name)) is None:
            return None
        coarse = new.dequantised(source)
        if name in old.inputs:
            return source if spared else coarse or source
        if name in old.maker and first_result(old.maker[name]) in kept:
            return None if spared else coarse
        return coarse or source

    def _returned(self, kept: Collection[str]) -> dict[str, onnx.NodeProto]:
        """For each converted value that a kept node now makes, the node that hands it over."""
        new, pairing = self._new, self._pairing
        pairs = dict(pairing.pairs)
        for name, result in zip(new.outputs, self._old.outputs, strict=True):
            if not name.endswith(RETYPED) or result not in pairing.counterparts:
                pairs[name] = result
        return {
            name: _cast(_KEPT + result, name, pairing.new_values.get(name))
            for name, result in pairs.items()
            if name in new.maker and result in self._old.maker
            if first_result(self._old.maker[result]) in kept
        }


def _cast(source: str, result: str, like: Sketch | None) -> onnx.NodeProto:
    if like is None:
        return helper.make_node("Identity", [source], [result])
    return helper.make_node("Cast", [source], [result], to=_type_of(like))


def _type_of(value: Sketch) -> int:
    return helper.np_dtype_to_tensor_dtype(value.dtype)


def _renamed(node: onnx.NodeProto, operand: Callable[[str], str]) -> onnx.NodeProto:
    copy = deepcopy(node)
    _rename(copy, operand)
    return copy


def _rename(node: onnx.NodeProto, operand: Callable[[str], str]) -> None:
    node.name = node.name and _KEPT + node.name
    node.input[:] = [name and operand(name) for name in node.input]
    node.output[:] = [name and _KEPT + name for name in node.output]
    for graph in subgraphs(node):
        graph.ClearField("value_info")
        for tensor in graph.initializer:
            tensor.name = _KEPT + tensor.name
        for value in (*graph.input, *graph.output):
            value.name = operand(value.name)
        for inner in graph.node:
            _rename(inner, operand)


def _at_opset_of(model: onnx.ModelProto, reference: onnx.ModelProto) -> onnx.ModelProto:
    """A quantiser may raise the opset. If the reference cannot follow, no trial will succeed."""
    if (wanted := opset_of(model)) != opset_of(reference):
        with suppress(RuntimeError, onnx.version_converter.ConvertError):
            return onnx.version_converter.convert_version(reference, wanted)
    return reference
