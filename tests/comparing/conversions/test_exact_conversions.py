"""Simplified and re-exported models are held to rounding, whatever their values are called."""

import numpy as np
import onnx
import pytest
import torch

from proofbook.onnx_tools.conversion import ConversionCheck
from proofbook.onnx_tools.sessions import session

RANDOM = np.random.default_rng(0)
WEIGHTS = {name: RANDOM.standard_normal((16, 16)) / 4 for name in ("u", "v")}
WEIGHTS["bias"] = RANDOM.standard_normal(16)
REFERENCE = """g (float[N, 16] x) => (float[N, 16] y) <float epsilon = {1e-8}> {
    t1 = MatMul(x, u)
    t2 = Add(t1, bias)
    t3 = Relu(t2)
    t4 = MatMul(t3, v)
    t5 = Tanh(t4)
    t6 = Abs(x)
    t7 = Add(t6, epsilon)
    t8 = Div(x, t7)
    y = Add(t5, t8)
}"""
# Fused, and with each old name given to another value, as a second export may leave it.
AGAIN = """g (float[N, 16] given) => (float[N, 16] result) <float epsilon = {1e-8}> {
    t1 = Gemm(given, u, bias)
    t2 = Relu(t1)
    t3 = MatMul(t2, v)
    t4 = Tanh(t3)
    t5 = Abs(given)
    t6 = Add(t5, epsilon)
    t7 = Div(given, t6)
    result = Add(t4, t7)
}"""
INPUTS = [{"x": RANDOM.standard_normal((4, 16), np.float32)}]


def test_a_fused_and_renamed_model_is_green(graph, finding):
    checked = ConversionCheck(graph(AGAIN, **WEIGHTS), graph(REFERENCE, **WEIGHTS), INPUTS)

    assert "should be exact" in checked.standard()
    assert not finding(checked)
    assert not finding(checked, "runtime")
    assert '"given" for "x", "result" for "y"' in checked.caveats()
    assert "8 of the reference's 9 nodes" in checked.largest_shares()


@pytest.mark.parametrize(
    ("right", "wrong", "culprit"),
    [
        ("Gemm(", "Gemm<alpha = 1.001>(", "t1_node"),
        ("Gemm(", "Gemm<transB = 1>(", "t1_node"),
        ("MatMul(t2, v)", "MatMul(t2, u)", "t3_node"),
        ("Tanh(", "Sigmoid(", "t4_node"),
        ("t2 = Relu(t1)\n    t3 = MatMul(t2", "t3 = MatMul(t1", "t3_node"),
        ("t6 = Add(t5, epsilon)\n    t7 = Div(given, t6", "t7 = Div(given, t5", "t7_node"),
    ],
)
def test_a_changed_node_is_the_culprit(graph, finding, right, wrong, culprit):
    assert right in AGAIN
    changed = graph(AGAIN.replace(right, wrong), **WEIGHTS)
    checked = ConversionCheck(changed, graph(REFERENCE, **WEIGHTS), INPUTS)

    assert finding(checked).culprit == culprit
    assert finding(checked, "runtime").culprit == culprit


def test_a_budget_lets_an_approximation_pass(graph, finding):
    changed = graph(AGAIN.replace("Gemm(", "Gemm<alpha = 1.001>("), **WEIGHTS)

    assert not finding(ConversionCheck(changed, graph(REFERENCE, **WEIGHTS), INPUTS, budget="1%"))


def test_a_size_that_was_frozen_inside_is_red(graph, finding):
    text = "g (float[N, 4] x) => (float[M] y) <int64[1] size = {%d}> { y = Reshape(x, size) }"
    inputs = [{"x": np.ones((2, 4), np.float32)}]

    found = finding(ConversionCheck(graph(text % 8), graph(text % -1), inputs))

    assert found.operands.startswith("other sizes")
    assert found.culprit == "y_node"


def test_a_size_that_was_frozen_in_the_interface_is_only_noted(graph, finding):
    fixed = graph(REFERENCE.replace("[N,", "[3,"), **WEIGHTS)
    checked = ConversionCheck(fixed, graph(REFERENCE, **WEIGHTS))

    assert not finding(checked)
    assert "takes fewer sizes of x" in checked.caveats()


def test_a_fault_of_the_runtime_is_not_charged_to_the_conversion(graph, finding, monkeypatch):
    def faulty(path, options, providers):
        model = onnx.load(path)
        for node in model.graph.node:
            node.op_type = node.op_type.replace("Tanh", "Softsign")
        return session(model, options, providers=providers)

    monkeypatch.setattr("proofbook._comparing.runners.session", faulty)
    checked = ConversionCheck(graph(AGAIN, **WEIGHTS), graph(REFERENCE, **WEIGHTS), INPUTS)

    assert not finding(checked)
    assert finding(checked, "runtime").culprit == "Tanh"


class Net(torch.nn.Module):
    def forward(self, features):
        u, v, bias = (torch.tensor(x, dtype=torch.float32) for x in WEIGHTS.values())
        return ((features @ u + bias).relu() @ v).tanh() + features / (features.abs() + 1e-8)


def test_a_module_is_a_reference(graph, finding, tmp_path):
    arguments = (torch.from_numpy(INPUTS[0]["x"]),)
    axes = ({0: torch.export.Dim("batch")},)
    program = torch.export.export(Net(), arguments, dynamic_shapes=axes)
    torch.export.save(program, path := tmp_path / "net.pt2")
    changed = graph(AGAIN.replace("Tanh(", "Sigmoid("), **WEIGHTS)

    assert not finding(ConversionCheck(graph(AGAIN, **WEIGHTS), path))
    assert finding(ConversionCheck(changed, lambda: (Net(), arguments))).culprit == "t4_node"


def test_the_module_is_right_where_its_own_export_is_wrong(graph, finding):
    class Steps(torch.nn.Module):
        def forward(self, x):
            return x // 0.1

    def build():
        return Steps(), (torch.tensor([1.0, 0.25]),)

    text = "g (float[2] x) => (float[2] y) <float d = {%s}> { q = Div(x, d) y = Floor(q) }"

    assert finding(ConversionCheck(graph(text % "0.1"), build))


def test_a_branch_that_died_is_found_though_the_residual_repeats_its_input(graph, finding):
    text = """g (float[N, 16] x) => (float[N, 16] y) <float gain = {%d}> {
        h = MatMul(x, u)  b = MatMul(h, v)  g = Mul(b, gain)  t = Tanh(g)  r = Add(h, t)  y = Neg(r)
    }"""

    found = finding(ConversionCheck(graph(text % 0, **WEIGHTS), graph(text % 1, **WEIGHTS), INPUTS))

    assert found.culprit == "g_node"
