"""Fixed bugs of ONNX Runtime's kernels, put back by rewriting each model as a session opens it."""

import itertools
import math
from dataclasses import dataclass
from unittest import mock

import numpy as np
import onnx
import torch
import torch.nn.functional as F
from benchmarks.reports.exporter import misexported
from benchmarks.reports.registry import patched
from onnxscript import ir

import onnxruntime


def computing(op_types: str, wrongly):
    """`wrongly(tape, node, opset)` gives a value to take the node's place, or None to spare it."""
    original = onnxruntime.InferenceSession._create_inference_session
    names = (f"planted_{number}" for number in itertools.count())

    def create(session, *args, **kwargs):
        path = session._model_path
        proto = onnx.load(path) if path else onnx.load_from_string(session._model_bytes)
        if any(node.op_type in op_types.split() for node in proto.graph.node):
            model = ir.from_proto(onnx.shape_inference.infer_shapes(proto))
            nodes = [node for node in model.graph if node.op_type in op_types.split()]
            if sum(rewrite(model, node) for node in nodes):
                session._model_path = None
                session._model_bytes = ir.to_proto(model).SerializeToString()
        return original(session, *args, **kwargs)

    def rewrite(model, node) -> bool:
        tape = ir.tape.Tape()
        if (value := wrongly(tape, node, model.opset_imports[""])) is None:
            return False
        for new in tape.nodes:
            new.name = new.outputs[0].name = next(names)
        ir.convenience.replace_nodes_and_values(
            model.graph, node, [node], tape.nodes, node.outputs, [value]
        )
        value.shape = None
        return True

    return mock.patch.object(onnxruntime.InferenceSession, "_create_inference_session", create)


def constant(tape, values, dtype):
    return tape.op("Constant", [], {"value": ir.tensor(np.array(values, dtype))})


def padded(tape, value, before, after, fill=0.0, dtype=np.float32):
    pads = constant(tape, [0, 0, *before, 0, 0, *after], np.int64)
    return tape.op("Pad", [value, pads, constant(tape, fill, dtype)])


@dataclass
class Pooling:
    """A float32 pooling node with known sizes, explicit pads, no dilation and one output."""

    options: dict
    before: list[int]
    after: list[int]
    beyond: list[int]  # how far the last window of ceil_mode reaches past the padding
    outside: list[int]  # 1 where ceil_mode's formula gives a window that starts in the padding

    @classmethod
    def of(cls, node) -> "Pooling | None":
        options = {name: attribute.value for name, attribute in node.attributes.items()}
        (x,), kernel = node.inputs, options["kernel_shape"]
        rank = len(kernel)
        if x.dtype != ir.DataType.FLOAT or not x.shape or not x.shape.is_static():
            return None
        if options.get("auto_pad", "NOTSET") != "NOTSET" or max(options.get("dilations", [1])) > 1:
            return None
        pads = options.get("pads", [0] * 2 * rank)
        before, after, beyond, outside = pads[:rank], pads[rank:], [], []
        strides = options.get("strides", [1] * rank)
        for size, k, step, b, a in zip(x.shape[2:], kernel, strides, before, after, strict=True):
            start = math.ceil((size + b + a - k) / step) * step
            outside.append(int(start >= size + b))
            beyond.append(0 if outside[-1] else start + k - size - b - a)
        return cls(options, before, after, beyond, outside)


@patched(
    lambda: misexported(
        lambda x: F.avg_pool2d(x, 3, 2, 1, ceil_mode=True), torch.rand(1, 1, 4, 4), opset_version=18
    )
)
def average_counts_cells_past_the_padding():
    def wrongly(tape, node, opset):
        pool = Pooling.of(node)
        if not (pool and 11 <= opset <= 18 and any(pool.beyond)):
            return None
        if not (pool.options.get("ceil_mode") and pool.options.get("count_include_pad")):
            return None
        x = padded(tape, node.inputs[0], pool.before, np.add(pool.after, pool.beyond))
        return tape.op("AveragePool", [x], pool.options | {"pads": None, "ceil_mode": 0})

    return computing("AveragePool", wrongly)


@patched(lambda: misexported(lambda x: F.avg_pool2d(x, (5, 1), 1, (2, 0)), torch.rand(1, 1, 6, 2)))
def average_ignores_the_end_padding():
    def wrongly(tape, node, opset):
        pool = Pooling.of(node)
        if not (pool and opset >= 19 and pool.options.get("count_include_pad")):
            return None
        if len(pool.after) != 2 or pool.after[0] <= pool.after[1]:  # as in the report
            return None
        x = padded(tape, node.inputs[0], pool.before, [0, pool.after[1]])
        changes = {"pads": [0, 0, pool.after[0], 0], "count_include_pad": 0}
        return tape.op("AveragePool", [x], pool.options | changes)

    return computing("AveragePool", wrongly)


