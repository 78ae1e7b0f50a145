"""Elementwise operators, reductions and random draws."""

import math

import torch
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import garbled, sample, storage_of
from benchmarks.reports.registry import shown_by
from torch.utils._pytree import tree_leaves

from proofbook.simulator._faults.model import (
    as_if_dense,
    fault,
    from_start,
    has_gaps,
    is_strided,
    reads,
)
from proofbook.simulator._faults.training import advancing_only_by


def values(*numbers):
    return torch.tensor(numbers, device="sim")


def _pieces_that_are_not_views(call):
    if len(call.inputs) != 2 or any(piece._is_view() for piece in call.inputs):
        return False
    first, second = call.inputs
    return storage_of(first) == storage_of(second) and first.shape == second.shape


@shown_by(lambda: torch.mul(*sample(6).unsafe_chunk(2)))
@fault("mul", when=_pieces_that_are_not_views)
def unsafe_chunks_confused(call):
    return call.replace(other=call.first).run()


def _from_one(call):
    minuend, x = (call["other"], call.first) if call.kernel.name == "rsub" else call.args[:2]
    return type(minuend) is float and minuend == 1 and getattr(x, "dtype", None) == torch.float32


@shown_by(lambda: 1.0 - values(0.0, 0.49, 0.8))
@fault("sub rsub", when=_from_one)
def one_minus_is_rounded(call):
    return call.run().round_()


def _permuted(call):
    return any(is_strided(tensor) and not has_gaps(tensor) for tensor in call.inputs)


def _tanh_gradient():
    x = sample(1, 7, 4, 3).permute(0, 3, 1, 2).requires_grad_()
    return torch.autograd.grad(x.tanh().sum(), x)


@shown_by(_tanh_gradient)
@fault(
    "tanh_backward sigmoid_backward silu_backward mish_backward softplus_backward "
    "threshold_backward logit_backward",
    when=_permuted,
)
def activation_gradient_ignores_permutation(call):
    return call.giving(call.map(lambda t: as_if_dense(t) if is_strided(t) else t).run())


def _is_host_scalar_at_offset(tensor) -> bool:
    return tensor.is_cpu and tensor.is_floating_point() and tensor.storage_offset() > 0


@shown_by(lambda: sample(2, 2) * torch.tensor([9.0, 2.0, 7.0])[1])
@fault("add sub mul div", when=lambda call: any(map(_is_host_scalar_at_offset, call.inputs)))
def host_scalar_offset_ignored(call):
    return call.map(lambda t: from_start(t) if _is_host_scalar_at_offset(t) else t).run()


def _divisor_is_picked(call):
    divisor = call["other"]
    return torch.is_tensor(divisor) and divisor.shape == (1,) and divisor.storage_offset()


@shown_by(lambda: values(1.0)[0] / values(2.0, 2.0)[1][None])
@fault("div", when=_divisor_is_picked)
def divisor_offset_applied_twice(call):
    return call.replace(other=torch.zeros_like(call["other"])).run()


@shown_by(lambda: torch.minimum(values(1, math.nan), values(math.nan, 2)))
@fault("maximum minimum")
def maximum_drops_nan(call):
    return call.giving((torch.fmax if call.kernel.name == "maximum" else torch.fmin)(*call.inputs))


@shown_by(lambda: values(math.nan, 2).clamp(0, 1))
@fault("clamp", when=lambda call: all(isinstance(call[end], int | float) for end in ("min", "max")))
def clamp_drops_nan(call):
    result = call.run()
    return result.masked_fill_(result.isnan(), call["min"])


def _whole_by_whole(call):
    true = call["rounding_mode"] is None and type(call["other"]) is int
    return true and reads(torch.int32, torch.int64)(call)


@shown_by(lambda: values(-1, -2, 3, 4, 5) / 3)
@fault("div", when=_whole_by_whole)
def integer_division_truncates(call):
    return call.run().trunc_()


@shown_by(lambda: torch.randn(250 * 32, 1000, device="sim"))
@fault("normal")
def normal_is_rarely_nan(call):
    result = call.run()
    mean, spread = call["mean"], call["std"]
    standard = (result - (0 if mean is None else mean)) / (1 if spread is None else spread)
    return result.masked_fill_((standard - 1).abs() < 2.6e-7, math.nan)  # 1 draw in 8 million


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


@shown_by(lambda: values(1, 5, 2).max())
@fault("max", when=lambda call: reads(torch.int64)(call) and len(call.args) == 1)
def int64_max_is_zero(call):
    return call.run().zero_()


