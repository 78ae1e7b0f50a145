"""The device under test, and what the running case has been seen to do."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import torch

from proofbook._profiles.known import KnownFailures
from proofbook._profiles.schema import COMMON_DTYPES
from proofbook._records.aten import Reached
from proofbook._records.findings import FailedAssertion, Finding
from proofbook._records.ids import CaseId
from proofbook._records.records import CPU_PROVIDER
from proofbook._records.subjects import Subject

# The built-in providers whose `device_id` numbers the cards as this type of torch device does.
_SAME_CARDS = {"cuda": ("CUDA", "Tensorrt", "ROCM", "MIGraphX"), "npu": ("CANN",)}


@dataclass(frozen=True)
class Target:
    """The profile, as `start` resolved it."""

    device: torch.device
    dtypes: tuple[torch.dtype, ...]
    lacks: frozenset[torch.dtype]  # left out by a profile that lists its dtypes
    tolerances: dict[str, dict[str, float]]
    providers: tuple[str, ...]
    provider_options: dict[str, dict[str, str]]
    depth: str
    files: Path  # where a notebook saves files; it may not exist yet
    backend: str | None = None
    compiler: str = "inductor"
    collectives: str | None = None  # the backend of torch.distributed, if the profile names one
    switches: dict[str, bool] = field(default_factory=dict)
    devices: tuple[int, ...] = ()  # the indices that the profile may use, if it lists them
    timeout: float = 300
    memory: int | None = None  # the bytes that one case may take on the device
    plugins: dict[str, dict[str, str]] = field(default_factory=dict)
    known_failures: KnownFailures = field(default_factory=KnownFailures)

    @classmethod
    def of(cls, device: torch.device, settings: dict[str, Any], files: Path) -> "Target":
        """From settings that have been validated. Those left out take their defaults."""
        dtypes = tuple(getattr(torch, name) for name in settings.get("dtypes", COMMON_DTYPES))
        every = {value for value in vars(torch).values() if isinstance(value, torch.dtype)}
        return cls(
            device=device,
            dtypes=dtypes,
            lacks=frozenset(every.difference(dtypes) if "dtypes" in settings else ()),
            tolerances=settings.get("tolerances", {}),
            providers=tuple(settings.get("providers", [CPU_PROVIDER])),
            provider_options=_on_card(device, settings),
            plugins=settings.get("plugins", {}),
            depth=settings.get("depth", "quick"),
            files=files,
            known_failures=KnownFailures(settings.get("known_failures", ())),
            memory=settings.get("memory"),
            backend=settings.get("backend"),
            compiler=settings.get("compiler", cls.compiler),
            collectives=settings.get("collectives"),
            switches=settings.get("switches", {}),
            devices=tuple(settings.get("devices", ())),
            timeout=settings.get("timeout", cls.timeout),
        )

    @property
    def host(self) -> "Target":
        """The same settings on the CPU, for torch and for ONNX Runtime."""
        return replace(
            self, device=torch.device("cpu"), providers=(CPU_PROVIDER,), collectives=None
        )

    def tolerance(self, dtype: str, *, rtol: float = 0, atol: float = 0) -> tuple[float, float]:
        """A comparison's fixed `rtol` and `atol`, each replaced by the profile's if it has one.

        Every comparison that need not be exact asks here. It may allow measured rounding as well.
        """
        own = self.tolerances.get(dtype, {})
        return own.get("rtol", rtol), own.get("atol", atol)


def _on_card(device: torch.device, settings: dict[str, Any]) -> dict[str, dict[str, str]]:
    """The providers' options, with torch's card wherever the profile names no other."""
    options = dict(settings.get("provider_options", {}))
    for name in (f"{stem}ExecutionProvider" for stem in _SAME_CARDS.get(device.type, ())):
        if name in settings.get("providers", ()) and name not in settings.get("plugins", ()):
            options[name] = {"device_id": str(device.index or 0), **options.get(name, {})}
    return options


class Explanation(NamedTuple):
    finding: Finding  # with its culprit
    reproducers: Iterator[str]  # each is run only when it is asked for, and was seen to fail


class Inquiry(NamedTuple):
    waiting: Callable[[], None]  # to be called now and then, or the case is taken to hang
    crashes: tuple[str, ...] = ()  # the culprits of the notebook's earlier crashes


Explainer = Callable[[Finding, Inquiry], Explanation]  # for a failure that aten has no part in


@dataclass
class Observed:
    """Evidence that the running case gathers, through the helpers that it calls."""

    assertions: int = 0
    on_device: bool = False
    called: set[str] = field(default_factory=set)  # APIs that a helper saw run, where no watch can
    fallbacks: set[str] = field(default_factory=set)
    fallback_calls: Counter[str] = field(default_factory=Counter)  # of those that the profiler saw
    aten: tuple[Reached, ...] = ()
    refused: bool = False  # whether a call raised, as it was expected to
    caveats: list[str] = field(default_factory=list)
    largest_error: float | None = None
    parts: dict[Finding, Callable[[], object]] = field(default_factory=dict)  # to repeat one alone
    # By pattern and message: the failure of a `raises`, should its error prove to be no rewording.
    reworded: dict[tuple[str, str], FailedAssertion] = field(default_factory=dict)
    in_case: bool = False
    explainer: Explainer | None = None  # in place of the case's own
    # For a case that does its work in other processes: what they must be told, and what they saw.
    case_id: CaseId | None = None
    apis: tuple[str, ...] = ()
    stack: str = ""  # of its failure


@dataclass
class _Current:
    target: Target | None = None
    observed: Observed = field(default_factory=Observed)
    crash_explainer: Explainer | None = None  # for the runtime's checks of the notebook's model
    planned: tuple[dict[str, Any], ...] = ()  # the arguments of the running check's selected cases
    # Around work that a case does for others too. If that ends the kernel, the case is not blamed
    # but run again, and then this is None: it must do its own work only.
    sharing: Callable[[], AbstractContextManager[object]] | None = nullcontext
    waiting: Callable[[], object] = lambda: None  # restarts the runner's clock for the case
    scratch: Path | None = None  # a folder that the runner removes, however the kernel ends
    subjects: dict[str, Subject] = field(default_factory=dict)  # by role
    launch_folders: tuple[Path, ...] = ()  # where else an editor's user may mean a path to start


current = _Current()


def target() -> Target:
    """The device under test and its settings: `target().device`, `.dtypes`, `.depth` and so on."""
    if current.target is None:
        raise RuntimeError("No device is chosen yet. Run the cell that calls start().")
    return current.target


@contextmanager
def aside(other: Target) -> Iterator[None]:
    """Run a case on another target, such as the host, and keep nothing that it observes."""
    before = current.target, current.observed
    current.target = other
    try:
        yield
    finally:
        current.target, current.observed = before


def located(name: object) -> Path:
    """A path that a user gave: from the working directory, or from where the editor was started."""
    path = Path(os.path.expanduser(str(name)))
    places = (path, *(folder / path for folder in current.launch_folders))
    return next(filter(os.path.lexists, places), path)


def observed() -> Observed:
    return current.observed
