"""Reading a graph as converters leave it: out of order, or all in integers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import onnx
from onnx import helper

from proofbook._comparing.reduction import varying_nodes
from proofbook._comparing.structure import copy_of, reads

VIEW = "/as float"
# Where each quantised operator takes the scale of its result. The zero point comes next.
_RESULT_SCALE = {
    **dict.fromkeys(("QLinearAdd", "QLinearConv", "QLinearMatMul", "QLinearMul"), 6),
    **dict.fromkeys(("QLinearAveragePool", "QLinearGlobalAveragePool"), 3),
    **dict.fromkeys(("QLinearLeakyRelu", "QLinearSigmoid", "QLinearSoftmax"), 3),
    **dict.fromkeys(("QGemm", "QLinearWhere"), 7),
    "QLinearConcat": 0,
}


class Wiring:
    """Which node of a model's main graph makes each value, and which nodes read it."""

    def __init__(self, model: onnx.ModelProto) -> None:
        self.model, self.nodes = model, list(model.graph.node)
        self.weights = {tensor.name for tensor in model.graph.initializer}
        self.inputs = [each.name for each in model.graph.input if each.name not in self.weights]
        self.outputs = [each.name for each in model.graph.output]
        self.maker: dict[str, onnx.NodeProto] = {y: n for n in self.nodes for y in n.output if y}
        self.readers: dict[str, list[onnx.NodeProto]] = defaultdict(list)
        for node in self.nodes:
            for name in dict.fromkeys(reads(node)):
                self.readers[name].append(node)
        results = (name for index in varying_nodes(model) for name in self.nodes[index].output)
        self.varying = {*self.inputs, *results}

    def dequantised(self, name: str) -> str | None:
        """What a value is called once it has been quantised and dequantised, if it is."""
        steps = [name]
        for op_type in ("QuantizeLinear", "DequantizeLinear"):
            readers = (node for each in steps for node in self.readers[each])
            steps = [n.output[0] for n in readers if n.op_type == op_type and n.input[0] in steps]
        return next(iter(steps), None)


def first_result(node: onnx.NodeProto) -> str:
    """The name that tells a node from every other."""
    return next(filter(None, node.output), "")


def title_of(node: onnx.NodeProto) -> str:
    return f'{node.op_type} "{name_of(node)}"'


def name_of(node: onnx.NodeProto) -> str:
    """A node's name, or else that of its result."""
    return str(node.name or first_result(node))


def opset_of(model: onnx.ModelProto) -> int:
    return max((o.version for o in model.opset_import if o.domain in ("", "ai.onnx")), default=0)


def in_order(nodes: Sequence[onnx.NodeProto], wanted: Iterable[str]) -> list[onnx.NodeProto]:
    """The nodes that lead to the values `wanted`, each after those that it reads."""
    maker = {name: index for index, node in enumerate(nodes) for name in node.output if name}
    waiting = [(maker[name], False) for name in reversed(list(wanted)) if name in maker]
    ordered, seen = [], set()
    while waiting:
        index, ready = waiting.pop()
        if ready:
            ordered.append(nodes[index])
        elif index not in seen:
            seen.add(index)
            earlier = {maker[name] for name in reads(nodes[index]) if name in maker}
            waiting += [(index, True), *((each, False) for each in sorted(earlier, reverse=True))]
    return ordered


def with_nodes(model: onnx.ModelProto, nodes: Iterable[onnx.NodeProto]) -> onnx.ModelProto:
    """A copy of `model` that has those of `nodes` which lead to an output, in order."""
    copy = copy_of(model)
    copy.graph.ClearField("node")
    nodes = list(nodes)
    needed = {id(node) for node in in_order(nodes, (each.name for each in model.graph.output))}
    results = (first_result(node) for node in nodes if id(node) in needed)
    copy.graph.node.extend(in_order(nodes, results))
    return copy


def with_float_views(model: onnx.ModelProto) -> onnx.ModelProto:
    """`model` with each quantised operator's result turned into floats, named by VIEW, and back."""
    model, added = copy_of(model), []
    for node in model.graph.node:
        place = _RESULT_SCALE.get(node.op_type, len(node.input))
        if (scaling := node.input[place : place + 2]) and scaling[0]:
            name, node.output[0] = node.output[0], f"{node.output[0]}/as integers"
            added += [
                helper.make_node("DequantizeLinear", [node.output[0], *scaling], [name + VIEW]),
                helper.make_node("QuantizeLinear", [name + VIEW, *scaling], [name]),
            ]
    return with_nodes(model, [*model.graph.node, *added])
