"""Holding `torch.compile`, with the profile's compiler, to what eager does."""

from proofbook._backends.compilers import compiled
from proofbook.sweeps._compiling.cases import (
    assert_as_in_eager,
    in_shared_graphs,
    program_cases,
    screened,
)
from proofbook.sweeps._compiling.generating import (
    INTEGER_INPUTS,
    VIEW_INPUTS,
    integer_programs,
    view_programs,
)
from proofbook.sweeps._compiling.hazards import hazard_programs
from proofbook.sweeps._compiling.scenarios import assert_same_story

__all__ = [
    "INTEGER_INPUTS",
    "VIEW_INPUTS",
    "assert_as_in_eager",
    "assert_same_story",
    "compiled",
    "hazard_programs",
    "in_shared_graphs",
    "integer_programs",
    "program_cases",
    "screened",
    "view_programs",
]
