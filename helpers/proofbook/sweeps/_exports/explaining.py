"""Reproducers for a red case. Its findings have their culprits already, unless it crashed."""

from contextlib import suppress
from dataclasses import replace

import torch

from proofbook._backends.state import Explanation, Inquiry
from proofbook._comparing.compare import RunFailed
from proofbook._comparing.examples.culprits import explanation, failing_like, with_nodes_at_fault
from proofbook._comparing.examples.example import GraphExample
from proofbook._comparing.examples.operators import operator_explained
from proofbook._comparing.examples.reproducers import LOSSES
from proofbook._records.findings import Finding
from proofbook._replay.operands import AtenCall
from proofbook.sweeps._exports.batches import translation_of
from proofbook.sweeps._exports.exporter import Translation
from proofbook.sweeps._exports.judging import faults_of
from proofbook.sweeps._exports.running import SESSIONS, STORE, optimized
from proofbook.sweeps._exports.varying import calls_to_export
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.database import Operator


def explained(
    op: Operator, dtype: torch.dtype, form: str, finding: Finding, inquiry: Inquiry
) -> Explanation:
    calls = calls_to_export(op, dtype, form)
    if finding.cause in LOSSES:
        return _loss_explained(calls, finding, inquiry)
    for call in (call for call in calls if repr(call) == finding.operands):
        for fault in faults_of(call):
            if (fault.finding.cause, fault.finding.culprit) != (finding.cause, finding.culprit):
                continue
            if isinstance(fault.example, AtenCall):
                return operator_explained(fault.example, None, finding, inquiry)
            if fault.example:
                return explanation(fault.example, finding, inquiry)
    return Explanation(finding, iter(()))


def _loss_explained(calls: list[Call], finding: Finding, inquiry: Inquiry) -> Explanation:
    """Each call's model is tried in a process of its own."""
    for call in calls:
        if isinstance(translation := translation_of(call), Translation):
            with suppress(RunFailed):
                exported = optimized(translation)
                example = GraphExample(STORE, exported.model, exported.feeds(call), SESSIONS)
                if fails := failing_like(example, finding.cause, inquiry):
                    example, found = with_nodes_at_fault(example, finding, inquiry, fails)
                    return explanation(example, replace(found, operands=repr(call)), inquiry)
    return Explanation(finding, iter(()))
