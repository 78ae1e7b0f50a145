"""What a run says of one profile's cases: how each failed, and which no longer do."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from proofbook._evidence import folders
from proofbook._evidence.causes import findings_in
from proofbook._evidence.reading import NotebookResults
from proofbook._profiles.schema import Profile
from proofbook._records.cells import cell_id, checks_in
from proofbook._records.findings import FAULTS_OF_THE_CHECK, Finding
from proofbook._records.ids import CaseId
from proofbook._records.phrases import listed
from proofbook._records.records import PROOF, Environment
from proofbook.errors import CannotRun


@dataclass
class Evidence:
    failures: dict[CaseId, list[Finding]] = field(default_factory=dict)  # the excused ones too
    passed: set[CaseId] = field(default_factory=set)
    undecided: set[CaseId] = field(default_factory=set)  # skipped, or not run
    inexcusable: list[str] = field(default_factory=list)  # what is red, and why it must stay so
    environments: dict[str, Environment] = field(default_factory=dict)  # by notebook
    written: set[CaseId] = field(default_factory=set)  # the checks and cells of those notebooks

    def is_gone(self, case_id: CaseId) -> bool:
        """Whether a case that left no record no longer exists, rather than was left out."""
        found = self.environments.get(case_id.notebook)
        if found is None or found.partial or case_id in self.undecided:
            return False
        if case_id.check not in self.written:
            return True
        every_case = found.depth == "full" and not found.dtypes
        return every_case and not case_id.is_cell and case_id.check not in self.undecided

    def add(self, executed: NotebookNode, read: NotebookResults) -> None:
        if read.environment:
            self.environments[read.notebook] = read.environment
        self.written.update(CaseId.of(read.notebook, each.name) for each in checks_in(executed))
        not_run = []
        for case in read.checks:
            self.written.add(case.check)
            if findings := findings_in(case):
                self._note(case.id, findings)
            else:
                (self.passed if case.outcome in PROOF else self.undecided).add(case.id)
                not_run += [case] * (case.outcome == "not_run")
        if not_run:
            self.undecided.update(case.check for case in not_run)
            names = listed((case.id for case in not_run), 3)
            self.inexcusable.append(f"{names}: did not run: {not_run[0].message}")
        for problem in read.problems:
            if problem.id and problem.findings:
                self._note(problem.id, problem.findings)
            else:
                self.inexcusable.append(f"{read.notebook}: {problem.message}")
        for cell, ran_well in _cells(executed, read):
            self.written.add(cell)
            if ran_well and cell not in self.failures and cell not in self.undecided:
                self.passed.add(cell)

    def _note(self, case_id: CaseId, findings: tuple[Finding, ...]) -> None:
        own = self.failures.setdefault(case_id, [])
        for each in findings:
            if each.cause in FAULTS_OF_THE_CHECK:
                self.inexcusable.append(f"{case_id}: {each.message}. Correct the check.")
            else:
                own.append(each)


def _cells(executed: NotebookNode, read: NotebookResults) -> Iterator[tuple[CaseId, bool]]:
    for cell in executed.cells:
        if cell.cell_type == "code" and (found := cell_id(read.notebook, cell.source)):
            failed = any(output.output_type == "error" for output in cell.outputs)
            yield found, bool(read.environment and cell.execution_count and not failed)


def read_evidence(run: Path, name: str, profile: Profile) -> Evidence:
    """Raises CannotRun unless the run holds that profile, on the device that it names."""
    evidence, profiles = Evidence(), set()
    with folders.opened(run) as given:
        for path in folders.notebooks_in(given):
            executed, read = folders.read_from_run(path)
            profiles.add(read.profile)
            if read.profile == name:
                evidence.add(executed, read)
    if not profiles:
        raise CannotRun(f"{run}: holds no executed notebook. Name a run folder or a notebook.")
    if name not in profiles:
        raise CannotRun(
            f'{run}: has no results for the profile "{name}", only for {listed(sorted(profiles))}. '
            "Give --params the profile that the run was made with."
        )
    for found in evidence.environments.values():
        first = (placed.partition(" ")[0] for placed in found.providers[:1])  # without its device
        ran = (found.device.partition(":")[0], *first)
        asked = profile.hardware if found.providers else {profile.device_type} - {"auto"}
        if missed := found.meant_for or next((each for each in asked if each not in ran), None):
            raise CannotRun(
                f'{run}: {found.notebook} ran on {" and ".join(ran)}, but the profile "{name}" is '
                f"for {missed}. Accept a run that was made on that."
            )
    return evidence
