import shutil

import pytest
from nbformat.v4 import new_code_cell

from executed import STORED, notebook_of, proofbook, read, record, replace, run_of, store, unpacked
from proofbook._evidence.publishing import publish
from proofbook._profiles import lookup as shipped
from proofbook.errors import CannotRun


def test_the_stored_run_of_format_1_is_red_but_whole(tmp_path):
    run = unpacked(tmp_path)
    store(run / "cpu/.ipynb_checkpoints/arithmetic-checkpoint.ipynb", notebook_of([]))
    for given in (STORED, run):
        status, text = proofbook("verify", given)
        assert status == 0
        assert "the notebooks say red: 2 failed, 1 crashed, 9 passed" in text
        assert "not in the installed workbook" in text


@pytest.mark.parametrize(
    ("name", "old", "new", "finding"),
    [
        ("cpu/arithmetic.ipynb", '"failed"', '"passed"', "edited: cpu/arithmetic.ipynb"),
        ("cpu/arithmetic.ipynb", "# Arithmetic", "# Sums", "edited: cpu/arithmetic.ipynb"),
        ("sim/arithmetic.ipynb", '"cells": [', "", "damaged: "),
        ("index.html", "Red", "Green", "edited: index.html"),
        ("summary.md", "Red", "Green", "edited: summary.md"),
        ("results.json", '"failed"', '"passed"', "checks (arithmetic::abs_changes_nothing[-1])"),
        ("results.json", '"green": false', '"green": true', "notebooks in: green"),
        ("results.json", '"simulated": true', '"simulated": false', "notebooks in: environments"),
    ],
)
def test_an_edit_is_found(tmp_path, name, old, new, finding):
    run = unpacked(tmp_path)
    replace(run / name, old, new)
    status, text = proofbook("verify", run)
    assert status == 1
    assert finding in text


@pytest.mark.parametrize("name", ["sim/arithmetic.ipynb", "junit.xml", "results.json"])
def test_a_file_that_was_moved_is_missing(tmp_path, name):
    run = unpacked(tmp_path)
    (run / name).rename(run / "moved")
    status, text = proofbook("verify", run)
    assert status == 1
    assert f"missing: {name}" in text
    assert ("added: moved" in text) == (name != "results.json")


@pytest.mark.parametrize("source", ["@check()\ndef b(): pass", "summary()"])
def test_a_run_that_was_cut_short_is_incomplete(tmp_path, source):
    status, text = proofbook(
        "verify", run_of(tmp_path, [record("a")], cells=[new_code_cell(source)])
    )
    assert status == 1
    assert "incomplete: cpu/area.ipynb" in text


def test_the_source_is_compared_with_the_workbook(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "_ROOT", tmp_path / "installed")
    monkeypatch.chdir(tmp_path)
    run = unpacked(tmp_path)
    source = read(run / "cpu/arithmetic.ipynb")
    del source.cells[1]  # papermill's
    installed = store(tmp_path / "installed/notebooks/arithmetic.ipynb", source)
    status, text = proofbook("verify", run)
    assert (status, "is that of the installed workbook" in text) == (0, True)

    shutil.copytree(installed.parent, tmp_path / "notebooks")
    replace(installed, "== 6", "== 7")
    status, text = proofbook("verify", run)
    assert status == 1
    assert "differs from the installed workbook, in numel_multiplies_the_sizes" in text

    store(tmp_path / "params/cpu.yaml", source)
    status, text = proofbook("verify", run)
    assert (status, "is that of the workbook in this folder" in text) == (0, True)

    replace(run / "cpu/arithmetic.ipynb", "# Parameters", "torch.Tensor.abs = torch.clone")
    publish(run)
    assert "in the other cells, numel_multiplies_the_sizes" in proofbook("verify", run)[1]


def test_what_is_not_a_run_or_is_newer_cannot_be_verified(tmp_path):
    with pytest.raises(CannotRun, match="not a run folder"):
        proofbook("verify", tmp_path)
    run = unpacked(tmp_path)
    replace(run / "results.json", '"format": 1', '"format": 2')
    with pytest.raises(CannotRun, match=r"newer format 2.*Upgrade"):
        proofbook("verify", run)
