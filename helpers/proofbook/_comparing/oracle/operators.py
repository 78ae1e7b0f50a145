"""Operators that `onnx.reference` gets wrong, computes in float32 only, or runs too slowly.

Each takes the operands, then the node's attributes and `opset` by keyword. One that returns None
leaves the case to `onnx.reference`. One that raises NotImplementedError knows that to be wrong.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from proofbook._comparing.oracle.windows import Array, average_pool, conv, conv_transpose, max_pool


def _erf(x: Array, **_: Any) -> Array:
    if x.size < 4096:
        return np.vectorize(math.erf, otypes=[np.float64])(x).astype(x.dtype)
    import torch

    return torch.erf(torch.tensor(np.ascontiguousarray(x))).numpy()


def _gelu(x: Array, *, approximate: bytes = b"none", **_: Any) -> Array:
    if approximate == b"tanh":
        return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))
    return 0.5 * x * (1 + _erf(x / math.sqrt(2)))


def _by_rows(
    along: Callable[[Array], Array], x: Array, *, opset: int, axis: int = 1, **_: Any
) -> Array:
    # Before opset 13, Softmax and its kin take every axis from `axis` on as one.
    if opset >= 13 or not x.size:
        return None
    rows = x.reshape(math.prod(x.shape[:axis]), -1)
    return along(rows - rows.max(1, keepdims=True)).astype(x.dtype).reshape(x.shape)


def _log_softmax(x: Array, *, opset: int, **attributes: Any) -> Array:
    if opset >= 13 and np.isposinf(x).any():  # the definition makes all of such a row NaN
        axis = attributes.get("axis", -1)
        shifted = x - x.max(axis, keepdims=True)
        return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))
    return _by_rows(
        lambda x: x - np.log(np.exp(x).sum(1, keepdims=True)), x, opset=opset, **attributes
    )


def _layer_norm(
    x: Array, scale: Array, bias: Array = None, *, axis: int = -1, epsilon: float = 1e-5, **_: Any
) -> tuple[Array, ...]:
    axes, dtype = tuple(range(axis % x.ndim, x.ndim)), x.dtype
    x = x.astype(np.float32) if x.itemsize < 4 else x
    mean = x.mean(axes, keepdims=True)
    inverse = 1 / np.sqrt(np.square(x - mean).mean(axes, keepdims=True) + epsilon)
    y = (x - mean) * inverse * scale + (0 if bias is None else bias)
    return y.astype(dtype), mean.astype(np.float32), inverse.astype(np.float32)


def _rms_norm(x: Array, scale: Array, *, axis: int = -1, epsilon: float = 1e-5, **_: Any) -> Array:
    axes = tuple(range(axis % x.ndim, x.ndim))
    return (x / np.sqrt(np.square(x).mean(axes, keepdims=True) + epsilon) * scale).astype(x.dtype)


def _batch_norm(
    x: Array, *statistics: Array, epsilon: float = 1e-5, training_mode: int = 0, **_: Any
) -> Array:
    # At opsets 9 to 13 the reference mixes in the batch's statistics, even at inference.
    if training_mode:
        return None
    scale, bias, mean, variance = (s.reshape(-1, *[1] * (x.ndim - 2)) for s in statistics)
    return ((x - mean) * (scale / np.sqrt(variance + epsilon)) + bias).astype(x.dtype)


def _cumulative_sum(
    x: Array, axis: Array, *, exclusive: int = 0, reverse: int = 0, **_: Any
) -> Array:
    # The exporter gives the axis as a vector of one element, which only the reference refuses.
    return None if exclusive or reverse else np.cumsum(x, axis.item(), x.dtype)


def _gather_nd(data: Array, indices: Array, *, batch_dims: int = 0, **_: Any) -> Array:
    if batch_dims or not indices.shape[-1]:
        return None
    return data[tuple(np.moveaxis(indices, -1, 0))]


_REDUCTIONS = {b"add": np.add, b"mul": np.multiply, b"max": np.maximum, b"min": np.minimum}


def _scatter(data: Array, places: Any, updates: Array, reduction: bytes) -> Array:
    result = data.copy()
    if reduction == b"none":
        result[tuple(places)] = updates
    elif reduction in _REDUCTIONS:
        _REDUCTIONS[reduction].at(result, tuple(places), updates)
    else:
        return None
    return result


def _scatter_nd(
    data: Array, indices: Array, updates: Array, *, reduction: bytes = b"none", **_: Any
) -> Array:
    if not indices.shape[-1]:
        return None
    if updates.shape != indices.shape[:-1] + data.shape[indices.shape[-1] :]:
        raise ValueError(f"updates of shape {updates.shape} do not fit the indices")
    return _scatter(data, np.moveaxis(indices, -1, 0), updates, reduction)


def _scatter_elements(
    data: Array,
    indices: Array,
    updates: Array,
    *,
    axis: int = 0,
    reduction: bytes = b"none",
    **_: Any,
) -> Array:
    if updates.shape != indices.shape:
        raise ValueError(f"updates of shape {updates.shape} do not fit the indices")
    places = list(np.indices(indices.shape, sparse=True))
    places[axis] = indices
    return _scatter(data, places, updates, reduction)


def _quantize(x: Array, scale: Array, zero: Array = None, *, axis: int = 1, **others: Any) -> Array:
    # The reference wraps around, where it should saturate, once x / scale leaves int32.
    if others.get("block_size") or others.get("output_dtype"):
        return None
    zero = np.zeros(scale.shape, np.uint8) if zero is None else zero
    if zero.dtype.kind not in "iu":
        return None
    shape = [-1, *[1] * (x.ndim - 1 - axis % x.ndim)] if scale.size > 1 else []
    steps, limits = np.rint(x / scale.reshape(shape)) + zero.reshape(shape), np.iinfo(zero.dtype)
    return np.clip(steps, limits.min, limits.max).astype(zero.dtype)


def _matmul_integer(
    a: Array, b: Array, a_zero: Array = None, b_zero: Array = None, **_: Any
) -> Array:
    # NumPy multiplies integers without BLAS. Float64 holds these sums exactly.
    if a_zero is not None and a_zero.size > 1:
        return None
    left = np.subtract(a, 0 if a_zero is None else a_zero, dtype=np.float64)
    right = np.subtract(b, 0 if b_zero is None else b_zero, dtype=np.float64)
    return np.asarray(left @ right).astype(np.int64).astype(np.int32)


def _conv_integer(
    x: Array, w: Array, x_zero: Array = None, w_zero: Array = None, **attributes: Any
) -> Array:
    left = np.subtract(x, 0 if x_zero is None else x_zero, dtype=np.float64)
    right = np.subtract(w.T, 0 if w_zero is None else w_zero, dtype=np.float64).T
    return conv(left, right, **attributes).astype(np.int64).astype(np.int32)


def _qlinear_conv(*operands: Array, **attributes: Any) -> Array:
    x, x_scale, x_zero, w, w_scale, w_zero, scale, zero = operands[:8]
    bias = operands[8] if len(operands) > 8 else None
    sums = np.moveaxis(_conv_integer(x, w, x_zero, w_zero, **attributes), 1, -1)
    steps = (sums if bias is None else sums + bias) * (x_scale * w_scale / scale)
    return np.moveaxis(_quantize(steps, np.ones(()), zero), -1, 1)


def _qlinear_matmul(*operands: Array, **_: Any) -> Array:
    a, a_scale, a_zero, b, b_scale, b_zero, scale, zero = operands
    if a_scale.size > 1 or any(x.dtype.kind not in "iu" for x in (a, b, zero)):
        return None
    steps = _matmul_integer(a, b, a_zero, b_zero) * (a_scale * b_scale / scale)
    return _quantize(steps, np.ones(()), zero)


def _reduce_l2(
    x: Array, listed: Array = None, *, axes: Any = (), keepdims: int = 1, **others: Any
) -> Array:
    # The reference rescales, and so hides the overflow and underflow that the definition has.
    axes = tuple(axes if listed is None else listed.ravel())
    if x.dtype.kind != "f" or (not axes and others.get("noop_with_empty_axes")):
        return None
    return np.sqrt(np.square(x).sum(axes or None, keepdims=bool(keepdims)))


def _slice(data: Array, *bounds: Array, **_: Any) -> Array:
    # Going backwards from before the first element, ONNX starts at it where NumPy takes nothing.
    if len(bounds) < 4 or bounds[3] is None:
        return None
    starts, ends, axes, steps = bounds
    where = [slice(None)] * data.ndim
    for i, axis in enumerate(range(len(starts)) if axes is None else axes):
        where[axis] = slice(max(int(starts[i]), -data.shape[axis]), int(ends[i]), int(steps[i]))
    return data[tuple(where)]


def _squeeze(data: Array, *axes: Array, **_: Any) -> None:
    if axes and axes[0] is not None and not axes[0].size and 1 in data.shape:
        raise NotImplementedError("ONNX does not say what an empty list of axes means")


def _flatten(data: Array, *, axis: int = 1, **_: Any) -> Array:
    return data.reshape(math.prod(data.shape[:axis]), math.prod(data.shape[axis:]))


def _one_hot(indices: Array, depth: Array, values: Array, *, axis: int = -1, **_: Any) -> Array:
    # The reference neither truncates float indices, nor copies the two values exactly.
    whole, classes = indices.astype(np.int64)[..., None], np.arange(int(depth.item()))
    hot = (whole == classes) | (whole == classes - len(classes))
    return np.moveaxis(np.where(hot, values[1], values[0]), -1, axis)


def _recurrent(x: Array, *others: Array, **attributes: Any) -> None:
    lengths = others[3] if len(others) > 3 else None
    ragged = lengths is not None and (lengths != x.shape[attributes.get("layout", 0)]).any()
    if ragged or attributes.keys() & {"activations", "clip"} or attributes.get("input_forget"):
        raise NotImplementedError("the reference ignores lengths, activations and clipping")


def resize_to_nearest(
    x: Array,
    _roi: Array = None,
    scales: Array = None,
    sizes: Array = None,
    *,
    nudges: Any = None,
    **attributes: Any,
) -> Array:
    """Resize in mode "nearest". `nudges` move, axis by axis, the places that rounding could."""
    mapping = attributes.get("coordinate_transformation_mode", b"half_pixel")
    plain = mapping in (b"half_pixel", b"asymmetric") and "axes" not in attributes
    stretches = attributes.get("keep_aspect_ratio_policy", b"stretch") == b"stretch"
    if attributes.get("mode", b"nearest") != b"nearest" or not plain or not stretches:
        return None
    if sizes is not None and sizes.size:
        scales = sizes / np.array(x.shape)
    elif scales is not None:
        sizes = (scales.astype(np.float32) * np.array(x.shape, np.float32)).astype(int)
    else:
        return None
    half = 0.5 if mapping == b"half_pixel" else 0
    for axis, (scale, size) in enumerate(zip(scales.tolist(), sizes, strict=True)):
        exact = nudges is None or math.frexp(scale)[0] == 0.5
        place = (np.arange(size) + half) / scale * (1 if exact else 1 + nudges[axis]) - half
        index = {
            b"round_prefer_floor": np.ceil(place - 0.5),
            b"round_prefer_ceil": np.floor(place + 0.5),
            b"floor": np.floor(place),
            b"ceil": np.ceil(place),
        }[attributes.get("nearest_mode", b"round_prefer_floor")]
        x = x.take(index.astype(int), axis, mode="clip")
    return x


OPERATORS: dict[str, Callable[..., Any]] = {
    "AveragePool": average_pool,
    "BatchNormalization": _batch_norm,
    "Conv": conv,
    "ConvInteger": _conv_integer,
    "ConvTranspose": conv_transpose,
    "CumSum": _cumulative_sum,
    "Erf": _erf,
    "Flatten": _flatten,
    "GRU": _recurrent,
    "GatherND": _gather_nd,
    "Gelu": _gelu,
    "Hardmax": partial(_by_rows, lambda x: np.arange(x.shape[1]) == x.argmax(1)[:, None]),
    "LSTM": _recurrent,
    "LayerNormalization": _layer_norm,
    "LogSoftmax": _log_softmax,
    "MatMulInteger": _matmul_integer,
    "MaxPool": max_pool,
    "OneHot": _one_hot,
    "Optional": lambda value=None, **_: value,  # the reference wraps it in a list
    "QLinearConv": _qlinear_conv,
    "QLinearMatMul": _qlinear_matmul,
    "QuantizeLinear": _quantize,
    "RMSNormalization": _rms_norm,
    "RNN": _recurrent,
    "ReduceL2": _reduce_l2,
    "Resize": resize_to_nearest,
    "ScatterElements": _scatter_elements,
    "ScatterND": _scatter_nd,
    "Slice": _slice,
    "Squeeze": _squeeze,
    "Softmax": partial(_by_rows, lambda x: np.exp(x) / np.exp(x).sum(1, keepdims=True)),
}
