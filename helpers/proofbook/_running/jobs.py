"""One notebook on one profile: everything needed to execute it, on this machine or another."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from pydantic import Field

from proofbook._profiles.schema import Profile
from proofbook._records.cells import checks_in, has_tag
from proofbook._records.records import FORMAT, KEY, Frozen
from proofbook.errors import CannotRun

SECONDS_KEY = "proofbook_seconds"  # in a stored notebook's metadata: about how long it takes
_FOR_THE_RUNNER = {"python", "env", "devices", "jobs_per_device", "kernels"}


class Request(Frozen):
    """What the command asked for, kept in the executed notebook so that it can be asked again."""

    notebook_file: str | None = None  # None if its name is enough
    profile_file: str | None = None  # None if no profile was named
    # Each -p, with None for a value that may not be stored.
    overrides: dict[str, str | None] = Field(default_factory=dict)
    selection: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None
    digest: str = ""  # of the profile and the parameters
    jobs: int = 0  # in the whole run


@dataclass(frozen=True, eq=False)
class Job:
    name: str
    notebook: NotebookNode
    profile_name: str
    profile: Profile
    parameters: dict[str, Any] = field(default_factory=dict)  # besides device and settings
    selection: tuple[str, ...] = ()
    path: Path | None = None  # where the notebook came from; it can import modules beside it
    hardware: tuple[str, ...] = ()  # what the profile's file names, before any -p
    only: tuple[str, ...] | None = None  # the ids that --failed asks for
    request: Request | None = None
    left_out: tuple[str, ...] = ()  # files in a folder of models that were not taken for one
    part: int = 0  # above 0, it only takes cases off the job of the same title

    @property
    def title(self) -> str:
        return f"{self.profile_name}/{self.name}"

    def further_part(self, part: int) -> "Job":
        """It needs no cell past the last check."""
        end = max((check.cell for check in checks_in(self.notebook)), default=-1) + 1
        cut = NotebookNode({**self.notebook, "cells": self.notebook.cells[:end]})
        return replace(self, notebook=cut, part=part, request=None)

    @property
    def expected_seconds(self) -> float:
        stored = self.notebook.metadata.get(SECONDS_KEY)
        return stored if isinstance(stored, int | float) else 0.05 * len(checks_in(self.notebook))

    def injected(self, device: str) -> dict[str, Any]:
        """What papermill writes into the notebook."""
        settings = self.profile.settings.for_notebook(self.name).model_dump(
            mode="json", exclude_defaults=True, exclude=_FOR_THE_RUNNER
        )
        return {"device": device, **({"settings": settings} if settings else {}), **self.parameters}

    def unexecuted(self, problem: str | None = None) -> NotebookNode:
        """A copy with no outputs, marked as this job's. In it, every check reads as not_run."""
        cells: list[dict[str, Any]] = [
            {**cell, "outputs": [], "execution_count": None} if cell.cell_type == "code" else cell
            for cell in self.notebook.cells
            if not has_tag(cell, "injected-parameters", "papermill-error-cell-tag")
        ]
        request = self.request and self.request.model_dump(mode="json", exclude_defaults=True)
        stamp = {
            "format": FORMAT,
            "notebook": self.name,
            "profile": self.profile_name,
            "device": self.profile.device,
            **({"request": request} if request else {}),
            **({"problem": problem} if problem else {}),
        }
        metadata = {**self.notebook.metadata, KEY: stamp, "papermill": {}}
        copy: NotebookNode = nbformat.from_dict(
            {**self.notebook, "cells": cells, "metadata": metadata}
        )
        return copy


@dataclass(frozen=True)
class Executed:
    notebook: NotebookNode
    files: dict[str, bytes] = field(default_factory=dict)  # saved by the notebook, by relative path

    @property
    def interrupted(self) -> bool:
        return "Interrupted" in self._errors

    @property
    def cut_short(self) -> bool:
        """Whether it stopped for no fault of the notebook or the device, and so may be resumed."""
        unexecuted = "problem" in self.notebook.metadata.get(KEY, {})
        return unexecuted or self.interrupted or CannotRun.__name__ in self._errors

    @property
    def _errors(self) -> set[str | None]:
        return {o.get("ename") for cell in self.notebook.cells for o in cell.get("outputs", ())}
