"""Choosing a device in a notebook's first cell, and changing one's mind."""

import re

import pytest

from editor import PARAMETERS, editing
from proofbook import FORMS, check, sample, start
from proofbook._evidence.reading import read_executed
from proofbook._exporting.testfile import export
from proofbook._profiles.schema import Settings
from proofbook._running.planning import plan
from proofbook.errors import CannotRun
from workbench import FAILS, PASSES, call, read_valid, run

MINE = """
device: cpu
model: net.onnx
settings:
  depth: full
  dtypes: [float32]
  known_failures: [{check: "area::bad", cause: wrong_result, reason: Later.}]
"""
TWO_DTYPES = "@check(dtype=[torch.half, torch.float])\ndef good(dtype): assert dtype.itemsize == 4"
TRAINS = """
@check()
def trains(device):
    x = torch.ones(2).to(device).requires_grad_()
    (x * 3).sum().backward()
    assert_matches(x.grad, [3, 3])"""


@pytest.fixture
def top(editor):
    top = editor.path.parents[1]
    (top / "params" / "mine.yaml").write_text(MINE)
    return top


@pytest.mark.parametrize("name", ["mine", "params/mine.yaml"])
def test_a_profile_is_loaded_and_each_setting_replaces_its_own(editor, top, name):
    shown = editor.begin(f"profile, model, settings = {name!r}, None, dict(depth='quick')")
    assert shown == "device: cpu\nprofile: mine, which also sets model"
    seen = editor.run("scratch", "model, target().depth, target().dtypes")
    assert seen == "('net.onnx', 'quick', (torch.float32,))"


def test_an_editor_papermill_and_the_runner_give_one_verdict(editor, top):
    editor.begin("profile = 'mine'\nmodel = None")
    editor.run("bad", FAILS.format("bad"))
    editor.run("good", TWO_DTYPES)
    in_editor = read_executed(editor.notebook, "area.ipynb")

    # What is left in the first cell is only a default.
    editor.type("parameters", f"{PARAMETERS}model = None".replace('"cpu"', '"hpu"'))
    editor.save()
    options = ("-p", "profile", "mine", "-k", "python3", "-l", "python")
    assert call("papermill", editor.path, "out.ipynb", *options, cwd=top).returncode == 0
    by_papermill = read_executed(read_valid(top / "out.ipynb"), "out.ipynb")
    by_runner = run(top, "area", "--params", "mine").outcomes("area", "mine")

    wanted = {"bad": "known_failure", "good[float16]": "skipped", "good[float32]": "passed"}
    assert by_runner == wanted
    for read in (in_editor, by_papermill):
        assert read.profile == "mine"
        assert {each.id.removeprefix("area::"): each.outcome for each in read.checks} == wanted

    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(top)
        export("out.ipynb::good", top / "good.py")
    assert "'dtypes': ['float32']" in (top / "good.py").read_text()


def test_the_runner_takes_the_parameter_for_its_option():
    [job] = plan(["flatten_tensors"], overrides=[("profile", "lazy")])
    assert (job.title, job.profile.device, job.parameters) == ("lazy/flatten_tensors", "lazy", {})
    with pytest.raises(CannotRun, match="both name a profile"):
        plan(["flatten_tensors"], ["sim"], [("profile", "lazy")])


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ("device = 'hpu'", "is not available"),
        ("profile = 'lazzy'", 'Did you mean "lazy"?'),
        ("profile = 3", "wanted a name"),
        ("profile = 'sim'", "restart the kernel"),
        ("settings = {'env': {'LEVEL': 1}}", "restart the kernel"),
    ],
)
def test_after_a_refused_choice_no_check_runs_on_the_old_device(editor, parameters, message):
    assert message in editor.begin(parameters)
    assert "No device is chosen" in editor.run("one", PASSES.format("claim"))


def test_the_simulator_takes_its_profile_even_if_a_planted_fault_has_loaded_it(editor):
    editor.run("scratch", "import proofbook.simulator\nproofbook.simulator.register()")
    assert "restart the kernel" in editor.begin("device = 'sim'")


def test_a_profile_that_start_is_not_given_is_not_ignored(editor):
    shown = editor.run("scratch", "profile = 'sim'\nstart(device, settings)")
    assert 'would ignore the profile "sim"' in shown


def test_a_device_brings_its_profile_and_run_all_can_be_repeated(tmp_path):
    with editing(tmp_path / "area.ipynb") as editor:
        for parameters in ("device = 'lazy'", "device = 'lazy'", "profile = 'lazy'"):
            assert editor.begin(parameters) == "device: lazy:0\nprofile: lazy"
            editor.run("one", TRAINS)
            assert editor.verdict() is None


def test_a_backend_that_comes_after_a_backward_pass_is_refused(tmp_path):
    with editing(tmp_path / "area.ipynb") as editor:
        editor.run("scratch", "import torch\ntorch.ones(1, requires_grad=True).exp().backward()")
        for _ in range(2):
            assert "restart the kernel" in editor.begin("profile = 'sim'")


def test_shift_tab_lists_every_setting_form_and_argument():
    arguments = {start: ["profile", "device", "settings", *Settings.model_fields], sample: FORMS}
    arguments[check] = check.__annotations__.keys() - {"return"}
    for function, names in arguments.items():
        assert set(re.findall(r"(?m)^ *(\w+)  +\S", function.__doc__)) == set(names)
    assert "None" not in start.__doc__
