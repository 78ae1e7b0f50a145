"""Reading one executed notebook, whoever ran it. Its source says which checks must be there."""

import hashlib
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, TypeVar

from nbformat import NotebookNode

from proofbook.cells import checks_in, has_tag
from proofbook.errors import CannotRun
from proofbook.evidence.results import CheckResult, Problem
from proofbook.phrases import clipped
from proofbook.records import (
    ECHOES,
    FORMAT,
    KEY,
    RED,
    Environment,
    Frozen,
    Report,
)
from proofbook.schema import validated

_Model = TypeVar("_Model", bound=Frozen)
_ALL = set(CheckResult.model_fields)  # shared: a set for each result would be half of its memory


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
    checks: list[CheckResult] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    signatures: dict[str, str] = field(default_factory=dict)
    members: dict[str, tuple[str, ...]] = field(default_factory=dict)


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
    read.problems += _problems(executed, read, stamp, {each.device for each in environments})
    reported = set()
    for cell, ours in outputs:
        if ours not in started:
            report = _parsed(Report, ours, "report", source)
            reported.add(report.check)
            read.signatures |= report.signatures
            read.members |= report.members
            read.checks += [
                CheckResult.model_construct(_ALL, **vars(record), profile=read.profile, cell=cell)
                for record in report.records
            ]

    for check in checks_in(executed):
        if (check_id := f"{read.notebook}::{check.name}") not in reported:
            earlier = [p.message for p in read.problems if p.cell is None or p.cell <= check.cell]
            read.checks.append(
                CheckResult(
                    id=check_id,
                    apis=check.apis,
                    outcome="not_run",
                    message=earlier[-1] if earlier else "it is in the source, but left no record",
                    profile=read.profile,
                    cell=check.cell,
                )
            )
    read.checks.sort(key=lambda check: check.cell)
    read.problems += _unrecorded_failures(executed, read)
    return read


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
        raise CannotRun(
            f"{source}: has the newer format {found}, and this Proofbook reads format {FORMAT}. "
            "Upgrade Proofbook."
        )


def _parsed(model: type[_Model], ours: Any, key: str | None, source: str) -> _Model:
    refuse_newer(ours, source)
    return validated(model, ours.get(key) if key else ours, f"{source}: has damaged records")


def _problems(
    executed: NotebookNode, read: NotebookResults, stamp: _Stamp, devices: set[str]
) -> list[Problem]:
    found: list[tuple[int | None, str, bool]] = []
    if stamp.problem:
        found.append((None, stamp.problem, False))
    for index, cell in enumerate(executed.cells):
        for error in (o for o in cell.get("outputs", ()) if o.output_type == "error"):
            if error.ename == CannotRun.__name__:
                found.append((index, error.evalue, True))
            elif error.ename not in ECHOES:
                found.append((index, f"{error.ename}: {error.evalue}", False))

    asked = stamp.device
    others = sorted(name for name in devices if asked not in ("auto", name, name.partition(":")[0]))
    if others:
        found.append((None, f"the profile asks for {asked}, but it started on {others[0]}", False))
    elif len(devices) > 1:
        found.append((None, f"it started on several devices: {', '.join(sorted(devices))}", False))
    code = [
        (i, c) for i, c in enumerate(executed.cells) if c.cell_type == "code" and c.source.strip()
    ]
    skipped = [index for index, cell in code if cell.execution_count is None]
    if skipped and not found:
        found.append((skipped[0], f"cell {skipped[0]} was never executed", False))
    return [
        Problem(
            profile=read.profile,
            notebook=read.notebook,
            cell=i,
            message=clipped(text),
            cannot_run=bad,
        )
        for i, text, bad in found
    ]
