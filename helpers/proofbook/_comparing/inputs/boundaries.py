"""Inputs at the edges of what a model takes, the most telling first."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np
import onnx

from proofbook._comparing.inputs.roles import roles_of
from proofbook._comparing.oracle.arithmetic import is_float, limits_of
from proofbook._comparing.signature import Feeds, Input, is_named
from proofbook._comparing.structure import all_nodes

_SPECIAL = (0, 0, 1, 1, -1, 0.5, -0.5, 1.5, 2, -2, 2.5, 3, 6, 10, -10, 0.1, 0.9999, 255)
Fill = Callable[[tuple[int, ...]], Any]


class Boundaries:
    """Variations of the given inputs. `limits` holds the largest valid value of each index."""

    def __init__(
        self,
        model: onnx.ModelProto,
        inputs: list[Input],
        given: Feeds,
        limits: Mapping[str, int],
    ) -> None:
        self._inputs, self._given, self._limits = inputs, given, limits
        self._defaults = _defaults(model, inputs, given)
        self._roles = roles_of(model, given | self._defaults)
        self._standard = not any(node.domain for node in all_nodes(model))
        self._constants = _constants(model)
        self._random = np.random.default_rng(0)

    def __iter__(self) -> Iterator[tuple[str, Feeds]]:
        sizes = self._other_sizes()
        yield "zeros", self._filled(np.zeros, index="first")
        yield from itertools.islice(sizes, 1)
        yield "ones", self._filled(np.ones, index="second", mask="full")
        yield "large values", self._filled(self._normal(30), index="last", mask="padded")
        # In turns, so that a model which has time for only some gets both kinds.
        for pair in itertools.zip_longest(sizes, self._other_values()):
            yield from filter(None, pair)

    def ordinary(self) -> Iterator[tuple[str, Feeds]]:
        """Variations that are at no edge: data of unit size, and any index."""
        for draw in range(1, 4):
            yield f"made-up inputs {draw}", self._filled(self._normal(1))

    def _other_values(self) -> Iterator[tuple[str, Feeds]]:
        if data := {n: x for n, x in self._defaults.items() if self._roles[n] == "data"}:
            others = {name: np.asarray(x / 2 + 0.25, x.dtype) for name, x in data.items()}
            yield "other values for the inputs with defaults", self._given | others
        for draw in range(1, 4):
            yield f"random values {draw}", self._filled(self._normal(draw**2))
            yield f"special values {draw}", self._filled(self._among(_SPECIAL), mask="padded")
            if self._constants:
                yield f"the model's constants {draw}", self._filled(self._among(self._constants))
        yield "minus ones", self._filled(lambda s: -np.ones(s), mask="single")
        if self._standard:  # the oracle can tell whether attention is left with nothing to see
            yield "an empty mask", self._given | self._only("mask", np.zeros_like)
        # An index that goes through arithmetic has no known limit, but the model refuses too much.
        for top in (2, 3, 7, 15):
            drawn = self._only("index", partial(self._up_to, top))
            unknown = {name: x for name, x in drawn.items() if name not in self._limits}
            if unknown:
                yield f"indices up to {top}", self._filled(self._normal(1), index="last") | unknown
        yield "fractions", self._filled(self._random.random)
        for power in (-7, 5, -3, 9, -15, 12):
            yield f"values near 1e{power}", self._filled(self._normal(10.0**power))
        for label, fill, index in (("zeros", np.zeros, "first"), ("ones", np.ones, "second")):
            filled = self._filled(fill, index=index, mask="full")
            for name in self._given:
                yield f"{label} in {name}", {**self._given, name: filled[name]}

    def fallbacks(self, label: str, feeds: Feeds) -> Iterator[tuple[str, Feeds]]:
        """`feeds`, then tamer versions to try if they are not valid."""
        yield label, feeds
        if all(x.shape == feeds[name].shape for name, x in self._given.items()):
            data = {name: x for name, x in feeds.items() if self._roles[name] == "data"}
            yield f"{label}, in the data only", {**self._given, **data}
            unsigned = {name: np.asarray(np.abs(x)) for name, x in data.items()}
            yield f"{label}, without signs", {**self._given, **unsigned}

    def _only(self, role: str, like: Callable[[Any], Any]) -> Feeds:
        return {name: like(x) for name, x in self._given.items() if self._roles[name] == role}

    def _up_to(self, top: int, like: Any) -> Any:
        return np.array(self._random.integers(1, top, like.shape, endpoint=True), like.dtype)

    def _normal(self, scale: float) -> Fill:
        return lambda shape: self._random.standard_normal(shape) * scale

    def _among(self, values: Any) -> Fill:
        return lambda shape: self._random.choice(values, shape)

    def _filled(self, data: Fill, *, index: str = "any", mask: str = "given") -> Feeds:
        feeds = {}
        for name, given in self._given.items():
            role, value = self._roles[name], given
            if role == "data":
                value = _clipped(np.asarray(data(given.shape), np.float64), given)
            elif role == "flag":
                value = np.asarray(data(given.shape)) > 0
            elif role == "index" and given.size:
                last = self._limits.get(name, int(given.max()))
                fixed = {"first": 0, "second": min(1, last), "last": last}
                drawn = self._random.integers(0, max(last, 0), given.shape, endpoint=True)
                value = np.full(given.shape, fixed[index]) if index in fixed else drawn
            elif role == "mask" and mask != "given" and given.ndim:
                length = given.shape[-1]
                kept = {"full": length, "padded": (length + 1) // 2, "single": 1}[mask]
                value = np.broadcast_to(np.arange(length) < kept, given.shape)
            feeds[name] = np.array(value, given.dtype, order="C")
        return feeds

    def _other_sizes(self) -> Iterator[tuple[str, Feeds]]:
        sizes = {
            axis: n for name, x in self._given.items() for axis, n in self._axes(name, x) if axis
        }
        changes = [{axis: n + 1 + i for i, (axis, n) in enumerate(sizes.items())}]
        changes += [dict.fromkeys(sizes, 1), {axis: n + 1 for axis, n in sizes.items()}]
        changes += [dict.fromkeys(sizes, 2), dict.fromkeys(sizes, 3)]
        # A mask over a cache and new tokens is as long as both.
        changes += [
            {part: 1, whole: 1 + sizes[rest]}
            for part, rest, whole in itertools.permutations(sizes if len(sizes) < 9 else (), 3)
            if sizes[part] + sizes[rest] == sizes[whole]
        ]
        # Strides, heads and windows make some models take only multiples.
        changes += [{axis: n} for axis, size in sizes.items() for n in (1, 2 * size, size + 1)]
        distinct = {tuple((sizes | change).values()): change for change in changes}
        distinct.pop(tuple(sizes.values()), None)
        for change in distinct.values():
            feeds = {name: self._resized(name, x, change) for name, x in self._given.items()}
            shapes = (
                f"{n} {list(x.shape)}" for n, x in feeds.items() if x.shape != self._given[n].shape
            )
            yield f"other sizes: {', '.join(list(shapes)[:2])}", feeds

    def _axes(self, name: str, value: Any) -> Iterator[tuple[str | None, int]]:
        """Each axis's size, under a name shared by those that must change together."""
        declared = next(each.shape for each in self._inputs if each.name == name)
        for index, (axis, size) in enumerate(
            zip(declared or value.shape, value.shape, strict=True)
        ):
            unnamed = f"axis {index} of size {size}"
            yield None if isinstance(axis, int) else str(axis) if is_named(axis) else unnamed, size

    def _resized(self, name: str, value: Any, change: Mapping[str, int]) -> Any:
        shape = tuple(change.get(axis or "", size) for axis, size in self._axes(name, value))
        if shape == value.shape or not value.size:
            return value if shape == value.shape else np.zeros(shape, value.dtype)
        if self._roles[name] == "data":
            return self._random.choice(value.ravel(), shape)
        for axis, size in enumerate(shape):
            value = value.take(
                range(size), axis, mode="clip" if self._roles[name] == "mask" else "wrap"
            )
        return value


