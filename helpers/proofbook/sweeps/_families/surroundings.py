"""The same pattern in other surroundings: what every rewrite must take care over."""

import copy
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from proofbook.sweeps._families.graphs import (
    Graph,
    InvalidGraph,
    all_graphs,
    declaration,
    typed,
)

Change = Callable[[Graph], Graph]

_QUICK_LIMIT = 60
_FLOAT_TYPES = (TensorProto.FLOAT, TensorProto.DOUBLE, TensorProto.FLOAT16)


def surroundings(graph: Graph, *, full: bool) -> dict[str, Change]:
    """Labelled changes to a graph. One that does not suit the graph raises InvalidGraph.

    A long graph has so many that, unless `full`, every tenth is taken.
    """
    changes = list(_changes(graph, full))
    return dict(changes if full or len(changes) <= _QUICK_LIMIT else changes[::10])


def _changes(graph: Graph, full: bool) -> Iterator[tuple[str, Change]]:
    main = graph.model.graph
    outputs = {value.name for value in main.output}
    for name in (o for node in main.node for o in node.output if o and o not in outputs):
        yield f"{name} exposed", partial(_exposed, name)
        yield f"{name} shared", partial(_shared, name)
        yield f"{name} captured", partial(_captured, name)
    for tensor in main.initializer:
        yield f"{tensor.name} fed", partial(_fed, tensor.name)
        if tensor.data_type in _FLOAT_TYPES:
            yield f"{tensor.name} overridden", partial(_overridden, tensor.name)
    yield "between nodes", partial(_between, "Neg")
    yield "between casts", partial(_between, "Cast")
    yield "constant nodes", _constant_nodes
    yield "dynamic axes", partial(_dynamic, None)
    yield "dynamic batch", partial(_dynamic, 1)
    yield "in a branch", _in_a_branch
    for opset in (11, 12, 13, 14, 17, 19, 21, 23) if full else (13, 23):
        yield f"opset {opset}", partial(_at_opset, opset)


def beside(other: Graph, graph: Graph) -> Graph:
    """Two graphs as one. They share their inputs, and the constants that are equal."""
    model, twin = copy.deepcopy(graph.model), copy.deepcopy(other.model.graph)
    alike = twin.input == model.graph.input and other.model.opset_import == model.opset_import
    if not alike or other.given or model.functions:
        raise InvalidGraph("the graphs cannot share their inputs")
    common = {v.name for v in twin.input}
    common |= {t.name for t in twin.initializer if t in model.graph.initializer}
    _rename(twin, lambda name: name if not name or name in common else f"{name}_twin")
    model.graph.node.extend(twin.node)
    model.graph.output.extend(twin.output)
    model.graph.initializer.extend(t for t in twin.initializer if t.name not in common)
    return replace(graph, model=typed(model))


def _exposed(name: str, graph: Graph) -> Graph:
    return _returnable(_with_output(graph, name))


def _shared(name: str, graph: Graph) -> Graph:
    source = _with_output(graph, name).model.graph.output[-1]
    if source.type.tensor_type.elem_type in _FLOAT_TYPES:
        return _with_output(graph, "also", helper.make_node("Neg", [name], ["also"]))
    return _with_output(graph, "also", helper.make_node("Cast", [name], ["also"], to=1))


def _captured(name: str, graph: Graph) -> Graph:
    def branch(result: str) -> onnx.GraphProto:
        read = helper.make_node("Identity", [name], [result])
        return helper.make_graph([read], result, [], [onnx.ValueInfoProto(name=result)])

    node = helper.make_node(
        "If", ["taken"], ["also"], then_branch=branch("seen"), else_branch=branch("unseen")
    )
    return _returnable(_with_output(_with_flag(graph), "also", node))


def _fed(name: str, graph: Graph) -> Graph:
    """A constant becomes an ordinary input, with the same value."""
    model = copy.deepcopy(graph.model)
    (tensor,) = (t for t in model.graph.initializer if t.name == name)
    given = {**graph.given, name: numpy_helper.to_array(tensor)}
    model.graph.input.append(declaration(tensor))
    model.graph.initializer.remove(tensor)
    return replace(graph, model=typed(model), given=given)


