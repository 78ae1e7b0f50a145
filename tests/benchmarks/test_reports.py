"""The public reports stay plantable, and the script that scores them tells a catch from a miss."""

import csv
import subprocess
import sys
from pathlib import Path

import pytest

from proofbook._records.cells import checks_in
from proofbook._records.ids import CaseId
from proofbook._running.planning import plan
from workbench import write_notebook

ROOT = Path(__file__).parents[2]
with (ROOT / "benchmarks/reports/reports.csv").open(encoding="utf-8", newline="") as file:
    REPORTS = list(csv.DictReader(file))


def reports(*arguments):
    command = [sys.executable, "-m", "benchmarks.reports", "--jobs", "1", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def python(program):
    command = [sys.executable, "-c", program]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_the_table_and_the_probes_name_the_same_reports():
    # In a process of its own, since the device's faults replace the simulator's.
    program = """
from benchmarks.reports import registry, table
for group in reversed(table.GROUPS):
    table.load(group)
    print(*(f"{group}:{name}" for name in registry.PROBES))
    registry.PROBES.clear()
"""

    done = python(program)

    listed = sorted(f"{r['group']}:{r['name']}" for r in REPORTS)
    assert sorted(done.stdout.split()) == listed, done.stderr


def test_no_two_reports_share_a_name():
    assert len({r["name"] for r in REPORTS}) == len(REPORTS)


def test_the_case_of_a_live_bug_is_in_a_check_that_the_scorer_can_plan():
    ids = [CaseId(r["cases"]) for r in REPORTS if r["state"] == "live" and r["cases"]]
    checks = set()
    for notebook in {each.notebook for each in ids}:
        (job,) = plan([notebook])
        checks |= {CaseId.of(job.name, check.name) for check in checks_in(job.notebook)}

    assert {each.check for each in ids} <= checks


def test_each_fault_of_a_device_strikes_on_the_call_of_its_report():
    names = [r["name"] for r in REPORTS if r["group"] == "device" and r["kind"] != "large"]
    patches = ["atan2_of_zeros_is_nan", "half_extremes_compare_bits"]

    done = reports("--probes", *names, *patches)

    count = len(names) + len(patches)
    assert (done.returncode, done.stdout) == (0, f"{count} of {count} strike.\n"), done.stderr


@pytest.mark.parametrize(
    "arguments",
    [["--group", "cuda"], ["--probes", "int64_max_is_zero", "bincount_wraps_at_32_bits"]],
)
def test_asking_for_a_report_of_cuda_without_a_gpu_is_an_error(arguments, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")

    done = reports(*arguments)

    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert line.endswith("the reports of the group cuda need an NVIDIA GPU, and torch finds none")


def test_a_run_without_a_gpu_says_what_it_leaves_out(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    program = """
from benchmarks.reports import __main__ as script
script.score = lambda reports, *_: print(*sorted({report.group for report in reports}))
script.main()
"""

    done = python(program)

    count = sum(r["group"] == "cuda" for r in REPORTS)
    assert done.stdout.splitlines() == [
        f"Left out the {count} reports of the group cuda: "
        "they need an NVIDIA GPU, and torch finds none.",
        "compiler device exporter host",
    ], done.stderr


def test_a_probe_that_breaks_in_its_own_process_does_not_strike_or_stop_the_next():
    program = """
from dataclasses import replace
from benchmarks.reports import table
(report,) = (each for each in table.read() if each.name == "one_minus_is_rounded")
print(table.strikes_alone(replace(report, name="unknown")), table.strikes_alone(report))
"""

    done = python(program)

    assert done.stdout == "False True\n", done.stderr
    assert "KeyError: 'unknown'" in done.stderr


def test_a_report_is_caught_only_if_a_case_goes_red_for_it(tmp_path):
    notebook = write_notebook(
        tmp_path / "small.ipynb",
        """
        @check()
        def largest(device):
            assert_matches(torch.tensor([1, 5]).to(device).max(), 5)
        """,
        """
        @check()
        def careless(device):
            assert (torch.tensor([4]).to(device) / 3).shape == (1,)
        """,
    )
    names = ["int64_max_is_zero", "integer_division_truncates", "clamp_drops_nan"]

    done = reports("--notebook", notebook, *names)

    assert done.stdout.splitlines() == [
        "caught  int64_max_is_zero (dtype): small::largest",
        "MISSED  integer_division_truncates (dtype): it strikes unseen in small",
        "MISSED  clamp_drops_nan (value): never triggered",
        "tuning, device: 1 of 3",
    ], done.stderr
