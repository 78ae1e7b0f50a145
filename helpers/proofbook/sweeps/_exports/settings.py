"""Calls that are exported in another way than by default: at another opset, or with open sizes."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook.sweeps._exports.changing import first_taken
from proofbook.sweeps._exports.degenerate import cut_to_one
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.shapes import may_be_resized
from proofbook.sweeps._opinfo.varying import host_takes

# The oldest that the exporter writes without converting down, and the one that has attention.
# Quick depth takes the entries for which the translation or the kernel differs there.
_OPSETS = {
    18: r"(avg_pool2d|gelu|grid_sample|pad\.circular)|fft\.i?rfft|isinf",
    23: r"(scaled_dot_product_attention|(group|rms)_norm|avg_pool1d|max_pool1d)",
}
# Their translations work with sizes, and so may take one for a constant.
_READS_SIZES = re.compile(
    r"""(?x) (un)?flatten | expand_as | repeat_interleave | tile | roll | flip | chunk | unfold
    | slice_scatter | diagonal | tril | index_(add|put) | scatter_reduce\.sum | masked_scatter
    | var | sort | full_like | fft\.rfft | max_pool1d | (group|instance)_norm | pixel_unshuffle
    | interpolate\.nearest | scaled_dot_product_attention"""
)
_ONE_RESULT_PER_ROW = re.compile(r"unbind.*|tensor_split")  # but a model has a fixed number


@dataclass(frozen=True, eq=False, repr=False)
class ExportCall(Call):
    """A call, and how it is exported. Its `plain`, if it has one, is what the export traces."""

    opset: int | None = None
    dynamic: tuple[tuple[int, ...], ...] = ()  # for each operand, the dimensions that are left open

    def __repr__(self) -> str:
        how = f" at opset {self.opset}" if self.opset else " with dynamic shapes"
        return super().__repr__() + how


def opset_of(call: Call) -> int | None:
    return call.opset if isinstance(call, ExportCall) else None


def open_dimensions(call: Call) -> tuple[tuple[int, ...], ...]:
    return call.dynamic if isinstance(call, ExportCall) else ()


def operands_of(call: Call) -> list[Tensor]:
    """The tensors, in the order in which an export takes them."""
    found: list[object] = []
    call.mapped(found.append)
    return [value for value in found if isinstance(value, Tensor)]


def opsets_for(op: Operator) -> list[int]:
    name, is_full = op.name.removeprefix("nn.functional."), target().depth == "full"
    return [opset for opset, names in _OPSETS.items() if is_full or re.fullmatch(names, name)]


def reads_sizes(op: Operator) -> bool:
    listed = _READS_SIZES.fullmatch(op.name.removeprefix("nn.functional."))
    is_open = may_be_resized(op) and not (op.elementwise or _ONE_RESULT_PER_ROW.fullmatch(op.name))
    return bool(listed) or (target().depth == "full" and is_open)


def at_other_opsets(usual: list[Call]) -> list[Call]:
    return [
        ExportCall(call.op, call.args, call.kwargs, opset=opset)
        for call in usual
        for opset in opsets_for(call.op)
    ]


def with_open_sizes(call: Call) -> Iterator[Call]:
    """The call, to be traced with every size open that can change; and then with other sizes."""
    resized = call
    for size in sorted({size for tensor in call.tensors for size in tensor.shape} - {0, 1}):
        larger = (resized.on_tensors(functools.partial(_grown, size, to)) for to in _other(size))
        resized = next(filter(host_takes, larger), resized)
    if resized is not call:
        traced, larger_call = traced_and_run(call, [resized])
        yield from (traced, larger_call)
        if _READS_SIZES.fullmatch(call.op.name.removeprefix("nn.functional.")):
            yield from _with_one_row(traced)


def _with_one_row(traced: Call) -> Iterator[Call]:
    """A batch of one is the commonest to be fed, and the one size that is never traced."""
    if 0 in open_dimensions(traced)[0] and (cut := first_taken(cut_to_one(0, traced))):
        numbers = [each.on_tensors(lambda _: torch.empty(0)) for each in (cut, traced)]
        if repr(numbers[0]) == repr(numbers[1]):
            yield replace(cut, plain=traced)


def traced_and_run(first: Call, others: list[Call], opset: int | None = None) -> list[Call]:
    """The first is traced, with those dimensions open in which the others differ from it."""
    dynamic = tuple(
        tuple(dim for dim in range(own[0].dim()) if len({tensor.shape[dim] for tensor in own}) > 1)
        for own in zip(*map(operands_of, [first, *others]), strict=True)
    )
    traced = ExportCall(first.op, first.args, first.kwargs, opset=opset, dynamic=dynamic)
    return [traced, *(replace(traced, args=c.args, kwargs=c.kwargs, plain=traced) for c in others)]


def _other(size: int) -> tuple[int, ...]:
    """Of the other parity if the call allows, and else a multiple."""
    return size + 3, 2 * size


def _grown(size: int, to: int, tensor: Tensor) -> Tensor:
    """It repeats its own values, which keeps an index in range, and moves floats apart."""
    for dim in (dim for dim, each in enumerate(tensor.shape) if each == size):
        tensor = tensor.index_select(dim, torch.arange(to) % size)
        if tensor.is_floating_point():
            tensor = tensor * (1 - torch.rand(tensor.shape, dtype=tensor.dtype) / 8)
    return tensor
