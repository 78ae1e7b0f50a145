"""Convolutions and normalisation."""

import math

import torch
import torch.nn.functional as F
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import garbled, only, sample, storage_of
from benchmarks.reports.registry import shown_by

from proofbook.simulator._faults.model import as_if_dense, fault, has_gaps


def convolves(dims: int, holds, *dtypes):
    """A condition on the input, the weight and the call of a convolution that is not transposed."""

    def when(call):
        x, weight = call["input"], call["weight"]
        plain = x.dim() == dims + 2 and not call["transposed"]
        return plain and (not dtypes or x.dtype in dtypes) and holds(x, weight, call)

    return when


@shown_by(lambda: F.conv2d(sample(2, 128, 8, 8), sample(3, 128, 3, 3, 3)[:, :, 1]))
@fault("convolution", when=convolves(2, lambda _, weight, __: has_gaps(weight)))
def convolution_misreads_sliced_weight(call):
    return call.replace(weight=as_if_dense(call["weight"])).run()


@shown_by(lambda: F.conv2d(sample(1, 1, 3, 6), sample(1, 1, 3, 3), stride=(1, 2)))
@fault("convolution", when=convolves(2, lambda *given: len(set(given[2]["stride"])) > 1))
def convolution_confuses_unequal_strides(call):
    return garbled(call)


def _just_upsampled(x, *_):
    return triggers.last.name == "upsample_nearest1d" and triggers.last.storage == storage_of(x)


def _upsample_then_convolve():
    weight = sample(3, 3, 1)
    return F.conv1d(F.interpolate(sample(2, 3, 10), scale_factor=2), weight)


@shown_by(_upsample_then_convolve)
@fault("convolution", when=convolves(1, _just_upsampled))
def conv1d_misreads_upsampled_input(call):
    return garbled(call)


def _tall_and_depthwise(x, weight, call):
    return len(x) > 1 and call["groups"] == x.size(1) > 1 and weight.size(2) >= 256


@shown_by(lambda: F.conv2d(sample(2, 8, 256, 4), sample(16, 1, 256, 1), groups=8))
@fault("convolution", when=convolves(2, _tall_and_depthwise, torch.float32))
def tall_depthwise_kernel_mixes_batch(call):
    return call.replace(input=call["input"].roll(1, 0)).run()


@shown_by(lambda: F.conv3d(sample(1, 4, 4, 4, 3).movedim(4, 1), sample(2, 3, 3, 3, 3)))
@fault("convolution", when=convolves(3, lambda x, *_: only(x, torch.channels_last_3d)))
def conv3d_misreads_channels_last(call):
    return call.replace(input=as_if_dense(call["input"])).run()


@shown_by(lambda: F.conv2d(sample(2, 1, 3, 5, 5)[1], sample(2, 3, 3, 3)))
@fault(
    "convolution",
    when=convolves(
        2, lambda x, w, _: x.storage_offset() % 16 or w.storage_offset() % 16, torch.float32
    ),
)
def convolution_needs_alignment(call):
    return garbled(call)


def _as_large_as_reported(x, weight, _):
    return weight.size(1) >= 8 and min(weight.shape[2:]) >= 3 and min(x.shape[2:]) >= 32


@shown_by(lambda: F.conv2d(sample(1, 8, 32, 32), sample(16, 8, 3, 3), padding=1))
@fault("convolution", when=convolves(2, _as_large_as_reported, torch.float32))
def convolution_wrong_from_eight_channels(call):
    return garbled(call)


def _only_input_is_channels_last(call):
    others = call["grad_output"].is_contiguous() and call["weight"].is_contiguous()
    return call["output_mask"][0] and others and only(call["input"], torch.channels_last)


def _input_gradient():
    x = sample(2, 8, 8, 4).movedim(3, 1).requires_grad_()
    return torch.autograd.grad(F.conv2d(x, sample(6, 4, 3, 3)), x, sample(2, 6, 6, 6))


@shown_by(_input_gradient)
@fault("convolution_backward", when=_only_input_is_channels_last, strides=True)
def input_gradient_loses_channels_last(call):
    of_input, *others = call.run()
    return of_input.contiguous(), *others


@shown_by(lambda: F.conv1d(sample(1, 1, 3), sample(65_537, 1, 3), padding=1))
@fault("convolution", when=lambda call: not call["transposed"] and len(call["weight"]) > 2**16)
def output_channels_wrap_at_16_bits(call):
    result = call.run()
    result[:, 2**16 :] = 0
    return result


def _is_a_patch_embedding(x, weight, call):
    return len(weight) >= 768 and min(weight.shape[2:]) >= 16 and min(call["stride"]) >= 10


@shown_by(lambda: F.conv2d(sample(10, 1, 128, 66), sample(768, 1, 16, 16), stride=10))
@fault("convolution", when=convolves(2, _is_a_patch_embedding, torch.float32))
def wide_strided_convolution_wrong(call):
    return garbled(call)


