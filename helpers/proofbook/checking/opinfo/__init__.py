"""Sweeping torch's OpInfo database, which describes each operator and how to call it."""

from proofbook.checking.opinfo.calls import Call, Window, for_each, litter
from proofbook.checking.opinfo.choosing import (
    calls,
    invalid_calls,
    not_offered,
    operator_cases,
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
from proofbook.checking.opinfo.varying import (
    and_laid_out,
    awkward_calls,
    differentiable,
    empty_calls,
    long_calls,
    scalar_calls,
    special_calls,
    wide_calls,
)

__all__ = [
    "Call",
    "Operator",
    "Window",
    "and_laid_out",
    "assert_accurate",
    "assert_agrees",
    "assert_operands_kept",
    "assert_refused",
    "awkward_calls",
    "calls",
    "differentiable",
    "empty_calls",
    "fetched",
    "for_each",
    "gradients",
    "heat_map",
    "invalid_calls",
    "litter",
    "long_calls",
    "not_offered",
    "operator_cases",
    "operators",
    "scalar_calls",
    "special_calls",
    "storable",
    "wide_calls",
]
