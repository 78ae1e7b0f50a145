"""Inputs on which a model cannot be judged: it overflows, says nothing, or does not take them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx

from proofbook.checking.state import target
from proofbook.onnx_tools.oracle import Allowance
from proofbook.onnx_tools.oracle.verdict import tensors
from proofbook.onnx_tools.pipeline.failures import Probe
from proofbook.onnx_tools.pipeline.findings import Finding
from proofbook.onnx_tools.pipeline.stages import renamed
from proofbook.onnx_tools.pipeline.stand_in import compute_node
from proofbook.onnx_tools.pipeline.workshop import Workshop


def unjudgeable(probes: Sequence[Probe], allowances: Mapping[str, Allowance]) -> Finding | None:
    """An overflow on the given inputs, an output that is all NaN, or no output that is held."""
    for probe in (probe for probe in probes if not probe.generated):
        expected = probe.expected
        if expected.overflow:
            hazard, output, changed = expected.overflow
            symptom = (
                f'{hazard}, which changes {changed.sum()} of {changed.size} elements of "{output}"'
            )
            return Finding(
                "range", symptom, probe.label, culprit=f'{hazard.op_type} "{hazard.value}"'
            )
        for output, x in tensors(expected.names, expected.outputs):
            if x.size and (x != x).all():
                return Finding(
                    "range", f'"{output}" is all NaN ({expected.hazard or "as given"})', probe.label
                )
    others = (probe.expected.allowances(target().tolerance) for probe in probes[1:])
    if (
        allowances
        and all(a.vacuous for a in allowances.values())
        and all(a.vacuous or not a.size for each in others for a in each.values())
    ):
        return Finding(
            "range",
            "no output can be judged: even zeros or a flipped sign would pass, on every input",
        )
    return None


def refusal(workshop: Workshop, model: onnx.ModelProto, first: Probe, probe: Probe) -> str | None:
    """Why a file does not take a variation of its sizes or integers, if a CPU kernel says so.

    The oracle does not check every contract, such as that a window fits in its input. But any
    kernel must take other floats of the same shape.
    """
    changed = [(x, probe.feeds[name]) for name, x in first.feeds.items()]
    if all(
        x.shape == y.shape and (x.dtype.kind not in "iub" or np.array_equal(x, y))
        for x, y in changed
    ):
        return None

    def refusing(feeds: dict[str, Any]) -> dict[str, str]:
        found = {}

        def attempt(node: onnx.NodeProto, operands: list[Any], _: list[Any]) -> None:
            if compute_node(model.opset_import, node, operands) is None:
                found[node.output[0]] = node.op_type

        workshop.oracle(model).run(renamed(feeds, model), watch=attempt)
        return found

    always = refusing(first.feeds)
    new = [op for name, op in refusing(probe.feeds).items() if name not in always]
    return f"the CPU kernel of {new[0]} refuses these sizes or integers" if new else None
