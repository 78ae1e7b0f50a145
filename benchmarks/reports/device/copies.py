"""Copies, conversions and fills."""

import torch
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import (
    dense,
    garbled,
    huge_fault,
    sample,
    storage_of,
    values,
)
from benchmarks.reports.registry import shown_by

from proofbook.simulator._device import deferring
from proofbook.simulator._faults.model import fault, from_start, has_gaps, reads, runtime_fault


@shown_by(lambda: torch.ones(1).expand(2**30).to("sim")[-4:].clone())
@runtime_fault(deferring, "upload", when=lambda queue, target, *_: target.nbytes >= 2**32)
def upload_of_4_gib_corrupt(sound, queue, target, *_):
    target.zero_()


def _upload_into_a_column():
    x = values([1.0, 2], [3, 4], [5, 6])
    x[1:, 1] = torch.tensor([-1.0, -1])
    return x


@shown_by(_upload_into_a_column)
@runtime_fault(deferring, "upload", when=lambda queue, target, *_: has_gaps(target))
def upload_ignores_gaps_in_target(sound, queue, target, *rest):
    sound(queue, dense(target), *rest)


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


def _widens_to_double(queue, target, source, non_blocking):
    doubles = torch.double, torch.cdouble
    return target.dtype in doubles and source.dtype not in doubles


@shown_by(lambda: torch.zeros(4, dtype=torch.double).copy_(sample(4)))
@runtime_fault(deferring, "download", when=_widens_to_double)
def download_into_double_writes_nothing(sound, queue, *_):
    queue.drain()


def _download_into_a_row():
    result = torch.zeros(4, 4, 3)
    result[1][2] = torch.ones(3, device="sim")
    return result


@shown_by(_download_into_a_row)
@runtime_fault(
    deferring,
    "download",
    when=lambda queue, target, *_: target.storage_offset() and target.is_contiguous(),
)
def download_ignores_target_offset(sound, queue, target, source, non_blocking):
    sound(queue, from_start(target), source, False)


@shown_by(lambda: torch.tensor([1], device="sim:0").to("sim:1"))
@runtime_fault(deferring, "between_devices")
def peer_copy_arrives_empty(sound, queues, target, source):
    sound(queues, target, torch.zeros_like(source))


def _narrows_on_the_device(call):
    stays = not call.first.is_cpu and call["device"] in (None, call.first.device)
    return stays and reads(torch.float32)(call) and call["dtype"] == torch.half


@shown_by(lambda: sample(4, 64).to(torch.half))
@fault("to_copy", when=_narrows_on_the_device)
def conversion_to_half_wrong(call):
    return garbled(call)


@shown_by(lambda: torch.stack([values(True), values(True)]))
@runtime_fault(
    triggers, "stack", when=lambda tensors, *_: all(t.dtype == torch.bool for t in tensors)
)
def stack_of_booleans_is_false(sound, *args):
    return sound(*args).zero_()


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


def _zero_the_middle():
    x = torch.ones(3).to("sim")
    x[1].zero_()
    return x


def _zeroes_a_dense_run(call):
    value = 0 if call.kernel.name == "zero_" else call["value"]
    is_zero = not torch.is_tensor(value) and value == 0
    return is_zero and call.first.numel() and call.first.is_contiguous()


@shown_by(_zero_the_middle)
@fault("zero fill", when=_zeroes_a_dense_run)
def zeroing_runs_to_the_end_of_storage(call):
    result = call.run()
    result.new_empty(0).set_(result.untyped_storage())[result.storage_offset() :].zero_()
    return result


def _fill_a_column():
    x = sample(3, 4)
    x[:, 1].fill_(0)
    return x


@shown_by(_fill_a_column)
@fault("fill zero", when=lambda call: has_gaps(call.first) and not torch.is_tensor(call["value"]))
def fill_ignores_gaps(call):
    call.replace(self=dense(call.first)).run()
    return call.first


def _counts_past_32_bits(call):
    return (call["end"] - (call["start"] or 0)) / (call["step"] or 1) > 2**32


# In uint8, since the report's int64 takes 34 GB.
@shown_by(lambda: torch.arange(2**32 + 5, dtype=torch.uint8, device="sim")[-5:].clone())
@huge_fault("arange", when=_counts_past_32_bits)
def arange_stops_at_32_bits(sound, kernel, /, *args, **kwargs):
    result = sound(kernel, *args, **kwargs)
    result[2**32 :] = 0
    return result
