"""Three ways to do one node's arithmetic: in the model's precision, in float64, and disturbed.

A disturbed run moves every operand and result about as far as an honest kernel may round it.
Where the outputs then move, rounding can explain a difference; where they stay, nothing can.
"""

import math
from collections.abc import Callable
from typing import Any

import ml_dtypes
import numpy as np
import onnx

from proofbook._comparing.oracle.operators import resize_to_nearest

Values = list[Any]
NodeFunction = Callable[[Values], Values]

_HALVES = (np.dtype(np.float16), np.dtype(ml_dtypes.bfloat16))
_SINGLE = float(np.finfo(np.float32).eps)
_FLOATS = (*_HALVES, np.dtype(np.float32), np.dtype(np.float64))


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These pass their first operand's elements on as they are, so a table of weights is never widened.
_MOVING = _names("""
    BitCast Cast CastLike Compress Constant ConstantOfShape DepthToSpace Expand EyeLike Flatten
    Gather GatherElements GatherND Identity Reshape ReverseSequence Shape Size Slice SpaceToDepth
    Split Squeeze Tile Transpose Trilu Unsqueeze""")
# These select or compare. Their operands that are floats are settings, or must not be blurred.
UNROUNDED = _MOVING | _names("""
    Abs ArgMax ArgMin Ceil Clip Concat ConcatFromSequence Dropout Equal Floor GlobalMaxPool Greater
    GreaterOrEqual Hardmax IsInf IsNaN Less LessOrEqual Max MaxPool MaxUnpool Min Neg NonZero
    NonMaxSuppression OneHot Optional OptionalGetElement Pad ReduceMax ReduceMin Relu Round
    SequenceAt SequenceConstruct SequenceErase SequenceInsert Sign SplitToSequence TopK Unique
    Where""")
# IEEE 754 rounds these correctly, so a whole number, such as a computed size, comes out exactly.
_CORRECTLY_ROUNDED = _names("Add Div Mod Mul Reciprocal ScatterElements ScatterND Sqrt Sub Sum")
# Their error is relative to the result, whatever the operands.
_RESULT_ONLY = _names("Div Mul Range Reciprocal Sqrt")
# Later operands are exponents, scales or sizes, where the smallest change is a different question.
_FIRST_OPERAND_ONLY = _names("Pow Resize Upsample")
# Kernels approximate these to within a rounding of 1, so a smaller result may come out as 0.
_ABSOLUTE = _names("""
    BlackmanWindow Celu Cos Elu Erf GRU HammingWindow HannWindow HardSigmoid LSTM LogSoftmax RNN
    ReduceLogSumExp Selu Sigmoid Sin SoftmaxCrossEntropyLoss Softplus Tanh""")
# And these are x times such a function.
_GATED = _names("Gelu HardSwish Mish Swish")
# These round the place that they read at, or a factor that every element shares.
_SHARED_ERROR = _names("AffineGrid DFT GridSample Resize RoiAlign STFT Upsample")


def attributes_of(node: onnx.NodeProto) -> dict[str, Any]:
    """A node's attributes as Python values."""
    return {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}


def is_float(value: Any) -> bool:
    """Whether `value` is an array of a float type of 16 bits or more."""
    return isinstance(value, np.ndarray) and value.dtype in _FLOATS


def limits_of(dtype: np.dtype[Any]) -> Any:
    """`numpy.finfo`, for bfloat16 too."""
    return ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]


def epsilon(dtype: np.dtype[Any]) -> float:
    """The gap between 1 and the next number of a float type."""
    return float(limits_of(dtype).eps)


def _as(value: Any, dtype: Any) -> Any:
    if isinstance(value, list):
        return [_as(item, dtype) for item in value]
    return value.astype(dtype, copy=False) if is_float(value) and dtype is not None else value


