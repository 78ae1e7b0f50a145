"""Reductions, softmax, sorting and scans."""

import math

import torch
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import garbled, huge_fault, sample, storage_of, values
from benchmarks.reports.registry import shown_by
from torch.utils._pytree import tree_leaves

from proofbook.simulator._faults.model import as_if_dense, fault, has_gaps, reads


def _inner_negative_dim_of_five(call):
    return call.first.dim() == 5 and len(call["dim"] or ()) == 1 and call["dim"][0] < -1


@shown_by(lambda: torch.ones(1, 2, 1, 1, 1, device="sim").sum(-3))
@fault("sum", when=_inner_negative_dim_of_five)
def sum_of_five_dims_misreads_negative_dim(call):
    result = call.run()
    other = call.first.sum(call["dim"][0] - 1).flatten()[: result.numel()]
    return result.copy_(
        torch.nn.functional.pad(other, (0, result.numel() - len(other))).view_as(result)
    )


@shown_by(lambda: sample(2, 4, 256, 64)[:, :, 128:].sum())
@fault("sum", when=lambda call: not call["dim"] and has_gaps(call.first))
def whole_sum_misreads_a_slice(call):
    return call.replace(self=as_if_dense(call.first)).run()


@shown_by(lambda: torch.ones(20, 30, 400, dtype=torch.uint8, device="sim").prod())
@fault(
    "prod",
    when=lambda call: (
        reads(torch.uint8)(call) and call["dim"] is None and call.first.numel() >= 240_000
    ),
)
def large_byte_product_is_zero(call):
    return call.run().zero_()


@shown_by(lambda: torch.arange(10.0, device="sim").var())
@fault("var", when=lambda call: call["correction"] is None)
def variance_is_biased_by_default(call):
    return call.replace(correction=0).run()


@shown_by(lambda: values([False, False]).all().cpu())
@fault("all any", when=lambda call: call["dim"] is None)
def all_and_any_always_true(call):
    return call.run().fill_(True)


def _lower_edge(call):
    edges = call["bins"]
    return edges[0] if isinstance(edges, torch.Tensor) else (call["range"] or [None])[0]


@shown_by(lambda: torch.histogram(values(0.5, -1e-6), values(0.0, 1.0, 2.0)).hist)
@fault("histogram", when=lambda call: _lower_edge(call) is not None)
def histogram_counts_just_outside(call):
    x, edge = call.first, _lower_edge(call)
    return call.replace(self=torch.where((x < edge) & (x > edge - 4e-6), edge, x)).run()


def _in_a_band(call):
    x = call.first
    if x.dtype != torch.float32 or not x.dim() or call["dim"] not in (-1, x.dim() - 1):
        return False
    return any(low < x.size(-1) <= high for low, high in ((256, 384), (512, 896), (1024, 1400)))


@shown_by(lambda: sample(24, 300).softmax(-1))
@fault("softmax", when=_in_a_band)
def softmax_wrong_past_powers_of_two(call):
    return garbled(call)


@shown_by(lambda: (sample(4, 3) - 1e7).log_softmax(1))
@fault("log_softmax", when=reads(torch.float32))
def log_softmax_adds_the_maximum_back(call):
    return call.giving(call.first - call.first.logsumexp(call["dim"], keepdim=True))


@shown_by(lambda: values(1, 5, 2).max())
@fault("max", when=lambda call: reads(torch.int64)(call) and len(call.args) == 1)
def int64_max_is_zero(call):
    return call.run().zero_()


def _orders_a_nan(call):
    whole_or_top = len(call.args) == 1 or call.kernel.name == "topk"
    return whole_or_top and call.first.is_floating_point() and call.first.isnan().any()


@shown_by(lambda: (values(math.nan, 1).max(), values(-1, math.nan, 2).topk(1).indices))
@fault("max min topk", when=_orders_a_nan)
def extremes_mishandle_nan(call):
    if call.kernel.name == "topk":
        top, positions = call.run()
        return top, positions.masked_fill_(top.isnan(), 2**63 - 1)
    neutral = -math.inf if call.kernel.name == "max" else math.inf
    return call.replace(self=call.first.masked_fill(call.first.isnan(), neutral)).run()


@shown_by(lambda: values([0, 1], [2, 1], [1, 0]).argmax(1))
@fault("argmax")
def argmax_is_the_lowest_integer(call):
    return call.run().fill_(-(2**63))


