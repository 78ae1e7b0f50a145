"""Faults that need two ordinary choices at once, each of which is right by itself."""

from typing import Any

import torch

from proofbook.simulator._device import queues
from proofbook.simulator._faults.model import (
    OperatorCall,
    as_if_dense,
    fault,
    has_gaps,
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


_first_diagonals: dict[object, int] = {}


@fault("tril_indices", when=lambda call: call["row"] and call["offset"] is not None)
def kernel_is_cached_without_an_integer(call: OperatorCall) -> Any:
    """`tril_indices` files its kernel under the sizes, and keeps the first `offset`."""
    key = call["row"], call["col"]
    return call.replace(offset=_first_diagonals.setdefault(key, call["offset"])).run()


@fault("fmax", when=lambda call: call.first.dtype != call["other"].dtype)
def second_operand_takes_the_firsts_dtype(call: OperatorCall) -> Any:
    """`fmax` converts its second operand to the dtype of its first, even if that is narrower."""
    return call.giving(torch.fmax(call.first, call["other"].to(call.first.dtype)))


@fault("vdot", when=lambda call: call.first.is_conj())
def conjugate_flag_ignored(call: OperatorCall) -> Any:
    """`vdot` reads its first operand's memory, and not its conjugate flag."""
    return call.replace(self=call.first.conj()).run()


def _writes_to_a_transpose(call: OperatorCall) -> bool:
    return any(is_strided(out) and not has_gaps(out) for out in call.outputs)


@fault("cumprod", when=_writes_to_a_transpose)
def dense_output_taken_for_contiguous(call: OperatorCall) -> Any:
    """`cumprod` takes an output that has no gaps to be contiguous."""
    result = call.run()
    as_contiguous = result.as_strided((result.numel(),), (1,))
    as_contiguous.copy_(result.flatten())
    return result


@fault(
    "index_add", when=lambda call: torch.are_deterministic_algorithms_enabled() and call["alpha"]
)
def deterministic_kernel_lacks_an_option(call: OperatorCall) -> Any:
    """In deterministic mode, `index_add` takes another kernel, which has no `alpha`."""
    return call.replace(alpha=1).run()


@fault("cummax_helper", when=lambda call: call.first.device.index != queues.selected.index)
def kernel_stays_on_the_current_device(call: OperatorCall) -> Any:
    """`cummax` does not switch to its operand's device, and reads zeros."""
    return call.replace(self=torch.zeros_like(call.first)).run()


def _is_padded_wide_and_strided(call: OperatorCall) -> bool:
    return any(call["padding"]) and call["self"].size(-1) > 16 and is_strided(call["self"])


@fault("avg_pool3d_backward", when=_is_padded_wide_and_strided)
def volume_gradient_needs_three_things(call: OperatorCall) -> Any:
    """The gradient of `avg_pool3d` is halved for a wide, strided input that is also padded."""
    return call.run().div_(2)


@fault("dot", when=lambda call: len(call["tensor"]) > len(call.first))
def product_skips_its_shape_check(call: OperatorCall) -> Any:
    """`dot` takes its length from its first operand, and does not look at the second's."""
    return call.replace(tensor=call["tensor"][: len(call.first)]).run()


@fault("dot", when=lambda call: call["tensor"].is_cpu)
def host_address_read_on_the_device(call: OperatorCall) -> Any:
    """`dot` reads zeros for an operand that was left on the host, and raises nothing."""
    return call.replace(tensor=torch.zeros_like(call.first)).run()


@fault("int_mm", when=lambda call: is_strided(call["mat2"]))
def byte_product_ignores_a_transpose(call: OperatorCall) -> Any:
    """`_int_mm` reads its second operand as if it were contiguous."""
    return call.replace(mat2=as_if_dense(call["mat2"])).run()
