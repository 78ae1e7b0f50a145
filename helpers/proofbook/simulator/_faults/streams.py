"""Faults in the order of work: waits that do not wait, and copies that outlive their sources."""

from typing import Any

import torch
from torch import Tensor
from torch.multiprocessing.reductions import StorageWeakRef

from proofbook.simulator._device import allocator, deferring, pinned, queues, runtime
from proofbook.simulator._device.queues import WorkQueue
from proofbook.simulator._device.streams import Event, Stream, queue_of
from proofbook.simulator._faults.model import Sound, runtime_fault


def _is_busy(device: Any = None) -> bool:
    return any(queue.waiting for queue in queues.QUEUES[queues.index_of(device)])


def _has_work(stream: Stream) -> bool:
    return bool(queue_of(stream).waiting)


def _is_ahead(event: Event, stream: Any = None) -> bool:
    return event.queue.done < event.place


@runtime_fault(runtime, "synchronize", when=_is_busy)
def synchronize_returns_early(sound: Sound, device: Any = None) -> None:
    """`synchronize` waits for all but the last piece of work in each stream."""
    for queue in queues.QUEUES[queues.index_of(device)]:
        queue.run_to(queue.end - 1)


@runtime_fault(runtime, "synchronize", when=_is_busy)
def synchronize_misses_other_streams(sound: Sound, device: Any = None) -> None:
    """`synchronize` waits only for the current stream."""
    queues.current(device).drain()


@runtime_fault(Stream, "synchronize", when=_has_work)
def stream_synchronize_does_not_wait(sound: Sound, stream: Stream) -> None:
    """`Stream.synchronize` returns at once."""


@runtime_fault(Stream, "query", when=_has_work)
def stream_is_always_idle(sound: Sound, stream: Stream) -> bool:
    """`Stream.query` is true while there is work to do."""
    return True


@runtime_fault(Stream, "wait_stream", when=lambda _, other: _has_work(other))
def wait_stream_does_not_wait(sound: Sound, stream: Stream, other: Stream) -> None:
    """`Stream.wait_stream` does nothing."""


@runtime_fault(Stream, "__exit__", when=lambda stream, *_: stream._outer[-1][1].number)
def nested_stream_not_restored(sound: Sound, stream: Stream, *error: object) -> None:
    """Leaving a stream's block selects the default stream, not the one that was current."""
    sound(stream, *error)
    runtime.set_stream(runtime.default_stream())


@runtime_fault(Event, "synchronize", when=_is_ahead)
def event_synchronize_does_not_wait(sound: Sound, event: Event) -> None:
    """`Event.synchronize` returns at once."""


@runtime_fault(Event, "query", when=_is_ahead)
def event_is_always_reached(sound: Sound, event: Event) -> bool:
    """`Event.query` is true as soon as the event is recorded."""
    return True


@runtime_fault(Event, "wait", when=_is_ahead)
def stream_does_not_wait_for_event(sound: Sound, event: Event, stream: Any = None) -> None:
    """A stream that is told to wait for an event goes on."""


@runtime_fault(Event, "record", when=lambda event, stream=None: event.place)
def event_keeps_first_record(sound: Sound, event: Event, stream: Any = None) -> None:
    """An event that is recorded again stays where it was."""


@runtime_fault(Event, "record", when=lambda _, stream=None: queue_of(stream) is not queue_of(None))
def event_recorded_on_current_stream(sound: Sound, event: Event, stream: Any) -> None:
    """`Event.record` ignores the stream that it is given."""
    sound(event)


@runtime_fault(Event, "elapsed_time")
def elapsed_time_in_seconds(sound: Sound, event: Event, other: Event) -> Any:
    """`Event.elapsed_time` gives seconds, not milliseconds."""
    return sound(event, other) / 1000


@runtime_fault(allocator.Block, "record_stream")
def record_stream_ignored(sound: Sound, block: allocator.Block) -> None:
    """Memory is reused while another stream reads it, in spite of `record_stream`."""


_last_number = [0.0]


def _has_number(queue: WorkQueue, kernel: Any, arguments: Any, written: Any) -> bool:
    return bool(written) and isinstance(arguments[0][-1], float)


@runtime_fault(deferring, "launch", when=_has_number)
def queued_calls_share_their_number(sound: Sound, queue: WorkQueue, kernel: Any, *call: Any) -> Any:
    """Queued in-place calls read their number from one buffer, so each gets the last one's."""
    (args, _), _ = call
    _last_number[0] = args[-1]
    return sound(queue, lambda *args, **kwargs: kernel(*args[:-1], *_last_number, **kwargs), *call)


