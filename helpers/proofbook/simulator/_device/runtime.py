"""The device module, which torch publishes as `torch.sim`: identity, seeds and RNG state."""

import contextlib
from collections.abc import Iterator

import torch
from torch.types import Device

simulated = True
_initialized = True  # Without it, activation checkpointing does not replay the device's RNG.

# Real devices do not draw the host's numbers from the host's seed, so neither does this one.
_SEED_MASK = 0x5EED_51A1
_generator = torch.Generator()


def get_device_name(device: Device = None) -> str:
    return "Proofbook simulated device"


def is_available() -> bool:
    return True


def is_initialized() -> bool:
    return True


def device_count() -> int:
    return 1


def current_device() -> int:
    return 0


def set_device(device: Device) -> None:
    index = device if isinstance(device, int | None) else torch.device(device).index
    if index is not None and index > 0:
        raise RuntimeError(f"invalid device {device}: there is one simulated device")


@contextlib.contextmanager
def device(device: Device) -> Iterator[None]:
    set_device(device)
    yield


def synchronize(device: Device = None) -> None:
    """Wait for nothing: each operator has finished when it returns."""


class Stream(torch.cpu.Stream):
    """A stream that never has work waiting."""

    def synchronize(self) -> None:
        synchronize()


_stream = Stream()


def current_stream(device: Device = None) -> Stream:
    return _stream


def stream(stream: Stream) -> contextlib.nullcontext[None]:
    return contextlib.nullcontext()


def get_amp_supported_dtype() -> list[torch.dtype]:
    return [torch.float16, torch.bfloat16]


def _is_in_bad_fork() -> bool:
    return False


def manual_seed(seed: int) -> None:
    _generator.manual_seed(seed ^ _SEED_MASK)


def manual_seed_all(seed: int) -> None:
    manual_seed(seed)


def initial_seed() -> int:
    return _generator.initial_seed() ^ _SEED_MASK


def get_rng_state(device: Device = None) -> torch.Tensor:
    return _generator.get_state()


def set_rng_state(new_state: torch.Tensor, device: Device = None) -> None:
    _generator.set_state(new_state)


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
