"""Families for onnxscript's optimiser: the oracle runs each member before and after."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from unittest import SkipTest

import onnx

from proofbook._backends.state import observed
from proofbook._checking.cases import Case, case
from proofbook._comparing.blame import Blame, blame_optimizer
from proofbook._comparing.compare import RunFailed, Workload
from proofbook._comparing.onnxscript_steps import Steps, step_api
from proofbook._comparing.onnxscript_steps import installed_steps as installed
from proofbook._comparing.runners import Optimizer
from proofbook._comparing.storage import ModelStore
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.sweeps._families.explaining import explained
from proofbook.sweeps._families.graphs import listing, parse
from proofbook.sweeps._families.members import Member, choices, family_of, has_family, variant
from proofbook.sweeps._families.wording import did_not_fire, with_inputs

__all__ = [
    "assert_sound",
    "choices",
    "family",
    "installed",
    "listing",
    "parse",
    "untested",
    "variant",
]

family = partial(family_of, step_api)


def assert_sound(optimize: Callable[[onnx.ModelProto], onnx.ModelProto], member: Member) -> None:
    """Assert that `optimize` keeps the member valid, its interface and its results, and fires."""
    __tracebackhide__ = True
    observed().assertions += 1
    model, steps = member.graph.model, Steps()
    backend = Optimizer(ModelStore(small=True), optimize, strict=True)
    observed().explainer = partial(explained, member, backend)
    try:
        optimized = backend.apply(model, steps)
    except RunFailed as error:
        raise _blamed(
            backend, member, Finding(error.cause, str(error)), f"\n{listing(model)}"
        ) from error
    observed().called.update(step_api(rule) for rule in member.rules if rule in steps.tried)
    fired = ", ".join(dict.fromkeys(steps.fired)) or "no change"
    details = f"after {fired}\n\n{listing(model)}\n\nbecame\n\n{listing(optimized)}"
    if complaint := backend.complaint(model, optimized):
        raise _blamed(backend, member, Finding("wrong_result", complaint), details)
    if _computation(optimized) != _computation(model):
        for wrong in _workload(member).on(lambda _: backend.runner(model, optimized)).findings:
            raise _blamed(backend, member, with_inputs(wrong), details)
    if member.fires and (idle := [rule for rule in member.rules if rule not in steps.fired]):
        raise did_not_fire(idle, details)


def untested() -> list[Case]:
    """A case with the `name` of each installed step for which no family has been built."""
    names = [name for name in installed() if not has_family(name)]
    return [case(name, apis=[step_api(name)], name=name) for name in names]


def _workload(member: Member) -> Workload:
    work = member.trials()
    return replace(work, reference=work.reference.exactly()) if member.exact else work


def _blamed(backend: Optimizer, member: Member, symptom: Finding, details: str) -> FailedAssertion:
    try:
        blame = blame_optimizer(backend, _workload(member))
    except SkipTest:  # a graph that takes no input can still be made invalid
        blame = Blame("")
    return FailedAssertion(*blame.findings(symptom, f"{symptom.message}\n{details}"))


def _computation(model: onnx.ModelProto) -> list[object]:
    """All that decides a model's results, which the names of its nodes do not."""
    nodes = [(n.domain, n.op_type, n.input, n.output, n.attribute) for n in model.graph.node]
    return [nodes, model.graph.initializer, model.functions, model.opset_import]
