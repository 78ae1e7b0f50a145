"""Which value of a converted model stands for which value of its reference.

Converters rename, fuse and drop values, and a second export may give an old name to another value.
So a name is only a hint, and a few elements of each value, from one run of each model, decide.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import onnx

from proofbook._comparing.conversions.graphs import VIEW, Wiring
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.oracle.arithmetic import is_float
from proofbook._comparing.signature import Feeds, renamed
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import reads, upstream

_ELEMENTS = 256
_SAME, _ALIKE = 1e-4, 0.3  # relative distances
_WORK_PER_NODE = 40_000


@dataclass(frozen=True)
class Sketch:
    """A value's type and shape, and its elements at places that depend only on its size."""

    dtype: np.dtype[Any]
    shape: tuple[int, ...]
    elements: Any
    telling: bool  # whether another value is unlikely to be near it by chance


class Pairing:
    """`pairs` maps the converted model's names to the reference's, one to one.

    `work` is what one run of the reference costs, in elements read and written. `stuck` is the
    converted node that could not run, if there is one.
    """

    def __init__(
        self,
        store: ModelStore,
        converted: onnx.ModelProto,
        reference: onnx.ModelProto,
        feeds: Feeds,
    ) -> None:
        self.new, self.old = Wiring(converted), Wiring(reference)
        self.new_values, works = _sketches(store, converted, renamed(feeds, converted))
        self.stuck = next(iter(self.new.nodes[len(works) :]), None)
        self.old_values, works = _sketches(store, reference, feeds)
        self.work = sum(works)
        self.pairs = dict(zip(self.new.inputs, self.old.inputs, strict=True))
        groups = list(self._groups())
        # Whatever leads to a value that is still right holds no fault, however it differs.
        # Only the first match counts: a residual also repeats its input if its branch has died.
        matches = ((new, apart <= _SAME) for new, _, apart in groups)
        sound = [new[i] for new, same in matches for i in same.argmax(0)[same.any(0)]]
        flowing = [node for node in self.new.nodes if node.op_type not in ("Shape", "Size")]
        settled = upstream(sound, {y: list(reads(node)) for node in flowing for y in node.output})
        namesakes = self._namesakes()
        for new, old, apart in groups:
            self._pair_by_value(new, old, apart, namesakes, settled)
        self._pair_by_place(namesakes, settled)
        self.counterparts = {old: new for new, old in self.pairs.items()}

    def is_narrowed(self, name: str) -> bool:
        """Whether the converted model holds this value of the reference in a coarser type."""
        if (new := self.counterparts.get(name)) is None:
            return False
        quantised = any(node.op_type == "QuantizeLinear" for node in self.new.readers[new])
        return quantised or self.new_values[new].dtype != self.old_values[name].dtype

    def _groups(self) -> Iterator[tuple[list[str], list[str], Any]]:
        """For each shape, the results of each model that have it, and how far apart they are."""
        shapes: dict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        sides = (self.new, self.new_values), (self.old, self.old_values)
        for side, (wiring, values) in enumerate(sides):
            for name, value in values.items():
                if name in wiring.maker:
                    shapes[_form(value)][side].append(name)
        for new, old in shapes.values():
            if new and old:
                mine, theirs = [self.new_values[n] for n in new], [self.old_values[n] for n in old]
                yield new, old, _distances(mine, theirs)

    def _namesakes(self) -> dict[str, str]:
        """The value of the reference that each name suggests."""
        found = {name: name for name in self.new.maker}
        nodes = {(node.name, node.op_type): node for node in self.old.nodes if node.name}
        for node in self.new.nodes:
            if same := nodes.get((node.name, node.op_type)):
                found |= dict(zip(node.output, same.output, strict=False))
        for name in self.new.maker:
            if name.endswith(VIEW):
                found[name] = source = name.removesuffix(VIEW).removesuffix("_quantized")
                # A quantiser folds these into the range of the result before them.
                for node in (readers := self.old.readers[source]):
                    if len(readers) == 1 and node.op_type in ("Clip", "Relu"):
                        found[name] = node.output[0]
        return found

    def _pair_by_value(
        self,
        new: list[str],
        old: list[str],
        apart: Any,
        namesakes: Mapping[str, str],
        settled: Collection[str],
    ) -> None:
        """Pair those that are nearest to each other. A namesake counts as twice as near."""
        places, named = {name: j for j, name in enumerate(old)}, np.zeros(apart.shape, bool)
        for i, name in enumerate(new):
            if (j := places.get(namesakes[name])) is not None:
                named[i, j], apart[i, j] = True, apart[i, j] / 2
            if name in settled:
                apart[i, apart[i] > _SAME] = np.inf
        nearest = np.minimum(apart.min(1, keepdims=True), apart.min(0, keepdims=True))
        near = np.argwhere(apart <= np.minimum(1.5 * nearest + 1e-6, _ALIKE)).tolist()
        taken = set()
        for i, j in sorted(
            near, key=lambda at: (round(apart[at[0], at[1]], 6), not named[at[0], at[1]])
        ):
            if new[i] not in self.pairs and j not in taken:
                self.pairs[new[i]] = old[j]
                taken.add(j)

    def _pair_by_place(self, namesakes: Mapping[str, str], settled: Collection[str]) -> None:
        """After a fault no value is near. Take a like operator on paired operands, or the name."""
        alike = defaultdict(list)
        for node in self.old.nodes:
            operands = tuple(name for name in node.input if name in self.old.varying)
            for place, name in enumerate(node.output if operands else ()):
                alike[node.op_type, operands, place].append(name)
        free = {name for name in self.old.maker if name in self.old_values} - {*self.pairs.values()}
        for node in self.new.nodes:
            operands = tuple(self.pairs.get(n, "") for n in node.input if n in self.new.varying)
            for place, new in enumerate(node.output):
                if new in self.pairs or not (mine := self.new_values.get(new)):
                    continue
                named, placed = namesakes[new], alike[node.op_type, operands, place]
                for old in filter(
                    free.__contains__, [named] * (named in placed) + [*placed, named]
                ):
                    theirs = self.old_values[old]
                    same = np.array_equal(mine.elements, theirs.elements)
                    if _form(mine) == _form(theirs) and (same or new not in settled):
                        self.pairs[new] = old
                        free.remove(old)
                        break


