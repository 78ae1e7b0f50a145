"""From a failure to a finding: the first wrong value, what is at fault, and a cut-down model."""

from collections.abc import Sequence
from contextlib import suppress

import onnx
import torch

from proofbook.checking.state import target
from proofbook.onnx_tools.oracle import CannotEvaluate
from proofbook.onnx_tools.oracle.structure import reads
from proofbook.onnx_tools.pipeline.blame import Blame, blame_kernels
from proofbook.onnx_tools.pipeline.cutting import Cutter, Piece
from proofbook.onnx_tools.pipeline.failures import Broken, Failure, Probe
from proofbook.onnx_tools.pipeline.findings import Finding
from proofbook.onnx_tools.pipeline.programs import Program
from proofbook.onnx_tools.pipeline.stages import Optimizer, Runtime
from proofbook.onnx_tools.pipeline.tracing import first_divergence
from proofbook.onnx_tools.pipeline.workshop import Workshop


def reported(name: str, failures: Sequence[Failure], tried: int) -> Finding:
    """The plain facts about the first of a stage's failures."""
    probe = failures[0].probe
    inputs = f"{probe.label} (wrong on {len(failures)} of the {tried} tried)"
    finding = Finding(name, failures[0].symptom, inputs, feeds=probe.feeds)
    finding.save_inputs()
    return finding


def diagnose(
    finding: Finding,
    stage: Optimizer | Runtime,
    model: onnx.ModelProto,
    probes: Sequence[Probe],
    blame: Blame | None,
) -> None:
    """Add to `finding` what cutting `model` down shows. With no `blame`, suspect the kernels."""
    cutter = Cutter(stage.workshop, model, finding.feeds or {})
    if cut := cutter.cut_down(stage, blame.cure if blame else None):
        piece, failure = cut
        right = dict(zip(failure.probe.expected.names, failure.probe.expected.outputs, strict=True))
        finding.save_piece(stage.workshop, piece, right, of=len(cutter.varying))
        last = next((node for node in piece.nodes if failure.value in node.output), piece.nodes[-1])
        finding.value_name = failure.value or last.output[0]
        detail = failure.symptom if failure.value else f'"{last.output[0]}" cannot be computed'
        finding.first_value = f"{last.op_type}'s result {detail}"
        if not blame and isinstance(stage, Runtime):
            blame = blame_kernels(stage, model, probes, piece)
    else:
        nodes = [model.graph.node[index] for index in cutter.varying]
        probe = next(probe for probe in probes if probe.feeds is finding.feeds)
        right = dict(zip(probe.expected.names, probe.expected.outputs, strict=True))
        finding.save_piece(stage.workshop, Piece(model, nodes, probe.feeds), right, of=len(nodes))
    if not blame:
        finding.culprit = target().providers[0]
    else:
        finding.culprit = blame.culprit
        finding.setting = blame.setting or "no setting that was tried avoids it"
        finding.verified_on = len(probes) if blame.cure else 0


def diagnose_module(
    finding: Finding,
    workshop: Workshop,
    model: onnx.ModelProto,
    program: Program,
    device: torch.device,
) -> None:
    """Add the first PyTorch operator whose result on `device` differs from the export's."""
    feeds, exporting = finding.feeds or {}, finding.stage == "export"
    with suppress(Broken, CannotEvaluate):
        if not (found := first_divergence(workshop, model, program, feeds, device)):
            if exporting:
                finding.culprit = (
                    "torch.export or a decomposition: the traced graph is already wrong"
                )
            return
        finding.value_name = found.name
        finding.first_value = (
            f"{found.operator}'s result {found.mismatch.reversed if exporting else found.mismatch}"
        )
        finding.culprit = (
            f"the translation of {found.operator} to ONNX"
            if exporting
            else f"{found.operator} on {device.type}"
        )
        if exporting and not program.saved and program.module.training:
            finding.culprit += " (the module is in training mode: did you mean to call eval()?)"
        cutter = Cutter(workshop, model, feeds)
        kept, wanted = [], {found.name}
        for index in reversed(cutter.varying):
            node = model.graph.node[index]
            if not wanted.isdisjoint(node.output):
                kept.append(index)
                wanted.update(name for name in reads(node) if name not in found.values)
        if kept and (piece := cutter.piece(kept, [found.name])):
            right = (
                found.values[found.name]
                if exporting
                else workshop.oracle(piece.model).run(piece.feeds)[0]
            )
            finding.save_piece(workshop, piece, {found.name: right}, of=len(cutter.varying))
