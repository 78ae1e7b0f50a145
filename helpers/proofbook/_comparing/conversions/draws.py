"""Giving two models the same random numbers, so that what follows a draw can be compared."""

from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from proofbook._comparing.conversions.graphs import opset_of, with_nodes
from proofbook._comparing.oracle.arithmetic import attributes_of

_TABLE = 16_381  # a prime, so that the rows of a larger draw do not repeat


def with_same_draws(
    converted: onnx.ModelProto, reference: onnx.ModelProto
) -> tuple[onnx.ModelProto, onnx.ModelProto] | None:
    """Both, with the n-th draw of each read from one table. None unless they draw alike."""
    mine, theirs = ([node.op_type for node in _draws(model)] for model in (converted, reference))
    return (_fixed(converted), _fixed(reference)) if mine and mine == theirs else None


def _draws(model: onnx.ModelProto) -> list[onnx.NodeProto]:
    """Those of the main graph that its opset has the operators to replace."""
    nodes = [node for node in model.graph.node if node.op_type.startswith("Random")]
    return [node for node in nodes if opset_of(model) >= (15 if _dtype(node) is None else 11)]


def _dtype(node: onnx.NodeProto) -> int | None:
    dtype: int | None = attributes_of(node).get("dtype", None if node.input else 1)
    return dtype


def _fixed(model: onnx.ModelProto) -> onnx.ModelProto:
    seeds = {node.output[0]: seed for seed, node in enumerate(_draws(model))}
    nodes: list[onnx.NodeProto] = []
    for node in model.graph.node:
        nodes += _lookup(node, seeds[node.output[0]]) if node.output[0] in seeds else [node]
    return with_nodes(model, nodes)


def _lookup(node: onnx.NodeProto, seed: int) -> list[onnx.NodeProto]:
    given, random, nodes = attributes_of(node), np.random.default_rng(seed), list[onnx.NodeProto]()

    def step(op_type: str, *operands: str, **attributes: Any) -> str:
        name = f"{node.output[0]}/draw {len(nodes)}"
        nodes.append(helper.make_node(op_type, operands, [name], name, **attributes))
        return name

    def constant(value: object, dtype: type = np.int64) -> str:
        return step("Constant", value=numpy_helper.from_array(np.array(value, dtype)))

    if "Normal" in node.op_type:
        table = random.normal(given.get("mean", 0), given.get("scale", 1), _TABLE)
    else:
        table = random.uniform(given.get("low", 0), given.get("high", 1), _TABLE)
    shape = step("Shape", node.input[0]) if node.input else constant(given["shape"])
    places = step("Range", constant(0), step("ReduceProd", shape, keepdims=0), constant(1))
    flat = step("Gather", constant(table, np.float32), step("Mod", places, constant(_TABLE)))
    drawn = step("Reshape", flat, shape)
    if (dtype := _dtype(node)) is None:
        return [*nodes, helper.make_node("CastLike", [drawn, *node.input], node.output, node.name)]
    return [*nodes, helper.make_node("Cast", [drawn], node.output, node.name, to=dtype)]
