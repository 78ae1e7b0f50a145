"""`proofbook report`: several runs, or notebooks that stock papermill executed, as one run."""

import itertools
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from proofbook._evidence import folders
from proofbook._evidence.files import write_atomically
from proofbook._evidence.publishing import publish
from proofbook._evidence.reading import NotebookResults
from proofbook._evidence.results import machines
from proofbook._evidence.slices import joined
from proofbook._evidence.views import terminal
from proofbook._evidence.views.overview import Overview
from proofbook._evidence.views.text import one_line
from proofbook._privacy.notebooks import scrub, scrubbed_file
from proofbook._records.cells import notebook_bytes, read_notebook
from proofbook._records.records import FORMAT, KEY, SAVED_FILES, Environment
from proofbook.errors import CannotRun

_FILE_NAME = re.compile(r"(?!\.)[^/\\\0-\x1f]{1,200}")


@dataclass
class _Column:
    """The notebooks of one profile: a folder of the new run."""

    folder: Path
    notebooks: set[str] = field(default_factory=set)
    environments: list[Environment] = field(default_factory=list)

    def take(self, other: "_Column") -> bool:
        """Add `other` if the two are parts of one run, on the same kind of machine.

        That is, they hold other notebooks, or other slices of a notebook.
        """
        kinds = max(len(machines(self.environments)), len(machines(other.environments)))
        if self.notebooks and len(machines(self.environments + other.environments)) > kinds:
            return False
        both = {}
        for name in self.notebooks & other.notebooks:
            paths = (column.folder / f"{name}.ipynb" for column in (self, other))
            if not (notebook := joined(*map(read_notebook, paths))) or self._clashes(other, name):
                return False
            both[name] = notebook_bytes(notebook)
        self.notebooks |= other.notebooks
        self.environments += other.environments
        shutil.copytree(other.folder, self.folder, dirs_exist_ok=True)
        for name, content in both.items():
            write_atomically(self.folder / f"{name}.ipynb", content)
        return True

    def _clashes(self, other: "_Column", notebook: str) -> bool:
        """Whether the two saved different files under one name."""
        own, new = (folders.files_in(each.folder / f"{notebook}.files") for each in (self, other))
        return any(
            folders.digest(own[name]) != folders.digest(new[name]) for name in own.keys() & new
        )


def merge(runs: Sequence[Path], out: Path) -> bool:
    """Copy the runs' notebooks into `out`, and compute the views there. True if it is green."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise CannotRun(f"{out} is not empty, and a report never overwrites. Name a new folder.")
    with tempfile.TemporaryDirectory(prefix="proofbook-") as name:
        staging = Path(name, "run")  # so that a bad input leaves nothing behind
        columns: dict[str, _Column] = {}
        for run in runs:
            with folders.opened(run) as given:
                for profile, column in _columns(given, Path(name)):
                    _add(columns, profile, column, staging)
        results = publish(staging)
        shutil.copytree(staging, out, dirs_exist_ok=True)
    overview = Overview(results, {})
    for line, _ in terminal.lines(overview, out):
        print(line)
    print(one_line(overview.sentence, 2000))
    print(one_line(f"Profiles: {', '.join(each.label for each in overview.profiles.values())}"))
    print(f"Report: {out / 'index.html'}")
    return results.green


def _add(columns: dict[str, _Column], profile: str, new: _Column, staging: Path) -> None:
    """A profile that cannot join the one of its name becomes, say, `cuda-2`."""
    names = (f"{profile}-{number}" if number > 1 else profile for number in itertools.count(1))
    for name in names:
        if columns.setdefault(name, _Column(staging / name)).take(new):
            return


def _columns(given: Path, scratch: Path) -> Iterator[tuple[str, _Column]]:
    """A run gives a column for each profile. A loose notebook is a column of its own."""
    columns: dict[tuple[str, Path | None], _Column] = defaultdict(
        lambda: _Column(Path(tempfile.mkdtemp(dir=scratch), "profile"))
    )
    hashes, paths = folders.recorded_hashes(given), folders.notebooks_in(given)
    if not paths:
        raise CannotRun(f"{given}: holds no executed notebook. Name a run folder or a notebook.")
    for path in paths:
        notebook, read = folders.read_from_run(path)
        recorded = hashes.pop(path.resolve(), None)
        column = columns[read.profile, None if recorded else path]
        column.notebooks.add(read.notebook)
        column.environments += [read.environment] if read.environment else []
        _copy(path, notebook, read, recorded, column.folder)
    for path in hashes:  # leaving it out would turn a red run green
        column = columns[path.parent.name, None]
        column.notebooks.add(path.stem)
        lost = _marked(new_notebook(), "the notebook is missing from the run that listed it")
        write_atomically(column.folder / path.name, lost)
    for (profile, _), column in columns.items():
        if not _FILE_NAME.fullmatch(profile):
            raise CannotRun(f"{given}: {one_line(profile)!r} cannot be the name of a profile.")
        yield profile, column


def _copy(
    path: Path, notebook: NotebookNode, read: NotebookResults, recorded: str | None, folder: Path
) -> None:
    if not _FILE_NAME.fullmatch(read.notebook):
        raise CannotRun(f"{path}: {one_line(read.notebook)!r} cannot be the name of a notebook.")
    saved = path.with_suffix(".files")
    files = _own_files(notebook, folders.files_in(saved))
    scrubber = None
    if recorded == folders.digest(path):
        content = path.read_bytes().replace(b"\r\n", b"\n")
    else:
        scrubber = scrub(notebook)
        edited = "the notebook was edited after its run"  # the new hashes must not vouch for it
        content = _marked(notebook, edited) if recorded else notebook_bytes(notebook)
    write_atomically(folder / f"{read.notebook}.ipynb", content)
    for name, file in files.items():
        if file.resolve().is_relative_to(path.parent.resolve() / saved.name):  # not through a link
            content = file.read_bytes()
            content = scrubbed_file(name, content, scrubber) if scrubber else content
            write_atomically(folder / f"{read.notebook}.files" / name, content)


def _own_files(notebook: NotebookNode, found: dict[str, Path]) -> dict[str, Path]:
    """Without the runner, the folder beside a notebook may also hold an earlier run's files."""
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", ()))
    said = [output.get("metadata", {}).get(SAVED_FILES) for output in outputs]
    if not (lists := [names for names in said if isinstance(names, list)]):
        return found
    return {name: path for name, path in found.items() if any(name in names for names in lists)}


def _marked(notebook: NotebookNode, problem: str) -> bytes:
    notebook.metadata[KEY] = {
        **notebook.metadata.get(KEY, {}),
        "format": FORMAT,
        "problem": problem,
    }
    return notebook_bytes(notebook)
