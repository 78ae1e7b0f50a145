"""The same notebooks under stock papermill and nbval, with no runner to help."""

import nbformat
import pytest

from workbench import FAILS, PASSES, call, cell, outputs, printed, read_valid, write_notebook

GOOD = PASSES.format("good")
CLEARED = FAILS.format("bad") + "\nfrom IPython.display import clear_output\nclear_output()"


def papermill(folder, cells, *arguments, env=None):
    write_notebook(folder / "area.ipynb", *cells)
    process = call("papermill", "area.ipynb", "out.ipynb", *arguments, cwd=folder, env=env)
    return process, read_valid(folder / "out.ipynb")


def test_papermill_takes_a_profile_as_people_write_it(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "device: CPU\nsettings:\n  tolerances: {fp16: {rtol: 1e-3}}\n"
        "  known_failures:\n    - {check: 'area::bad', reason: 已知, error: differ}\n",
        encoding="utf-8",
    )
    process, executed = papermill(tmp_path, [FAILS.format("bad"), GOOD], "-f", "mine.yaml")
    assert process.returncode == 0
    assert "known failure: 已知" in printed(executed)
    found = outputs(executed, "display_data")[0].metadata.proofbook.environment
    assert (found.notebook, found.profile) == ("area", "mine")


def test_papermill_notes_that_the_profiles_device_was_replaced(tmp_path):
    (tmp_path / "mine.yaml").write_text("device: cuda")
    _, executed = papermill(tmp_path, [GOOD], "-f", "mine.yaml", "-p", "device", "cpu")
    assert "ran on cpu, though the profile is for cuda" in printed(executed)


def test_papermill_is_red_for_a_hidden_failure_and_later_checks_run(tmp_path):
    process, executed = papermill(
        tmp_path, [CLEARED, cell(PASSES.format("x"), "skip-execution"), GOOD]
    )
    assert process.returncode == 1
    assert "✓ good: 1 passed" in printed(executed)
    assert outputs(executed, "error")[-1].evalue == "1 failed, 1 not run"


@pytest.mark.parametrize(
    ("cells", "arguments", "env", "message"),
    [
        (["sys.exit(0)", GOOD], [], None, "called sys.exit(0)"),
        ([GOOD, GOOD], [], None, "two checks have the id area::good"),
        ([GOOD], ["-p", "devcie", "cuda"], None, 'Did you mean "device"?'),
        ([GOOD], ["-f", "twice.yaml"], None, 'duplicate key "device"'),
        ([GOOD], [], {"PYTHONOPTIMIZE": "1"}, "PYTHONOPTIMIZE removes assert"),
    ],
)
def test_papermill_is_never_green_by_mistake(tmp_path, cells, arguments, env, message):
    (tmp_path / "twice.yaml").write_text("device: cuda\ndevice: cpu")
    process, executed = papermill(tmp_path, cells, *arguments, env=env)
    assert process.returncode == 1
    assert message in outputs(executed, "error")[-1].evalue


def nbval(folder, *arguments):
    (folder / "conftest.py").write_text('pytest_plugins = ["proofbook.nbval_plugin"]')
    process = call("pytest", "-rA", "--tb=short", *arguments, cwd=folder)
    lines = [line.split() for line in process.stdout.splitlines()]
    verdicts = {int(w[2]): w[0] for w in lines if len(w) > 2 and w[1].endswith(".ipynb::Cell")}
    return process, [verdict for _, verdict in sorted(verdicts.items())]


def test_nbval_is_red_for_a_broken_check_and_later_checks_run(tmp_path):
    path = write_notebook(tmp_path / "area.ipynb", PASSES.format("first"), GOOD)
    assert call("proofbook", "baseline", path, cwd=tmp_path).returncode == 0
    path.write_text(path.read_text().replace("[2, 2]", "[2, 3]", 1))
    _, verdicts = nbval(tmp_path)
    assert verdicts == ["PASSED", "PASSED", "FAILED", "PASSED", "FAILED"]


def test_nbval_compares_unrun_cells_and_notices_timeouts_and_death(tmp_path):
    swallows = "import time\ntry:\n    time.sleep(999)\nexcept KeyboardInterrupt:\n    pass"
    cells = ["print('never stored')", swallows, "assert False", "import os; os.abort()"]
    path = write_notebook(tmp_path / "area.ipynb", *cells)
    notebook = read_valid(path)
    notebook.cells = notebook.cells[2:]
    nbformat.write(notebook, path)
    process, verdicts = nbval(tmp_path, "--nbval-cell-timeout", 5)
    assert verdicts == ["FAILED"] * 5
    assert "swallowed the interrupt" in process.stdout
    assert "The kernel died in this cell" in process.stdout


def test_nbval_refuses_to_be_lax(tmp_path):
    process, _ = nbval(tmp_path, "--nbval-lax")
    assert "would compare no outputs" in process.stderr
