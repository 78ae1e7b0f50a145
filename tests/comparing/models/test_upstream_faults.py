"""Real faults of onnxscript and ONNX Runtime are found and blamed, and their controls are not."""

from importlib.metadata import version
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch

from proofbook.onnx_tools.oracle import Oracle
from proofbook.onnx_tools.pipeline import Stage

MODELS = Path(__file__).with_name("upstream")
FAULTS = {
    "add_tiny_eps.py": (Stage.OPTIMIZE, "add_0_rule", "is nan; the right value is 0.0"),
    "mul_near_one.py": (Stage.OPTIMIZE, "mul_by_1_rule", "is 10.0; the right value is 9.0"),
    "relu_after_neg_clamp.py": (Stage.OPTIMIZE, "successive_relu_clip_rule", "is -1.0; the right"),
    "index_put_accumulate.py": (Stage.OPTIMIZE, "no_op_static_scatter_nd_rule", "value is 10.0"),
    "minmax_rank_lost.py": (Stage.OPTIMIZE, "max_min_rule", "the right shape is (1, 7)"),
    "clamp_two_branches.py": (Stage.OPTIMIZE, "successive_relu_clip_rule", "model is invalid"),
    "os_shape_minus1.onnx": (Stage.OPTIMIZE, "fold_Shape", "is -1; the right value is 4"),
    "os_bn_training.onnx": (Stage.OPTIMIZE, "fuse_batchnorm_into_conv_rule", "8 of 8 elements"),
    "matvec_transposed.py": (Stage.RUNTIME_ON, "MatmulTransposeFusion", "is 6.0; the right value"),
    "ort_layernorm_keepdims0.onnx": (
        Stage.RUNTIME_ON,
        "LayerNormFusionL1 and Simplified",
        "9 of 9",
    ),
    "ort_relu_clip_double.onnx": (Stage.RUNTIME_ON, "FuseReluClip", "no session"),
    "ort_divmul_cast.onnx": (Stage.RUNTIME_ON, "DivMulFusion", "no session"),
    "half_round_trip.py": (
        Stage.RUNTIME_OFF,
        "cast insertion",
        "is 70000.0; the right value is inf",
    ),
}
# Their inputs hold 70000, which they cast to float16.
OVERFLOWING = ("half_round_trip.py", "ort_cast_f32_f16_f32.onnx")
CONTROLS = sorted({p.name for p in MODELS.iterdir() if p.suffix in (".onnx", ".py")} - set(FAULTS))

SEEN_IN = {"onnxscript": "0.7.2", "onnxruntime": "1.32.0"}
on_those_releases = pytest.mark.skipif(
    any(version(package) != seen for package, seen in SEEN_IN.items()),
    reason=f"these faults are those of {SEEN_IN}, and other releases have others",
)


def test_the_faults_are_those_of_the_pinned_releases():
    """So that an upgrade cannot turn the tests below into skips unnoticed."""
    pins = (Path(__file__).parents[3] / "constraints.txt").read_text().split()
    assert {f"{package}=={seen}" for package, seen in SEEN_IN.items()} <= set(pins)


def with_inputs(name):
    path = MODELS / name
    return path, path.with_suffix(".npz") if path.suffix == ".onnx" else None


@on_those_releases
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_found_blamed_avoided_and_saved(examine, files, name):
    stage, culprit, symptom = FAULTS[name]

    checked, findings = examine(*with_inputs(name))

    assert bool(findings.pop(Stage.PRECISION, None)) == (name in OVERFLOWING)
    assert findings.keys() == ({stage, Stage.RUNTIME_ON} if stage == Stage.RUNTIME_OFF else {stage})
    finding = findings[stage]
    assert culprit in finding.blame.text
    for each in finding.findings(""):
        assert each.culprit in finding.blame.text and " " not in each.culprit
        assert each.workaround and each.operands
    assert symptom in finding.symptom.message
    assert finding.verified_on == len(checked.loaded.work.probes)

    piece, feeds = files / f"{stage.name.lower()}.onnx", files / f"{stage.name.lower()}.npz"
    Oracle(onnx.load(piece)).expect(dict(np.load(feeds))).judge(
        dict(np.load(files / f"{stage.name.lower()}.expected.npz"))
    )
    assert examine(piece, feeds)[1][stage].blame.text.split(" and ")[-1] in finding.blame.text


