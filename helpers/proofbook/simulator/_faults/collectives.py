"""Faults in the backend of `torch.distributed`. The tensors here are the host's aliases."""

from collections.abc import Callable
from typing import Any

import torch

from proofbook.simulator._device import collectives
from proofbook.simulator._faults.model import Sound, runtime_fault


def _calls(name: str, when: Callable[[Any], object] = lambda _: True) -> Callable[..., object]:
    return lambda op, given: op.overloadpacket.__name__ == name and when(given)


@runtime_fault(collectives, "follow", when=lambda queue: queue.waiting)
def collective_overtakes_queued_work(sound: Sound, queue: Any) -> None:
    """A collective does not wait for the work that computes its input."""


def _is_long_and_odd(given: Any) -> bool:
    first = given["tensors"][0]
    return bool(first.dim() == 1 and len(first) > 256 and len(first) % 2)


@runtime_fault(collectives, "exchange", when=_calls("allreduce_", _is_long_and_odd))
def all_reduce_drops_the_remainder(sound: Sound, op: Any, given: Any) -> Any:
    """A long `all_reduce` gives each rank an equal piece, and leaves out the odd element."""
    return sound(op, given | {"tensors": [given["tensors"][0][:-1]]})


def _holds(dtype: torch.dtype) -> Callable[[Any], bool]:
    return lambda given: bool(given["tensors"][0].dtype == dtype)


@runtime_fault(collectives, "exchange", when=_calls("allreduce_", _holds(torch.bfloat16)))
def bfloat16_reduced_as_float16(sound: Sound, op: Any, given: Any) -> Any:
    """`all_reduce` takes the bits of a bfloat16 for those of a float16."""
    return sound(op, given | {"tensors": [given["tensors"][0].view(torch.float16)]})


@runtime_fault(collectives, "exchange", when=_calls("broadcast_", lambda given: given["root_rank"]))
def broadcast_always_from_rank_0(sound: Sound, op: Any, given: Any) -> Any:
    """`broadcast` ignores its source."""
    return sound(op, given | {"root_rank": 0})


@runtime_fault(collectives, "exchange", when=_calls("_reduce_scatter_base_"))
def reduce_scatter_swaps_the_parts(sound: Sound, op: Any, given: Any) -> Any:
    """`reduce_scatter_tensor` gives each rank its neighbour's part."""
    rolled = given["input_tensor"].flatten().roll(given["output_tensor"].numel())
    return sound(op, given | {"input_tensor": rolled.view_as(given["input_tensor"])})


@runtime_fault(collectives, "exchange", when=_calls("allgather_"))
def all_gather_in_reverse_order(sound: Sound, op: Any, given: Any) -> Any:
    """`all_gather` lists the last rank's tensor first."""
    return sound(op, given | {"output_tensors": [given["output_tensors"][0][::-1]]})