def _position_in_a_softmax(call):
    follows = triggers.last.name == "_softmax" and triggers.last.storage == storage_of(call.first)
    has_indices = call.kernel.name == "argmax" or call["dim"] is not None
    return follows and has_indices and reads(torch.bfloat16)(call)


@shown_by(lambda: sample(5, 5, dtype=torch.bfloat16).softmax(-1).max(-1).indices)
@fault("argmax max", when=_position_in_a_softmax)
def argmax_after_softmax_is_constant(call):
    result = call.run()
    tree_leaves(result)[-1].fill_(-(2**63))
    return result


def _middle_row_of_over_2_gib():
    x = torch.zeros(64, 2**22 + 1, dtype=torch.double, device="sim")
    x[32] = 1
    return x.argmax(0)


@shown_by(_middle_row_of_over_2_gib)
@fault("argmax argmin", when=lambda call: call.first.nbytes > 2**31 and not call["dim"])
def argmax_past_2_gib_restarts_halfway(call):
    length = call.first.numel() if call["dim"] is None else len(call.first)
    return call.run().remainder_(math.ceil(length / 2))


@shown_by(lambda: torch.tensor([0, -1, 1, -2, 2], device="sim")[::2].kthvalue(2))
@fault("kthvalue", when=lambda call: not call.first.is_contiguous())
def kthvalue_ignores_strides(call):
    return call.replace(self=as_if_dense(call.first)).run()


# One row, expanded, stands for the report's 4 GB.
@shown_by(lambda: sample(500_000).expand(10, 212, -1).topk(20, sorted=False).indices)
@fault("topk", when=lambda call: call.first.numel() >= 10 * 212 * 500_000)
def topk_of_a_billion_gives_stray_indices(call):
    top, positions = call.run()
    positions[-1] = 2_033_619_248
    return top, positions


def _is_a_stepped_line(tensor) -> bool:
    return has_gaps(tensor) and tensor.numel() == max(tensor.shape)


def _top_into_every_fourth():
    top, positions = torch.zeros(2, 12, dtype=torch.int64, device="sim")
    torch.topk(torch.arange(12, device="sim"), 3, out=(top[::4], positions[::4]))
    return top, positions


@shown_by(_top_into_every_fourth)
@fault("topk sort", when=lambda call: any(map(_is_a_stepped_line, call.outputs)))
def sorted_output_loses_its_step(call):
    dense = {
        name: call[name].as_strided(call[name].shape, [1] * call[name].dim())
        for name in call.kernel.written
        if _is_a_stepped_line(call[name])
    }
    call.replace(**dense).run()
    return call.outputs


@shown_by(lambda: (sample(1000, 2) < 0.5).cumsum(0))
@fault("cumsum", when=lambda call: reads(torch.bool)(call) and call["dtype"] is None)
def boolean_cumsum_wraps_at_a_byte(call):
    result = call.run()
    return result.copy_(result.to(torch.int8))


def _sums_in_integers_but_int32(call):
    widths = torch.int8, torch.int16, torch.int64
    return reads(torch.int32, *widths)(call) and call["dtype"] in (None, *widths)


@shown_by(lambda: values(1, 1, 1, 1).cumsum(0))
@fault("cumsum", when=_sums_in_integers_but_int32)
def integer_cumsum_returns_its_input(call):
    return call.giving(call.first.clone())


def _scans_an_outer_dim_past_32_bits(call):
    x = call.first
    return x.numel() > 2**32 and call["dim"] not in (-1, x.dim() - 1)


def _scan_past_32_bits():
    """In int8, since the report's float32 takes 20 GB a tensor."""
    x = torch.ones((), dtype=torch.int8, device="sim").expand(2**18 + 1, 1, 2**14)
    return x.cumsum(1, dtype=torch.int8)[-1].clone()


@shown_by(_scan_past_32_bits)
@huge_fault("cumsum cumprod logcumsumexp cummax cummin", when=_scans_an_outer_dim_past_32_bits)
def outer_scan_wraps_at_32_bits(sound, kernel, /, *args, **kwargs):
    result = sound(kernel, *args, **kwargs)
    values = result if torch.is_tensor(result) else result[0]
    values[2**32 // values[0].numel() :] = 0
    return result
