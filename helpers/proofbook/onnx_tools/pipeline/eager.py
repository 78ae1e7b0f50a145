"""The stages that involve the module itself: its export, and running it on the device."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
import torch

from proofbook.checking.state import target
from proofbook.onnx_tools.oracle import CannotEvaluate, Expected, Mismatch
from proofbook.onnx_tools.oracle.arithmetic import is_float
from proofbook.onnx_tools.pipeline.failures import Broken, Failure, Probe, Runner
from proofbook.onnx_tools.pipeline.findings import relative_error
from proofbook.onnx_tools.pipeline.probes import Survey
from proofbook.onnx_tools.pipeline.programs import Program
from proofbook.onnx_tools.pipeline.stages import Runtime
from proofbook.onnx_tools.pipeline.stand_in import compute_node
from proofbook.onnx_tools.pipeline.tracing import apart, first_misstep
from proofbook.onnx_tools.pipeline.workshop import Workshop
from proofbook.profiles import CPU_PROVIDER


def export_failures(
    workshop: Workshop, model: onnx.ModelProto, program: Program, survey: Survey
) -> list[Failure]:
    """The inputs on which the export means something other than what the module gave."""
    failures = []
    for index, probe in enumerate(survey.probes):
        failure = _difference(program, probe)
        if failure and (again := _with_second_opinion(workshop, model, program, probe)):
            failure, survey.probes[index] = None, again
        probe = survey.probes[index]
        failure = failure or _lost_finiteness(workshop, model, probe)
        failures.append(failure or _misstep(workshop, model, program, probe))
    failures += [_lost_finiteness(workshop, model, probe) for probe in survey.not_finite]
    return list(filter(None, failures))


def _difference(program: Program, probe: Probe) -> Failure | None:
    """How the export's meaning differs from what the module gave, if rounding cannot explain it."""
    expected, eager = probe.expected, probe.eager or []
    if len(eager) != len(expected.names):
        return Failure(probe, f"it has {len(expected.names)} outputs, not {len(eager)}")
    for index, name in enumerate(expected.names):
        if not (symptom := _disagreement(probe, expected, name, eager[index])):
            continue
        # The exporter writes Python's numbers, and every attribute, as float32.
        if eager[index].dtype == np.float64 and not _disagreement(
            probe, expected.coarse(), name, eager[index]
        ):
            program.rounds_constants = True
            continue
        # The module has its own rounding, and may draw random numbers where the export does not.
        with suppress(Broken):
            again = program.outputs(program.call(program.leaves(probe.feeds)))[index]
            if again.tobytes() != eager[index].tobytes():
                expected.random.add(name)
                continue
            precise = program.in_float64(probe.feeds)[index]
            if not _disagreement(probe, expected, name, precise.astype(eager[index].dtype)):
                continue
        return Failure(probe, symptom, name)
    return None


def _disagreement(probe: Probe, expected: Expected, name: str, eager: Any) -> str | None:
    """How the export's value `name` differs from the module's."""
    try:
        expected.judge({name: eager}, tolerance=target().tolerance, lenient=probe.generated)
    except Mismatch as error:
        return error.reversed
    return None


def _lost_finiteness(workshop: Workshop, model: onnx.ModelProto, probe: Probe) -> Failure | None:
    """Where the module gives numbers but its export, on the oracle and the runtime, does not."""
    expected = probe.expected

    def defined(name: str) -> Any:
        return ~expected.undefined_elements[name] if probe.generated else True

    lost = [
        index
        for index, (mine, eager) in enumerate(
            zip(expected.outputs, probe.eager or [], strict=False)
        )
        if is_float(mine)
        and mine.shape == eager.shape
        and (np.isfinite(eager) & ~np.isfinite(mine)).any()
        and expected.names[index] not in expected.random
        and (np.isfinite(eager) & ~np.isfinite(mine) & defined(expected.names[index])).any()
    ]
    if not lost or not probe.eager:
        return None
    with suppress(Broken):
        second = Runtime(workshop, "off", providers=(CPU_PROVIDER,))(model)(probe.feeds)
        for index in lost:
            name, mine, eager = expected.names[index], expected.outputs[index], probe.eager[index]
            for place in np.argwhere(
                np.isfinite(eager)
                & ~np.isfinite(mine)
                & ~np.isfinite(second[index])
                & defined(name)
            ):
                at = tuple(place)
                where, why = f"at {place.tolist()} is", f" ({expected.hazard})"
                symptom = str(Mismatch(name, where, "value", mine[at], eager[at], why))
                return Failure(probe, symptom, name)
    return None


def _with_second_opinion(
    workshop: Workshop, model: onnx.ModelProto, program: Program, probe: Probe
) -> Probe | None:
    """If the module and the runtime's kernels agree against the oracle, the probe put right.

    The operators that the oracle got wrong are left to the runtime from then on.
    """
    disputed = set()

    def compare(node: onnx.NodeProto, operands: list[Any], results: list[Any]) -> None:
        theirs = compute_node(model.opset_import, node, operands) or []
        if any(relative_error(x, y) > 1e-3 for x, y in zip(theirs, results, strict=False)):
            disputed.add(node.op_type)

    oracle = workshop.oracle(model)
    oracle.run(probe.feeds, watch=compare)
    disputed -= workshop.distrusted
    workshop.distrusted |= disputed
    with suppress(CannotEvaluate):
        if disputed and not _difference(
            program, again := replace(probe, expected=oracle.expect(probe.feeds))
        ):
            return again
    workshop.distrusted -= disputed
    return None


def _misstep(
    workshop: Workshop, model: onnx.ModelProto, program: Program, probe: Probe
) -> Failure | None:
    """Where a translation takes another step than its operator, and an output shows it."""
    expected = probe.expected
    if probe.generated or not probe.eager or not _apart(probe, expected.outputs):
        return None
    if not first_misstep(workshop, model, program, probe.feeds, expected):
        return None
    try:  # the oracle may round a step its own way, so the runtime must agree with it
        outputs = Runtime(workshop, "off", providers=(CPU_PROVIDER,))(model)(probe.feeds)
    except Broken:
        outputs = expected.outputs
    mismatch = _apart(probe, outputs)
    return Failure(probe, mismatch.reversed, mismatch.name) if mismatch else None


def _apart(probe: Probe, outputs: list[Any]) -> Mismatch | None:
    trios = zip(probe.expected.names, probe.eager or [], outputs, strict=True)
    found = (apart(*trio, share=1e-5) for trio in trios if trio[0] not in probe.expected.random)
    return next(filter(None, found), None)


def on_device(program: Program, device: torch.device) -> Runner:
    """The module on `device`."""
    return lambda feeds: program.outputs(program.call_on(device, feeds))
