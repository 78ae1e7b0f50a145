"""Reading one executed notebook, whoever ran it. Its source says which checks must be there."""

import hashlib
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, TypeVar

from nbformat import NotebookNode

from proofbook._evidence.outdated import Sources
from proofbook._evidence.results import CheckResult, Problem
from proofbook._profiles.validation import validated
from proofbook._records.cells import cell_id, checks_in, has_tag
from proofbook._records.findings import Cause, Finding
from proofbook._records.ids import CaseId
from proofbook._records.phrases import clipped
from proofbook._records.records import (
    ECHOES,
    FORMAT,
    KEY,
    PROOF,
    RED,
    RUNNER_ERRORS,
    Environment,
    Frozen,
    Report,
)
from proofbook._records.subjects import Subject
from proofbook.errors import CannotRun

_Model = TypeVar("_Model", bound=Frozen)
_LOSSES: dict[str, Cause] = {"KernelDied": "crash", "CellTimedOut": "timeout"}
_ALL = set(CheckResult.model_fields)  # shared: a set for each result would be half of its memory


class NewerFormat(CannotRun):
    """A later Proofbook wrote the file, so it is not damaged."""


class _Stamp(Frozen):
    """What the runner writes into the metadata of a notebook that it is to execute."""

    notebook: str = ""
    profile: str = ""
    device: str = "auto"
    problem: str = ""


@dataclass
class NotebookResults:
    notebook: str
    profile: str
    code: str  # a hash
    environment: Environment | None = None
    subjects: list[Subject] = field(default_factory=list)
    checks: list[CheckResult] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    unfinished: list[Problem] = field(default_factory=list)  # those problems that cut it short
    signatures: dict[str, str] = field(default_factory=dict)
    members: dict[str, tuple[str, ...]] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)


def read_executed(
    executed: NotebookNode, source: str, profile: str | None = None
) -> NotebookResults:
    """`source` is the file's path: it names errors, and a notebook that does not name itself.

    `profile` replaces the name that the notebook gives to its profile.
    """
    stamp = _parsed(_Stamp, executed.metadata.get(KEY, {"format": FORMAT}), None, source)
    outputs = [
        (index, ours)
        for index, cell in enumerate(executed.cells)
        for output in cell.get("outputs", ())
        if (ours := output.get("metadata", {}).get(KEY)) is not None
    ]
    started = [ours for _, ours in outputs if isinstance(ours, dict) and "environment" in ours]
    environments = [_parsed(Environment, ours, "environment", source) for ours in started]
    first = environments[0] if environments else None
    code = (cell for cell in executed.cells if cell.cell_type == "code")
    written = (cell.source for cell in code if not has_tag(cell, "injected-parameters"))
    read = NotebookResults(
        stamp.notebook or (first.notebook if first else PurePath(source).stem),
        profile or stamp.profile or (first.profile if first else "unknown"),
        hashlib.sha256("\0".join(written).encode(errors="replace")).hexdigest(),
    )
    read.environment = first and first.model_copy(update={"profile": read.profile})
    _note_problems(executed, read, stamp, {each.device for each in environments})
    reported, outdated = set(), {}
    in_source = checks_in(executed)
    sources = Sources(executed, in_source)
    for cell, ours in outputs:
        if ours not in started:
            report = _parsed(Report, ours, "report", source)
            if why := sources.why_outdated(report, cell, environments):
                outdated[cell] = why
                continue
            reported.add(report.check)
            read.subjects += [each for each in report.subjects if each not in read.subjects]
            read.signatures |= report.signatures
            read.members |= report.members
            read.spellings |= report.spellings
            read.checks += [
                CheckResult.model_construct(_ALL, **vars(record), profile=read.profile, cell=cell)
                for record in report.records
            ]

    _name_failed_cells(executed, read, outputs[0][0] if outputs else len(executed.cells))
    for check in in_source:
        if (check_id := CaseId.of(read.notebook, check.name)) not in reported:
            earlier = [p.message for p in read.problems if p.cell is None or p.cell <= check.cell]
            why = earlier[-1] if earlier else "it is in the source, but left no record"
            read.checks.append(
                CheckResult(
                    id=check_id,
                    apis=check.apis,
                    outcome="not_run",
                    message=outdated.get(check.cell, why),
                    profile=read.profile,
                    cell=check.cell,
                )
            )
    if read.environment and (others := sorted({c.ran_on for c in read.checks if c.ran_on})):
        read.environment = read.environment.model_copy(update={"other_devices": tuple(others)})
    read.checks.sort(key=lambda check: check.cell)
    read.problems += _unrecorded_failures(executed, read)
    read.problems += _unproved_model(read)
    return read


