"""Follow a model from eager PyTorch to ONNX Runtime, and find the stage that goes wrong."""

from proofbook.onnx_tools.pipeline.accounts import caveats, inputs_tried, margins
from proofbook.onnx_tools.pipeline.journey import Journey
from proofbook.onnx_tools.pipeline.pictures import draw_errors_by_node, draw_errors_by_stage
from proofbook.onnx_tools.pipeline.steps import switched_off

__all__ = [
    "Journey",
    "caveats",
    "draw_errors_by_node",
    "draw_errors_by_stage",
    "inputs_tried",
    "margins",
    "switched_off",
]
