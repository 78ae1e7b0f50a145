"""Reduce a model to the few nodes that still show a fault.

Asking a backend for a value in mid-graph can stop the very fusion that is at fault. So it is
given ever shorter models instead, and the shortest that it gets wrong ends at the first wrong
value.
"""

import bisect
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import onnx
from onnx import helper

from proofbook._comparing.compare import Backend, OracleReference, Probe, ProbeResult, Workload
from proofbook._comparing.cpu_kernels import declare
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.runners import Runtime, beyond_numpy
from proofbook._comparing.signature import Feeds, axes_of, renamed
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import reads, upstream

_MOST_TRIALS = 80
_KEPT_BYTES = (
    2**26
)  # of values in mid-graph. The others are computed again when a piece needs them.
# A piece only counts if the cure is right on it, so fewer noisy runs are needed than for a verdict.
_PATIENCE = 6
_Shown = TypeVar("_Shown")


@dataclass(frozen=True)
class Piece:
    """Some `nodes` of a model, as a model, with the inputs that they had there."""

    model: onnx.ModelProto
    nodes: list[onnx.NodeProto]
    feeds: Feeds


class Reducer:
    """Takes pieces out of one model, for one set of inputs."""

    def __init__(self, store: ModelStore, model: onnx.ModelProto, feeds: Feeds) -> None:
        self._store, self._model = store, model
        self.varying = varying_nodes(model)
        self._feeds = renamed(feeds, model)
        outputs = (name for index in self.varying for name in model.graph.node[index].output)
        self._order = {name: place for place, name in enumerate(filter(None, outputs))}
        self._values = dict(self._feeds)  # but zeros that take no memory, for those in `_dropped`
        self._dropped: set[str] = set()
        self._evaluate(set())

    def _evaluate(self, needed: set[str]) -> None:
        """Keep the values `needed`, and as many as fit of those that come near them."""
        near = [self._order[name] for name in needed if name in self._order]
        spare, kept = _KEPT_BYTES, set(needed)
        for name in sorted(self._order, key=lambda n: abs(self._order[n] - max(near, default=0))):
            if near and (spare := spare - getattr(self._values.get(name), "nbytes", 0)) > 0:
                kept.add(name)
        spare = 0 if near else _KEPT_BYTES
        self._values, self._dropped = dict(self._feeds), set()
        for node, values in self._store.oracle(self._model).walk(self._feeds):
            for name in (name for name in node.output if name in self._order):
                self._values[name] = x = values.get(name)
                if (
                    isinstance(x, np.ndarray)
                    and name not in kept
                    and (spare := spare - x.nbytes) < 0
                ):
                    self._values[name] = np.broadcast_to(np.zeros((), x.dtype), x.shape)
                    self._dropped.add(name)

    def piece(self, kept: Collection[int], outputs: Collection[str] = ()) -> Piece | None:
        """The nodes `kept`, with their constants. None if a cut would go through a sequence."""
        graph, chosen = self._model.graph, set(kept)
        constant = {i: node for i, node in enumerate(graph.node) if i not in self.varying}
        sources = {name: list(reads(node)) for node in constant.values() for name in node.output}
        needed = upstream((name for i in kept for name in reads(graph.node[i])), sources)
        chosen.update(i for i, node in constant.items() if needed.intersection(node.output))
        nodes = [graph.node[index] for index in sorted(chosen)]
        made = {name for node in nodes for name in node.output}
        read = dict.fromkeys(name for node in nodes for name in reads(node))
        elsewhere = {n for i in self.varying if i not in chosen for n in reads(graph.node[i])}
        elsewhere |= {output.name for output in graph.output}
        inputs = [name for name in read if name in self._values and name not in made]
        outputs = outputs or [
            n for i in sorted(kept) for n in graph.node[i].output if n in elsewhere
        ]
        if not outputs or not all(
            isinstance(self._values[n], np.ndarray) for n in (*inputs, *outputs)
        ):
            return None
        if self._dropped.intersection(inputs):
            self._evaluate(set(inputs))
        declared = {
            v.name: v
            for v in (*graph.value_info, *graph.output, *graph.input)
            if axes_of(v) is not None
        }
        defaults = [t for t in graph.initializer if t.name in read]
        required = [name for name in inputs if name not in {t.name for t in defaults}]
        optional = [v for v in graph.input if v.name in {t.name for t in defaults}]
        part = helper.make_graph(
            nodes,
            "piece",
            [declared.get(n) or declare(n, self._values[n], sized=True) for n in required]
            + optional,
            [declared.get(n) or declare(n, self._values[n], sized=False) for n in outputs],
            defaults,
            value_info=[v for v in graph.value_info if v.name in made and v.name not in outputs],
        )
        model = helper.make_model(
            part,
            opset_imports=self._model.opset_import,
            ir_version=self._model.ir_version,
            functions=self._model.functions,
        )
        return Piece(
            model, [graph.node[i] for i in sorted(kept)], {n: self._values[n] for n in inputs}
        )

    def reduce(self, backend: Backend, cure: Backend | None) -> tuple[Piece, ProbeResult] | None:
        """The smallest piece found that `backend` gets wrong and `cure` gets right."""
        return self.smallest(lambda piece: self._trial(piece, backend, cure))

    def smallest(self, trial: Callable[[Piece], _Shown | None]) -> _Shown | None:
        """What `trial` gives for the smallest piece found in which it sees the fault."""
        verdicts: dict[tuple[int, ...], bool] = {}
        latest: dict[tuple[int, ...], _Shown] = {}  # only one, since each holds its inputs

        def fails(kept: list[int]) -> bool:
            if tuple(kept) not in verdicts:
                shown = trial(piece) if (piece := self.piece(kept)) else None
                verdicts[tuple(kept)] = shown is not None
                if shown is not None:
                    latest.clear()
                    latest[tuple(kept)] = shown
            return verdicts[tuple(kept)]

        order = list(self.varying)
        if not fails(kept := _shortened(order, fails)):
            return None
        # Once the nodes before it are gone, with their rounding, a small fault shows sooner.
        _thinned(_shortened(_thinned(kept, fails), fails), fails)
        return next(iter(latest.values()))  # each piece that fails is smaller than the one before

    def _trial(
        self, piece: Piece, backend: Backend, cure: Backend | None
    ) -> tuple[Piece, ProbeResult] | None:
        patience = _PATIENCE if cure else 4 * _PATIENCE
        reference = OracleReference(self._store.oracle(piece.model), patience=patience)
        work = Workload(self._store, piece.model, reference, (Probe("its inputs", piece.feeds),))
        try:
            reference.expect(work.probes[0])
        except CannotEvaluate:
            return None
        if isinstance(backend, Runtime) and beyond_numpy(work):
            return None
        wrong = work.on(backend).wrong
        return (piece, wrong[0]) if wrong and not (cure and work.on(cure).wrong) else None


