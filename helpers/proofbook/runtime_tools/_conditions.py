"""What a check of the runtime needs first: a busy device, an idle one, pinned memory, a peer."""

import functools
import gc
import os
import re
import time
from contextlib import nullcontext, suppress
from unittest import SkipTest

import torch

from proofbook._backends.devices import is_simulated
from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._backends.state import aside, target
from proofbook._checking.expecting import skip
from proofbook.runtime_tools._spellings import (
    DeviceRuntime,
    is_the_accelerator,
    offered,
    unsupported,
)

# The order of a matrix and the number of its products, from what takes a software device a few
# milliseconds to what takes the fastest card some tens.
_LOADS = [(128, 8), (256, 8), (512, 8), (1024, 8), (2048, 8), (2048, 32), (2048, 128)]
_BUSY_SECONDS = 0.02
_TAKEN = re.compile(r"(?i)busy or unavailable|out of memory")


def settle() -> None:
    """Wait for the device, if it offers a way to."""
    with suppress(SkipTest):
        DeviceRuntime().synchronize()


def tidy() -> None:
    """Free what is garbage, and empty the allocator's cache if the device offers a way to."""
    gc.collect()
    settle()
    with suppress(SkipTest):
        DeviceRuntime().empty_cache()


def pinned(host: torch.Tensor, *, or_pageable: bool = False) -> torch.Tensor:
    """A copy of `host` in pinned memory, with its strides and offset.

    With `or_pageable`, a device that cannot pin, for whatever reason, gets an ordinary copy.
    """
    whole = host.new_empty(0).set_(host.untyped_storage()).clone()
    with suppress(SkipTest, RuntimeError) if or_pageable else nullcontext():
        if not is_the_accelerator():
            unsupported("torch pins memory only for its accelerator")
        with offered("pinned memory"):
            whole = whole.pin_memory()
    return whole.as_strided(host.shape, host.stride(), host.storage_offset())


def keep_busy(device: torch.device) -> None:
    """Queue a few tens of milliseconds of work on the current stream, and do not wait for it."""
    if load := _load_for(device):
        _queue(device, *load)


def _queue(device: torch.device, zeros: torch.Tensor, products: int) -> None:
    with unprofiled():  # it is no part of what the case proves
        matrix = zeros.to(device, non_blocking=is_simulated(device))
        for _ in range(products):
            matrix = matrix @ matrix


@functools.cache
def _load_for(device: torch.device) -> tuple[torch.Tensor, int] | None:
    """The least that lasts long enough. None for a device that cannot wait, or cannot multiply."""

    def seconds(zeros: torch.Tensor, products: int) -> float:
        began = time.perf_counter()
        _queue(device, zeros, products)
        DeviceRuntime().synchronize()
        marker.cpu()  # in case that wait is what is broken
        return time.perf_counter() - began

    with aside(target()), suppress(SkipTest), offered("products"):
        DeviceRuntime().synchronize()
        marker = torch.zeros(1, device="cpu").to(device)
        for order, products in _LOADS:
            zeros = torch.zeros(order, order, device="cpu")
            if is_simulated(device):  # which holds back all that follows a copy of pinned memory
                return pinned(zeros, or_pageable=True), products
            if all(seconds(zeros, products) > _BUSY_SECONDS for _ in range(2)):  # one may compile
                break
        return zeros, products
    return None


def is_the_hosts_memory(total: int) -> bool:
    """Whether a device with so many bytes in all has, to judge by that, the host's own memory."""
    host = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") if os.name == "posix" else 0
    return abs(total - host) < total / 100


def another_device(device: torch.device) -> torch.device:
    """A second device of the same type, from the profile's `devices` if it lists any."""
    others = [
        index for index in range(DeviceRuntime().device_count()) if index != (device.index or 0)
    ]
    if not others:
        unsupported("there is only one device")
    for index in (index for index in others if index in (target().devices or others)):
        try:
            torch.zeros(1, device="cpu").to(other := torch.device(device.type, index))
        except RuntimeError as error:
            if not _TAKEN.search(str(error)):
                raise
        else:
            return other
    skip("no other device is free, or is among the profile's devices")
