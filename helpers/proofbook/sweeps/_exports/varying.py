"""The usual calls again with other operands: NaN, infinities, round numbers, none and very many."""

import functools
import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook._checking.isolation import seeded_apart
from proofbook._records.ids import seed_of
from proofbook.sweeps._exports.choosing import GRID, is_everyday, usual_calls
from proofbook.sweeps._exports.degenerate import UNCHECKED, degenerate_calls, has_edges
from proofbook.sweeps._exports.gaps import is_never_translated
from proofbook.sweeps._exports.mixing import mixed_calls, mixes
from proofbook.sweeps._exports.options import calls_with_other_options
from proofbook.sweeps._exports.programs import program_calls
from proofbook.sweeps._exports.settings import (
    at_other_opsets,
    opsets_for,
    reads_sizes,
    with_open_sizes,
)
from proofbook.sweeps._opinfo.calls import Call, replacing, tensors_in
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.varying import host_takes

_CHANGED = {"degenerate": degenerate_calls, "mixed": mixed_calls}
FORMS = ("usual", *_CHANGED, "special", "awkward", "empty", "long", "opsets", "dynamic")
_INF = math.inf
_NOT_FINITE = (math.nan, _INF, -_INF, 0.0, 1.0, -1.0, 0.5, -2.0, 3.0)
_ROUND = (0.0, 0.1, -0.1, 0.2, 0.3, 0.5, -0.5, 0.6, 1.0, -1.0, 2.0, 2.5, -3.0, 6.0)
_FAR = (1.1e-4, -1.1e-4, 21.3, -21.3, 51.7, -51.7, 101.9, -101.9, 1.1e4, -1.1e4)
_VAST = (1e200, -1e200, 1e-200, 1 + 1e-12, 1.0, -2.5, 2.0**40 + 0.5)  # for float32
_EXTREME = (65504, -65504, 300, -300, 11.5, -11.5, 2049, 1e-3, -1e-3, 1, -1, -2)  # of float16
# No product of two overflows, and none is 0, by which a kernel may divide.
_WIDE = {
    torch.int64: (2**31 + 3, -(2**31) - 5, 2**24 + 1, -(2**24) - 1, 65537, -129, 1, -1, 7, -3),
    torch.int32: (46337, -46339, 257, -129, 1, -1, 7, -3),
    torch.uint8: (123, 1, 2, 7, 127, 128, 129, 200, 255),
}
_COMPUTES_EXACTLY = re.compile(
    r"""(?x) add | sub | mul | div\.(floor|trunc).* | floor_divide | remainder | fmod | abs | neg
    | sign | square | m(ax|in)imum | clamp.* | eq | ne | [lg][te] | bitwise_(and|x?or|not) | where
    | logical_.* | sum | cumsum | a(max|min) | arg(max|min) | m..\.reduction.* | sort | topk | isin
    | unique | scatter_(add|reduce\.(sum|am..)) | index_(add|put) | gather | masked_fill | tri[lu]
    | nn\.functional\.(relu6?|hardtanh|pad\.constant)"""
)
_LONG = 2**19
# Where NaN goes in these depends on the algorithm, which is anyone's choice.
_ANY_ALGORITHM = re.compile(
    r"""(?x) (linalg\.(?!vector_norm)|fft\.|signal\.|masked\.).* | .*(conv|interpolate|upsample).*
    | .*(grid_sample|hist|cholesky|_solve|_lowrank|logdet|matrix_exp|stft|norm\.nuc|multinomial).*
    | lu.* | svd | qr | geqrf | ormqr | pinverse | (lin|log)space.* | bernoulli | normal.*
    | unique.* | .*multi(label)?_margin_loss"""
)
# These only choose among values, or have an answer for infinities that torch takes care to give.
_TAKES_INFINITIES = re.compile(
    r""".*(max|min|sort|topk|sumexp|clamp|where|masked_fill|cumsum|index_|scatter).*"""
)
# Given empty operands, some of the others crash in eager, or read unset memory.
_TAKES_NOTHING = re.compile(
    r"""(?x) add | (add)?mm | b?addbmm | bmm | mv | dot | matmul | einsum | outer | where
    | cum(sum|prod) | logsumexp | (log_)?softmax | m..\.reduction_with_dim | (var|std)_mean | sort
    | topk | reshape | view | (un)?flatten | (un)?squeeze | permute | transpose | expand | repeat
    | tile | split | chunk | unbind | narrow | select | flip | roll | tri[lu] | diagonal | nonzero
    | gather | scatter(_add|_reduce\..*)? | index_(add|select|put|copy) | masked_(fill|select)
    | nn\.functional\.(relu | linear | conv[12]d | (layer|group|batch)_norm | (max|avg)_pool2d
        | pad\.constant | interpolate\.nearest | embedding | cross_entropy | mse_loss)
    | cat | stack | .*scaled_dot_product_attention"""
)
_ACCUMULATES = re.compile(r"(scatter|index)_(add|reduce\..*)")
_NORMALIZES = re.compile(
    r"""(?x) (log_)?softmax | log(cum)?sumexp | var | std | linalg\.vector_norm | nn\.functional\.
    ((layer|group|batch|instance|rms)_norm | normalize | cross_entropy | cosine_similarity)"""
)
_SEES_THE_SIGN_OF_ZERO = re.compile(r"signbit|atan2|reciprocal|rsqrt|div\.no_rounding_mode")
_COUNTS_FROM_THE_END = re.compile(r"index_(put|fill)")
_SUMS = re.compile(r"sum|mean|logsumexp|linalg\.vector_norm")


