"""What cannot be judged is never a pass, and a hazard costs only the elements that it reaches."""

import runpy
import threading
from dataclasses import replace
from pathlib import Path
from unittest import SkipTest

import numpy as np
import pytest
import torch
from onnxscript import opset18
from torch.nn import functional as F

from proofbook import start, target
from proofbook._backends.state import current, observed
from proofbook.onnx_tools.pipeline import ModelCheck, Stage

import onnxruntime

CASES = Path(__file__).with_name("cases")


class Wrapped(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


def module(function, *arguments, **options):
    return lambda: (Wrapped(function).eval(), arguments, options)


def saved(tmp_path, build):
    torch.export.save(torch.export.export(*build()[:2]), tmp_path / "model.pt2")
    return tmp_path / "model.pt2"


@pytest.fixture
def given(onnx_file, tmp_path):
    """A file with the input x and the output y, and a file with that x."""

    def files(body, x, types="float16 float16", **weights):
        x = np.array(x, {"float": "float32"}.get(types.split()[0], types.split()[0]))
        np.savez(tmp_path / "x.npz", x=x)
        header = "g ({}[{n}] x) => ({}[M] y)".format(*types.split(), n=len(x))
        return onnx_file(f"{header} {body}", **weights), tmp_path / "x.npz"

    return files


@pytest.mark.parametrize(("name", "node"), [("rms", 'Mul "s"'), ("weight", 'MatMul "h"')])
def test_an_overflow_in_a_file_names_its_node(name, node):
    path = CASES / f"overflow_{name}.onnx"
    with pytest.raises(AssertionError, match=f"(?s)at fault is {node}.*overflows float16"):
        ModelCheck(path, path.with_suffix(".npz")).assert_right(Stage.PRECISION)


HALVES = {"low": np.float16([0, -65504, 0]), "one": np.float16(1), "top": np.float16(100)}
OVERFLOWS = {
    "ends finite": ("{ a = Exp(x)  b = Sqrt(a)  y = Div(x, b) }", [12, 1], "Exp"),
    "in a cast": (
        "{ a = Cast<to = 10>(x)  b = Cast<to = 1>(a)  y = Log(b) }",
        [7e4, 2],
        "float float",
        "Cast",
    ),
    "bfloat16": (
        "{ h = Cast<to = 16>(x)  a = Mul(h, h)  b = Sqrt(a)  c = Div(h, b)  y = Cast<to = 1>(c) }",
        [1e30, 2],
        "float float",
        "Mul",
    ),
    "float64": ("{ a = Exp(x)  y = Log(a) }", [1000, 2], "double double", "Exp"),
    "int32": ("{ a = Mul(x, x)  y = Abs(a) }", [70000, 2], "int32 int32", "Mul"),
    "to a narrower integer": (
        "{ a = Cast<to = 6>(x)  y = Abs(a) }",
        [2**40],
        "int64 int32",
        "Cast",
    ),
    "to an integer": ("{ a = Cast<to = 3>(x)  y = Abs(a) }", [300, 2], "float int8", "Cast"),
    "in a branch": (
        """<bool c = {1}> { y = If(c) <then_branch = t () => (float16[2] p) {
        a = Mul(x, x)  p = Div(x, a) }, else_branch = e () => (float16[2] q) { q = Neg(x) }> }""",
        [300, 200],
        "Mul",
    ),
    "in a loop": (
        """<int64 n = {3}> { y = Loop(n, , x) <body = b (int64 i, bool c, float16[2] s) =>
        (bool d, float16[2] a) { d = Identity(c)  a = Mul(s, s) }> }""",
        [5, 1],
        "Mul",
    ),
    "after a harmless one": (
        "{ m = Add(low, low)  s = Softmax(m)  a = Mul(x, x)  y = Add(s, a) }",
        [300, 1, 2],
        "Mul",
    ),
    "inside a norm": (
        "<float[2] w = {1, 1}> { a = LayerNormalization(x, w)  y = Neg(a) }",
        [3e19, -3e19],
        "float float",
        "LayerNormalization",
    ),
    "by a vanishing divisor": ("{ s = Mul(x, x)  a = Div(s, s)  y = Neg(a) }", [1e-5, 1], "Div"),
}


@pytest.mark.parametrize("name", OVERFLOWS)
def test_an_overflow_that_reaches_an_output_is_red(given, name):
    *model, operator = OVERFLOWS[name]
    with pytest.raises(AssertionError, match=f'at fault is {operator} "a"'):
        ModelCheck(*given(*model, **HALVES)).assert_right(Stage.PRECISION)


@pytest.mark.parametrize(
    ("body", "x"),
    [
        ("{ m = Add(low, low)  a = Add(x, m)  y = Softmax(a) }", [1, 2, 3]),
        ("{ a = Add(x, hidden)  y = Softmax(a) }", [1, 2, 3]),
        ("{ y = Add(x, hidden) }", [1, 2, 3]),
        ("{ a = Mul(x, x)  y = Min(a, top) }", [300, 2, 3]),
        ("{ n = Neg(x)  e = Exp(n)  d = Add(e, one)  y = Div(one, d) }", [-20, 0, 3]),
        ("{ y = Softplus(x) }", [200, 0, 3]),
        ("{ y = Log(x) }", [0, -1, 3]),
    ],
    ids=["two masks", "mask", "hidden logits", "clipped", "sigmoid", "softplus", "pole"],
)
def test_an_infinity_that_does_no_harm_is_not(given, body, x):
    files = given(body, x, **HALVES, hidden=np.float16([0, -np.inf, 0]))
    assert ModelCheck(*files).verdict(Stage.PRECISION).fault is None


def test_an_output_that_is_all_nan_is_red(given):
    with pytest.raises(AssertionError, match=r'"y" is all NaN.*Sqrt'):
        ModelCheck(*given("{ y = Sqrt(x) }", [-1, -2])).assert_right(Stage.PRECISION)


@pytest.mark.parametrize("x", [[5, 6], [1, 2]], ids=["rounded", "rounded to zeros"])
def test_an_output_that_could_be_zeros_is_not_a_pass(given, x):
    body = "<float c = {1e8}> { a = Add(x, c)  y = Sub(a, c) }"
    checked = ModelCheck(*given(body, x, "float float"))
    with pytest.raises(SkipTest, match="could not judge y"):
        checked.assert_right(Stage.RUNTIME_ON)
    assert "could have passed in y" in checked.caveats()
    assert any("could not judge y" in caveat for caveat in observed().caveats)


def test_a_tolerance_that_lets_anything_pass_is_red(given):
    current.target = replace(target(), tolerances={"float16": {"rtol": 1e5}})
    with pytest.raises(AssertionError, match="no output can be judged"):
        ModelCheck(*given("{ y = Neg(x) }", [1, 2])).assert_right(Stage.PRECISION)


def test_the_error_that_could_have_passed_is_stated_truly(given):
    checked = ModelCheck(*given("{ y = Exp(x) }", [1, 2], "float float"))
    checked.assert_right(Stage.RUNTIME_ON)
    expected, error = checked.loaded.work.answers()[0], checked.loaded.allowances()["y"].error

    assert f"an error of {error:.2g} could have passed" in checked.margins()
    assert "optimisers on" in checked.margins()
    expected.judge([expected.outputs[0] + np.float32([0, error * 0.6])])
    with pytest.raises(AssertionError):
        expected.judge([expected.outputs[0] + np.float32([0, error * 1.2])])


@pytest.mark.parametrize(
    ("name", "operator"),
    [("masked_row", "scaled_dot_product_attention"), ("floor_divide", "floor_divide")],
)
@pytest.mark.parametrize("form", [".py", ".pt2"])
def test_eager_is_the_truth_for_the_export(tmp_path, name, operator, form):
    path = CASES / f"{name}.py"
    if form == ".pt2":
        path = saved(tmp_path, runpy.run_path(str(path))["build"])
    with pytest.raises(
        AssertionError, match=f"export: at fault is the translation of .*{operator}"
    ):
        ModelCheck(path).assert_right(Stage.EXPORT)


TENTHS = torch.tensor([1.0, 2, 3, 6]), torch.tensor([0.1, 0.2, 0.3, 0.6])


@pytest.mark.parametrize(
    "function",
    [
        lambda x, y: torch.div(x, y, rounding_mode="floor"),
        lambda x, y: (x.remainder(y) + 1).log(),
        lambda x, y: (x * 1000 // y.exp().log()).sum() * 0 + (x // 0.1).sum(),
    ],
    ids=["div", "remainder", "scalar"],
)
def test_a_step_inside_one_operator_has_no_rounding_to_hide_behind(function):
    with pytest.raises(AssertionError, match="at fault is the translation of aten"):
        ModelCheck(module(function, *TENTHS)).assert_right(Stage.EXPORT)


def test_a_comparison_that_is_off_by_one_after_rounding_is_found():
    table = {torch.ops.aten.gt.Tensor: lambda x, y: opset18.GreaterOrEqual(x, y)}
    build = module(
        lambda x, y: x * 0.3 > y * 0.3,
        TENTHS[1],
        TENTHS[1] * torch.tensor([1, 2, 0.5, 1]),
        custom_translation_table=table,
    )
    with pytest.raises(AssertionError, match=r"the translation of aten\.gt"):
        ModelCheck(build).assert_right(Stage.EXPORT)


def test_a_masked_row_that_both_sides_treat_alike_is_green(examine):
    def attend(q, mask):
        scores = (q @ q.mT).masked_fill(~mask, torch.finfo(q.dtype).min)
        return scores.softmax(-1) @ q, F.scaled_dot_product_attention(q, q, q, mask)[..., 1:, :]

    mask = torch.ones(4, 4).tril().bool() & torch.tensor([False, True, True, True])
    assert not examine(module(attend, torch.randn(1, 2, 4, 8), mask))[1]


def test_a_hazard_that_reaches_no_output_costs_nothing(examine):
    checked, findings = examine(CASES / "unselected_branch.py")
    assert "add_0_rule" in findings[Stage.OPTIMIZE].blame.text
    assert len(checked.loaded.work.probes) > 10


@pytest.mark.parametrize(
    "hazard",
    ["h = Log(c)", "l = Log(c)  i = Cast<to = 7>(l)  h = Cast<to = 1>(i)", "h = Div(c, c)"],
)
def test_a_hazard_costs_only_the_elements_that_it_reaches(examine, given, hazard):
    body = f"""<float[2] c = {{0, 1}}, float tiny = {{1e-9}}> {{ {hazard}
        size = Abs(x)  safe = Add(size, tiny)  sign = Div(x, safe)  y = Add(sign, h) }}"""
    checked, findings = examine(*given(body, [1, 2], "float float"))
    assert findings[Stage.OPTIMIZE].inputs.startswith("zeros")
    assert "Judged except where" in checked.inputs_tried()


@pytest.fixture
def sim(files):
    if torch.__version__ < "2.13":
        pytest.skip("the simulated device needs torch 2.13")
    start("sim", {"backend": "proofbook.simulator:register"})
    current.target = replace(target(), files=files)


class Unmovable(torch.nn.ReLU):
    def _apply(self, *_):
        raise RuntimeError("it stays where it is")


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (CASES / "host_tensor.py", "the module raised"),
        (module(lambda x: x + TENTHS[0], torch.ones(4)), "the module raised"),
        (lambda: (Unmovable(), torch.randn(3)), "moving the module raised.*stays where it is"),
    ],
    ids=["made on the host", "kept on the host", "cannot be moved"],
)
def test_a_module_that_raises_on_the_device_is_red(sim, model, message):
    with pytest.raises(AssertionError, match=f"(?s)eager on the device.*{message}"):
        ModelCheck(model).assert_right(Stage.DEVICE)


