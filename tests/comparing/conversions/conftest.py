import numpy as np
import onnx
import pytest

from proofbook._records.findings import FailedAssertion


@pytest.fixture
def graph():
    """A model from ONNX text and the given weights. Each node is named after its result."""

    def parsed(text, *, opset=17, **weights):
        model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}]> {text}')
        arrays = [np.asarray(x, np.float32) if x.dtype == float else x for x in weights.values()]
        model.graph.initializer.extend(map(onnx.numpy_helper.from_array, arrays, weights))
        for node in model.graph.node:
            node.name = f"{node.output[0]}_node"
        return model

    return parsed


@pytest.fixture
def finding():
    """The first finding of a check's stage, or None if it passes."""

    def found(checked, stage="graph"):
        try:
            checked.assert_close(stage)
        except FailedAssertion as error:
            return error.findings[0]
        return None

    return found
