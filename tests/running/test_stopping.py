"""Signals, a full disk, and folders that are already taken."""

import json
import resource
import signal
import subprocess

import psutil
import pytest

from proofbook._evidence.reading import read_executed
from workbench import PASSES, Run, command, eventually, is_gone, run, write_notebook

STUCK = """
@check(how=["fine", "stuck", "later"])
def stuck(how):
    if how == "stuck":
        subprocess.Popen(["sleep", "999"])
        pathlib.Path("stuck").touch()
        mutex, libc = ctypes.create_string_buffer(64), ctypes.PyDLL(None)
        libc.pthread_mutex_lock(mutex), libc.pthread_mutex_lock(mutex)
    assert how
"""


def stopped_by(number, folder):
    first = write_notebook(folder / "first.ipynb", PASSES.format("a"), STUCK, PASSES.format("b"))
    second = write_notebook(folder / "second.ipynb", PASSES.format("c"))
    arguments = command("proofbook", "run", first, second, "--jobs", 1, "--out", "run")
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL) as runner:
        try:
            eventually((folder / "stuck").exists)
            family = psutil.Process(runner.pid).children(recursive=True)
        finally:
            runner.send_signal(number)
    assert len(family) >= 2
    eventually(lambda: all(is_gone(member.pid) for member in family), seconds=30)
    return Run(folder / "run", runner)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_what_had_finished(tmp_path, number):
    ran = stopped_by(number, tmp_path)
    assert ran.process.returncode == 1
    assert ran.outcomes("first") == {
        "a": "passed",
        "stuck[fine]": "passed",
        "stuck[stuck]": "not_run",
        "stuck[later]": "not_run",
        "b": "not_run",
    }
    assert ran.outcomes("second") == {"c": "not_run"}
    assert ran.notebook("first").cells


def test_a_killed_runner_leaves_no_process_and_nothing_green(tmp_path):
    ran = stopped_by(signal.SIGKILL, tmp_path)
    assert read_executed(ran.notebook("first"), "first").problems


def test_a_write_that_fails_leaves_no_half_written_file(tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    big = "from IPython.display import display\ndisplay({'text/plain': 'x' * 900_000}, raw=True)"
    notebook = write_notebook(tmp_path / "big.ipynb", big, PASSES.format("a"))
    ran = run(tmp_path, notebook, preexec_fn=limit_file_size)
    assert ran.process.returncode == 2
    assert (
        ran.process.stderr
        == "proofbook: run/cpu/big.ipynb: could not be written: File too large.\n"
    )
    [left] = [path for path in ran.folder.rglob("*") if path.is_file()]
    assert "problem" in json.loads(left.read_bytes())["metadata"]["proofbook"]


def test_a_run_never_overwrites_another(tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run" / "results.json").write_text("earlier")
    ran = run(tmp_path, write_notebook(tmp_path / "n.ipynb", PASSES.format("a")))
    assert ran.process.returncode == 2
    assert "never overwrites" in ran.process.stderr
    assert [path.read_text() for path in ran.folder.iterdir()] == ["earlier"]
