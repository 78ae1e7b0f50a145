"""Hold a converted model against the model that it was made from."""

from dataclasses import replace
from functools import cached_property

from proofbook._backends.state import observed
from proofbook._checking.expecting import skip
from proofbook._comparing.compare import Backend
from proofbook._comparing.conversions import charts, wording
from proofbook._comparing.conversions.diagnosis import (
    Inspection,
    observed_symptom,
    runtime_at_fault,
)
from proofbook._comparing.conversions.loading import Converted, Inputs, Unconverted, load_conversion
from proofbook._comparing.conversions.original import Assessment, as_written
from proofbook._comparing.models.choice import StageChoice
from proofbook._comparing.models.verdicts import Diagnosis
from proofbook._comparing.runners import Runtime
from proofbook._records.findings import FailedAssertion
from proofbook.errors import CannotRun

__all__ = ["ConversionCheck"]

_JUDGED = {"graph": "as written", "runtime": "in ONNX Runtime"}


class ConversionCheck:
    """Loads an ONNX `model` and its `reference`, which may also be a module. Raises CannotRun."""

    def __init__(
        self,
        model: Converted | None,
        reference: Unconverted | None,
        inputs: Inputs = None,
        *,
        budget: object = None,
        stages: object = None,
        state_budget: bool = True,
    ) -> None:
        self._states_budget = state_budget
        self._choice = StageChoice(stages, [*_JUDGED, "nodes", "keep"])
        if not any(stage in self._choice for stage in _JUDGED):
            raise CannotRun("stages: choose graph or runtime too, for only they give a verdict.")
        if model is None or reference is None:
            raise CannotRun("give both models: -p model NEW.onnx -p reference OLD")
        self._conversion = load_conversion(model, reference, inputs, budget)
        store = self._conversion.store
        self._backends: dict[str, Backend] = {
            "graph": as_written(store),
            "runtime": Runtime(store, "all"),
        }
        self._assessments: dict[str, Assessment] = {}

    def assert_close(self, stage: str) -> None:
        """Fail unless the model meets its standard, at the stage "graph" or "runtime"."""
        __tracebackhide__ = True
        self._choice.require(stage)
        conversion, assessment = self._conversion, self._assessed(stage)
        if stage == "graph" and assessment.symptom and self._is_beyond_the_oracle():
            skip(f"only a session can judge it: in the oracle, {assessment.symptom.message}")
        standard = wording.standard_of(conversion)
        observed().assertions += 1
        if self._states_budget and (conversion.losses or assessment.budget):
            observed().caveats.append(standard)
        observed().caveats += wording.conversion_caveats(conversion)
        seen = (m.largest for m in assessment.totals.values() if m.largest is not None)
        observed().largest_error = max((x for x in seen if x < float("inf")), default=None)
        if assessment.symptom:
            fault = self._diagnosed(stage)
            observed().explainer = fault.explainer
            first, *others = fault.findings(_JUDGED[stage])
            message = f"{first.message}\n  {'standard:':<19}{standard}"
            raise FailedAssertion(replace(first, message=message), *others)
        allowances = conversion.original.allowances().items()
        if loose := [n for n, a in allowances if a.vacuous and assessment.totals[n].error]:
            skip(f"could not judge {', '.join(loose)}: it differs, but even zeros would pass")

    def standard(self) -> str:
        """Whether the conversion is lossy, and what it is held to."""
        return _sentence(wording.standard_of(self._conversion))

    def measures(self) -> str:
        """A table of the errors of each output, on the sample where each is worst."""
        return wording.measures_table(self._so_far())

    def largest_shares(self) -> str:
        """A table of the nodes whose own error is largest."""
        if "nodes" not in self._choice:
            return "The stage nodes was not chosen."
        return wording.shares_table(self._inspection)

    def nodes_to_keep(self) -> list[str]:
        """Names for the converter or quantiser. Empty if none is needed, or if none will do."""
        return self._inspection.names

    def remedy(self) -> str:
        """That list in the tool's call, and how the model did with it."""
        if "keep" not in self._choice:
            return "The stage keep was not chosen."
        if not self._conversion.losses or not self._conversion.original.budget:
            return "Only a lossy conversion that is held to a budget has nodes to keep."
        if not self._assessed("graph").symptom:
            return "As written, the model is within its budget, so no node needs to be kept."
        return wording.remedy_text(self._conversion, self._inspection)

    def caveats(self) -> str:
        """The samples that were tried, and where a green verdict says less than it seems to."""
        notes = wording.conversion_caveats(self._conversion)
        return "\n".join([wording.samples_tried(self._conversion), *map(_sentence, notes)])

    def draw_errors_by_sample(self) -> None:
        """The worst row of each sample, against the budget."""
        charts.draw_by_sample(self._so_far(), self._conversion.original.budget)

    def draw_errors_by_node(self) -> None:
        """Each node's own error and the error so far, on the worst sample."""
        if "nodes" in self._choice:
            charts.draw_by_node(self._inspection, self._conversion.original.budget)

    @cached_property
    def _inspection(self) -> Inspection:
        return Inspection(self._conversion, self._assessed("graph"), keep="keep" in self._choice)

    def _so_far(self) -> dict[str, Assessment]:
        """A session is started only by its check, since it may take the process with it."""
        stages = list(self._assessments) or ["graph"]
        return {title: self._assessed(s) for s, title in _JUDGED.items() if s in stages}

    def _assessed(self, stage: str) -> Assessment:
        if stage not in self._assessments:
            original, model = self._conversion.original, self._conversion.model
            self._assessments[stage] = original.assess(self._backends[stage], model)
        return self._assessments[stage]

    def _is_beyond_the_oracle(self) -> bool:
        """Whether only a session can run the model, as with a provider's own operator."""

        def runs(stage: str) -> bool:
            findings = (each.finding for each in self._assessed(stage).readings)
            return any(not each or each.cause == "wrong_result" for each in findings)

        return not runs("graph") and runs("runtime")

    def _diagnosed(self, stage: str) -> Diagnosis:
        conversion = self._conversion
        fault = observed_symptom(conversion, self._assessed(stage), stage)
        if self._is_beyond_the_oracle():
            return fault
        if not self._assessed("graph").symptom:
            return runtime_at_fault(conversion, fault)
        if "nodes" not in self._choice and "keep" not in self._choice:
            return fault
        inspection, original = self._inspection, conversion.original
        fault = replace(fault, blame=inspection.blame)
        if not (remedy := inspection.remedy) or not inspection.setting:
            return fault
        if stage == "runtime" and original.assess(self._backends[stage], remedy.model).symptom:
            return fault
        blame = replace(fault.blame, setting=inspection.setting)
        return replace(fault, blame=blame, verified_on=len(original.samples))


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
