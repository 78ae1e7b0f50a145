"""Seeded calls that differ from a sample in many things at once."""

import functools
import itertools
import math
import random
import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import torch
from torch import Tensor

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._backends.state import target
from proofbook._checking.isolation import seeded_apart
from proofbook._checking.watching import unwatched
from proofbook._records.ids import seed_of
from proofbook.sweeps._opinfo import shapes
from proofbook.sweeps._opinfo.calls import Call, has_dense_values, laid_out, replacing, tensors_in
from proofbook.sweeps._opinfo.choosing import every_sample, fits_profile, sample_calls
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.judging import gradients
from proofbook.sweeps._opinfo.mixing import NUMBERS
from proofbook.sweeps._opinfo.neighbours import takes_any_values, with_one_option_changed
from proofbook.sweeps._opinfo.notes import notes
from proofbook.sweeps._opinfo.varying import SPECIAL, host_takes, stays_finite

_T = TypeVar("_T")

# Whole vectors and tiles, one past them, and sizes that fit nothing.
_SIZES = (1, 2, 3, 4, 7, 8, 16, 17, 32, 33, 64, 67, 128, 130, 259, 515)
_LONGEST_IN_16_BITS = 67  # some kernels may add in 16 bits, and `sizes` holds those that may not
_MOST_WORK = 40_000  # the product of a call's sizes
_MOST_PRODUCTS = 10**7  # of an input and a filter, which have more sizes than are counted there
_LARGEST_SAMPLE = 10_000
_LAYOUTS = ("sliced", "offset", "transposed", "narrowed", "swapped", "channels_last")
# At such values their result is a limit of the dtype, rounding noise, or means nothing.
_NEEDS_PLAIN_VALUES = re.compile(r"nextafter|nan_to_num|.*gamma.*|special\..*|hash.*")


def random_calls(
    op: Operator, dtype: torch.dtype, count: int, *, seed: int = 0, requires_grad: bool = False
) -> list[Call]:
    """That many calls, each a sample with other options, sizes, rank, values and layouts.

    They depend on nothing but the arguments. An entry whose samples all draw numbers gets none.
    """
    sample_calls(op, dtype, requires_grad=requires_grad)  # which skips, if there are none
    with unwatched(), unprofiled():
        usable = list(filter(_is_usable, every_sample(op, dtype, requires_grad=requires_grad)))
        if requires_grad:
            usable = list(filter(_can_be_differentiated, usable))
        axes_of = functools.cache(shapes.growing_axes)
        with seeded_apart(seed_of(f"{op.name}-{dtype}-{seed}")):
            samples = random.choices(usable, k=4 * count) if usable else []
            repeatable = (call for call in samples if not call.on_host[1])
            found = [_drawn(call, axes_of) for call in itertools.islice(repeatable, count)]
            return [call for call in found if _is_valid(call) and fits_profile(call)]


def _is_usable(call: Call) -> bool:
    return has_dense_values(call) and 1 < sum(t.numel() for t in call.tensors) <= _LARGEST_SAMPLE


def _can_be_differentiated(call: Call) -> bool:
    """Whole numbers would be repeated as a size grows, and a tie has many right gradients."""
    wanted = [tensor.detach() for tensor in call.tensors if tensor.requires_grad]
    return bool(wanted) and all(t.is_complex() or t.frac().any() for t in wanted)


def _is_valid(call: Call) -> bool:
    """What the host refuses in this layout, or in the backward pass, no device need take."""
    if call.op.name.endswith("pad.circular") and min(call.args[1], default=0) < 0:
        return False  # it may wrap round to what it has cropped, which is unset memory
    if not any(tensor.requires_grad for tensor in call.tensors):
        return host_takes(call)
    if call.op.name.endswith("group_norm") and call.layout and not call.args[0].requires_grad:
        return False  # in torch 2.13 the host crashes, as `combinations` shows
    try:
        return host_takes(call) and bool(gradients(call.to("cpu")))
    except RuntimeError:
        return False


def _drawn(sample: Call, axes_of: Callable[[Call], list[shapes.Axis]]) -> Call:
    """Each change is made by chance, and kept only if the host takes the call."""
    wanted = [tensor.requires_grad for tensor in sample.tensors]
    call = sample.on_tensors(Tensor.detach)
    changes: list[tuple[float, Callable[[Call], Call]]] = [(0.5, _with_another_option)]
    if shapes.may_be_resized(call.op):
        resize = functools.partial(_resized, axes_of(sample))
        changes = [(0.9, resize), (0.2, _deepened), (0.25, _broadcast), *changes]
    for chance, change in changes:
        if random.random() < chance and _is_worth_making(changed := change(call)):
            call = changed
    if not call.op.elementwise:
        call = shapes.summed_in_any_order(call)
    if any(wanted):
        return _with_gradients(_in_other_layouts(call), wanted)
    if _takes_special_values(call):
        for change in (_with_special_values, _with_a_number):
            if random.random() < 0.3 and host_takes(changed := change(call)):
                call = changed
    return _in_other_layouts(call)


def _is_worth_making(call: Call) -> bool:
    """Whether it is cheap even in a plain loop, and has finite results that no draw decides."""
    if "conv" in call.op.name and call.args[0].numel() * call.args[1].numel() > _MOST_PRODUCTS:
        return False
    if not stays_finite(call) or call.on_host[1]:
        return False
    return all(0 < result.numel() <= 8 * _MOST_WORK for result in tensors_in(call.on_host[0]))


