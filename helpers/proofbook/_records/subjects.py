"""What a notebook was run on: a user's model, its reference, or its inputs."""

from dataclasses import dataclass

_DIGITS_SHOWN = 12


@dataclass(frozen=True)
class Subject:
    """One with no name is defined in the notebook, whose own code then stands for its hash."""

    role: str  # the parameter that named it
    name: str = ""  # of the file, without its folder
    sha256: str = ""

    def __str__(self) -> str:
        if not self.name:
            return "the notebook's own"
        return f"{self.name} (sha256 {self.sha256[:_DIGITS_SHOWN]})"
