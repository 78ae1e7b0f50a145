"""Which of a case's APIs led to a failure, and which were only blocked by it."""

import inspect
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from types import CodeType, FrameType
from typing import Any, TypeVar

import torch

from proofbook._backends.state import target
from proofbook._checking.apis import is_builtin, resolve
from proofbook._checking.watching import CALLING
from proofbook._records.findings import Finding, findings_of

_Function = TypeVar("_Function", bound=Callable[..., Any])
# Our code that makes samples and compares results.
_MACHINERY = (
    "proofbook._checking.samples",
    "proofbook._comparing.tensors",
    "proofbook.sweeps._opinfo",
    "proofbook.sweeps._everyday",
)
_PASSING_THROUGH: set[CodeType] = set()


def passes_through(function: _Function) -> _Function:
    """Marks machinery that only hands over to the check's code, or to the API under test."""
    _PASSING_THROUGH.add(function.__code__)
    return function


def calls_the_api(function: _Function) -> _Function:
    """Marks the machinery through which a sweep calls the API that its case names."""
    CALLING.add(function.__code__)
    return passes_through(function)


def in_machinery(frames: Iterable[FrameType]) -> bool:
    return any(
        frame.f_globals.get("__name__", "").startswith(_MACHINERY)
        and frame.f_code not in _PASSING_THROUGH
        for frame in frames
    )


def attributed(error: BaseException) -> tuple[Finding, ...]:
    """The error's findings. One that our own sampling or comparing raised counts against no API."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if type(error) is AssertionError and frames and _is_the_backends(frames[-1]):
        return tuple(replace(found, cause="exception") for found in findings_of(error))
    if isinstance(error, AssertionError) or not in_machinery(frames):
        return findings_of(error)
    return tuple(replace(found, at_fault=()) for found in findings_of(error))


def _is_the_backends(frame: FrameType) -> bool:
    backend = (target().backend or "").partition(":")[0]
    package = backend if backend.startswith("proofbook.") else backend.partition(".")[0]
    return bool(package) and f"{frame.f_globals.get('__name__')}.".startswith(f"{package}.")


class Attribution:
    """Follows a replay. A gradient's operators count against the API of the forward pass."""

    def __init__(self, apis: Sequence[str], *, swept: bool) -> None:
        self._apis: dict[str, Any] = dict.fromkeys(apis)
        for api in apis:
            with suppress(LookupError):  # a label, which has no Python name
                self._apis[api] = resolve(api)
        self._has_builtins = not swept and any(map(is_builtin, self._apis.values()))
        self._profile: Callable[[FrameType, str, Any], None] | None = None
        self._thread = threading.get_ident()
        self._builtins: dict[int, str] = {}  # the one that each frame is calling
        self._nodes: dict[int, tuple[str, ...] | None] = {}  # by autograd's sequence number

    @contextmanager
    def following(self) -> Iterator[None]:
        """A function written in C has no frame, so only a profile function can see it run."""

        def profile(frame: FrameType, event: str, builtin: Any) -> None:
            if event == "c_call":
                self._builtins[id(frame)] = builtin.__name__
            elif event.startswith("c_"):
                self._builtins.pop(id(frame), None)

        self._builtins.clear()
        self._nodes = {torch._C._autograd._get_sequence_nr() - 1: None}
        self._profile = profile if self._has_builtins and not sys.getprofile() else None
        if self._profile:
            sys.setprofile(self._profile)
        try:
            yield
        finally:
            if self._profile:
                sys.setprofile(None)

    @contextmanager
    def paused(self, operator: str) -> Iterator[None]:
        """Around each operator. A node that autograd has just made for it gets its APIs."""
        if following := self._profile is not None and sys.getprofile() is self._profile:
            sys.setprofile(None)
        if (newest := torch._C._autograd._get_sequence_nr() - 1) not in self._nodes:
            self._nodes[newest] = self.at_fault(operator)
        try:
            yield
        finally:
            if following:
                sys.setprofile(self._profile)

    def at_fault(self, operator: str) -> tuple[str, ...] | None:
        """For the operator that is running now. None if that cannot be told."""
        node = torch._C._current_autograd_node()
        if node is not None and (made_by := self._nodes.get(node._sequence_nr())) is not None:
            return made_by
        frame: FrameType | None = sys._current_frames()[self._thread]  # backward has its own thread
        frames = []
        while frame:
            frames.append(frame)
            frame = frame.f_back
        if in_machinery(frames):
            return ()
        if any(frame.f_code in CALLING for frame in frames):
            return tuple(self._apis)
        seen = tuple(name for name, api in self._apis.items() if self._runs(api, frames, operator))
        return seen or (() if all(map(_can_be_seen, self._apis.values())) else None)

    def _runs(self, api: Any, frames: list[FrameType], operator: str) -> bool:
        if inspect.isclass(api):
            return any(isinstance(frame.f_locals.get("self"), api) for frame in frames)
        if code := _code(api):
            return any(frame.f_code is code for frame in frames)
        # `x + y` and `partial(torch.add)` reach C unseen, but their operator has their name.
        name = getattr(api, "__name__", "")
        running = (self._builtins.get(id(frame)) for frame in frames)
        return name in running or name.strip("_") == operator.strip("_")


def _code(api: Any) -> CodeType | None:
    function = getattr(api, "fget", None) or getattr(api, "__func__", api)
    return getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None


def _can_be_seen(api: Any) -> bool:
    """Not so an attribute, or `x[i]`."""
    if is_builtin(api):
        return not api.__name__.startswith("__")
    return inspect.isclass(api) or _code(api) is not None
