"""An editor keeps outputs that no longer belong to the notebook. A report may not count them."""

import pytest

from proofbook._evidence.reading import read_executed
from workbench import PASSES

LAZY = 'import torch._lazy.ts_backend as ts\nts.init()\nprofile, device = None, "lazy"'


def outcomes(editor):
    read = read_executed(editor.notebook, "area.ipynb")
    assert not read.problems
    return [check.outcome for check in read.checks]


@pytest.fixture
def editor(editor):
    editor.type("helper", "LIMIT = 1", "setup")
    editor.run("helper")
    for name in ("first", "second"):
        editor.run(name, PASSES.format(name))
    assert outcomes(editor) == ["passed", "passed"]
    return editor


def test_a_check_that_was_edited_and_not_run_again_has_not_run(editor):
    editor.type("first", PASSES.format("first").replace("[2, 2]", "[7, 7]"))
    assert outcomes(editor) == ["not_run", "passed"]


def test_line_ends_and_blank_lines_at_the_end_are_no_edit(editor):
    editor.cells["first"].source = PASSES.format("first").replace("\n", "\r\n") + "\r\n"
    assert outcomes(editor) == ["passed", "passed"]


@pytest.mark.parametrize("runs", [False, True])
def test_a_check_is_outdated_by_a_change_to_its_setup(editor, runs):
    (editor.run if runs else editor.type)("helper", "LIMIT = 2")
    assert outcomes(editor) == ["not_run", "not_run"]

    editor.run("helper")
    editor.run("first")
    assert outcomes(editor) == ["passed", "not_run"]

    editor.type("helper", "LIMIT = 1")
    assert outcomes(editor) == ["not_run", "passed"]


def test_passes_on_one_device_do_not_count_for_the_next(editor):
    editor.run("parameters", LAZY)
    assert editor.run("setup") == "device: lazy:0"
    assert outcomes(editor) == ["not_run", "not_run"]

    editor.run("second")
    assert outcomes(editor) == ["not_run", "passed"]


def test_a_new_start_forgets_the_earlier_results(editor):
    editor.run("setup")
    assert outcomes(editor) == ["not_run", "not_run"]


def test_a_check_is_outdated_by_a_change_to_an_untagged_cell_that_it_uses(editor):
    editor.run("wanted", "def wanted(): return [2, 2]")
    editor.run("third", PASSES.format("third").replace("[2, 2]", "wanted()"))
    editor.run("fourth", PASSES.format("fourth"))
    assert outcomes(editor)[2:] == ["passed", "passed"]

    editor.type("wanted", "def wanted(): return [7, 7]")
    assert outcomes(editor)[2:] == ["not_run", "passed"]
