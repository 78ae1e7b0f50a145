"""`proofbook run --failed`: only what was red in an earlier run."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from nbformat import NotebookNode

from proofbook._evidence import folders
from proofbook._evidence.reading import read_executed
from proofbook._profiles.groups import groups
from proofbook._records.cells import checks_in
from proofbook._records.ids import CaseId, without_model
from proofbook._records.phrases import listed
from proofbook._records.records import RED, Record
from proofbook._running.earlier import Stored, read_run, replanned
from proofbook._running.jobs import Job
from proofbook._running.outputs import error_output, report_outputs
from proofbook._running.planning import Command
from proofbook.errors import CannotRun

_VANISHED = "it was red, and no longer exists under this id. Run the whole notebook."


def red_jobs(run: Path, command: Command) -> list[Job]:
    """A job for each notebook that was red on each profile, among those that the command names."""
    with folders.opened(run) as given:
        stored = read_run(given, run)
    red = [each for each in stored if each.read.problems or any(_red_ids(each))]
    if not red and not folders.combined(each.read for each in stored).green:
        raise CannotRun(f"{run}: nothing in it is red, but on some profile no check passed either.")
    for text in command.selection:
        if red and not any(text in case for each in red for case in _red_ids(each)):
            raise CannotRun(f'-k: no case that was red has "{text}" in its id.')

    by_title = {each.title: each for each in stored}
    profiles = {each.read.profile for each in stored}
    jobs, planned = [], replanned(stored, command, red)
    if all(name != "model" for name, _ in command.overrides):
        planned = _of_the_same_models(planned, stored, red, run)
    ran = {each.read.notebook for each in stored}
    if any(job.name in ran for job in planned):  # the run may hold only a part of a group
        grouped = {p.stem for word in command.notebooks for p in groups().get(word.lower(), ())}
        planned = [job for job in planned if job.name not in grouped - ran]
    for job in planned:
        # As in `diff`, a run of one profile is paired whatever its name.
        profile = min(profiles) if len(profiles) == 1 else job.profile_name
        if profile not in profiles:
            raise CannotRun(f"{run}: has no profile {profile}, only {listed(sorted(profiles))}.")
        if earlier := by_title.get(f"{profile}/{job.name}"):
            if (only := _asked_again(earlier, job)) is not None:
                jobs.append(replace(job, only=only))
        elif job.name not in ran:
            raise CannotRun(f"{run}: the notebook {job.name} is not in it.")
    return jobs


def _of_the_same_models(
    planned: list[Job], stored: list[Stored], red: list[Stored], run: Path
) -> list[Job]:
    """A folder may have gained models since, which were not red. It may not have lost a red one."""
    now, then = {job.name for job in planned}, {each.read.notebook for each in stored}
    asked = {without_model(name) for name in now if "@" in name}
    missing = {each.read.notebook for each in red} - now
    if gone := sorted(name for name in missing if "@" in name and without_model(name) in asked):
        raise CannotRun(
            f"{run}: {listed(gone, 3)} was red, and its model is no longer there. "
            "Restore it, or name the others with -p model."
        )
    several = {without_model(name) for name in then if "@" in name}
    return [job for job in planned if job.name in then or without_model(job.name) not in several]


def _red_ids(stored: Stored) -> Iterator[CaseId]:
    return (check.id for check in stored.read.checks if check.outcome in RED)


def _asked_again(stored: Stored, job: Job) -> tuple[str, ...] | None:
    """If only a cell was red, the notebook's checks run too, or nothing would be proved."""
    notebooks = [text.partition("::")[0] if "::" in text else "" for text in job.selection]
    if "@" in job.name and not job.name.endswith((*notebooks,) or ""):
        return None  # -k names the cases of other models
    if red := [
        case
        for case in _red_ids(stored)
        if not case.is_cell
        if not case.case or any(text in case for text in job.selection or [""])
    ]:
        return tuple(red)
    if stored.read.problems or any(case.is_cell for case in _red_ids(stored)):
        return tuple(CaseId.of(job.name, check.name) for check in checks_in(job.notebook))
    return None


def note_vanished(job: Job, executed: NotebookNode) -> None:
    """Record as `not_run` each red that `job` asked for, and that the notebook no longer has."""
    read = read_executed(executed, job.title)
    present = {check.id for check in read.checks} | {check.check for check in read.checks}
    present |= {CaseId.of(job.name, check.name) for check in checks_in(executed)}
    never_began = {check.id for check in read.checks if check.outcome == "not_run"}
    gone = [
        Record(id=case, outcome="not_run", message=_VANISHED, reason=_VANISHED)
        for case in map(CaseId, job.only or ())
        if case not in present and case.check not in never_began
    ]
    if gone:
        last = [cell for cell in executed.cells if cell.cell_type == "code"][-1]
        last.outputs += report_outputs(gone)
        last.outputs.append(error_output("CheckFailed", f"{gone[0].id}\n{_VANISHED}"))
