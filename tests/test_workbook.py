"""Rules that every shipped notebook keeps, checked on its source."""

import builtins
import symtable

import pytest

from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.cells import (
    checks_in,
    is_setup,
    literal_assignments,
    read_notebook,
    takes_profile,
)

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS.files(), ids=lambda path: path.stem)
SWEEPS = {"operators", "onnx_export", "onnx_operators", "onnx_optimizer", "ort_optimizer"}


def names(source):
    """The global names that a cell defines, and those that it reads."""
    tables = [symtable.symtable(source, "cell", "exec")]
    defined = {s.get_name() for s in tables[0].get_symbols() if s.is_assigned() or s.is_imported()}
    for table in tables:
        tables += table.get_children()
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    return defined, {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}


@each_notebook
def test_a_cell_reads_only_its_own_names_and_the_setups(path):
    known = set(dir(builtins)) | {"display"}
    for cell in read_notebook(path).cells:
        if cell.cell_type == "code":
            defined, read = names(cell.source)
            assert read <= known | defined, cell.source
            if is_setup(cell):
                known |= defined


@each_notebook
def test_it_is_stored_with_a_picture_of_its_own_and_ends_in_a_summary(path):
    *body, last = [cell for cell in read_notebook(path).cells if cell.cell_type == "code"]
    assert last.source == "summary()"
    assert all(cell.execution_count for cell in body)
    assert any("image/png" in output.get("data", {}) for cell in body for output in cell.outputs)


@each_notebook
def test_it_takes_a_profile_and_is_stored_without_one(path):
    notebook = read_notebook(path)
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    given = {name: value for name, value, _ in literal_assignments(first.source)}
    assert given.items() >= {"profile": None, "device": "cpu", "settings": {}}.items()
    assert takes_profile(notebook)


@each_notebook
def test_it_has_few_enough_checks_to_read_as_an_essay(path):
    assert len(checks_in(read_notebook(path))) <= 70


@each_notebook
def test_the_index_lists_it(path):
    assert f"({path.name})" in path.with_name("README.md").read_text("utf-8")


def test_at_least_200_apis_are_named_outside_the_sweeps():
    notebooks = [read_notebook(path) for path in NOTEBOOKS.files() if path.stem not in SWEEPS]
    apis = {api for notebook in notebooks for check in checks_in(notebook) for api in check.apis}
    assert len({api for api in apis if ":" not in api}) >= 200
