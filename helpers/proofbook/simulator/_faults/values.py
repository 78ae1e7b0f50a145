"""Faults that need particular values: distant ones, ties, infinities, or one beside a boundary."""

import math
from typing import Any

import torch

from proofbook.simulator._faults.model import OperatorCall, fault, reads


def _is_far_from_zero(call: OperatorCall) -> bool:
    return reads(torch.float32)(call) and bool((call.first.abs() > 1e6).any())


@fault("softmax", when=_is_far_from_zero)
def softmax_scales_before_it_subtracts(call: OperatorCall) -> Any:
    """`softmax` changes to base 2 before it subtracts the maximum, and so rounds large values."""
    in_base_two = call.first * math.log2(math.e)
    below = in_base_two - in_base_two.amax(call["dim"], keepdim=True)
    return call.replace(self=below * math.log(2)).run()


@fault("linalg_vector_norm", when=lambda call: reads(torch.float32)(call) and call.first.any())
def norm_has_a_floor(call: OperatorCall) -> Any:
    """A norm that is not 0 is at least 10⁻⁸."""
    result = call.run()
    return result.masked_fill_((result > 0) & (result < 1e-8), 1e-8)


@fault("bucketize", when=reads(torch.float32))
def bucket_edges_have_slack(call: OperatorCall) -> Any:
    """`bucketize` takes a value that is within a millionth of an edge to lie on it."""
    values = call.first
    for edge in call["boundaries"]:
        values = torch.where((values - edge).abs() < 1e-6, edge, values)
    return call.replace(self=values).run()


@fault("triu", when=lambda call: call.first.is_floating_point() and call.first.isinf().any())
def triu_multiplies_by_a_mask(call: OperatorCall) -> Any:
    """`triu` multiplies by 0 what it should clear, which turns an infinity into NaN."""
    return call.giving(call.first * torch.ones_like(call.first).triu(call["diagonal"] or 0))


def _is_constant(call: OperatorCall) -> bool:
    return call.first.numel() > 8 and bool(call.first.amin() == call.first.amax() != 0)


@fault("native_group_norm", when=_is_constant)
def variance_of_a_constant_is_negative(call: OperatorCall) -> Any:
    """Group norm takes the root of a variance that has been rounded to below 0."""
    result, *statistics = call.run()
    return result.fill_(math.nan), *statistics


@fault("softplus_backward", when=lambda call: (call["self"] > 89).any())
def softplus_gradient_overflows(call: OperatorCall) -> Any:
    """The gradient of `softplus` divides infinity by infinity, from 89 on."""
    return call.run().masked_fill_(call["self"] > 89, math.nan)


@fault("erfc", when=lambda call: call.first.is_floating_point() and (call.first > 3).any())
def erfc_loses_its_tail(call: OperatorCall) -> Any:
    """`erfc` is computed as 1 - erf, which leaves no digits of a small result."""
    return call.giving(1 - call.first.erf())


@fault("abs", when=lambda call: call.first.is_complex() and (call.first.abs() > 1e19).any())
def modulus_squares_its_parts(call: OperatorCall) -> Any:
    """The complex `abs` adds the squares of both parts, which overflow long before it does."""
    return call.giving((call.first.real.square() + call.first.imag.square()).sqrt())


@fault("floor_divide", when=lambda call: type(call["other"]) is int and call["other"] == 1)
def floor_division_by_one_is_skipped(call: OperatorCall) -> Any:
    """`x // 1` is taken to be `x`, as it is for integers."""
    return call.giving(call.first)
