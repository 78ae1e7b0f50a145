"""`proofbook run`: jobs in, a run folder out."""

import contextlib
import itertools
import signal
import threading
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from proofbook._evidence.files import write_atomically
from proofbook._records.cells import notebook_bytes
from proofbook._running.jobs import Executed, Job
from proofbook._running.launching import interpreter
from proofbook._running.machine import Executor, Machine
from proofbook._running.terminal import live_progress, print_results
from proofbook.errors import CannotRun

_CLAIM = ".running"


def run(jobs: Sequence[Job], out: Path | None, workers: int | None, scheduler: str | None) -> bool:
    """Execute the jobs and publish the evidence. True if the run is green."""
    with (
        _executor(jobs, workers, scheduler) as executor,
        stopping_on_signals(executor.stop),
        claimed(out) as folder,
    ):
        from proofbook._evidence.publishing import publish

        # However this process ends, the folder shows what was asked for and has not run.
        for job in jobs:
            _store(folder, job, Executed(job.unexecuted("the run ended before this notebook did")))
        with live_progress(jobs) as progress:

            def done(job: Job, executed: Executed) -> None:
                _store(folder, job, executed)
                progress.done(job, executed)

            executor.run(jobs, done, progress.advance)
        results = publish(folder)

    refusals = [problem for problem in results.problems if problem.cannot_run]
    if not refusals or any(check.outcome != "not_run" for check in results.checks):
        print_results(results, folder)
    if refusals:
        raise CannotRun(f"{refusals[0].profile}: {refusals[0].message}")
    for text in () if results.problems else jobs[0].selection:
        if not any(text in check.id for check in results.checks):
            raise CannotRun(f'-k: no check has "{text}" in its id.')
    return results.green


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


@contextlib.contextmanager
def claimed(out: Path | None) -> Iterator[Path]:
    """A folder that no other run has used or is using."""
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (Path("runs", f"{stamp}-{n}" if n > 1 else stamp) for n in itertools.count(1))
    folder = next((each for each in ([out] if out else names) if _claim(each)), None)
    if folder is None:
        raise CannotRun(
            f"{out} is not empty, and a run never overwrites another. Name a new folder."
        )
    try:
        yield folder
    finally:
        (folder / _CLAIM).unlink()


def _claim(folder: Path) -> bool:
    if folder.is_file():
        raise CannotRun(f"{folder} is a file. Name a new folder for the run.")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        (folder / _CLAIM).touch(exist_ok=False)
    except FileExistsError:
        return False
    if any(entry.name != _CLAIM for entry in folder.iterdir()):
        (folder / _CLAIM).unlink()
        return False
    return True


def _store(folder: Path, job: Job, executed: Executed) -> None:
    home = folder / job.profile_name
    for name, content in executed.files.items():
        write_atomically(home / f"{job.name}.files" / name, content)
    write_atomically(home / f"{job.name}.ipynb", notebook_bytes(executed.notebook))
