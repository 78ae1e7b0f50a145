"""The file beside a notebook that says why some faults survive it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import RootModel

from proofbook._profiles.files import parse_yaml
from proofbook._profiles.validation import Text, validated
from proofbook._strength.results import FaultResult, PlantedFault, StaleExplanation


class _File(RootModel[dict[str, dict[str, Text]]]):
    """By function, or "device"; then by change: the reason."""


@dataclass(frozen=True)
class Explanations:
    path: Path
    reasons: dict[tuple[str, str], str]

    @classmethod
    def of(cls, notebook: Path) -> "Explanations":
        path = notebook.parent / "survivors" / f"{notebook.stem}.yaml"
        given = parse_yaml(path.read_bytes(), str(path)) if path.exists() else None
        targets = validated(_File, given or {}, str(path)).root
        return cls(path, {(t, change): why for t in targets for change, why in targets[t].items()})

    def applied(self, found: FaultResult) -> FaultResult:
        reason = self.reasons.get(found.key) if found.missed else None
        return found.model_copy(update={"explanation": reason})

    def stale(
        self, faults: Sequence[PlantedFault], findings: Sequence[FaultResult], *, complete: bool
    ) -> Iterator[StaleExplanation]:
        """`faults` are those that exist: all of them if `complete`, else all of some targets."""
        existing = {fault.key for fault in faults}
        targets = {fault.target for fault in faults}
        fates = {found.key: found.fate for found in findings if not found.missed}
        for target, change in self.reasons:
            why = fates.get((target, change), "").replace("_", " ")
            if (target, change) not in existing and (complete or target in targets):
                why = "no such fault"
            if why:
                yield StaleExplanation(file=self.path.name, target=target, change=change, why=why)
