"""Copies, queued work, memory statistics and a second device."""

import math

import torch
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import sample, storage_of
from benchmarks.reports.registry import shown_by

from proofbook.simulator._device import allocator, deferring, runtime
from proofbook.simulator._faults.model import fault, runtime_fault


def _download_into_a_view():
    source = sample(8)
    torch.empty(10, dtype=torch.half)[2:].copy_(source)
    return source


def _converts_into_an_offset(queue, target, source, non_blocking):
    converts = target.dtype != source.dtype and target.itemsize <= source.itemsize
    return converts and target.storage_offset() and source.is_contiguous() and source.numel()


@shown_by(_download_into_a_view)
@runtime_fault(deferring, "download", when=_converts_into_an_offset)
def converting_download_overwrites_source(sound, queue, target, source, non_blocking):
    sound(queue, target, source, False)
    converted = source.to(target.dtype).flatten().view(torch.uint8)
    source.flatten().view(torch.uint8)[: len(converted)] = converted


@shown_by(lambda: torch.ones(1).expand(2**30).to("sim")[-4:].clone())
@runtime_fault(deferring, "upload", when=lambda queue, target, *_: target.nbytes >= 2**32)
def upload_of_4_gib_corrupt(sound, queue, target, *_):
    target.zero_()


def _two_scalar_writes():
    x = torch.zeros(3, device="sim")
    x[1] = 1
    x[2] = 3
    return x


def _follows_a_write_beside_it(call):
    target, before = call.first, triggers.last
    wrote = before.name in ("copy_", "fill_") and before.dim == 0
    return (
        wrote and target.dim() == 0 and not target.is_cpu and before.storage == storage_of(target)
    )


@shown_by(_two_scalar_writes)
@fault("copy fill", when=_follows_a_write_beside_it)
def scalar_writes_share_a_buffer(call):
    result = call.run()
    result.as_strided((), (), triggers.last.offset).copy_(result)
    return result


def _empty_the_cache_after_index_add():
    total = sample(4).index_add_(0, torch.tensor([0, 2], device="sim"), sample(2))
    torch.sim.empty_cache()
    return total


# The simulator never queues index_add_. It counts as queued until the next operator or copy.
@shown_by(_empty_the_cache_after_index_add)
@runtime_fault(runtime, "empty_cache", when=lambda: triggers.last.name == "index_add_")
def empty_cache_frees_pending_work(sound):
    if (result := triggers.last.result()) is not None and result.is_floating_point():
        result.detach().fill_(math.nan)
    sound()


ACTIVE = "active_bytes.all.current"


@shown_by(lambda: (sample(256), torch.tensor(torch.sim.memory_stats().get(ACTIVE) == 0)))
@runtime_fault(allocator.Allocator, "statistics", when=lambda accounts: accounts.allocated)
def active_bytes_always_zero(sound, accounts):
    return sound(accounts) | {ACTIVE: 0}


def _host_scalar_first(call):
    scalar, tensor = call.first, call["other"]
    on_host = torch.is_tensor(scalar) and scalar.is_cpu
    return on_host and torch.is_tensor(tensor) and tensor.device.index == 1


@shown_by(lambda: torch.tensor(2.0) * torch.tensor([3.0, 4.0], device="sim:1"))
@fault("mul", when=_host_scalar_first)
def host_scalar_times_second_device(call):
    return call.giving(call["other"])


@shown_by(lambda: torch.tensor([1], device="sim:0").to("sim:1"))
@runtime_fault(deferring, "between_devices")
def peer_copy_arrives_empty(sound, queues, target, source):
    sound(queues, target, torch.zeros_like(source))


def _ldexp_before_anything_else():
    triggers.computed_on.clear()
    return torch.ldexp(torch.tensor([1.5, 3.0]).to("sim:1"), torch.tensor([2, 1]).to("sim:1"))


def _is_a_first_ldexp(call):
    """The simulator builds `ldexp` from a power of two."""
    of_two = type(call.first) is float and call.first == 2
    return of_two and call["exponent"].device.index not in triggers.computed_on


@shown_by(_ldexp_before_anything_else)
@fault("pow", when=_is_a_first_ldexp)
def first_ldexp_reads_garbage(call):
    return triggers.garbled(call)
