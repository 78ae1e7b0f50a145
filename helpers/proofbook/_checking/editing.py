"""The notebook as it stands in an editor, which a kernel can only piece together.

An editor tells the kernel which cell it runs and which it has deleted. The saved file tells the
rest. Of the two, the later news holds.
"""

from dataclasses import dataclass, field
from pathlib import Path

from proofbook._records.cells import read_notebook
from proofbook._records.records import source_hash

_Version = tuple[int, int] | None  # of the file. Comparing two needs no clock.


@dataclass
class EditedNotebook:
    path: Path | None
    started_in: str | None  # a cell's id, as are the keys below
    deleted: dict[str, _Version] = field(default_factory=dict)
    _ran: dict[str, tuple[str, _Version]] = field(default_factory=dict)

    def note_run(self, cell: str, source: str) -> None:
        self.deleted.pop(cell, None)  # the deletion was undone
        self._ran[cell] = source, self._version()

    def note_deleted(self, cell: str) -> None:
        self.deleted[cell] = self._version()

    def saved(self) -> dict[str, str]:
        """The file's code cells. An editor does not tell a kernel that it has renamed the file."""
        if self.path is None or (self.started_in and not self.path.exists()):
            return {}
        return {c.id: c.source for c in read_notebook(self.path).cells if c.cell_type == "code"}

    def standing(self, saved: dict[str, str]) -> dict[str, str]:
        """The `saved` cells, with the edits and deletions that have been seen since."""
        now = self._version()
        edits = {cell: source for cell, (source, then) in self._ran.items() if then == now}
        gone = {cell for cell, then in self.deleted.items() if then == now}
        return {cell: edits.get(cell, text) for cell, text in saved.items() if cell not in gone}

    def outdated(self, saved: dict[str, str]) -> dict[str, str | None]:
        """The cells that ran, and were then saved with other code, or with none."""
        if self.started_in not in saved:  # an old format of notebook keeps no ids
            return {}
        now = self._version()
        return {
            cell: saved.get(cell)
            for cell, (source, then) in self._ran.items()
            if then != now and source_hash(saved.get(cell, "")) != source_hash(source)
        }

    def _version(self) -> _Version:
        return version_of_file(self.path) if self.path else None


def version_of_file(path: Path) -> _Version:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size
