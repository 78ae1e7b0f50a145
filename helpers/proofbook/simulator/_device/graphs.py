"""Graphs: work that is taken out of a queue undone, to be put back at each replay."""

import contextlib
import itertools
from collections.abc import Iterator

from proofbook.simulator._device import queues, streams

Pool = tuple[int, int]  # only a name: the work itself keeps its memory alive
_pools = itertools.count(1)


def graph_pool_handle() -> Pool:
    return 0, next(_pools)


class SIMGraph:
    """Only work that can wait in a queue can be captured. Any other raises."""

    work: list[queues.Work] | None = None

    def capture_begin(self, pool: Pool | None = None) -> None:
        self._queue, self._pool = queues.current(), pool or graph_pool_handle()
        if not self._queue.number:
            raise RuntimeError("Graphs must be captured on a non-default stream.")
        self._queue.drain()
        self._queue.capturing = True

    def capture_end(self) -> None:
        self.work, self._queue.capturing = list(self._queue.waiting), False
        self._queue.waiting.clear()

    def replay(self) -> None:
        if self.work is None:
            raise RuntimeError("Called replay without a preceding successful capture.")
        for work in self.work:
            queues.current().submit(work)

    def reset(self) -> None:
        self.work = None

    def pool(self) -> Pool:
        return self._pool


@contextlib.contextmanager
def graph(captured: SIMGraph, pool: Pool | None = None) -> Iterator[None]:
    queues.synchronize()
    with streams.Stream():
        captured.capture_begin(pool)
        try:
            yield
        finally:
            captured.capture_end()
