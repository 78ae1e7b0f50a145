"""The calls that a screen tries: samples, and those with other values, dtypes and layouts."""

import functools
import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook.sweeps._compiling.operators import (
    OperatorTrial,
    dense,
    elementwise_trials,
    with_in_the_middle,
)
from proofbook.sweeps._opinfo.calls import Call, tensors_in
from proofbook.sweeps._opinfo.choosing import fits_profile, invalid_calls, sample_calls
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.forms import calls
from proofbook.sweeps._opinfo.neighbours import (
    options_of,
    with_one_operand_laid_out,
    with_one_option_changed,
    with_option,
)
from proofbook.sweeps._opinfo.shapes import takes_any_layout
from proofbook.sweeps._opinfo.varying import host_takes

_Change = Callable[[Tensor], Tensor]  # of each floating operand
_VALUES: dict[str, _Change] = {
    "with ties": lambda t: (t / 3).round(),  # and zeros
    "of zeros": torch.zeros_like,
    "with a NaN": functools.partial(with_in_the_middle, math.nan),
    "with an infinity": functools.partial(with_in_the_middle, -math.inf),
    "far from zero": lambda t: t * 100,
}
# Some other kernels crash on empty operands.
_TAKES_NOTHING = re.compile(
    r"(log_)?softmax|logsumexp|(std|var)_mean|aminmax|norm|dist|cat|stack|roll|flip|tri[lu]|trace"
    r"|(add|badd)?b?m[mv]|matmul|dot|index_(add|copy|fill|select)|.*(layer_norm|(mse|l1)_loss)"
)
# Whether an infinity that has no weight gives NaN differs among eager's own kernels.
_WEIGHS_NEIGHBOURS = re.compile(r".*(interpolate|upsample|grid_sample).*")
_DTYPES = (torch.bfloat16, torch.int64, torch.uint8, torch.bool, torch.complex64)


def samples(op: Operator, dtype: torch.dtype) -> list[OperatorTrial]:
    return [OperatorTrial([call]) for call in dense(sample_calls(op, dtype))]


def for_results(op: Operator, dtype: torch.dtype) -> Iterator[OperatorTrial]:
    found = dense(sample_calls(op, dtype))
    if op.elementwise:
        yield from elementwise_trials(_telling(found), 4, gradients=False)
    for call in _richest(found):
        yield from _trials(with_one_option_changed(call))
        # Where a draw drops an infinity, it decides whether the result has a NaN.
        yield from _with_values(call, {} if op.elementwise or call.on_host[1] else _VALUES)
        yield from _trials(call.laid_out("transposed", "channels_last"), keeps_strides=True)
        if takes_any_layout(op):
            yield from _trials(with_one_operand_laid_out(call), keeps_strides=True)
        yield from _trials(_promoted(call))
        for other in _DTYPES:
            if other in op.dtypes:
                yield from _trials([_changed(call, functools.partial(_cast, other))])
    if found and (op.family == "reductions" or _TAKES_NOTHING.fullmatch(op.name)):
        yield from _trials(calls(op, dtype, form="empty")[:2])


def _promoted(call: Call) -> Iterator[Call]:
    """With one operand in float64, which most entries refuse and the others must promote to."""
    floating = [tensor for tensor in call.tensors if tensor.is_floating_point()]
    if len(floating) > 1:
        yield call.on_tensors(lambda t: t.double() if t is floating[-1] else t)


def _cast(dtype: torch.dtype, tensor: Tensor) -> Tensor:
    if dtype.is_complex:
        return torch.complex(tensor, 1 - tensor)
    if dtype == torch.bool:
        return tensor > 0
    return (tensor if dtype.is_floating_point else tensor.long()).to(dtype)


def samples_with_gradients(op: Operator, dtype: torch.dtype) -> list[OperatorTrial]:
    found = _telling(dense(sample_calls(op, dtype, requires_grad=True)))
    most = None if target().depth == "full" else 1 if op.elementwise else 2
    return [OperatorTrial([call]) for call in found[:most]]


def for_gradients(op: Operator, dtype: torch.dtype) -> Iterator[OperatorTrial]:
    for call in _richest(dense(sample_calls(op, dtype, requires_grad=True))):
        yield from _with_values(call, {"with ties": _VALUES["with ties"]})
        for form, ending in _ENDINGS.items():
            ended = replace(call, op=_followed_by(op, ending))
            yield from _trials([ended], form=form)


# A compiled graph is given dense gradients, so one in another layout has to arise inside it.
_ENDINGS: dict[str, _Change] = {
    "summed": lambda t: t.sum(),
    "transposed": lambda t: t.transpose(0, -1).contiguous(),
}


def _followed_by(op: Operator, ending: _Change) -> Operator:
    """Under another name, so that no rule for the entry's own results is applied to these."""
    function = op.function

    def ended(*args: Any, **kwargs: Any) -> list[Tensor]:
        result = function(*args, **kwargs)
        parts = [result] if isinstance(result, Tensor) else result
        return [ending(t) for t in parts if isinstance(t, Tensor) and t.requires_grad]

    return replace(op, name=f"({op.name})", function=ended, elementwise=False)


def invalid_samples(op: Operator, dtype: torch.dtype) -> list[OperatorTrial]:
    """Not those whose operands overlap: the copies no longer do, and eager takes them."""
    found = dense(invalid_calls(op, target().device))
    refused = (c for c in found if all(t.is_cpu for t in c.tensors) and not host_takes(c))
    return [OperatorTrial([call], refused=True) for call in refused]


def misused_samples(op: Operator, dtype: torch.dtype) -> list[OperatorTrial]:
    """A sample in two dtypes, or with a number below zero, if eager refuses that."""
    made: list[tuple[str, Call]] = []
    for call in _richest(dense(sample_calls(op, dtype)))[:1]:
        numbers = [at for at, value in options_of(call).items() if type(value) in (int, float)]
        made += (("in two dtypes", other) for other in _promoted(call))
        made += (("with a negative number", with_option(call, at, -1.5)) for at in numbers)
    return [OperatorTrial([c], refused=True, form=form) for form, c in made if not host_takes(c)]


def _telling(found: list[Call]) -> list[Call]:
    return [
        call for call in found if all(t.numel() for t in call.tensors + tensors_in(call.on_host[0]))
    ]


def _richest(found: list[Call]) -> list[Call]:
    """At quick depth, of the calls on several values, the one with the most arguments."""
    several = [call for call in _telling(found) if call.tensors and call.tensors[0].numel() > 1]
    several.sort(key=lambda call: -len(call.args) - len(call.kwargs) - len(call.tensors))
    return several if target().depth == "full" else several[:1]


def _changed(call: Call, change: _Change) -> Call:
    def each(tensor: Tensor) -> Tensor:
        if not tensor.is_floating_point():
            return tensor
        return change(tensor.detach()).requires_grad_(tensor.requires_grad)

    return call.on_tensors(each)


def _with_values(call: Call, changes: dict[str, _Change]) -> Iterator[OperatorTrial]:
    """Only the first operand changes, since the others may be weights, variances or bounds."""
    for form, change in changes.items():
        if form == "with an infinity" and _WEIGHS_NEIGHBOURS.fullmatch(call.op.name):
            continue
        first = _changed(replace(call, args=call.args[:1], kwargs={}), change).args
        yield from _trials([replace(call, args=(*first, *call.args[1:]))], form=form)


def _trials(made: Iterable[Call], **more: Any) -> Iterator[OperatorTrial]:
    return (OperatorTrial([c], **more) for c in made if host_takes(c) and fits_profile(c))
