"""Which backend and devices the ranks use, and how they join a group without leaving loopback."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from unittest import SkipTest, mock

import torch
import torch.distributed as dist

from proofbook._backends.devices import is_simulated
from proofbook._backends.state import target
from proofbook._checking.expecting import skip
from proofbook.errors import CannotRun, did_you_mean
from proofbook.runtime_tools import another_device, unsupported

_A_DEVICE_EACH = ("nccl", "xccl", "hccl")
_TRANSPORTS = ("GLOO", "NCCL", "HCCL", "TP")  # the last is RPC's


def loopback_only() -> dict[str, str]:
    """The variables that keep each transport off the machine's other interfaces."""
    [loopback] = [name for _, name in socket.if_nameindex() if name in ("lo", "lo0")]
    return {f"{transport}_SOCKET_IFNAME": loopback for transport in _TRANSPORTS}


def collectives_backend() -> str:
    """The profile's, or torch's for this type of device, or gloo. With none, the case ends."""
    kind = target().device.type
    if os.name != "posix" or not dist.is_available():
        unsupported("two ranks need Linux or macOS, and a torch that is built with distributed")
    if named := target().collectives:
        for name in (part.rpartition(":")[2] for part in named.split(",")):
            if not dist.is_backend_available(name):
                known = filter(dist.is_backend_available, dist.Backend.backend_list[1:])
                raise CannotRun(f'collectives: torch has no "{name}". {did_you_mean(name, known)}')
        return named
    for name in (dist.Backend.default_device_backend_map.get(kind, "gloo"), "gloo"):
        if dist.is_backend_available(name) and kind in dist.Backend.backend_capability[name]:
            return name
    unsupported("no backend of torch.distributed serves the device")


def devices_of_ranks(backend: str) -> tuple[torch.device, torch.device]:
    """A card for each rank if there are two, and otherwise the same for both."""
    device = target().device
    if device.type == "cpu" or is_simulated(device):  # each process simulates its own
        return device, device
    try:
        return device, another_device(device)
    except SkipTest as lack:
        if any(name in backend for name in _A_DEVICE_EACH):
            skip(f"{backend} needs a device for each rank, and {lack}")
        return device, device


@contextmanager
def group_of_one() -> Iterator[None]:
    """Make this process, for the block, the only rank of a default group that uses gloo."""
    with mock.patch.dict(os.environ, loopback_only()):
        limit = timedelta(seconds=target().timeout)
        dist.init_process_group(
            "gloo",
            store=torch._C._distributed_c10d.HashStore(),
            rank=0,
            world_size=1,
            timeout=limit,
        )
        try:
            yield
        finally:
            dist.destroy_process_group()
