"""Which of an entry's calls are exported: the fewest that try every value of every option."""

import functools
import math
import re
from collections.abc import Iterator

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook._checking.isolation import seeded_apart
from proofbook._records.ids import matches, seed_of
from proofbook.sweeps._exports.gaps import is_never_translated
from proofbook.sweeps._exports.settings import operands_of
from proofbook.sweeps._exports.supplements import boolean_masks, supplemented
from proofbook.sweeps._opinfo.calls import Call, tensors_in
from proofbook.sweeps._opinfo.choosing import every_sample, most_varied
from proofbook.sweeps._opinfo.database import Operator

GRID = (14, 14)  # an elementwise call has room for every pair of so many values
_MOST_ELEMENTS = 10_000
# ONNX has no sparse operators and no memory to look around in, and a model has no backward pass.
# One entry takes no tensors, and two repeat pow and remainder with their operands swapped.
_LEFT_OUT = re.compile(
    r".*(sparse|_backward|partial_views|resize_|\.grad|_oriented|broadcast_shapes|__r(pow|mod)__).*"
)
# At quick depth these get one call: they are rare, or torch decomposes them into other entries.
_ONCE = """fft.?fft fft.??fft fft.fft fft.rfft2 special.erfcx bool int long half double argsort
    rand* *.with_dtype unique_consecutive *smooth_l1* *kl_div *binary_cross_entropy *similarity
    *.normalize *local_response* *adaptive_avg_pool1d diag diag_embed bucketize meshgrid.variadic*
    var_mean count_nonzero tensor_split diff tensordot rot90 take_along_dim linalg.norm
    grid_sampler_2d *.upsample_* linalg.diagonal addmm.decomposed norm.fro combinations cdist
    *adaptive_max_pool?d allclose equal *gaussian_nll_loss linalg.lstsq"""
# These wait for full depth, as do the entries with no translation: aliases, rarer ones, and those
# that torch decomposes into very many others.
_DEEPER = """__r*__ m??.binary true_divide *unsafe_* ?split ?stack *.unbiased msort atleast_* byte
    _native_batch_norm_legit _batch_norm_with_update *_safe_softmax* bfloat16 char short float
    cdouble cfloat chalf special.* signal.* masked.* fft.* linalg.m* linalg.norm.* *dropout?d
    *_dropout* *empty* cauchy geometric exponential log_normal logspace* linspace.* cov corrcoef
    *margin* *_embedding_loss *poisson* *linear_cross* *multi_head* *unpool* *huber* *pairwise*
    *softmin *quantile *trap* tri?_indices diagflat diagonal_scatter block_diag _chunk_cat nanmean
    meshgrid.* std_mean column_stack cartesian_prod gradient renorm unravel_index float_power
    sum_to_size"""
# At quick depth only these are tried on integers, beside elementwise entries and reductions. The
# rest move their elements without reading them, or are meant for floats.
_COUNTS = re.compile(
    r"""(?x) (add)?mm | matmul | addc.* | arange | linspace | full | cum(sum|prod) | clamp | sort
    | m..\.reduction.* | scatter.* | index_(add|put) | gather | where | masked_fill | cat | tri[lu]
    | topk | unique.* | isin | repeat_interleave | nonzero | nn\.functional\.pad\.constant"""
)
# A model in float16 has these entries. The rest have a kernel or a constant for each dtype.
_FURTHER_DTYPES = {
    torch.float16: r"""(?x) add | sub | mul | div\.(no|floor)_.* | remainder | fmod | pow | abs
    | neg | sign | r?sqrt | reciprocal | exp | log | tanh | sigmoid | erf | round | floor | eq | lt
    | m(ax|in)imum | clamp(_m..)? | where | masked_fill | is(inf|nan) | nan_to_num | lerp | atan2
    | sum | mean | var | a(max|min) | argmax | logsumexp | cumsum | linalg\.vector_norm | topk
    | (log_)?softmax | matmul | addmm | scatter_(add|reduce\.amax) | index_put | arange | full_like
    | (leaky_)?relu | gelu | silu | elu | mish | softplus | hard(tanh|swish|sigmoid) | normalize
    | (layer|group|batch|instance|rms)_norm | linear | conv2d | max_pool2d | pad\.constant
    | adaptive_avg_pool2d | interpolate\.bilinear | scaled_dot_product_attention""",
    torch.float64: r"""(?x) add | pow | r?sqrt | exp | log(2|10|1p) | sigmoid | mean | var | softmax
    | layer_norm | linspace | is(pos)?inf | round | celu | clamp | full""",
    torch.int32: r"""(?x) div\..* | floor_divide | remainder | pow | maximum | clamp | sum | prod
    | arange | cumsum | argmax | bitwise_.*_shift""",
    torch.uint8: r"sub|floor_divide|remainder|minimum|lt|sum|amax|any|bitwise_(not|.*_shift)",
    torch.bool: r"""(?x) (bitwise|logical)_(and|x?or|not) | all | any | where | sum | cumsum | eq
    | add | mul | [lg][te] | amax | m(ax|in)imum | sign(bit)? | diagonal | tril""",
}