def _clipped(values: Any, like: Any) -> Any:
    if like.dtype.kind not in "iu":
        largest = float(limits_of(like.dtype).max)
        return np.clip(values, -largest, largest)
    limits = np.iinfo(like.dtype)
    # The least integer has no negative, and dividing it by -1 kills the process.
    return np.clip(
        np.rint(values if limits.min else np.abs(values)),
        -limits.max if limits.min else 0,
        limits.max,
    )


def _defaults(model: onnx.ModelProto, inputs: list[Input], given: Feeds) -> Feeds:
    """The small float inputs that were left at their defaults. Before IR 4, none may be fed."""
    names = {each.name for each in inputs if model.ir_version >= 4} - given.keys()
    tensors = [t for t in model.graph.initializer if t.name in names and not t.external_data]
    arrays = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in tensors}
    return {name: x for name, x in arrays.items() if is_float(x)}


def scalars(tensors: Iterable[onnx.TensorProto]) -> set[float]:
    """The lone numbers, such as bounds and thresholds, at which a comparison can go wrong."""
    arrays = [onnx.numpy_helper.to_array(t) for t in tensors if np.prod(t.dims) == 1]
    return {float(x.item()) for x in arrays if is_float(x) or x.dtype.kind in "biu"}


def _constants(model: onnx.ModelProto) -> list[float]:
    attributes = [a for node in model.graph.node for a in node.attribute]
    found = scalars([*model.graph.initializer, *(a.t for a in attributes if a.HasField("t"))])
    found |= {a.f for a in attributes if a.HasField("f")}
    return sorted({sign * x for x in found for sign in (1, -1) if abs(x) < 1e9})


def invented(inputs: list[Input]) -> Iterator[Feeds]:
    """Guesses at inputs for a model that came with none, to be tried until one is valid."""
    random = np.random.default_rng(0)
    later = dict.fromkeys(a for each in inputs for a in (each.shape or ())[1:] if is_named(a))
    # One axis may be the sum of two others, as a mask's is with a cache.
    summed = [(2, 5, {str(axis): 10}) for axis in later if len(later) > 2]
    even: list[tuple[int, int, dict[str, int]]]
    even = [(2, 2, {}), *((1, size, {}) for size in (8, 1, 32, 64, 224))]
    for first, others, chosen in ((2, 5, {}), *summed, *even):
        for floats, integers in (("signed", "bits"), ("positive", "ones"), ("positive", "zeros")):
            feeds, sizes = {}, dict(chosen)
            for each in (each for each in inputs if not each.optional):
                shape = []
                value: Any
                for index, axis in enumerate((None,) if each.shape is None else each.shape):
                    size = axis if isinstance(axis, int) else others if index else first
                    shape.append(sizes.setdefault(str(axis), size) if is_named(axis) else size)
                if each.dtype.kind in "fV" and "mask" not in each.name.lower():
                    signed = random.standard_normal(shape)
                    value = signed if floats == "signed" else random.uniform(0.1, 0.9, shape)
                elif integers == "bits" and "mask" not in each.name.lower():
                    # A lone integer is often a count, and with 0 nothing would happen.
                    value = (
                        random.integers(0, 2, shape) if np.prod(shape) > 1 else np.full(shape, 3)
                    )
                else:
                    value = np.full(shape, int(integers != "zeros"))
                feeds[each.name] = np.array(
                    value.astype(str) if each.dtype == object else value, each.dtype
                )
            yield feeds
