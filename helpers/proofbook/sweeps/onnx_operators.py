"""Sweeping ONNX's own tests of single operators."""

from proofbook.sweeps._node_tests.chart import draw_operators
from proofbook.sweeps._node_tests.declaring import CpuFailures
from proofbook.sweeps._node_tests.judging import assert_expected
from proofbook.sweeps._node_tests.loading import node_tests
from proofbook.sweeps._node_tests.running import newest_opset, outputs_of
from proofbook.sweeps._node_tests.varying import assert_survives_its_change, varied_tests

__all__ = [
    "CpuFailures",
    "assert_expected",
    "assert_survives_its_change",
    "draw_operators",
    "newest_opset",
    "node_tests",
    "outputs_of",
    "varied_tests",
]
