"""Faults in models that draw random numbers, where the outputs alone cannot be compared."""

import numpy as np
import onnx
import pytest

from proofbook._comparing.runners import Optimizer
from proofbook.onnx_tools.pipeline import Stage

BEFORE = "a = Neg(x)  n = RandomNormalLike(x)  y = Add(a, n)"
AFTER = "n = RandomUniformLike(x)  a = Add(x, n)  y = Neg(a)"
INSIDE = "a = Neg(x)  p = Sigmoid(a)  y = Bernoulli(p)"
TWO_DRAWS = """g (float[N, 64] x) => (float[N, 64] y, float[N, 64] z) {
    y = RandomNormalLike(x)  z = RandomNormalLike(x) }"""


@pytest.fixture
def optimise_with(monkeypatch):
    """Put in the optimiser's place a function that edits each node."""

    def install(edit):
        def optimize(_, model):
            edited = onnx.load_from_string(model.SerializeToString())
            for node in edited.graph.node:
                edit(node)
            return edited

        monkeypatch.setattr(Optimizer, "_optimize", optimize)

    return install


def graph(body):
    return f"g (float[N, 4] x) => (float[N, 4] y) {{ {body} }}"


@pytest.mark.parametrize("body", [BEFORE, AFTER, INSIDE], ids=["before", "after", "inside"])
def test_a_fault_beside_a_draw_is_found(examine, onnx_file, optimise_with, files, body):
    optimise_with(lambda node: setattr(node, "op_type", node.op_type.replace("Neg", "Abs")))

    findings = examine(onnx_file(graph(body)))[1]

    assert findings.keys() == {Stage.OPTIMIZE}
    assert findings[Stage.OPTIMIZE].cut_down.endswith("(Neg)")
    assert list(np.load(files / "optimize.inputs.npz")) == ["x"]


@pytest.mark.parametrize(
    "text",
    [graph(BEFORE), graph(INSIDE), TWO_DRAWS, graph("y = RandomNormalLike<seed = 1.0>(x)")],
    ids=["noise", "coins", "two draws", "seeded"],
)
def test_a_sound_random_file_is_green(examine, onnx_file, text):
    checked, findings = examine(onnx_file(text))

    assert not findings, [fault.findings("")[0].message for fault in findings.values()]
    assert checked.caveats() == "No caveats."


@pytest.mark.parametrize(
    ("source", "symptom"), [("x", "is the same on every run"), ("y", 'is always equal to "y"')]
)
def test_a_lost_draw_is_found(examine, onnx_file, optimise_with, source, symptom):
    def copy_instead(node):
        if node.output == ["z"]:
            node.op_type, node.input[0] = "Identity", source

    optimise_with(copy_instead)

    assert f'"z" {symptom}' in examine(onnx_file(TWO_DRAWS))[1][Stage.OPTIMIZE].symptom.message
