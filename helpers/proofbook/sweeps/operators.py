"""Sweeping torch's OpInfo database, which describes each operator and how to call it."""

from proofbook.sweeps._opinfo.calls import Call, Window, for_each
from proofbook.sweeps._opinfo.choosing import invalid_calls, operator_cases
from proofbook.sweeps._opinfo.database import operators
from proofbook.sweeps._opinfo.declaring import declared_by_torch
from proofbook.sweeps._opinfo.forms import calls
from proofbook.sweeps._opinfo.fuzzing import random_calls
from proofbook.sweeps._opinfo.heat_map import heat_map
from proofbook.sweeps._opinfo.judging import (
    assert_accurate,
    assert_agrees,
    assert_operands_kept,
    assert_refused,
    assert_results_are_new,
    fetched,
    gradients,
    skip_if_it_fails,
)
from proofbook.sweeps._opinfo.values import either_side

__all__ = [
    "Call",
    "Window",
    "assert_accurate",
    "assert_agrees",
    "assert_operands_kept",
    "assert_refused",
    "assert_results_are_new",
    "calls",
    "declared_by_torch",
    "either_side",
    "fetched",
    "for_each",
    "gradients",
    "heat_map",
    "invalid_calls",
    "operator_cases",
    "operators",
    "random_calls",
    "skip_if_it_fails",
]
