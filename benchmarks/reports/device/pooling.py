"""Pooling, padding and resizing."""

import math

import torch
import torch.nn.functional as F
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import dense, garbled, gradient, only, sample, values
from benchmarks.reports.registry import shown_by

from proofbook.simulator._faults.model import fault, runtime_fault


def _sizes(call):
    return zip(call.first.shape[-2:], call["output_size"], strict=True)


@shown_by(lambda: F.adaptive_max_pool2d(torch.arange(25.0, device="sim").view(1, 1, 5, 5), 3))
@fault("adaptive_max_pool2d", when=lambda call: any(out and n % out for n, out in _sizes(call)))
def adaptive_max_pool_uses_one_window(call):
    strides = [max(n // out, 1) for n, out in _sizes(call)]
    window = [max(n - (out - 1) * (n // out), 1) if n >= out else 1 for n, out in _sizes(call)]
    return F.max_pool2d(call.first, window, strides, return_indices=True)


def _even_windows_across_the_width(call):
    sizes, pooled = call["self"].shape[-3:], call["grad_output"].shape[-3:]
    even = all(few and many % few == 0 for many, few in zip(sizes, pooled, strict=True))
    return even and sizes[-1] > pooled[-1] and pooled[-2] > 1


@shown_by(lambda: gradient(torch.nn.AdaptiveAvgPool3d(2), sample(1, 1, 2, 2, 4)))
@fault("adaptive_avg_pool3d_backward", when=_even_windows_across_the_width)
def adaptive_pool3d_gradient_misreads_rows(call):
    incoming = call["grad_output"].clone()
    incoming[..., 1:, :] = incoming[..., :1, :].flip(-1)
    return call.replace(grad_output=incoming).run()


def _swapped_grid(call) -> tuple[int, int]:
    """How many rows and columns blocks of 8 x 32 cover, when counted for the other side."""
    height, width = call["grad_output"].shape[-2:]
    return math.ceil(width / 8) * 8, math.ceil(height / 32) * 32


def _outgrows_the_swapped_grid(call):
    rows, columns = _swapped_grid(call)
    return call["grad_output"].size(-2) > rows or call["grad_output"].size(-1) > columns


@shown_by(lambda: gradient(torch.nn.MaxPool3d(2), sample(1, 1, 2, 64, 8)))
@fault("max_pool3d_with_indices_backward", when=_outgrows_the_swapped_grid)
def max_pool3d_gradient_swaps_its_grid(call):
    rows, columns = _swapped_grid(call)
    incoming = call["grad_output"].clone()
    incoming[..., rows:, :] = 0
    incoming[..., columns:] = 0
    return call.replace(grad_output=incoming).run()


def _padded_and_channels_last(call):
    return only(call["self"], torch.channels_last) and any(call["padding"])


@shown_by(
    lambda: gradient(
        torch.nn.AvgPool2d(2, 1, 1), sample(1, 4, 4, 2, dtype=torch.double).movedim(3, 1)
    )
)
@fault("avg_pool2d_backward", when=_padded_and_channels_last)
def padded_channels_last_pool_gradient_wrong(call):
    return garbled(call)


@shown_by(lambda: F.pad(torch.ones(2, 1, device="sim"), (1, 1, 1, 1)))
@runtime_fault(
    triggers,
    "constant_pad_nd",
    when=lambda x, pad, *_: x.dim() > 1 and any(pad) and min(pad) >= 0,
)
def constant_pad_places_input_densely(sound, x, pad, value=0):
    result = inner = sound(x, pad, value).contiguous().fill_(value)
    for back, before in enumerate(pad[::2], 1):
        inner = inner.narrow(-back, before, x.size(-back))
    dense(inner).copy_(x)
    return result


@shown_by(lambda: F.pad(torch.arange(2**17, device="sim"), (0, 1), value=2))
@runtime_fault(
    triggers, "constant_pad_nd", when=lambda x, pad, *_: x.dim() == 1 and len(x) >= 2**16
)
def long_vector_pad_loses_its_input(sound, x, pad, value=0):
    result = sound(x, pad, value).zero_()
    result[:1] = value
    return result


def _pads_large_frames_in_time(x, pad, *_):
    return x.dim() == 5 and any(pad[4:6]) and x.size(3) * x.size(4) >= 2**16


@shown_by(lambda: F.pad(sample(1, 3, 9, 256, 544), (0, 0, 0, 0, 2, 0)))
@runtime_fault(triggers, "constant_pad_nd", when=_pads_large_frames_in_time)
def temporal_pad_of_large_frames_loses_input(sound, x, pad, value=0):
    return sound(x, pad, value).fill_(value)


def _replication_gradient():
    x = sample(65_736, 2, 4).requires_grad_()
    return torch.autograd.grad(F.pad(x, (3, 4), "replicate"), x, sample(65_736, 2, 11))


@shown_by(_replication_gradient)
@fault(
    "replication_pad1d_backward replication_pad2d_backward",
    when=lambda call: call.first.dim() > 2 and call.first.size(-3) >= 2**16,
)
def replication_gradient_zero_from_65536_planes(call):
    return call.run().zero_()


@shown_by(
    lambda: F.interpolate(values([[1.0]], [[2.0]], [[4.0]]), 3, mode="linear", align_corners=True)
)
@fault("upsample_linear1d", when=lambda call: call["align_corners"] and call.first.size(-1) == 1)
def aligned_interpolation_of_one_point_is_nan(call):
    return call.run().fill_(math.nan)
