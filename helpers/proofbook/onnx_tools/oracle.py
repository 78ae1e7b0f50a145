"""What an ONNX model should compute, found without ONNX Runtime.

expected = Oracle(model).expect(feeds)
expected.judge(session.run(None, feeds))    # Mismatch unless it is mere rounding
"""

from proofbook._comparing.oracle import CannotEvaluate, Mismatch, Oracle

__all__ = ["CannotEvaluate", "Mismatch", "Oracle"]
