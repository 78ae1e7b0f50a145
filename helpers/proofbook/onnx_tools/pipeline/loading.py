"""From what the user named to an ONNX model and the inputs to try on it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnx

from proofbook.errors import CannotRun
from proofbook.onnx_tools.oracle import CannotEvaluate
from proofbook.onnx_tools.oracle.structure import inlined
from proofbook.onnx_tools.pipeline.chance import seeded, with_draws_fed
from proofbook.onnx_tools.pipeline.failures import Broken
from proofbook.onnx_tools.pipeline.probes import EXAMPLE, Survey
from proofbook.onnx_tools.pipeline.programs import Program, from_build, from_pt2, from_py
from proofbook.onnx_tools.pipeline.signature import fit, inputs_of, read_npz
from proofbook.onnx_tools.pipeline.stages import Runtime, exposing
from proofbook.onnx_tools.pipeline.workshop import Workshop
from proofbook.profiles import CPU_PROVIDER


@dataclass(frozen=True)
class Subject:
    """The file's model, or the module's unoptimised export. `complaint` is what ails it."""

    program: Program | None
    model: onnx.ModelProto | None = None
    survey: Survey | None = None
    complaint: str | None = None


def load(
    workshop: Workshop, source: str | Path | Callable[[], Any], inputs: str | Path | None
) -> Subject:
    """Raises CannotRun if a file is missing or corrupt, or if the inputs do not fit the model."""
    path = None if callable(source) else _file(source, "model", (".onnx", ".pt2", ".py"))
    npz = _file(inputs, "inputs", (".npz",)) if inputs not in (None, "") else None
    arrays = read_npz(npz) if npz else {}
    if path and path.suffix.lower() == ".onnx":
        program, model = None, workshop.read(path)
    else:
        if callable(source):
            program = from_build(source, "the model")
        else:
            program = (from_pt2 if str(source).lower().endswith(".pt2") else from_py)(
                Path(source).expanduser()
            )
        try:
            if program.has_example:
                program.call()
        except Broken as error:
            raise CannotRun(f"{path or 'the model'}: on its example arguments, {error}") from error
        try:
            model = program.export(workshop)
        except Broken as error:
            return Subject(program, complaint=str(error))
    signature = inputs_of(model)
    given = {"the given inputs": fit(arrays, signature, npz)} if npz else {}
    if program and program.has_example:
        given[EXAMPLE] = program.example([each.name for each in signature])
    complaint = workshop.why_invalid(model)
    if complaint and not program and "No Op registered" in complaint:
        # ONNX Runtime has some operators at older opsets than ONNX, and writes them into files.
        with suppress(Broken):
            Runtime(workshop, "off", providers=(CPU_PROVIDER,))(model)
            complaint = None
    try:
        survey = Survey(workshop, model, program)
        survey.explore(given)
    except CannotRun:
        if not complaint:
            raise
        survey = None
    return Subject(program, model, survey, complaint and f"the model is invalid: {complaint}")


def with_fixed_draws(workshop: Workshop, subject: Subject) -> Subject | None:
    """The subject with its random numbers as inputs, or None if no output depends on any."""
    probes = subject.survey.probes if subject.survey else []
    if not subject.model or not any(probe.expected.random for probe in probes):
        return None
    model, names = seeded(inlined(subject.model))
    shown = exposing(model, names)
    oracle, survey, fed = workshop.oracle(shown), None, None
    for probe in probes if names else ():
        with suppress(CannotEvaluate):
            values = zip(shown.graph.output, oracle.run(probe.feeds), strict=True)
            draws = {output.name: x for output, x in values if output.name in names}
            fed = fed or with_draws_fed(model, draws)
            survey = survey or Survey(workshop, fed, None)
            survey.take(probe, draws)
    return Subject(subject.program, fed, survey) if survey and survey.probes else None


def _file(name: object, parameter: str, suffixes: tuple[str, ...]) -> Path:
    path = Path(str(name)).expanduser()
    if not path.is_file():
        problem = "is not a file" if path.exists() else "does not exist"
        raise CannotRun(f"{path} {problem}. Give -p {parameter} a path from the folder you are in.")
    if path.suffix.lower() not in suffixes:
        raise CannotRun(f"{path}: -p {parameter} takes a file that ends in {' or '.join(suffixes)}")
    return path
