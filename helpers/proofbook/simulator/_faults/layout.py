"""Faults in how kernels address memory: strides, offsets, empty dimensions and indices."""

from typing import Any

import torch
from torch import Tensor

from proofbook.simulator._faults.model import (
    ELEMENTWISE,
    OperatorCall,
    as_if_dense,
    fault,
    from_start,
    has_gaps,
    is_expanded,
    is_strided,
    span,
)


def _write_to_temporary(call: OperatorCall) -> Tensor:
    output = call.outputs[0]
    call.map(lambda t: t.contiguous() if t is output else t, outputs=True).run()
    return output


def _writes_strided(call: OperatorCall, name: str) -> bool:
    return call.kernel.written == [name] and is_strided(call[name])


@fault(ELEMENTWISE, when=lambda call: _writes_strided(call, "self"))
def inplace_write_lost(call: OperatorCall) -> Any:
    """An in-place elementwise operator on a non-contiguous tensor writes only to a temporary."""
    return _write_to_temporary(call)


@fault("mul", when=lambda call: _writes_strided(call, "self") and call.first.itemsize == 2)
def two_byte_inplace_write_lost(call: OperatorCall) -> Any:
    """`mul_` loses its write to a non-contiguous tensor, but only in the 16-bit dtypes."""
    return _write_to_temporary(call)


@fault(f"{ELEMENTWISE} mm addmm sum cat", when=lambda call: _writes_strided(call, "out"))
def out_write_lost(call: OperatorCall) -> Any:
    """A non-contiguous `out=` tensor is left as it was."""
    return _write_to_temporary(call)


@fault("uniform normal bernoulli random", when=lambda call: _writes_strided(call, "self"))
def random_fill_lost(call: OperatorCall) -> Any:
    """Filling a non-contiguous tensor with random numbers leaves it as it was."""
    return _write_to_temporary(call)


@fault(ELEMENTWISE, when=lambda call: any(map(is_strided, call.inputs)))
def strided_input_misread(call: OperatorCall) -> Any:
    """Elementwise operators read a transposed or sliced input as if it were contiguous."""
    return call.map(lambda t: as_if_dense(t) if is_strided(t) else t).run()


@fault("mm addmm bmm", when=lambda call: any(map(has_gaps, call.inputs)))
def matmul_misreads_slices(call: OperatorCall) -> Any:
    """Matrix products handle transposes, but read a sliced operand as if it had no gaps."""
    return call.map(lambda t: as_if_dense(t) if has_gaps(t) else t).run()


@fault(ELEMENTWISE, when=lambda call: any(map(is_expanded, call.inputs)))
def expanded_input_misread(call: OperatorCall) -> Any:
    """Elementwise operators take a stride of 0 for a contiguous one."""
    return call.map(lambda t: as_if_dense(t) if is_expanded(t) else t).run()


@fault("convolution native_batch_norm", when=lambda call: is_strided(call.first))
def channels_last_misread(call: OperatorCall) -> Any:
    """Convolution and batch norm read a channels-last input as if it were channels-first."""
    return call.replace(input=as_if_dense(call.first)).run()


@fault(ELEMENTWISE, when=lambda call: any(t.storage_offset() for t in call.inputs))
def storage_offset_ignored(call: OperatorCall) -> Any:
    """Elementwise operators read a view from the start of its storage."""
    return call.map(lambda t: t if t.is_cpu else from_start(t)).run()


@fault(ELEMENTWISE, when=lambda call: any(t.is_cpu for t in call.inputs))
def host_scalar_offset_ignored(call: OperatorCall) -> Any:
    """A 0-dim CPU operand is read from the start of its storage."""
    return call.map(lambda t: from_start(t) if t.is_cpu else t).run()


@fault("local_scalar_dense", when=lambda call: call.first.storage_offset())
def item_offset_ignored(call: OperatorCall) -> Any:
    """`item()` reads the first element of the storage."""
    return call.map(from_start).run()


@fault("fill zero", when=lambda call: has_gaps(call.first))
def fill_damages_base(call: OperatorCall) -> Any:
    """Filling a sliced view also fills the elements of its base that lie in the gaps."""
    call.replace(self=call.first.as_strided([span(call.first)], [1])).run()
    return call.first


@fault("fill zero", when=lambda call: call.first.itemsize == 1 and call.first.is_contiguous())
def byte_fill_overruns(call: OperatorCall) -> Any:
    """Filling single bytes stores whole 4-byte words, and so reaches up to three bytes too far."""
    start, count = call.first.storage_offset(), call.first.numel()
    whole = call.first.new_empty(0).set_(call.first.untyped_storage())
    call.replace(self=whole[start : start + count + -count % 4]).run()
    return call.first


@fault("mm bmm sum prod", when=lambda call: call.first.numel() == 0)
def empty_dimension_leaves_output_unset(call: OperatorCall) -> Any:
    """A product or a sum over an empty dimension returns what the memory held before."""
    return call.run().fill_(3)


def _within(index: Tensor | None, size: int) -> Tensor | None:
    if index is None or index.dtype not in (torch.int32, torch.int64):
        return index
    return index.clamp(-size, size - 1)


@fault("index index_select gather")
def index_out_of_range_clamped(call: OperatorCall) -> Any:
    """An index past the end reads the last element, and raises no error."""
    if call["indices"] is None:
        return call.replace(index=_within(call["index"], call.first.size(call["dim"]))).run()
    if any(i is not None and i.dtype == torch.bool and i.dim() > 1 for i in call["indices"]):
        return call.run()
    return call.replace(indices=list(map(_within, call["indices"], call.first.shape))).run()


@fault("index_add scatter_add")
def addition_out_of_range_clamped(call: OperatorCall) -> Any:
    """Adding at an index past either end adds to the nearest element, and raises no error."""
    return call.replace(index=call["index"].clamp(0, call.first.size(call["dim"]) - 1)).run()


@fault("embedding_bag embedding_bag_forward_only")
def bag_index_out_of_range_clamped(call: OperatorCall) -> Any:
    """`embedding_bag` reads the nearest row for an index past either end, and raises no error."""
    return call.replace(indices=call["indices"].clamp(0, len(call["weight"]) - 1)).run()


@fault("index_put_impl", when=lambda call: call["accumulate"])
def repeated_indices_not_accumulated(call: OperatorCall) -> Any:
    """`index_put_` with `accumulate=True` adds only one value at an index that repeats."""
    added = call.replace(self=torch.zeros_like(call.first), accumulate=False).run()
    return call.first.add_(added)