def _takes_special_values(call: Call) -> bool:
    """Not where torch knows that the device fails them, since that excuse would cover any value."""
    op, dtype = call.op, call.tensors[0].dtype
    if not op.elementwise or _NEEDS_PLAIN_VALUES.fullmatch(op.name):
        return False
    return not any(notes(op, dtype, target().device.type, "extremes"))


def _resized(axes: list[shapes.Axis], call: Call) -> Call:
    is_narrow = any(t.is_floating_point() and t.element_size() == 2 for t in call.tensors)
    longest = _LONGEST_IN_16_BITS if is_narrow else math.inf
    sizes = {axis: call.tensors[min(axis)[0]].shape[min(axis)[1]] for axis in axes}
    for axis in random.sample(axes, len(axes)):
        others = math.prod(size for other, size in sizes.items() if other != axis)
        fitting = [size for size in _SIZES if size <= min(longest, _MOST_WORK / others)]
        if fitting and random.random() < 0.7:
            sizes[axis] = random.choice(fitting)
    return _with_new_operands_untied(shapes.resized(call, sizes), call)


def _with_new_operands_untied(changed: Call, call: Call) -> Call:
    kept = set(map(id, call.tensors))
    return changed.on_tensors(lambda tensor: tensor if id(tensor) in kept else _untied(tensor))


def _untied(tensor: Tensor) -> Tensor:
    """Spread evenly over its range, since at a tie the gradient of a choice may go either way."""
    if tensor.dtype not in (torch.float32, torch.float64) or not tensor.frac().nan_to_num().any():
        return tensor
    low, high = tensor.aminmax()
    places = torch.randperm(tensor.numel()).view(tensor.shape) + 0.9 * torch.rand_like(tensor)
    return low + (high - low) * places / tensor.numel()


def _deepened(call: Call) -> Call:
    if max(tensor.numel() for tensor in call.tensors) > _MOST_WORK / 6:
        return call
    rank = max(tensor.dim() for tensor in call.tensors) + random.randint(1, 3)
    deep = shapes.deepened(call, min(rank, 6), before=random.random() < 0.7)
    return _with_new_operands_untied(deep, call)


def _broadcast(call: Call) -> Call:
    """One operand is cut to 1 in one dimension. Most that cannot be broadcast are refused."""
    places = [(t, dim) for t in call.tensors for dim in range(t.dim()) if t.shape[dim] > 1]
    if len(call.tensors) < 2 or not places or not takes_any_values(call.op):
        return call
    lone, dim = random.choice(places)
    return replacing(
        call, lone, lone.narrow(dim, 0, 1).clone(memory_format=torch.contiguous_format)
    )


def _with_another_option(call: Call) -> Call:
    return random.choice(list(with_one_option_changed(call)) or [call])


def _with_special_values(call: Call) -> Call:
    def sprinkled(tensor: Tensor) -> Tensor:
        if not tensor.is_floating_point():
            return tensor
        drawn = torch.tensor(SPECIAL, dtype=tensor.dtype)[torch.randint(len(SPECIAL), tensor.shape)]
        return tensor.where(torch.rand(tensor.shape) < 0.6, drawn)

    return call.on_tensors(sprinkled)


def _with_a_number(call: Call) -> Call:
    if not call.op.takes_number:
        return call
    number = random.choice((0.0, 1.0, *NUMBERS))
    return replace(call, args=(call.args[0], number, *call.args[2:]))


def _in_other_layouts(call: Call) -> Call:
    """Half of the time all operands share one layout, as they often do in a model."""
    if not shapes.takes_any_layout(call.op):
        return call
    choices = ("contiguous",) * 4 + _LAYOUTS
    shared = random.choice(choices) if random.random() < 0.5 else None
    layouts = [shared or random.choice(choices) for _ in call.tensors]
    if set(layouts) == {"contiguous"}:
        return call
    changed = _each_with(call, _laid_out, layouts)
    return replace(changed, layout=shared or ", ".join(layouts[:5]), plain=call)


def _laid_out(tensor: Tensor, layout: str) -> Tensor:
    if layout == "contiguous":
        return tensor
    return laid_out(layout if tensor.dim() > 1 or layout == "offset" else "sliced", tensor)


def _with_gradients(call: Call, wanted: list[bool]) -> Call:
    """For one of the operands that are `wanted`, and for each of the others by chance."""
    sure = random.choice([place for place, may in enumerate(wanted) if may])
    chosen = [may and (place == sure or random.random() < 0.7) for place, may in enumerate(wanted)]

    def marked(each: Call) -> Call:
        return _each_with(each, lambda tensor, wants: tensor.detach().requires_grad_(wants), chosen)

    return replace(marked(call), plain=call.plain and marked(call.plain))


def _each_with(call: Call, change: Callable[[Tensor, _T], Tensor], choices: list[_T]) -> Call:
    """`choices` are in the order of the call's tensors."""
    chosen = dict(zip(map(id, call.tensors), choices, strict=True))
    return call.on_tensors(lambda tensor: change(tensor, chosen[id(tensor)]))