def calls_to_export(op: Operator, dtype: torch.dtype, form: str = "usual") -> list[Call]:
    """The entry's calls of that form. One that is made from a usual call has it as its `plain`."""
    if form == "programs":
        return program_calls(op)
    usual = usual_calls(op, dtype)
    if form != "usual":
        return _varied(form, tuple(usual), target().depth)
    return usual + (_varied(form, tuple(usual), target().depth) if _can_change(op, dtype) else [])


def _can_change(op: Operator, dtype: torch.dtype) -> bool:
    """Arguments are changed in one dtype, and only for everyday entries."""
    is_first = dtype == (torch.float32 if torch.float32 in op.dtypes else torch.int64)
    return is_first and is_everyday(op) and not UNCHECKED.fullmatch(op.name)


def suits(op: Operator, dtype: torch.dtype, form: str) -> bool:
    """Whether the entry may have calls of that form. It takes no samples to tell."""
    if form == "usual":
        return True
    if form in _CHANGED:
        return _can_change(op, dtype) and (mixes(op) if form == "mixed" else has_edges(op))
    if dtype in _WIDE:
        return form == "awkward" and bool(_COMPUTES_EXACTLY.fullmatch(op.name))
    if dtype == torch.float64:
        return form == "awkward" and op.elementwise
    if dtype != torch.float32 and (dtype != torch.float16 or form not in _VALUES):
        return False
    if form == "opsets":
        return bool(opsets_for(op)) and not is_never_translated(op.name)
    if form == "dynamic":
        return reads_sizes(op) and not is_never_translated(op.name)
    if form == "long":
        return bool(_SUMS.fullmatch(op.name))
    if form == "empty":
        return op.family == "reductions" or bool(_TAKES_NOTHING.fullmatch(op.name))
    return not _ANY_ALGORITHM.fullmatch(op.name)


@functools.lru_cache(maxsize=1024)  # a batch's neighbours ask for the same calls
def _varied(form: str, usual: tuple[Call, ...], depth: str) -> list[Call]:
    if form == "usual" or form in _CHANGED:
        with seeded_apart(seed_of(repr(usual))):
            return _CHANGED.get(form, calls_with_other_options)(usual)
    if form == "empty":
        return _emptied([call for call in usual if tensors_in(call.args[:2])])
    if form == "opsets":
        return at_other_opsets(list(usual))
    several = [call for call in usual if _has_data(call)]
    if form == "dynamic":
        with seeded_apart(seed_of(repr(usual))):
            # A layer's last calls are those that were added, with windows of uneven sizes.
            ordered = usual[::-1] if usual and usual[0].op.family == "nn" else usual
            resized = filter(None, (list(with_open_sizes(call)) for call in ordered))
            return [*itertools.chain(*itertools.islice(resized, None if depth == "full" else 1))]
    if form == "long":
        return _lengthened(several)
    takes_all = depth == "full" or (form == "awkward" and any("grid" in c.op.name for c in usual))
    return [
        replace(variant, layout=name, plain=call)
        for call in (several if takes_all else several[:3])
        for name, variant in _VALUES[form](call)
        if host_takes(variant)
    ]


def _has_data(call: Call) -> bool:
    first = call.args[0] if call.args else None
    is_data = isinstance(first, Tensor) and (first.is_floating_point() or first.dtype in _WIDE)
    return is_data and call.args[0].numel() > 1


def _not_finite(call: Call) -> Iterator[tuple[str, Call]]:
    if call.op.elementwise:
        yield from _paired(call, "NaN", _NOT_FINITE[:1] + _NOT_FINITE[3:])
        yield from _paired(call, "infinite", _NOT_FINITE[1:])
        return
    if isinstance(mask := call.kwargs.get("attn_mask"), Tensor):
        hidden = mask.clone()
        hidden[..., 0, :] = -_INF if mask.is_floating_point() else 0
        yield "wholly masked", replace(call, kwargs={**call.kwargs, "attn_mask": hidden})
    if "attention" in call.op.name:  # torch's own kernels disagree on a NaN among the scores
        return
    for share in (0, 0.3, 1):  # a kernel treats the first, and those after a whole vector, apart
        yield "NaN", _on_first(call, functools.partial(_with_one, math.nan, share))
    if _TAKES_INFINITIES.fullmatch(call.op.name):
        for infinity in (_INF, -_INF):
            yield "infinite", _on_first(call, functools.partial(_with_one, infinity, 0.3))
        yield "infinite", _on_first(call, lambda first: torch.full_like(first, -_INF))


