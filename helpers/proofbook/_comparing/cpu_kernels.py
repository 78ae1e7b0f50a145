"""One node on ONNX Runtime's CPU kernel, for an operator that the oracle lacks."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper

from proofbook._backends.sessions import RUNTIME_ERRORS, session, session_options
from proofbook._comparing.oracle import Oracle
from proofbook._comparing.signature import Feeds
from proofbook._records.records import CPU_PROVIDER

import onnxruntime


def compute_node(
    opsets: Sequence[onnx.OperatorSetIdProto], node: onnx.NodeProto, operands: list[Any]
) -> list[Any] | None:
    """The node's results, or None if the runtime cannot compute it either."""
    feeds = {name: x for name, x in zip(node.input, operands, strict=True) if name}
    if not all(isinstance(x, np.ndarray) for x in feeds.values()):
        return None
    # The runtime's shape inference refuses this operator unless it knows the tables' widths.
    sized = node.op_type.endswith("EmbedLayerNormalization")
    inputs = [declare(name, x, sized=sized) for name, x in feeds.items()]
    outputs = [helper.make_empty_tensor_value_info(name) for name in node.output if name]
    graph = helper.make_graph([node], "node", inputs, outputs)
    model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
    try:
        results = iter(_session(model.SerializeToString()).run(None, feeds))
    except RUNTIME_ERRORS:
        return None
    return [next(results) if name else None for name in node.output]


def refusing_nodes(oracle: Oracle, model: onnx.ModelProto, feeds: Feeds) -> dict[str, str]:
    """The operator of each value whose CPU kernel refuses the operands that the oracle gives it."""
    found = {}

    def attempt(node: onnx.NodeProto, operands: list[Any], _: list[Any]) -> None:
        if compute_node(model.opset_import, node, operands) is None:
            found[node.output[0]] = node.op_type

    oracle.run(feeds, watch=attempt)
    return found


def declare(name: str, value: Any, *, sized: bool) -> onnx.ValueInfoProto:
    """A graph input or output that `value` fits, with its sizes or only its rank."""
    dtype = helper.np_dtype_to_tensor_dtype(value.dtype)
    return helper.make_tensor_value_info(name, dtype, value.shape if sized else [None] * value.ndim)


@functools.lru_cache(maxsize=256)
def _session(model: bytes) -> onnxruntime.InferenceSession:
    options = session_options(optimize="off")
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    return session(model, options, providers=[CPU_PROVIDER])
