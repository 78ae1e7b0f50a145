"""What a notebook was run on: a user's model, its reference, or its inputs."""

from collections.abc import Iterable
from dataclasses import dataclass

_DIGITS_SHOWN = 12


@dataclass(frozen=True)
class Subject:
    """One with no name is defined in the notebook, whose own code then stands for its hash."""

    role: str  # the parameter that named it
    name: str = ""  # of the file, without its folder
    sha256: str = ""

    @property
    def short_hash(self) -> str:
        return self.sha256[:_DIGITS_SHOWN]

    def __str__(self) -> str:
        if not self.name:
            return "the notebook's own"
        return f"{self.name} (sha256 {self.short_hash})"


def described(subjects: Iterable[Subject]) -> str:
    """For example, "model a.onnx (sha256 109d9cb686f8), inputs a.npz (sha256 e523aa089ee1)"."""
    return ", ".join(f"{each.role} {each}" for each in subjects) or "no model was read"
