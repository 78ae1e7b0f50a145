"""Calls that differ from a sample in one thing only: an option, or one operand's layout."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import torch

from proofbook.sweeps._opinfo.calls import Call, laid_out
from proofbook.sweeps._opinfo.database import Operator

# Another value would break a promise about the operands, which a kernel may rely on, or would make
# the size of the result a matter of rounding.
_PROMISES = re.compile(
    r"_.*|native_.*|linalg\.(?!vector_norm).*|lu.*|.*cholesky.*|triangular_solve|.*lowrank|isin"
    r"|(index_)?put|unique.*|topk|arange|hist.*|multinomial|.*(interpolate|upsample|fractional).*"
)
# Along another dimension their indices would repeat, or the host takes any number on trust.
_KEEPS_ITS_INTEGERS = re.compile(
    r"scatter|index_copy|as_strided.*|resize.*|sparse.*|.*(unpool|backward|ctc_loss|empty|stft).*"
    r"|grid_sampler.*|combinations|.*gamma.*"
)
# Expanding repeats values, which these need to be distinct, sorted or invertible.
_NEEDS_ITS_VALUES = re.compile(
    r"scatter|index_copy|searchsorted|bucketize|corrcoef|sparse.*|norm\.nuc|(geq|orm)?qrf?|svd"
    r"|pinverse|logdet|matrix_exp|istft|.*(unpool|backward|ctc_loss|bag|_norm|multilabel_margin).*"
)


def takes_any_values(op: Operator) -> bool:
    return not (_PROMISES.fullmatch(op.name) or _NEEDS_ITS_VALUES.fullmatch(op.name))


def options_of(call: Call) -> dict[int | str, Any]:
    """Its flags, numbers and tuples of integers, by position or keyword."""

    def is_option(value: Any) -> bool:
        whole = value if type(value) in (tuple, list) and value else [value]
        if all(type(each) is int for each in whole):
            return not _KEEPS_ITS_INTEGERS.fullmatch(call.op.name)
        return type(value) in (bool, float)

    given: list[tuple[int | str, Any]] = [*enumerate(call.args), *call.kwargs.items()]
    found = {place: value for place, value in given if is_option(value)}
    found.pop("requires_grad", None)
    if call.kwargs.get("attn_mask") is not None:  # only some kernels take both
        found.pop("is_causal", None)
    return {} if _PROMISES.fullmatch(call.op.name) else found


def with_one_option_changed(call: Call) -> Iterator[Call]:
    for place, value in options_of(call).items():
        yield from (with_option(call, place, other) for other in _beside(value))


def with_option(call: Call, place: int | str, value: Any) -> Call:
    if isinstance(place, str):
        return replace(call, kwargs={**call.kwargs, place: value})
    return replace(call, args=(*call.args[:place], value, *call.args[place + 1 :]))


def _beside(value: Any) -> list[Any]:
    if isinstance(value, tuple | list):
        return [type(value)([*value[:-1], last]) for last in _beside(value[-1])]
    if type(value) is int:
        # 7 more is past the end of most samples. A size of 0 is another form's.
        return [value + 1, value + 7, *([value - 1] if value != 1 else [])]
    return [not value if isinstance(value, bool) else value / 2 or 0.5]


def with_one_operand_expanded(call: Call) -> Iterator[Call]:
    """With a stride of 0 in its first dimension and then its last, as broadcasting leaves it."""
    wide = [t for t in call.tensors if t.is_floating_point() and t.layout == torch.strided]
    for lone, dim in zip([t for t in wide if t.numel() > 1][:2] * 2, (0, -1, -1), strict=False):
        expanded = lone.narrow(dim, 0, 1).expand(lone.shape)
        changed = call.on_tensors(lambda t: expanded if t is lone else t)  # noqa: B023
        dense = changed.on_tensors(lambda t: t.contiguous() if t is expanded else t)  # noqa: B023
        yield replace(changed, layout="one expanded of its", plain=dense)


def with_one_operand_laid_out(call: Call) -> Iterator[Call]:
    """A fast path for dense operands may ask only some of them whether they are."""
    several = [tensor for tensor in call.tensors if tensor.numel() > 1]
    for lone in several[:4] if len(several) > 1 else ():
        layout = "transposed" if sum(size > 1 for size in lone.shape) > 1 else "sliced"
        changed = call.on_tensors(lambda t: laid_out(layout, t) if t is lone else t)  # noqa: B023
        number = next(n for n, tensor in enumerate(call.tensors) if tensor is lone)
        yield replace(changed, layout=f"only number {number} {layout} of its", plain=call)
