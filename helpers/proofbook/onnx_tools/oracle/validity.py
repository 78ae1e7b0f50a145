"""Whether a model obeys the ONNX specification."""

from pathlib import Path

import onnx


def why_invalid(model: onnx.ModelProto | Path) -> str | None:
    """The complaint of ONNX's checker, with strict type and shape inference, or None.

    Give a model with external data by its path.
    """
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError) as error:
        return " ".join(str(error).split())
    return None
