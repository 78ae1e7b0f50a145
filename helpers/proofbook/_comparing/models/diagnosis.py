"""From a wrong result to a diagnosis: the first wrong value, the culprit, and a reduced model."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from proofbook._backends.state import Explanation, Inquiry, target
from proofbook._comparing.blame import Blame, blame_kernels
from proofbook._comparing.compare import Comparison, ProbeResult, RunFailed, Workload
from proofbook._comparing.examples.culprits import explanation, failing_like, with_nodes_at_fault
from proofbook._comparing.examples.example import GraphExample
from proofbook._comparing.examples.operators import operator_explained
from proofbook._comparing.models.programs import Program
from proofbook._comparing.models.traces import shared_values
from proofbook._comparing.models.tracing import first_divergence
from proofbook._comparing.models.verdicts import Diagnosis, Stage
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.reduction import Piece, Reducer
from proofbook._comparing.runners import Optimizer, Runtime
from proofbook._comparing.signature import Feeds, write_npz
from proofbook._comparing.structure import reads, upstream
from proofbook._records.findings import Finding


def observed_fault(
    stage: Stage, comparison: Comparison, first: ProbeResult | None = None
) -> Diagnosis:
    """The plain facts about the `first` wrong result. Its inputs are saved, for `-p inputs`."""
    first = first or comparison.wrong[0]
    probe = first.probe
    count = f"wrong on {len(comparison.wrong)} of the {len(comparison.results)} tried"
    own = {name: x for name, x in probe.feeds.items() if name not in probe.draws}
    write_npz(path := _path(stage, "inputs.npz"), own)
    assert first.finding
    symptom = replace(first.finding, operands=probe.label)
    return Diagnosis(symptom, probe, f"{probe.label} ({count})", files=(path.name,))


def diagnose_graph(
    stage: Stage,
    fault: Diagnosis,
    backend: Optimizer | Runtime,
    work: Workload,
    blame: Blame | None,
) -> Diagnosis:
    """Add what reducing the model shows. With no `blame`, suspect the kernels."""
    probe = fault.probe or work.probes[0]
    reducer = Reducer(work.store, work.model, probe.feeds)
    if reduced := reducer.reduce(backend, blame.cure if blame else None):
        piece, wrong = reduced
        last = next((node for node in piece.nodes if wrong.value in node.output), piece.nodes[-1])
        name = wrong.value or last.output[0]
        detail = (
            wrong.finding.message
            if wrong.finding and wrong.value
            else f'"{name}" cannot be computed'
        )
        fault = replace(fault, value_name=name, first_value=f"{last.op_type}'s result {detail}")
        if not blame and isinstance(backend, Runtime):
            blame = blame_kernels(backend, work, piece.model, [n.op_type for n in piece.nodes])
    else:
        piece = Piece(work.model, [work.model.graph.node[i] for i in reducer.varying], probe.feeds)
    blame = blame or Blame(target().providers[0])
    fault = replace(fault, blame=blame, verified_on=len(work.probes) if blame.cure else 0)
    example = GraphExample(
        work.store, piece.model, piece.feeds, backend, generated=probe.generated and not reduced
    )
    fault = replace(fault, explainer=partial(_graph_explained, example))
    return _saved(stage, fault, work, piece, {}, of=len(reducer.varying))


def _graph_explained(example: GraphExample, finding: Finding, inquiry: Inquiry) -> Explanation:
    """A session's fault that no one kernel or optimiser has is named for the nodes that show it."""
    if not finding.culprit and isinstance(example.backend, Runtime):
        example, finding = with_nodes_at_fault(example, finding, inquiry)
    return explanation(example, replace(finding, at_fault=None), inquiry)


def crash_explained(work: Workload, finding: Finding, inquiry: Inquiry) -> Explanation:
    """For a session that took the kernel with it, if the first inputs do that to a new process."""
    for level in ("off", "all"):
        example = GraphExample(
            work.store, work.model, work.probes[0].feeds, Runtime(work.store, level)
        )
        if fails := failing_like(example, finding.cause, inquiry):
            break
    example, found = with_nodes_at_fault(example, finding, inquiry, fails)
    return explanation(example, replace(found, at_fault=None), inquiry)


def diagnose_module(
    stage: Stage, fault: Diagnosis, work: Workload, program: Program, device: torch.device
) -> Diagnosis:
    """Add the first PyTorch operator whose result on `device` differs from the export's."""
    feeds, exporting = (fault.probe or work.probes[0]).feeds, stage is Stage.EXPORT
    try:
        found = first_divergence(work.store, work.model, program, feeds, device)
    except (RunFailed, CannotEvaluate) as error:
        return replace(fault, first_value=f"not found: {error}")
    if not found:
        text = "torch.export or a decomposition: the traced graph is already wrong"
        return replace(fault, blame=Blame(text)) if exporting else fault
    operator = found.operator or "the graph's output node"
    text = f"the translation of {operator} to ONNX" if exporting else f"{operator} on {device.type}"
    modal = any(word in str(operator) for word in ("dropout", "_norm", "rrelu"))
    if exporting and modal and not program.saved and program.module.training:
        text += " (the module is in training mode: did you mean to call eval()?)"
    mismatch = found.mismatch.reversed() if exporting else found.mismatch
    fault = replace(
        fault,
        blame=Blame(text, (found.culprit,) if found.culprit else ()),
        value_name=mismatch.name,
        first_value=f"{operator}'s result {mismatch}",
    )
    if found.culprit:
        opset = max(each.version for each in work.model.opset_import if not each.domain)

        def explainer(finding: Finding, inquiry: Inquiry) -> Explanation:
            return operator_explained(found.call(program, feeds, device), opset, finding, inquiry)

        fault = replace(fault, explainer=explainer)
    reducer, nodes = Reducer(work.store, work.model, feeds), work.model.graph.node
    shared = shared_values(work.model, program).keys()
    inner = {y: set(reads(node)) - shared for node in nodes for y in node.output}
    translation = upstream([mismatch.name], inner)
    kept = [index for index in reducer.varying if translation.intersection(nodes[index].output)]
    if not kept or not (piece := reducer.piece(kept, [mismatch.name])):
        return fault
    right = {mismatch.name: found.value} if exporting else {}
    return _saved(stage, fault, work, piece, right, of=len(reducer.varying))


def _saved(
    stage: Stage, fault: Diagnosis, work: Workload, piece: Piece, right: Feeds, *, of: int
) -> Diagnosis:
    """Save the reduced model, its inputs, and the `right` outputs or else the oracle's."""
    names = [output.name for output in piece.model.graph.output]
    right = right or dict(zip(names, work.store.oracle(piece.model).run(piece.feeds), strict=True))
    paths = [_path(stage, ending) for ending in ("onnx", "npz", "expected.npz")]
    work.store.publish(piece.model, paths[0])
    write_npz(paths[1], piece.feeds)
    write_npz(paths[2], right)
    operators = ", ".join(node.op_type for node in piece.nodes[:12])
    cut_down = f"{len(piece.nodes)} of {of} nodes ({operators}{', ...' * (len(piece.nodes) > 12)})"
    return replace(fault, cut_down=cut_down, files=(*fault.files, *(path.name for path in paths)))


def _path(stage: Stage, ending: str) -> Path:
    target().files.mkdir(parents=True, exist_ok=True)
    return target().files / f"{stage.key}.{ending}"
