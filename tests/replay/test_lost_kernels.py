"""A young backend under the real runner: it lacks `add`, and some of its kernels crash."""

import os
import subprocess
import sys

import pytest

from workbench import run, write_notebook

BACKEND = """
import ctypes, os
from sitecustomize import crashing_on_the_host
from proofbook import simulator
simulator.register()
from proofbook.simulator._device import kernel

def detour(sound, args, kwargs):
    if sound.name == "add":
        raise NotImplementedError("no add yet")
    if sound.name == "cat" and not os.environ.get("MENDED"):
        ctypes.string_at(0)
    if sound.name == "cos" and os.path.exists("seen"):
        os.abort()
    if sound.name == "cos":
        open("seen", "w").close()
        return args[0].clone()
    return sound(*args, **kwargs)
kernel.detour = detour

spoilt = crashing_on_the_host("erf")
"""
# Every Python reads this, so to a program with no backend it is a fault of torch.
TORCH = """
import ctypes, torch

def crashing_on_the_host(name):
    library = torch.library.Library("aten", "IMPL")
    library.impl(name, lambda x: ctypes.string_at(0), "CPU")
    return library
own = crashing_on_the_host("tan")
"""
CHECK = "@check('torch.{0}')\ndef {0}s(device):\n    assert_matches({1}, {2})"
X = "torch.tensor([0.0, 1.0]).to(device).abs()"


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    folder = tmp_path_factory.mktemp("young")
    (folder / "young.py").write_text(BACKEND)
    (folder / "sitecustomize.py").write_text(TORCH)
    (folder / "young.yaml").write_text("device: sim\nsettings: {backend: young}")
    calls = {
        "stack": (f"torch.stack([{X}])", [[0, 1]]),
        "cos": (f"{X}.cos()[0]", 1),
        "tan": ("torch.zeros(1).tan().to(device).tan()", [0]),
        "erf": ("torch.zeros(1).erf().to(device).erf()", [0]),
        "neg": (f"-{X}", [0, -1]),
    }
    cells = [CHECK.format(name, *call) for name, call in calls.items()]
    notebook = write_notebook(folder / "n.ipynb", *cells)
    path = os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])
    return run(folder, notebook, "--params", "young.yaml", env={"PYTHONPATH": path})


def test_a_backend_without_add_is_tested_as_far_as_it_goes(ran):
    crashes = dict.fromkeys(["stacks", "tans", "erfs"], "crashed")
    assert ran.outcomes("n", "young") == crashes | {"coss": "failed", "negs": "passed"}


def test_a_crash_names_its_operator_and_has_a_reproducer(ran):
    [found] = ran.checks("n", "young")["stacks"]["findings"]
    assert (found["culprit"], found["at_fault"]) == ("aten::cat", ["torch.stack"])
    assert "SIGSEGV" in found["message"]
    [cause] = [each for each in ran.results["root_causes"] if each["culprit"] == "aten::cat"]
    program = [sys.executable, "-c", (ran.folder / cause["reproducer"]).read_text()]
    mended = subprocess.run(program, cwd=ran.folder.parent, env=os.environ | {"MENDED": "1"})
    assert mended.returncode == 0


def test_a_crash_of_the_hosts_kernel_is_not_held_against_the_device(ran):
    [found] = ran.checks("n", "young")["tans"]["findings"]
    assert (found["culprit"], found["at_fault"]) == ("the host's aten::tan", [])
    assert "young" not in found["reproducer"]


def test_the_host_is_not_blamed_if_it_crashes_only_beside_the_backend(ran):
    assert ran.checks("n", "young")["erfs"]["culprit"] is None


def test_a_crash_in_the_replay_leaves_the_verdict_as_it_was(ran):
    found = ran.checks("n", "young")["coss"]
    assert (found["cause"], found["culprit"]) == ("wrong_result", None)
    assert found["caveats"] == ["the kernel was lost while looking for the culprit"]
    assert "replay" not in found
