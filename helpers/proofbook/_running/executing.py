"""Executing one job with papermill, and tidying what comes back."""

import contextlib
import functools
import json
import os
import threading
from pathlib import Path

from nbformat import NotebookNode
from papermill.engines import papermill_engines
from papermill.parameterize import parameterize_notebook

from proofbook._privacy.notebooks import scrub, scrubbed_file, scrubber_for
from proofbook._privacy.scratch import private_folder
from proofbook._privacy.scrubber import Scrubber
from proofbook._records import journal
from proofbook._records.cells import uses_onnx
from proofbook._records.phrases import listed
from proofbook._running import engine
from proofbook._running.jobs import Executed, Job
from proofbook._running.launching import Launcher
from proofbook._running.relay import Exchange, Relay


def execute(
    job: Job, device: str, launcher: Launcher, stop: threading.Event, exchange: Exchange | None
) -> Executed:
    """Execute in memory: papermill's own saves are not atomic, and their cost is quadratic.

    With no `exchange` there is no dealer, and the kernel runs every case itself.
    """
    notebook = job.unexecuted()
    for cell in notebook.cells:
        cell.metadata.setdefault("tags", [])
    notebook = parameterize_notebook(
        notebook, job.injected(device), kernel_name="python3", language="python"
    )
    with private_folder() as folder:
        records, files, log = folder / "journal", folder / "files", folder / "variables"
        records.touch()
        log.touch()

        def variables() -> list[tuple[str, str]]:
            """The profile's, and all that any of the kernels has held so far."""
            lines = log.read_bytes().split(b"\n")[:-1]  # a crash may have cut the last one short
            return [*job.profile.settings.env.items(), *(tuple(json.loads(x)) for x in lines)]

        @functools.lru_cache(maxsize=1)
        def scrubber_at(_size_of_log: int) -> Scrubber:
            return scrubber_for(notebook, variables())

        def scrubber_now() -> Scrubber:
            return scrubber_at(log.stat().st_size)

        relay = Relay(job, files, scrubber_now)
        with relay.to(exchange, stop) if exchange else contextlib.nullcontext() as link:
            config = _config(job, folder).model_copy(
                update={
                    "journal": records,
                    "files": files,
                    "dealer": link and link.model_copy(update={"cores": launcher.cores}),
                }
            )
            launch = {
                "env": {journal.VARIABLE: config.model_dump_json()},
                "variables": str(log),
                "cwd": os.getcwd(),
                "path": [str(job.path.parent)] if job.path else [],
            }
            conditions = engine.Conditions(
                launcher,
                launch,
                records,
                job.profile.settings.timeout,
                relay.stop if link else stop,
                relay.advance,
                questions=lambda: relay.questions,
                scrub=lambda text: scrubber_now().prose(text),
            )
            papermill_engines.execute_notebook_with_engine(
                engine.NAME, notebook, "python3", progress_bar=False, conditions=conditions
            )
        _tidy(notebook)
        scrubber = scrub(notebook, variables())
        saved = {
            scrubber.label(path.relative_to(files).as_posix()): scrubbed_file(
                path.name, path.read_bytes(), scrubber
            )
            for path in sorted(files.rglob("*"))
            if path.is_file()
        }
    return Executed(notebook, saved)


def _config(job: Job, folder: Path) -> journal.KernelConfig:
    only = None if job.only is None else folder / "only"
    if only:  # too many, perhaps, for an environment variable
        only.write_text(json.dumps(job.only))
    return journal.KernelConfig(
        notebook=job.name,
        profile=job.profile_name,
        hardware=job.hardware,
        selection=job.selection,
        only=only,
        left_out=listed(job.left_out),
        uses_onnx=uses_onnx(job.notebook),
    )


def _tidy(notebook: NotebookNode) -> None:
    """Number the cells that ran, across kernels, and undo papermill's "completed" on the rest."""
    count = 0
    for cell in notebook.cells:
        if not cell.metadata.tags:
            del cell.metadata["tags"]
        if cell.metadata.papermill["start_time"] is None:
            cell.metadata.papermill["status"] = "pending"
        elif cell.cell_type == "code" and cell.source.strip():
            cell.execution_count = count = count + 1
            cell.outputs = _joined_streams(cell.outputs)
            for output in cell.outputs:
                if "execution_count" in output:
                    output.execution_count = count


def _joined_streams(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Where a stream is split into outputs depends on timing."""
    joined: list[NotebookNode] = []
    for output in outputs:
        if joined and output.output_type == "stream" and joined[-1].get("name") == output.name:
            joined[-1].text += output.text
        else:
            joined.append(output)
    return joined
