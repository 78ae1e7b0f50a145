"""`%debug` after a failure."""

import pytest

DRAWS = """
@check(n=[1, 2, 3])
def draws(device, n):
    x = sample(n)
    drawn.append(x.tolist())
    assert_matches(x.to(device), x + (n == 2))"""


@pytest.mark.parametrize("after_the_summary", [False, True])
def test_it_enters_the_check_with_the_failed_cases_own_values(editor, after_the_summary):
    editor.run("one", f"drawn = []{DRAWS}")
    if after_the_summary:
        editor.verdict()
    asks = ["p ('same', n, x.tolist() == drawn[1])", "quit"]
    assert "('same', 2, True)" in editor.run("debug", "%debug", asks)
    assert not editor.errors("debug")
    assert editor.verdict() == "1 failed"


def test_it_says_so_if_the_case_passes_the_second_time(editor):
    editor.run("one", "ready = False\n@check()\ndef flaky():\n    assert ready")
    editor.run("scratch", "ready = True")
    assert "this time it raised no error" in editor.run("debug", "%debug")


def test_another_error_is_left_to_ipython(editor):
    editor.run("scratch", "def divide(top):\n    return top / 0\ndivide(7)")
    assert "49" in editor.run("debug", "%debug", ["p top * top", "quit"])