def test_a_module_that_cannot_be_copied_runs_on_the_device_and_comes_back(sim):
    linear, seen = torch.nn.Linear(3, 3), set()
    outer = Wrapped(lambda x: linear(x))
    outer.linear, outer.lock = linear, threading.Lock()
    checked, weight = ModelCheck(lambda: (outer, torch.randn(2, 3))), linear.weight
    linear.register_forward_hook(lambda m, *_: seen.add(m.weight.device.type))

    checked.assert_right(Stage.DEVICE)

    assert "sim" in seen
    assert linear.weight is weight and weight.is_cpu


def test_a_saved_program_is_moved_as_torch_moves_it(sim, tmp_path):
    build = module(lambda x: x + torch.arange(4.0, device=x.device), torch.randn(4))
    verdict = ModelCheck(saved(tmp_path, build)).verdict(Stage.DEVICE)
    assert (verdict.fault, verdict.skipped) == (None, None)


@pytest.mark.parametrize("refuses", [lambda x: not x.any(), lambda x: len(x) == 1])
def test_a_session_that_raises_on_a_variation_is_red(onnx_file, monkeypatch, refuses):
    real = onnxruntime.InferenceSession.run

    def run(self, names, feeds):
        if len(self.get_outputs()) == 2 and refuses(feeds.get("x", np.ones(2))):
            raise RuntimeError("the provider gave up")
        return real(self, names, feeds)

    monkeypatch.setattr(onnxruntime.InferenceSession, "run", run)
    checked = ModelCheck(
        onnx_file("g (float[N] x) => (float[N] y, float[N] z) { y = Neg(x)  z = Abs(x) }")
    )
    for stage in (Stage.RUNTIME_OFF, Stage.RUNTIME_ON):
        with pytest.raises(AssertionError, match="the provider gave up"):
            checked.assert_right(stage)


