"""Putting an operator or a transfer in a queue. The tensors here are the host's aliases."""

import warnings
from collections.abc import Callable, Collection
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch.utils._pytree import tree_map_only

from proofbook.simulator._device import allocator, pinned, queues
from proofbook.simulator._device.queues import WorkQueue

_ALSO_QUEUED = {"copy_", "fill_", "zero_", "mm", "bmm", "addmm", "sum", "cat"}


def can_wait(op: OpOverload[..., Any]) -> bool:
    """Whether `op` can return before it is done. For any other, the host waits for the stream."""
    plain = torch.Tag.pointwise in op.tags or op.overloadpacket.__name__ in _ALSO_QUEUED
    gives = [str(each.type) for each in op._schema.returns]  # `equal` gives a bool
    return plain and not any(a.is_out for a in op._schema.arguments) and gives == ["Tensor"]


def launch(
    queue: WorkQueue,
    kernel: Callable[..., Tensor],
    arguments: tuple[list[Any], dict[str, Any]],
    written: Collection[Tensor],
) -> Tensor:
    """The tensor that will hold the result. A trial on ones gives its layout, or the error."""
    args, kwargs = tree_map_only(Tensor, torch.ones_like, arguments)
    result = kernel(*args, **kwargs)
    if written:
        queue.put(lambda: kernel(*arguments[0], **arguments[1]))
        return next(iter(written))
    allocator.spoil(result.untyped_storage())
    queue.put(lambda: result.copy_(kernel(*arguments[0], **arguments[1])))
    return result


def upload(queue: WorkQueue, target: Tensor, source: Tensor, non_blocking: bool) -> None:
    """As on CUDA: pinned memory is read when its turn comes, and pageable memory is staged now."""
    if non_blocking and pinned.is_pinned(source):
        transfer_later(queue, target, source)
    elif non_blocking and queue.defers:
        transfer_later(queue, target, source.clone())
    else:
        transfer_now(queue, target, source)


def download(queue: WorkQueue, target: Tensor, source: Tensor, non_blocking: bool) -> None:
    """As on CUDA: only a copy to pinned memory returns before it is done."""
    if non_blocking and pinned.is_pinned(target):
        transfer_later(queue, target, source)
    else:
        transfer_now(queue, target, source)


def between_devices(both: Collection[WorkQueue], target: Tensor, source: Tensor) -> None:
    """It follows what the current streams hold: the target's, and then the source's."""
    for queue in both:
        queue.drain()
    target.copy_(source)


def transfer_now(queue: WorkQueue, target: Tensor, source: Tensor) -> None:
    if queues.sync_debug_mode == 2:
        raise RuntimeError("called a synchronizing operation")
    if queues.sync_debug_mode:
        warnings.warn("called a synchronizing operation", stacklevel=2)
    queue.drain()
    target.copy_(source)


def transfer_later(queue: WorkQueue, target: Tensor, source: Tensor) -> None:
    target, source = target.data, source.data.expand_as(target)
    queue.put(lambda: target.copy_(source))
