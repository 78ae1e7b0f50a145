"""What became of each fault, as `strength.json` holds it, and the verdict on the whole."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from pydantic import computed_field

from proofbook._planting import DEVICE
from proofbook._records.records import FORMAT, Environment, Frozen

ENOUGH = 0.9

Fate = Literal["caught", "broke_setup", "survived", "not_reached"]
_BEST_FIRST: tuple[Fate, ...] = ("caught", "broke_setup", "survived", "not_reached")


class PlantedFault(Frozen):
    target: str
    change: str
    description: str  # for a mutant, the line that it changes
    apis: tuple[str, ...] = ()  # the names under which checks claim the function

    @property
    def key(self) -> tuple[str, str]:
        return self.target, self.change


class FaultResult(PlantedFault):
    """One fault in one notebook."""

    notebook: str
    fate: Fate
    caught_by: tuple[str, ...] = ()
    reached_by: tuple[str, ...] = ()  # for a fault that was not caught: the checks that ran with it
    detail: str = ""  # the first failure, or else the operator that a device fault struck
    explanation: str | None = None

    @property
    def missed(self) -> bool:
        """An unreached mutant is missed too; an unreached device fault is not."""
        return self.fate == "survived" or (self.fate == "not_reached" and self.target != DEVICE)


class StaleExplanation(Frozen):
    """An explanation of a survivor that does not survive."""

    file: str
    target: str
    change: str
    why: str


class Score(Frozen):
    caught: int = 0
    survived: int = 0
    explained: int = 0  # of those that survived
    broke_setup: int = 0
    not_reached: int = 0  # device faults only

    @property
    def raw(self) -> float | None:
        return self.caught / tried if (tried := self.caught + self.survived) else None

    @property
    def adjusted(self) -> float | None:
        """The share caught, leaving out the survivors that are explained."""
        tried = self.caught + self.survived - self.explained
        return self.caught / tried if tried else None


def merged(findings: Iterable[FaultResult]) -> list[FaultResult]:
    """Each fault once, at its best fate; explained if each notebook that missed it says why."""
    best: dict[tuple[str, str], FaultResult] = {}
    for found in sorted(findings, key=lambda f: (_BEST_FIRST.index(f.fate), bool(f.explanation))):
        best.setdefault(found.key, found)
    return list(best.values())


def score(findings: Iterable[FaultResult], *, device: bool) -> Score:
    chosen = [found for found in merged(findings) if (found.target == DEVICE) == device]
    counts = Counter[str]("survived" if found.missed else found.fate for found in chosen)
    return Score(**counts, explained=sum(bool(found.explanation) for found in chosen))


class Strength(Frozen):
    format: int = FORMAT
    environment: Environment
    sample: int | None
    seed: int
    untried: int  # faults that were left when the measurement was cut short
    stale: tuple[StaleExplanation, ...]
    findings: tuple[FaultResult, ...]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def device_faults(self) -> Score:
        return score(self.findings, device=True)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def mutants(self) -> Score:
        return score(self.findings, device=False)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def strong(self) -> bool:
        """Something was caught, no device fault survives unexplained, and few mutants do."""
        device, mutants = self.device_faults, self.mutants
        enough = mutants.adjusted is None or mutants.adjusted >= ENOUGH
        measured = not self.untried and device.caught + mutants.caught > 0
        return measured and device.survived == device.explained and enough
