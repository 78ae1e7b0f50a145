"""The models, samples and stages that `your_converted_model` takes, and those that it refuses."""

from unittest import SkipTest

import numpy as np
import onnx
import pytest

from proofbook.errors import CannotRun
from proofbook.onnx_tools.conversion import ConversionCheck
from workbench import printed, run

from onnxruntime.transformers.float16 import convert_float_to_float16

SUM = "g (float[N, 3] a, float[N, 3] b) => (float[N, 3] y) { y = Sub(a, b) }"
SQUARE = "g (float[N, 128] x) => (float[N, 128] y) { h = MatMul(x, w) s = Mul(h, h) y = Sqrt(s) }"
RANDOM = np.random.default_rng(0)
WEIGHT = RANDOM.standard_normal((128, 128))


@pytest.mark.parametrize(
    ("changes", "difference"),
    [
        (
            {"b)": "a)", ", float[N, 3] b": ""},
            r"only the reference has the input b: float32\[N, 3\]",
        ),
        ({"3] y)": "3] y, float[N, 3] z)", "}": "z = Neg(y) }"}, "only the model has the output z"),
        (
            {"float[N, 3] y": "float[N, 4] y"},
            r"y: float32\[N, 4\] is y: float32\[N, 3\] in the ref",
        ),
        ({"float[N, 3] b": "float[3] b"}, r"b: float32\[3\] is b: float32\[N, 3\]"),
        ({"float[N, 3] a": "int64[N, 3] a"}, "a: int64"),
    ],
)
def test_models_that_do_not_correspond(graph, changes, difference):
    text = SUM
    for old, new in reversed(changes.items()):
        text = text.replace(old, new)
    with pytest.raises(CannotRun, match=difference):
        ConversionCheck(graph(text), graph(SUM))


def test_names_count_before_order_and_an_unread_input_may_go(graph, finding):
    old = """g (int64[N] a, float[N] unread, int64[N] b) => (int64[N] y, int64[N] z)
        { y = Sub(a, b) z = Neg(a) }"""
    new = "g (int32[N] b, int32[N] a) => (int32[N] z, int32[N] y) { y = Sub(a, b) z = Neg(a) }"
    inputs = [{"a": np.arange(3), "unread": np.ones(3, np.float32), "b": np.arange(3) * 5}]
    checked = ConversionCheck(graph(new), graph(old), inputs, budget=0)

    assert not finding(checked)
    assert not finding(checked, "runtime")


def test_an_integer_may_lose_its_sign_if_the_samples_have_none(graph, finding):
    text = "g (%s[N] x) => (float[N] y) { y = Cast<to = 1>(x) }"
    new, old = graph(text % "uint8"), graph(text % "int64")

    assert not finding(ConversionCheck(new, old, [{"x": np.arange(4)}]))
    assert finding(ConversionCheck(new, old, [{"x": np.arange(4) - 1}]))


def test_what_a_user_may_have_mixed_up_is_said(graph):
    text = "g (float[N] x) => (float[N] %s, float[N] %s) { a = Neg(x)  b = Tanh(x) }"
    model, x = graph(text % ("a", "b")), np.ones(3, np.float32)
    half, broken = convert_float_to_float16(graph(text % ("a", "b"))), graph(text % ("a", "b"))
    broken.graph.node[0].op_type = "Unheard"

    assert "another order" in ConversionCheck(graph(text % ("b", "a")), model).caveats()
    assert "swapped" in ConversionCheck(model, half).caveats()
    assert "all NaN" in ConversionCheck(half, model, [{"x": x}, {"x": x * np.nan}]).caveats()
    with pytest.raises(CannotRun, match="list of dicts"):
        ConversionCheck(half, model, {"x": x})
    with pytest.raises(CannotRun, match=r"^reference: "):
        ConversionCheck(model, broken)


def test_two_models_are_given_the_same_random_numbers(graph, finding):
    text = """g (float[N, 30] x) => (float[N, 30] y) {
        noise = RandomNormalLike%s(x)  gain = RandomUniform<shape = [30]>()
        noisy = Add(x, noise)  y = Mul(noisy, gain) }"""
    model = graph(text % "")

    assert not finding(ConversionCheck(model, model), "runtime")
    assert not finding(ConversionCheck(convert_float_to_float16(model), model))
    assert finding(ConversionCheck(graph(text % "<scale = 2.0>"), model))


def test_outputs_that_stay_random_cannot_be_compared(graph):
    model = graph("g (float[N, 30] x) => (float[N, 30] y) { p = Sigmoid(x) y = Bernoulli(p) }")

    with pytest.raises(CannotRun, match="y depends on random numbers"):
        ConversionCheck(model, model)


@pytest.fixture
def folder(graph, tmp_path):
    """Two models whose weights have one file name, and 30 samples, of which the last overflows."""
    models = {"old": graph(SQUARE, w=WEIGHT)}
    models["new"] = convert_float_to_float16(models["old"])
    for name, model in models.items():
        (tmp_path / name).mkdir()
        path = tmp_path / name / f"{name}.onnx"
        onnx.save(model, path, save_as_external_data=True, location="weights")
    (tmp_path / "samples").mkdir()
    rows = RANDOM.standard_normal((30, 2, 128), np.float32)
    np.savez(tmp_path / "samples/00.npz", x=rows[0].astype(np.float16))
    np.save(tmp_path / "samples/01.npy", rows[1])
    for index in range(2, 30):
        np.savez(tmp_path / f"samples/{index:02}.npz", rows[index] * (30 if index == 29 else 1))
    (tmp_path / "samples/labels.txt").write_text("cat")
    return tmp_path


def opened(folder, **options):
    paths = (folder / name for name in ("new/new.onnx", "old/old.onnx", "samples"))
    return ConversionCheck(*paths, **options)


def test_a_sample_that_does_not_fit_is_refused_by_name(folder):
    np.savez(folder / "samples/28.npz", x=np.ones(5, np.float32))
    with pytest.raises(CannotRun, match=r"28\.npz does not fit"):
        opened(folder)

    (folder / "samples/01.npy").write_bytes(b"")
    with pytest.raises(CannotRun, match=r"01\.npy is not a readable"):
        opened(folder)


def test_stages_can_be_left_out(folder, finding):
    checked = opened(folder, stages="graph,nodes")
    found = finding(checked)

    assert (found.culprit, found.workaround) == ("s_node", None)
    with pytest.raises(SkipTest):
        checked.assert_close("runtime")
    with pytest.raises(CannotRun, match="choose graph or runtime"):
        opened(folder, stages="keep")


def test_the_command(folder):
    names = {"model": "new/new.onnx", "reference": "old/old.onnx", "inputs": "samples"}
    done = run(folder, "your_converted_model", *(x for p in names.items() for x in ("-p", *p)))

    assert done.process.returncode == 1
    assert not done.problems("your_converted_model")
    assert [cause["culprit"] for cause in done.results["root_causes"]] == ["s_node"]
    notebook = str(done.notebook("your_converted_model"))
    assert "29.npz (wrong on 1 of the 30 tried)" in notebook
    assert "labels.txt" in notebook
    assert "Where the error enters" in printed(done.notebook("your_converted_model"))