def _sketches(
    store: ModelStore, model: onnx.ModelProto, feeds: Feeds
) -> tuple[dict[str, Sketch], list[int]]:
    """Of every tensor in the main graph, as far as it can be run; and the work of each node."""
    found, works = {name: _sketch(x) for name, x in feeds.items() if _is_numeric(x)}, []
    sizes = {tensor.name: math.prod(tensor.dims) for tensor in model.graph.initializer}
    with suppress(CannotEvaluate):
        for node, values in store.oracle(model).walk(feeds):
            results = {name: values[name] for name in node.output if _is_numeric(values.get(name))}
            found |= {name: _sketch(x) for name, x in results.items()}
            read = [sizes.get(name, 0) for name in node.input if node.op_type != "Gather"]
            works.append(_WORK_PER_NODE + sum(read) + 2 * sum(x.size for x in results.values()))
    return found, works


def _is_numeric(value: Any) -> bool:
    return is_float(value) or (isinstance(value, np.ndarray) and value.dtype.kind in "biu")


def _form(sketch: Sketch) -> object:
    return sketch.shape, is_float(np.empty(0, sketch.dtype)) or sketch.dtype.kind


def _sketch(value: Any) -> Sketch:
    elements = value.flat[_places(value.size)].astype(np.float64)
    elements[elements <= -1e4] = 0  # a mask would make all that it is added to look alike
    varied = elements.size >= 4 and np.isfinite(elements).all() and np.ptp(elements) > 0
    return Sketch(value.dtype, value.shape, elements, bool(varied and is_float(value)))


@lru_cache(maxsize=256)
def _places(size: int) -> Any:
    return np.random.default_rng(size).choice(size, min(size, _ELEMENTS), replace=False)


def _distances(new: list[Sketch], old: list[Sketch]) -> Any:
    """As a share of the old one's size. Infinite unless both are telling."""
    x, y = (np.stack([each.elements for each in side]) for side in (new, old))
    with np.errstate(all="ignore"):
        sizes = np.square(y).sum(1)
        squares = np.square(x).sum(1, keepdims=True) + sizes - 2 * x @ y.T
        apart = np.sqrt(np.abs(squares) / sizes)
    telling = np.outer([each.telling for each in new], [each.telling for each in old])
    return np.where(telling & np.isfinite(apart), apart, np.inf)
