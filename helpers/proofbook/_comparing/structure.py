"""What a graph holds and reads, inside its branches and functions too, and whether it is valid."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import onnx
import onnx.inliner


def subgraphs(node: onnx.NodeProto) -> list[onnx.GraphProto]:
    """The branches or the body of a node."""
    return [a.g for a in node.attribute if a.type == onnx.AttributeProto.GRAPH]


def reads(node: onnx.NodeProto) -> Iterator[str]:
    """Every name that a node reads, inside its subgraphs too."""
    yield from filter(None, node.input)
    for graph in subgraphs(node):
        yield from (name for inner in graph.node for name in reads(inner))
        yield from (output.name for output in graph.output)


def nodes_within(nodes: Iterable[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    """The nodes, and those of their subgraphs."""
    for node in nodes:
        yield node
        for graph in subgraphs(node):
            yield from nodes_within(graph.node)


def all_nodes(model: onnx.ModelProto) -> Iterator[onnx.NodeProto]:
    """The nodes of the graph, of the functions, and of their subgraphs."""
    for part in (model.graph, *model.functions):
        yield from nodes_within(part.node)


def graphs_of(model: onnx.ModelProto) -> list[onnx.GraphProto]:
    """The main graph and every subgraph."""
    return [model.graph, *(graph for node in all_nodes(model) for graph in subgraphs(node))]


def constants(model: onnx.ModelProto) -> set[str]:
    """The names of the initializers and of the Constants' results, in subgraphs too."""
    names = {tensor.name for graph in graphs_of(model) for tensor in graph.initializer}
    return names | {node.output[0] for node in all_nodes(model) if node.op_type == "Constant"}


def exposing(model: onnx.ModelProto, names: Sequence[str]) -> onnx.ModelProto:
    """`model` with the values `names` as further outputs."""
    if not (new := [n for n in names if n not in {output.name for output in model.graph.output}]):
        return model
    model = copy_of(model)
    model.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, new))
    return model


def why_invalid(model: onnx.ModelProto | Path) -> str | None:
    """The complaint of ONNX's strict checker, or None. Give a model with external data by path."""
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError) as error:
        return " ".join(str(error).split())
    return None


def upstream(names: Iterable[str], sources: Mapping[str, Iterable[str]]) -> set[str]:
    """`names`, and all that flows into them, given the `sources` of each value."""
    waiting, found = list(names), set()
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting.extend(sources.get(name, ()))
    return found


def copy_of(model: onnx.ModelProto) -> onnx.ModelProto:
    """A copy that shares no memory with `model`."""
    copy = onnx.ModelProto()
    copy.ParseFromString(model.SerializeToString())
    return copy


def inlined(model: onnx.ModelProto) -> onnx.ModelProto:
    """`model` without functions."""
    if not model.functions:
        return model
    # The inliner of onnx 1.24 ignores the defaults of a function's attributes.
    model = copy_of(model)
    defaults = {(f.domain, f.name, f.overload): f.attribute_proto for f in model.functions}
    for node in all_nodes(model):
        given = {attribute.name for attribute in node.attribute}
        known = defaults.get((node.domain, node.op_type, node.overload), ())
        node.attribute.extend(attribute for attribute in known if attribute.name not in given)
    return onnx.inliner.inline_local_functions(model)
