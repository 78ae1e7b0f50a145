"""The files that `your_model` takes, and those that it refuses."""

import numpy as np
import pytest
import torch

from proofbook.errors import CannotRun
from proofbook.onnx_tools.pipeline import ModelCheck, Stage
from workbench import printed, run

ADD = "g (float[N, 3] a, float[N, 3] b) => (float[N, 3] y) { y = Add(a, b) }"
ROWS = np.ones((2, 3), np.float32)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("absent.onnx", None, "does not exist"),
        ("model.txt", b"", "ends in .onnx or .pt2 or .py"),
        ("model.onnx", b"", "has no graph"),
        ("model.onnx", b"version https://git-lfs", "is corrupt"),
        ("model.pt2", b"PK nothing", "is corrupt"),
        ("model.py", b"def (", "SyntaxError"),
        ("model.py", b"raise SystemExit(0)", "SystemExit"),
        ("model.py", b"", r"has no build\(\)"),
        ("model.py", b"def build(): 1 / 0", "ZeroDivisionError"),
        ("model.py", b"def build(): return 1, 2", r"returned \('int', 'int'\)"),
        ("model.py", b"import torch\nbuild = lambda: (torch.nn.ReLU(), ())", "example arguments"),
        (
            "model.py",
            b"import torch\nbuild = lambda: (torch.nn.ReLU(), (), {'opset_versoin': 1})",
            'Did you mean "opset_version"',
        ),
    ],
)
def test_a_bad_model_file(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(CannotRun, match=message) as caught:
        ModelCheck(tmp_path / name)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    "damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"x")]
)
def test_missing_or_short_external_data(onnx_file, damage):
    path = onnx_file("g (float[3] x) => (float[2, 3] y) { y = Add(x, w) }", w=ROWS, external=True)
    damage(path.with_name("weights"))
    with pytest.raises(CannotRun, match="external data cannot be read"):
        ModelCheck(path)


def test_an_invalid_model_is_red(examine, onnx_file):
    findings = examine(onnx_file("g (float[3] x) => (float[3] y) { y = Neg(nothing) }"))[1]
    assert "the model is invalid" in findings[Stage.EXPORT].symptom.message


def test_an_operator_that_nothing_implements(onnx_file):
    with pytest.raises(CannotRun, match="Mystery"):
        ModelCheck(onnx_file("g (float[3] x) => (float[3] y) { y = local.Mystery(x) }"))


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"a": ROWS}, 'it lacks "b"'),
        ({"a": ROWS, "b": ROWS, "c": ROWS}, 'no input "c"'),
        ({"a": ROWS, "b": ROWS.astype(float)}, "dtype float64, not float32"),
        ({"a": ROWS, "b": ROWS[0]}, "not 2 axes"),
        ({"a": ROWS, "b": ROWS[:, :2]}, "2 where 3 is wanted"),
        ({"a": ROWS, "b": ROWS[:1]}, 'the axis "N" is both 2 and 1'),
    ],
)
def test_inputs_that_do_not_fit(onnx_file, tmp_path, arrays, message):
    np.savez(tmp_path / "inputs.npz", **arrays)
    with pytest.raises(CannotRun, match=message):
        ModelCheck(onnx_file(ADD), tmp_path / "inputs.npz")


def test_an_index_out_of_range_is_the_inputs_fault(onnx_file, tmp_path):
    np.savez(tmp_path / "inputs.npz", i=np.array([2]))
    path = onnx_file("g (int64[1] i) => (float[1, 3] y) { y = Gather(w, i) }", w=ROWS)
    with pytest.raises(CannotRun, match=r"cannot run on the given inputs.*out of bounds"):
        ModelCheck(path, tmp_path / "inputs.npz")


def test_an_npz_is_never_unpickled(onnx_file, tmp_path):
    witness = tmp_path / "unpickled"

    class Telltale:
        def __reduce__(self):
            return witness.touch, ()

    np.savez(tmp_path / "inputs.npz", a=np.array([Telltale()]), b=ROWS)
    with pytest.raises(CannotRun, match=r"not a readable \.npz"):
        ModelCheck(onnx_file(ADD), tmp_path / "inputs.npz")
    assert not witness.exists()


def test_a_saved_program_with_inputs_of_another_size(examine, tmp_path):
    shapes = ({0: torch.export.Dim("n", min=3, max=6)},)
    program = torch.export.export(torch.nn.Linear(3, 2), (torch.ones(4, 3),), dynamic_shapes=shapes)
    torch.export.save(program, tmp_path / "model.pt2")
    np.savez(tmp_path / "five.npz", np.ones((5, 3), np.float32))
    np.savez(tmp_path / "nine.npz", np.ones((9, 3), np.float32))

    checked, findings = examine(tmp_path / "model.pt2", tmp_path / "five.npz")

    assert not findings
    assert {len(probe.feeds["input"]) for probe in checked.loaded.work.probes} == {3, 4, 5, 6}
    with pytest.raises(CannotRun, match="cannot run on the given inputs"):
        ModelCheck(tmp_path / "model.pt2", tmp_path / "nine.npz")


def test_the_command_is_red_for_a_model_beside_the_user(onnx_file, tmp_path):
    onnx_file("g (float[3] x) => (float[4] y) { y = Neg(x) }")

    done = run(tmp_path, "your_model", "-p", "model", "model.onnx")

    assert done.process.returncode == 1, done.process.stderr
    outcomes = done.outcomes("your_model")
    assert outcomes["the_unoptimised_model_is_valid_and_matches_eager"] == "failed"
    assert not done.problems("your_model")
    assert "The error of each stage along the graph" in printed(done.notebook("your_model"))


@pytest.mark.parametrize(
    ("node", "valid"), [("LayerNormalization(x, w)", True), ("Mish(x)", False)]
)
def test_an_operator_before_its_opset_is_valid_if_the_runtime_has_it(onnx_file, node, valid):
    text = f"g (float[2, 3] x) => (float[2, 3] y) {{ y = {node} }}"
    checked = ModelCheck(onnx_file(text, opset=14, w=ROWS[0]))
    assert (checked.verdict(Stage.EXPORT).fault is None) == valid
