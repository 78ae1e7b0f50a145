"""Small ONNX graphs from text."""

import math
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
import onnx.parser
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]

_TENSOR = re.compile(
    r"\b(?P<type>b?float(?:16)?|double|bool|u?int\d+)(?:\[(?P<shape>[\d,]*)\])? (?P<name>[\w/]+)"
    r" = (?:\{(?P<values>[^{}]*)\}|(?P<drawn>random|positive))"
)
_DOMAINS = {"local": 1, "ai.onnx.ml": 4}
_NAMED = {"MAX": 2**63 - 1, "MIN": -(2**63)}


class InvalidGraph(ValueError):
    """The graph breaks ONNX's rules before any optimiser has touched it."""


@dataclass(frozen=True)
class Graph:
    """A valid model, and what to feed it."""

    model: onnx.ModelProto
    #: Inputs that take one value only, such as a shape or a list of indices.
    given: Mapping[str, Array] = field(default_factory=dict)
    #: The usual size of each named axis, where it has one.
    sizes: Mapping[str, int] = field(default_factory=dict)


def parse(text: str, *, opset: int = 18) -> Graph:
    """Build a graph from ONNX's text syntax, less its header.

    Outputs need no type. A tensor may be `random` or `positive`, one value fills its shape,
    `int64[]` counts its own values, MAX and MIN are the ends of int64, and `to=float` names a type.
    An input written with a value is fed that value.
    """
    tensors: list[onnx.TensorProto] = []

    def set_aside(match: re.Match[str]) -> str:
        # The parser reads neither float16 literals nor subnormals, so it sees only a ticket.
        tensors.append(numpy_helper.from_array(_array(match), match["name"]))
        return f"int64 {match['name']} = {{{len(tensors) - 1}}}"

    domains = "".join(f', "{d}": {v}' for d, v in _DOMAINS.items() if f"{d}." in text)
    header = f'<ir_version: 10, opset_import: ["": {opset}{domains}]> g '
    text = re.sub(r"\bto=([a-z]\w*)", lambda to: f"to={_element_type(to[1])}", text)
    # To the parser, `float[] x` has an unknown rank. Here it is a scalar.
    model = onnx.parser.parse_model(header + _TENSOR.sub(set_aside, text).replace("[] ", " "))
    for graph in all_graphs(model.graph):
        for tensor in graph.initializer:
            if tensor.data_type == onnx.TensorProto.INT64:
                tensor.CopyFrom(tensors[tensor.int64_data[0]])
        del graph.value_info[:]
    given = {}
    for value in model.graph.input:
        for tensor in [t for t in model.graph.initializer if t.name == value.name]:
            given[value.name] = numpy_helper.to_array(tensor)
            value.CopyFrom(declaration(tensor))
            model.graph.initializer.remove(tensor)
    return Graph(typed(model), given)


def typed(model: onnx.ModelProto) -> onnx.ModelProto:
    """Infer the types that the outputs lack, and raise InvalidGraph unless the model is valid."""
    try:
        model = onnx.shape_inference.infer_shapes(
            model, check_type=True, strict_mode=True, data_prop=True
        )
        onnx.checker.check_model(model)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise InvalidGraph(str(error)) from error
    del model.graph.value_info[:]
    return model


def declaration(tensor: onnx.TensorProto) -> onnx.ValueInfoProto:
    """The name, type and shape of a tensor, as a graph input."""
    return helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)


def all_graphs(graph: onnx.GraphProto) -> Iterator[onnx.GraphProto]:
    """A graph and those nested in it."""
    yield graph
    for node in graph.node:
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from all_graphs(attribute.g)


def listing(model: onnx.ModelProto) -> str:
    """The nodes of a model, one to a line, with scalar constants written in place."""
    scalars = {
        t.name: f"{numpy_helper.to_array(t)!s}" for t in model.graph.initializer if not t.dims
    }
    return "\n".join(
        f"{', '.join(node.output)} = {node.op_type}"
        f"({', '.join(scalars.get(name, name) for name in node.input)})"
        for node in model.graph.node
    )


def _element_type(name: str) -> int:
    return int(onnx.TensorProto.DataType.Value(name.upper()))


def _array(match: re.Match[str]) -> Array:
    dtype = helper.tensor_dtype_to_np_dtype(_element_type(match["type"]))
    shape = [int(size) for size in (match["shape"] or "").split(",") if size]
    if match["drawn"]:
        # Eighths are exact in every float type; integers keep the numerators.
        rng = np.random.default_rng(zlib.crc32(match["name"].encode()))
        signed = match["drawn"] == "random" and dtype.kind != "u"
        drawn = rng.integers(1, 16, shape) * (rng.choice([-1, 1], shape) if signed else 1)
        return np.asarray(drawn if dtype.kind in "iu" else drawn / 8).astype(dtype)
    words = match["values"].replace(",", " ").split()
    values = [_NAMED.get(w) or (int(w) if re.fullmatch(r"-?\d+", w) else float(w)) for w in words]
    if dtype.kind in "iu" and not all(map(math.isfinite, values)):
        raise InvalidGraph(f"{match[0]} holds a value that no integer can")
    with np.errstate(over="ignore"):
        array = np.array(values).astype(dtype)
    if match["shape"] == "":
        return array
    if len(values) not in (1, math.prod(shape)):
        raise InvalidGraph(f"{match[0]} has {len(values)} values; wanted 1 or {math.prod(shape)}")
    return np.resize(array, shape)
