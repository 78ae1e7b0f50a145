"""Faults in models that draw random numbers, where the outputs alone cannot be compared."""

import numpy as np
import onnx
import pytest
import torch

from proofbook._comparing.runners import Optimizer
from proofbook.onnx_tools.pipeline import ModelCheck, Stage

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


SUMMARIES = {
    "any differ": "d = Sub(a, b)  e = Abs(d)  y = ReduceMax<keepdims=0>(e)",
    "how many agree": "d = Equal(a, b)  e = Cast<to=1>(d)  y = ReduceSum<keepdims=0>(e)",
    "one differs": "d = Sub(a, b)  e = Abs(d)  i = Constant<value_int=0>()  y = Gather(e, i)",
}


@pytest.mark.parametrize("summary", SUMMARIES.values(), ids=SUMMARIES)
@pytest.mark.parametrize("merged", [False, True])
def test_merged_draws_are_found_behind_a_summary(onnx_file, optimise_with, summary, merged):
    def merge(node):
        if merged and node.output == ["v"]:
            node.op_type, node.input[0] = "Identity", "u"

    optimise_with(merge)
    draws = "u = RandomUniformLike(x)  v = RandomUniformLike(x)  a = Round(u)  b = Round(v)"
    checked = ModelCheck(onnx_file(f"g (float[64] x) => (float y) {{ {draws}  {summary} }}"))

    fault = checked.verdict(Stage.OPTIMIZE).fault

    assert bool(fault) == merged
    assert not merged or "runs, a mean of always" in fault.symptom.message


def test_draws_that_the_export_merges_are_found():
    class Differ(torch.nn.Module):
        def forward(self, x):
            a = torch.rand_like(x)
            return (a != (a if torch.compiler.is_exporting() else torch.rand_like(x))).any()

    fault = ModelCheck(lambda: (Differ(), torch.ones(8))).verdict(Stage.EXPORT).fault

    assert "a mean of always 0; the right range is always 1" in fault.symptom.message
