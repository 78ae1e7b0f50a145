"""`summary` follows a notebook that is being edited, whether or not that has been saved."""

import pytest

from workbench import FAILS, PASSES

GOOD, BAD = PASSES.format("good"), FAILS.format("bad")


def test_a_rerun_replaces_what_the_cell_recorded(editor):
    editor.run("one", BAD)
    assert editor.verdict() == "1 failed"
    editor.run("one", GOOD)
    editor.run("one", GOOD)
    assert editor.verdict() is None


def test_another_cell_may_not_take_a_failed_checks_id(editor):
    editor.run("one", BAD)
    editor.save()
    assert "two checks have the id area::bad" in editor.run("two", PASSES.format("bad"))
    assert editor.verdict() == "1 failed"


@pytest.mark.parametrize("saved", [False, True])
@pytest.mark.parametrize("source", [BAD, GOOD, "tpyo"], ids=["check", "duplicate", "scratch"])
def test_a_deleted_cell_counts_no_more(editor, source, saved):
    editor.run("kept", GOOD)
    editor.run("other", source)
    if saved:
        editor.save()
    assert editor.verdict() is not None
    editor.delete("other")
    assert editor.verdict() is None


def test_a_deletion_outlasts_run_all_but_not_a_save_that_undoes_it(editor):
    editor.run("kept", GOOD)
    editor.run("other", BAD)
    editor.save()
    removed = editor.delete("other")
    for name in ("parameters", "setup", "kept"):
        editor.run(name)
    assert editor.verdict() is None
    assert "deleted since the notebook was saved: bad" in editor.run("summary")

    editor.cells["other"] = removed
    editor.save()
    assert editor.verdict() == "1 not run"


def test_a_check_that_moved_without_a_word_is_followed_once_it_is_saved(editor):
    editor.run("one", FAILS.format("claim"))
    editor.run("scratch", "tpyo")
    del editor.cells["one"], editor.cells["scratch"]  # as when cells are merged
    editor.type("merged", PASSES.format("claim"))
    editor.save()
    assert editor.run("merged") == "✓ claim: 1 passed"
    assert editor.verdict() is None


def test_a_renamed_check_is_green_before_it_is_saved(editor):
    editor.type("one", PASSES.format("old"))
    editor.type("two", PASSES.format("waiting"))
    editor.save()
    editor.run("one", PASSES.format("new"))
    assert editor.verdict() == "1 not run"
    assert "area::waiting" in editor.run("summary")
    editor.run("two")
    assert editor.verdict() is None


def test_a_pass_does_not_stand_for_code_that_was_saved_after_it(editor):
    editor.run("one", PASSES.format("claim"))
    editor.type("one", FAILS.format("claim"))
    editor.save()
    assert editor.verdict() == "1 not run"


def test_a_notebook_whose_file_was_renamed_still_has_a_summary(editor):
    editor.run("one", GOOD)
    editor.path.unlink()
    assert editor.verdict() is None


def test_an_interrupt_is_one_line_and_the_finished_cases_stay(editor):
    source = """
@check(n=range(4))
def slow(n):
    if n == 2:
        os.kill(os.getpid(), __import__("signal").SIGINT)
        time.sleep(300)
    assert n >= 0"""
    shown = editor.run("one", source)
    assert "2 not run, 2 passed\n    not run [2, 3]: interrupted" in shown
    [error] = editor.errors("one")
    [line] = error.traceback
    assert error.ename == "KeyboardInterrupt"
    assert "slow[2] was interrupted, after 2 of 4 cases" in line
    assert editor.verdict() == "2 not run"

    editor.run("one", source.replace("n == 2", "n == 9"))
    assert editor.verdict() is None
