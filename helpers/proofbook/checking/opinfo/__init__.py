"""Sweeping torch's OpInfo database, which describes each operator and how to call it."""

from proofbook.checking.opinfo.calls import Call, Window, for_each
from proofbook.checking.opinfo.choosing import (
    awkward_calls,
    calls,
    invalid_calls,
    long_calls,
    operator_cases,
    special_calls,
    storable,
)
from proofbook.checking.opinfo.database import Operator, operators
from proofbook.checking.opinfo.heat_map import heat_map
from proofbook.checking.opinfo.judging import (
    assert_accurate,
    assert_agrees,
    assert_operands_kept,
    assert_refused,
    fetched,
    gradients,
)

__all__ = [
    "Call",
    "Operator",
    "Window",
    "assert_accurate",
    "assert_agrees",
    "assert_operands_kept",
    "assert_refused",
    "awkward_calls",
    "calls",
    "fetched",
    "for_each",
    "gradients",
    "heat_map",
    "invalid_calls",
    "long_calls",
    "operator_cases",
    "operators",
    "special_calls",
    "storable",
]
