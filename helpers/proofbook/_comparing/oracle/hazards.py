"""Where inputs lead a model out of the range in which all honest implementations agree."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import onnx

from proofbook._comparing.oracle.arithmetic import (
    UNROUNDED,
    Native,
    NodeFunction,
    Values,
    attributes_of,
    is_float,
    limits_of,
    undefined_elements,
)
from proofbook._comparing.oracle.operators import OPERATORS

# Some kernels wrap these around when an integer overflows, and others saturate.
_GROWING = ("Add", "CumSum", "Einsum", "Gemm", "MatMul", "Mul", "Pow", "Sub", "Sum")
_MULTIPLYING = ("Conv", "Einsum", "Gemm", "MatMul", "Mul")
# An infinity from these is a pole, or comes of the way in which the reference computes them.
_NEVER_OVERFLOWING = ("Atanh", "Log", "Mish", "ReduceLog", "Softmax", "Softplus")
# Attention hides a position with a large negative score, and fused kernels choose their own.
_HIDDEN = -5e3
_SQUARABLE = 1e17
MASKED_ROW = "is given a row that is all masked out"
TWO_WRITES = "writes to one element twice"
UNDEFINED_CAST = "is given a number that the integer type cannot hold"


@dataclass(frozen=True)
class Hazard:
    """What befell some elements of a node's result.

    No standard fixes an "undefined" result, and a "fatal" one may end the process. "non_finite" is
    a NaN or an infinity that arithmetic made. A "narrowed" result is one that a Cast must give.
    """

    op_type: str
    node: str
    value: str
    what: str
    kind: Literal["undefined", "fatal", "non_finite", "narrowed"]
    overflow: bool = False

    def __str__(self) -> str:
        return f"{self.op_type} {self.what}"


# From a hazard and its node's result: other values for the elements that it befell, or None.
Patch = Callable[[Hazard, Any], Any]
_Found = Iterator[tuple[str, Any, bool, Any]]  # what, kind, whether an overflow, where


class Monitored(Native):
    """The model's own precision, noting each hazard in order. `weights` names the constants."""

    def __init__(self, weights: Collection[str], patch: Patch | None = None) -> None:
        super().__init__()
        self._weights, self._patch = weights, patch
        self.hazards: dict[Hazard, None] = {}

    def apply(self, node: onnx.NodeProto, kernel: NodeFunction, operands: Values) -> Values:
        results = super().apply(node, kernel, operands)
        if not operands or not all(isinstance(x, np.ndarray) for x in (operands[0], results[0])):
            return results
        found = list(_non_finite(node, kernel, operands, results[0], self._weights))
        if not node.domain:
            found[:0] = _undefined(node, kernel, operands, results)
        for what, kind, overflow, where in found:
            if np.any(where):
                hazard = Hazard(node.op_type, node.name, node.output[0], what, kind, overflow)
                self.hazards[hazard] = None
                results = [self._patched(hazard, where, y, results[0].shape) for y in results]
        return results

    def _patched(self, hazard: Hazard, where: Any, result: Any, shape: tuple[int, ...]) -> Any:
        if not self._patch or not isinstance(result, np.ndarray):
            return result
        if (others := self._patch(hazard, result)) is None:
            return result
        return np.where(where if result.shape == shape else True, others, result)


def _non_finite(
    node: onnx.NodeProto,
    kernel: NodeFunction,
    operands: Values,
    result: Any,
    weights: Collection[str],
) -> _Found:
    op, floats = node.op_type, [x for x in operands if is_float(x)]
    if not is_float(result) or (lost := ~np.isfinite(result)).sum() == 0:
        return
    beyond = f"overflows {result.dtype}"
    for name, x in zip(node.input, operands, strict=True):
        if name in weights and is_float(x) and _is_overflowed_weight(op, x):
            yield f'reads the weight "{name}", which {beyond}', "non_finite", True, lost
    if op in ("Cast", "CastLike"):
        yield beyond, "narrowed", True, lost & np.isfinite(operands[0].astype(np.float64))
    if not floats or any(np.may_share_memory(x, result) for x in floats):
        return
    from_finite = op not in UNROUNDED and all(np.isfinite(x).all() for x in floats)
    if op not in UNROUNDED and not op.startswith(_NEVER_OVERFLOWING):
        overflowed = np.isinf(result) & from_finite
        if op in ("Div", "Pow", "Reciprocal"):
            overflowed = overflowed & (operands[op == "Div"] != 0)
        if not node.domain:
            with suppress(NotImplementedError, TypeError):  # some have no float64 form
                wide = kernel([x.astype(np.float64) if is_float(x) else x for x in operands])
                overflowed = overflowed | (lost & np.isfinite(wide[0]))
        yield beyond, "non_finite", True, overflowed
    yield "gives NaN", "non_finite", False, np.isnan(result)
    yield "gives infinity", "non_finite", False, np.isinf(result) & from_finite


