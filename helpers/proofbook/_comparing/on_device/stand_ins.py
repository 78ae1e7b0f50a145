"""The host's way to compute what only accelerators have a kernel for, as fused attention."""

import re
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from proofbook._comparing.on_device.choices import argument
from proofbook._replay.differences import is_random
from proofbook._replay.operands import AtenCall, by_name

_ATTENTION = re.compile(r"aten::_scaled_dot_product_\w*attention(_overrideable|_math_for_mps)?")
_BATCH_NORM = re.compile(r"aten::(cudnn|miopen)_batch_norm(_backward)?")


def definition(call: AtenCall) -> Callable[..., Any] | None:
    """A function of the call's arguments that gives its right result, unless that is random."""
    op = call.op
    if _BATCH_NORM.fullmatch(op.name()):
        from torch._decomp import decomposition_table

        return decomposition_table.get(op, op)
    if "attention" not in op.name():
        return None if is_random(op) else op
    if argument(call, "dropout_p"):
        return None
    if not _ATTENTION.fullmatch(op.name()):
        return op

    def attention(*args: Any, **kwargs: Any) -> tuple[Tensor]:
        given = by_name(op, (args, kwargs))
        query, key, value = args[:3]
        result = torch.nn.functional.scaled_dot_product_attention(
            *(query, key, value, given.get("attn_bias", given.get("attn_mask"))),
            is_causal=given.get("is_causal", False),
            scale=given.get("scale"),
            enable_gqa=query.dim() > 3 and query.size(-3) != key.size(-3),
        )
        return (result,)

    return attention
