"""The device under test, and what the running case has been seen to do."""

from dataclasses import dataclass, field
from pathlib import Path

import torch


@dataclass(frozen=True)
class Target:
    """The profile, as `start` resolved it."""

    device: torch.device
    dtypes: tuple[torch.dtype, ...]
    lacks: frozenset[torch.dtype]  # left out by a profile that lists its dtypes
    tolerances: dict[torch.dtype, dict[str, float]]
    providers: tuple[str, ...]
    provider_options: dict[str, dict[str, str]]
    depth: str
    files: Path  # where a notebook saves files; it may not exist yet


@dataclass
class Observed:
    """Evidence that the running case gathers, through the helpers that it calls."""

    assertions: int = 0
    on_device: bool = False
    fallbacks: set[str] = field(default_factory=set)
    largest_error: float | None = None


@dataclass
class _Current:
    target: Target | None = None
    observed: Observed = field(default_factory=Observed)


current = _Current()


def target() -> Target:
    """The device under test and its settings: `target().device`, `.dtypes`, `.depth` and so on."""
    if current.target is None:
        raise RuntimeError("No device is chosen yet. Run the cell with start(device, settings).")
    return current.target


def observed() -> Observed:
    return current.observed
