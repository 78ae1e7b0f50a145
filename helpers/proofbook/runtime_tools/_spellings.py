"""One set of names for `torch.accelerator` and the device's module, and what a device lacks."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Literal, NoReturn
from unittest import SkipTest

import torch

from proofbook._backends.state import observed, target
from proofbook._checking.attribution import calls_the_api
from proofbook._checking.cases import Case, case
from proofbook._records.findings import FailedAssertion, findings_of

Spelling = Literal["accelerator", "module"]

# A module's own names for the functions of torch.accelerator.
_IN_A_MODULE = {
    "current_device_index": "current_device",
    "set_device_index": "set_device",
    "device_index": "device",
    "get_memory_info": "mem_get_info",
}
_ON_MPS = {
    "memory_allocated": "current_allocated_memory",
    "memory_reserved": "driver_allocated_memory",
}
_FROM_STATISTICS = re.compile(r"(max_)?memory_\w+|reset_peak_memory_stats")
# How torch says that a backend lacks something, where it says neither "implement" nor "support".
_LACK = re.compile(
    r"is not a DeviceAllocator|Need to provide pin_memory allocator|must be torch\.Stream"
    r"|does not have a deterministic implementation|Cannot pack tensors on"
    r"|Unknown device type \w+ for Dlpack|Can't export to dlpack"
)


def unsupported(reason: str) -> NoReturn:
    """End this case as skipped, for something that the device lacks."""
    raise SkipTest(reason) from NotImplementedError(reason)


@contextmanager
def offered(what: str) -> Iterator[None]:
    """End this case as unsupported if the block is refused as not implemented."""
    try:
        yield
    except (SkipTest, FailedAssertion):
        raise
    except Exception as error:
        if findings_of(error)[0].cause != "unsupported" and not _LACK.search(str(error)):
            raise
        unsupported(f"the device lacks {what}")


def is_the_accelerator() -> bool:
    current = torch.accelerator.current_accelerator()
    return current is not None and current.type == target().device.type


class DeviceRuntime:
    """The runtime of the device under test, by the names that `torch.accelerator` uses.

    With no spelling, it is the module's function if there is one. What is lacking ends the case as
    unsupported. `needs` are methods that its streams and events must have, as "Stream.query".
    """

    def __init__(self, spelling: Spelling | None = None, needs: Sequence[str] = ()) -> None:
        self._spelling, self._needs = spelling, needs

    def __repr__(self) -> str:
        return f"DeviceRuntime({self._spelling!r})"

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_"):
            raise AttributeError(name)
        path, function = self._find(name)

        @calls_the_api
        def call(*args: Any, **kwargs: Any) -> Any:
            with offered(path):
                result = function(*args, **kwargs)
            observed().on_device = True
            return result

        return call

    def _find(self, name: str) -> tuple[str, Callable[..., Any]]:
        if target().device.type == "cpu":  # torch.cpu has some of the names, which do nothing
            unsupported("the host has no runtime of this kind")
        if self._spelling is None:
            with suppress(SkipTest):
                return _in_the_module(name)
        return _in_the_module(name) if self._spelling == "module" else _in_accelerator(name)

    def Stream(self, *device: torch.device) -> Any:
        """A new stream, which is not the one that was there."""
        stream = self._made("Stream", *device)
        if stream == self.current_stream(*device):
            unsupported("the device has only one stream")
        return stream

    def Event(self, **options: bool) -> Any:
        with offered("events"):
            trial = self._made("Event")
            trial.record()
            trial.synchronize()  # a backend that has no events still accepts `record`
        return self._made("Event", **options)

    def _made(self, kind: str, *args: Any, **options: Any) -> Any:
        made = self.__getattr__(kind)(*args, **options)
        if isinstance(made, torch.cpu.Stream | torch.cpu.Event):
            unsupported(f"the device's {kind} is only a placeholder")
        for owner, _, method in (name.partition(".") for name in self._needs):
            if owner == kind and method and not hasattr(made, method):
                unsupported(f"the device lacks {kind}.{method}")
        return made


def _is_renamed(name: str) -> bool:
    """Whether the device's module does not call it what `torch.cuda` does."""
    return target().device.type == "mps" and name in _ON_MPS


def _own_name(name: str) -> str:
    return _ON_MPS[name] if _is_renamed(name) else _IN_A_MODULE.get(name, name)


def _in_the_module(name: str) -> tuple[str, Callable[..., Any]]:
    kind, own = target().device.type, _own_name(name)
    function: Any = getattr(torch, kind, None)
    for part in own.replace("CUDA", kind.upper()).split("."):  # as in NPUGraph, and amp.autocast
        function = getattr(function, part, None)
    if not callable(function):
        unsupported(f"the device lacks torch.{kind}.{own}")
    return f"torch.{kind}.{own}", function


def _in_accelerator(name: str) -> tuple[str, Callable[..., Any]]:
    if not is_the_accelerator():
        unsupported("torch.accelerator does not serve the device")
    if name == "stream":
        return "torch.Stream", lambda stream: stream  # which is its own context manager
    owner = torch if name in ("Stream", "Event") else torch.accelerator
    if not hasattr(owner, name):
        unsupported(f"this torch lacks {owner.__name__}.{name}")
    if _FROM_STATISTICS.fullmatch(name):  # with none, these would answer 0
        with offered("torch.accelerator.memory_stats"):
            if not torch.accelerator.memory_stats():
                raise NotImplementedError
    return f"{owner.__name__}.{name}", getattr(owner, name)


def through(*names: str) -> list[Case]:
    """A case for each spelling of the APIs with these names. Each is given its `runtime`."""
    generic = [f"torch.{n}" if n[0].isupper() else f"torch.accelerator.{n}" for n in names]
    own = [f"torch.{'mps' if _is_renamed(name) else 'cuda'}.{_own_name(name)}" for name in names]
    spellings: dict[Spelling, list[str]] = {"accelerator": generic, "module": own}
    return [
        case(spelling, apis=apis, runtime=DeviceRuntime(spelling, names))
        for spelling, apis in spellings.items()
    ]


def through_each(uses: Mapping[str, object]) -> list[Case]:
    """The same for each API by itself. A case is also given that API's value, as `use`."""
    return [
        case(f"{each.label}-{name}", apis=each.apis, use=use, **each.arguments)
        for name, use in uses.items()
        for each in through(name)
    ]
