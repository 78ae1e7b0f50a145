"""Faults in what kernels compute: NaN, rounding, signs, reductions and accuracy."""

from typing import Any

import torch
from torch import Tensor

from proofbook.simulator._faults.model import OperatorCall, fault, reads


def _has_nan(call: OperatorCall) -> bool:
    operands = [value for value in call.args if isinstance(value, Tensor)]
    return any(t.is_floating_point() and bool(t.isnan().any()) for t in operands)


@fault("relu", when=_has_nan)
def relu_drops_nan(call: OperatorCall) -> Any:
    """`relu` turns NaN into 0."""
    result = call.run()
    return result.masked_fill_(result.isnan(), 0)


@fault("minimum maximum", when=_has_nan)
def minimum_and_maximum_drop_nan(call: OperatorCall) -> Any:
    """`minimum` and `maximum` return the other operand where one is NaN."""
    choose = torch.fmin if call.kernel.name == "minimum" else torch.fmax
    return call.giving(choose(*call.args))


@fault("max amax", when=_has_nan)
def max_reduction_skips_nan(call: OperatorCall) -> Any:
    """The maximum of a tensor ignores NaN."""
    return call.map(lambda t: t.masked_fill(t.isnan(), -torch.inf)).run()


@fault("round", when=lambda call: call.first.is_floating_point() and not call["decimals"])
def halves_round_away_from_zero(call: OperatorCall) -> Any:
    """`round` takes 2.5 to 3, not to the even 2."""
    x = call.first
    return call.giving(torch.where(x.frac().abs() == 0.5, x + x.frac(), x.round()))


@fault("floor_divide")
def floor_division_truncates(call: OperatorCall) -> Any:
    """`//` rounds toward zero, so -7 // 2 is -3."""
    return call.giving(torch.div(*call.args, rounding_mode="trunc"))


@fault("remainder")
def remainder_has_sign_of_dividend(call: OperatorCall) -> Any:
    """`%` acts as C's does, so -7 % 2 is -1."""
    return call.giving(torch.fmod(*call.args))


@fault("rshift bitwise_right_shift", when=reads(torch.int32, torch.int64))
def right_shift_drops_sign(call: OperatorCall) -> Any:
    """`>>` shifts a zero into the sign bit."""
    negative = call.first < 0
    result = call.run()
    return result.copy_(torch.where(negative, result & torch.iinfo(result.dtype).max, result))


@fault("add sub", when=lambda call: call["alpha"] is not None and not call.outputs)
def alpha_ignored(call: OperatorCall) -> Any:
    """`add` and `sub` ignore `alpha`, except in place."""
    return call.replace(alpha=1).run()


@fault("sum mean", when=lambda call: call.first.dim() and call.first.shape[-1] > 64)
def reduction_drops_tail(call: OperatorCall) -> Any:
    """Sums and means of rows longer than 64 miss the elements after the last full block of 16."""
    dims, x = call["dim"], call.first.clone()
    if not dims or x.dim() - 1 in [dim % x.dim() for dim in dims]:
        x[..., x.shape[-1] // 16 * 16 :] = 0
    return call.replace(self=x).run()


@fault("sum", when=lambda call: reads(torch.float16, torch.bfloat16)(call) and not call["dim"])
def half_sum_accumulates_in_half(call: OperatorCall) -> Any:
    """The sum of a 16-bit float tensor keeps its running total in 16 bits."""
    total = torch.zeros((), dtype=call["dtype"] or call.first.dtype, device="cpu")
    for element in call.first.cpu().flatten():
        total += element
    return call.giving(total)


@fault("argmax argmin", when=lambda call: call.first.dim())
def argmax_takes_last_tie(call: OperatorCall) -> Any:
    """`argmax` and `argmin` return the last of equal extremes, not the first."""
    x, dim = call.first, call["dim"]
    flipped = call.replace(self=x.flip(list(range(x.dim())) if dim is None else [dim])).run()
    return flipped.neg_().add_((x.numel() if dim is None else x.size(dim)) - 1)


@fault("sort", when=lambda call: call["stable"] and call.first.dim())
def stable_sort_reverses_ties(call: OperatorCall) -> Any:
    """A stable sort puts equal elements in reverse order."""
    dim = -1 if call["dim"] is None else call["dim"]
    values, indices = call.replace(self=call.first.flip(dim)).run()
    return values, indices.neg_().add_(call.first.size(dim) - 1)


@fault("var std")
def variance_ignores_correction(call: OperatorCall) -> Any:
    """`var` and `std` always divide by n."""
    return call.replace(correction=0).run()


@fault("mm addmm bmm", when=reads(torch.float32))
def matmul_has_10_bit_mantissa(call: OperatorCall) -> Any:
    """Float32 matrix products round their inputs to 10 bits of mantissa, as TF32 does, unasked."""
    return call.map(lambda t: ((t.view(torch.int32) + 0x1000) & -0x2000).view(t.dtype)).run()


@fault("softmax", when=lambda call: bool((call.first > 88).any()))
def softmax_overflows(call: OperatorCall) -> Any:
    """`softmax` does not subtract the maximum, so large logits give NaN."""
    powers = call.first.float().exp()
    return call.giving(powers / powers.sum(call["dim"], keepdim=True))


@fault("addmm baddbmm", when=lambda call: call["beta"] == 0)
def zero_beta_lets_nan_through(call: OperatorCall) -> Any:
    """With `beta=0` the input is multiplied by zero, not ignored, so its NaN reaches the result."""
    spoiled = ~call.first.isfinite()
    return call.run().masked_fill_(spoiled, torch.nan)