class Native:
    """The model's own precision, rounded after every node. Halves accumulate in float32."""

    def __init__(self) -> None:
        self.dtypes: dict[str, np.dtype[Any]] = {}

    def apply(self, node: onnx.NodeProto, kernel: NodeFunction, operands: Values) -> Values:
        results = self._compute(node, kernel, operands)
        named = (*zip(node.input, operands, strict=True), *zip(node.output, results, strict=False))
        self.dtypes.update({name: value.dtype for name, value in named if is_float(value)})
        return results

    def _compute(self, node: onnx.NodeProto, kernel: NodeFunction, operands: Values) -> Values:
        half = operands and is_float(operands[0]) and operands[0].dtype in _HALVES
        own_type = len(node.output) == 1 and not node.domain and "Like" not in node.op_type
        if not half or not own_type or node.op_type in UNROUNDED:
            return kernel(operands)
        return [_as(kernel(_as(operands, np.float32))[0], operands[0].dtype)]


class Wide:
    """Float64 throughout. A Cast still rounds, because the model asks for that."""

    def __init__(self, dtypes: dict[str, np.dtype[Any]]) -> None:
        self._dtypes = dtypes

    def apply(self, node: onnx.NodeProto, kernel: NodeFunction, operands: Values) -> Values:
        if node.op_type in ("BitCast", "CastLike") or node.domain:
            return kernel(self._narrow(node, operands))
        if node.op_type in _MOVING:
            return kernel(operands)
        try:
            return kernel(_as(operands, np.float64))
        except (NotImplementedError, TypeError):
            return kernel(self._narrow(node, operands))

    def _narrow(self, node: onnx.NodeProto, operands: Values) -> Values:
        return [_as(x, self._dtypes.get(n)) for n, x in zip(node.input, operands, strict=True)]


