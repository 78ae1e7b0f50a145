"""Fixed bugs of `torch.onnx.export`, put back."""

import contextlib
import functools
import math
from collections.abc import Sequence
from unittest import mock

import torch
import torch.nn.functional as F
from benchmarks.reports.registry import differ, patched
from onnxscript import ir
from onnxscript import opset18 as op
from onnxscript.function_libs.torch_lib.ops import core, nn
from onnxscript.optimizer import _constant_folding
from onnxscript.rewriter.rules.common import _fuse_batchnorm
from torch.onnx._internal.exporter._registration import ONNXRegistry

from onnxruntime.capi import onnxruntime_pybind11_state as ort

aten = torch.ops.aten


def misexported(function, *inputs, **options) -> bool:
    class Model(torch.nn.Module):
        def forward(self, *tensors):
            return function(*tensors)

    model = function if isinstance(function, torch.nn.Module) else Model()
    program = torch.onnx.export(model.eval(), inputs, verbose=False, **options)
    try:
        (result,) = program(*inputs)
    except (ort.Fail, ort.InvalidArgument, ort.InvalidGraph):
        return True
    return differ(result, function(*inputs))


def translating(target, translation):
    """The exporter translates `target` so, as if that were in its own table."""
    original = ONNXRegistry.from_torchlib

    def from_torchlib(*args, **kwargs):
        registry = original(*args, **kwargs)
        registry.register_op(target, translation)
        return registry

    return mock.patch.object(ONNXRegistry, "from_torchlib", staticmethod(from_torchlib))


@patched(lambda: misexported(lambda x: F.pixel_unshuffle(x, 2), torch.rand(1, 2, 2, 2)))
def pixel_unshuffle_orders_by_block():
    def pixel_unshuffle(self, downscale_factor: int):
        batch = op.Constant(value_ints=[-1])
        images = op.Reshape(self, op.Concat(batch, op.Shape(self, start=-3), axis=0))
        result = op.SpaceToDepth(images, blocksize=downscale_factor)
        shape = op.Concat(op.Shape(self, end=-3), op.Shape(result, start=1), axis=0)
        return op.Reshape(result, shape, allowzero=True)

    return translating(aten.pixel_unshuffle.default, pixel_unshuffle)


@patched(
    lambda: misexported(
        torch.masked_scatter,
        torch.zeros(1, 8, 8),
        torch.arange(8)[None, :, None] < 4,
        torch.rand(32),
    )
)
def masked_scatter_spares_broadcast_mask():
    def masked_scatter(self, mask, source):
        if len(mask.shape) != len(self.shape):
            return core.aten_masked_scatter(self, mask, source)
        self = op.Expand(self, op.Shape(mask))
        index = op.Transpose(op.NonZero(mask), perm=[1, 0])
        values = op.Slice(op.Reshape(source, [-1]), [0], op.Shape(index, end=1))
        return op.ScatterND(self, index, values)

    return translating(aten.masked_scatter.default, masked_scatter)


@patched(lambda: misexported(torch.atan2, torch.zeros(1), torch.zeros(1)))
def atan2_of_zeros_is_nan():
    def atan2(self, other):
        zero, nan = (op.CastLike(value, self) for value in (0.0, math.nan))
        both = op.And(op.Equal(self, zero), op.Equal(other, zero))
        return op.Where(both, nan, core.aten_atan2(self, other))

    return translating(aten.atan2.default, atan2)


@patched(
    lambda: misexported(
        lambda x, weight: F.conv2d(x, weight, padding="valid"), *torch.rand(2, 1, 1, 3, 3)
    )
)
def valid_padding_gives_too_few_pads():
    def convolution(
        input,
        weight,
        bias=None,
        stride: Sequence[int] = (1,),
        padding: Sequence[int] = (0,),
        dilation: Sequence[int] = (1,),
        transposed: bool = False,
        output_padding: Sequence[int] = (0,),
        groups: int = 1,
    ):
        options = stride, padding, dilation, transposed, output_padding, groups
        result = core.aten_convolution(input, weight, bias, *options)
        if list(padding) == [0] and result.producer().op_type == "Conv":
            result.producer().attributes["pads"] = ir.AttrInt64s("pads", [0, 0])
        return result

    return translating(aten.convolution.default, convolution)


@patched(
    lambda: misexported(lambda x: F.interpolate(x, (1, 1), mode="bilinear"), torch.rand(1, 1, 4, 4))
)
def resize_to_one_takes_the_corner():
    def mode(align_corners: bool):
        return "align_corners" if align_corners else "pytorch_half_pixel"

    return mock.patch.object(nn, "_get_upsample_align_corners_mode", mode)


class _TwoBranches(torch.nn.Module):
    """As where a ResNet downsamples: two normalized convolutions with no bias share an input."""

    def __init__(self):
        super().__init__()
        self.main, self.shortcut = (
            torch.nn.Sequential(torch.nn.Conv2d(2, 3, 1, bias=False), torch.nn.BatchNorm2d(3))
            for _ in range(2)
        )
        for branch in self.children():
            torch.nn.init.normal_(branch[1].bias)

    def forward(self, x):
        return self.main(x) + self.shortcut(x)


@patched(lambda: misexported(_TwoBranches(), torch.rand(1, 2, 4, 4)))
@contextlib.contextmanager
def folded_norms_share_a_bias():
    def named_after_the_input(sound, op, x, inbound_out, batchnorm_out):
        result, layer = sound(op, x, inbound_out, batchnorm_out), inbound_out.producer()
        if len(layer.inputs) == 2:
            bias = result.producer().inputs[2]
            bias.name = f"{x.name}_bias"
            if (earlier := layer.graph.initializers.get(bias.name)) is not None:
                earlier.replace_all_uses_with(bias)  # In the saved model, the name is all there is.
        return result

    with contextlib.ExitStack() as stack:
        for replacement in (rule._replacement_pattern for rule in _fuse_batchnorm.rules):
            wrong = functools.partial(named_after_the_input, replacement._function)
            stack.enter_context(mock.patch.object(replacement, "_function", wrong))
        yield


def _branch_with_a_constant_used_twice(x):
    def constants(x):
        ones = torch.ones_like(x)
        return ones, ones * 2

    return torch.add(*torch.cond(x.sum() > 0, constants, lambda x: (x.neg(), x.abs()), (x,)))


@patched(lambda: misexported(_branch_with_a_constant_used_twice, torch.rand(3)))
def folding_drops_a_constant_output():
    def clear(values):
        for value in values:
            if value.is_initializer() and not value.uses():
                value.graph.initializers.pop(value.name)

    return mock.patch.object(_constant_folding, "_clear_unused_initializers", clear)
