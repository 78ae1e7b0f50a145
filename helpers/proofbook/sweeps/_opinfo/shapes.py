"""An entry's calls in other shapes: with a size grown or cut to 1, and with more dimensions.

No entry says which sizes of its operands must agree. The host does, by refusing what does not fit.
"""

import itertools
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook.sweeps._opinfo.calls import Call, tensors_in
from proofbook.sweeps._opinfo.choosing import most_varied, sample_calls
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.varying import host_takes, overruns_the_hosts_memory, stays_finite

Axis = frozenset[tuple[int, int]]  # dimensions that must agree, each by its operand's number

_SIZES = (73731, 4611, 1155, 291, 67)  # past 2**16, 2**12, 2**10, 2**8 and 2**6
_PROBE = 13
_MOST_AXES = 5
# Their operands must be distinct, sorted, invertible or in step, in ways that the host takes on
# trust; or their shapes are arguments; or a value could fall on the edge of a bin.
_KEEPS_ITS_SHAPES = re.compile(
    r"linalg\.(?!(vector_)?norm$|cross|vecdot|multi_dot|diagonal).*|lu.*|cholesky.*|(geq|orm)?qrf?"
    r"|triangular_solve|svd|pinverse|logdet|norm\.nuc|matrix_exp|searchsorted|bucketize|hist.*"
    r"|scatter|(index_)?put|index_copy|_[a-z].*|native_.*|sparse.*|as_strided.*|resize.*|istft"
    r"|.*(lowrank|unpool|ctc_loss|backward|fractional|multilabel_margin|multi_head|empty|bag).*"
    r"|combinations|cartesian_prod|meshgrid.*|repeat_interleave"
)
_DEMANDS_A_LAYOUT = re.compile(
    r"(view|as_strided|resize).*|take_along_dim|kron|.*max_pool3d|native_group_norm"
)
# Their work grows faster than their operands, or they find their coordinates in float32.
_STAYS_MODEST = re.compile(r"isin|.*(attention|interpolate|upsample|grid_sample|quantile).*")
# Along a long side, that rounding would show in their weights. Their batch and channels grow.
_BLENDS = re.compile(r".*((interpolate|upsample).*(linear|cubic)|grid_sample.*)")


def may_be_resized(op: Operator) -> bool:
    return not _KEEPS_ITS_SHAPES.fullmatch(op.name)


def takes_any_layout(op: Operator) -> bool:
    return not _DEMANDS_A_LAYOUT.fullmatch(op.name)


def growing_axes(call: Call) -> list[Axis]:
    if _BLENDS.fullmatch(call.op.name):
        return [axis for axis in _axes(call) if axis & {(0, 0), (0, 1)}]
    return _axes(call)


def grown_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Each size in turn past 2**10, and as far as stays cheap; then two at once."""
    found: list[Call] = []
    for number, call in enumerate(_models(op, dtype)):
        axes = growing_axes(call)
        pairs = [[axes[0], axes[-1]], axes[-2:]] if len(axes) > 1 else []
        for growing in dict.fromkeys(map(tuple, [*([axis] for axis in axes), *pairs])):
            found += _grown(call, growing, axes, largest=not number)
    return found


def _grown(
    call: Call, growing: Sequence[Axis], axes: list[Axis], *, largest: bool
) -> Iterator[Call]:
    # The host's own kernels have few thresholds, and wait for full depth.
    brief = target().device.type == "cpu" and target().depth == "quick"
    most = 2**13 if brief else 300_000
    for others in ({axis: 2 for axis in axes if axis not in growing}, {}):

        def at(size: int, others: Mapping[Axis, int] = others) -> Call:
            return resized(call, {**others, **dict.fromkeys(growing, size)})

        if not (host_takes(small := at(_PROBE)) and host_takes(large := at(2 * _PROBE))):
            continue
        fitting = [size for size in _SIZES if _elements(small, large, size) <= most]
        if not largest or _STAYS_MODEST.fullmatch(call.op.name):
            fitting = [size for size in fitting if size <= 1155]
        sizes = [size for size in fitting if size == fitting[0] or (size == 1155 and not brief)]
        for grown in filter(stays_finite, map(summed_in_any_order, map(at, sizes))):
            yield grown
            if len(growing) > 1 and takes_any_layout(call.op):
                layout = "swapped" if grown.tensors[0].dim() > 2 else "transposed"
                yield from (c for c in grown.laid_out(layout) if not overruns_the_hosts_memory(c))
        return


def summed_in_any_order(call: Call) -> Call:
    """Rounding errors that do not conspire grow as the square root of the number of terms."""
    terms = max(tensor.numel() for tensor in call.tensors)
    return replace(call, drift=math.sqrt(terms) * torch.finfo(torch.float32).eps / 2)


def _elements(small: Call, large: Call, size: int) -> float:
    """Of the largest operand or result at `size`, to judge by how two probes differ."""
    counts = [[t.numel() for t in c.tensors + tensors_in(c.on_host[0])] for c in (small, large)]
    if len(counts[0]) != len(counts[1]):  # it gives a tensor for each row
        return math.inf if size > _SIZES[-2] else 0
    ratio = size / (2 * _PROBE)
    growth = zip(*counts, strict=True)
    powers = ((b, round(math.log2(b / a)) if b > a > 0 else 0) for a, b in growth)
    return float(max(count * ratio**power for count, power in powers))


def unit_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Each size in turn cut to 1, then all but one, then all. The first come with gaps too."""
    found = []
    for call in _models(op, dtype)[:1]:
        axes = _axes(call)
        cuts = [*({axis} for axis in axes), set(axes[1:]), set(axes[:-1]), set(axes)]
        for cut in filter(None, dict.fromkeys(map(frozenset, cuts))):
            if stays_finite(unit := resized(call, dict.fromkeys(cut, 1))):
                found += [unit, *(unit.laid_out("sliced") if len(cut) == 1 else ())]
    return found


