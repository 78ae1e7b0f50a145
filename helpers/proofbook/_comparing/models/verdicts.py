"""The stages of a model, and what became of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

import onnx

from proofbook._backends.state import Explainer
from proofbook._comparing.blame import Blame
from proofbook._comparing.compare import Comparison, Probe
from proofbook._records.findings import Finding


class Stage(Enum):
    """What is judged, with its title. The files of a fault are named after its stage."""

    EXPORT = "the unoptimised export"
    PRECISION = "the model's own precision"
    DEVICE = "eager on the device"
    OPTIMIZE = "after optimize()"
    RUNTIME_OFF = "ONNX Runtime, optimisers off"
    RUNTIME_ON = "ONNX Runtime, optimisers on"

    @property
    def key(self) -> str:
        """Its name in the parameter `stages`."""
        return self.name.lower()


@dataclass(frozen=True)
class Diagnosis:
    """All that is known of a fault: its symptom on `probe`, what is to blame, and what is saved."""

    symptom: Finding
    probe: Probe | None = None
    inputs: str | None = None
    blame: Blame = field(default_factory=lambda: Blame(""))
    verified_on: int = 0
    value_name: str | None = None
    first_value: str | None = None
    cut_down: str | None = None
    files: tuple[str, ...] = ()
    explainer: Explainer | None = None

    def findings(self, title: str) -> list[Finding]:
        """With the text that a failed check shows."""
        blame = self.blame
        proof = f" (run: right on all {self.verified_on} inputs)" if self.verified_on else ""
        lines = {
            "to avoid it": blame.setting and blame.setting + proof,
            "symptom": blame.text and self.symptom.message,
            "inputs": self.inputs,
            "first wrong value": self.first_value,
            "cut down to": self.cut_down,
            "saved": ", ".join(self.files),
        }
        details = [f"  {label + ':':<19}{text}" for label, text in lines.items() if text]
        headline = f"at fault is {blame.text}" if blame.text else self.symptom.message
        return blame.findings(self.symptom, "\n".join([f"{title}: {headline}", *details]))


@dataclass(frozen=True)
class Verdict:
    """A stage was `skipped` for a reason, has a `fault`, or was right throughout `comparison`."""

    comparison: Comparison = field(default_factory=Comparison)
    fault: Diagnosis | None = None
    skipped: str | None = None
    optimized: onnx.ModelProto | None = None  # what optimize() gave
    sound: onnx.ModelProto | None = None  # and what it gives with no harmful step
    refused: Mapping[Probe, str] = field(default_factory=dict)  # why a file does not take these
