"""`proofbook baseline`: store each notebook's outputs on `cpu`, for nbval to compare with."""

from collections.abc import Sequence
from dataclasses import replace

import nbformat
from nbformat import NotebookNode

from proofbook._evidence.files import write_atomically
from proofbook._evidence.reading import read_executed
from proofbook._records.cells import checks_in, has_tag, notebook_bytes
from proofbook._records.records import KEY, RED, Record
from proofbook._records.swept import SWEPT_KEY, swept
from proofbook._running.coordinator import Coordinator
from proofbook._running.jobs import SECONDS_KEY, Executed, Job
from proofbook._running.machine import Machine
from proofbook._running.planning import plan
from proofbook._running.progress import live_progress
from proofbook._running.runs import stopping_on_signals
from proofbook.errors import CannotRun

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(notebooks: Sequence[str]) -> bool:
    """Rewrite the notebooks that are green and have changed. True if all of them are green."""
    jobs = [_on_one_thread(job) for job in plan(notebooks)]
    refused: dict[str, str] = {job.name: "it did not run" for job in jobs}
    with (
        Machine(jobs) as machine,
        stopping_on_signals(machine.stop),
        live_progress(jobs) as progress,
    ):

        def done(job: Job, executed: Executed) -> None:
            progress.done(job, executed)
            read = read_executed(executed.notebook, job.title)
            for problem in read.problems:
                if problem.cannot_run:
                    raise CannotRun(problem.message)
            red = [f"{c.id}: {c.message}" for c in read.checks if c.outcome in RED]
            if faults := [problem.message for problem in read.problems] + red:
                refused[job.name] = faults[0]
                return
            del refused[job.name]
            content = notebook_bytes(_stored(job, executed.notebook, read.checks))
            if job.path and job.path.read_bytes() != content:
                write_atomically(job.path, content)

        machine.run(jobs, done, Coordinator(jobs, progress))
    for name, fault in refused.items():
        print(f"{name} was left as it is: {fault}")
    return not refused


def _on_one_thread(job: Job) -> Job:
    """The order of a sum, and so a picture of it, may depend on the number of threads."""
    settings = job.profile.settings
    settings = settings.model_copy(update={"env": {"OMP_NUM_THREADS": "1", **settings.env}})
    return replace(job, profile=job.profile.model_copy(update={"settings": settings}))


def _stored(job: Job, executed: NotebookNode, records: Sequence[Record]) -> NotebookNode:
    """The executed notebook without anything that differs from one run to the next."""
    cells = [cell for cell in executed.cells if not has_tag(cell, "injected-parameters")]
    count = 0
    for cell in cells:
        del cell.metadata["papermill"]
        cell.metadata.pop("execution", None)
        if cell.get("execution_count"):
            cell.execution_count = count = count + 1
        for output in cell.get("outputs", ()):
            output.get("metadata", {}).pop(KEY, None)
            if cell.source.rstrip().endswith("summary()"):  # its chart changes with every check
                for part in ("data", "metadata"):
                    output.get(part, {}).pop("image/png", None)
            if "execution_count" in output:
                output.execution_count = count
    measured = round(executed.metadata.papermill["duration"])
    metadata = {SECONDS_KEY: measured, **job.notebook.metadata, **_METADATA}
    metadata.pop(SWEPT_KEY, None)
    if sweeps := swept(checks_in(executed), records):
        metadata[SWEPT_KEY] = sweeps
    stored: NotebookNode = nbformat.from_dict({**executed, "cells": cells, "metadata": metadata})
    return stored
