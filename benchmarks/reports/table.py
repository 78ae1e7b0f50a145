"""The table of reports, and the probe that shows each one's bug."""

import csv
import importlib
import subprocess
import sys
from dataclasses import astuple, dataclass
from pathlib import Path

_MODULES = {
    "device": ["device"],
    "compiler": ["compiler", "live_compiler"],
    "exporter": ["exporter", "kernels", "live_exporter"],
    "host": ["host.tuning", "host.held_aside"],
    "cuda": ["cuda.operators", "cuda.layers", "cuda.compiled"],
}
GROUPS = tuple(_MODULES)


@dataclass(frozen=True)
class Report:
    name: str  # of its fault, its patch or its probe
    group: str
    set: str
    where: str
    kind: str
    link: str
    fault: str
    state: str  # simulated, patched or live
    cases: str  # if live, the case with this very bug; if patched, words that select cases


def read() -> list[Report]:
    with Path(__file__).with_name("reports.csv").open(encoding="utf-8", newline="") as file:
        return [Report(**row) for row in csv.DictReader(file)]


def load(group: str) -> None:
    """Put the group's faults, patches and probes in their registries."""
    for module in _MODULES[group]:
        importlib.import_module(f"{__package__}.{module}")


def strikes(report: Report) -> bool:
    """Whether the report's own call goes wrong with the bug, and if it can be, right without."""
    import torch
    from benchmarks.reports.registry import PATCHES, PROBES, differ

    from proofbook import simulator

    load(report.group)

    def probe():
        torch.manual_seed(0)
        try:
            return PROBES[report.name]()
        except (RuntimeError, IndexError):
            if report.kind != "error":
                raise
            return None

    if report.state == "live":
        return probe()
    sound = probe()
    if report.state == "patched":
        with PATCHES[report.name]():
            return probe() and not sound
    with simulator.plant(report.name):
        return differ(probe(), sound)


def strikes_alone(report: Report) -> bool:
    """`strikes` in a new process. A probe that breaks prints its traceback, and does not strike."""
    program = f"from {__name__} import *; print(strikes(Report{astuple(report)!a}), flush=True)"
    command, root = [sys.executable, "-c", program], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, stdout=subprocess.PIPE, text=True, check=False)
    return done.stdout.endswith("True\n")  # With a broken GPU, the exit itself may fail.
