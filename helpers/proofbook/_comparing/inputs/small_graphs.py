"""Inputs for a small graph: ordinary values first, then the ones at which rewrites go wrong."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import onnx

from proofbook._comparing.compare import OracleReference, Probe, Workload
from proofbook._comparing.inputs.boundaries import scalars
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.oracle.windows import Array
from proofbook._comparing.signature import Feeds, Input, inputs_of
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import graphs_of

_EDGE_FEEDS = 4


def small_workload(
    model: onnx.ModelProto,
    given: Mapping[str, Array],
    sizes: Mapping[str, int],
    *,
    edges: bool = True,
    extremes: bool,
) -> Workload:
    """`model` with inputs that are the same on every call. Raises CannotEvaluate if it takes none.

    The inputs in `given` keep their values, and `sizes` has the usual size of some named axes.
    `edges` adds 0, 1 and the graph's bounds, and then `extremes` the ends of each dtype's range.
    """
    store = ModelStore(small=True)
    reference, probes, refusals = OracleReference(store.oracle(model)), [], []
    for label, feeds in _feeds(model, given, sizes, edges, edges and extremes):
        try:
            reference.expect(probe := Probe(label, feeds))
            probes.append(probe)
        except CannotEvaluate as refusal:
            refusals.append(refusal)
    if not probes:
        raise refusals[0]
    return Workload(store, model, reference, tuple(probes))


def _feeds(
    model: onnx.ModelProto,
    given: Mapping[str, Array],
    usual_sizes: Mapping[str, int],
    edges: bool,
    extremes: bool,
) -> Iterator[tuple[str, Feeds]]:
    rng = np.random.default_rng(0)
    free = [each for each in inputs_of(model) if each.name not in given]
    dtypes, shapes = {each.name: each.dtype for each in free}, _shapes(free, usual_sizes)

    def feed(values: dict[str, Any], turn: int = 0) -> Feeds:
        # A flag must take both values, whatever the other inputs do.
        flags = {
            n: np.full((), turn % 2 == 0) for n in dtypes if dtypes[n].kind == "b" and not shapes[n]
        }
        arrays = {name: np.asarray(value).astype(dtypes[name]) for name, value in values.items()}
        return {**arrays, **flags, **given}

    def ordinary(shapes: dict[str, list[int]]) -> dict[str, Array]:
        return {name: _ordinary(rng, shape, dtypes[name]) for name, shape in shapes.items()}

    def dealt(pools: dict[str, Array]) -> Iterator[Feeds]:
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
        constants = scalars(t for graph in graphs_of(model) for t in graph.initializer)
        bounds = sorted(x for x in constants if abs(x) < 1000)
        for near in dealt({name: _edges(dtype, bounds) for name, dtype in dtypes.items()}):
            yield "0, 1 and bounds", near
    if extremes:
        for ends in dealt({name: _extremes(dtype) for name, dtype in dtypes.items()}):
            yield "extremes", ends
    for size in (1, 3, 0):
        if (resized := _shapes(free, usual_sizes, size)) != shapes:
            yield f"a dynamic axis of size {size}", feed(ordinary(resized))


def _shapes(
    inputs: list[Input], usual: Mapping[str, int], resize: int | None = None
) -> dict[str, list[int]]:
    """The shape to feed to each input. `resize` is the size of the first dynamic axis."""
    sizes: dict[str, int] = {}
    unnamed = itertools.count()

    def size(axis: int | str | None) -> int:
        if isinstance(axis, int):
            return axis
        name = axis or f"?{next(unnamed)}"
        first = not sizes and resize is not None
        return sizes.setdefault(name, resize or 0 if first else usual.get(name, 2 + len(sizes)))

    return {each.name: [size(axis) for axis in each.shape or ()] for each in inputs}


def _ordinary(rng: np.random.Generator, shape: list[int], dtype: np.dtype[Any]) -> Array:
    if dtype.kind == "b":
        return np.resize(rng.permutation([True, False, True]), shape)
    if dtype.kind in "iu":
        signs = 1 if dtype.kind == "u" else rng.choice([-1, 1], shape)
        return np.asarray(rng.integers(1, 10, shape) * signs)
    return np.asarray(rng.normal(0, 2, shape))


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
