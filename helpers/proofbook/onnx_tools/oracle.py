"""What an ONNX model should compute, found without ONNX Runtime, and whether a model is valid.

expected = Oracle(model).expect(feeds)
expected.judge(session.run(None, feeds))    # Mismatch unless it is mere rounding
"""

from proofbook._comparing.oracle import CannotEvaluate, Mismatch, Oracle
from proofbook._comparing.structure import why_invalid

__all__ = ["CannotEvaluate", "Mismatch", "Oracle", "why_invalid"]