def test_a_size_that_the_file_does_not_take_is_listed_as_left_out(examine, onnx_file):
    text = (
        'g (float[N] x) => (float[M] y) <int64[2] p = {1, 1}> { y = Pad<mode = "reflect">(x, p) }'
    )
    checked, findings = examine(onnx_file(text))
    tried, _, left_out = checked.inputs_tried().partition("Left out")
    assert not findings
    assert "x [1]" in left_out and "x [1]" not in tried


def test_a_provider_that_takes_no_node_is_red(onnx_file):
    idle = "AzureExecutionProvider"
    if idle not in onnxruntime.get_available_providers():
        pytest.skip("this onnxruntime has no provider that takes nothing")
    current.target = replace(target(), providers=(idle, "CPUExecutionProvider"))
    checked = ModelCheck(onnx_file("g (float[3] x) => (float[3] y) { y = Neg(x) }"))
    for stage in (Stage.RUNTIME_OFF, Stage.RUNTIME_ON):
        with pytest.raises(AssertionError, match=f"(?s){idle}.*took no node"):
            checked.assert_right(stage)


def test_a_divisor_that_underflows_is_red(given):
    files = given("{ a = Mul(x, x)  b = Sqrt(a)  y = Div(x, b) }", [1e-4, 1])
    with pytest.raises(AssertionError, match="Div gives infinity"):
        ModelCheck(*files).assert_right(Stage.PRECISION)


def test_a_nan_in_part_of_an_output_is_a_caveat(given):
    checked = ModelCheck(*given("{ y = Sqrt(x) }", [-1, 4], "float float"))
    checked.assert_right(Stage.RUNTIME_ON)
    assert "Sqrt gives NaN, which reaches y" in checked.caveats()