@on_those_releases
@pytest.mark.parametrize("name", CONTROLS)
def test_a_control_is_not_flagged(examine, name):
    checked, findings = examine(*with_inputs(name))
    assert findings.keys() == ({Stage.PRECISION} if name in OVERFLOWING else set())
    assert len(checked.verdict(Stage.RUNTIME_ON).comparison.results) > 10


@pytest.mark.parametrize("path", sorted(MODELS.glob("*.onnx")), ids=lambda path: path.stem)
def test_the_oracle_gives_the_recorded_outputs(path):
    (y,) = Oracle(onnx.load(path)).run(dict(np.load(path.with_suffix(".npz"))))
    np.testing.assert_allclose(y, np.load(path.with_suffix(".expected.npz"))["y"], rtol=1e-5)


@on_those_releases
def test_boundary_inputs_find_what_random_ones_miss_deep_in_a_model(examine, onnx_file):
    layers = "".join(f"a{i} = MatMul(x{i}, w)  x{i + 1} = Tanh(a{i})  " for i in range(10))
    path = onnx_file(
        f"""g (float[N, 4] x0) => (float[N, 4] y) <float tiny = {{1e-9}}> {{ {layers}
        size = Abs(x10)  guarded = Add(size, tiny)  ratio = Div(x10, guarded)
        y = MatMul(ratio, w) }}""",
        w=np.random.default_rng(0).standard_normal((4, 4)).astype(np.float32),
    )

    finding = examine(path)[1][Stage.OPTIMIZE]

    assert finding.inputs.startswith("zeros")
    assert finding.value_name == "guarded"
    assert finding.cut_down == "1 of 24 nodes (Add)"


@on_those_releases
def test_a_default_that_is_taken_for_a_constant_is_cut_down(examine, onnx_file):
    text = "g (float[3] x, float c) => (float[3] y) { a = Tanh(x)  b = Add(a, c)  y = Exp(b) }"

    finding = examine(onnx_file(text, c=np.zeros((), np.float32)))[1][Stage.OPTIMIZE]

    assert (finding.blame.text, finding.cut_down) == (
        "onnxscript's add_0_rule",
        "1 of 3 nodes (Add)",
    )


@on_those_releases
def test_a_missing_bfloat16_kernel_is_not_blamed_on_the_cast(examine, onnx_file):
    path = onnx_file("""g (float[2, 2] x) => (float[2, 2] y) {
        a = Cast<to = 16>(x)  b = Gemm(a, a)  y = Cast<to = 1>(b) }""")
    assert "Gemm" in examine(path)[1][Stage.RUNTIME_OFF].blame.text


@pytest.mark.skipif(not version("torch").startswith("2.13."), reason="seen in torch 2.13")
@on_those_releases
def test_a_wrong_output_is_not_blamed_on_a_traced_graph_that_is_right(examine):
    class Total(torch.nn.Module):
        def forward(self, x):
            return x.sum(1)

    finding = examine(lambda: (Total().eval(), torch.ones(2, 3).half()))[1][Stage.EXPORT]

    assert "has dtype float32" in finding.symptom.message
    assert "output node" in finding.blame.text


@on_those_releases
def test_dropout_in_training_that_the_runtime_removes_is_found(examine, onnx_file):
    path = onnx_file("""g (float[2, 64] x) => (float[2, 64] y) <float p = {0.5}, bool on = {1}> {
        a = Exp(x)  b = Dropout(a, p, on)  y = Neg(b) }""")

    findings = examine(path)[1]

    assert {stage: f.blame.text for stage, f in findings.items()} == {
        Stage.RUNTIME_ON: "EliminateDropout"
    }
