"""From what the user named to two models that correspond, their samples, and their standard."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import onnx

from proofbook._comparing.compare import OracleReference, Probe, RunFailed
from proofbook._comparing.conversions.budgets import budget_from
from proofbook._comparing.conversions.draws import with_same_draws
from proofbook._comparing.conversions.graphs import with_nodes
from proofbook._comparing.conversions.interface import Interface, matched
from proofbook._comparing.conversions.losses import Loss, losses_of
from proofbook._comparing.conversions.original import Original
from proofbook._comparing.conversions.samples import HELD, Samples
from proofbook._comparing.inputs.selection import EXAMPLE, Selection
from proofbook._comparing.models.eager import EagerReference
from proofbook._comparing.models.programs import Program
from proofbook._comparing.models.sources import given_file, open_onnx, open_program, record_source
from proofbook._comparing.signature import Feeds, fit, inputs_of
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import copy_of, inlined
from proofbook._records.phrases import listed
from proofbook.errors import CannotRun

Converted = str | Path | onnx.ModelProto
Unconverted = Converted | Callable[[], Any]
Inputs = str | Path | list[Feeds] | None


@dataclass(frozen=True)
class Conversion:
    """The converted `model`, with the interface of its `original`."""

    store: ModelStore
    model: onnx.ModelProto
    original: Original
    losses: tuple[Loss, ...]
    from_module: bool
    notes: tuple[str, ...]  # what narrows any verdict


def load_conversion(
    converted: Converted, unconverted: Unconverted, inputs: Inputs, given_budget: object
) -> Conversion:
    """Raises CannotRun for a bad file or budget, and if the models or the inputs do not fit."""
    budget_from(given_budget, ())  # a slip in it is refused before the slow part
    store = ModelStore()
    model = _opened(converted, store, "model")
    program, reference = _reference(unconverted, store)
    losses = losses_of(model, reference)
    alike = None if program else with_same_draws(model, reference)
    interface = matched(*alike or (model, reference))
    budget, reference = budget_from(given_budget, losses), interface.reference
    oracle = OracleReference(store.oracle(reference))
    eager = EagerReference(program, store, reference, oracle) if program else None
    samples, notes = Samples(), list(interface.notes)
    notes += ["both models are given the same random numbers"] * bool(alike)
    if not losses and (coarser := losses_of(reference, model)):
        notes.append(f"the reference is the lossy one ({coarser[-1].name}); were they swapped?")
    if isinstance(inputs, list | tuple | dict):
        samples.take(list(inputs), interface)
    elif inputs not in (None, ""):
        samples.read(str(inputs), interface)
    elif example := _example(program, interface):
        samples.hold([Probe(EXAMPLE, example)])
    if samples.ignored:
        notes.append(f"not taken as samples: {listed(samples.ignored, 4)}")
    if not samples and inputs_of(reference):
        notes.append("the inputs are made up; give real ones with -p inputs")
    if not samples or not budget:
        given = {probe.label: probe.feeds for probe in islice(samples.values(), 1)}
        try:
            selection = Selection(reference, oracle, eager, given, at_edges=not budget)
        except CannotRun as error:
            raise CannotRun(f"reference: {error}") from error
        probes = (p for p in selection.probes if not p.generated or interface.can_take(p.feeds))
        # A budget holds every element, so a variation may not lead the reference to a hazard.
        samples.hold(p for p in probes if not (budget and _is_hazardous(oracle, p)))
        if selection.cut_short:
            notes.append("the model is large, so few edges were tried (-p depth full tries all)")
    original = Original(store, reference, oracle, eager, samples, budget)
    notes += _unjudged(original)
    return Conversion(store, interface.converted, original, losses, bool(program), tuple(notes))


def _opened(source: Converted, store: ModelStore, role: str) -> onnx.ModelProto:
    if isinstance(source, onnx.ModelProto):
        record_source(None, role)
        return _tidied(store.adopt(copy_of(source), Path()))
    return _tidied(open_onnx(source, store, role))


def _tidied(model: onnx.ModelProto) -> onnx.ModelProto:
    """With no functions, and in order: converters add their casts at the end."""
    model = inlined(model)
    return with_nodes(model, model.graph.node)


def _reference(source: Unconverted, store: ModelStore) -> tuple[Program | None, onnx.ModelProto]:
    if isinstance(source, onnx.ModelProto):
        return None, _opened(source, store, "reference")
    if not callable(source):
        source = given_file(source, "reference", (".onnx", ".pt2", ".py"))
        if source.suffix.lower() == ".onnx":
            return None, _opened(source, store, "reference")
    program = open_program(source, "reference")
    try:
        return program, _tidied(program.export(store))
    except RunFailed as error:
        advice = "Give the .onnx file that was converted as the reference."
        raise CannotRun(f"the reference cannot be exported: {error}. {advice}") from error


def _example(program: Program | None, interface: Interface) -> Feeds | None:
    """A module's example arguments, unless the converted model was fixed at other sizes."""
    if program and program.has_example:
        signature = inputs_of(interface.reference)
        with suppress(CannotRun):
            return fit(program.example([each.name for each in signature]), signature, Path())
    return None


def _is_hazardous(oracle: OracleReference, probe: Probe) -> bool:
    return probe.generated and any(x.any() for x in oracle.expect(probe).doubtful.values())


def _unjudged(original: Original) -> list[str]:
    """Notes on the outputs that leave nothing to compare. Raises CannotRun if all are such."""
    probes = list(islice(original.samples.values(), HELD))
    rights = [pair for probe in probes for pair in original.right(probe).items()]
    given = [pair for p in probes if not p.generated for pair in original.right(p).items()]
    judged = {name for name, x in rights if (x == x).any()}
    kinds = {
        "depends on random numbers": {n for p in probes for n in original.expect(p).random},
        "is empty or all NaN in the reference": {name for name, _ in rights} - judged,
        "is all NaN in the reference on some samples": {
            name for name, x in given if name in judged and x.size and not (x == x).any()
        },
    }
    notes = [f"{listed(sorted(names))} {why}" for why, names in kinds.items() if names]
    if not judged:
        reasons = "; ".join(notes) or "none is a tensor"
        raise CannotRun(f"no output can be compared on these inputs: {reasons}")
    return [f"not compared: {note}" for note in notes]
