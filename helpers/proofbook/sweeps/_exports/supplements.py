"""Calls on which translations tend to go wrong, and which the database lacks."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

import torch
from torch import Tensor

from proofbook.sweeps._opinfo.calls import Call, replacing
from proofbook.sweeps._opinfo.varying import host_takes

_STRETCHES = re.compile(
    r"masked_(fill|scatter)|where|clamp|lerp|addc(mul|div)|(b?add)?bmm|addm[mv]|matmul"
)
_POOLS = re.compile(r"nn\.functional\.(avg|max)_pool([12])d")
_SLIDES = re.compile(r"nn\.functional\.(avg_pool|max_pool|conv|conv_transpose|unfold)([23]d)?")
_BY_DIMENSION = {
    "size": (11, 9, 10),
    "kernel_size": (5, 3, 2),
    "stride": (1, 2, 3),
    "padding": (2, 0, 1),
    "dilation": (1, 3, 2),
    "output_padding": (0, 1, 2),
}


def supplemented(chosen: list[Call], *, options: bool) -> list[Call]:
    """The calls that were chosen for an entry, and more that are made from the first.

    Without `options`, only those that could go another way in another dtype.
    """
    if not chosen:
        return []
    first = chosen[0]
    more = [*_with_a_number(first)]
    if options:
        more += [*_stretched(first), *_last_windows(first), *filter(host_takes, _uneven(first))]
    return [*map(_with_several_channels, chosen), *more]


def boolean_masks(found: list[Call]) -> Iterator[Call]:
    """The database gives attention only masks that are added to the scores."""
    for call in found:
        if isinstance(mask := call.kwargs.get("attn_mask"), Tensor) and mask.is_floating_point():
            seen = mask >= mask.median(-1, keepdim=True).values
            yield replace(call, kwargs={**call.kwargs, "attn_mask": seen})


def _with_a_number(call: Call) -> Iterator[Call]:
    """A Python number takes another overload, and a fraction makes integers into floats."""
    if call.op.takes_number:
        first, _, *rest = call.args
        variants = (replace(call, args=(first, number, *rest)) for number in (2.5, 3))
        yield from itertools.islice(filter(host_takes, variants), 1)


def _stretched(call: Call) -> Iterator[Call]:
    """Each operand in turn keeps its rank, but has to be broadcast along one dimension."""
    for tensor in call.tensors if _STRETCHES.fullmatch(call.op.name) else ():
        thin = (tensor.narrow(dim, 0, 1) for dim in (-1, 0) if tensor.dim() > 1)
        variants = (replacing(call, tensor, each) for each in thin if each.shape != tensor.shape)
        yield from itertools.islice(filter(host_takes, variants), 1)


def _last_windows(call: Call) -> Iterator[Call]:
    """With `ceil_mode`, one that would start in the padding, and one that reaches beyond it."""
    if (pool := _POOLS.fullmatch(call.op.name)) and call.args[0].is_floating_point():
        counted = [{"count_include_pad": b} for b in (True, False)] if pool[1] == "avg" else [{}]
        for (size, kernel), options in itertools.product([(5, 2), (6, 3)], counted):
            values = torch.rand(2, 2, *[size] * int(pool[2])) - 0.75
            yield Call(call.op, (values, kernel, 2, 1), {"ceil_mode": True, **options})


def _uneven(call: Call) -> Iterator[Call]:
    """Each option differs between the dimensions, each of which gets each value in turn."""
    if not (slides := _SLIDES.fullmatch(call.op.name)):
        return
    kind, rank = slides[1], int((slides[2] or "2")[0])
    for turn in range(rank):
        given = {name: (2 * each[:rank])[turn:][:rank] for name, each in _BY_DIMENSION.items()}
        operands = [torch.rand(2, 2, *given.pop("size")) - 0.75]
        if kind.startswith("conv"):
            operands.append(torch.rand(2, 2, *given.pop("kernel_size")) - 0.5)
        if kind != "conv_transpose":
            del given["output_padding"]
        if kind != "avg_pool":
            yield Call(call.op, tuple(operands), given)
            continue
        del given["dilation"]
        for counted in (True, False):
            yield Call(call.op, tuple(operands), {**given, "count_include_pad": counted})


def _with_several_channels(call: Call) -> Call:
    """One sample of one channel hides the order in which a layer takes them."""
    if call.op.family != "nn" or call.op.elementwise or len(call.tensors) != 1:
        return call
    [lone] = call.tensors
    if lone.dim() < 3 or 1 not in lone.shape[:2] or not lone.is_floating_point():
        return call
    shape = [*(max(size, 2) for size in lone.shape[:2]), *lone.shape[2:]]
    wider = replacing(call, lone, 8 * torch.rand(shape, dtype=lone.dtype) - 4)
    return wider if host_takes(wider) else call
