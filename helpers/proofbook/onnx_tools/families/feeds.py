"""Inputs for a small graph: ordinary values first, then the ones at which rewrites go wrong."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from proofbook.checking.state import target
from proofbook.onnx_tools.families.graphs import Array, Graph, all_graphs
from proofbook.onnx_tools.oracle import CannotEvaluate, Expected, Mismatch, Oracle
from proofbook.onnx_tools.oracle.band import no_tolerance

Feed = dict[str, Array]
Trial = tuple[str, Feed, Expected]

_EDGE_FEEDS = 4


def expectations(graph: Graph, *, edges: bool = True, extremes: bool) -> list[Trial]:
    """Named inputs, the same on every call, each with its right outputs.

    `edges` adds 0, 1 and the graph's bounds, and then `extremes` the ends of each dtype's range.
    Sizes that the graph rejects are left out.
    """
    oracle = Oracle(graph.model)
    trials, refusals = [], []
    for name, feed in _feeds(graph, edges, edges and extremes):
        try:
            trials.append((name, feed, oracle.expect(feed)))
        except CannotEvaluate as refusal:
            refusals.append(refusal)
    if not trials:
        raise refusals[0]
    return trials


def why_wrong(outputs: list[Any], expected: Expected, *, exact: bool) -> str | None:
    """How `outputs` differ by more than rounding, or with `exact` at all; None if they do not."""
    try:
        expected.judge(outputs, tolerance=no_tolerance if exact else target().tolerance)
    except Mismatch as mismatch:
        return str(mismatch)
    if exact and not expected.hazard:
        for name, got, right in zip(expected.names, outputs, expected.outputs, strict=True):
            if isinstance(right, np.ndarray) and (wrong := got != right).any():
                return f'"{name}" holds {got[wrong][0]!s}; the right value is {right[wrong][0]!s}'
    return None


def _feeds(graph: Graph, edges: bool, extremes: bool) -> Iterator[tuple[str, Feed]]:
    rng = np.random.default_rng(0)
    free = [value for value in graph.model.graph.input if value.name not in graph.given]
    dtypes = {v.name: helper.tensor_dtype_to_np_dtype(v.type.tensor_type.elem_type) for v in free}
    shapes = _shapes(graph, free)

    def feed(values: dict[str, Any], turn: int = 0) -> Feed:
        # A flag must take both values, whatever the other inputs do.
        flags = {
            n: np.full((), turn % 2 == 0) for n in dtypes if dtypes[n].kind == "b" and not shapes[n]
        }
        arrays = {name: np.asarray(value).astype(dtypes[name]) for name, value in values.items()}
        return {**arrays, **flags, **graph.given}

    def ordinary(shapes: dict[str, list[int]]) -> dict[str, Array]:
        return {name: _ordinary(rng, shape, dtypes[name]) for name, shape in shapes.items()}

    def dealt(pools: dict[str, Array]) -> Iterator[Feed]:
        """A few feeds that between them go through each input's pool of values."""
        sizes = {name: max(1, int(np.prod(shape))) for name, shape in shapes.items()}
        turns = max((-(-len(pools[name]) // sizes[name]) for name in pools), default=0)
        for turn in range(min(turns, _EDGE_FEEDS)):
            yield feed(
                {
                    name: np.resize(np.roll(pools[name], k - turn * sizes[name]), shapes[name])
                    for k, name in enumerate(pools)
                },
                turn,
            )

    usual = ordinary(shapes)
    yield "ordinary values", feed(usual)
    if not free:
        return
    signed = {name: -abs(value) for name, value in usual.items() if dtypes[name].kind in "if"}
    yield "negative values", feed(usual | signed, turn=1)
    if edges:
        yield "zeros", feed({name: np.zeros(shape) for name, shape in shapes.items()})
        bounds = _bounds(graph.model)
        for near in dealt({name: _edges(dtype, bounds) for name, dtype in dtypes.items()}):
            yield "0, 1 and bounds", near
    if extremes:
        for ends in dealt({name: _extremes(dtype) for name, dtype in dtypes.items()}):
            yield "extremes", ends
    for size in (1, 3, 0):
        if (resized := _shapes(graph, free, size)) != shapes:
            yield f"a dynamic axis of size {size}", feed(ordinary(resized))


def _shapes(
    graph: Graph, inputs: list[onnx.ValueInfoProto], resize: int | None = None
) -> dict[str, list[int]]:
    """The shape to feed to each input. `resize` is the size of the first dynamic axis."""
    sizes: dict[str, int] = {}
    unnamed = itertools.count()

    def size(dim: onnx.TensorShapeProto.Dimension) -> int:
        if dim.HasField("dim_value") and dim.dim_value >= 0:
            return int(dim.dim_value)
        name = dim.dim_param or f"?{next(unnamed)}"
        if name not in sizes:
            usual = graph.sizes.get(name, 2 + len(sizes))
            sizes[name] = usual if sizes or resize is None else resize
        return sizes[name]

    return {v.name: [size(dim) for dim in v.type.tensor_type.shape.dim] for v in inputs}


def _ordinary(rng: np.random.Generator, shape: list[int], dtype: np.dtype[Any]) -> Array:
    if dtype.kind == "b":
        return np.resize(rng.permutation([True, False, True]), shape)
    if dtype.kind in "iu":
        signs = 1 if dtype.kind == "u" else rng.choice([-1, 1], shape)
        return np.asarray(rng.integers(1, 10, shape) * signs)
    return np.asarray(rng.normal(0, 2, shape))


def _bounds(model: onnx.ModelProto) -> list[float]:
    """The scalar constants of a model, since any of them may be a bound."""
    arrays = [
        numpy_helper.to_array(tensor)
        for graph in all_graphs(model.graph)
        for tensor in graph.initializer
        if np.prod(tensor.dims) == 1 and tensor.data_type != onnx.TensorProto.STRING
    ]
    return sorted({float(a.item()) for a in arrays if abs(a.item()) < 1000})


def _edges(dtype: np.dtype[Any], bounds: list[float]) -> Array:
    values = [0, 1, -1, 30, -30, 2**-10, *bounds, *(b + d for b in bounds for d in (-0.25, 0.25))]
    pool = np.array(list(dict.fromkeys(values)))
    return pool.astype(np.int64) if dtype.kind in "iub" else pool


def _extremes(dtype: np.dtype[Any]) -> Array:
    if dtype.kind == "b":
        return np.array([False, True])
    if dtype.kind in "iu":
        info = np.iinfo(dtype)
        # Each is the first integer that some narrower type cannot hold.
        firsts = [128, 256, 2049, 70000, 2**24 + 1, 2**31, 2**53 + 1, -129, -(2**31) - 1]
        return np.array(
            [info.min, info.max, *(n for n in firsts if info.min < n < info.max)], dtype
        )
    limits = np.finfo(dtype if dtype.kind == "f" else np.float16)
    ends = [limits.max, limits.min, limits.tiny, -limits.tiny]
    values = [*ends, 70000, 2049, 0.9999, 1e-9, 1 + 2**-30]
    return np.array([v for v in map(float, values) if abs(v) <= float(limits.max)])
