"""The oracle tells rounding from error, and is right where `onnx.reference` is not."""

import numpy as np
import onnx.parser
import pytest
import torch
from torch.nn import functional as F

from proofbook._comparing.structure import why_invalid
from proofbook.onnx_tools.oracle import CannotEvaluate, Mismatch, Oracle


def model(text, opset=19):
    return onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}, "l": 1]> {text}')


def floats(*values):
    return np.array(values, np.float32)


def normal(*shape):
    return np.random.default_rng(sum(shape)).standard_normal(shape).astype(np.float32)


def expect(body, x, opset=19):
    return Oracle(model(f"g (float[N] x) => (float[N] y) {body}", opset)).expect({"x": x})


@pytest.mark.parametrize(
    ("got", "message"),
    [
        (floats(-1, -2.00001), r'"y" at \[1\] is -2.00001; the right value is -2.0 \(1 of 2'),
        (floats(-1, np.nan), "is nan; the right value is -2.0"),
        (floats(-np.inf, -2), "is -inf; the right value is -1.0"),
        (floats([-1, -2]), r"has shape \(1, 2\); the right shape is \(2,\)"),
        (np.array([-1.0, -2.0]), "has dtype float64; the right dtype is float32"),
    ],
)
def test_a_wrong_result_is_described(got, message):
    with pytest.raises(Mismatch, match=message):
        expect("{ y = Neg(x) }", floats(1, 2)).judge([got])


def test_a_missing_output_is_wrong():
    with pytest.raises(Mismatch, match="the right number is 1"):
        expect("{ y = Neg(x) }", floats(1)).judge([])


def test_a_large_element_does_not_excuse_a_small_one():
    expected = expect("<float c = {1e-8}> { y = Add(x, c) }", floats(1e6, 0))
    expected.judge([floats(1e6 + 0.0625, 1e-8)])
    with pytest.raises(Mismatch, match=r"at \[1\] is 0.0"):
        expected.judge([floats(1e6, 0)])


def test_cancellation_widens_what_rounding_explains():
    expected = expect("<float c = {10000.5}> { a = Add(x, c)  y = Sub(a, c) }", floats(0.1))
    expected.judge([floats(0.101)])
    with pytest.raises(Mismatch):
        expected.judge([floats(0.2)])


def test_floor_may_go_either_way_only_at_a_boundary():
    expected = expect("<float c = {0.1}> { a = Div(x, c)  y = Floor(a) }", floats(0.7, 0.75))
    expected.judge([floats(7, 7)])
    expect("{ a = Sqrt(x)  b = Mul(a, a)  y = Floor(b) }", floats(2)).judge([floats(2)])
    expect("{ a = Sqrt(x)  b = Mul(a, a)  y = Floor(b) }", floats(2)).judge([floats(1)])
    with pytest.raises(Mismatch):
        expected.judge([floats(7, 6)])


def test_a_cast_to_float16_must_round():
    expected = expect("{ a = Cast<to = 10>(x)  y = Cast<to = 1>(a) }", floats(2049))
    expected.judge([floats(2048)])
    with pytest.raises(Mismatch):
        expected.judge([floats(2049)])


def test_a_large_integer_is_compared_exactly():
    x = np.array([2**53 + 1])
    expected = Oracle(model("g (int64[1] x) => (int64[1] y) { y = Abs(x) }")).expect({"x": x})
    with pytest.raises(Mismatch):
        expected.judge([x - 1])


def test_of_a_random_output_only_shape_and_dtype_count():
    expected = expect("{ r = RandomNormalLike(x)  y = Add(x, r) }", floats(0, 0))
    expected.judge([floats(100, -100)])
    with pytest.raises(Mismatch):
        expected.judge([floats(0)])


def test_wide_outputs_are_float64_throughout():
    (y,) = expect("{ y = Erf(x) }", floats(0.5)).wide
    assert y[0] == pytest.approx(0.5204998778130465, rel=1e-15)


@pytest.mark.parametrize(
    ("body", "x", "hazard"),
    [
        ("{ y = Sqrt(x) }", 4, None),
        ("{ y = Sqrt(x) }", -1, "Sqrt gives NaN"),
        ("{ y = Exp(x) }", 100, "Exp overflows float32"),
        ("{ y = Log(x) }", 0, "Log gives infinity"),
        ("{ a = Cast<to = 3>(x)  y = Cast<to = 1>(a) }", 300, "cannot hold"),
        ("{ a = Cast<to = 6>(x)  b = Mul(a, a)  y = Cast<to = 1>(b) }", 1e5, "overflows"),
        ("{ a = Cast<to = 6>(x)  b = Div(a, a)  y = Cast<to = 1>(b) }", 0, "by zero"),
        ("{ y = Softmax(x) }", -1e9, "masked out"),
    ],
)
def test_hazards(body, x, hazard):
    found = expect(body, floats(x)).hazard
    assert hazard in str(found) if hazard else found is None


