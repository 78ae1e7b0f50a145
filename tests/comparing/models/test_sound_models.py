"""Sound models that tempt a false alarm."""

import numpy as np
import onnx
import pytest
import torch
from torch import nn
from torch.export import Dim
from torch.nn import functional as F

from proofbook.onnx_tools.oracle import Oracle
from proofbook.onnx_tools.pipeline import Stage


class Model(nn.Module):
    def __init__(self, function, **parts):
        super().__init__()
        self.function = function
        for name, part in parts.items():
            (self.add_module if isinstance(part, nn.Module) else self.register_buffer)(name, part)

    def forward(self, *inputs):
        return self.function(self, *inputs)


def draws_and_ties():
    def forward(m, x):
        chance = x + torch.randn_like(x), F.dropout(x, 0.01).sum(), torch.bernoulli(x.sigmoid())
        return *chance, x.argmax(1), x.topk(3).indices, x.sort().indices, m.linear(x).argmin(1)

    return Model(forward, linear=nn.Linear(20, 50)), torch.randn(3, 20)


def steps_and_cancellation():
    def forward(m, x):
        steps = (x * 10).floor(), (x / 0.1).round(), x % 0.1, (x.sigmoid() * 255).to(torch.uint8)
        return *steps, x.softmax(1).sum(1).floor(), (x + 1e4) - 1e4, x.var(1), 1 - x.cos(), x.log()

    return Model(forward), torch.rand(3, 50)


def float16():
    layers = nn.Sequential(nn.Linear(16, 64), nn.GELU(), nn.Linear(64, 16), nn.LayerNorm(16))
    return Model(lambda m, x: m.layers(x).softmax(-1), layers=layers).half(), torch.randn(
        2, 16
    ).half()


def float64():
    return Model(lambda m, x: (x * 0.1).tanh()), torch.randn(4).double()


def integers_and_indices():
    def forward(m, x, flags, order):
        return x * x, x // 3, x % 5, x.where(flags, -x), x.float().mean(), x.scatter(0, order, x)

    return Model(forward), (torch.arange(4), torch.randn(4) > 0, torch.tensor([3, 1, 0, 2]))


def padded_tokens():
    def forward(m, tokens, mask):
        hidden = m.words(tokens) + m.places(torch.arange(tokens.shape[1]))
        return F.scaled_dot_product_attention(*[hidden[:, None]] * 3, mask.bool()[:, None, None])

    axes = {0: Dim("batch"), 1: Dim("length", max=8)}
    model = Model(forward, words=nn.Embedding(50, 8), places=nn.Embedding(8, 8))
    inputs = torch.randint(50, (2, 7)), torch.ones(2, 7, dtype=torch.long)
    return model, inputs, {"dynamic_shapes": ((axes, axes),)}


def mutation_and_branches():
    def forward(m, x):
        m.calls.add_(1)
        return torch.cond(x.add_(1).sum() > 0, torch.sin, torch.cos, (x * m.calls,)), x[x > 0]

    return Model(forward, calls=torch.zeros(())), torch.randn(2, 4)


def keywords_and_dicts():
    class Named(nn.Module):
        def forward(self, x, factor, *, shift):
            return {"z": x * factor, "a": [x - shift["q"], None, shift["p"] / 2]}

    shift = {"q": torch.randn(3), "p": torch.randn(1)}
    return Named(), (torch.randn(2, 3), 2.5), {"kwargs": {"shift": shift}}


@pytest.mark.parametrize(
    ("build", "caveat"),
    [
        (draws_and_ties, "depends on random numbers"),
        (steps_and_cancellation, "could have passed in floor_1."),
        (float16, "No caveats"),
        (float64, "only as accurate as float32"),
        (integers_and_indices, "No caveats"),
        (padded_tokens, "No caveats"),
        (mutation_and_branches, "No caveats"),
        (keywords_and_dicts, "No caveats"),
    ],
)
def test_a_sound_module_is_green(examine, build, caveat):
    checked, findings = examine(build)

    assert not findings, [fault.findings("")[0].message for fault in findings.values()]
    assert len(checked.verdict(Stage.RUNTIME_ON).comparison.results) >= 8
    assert caveat in checked.caveats()


def weights(*shape):
    return np.random.default_rng(len(shape)).standard_normal(shape).astype(np.float32)


