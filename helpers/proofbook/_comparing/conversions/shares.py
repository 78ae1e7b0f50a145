"""Each node's own share of a conversion's error, beside the error that has built up by then.

The converted model runs twice beside the reference, a node at a time. One run is left alone. In the
other, each value is replaced by the reference's once it has been compared, so that every node
starts from right operands, and shows only the error that it makes itself.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import numpy as np
import onnx

from proofbook._comparing.conversions.graphs import Wiring, first_result
from proofbook._comparing.conversions.measures import row_error
from proofbook._comparing.conversions.pairing import Pairing
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.oracle.interpreter import Progress
from proofbook._comparing.signature import Feeds, renamed
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import reads, upstream


@dataclass(frozen=True)
class NodeShare:
    """The errors at one `node` of the reference, for whose `result` the conversion has `value`."""

    node: onnx.NodeProto
    result: str
    value: str
    chief: onnx.NodeProto  # the one to name: `node`, unless that only ends a run which was fused
    own: float
    accumulated: float


def shares_of(store: ModelStore, pairing: Pairing, feeds: Feeds) -> list[NodeShare]:
    """One for each node of the reference that depends on an input and has a counterpart."""
    new, old = pairing.new, pairing.old
    pairs = pairing.pairs | dict(zip(new.outputs, old.outputs, strict=True))
    pairs = {a: b for a, b in pairs.items() if b in old.maker and b in old.varying}
    rights = _Rights(store.oracle(old.model).walk(feeds), pairs.values())
    oracle, feeds = store.oracle(new.model), renamed(feeds, new.model)
    found: dict[str, NodeShare] = {}
    corrected, left_alone = _as_far_as(oracle.walk(feeds)), _values(oracle.walk(feeds))
    for (node, values), alone in zip(corrected, left_alone, strict=False):
        for name in (name for name in node.output if name in pairs):
            right, got = rights.take(pairs[name]), values[name]
            if not isinstance(got, np.ndarray) or not isinstance(right, np.ndarray):
                continue
            maker = old.maker[pairs[name]]
            errors = row_error(got, right), row_error(alone[name], right) if alone else np.inf
            earlier = found.get(first_result(maker))
            if not earlier or earlier.own < errors[0]:
                found[first_result(maker)] = NodeShare(
                    maker, pairs[name], name, _chief(pairing, maker, name), *errors
                )
            with np.errstate(all="ignore"):
                values[name] = right.astype(got.dtype, copy=False)
    return [found[key] for key in map(first_result, old.nodes) if key in found]


def behind(wiring: Wiring, value: str, known: Collection[str]) -> list[onnx.NodeProto]:
    """The nodes that make `value` from the values `known`, in order, less those of constants."""
    unknown = wiring.varying.difference(known)
    sources = {y: unknown.intersection(reads(node)) for y, node in wiring.maker.items()}
    inside = upstream([value], sources)
    return [node for node in wiring.nodes if inside.intersection(node.output)]


def _chief(pairing: Pairing, node: onnx.NodeProto, value: str) -> onnx.NodeProto:
    operands = pairing.old.varying.intersection(node.input)
    if operands <= pairing.counterparts.keys():
        return node
    if node.op_type in ("Clip", "Relu"):
        return pairing.old.maker.get(node.input[0], node)
    fused = pairing.new.maker[value]
    return node if fused.op_type in (node.op_type, "Cast", "DequantizeLinear") else fused


class _Rights:
    """Runs the reference no further than is asked for, and holds a value only until it is taken."""

    def __init__(self, steps: Iterator[Progress], wanted: Collection[str]) -> None:
        self._steps, self._wanted, self._held = steps, Counter(wanted), dict[str, Any]()

    def take(self, name: str) -> Any:
        while name not in self._held:
            node, values = next(self._steps)
            self._held |= {y: values.get(y) for y in node.output if y in self._wanted}
        self._wanted[name] -= 1
        return self._held[name] if self._wanted[name] else self._held.pop(name)


def _as_far_as(steps: Iterator[Progress]) -> Iterator[Progress]:
    """Up to a node that cannot run. The verdict has already said which that is."""
    with suppress(CannotEvaluate):
        yield from steps


def _values(steps: Iterator[Progress]) -> Iterator[dict[str, Any]]:
    return chain((values for _, values in _as_far_as(steps)), repeat({}))
