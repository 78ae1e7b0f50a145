"""From what the user named to an ONNX model and the inputs to try on it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, cast

from onnx import ModelProto

from proofbook._backends.state import target
from proofbook._comparing.compare import OracleReference, Probe, RunFailed, Workload
from proofbook._comparing.inputs.selection import EXAMPLE, Selection
from proofbook._comparing.models.eager import EagerReference
from proofbook._comparing.models.programs import Program
from proofbook._comparing.models.sources import given_file, open_onnx, open_program, record_source
from proofbook._comparing.models.verdicts import Stage, Verdict
from proofbook._comparing.oracle import Allowance, CannotEvaluate
from proofbook._comparing.oracle.differences import Distance
from proofbook._comparing.random_ops import seeded, with_draws_fed
from proofbook._comparing.runners import Runtime
from proofbook._comparing.signature import Feeds, fit, inputs_of, read_npz
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import exposing, inlined
from proofbook._records.findings import Finding
from proofbook.errors import CannotRun


@dataclass(frozen=True)
class LoadedModel:
    """The file's model, or the module's unoptimised export. `complaint` is its defect."""

    program: Program | None
    complaint: Finding | None
    work: Workload | None = None
    selection: Selection | None = None
    eager: EagerReference | None = None
    given: tuple[Probe, ...] = ()  # the inputs that are no variations, even if there is no export

    def title(self, stage: Stage) -> str:
        return "the file" if stage is Stage.EXPORT and not self.program else stage.value

    def allowances(self, work: Workload | None = None) -> dict[str, Allowance]:
        """How closely each output is held on the first input."""
        if not (work := work or self.work) or not work.probes or not self.selection:
            return {}
        first = work.reference.expect(work.probes[0])
        shown = work is self.work and not self.selection.cut_short  # with its exact figures
        return first.allowances(target().tolerance, estimate=not shown)

    def distances(self, verdict: Verdict) -> Mapping[str, Distance]:
        """How far a stage's outputs were off on the first input."""
        first = self.work.probes[:1] if self.work else ()
        return next((r.distances for r in verdict.comparison.results if r.probe in first), {})

    @cached_property
    def with_fixed_draws(self) -> Workload | None:
        """The model with its random numbers as inputs, or None if no output depends on any."""
        if not (work := self.work) or not any(answer.random for answer in work.answers()):
            return None
        model, names = seeded(inlined(work.model))
        shown = exposing(model, names)
        oracle, fixed, probes = work.store.oracle(shown), None, []
        for probe in work.probes if names else ():
            with suppress(CannotEvaluate):  # a draw may be out of the model's range
                values = zip(shown.graph.output, oracle.run(probe.feeds), strict=True)
                draws = {output.name: x for output, x in values if output.name in names}
                if not fixed:
                    fed = with_draws_fed(model, draws)
                    fixed = Workload(work.store, fed, OracleReference(work.store.oracle(fed)), ())
                label = f"{probe.label}, with the random draws fixed"
                twin = Probe(label, probe.feeds | draws, probe.generated, tuple(draws))
                if not fixed.reference.expect(twin).all_doubtful:
                    probes.append(twin)
        return fixed.only(probes) if fixed and probes else None


def load(
    source: str | Path | Callable[[], Any], inputs: str | Path | None, *, export: bool = True
) -> LoadedModel:
    """Raises CannotRun if a file is missing or corrupt, or if the inputs do not fit the model."""
    path = None if callable(source) else given_file(source, "model", (".onnx", ".pt2", ".py"))
    npz = given_file(inputs, "inputs", (".npz",)) if inputs not in (None, "") else None
    arrays, store = read_npz(npz) if npz else {}, ModelStore()
    program = None if path and path.suffix.lower() == ".onnx" else open_program(source)
    model = open_onnx(path, store) if path and not program else None
    failure = None
    if program:
        try:
            if program.has_example:
                program.call()
        except RunFailed as error:
            raise CannotRun(f"{path or 'the model'}: on its example arguments, {error}") from error
        try:
            model = program.export(store) if export else None
        except RunFailed as error:
            failure = Finding(error.cause, str(error))
    signature = program.inputs() if program and not model else inputs_of(cast(ModelProto, model))
    given = {}
    if npz:
        record_source(npz, "inputs")
        given["the given inputs"] = fit(arrays, signature, npz)
    if program and program.has_example:
        given[EXAMPLE] = program.example([each.name for each in signature])
    if model:
        return _with_probes(program, store, model, given)
    return LoadedModel(program, failure, given=_taken(cast(Program, program), given))


def _taken(program: Program, given: dict[str, Feeds]) -> tuple[Probe, ...]:
    for label, feeds in given.items():
        try:
            if label != EXAMPLE:
                program.run(feeds)
        except RunFailed as error:
            raise CannotRun(f"the model cannot run on {label}: {error}") from error
    return tuple(Probe(label, feeds) for label, feeds in given.items())


def _with_probes(
    program: Program | None, store: ModelStore, model: ModelProto, given: dict[str, Feeds]
) -> LoadedModel:
    complaint = store.why_invalid(model)
    if complaint and not program and "No Op registered" in complaint:
        # ONNX Runtime has some operators at older opsets than ONNX, and writes them into files.
        with suppress(RunFailed):
            Runtime.plain_cpu(store)(model)
            complaint = None
    invalid = Finding("wrong_result", f"the model is invalid: {complaint}") if complaint else None
    oracle = OracleReference(store.oracle(model))
    eager = EagerReference(program, store, model, oracle) if program else None
    try:
        selection = Selection(model, oracle, eager, given)
    except CannotRun:
        if not invalid:
            raise
        return LoadedModel(program, invalid, given=_taken(program, given) if program else ())
    work = Workload(store, model, oracle, tuple(selection.probes))
    own = (probe for probe in (*work.probes, *selection.export_only) if not probe.generated)
    return LoadedModel(program, invalid, work, selection, eager, tuple(own))
