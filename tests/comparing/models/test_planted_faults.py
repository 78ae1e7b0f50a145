"""Faults that no release has: each is planted in one stage, and must be charged to it."""

from dataclasses import replace

import numpy as np
import onnx_ir
import pytest
import torch
from onnxscript import opset18, optimizer, rewriter

from proofbook import simulator, start, target
from proofbook._backends.state import current
from proofbook._comparing.oracle.operators import OPERATORS
from proofbook.onnx_tools.pipeline import Stage, switched_off


class Wrapped(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


@pytest.fixture
def plant_rule(monkeypatch):
    def plant(name, pattern, replacement):
        rule = rewriter.RewriteRule(pattern, replacement, name=name)
        monkeypatch.setattr(
            rewriter, "_DEFAULT_REWRITE_RULES", (*rewriter._DEFAULT_REWRITE_RULES, rule)
        )

    return plant


def test_a_rule_that_is_wrong_only_at_a_threshold(examine, onnx_file, plant_rule):
    plant_rule(
        "Sloppy", lambda op, x, c: op.Greater(x, c), lambda op, x, c: op.GreaterOrEqual(x, c)
    )
    path = onnx_file("g (float[8] x) => (bool[8] y) <float c = {0.7321}> { y = Greater(x, c) }")

    checked, findings = examine(path)

    assert findings.keys() == {Stage.OPTIMIZE}
    assert findings[Stage.OPTIMIZE].inputs.startswith("the model's constants")
    assert 'switched_off("Sloppy")' in findings[Stage.OPTIMIZE].blame.setting
    with switched_off("Sloppy"):
        assert optimizer.optimize(checked.loaded.work.model).graph.node[0].op_type == "Greater"
    with pytest.raises(
        AssertionError, match="after optimize\\(\\): at fault is onnxscript's Sloppy"
    ):
        checked.assert_right(Stage.OPTIMIZE)


def test_a_rule_that_is_wrong_only_at_another_size(examine, onnx_file, plant_rule):
    plant_rule("AllAxes", lambda op, x, a: op.Squeeze(x, a), lambda op, x, a: op.Squeeze(x))
    path = onnx_file("g (float[N, 1] x) => (float[N] y) <int64[1] a = {1}> { y = Squeeze(x, a) }")

    assert examine(path)[1][Stage.OPTIMIZE].inputs.startswith("other sizes: x [1, 1]")


def test_the_harmful_rule_is_blamed_not_the_one_that_clears_its_way(examine, onnx_file, plant_rule):
    plant_rule("Harmless", lambda op, x: op.Abs(op.Neg(x)), lambda op, x: op.Abs(x))
    plant_rule("Harmful", lambda op, x: op.Sin(op.Abs(x)), lambda op, x: op.Sin(x))
    plant_rule("Another", lambda op, x: op.Erf(x), lambda op, x: op.Tanh(x))
    body = "a = Neg(x)  b = Abs(a)  y = Sin(b)  z = Erf(x)"
    path = onnx_file(f"g (float[3] x) => (float[3] y, float[3] z) {{ {body} }}")

    assert examine(path)[1][Stage.OPTIMIZE].blame.text == "onnxscript's Harmful and Another"


def test_a_rule_that_raises(examine, onnx_file, plant_rule):
    plant_rule("Crashing", lambda op, x: op.Sin(x), lambda op, x: 1 / 0)

    finding = examine(onnx_file("g (float[3] x) => (float[3] y) { y = Sin(x) }"))[1][Stage.OPTIMIZE]

    assert (finding.blame.text, "ZeroDivisionError" in finding.symptom.message) == (
        "onnxscript's Crashing",
        True,
    )


def test_a_pass(examine, onnx_file, monkeypatch):
    def call(self, model):
        for node in model.graph:
            node.op_type = node.op_type.replace("Sin", "Cos")
        return onnx_ir.passes.PassResult(model, True)

    monkeypatch.setattr(onnx_ir.passes.common.CommonSubexpressionEliminationPass, "call", call)

    finding = examine(onnx_file("g (float[3] x) => (float[3] y) { y = Sin(x) }"))[1][Stage.OPTIMIZE]

    assert finding.blame.text == "onnxscript's CommonSubexpressionEliminationPass"


@pytest.mark.parametrize(
    ("translation", "symptom"),
    [
        (lambda x: opset18.Floor(x), "is -2.0; the right value is -1.0"),
        (
            lambda x: opset18.Mul(opset18.Floor(opset18.Abs(x)), opset18.Div(x, opset18.Abs(x))),
            "is nan",
        ),
    ],
    ids=["wrong", "NaN at zero"],
)
def test_a_translation(examine, files, translation, symptom):
    options = {"custom_translation_table": {torch.ops.aten.trunc.default: translation}}
    module = Wrapped(lambda x: (x * 3).trunc().abs().neg())

    _, findings = examine(lambda: (module, (torch.tensor([-0.5, 0.5]),), options))

    assert findings.keys() == {Stage.EXPORT}
    assert findings[Stage.EXPORT].blame.text.startswith("the translation of aten.trunc.default")
    assert symptom in findings[Stage.EXPORT].first_value
    assert b"test_planted_faults.py" not in (files / "export.onnx").read_bytes()


def test_a_module_that_cannot_be_exported_is_red(examine):
    checked, findings = examine(
        lambda: (Wrapped(lambda x: x if x.sum() > 0 else -x), torch.ones(2))
    )

    assert "torch.onnx.export raised" in findings[Stage.EXPORT].symptom.message
    assert checked.verdict(Stage.RUNTIME_ON).skipped


def test_a_fault_of_the_oracle_is_not_charged_to_the_model(examine, monkeypatch):
    monkeypatch.setitem(OPERATORS, "Sin", lambda x, **_: np.cos(x))

    checked, findings = examine(lambda: (Wrapped(torch.sin), torch.randn(5)))

    assert not findings
    assert "borrowed the runtime's CPU kernel for Sin" in checked.caveats()


def test_a_kernel_that_differs_from_the_oracle_unless_the_profile_allows_it(
    examine, onnx_file, monkeypatch
):
    monkeypatch.setitem(OPERATORS, "Cos", lambda x, **_: np.cos(x) * 1.0001)
    path = onnx_file("g (float[3] x) => (float[3] y) { a = Abs(x)  b = Cos(a)  y = Neg(b) }")

    finding = examine(path)[1][Stage.RUNTIME_OFF]
    assert (finding.blame.text, finding.verified_on) == ("CPUExecutionProvider, running Cos", 0)

    current.target = replace(target(), tolerances={"float32": {"rtol": 1e-3, "atol": 1e-6}})
    assert not examine(path)[1]


@pytest.mark.skipif(torch.__version__ < "2.13", reason="the simulated device needs torch 2.13")
def test_a_device(examine, files):
    start("sim", {"backend": "proofbook.simulator:register"})
    current.target = replace(target(), files=files)

    def build():
        return Wrapped(lambda x: (x + 1) // 3), torch.arange(4)

    checked, findings = examine(build)
    assert (findings, checked.verdict(Stage.DEVICE).skipped) == ({}, None)

    with simulator.plant("integers_pass_through_float32"):
        findings = examine(build)[1]
    assert findings.keys() == {Stage.DEVICE}
    assert findings[Stage.DEVICE].blame.text == "aten.add.Tensor on sim"
    assert findings[Stage.DEVICE].blame.culprits == ("aten::add.Tensor",)
