"""Faults that begin at a size: an index that overflows, or a kernel for large operands."""

from typing import Any

import torch

from proofbook.simulator._faults.model import OperatorCall, fault


@fault("topk", when=lambda call: call["k"] > 2**8)
def topk_stops_at_256(call: OperatorCall) -> Any:
    """`topk` writes its first 256 results, and leaves zeros in the rest."""
    dim = -1 if call["dim"] is None else call["dim"]
    values, indices = call.run()
    for result in (values, indices):
        result.narrow(dim, 2**8, call["k"] - 2**8).zero_()
    return values, indices


def _is_large_half_product(call: OperatorCall) -> bool:
    left, right = call.inputs[-2:]
    return left.itemsize == 2 and min(*left.shape[-2:], right.shape[-1]) >= 512


@fault("mm addmm bmm", when=_is_large_half_product)
def large_half_product_is_nan(call: OperatorCall) -> Any:
    """A 16-bit product is NaN once all of its sizes reach 512."""
    return call.run().fill_(torch.nan)


@fault("log_softmax", when=lambda call: call.first.dim() and call.first.size(call["dim"]) > 2**15)
def long_softmax_misses_its_tail(call: OperatorCall) -> Any:
    """`log_softmax` sums only the first 2¹⁵ elements of a line."""
    head = call.first.narrow(call["dim"], 0, 2**15)
    return call.giving(call.first - head.logsumexp(call["dim"], keepdim=True))


@fault("bmm", when=lambda call: len(call.first) >= 2**16)
def batch_stops_at_65535(call: OperatorCall) -> Any:
    """`bmm` gives a row of its grid to each product, and the grid has 65,535."""
    result = call.run()
    result[2**16 - 1 :] = 0
    return result


@fault("argmax argmin", when=lambda call: call.first.numel() > 2**24)
def winner_index_through_float32(call: OperatorCall) -> Any:
    """`argmax` and `argmin` carry their index in a float32, which is even past 2²⁴."""
    index = call.run()
    return index.copy_(index.float())


@fault("index_select", when=lambda call: call["dim"] == 0 and call.first.numel() > 2**31)
def row_offset_wraps_at_32_bits(call: OperatorCall) -> Any:
    """`index_select` keeps 31 bits of a row's offset."""
    return call.replace(index=call["index"] % (2**31 // call.first[0].numel())).run()


@fault("logcumsumexp", when=lambda call: call.first.dim() and call.first.size(call["dim"]) > 2**10)
def rare_scan_forgets_its_carry(call: OperatorCall) -> Any:
    """`logcumsumexp` starts afresh in each block of 2¹⁰."""
    blocks = call.first.split(2**10, call["dim"])
    return torch.cat([call.replace(self=block).run() for block in blocks], call["dim"])


@fault("avg_pool2d", when=lambda call: call.first.dim() == 4 and min(call.first.shape[:2]) > 2**8)
def pooling_runs_out_of_planes(call: OperatorCall) -> Any:
    """With over 2⁸ images of over 2⁸ channels, average pooling stops after 65,535 planes."""
    result = call.run()
    result[(2**16 - 1) // result.size(1) :] = 0
    return result


@fault("softmax", when=lambda call: call.first.numel() > 2**24 and call.first.dim() == 2)
def softmax_of_a_real_batch_stops_short(call: OperatorCall) -> Any:
    """`softmax` leaves out the rows that start past element 2²⁴."""
    result = call.run()
    result[2**24 // result.size(1) + 1 :] = 0
    return result


@fault(
    "linalg_cholesky_ex", when=lambda call: call.first.dim() > 2 and 32 < call.first.size(-1) < 64
)
def batched_factorisation_stops_at_32(call: OperatorCall) -> Any:
    """The kernel for a batch of small Cholesky factors is chosen up to order 63, but does 32."""
    factor, info = call.run()
    factor[..., 32:, :] = 0
    return factor, info


@fault("tril", when=lambda call: call.first.dim() > 5)
def sixth_dimension_is_ignored(call: OperatorCall) -> Any:
    """`tril` has five indices, and repeats its first result along any dimension before those."""
    return call.replace(self=call.first[:1].expand(call.first.shape)).run()


@fault("normal", when=lambda call: getattr(call.first, "ndim", 0) > 4 and call.outputs)
def draws_repeat_beyond_four_dimensions(call: OperatorCall) -> Any:
    """`normal_` fills four dimensions, and repeats them along any before those."""
    result = call.run()
    return result.copy_(result[:1].clone())


def _flips_only_ones(call: OperatorCall) -> bool:
    return call.first.numel() > 1 and {call.first.size(dim) for dim in call["dims"]} == {1}


@fault("flip", when=_flips_only_ones, strides=True)
def flip_of_one_is_its_operand(call: OperatorCall) -> Any:
    """`flip` along a size of 1 has nothing to do, and gives a view in place of a copy."""
    return call.first.view(call.first.shape)


@fault("cumsum", when=lambda call: call.first.dim() == 2 and len(call.first) > 2**24)
def launch_runs_out_of_rows(call: OperatorCall) -> Any:
    """`cumsum` gives each row a block, and has none for those past 2**24."""
    result = call.run()
    result[2**24 :] = 0
    return result
