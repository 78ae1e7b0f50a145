"""The device module, which torch publishes as `torch.sim`: devices, streams, memory and seeds."""

import contextlib
from collections.abc import Iterable, Iterator
from types import SimpleNamespace

import torch
from torch.types import Device

from proofbook.simulator._device import allocator, pinned, queues, streams
from proofbook.simulator._device import amp as amp
from proofbook.simulator._device.graphs import SIMGraph as SIMGraph
from proofbook.simulator._device.graphs import graph as graph
from proofbook.simulator._device.graphs import graph_pool_handle as graph_pool_handle
from proofbook.simulator._device.streams import Event as Event
from proofbook.simulator._device.streams import Stream as Stream

simulated = True
_initialized = True  # Without it, activation checkpointing does not replay the device's RNG.

# Real devices do not draw the host's numbers from the host's seed, so neither does this one.
_SEED_MASK = 0x5EED_51A1
_generators = [torch.Generator() for _ in range(queues.DEVICE_COUNT)]
_borrowed: dict[int, allocator.Block] = {}  # raw memory, by its address


def get_device_name(device: Device = None) -> str:
    return "Proofbook simulated device"


def get_device_capability(device: Device = None) -> tuple[int, int]:
    return 1, 0


def get_device_properties(device: Device = None) -> SimpleNamespace:
    major, minor = get_device_capability(device)
    total = allocator.CAPACITY
    return SimpleNamespace(name=get_device_name(), major=major, minor=minor, total_memory=total)


def init() -> None:
    """It is ready once it is registered."""


def is_available() -> bool:
    return True


def is_initialized() -> bool:
    return True


def device_count() -> int:
    return queues.DEVICE_COUNT


def current_device() -> int:
    return queues.selected.index


def set_device(device: Device) -> None:
    queues.exchange_device(device)


@contextlib.contextmanager
def device(device: Device) -> Iterator[None]:
    before = queues.exchange_device(device)
    try:
        yield
    finally:
        queues.exchange_device(before)


def device_of(tensor: torch.Tensor) -> contextlib.AbstractContextManager[None]:
    return device(-1 if tensor.is_cpu else tensor.device)


def set_sync_debug_mode(mode: int | str) -> None:
    queues.sync_debug_mode = (
        mode if isinstance(mode, int) else ["default", "warn", "error"].index(mode)
    )


def get_sync_debug_mode() -> int:
    return queues.sync_debug_mode


def is_current_stream_capturing() -> bool:
    return queues.current().capturing


def synchronize(device: Device = None) -> None:
    queues.synchronize(device)


def current_stream(device: Device = None) -> Stream:
    return streams.stream_of(queues.current(device))


def default_stream(device: Device = None) -> Stream:
    return streams.stream_of(queues.QUEUES[queues.index_of(device)][0])


def set_stream(stream: Stream) -> None:
    streams.select(stream)


def stream(stream: Stream | None) -> contextlib.AbstractContextManager[object]:
    return contextlib.nullcontext() if stream is None else stream


StreamContext = stream


def memory_stats(device: Device = None) -> dict[str, int]:
    return allocator.of(device).statistics()


def memory_allocated(device: Device = None) -> int:
    return memory_stats(device)["allocated_bytes.all.current"]


def max_memory_allocated(device: Device = None) -> int:
    return memory_stats(device)["allocated_bytes.all.peak"]


def memory_reserved(device: Device = None) -> int:
    return memory_stats(device)["reserved_bytes.all.current"]


def max_memory_reserved(device: Device = None) -> int:
    return memory_stats(device)["reserved_bytes.all.peak"]


def reset_peak_memory_stats(device: Device = None) -> None:
    allocator.of(device).reset_peaks()


memory_cached, max_memory_cached = memory_reserved, max_memory_reserved
reset_max_memory_allocated = reset_max_memory_cached = reset_peak_memory_stats


def reset_accumulated_memory_stats(device: Device = None) -> None:
    allocator.of(device).reset_totals()


def memory_summary(device: Device = None) -> str:
    sizes = {"Allocated": memory_allocated(device), "Reserved": memory_reserved(device)}
    return "\n".join(f"| {name:>9} memory | {size >> 10:9} KiB |" for name, size in sizes.items())


def caching_allocator_alloc(size: int) -> int:
    block = allocator.Block(torch.UntypedStorage(size), current_device())
    _borrowed[address := block.host.data_ptr()] = block
    return address


def caching_allocator_delete(address: int) -> None:
    del _borrowed[address]


def host_memory_stats() -> dict[str, int]:
    every = pinned.ACCOUNTS.statistics().items()
    return {name.replace(".all.", "."): n for name, n in every if name.startswith("allocated")}


def host_memory_stats_as_nested_dict() -> dict[str, dict[str, int]]:
    return {"allocated_bytes": {k.partition(".")[2]: n for k, n in host_memory_stats().items()}}


def reset_peak_host_memory_stats() -> None:
    pinned.ACCOUNTS.reset_peaks()


def reset_accumulated_host_memory_stats() -> None:
    pinned.ACCOUNTS.reset_totals()


def mem_get_info(device: Device = None) -> tuple[int, int]:
    return allocator.of(device).free_and_total()


def empty_cache() -> None:
    for each in allocator.ALLOCATORS:
        each.empty_cache()


def get_per_process_memory_fraction(device: Device = None) -> float:
    return allocator.of(device).limit / allocator.CAPACITY


def set_per_process_memory_fraction(fraction: float, device: Device = None) -> None:
    if not 0 <= fraction <= 1:
        raise ValueError(f"Invalid fraction value: {fraction}. Allowed range: 0~1")
    allocator.of(device).limit = int(fraction * allocator.CAPACITY)


def get_amp_supported_dtype() -> list[torch.dtype]:
    return [torch.float16, torch.bfloat16]


def _is_in_bad_fork() -> bool:
    return False


def manual_seed(seed: int) -> None:
    _generators[current_device()].manual_seed(seed ^ _SEED_MASK)


def manual_seed_all(seed: int) -> None:
    for generator in _generators:
        generator.manual_seed(seed ^ _SEED_MASK)


def seed() -> None:
    manual_seed(torch.Generator().seed())


def seed_all() -> None:
    manual_seed_all(torch.Generator().seed())


def initial_seed() -> int:
    return _generators[current_device()].initial_seed() ^ _SEED_MASK


def get_rng_state(device: Device = None) -> torch.Tensor:
    return _generators[queues.index_of(device)].get_state()


def set_rng_state(new_state: torch.Tensor, device: Device = None) -> None:
    _generators[queues.index_of(device)].set_state(new_state)


def get_rng_state_all() -> list[torch.Tensor]:
    return [get_rng_state(index) for index in range(device_count())]


def set_rng_state_all(new_states: Iterable[torch.Tensor]) -> None:
    for index, state in enumerate(new_states):
        set_rng_state(state, index)


@contextlib.contextmanager
def _drawing() -> Iterator[None]:
    """Make host kernels draw from the device's stream, and leave the host's where it was."""
    host_state = torch.get_rng_state()
    torch.set_rng_state(get_rng_state())
    try:
        yield
    finally:
        set_rng_state(torch.get_rng_state())
        torch.set_rng_state(host_state)
