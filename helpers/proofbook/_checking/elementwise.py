"""Two tensors compared element by element, and keeping that for whoever asks to see it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from proofbook._records.findings import Finding

_KEPT = 8  # a sweep may fail in every call of a case


@dataclass(frozen=True)
class Elementwise:
    """The tensors are on the host and have one shape. The arrays are flat."""

    got: Tensor
    expected: Tensor
    error: NDArray[Any]
    allowed: NDArray[Any]
    wrong: NDArray[np.bool_]


@dataclass
class Mismatches:
    """A finding is reworded on its way out of a case, but keeps its two worst values."""

    largest: float  # elements
    _by_worst: dict[tuple[str | None, str | None], Elementwise] = field(default_factory=dict)

    def behind(self, finding: Finding) -> Elementwise | None:
        return self._by_worst.get((finding.got, finding.expected))

    def note(self, finding: Finding, compared: Elementwise) -> None:
        key = finding.got, finding.expected
        has_room = key in self._by_worst or len(self._by_worst) < _KEPT
        if has_room and compared.got.numel() <= self.largest:
            # On `cpu` these are the case's own tensors, which must not outlive it or change.
            got, expected = compared.got.clone(), compared.expected.clone()
            self._by_worst[key] = replace(compared, got=got, expected=expected)


_listening: list[Mismatches] = []


@contextmanager
def keeping_mismatches(largest: float) -> Iterator[Mismatches]:
    """Outside this block nothing is kept."""
    _listening.append(kept := Mismatches(largest))
    try:
        yield kept
    finally:
        _listening[:] = [each for each in _listening if each is not kept]


def note_mismatch(finding: Finding, compared: Elementwise) -> None:
    if _listening:
        _listening[-1].note(finding, compared)