def dtypes_to_export(op: Operator) -> list[torch.dtype]:
    """float32 and int64, and others where an entry is listed for them."""
    if _LEFT_OUT.fullmatch(op.name) or _waits_for_full_depth(op):
        return []
    found = [dtype for dtype in (torch.float32, torch.int64) if dtype in op.dtypes]
    counts = op.elementwise or op.family == "reductions" or _COUNTS.fullmatch(op.name)
    if target().depth != "full" and (_is_minor(op) or not counts):
        found = found[:1]
    name = op.name.removeprefix("nn.functional.")
    listed = (dtype for dtype, names in _FURTHER_DTYPES.items() if re.fullmatch(names, name))
    return found + [dtype for dtype in listed if dtype in op.dtypes]


def is_everyday(op: Operator) -> bool:
    """Whether quick depth tries all of its options."""
    listed = matches(op.name, *_ONCE.split(), *_DEEPER.split())
    return not (listed or _is_a_copy(op) or is_never_translated(op.name))


def _is_a_copy(op: Operator) -> bool:
    return op.name.endswith("_copy") and op.name != "index_copy"


def _is_minor(op: Operator) -> bool:
    return matches(op.name, *_ONCE.split()) and target().depth != "full"


def _waits_for_full_depth(op: Operator) -> bool:
    return not (is_everyday(op) or matches(op.name, *_ONCE.split()) or target().depth == "full")


def usual_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """The same objects each time, so that an export can be looked up by its call."""
    return _usual_calls(op, dtype, target().depth)


@functools.cache
def _usual_calls(op: Operator, dtype: torch.dtype, depth: str) -> list[Call]:
    found = [call for call in every_sample(op, dtype) if _fits(call)]
    small = [call for call in found if _size(call) <= _MOST_ELEMENTS]
    found = [call.on_tensors(_dense) for call in small or sorted(found, key=_size)[:2]]
    if op.elementwise:
        with seeded_apart(seed_of(f"{op.name}-{dtype}")):
            found = [*_on_a_grid(found), *(c for c in found if _size(c) < math.prod(GRID))]
    found += list(boolean_masks(found))
    if _is_minor(op):
        return most_varied(found, 1, traits_of=_options)
    is_first = dtype == torch.float32 or (torch.float32 not in op.dtypes and dtype == torch.int64)
    if not is_first:  # the options have been tried, and only the dtype is new
        found = [call for call in found if _is_telling(call)] or found
        most = 1 if (op.elementwise or dtype != torch.int64) and depth != "full" else 2
    else:
        most = len(found)
    with seeded_apart(seed_of(f"{op.name}-{dtype}")):
        chosen = most_varied(found, 1, up_to=most, traits_of=_options)
        return supplemented(chosen, options=is_first)


def _fits(call: Call) -> bool:
    """Empty operands have a check of their own."""
    return all(tensor.layout == torch.strided and tensor.numel() for tensor in operands_of(call))


def _size(call: Call) -> int:
    return max((tensor.numel() for tensor in operands_of(call)), default=0)


def _dense(tensor: Tensor) -> Tensor:
    return tensor.detach().clone(memory_format=torch.contiguous_format)


def _is_telling(call: Call) -> bool:
    """An option shows nothing on a lone value."""
    return all(first.numel() > 1 for first in operands_of(call)[:1])


def _on_a_grid(found: list[Call]) -> Iterator[Call]:
    """Each setting of an elementwise entry's options, on values drawn from its samples'."""
    models = [call for call in found if call.tensors and "memory_format" not in call.kwargs]
    for call in {repr(call.on_tensors(lambda t: t.new_empty(0))): call for call in models}.values():
        alike = (other.tensors for other in models if len(other.tensors) == len(call.tensors))
        pools = [torch.cat([t.flatten() for t in own]) for own in zip(*alike, strict=True)]
        drawn = {
            id(tensor): pool[torch.randint(len(pool), GRID)].to(tensor.dtype)
            for tensor, pool in zip(call.tensors, pools, strict=True)
        }
        yield call.on_tensors(lambda tensor: drawn[id(tensor)])  # noqa: B023 - it is called at once


def _options(call: Call) -> Iterator[tuple[object, ...]]:
    """What a translation may branch on: each option's value or absence, and the first's rank."""
    if call.kwargs.get("dropout_p"):  # of a random result only the shape is judged
        yield ("dropout",)
        return
    if not _is_telling(call):
        if not call.op.elementwise and (call.args[1:] or call.kwargs) and call.op.family != "nn":
            yield ("a lone value",)
        return
    yield "arguments", len(call.args)
    if not call.op.elementwise:
        yield from (("rank", min(tensor.dim(), 2)) for tensor in tensors_in(call.args[:1]))
    elif len({tensor.shape for tensor in call.tensors}) > 1:
        yield ("broadcast",)
    yield "keywords", bool(call.kwargs)
    for place, value in [*enumerate(call.args), *call.kwargs.items()]:
        listed = isinstance(value, list | tuple)
        if listed and len(value) > 1 and {*map(type, value)} == {int} and call.op.family == "nn":
            yield place, "rises", value[0] < value[-1], value[0] > value[-1]
        for item in value if listed and value else [value]:
            if isinstance(item, Tensor):
                yield place, item.dtype
            elif type(item) in (int, float):
                yield place, listed, type(item), item < 0, item == 0, item == 1
            else:
                yield place, item if isinstance(item, bool | str | torch.dtype) else type(item)
