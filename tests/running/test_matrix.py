"""Several profiles in one run: forked and cold kernels, other environments, devices."""

import json
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

import pytest

from proofbook._profiles.schema import Profile
from proofbook._running import executing
from proofbook._running.jobs import Executed, Job
from proofbook._running.machine import Machine
from workbench import FAILS, PASSES, call, read_valid, run, write_notebook

PROBE = """
@check()
def leaves_a_note():
    import json, psutil
    note = {
        "forked": "template" in psutil.Process().cmdline(),
        "pid": os.getpid(),
        "prefix": sys.prefix,
        "flag": os.environ.get("FLAG"),
        "telemetry_off": os.environ["ORT_DISABLE_TELEMETRY"],
        "random": sample(2).tolist(),
        "used": hasattr(torch, "used"),
    }
    torch.used = True
    target().files.mkdir()
    (target().files / "note.bin").write_text(json.dumps(note))
    assert note
"""
MIXED = [
    PASSES.format("good"),
    FAILS.format("bad"),
    "@check()\ndef dies():\n    os.abort()",
    "@check()\ndef skips():\n    skip('why')",
    PROBE,
]


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    folder = tmp_path_factory.mktemp("matrix")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "other"], check=True)
    # A plain path entry: the other environment sees the libraries, but not Proofbook's own .pth.
    site = next((folder / "other").glob("lib/*/site-packages"))
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    (folder / "eager").mkdir()  # as a backend would that opens its device when torch is imported
    (folder / "eager" / "sitecustomize.py").write_text("held = open('/dev/full')")
    profiles = {
        "cold": "{kernels: cold}",
        "other": "{python: other, env: {FLAG: 1}}",
        "eager": "{env: {PYTHONPATH: eager}}",
    }
    for name, settings in profiles.items():
        (folder / f"{name}.yaml").write_text(f"device: cpu\nsettings: {settings}")
    write_notebook(folder / "mixed.ipynb", *MIXED)
    write_notebook(folder / "second.ipynb", PROBE)
    matrix = [word for name in ("cold", "other") for word in ("--params", f"{name}.yaml")]
    run(folder, "second.ipynb", "--params", "eager.yaml", out="eager_run")
    return run(folder, "mixed.ipynb", "second.ipynb", "--params", "cpu", *matrix)


def note(folder, profile, notebook="mixed"):
    return json.loads((folder / profile / f"{notebook}.files" / "note.bin").read_text())


def test_forked_and_cold_kernels_give_the_same_verdicts_and_samples(ran):
    expected = ["passed", "failed", "crashed", "skipped", "passed"]
    for profile in ("cpu", "cold", "other"):
        assert list(ran.outcomes("mixed", profile).values()) == expected
    forked, cold = note(ran.folder, "cpu"), note(ran.folder, "cold")
    assert (forked["forked"], cold["forked"]) == (sys.platform == "linux", False)
    assert forked["random"] == cold["random"] != note(ran.folder, "cpu", "second")["random"]


def test_each_notebook_has_a_process_that_ran_no_other(ran):
    first, second = note(ran.folder, "cpu"), note(ran.folder, "cpu", "second")
    assert first["pid"] != second["pid"]
    assert not first["used"] and not second["used"]


def test_a_profile_names_its_python_and_its_variables(ran):
    other = note(ran.folder, "other")
    assert (Path(other["prefix"]).name, other["flag"]) == ("other", "1")
    assert note(ran.folder, "cpu")["flag"] is None
    assert other["telemetry_off"] == "1"


def test_a_template_that_holds_a_device_is_not_forked(ran):
    assert not note(ran.folder.parent / "eager_run", "eager", "second")["forked"]


def test_an_absent_device_is_an_error_not_a_run_on_the_cpu(tmp_path):
    ran = run(
        tmp_path, write_notebook(tmp_path / "n.ipynb", PASSES.format("a")), "-p", "device", "hpu"
    )
    assert ran.process.returncode == 2
    assert ran.process.stderr.startswith('proofbook: hpu: device "hpu" is not available')
    assert ran.process.stderr.count("\n") == 1
    assert ran.outcomes("n", "hpu") == {"a": "not_run"}


def test_records_say_what_ran_on_a_second_backend(tmp_path):
    cells = [
        PASSES.format("on_device"),
        "@check()\ndef host():\n    assert sample(2).shape == (2,)",
        "@check()\ndef left_behind():\n    assert_matches(torch.ones(1), [1])",
        "@check()\ndef fallback(device):\n    "
        "assert_matches(torch.zeros(1).to(device).erfinv(), [0])",
        "@check()\ndef graded(device):\n    x = sample(2).to(device)\n    assert_matches(x, x)",
    ]
    ran = run(tmp_path, write_notebook(tmp_path / "n.ipynb", *cells), "--params", "lazy")
    checks = ran.checks("n", "lazy")
    assert (checks["on_device"]["on_device"], checks["on_device"]["fallbacks"]) == (True, [])
    assert (checks["host"]["outcome"], checks["host"]["on_device"]) == ("passed", False)
    assert "is on cpu, expected on lazy" in checks["left_behind"]["message"]
    assert checks["fallback"]["fallbacks"] == ["aten::erfinv"]
    assert "grade itself" in checks["graded"]["message"]


