"""The inputs that are made up for a file reach the places where it can go wrong."""

import numpy as np
import pytest

from proofbook.onnx_tools.pipeline import ModelCheck

TABLE = np.arange(32, dtype=np.float32).reshape(8, 4)


def fed(path, name):
    return [
        probe.feeds[name] for probe in ModelCheck(path).loaded.work.probes if name in probe.feeds
    ]


def test_a_mask_is_made_as_long_as_the_cache_and_the_new_tokens(onnx_file):
    path = onnx_file("""g (float[B, S] x, float[B, P] past, float[B, T] mask) => (float[B, T] y) {
        all = Concat<axis = 1>(past, x)  y = Mul(all, mask) }""")

    shapes = [
        [x.shape[1] for x in probe.feeds.values()] for probe in ModelCheck(path).loaded.work.probes
    ]

    assert shapes[0] == [5, 5, 10]
    assert [1, 5, 6] in shapes


def test_no_size_is_tried_twice(onnx_file):
    probes = ModelCheck(
        onnx_file("g (float[N] x) => (float[N] y) { y = Neg(x) }")
    ).loaded.work.probes
    labels = [probe.label for probe in probes if probe.label.startswith("other sizes")]
    assert labels == [f"other sizes: x [{size}]" for size in (3, 1, 4)]


def test_a_made_up_loop_runs_more_than_once(onnx_file):
    path = onnx_file("""g (float[4] x, int64 n) => (float[4] y) {
        y = Loop(n, , x) <body = b (int64 i, bool c, float[4] s) => (bool d, float[4] t) {
            d = Identity(c)  t = Tanh(s) }> }""")
    assert fed(path, "n")[0] > 1


def test_an_index_that_goes_through_arithmetic_takes_more_than_0_and_1(onnx_file):
    text = "g (int64[N] i) => (float[N, 4] y) { j = Add(i, i)  y = Gather(table, j) }"
    assert np.concatenate(fed(onnx_file(text, table=TABLE), "i")).max() == 3


def test_an_input_with_a_default_is_fed_another_value(onnx_file):
    text = "g (float[3] x, float c) => (float[3] y) { y = Add(x, c) }"
    assert fed(onnx_file(text, c=np.zeros((), np.float32)), "c") == [0.25]


@pytest.mark.parametrize(("use", "tried"), [("Mul(x, m)", True), ("Where(b, x, hidden)", False)])
def test_an_empty_mask_is_tried_unless_attention_would_see_nothing(onnx_file, use, tried):
    path = onnx_file(f"""g (float[2, 4] x, int64[2, 4] mask) => (float[2, 4] y)
        <float hidden = {{-1e9}}> {{
        m = Cast<to = 1>(mask)  b = Cast<to = 9>(mask)  a = {use}  y = Softmax(a) }}""")
    assert any(not mask.any() for mask in fed(path, "mask")) == tried


def test_the_size_of_a_window_is_kept(onnx_file):
    path = onnx_file("g (float[1] x, int64 n) => (float[N] y) { w = HannWindow(n)  y = Mul(w, x) }")
    assert max(fed(path, "n")) == 3
