"""Bugs that the installed ONNX Runtime, onnxscript and exporter have."""

import numpy as np
import onnx
import onnxscript.optimizer
import torch
import torch.nn.functional as F
from benchmarks.reports.exporter import misexported
from benchmarks.reports.registry import differ, live

import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as ort


def parsed(graph, opset=18):
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": {opset}]> g {graph}')


def run(model, **inputs):
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, inputs)[0]


@live
def layer_norm_fusion_ignores_keepdims():
    graph = """(float[4, 4] x) => (float[4, 4] y)
    <float two = {2}, float eps = {0.001}, float[4] g = {1, 1, 1, 1}, float[4] b = {1, 1, 1, 1}> {
        mean = ReduceMean<axes = [-1], keepdims = 0>(x)
        centred = Sub(x, mean)
        squares = Pow(centred, two)
        variance = ReduceMean<axes = [-1], keepdims = 0>(squares)
        padded = Add(variance, eps)
        spread = Sqrt(padded)
        normal = Div(centred, spread)
        scaled = Mul(normal, g)
        y = Add(scaled, b)
    }"""
    x = torch.rand(4, 4)
    centred = x - x.mean(-1)
    expected = centred / (centred.square().mean(-1) + 0.001).sqrt() + 1
    return differ(run(parsed(graph, 17), x=x.numpy()), expected.numpy())


@live
def where_drops_the_sign_of_zero():
    model = parsed("(bool[1] c, float[1] x, float[1] z) => (float[1] y) {y = Where(c, x, z)}")
    result = run(model, c=np.array([True]), x=np.float32([-0.0]), z=np.float32([1]))
    return not np.signbit(result[0])


@live
def backward_slice_to_the_largest_end_is_full():
    graph = """(float[4] x) => (float[N] y)
    <int64[1] back = {-1}, int64[1] end = {9223372036854775807}, int64[1] axis = {0}> {
        y = Slice(x, back, end, axis, back)
    }"""
    return run(parsed(graph), x=np.ones(4, np.float32)).size != 0


@live
def lstm_clip_spares_the_cell():
    graph = """(float[1, 1, 1] x, float[1, 4, 1] w, float[1, 1, 1] c) => (float[1, 1, 1] h) {
        y, h = LSTM<hidden_size = 1, clip = 0.5>(x, w, w, , , , c)
    }"""
    x, w = np.zeros((1, 1, 1), np.float32), np.zeros((1, 4, 1), np.float32)
    return differ(run(parsed(graph), x=x, w=w, c=x + 10), np.tanh(x + 0.5) / 2)


@live
def cropping_resize_sizes_the_whole_input():
    graph = """(float[4, 4] x) => (float[H, W] y)
    <float[4] roi = {0, 0, 0.5, 0.5}, float[2] scales = {2, 2}> {
        y = Resize<coordinate_transformation_mode = "tf_crop_and_resize">(x, roi, scales)
    }"""
    return run(parsed(graph), x=np.ones((4, 4), np.float32)).shape != (4, 4)


@live
def roi_align_takes_the_largest_weighted_corner():
    graph = """(float[1, 1, 4, 4] x) => (float[1, 1, 1, 1] y)
    <float[1, 4] box = {1, 1, 3, 3}, int64[1] batch = {0}> {
        y = RoiAlign<mode = "max", sampling_ratio = 1>(x, box, batch)
    }"""
    return run(parsed(graph), x=np.ones((1, 1, 4, 4), np.float32)).item() != 1


@live
def second_quantisation_undoes_the_first():
    graph = """(float[3] x) => (float[3] y)
    <float coarse = {1}, float fine = {0.01}, uint8 zero = {128}> {
        a = QuantizeLinear(x, coarse, zero)
        b = DequantizeLinear(a, coarse, zero)
        c = QuantizeLinear(b, fine, zero)
        y = DequantizeLinear(c, fine, zero)
    }"""
    x = np.float32([0.3, 0.6, -0.4])
    return differ(run(parsed(graph, 21), x=x), x.round())


@live
def oversized_pool_gives_one_window():
    graph = """(float[1, 1, 2] x) => (float[1, 1, N] y) {
        y = MaxPool<kernel_shape = [3], strides = [2]>(x)
    }"""
    return run(parsed(graph), x=np.ones((1, 1, 2), np.float32)).size != 0


@live
def threaded_scatter_loses_additions():
    """This is a race, so it needs two cores and several tries."""
    graph = """(float[1] x, int64[N, 1] index, float[N] updates) => (float[1] y) {
        y = ScatterND<reduction = "add">(x, index, updates)
    }"""
    model, count = parsed(graph), 10**6
    x, index = np.zeros(1, np.float32), np.zeros((count, 1), np.int64)
    updates = np.ones(count, np.float32)
    return any(run(model, x=x, index=index, updates=updates).item() != count for _ in range(50))


