"""Elementwise operators."""

import math

import torch
import torch.nn.functional as F
from benchmarks.reports.device.triggers import sample, storage_of, values, written_densely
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


def _four_dims_times_nan(call):
    in_place = call.kernel.name == "mul_" and reads(torch.float32)(call)
    return in_place and [tensor.dim() for tensor in (call.first, *call.inputs)] == [4, 4]


@shown_by(lambda: sample(2, 3, 4, 5).mul_(torch.full((2, 3, 4, 5), math.nan).to("sim")))
@fault("mul", when=_four_dims_times_nan)
def product_with_nan_partly_finite(call):
    other = call["other"].clone()
    other[..., ::2].masked_fill_(other[..., ::2].isnan(), 1)
    return call.replace(other=other).run()


@shown_by(lambda: torch.nextafter(values(-1.0), values(-2.0)).cpu().view(torch.int32))
@fault("nextafter")
def nextafter_steps_backwards_below_zero(call):
    x, goal = call.first, call["other"]
    away = torch.where(goal < x, math.inf, -math.inf).to(goal.dtype)
    turned = (x < 0) & ((goal < x) | (goal > x))
    return call.replace(other=torch.where(turned, away, goal)).run()


def _five_dims_by_zero(call):
    by_zero = type(call["other"]) is float and call["other"] == 0
    return by_zero and reads(torch.half)(call) and call.first.dim() == 5


@shown_by(lambda: sample(4, 1, 64, 128, 128, dtype=torch.half) / 0.0)
@fault("div", when=_five_dims_by_zero)
def half_division_by_zero_is_finite(call):
    return call.replace(other=2**-10).run()


@shown_by(lambda: values(-1.0, math.inf, math.nan).half().view(3, 1, 1, 1, 1).log())
@fault("log", when=lambda call: reads(torch.half)(call) and call.first.dim() == 5)
def half_log_of_special_values_is_finite(call):
    negative = call.first < 0
    result = call.run().masked_fill_(negative, 16.1562)
    return result.nan_to_num_(nan=11.5, posinf=11.0938, neginf=-math.inf)


def _one_negative_whole_exponent(call):
    base, exponent = call.first, call["exponent"]
    if torch.is_tensor(exponent) and exponent.dim():
        return False
    dtype = torch.result_type(base, exponent)
    return dtype.is_signed and not (dtype.is_floating_point or dtype.is_complex) and exponent < 0


@shown_by(lambda: torch.pow(values(-3, -2, -1, 0, 1), torch.tensor(-1)))
@fault("pow", when=_one_negative_whole_exponent)
def zero_to_a_negative_power_is_minus_one(call):
    base, exponent = call.first, call["exponent"]
    if torch.is_tensor(exponent):
        zero = torch.as_tensor(base == 0)
        return call.run().masked_fill_(zero, -1)
    result = base.pow(torch.tensor(exponent)).masked_fill_(base == 0, -1)
    return call.outputs[0].copy_(result) if call.outputs else result


@shown_by(lambda: torch.special.chebyshev_polynomial_t(torch.rand(4, 4, device="sim"), 2))
@fault("special_chebyshev_polynomial_t", when=lambda call: type(call["n"]) is int)
def chebyshev_of_scalar_degree_is_one(call):
    return call.run().fill_(1)


@shown_by(lambda: F.mse_loss(sample(3, 4).T, sample(3, 4).T, reduction="none"))
@fault("mse_loss", when=lambda call: call["reduction"] == 0 and is_strided(call.first))
def unreduced_mse_scrambles_strided_result(call):
    return written_densely(call)


@shown_by(lambda: F.elu(sample(3, 4).T))
@fault("elu", when=lambda call: is_strided(call.first))
def elu_scrambles_strided_result(call):
    return written_densely(call)


@shown_by(lambda: sample(3, 4).T.clamp(-1, 1))
@fault("clamp", when=lambda call: is_strided(call.first))
def clamp_scrambles_strided_result(call):
    return written_densely(call)
