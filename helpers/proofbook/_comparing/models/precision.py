"""Whether a model's own precision leaves anything to judge."""

from proofbook._backends.state import target
from proofbook._comparing.blame import Blame
from proofbook._comparing.compare import Workload
from proofbook._comparing.models.loading import LoadedModel
from proofbook._comparing.models.verdicts import Diagnosis, Verdict
from proofbook._comparing.oracle.expected import tensors
from proofbook._records.findings import Finding


def check_precision(loaded: LoadedModel, work: Workload) -> Verdict:
    """No overflow on the given inputs, no output that is all NaN, and some output that is held."""

    def fault(text: str, inputs: str | None = None, blame: Blame | None = None) -> Verdict:
        symptom = Finding("wrong_result", text, operands=inputs)
        return Verdict(fault=Diagnosis(symptom, inputs=inputs, blame=blame or Blame("")))

    for probe in (probe for probe in work.probes if not probe.generated):
        expected = work.reference.expect(probe)
        if expected.overflow:
            hazard, output, changed = expected.overflow
            text = (
                f'{hazard}; that changes {changed.sum()} of {changed.size} elements of "{output}"'
            )
            node = Blame(f'{hazard.op_type} "{hazard.value}"', (hazard.node or hazard.value,))
            return fault(text, probe.label, node)
        for output, x in tensors(expected.names, expected.outputs):
            if x.size and (x != x).all():
                return fault(
                    f'"{output}" is all NaN ({expected.hazard or "as given"})', probe.label
                )
    first = loaded.allowances(work).values()
    others = (work.reference.expect(p).allowances(target().tolerance) for p in work.probes[1:])
    held = (not a.vacuous and a.size for each in others for a in each.values())
    if not first or not all(a.vacuous for a in first) or any(held):
        return Verdict()
    return fault("no output can be judged: zeros or a flipped sign would pass on every input")