class Disturbed(Native):
    """The model's precision with noise. Runs 2n and 2n + 1 have opposite noise.

    If `coarse`, float64 gets as much noise as float32.
    """

    def __init__(self, run: int, *, coarse: bool) -> None:
        super().__init__()
        self._coarse = coarse
        self._random = np.random.default_rng(run // 2)
        self._sign = -1 if run % 2 else 1

    def apply(self, node: onnx.NodeProto, kernel: NodeFunction, operands: Values) -> Values:
        op = node.op_type
        if op == "TopK":
            return self._break_ties(node, kernel, operands)
        if op == "Resize":
            nudges = self._random.choice([-4, 4], operands[0].ndim) * self._sign * _SINGLE
            if (
                resized := resize_to_nearest(*operands, nudges=nudges, **attributes_of(node))
            ) is not None:
                return [resized]
        if op in UNROUNDED or (op == "Range" and operands[0] % 1 == operands[2] % 1 == 0):
            results = kernel(operands)
            if (undefined := undefined_elements(node, operands, results)) is not None:
                noise = self._random.integers(-(2**62), 2**62, undefined.shape)
                return [np.where(undefined, noise.astype(results[0].dtype), results[0])]
            return results
        terms = _terms(node, operands)
        steps = 2 if op in _CORRECTLY_ROUNDED else 4 + math.sqrt(terms)
        count = 0 if op in _RESULT_ONLY else 1 if op in _FIRST_OPERAND_ONLY else len(operands)
        # Noise in one factor of a product does as well as in both, and weights are the larger.
        most = max([4096, *(x.size for x in operands[:1] if is_float(x))])
        shaken = [
            self._shake(x, steps, op) if i < count and is_float(x) and x.size <= most else x
            for i, x in enumerate(operands)
        ]
        results = self._compute(node, kernel, shaken)
        floor = _floor(node, operands, results[0])
        # In a long sum of like terms, every addition may round the same way.
        return [
            self._shake(y, steps + terms / 64, op, floor) if is_float(y) else y for y in results
        ]

    def _shake(self, value: Any, steps: float, op: str, floor: Any = 0.0) -> Any:
        work = value.astype(np.float32 if value.dtype in _HALVES else value.dtype, copy=False)
        reach = steps * (_SINGLE if self._coarse else epsilon(work.dtype))
        moved = np.abs(work, out=np.empty_like(work))
        moved *= reach + (epsilon(value.dtype) if value.dtype in _HALVES else 0)
        moved += reach * floor
        moved *= self._random.random(value.shape, dtype=np.float32) - 0.5
        moved *= 2 * self._sign
        moved += work
        if op in _ABSOLUTE | _GATED and self._sign < 0:
            moved[np.abs(work) < reach * floor] = 0
        moved = moved.astype(value.dtype, copy=False)
        fixed = ~np.isfinite(moved)
        if op in _CORRECTLY_ROUNDED or op == "Pow":
            fixed |= (work == np.rint(work)) & (np.abs(work) < 1 / epsilon(value.dtype))
        np.copyto(moved, value, where=fixed)
        return moved

    def _break_ties(self, node: onnx.NodeProto, kernel: NodeFunction, operands: Values) -> Values:
        """PyTorch promises no order among equal elements, so look at them in another."""
        axis = attributes_of(node).get("axis", -1)
        order = self._random.permutation(operands[0].shape[axis])[:: self._sign]
        values, indices = kernel([np.take(operands[0], order, axis), *operands[1:]])
        return [values, order[indices]]


def _floor(node: onnx.NodeProto, operands: Values, result: Any) -> Any:
    """The size whose rounding a result inherits, however small the result itself is."""
    op = node.op_type
    if (op in _SHARED_ERROR or op == "Range" or node.domain) and is_float(result):
        return _largest(result)
    if op in ("GRU", "LSTM"):  # a gate that is right to a rounding of 1 multiplies the first state
        return max([1.0, *(_largest(x) for x in operands[5:7] if x is not None)])
    if op == "LRN":  # a running sum of squares keeps the rounding of the channels that have left it
        x, given = operands[0].astype(np.float64), attributes_of(node)
        passed = given.get("alpha", 1e-4) / given["size"] * np.square(x).cumsum(1)
        divisor = np.abs(x / result) ** np.reciprocal(given.get("beta", 0.75))
        return np.nan_to_num(np.abs(result) * passed / divisor, posinf=0).astype(np.float32)
    return np.abs(operands[0]) if op in _GATED else float(op in _ABSOLUTE)


def _largest(value: Any) -> float:
    return float(np.abs(value).max(initial=0, where=np.isfinite(value)))


def _terms(node: onnx.NodeProto, operands: Values) -> Any:
    """About how many numbers are added up for one element of the result."""
    op, shapes = node.op_type, [np.shape(x) for x in operands if isinstance(x, np.ndarray)]
    if op == "Range":
        return float(abs((operands[1] - operands[0]) / operands[2])) * 16
    if not shapes or not shapes[0]:
        return 1
    first, size = shapes[0], math.prod(shapes[0])
    attributes = attributes_of(node)
    if op in ("Conv", "ConvTranspose"):
        return math.prod(shapes[1][1:])
    if op == "Gemm":
        return first[0 if attributes.get("transA") else 1]
    if op.startswith("Reduce") or op in ("CumSum", "CumProd"):
        axes = operands[1] if len(shapes) > 1 else attributes.get("axes", ())
        return math.prod(first[axis] for axis in np.ravel(axes)) if np.size(axes) else size
    if op.startswith("Global") or op.endswith("Normalization"):
        if op == "BatchNormalization" and not attributes.get("training_mode"):
            return 1
        return max(first[-1], math.prod(first[2:]))
    if op in ("Softmax", "LogSoftmax"):
        return first[attributes.get("axis", -1)]
    if op.endswith("Pool"):
        return math.prod(attributes.get("kernel_shape", ()))
    if op in _SHARED_ERROR:
        return min(max(first), 64) ** 2 if op in ("DFT", "STFT") else max(first) * 4
    if op in ("Attention", "Det", "Einsum", "GRU", "LSTM", "RNN") or node.domain:
        return max(first)
    return first[-1] if op == "MatMul" else 1


def undefined_elements(node: onnx.NodeProto, operands: Values, results: Values) -> Any:
    """Where a cast turns a float into an integer that cannot hold it, or None if nowhere."""
    if node.op_type not in ("Cast", "CastLike") or not is_float(operands[0]):
        return None
    if results[0].dtype.kind not in "iu":
        return None
    limits, whole = np.iinfo(results[0].dtype), np.trunc(operands[0].astype(np.float64))
    outside = ~((whole >= limits.min) & (whole < float(limits.max + 1)))
    return outside if outside.any() else None
