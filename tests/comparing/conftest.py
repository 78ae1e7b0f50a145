from dataclasses import replace

import onnx
import pytest

from proofbook import start, target
from proofbook._backends.state import current
from proofbook.onnx_tools.pipeline import ModelCheck, Stage


@pytest.fixture(autouse=True)
def files(tmp_path):
    """Start on the cpu profile. Returns the folder in which findings are saved."""
    start("cpu")
    current.target = replace(target(), files=tmp_path / "files")
    return target().files


@pytest.fixture
def examine():
    """Take a model through every stage. Returns its check, and the faults by stage."""

    def examined(model, inputs=None):
        checked = ModelCheck(model, inputs)
        verdicts = {stage: checked.verdict(stage) for stage in Stage}
        return checked, {stage: v.fault for stage, v in verdicts.items() if v.fault}

    return examined


@pytest.fixture
def onnx_file(tmp_path):
    """Save a graph in ONNX's text format, with the given weights. Returns the path."""

    def saved(text, *, opset=18, external=False, **weights):
        imports = f'"": {opset}, "com.microsoft": 1, "local": 1, "ai.onnx.ml": 3'
        model = onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{imports}]> {text}")
        model.graph.initializer.extend(map(onnx.numpy_helper.from_array, weights.values(), weights))
        path = tmp_path / "model.onnx"
        onnx.save(model, path, save_as_external_data=external, location="weights", size_threshold=0)
        return path

    return saved
