"""The inputs on which two models are compared: a file, a folder, an example, or made-up ones."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from proofbook._backends.state import located
from proofbook._comparing.compare import Probe
from proofbook._comparing.conversions.interface import Interface
from proofbook._comparing.models.sources import given_file, record_source
from proofbook._comparing.signature import Feeds, fit, inputs_of, read_npz
from proofbook.errors import CannotRun

_SUFFIXES = (".npz", ".npy")
HELD = 16  # samples stay in memory, with the reference's answers. Later ones are read at each use.


class Samples(Mapping[str, Probe]):
    """Probes by label. `ignored` names what else their folder holds."""

    def __init__(self) -> None:
        self._readers: dict[str, Callable[[], Probe]] = {}
        self.ignored: list[str] = []

    def __getitem__(self, label: str) -> Probe:
        return self._readers[label]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._readers)

    def __len__(self) -> int:
        return len(self._readers)

    @property
    def first(self) -> Probe:
        return next(iter(self.values()))

    def hold(self, probes: Iterable[Probe]) -> None:
        """Add these, each in place of any that has its label."""
        self._readers |= {probe.label: partial(lambda held: held, probe) for probe in probes}

    def take(self, samples: list[Feeds], interface: Interface) -> None:
        """Add arrays by name. Raises CannotRun if they do not fit the models."""
        if not all(isinstance(arrays, Mapping) for arrays in samples):
            advice = "give one file, one folder that holds all the samples, or a list of dicts"
            raise CannotRun(f"inputs: {advice}.")
        self.hold(_fitted(f"sample {n}", x, interface) for n, x in enumerate(samples))

    def read(self, inputs: str | Path, interface: Interface) -> None:
        """Add a file, or each file in a folder. Raises CannotRun if one does not fit the models."""
        if (folder := located(inputs)).is_dir():
            files = {str(path.relative_to(folder)): path for path in sorted(folder.rglob("*"))}
            files = {label: path for label, path in files.items() if _is_visible(label, path)}
            self.ignored = [n for n, path in files.items() if path.suffix.lower() not in _SUFFIXES]
            if not (files := {n: path for n, path in files.items() if n not in self.ignored}):
                raise CannotRun(f"{folder} holds no sample. Save each with numpy.savez(path, ...).")
        else:
            files = {"the given inputs": given_file(inputs, "inputs", _SUFFIXES)}
        for label, path in files.items():
            self._readers[label] = partial(_probe, label, path, interface)
            probe = self[label]
            self.hold([probe] if len(self) <= HELD else [])
        record_source(folder, "inputs")


def _is_visible(label: str, path: Path) -> bool:
    return not path.is_dir() and not any(part.startswith(".") for part in Path(label).parts)


def _probe(label: str, path: Path, interface: Interface) -> Probe:
    arrays = _read_npy(path) if path.suffix.lower() == ".npy" else read_npz(path)
    return _fitted(label, arrays, interface, path)


def _fitted(label: str, arrays: Feeds, interface: Interface, path: Path | None = None) -> Probe:
    feeds, signature = interface.for_reference(arrays), inputs_of(interface.reference)
    return Probe(label, fit(feeds, signature, path or Path(label)))


def _read_npy(path: Path) -> Feeds:
    try:
        # Mapped, so that a header cannot ask for more memory than the file has bytes.
        return {"arr_0": np.array(np.lib.format.open_memmap(path, "r"))}
    except (EOFError, OSError, ValueError) as error:
        raise CannotRun(f"{path} is not a readable .npy file: {error}") from error
