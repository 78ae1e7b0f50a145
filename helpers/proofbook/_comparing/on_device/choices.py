"""What torch leaves open in an operator's result: ties, draws and notes for the gradient."""

import math
import re
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves

from proofbook._backends.fallbacks.events import stem
from proofbook._comparing.on_device.rounding import precision
from proofbook._comparing.tensors import is_inexact
from proofbook._replay.operands import AtenCall, by_name

# Their further results are for their own backward kernels, and differ from device to device.
_WITH_NOTES = re.compile(
    r".*(attention|_embedding_bag|ctc_loss|nll_loss|log_sigmoid|_weight_norm|rnn|_cell)(?!.*backward).*"
)
_NORM = re.compile(r".*_norm(?!.*backward).*")
_RANKS = re.compile(r"topk|sort|kthvalue|(nan)?median|mode|cumm(ax|in)")
_POOLS = re.compile(r"(?:adaptive_)?max_pool(\d)d(?:_with_indices)?")
_THROUGH_ONE = re.compile(r"tanh|gelu|erfc?|sigmoid|silu|elu|softplus|mish|expm1|log1p")
_SIGMAS, _ENOUGH = 7, 64  # of chance, and the draws that it takes to tell


def argument(call: AtenCall, name: str) -> Any:
    """None if there is no such one."""
    defaults = {each.name: each.default_value for each in call.op._schema.arguments}
    return (defaults | by_name(call.op, call.arguments)).get(name)


def defined(call: AtenCall, got: Any, wanted: Any) -> list[int]:
    """Which of the flat results are the same on every device."""
    name, ours, theirs = stem(call.op.name()), tree_leaves(got), tree_leaves(wanted)
    numbers = range(min(len(ours), len(theirs)))
    if _WITH_NOTES.fullmatch(f"_{name}") or name.endswith("norm_no_training"):
        return list(numbers[:1])
    if _NORM.fullmatch(name) and len(call.op._schema.returns) > 1:
        if argument(call, "training") is False:
            return list(numbers[:1])
        pairs = ((ours[n], theirs[n]) for n in numbers)
        alike = [(a.shape, a.dtype) == (e.shape, e.dtype) for a, e in pairs]
        return [n for n in numbers if not n or alike[n]]
    # A gradient that nobody asked for may be left out, or be left unset.
    mask = argument(call, "output_mask") or argument(call, "grad_input_mask")
    return [n for n in numbers if not mask or n >= len(mask) or mask[n]]


def breaks_ties_otherwise(call: AtenCall, got: Any, wanted: Any) -> bool:
    """Whether the device gave other indices than the host, which lead to the same values."""
    name = stem(call.op.name())
    pool = _POOLS.fullmatch(name)
    if not (pool or _RANKS.fullmatch(name)) or isinstance(got, Tensor) or argument(call, "stable"):
        return False
    (values, indices), (right, usual), source = got, wanted, call.tensors[0]
    if (indices.shape, indices.dtype) != (usual.shape, usual.dtype) or torch.equal(indices, usual):
        return False
    dim = -1 if pool else argument(call, "dim")
    if pool:
        flat = (x.flatten(-int(pool[1])) for x in (source, values, indices, right))
        source, values, indices, right = flat
    elif values.dim() < source.dim():
        values, indices, right = (x.unsqueeze(dim) for x in (values, indices, right))
    if indices.min() < 0 or indices.max() >= source.size(dim):
        return False
    if name in ("topk", "sort") and not indices.sort(dim).values.diff(dim=dim).all():
        return False
    picked = source.gather(dim, indices)
    if argument(call, "sorted") is False:
        return picked.equal(values) and values.sort(dim).values.equal(right.sort(dim).values)
    return picked.equal(values) and values.equal(right)


def rounded_near_one(call: AtenCall, got: Tensor, wanted: Tensor) -> bool:
    """Whether it is off only by rounding, to 16 bits, a step such as the `1 + erf` of GELU."""
    if not (_THROUGH_ONE.fullmatch(stem(call.op.name())) and is_inexact(got) and got.itemsize == 2):
        return False
    eps = torch.finfo(got.dtype).eps
    return bool(got.float().allclose(wanted.float(), rtol=2 * eps, atol=eps, equal_nan=True))


def given_the_draw(call: AtenCall, got: Any) -> Tensor | None:
    """What dropout must give with the mask that the device drew."""
    if stem(call.op.name()) != "native_dropout" or argument(call, "p") == 1:
        return None
    result: Tensor = call.tensors[0] * got[1] * (1 / (1 - argument(call, "p")))
    return result


def drawn_alike(got: Tensor, wanted: Tensor) -> bool:
    """Whether chance explains how their means, and the means of their sizes, differ."""
    if got.numel() < _ENOUGH or got.is_complex() or not wanted.isfinite().all():
        return True
    step = precision([got.dtype]) if is_inexact(got) else 0
    for a, e in ((got.double(), wanted.double()), (got.double().abs(), wanted.double().abs())):
        spread = math.sqrt(float(a.var() + e.var()) / a.numel())
        if not abs(a.mean() - e.mean()) <= _SIGMAS * spread + 2 * step * e.abs().mean():
            return False
    return True
