"""Executing one job with papermill, and tidying what comes back."""

import os
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from nbformat import NotebookNode
from papermill.engines import papermill_engines
from papermill.parameterize import parameterize_notebook

from proofbook import journal
from proofbook.cells import uses_onnx
from proofbook.privacy import scrub, scrub_text
from proofbook.running import engine
from proofbook.running.jobs import Executed, Job
from proofbook.running.launching import Launcher


def execute(
    job: Job,
    device: str,
    launcher: Launcher,
    stop: threading.Event,
    on_progress: Callable[[float], None],
) -> Executed:
    """Execute in memory: papermill's own saves are not atomic, and their cost is quadratic."""
    notebook = job.unexecuted()
    for cell in notebook.cells:
        cell.metadata.setdefault("tags", [])
    notebook = parameterize_notebook(
        notebook, job.injected(device), kernel_name="python3", language="python"
    )
    with tempfile.TemporaryDirectory(prefix="proofbook-") as name:
        records, files = Path(name, "journal"), Path(name, "files")
        records.touch()
        assignment = journal.Assignment(
            notebook=job.name,
            profile=job.profile_name,
            selection=job.selection,
            uses_onnx=uses_onnx(job.notebook),
            journal=records,
            files=files,
        )
        launch = {
            "env": {journal.VARIABLE: assignment.model_dump_json()},
            "cwd": os.getcwd(),
            "path": [str(job.path.parent)] if job.path else [],
        }
        timeout = job.profile.settings.timeout
        papermill_engines.execute_notebook_with_engine(
            engine.NAME,
            notebook,
            "python3",
            progress_bar=False,
            conditions=engine.Conditions(launcher, launch, records, timeout, stop, on_progress),
        )
        saved = {
            path.relative_to(files).as_posix(): _content(path, job)
            for path in sorted(files.rglob("*"))
            if path.is_file()
        }
    _tidy(notebook)
    scrub(notebook, job.profile.settings.env)
    return Executed(notebook, saved)


def _content(path: Path, job: Job) -> bytes:
    """A text file is cleaned like the notebook. Any other, such as a model, is left whole."""
    content = path.read_bytes()
    if b"\0" in content or path.suffix == ".onnx":  # A small model may hold no zero byte.
        return content
    text = scrub_text(content.decode(errors="surrogateescape"), job.profile.settings.env)
    return text.encode(errors="surrogateescape")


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
