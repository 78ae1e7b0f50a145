"""Faults in what the runtime manages: memory and its accounts, devices, and torch's switches."""

from typing import Any

import torch
from torch import Tensor
from torch.utils import _device as default_device
from torch.utils import dlpack

from proofbook.simulator import NAME
from proofbook.simulator._device import allocator, deferring, graphs, queues, runtime
from proofbook.simulator._device.allocator import Allocator
from proofbook.simulator._faults.model import ELEMENTWISE, OperatorCall, Sound, fault, runtime_fault

_ALLOCATED, _PEAK = "allocated_bytes.all.current", "allocated_bytes.all.peak"


def _drop(among: list[queues.WorkQueue], made_by: str = "") -> None:
    """What waits there keeps its place, and does nothing."""
    for queue in among:
        for place, work in enumerate(list(queue.waiting)):
            if made_by in getattr(work, "__qualname__", ""):
                queue.waiting[place] = lambda: None


@runtime_fault(Allocator, "free_and_total")
def free_memory_never_changes(sound: Sound, accounts: Allocator) -> tuple[int, int]:
    """Free memory is reported as the same amount, whatever is allocated."""
    return allocator.CAPACITY // 10 * 9, allocator.CAPACITY


@runtime_fault(Allocator, "free_and_total")
def free_memory_falls_twice_as_fast(sound: Sound, accounts: Allocator) -> tuple[int, int]:
    """Each byte that is reserved takes two from the free memory."""
    free, total = sound(accounts)
    return free - accounts.reserved, total


@runtime_fault(Allocator, "free_and_total")
def total_memory_shrinks_with_use(sound: Sound, accounts: Allocator) -> tuple[int, int]:
    """Total memory is reported less what is in use."""
    free, _ = sound(accounts)
    return free, free


@runtime_fault(Allocator, "statistics")
def memory_counted_twice(sound: Sound, accounts: Allocator) -> Any:
    """Allocated and reserved memory are reported as double what they are."""
    return {name: 2 * value for name, value in sound(accounts).items()}


@runtime_fault(Allocator, "statistics", when=lambda each: each.peak_allocated > each.allocated)
def temporaries_stay_counted(sound: Sound, accounts: Allocator) -> Any:
    """Memory that has been freed, and waits in the cache, is reported as allocated."""
    return sound(accounts) | {_ALLOCATED: max(accounts.allocated, accounts.reserved - (2 << 20))}


@runtime_fault(Allocator, "statistics", when=lambda each: each.peak_allocated > each.allocated)
def peak_misses_temporaries(sound: Sound, accounts: Allocator) -> Any:
    """The peak of allocated memory is only what is allocated when it is asked for."""
    return sound(accounts) | {_PEAK: accounts.allocated}


@runtime_fault(Allocator, "statistics")
def active_memory_not_counted(sound: Sound, accounts: Allocator) -> Any:
    """Active memory is reported as 0."""
    return sound(accounts) | {"active_bytes.all.current": 0}


@runtime_fault(Allocator, "statistics")
def reserved_memory_not_counted(sound: Sound, accounts: Allocator) -> Any:
    """Reserved memory is reported as 0."""
    return sound(accounts) | {"reserved_bytes.all.current": 0}


@runtime_fault(Allocator, "reset_peaks", when=lambda each: each.peak_allocated > each.allocated)
def peak_is_never_reset(sound: Sound, accounts: Allocator) -> None:
    """`reset_peak_memory_stats` does nothing."""


@runtime_fault(Allocator, "empty_cache")
def cache_is_never_emptied(sound: Sound, accounts: Allocator) -> None:
    """`empty_cache` gives nothing back."""


@runtime_fault(runtime, "empty_cache", when=lambda: queues.current().waiting)
def empty_cache_drops_queued_work(sound: Sound) -> None:
    """`empty_cache` releases memory that queued work has still to use."""
    _drop([queues.current()])
    sound()


def _side_streams() -> list[queues.WorkQueue]:
    return [each for each in queues.QUEUES[0] if each.waiting and each is not queues.current()]


@runtime_fault(runtime, "empty_cache", when=_side_streams)
def empty_cache_forgets_other_streams(sound: Sound) -> None:
    """`empty_cache` waits for the current stream, and releases what others have still to use."""
    _drop(_side_streams())
    sound()


@runtime_fault(runtime, "empty_cache", when=lambda: queues.current().waiting)
def empty_cache_drops_queued_transfers(sound: Sound) -> None:
    """`empty_cache` spares what kernels use, but releases the buffers of transfers that wait."""
    _drop([queues.current()], "transfer_later")
    sound()


@runtime_fault(Allocator, "refuse", when=lambda *_: queues.current().waiting)
def out_of_memory_drops_queued_work(sound: Sound, accounts: Allocator, size: int) -> None:
    """To make room, an allocation that fails releases memory that queued work has still to use."""
    _drop([queues.current()])
    sound(accounts, size)