def deep_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """The operands of the highest rank with more dimensions, before theirs or after."""
    small = [c for c in _models(op, dtype) if max(t.numel() for t in c.tensors) <= 1000]
    plans = itertools.product(small, [(5, True), (6, False)])
    return [*filter(stays_finite, (deepened(c, rank, before=side) for c, (rank, side) in plans))]


def deepened(call: Call, rank: int, *, before: bool) -> Call:
    highest = max(tensor.dim() for tensor in call.tensors)
    more = (2, 3, 1, 2, 2, 2)[: max(rank - highest, 1)]

    def deepen(tensor: Tensor) -> Tensor:
        shape = (*more, *tensor.shape) if before else (*tensor.shape, *more)
        return _redrawn(tensor, shape) if tensor.dim() == highest else tensor

    return call.on_tensors(deepen)


def _models(op: Operator, dtype: torch.dtype) -> list[Call]:
    """The two samples that differ most, of those that have several values and draw none."""
    if not may_be_resized(op):
        return []
    usable = [
        call
        for call in sample_calls(op, dtype)
        if call.tensors and call.tensors[0].numel() > 1 and all(t.numel() for t in call.tensors)
    ]
    return most_varied([call for call in usable if not call.on_host[1]], 2)


def _axes(call: Call) -> list[Axis]:
    """The sizes of a call that can change, each as the dimensions that must change together."""
    shapes = [tensor.shape for tensor in call.tensors]
    every = [(number, dim) for number, shape in enumerate(shapes) for dim in range(len(shape))]
    found: list[Axis] = []
    for lead, dim in every:
        free = [place for place in every if not any(place in axis for axis in found)]
        if (lead, dim) not in free or len(found) == _MOST_AXES:
            continue
        alike = [(n, d) for n, d in free if shapes[n][d] == shapes[lead][dim] and n != lead]
        guesses = [
            [(n, d) for n, d in alike if d == dim],
            [(n, d) for n, d in alike if d - len(shapes[n]) == dim - len(shapes[lead])],
            [],
            *([place] for place in alike[:4]),
            dict(alike).items(),
            dict(reversed(alike)).items(),
        ]
        tried = dict.fromkeys(frozenset([(lead, dim), *guess]) for guess in guesses)
        fitting = (axis for axis in tried if host_takes(resized(call, {axis: _PROBE})))
        found += itertools.islice(fitting, 1)
    return found


def resized(call: Call, sizes: Mapping[Axis, int]) -> Call:
    wanted = {place: size for axis, size in sizes.items() for place in axis}
    numbers = {id(tensor): number for number, tensor in enumerate(call.tensors)}

    def resize(tensor: Tensor) -> Tensor:
        number = numbers[id(tensor)]
        shape = tuple(wanted.get((number, dim), size) for dim, size in enumerate(tensor.shape))
        return tensor if shape == tensor.shape else _redrawn(tensor, shape)

    return call.on_tensors(resize)


def _redrawn(tensor: Tensor, shape: tuple[int, ...]) -> Tensor:
    """Other values from the same range. Whole numbers may be labels, so they are only repeated."""
    if tensor.is_floating_point() and tensor.frac().nan_to_num().any():
        low, high = tensor[tensor.isfinite()].aminmax()
        if low == high:  # equal terms hide a wrong order, and their rounding errors add up
            low = high / 2
        return low + (high - low) * torch.rand(shape, dtype=tensor.dtype)
    return tensor.reshape(-1)[torch.randint(tensor.numel(), shape)]
