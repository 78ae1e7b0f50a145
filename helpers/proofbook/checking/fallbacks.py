"""Seeing which operators a device hands to the CPU."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from torch._C._autograd import _disable_profiler_legacy, _enable_profiler_legacy
from torch._C._profiler import ProfilerConfig, ProfilerState, _ExperimentalConfig

from proofbook.checking.state import observed

# How torch_npu, MPS and XPU announce their fallbacks.
_ANNOUNCED = re.compile(r"(?i)fall(?:ing)? ?back.{0,40}\bcpu\b")


@contextmanager
def watching_fallbacks() -> Iterator[None]:
    """Note each operator that goes through torch's CPU fallback. A hand-written one is not seen."""
    # The legacy profiler, because Kineto logs every start and stop to stderr in torch 2.13.
    off = (False,) * 5
    _enable_profiler_legacy(ProfilerConfig(ProfilerState.CPU, *off, _ExperimentalConfig()))
    try:
        yield
    finally:
        for thread in _disable_profiler_legacy():
            running: list[str] = []
            for event in thread:
                kind = str(event.kind())
                if kind == "push":
                    if event.name() == "aten::_to_cpu":
                        observed().fallbacks.add(next(filter(None, reversed(running)), "unknown"))
                    running.append(event.name())
                elif kind == "pop" and running:
                    running.pop()


def announced_fallbacks(warnings: Iterable[str]) -> set[str]:
    announced = (text for text in warnings if _ANNOUNCED.search(text))
    return {name for text in announced for name in re.findall(r"\w+::\w+", text)[:1] or ["unknown"]}