@runtime_fault(Allocator, "refuse")
def out_of_memory_leaks(sound: Sound, accounts: Allocator, size: int) -> None:
    """An allocation that fails for lack of memory leaves 32 MiB behind."""
    accounts.allocated += 32 << 20
    sound(accounts, size)


@runtime_fault(Allocator, "refuse")
def out_of_memory_is_for_good(sound: Sound, accounts: Allocator, size: int) -> None:
    """After one allocation has failed for lack of memory, only small ones succeed."""
    accounts.limit = accounts.allocated + (1 << 20)
    sound(accounts, size)


@runtime_fault(Allocator, "refuse")
def out_of_memory_is_a_plain_error(sound: Sound, accounts: Allocator, size: int) -> None:
    """A lack of memory is a RuntimeError, which `except torch.OutOfMemoryError` misses."""
    raise RuntimeError(f"The simulated device is out of memory for {size} bytes.")


def _is_not_current(device: Any = None) -> bool:
    return queues.index_of(device) != queues.selected.index


@runtime_fault(runtime, "memory_stats", when=_is_not_current)
def statistics_of_wrong_device(sound: Sound, device: Any) -> Any:
    """Memory statistics are the current device's, whichever is asked about."""
    return sound()


@runtime_fault(runtime, "synchronize", when=_is_not_current)
def synchronize_waits_for_wrong_device(sound: Sound, device: Any) -> None:
    """`synchronize` waits for the current device, whichever it is given."""
    sound()


@runtime_fault(runtime, "set_device", when=_is_not_current)
def set_device_ignored(sound: Sound, device: Any) -> None:
    """`set_device` leaves the current device as it was."""


@runtime_fault(deferring, "between_devices", when=lambda both, *_: both[1].waiting)
def copy_between_devices_does_not_wait(sound: Sound, both: Any, *copy: Tensor) -> None:
    """A copy between devices waits for the target's stream, but not for the source's."""
    sound(both[:1], *copy)


@runtime_fault(deferring, "between_devices", when=lambda both, *_: both[0].waiting)
def copy_between_devices_overtakes_readers(sound: Sound, both: Any, *copy: Tensor) -> None:
    """A copy between devices waits for the source's stream, but not for the target's."""
    sound(both[1:], *copy)


def _is_elsewhere(call: OperatorCall) -> bool:
    tensors = [*call.inputs, *call.outputs]
    return any(not tensor.is_cpu and _is_not_current(tensor.device) for tensor in tensors)


@fault(f"{ELEMENTWISE} masked_fill fill", when=_is_elsewhere)
def host_scalar_sent_to_current_device(call: OperatorCall) -> Any:
    """A 0-dim operand from the host goes to the current device, so another device reads 0."""
    return call.map(lambda tensor: torch.zeros_like(tensor) if tensor.is_cpu else tensor).run()


@fault("clamp_min", when=lambda call: isinstance(call["min"], int | float) and _is_elsewhere(call))
def number_sent_to_current_device(call: OperatorCall) -> Any:
    """`clamp_min` keeps its number on the current device, so another device reads 0."""
    return call.replace(min=0).run()


@runtime_fault(runtime, "manual_seed")
def manual_seed_reaches_every_device(sound: Sound, seed: int) -> None:
    """The module's `manual_seed` seeds the other devices too."""
    runtime.manual_seed_all(seed)


@runtime_fault(graphs.SIMGraph, "capture_end")
def capture_does_the_work(sound: Sound, graph: graphs.SIMGraph) -> None:
    """Capturing a graph also runs it once."""
    sound(graph)
    graph.replay()


def _is_arange_by_default(mode: Any, function: Any, *_: Any) -> bool:
    return function is torch.arange and mode.device.type == NAME


@runtime_fault(default_device.DeviceContext, "__torch_function__", when=_is_arange_by_default)
def default_device_ignored(sound: Sound, mode: Any, function: Any, *call: Any) -> Any:
    """`arange` makes its tensor on the host, whatever the default device is."""
    return sound(mode, function, *call).cpu()


@runtime_fault(dlpack, "to_dlpack", when=lambda tensor: tensor.device.type == NAME)
def dlpack_copies(sound: Sound, tensor: Tensor) -> Any:
    """A tensor that is passed through DLPack no longer shares memory with the original."""
    return sound(tensor.clone())


_order = torch.Generator()


@fault("index_add", when=lambda call: torch.are_deterministic_algorithms_enabled())
def deterministic_mode_ignored(call: OperatorCall) -> Any:
    """`index_add` adds in another order each time, even in deterministic mode."""
    order = torch.randperm(len(call["index"]), generator=_order, device="cpu").to(call.first.device)
    source = call["source"].index_select(call["dim"], order)
    return call.replace(index=call["index"][order], source=source).run()