def _is_queued(queue: WorkQueue, target: Tensor, source: Tensor, non_blocking: bool) -> bool:
    return non_blocking and queue.defers


def _copy_without_holding(queue: WorkQueue, target: Tensor, source: Tensor) -> None:
    values, storage = source.clone(), StorageWeakRef(source.untyped_storage())
    queue.put(lambda: target.fill_(allocator.JUNK) if storage.expired() else target.copy_(values))


@runtime_fault(deferring, "upload", when=lambda *c: _is_queued(*c) and not pinned.is_pinned(c[2]))
def upload_reads_freed_source(sound: Sound, *copy: Any) -> None:
    """A `non_blocking` upload behind other work reads its source after that has been freed."""
    _copy_without_holding(*copy[:3])


@runtime_fault(deferring, "upload", when=lambda *c: _is_queued(*c) and pinned.is_pinned(c[2]))
def pinned_source_reused_too_early(sound: Sound, *copy: Any) -> None:
    """Pinned memory that is freed is handed out again while an upload has still to read it."""
    _copy_without_holding(*copy[:3])


@runtime_fault(deferring, "upload", when=lambda *c: _is_queued(*c) and c[1].dtype != c[2].dtype)
def upload_reads_freed_cast(sound: Sound, queue: WorkQueue, *copy: Any) -> None:
    """A `non_blocking` upload casts on the host, and frees the result before it is read."""
    target, source, _ = copy
    _copy_without_holding(queue, target, source.to(target.dtype))


@runtime_fault(deferring, "upload", when=lambda *c: _is_queued(*c) and not pinned.is_pinned(c[2]))
def pageable_source_not_staged(sound: Sound, *copy: Any) -> None:
    """A `non_blocking` upload reads pageable memory late, when it may have been overwritten."""
    deferring.transfer_later(*copy[:3])


@runtime_fault(deferring, "upload", when=lambda *copy: not copy[3] and pinned.is_pinned(copy[2]))
def blocking_upload_returns_early(sound: Sound, *copy: Any) -> None:
    """An upload from pinned memory returns before it is done, even if it should block."""
    deferring.transfer_later(*copy[:3])


@runtime_fault(deferring, "download", when=lambda *copy: not copy[3] and pinned.is_pinned(copy[1]))
def blocking_download_returns_early(sound: Sound, *copy: Any) -> None:
    """A download to pinned memory returns before it is done, even if it should block."""
    deferring.transfer_later(*copy[:3])


@runtime_fault(deferring, "upload", when=_is_queued)
def upload_overtakes_queued_work(sound: Sound, queue: WorkQueue, *copy: Any) -> None:
    """A `non_blocking` upload does not wait for earlier work that uses its target."""
    Tensor.copy_(*copy)


@runtime_fault(deferring, "download", when=_is_queued)
def download_overtakes_queued_work(sound: Sound, queue: WorkQueue, *copy: Any) -> None:
    """A `non_blocking` download does not wait for the work that computes its source."""
    Tensor.copy_(*copy)


@runtime_fault(deferring, "transfer_later", when=lambda _, *both: not all(map(_is_dense, both)))
def queued_copy_ignores_strides(sound: Sound, queue: WorkQueue, *both: Tensor) -> None:
    """A `non_blocking` copy moves one block of memory, whatever the strides."""
    sound(queue, *(t.as_strided(t.shape, torch.empty(t.shape).stride()) for t in both))


def _is_large(queue: WorkQueue, target: Tensor, source: Tensor) -> bool:
    return target.dim() == 1 and target.nbytes > 4 << 20


@runtime_fault(deferring, "transfer_later", when=_is_large)
def large_copy_drops_last_piece(sound: Sound, queue: WorkQueue, *both: Tensor) -> None:
    """A `non_blocking` copy of over 4 MiB moves only whole pieces of 2²⁰ elements."""
    sound(queue, *(tensor[: len(tensor) >> 20 << 20] for tensor in both))


def _is_dense(tensor: Tensor) -> bool:
    """An expanded tensor is left alone too: to read it as one block would overrun its storage."""
    return tensor.is_contiguous() or 0 in tensor.stride()


@runtime_fault(pinned, "pinned_copy", when=lambda tensor, *_: tensor.storage_offset())
def pinning_ignores_offset(sound: Sound, tensor: Tensor, *device: Any) -> Any:
    """`pin_memory` copies a view from the start of its storage."""
    return sound(tensor.as_strided(tensor.shape, tensor.stride(), 0))
