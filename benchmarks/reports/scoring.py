"""Whether the workbook catches each report, at quick depth."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.reports.table import Report
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from proofbook._evidence.reading import read_executed
from proofbook._evidence.results import CheckResult
from proofbook._records.records import RED
from proofbook._running.jobs import Job
from proofbook._running.machine import Machine
from proofbook._running.planning import Command, plan
from proofbook._strength.trials import NotebookTrials
from proofbook.errors import CannotRun

_ROOT = Path(__file__).parents[2]
_FAILED = RED - {"not_run"}
_WHERE_TO_LOOK = {
    "compiler": ["torch_compile"],
    "exporter": ["onnx_export", "onnx_operators"],
    "host": ["operators"],
    "cuda": ["operators"],
}


@dataclass(frozen=True)
class Verdict:
    report: Report
    caught: bool
    detail: str


def _with_model(job: Job, group: str, *lines: str) -> Job:
    """The job with a first cell that loads the group's models, and then runs `lines`."""
    source = [
        f"import sys; sys.path.append({str(_ROOT)!r})",
        "from benchmarks.reports import registry as _registry, table as _table",
        f"_table.load({group!r})",
        *lines,
    ]
    cell = new_code_cell("\n".join(source), metadata={"tags": ["setup"]})
    return replace(
        job, notebook=NotebookNode({**job.notebook, "cells": [cell, *job.notebook.cells]})
    )


def on_the_simulator(
    reports: Sequence[Report], command: Command, workers: int
) -> Iterator[Verdict]:
    """On each notebook, cheapest first: survey for the faults still alive, and plant those met."""
    jobs = sorted(plan(*command), key=lambda job: job.expected_seconds)
    if not command.notebooks:  # The device is not under test in these.
        jobs = [job for job in jobs if not job.name.startswith(("onnx_", "ort_"))]
    alive = {report.name: report for report in reports}
    unseen = defaultdict(list)
    with Machine(jobs * workers, workers) as machine, ThreadPoolExecutor(workers) as pool:
        for job in itertools.takewhile(lambda _: alive, jobs):
            only = f"import benchmarks.reports.device as _device; _device.keep({list(alive)})"
            try:
                trials = NotebookTrials(_with_model(job, "device", only), machine, [], device=True)
            except CannotRun as error:
                print(f"left out, so it catches nothing: {error}", flush=True)
                continue
            met = [fault for fault in trials.reach.faults if fault in trials.reach]
            for found in pool.map(trials.attempt, met):
                if found.fate == "caught":
                    yield Verdict(alive.pop(found.change), True, found.detail.partition(": ")[0])
                else:
                    unseen[found.change].append(job.name)
    for name, report in alive.items():
        where = ", ".join(unseen[name])
        yield Verdict(
            report, False, f"it strikes unseen in {where}" if where else "never triggered"
        )


def by_their_cases(
    reports: Sequence[Report],
    workers: int,
    profiles: Sequence[str] = (),
    overrides: Sequence[tuple[str, str]] = (),
) -> Iterator[Verdict]:
    """A live bug needs its case to fail. A patched one must make a green case red.

    With no profile, the cases run on the host.
    """
    notebooks = {name for report in reports for name in _WHERE_TO_LOOK[report.group]}
    jobs = plan(sorted(notebooks), profiles, overrides)

    def run(job: Job, *selection: str) -> list[CheckResult]:
        done = []
        machine.run([replace(job, selection=selection)], lambda _, executed: done.append(executed))
        return read_executed(done[0].notebook, job.title).checks

    def live(report: Report) -> Verdict:
        if not report.cases:
            return Verdict(report, False, "no case has this bug")
        (job,) = plan([report.cases.partition("::")[0]], profiles, overrides)
        failed = [c for c in run(job, report.cases) if c.outcome in {"known_failure", *_FAILED}]
        return Verdict(report, bool(failed), failed[0].id if failed else "its case does not fail")

    def patched(report: Report) -> Verdict:
        patch = f"_patch = _registry.PATCHES[{report.name!r}](); _patch.__enter__()"
        words = report.cases.split()
        for job in (job for job in jobs if job.name in _WHERE_TO_LOOK[report.group]):
            results = run(_with_model(job, report.group, patch), *words)
            if failed := {case.id for case in results if case.outcome in _FAILED}:
                for case in run(job, *words):
                    if case.id in failed and case.outcome not in RED:
                        return Verdict(report, True, case.id)
        return Verdict(report, False, "no case of its operator fails for it")

    with Machine(jobs * workers, workers) as machine, ThreadPoolExecutor(workers) as pool:
        yield from pool.map(lambda r: live(r) if r.state == "live" else patched(r), reports)
