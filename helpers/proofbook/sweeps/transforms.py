"""What the `transforms` notebook imports: calls as functions of one number, and their slopes."""

from proofbook.sweeps._transforms.choosing import unlike_calls, unusual_calls
from proofbook.sweeps._transforms.curves import Curve

__all__ = ["Curve", "unlike_calls", "unusual_calls"]
