"""Where inputs lead a model out of the range in which all honest implementations agree."""

from typing import Any

import numpy as np
import onnx

from proofbook.onnx_tools.oracle.arithmetic import (
    Kernel,
    Native,
    Values,
    attributes_of,
    is_float,
    undefined_elements,
)

# Some kernels wrap these around when an integer overflows, and others saturate.
_GROWING = ("Add", "CumSum", "Einsum", "Gemm", "MatMul", "Mul", "Pow", "Sub", "Sum")
# Attention hides a position with a large negative score, and fused kernels choose their own.
_HIDDEN = -5e3
_SQUARABLE = 1e17


class Watchful(Native):
    """The model's own precision, noting the first hazard of each kind.

    `undefined` is a result that no standard fixes. `non_finite` is a NaN or an infinity that
    arithmetic made.
    """

    def __init__(self) -> None:
        super().__init__()
        self.undefined: str | None = None
        self.non_finite: str | None = None

    def apply(self, node: onnx.NodeProto, kernel: Kernel, operands: Values) -> Values:
        results = super().apply(node, kernel, operands)
        standard = operands and isinstance(operands[0], np.ndarray) and not node.domain
        if (
            standard
            and not self.undefined
            and (what := _undefined(node, kernel, operands, results))
        ):
            self.undefined = f"{node.op_type} {what}"
        if not self.non_finite and (made := _non_finite(node, operands, results[0])):
            self.non_finite = f"{node.op_type} {made}"
        return results


def _non_finite(node: onnx.NodeProto, operands: Values, result: Any) -> str | None:
    floats = [x for x in operands if is_float(x)]
    if not floats or not is_float(result) or any(np.may_share_memory(x, result) for x in floats):
        return None
    if np.isfinite(result).all():
        return None
    if np.isnan(result).any():
        return "gives NaN"
    # The infinity of a narrowing Cast is one that the model asks for.
    if node.op_type == "Cast" or not all(np.isfinite(x).all() for x in floats):
        return None
    return "gives infinity"


def _undefined(node: onnx.NodeProto, kernel: Kernel, operands: Values, results: Values) -> str:
    op, first = node.op_type, operands[0]
    attributes = attributes_of(node)
    if undefined_elements(node, operands, results) is not None:
        return "is given a number that the integer type cannot hold"
    if first.dtype.kind in "iu" and first.size:
        if op in ("Div", "Mod") and not operands[1].all():
            return "divides an integer by zero"
        if (op in _GROWING or op.startswith("Reduce")) and _overflows(op, kernel, operands):
            return "overflows an integer"
    scales = filter(is_float, operands[1:]) if op.startswith(("QLinear", "Quantize")) else ()
    if not all(scale.all() for scale in scales):
        return "is given a scale of zero"
    if op.endswith("Normalization") and first.size and float(np.abs(first).max()) > _SQUARABLE:
        return "is given numbers whose squares overflow"
    if op in ("Softmax", "LogSoftmax") and first.size:
        axis = attributes.get("axis", -1)
        if (first.max(axis).astype(np.float64) < _HIDDEN).any():
            return "is given a row that is all masked out"
    if op == "Attention" and len(operands) > 3 and operands[3] is not None:
        best = operands[3].max(-1)
        if not (best if best.dtype == bool else best > _HIDDEN).all():
            return "is given a row that is all masked out"
    if op in ("ScatterElements", "ScatterND"):
        overwrites = attributes.get("reduction", b"none") == b"none"
        if overwrites and _writes_twice(node, attributes, operands):
            return "writes to one element twice"
    return ""


def _overflows(op: str, kernel: Kernel, operands: Values) -> bool:
    count = 1 if op == "CumSum" or op.startswith("Reduce") else len(operands)
    real = [x if x is None else x.astype(np.float64) for x in operands[:count]]
    result, limits = kernel([*real, *operands[count:]])[0], np.iinfo(operands[0].dtype)
    return not ((result >= limits.min) & (result <= limits.max)).all()


def _writes_twice(node: onnx.NodeProto, attributes: dict[str, Any], operands: Values) -> bool:
    data, indices = operands[:2]
    if not indices.size:
        return False
    if node.op_type == "ScatterND":
        rows = indices.reshape(-1, indices.shape[-1]) % data.shape[: indices.shape[-1]]
        return len(np.unique(rows, axis=0)) < len(rows)
    axis = attributes.get("axis", 0)
    return bool((np.diff(np.sort(indices % data.shape[axis], axis), axis=axis) == 0).any())
