"""Running torch's profiler around a case, without getting in the case's way."""

import functools
import importlib
import os
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import torch
from torch._C import _autograd, _profiler

from proofbook._backends.fallbacks.events import Event, Use, uses_in
from proofbook._backends.fallbacks.kernels import KernelCalls
from proofbook._backends.fallbacks.round_trips import fallbacks_in
from proofbook._profiles.versions import installed_within

_thread = threading.local()


class OperatorTrace:
    """What the operators of one case were seen to do."""

    def __init__(self) -> None:
        self.fallbacks: Counter[str] = Counter()
        self.kernels = KernelCalls()
        self._uses: set[Use] = set()
        self._unread: list[Event] = []  # to read every operand is slow, and seldom needed

    def uses(self) -> set[Use]:
        self._uses |= uses_in(self._unread)
        self._unread = []
        return self._uses

    @contextmanager
    def recording(self) -> Iterator[None]:
        native: Any = torch._C
        swap = native._swap_tensor_impl

        def swap_afresh(first: torch.Tensor, second: torch.Tensor) -> None:
            """Events refer weakly to their operands, and `swap_tensors` allows no such thing."""
            try:
                swap(first, second)
            except RuntimeError as error:
                if "weakrefs" not in str(error) or not _autograd._profiler_enabled():
                    raise
                with self.paused():
                    swap(first, second)

        _spare_the_exporter()
        self._start()
        native._swap_tensor_impl = swap_afresh
        _recording.append(self)
        try:
            yield
        finally:
            native._swap_tensor_impl = swap
            _recording.remove(self)
            if ours := _autograd._profiler_enabled():
                self._stop()
        if not ours:
            raise RuntimeError(
                "The check ran a profiler of its own, which stopped the one that watches for CPU "
                'fallbacks. Name it among the APIs, as in @check("torch.profiler.profile").'
            )

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._stop()
        self.uses()
        try:
            yield
        finally:
            self._start()

    def _start(self) -> None:
        os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or torch 2.13 logs each start and stop
        # The legacy profiler costs less, but cannot tell a copy to the host from a cast.
        with_operands, others = True, (False,) * 4
        overloads = _profiler._ExperimentalConfig(capture_overload_names=True)
        config = _profiler.ProfilerConfig(
            _profiler.ProfilerState.KINETO, with_operands, *others, overloads
        )
        _autograd._prepare_profiler(config, {_profiler.ProfilerActivity.CPU})
        _autograd._enable_profiler(config, {_profiler.ProfilerActivity.CPU})

    def _stop(self) -> None:
        self._unread = _autograd._disable_profiler().experimental_event_tree()
        self.fallbacks += fallbacks_in(self._unread)
        self.kernels.note(self._unread)


_recording: list[OperatorTrace] = []


@functools.cache
def _spare_the_exporter() -> None:
    """An older one takes the profiler's question about an operand for the operator itself."""
    if installed_within("torch", "<2.13"):
        promotion: Any = importlib.import_module("torch.onnx._internal.fx.passes.type_promotion")
        promotion.find_compatible_op_overload = unprofiled()(promotion.find_compatible_op_overload)


def profiler_paused() -> AbstractContextManager[None]:
    """For a long stretch of a case that should not count, whichever threads do its work."""
    running = _recording and _autograd._profiler_enabled()
    return _recording[-1].paused() if running else nullcontext()


@contextmanager
def unprofiled() -> Iterator[None]:
    """Keep work that is all the host's out of the profiler, to which every call is a cost."""
    nested, _thread.unprofiled = getattr(_thread, "unprofiled", False), True
    _autograd._enable_record_function(False)
    try:
        yield
    finally:
        _thread.unprofiled = nested
        _autograd._enable_record_function(not nested)
