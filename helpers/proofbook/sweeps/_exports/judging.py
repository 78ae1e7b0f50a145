"""What became of a call: right, wrong, not exportable or not runnable; and whose fault that is."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import torch

from proofbook._backends.raw_values import run_any_dtype
from proofbook._backends.state import target
from proofbook._checking.expecting import skip
from proofbook._comparing.compare import RunFailed, catching
from proofbook._comparing.examples.culprits import operators_of
from proofbook._comparing.examples.example import GraphExample
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.oracle.arithmetic import Values
from proofbook._comparing.runners import Optimizer, Runtime
from proofbook._comparing.signature import Feeds
from proofbook._comparing.structure import why_invalid
from proofbook._records.findings import FailedAssertion, Finding
from proofbook._records.records import CPU_PROVIDER
from proofbook._replay.operands import AtenCall
from proofbook.sweeps._exports.batches import translation_of
from proofbook.sweeps._exports.bugs import BUGS
from proofbook.sweeps._exports.exporter import NotExported, Translation
from proofbook.sweeps._exports.kernels import (
    PLAINLY_WRONG,
    deviation,
    node_at_fault,
    only_rounds,
    provider_of,
    worst_error,
)
from proofbook.sweeps._exports.running import STORE, CallModel, disagreement, optimized
from proofbook.sweeps._exports.settings import operands_of
from proofbook.sweeps._exports.translations import outermost, step_at_fault
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.choosing import label
from proofbook.sweeps._opinfo.varying import host_takes

OPTIMIZER = "optimize()"
_sound: dict[tuple[Call, tuple[str, ...]], bool] = {}  # on those providers


@dataclass(frozen=True)
class ExportFault:
    """A finding, and the least that shows it: an aten call to export, or a model to run."""

    finding: Finding
    example: AtenCall | GraphExample | None


def assert_survives_export(call: Call) -> None:
    """Assert that the call can be exported, runs on the providers, and gives what eager does."""
    __tracebackhide__ = True
    if call.plain and not _is_sound(call.plain):
        skip("it fails on its usual operands already")
    translation = translation_of(call)
    if isinstance(translation, Translation) and not translation.sizes.allow(operands_of(call)):
        skip("torch.export has ruled these sizes out")
    found = [fault.finding for fault in faults_of(call)]
    if not call.plain:
        _sound[call, target().providers] = not found
    if found:
        raise FailedAssertion(*found)


def _is_sound(call: Call) -> bool:
    if (key := (call, target().providers)) not in _sound:
        _sound[key] = not any(faults_of(call))
    return _sound[key]


def faults_of(call: Call) -> Iterator[ExportFault]:
    """The oracle runs the same model as the provider. If it is right, the kernel is at fault."""
    if isinstance(translation := translation_of(call), NotExported):
        whole = outermost(call)
        culprit = translation.operator or (whole.op.name() if whole else None)
        said = f"not exportable: {translation.error}"
        yield ExportFault(Finding("unsupported", said, culprit=culprit), whole)
        return
    try:
        exported = optimized(translation)
    except RunFailed as failure:
        yield _of_the_optimizer(Finding("unsupported", f"not exportable: {failure}"), call)
        return
    try:
        outputs = exported.run(call)
    except RunFailed as failure:
        yield _not_runnable(Finding("exception", f"not runnable: {failure}"), exported, call)
        return
    if wrong := disagreement(outputs, translation, call):
        yield from _wrong(wrong, outputs, translation, call)


def _not_runnable(found: Finding, exported: CallModel, call: Call) -> ExportFault:
    if _is_valid(exported, call):
        return _of_a_kernel(found, exported, call)
    translation = translation_of(call)
    assert isinstance(translation, Translation)
    # No provider has a say here: one may run an invalid model until its functions are inlined.
    with suppress(CannotEvaluate):
        if not why_invalid(translation.model):
            feeds = CallModel(translation.model, translation.inputs).feeds(call)
            STORE.oracle(translation.model).run(feeds)
            return _of_the_optimizer(found, call)
    return _of_a_translation(found, translation, call)


def _wrong(
    found: Finding, outputs: Values, translation: Translation, call: Call
) -> Iterator[ExportFault]:
    exported = optimized(translation)
    if (meant := _meaning(exported, call)) is None:
        said = f"the oracle cannot tell whose fault it is: {found.message}"
        yield ExportFault(replace(found, message=said), None)
        return
    mistranslated = disagreement(meant, translation, call) if deviation(meant, outputs) else found
    if not mistranslated:
        yield _of_a_kernel(found, exported, call, lambda y: disagreement(y, translation, call))
        return
    before = _meaning(CallModel(translation.model, translation.inputs), call)
    if before and deviation(before, meant) and not disagreement(before, translation, call):
        yield _of_the_optimizer(mistranslated, call)
    else:
        yield _of_a_translation(
            _recognised(mistranslated, meant, translation, call), translation, call
        )

    def strays(values: Values) -> bool:
        return deviation(values, meant) > PLAINLY_WRONG

    # A wrong model does not excuse a wrong kernel. But a provider may keep more than 16 bits
    # between two nodes, and so need not follow a model that rounding spoils.
    is_exact = not call.on_host[1] and all(t.dtype != torch.float16 for t in call.tensors)
    if is_exact and strays(outputs):
        said = f"it does not follow the wrong model either: {worst_error(outputs, meant)}"
        fault = _of_a_kernel(Finding("wrong_result", said), exported, call, strays)
        # A model that cancels its digits away magnifies the rounding of a sound kernel.
        if not (isinstance(fault.example, GraphExample) and only_rounds(fault.example)):
            yield fault


def _recognised(found: Finding, meant: Values, translation: Translation, call: Call) -> Finding:
    """`found`, saying so if the model computes just what a known bug would make it."""
    for bug in BUGS:
        if bug.instead and call.tensors and bug.covers(label(call.op, call.tensors[0].dtype)):
            mistaken = replace(call, op=replace(call.op, function=bug.instead))
            if host_takes(mistaken) and not disagreement(meant, translation, mistaken):
                return replace(found, message=f"{bug.recognised}: {found.message}")
    return found


def _meaning(exported: CallModel, call: Call) -> Values | None:
    """By the oracle. For the few operators that it lacks, the CPU provider judges any other."""
    feeds = exported.feeds(call)
    with suppress(CannotEvaluate):
        return STORE.oracle(exported.model).run(feeds)
    return _on_the_cpu_instead(exported, feeds)


def _on_the_cpu_instead(exported: CallModel, feeds: Feeds) -> Values | None:
    if target().providers[0] != CPU_PROVIDER:
        with suppress(RunFailed), catching("the session cannot run:"):
            return run_any_dtype(Runtime.plain_cpu(STORE).session(exported.model), feeds)
    return None


def _is_valid(exported: CallModel, call: Call) -> bool:
    if why_invalid(exported.model):  # the checker refuses a few that the runtime is right to take
        return _on_the_cpu_instead(exported, exported.feeds(call)) is not None
    return _meaning(exported, call) is not None


def _of_a_kernel(
    found: Finding,
    exported: CallModel,
    call: Call,
    is_wrong: Callable[[Values], object] | None = None,
) -> ExportFault:
    example = node_at_fault(exported.model, exported.feeds(call), is_wrong)
    culprit = operators_of(example.model)
    said = f"the kernel of {culprit or 'a node'} on {provider_of(example)}: {found.message}"
    return ExportFault(example.described(replace(found, message=said, culprit=culprit)), example)


def _of_a_translation(found: Finding, translation: Translation, call: Call) -> ExportFault:
    step = step_at_fault(translation, call, refused=found.cause != "wrong_result")
    if not (aten := step or outermost(call)):
        return ExportFault(replace(found, message=f"the decomposition: {found.message}"), None)
    said = f"the {'translation' if step else 'decomposition'} of {aten.op.name()}: {found.message}"
    found = replace(found, call=str(aten), dtype=aten.dtype, size=aten.size)
    return ExportFault(replace(found, message=said, culprit=aten.op.name()), aten)


def _of_the_optimizer(found: Finding, call: Call) -> ExportFault:
    translation = translation_of(call)
    assert isinstance(translation, Translation)
    feeds = CallModel(translation.model, translation.inputs).feeds(call)
    example = GraphExample(STORE, translation.model, feeds, Optimizer(STORE))
    said = f"the exporter's {OPTIMIZER}: {found.message}"
    return ExportFault(replace(found, message=said, culprit=OPTIMIZER), example)
