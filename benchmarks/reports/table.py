"""The table of reports, and the probe that shows each one's bug."""

import csv
import importlib
from dataclasses import dataclass
from pathlib import Path

_MODULES = {
    "device": ["device"],
    "compiler": ["compiler", "live_compiler"],
    "exporter": ["exporter", "kernels", "live_exporter"],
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
