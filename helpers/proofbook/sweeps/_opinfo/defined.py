"""The part of a result that torch defines, for operators with more than one right answer."""

import functools
import re
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from proofbook.sweeps._opinfo.calls import Call, mapped

_Rule = Callable[[Call, Any], Any]


def defined_part(call: Call, result: Any) -> Any:
    """What every right `result` of `call` has in common. Both are on the host."""
    rule = _rule_for(call.op.name)
    return rule(call, result) if rule else result


@functools.cache
def _rule_for(name: str) -> _Rule | None:
    return next((rule for pattern, rule in _RULES.items() if re.fullmatch(pattern, name)), None)


def form_of(result: Any) -> Any:
    """All that is defined of one random draw: its shape, its dtype, and that it holds numbers."""
    return mapped(lambda t: (t.dtype, t.isnan()) if isinstance(t, Tensor) else t, result)


def _argument(call: Call, position: int, name: str, default: Any) -> Any:
    return call.args[position] if len(call.args) > position else call.kwargs.get(name, default)


def _resized(call: Call, result: Tensor) -> Any:
    return tuple(result.shape), result.flatten()[: call.args[0].numel()]


def _cast(call: Call, result: Tensor) -> Any:
    """A float that the integer dtype cannot hold may become anything."""
    source, limits = call.args[0], torch.iinfo(result.dtype)
    if not source.is_floating_point() and not source.is_complex():
        return result
    whole = source.real.double().trunc()
    return result.where((whole >= limits.min) & (whole <= limits.max), 0)


def _shifted(call: Call, result: Tensor) -> Any:
    """So may a shift by a negative amount, or by more bits than there are."""
    amount = torch.as_tensor(call.args[1])
    return result.where((amount >= 0) & (amount < 8 * result.element_size()), 0)


def _rounded(call: Call, result: Tensor) -> Any:
    """A value that only its last bits tell from a half may go either way, once it is scaled."""
    if not result.is_floating_point() or not call.kwargs.get("decimals"):
        return result
    source = call.args[0].detach().double()
    # A float32 call and its twin in float64 must leave out the same elements.
    eps = torch.where(source.float() == source, 2.0**-23, 2.0**-52)
    scaled = source.abs() * 10.0 ** call.kwargs["decimals"]
    off = (scaled.frac() - 0.5).abs()
    is_near = (off > 0) & (off < scaled * eps)
    return result.masked_fill(is_near & (scaled < 1e6), 0)  # beyond that, either way is rounding


def _pointed_at(source: Tensor, dim: int, indices: Tensor) -> Tensor:
    """The elements that `indices` choose along `dim`, which a reduction may have dropped."""
    if not source.numel() or not source.dim():
        return indices
    kept = indices if indices.dim() == source.dim() else indices.unsqueeze(dim)
    if ((kept < 0) | (kept >= source.shape[dim])).any():
        raise AssertionError(f"an index lies outside a dimension of size {source.shape[dim]}")
    return source.gather(dim, kept).reshape(indices.shape)


def _chosen(call: Call, result: Any) -> Any:
    """Among equal elements any index is right, unless a sort is stable."""
    name, source = call.op.name, call.args[0]
    if call.kwargs.get("stable") or (isinstance(result, Tensor) and name != "argsort"):
        return result
    dim = _argument(call, 2 if name in ("topk", "kthvalue") else 1, "dim", -1)
    if name == "argsort":
        return _pointed_at(source, dim, result), result.sort(dim).values
    values, indices = result
    found = _pointed_at(source, dim, indices)
    if name == "topk" and not _argument(call, 4, "sorted", True):
        values, found = values.sort(dim).values, found.sort(dim).values
    if name == "mode" and source.dim():  # any of the commonest values is right
        kept = values if values.dim() == source.dim() else values.unsqueeze(dim)
        return values.dtype, (source == kept).sum(dim), found == values
    each_once = indices.sort(dim).values if name == "sort" else None
    return values, found, indices.dtype, each_once


def _pooled(call: Call, result: Any) -> Any:
    if isinstance(result, Tensor):
        return result
    values, indices = result
    window = -int(call.op.name[-2])  # the 2 of "max_pool2d"
    return values, _pointed_at(call.args[0].flatten(window), -1, indices.flatten(window))


def _singular(call: Call, result: Any) -> Any:
    """Singular vectors are defined up to a sign, but their product is not."""
    u, s, v = result
    vh = v if call.op.name == "linalg.svd" else v.mH
    if not _argument(call, 2, "compute_uv", True) and call.op.name == "svd":
        return s
    k = s.shape[-1]
    product = (u[..., :k] * s.unsqueeze(-2)) @ vh[..., :k, :]
    # The vectors beyond the first k are arbitrary, and have no gradient.
    return s, product, (u.mH @ u).detach(), (vh @ vh.mH).detach()


def _spectrum(call: Call, values: Tensor) -> Any:
    """Eigenvalues come in any order."""
    return values.dtype, *(part.sort().values for part in (values.real, values.imag, values.abs()))


def _eigen(call: Call, result: Any) -> Any:
    values, vectors = result
    scaled = vectors * values.unsqueeze(-2)
    if call.op.name == "linalg.eigh":
        return values, scaled @ vectors.mH, vectors.mH @ vectors
    lengths = torch.linalg.vector_norm(vectors, dim=-2)
    return _spectrum(call, values), scaled @ torch.linalg.inv_ex(vectors).inverse, lengths


def _orthogonal(call: Call, result: Any) -> Any:
    """Each row of R is defined up to a sign."""
    q, r = result
    if call.op.name == "geqrf":
        k = r.shape[-1]
        q, r = torch.linalg.householder_product(q[..., :k], r), q[..., :k, :].triu()
    return (q @ r, q.mH @ q, r.abs()) if q.dim() > 1 else r.abs()


def _statistics(call: Call, result: Any) -> Any:
    """Devices save the statistics of a layer for its backward pass in a precision of their own."""
    return [part.to(result[0].dtype) for part in result]


def _first(call: Call, result: Any) -> Any:
    return result if isinstance(result, Tensor) else result[0]


_RULES: dict[str, _Rule] = {
    r"(new_)?empty(_\w+)?": lambda call, result: (result.dtype, str(result.shape)),
    r"resize_(as_)?": _resized,
    r"byte|char|short|int|long": _cast,
    r"round\.decimals_.*": _rounded,
    r"bitwise_(left|right)_shift": _shifted,
    r"(arg)?sort|topk|kthvalue|mode|(nan)?median|cum(max|min)|m..\.reduction_with_dim": _chosen,
    r"nn\.functional\.\w*max_pool\dd": _pooled,
    r"(linalg\.)?svd": _singular,
    r"linalg\.eigvals": _spectrum,
    r"linalg\.eigh?": _eigen,
    r"(linalg\.)?qr|geqrf": _orthogonal,
    r"native_(layer|group)_norm": _statistics,
    # The other outputs are a workspace, or depend on the driver.
    r"_?(native_)?batch_norm\w*|linalg\.lstsq": _first,
}
