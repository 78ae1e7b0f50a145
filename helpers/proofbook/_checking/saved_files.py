"""Saying which files a cell has saved, where no runner is there to collect them."""

import os
from pathlib import Path
from typing import Any

from proofbook._checking import frontend
from proofbook._checking.editing import version_of_file
from proofbook._records.phrases import listed
from proofbook._records.records import SAVED_FILES


class SavedFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen = self._versions()

    @property
    def metadata_at_start(self) -> dict[str, Any]:
        """Tells a report to leave out what an earlier run has left in the folder."""
        return {SAVED_FILES: []} if self._seen else {}

    def announce(self) -> None:
        before, self._seen = self._seen, self._versions()
        if new := [name for name, version in self._seen.items() if before.get(name) != version]:
            place = f"{self._folder.name}{os.sep}, beside the notebook"
            if self._folder.suffix != ".files":
                place = os.path.relpath(self._folder)
            frontend.show(f"Saved in {place}: {listed(new)}", {SAVED_FILES: new})

    def _versions(self) -> dict[str, object]:
        files = (path for path in sorted(self._folder.rglob("*")) if path.is_file())
        return {path.relative_to(self._folder).as_posix(): version_of_file(path) for path in files}
