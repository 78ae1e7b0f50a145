"""Calls that differ from a sample in one thing only: an option, or one operand's layout."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from proofbook.sweeps._opinfo.calls import Call, laid_out

# Another value would break a promise about the operands, which a kernel may rely on, or would make
# the size of the result a matter of rounding.
_PROMISES = re.compile(
    r"_.*|native_.*|linalg\.(?!vector_norm).*|lu.*|.*cholesky.*|triangular_solve|.*lowrank|isin"
    r"|(index_)?put|unique.*|topk|arange|hist.*|multinomial|.*(interpolate|upsample|fractional).*"
)


def options_of(call: Call) -> dict[int | str, bool | float]:
    """Its flags and real numbers, by position or keyword."""
    given: list[tuple[int | str, Any]] = [*enumerate(call.args), *call.kwargs.items()]
    found = {place: value for place, value in given if type(value) in (bool, float)}
    found.pop("requires_grad", None)
    if call.kwargs.get("attn_mask") is not None:  # only some kernels take both
        found.pop("is_causal", None)
    return {} if _PROMISES.fullmatch(call.op.name) else found


def with_one_option_changed(call: Call) -> Iterator[Call]:
    for place, value in options_of(call).items():
        other = not value if isinstance(value, bool) else value / 2 or 0.5
        if isinstance(place, str):
            yield replace(call, kwargs={**call.kwargs, place: other})
        else:
            yield replace(call, args=(*call.args[:place], other, *call.args[place + 1 :]))


def with_one_operand_laid_out(call: Call) -> Iterator[Call]:
    """A fast path for dense operands may ask only some of them whether they are."""
    several = [tensor for tensor in call.tensors if tensor.numel() > 1]
    for lone in several[:4] if len(several) > 1 else ():
        layout = "transposed" if sum(size > 1 for size in lone.shape) > 1 else "sliced"
        changed = call.on_tensors(lambda t: laid_out(layout, t) if t is lone else t)  # noqa: B023
        number = next(n for n, tensor in enumerate(call.tensors) if tensor is lone)
        yield replace(changed, layout=f"only number {number} {layout} of its", plain=call)