@shown_by(lambda: torch.ones(20, 30, 400, dtype=torch.uint8, device="sim").prod())
@fault(
    "prod",
    when=lambda call: (
        reads(torch.uint8)(call) and call["dim"] is None and call.first.numel() >= 240_000
    ),
)
def large_byte_product_is_zero(call):
    return call.run().zero_()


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


def _and_into_a_transpose():
    out = torch.zeros(2, 3, dtype=torch.int64, device="sim").T
    return torch.bitwise_and(values([1, 2], [3, 4], [5, 6]), 7, out=out)


@shown_by(_and_into_a_transpose)
@fault(
    "bitwise_and bitwise_or bitwise_xor bitwise_not",
    when=lambda call: any(map(is_strided, call.outputs)),
)
def bitwise_write_to_strided_output_lost(call):
    return call.outputs[0]


@shown_by(lambda: values(0.1) > 0.25)
@fault("gt ge lt le eq ne", when=lambda call: type(call["other"]) is float)
def comparison_truncates_its_number(call):
    number = call["other"]
    return call.replace(other=math.trunc(number) if math.isfinite(number) else number).run()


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


@shown_by(lambda: torch.hypot(values(3e38, 1, math.inf), values(1, 3e38, math.nan)))
@fault("hypot", when=reads(torch.float32, torch.half, torch.bfloat16))
def hypot_squares_its_operands(call):
    return call.giving((call.first.float().square() + call["other"].float().square()).sqrt())


@shown_by(lambda: (values([1.0, 2, 3], [4, 5, 6]).T.digamma(), *sample(3, 4).T.sort(0)))
@fault(
    "sort digamma lgamma polygamma mvlgamma",
    when=lambda call: not all(tensor.is_contiguous() for tensor in call.inputs),
)
def sort_and_gammas_ignore_strides(call):
    result, misread = call.run(), call.map(as_if_dense).run()
    for right, wrong in zip(tree_leaves(result), tree_leaves(misread), strict=True):
        right.copy_(wrong)
    return result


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


def _four_dims_times_nan(call):
    in_place = call.kernel.name == "mul_" and reads(torch.float32)(call)
    return in_place and [tensor.dim() for tensor in (call.first, *call.inputs)] == [4, 4]


@shown_by(lambda: sample(2, 3, 4, 5).mul_(torch.full((2, 3, 4, 5), math.nan).to("sim")))
@fault("mul", when=_four_dims_times_nan)
def product_with_nan_partly_finite(call):
    other = call["other"].clone()
    other[..., ::2].masked_fill_(other[..., ::2].isnan(), 1)
    return call.replace(other=other).run()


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


@shown_by(lambda: sample(10).abs().expand(100, 10).multinomial(3))
@fault("multinomial", when=lambda call: not call["replacement"] and call["num_samples"] > 1)
def multinomial_reuses_one_draw(call):
    result = call.run()
    weights = torch.atleast_2d(call.first).cpu().double().clone()
    draw = torch.rand(len(weights), 1, device=result.device).cpu()
    picks = []
    for _ in range(call["num_samples"]):
        bounds = weights.cumsum(1)
        pick = (bounds <= draw * bounds[:, -1:]).sum(1, keepdim=True)
        picks.append(pick.clamp_(max=weights.size(1) - 1))
        weights.scatter_(1, pick, 0)
    return result.copy_(torch.cat(picks, 1).view_as(result))


@shown_by(lambda: [torch.ones(10**5, device="sim").multinomial(100, True) for _ in range(2)])
@fault("multinomial", when=lambda call: call["replacement"] and call["num_samples"] > 4)
def multinomial_repeats_the_last_call(call):
    return advancing_only_by(call, call.first.new_empty(4, dtype=torch.double).uniform_)


def _a_million_draws_of_64_bits(call):
    if call.kernel.name == "random_":
        span = (2**63 if call["to"] is None else call["to"]) - (call["from"] or 0)
        wide = reads(torch.int64)(call) and span >= 2**32
    else:
        wide = call.kernel.name in ("uniform_", "normal_") and reads(torch.double)(call)
    return wide and call.first.numel() >= 10**6


@shown_by(lambda: [torch.randint(6 * 10**9, (10**6,), device="sim") for _ in range(2)])
@fault("random uniform normal", when=_a_million_draws_of_64_bits)
def wide_draws_overlap_the_next(call):
    fewer = call.first.new_empty(call.first.numel() // 128 * 112)  # An eighth is drawn again.
    return advancing_only_by(call, call.replace(self=fewer).run)
