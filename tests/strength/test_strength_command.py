"""`proofbook strength` on real kernels, against a tiny library whose mutants are known."""

import json
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

LIBRARY = """
def halve(n):
    if n < 0:
        raise ValueError("negative")
    return n // 2

def drain(items):
    while items:
        items.pop()

def prepare():
    return "the table"

def marker():
    return "a marker"

def twice(x):
    return x + x

def hook(gradient):
    return -gradient
"""
SETUP = """
import torch, tiny
from proofbook import assert_matches, check, start
start(device, settings)
table = tiny.prepare().upper()
"""
CHECKS = [
    "@check('tiny.halve')\ndef halving():\n    assert tiny.halve(8) == 4",
    "@check('tiny.drain', n=range(1, 20))\ndef draining(n):\n"
    "    items = [0] * n\n    tiny.drain(items)\n    assert not items",
    "@check('tiny.prepare')\ndef preparing():\n    assert tiny.prepare() is not Ellipsis",
    "@check('tiny.marker')\ndef marking():\n    assert tiny.marker() is not Ellipsis",
    "@check()\ndef in_passing():\n    assert tiny.marker() == 'a marker'",
    "leaked = 1\n@check()\ndef leaking():\n    assert leaked == 1",
    "@check('tiny.twice')\ndef leaning():\n    assert leaked and tiny.twice(1) is not Ellipsis",
    "@check()\ndef nan_is_kept(device):\n"
    "    nan = torch.tensor([torch.nan])\n    assert_matches(nan.to(device).relu(), nan)",
    "@check('torch.UntypedStorage.resize_')\ndef the_simulator_is_not_an_api(device):\n"
    "    assert torch.UntypedStorage(4, device=device).resize_(8).nbytes() == 8",
    "@check()\ndef rounding(device):\n    assert torch.tensor(2.5).to(device).round().dim() == 0",
]
EXPLANATIONS = """
tiny.halve:
  "n < 0 -> n <= 0": Zero is out of scope.
  "n // 2 -> n * 2": This one is caught.
  "drop nothing": This one does not exist.
"""


def workbook(folder, checks, explanations=None):
    (folder / "tiny.py").write_text(LIBRARY)
    cells = [
        new_code_cell('device = "cpu"\nsettings = {}', metadata={"tags": ["parameters"]}),
        new_code_cell(SETUP, metadata={"tags": ["setup"]}),
        *map(new_code_cell, checks),
    ]
    nbformat.write(new_notebook(cells=cells), folder / "small.ipynb")
    if explanations:
        (folder / "survivors").mkdir()
        (folder / "survivors" / "small.yaml").write_text(explanations)
    return folder


