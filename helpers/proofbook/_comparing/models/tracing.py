"""Run an exported program operator by operator, to find the first that ONNX disagrees with."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from operator import getitem
from typing import Any

import numpy as np
import onnx
import torch
from torch import fx

from proofbook._comparing.compare import RunFailed
from proofbook._comparing.models.programs import Program
from proofbook._comparing.models.traces import ProgramTrace, shared_values
from proofbook._comparing.oracle import CannotEvaluate, Expected, Mismatch
from proofbook._comparing.oracle.arithmetic import is_float
from proofbook._comparing.oracle.differences import apart, not_finite, worst
from proofbook._comparing.oracle.hazards import MASKED_ROW, TWO_WRITES, UNDEFINED_CAST
from proofbook._comparing.signature import Feeds
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import exposing, nodes_within, reads
from proofbook._comparing.thinning import exposing_thinned, spread, thinned_name
from proofbook._replay.operands import AtenCall

_STEPS = ("Ceil", "Floor", "Mod", "Range", "Resize", "Round", MASKED_ROW)
# These draw, choose among ties, or have no defined result, so that two right answers may differ.
_FREE = (
    *("Bernoulli", "Multinomial", "RandomNormal", "RandomNormalLike"),
    *("RandomUniform", "RandomUniformLike", "ArgMax", "ArgMin", "MaxPool", "TopK", "Unique"),
    *(UNDEFINED_CAST, TWO_WRITES),
)
_HOST = torch.device("cpu")
_KEPT = 1024  # elements of each value, while the first wrong one is looked for


@dataclass(frozen=True)
class Divergence:
    """The first value on which PyTorch and the export differ, its node, and what PyTorch gave."""

    node: fx.Node | None
    mismatch: Mismatch
    value: Any

    @property
    def operator(self) -> Any:
        node: Any = self.node
        return node and (node.args[0] if node.target is getitem else node).target

    @property
    def culprit(self) -> str | None:
        """The operator as its schema names it: `aten::add.Tensor`."""
        return self.operator.name() if hasattr(self.operator, "_schema") else None

    def call(self, program: Program, feeds: Feeds, device: torch.device) -> AtenCall:
        """The operator with its operands, which takes another run of the program."""
        node: Any = self.node
        wanted = node.args[0] if node.target is getitem else node
        return ProgramTrace(program, feeds, device).call_of(wanted)


def first_misstep(
    store: ModelStore, model: onnx.ModelProto, program: Program, feeds: Feeds, expected: Expected
) -> Divergence | None:
    """The first operator whose translation, given the very same operands, takes another step.

    The oracle lets a Floor go either way where its operand may have been rounded, and a row that is
    all masked out be anything. Inside one operator there is no such excuse: PyTorch defines it.
    """
    shared = shared_values(model, program)
    hazards = {hazard.value: hazard.what for hazard in reversed(expected.undefined)}
    within: dict[str, set[str]] = {}  # what the translation that ends at each value goes through
    for node in model.graph.node:
        own = {hazards.get(n.output[0]) or n.op_type for n in nodes_within([node])}
        own.update(*(within.get(name, ()) for name in reads(node) if name not in shared))
        within.update(dict.fromkeys(node.output, own))
    try:
        for name, theirs, values in _side_by_side(store, model, program, feeds, _HOST):
            mine, values[name] = values[name], theirs
            if not within[name].isdisjoint(_FREE):
                continue
            steps = within[name].intersection(_STEPS) or (_counts(theirs) and _counts(mine))
            if steps and (mismatch := apart(name, theirs, mine, share=1e-2)):
                return Divergence(shared[name], mismatch, theirs)
    except (RunFailed, CannotEvaluate) as error:
        warnings.warn(f"the export was not compared operator by operator: {error}", stacklevel=1)
    return None


def _side_by_side(
    store: ModelStore, model: onnx.ModelProto, program: Program, feeds: Feeds, device: torch.device
) -> Iterator[tuple[str, Any, Feeds]]:
    """Each shared value as it comes: its name, what PyTorch gives, and the oracle's values."""
    shared, trace = shared_values(model, program), ProgramTrace(program, feeds, device)
    trace.wanted.update(shared)
    for node, values in store.oracle(model).walk(feeds):
        yield from ((name, trace.take(name), values) for name in node.output if name in shared)


def _counts(value: Any) -> bool:
    """Whether a tensor holds integers, or floats that stand for small ones."""
    return not is_float(value) or bool(((value % 1 == 0) & (np.abs(value) < 256)).all())


def first_divergence(
    store: ModelStore, model: onnx.ModelProto, program: Program, feeds: Feeds, device: torch.device
) -> Divergence | None:
    """The first operator whose result on `device` rounding cannot explain."""
    places, kept = {}, {}
    for name, theirs, values in _side_by_side(store, model, program, feeds, device):
        if theirs.size > _KEPT and np.size(values[name]):
            places[name] = _telling_places(theirs, values[name])
        kept[name] = theirs.flat[places[name]] if name in places else theirs.copy()
        if theirs.shape != np.shape(values[name]):
            kept[name] = None
    expected = store.oracle(exposing_thinned(model, kept, places)).expect(feeds, patience=8)
    for name, node in shared_values(model, program).items():
        value, within = kept[name], expected
        if value is not None and not _mismatch(expected, thinned_name(name, places), value):
            continue
        if value is None or name in places:  # the whole value has the last word
            value = ProgramTrace(program, feeds, device).take(name)
            within = store.oracle(exposing(model, [name])).expect(feeds, patience=8)
        if mismatch := _mismatch(within, name, value):
            return Divergence(node, mismatch, value)
    outputs = dict(
        zip(expected.names, ProgramTrace(program, feeds, device).outputs(), strict=False)
    )
    try:
        expected.judge(outputs)
    except Mismatch as error:
        return Divergence(None, error, outputs[error.name])
    return first_misstep(store, model, program, feeds, expected) if device.type == "cpu" else None


def _telling_places(theirs: Any, mine: Any) -> Any:
    """Where two tensors differ most, absolutely and relatively, and some places besides."""
    found = [spread(theirs.size, _KEPT // 2)]
    if theirs.shape == np.shape(mine):
        with np.errstate(all="ignore"):
            x, y = (each.astype(np.float64).ravel() for each in (theirs, mine))
            errors = np.where((x == y) | (np.isnan(x) & np.isnan(y)), 0, np.abs(x - y))
            shares = np.where(errors == 0, 0, errors / np.abs(y))
        found += [np.argpartition(each, -_KEPT // 4)[-_KEPT // 4 :] for each in (errors, shares)]
    return np.unique(np.concatenate(found))


def _mismatch(expected: Expected, name: str, value: Any) -> Mismatch | None:
    try:
        expected.judge({name: value})
    except Mismatch as error:
        return error
    mine = expected.outputs[expected.names.index(name)]
    lost = not_finite(mine, value)
    return worst(name, value, mine, lost) if name not in expected.random and lost.any() else None
