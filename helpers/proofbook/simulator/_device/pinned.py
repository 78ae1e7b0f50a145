"""Pinned memory: host memory with a mark on its storage."""

import weakref
from typing import Any

import torch
from torch import Tensor

from proofbook.simulator._device.allocator import Allocator

ACCOUNTS = Allocator()


def marked(tensor: Tensor) -> Tensor:
    storage: Any = tensor.untyped_storage()
    storage._pinned = True
    ACCOUNTS.take(storage.nbytes())
    weakref.finalize(storage, ACCOUNTS.give_back, storage.nbytes())
    return tensor


def is_pinned(tensor: Tensor, device: torch.device | None = None) -> bool:
    return hasattr(tensor.untyped_storage(), "_pinned")


def pinned_copy(tensor: Tensor, device: torch.device | None = None) -> Tensor:
    """`_pin_memory`, which keeps the strides."""
    return marked(tensor.new_empty_strided(tensor.shape, tensor.stride()).copy_(tensor))