def _awkward(call: Call) -> Iterator[tuple[str, Call]]:
    if (dtype := call.args[0].dtype) in _WIDE:
        yield from _wide(call, _WIDE[dtype])
        return
    if dtype == torch.float64:
        yield from _paired(call, "vast", _VAST)
        return
    if dtype == torch.float16:
        yield from _paired(call, "extreme", _EXTREME) if call.op.elementwise else _off_centre(call)
    if call.op.elementwise:
        yield from _paired(call, "round", _ROUND)
        yield from _paired(call, "far", _FAR)
        if _SEES_THE_SIGN_OF_ZERO.fullmatch(call.op.name) and dtype == torch.float32:
            yield from _paired(call, "negative zero", (-0.0, 1.0, -2.0))
    else:
        yield (
            "tied",
            _on_first(call, lambda first: (2 * first / first.abs().max().clamp(1)).round()),
        )
    if _NORMALIZES.fullmatch(call.op.name) and dtype == torch.float32:
        yield "shifted", _on_first(call, lambda first: first + 1000)
        yield "spread", _on_first(call, lambda first: first * 50)
        yield "zero", _on_first(call, torch.zeros_like)
    if call.op.name.endswith("grid_sample"):  # on pixels, between them, and far outside
        grid = call.args[1]
        for name, moved in (("round", (grid * 4).round() / 4), ("far", grid * 7.3)):
            yield name, replacing(call, grid, moved)
    if _COUNTS_FROM_THE_END.fullmatch(call.op.name):
        yield "negative index", call.on_tensors(lambda t: -1 - t if t.dtype == torch.int64 else t)
    if _ACCUMULATES.fullmatch(call.op.name) or call.kwargs.get("accumulate"):
        yield "repeated index", call.on_tensors(lambda t: t // 3 if t.dtype == torch.int64 else t)


def _off_centre(call: Call) -> Iterator[tuple[str, Call]]:
    """All below zero, where bits sort the other way; and with squares that float16 cannot hold."""
    yield "negative", _on_first(call, lambda first: -first.abs() - 0.25)
    yield "large", _on_first(call, lambda first: first / first.abs().max().clamp(1e-2) * 400)


def _wide(call: Call, values: Sequence[int]) -> Iterator[tuple[str, Call]]:
    """Integers that a narrower dtype, or a float, would change, if the result is exact."""
    if any(tensor.is_floating_point() for tensor in tensors_in(call.on_host[0])):
        return
    if call.op.elementwise:
        yield from _paired(call, "wide", values)
    else:
        for shift in (*values[:2], *[2**53 + 1] * (call.args[0].dtype == torch.int64)):
            yield "wide", _on_first(call, functools.partial(torch.add, other=shift))


_VALUES = {"special": _not_finite, "awkward": _awkward}


def _paired(call: Call, name: str, values: Sequence[float]) -> Iterator[tuple[str, Call]]:
    """Every pair of the values, if the call has room."""
    if all(tensor.shape == GRID for tensor in call.tensors):
        rows = torch.tensor([*itertools.islice(itertools.cycle(values), GRID[1])]).expand(GRID)
        operands = iter([rows, rows.T, rows.flip(0, 1)])
        yield name, call.on_tensors(lambda old: next(operands).to(old.dtype).contiguous())


def _on_first(call: Call, change: Callable[[Tensor], Tensor]) -> Call:
    return replace(call, args=(change(call.args[0]), *call.args[1:]))


def _with_one(value: float, share: float, tensor: Tensor) -> Tensor:
    changed = tensor.clone()
    changed.view(-1)[round(share * (tensor.numel() - 1))] = value
    return changed


def _emptied(usual: list[Call]) -> list[Call]:
    """With one dimension cut to 0: a call where a result is still due, and one where none is."""
    found: dict[bool, Call] = {}
    for call in sorted(usual, key=lambda call: len(call.args) + len(call.kwargs)):  # plainest first
        for dim in range(call.tensors[0].dim()):
            if len(found) < 2 and (cut := next(filter(host_takes, _cuts(call, dim)), None)):
                due = any(tensor.numel() for tensor in tensors_in(cut.on_host[0]))
                found.setdefault(due, replace(cut, plain=call))
    return list(found.values())


def _cuts(call: Call, dim: int) -> Iterator[Call]:
    """Of the first tensor in a list alone, as for `cat`; then of all that share its size."""
    first = call.tensors[0]
    size = first.shape[dim]
    if not isinstance(call.args[0], Tensor):
        yield call.on_tensors(lambda t: _without(size, dim, t) if t is first else t)
    yield from (call.on_tensors(functools.partial(_without, size, at)) for at in (dim, None))


def _without(size: int, dim: int | None, tensor: Tensor) -> Tensor:
    """With 0 in place of `size` in that dimension, or else in all that have it."""
    shape = [0 if n == size and dim in (d, None) else n for d, n in enumerate(tensor.shape)]
    return tensor.new_empty(shape) if 0 in shape else tensor


def _lengthened(usual: list[Call]) -> list[Call]:
    """On one value, over and over, the errors of a running sum all point the same way."""
    values = torch.full((1,), 0.1).expand(_LONG)
    return [Call(call.op, (values,), {"dim": 0}, "", call) for call in usual[:1]]
