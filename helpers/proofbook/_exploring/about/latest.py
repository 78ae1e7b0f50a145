"""The cases of one API in the latest runs."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from proofbook._evidence.folders import MAX_BYTES, RESULTS, read_recorded
from proofbook._evidence.reading import refuse_newer
from proofbook._evidence.results import Results
from proofbook._profiles.validation import validated
from proofbook.errors import CannotRun

_RUNS_READ = 20
_CHECKS = b',\n "checks": [\n'  # as `Results.as_json` writes it, with a check on each line after it


def runs_under(folders: Iterable[Path]) -> list[Path]:
    """The newest first."""
    files = {file.resolve() for folder in folders for file in folder.glob(f"runs/*/{RESULTS}")}
    return newest_first(file.parent for file in files)[:_RUNS_READ]


def newest_first(runs: Iterable[Path]) -> list[Path]:
    def ended(run: Path) -> tuple[float, Path]:
        return (run / RESULTS).stat().st_mtime if (run / RESULTS).is_file() else 0, run

    return sorted(runs, key=ended, reverse=True)


def read_runs(
    runs: Iterable[Path], containing: str, unreadable: Callable[[str], None]
) -> Iterator[tuple[Path, Results]]:
    """A run is large, so a case whose line lacks the text `containing` is left out."""
    for run in runs:
        try:
            yield run, _read(run / RESULTS, containing.encode(errors="replace"))
        except (CannotRun, OSError) as error:
            unreadable(str(error))


def _read(path: Path, containing: bytes) -> Results:
    content = path.read_bytes() if path.stat().st_size <= MAX_BYTES else b""
    head, _, checks = content.partition(_CHECKS)
    try:
        lines = (line.rstrip(b",") for line in checks.splitlines() if containing in line)
        part = {**json.loads(head + b"}"), "checks": [json.loads(line) for line in lines]}
    except (ValueError, RecursionError):  # it has been reformatted, or is damaged
        return read_recorded(path)[0]
    refuse_newer(part, str(path))
    return validated(Results, part, f"{path}: is damaged")
