"""The accounts of a caching allocator. The bytes themselves are the host's."""

import threading
from functools import partial
from typing import Any, NoReturn

import torch
from torch import UntypedStorage
from torch.types import Device

from proofbook.simulator._device import queues

CAPACITY = 64 << 30  # of each device, whatever the host has
JUNK = 0x5A  # in each byte that holds nothing yet, or nothing any more
_BLOCK, _SEGMENT = 512, 2 << 20  # what is allocated, and what is reserved, come in such units


def _rounded(size: int, unit: int) -> int:
    return -(-size // unit) * unit


def spoil(host: Any) -> None:
    """Fill a storage with junk."""
    host.fill_(JUNK)


class Allocator:
    """What is freed stays reserved, until the cache is emptied."""

    def __init__(self) -> None:
        self.allocated = self.reserved = self.peak_allocated = self.peak_reserved = 0
        self.refusals = self.ever_taken = self.ever_freed = 0
        self.limit = CAPACITY
        self._lock = threading.RLock()

    def take(self, size: int) -> None:
        with self._lock:
            if self.allocated + size > self.limit:
                self.refuse(size)
            self.allocated += size
            self.ever_taken += size
            if self.allocated > self.peak_allocated:
                self.peak_allocated = self.allocated
            if self.allocated > self.reserved:
                self.reserved = _rounded(self.allocated, _SEGMENT)
                self.peak_reserved = max(self.peak_reserved, self.reserved)

    def give_back(self, size: int) -> None:
        with self._lock:
            self.allocated -= size
            self.ever_freed += size

    def refuse(self, size: int) -> NoReturn:
        self.refusals += 1
        raise torch.OutOfMemoryError(
            f"The simulated device is out of memory. Tried to allocate {size} bytes, "
            f"with {self.allocated} of {self.limit} in use."
        ) from None

    def empty_cache(self) -> None:
        self.reserved = _rounded(self.allocated, _SEGMENT)

    def reset_peaks(self) -> None:
        self.peak_allocated, self.peak_reserved = self.allocated, self.reserved

    def reset_totals(self) -> None:
        self.refusals = self.ever_taken = self.ever_freed = 0

    def free_and_total(self) -> tuple[int, int]:
        return CAPACITY - self.reserved, CAPACITY

    def statistics(self) -> dict[str, int]:
        return {
            "allocated_bytes.all.current": self.allocated,
            "allocated_bytes.all.peak": self.peak_allocated,
            "allocated_bytes.all.allocated": self.ever_taken,
            "allocated_bytes.all.freed": self.ever_freed,
            "active_bytes.all.current": self.allocated,
            "reserved_bytes.all.current": self.reserved,
            "reserved_bytes.all.peak": self.peak_reserved,
            "num_ooms": self.refusals,
        }


ALLOCATORS = [Allocator() for _ in range(queues.DEVICE_COUNT)]


def of(device: Device) -> Allocator:
    return ALLOCATORS[queues.index_of(device)]


class Block:
    """The memory of one storage, which counts as allocated for as long as this object lives.

    It belongs to the stream that was current when it was made, which may reuse it once it is freed.
    """

    size = 0
    lent = False  # whether another stream has been given work on it
    recorded = False  # whether the allocator has been told so, by `record_stream`

    def __init__(self, host: UntypedStorage, index: int) -> None:
        self.host, self.queue = host, queues.selected.queues[index]
        self._allocator = ALLOCATORS[index]
        self.recount()

    def recount(self) -> None:
        size = _rounded(self.host.nbytes(), _BLOCK)
        self._allocator.take(size - self.size)
        self.size = size

    def record_stream(self) -> None:
        self.recorded = True

    def __del__(self) -> None:
        self._allocator.give_back(self.size)
        if self.lent and not self.recorded:
            self.queue.submit(partial(spoil, self.host))
