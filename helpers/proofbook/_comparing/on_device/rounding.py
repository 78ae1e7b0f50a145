"""How far one tensor lies from another, and how far rounding may take it."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import torch
from torch import Tensor

from proofbook._backends.fallbacks.events import computes, stem
from proofbook._backends.state import target
from proofbook._comparing.tensors import ROUNDING_MARGIN, is_inexact
from proofbook._replay.operands import HOST, Operator

_CHUNK = 2**18  # elements that are held in float64 at a time
_BUCKETS = 8191  # a prime, so that the rows of a matrix do not line up
# These pick or place values, and compute none.
_SELECTS = re.compile(
    r".*_copy|a?(max|min)(imum)?|arg.*|topk|sort|kthvalue|.*median|.*max_pool\dd(_with_indices)?"
    r"|embedding|index(_select)?|gather|cat|stack|where|masked_fill|fill|zero|clamp.*|relu|neg|abs"
    r"|(new_)?(zeros|ones|full).*|tri[lu]|flip|roll|repeat|.*_pad(_nd|\dd)|eq|ne|[lg][et]"
)


class Gap(NamedTuple):
    """Errors, each as a share of its element's size plus the mean size of the elements."""

    worst: float = 0
    rms: float = 0
    gain: float = 0  # how much too large or too small the values are on the whole
    at: int = 0  # the worst element, in the order of `flatten`

    def share_of(self, allowed: "Gap") -> float:
        """More than 1 if it is not allowed."""
        pairs = zip(self[:3], allowed[:3], strict=True)
        return max(
            0 if not x else 1 if x == most else x / most if most else math.inf for x, most in pairs
        )


def rounds(op: Operator) -> bool:
    return computes(name := op._schema.name) and not _SELECTS.fullmatch(stem(name))


def precision(dtypes: Iterable[torch.dtype]) -> float:
    """The relative error of one step of a sound kernel, in the coarsest of these.

    A kernel for 16 bits works in 32 and rounds once. One for 32 bits rounds at every term of a sum.
    """

    def of(dtype: torch.dtype) -> float:
        limits = torch.finfo(dtype)
        usual = {64: 1e-10, 32: 64 * limits.eps}.get(limits.bits, limits.eps / 2)
        return max(usual, _tolerance(dtype)[0] / 2)

    return max((of(d) for d in dtypes if d.is_floating_point or d.is_complex), default=0)


def _tolerance(dtype: torch.dtype) -> tuple[float, float]:
    return target().tolerance(str(dtype).removeprefix("torch."))


def allowance(found: Gap, step: float, variations: Iterable[Gap]) -> Gap:
    """What a few `step`s explain, and as many of the sound `variations` as `found` needs."""
    allowed, remaining = Gap(4 * step, 2 * step, 2 * step), iter(variations)
    while found.share_of(allowed) > 1 and (seen := next(remaining, None)) is not None:
        worst, rms, gain = (max(allowed[n], ROUNDING_MARGIN * seen[n]) for n in range(3))
        allowed = Gap(worst, rms, gain)
    return allowed


def gap(got: Tensor, wanted: Tensor, dtype: torch.dtype | None = None) -> Gap:
    """Both are on the host, and stand for values of `dtype`, by default that of `wanted`."""
    if got.shape != wanted.shape:
        return Gap(math.inf, math.inf)
    if not got.numel() or (got.dtype == wanted.dtype and torch.equal(got, wanted)):
        return Gap()
    if not is_inexact(wanted):
        differs = (got != wanted).flatten()
        share = int(differs.sum()) / len(differs)
        return Gap(float(share > 0), math.sqrt(share), 0, int(differs.byte().argmax()))
    dtype = dtype or wanted.dtype
    limits, atol = torch.finfo(dtype), _tolerance(dtype)[1]
    # Devices differ in whether they flush subnormals to zero, but float16 needs its own.
    least = limits.tiny if limits.tiny > 1e-30 else limits.tiny / limits.eps
    floor = _mean_size(wanted, limits.max) + least
    worst, at, squares, along, length, count = 0.0, 0, 0.0, 0.0, 0.0, 0
    for a, e in zip(_chunks(got), _chunks(wanted), strict=True):
        a, e = a.clamp(-limits.max, limits.max), e.clamp(-limits.max, limits.max)
        size = e.abs().add_(floor)
        error = torch.nn.functional.softshrink(a - e, atol).where(~(a - e).isnan(), math.inf)
        error = (
            (error / size).nan_to_num_(math.inf, math.inf).masked_fill_(a.isnan() & e.isnan(), 0)
        )
        if (most := float(error.abs().max())) > worst:
            worst, at = most, count + int(error.abs().argmax())
        e = (e / size).nan_to_num_(0)
        squares, along = squares + float(error @ error), along + float(error @ e)
        length, count = length + float(e @ e), count + len(e)
    gain = abs(along) / length if length and math.isfinite(along) else 0
    return Gap(worst, math.sqrt(squares / count), gain, at // (2 if wanted.is_complex() else 1))


def _mean_size(values: Tensor, largest: float) -> float:
    """Without the masks among them, which would make every error look small."""
    total, count = 0.0, 0
    for chunk in _chunks(values):
        ordinary = (sizes := chunk.abs()) < largest / 4
        total, count = total + float(sizes.where(ordinary, 0).sum()), count + int(ordinary.sum())
    return total / max(count, 1)


def _chunks(values: Tensor, size: int = _CHUNK) -> Iterator[Tensor]:
    values = values.resolve_conj().resolve_neg()
    real = torch.view_as_real(values) if values.is_complex() else values
    return (chunk.double() for chunk in real.reshape(-1).split(size))


def folded(values: Tensor, buckets: int = _BUCKETS) -> Tensor:
    """A large tensor of floats as a few thousand sums, to which each of its elements adds."""
    values = values.detach().to_dense()
    if values.numel() <= buckets or not is_inexact(values):
        return values.clone()
    sums = torch.zeros(buckets, dtype=torch.float64, device=HOST)
    for chunk in _chunks(values, 32 * buckets):
        sums += torch.nn.functional.pad(chunk, (0, -len(chunk) % buckets)).view(-1, buckets).sum(0)
    return sums


def nudged(values: Tensor, step: float, generator: torch.Generator) -> Tensor:
    """Each element moved by up to `step` of its size. With `-step`, each moves the other way."""
    if not is_inexact(values) or values.layout != torch.strided:
        return values
    factors = torch.empty_like(
        values.real, dtype=torch.promote_types(values.real.dtype, torch.float32)
    )
    factors.uniform_(-1, 1, generator=generator).mul_(step).add_(1)
    return (values * factors if values.is_complex() else factors.mul_(values)).to(values.dtype)
