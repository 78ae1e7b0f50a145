"""`proofbook run`: jobs in, a run folder out."""

import contextlib
import signal
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from proofbook._evidence.files import write_atomically
from proofbook._evidence.results import Results
from proofbook._records.cells import notebook_bytes
from proofbook._records.phrases import listed
from proofbook._running.checkpoints import Checkpoint
from proofbook._running.claims import claimed
from proofbook._running.coordinator import Coordinator
from proofbook._running.jobs import Executed, Job
from proofbook._running.launching import interpreter
from proofbook._running.machine import Executor, Machine
from proofbook._running.progress import live_progress
from proofbook._running.terminal import print_results
from proofbook.errors import CannotRun


def run(jobs: Sequence[Job], out: Path | None, workers: int | None, scheduler: str | None) -> bool:
    """Execute the jobs and publish the evidence. True if the run is green."""
    jobs = [_one_of(job, len(jobs)) for job in jobs]
    with executor_for(jobs, workers, scheduler) as executor, claimed(out) as folder:
        # However this process ends, the folder shows what was asked for and has not run.
        for job in jobs:
            _store(folder, job, Executed(job.unexecuted("the run ended before this notebook did")))
        results = complete(jobs, executor, folder)
    return verdict(results, folder, jobs)


def _one_of(job: Job, count: int) -> Job:
    request = job.request and job.request.model_copy(update={"only": job.only, "jobs": count})
    return replace(job, request=request)


def complete(jobs: Sequence[Job], executor: Executor, folder: Path) -> Results:
    """Execute the jobs into a folder that may hold finished ones, and publish all that is there."""
    from proofbook._evidence.publishing import publish

    with live_progress(jobs) as progress:
        coordinator = Coordinator(jobs, progress, folder)

        def done(job: Job, executed: Executed) -> None:
            coordinator.leave(job, executed)
            if job.part:
                _store_files(folder, job, executed)
                return
            if job.only:
                from proofbook._running.rerunning import note_vanished

                note_vanished(job, executed.notebook)
            try:
                _store(folder, job, executed)
            finally:
                if not executed.cut_short:
                    Checkpoint(folder, job).discard()
            progress.done(job, executed)

        executor.run(jobs, done, coordinator)
        return publish(folder)


def verdict(results: Results, folder: Path, jobs: Sequence[Job]) -> bool:
    refusals = [problem for problem in results.problems if problem.cannot_run]
    models = list(dict.fromkeys(each.notebook for each in refusals if "@" in each.notebook))
    ran = any(check.outcome != "not_run" for check in results.checks)
    if ran or not refusals or (models and len({each.message for each in refusals}) > 1):
        print_results(results, folder)
    if refusals:
        first = refusals[0]
        where = f"{first.profile}/{first.notebook}" if models else first.profile
        others = [name for name in models if name != first.notebook]
        more = f" Nor could these run: {listed(others, 5)}." if others else ""
        raise CannotRun(f"{where}: {first.message}{more}")
    for text in () if results.problems or jobs[0].only is not None else jobs[0].selection:
        if not any(text in check.id for check in results.checks):
            raise CannotRun(f'-k: no check has "{text}" in its id.')
    return results.green


@contextlib.contextmanager
def executor_for(
    jobs: Sequence[Job], workers: int | None, scheduler: str | None
) -> Iterator[Executor]:
    with _executor(jobs, workers, scheduler) as executor, stopping_on_signals(executor.stop):
        yield executor


def _executor(
    jobs: Sequence[Job], workers: int | None, scheduler: str | None
) -> contextlib.AbstractContextManager[Executor]:
    if scheduler is None:
        for job in jobs:
            interpreter(job.profile.settings)
        return Machine(jobs, workers)
    try:
        from proofbook._running.cluster import connected
    except ModuleNotFoundError as error:
        raise CannotRun('--scheduler needs Dask. Install the extra "cluster".') from error
    return connected(scheduler, jobs)


@contextlib.contextmanager
def stopping_on_signals(stop: threading.Event) -> Iterator[None]:
    """Turn Ctrl-C and its kin into a request to stop, so that what has finished is kept."""
    wanted = [known for known in signal.Signals if known.name in ("SIGINT", "SIGTERM", "SIGHUP")]
    ours = [
        n for n in wanted if n.name != "SIGHUP" or signal.getsignal(n) != signal.SIG_IGN
    ]  # nohup
    previous = {number: signal.signal(number, lambda *_: stop.set()) for number in ours}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _store(folder: Path, job: Job, executed: Executed) -> None:
    _store_files(folder, job, executed)
    notebook = folder / job.profile_name / f"{job.name}.ipynb"
    write_atomically(notebook, notebook_bytes(executed.notebook))


def _store_files(folder: Path, job: Job, executed: Executed) -> None:
    """Where two parts saved a file of one name, that of part 0 stands."""
    for name, content in executed.files.items():
        path = folder / job.profile_name / f"{job.name}.files" / name
        if not (job.part and path.exists()):
            write_atomically(path, content)