def strength(folder, *options):
    code = (
        "import atexit, os, sys; from proofbook.cli import main\n"
        "os.environ['COMMAND'] = str(os.getpid())\n"
        "atexit.register(lambda: print('torch imported:', 'torch' in sys.modules)); main()"
    )
    command = [sys.executable, "-c", code, "strength", "small.ipynb", "--out", "out", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def written(folder):
    return json.loads((folder / "out" / "strength.json").read_text())


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    folder = workbook(tmp_path_factory.mktemp("strength"), CHECKS, EXPLANATIONS)
    done = strength(folder)
    assert done.returncode == 1, done.stderr
    return done, folder


@pytest.fixture
def found(measured):
    return {(f["target"], f["change"]): f for f in written(measured[1])["findings"]}


def test_a_caught_mutant_names_its_check_and_its_line(found):
    mutant = found["tiny.halve", "n // 2 -> n * 2"]
    assert (mutant["fate"], mutant["caught_by"]) == ("caught", ["small::halving"])
    assert mutant["description"] == "tiny.py:5: return n // 2"


def test_survivors_are_told_from_statements_that_never_run(found):
    assert found["tiny.halve", "0 -> 1 in n < 0"]["fate"] == "survived"
    assert found["tiny.halve", "drop raise ValueError('negative')"]["fate"] == "not_reached"


def test_a_hang_is_caught_by_its_first_case(found):
    mutant = found["tiny.drain", "drop items.pop()"]
    assert mutant["caught_by"] == ["small::draining"]
    assert mutant["detail"].startswith("small::draining[")
    assert "SIGPROF" in mutant["detail"]


def test_a_survivor_goes_on_to_checks_that_do_not_name_it(found):
    mutant = found["tiny.marker", "return 'a marker' -> return None"]
    assert mutant["caught_by"] == ["small::in_passing"]


def test_breaking_the_setup_is_not_being_caught(found):
    mutant = found["tiny.prepare", "return 'the table' -> return None"]
    assert mutant["fate"] == "broke_setup"
    assert "upper" in mutant["detail"]


def test_a_check_that_also_fails_without_the_fault_catches_nothing(found):
    assert found["tiny.twice", "x + x -> x - x"]["fate"] == "survived"


def test_device_faults_are_caught_or_survive_or_are_not_reached(found):
    assert found["device", "relu_drops_nan"]["caught_by"] == ["small::nan_is_kept"]
    survivor = found["device", "halves_round_away_from_zero"]
    assert (survivor["fate"], survivor["reached_by"]) == ("survived", ["small::rounding"])
    assert found["device", "alpha_ignored"]["fate"] == "not_reached"


def test_explanations_apply_to_survivors_and_the_rest_are_stale(measured, found):
    assert found["tiny.halve", "n < 0 -> n <= 0"]["explanation"] == "Zero is out of scope."
    stale = {entry["change"]: entry["why"] for entry in written(measured[1])["stale"]}
    assert stale == {"n // 2 -> n * 2": "caught", "drop nothing": "no such fault"}


def test_the_summary_gives_the_raw_figure_and_torch_stays_out(measured):
    done, folder = measured
    assert "1 of 2 reached faults of the simulated device" in done.stdout
    assert "7 of 12 mutants (58.3%; 63.6% without the 1 explained; 90% wanted)" in done.stdout
    assert "torch imported: False" in done.stdout
    assert "caught by halving" in (folder / "out" / "strength.txt").read_text()
    assert (folder / "tiny.py").read_text() == LIBRARY


def test_a_sample_of_one_function_that_is_caught_is_strong(tmp_path):
    exact = "@check('tiny.twice')\ndef doubling():\n    assert tiny.twice(3) == 6"
    done = strength(workbook(tmp_path, [CHECKS[0], exact]), "--function", "twice", "--sample", "1")
    assert done.returncode == 0, done.stderr
    assert [found["target"] for found in written(tmp_path)["findings"]] == ["tiny.twice"]


def test_the_names_that_baseline_noted_of_a_sweep_are_mutated(tmp_path):
    sweep = "@check(cases=[case('3', apis='tiny.twice')])\ndef doubling():\n"
    sweep += "    assert tiny.twice(3) == 6"
    path = workbook(tmp_path, [f"from proofbook import case\n{sweep}"]) / "small.ipynb"
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata["proofbook_swept"] = {"doubling": {"apis": "tiny.twice"}}
    nbformat.write(notebook, path)

    assert strength(tmp_path, "--only", "mutants", "--sample", "1").returncode == 0
    assert [found["target"] for found in written(tmp_path)["findings"]] == ["tiny.twice"]


def test_a_red_notebook_cannot_be_measured(tmp_path):
    done = strength(workbook(tmp_path, [CHECKS[0].replace("== 4", "== 5")]))
    assert done.returncode == 2
    assert "is red with no fault planted" in done.stderr


@pytest.mark.parametrize(
    ("options", "explanations", "message"),
    [
        (["--function", "tiny.halfe"], None, 'Did you mean "tiny.halve"?'),
        (["--function", "halve", "--only", "device"], None, "Leave out --only device"),
        ([], 'tiny.halve:\n  "drop x":\n', "small.yaml: tiny.halve.drop x: wanted text"),
    ],
)
def test_bad_input_is_refused_before_any_kernel(tmp_path, options, explanations, message):
    done = strength(workbook(tmp_path, CHECKS, explanations), *options)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_measurement_that_is_cut_short_keeps_its_findings_and_is_not_strong(tmp_path):
    # The first mutant is caught. The second signals the command, whose id is in the environment.
    interrupting = (
        "@check('tiny.twice')\ndef doubling():\n    import os, signal, time\n"
        "    if tiny.twice(3) == 0:\n"
        "        os.kill(int(os.environ['COMMAND']), signal.SIGINT)\n        time.sleep(20)\n"
        "    assert tiny.twice(3) == 6"
    )
    done = strength(workbook(tmp_path, [interrupting]), "--only", "mutants", "--jobs", "1")
    assert (done.returncode, done.stderr) == (2, "proofbook: the measurement was interrupted\n")
    results = written(tmp_path)
    assert [found["fate"] for found in results["findings"]] == ["caught"]
    assert (results["untried"], results["strong"]) == (1, False)


def test_a_costly_sweep_runs_only_the_cases_that_reach_the_fault(tmp_path):
    sweep = (
        "@check(n=range(6))\ndef sweep(device, n):\n    import time\n"
        f"    with open({str(tmp_path / 'ran')!r}, 'a') as file:\n        file.write(str(n))\n"
        "    until = time.process_time() + 0.2\n    while time.process_time() < until:\n"
        "        pass\n    x = torch.tensor([torch.nan if n == 4 else 1.0])\n"
        "    assert_matches(x.to(device).relu(), x)"
    )
    assert strength(workbook(tmp_path, [sweep]), "--only", "device").returncode == 0
    assert (tmp_path / "ran").read_text() == "012345" + "4" + "4"  # survey, trial, control


def test_code_that_runs_only_in_a_backward_pass_is_reached(tmp_path):
    checks = [
        "@check('tiny.hook')\ndef naming():\n    assert tiny.hook(0) is not Ellipsis",
        "@check()\ndef negating(device):\n    x = torch.ones(1, device=device).requires_grad_()\n"
        "    x.register_hook(tiny.hook)\n    x.sum().backward()\n    assert x.grad.item() == -1",
    ]
    done = strength(workbook(tmp_path, checks), "--only", "mutants")
    assert done.returncode == 0, done.stdout + done.stderr
