"""Run a PyTorch model on the device under test, and find what is missing or wrong there."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from torch.nn.parameter import is_lazy

from proofbook._backends.fallbacks.profiling import profiler_paused
from proofbook._backends.state import Explanation, Inquiry, observed, target
from proofbook._checking.expecting import skip
from proofbook._checking.reproducing import programs_showing
from proofbook._comparing.compare import RunFailed
from proofbook._comparing.models.choice import StageChoice
from proofbook._comparing.models.sources import given_file, open_program, record_source
from proofbook._comparing.on_device import views
from proofbook._comparing.on_device.compiling import compiled_stage
from proofbook._comparing.on_device.passes import NothingToDo, Pass, UserModel
from proofbook._comparing.on_device.reference import HostReference
from proofbook._comparing.on_device.stages import EagerStage, StageReport
from proofbook._comparing.signature import fit, read_npz
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.errors import CannotRun

__all__ = ["DeviceCheck"]

_STAGES = ("forward", "backward", "step", "compile", "compile_backward")
_SMALL = 150  # calls of operators in the forward pass


class DeviceCheck:
    """Loads a `.pt2` or `.py` file, or calls a `build` function, and runs it once on the host."""

    def __init__(
        self,
        model: str | Path | Callable[[], Any],
        inputs: str | Path | None = None,
        stages: object = None,
    ) -> None:
        self._choice = StageChoice(stages, _STAGES)
        self._thorough = "compile_backward" in self._choice.named or target().depth == "full"
        self._model = _loaded(model, inputs)
        self._reports: dict[str, StageReport] = {}
        try:
            if any(map(is_lazy, self._model.program.module.parameters())):
                self._model.program.call(self._model.leaves)  # which gives them their shapes
            self._forward = _forward_reference(self._model)
            self._model = self._forward.model
        except RunFailed as error:
            origin = "the model" if callable(model) else model
            raise CannotRun(f"{origin}: on its inputs, {error}") from error

    def assert_right(self, stage: str) -> None:
        """Fail with each fault of the stage. Skip if it was not chosen, or does not apply."""
        __tracebackhide__ = True
        if stage not in _STAGES:
            raise ValueError(f'unknown stage "{stage}". Choose from: {", ".join(_STAGES)}.')
        self._choice.require(stage)
        if stage == "compile_backward" and self._forward.calls > _SMALL and not self._thorough:
            skip("it is slow for a model of this size: name it in -p stages, or give -p depth full")
        report = self._reports[stage] = self._judged(stage)
        seen = observed()
        seen.assertions += 1
        seen.on_device = not report.audit or report.audit.computed
        if not seen.on_device:
            seen.caveats.append("the model computes nothing on the device")
        seen.caveats += report.caveats
        seen.explainer = lambda finding, inquiry: _explained(report, finding, inquiry)
        if report.findings:
            raise FailedAssertion(*report.findings)

    def operators(self) -> str:
        """Each operator that is missing, raises, is wrong or falls back, with its calls."""
        return views.operator_table(self._reports)

    def margins(self) -> str:
        """For each stage: how near an operator came to its limit, and the error of the results."""
        return views.margin_table(self._reports)

    def caveats(self) -> str:
        """Where a green verdict says less than it seems to."""
        found = [f"{stage}: {text}" for stage, r in self._reports.items() for text in r.caveats]
        return "\n".join(f"{text[0].upper()}{text[1:]}." for text in found or ["no caveats"])

    def draw_errors_by_layer(self) -> None:
        """The error that has built up by each layer, above what that layer's operators add."""
        views.draw_errors_by_layer(self._reports)

    def _judged(self, stage: str) -> StageReport:
        with profiler_paused():
            if stage == "step":
                reference = _reference([self._model], Pass.step)
            else:
                reference = self._backward if stage.endswith("backward") else self._forward
            if stage.startswith("compile"):
                return compiled_stage(reference)
        return EagerStage(reference).report()

    @cached_property
    def _backward(self) -> HostReference:
        """Some operators have no gradient for an input, though they have one for a weight."""
        return _reference([self._model, replace(self._model, of_inputs=False)], Pass.backward)


def _loaded(source: str | Path | Callable[[], Any], inputs: str | Path | None) -> UserModel:
    npz = given_file(inputs, "inputs", (".npz",)) if inputs not in (None, "") else None
    arrays, program = read_npz(npz) if npz else {}, open_program(source)
    if npz:
        record_source(npz, "inputs")
        return UserModel.of(program, program.leaves(fit(arrays, program.inputs(), npz)))
    if not program.has_example:
        raise CannotRun(f"{source} holds no example inputs. Give some with -p inputs FILE.npz.")
    return UserModel.of(program, program.example_leaves())


def _forward_reference(model: UserModel) -> HostReference:
    """With no gradients, unless the model takes one itself, as a force field does."""
    try:
        return HostReference(model, Pass.forward)
    except RunFailed:
        with suppress(RunFailed):
            return HostReference(replace(model, differentiates=True), Pass.forward)
        raise


def _reference(models: list[UserModel], task: Callable[[Pass], None]) -> HostReference:
    """For the first of these with which the host can make the pass."""
    failures = []
    for model in models:
        try:
            return HostReference(model, task)
        except RunFailed as error:
            failures.append(error)
    if isinstance(cause := failures[0].__cause__, NothingToDo):
        skip(str(cause))
    observed().caveats.append(f"the {task.__name__} pass fails on the host, so it was not tried")
    skip(str(failures[0]))


def _explained(report: StageReport, finding: Finding, inquiry: Inquiry) -> Explanation:
    """Each finding has its culprit already, and an operator's has a reproducer to try."""
    faults = report.audit.faults if report.audit else {}
    fault = faults.get((finding.cause, finding.culprit or ""))
    inquiry.waiting()
    return Explanation(
        finding, programs_showing(fault.suspect, fault.culprit) if fault else iter(())
    )
