"""What an ONNX model should compute, found without ONNX Runtime."""

from proofbook._comparing.oracle.band import Allowance
from proofbook._comparing.oracle.differences import Mismatch
from proofbook._comparing.oracle.expected import Expected, Oracle
from proofbook._comparing.oracle.interpreter import CannotEvaluate

__all__ = ["Allowance", "CannotEvaluate", "Expected", "Mismatch", "Oracle"]
