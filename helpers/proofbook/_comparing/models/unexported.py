"""The stages that need only the module, for when there is no export to tell how far rounding goes.

The module in float64 tells that instead, on the given inputs.
"""

from contextlib import suppress
from typing import Any

import numpy as np
import torch

from proofbook._backends.state import observed, target
from proofbook._comparing.compare import Comparison, Probe, ProbeResult, RunFailed
from proofbook._comparing.models.loading import LoadedModel
from proofbook._comparing.models.programs import Program, to_torch
from proofbook._comparing.models.verdicts import Diagnosis, Verdict
from proofbook._comparing.oracle.arithmetic import is_float
from proofbook._comparing.oracle.differences import apart, not_finite
from proofbook._comparing.tensors import assert_matches
from proofbook._records.findings import FailedAssertion, Finding

_GROSS = 0.1  # of an output's size: no rounding is taken to explain more


def check_module_precision(loaded: LoadedModel, program: Program) -> Verdict:
    """No output is all NaN, or is lost where float64 gives a number."""
    for probe in loaded.given:
        outputs = program.run(probe.feeds)
        for index, (x, precise) in enumerate(
            zip(outputs, _precise(program, probe, outputs), strict=True)
        ):
            if is_float(x) and x.size and np.isnan(x).all():
                text = f"output {index} is all NaN"
            elif precise is not None and (lost := not_finite(x, precise) & (x != -np.inf)).any():
                text = f"output {index} has {lost.sum()} NaN or infinities that float64 does not"
            else:
                continue
            symptom = Finding("wrong_result", text, operands=probe.label)
            return Verdict(fault=Diagnosis(symptom, inputs=probe.label))
    return Verdict()


def check_module_on_device(loaded: LoadedModel, program: Program) -> Verdict:
    """The module gives on the device what it gives on the host."""
    observed().on_device = True
    observed().caveats.append("with no sound export, the device was tried on the given inputs only")
    results = tuple(ProbeResult(probe, _finding(program, probe)) for probe in loaded.given)
    faults = (Diagnosis(r.finding, inputs=r.probe.label) for r in results if r.finding)
    return Verdict(Comparison(results), next(faults, None))


def _finding(program: Program, probe: Probe) -> Finding | None:
    state = torch.get_rng_state()
    outputs = program.run(probe.feeds)
    draws = not torch.equal(state, torch.get_rng_state())
    try:
        theirs = program.run(probe.feeds, target().device)
    except RunFailed as error:
        return Finding(error.cause, str(error), operands=probe.label)
    if [x.dtype for x in theirs] != [x.dtype for x in outputs]:
        got, wanted = ([str(x.dtype) for x in side] for side in (theirs, outputs))
        return Finding("wrong_result", f"the outputs are {got}, not {wanted}", operands=probe.label)
    if draws:
        observed().caveats.append("the module draws random numbers, so only dtypes were compared")
        return None
    trios = zip(theirs, outputs, _precise(program, probe, outputs), strict=True)
    for index, trio in enumerate(trios):
        if text := _difference(f"output {index}", *trio):
            return Finding("wrong_result", text, operands=probe.label)
    return None


def _difference(name: str, got: Any, right: Any, precise: Any) -> str | None:
    if precise is None and is_float(right):
        observed().caveats.append("the module cannot run in float64, so only gross errors count")
        if mismatch := apart(name, got, right, _GROSS):
            return str(mismatch)
        return f"{name} is NaN or infinite" if not_finite(got, right).any() else None
    if precise is not None and np.array_equal(got, precise):
        return None
    finer = to_torch(precise) if is_float(right) else None
    try:
        assert_matches(to_torch(got), to_torch(right), on_device=False, precise=finer)
    except FailedAssertion as error:
        return f"{name}: {error}"
    return None


def _precise(program: Program, probe: Probe, outputs: list[Any]) -> list[Any]:
    """The outputs in float64, with None for each that cannot be had."""
    with suppress(RunFailed):
        wide = program.run(probe.feeds, torch.float64)
        if [x.shape for x in wide] == [x.shape for x in outputs]:
            return wide
    return [None] * len(outputs)
