"""Convolution and pooling, on whole arrays. The reference visits one element at a time."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

Array = Any

_NEGATIVE_PADDING = "ONNX does not say what to do when auto_pad needs negative padding"


class _Windows:
    """The geometry of a sliding window over the spatial axes, as a node's attributes give it."""

    def __init__(
        self, sizes: tuple[int, ...], kernel: Any, attributes: dict[str, Any], *, pooling: bool
    ) -> None:
        rank, mode = len(sizes), attributes.get("auto_pad", b"NOTSET")
        self.kernel = np.array(kernel)
        self.strides = np.array(attributes.get("strides", [1] * rank))
        self.dilations = np.array(attributes.get("dilations", [1] * rank))
        span = (self.kernel - 1) * self.dilations + 1
        pads = np.array(attributes.get("pads", [0] * 2 * rank))
        self.before, self.after = pads[:rank], pads[rank:]
        if mode.startswith(b"SAME"):
            total = (-(-np.array(sizes) // self.strides) - 1) * self.strides + span - sizes
            if pooling and total.min() < -1:
                raise NotImplementedError(_NEGATIVE_PADDING)
            total = np.maximum(total, 0)
            self.before = total // 2 if mode == b"SAME_UPPER" else total - total // 2
            self.after = total - self.before
        room = self.before + sizes + self.after - span
        self.counts = room // self.strides + 1
        if attributes.get("ceil_mode"):
            self.counts = -(-room // self.strides) + 1
            self.counts -= (self.counts - 1) * self.strides >= self.before + sizes
        if (self.counts < 1).any():
            raise ValueError(f"a window of {span.tolist()} does not fit in {list(sizes)}")
        self.overhang = np.maximum((self.counts - 1) * self.strides - room, 0)

    def taps(self, x: Array, padding: Any, overhang: Any) -> Iterator[Array]:
        """For each place in the kernel, the element that every window has there."""
        lead = [(0, 0)] * 2
        x = np.pad(x, [*lead, *zip(self.before, self.after, strict=True)], constant_values=padding)
        if self.overhang.any():
            x = np.pad(x, [*lead, *((0, n) for n in self.overhang)], constant_values=overhang)
        for place in itertools.product(*map(range, self.kernel)):
            starts = self.dilations * place
            stops = starts + (self.counts - 1) * self.strides + 1
            yield x[(..., *map(slice, starts, stops, self.strides))]


def conv(x: Array, w: Array, bias: Array = None, *, group: int = 1, **attributes: Any) -> Array:
    if x.shape[1] != w.shape[1] * group:
        raise ValueError(f"{x.shape[1]} channels, but the weights take {w.shape[1] * group}")
    windows = _Windows(x.shape[2:], w.shape[2:], attributes, pooling=False)
    columns = np.stack(list(windows.taps(x, 0, 0)), axis=2)
    columns = columns.reshape(len(x), group, w[0].size, math.prod(windows.counts))
    y = (w.reshape(group, -1, w[0].size) @ columns).reshape(len(x), len(w), *windows.counts)
    return y if bias is None else y + bias.reshape(-1, *[1] * (x.ndim - 2))


def max_pool(x: Array, *, outputs: int, **attributes: Any) -> Array:
    windows = _Windows(x.shape[2:], attributes["kernel_shape"], attributes, pooling=True)
    lowest = np.iinfo(x.dtype).min if x.dtype.kind in "iu" else -np.inf
    taps = np.stack(list(windows.taps(x, lowest, lowest)))
    if outputs == 1:
        return taps.max(0)
    axes = [0, 1, *range(2, x.ndim)[:: -1 if attributes.get("storage_order") else 1]]
    numbered = np.arange(x.size).reshape([x.shape[axis] for axis in axes]).transpose(axes)
    places = np.stack(list(windows.taps(numbered, -1, -1)))
    first = (((taps == taps.max(0)) | (taps != taps)) & (places >= 0)).argmax(0)
    return taps.max(0), np.take_along_axis(places, first[None], 0)[0]


def average_pool(x: Array, *, count_include_pad: int = 0, **attributes: Any) -> Array:
    windows = _Windows(x.shape[2:], attributes["kernel_shape"], attributes, pooling=True)
    ones = np.ones((1, 1, *x.shape[2:]), x.dtype)
    return sum(windows.taps(x, 0, 0)) / sum(windows.taps(ones, count_include_pad, 0))


def conv_transpose(
    x: Array, w: Array, bias: Array = None, *, group: int = 1, **attributes: Any
) -> Array:
    sizes, kernel, rank = np.array(x.shape[2:]), np.array(w.shape[2:]), x.ndim - 2
    strides = np.array(attributes.get("strides", [1] * rank))
    dilations = np.array(attributes.get("dilations", [1] * rank))
    full = (
        (sizes - 1) * strides + (kernel - 1) * dilations + 1 + attributes.get("output_padding", 0)
    )
    pads, mode = np.array(attributes.get("pads", [0] * 2 * rank)), attributes.get("auto_pad", b"")
    before, wanted = pads[:rank], full - pads[:rank] - pads[rank:]
    if "output_shape" in attributes or mode.startswith(b"SAME"):
        wanted = np.array(attributes.get("output_shape", sizes * strides))[-rank:]
        if "output_shape" not in attributes and (full < wanted).any():
            raise NotImplementedError(_NEGATIVE_PADDING)
        total = np.maximum(full - wanted, 0)
        before = total // 2 if mode == b"SAME_UPPER" else total - total // 2
    y: Array = np.zeros((len(x), w.shape[1] * group, *np.maximum(full, wanted)), x.dtype)
    rows = x.reshape(len(x), group, len(w) // group, math.prod(sizes))
    for place in itertools.product(*map(range, kernel)):
        weights = w[(..., *place)].reshape(group, -1, w.shape[1]).swapaxes(1, 2)
        starts = dilations * place
        where = (..., *map(slice, starts, starts + (sizes - 1) * strides + 1, strides))
        y[where] += (np.ascontiguousarray(weights) @ rows).reshape(*y.shape[:2], *sizes)
    y = y[(..., *map(slice, before, before + wanted))]
    return y if bias is None else y + bias.reshape(-1, *[1] * rank)
