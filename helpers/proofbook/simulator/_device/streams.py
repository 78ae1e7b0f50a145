"""Streams and events. They also stand in for torch's own, which a Python backend cannot drive."""

import itertools
import time
from functools import partial
from typing import Any

import torch
from torch.types import Device

from proofbook.simulator import NAME
from proofbook.simulator._device import queues

_TYPE = int(torch._C._autograd.DeviceType.PrivateUse1.value)
_pool = itertools.cycle(range(1, queues.STREAM_COUNT))


class _StandIn(type):
    """Under the name `torch.Stream`, a class must still own every stream that torch makes."""

    def __instancecheck__(cls, instance: object) -> bool:
        return cls.__subclasscheck__(type(instance))

    def __subclasscheck__(cls, subclass: type) -> bool:
        return type.__subclasscheck__(cls.__bases__[0], subclass)


def _is_elsewhere(device: Device) -> bool:
    return isinstance(device, str | torch.device) and torch.device(device).type != NAME


def queue_of(stream: Any) -> queues.WorkQueue:
    """The queue of a stream, or of the current stream for None."""
    if stream is None:
        return queues.current()
    return queues.QUEUES[int(stream.device_index)][int(stream.stream_id)]


def stream_of(queue: queues.WorkQueue) -> "Stream":
    stream: Stream = Stream(stream_id=queue.number, device_index=queue.index, device_type=_TYPE)
    return stream


def select(stream: torch.Stream) -> None:
    """Make `stream` the current one, and its device too."""
    queues.exchange_device(stream.device_index)
    queues.selected.queues[stream.device_index] = queue_of(stream)


class Stream(torch._C.Stream, metaclass=_StandIn):
    __module__ = "torch"
    _outer: list[tuple[int, queues.WorkQueue]]

    def __new__(cls, device: Device = None, priority: int = 0, **identity: int) -> Any:
        if _is_elsewhere(device):
            return torch._C.Stream(device, priority=priority)
        if identity.get("device_type", _TYPE) != _TYPE:
            return torch._C.Stream(**identity)
        if not identity:
            index = queues.index_of(device)
            identity = {"stream_id": next(_pool), "device_index": index, "device_type": _TYPE}
        stream = super().__new__(cls, **identity)
        stream._outer = []
        return stream

    def __enter__(self) -> "Stream":
        self._outer.append((queues.selected.index, queues.current(self.device_index)))
        select(self)
        return self

    def __exit__(self, *_: object) -> None:
        index, queues.selected.queues[self.device_index] = self._outer.pop()
        queues.exchange_device(index)

    def query(self) -> bool:
        return queue_of(self).has_reached(queue_of(self).end)

    def synchronize(self) -> None:
        queue_of(self).drain()

    def record_event(self, event: Any = None) -> Any:
        event = event or Event()
        event.record(self)
        return event

    def wait_event(self, event: Any) -> None:
        event.wait(self)

    def wait_stream(self, other: Any) -> None:
        self.wait_event(other.record_event())


class Event(torch._C.Event, metaclass=_StandIn):
    """A place in a queue. Until it is recorded, there is nothing to wait for."""

    __module__ = "torch"
    queue = queues.QUEUES[0][0]
    place = 0
    _timed = False
    _time = 0.0

    def __new__(cls, device: Device = None, *, enable_timing: bool = False, **options: bool) -> Any:
        if _is_elsewhere(device):
            return torch._C.Event(device, enable_timing=enable_timing, **options)
        event = super().__new__(cls, NAME, enable_timing=enable_timing, **options)
        event._timed = enable_timing
        return event

    def record(self, stream: Any = None) -> None:
        self.queue = queue_of(stream)
        self.queue.submit(lambda: setattr(self, "_time", time.perf_counter()))
        self.place = self.queue.end

    def wait(self, stream: Any = None) -> None:
        if self.queue.done < self.place:
            queue_of(stream).put(partial(self.queue.run_to, self.place))

    def query(self) -> bool:
        return self.queue.has_reached(self.place)

    def synchronize(self) -> None:
        self.queue.run_to(self.place)

    def elapsed_time(self, other: Any) -> float:
        if not (self._timed and other._timed):
            raise ValueError("Both events must be created with argument 'enable_timing=True'.")
        if not (self.place and other.place):
            raise ValueError("Both events must be recorded before calculating elapsed time.")
        if any(event.queue.done < event.place for event in (self, other)):
            raise RuntimeError("Both events must be completed before calculating elapsed time.")
        return float(other._time - self._time) * 1000
