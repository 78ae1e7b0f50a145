"""Judging the compiled model, by the host's results and by eager on the device."""

from dataclasses import replace
from unittest import SkipTest

from proofbook._backends.compilers import NO_GRAPH, layer_at_fault, require_compiler
from proofbook._backends.state import target
from proofbook._comparing.on_device import wording
from proofbook._comparing.on_device.passes import Pass
from proofbook._comparing.on_device.reference import HostReference
from proofbook._comparing.on_device.stages import StageReport, attempted, measure_results
from proofbook._records.findings import Finding
from proofbook._replay.operands import HOST


def compiled_stage(reference: HostReference) -> StageReport:
    """It skips where eager on the device has the same fault, which is another stage's."""
    require_compiler(compiler := target().compiler)
    report = StageReport()
    if reference.draws:
        return _of_random(reference, report)
    done, finding = _tried(reference, compiler)
    if not finding:
        measure_results(report, reference, done)
        return report
    if target().device != HOST:
        eager, its_own = _tried(reference, None)
        if its_own and not eager.results:
            raise SkipTest("the model does not run in eager on this device")
        if its_own and done.results and not any(reference.deviations(done, like=eager)):
            raise SkipTest("it is wrong just as eager is on this device")
    report.findings.append(_blamed(reference, finding))
    return report


def _tried(reference: HostReference, compiler: str | None) -> tuple[Pass, Finding | None]:
    made = Pass(reference.model, target().device, compiler=compiler)
    if error := attempted(reference.task, made):
        return replace(made, results={}), error
    wrong = [each for each in reference.deviations(made) if each.name not in made.split_gradients]
    return made, wording.of_compiled(wrong) if wrong else None


def _blamed(reference: HostReference, finding: Finding) -> Finding:
    def fails(compiler: str) -> bool:
        again = _tried(reference, compiler)[1]
        return again is not None and (again.cause, again.raised) == (finding.cause, finding.raised)

    _, layer = layer_at_fault(fails)
    if (layer, finding.message) == ("dynamo", NO_GRAPH):
        raise SkipTest("dynamo leaves the whole model to eager, as it does a recurrent layer")
    message = f"{finding.message}\n  {'at fault:':<13}{layer}"
    return replace(finding, culprit=finding.culprit or layer, message=message)


def _of_random(reference: HostReference, report: StageReport) -> StageReport:
    """No draw can be put into compiled code, but a compiler may use eager's own generator."""
    from torch._inductor import config

    eager = Pass(reference.model, target().device)
    if attempted(reference.task, eager):
        raise SkipTest("the model does not run in eager on this device")
    done = Pass(reference.model, target().device, compiler=target().compiler)
    with config.patch(fallback_random=True):
        if error := attempted(reference.task, done):
            report.findings.append(_blamed(reference, error))
    if not error and any(reference.deviations(done, like=eager)):
        raise SkipTest(
            "could not judge: the model draws random numbers, and differs from eager with the same "
            "seed. Call eval() in build()"
        )
    return report