def _is_overflowed_weight(op: str, weight: Any) -> bool:
    """An infinity is deliberate in a mask or a bound, but of no use in a factor or a table."""
    finite = np.isfinite(weight)
    if finite.all() or op.endswith((*_MULTIPLYING, "ConvTranspose", "Normalization")):
        return not finite.all()
    return not (weight[~finite] < 0).all() and len(np.unique(weight[finite].astype(float))) > 2


def _undefined(
    node: onnx.NodeProto, kernel: NodeFunction, operands: Values, results: Values
) -> _Found:
    op, first, result = node.op_type, operands[0], results[0]
    if not first.size:
        return
    if (outside := undefined_elements(node, operands, results)) is not None:
        yield UNDEFINED_CAST, "undefined", True, outside & np.isfinite(first)
        yield UNDEFINED_CAST, "undefined", False, outside & ~np.isfinite(first)
    if first.dtype.kind in "iu":
        if op in ("Div", "Mod"):
            yield "divides an integer by zero", "fatal", False, not operands[1].all()
        elif op in ("Cast", "CastLike") and result.dtype.kind == "i":
            yield f"overflows {result.dtype}", "narrowed", True, result != first
        elif op in _GROWING or op.startswith("Reduce"):
            yield f"overflows {first.dtype}", "undefined", True, _overflows(op, kernel, operands)
    if op.startswith(("QLinear", "Quantize")):
        zero = not all(scale.all() for scale in filter(is_float, operands[1:]))
        yield "is given a scale of zero", "undefined", False, zero
    elif op.endswith("Normalization") and float(np.abs(first).max()) > _SQUARABLE:
        rows = attributes_of(node).get("axis", -1) in (-1, first.ndim - 1)
        rows &= op in ("LayerNormalization", "RMSNormalization")
        largest = np.abs(first.astype(np.float64)).max(-1 if rows else None, keepdims=True)
        real = np.isfinite(largest) & (largest > float(limits_of(first.dtype).max) ** 0.5)
        what = "is given numbers whose squares overflow"
        yield what, "undefined", op != "BatchNormalization", real
        yield what, "undefined", False, (largest > _SQUARABLE) & ~real
    elif op in ("Softmax", "LogSoftmax"):
        best = first.max(attributes_of(node).get("axis", -1), keepdims=True)
        yield MASKED_ROW, "undefined", False, best.astype(np.float64) < _HIDDEN
    elif op == "Attention" and len(operands) > 3 and operands[3] is not None:
        best = operands[3].max(-1, keepdims=True)
        hidden = ~(best if best.dtype == bool else best > _HIDDEN)
        yield MASKED_ROW, "undefined", False, hidden if result.ndim == 4 else hidden.any()
    elif op in ("ScatterElements", "ScatterND"):
        attributes = attributes_of(node)
        if attributes.pop("reduction", b"none") == b"none":
            zeros, ones = np.zeros(first.shape, np.int32), np.ones(operands[2].shape, np.int32)
            writes = OPERATORS[op](zeros, operands[1], ones, **attributes, reduction=b"add")
            yield TWO_WRITES, "undefined", False, writes is None or writes > 1


def _overflows(op: str, kernel: NodeFunction, operands: Values) -> Any:
    count = 1 if op == "CumSum" or op.startswith("Reduce") else len(operands)
    real = [x if x is None else x.astype(np.float64) for x in operands[:count]]
    result, limits = kernel([*real, *operands[count:]])[0], np.iinfo(operands[0].dtype)
    return ~((result >= limits.min) & (result <= limits.max))
