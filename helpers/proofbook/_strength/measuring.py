"""The command: survey each notebook, choose the faults, try them, and publish what was found."""

import contextlib
import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from proofbook._evidence.files import write_atomically
from proofbook._planting import DEVICE
from proofbook._profiles.validation import validated
from proofbook._records.cells import checks_in
from proofbook._records.swept import SWEPT_KEY, Swept, names_in_text, noted_of
from proofbook._running.claims import claimed
from proofbook._running.jobs import Job
from proofbook._running.launching import cores
from proofbook._running.machine import Machine
from proofbook._running.planning import plan
from proofbook._running.runs import stopping_on_signals
from proofbook._strength import terminal
from proofbook._strength.explanations import Explanations
from proofbook._strength.results import FaultResult, PlantedFault, Strength
from proofbook._strength.trials import NotebookTrials
from proofbook.errors import CannotRun, did_you_mean


@dataclass(frozen=True)
class Scope:
    """Which faults to try."""

    device: bool = True
    mutants: bool = True
    function: str | None = None  # only mutants of the APIs with this in their name
    sample: int | None = None  # at most this many of each kind
    seed: int = 0

    def apis(self, job: Job) -> list[str]:
        return [api for api in _apis(job) if self.mutants and (self.function or "") in api]


def _apis(job: Job) -> list[str]:
    """Those that its checks spell out, and those of their cases that `baseline` has noted."""
    apis: set[str] = set()
    for check in checks_in(job.notebook):
        swept = validated(Swept, noted_of(job.notebook, check), f"{job.name}: {SWEPT_KEY}")
        apis.update(check.apis, names_in_text(swept.apis))
    return sorted(apis)


def measure(notebooks: Sequence[str], scope: Scope, out: Path | None, workers: int | None) -> bool:
    """Write the findings in a new folder, and print a summary. True if the checks are strong."""
    jobs = _in_scope(plan(notebooks, ["sim"]), scope)
    explanations = {job.name: Explanations.of(job.path) for job in jobs if job.path}
    workers = workers or cores()
    with (
        claimed(out) as folder,
        Machine(jobs * workers, workers) as machine,  # Each notebook may fill every worker.
        stopping_on_signals(machine.stop),
        ThreadPoolExecutor(workers) as pool,
        contextlib.ExitStack() as leaving,
    ):
        leaving.callback(machine.stop.set)  # Or after an error the pool would finish its queue.
        surveys = pool.map(
            lambda j: NotebookTrials(j, machine, scope.apis(j), device=scope.device), jobs
        )
        surveyed = list(terminal.tracked(surveys, len(jobs), "notebooks with no fault"))
        chosen = _chosen(surveyed, scope)
        findings: list[FaultResult] = []
        untried = len(chosen)
        try:
            for found in terminal.tracked(pool.map(_until_caught, chosen), len(chosen), "faults"):
                findings += [explanations[each.notebook].applied(each) for each in found]
                untried -= 1
        finally:  # An hour's findings are worth keeping, whatever ended the measurement.
            strength = Strength(
                environment=surveyed[0].environment,
                sample=scope.sample,
                seed=scope.seed,
                untried=untried,
                stale=tuple(
                    entry
                    for trials in surveyed
                    for entry in explanations[trials.job.name].stale(
                        trials.reach.faults,
                        [found for found in findings if found.notebook == trials.job.name],
                        complete=scope.device and scope.mutants and not scope.function,
                    )
                ),
                findings=tuple(sorted(findings, key=lambda found: found.notebook)),
            )
            write_atomically(folder / "strength.json", strength.model_dump_json(indent=1))
            write_atomically(folder / "strength.txt", terminal.full_text(strength))
            terminal.print_summary(strength, folder)
    return strength.strong


def _in_scope(jobs: list[Job], scope: Scope) -> list[Job]:
    if not scope.function:
        return jobs
    if not scope.mutants:
        raise CannotRun("--function chooses among mutants. Leave out --only device.")
    if not (chosen := [job for job in jobs if scope.apis(job)]):
        hint = did_you_mean(scope.function, {api for job in jobs for api in _apis(job)})
        raise CannotRun(f'--function: no check names an API like "{scope.function}". {hint}')
    return chosen


def _chosen(
    surveyed: list[NotebookTrials], scope: Scope
) -> list[list[tuple[NotebookTrials, PlantedFault]]]:
    """Each fault on each notebook; in a sample, each fault with the notebooks to try in turn."""
    pairs = [(trials, fault) for trials in surveyed for fault in trials.reach.faults]
    if not any(fault.target != DEVICE or fault in trials.reach for trials, fault in pairs):
        raise CannotRun(
            "there is no fault to try: the checks reach no device fault in scope, and name no "
            "function in scope that has Python source."
        )
    if scope.sample is None:
        return [[pair] for pair in pairs]

    def rank(key: tuple[str, str]) -> bytes:
        """Unlike a shuffle, this keeps most of the sample when faults come and go."""
        return hashlib.sha256(repr((scope.seed, key)).encode()).digest()

    mutants = {fault.key for _, fault in pairs if fault.target != DEVICE}
    reached = {fault.key for trials, fault in pairs if fault in trials.reach} - mutants
    keys = [key for kind in (reached, mutants) for key in sorted(kind, key=rank)[: scope.sample]]
    return [[(trials, fault) for trials, fault in pairs if fault.key == key] for key in keys]


def _until_caught(attempts: list[tuple[NotebookTrials, PlantedFault]]) -> list[FaultResult]:
    findings = []
    for trials, fault in attempts:
        findings.append(trials.attempt(fault))
        if findings[-1].fate == "caught":
            break
    return findings