X, W = normal(2, 4, 7, 6), normal(4, 2, 3, 2)
GROUPS = "group = 2, strides = [2, 3], pads = [1, 0, 1, 0]"
POOL = "kernel_shape = [3, 3], strides = [2, 2], pads = [1, 1, 1, 1], ceil_mode = 1"
SPATIAL = {
    f"Conv<{GROUPS}, dilations = [1, 2]>(x, w)": lambda x, w: F.conv2d(
        x, w, None, (2, 3), (1, 0), (1, 2), 2
    ),
    f"ConvTranspose<{GROUPS}, output_padding = [1, 0]>(x, w)": lambda x, w: F.conv_transpose2d(
        x, w, None, (2, 3), (1, 0), (1, 0), 2
    ),
    f"MaxPool<{POOL}>(x)": lambda x, w: F.max_pool2d(x, 3, 2, 1, ceil_mode=True),
    f"AveragePool<{POOL}>(x)": lambda x, w: F.avg_pool2d(x, 3, 2, 1, True, False),
    f"AveragePool<{POOL}, count_include_pad = 1>(x)": lambda x, w: F.avg_pool2d(x, 3, 2, 1, True),
    "Softmax<axis = 1>(x)": lambda x, w: x.flatten(1).softmax(1).view_as(x),
}


@pytest.mark.parametrize("node", SPATIAL)
def test_operators_agree_with_torch(node):
    graph = model(f"g (float[2,4,7,6] x, float[4,2,3,2] w) => (float[] y) {{ y = {node} }}", 11)
    (y,) = Oracle(graph).run({"x": X, "w": W})
    torch.testing.assert_close(torch.tensor(y), SPATIAL[node](torch.tensor(X), torch.tensor(W)))


@pytest.mark.parametrize(
    ("opset", "body", "x", "y"),
    [
        (
            9,
            """<float[1] o = {1}, float[1] z = {0}>
            { y = BatchNormalization<epsilon = 0.0>(x, o, z, z, o) }""",
            [[2], [6]],
            [[2], [6]],
        ),
        (
            13,
            "<float s = {0.5}> { q = QuantizeLinear(x, s)  y = DequantizeLinear(q, s) }",
            [1.3, 1e12],
            [1.5, 127.5],
        ),
        (
            18,
            "<int64[1] a = {-9}, int64[1] z = {0}, int64[1] m = {-1}> { y = Slice(x, a, a, z, m) }",
            [1, 2],
            [1],
        ),
        (
            18,
            """<int64 n = {2}> { y = Loop(n, "") <body = b (int64 i, bool c) =>
            (bool d, float[1,1] r) { d = Identity(c)  r = Neg(x) }> }""",
            [[3]],
            [[[-3]], [[-3]]],
        ),
        (
            18,
            """{ y = l.f(x) } <domain: "l", opset_import: ["": 18]>
            f <k: float = 0.5> (x) => (y) { y = LeakyRelu<alpha: float = @k>(x) }""",
            [-2],
            [-1],
        ),
    ],
    ids=["batch norm at opset 9", "saturation", "backward slice", "loop", "default attribute"],
)
def test_cases_that_the_reference_gets_wrong(opset, body, x, y):
    assert expect(body, floats(*x), opset).outputs[0].tolist() == y


def test_an_infinity_spoils_its_whole_row_of_a_log_softmax():
    [y] = expect("{ y = LogSoftmax(x) }", floats([1, np.inf], [0, 0]), 18).outputs

    assert np.isnan(y).tolist() == [[True, True], [False, False]]


def test_an_unknown_operator_needs_a_fallback():
    graph = model("g (float[1] x) => (float[1] y) { y = l.Twice(x) }")
    with pytest.raises(CannotEvaluate, match="Twice"):
        Oracle(graph).run({"x": floats(2)})
    expected = Oracle(graph, fallback=lambda node, xs: [xs[0] * 2]).expect({"x": floats(2)})
    assert (expected.outputs[0].tolist(), expected.borrowed) == ([4], {"Twice"})


def test_validity():
    assert why_invalid(model("g (float[2] x) => (float[2] y) { y = Neg(x) }")) is None
    assert "differ" in why_invalid(model("g (float[2] x) => (float[3] y) { y = Neg(x) }"))
    assert "sorted" in why_invalid(model("g (float[2] x) => (float[2] y) { y = Neg(z) }"))
