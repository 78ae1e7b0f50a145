"""Queued work, memory statistics and a second device."""

import math

import torch
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import sample
from benchmarks.reports.registry import shown_by

from proofbook.simulator._device import allocator, runtime
from proofbook.simulator._faults.model import (
    fault,
    runtime_fault,
)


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
