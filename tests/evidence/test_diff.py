import pytest
from nbformat.v4 import new_code_cell, new_output

from executed import STORED, proofbook, record, run_of, unpacked
from proofbook._records.findings import Finding
from proofbook.errors import CannotRun


def diff(folder, old, new, **changed):
    return proofbook("diff", run_of(folder / "old", old), run_of(folder / "new", new, **changed))


@pytest.mark.parametrize(
    ("was", "now", "status", "heading"),
    [
        ("passed", "failed", 1, "Regressed"),
        ("passed", "timed_out", 1, "Regressed"),
        ("passed", "known_failure", 1, "Regressed"),
        ("known_failure", "failed", 1, "Regressed"),
        ("unexpected_pass", "skipped", 1, "Passed before"),
        ("passed", None, 1, "Passed before"),
        ("failed", "passed", 0, "Fixed"),
        ("known_failure", "unexpected_pass", 0, "Fixed"),
        (None, "failed", 1, "New, and red"),
        (None, "known_failure", 0, "New ("),
        ("failed", "crashed", 1, "Regressed"),
        ("failed", "not_run", 1, "Regressed"),
        ("failed", None, 0, "Vanished"),
        ("failed", "known_failure", 0, "Otherwise"),
        ("skipped", "passed", 0, "Otherwise"),
        ("failed", "failed", 0, "✓ Nothing broke: 2 unchanged. The new run has 1 red case."),
    ],
)
def test_each_change_has_its_heading_and_exit_status(tmp_path, was, now, status, heading):
    old, new = ([record("a")] + ([record("b[x]", o)] if o else []) for o in (was, now))
    found, text = diff(tmp_path, old, new)
    assert found == status
    assert text.split("\n\n")[1].startswith(heading)
    assert ("area::b[x]" in text) == (was != now)


@pytest.mark.parametrize("outcome", ["failed", "known_failure"])
@pytest.mark.parametrize(
    ("was", "now", "status"),
    [
        (["unsupported"], ["wrong_result"], 1),
        (["unsupported"], ["exception"], 1),
        (["exception"], ["wrong_result"], 1),
        (["wrong_result"], ["wrong_result", "crash"], 1),
        (["wrong_result"], ["unsupported"], 0),
        (["wrong_result"], ["exception"], 0),
    ],
)
def test_a_failure_that_gets_worse_has_regressed(tmp_path, outcome, was, now, status):
    old, new = (
        [record("a"), record("b", outcome, findings=[Finding(cause, "") for cause in causes])]
        for causes in (was, now)
    )
    found, text = diff(tmp_path, old, new)
    assert found == status
    assert f"({was[0]}) → " in text


def test_versions_signatures_and_fallbacks_that_changed_are_shown(tmp_path):
    old, new = (
        run_of(
            tmp_path / version,
            [record("a", fallbacks=fallbacks)],
            versions={"torch": version, "onnx": "1.24"},
            signatures={"m.f": signature, "m.g": "()", "m.h": f"(x: 'V[{version}, 1]' = 1)"},
        )
        for version, signature, fallbacks in [
            ("2.7", "(x: dict[str, int], *, k=(1, 2)) -> int", []),
            ("2.13", "(x, y: 'A | B' = <Kind.ONE: 1>)", ["aten::a"]),
        ]
    )
    status, text = proofbook("diff", old, new)
    assert status == 0
    assert "torch: 2.7 → 2.13" in text
    assert "m.f\n    was (x, *, k=(1, 2))\n    now (x, y=<Kind.ONE: 1>)" in text
    assert "annotations only: m.h" in text
    assert "own code" not in text
    assert "passed → passed with a CPU fallback" in text
    assert "onnx" not in text
    assert "m.g" not in text
    assert proofbook("diff", old / "results.json", new / "results.json") == (status, text)


def test_a_check_that_never_started_stands_for_all_its_cases(tmp_path):
    cases, stub = [record("a[1]"), record("a[2]")], [record("a", "not_run")]
    assert "Something broke: 2 regressed." in diff(tmp_path / "broken", cases, stub)[1]
    assert "Nothing broke: 2 fixed." in diff(tmp_path / "mended", stub, cases)[1]


def test_a_new_error_outside_the_checks_is_a_regression(tmp_path):
    error = new_output("error", ename="TypeError", evalue="the example broke")
    cell = new_code_cell("example()", execution_count=1, outputs=[error])
    status, text = diff(tmp_path, [record("a")], [record("a")], cells=[cell])
    assert status == 1
    assert "TypeError: the example broke" in text
    assert "own code changed too: area" in text


def test_two_profiles_are_compared_by_their_folders(tmp_path):
    run = unpacked(tmp_path)
    status, text = proofbook("diff", run / "cpu", run / "sim")
    assert status == 1
    assert text.startswith("cpu → sim (simulated)")
    assert "only_the_host_survives\n    passed → crashed" in text
    assert proofbook("diff", STORED, run)[0] == 0


def test_a_profile_that_is_gone_takes_its_passes_with_it(tmp_path):
    run = unpacked(tmp_path)
    assert proofbook("diff", run, run / "cpu")[0] == 1
    status, text = proofbook("diff", run / "cpu", run)
    assert (status, "New, and red (2)" in text, "Passed before" in text) == (1, True, False)
    with pytest.raises(CannotRun, match="no profile is in both"):
        proofbook("diff", run, run_of(tmp_path / "other", [record("a")], profile="cuda"))


def test_leaving_the_device_and_loosening_a_tolerance_are_shown(tmp_path):
    loose = {"float32": {"atol": 1e3}}
    _, text = diff(tmp_path, [record("a")], [record("a", on_device=False)], tolerances=loose)

    assert "passed on the device → passed on the host only" in text
    assert "tolerances: none → float32 atol 1000" in text
    for view in ("summary.md", "index.html"):
        assert "float32 atol 1000" in (tmp_path / "new" / view).read_text(encoding="utf-8")


def test_a_notebook_that_was_replaced_after_its_run_is_refused(tmp_path):
    old, new = (run_of(tmp_path / o, [record("a", o)]) for o in ("passed", "failed"))
    (new / "cpu/area.ipynb").write_bytes((old / "cpu/area.ipynb").read_bytes())

    with pytest.raises(CannotRun, match="removed or edited"):
        proofbook("diff", old, new)
    assert proofbook("diff", old, new / "results.json")[0] == 1


def test_a_pass_that_has_left_the_device_is_no_longer_proved(tmp_path):
    old, new = ([record("a"), record("b", on_device=there)] for there in (True, False))
    status, text = diff(tmp_path, old, new)
    assert (status, "no longer proved" in text) == (1, True)
