"""The stages that involve the module itself: its export, and running it on the device."""

import copy
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
import torch

from proofbook.onnx_tools.oracle import CannotEvaluate, Expected, Mismatch
from proofbook.onnx_tools.oracle.arithmetic import is_float
from proofbook.onnx_tools.pipeline.failures import Broken, Failure, Probe, Runner, breaking
from proofbook.onnx_tools.pipeline.findings import relative_error
from proofbook.onnx_tools.pipeline.probes import Survey
from proofbook.onnx_tools.pipeline.programs import Program
from proofbook.onnx_tools.pipeline.signature import Feeds
from proofbook.onnx_tools.pipeline.stages import Runtime
from proofbook.onnx_tools.pipeline.stand_in import compute_node
from proofbook.onnx_tools.pipeline.tracing import run_graph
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
        failures.append(failure or _lost_finiteness(workshop, model, survey.probes[index]))
    failures += [_lost_finiteness(workshop, model, probe) for probe in survey.not_finite]
    return list(filter(None, failures))


def _difference(program: Program, probe: Probe) -> Failure | None:
    """How the export's meaning differs from what the module gave, if rounding cannot explain it."""
    expected, eager = probe.expected, probe.eager or []
    if len(eager) != len(expected.names):
        return Failure(probe, f"it has {len(expected.names)} outputs, not {len(eager)}")
    for index, name in enumerate(expected.names):
        if not (symptom := _disagreement(expected, name, eager[index])):
            continue
        # The exporter writes Python's numbers, and every attribute, as float32.
        if eager[index].dtype == np.float64 and not _disagreement(
            expected.coarse(), name, eager[index]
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
            if not _disagreement(expected, name, precise.astype(eager[index].dtype)):
                continue
        return Failure(probe, symptom, name)
    return None


def _disagreement(expected: Expected, name: str, eager: Any) -> str | None:
    """How the export's value `name` differs from the module's."""
    try:
        expected.judge({name: eager})
    except Mismatch as error:
        return error.reversed
    return None


def _lost_finiteness(workshop: Workshop, model: onnx.ModelProto, probe: Probe) -> Failure | None:
    """Where the module gives numbers but its export, on the oracle and the runtime, does not."""
    expected = probe.expected
    lost = [
        index
        for index, (mine, eager) in enumerate(
            zip(expected.outputs, probe.eager or [], strict=False)
        )
        if is_float(mine)
        and mine.shape == eager.shape
        and (np.isfinite(eager) & ~np.isfinite(mine)).any()
        and expected.names[index] not in expected.random
    ]
    if not lost or not probe.eager:
        return None
    with suppress(Broken):
        second = Runtime(workshop, "off", providers=(CPU_PROVIDER,))(model)(probe.feeds)
        for index in lost:
            name, mine, eager = expected.names[index], expected.outputs[index], probe.eager[index]
            for place in np.argwhere(
                np.isfinite(eager) & ~np.isfinite(mine) & ~np.isfinite(second[index])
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


def on_device(program: Program, device: torch.device, feeds: Feeds) -> Runner:
    """The module on `device`. If it is tied to the host, the graph that was traced from it."""

    def traced(feeds: Feeds) -> list[Any]:
        return program.outputs(run_graph(program.exported, program.leaves(feeds), device))

    def moved(feeds: Feeds) -> list[Any]:
        with (
            breaking("the device raised"),
            torch.backends.cudnn.flags(enabled=True, allow_tf32=False),
        ):
            leaves = [
                x.to(device) if isinstance(x, torch.Tensor) else x for x in program.leaves(feeds)
            ]
            return program.outputs(program.call(leaves, module))

    with suppress(Broken):
        if not program.saved:
            with breaking("moving the module raised"):
                module = copy.deepcopy(program.module).to(device)
            moved(feeds)
            return moved
    return traced