GRAPHS = {
    "contrib operators": """g (float[N, S, 16] x) => (float[N, S, 16] y) {
        a = com.microsoft.FusedMatMul<alpha = 0.5>(x, w)  b = com.microsoft.BiasGelu(a, v)
        y = SimplifiedLayerNormalization(b, v) }""",
    "a loop whose count is an input": """g (float[16] x, int64 n) => (float[16] y) {
        y = Loop(n, , x) <body = b (int64 i, bool c, float[16] s) => (bool d, float[16] t) {
            d = Identity(c)  a = MatMul(s, w)  t = Tanh(a) }> }""",
    "a backward scan": """g (float[S, 16] x) => (float[16] y, float[S, 16] z) {
        y, z = Scan(v, x) <num_scan_inputs = 1, scan_input_directions = [1],
            body = b (float[16] s, float[16] e) => (float[16] t, float[16] u) {
                t = Add(s, e)  u = Sigmoid(t) }> }""",
    "quantisation": """g (float[N, 16] x) => (float[N, 16] y) <float s = {0.1}, uint8 z = {128}> {
        q = QuantizeLinear(x, s, z)  d = DequantizeLinear(q, s, z)  a = MatMul(d, w)
        r = QuantizeLinear(a, s, z)  y = DequantizeLinear(r, s, z) }""",
    "integer division": "g (int32[6] a, int32[6] b) => (int32[6] y) { y = Div(a, b) }",
    "a vanishing divisor": "g (float[16] x) => (float[16] y) { a = Elu(x)  y = Div(x, a) }",
    "a running sum of squares": "g (float[5, 5, 5, 5] x) => (float[5, 5, 5, 5] y) {"
    " y = LRN<size = 3>(x) }",
    "float indices": """g (float[4, 4] x) => (float[4, 4, 5] y)
        <float n = {5}, float[2] two = {1, 3}> { y = OneHot(x, n, two) }""",
    "an optional output": "g (float[3] x) => (optional(float[3]) y) { y = Optional(x) }",
    "a scale that is an input": """g (int8[2, 2] a, float s) => (int8[2, 2] y) <int8 z = {0}> {
        y = QLinearMatMul(a, s, z, a, s, z, s, z) }""",
    "an input as an output": "g (float[3] x) => (float[3] x, float[3] y) { y = Identity(x) }",
    "an output of no shape": "g (float[3] x) => (float[] y) { y = Neg(x) }",
    "a false dynamic axis": """g (float[N, 16] x) => (float[2, 16] y, int64[2] s) {
        y = Relu(x)  s = Shape(y) }""",
}


@pytest.mark.parametrize("name", GRAPHS)
def test_a_sound_file_is_green(examine, onnx_file, name):
    checked, findings = examine(onnx_file(GRAPHS[name], w=weights(16, 16), v=weights(16)))

    assert not findings, [fault.findings("")[0].message for fault in findings.values()]
    assert len(checked.verdict(Stage.RUNTIME_ON).comparison.results) >= 8


def test_token_ids_reach_the_end_of_their_table_and_no_further(examine, onnx_file):
    text = "g (int64[N] ids) => (float[N, 128] y) { y = Gather(table, ids) }"

    checked, findings = examine(onnx_file(text, table=weights(100, 128), external=True))

    ids = np.concatenate([probe.feeds["ids"] for probe in checked.loaded.work.probes])
    assert (findings, ids.min(), ids.max()) == ({}, 0, 99)


def test_a_recurrent_layer_with_a_large_first_state(examine, onnx_file, tmp_path):
    text = """g (float[5, 16, 8] x, float[1, 16, 8] h) => (float[5, 1, 16, 8] y) {
        y = GRU<hidden_size = 8, linear_before_reset = 1>(x, w, r, , , h) }"""
    np.savez(
        tmp_path / "given.npz", x=weights(5, 16, 8), h=255 * (weights(1, 16, 8) > 1).astype("f")
    )
    path = onnx_file(text, w=weights(1, 24, 8) / 3, r=weights(1, 24, 8)[:, ::-1] / 9)

    assert not examine(path, tmp_path / "given.npz")[1]


def test_a_file_that_the_optimiser_cannot_read_still_reaches_the_runtime(examine, onnx_file):
    path = onnx_file("""g (float[N, 2] x) => (seq(map(int64, float[])) y) {
        y = ai.onnx.ml.ZipMap<classlabels_int64s = [0, 1]>(x) }""")

    checked, findings = examine(path)

    assert not findings
    assert "Map types" in checked.verdict(Stage.OPTIMIZE).skipped
    assert len(checked.verdict(Stage.RUNTIME_ON).comparison.results) >= 8


def test_a_long_integer_product_is_exact(onnx_file):
    text = "g (uint8[1, 2001] a) => (int32[1, 1] y) <uint8 z = {2}> { y = MatMulInteger(a, b, z) }"
    oracle = Oracle(onnx.load(onnx_file(text, b=np.full((2001, 1), 255, np.uint8))))
    assert oracle.run({"a": np.full((1, 2001), 255, np.uint8)})[0] == 2001 * 253 * 255
