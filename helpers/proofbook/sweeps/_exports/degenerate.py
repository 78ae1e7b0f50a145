"""Calls at the edge of what an operator allows: sizes of 1, and numbers at 0, 1 and their limits.

There a translation's special cases begin, an axis can be squeezed by mistake, and a formula that
divides by a size less one has no answer.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook.sweeps._exports.changing import (
    Change,
    Place,
    arguments_of,
    in_turn,
    made_from,
    telling,
    with_argument,
)
from proofbook.sweeps._opinfo.calls import Call, mapped, replacing
from proofbook.sweeps._opinfo.database import Operator

# These check too little: for such arguments they crash in eager, or read memory that is not theirs.
UNCHECKED = re.compile(r"_.*(?<!__)|.*(native_|as_strided|unpool|ctc_|embedding_bag|sampler).*")
_TAKES_NUMBERS = re.compile(
    r"add|div\.floor.*|pow|remainder|fmod|logit|.*\.(softplus|hardtanh|threshold)"
)
# These wait for full depth. They have no use for a size, or are translated as another entry is.
_SECOND_PLACE = re.compile(
    r"""(?x) clone | contiguous | resolve_.* | to | .*_like | new_.* | zeros? _? | ones | m?[TH] | t
    | flip(lr|ud) | vdot | ravel | .*_as | view | addmm\.dec.* | addc.* | addr | addbmm | norm.*
    | linalg\.(diagonal|cross|vecdot) | min\..* | amin | aminmax | argmin | std | nansum | triu
    | scatter_reduce\.(prod|mean|amin) | split\.list_args | pad\.replicate_neg.* | upsample_.*
    | gelu | leaky_relu | hardswish | logaddexp2 | l1_loss | dist | kron | trace | movedim | inner
    | constant_pad_nd | conv_transpose3d | avg_pool3d | max_pool3d | dropout | argwhere | any
    | broadcast_.* | index_(fill|copy) | logdet | outer | binary_cross.* | masked_fill | lerp
    | interpolate\.(trilinear|nearest-exact) | channel_shuffle | all | rms_norm | conv3d"""
)
_SELDOM_EXPORTED = re.compile(r".*adaptive_(max_pool.d|avg_pool3d)|squeeze\.multiple|cdist")
_FACTORS = ("alpha", "beta", "value")  # these only scale a term
# Its numbers are a dropout's probability, or a variance's floor, which must stay positive.
_KEEPS_FRACTIONS = re.compile(r".*(dropout|attention|(?<!vector)_norm|normalize|isclose).*")


def has_edges(op: Operator) -> bool:
    if _SELDOM_EXPORTED.fullmatch(op.name):
        return False
    if _SECOND_PLACE.fullmatch(op.name.removeprefix("nn.functional.")):
        return target().depth == "full"
    return not op.elementwise or bool(_TAKES_NUMBERS.fullmatch(op.name))


def degenerate_calls(usual: Sequence[Call]) -> list[Call]:
    """An edge that one of the usual calls is at already is not tried again."""
    if not (calls := telling(usual)):
        return []
    op = calls[0].op
    changes: list[Change] = [functools.partial(_at, *edge) for edge in _edges_not_tried(calls)]
    if not op.elementwise:
        changes += [in_turn(_largest), in_turn(_smallest)]
        changes += [in_turn(functools.partial(_alternate_sizes, start)) for start in (0, 1)]
        if op.family == "nn":
            ranks = {call.tensors[0].dim() for call in calls if call.tensors}
            changes.append(functools.partial(_unbatched, ranks))
    return made_from(calls, changes)


def _numbers(value: Any) -> list[Any]:
    """Those of an argument that is a number, or a list of them."""
    items = list(value) if isinstance(value, list | tuple) else [value]
    return items if all(type(item) in (int, float) for item in items) else []


def _is_axis(call: Call, place: Place) -> bool:
    """Whether the argument names dimensions, by how the host refuses one that is not there."""
    try:
        if call.op.family != "nn" and type(arguments_of(call)[place]) is not float:
            next(_at(place, 9, call)).to("cpu").run()
    except (IndexError, RuntimeError, TypeError, ValueError) as error:
        return "Dimension out of range" in str(error)
    return False


def _edges_not_tried(calls: Sequence[Call]) -> Iterator[tuple[Place, Any]]:
    """An integer at 1 and at 0; a fraction at 0 and below it."""
    tried: dict[Place, list[list[Any]]] = {}
    for call in calls:
        for place, value in arguments_of(call).items():
            if (numbers := _numbers(value)) and (place in tried or not _is_axis(call, place)):
                tried.setdefault(place, []).append(numbers)
    op = calls[0].op
    for place, lists in tried.items():
        if place in _FACTORS:
            edges: tuple[Any, ...] = (0,)
        elif type(lists[0][0]) is int:
            edges = (1,) if op.family == "nn" else (1, 0)
        elif _KEEPS_FRACTIONS.fullmatch(op.name):
            continue
        else:
            edges = (0.0,) if any(min(each) < 0 for each in lists) else (0.0, -0.75)
        yield from ((place, edge) for edge in edges if not any({*own} == {edge} for own in lists))


def _at(place: Place, edge: Any, call: Call) -> Iterator[Call]:
    if _numbers(value := arguments_of(call).get(place)):
        listed = tuple(value) if isinstance(value, torch.Size) else value
        yield with_argument(call, place, mapped(lambda _: edge, listed))


def _largest(call: Call) -> Iterator[Change]:
    return _limits(call, 1)


def _smallest(call: Call) -> Iterator[Change]:
    return _limits(call, -1)


def _limits(call: Call, sign: int) -> Iterator[Change]:
    """Each integer goes as far as the host allows: to a size or the rank, or else well past them.

    Going down, a dimension or an index is counted from the end.
    """
    if not call.tensors or (sign < 0 and "pad" in call.op.name):  # it would crop all away
        return
    sizes = {*call.tensors[0].shape, call.tensors[0].dim()}
    near = {2 * max(sizes) + 1, *(n + by for n in sizes for by in (-1, 0, 1)), 2, 1}
    bounds = [sign * n for n in sorted(near - {0}, reverse=True)]
    for place, value in arguments_of(call).items():
        for item, number in enumerate(_numbers(value)):
            is_passed_over = place in _FACTORS or (sign > 0 and _is_axis(call, place))
            if type(number) is int and not is_passed_over:
                yield functools.partial(_pushed, place, item, bounds)


def _pushed(place: Place, item: int, bounds: Sequence[int], call: Call) -> Iterator[Call]:
    value = arguments_of(call)[place]
    numbers = _numbers(value)
    for bound in bounds:
        if (bound - numbers[item]) * bound > 0:
            moved = (*numbers[:item], bound, *numbers[item + 1 :])
            yield with_argument(call, place, bound if type(value) is int else moved)


def _alternate_sizes(start: int, call: Call) -> Iterator[Change]:
    """Every other dimension, so that two calls cut each, and leave elements to get wrong."""
    for dim in range(start, call.tensors[0].dim() if call.tensors else 0, 2):
        yield functools.partial(cut_to_one, dim)


def cut_to_one(dim: int, call: Call) -> Iterator[Call]:
    """The first operand's dimension, with whatever else has that size, and must follow it."""
    first = call.tensors[0]
    if (size := first.shape[dim]) == 1:
        return

    def cut(at: int | None, tensor: Tensor) -> Tensor:
        own = dim if tensor is first else at
        for each in range(tensor.dim()):
            if tensor.shape[each] == size and own in (each, None):
                tensor = tensor.narrow(each, 0, 1)
        return tensor.contiguous()

    alone = replacing(call, first, first.narrow(dim, 0, 1))
    variants = [*(call.on_tensors(functools.partial(cut, at)) for at in (dim, None, 0, 1)), alone]
    yield from variants
    for variant in variants:  # with arguments and indices that named the size, or lay within it
        yield variant.mapped(lambda value: 1 if type(value) is int and value == size else value)
    if any(tensor.dtype == torch.int64 for tensor in call.tensors):
        for variant in variants:
            yield variant.on_tensors(lambda t: t * 0 if t.dtype == torch.int64 else t)


def _unbatched(tried: set[int], call: Call) -> Iterator[Call]:
    if call.tensors and (first := call.tensors[0]).dim() == min(tried) > 1:
        yield replacing(call, first, first[0])
        yield call.on_tensors(lambda t: t[0] if t.shape[:1] == first.shape[:1] else t)
