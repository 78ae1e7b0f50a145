"""An editor keeps a cell's output when the cell, or what it rests on, has changed since."""

from functools import cached_property

from nbformat import NotebookNode

from proofbook._records.cells import CheckSource, global_names, has_tag, is_setup
from proofbook._records.records import RED, Environment, Report, source_hash


class Sources:
    """A notebook's code as it now stands."""

    def __init__(self, executed: NotebookNode, checks: list[CheckSource]) -> None:
        self._cells = executed.cells
        with_checks = {check.cell for check in checks}
        self._hashes = {
            index: source_hash(cell.source)
            for index, cell in enumerate(executed.cells)
            if cell.cell_type == "code" and cell.source.strip() and index not in with_checks
            if not has_tag(cell, "injected-parameters")  # which is rewritten after a run
        }

    def why_outdated(self, report: Report, cell: int, starts: list[Environment]) -> str | None:
        """Why the report in `cell` no longer stands, if it does not."""
        if all(report.start != each.start for each in starts) and (starts or report.start):
            return "its output is from another call of start(). Run the cell again."
        if not report.source:
            return None
        if report.source[0] != source_hash(self._cells[cell].source):
            return "the cell was edited after it ran. Run it again."
        # After a crash only the setup cells are replayed, and a red report has more to say.
        red = any(record.outcome in RED for record in report.records)
        for index, hashed in self._hashes.items():
            if index < cell and hashed not in report.source:
                setup = has_tag(self._cells[index], "parameters", "setup")
                if setup or (not red and self._names[index][0] & self._names[cell][1]):
                    return f"it did not run with cell {index} as that now stands. Run both again."
        return None

    @cached_property
    def _names(self) -> list[tuple[set[str], set[str]]]:
        """What each cell defines and reads. What a setup cell defines is replayed, so left out."""
        names = [global_names(c.source if c.cell_type == "code" else "") for c in self._cells]
        setup = (own for (own, _), cell in zip(names, self._cells, strict=True) if is_setup(cell))
        replayed = set[str]().union(*setup)
        return [(defined - replayed, read) for defined, read in names]
