"""The groups of a workbook's notebooks, which are the sections of its index."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from proofbook._profiles.lookup import NOTEBOOKS
from proofbook.errors import CannotRun


def groups() -> dict[str, list[Path]]:
    """By its one-word heading in lower case, the notebooks that begin a row of each section."""
    files = {path.name: path for path in NOTEBOOKS.files()}
    indices = {path.with_name("README.md") for path in files.values()}
    found: dict[str, list[Path]] = {}
    for index in filter(Path.is_file, indices):
        text = index.read_text(encoding="utf-8", errors="replace")
        for word, section in re.findall(r"(?ms)^## +(\w+) *$(.*?)(?=^## |\Z)", text):
            names = re.findall(r"(?m)^\| *\[[^]]*\]\((?:\./)?([^)#]+)", section)
            found[word.lower()] = [files[name] for name in names if name in files]
    return {word: paths for word, paths in found.items() if paths}


def notebooks_named(names: Iterable[str]) -> Iterator[Path]:
    """Each is a path, a notebook's name or a group's, and is looked for in that order."""
    for name in names:
        try:
            yield NOTEBOOKS.find(name)
        except CannotRun as error:
            if name.lower() not in (known := groups()):
                listed = f" The groups are: {', '.join(known)}." if known else ""
                raise CannotRun(f"{error}{listed}") from None
            yield from known[name.lower()]
