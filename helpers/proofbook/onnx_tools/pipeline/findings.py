"""What became of a stage, in words, and the files for a bug report."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from proofbook.checking.state import target
from proofbook.onnx_tools.oracle import Expected
from proofbook.onnx_tools.oracle.arithmetic import is_float
from proofbook.onnx_tools.oracle.verdict import tensors
from proofbook.onnx_tools.pipeline.cutting import Piece
from proofbook.onnx_tools.pipeline.signature import Feeds, write_npz
from proofbook.onnx_tools.pipeline.workshop import Workshop

TITLES = {
    "file": "the file",
    "range": "the model's own precision",
    "eager": "eager on the host",
    "device": "eager on the device",
    "export": "the unoptimised export",
    "optimize": "after optimize()",
    "runtime_off": "ONNX Runtime, optimisers off",
    "runtime_on": "ONNX Runtime, optimisers on",
}


@dataclass
class Finding:
    """A fault. Its text is what a failed check shows."""

    stage: str
    symptom: str
    inputs: str | None = None
    first_value: str | None = None
    culprit: str | None = None
    setting: str | None = None
    verified_on: int = 0
    cut_down: str | None = None
    files: list[str] = field(default_factory=list)
    feeds: Feeds | None = None
    value_name: str | None = None

    def __str__(self) -> str:
        proof = f" (run: right on all {self.verified_on} inputs)" if self.verified_on else ""
        lines = {
            "to avoid it": self.setting and self.setting + proof,
            "symptom": self.culprit and self.symptom,
            "inputs": self.inputs,
            "first wrong value": self.first_value,
            "cut down to": self.cut_down,
            "saved": ", ".join(self.files),
        }
        details = [f"  {label + ':':<19}{text}" for label, text in lines.items() if text]
        headline = f"at fault is {self.culprit}" if self.culprit else self.symptom
        return "\n".join([f"{TITLES[self.stage]}: {headline}", *details])

    def save_inputs(self) -> None:
        """Save the inputs of the whole model, for `-p inputs`."""
        if self.feeds is not None:
            write_npz(self._path("inputs.npz"), self.feeds)

    def save_piece(self, workshop: Workshop, piece: Piece, right: Feeds, of: int) -> None:
        """Save the cut-down model, its inputs and its right outputs."""
        operators = ", ".join(node.op_type for node in piece.nodes[:12])
        more = ", ..." * (len(piece.nodes) > 12)
        self.cut_down = f"{len(piece.nodes)} of {of} nodes ({operators}{more})"
        workshop.publish(piece.model, self._path("onnx"))
        write_npz(self._path("npz"), piece.feeds)
        write_npz(self._path("expected.npz"), right)

    def _path(self, ending: str) -> Path:
        target().files.mkdir(parents=True, exist_ok=True)
        if (name := f"{self.stage}.{ending}") not in self.files:
            self.files.append(name)
        return target().files / name


@dataclass
class Verdict:
    """A stage was `skipped` for a reason, has a `finding`, or was right on `tried` inputs.

    `errors` has the relative error on the first input, and on each wrong one, marked True.
    """

    tried: int = 0
    finding: Finding | None = None
    skipped: str | None = None
    errors: list[tuple[float, bool]] = field(default_factory=list)
    differences: dict[str, float] = field(default_factory=dict)  # on the first input, by output
    refused: dict[Any, str] = field(default_factory=dict)  # probes that the model does not take


def output_error(outputs: list[Any] | None, expected: Expected, *, precise: bool = True) -> float:
    """The largest relative error among the outputs that do not depend on chance.

    It is measured against float64 if `precise`, or else against the model's own precision.
    """
    if outputs is None or len(outputs) != len(expected.names):
        return np.inf
    pairs = zip(
        expected.names, outputs, expected.wide if precise else expected.outputs, strict=True
    )
    return max(
        (relative_error(x, y) for name, x, y in pairs if name not in expected.random), default=0.0
    )


def relative_error(got: Any, precise: Any) -> float:
    """The largest difference as a share of the largest magnitude; infinite for NaN."""
    scale = (
        np.abs(precise[np.isfinite(precise)].astype(float)).max(initial=0)
        if is_number(precise)
        else 0
    )
    return largest_difference(got, precise) / (scale or 1)


def is_number(value: Any) -> bool:
    return isinstance(value, np.ndarray) and (is_float(value) or value.dtype.kind in "biu")


def differences(outputs: list[Any] | None, expected: Expected) -> dict[str, float]:
    """For each output, the largest difference from the model's own."""
    if outputs is None or len(outputs) != len(expected.names):
        return {}
    right = dict(tensors(expected.names, expected.outputs))
    return {n: largest_difference(x, right.get(n)) for n, x in tensors(expected.names, outputs)}


def largest_difference(got: Any, precise: Any) -> float:
    """Infinite if the shapes differ, or only one has a NaN."""
    if not isinstance(got, np.ndarray) or not (is_float(got) or got.dtype.kind in "biu"):
        return 0.0
    if got.shape != np.shape(precise):
        return np.inf
    with np.errstate(all="ignore"):
        got, precise = got.astype(np.float64), precise.astype(np.float64)
        alike = (got == precise) | (np.isnan(got) & np.isnan(precise))
        difference = np.nan_to_num(
            np.where(alike, 0, np.abs(got - precise)), nan=np.inf, posinf=np.inf
        )
        return float(difference.max(initial=0))