def _overridden(name: str, graph: Graph) -> Graph:
    """A constant becomes the default of an input, and the caller passes another value."""
    model = copy.deepcopy(graph.model)
    (tensor,) = (t for t in model.graph.initializer if t.name == name)
    default = numpy_helper.to_array(tensor)
    model.graph.input.append(declaration(tensor))
    given = {**graph.given, name: np.asarray(default + 0.25, default.dtype)}
    return replace(graph, model=typed(model), given=given)


def _between(op_type: str, graph: Graph) -> Graph:
    """A node makes each float input and reads each float output, so the pattern has edges."""
    model = copy.deepcopy(graph.model)
    main = model.graph
    ends = {
        value.name: value.type.tensor_type.elem_type
        for value in (*main.input, *main.output)
        if value.type.tensor_type.elem_type in _FLOAT_TYPES and value.name not in graph.given
    }

    def link(source: str, result: str, dtype: int) -> onnx.NodeProto:
        return helper.make_node(
            op_type, [source], [result], to=dtype if op_type == "Cast" else None
        )

    inner = copy.deepcopy(main)
    _rename(inner, lambda name: f"{name}_inner" if name in ends else name)
    before = [link(v.name, f"{v.name}_inner", ends[v.name]) for v in main.input if v.name in ends]
    after = [link(f"{v.name}_inner", v.name, ends[v.name]) for v in main.output if v.name in ends]
    del main.node[:]
    main.node.extend([*before, *inner.node, *after])
    return replace(graph, model=typed(model))


def _constant_nodes(graph: Graph) -> Graph:
    model = copy.deepcopy(graph.model)
    for tensor in model.graph.initializer:
        model.graph.node.insert(0, helper.make_node("Constant", [], [tensor.name], value=tensor))
    del model.graph.initializer[:]
    return replace(graph, model=typed(model))


def _dynamic(axes: int | None, graph: Graph) -> Graph:
    """The first `axes` axes of each input get names; axes of one size share a name."""
    model = copy.deepcopy(graph.model)
    sizes = dict(graph.sizes)
    for value in (v for v in model.graph.input if v.name not in graph.given):
        for dim in (d for d in value.type.tensor_type.shape.dim[:axes] if d.dim_value > 0):
            sizes[f"n{dim.dim_value}"] = dim.dim_value
            dim.dim_param = f"n{dim.dim_value}"
    for value in model.graph.output:
        for dim in value.type.tensor_type.shape.dim:
            dim.Clear()
    return replace(graph, model=typed(model), sizes=sizes)


def _in_a_branch(graph: Graph) -> Graph:
    """The nodes move into both branches of an If, and the constants stay outside."""
    flagged = _with_flag(graph)
    main = flagged.model.graph
    made = {name for node in main.node for name in node.output if name}

    def branch(suffix: str) -> onnx.GraphProto:
        body = helper.make_graph(main.node, suffix, [], main.output)
        _rename(body, lambda name: f"{name}_{suffix}" if name in made else name)
        return body

    results = [value.name for value in main.output]
    node = helper.make_node(
        "If", ["taken"], results, then_branch=branch("then"), else_branch=branch("else")
    )
    del main.node[:]
    main.node.append(node)
    return replace(graph, model=typed(flagged.model))


def _at_opset(opset: int, graph: Graph) -> Graph:
    model = copy.deepcopy(graph.model)
    for owner in (model, *model.functions):
        for entry in (e for e in owner.opset_import if not e.domain):
            entry.version = opset
    return replace(graph, model=typed(model))


def _returnable(graph: Graph) -> Graph:
    if graph.model.graph.output[-1].type.tensor_type.elem_type == TensorProto.BFLOAT16:
        raise InvalidGraph("a session cannot return bfloat16 to NumPy")
    return graph


def _with_flag(graph: Graph) -> Graph:
    model = copy.deepcopy(graph.model)
    model.graph.input.append(helper.make_tensor_value_info("taken", TensorProto.BOOL, []))
    return replace(graph, model=model)


def _with_output(graph: Graph, name: str, *nodes: onnx.NodeProto) -> Graph:
    model = copy.deepcopy(graph.model)
    model.graph.node.extend(nodes)
    model.graph.output.add(name=name)
    return replace(graph, model=typed(model))


def _rename(graph: onnx.GraphProto, new_name: Callable[[str], str]) -> None:
    for part in all_graphs(graph):
        for value in (*part.input, *part.output, *part.initializer, *part.value_info):
            value.name = new_name(value.name)
        for node in part.node:
            node.input[:] = map(new_name, list(node.input))
            node.output[:] = map(new_name, list(node.output))