def _shortened(kept: list[int], fails: Callable[[list[int]], bool]) -> list[int]:
    """The shortest start of `kept` that still fails."""
    return kept[: bisect.bisect_left(range(len(kept)), True, lo=1, key=lambda n: fails(kept[:n]))]


def _thinned(kept: list[int], fails: Callable[[list[int]], bool]) -> list[int]:
    """Drop ever smaller runs of nodes, as long as what is left still fails."""
    size, trials = len(kept), 0
    while size > 1:
        size, start = (min(size, len(kept)) + 1) // 2, 0
        while start < len(kept) - 1 and trials < _MOST_TRIALS:
            trials += 1
            stop = min(start + size, len(kept) - 1)
            if fails(rest := kept[:start] + kept[stop:]):
                kept = rest
            else:
                start = stop
    return kept


def varying_nodes(model: onnx.ModelProto) -> dict[int, None]:
    """The places of the nodes that depend on an input or on a draw, or give an output."""
    graph = model.graph
    varying = {value.name for value in graph.input} - {tensor.name for tensor in graph.initializer}
    outputs = {output.name for output in graph.output}
    places: dict[int, None] = {}
    for index, node in enumerate(graph.node):
        operands = node.input[:1] if node.op_type == "CastLike" else reads(node)
        if (
            not varying.isdisjoint(operands)
            or not outputs.isdisjoint(node.output)
            or node.op_type.startswith("Random")
        ):
            varying.update(node.output)
            places[index] = None
    return places
