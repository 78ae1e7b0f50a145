"""The page of core behaviours names only checks and cases that the notebooks have."""

import re
from pathlib import Path

import pytest

from proofbook._records.cells import checks_in, read_notebook

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "core-behaviours.md").read_text(encoding="utf-8")
ID = re.compile(r"`(\w+)::(\w+)(?:\[(.+?)\])?`")


def test_each_of_the_thirty_rows_names_a_check():
    rows = re.findall(r"(?m)^\| (\d+) \|.*\|(.*)\|$", PAGE)

    assert [int(number) for number, _ in rows] == list(range(1, 31))
    assert [number for number, checks in rows if not ID.search(checks)] == []


@pytest.mark.parametrize(("area", "name", "label"), ID.findall(PAGE))
def test_each_id_exists(area, name, label):
    notebook = read_notebook(ROOT / "notebooks" / f"{area}.ipynb")

    assert name in [check.name for check in checks_in(notebook)]
    if label:  # a case is labelled by a key of its axis, or by its dtype
        code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
        assert re.search(rf'"{label}":|torch\.{label}\b', code)
