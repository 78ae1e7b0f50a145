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
# At quick depth these get one call.
_ALIASES = """__r*__ m??.binary true_divide *unsafe_* ?split ?stack *.unbiased *.with_dtype
    msort atleast_* _native_batch_norm_legit _batch_norm_with_update *_safe_softmax* argsort
    bfloat16 bool byte char short int long half float double cdouble cfloat chalf"""
_RARE = """special.* signal.* masked.* fft.* linalg.m* linalg.norm* *dropout?d *_dropout* *empty*
    rand* cauchy geometric exponential log_normal logspace* linspace.* unique_consecutive cov
    corrcoef"""
# torch decomposes these into other entries, often into very many.
_COMPOSITE = """*margin* *_embedding_loss *poisson* *linear_cross* *multi_head* *unpool* *huber*
    *smooth_l1* *kl_div *binary_cross_entropy *cosine_similarity *pairwise* *normalize *softmin
    *local_response* *adaptive_avg_pool1d *quantile *trap* tri?_indices diag diagflat diag_embed
    diagonal_scatter block_diag _chunk_cat bucketize meshgrid.* nanmean ???_mean count_nonzero
    tensor_split column_stack cartesian_prod gradient diff renorm unravel_index tensordot rot90
    float_power sum_to_size take_along_dim"""
# At quick depth only these are tried on integers, beside elementwise entries and reductions. The
# rest move their elements without reading them, or are meant for floats.
_COUNTS = re.compile(
    r"""(?x) (add)?mm | matmul | addc.* | arange | linspace | full | cum(sum|prod) | clamp | sort
    | m..\.reduction.* | scatter.* | index_(add|put) | gather | where | masked_fill | cat | tri[lu]
    | topk | unique.* | isin | repeat_interleave | nonzero | nn\.functional\.pad\.constant"""
)
_LOGICAL = re.compile(r"(bitwise|logical)_(and|x?or|not)|all|any|where|sum|cumsum|eq")


def dtypes_to_export(op: Operator) -> list[torch.dtype]:
    """Floats and integers, and booleans where an entry is for them."""
    if _LEFT_OUT.fullmatch(op.name):
        return []
    wanted = [torch.float32, torch.int64, *[torch.bool] * bool(_LOGICAL.fullmatch(op.name))]
    found = [dtype for dtype in wanted if dtype in op.dtypes]
    counts = op.elementwise or op.family == "reductions" or _COUNTS.fullmatch(op.name)
    return found if target().depth == "full" or (counts and not _is_minor(op)) else found[:1]


def _is_minor(op: Operator) -> bool:
    listed = matches(op.name, *f"{_ALIASES} {_RARE} {_COMPOSITE}".split())
    copies = op.name.endswith("_copy") and op.name != "index_copy"
    return (listed or copies or is_never_translated(op.name)) and target().depth != "full"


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
    if dtype != dtypes_to_export(op)[0]:  # the options have been tried, and only the dtype is new
        found = [call for call in found if _is_telling(call)] or found
        most = 1 if op.elementwise and depth != "full" else 2
    else:
        most = len(found)
    with seeded_apart(seed_of(f"{op.name}-{dtype}")):
        return supplemented(most_varied(found, 1, up_to=most, traits_of=_options))


def _fits(call: Call) -> bool:
    """Empty operands have a check of their own."""
    return all(tensor.layout == torch.strided and tensor.numel() for tensor in call.tensors)


def _size(call: Call) -> int:
    return max((tensor.numel() for tensor in call.tensors), default=0)


def _dense(tensor: Tensor) -> Tensor:
    return tensor.detach().clone(memory_format=torch.contiguous_format)


def _is_telling(call: Call) -> bool:
    """An option shows nothing on a lone value."""
    return not call.tensors or call.tensors[0].numel() > 1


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
        for item in value if listed and value else [value]:
            if isinstance(item, Tensor):
                yield place, item.dtype
            elif type(item) in (int, float):
                yield place, listed, type(item), item < 0, item == 0, item == 1
            else:
                yield place, item if isinstance(item, bool | str | torch.dtype) else type(item)
