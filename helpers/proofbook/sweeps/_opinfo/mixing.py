"""An entry's calls on operands of two kinds: of two dtypes, or a tensor and a Python number."""

import math
import re
from dataclasses import replace

import torch
from torch import Tensor

from proofbook.sweeps._opinfo.calls import Call, tensors_in
from proofbook.sweeps._opinfo.choosing import fits_profile, sample_calls
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.varying import host_takes, largest_call

_PAIRS = [
    (torch.float32, torch.float16),
    (torch.float16, torch.bfloat16),
    (torch.float32, torch.int64),
    (torch.float16, torch.int32),
    (torch.float32, torch.bool),
    (torch.int64, torch.int32),
    (torch.int32, torch.uint8),
]
# Besides the binary ones, these are documented to promote their operands.
_PROMOTES = re.compile(r"where|clamp|addc(mul|div)|cat|[hvd]?stack|outer|searchsorted|isin")
_IN_TWO_STEPS = ("ldexp", "__rdiv__")  # of which the first keeps its operand's dtype
# A kernel may have a shortcut for any of the first six.
NUMBERS = (0, 1, -1, 2, 0.5, -0.5, 3, -2.0, 2.5, math.inf)
_OPERANDS = (-7, -3, -2.5, -1, -0.5, 0, 0.25, 1, 1.5, 2, 3, 6, 11)


def mixed_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Calls whose first operand has one dtype and the rest another. Their plain ones promote first.

    The values are quarters, which every floating dtype holds.
    """
    if not (op.binary or _PROMOTES.fullmatch(op.name)) or op.name in _IN_TWO_STEPS:
        return []
    model = max(sample_calls(op, dtype), key=lambda c: sum(t.numel() > 1 for t in c.tensors))
    found = []
    for pair in [*_PAIRS, *(pair[::-1] for pair in _PAIRS)]:
        mixed = _cast(model, dtype, *pair)
        plain = _cast(model, dtype, *pair, then=torch.promote_types(*pair))
        if host_takes(mixed) and host_takes(plain) and _gives(mixed) == _gives(plain):
            found.append(replace(mixed, plain=plain))
    return [call for call in found if fits_profile(call)]


def _cast(
    model: Call,
    data: torch.dtype,
    first: torch.dtype,
    others: torch.dtype,
    then: torch.dtype | None = None,
) -> Call:
    def cast(tensor: Tensor) -> Tensor:
        if tensor.dtype != data:
            return tensor
        dtype = first if tensor is model.tensors[0] else others
        quarters = (tensor * 4).round() / 4 if tensor.is_floating_point() else tensor
        return (quarters if dtype.is_signed else quarters.clamp(min=0)).to(dtype).to(then or dtype)

    return model.on_tensors(cast)


def _gives(call: Call) -> list[torch.dtype]:
    return [tensor.dtype for tensor in tensors_in(call.on_host[0])]


def number_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """A binary entry on round values and a Python number, on either side that takes one."""
    if not op.takes_number:
        return []
    model, operand = largest_call(op, dtype), torch.tensor(_OPERANDS).to(dtype)
    pairs = [pair for number in NUMBERS for pair in ((operand, number), (number, operand))]
    found = [replace(model, args=(*pair, *model.args[2:])) for pair in pairs]
    if op.name.startswith("__"):  # a method's first operand is its tensor
        found = found[::2]
    return [call for call in found if host_takes(call) and fits_profile(call)]
