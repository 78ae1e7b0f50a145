"""Faults that need two ordinary choices at once, each of which is right by itself."""

from typing import Any

from proofbook.simulator._faults.model import (
    OperatorCall,
    as_if_dense,
    fault,
    is_expanded,
    is_strided,
)


@fault("convolution", when=lambda call: call["groups"] > 1 and call.first.itemsize == 2)
def half_convolution_does_one_group(call: OperatorCall) -> Any:
    """A grouped convolution in 16 bits computes only its first group."""
    result = call.run()
    result[:, result.size(1) // call["groups"] :] = 0
    return result


@fault("native_layer_norm_backward", when=lambda call: call["output_mask"][:2] == [False, True])
def norm_weight_gradient_needs_the_inputs(call: OperatorCall) -> Any:
    """Layer norm's weight gradient is left unset when its input needs no gradient."""
    of_input, of_weight, of_bias = call.run()
    return of_input, of_weight.fill_(3), of_bias


@fault("avg_pool2d", when=lambda call: call["ceil_mode"] and is_strided(call.first))
def strided_pooling_with_ceil_mode_misreads(call: OperatorCall) -> Any:
    """With `ceil_mode`, average pooling takes a slower path that assumes a contiguous input."""
    return call.replace(self=as_if_dense(call.first)).run()


@fault("gelu_backward", when=lambda call: is_expanded(call.first) and is_strided(call["self"]))
def expanded_gradient_of_strided_input_misread(call: OperatorCall) -> Any:
    """The gradient of `gelu` misreads a strided input if the incoming gradient is expanded."""
    return call.replace(self=as_if_dense(call["self"])).run()


@fault("hypot", when=lambda call: call.first.is_contiguous() and is_strided(call["other"]))
def fast_path_asks_only_the_first_operand(call: OperatorCall) -> Any:
    """`hypot` takes both operands to be contiguous if the first one is."""
    return call.replace(other=as_if_dense(call["other"])).run()


def _only_the_input_is_channels_last(call: OperatorCall) -> bool:
    others = call["grad_output"].is_contiguous() and call["weight"].is_contiguous()
    return bool(others and call["output_mask"][0] and call["input"].stride(1) == 1)


@fault("convolution_backward", when=_only_the_input_is_channels_last, strides=True)
def gradient_forgets_channels_last(call: OperatorCall) -> Any:
    """A convolution's input gradient has the layout of the incoming one, and not of the input."""
    of_input, *others = call.run()
    return of_input.contiguous(), *others


_first_bounds: dict[object, Any] = {}


@fault("hardtanh", when=lambda call: call["max_val"] is not None)
def kernel_is_cached_without_an_option(call: OperatorCall) -> Any:
    """`hardtanh` files its kernel under the shape and `min_val`, and keeps the first `max_val`."""
    key = call.first.shape, call["min_val"]
    return call.replace(max_val=_first_bounds.setdefault(key, call["max_val"])).run()