def _unproved_model(read: NotebookResults) -> list[Problem]:
    """It would be red in a run of its own, so the passes of other models may not hide it."""
    outcomes = {check.outcome for check in read.checks}
    if "@" not in read.notebook or not outcomes or outcomes & (PROOF | RED) or read.problems:
        return []
    message = "no check passed, so nothing was proved of this model"
    return [Problem(profile=read.profile, notebook=read.notebook, message=message)]


def _name_failed_cells(executed: NotebookNode, read: NotebookResults, started_in: int) -> None:
    """A red cell with no check in it is a problem, with an id and findings to declare it by."""
    red = {case.cell: case for case in read.checks if case.id.is_cell and case.outcome in RED}
    for at, problem in enumerate(read.problems):
        if (index := problem.cell) is None:
            continue
        cell = executed.cells[index]
        findings = red[index].findings if index in red else ()
        if not findings and index > started_in:
            lost = (o for o in cell.outputs if o.get("ename") in _LOSSES)
            findings = tuple(Finding(_LOSSES[o.ename], clipped(o.evalue), None) for o in lost)
        if findings and (named := cell_id(read.notebook, cell.source)):
            read.problems[at] = problem.model_copy(update={"id": named, "findings": findings})
    told = {problem.id for problem in read.problems if problem.id}
    read.checks = [case for case in read.checks if not (case.id in told and case.outcome in RED)]


def _unrecorded_failures(executed: NotebookNode, read: NotebookResults) -> list[Problem]:
    """Checks that say they failed, with no record to show for it, as under `%%capture`."""
    red = {c.cell for c in read.checks if c.outcome in RED}
    return [
        Problem(profile=read.profile, notebook=read.notebook, cell=index, message=clipped(o.evalue))
        for index, cell in enumerate(executed.cells)
        for o in cell.get("outputs", ())
        if o.get("ename") == "CheckFailed" and index not in red
    ]


def refuse_newer(content: object, source: str) -> None:
    """Raise unless `content` is a mapping in a format that this version reads."""
    found = content.get("format") if isinstance(content, dict) else None
    if type(found) is not int or found < 1:
        raise CannotRun(f"{source}: is damaged: Proofbook's data in it names no format.")
    if found > FORMAT:
        raise NewerFormat(
            f"{source}: has the newer format {found}, and this Proofbook reads format {FORMAT}. "
            "Upgrade Proofbook."
        )


def _parsed(model: type[_Model], ours: Any, key: str | None, source: str) -> _Model:
    refuse_newer(ours, source)
    return validated(model, ours.get(key) if key else ours, f"{source}: has damaged records")


def _note_problems(
    executed: NotebookNode, read: NotebookResults, stamp: _Stamp, devices: set[str]
) -> None:
    def note(cell: int | None, text: str, *, ends: bool = True, cannot_run: bool = False) -> None:
        where: dict[str, Any] = {"profile": read.profile, "notebook": read.notebook, "cell": cell}
        problem = Problem(**where, message=clipped(text), cannot_run=cannot_run)
        read.problems.append(problem)
        read.unfinished += [problem] * ends

    if stamp.problem:
        note(None, stamp.problem)
    for index, cell in enumerate(executed.cells):
        for error in (o for o in cell.get("outputs", ()) if o.output_type == "error"):
            if error.ename == CannotRun.__name__:
                note(index, error.evalue, cannot_run=True)
            elif error.ename not in ECHOES:
                note(index, f"{error.ename}: {error.evalue}", ends=error.ename in RUNNER_ERRORS)

    asked = stamp.device
    others = sorted(name for name in devices if asked not in ("auto", name, name.partition(":")[0]))
    if others:
        note(None, f"the profile asks for {asked}, but it started on {others[0]}")
    elif len(devices) > 1:
        note(None, f"it started on several devices: {', '.join(sorted(devices))}")
    code = [
        (i, c) for i, c in enumerate(executed.cells) if c.cell_type == "code" and c.source.strip()
    ]
    skipped = [index for index, cell in code if cell.execution_count is None]
    if skipped and not read.problems:
        note(skipped[0], f"cell {skipped[0]} was never executed")