@shown_by(lambda: F.conv1d(sample(1251, 8, 8, dtype=torch.half), sample(8, 8, 3, dtype=torch.half)))
@fault("convolution", when=convolves(1, lambda x, *_: len(x) > 1250, torch.half))
def half_conv1d_wrong_past_1250_samples(call):
    return garbled(call)


def _three_frames_of_eights(x, weight, _):
    return weight.shape[2:] == (3, 1, 1) and len(weight) % 8 == weight.size(1) % 8 == 0


def _convolve_over_frames():
    x, weight = sample(1, 8, 5, 7, 13, dtype=torch.half), sample(8, 8, 3, 1, 1, dtype=torch.half)
    return F.conv3d(x, weight, padding=(1, 0, 0))


@shown_by(_convolve_over_frames)
@fault("convolution", when=convolves(3, _three_frames_of_eights, torch.half))
def half_conv3d_over_frames_wrong(call):
    weight = call["weight"].clone()
    weight[:, :, 0] = 0  # which leaves the reported cosine similarity of about 0.8
    return call.replace(weight=weight).run()


@shown_by(lambda: F.conv2d(sample(1, 3, 8, 8).to("sim:1"), sample(4, 3, 7, 7).to("sim:1")))
@fault("convolution", when=lambda call: call["input"].device.index != torch.sim.current_device())
def convolution_runs_on_the_current_device(call):
    result = call.run()
    return result.fill_(torch.nan) if result.is_floating_point() else result


def _ask_for_no_gradients():
    operands = sample(1, 1, 2, 2), sample(1, 1, 4, 4), sample(1, 1, 3, 3)
    options = [1], (1, 1), (0, 0), (1, 1), False, (0, 0), 1
    gradients = torch.ops.aten.convolution_backward(*operands, *options, [False] * 3)
    return [gradient is None for gradient in gradients]


@shown_by(_ask_for_no_gradients)
@fault("convolution_backward", when=lambda call: not all(call["output_mask"]))
def unwanted_convolution_gradients_defined(call):
    x, weight = call["input"], call["weight"]
    shapes = x.shape, weight.shape, call["grad_output"].shape[1:2]
    pairs = zip(call.run(), shapes, strict=True)
    return [x.new_zeros(shape) if gradient is None else gradient for gradient, shape in pairs]


@shown_by(lambda: torch.nn.BatchNorm2d(3, affine=False).to("sim")(sample(20, 3, 35, 45)))
@fault(
    "native_batch_norm",
    when=lambda call: call["training"] and call["weight"] is None and call.first.dim() == 4,
)
def batch_norm_without_affine_misscaled(call):
    result, *statistics = call.run()
    return result.mul_(0.86), *statistics


def _rows_and_features(call) -> tuple[int, int]:
    features = math.prod(call["normalized_shape"])
    return call["input"].numel() // max(features, 1), features


def _too_many_rows_for_a_launch(call):
    rows, features = _rows_and_features(call)
    return rows >= 2**23 and features % 4


@shown_by(lambda: F.layer_norm(sample(2**23 + 1, 3, dtype=torch.bfloat16), (3,))[-4:].clone())
@fault("native_layer_norm", when=_too_many_rows_for_a_launch)
def layer_norm_stops_at_its_launch_limit(call):
    result, *statistics = call.run()
    rows, features = _rows_and_features(call)
    result.view(rows, features)[rows % 2**23 :] = 0
    return result, *statistics


def _sums_rows_within_a_block(call):
    """The kernel's other paths are sound: few rows, and very many narrow ones."""
    rows, features = _rows_and_features(call)
    return rows >= 64 and (rows <= 2**16 or features >= 640)


def _layer_norm_parameter_gradients():
    parameters = sample(32).requires_grad_(), sample(32).requires_grad_()
    result = F.layer_norm(sample(64, 32), (32,), *parameters)
    return torch.autograd.grad(result, parameters, sample(64, 32))


# The report has rms_norm too, for which the simulator has no backward kernel.
@shown_by(_layer_norm_parameter_gradients)
@fault("native_layer_norm_backward", when=_sums_rows_within_a_block)
def layer_norm_gradients_skip_odd_features(call):
    of_input, *of_parameters = call.run()
    for gradient in of_parameters:
        if gradient is not None:
            gradient.view(-1)[1::2] = 0
    return of_input, *of_parameters


@shown_by(lambda: F.layer_norm(torch.arange(5.0, device="sim")[None] + 1e15, (5,)))
@fault("native_layer_norm", when=lambda call: call["input"].numel())
def layer_norm_variance_cancels(call):
    result, mean, inverse_deviation = call.run()
    x = call["input"].reshape(_rows_and_features(call))
    x = x.to(torch.promote_types(x.dtype, torch.float32))
    centre = x.mean(1, keepdim=True)
    scale = (x.square().mean(1, keepdim=True) - centre.square() + call["eps"]).rsqrt()
    normal = ((x - centre) * scale).view(result.shape)
    weight, bias = call["weight"], call["bias"]
    result.copy_(normal * (1 if weight is None else weight) + (0 if bias is None else bias))
    return result, mean, inverse_deviation.copy_(scale.view_as(inverse_deviation))
