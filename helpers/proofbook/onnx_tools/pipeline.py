"""Follow a model from eager PyTorch to ONNX Runtime, and find the stage that goes wrong."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from proofbook._backends.state import current, observed
from proofbook._checking.expecting import skip
from proofbook._comparing.compare import Workload
from proofbook._comparing.models import notes, pictures
from proofbook._comparing.models import stages as judges
from proofbook._comparing.models.choice import StageChoice
from proofbook._comparing.models.diagnosis import crash_explained
from proofbook._comparing.models.loading import load
from proofbook._comparing.models.precision import check_precision
from proofbook._comparing.models.unexported import check_module_precision
from proofbook._comparing.models.verdicts import Stage, Verdict
from proofbook._comparing.onnxscript_steps import switched_off
from proofbook._records.findings import FailedAssertion

__all__ = ["ModelCheck", "Stage", "switched_off"]

_NO_MODEL = "there is no ONNX model that runs"
# What judges each stage after the export, and the stages whose verdicts it is given.
_JUDGES: dict[Stage, tuple[Callable[..., Verdict], tuple[Stage, ...]]] = {
    Stage.PRECISION: (check_precision, ()),
    Stage.DEVICE: (judges.check_device, (Stage.EXPORT,)),
    Stage.OPTIMIZE: (judges.check_optimize, ()),
    Stage.RUNTIME_OFF: (judges.check_runtime_off, (Stage.OPTIMIZE,)),
    Stage.RUNTIME_ON: (judges.check_runtime_on, (Stage.OPTIMIZE, Stage.RUNTIME_OFF)),
}


class ModelCheck:
    """Loads a `.onnx`, `.pt2` or `.py` file, or calls a `build` function, and picks its inputs.

    `stages` names those to judge, in lower case. None is all of them.
    """

    def __init__(
        self,
        model: str | Path | Callable[[], Any],
        inputs: str | Path | None = None,
        *,
        stages: str | Sequence[str] | None = None,
    ) -> None:
        self.stages = StageChoice(stages, [stage.key for stage in Stage])
        self.loaded = load(model, inputs, export=self.stages.chosen != (Stage.DEVICE.key,))
        self._verdicts: dict[Stage, Verdict] = {}
        self._judged: dict[tuple[Stage, Workload | None], Verdict] = {}
        work = self.loaded.work
        current.crash_explainer = partial(crash_explained, work) if work and work.probes else None

    def assert_right(self, stage: Stage) -> None:
        """Fail if the stage has a fault. Skip if it does not apply, or cannot judge an output."""
        __tracebackhide__ = True
        self.stages.require(stage.key)
        verdict = self.verdict(stage)
        if verdict.skipped == _NO_MODEL and Stage.EXPORT.key not in self.stages:
            export = self._earlier(Stage.EXPORT, self.loaded.work)  # no other check will say why
            stage, verdict = (Stage.EXPORT, export) if export.fault else (stage, verdict)
        if verdict.skipped:
            skip(verdict.skipped)
        observed().assertions += 1
        seen = [each.absolute for each in self.loaded.distances(verdict).values()]
        observed().largest_error = max((x for x in seen if x < float("inf")), default=None)
        if verdict.fault:
            observed().explainer = verdict.fault.explainer
            raise FailedAssertion(*verdict.fault.findings(self.loaded.title(stage)))
        observed().caveats += notes.caveats(self.loaded)
        if seen and (loose := [n for n, a in self.loaded.allowances().items() if a.vacuous]):
            reason = f"could not judge {', '.join(loose)}: even zeros or a flipped sign would pass"
            observed().caveats.append(reason)
            skip(reason)

    def verdict(self, stage: Stage) -> Verdict:
        """Judge a stage anew. A random model is judged again with its draws as inputs."""
        verdict = self._judge(stage, self.loaded.work)
        graph_only = stage not in (Stage.EXPORT, Stage.DEVICE)
        if graph_only and not (verdict.fault or verdict.skipped) and self.loaded.with_fixed_draws:
            fixed = self._judge(stage, self.loaded.with_fixed_draws)
            verdict = fixed if fixed.fault else verdict
        self._verdicts[stage] = verdict
        return verdict

    def inputs_tried(self) -> str:
        """What the model takes, the inputs chosen, and why any were left out or judged in part."""
        return notes.inputs_tried(self.loaded, self._verdicts)

    def placement(self) -> str:
        """Which nodes ran on which provider, in the last of the runtime's stages to be judged."""
        return notes.placement(self.loaded, self._verdicts, self._optimized)

    def margins(self) -> str:
        """For each output: the largest error that could have passed, and what each stage gave."""
        return notes.margins(self.loaded, self._verdicts)

    def caveats(self) -> str:
        """Where a green verdict says less than it seems to."""
        found = [*self.stages.caveats, *notes.caveats(self.loaded)] or ["no caveats"]
        return "\n".join(f"{text[0].upper()}{text[1:]}." for text in found)

    def draw_errors_by_stage(self) -> None:
        """For each stage, the error on the first input, and on every input where it is wrong."""
        pictures.draw_errors_by_stage(self.loaded, self._verdicts)

    def draw_errors_by_node(self) -> None:
        """The error along the graph, on the first input that shows a fault, or else the first."""
        pictures.draw_errors_by_node(self.loaded, self._verdicts, self._optimized)

    @property
    def _optimized(self) -> Verdict:
        return self._earlier(Stage.OPTIMIZE, self.loaded.work)

    def _judge(self, stage: Stage, work: Workload | None) -> Verdict:
        if stage is Stage.EXPORT:
            verdict = judges.check_export(self.loaded)
        else:
            self._earlier(Stage.EXPORT, self.loaded.work)  # it may put the oracle right
            judge, needs = _JUDGES[stage]
            if (work and work.probes) or stage is Stage.DEVICE:
                verdict = judge(self.loaded, work, *(self._earlier(need, work) for need in needs))
            elif stage is Stage.PRECISION and self.loaded.program and self.loaded.given:
                verdict = check_module_precision(self.loaded, self.loaded.program)
            else:
                verdict = Verdict(skipped=_NO_MODEL)
        self._judged[stage, work] = verdict
        return verdict

    def _earlier(self, stage: Stage, work: Workload | None) -> Verdict:
        if stage is Stage.OPTIMIZE and stage.key not in self.stages:
            return Verdict(skipped="it was not chosen")  # so the runtime gets the model as it is
        return self._judged.get((stage, work)) or self._judge(stage, work)
