"""What the `transforms` notebook imports: calls as functions of one number, and their slopes."""

from proofbook.sweeps._transforms.choosing import (
    twin_of,
    unlike_calls,
    unusual_calls,
    with_operands,
)
from proofbook.sweeps._transforms.curves import Curve

__all__ = ["Curve", "twin_of", "unlike_calls", "unusual_calls", "with_operands"]