def test_selection_stale_entries_and_a_run_that_proves_nothing(tmp_path):
    cases = "@check(n=[1, 2])\ndef cases(n):\n    assert n == 1"
    skips = "@check()\ndef skips():\n    skip('why')"
    notebook = write_notebook(tmp_path / "n.ipynb", cases, skips)
    (tmp_path / "cpu.yaml").write_text(
        "device: cpu\nsettings:\n  known_failures:\n"
        "    - {check: 'n::cases[2]', reason: known, cause: wrong_result}\n"
        "    - {check: 'n::gone', reason: old}"
    )
    selected = run(tmp_path, notebook, "-k", "[1]", out="selected")
    assert (selected.process.returncode, selected.outcomes("n")) == (0, {"cases[1]": "passed"})
    assert run(tmp_path, notebook, "-k", "skips", out="skipped").process.returncode == 1
    whole = run(tmp_path, notebook, "--params", "cpu.yaml")
    assert whole.process.returncode == 0
    assert [entry["pattern"] for entry in whole.results["stale"]] == ["n::gone"]
    assert "n::gone" in whole.process.stdout


def test_several_selections_add_up_and_none_may_be_idle(tmp_path):
    notebook = write_notebook(tmp_path / "n.ipynb", *map(PASSES.format, ["ant", "bee", "cow"]))

    both = run(tmp_path, notebook, "-k", "ant", "-k", "cow")
    idle = run(tmp_path, notebook, "-k", "ant", "-k", "cwo", out="idle")

    assert both.outcomes("n") == {"ant": "passed", "cow": "passed"}
    assert 'Green: 2 passed. On cpu: only cases with "ant or cow"' in both.process.stdout
    assert (idle.process.returncode, '"cwo"' in idle.process.stderr) == (2, True)


def test_the_host_in_place_of_a_profiles_device_proves_nothing_of_that_device(tmp_path):
    claim = PASSES.format("adds").replace("check()", 'check("torch.add")')
    notebook = write_notebook(tmp_path / "n.ipynb", claim)

    ran = run(tmp_path, notebook, "--params", "cuda", "-p", "device", "cpu")

    assert "ran on cpu, though the profile is for cuda; nothing was compared" in ran.process.stdout
    table = (ran.folder / "support.csv").read_text(encoding="utf-8")
    assert "torch.add,cuda,,,host-only" in table
    assert "works on the device" not in table
    assert 'name="cuda (on cpu).n"' in (ran.folder / "junit.xml").read_text(encoding="utf-8")


def test_baseline_is_stable_and_refuses_a_red_notebook(tmp_path):
    green = write_notebook(tmp_path / "green.ipynb", "sample(2)", PASSES.format("a"))
    red = write_notebook(tmp_path / "red.ipynb", FAILS.format("a"))
    red_before = red.read_bytes()
    assert call("proofbook", "baseline", green, red, cwd=tmp_path).returncode == 1
    assert red.read_bytes() == red_before
    assert [cell.execution_count for cell in read_valid(green).cells] == [1, 2, 3, 4, 5]
    stored = green.read_bytes()
    assert b"image/png" not in stored
    assert call("proofbook", "baseline", green, cwd=tmp_path).returncode == 0
    assert green.read_bytes() == stored


@pytest.mark.parametrize(
    ("settings", "together"),
    [({}, ["cuda"]), ({"devices": [0, 3]}, ["cuda:0", "cuda:3"])],
)
def test_an_accelerator_takes_one_notebook_at_a_time(tmp_path, monkeypatch, settings, together):
    profile = Profile(device="cuda", settings={"kernels": "cold", **settings})
    jobs = []
    for seconds in (1, 4, 2, 3):
        notebook = read_valid(write_notebook(tmp_path / "n.ipynb"))
        notebook.metadata.proofbook_seconds = seconds
        jobs.append(Job(str(seconds), notebook, "cuda", profile))
    running, rounds, order = [], [], []
    meeting = threading.Barrier(len(together), lambda: rounds.append(sorted(running)), timeout=60)

    def execute(job, device, *_):
        running.append(device)
        order.append(job.name)
        meeting.wait()
        running.remove(device)
        return Executed(job.notebook)

    monkeypatch.setattr(executing, "execute", execute)
    with Machine(jobs, workers=4) as machine:
        machine.run(jobs, lambda *_: None)
    assert rounds == [together] * (4 // len(together))
    assert set(order[:2]) == {"4", "3"}
