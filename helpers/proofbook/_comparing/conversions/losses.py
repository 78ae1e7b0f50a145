"""What a conversion gave up, as the two graphs show it. If nothing, it should be exact."""

import math
from collections import Counter
from dataclasses import dataclass

import onnx

from proofbook._comparing.oracle.arithmetic import attributes_of
from proofbook._comparing.structure import all_nodes, constants, graphs_of


@dataclass(frozen=True)
class Loss:
    """A lossy format, the error allowed it by default, and how its tool is told to spare nodes."""

    name: str
    budget: float
    call: str = "keep_in_float32 = {}"


FLOAT32 = Loss("float32", 1e-4, "keep_in_float64 = {}")
FLOAT16 = Loss(
    "float16", 0.05, "OnnxModel(model).convert_float_to_float16(..., node_block_list={})"
)
BFLOAT16 = Loss("bfloat16", 0.2)
FLOAT8 = Loss("float8", 0.2)
DYNAMIC = Loss("dynamic int8", 0.2, "quantize_dynamic(..., nodes_to_exclude={})")
QDQ = Loss("static quantisation in QDQ form", 0.2, "quantize_static(..., nodes_to_exclude={})")
QOPERATOR = Loss("static int8 in QOperator form", 0.2, QDQ.call)
FOUR_BITS = Loss("4-bit weights", 0.3, "MatMulNBitsQuantizer(..., nodes_to_exclude={})")
WEIGHTS = Loss("quantised weights", 0.2, FOUR_BITS.call)

NARROW_FLOATS = (FLOAT32, FLOAT16, BFLOAT16)  # these can overflow
_FLOATS = {"FLOAT16": FLOAT16, "BFLOAT16": BFLOAT16, "FLOAT8": FLOAT8}
_INTEGER_PRODUCTS = ("ConvInteger", "DynamicQuantize", "MatMulInteger", "QAttention", "QEmbed")
_PACKED = ("GatherBlockQuantized", "MatMulBnb4", "MatMulFpQ4", "MatMulNBits", "QMoE")
# Folding constants changes the share of each type a little, in a model that has several.
_MORE = 0.1
_DOUBLE = onnx.TensorProto.DOUBLE


def losses_of(converted: onnx.ModelProto, reference: onnx.ModelProto) -> tuple[Loss, ...]:
    """The lossy formats that `converted` uses, or uses more than `reference`, the coarsest last."""
    new, old = _type_shares(converted), _type_shares(reference)

    def grew(prefix: str) -> bool:
        now, before = ([x for name, x in s.items() if name.startswith(prefix)] for s in (new, old))
        return bool(now) and (not before or sum(now) > sum(before) + _MORE)

    found = [loss for prefix, loss in _FLOATS.items() if grew(prefix)]
    if _interface(converted).count(_DOUBLE) < _interface(reference).count(_DOUBLE):
        found.insert(0, FLOAT32)
    now, before = _quantised(converted), _quantised(reference)
    if now.total() > before.total():
        kinds = now - before
        # Each of these forms also has the nodes that mark the later ones.
        found += [loss for loss in (QOPERATOR, DYNAMIC, QDQ, WEIGHTS) if kinds[loss]][:1]
        found += [FOUR_BITS] * bool(kinds[FOUR_BITS])
    elif sum(new.get(t, 0) - old.get(t, 0) for t in ("INT8", "UINT8")) > 0.5:
        found.append(WEIGHTS)  # scaled back by a Cast and a Mul
    return tuple(found)


def _type_shares(model: onnx.ModelProto) -> dict[str, float]:
    """Each element type that the model has anywhere, with its share of the weights."""
    attributes = [(node, a) for node in all_nodes(model) for a in node.attribute]
    tensors = [t for graph in graphs_of(model) for t in graph.initializer]
    tensors += [a.t for _, a in attributes if a.HasField("t")]
    elements: Counter[int] = Counter()
    for tensor in tensors:
        elements[tensor.data_type] += math.prod(tensor.dims)
    others = [a.i for node, a in attributes if node.op_type == "Cast" and a.name == "to"]
    others += _interface(model)
    total = max(elements.total(), 1)
    return {onnx.TensorProto.DataType.Name(t): elements[t] / total for t in {*elements, *others}}


def _interface(model: onnx.ModelProto) -> list[int]:
    return [v.type.tensor_type.elem_type for v in (*model.graph.input, *model.graph.output)]


def _quantised(model: onnx.ModelProto) -> Counter[Loss]:
    """How many nodes mark each form of quantisation."""
    fixed, found = constants(model), Counter[Loss]()
    types = {t.name: t.data_type for graph in graphs_of(model) for t in graph.initializer}
    for node in all_nodes(model):
        op = node.op_type
        if op.startswith(("QLinear", "QGemm")):
            found[QOPERATOR] += 1
        elif op.startswith(_INTEGER_PRODUCTS):
            found[DYNAMIC] += 1
        elif op in _PACKED:
            found[FOUR_BITS if attributes_of(node).get("bits", 4) == 4 else WEIGHTS] += 1
        elif op == "QuantizeLinear":
            found[WEIGHTS if node.input[0] in fixed else QDQ] += 1
        elif op == "DequantizeLinear":
            stored = onnx.TensorProto.DataType.Name(types.get(node.input[0], 0))
            found[FOUR_BITS if "INT4" in stored or "FLOAT4" in stored else WEIGHTS] += 1
    return found