@live
def training_norm_depends_on_momentum():
    graph = """(float[2, 2, 3] x) => (float[2, 2, 3] y)
    <float[2] g = {1, 1}, float[2] b = {0, 0}, float[2] mean = {0, 0}, float[2] var = {1, 1}> {
        y, m, v = BatchNormalization<training_mode = 1, momentum = 0.5>(x, g, b, mean, var)
    }"""
    x = torch.randn(2, 2, 3)
    expected = F.batch_norm(x, None, None, training=True)
    return differ(run(parsed(graph, 15), x=x.numpy()), expected.numpy())


@live
def valid_pool_rounds_its_size_up():
    graph = """(float[1, 1, 5] x) => (float[1, 1, N] y) {
        y = MaxPool<kernel_shape = [2], strides = [2], ceil_mode = 1, auto_pad = "VALID">(x)
    }"""
    return run(parsed(graph), x=np.ones((1, 1, 5), np.float32)).size != 2


@live
def folding_takes_an_unknown_size_for_minus_one():
    graph = """(float[N, 4, 6] x) => (float[A, B] y) <int64[1] first = {0}, int64[1] rest = {-1}> {
        shape = Shape(x)
        batch = Gather(shape, first)
        target = Concat<axis = 0>(batch, rest)
        y = Reshape(x, target)
    }"""
    model, x = parsed(graph), np.ones((2, 4, 6), np.float32)
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_value = -1
    expected = run(model, x=x)
    try:
        return differ(run(onnxscript.optimizer.optimize(model), x=x), expected)
    except ort.Fail:
        return True


@live
def output_named_like_a_node():
    return misexported(lambda x: x.softmax(0).flip(1), torch.rand(2, 3), output_names=["softmax"])


@live
def nearest_resize_takes_the_pixel_before():
    return misexported(lambda x: F.interpolate(x, (1, 64)), torch.arange(26.0).view(1, 1, 1, 26))


@live
def antialiased_resize_misaligns_corners():
    def resize(x):
        return F.interpolate(x, (1, 1), mode="bicubic", align_corners=True, antialias=True)

    return misexported(resize, torch.rand(1, 1, 4, 4))


@live
def accumulating_into_every_row_overwrites():
    def accumulate(x, values):
        return x.index_put((torch.arange(3),), values, accumulate=True)

    return misexported(accumulate, torch.rand(3, 4), torch.rand(3, 4))


@live
def exported_average_ignores_its_divisor():
    return misexported(torch.nn.AvgPool2d(5, 2, 1, divisor_override=3), torch.rand(1, 1, 8, 8))


@live
def squeeze_of_a_long_axis_does_not_load():
    return misexported(lambda x: x.squeeze(1) + 1, torch.rand(4, 8))


@live
def negated_bytes_do_not_load():
    return misexported(torch.neg, torch.tensor([1, 2], dtype=torch.uint8))


@live
def one_example_for_two_inputs_merges_them():
    class Model(torch.nn.Module):
        def forward(self, first, second):
            return first - 2 * second

    model, x, y = Model().eval(), torch.rand(3), torch.rand(3)
    program = torch.onnx.export(model, (x, x), verbose=False)
    return differ(program(x, y)[0], model(x, y))


@live
def lstm_output_keeps_the_example_length():
    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.lstm = torch.nn.LSTM(3, 4, batch_first=True)

        def forward(self, x):
            backwards = torch.arange(x.shape[1] - 1, -1, -1)[None, :, None]
            states, _ = self.lstm(x.gather(1, backwards.expand_as(x)))
            return states.gather(1, backwards.expand_as(states))

    model, example, longer = Model().eval(), torch.rand(2, 5, 3), torch.rand(2, 7, 3)
    program = torch.onnx.export(model, (example,), dynamic_shapes=({1: "time"},), verbose=False)
    try:
        return differ(program(longer)[0], model(longer))
    except (ort.Fail, ort.InvalidArgument):
        return True


@live
def exported_max_pool_drops_nan():
    x = torch.tensor([[[-1.0, -1, -1, 2, 2, -1, 3, 4]]])
    return misexported(lambda x: F.max_pool1d(x.sqrt(), 2), x)


@live
def antialiased_resize_ignores_the_scale():
    def resize(x):
        return F.interpolate(x, scale_factor=0.6, mode="bilinear", antialias=True)

    return misexported(resize, torch.rand(1, 2, 7, 9))
