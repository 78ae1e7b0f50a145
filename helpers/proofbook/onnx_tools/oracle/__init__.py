"""What an ONNX model should compute, found without ONNX Runtime, and whether a model is valid.

expected = Oracle(model).expect(feeds)
expected.judge(session.run(None, feeds))    # AssertionError unless it is mere rounding
"""

from proofbook.onnx_tools.oracle.interpreter import CannotEvaluate
from proofbook.onnx_tools.oracle.validity import why_invalid
from proofbook.onnx_tools.oracle.verdict import Allowance, Expected, Mismatch, Oracle

__all__ = ["Allowance", "CannotEvaluate", "Expected", "Mismatch", "Oracle", "why_invalid"]
