"""ONNX's own tests of single operators, as cases for a check."""

from proofbook.onnx_tools.node_tests.chart import draw_operators
from proofbook.onnx_tools.node_tests.declaring import CpuFailures
from proofbook.onnx_tools.node_tests.judging import assert_expected
from proofbook.onnx_tools.node_tests.loading import NodeTest, as_cases, load_tests, lowered_tests
from proofbook.onnx_tools.node_tests.running import newest_opset, outputs_of

__all__ = [
    "CpuFailures",
    "NodeTest",
    "as_cases",
    "assert_expected",
    "draw_operators",
    "load_tests",
    "lowered_tests",
    "newest_opset",
    "outputs_of",
]
