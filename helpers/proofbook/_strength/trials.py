"""Trying faults on one notebook, in reduced copies of it that the runner executes."""

import tempfile
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell

from proofbook._evidence.reading import NotebookResults, read_executed
from proofbook._evidence.results import CheckResult
from proofbook._planting import DEVICE
from proofbook._records.cells import checks_in, has_tag, is_setup
from proofbook._records.ids import CaseId
from proofbook._records.records import RED
from proofbook._running.jobs import Executed, Job
from proofbook._running.machine import Machine
from proofbook._strength.reach import Part, Reach
from proofbook._strength.results import Fate, FaultResult, PlantedFault
from proofbook.errors import CannotRun


@dataclass(frozen=True)
class Trial:
    parts: frozenset[Part]
    late: bool = False  # whether the fault goes in after the setup

    @property
    def cells(self) -> set[int]:
        return {part.cell for part in self.parts}


class NotebookTrials:
    """A notebook that is green with no fault, and what each of its cells reaches."""

    def __init__(self, job: Job, machine: Machine, apis: list[str], *, device: bool) -> None:
        self.job, self._machine = job, machine
        self._checks = checks_in(job.notebook)
        self._controls: dict[tuple[str, Trial], set[CaseId]] = {}
        with tempfile.TemporaryDirectory(prefix="proofbook-") as folder:
            log = Path(folder, "survey")
            everything = Trial(frozenset(Part(check.cell) for check in self._checks))
            baseline = self._run(everything, f"survey({str(log)!r}, {apis!r}, {device})")
            self._refuse_red(baseline)
            self.reach = Reach(job.notebook, log.read_bytes())
        assert baseline.environment
        self.environment = baseline.environment
        self._cases = baseline.checks
        self._passed = {check.id for check in baseline.checks if check.outcome == "passed"}

    def _refuse_red(self, read: NotebookResults) -> None:
        red = [f"{check.id}: {check.message}" for check in read.checks if check.outcome in RED]
        for problem in read.problems:
            if problem.cannot_run:
                raise CannotRun(problem.message)
        if complaints := [problem.message for problem in read.problems] + red:
            raise CannotRun(
                f"{self.job.title} is red with no fault planted, so its strength cannot be "
                f"measured. Fix this first: {complaints[0][:300]}"
            )

    def attempt(self, fault: PlantedFault) -> FaultResult:
        """Run the checks that reach the fault, the likeliest first, until some catch it."""

        def finding(fate: Fate, **more: Any) -> FaultResult:
            return FaultResult(**dict(fault), notebook=self.job.name, fate=fate, **more)

        broken, tried = "", set[int]()
        for parts in self.reach.batches(fault):
            for trial in (Trial(parts, late=bool(broken)), Trial(parts, late=True)):
                read = self._try(fault.change, fault, trial)
                if catchers := self._catchers(read, fault, trial):
                    checks = tuple(dict.fromkeys(case.check for case in catchers))
                    first = f"{catchers[0].id}: {catchers[0].message}"[:300]
                    return finding("caught", caught_by=checks, detail=first)
                if read.problems:
                    self._control(fault, trial)
                    broken = broken or read.problems[0].message[:300]
                if trial.late or not read.problems:
                    break
            tried |= trial.cells
        names = tuple(CaseId.of(self.job.name, c.name) for c in self._checks if c.cell in tried)
        if broken or fault not in self.reach:
            return finding("broke_setup" if broken else "not_reached", detail=broken)
        struck = ", ".join(self.reach.operators(fault)[:5])
        return finding("survived", reached_by=names, detail=struck)

    def _catchers(
        self, read: NotebookResults, fault: PlantedFault, trial: Trial
    ) -> list[CheckResult]:
        red = [c for c in read.checks if c.outcome in RED - {"not_run"} and c.id in self._passed]
        return [case for case in red if case.id in self._control(fault, trial)]

    def _control(self, fault: PlantedFault, trial: Trial) -> set[CaseId]:
        """The cases that pass in the same reduced notebook, with the fault left out."""
        if (fault.target, trial) not in self._controls:
            read = self._try(None, fault, trial)
            if read.problems:
                self._refuse_red(read)
            passed = {case.id for case in read.checks if case.outcome == "passed"}
            self._controls[fault.target, trial] = passed
        return self._controls[fault.target, trial]

    def _try(self, change: str | None, fault: PlantedFault, trial: Trial) -> NotebookResults:
        seconds = 3 + 3 * self.reach.slowest
        api = "" if fault.target == DEVICE else fault.apis[0]
        with tempfile.TemporaryDirectory(prefix="proofbook-", ignore_cleanup_errors=True) as folder:
            calls = (
                f"confine({folder!r}, {seconds})",
                f"leave_out({self._left_out(trial)!r})",
                f"plant({fault.target!r}, {change!r}, {api!r})",
            )
            return self._run(trial, *calls, timeout=10 * seconds)

    def _left_out(self, trial: Trial) -> dict[str, tuple[str, ...]]:
        """The other cases, with their APIs, of the cells that the trial takes only part of."""
        cells = {part.cell for part in trial.parts if part.case}
        checks = {CaseId.of(self.job.name, c.name) for c in self._checks if c.cell in cells}
        wanted = {part.case for part in trial.parts}
        return {c.id: c.apis for c in self._cases if c.check in checks and c.id not in wanted}

    def _run(self, trial: Trial, *calls: str, timeout: float | None = None) -> NotebookResults:
        lines = [
            "from proofbook._planting import hooks as _strength",
            *(f"_strength.{call}" for call in calls),
        ]
        job = self.job
        if timeout:
            timeout = min(timeout, job.profile.settings.timeout)
            settings = job.profile.settings.model_copy(update={"timeout": timeout})
            job = replace(job, profile=job.profile.model_copy(update={"settings": settings}))
        job = replace(
            job, notebook=_reduced(job.notebook, trial.cells, "\n".join(lines), trial.late)
        )
        done: list[Executed] = []
        self._machine.run([job], lambda _, executed: done.append(executed))
        if self._machine.stop.is_set():
            raise InterruptedError("the measurement was interrupted")
        return read_executed(done[0].notebook, job.title)


def _reduced(
    notebook: nbformat.NotebookNode, checks: Collection[int], added: str, late: bool
) -> nbformat.NotebookNode:
    """The `checks` and the setup cells before them, with one more setup cell, first or last."""
    cells = [
        (index in checks, cell)
        for index, cell in enumerate(notebook.cells)
        if index in checks or (is_setup(cell) and index < max(checks, default=len(notebook.cells)))
    ]
    if late:
        cells.sort(key=lambda pair: pair[0])
    kept = [cell for _, cell in cells]
    parameters = next(index for index, cell in enumerate(kept) if has_tag(cell, "parameters"))
    place = len(kept) - len(checks) if late else parameters + 1
    kept.insert(place, new_code_cell(added, metadata={"tags": ["setup"]}))
    return nbformat.NotebookNode({**notebook, "cells": kept})
