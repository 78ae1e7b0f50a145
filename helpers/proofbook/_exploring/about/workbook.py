"""The checks that name an API, from the notebooks' sources and what `baseline` noted in them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from proofbook._profiles.validation import validated
from proofbook._records.cells import checks_in, read_notebook
from proofbook._records.swept import SWEPT_KEY, Swept, names_in_text, noted_of
from proofbook.errors import CannotRun


@dataclass(frozen=True)
class IndexedCheck:
    path: Path
    name: str
    cell: str  # its id
    apis: frozenset[str]
    swept: frozenset[str]  # those of them that only some of its cases name
    bugs: dict[str, list[str]]  # the APIs that each concerns


def checks_of(
    paths: Iterable[Path], containing: str, unreadable: Callable[[str], None]
) -> Iterator[IndexedCheck]:
    """To parse a notebook is slow, so one whose file lacks the text `containing` is passed over."""
    for path in paths:
        try:
            if containing.encode(errors="replace") in path.read_bytes():
                yield from _indexed(path)
        except (CannotRun, OSError) as error:
            unreadable(str(error))


def _indexed(path: Path) -> Iterator[IndexedCheck]:
    notebook = read_notebook(path)
    for check in checks_in(notebook):
        swept = validated(Swept, noted_of(notebook, check), f"{path}: {SWEPT_KEY}")
        more = frozenset(names_in_text(swept.apis))
        bugs = {reason: names_in_text(apis) for reason, apis in swept.bugs.items()}
        cell = notebook.cells[check.cell].id
        yield IndexedCheck(path, check.name, cell, more.union(check.apis), more, bugs)