@patched(lambda: misexported(lambda x: F.avg_pool2d(x, 3, 3, 1, True), torch.rand(1, 3, 2, 2)))
def ceil_mode_pools_an_empty_window():
    def wrongly(tape, node, opset):
        pool = len(node.outputs) == 1 and Pooling.of(node)
        if not (pool and opset >= 11 and pool.options.get("ceil_mode") and any(pool.outside)):
            return None
        fill = np.finfo(np.float32).min if node.op_type == "MaxPool" else math.nan
        right = tape.op(node.op_type, node.inputs, pool.options)
        return padded(tape, right, [0] * len(pool.outside), pool.outside, fill)

    return computing("AveragePool MaxPool", wrongly)


@patched(
    lambda: misexported(torch.minimum, *torch.tensor([[1, 2, -3], [4, -5, -6]], dtype=torch.half))
)
def half_extremes_compare_bits():
    def wrongly(tape, node, opset):
        if len(node.inputs) != 2 or node.inputs[0].dtype != ir.DataType.FLOAT16:
            return None
        zero, past_all = (constant(tape, value, np.float32) for value in (0, 2**16))
        ranks = []
        for value in node.inputs:  # As bits, the negative numbers come last, by their magnitude.
            wide = tape.op("Cast", [value], {"to": onnx.TensorProto.FLOAT})
            negative = tape.op("Less", [wide, zero])
            ranks.append(tape.op("Where", [negative, tape.op("Sub", [past_all, wide]), wide]))
        first = tape.op("Less" if node.op_type == "Min" else "Greater", ranks)
        return tape.op("Where", [first, *node.inputs])

    return computing("Min Max", wrongly)


@patched(lambda: misexported(lambda x: F.celu(x, -0.5), torch.tensor([-0.49682534])))
def negative_alpha_swaps_celu_sides():
    def wrongly(tape, node, opset):
        if (alpha := node.attributes.get_float("alpha", 1.0)) > 0:
            return None
        alpha = constant(tape, alpha, np.float32)
        return tape.op("Mul", [alpha, tape.op("Elu", [tape.op("Div", [node.inputs[0], alpha])])])

    return computing("Celu", wrongly)


@patched(
    lambda: misexported(
        lambda x: torch.cond(x.sum() > 0, lambda: torch.ones(1), lambda: torch.full((1,), 2.0)),
        torch.rand(3),
    )
)
def constant_branch_gives_zeros():
    def wrongly(tape, node, opset):
        outputs = (output for branch in node.attributes.values() for output in branch.value.outputs)
        fixed = [output for output in outputs if output.is_initializer()]
        if len(node.outputs) != 1 or not fixed:
            return None
        for output in fixed:  # The result was never written, and the report found zeros there.
            output.const_value = ir.tensor(np.zeros_like(output.const_value.numpy()))
        return tape.op("If", node.inputs, node.attributes)

    return computing("If", wrongly)


@patched(
    lambda: misexported(
        lambda *operands: torch.einsum("abc,cd,def->abd", *operands),
        *map(torch.rand, [(2, 2, 2), (2, 2), (2, 2, 2)]),
    )
)
def einsum_sums_only_the_last_lone_label():
    def wrongly(tape, node, opset):
        equation = node.attributes.get_string("equation").replace(" ", "")
        left, arrow, right = equation.partition("->")
        if "." in equation or not all(x.shape and x.shape.is_static() for x in node.inputs):
            return None
        terms, operands = left.split(","), list(node.inputs)
        for at, term in enumerate(terms[1:], 1):  # The first operand was summed rightly.
            labels = sorted(set(term), key=left.index)
            lone = [label for label in labels if arrow and equation.count(label) == 1]
            if len(lone) < 2:
                continue
            kept = [label for label in labels if label not in lone]
            shape = [operands[at].shape[term.index(label)] for label in kept]
            once = f"{term}->{''.join(labels).replace(lone[-1], '')}"
            summed = tape.op("Einsum", [operands[at]], {"equation": once})
            flat = tape.op("Reshape", [summed, constant(tape, [-1], np.int64)])
            first = constant(tape, np.arange(math.prod(shape)).reshape(shape), np.int64)
            terms[at], operands[at] = "".join(kept), tape.op("Gather", [flat, first])
        if not tape.nodes:
            return None
        return tape.op("Einsum", operands, {"equation": f"{','.join(terms)}->{right}"})

    return computing("Einsum", wrongly)


@patched(lambda: misexported(torch.logical_xor, torch.tensor([True]), torch.tensor([False])))
def xor_of_one_element_is_false():
    def wrongly(tape, node, opset):
        shape = node.inputs[0].shape
        if shape is None or any(size != 1 for size in shape):
            return None
        # It read the first operand in place of the second.
        return tape.op("And", [tape.op("Xor", [node.inputs[0]] * 2), node.inputs[1]])

    return computing("Xor", wrongly)
