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
