"""What the survey of a notebook found, and so which of its checks to try each fault on."""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from nbformat import NotebookNode

from proofbook._records.cells import checks_in, is_setup
from proofbook._strength.results import PlantedFault

_SWEEP_SECONDS = 1  # of CPU. A cell that costs more is tried case by case.


class Part(NamedTuple):
    """One case of a cell, or with no `case` the whole of it."""

    cell: int
    case: str = ""


class Reach:
    """The faults there are, what each part of the notebook costs, and which faults it reaches."""

    def __init__(self, notebook: NotebookNode, log: bytes) -> None:
        first, *entries = map(json.loads, log.splitlines())
        self.faults = [PlantedFault(**fault) for fault in first["faults"]]
        self._checks = checks_in(notebook)
        self._setup = {index for index, cell in enumerate(notebook.cells) if is_setup(cell)}
        self._seconds: dict[Part, float] = {}
        self._parts: dict[tuple[str, str], dict[Part, str]] = {}
        indices = {cell.source.strip(): index for index, cell in enumerate(notebook.cells)}
        for entry in entries:
            if (cell := indices.get(entry["cell"].strip())) is not None:
                self._seconds[Part(cell)] = total = sum(s["seconds"] for s in entry["stretches"])
                for stretch in entry["stretches"]:
                    part = Part(cell, stretch["case"] if total > _SWEEP_SECONDS else "")
                    self._seconds.setdefault(part, stretch["seconds"])
                    for target, change, operator in stretch["reached"]:
                        self._parts.setdefault((target, change), {})[part] = operator

    def __contains__(self, fault: PlantedFault) -> bool:
        return fault.key in self._parts

    @property
    def slowest(self) -> float:
        """The CPU seconds of the cell that took the most."""
        return max(self._seconds.values(), default=0)

    def operators(self, fault: PlantedFault) -> list[str]:
        """Those that a device fault strikes."""
        return list(dict.fromkeys(filter(None, self._parts[fault.key].values())))

    def batches(self, fault: PlantedFault) -> Iterator[frozenset[Part]]:
        """Checks that name the mutated function come before the rest; cheap ones before costly."""
        parts = self._exposed_to(fault)
        naming = {check.cell for check in self._checks if set(check.apis) & set(fault.apis)}
        # A batch may cost as much as its setup does, and each one twice as much as the last.
        budget = 1 + sum(self._cost(Part(cell)) for cell in self._setup)
        for named in (True, False):
            waiting = [part for part in parts if (part.cell in naming) == named]
            waiting.sort(key=lambda part: (self._cost(Part(part.cell)), part))
            while waiting:
                totals = accumulate(map(self._cost, waiting))
                count = max(1, sum(total <= budget for total in totals))
                yield frozenset(waiting[:count])
                waiting, budget = waiting[count:], 2 * budget

    def _exposed_to(self, fault: PlantedFault) -> Sequence[Part]:
        reached = self._parts.get(fault.key, {})
        in_setup = [part.cell for part in reached if part.cell in self._setup]
        whole = {
            check.cell
            for check in self._checks
            if Part(check.cell) in reached or any(cell < check.cell for cell in in_setup)
        }
        return [*map(Part, whole), *(p for p in reached if p.case and p.cell not in whole)]

    def _cost(self, part: Part) -> float:
        return self._seconds.get(part, 0)
