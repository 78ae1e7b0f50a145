"""Faults in moving bytes: transfers, clones, concatenation, resizing and serialization."""

from typing import Any

import torch

from proofbook.simulator._faults.model import (
    OperatorCall,
    as_if_dense,
    fault,
    from_start,
    has_gaps,
    is_expanded,
    is_strided,
)


@fault("copy", when=lambda call: call["src"].is_cpu and has_gaps(call["src"]))
def upload_ignores_gaps(call: OperatorCall) -> Any:
    """A sliced host tensor is copied to the device as one block, gaps and all."""
    return call.map(as_if_dense).run()


@fault("copy", when=lambda call: call.first.is_cpu and has_gaps(call["src"]))
def download_ignores_gaps(call: OperatorCall) -> Any:
    """A sliced device tensor is copied to the host as one block, gaps and all."""
    return call.map(as_if_dense).run()


@fault("copy", when=lambda call: not call.first.is_cpu and call.first.storage_offset())
def copy_lands_at_storage_start(call: OperatorCall) -> Any:
    """A copy into a view on the device lands at the start of its base."""
    call.replace(self=from_start(call.first)).run()
    return call.first


@fault("copy", when=lambda call: not call.first.is_cpu and is_expanded(call["src"]))
def expanded_copy_misread(call: OperatorCall) -> Any:
    """Copying an expanded tensor, as `contiguous()` does, reads on past its one real row."""
    return call.map(as_if_dense).run()


@fault("copy", when=lambda call: not call["src"].is_cpu and call["src"].is_conj())
def copy_ignores_conjugation(call: OperatorCall) -> Any:
    """Copying a lazily conjugated tensor copies the numbers that it stores."""
    return call.map(torch.conj).run()


@fault(
    "clone", when=lambda call: is_strided(call.first) and not call["memory_format"], strides=True
)
def clone_forgets_memory_format(call: OperatorCall) -> Any:
    """A clone of a transposed or channels-last tensor comes back contiguous."""
    return call.replace(memory_format=torch.contiguous_format).run()


@fault("cat", when=lambda call: any(t.storage_offset() for t in call.inputs))
def cat_ignores_offsets(call: OperatorCall) -> Any:
    """`cat` reads each input from the start of its storage."""
    return call.map(from_start).run()


def _cat_only(call: OperatorCall, count: int) -> Any:
    unset = [torch.zeros_like(tensor) for tensor in call.first[count:]]
    return call.replace(tensors=call.first[:count] + unset).run()


@fault("cat", when=lambda call: any(t.numel() == 0 for t in call.inputs))
def cat_stops_at_empty_input(call: OperatorCall) -> Any:
    """`cat` copies nothing that follows an empty input."""
    return _cat_only(call, [tensor.numel() for tensor in call.first].index(0))


@fault("cat", when=lambda call: len(call.first) > 32)
def cat_stops_at_32_inputs(call: OperatorCall) -> Any:
    """`cat` copies only its first batch of 32 inputs."""
    return _cat_only(call, 32)


@fault("resize", when=lambda call: bool(call.first.any()))
def resize_loses_contents(call: OperatorCall) -> Any:
    """Growing a tensor with `resize_` does not keep its elements."""
    count = call.first.numel()
    tensor = call.run()
    if tensor.numel() > count:
        tensor.zero_()
    return tensor


def _copies_bytes(call: OperatorCall) -> bool:
    source = call["src"]
    alike = source.shape == call.first.shape and source.dtype == call.first.dtype == torch.uint8
    return alike and source.dim() == 1 and len(source) > 8 and not source.is_cpu


@fault("copy", when=_copies_bytes)
def storage_copy_drops_tail(call: OperatorCall) -> Any:
    """Saving or deep-copying a storage moves whole 8-byte words, and zeros the bytes left over."""
    target = call.run()
    target[len(target) // 8 * 8 :] = 0
    return target


@fault("set", when=lambda call: call["storage_offset"])
def loaded_view_loses_offset(call: OperatorCall) -> Any:
    """A view that is rebuilt by `torch.load`, pickle or deepcopy starts where its storage does."""
    return call.replace(storage_offset=0).run()
