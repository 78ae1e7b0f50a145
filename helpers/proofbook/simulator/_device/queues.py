"""Work that waits: a queue for each stream, and each thread's current device and queue.

No thread stands behind a queue. Its work is done as late as it may be, when something waits for
it, so a program that forgets to wait is wrong on every run.
"""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Iterator

import torch
from torch.types import Device

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook.simulator import NAME

DEVICE_COUNT = 2
STREAM_COUNT = 33  # on each device: the default stream, and a pool of others as on CUDA
_DEPTH = 1024  # Beyond this the host has to wait, as it does for a real queue.

Work = Callable[[], object]
_lock = threading.RLock()
sync_debug_mode = 0  # at 1 a blocking copy warns, and at 2 it raises


class WorkQueue:
    """What has been given to one stream, in order. A place in it is a count of pieces of work."""

    def __init__(self, index: int, number: int) -> None:
        self.index, self.number = index, number
        self.waiting: deque[Work] = deque()
        self.done = 0
        self.capturing = False  # whether what it is given is for a graph

    @property
    def end(self) -> int:
        return self.done + len(self.waiting)

    @property
    def defers(self) -> bool:
        """A default stream with nothing waiting does its work at once."""
        return bool(self.number or self.waiting)

    def put(self, work: Work) -> None:
        with _lock:
            self.waiting.append(work)
            self.run_to(self.end - _DEPTH)

    def submit(self, work: Work) -> None:
        """Do `work` in its turn, which may be now."""
        with _lock:
            defers = self.defers
            self.put(work)
            if not defers:
                self.drain()

    def run_to(self, place: int) -> None:
        with _lock:
            if self.capturing and self.done < place:
                raise RuntimeError("operation not permitted when stream is capturing")
            while self.done < place:
                self.done += 1
                with _out_of_sight():
                    self.waiting.popleft()()

    def drain(self) -> None:
        if self.waiting:
            self.run_to(self.end)

    def has_reached(self, place: int) -> bool:
        """Each time that it has not, it takes a step, so that polling comes to an end."""
        with _lock:
            reached = self.done >= place
            self.run_to(min(place, self.done + 1))
        return reached


@contextlib.contextmanager
def _out_of_sight() -> Iterator[None]:
    """No mode of the thread that happens to wait has any bearing on a device's work."""
    with (
        unprofiled(),
        torch.inference_mode(),
        torch._C.DisableTorchFunction(),
        torch._C._DisableTorchDispatch(),
        torch._C._DisableAutocast(),
    ):
        yield


QUEUES = [[WorkQueue(i, number) for number in range(STREAM_COUNT)] for i in range(DEVICE_COUNT)]


class _Selection(threading.local):
    def __init__(self) -> None:
        self.index = 0
        self.queues = [of_device[0] for of_device in QUEUES]


selected = _Selection()


def index_of(device: Device) -> int:
    """The index of a simulated device. With none, or a negative one, it is the current device."""
    named = torch.device(device) if isinstance(device, str) else device
    index = named.index if isinstance(named, torch.device) else named
    if (index or 0) >= DEVICE_COUNT or getattr(named, "type", NAME) != NAME:
        raise RuntimeError(f"invalid device {device}: there are {DEVICE_COUNT} simulated devices")
    return selected.index if index is None or index < 0 else index


def exchange_device(device: Device) -> int:
    """Make `device` the current one, and return the index of the one that was."""
    before, selected.index = selected.index, index_of(device)
    return before


def current(device: Device = None) -> WorkQueue:
    return selected.queues[index_of(device)]


def synchronize(device: Device = None) -> None:
    for queue in QUEUES[index_of(device)]:
        queue.drain()
