"""One model's way through the stages. Each stage is judged against the one before it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import onnx
import torch

from proofbook.checking.expecting import skip
from proofbook.checking.state import observed, target
from proofbook.onnx_tools.oracle import Allowance
from proofbook.onnx_tools.pipeline.blame import blame_optimizer, blame_transformers
from proofbook.onnx_tools.pipeline.diagnosis import diagnose, diagnose_module, reported
from proofbook.onnx_tools.pipeline.eager import export_failures, on_device
from proofbook.onnx_tools.pipeline.failures import (
    Failure,
    Probe,
    Runner,
    attempt,
    first_failure,
    started,
)
from proofbook.onnx_tools.pipeline.findings import (
    TITLES,
    Finding,
    Verdict,
    differences,
    output_error,
)
from proofbook.onnx_tools.pipeline.limits import refusal, unjudgeable
from proofbook.onnx_tools.pipeline.loading import Subject, load, with_fixed_draws
from proofbook.onnx_tools.pipeline.stages import Optimizer, Runtime, beyond_numpy
from proofbook.onnx_tools.pipeline.workshop import Workshop
from proofbook.profiles import CPU_PROVIDER

_HOST = torch.device("cpu")


class Journey:
    """Loads a `.onnx`, `.pt2` or `.py` file, or calls a `build` function, and picks its inputs."""

    def __init__(
        self, model: str | Path | Callable[[], Any], inputs: str | Path | None = None
    ) -> None:
        self.workshop = Workshop()
        self._begin(load(self.workshop, model, inputs))

    def _begin(self, subject: Subject) -> None:
        self.subject = subject
        self.probes = subject.survey.probes if subject.survey else []
        self.verdicts: dict[str, Verdict] = {}
        # After optimize(): what came out, and the last version of the model that is right.
        self.optimized: onnx.ModelProto | None = None
        self.sound = self.subject.model
        self._wrong_export: set[Probe] = set()

    def verdict(self, stage: str) -> Verdict:
        """Judge "export", "device", "optimize", "runtime_off" or "runtime_on", once."""
        if stage not in self.verdicts:
            judges = {
                "range": self._range,
                "device": self._device,
                "optimize": self._optimize,
                "runtime_off": self._runtime_off,
                "runtime_on": self._runtime_on,
            }
            if stage == "export":
                self.verdicts[stage] = self._export()
            else:
                self.verdict("export")
                model, nothing = self.subject.model, Verdict(skipped="there is no model that runs")
                self.verdicts[stage] = judges[stage](model) if model and self.probes else nothing
                if stage not in ("device", "range"):
                    self._look_past_chance(stage)
        return self.verdicts[stage]

    @cached_property
    def without_chance(self) -> "Journey | None":
        """The journey of a random model whose draws are fed to it, so that its values count."""
        if not (subject := with_fixed_draws(self.workshop, self.subject)):
            return None
        twin = Journey.__new__(Journey)
        twin.workshop, twin.without_chance = self.workshop, None
        twin._begin(subject)
        twin.verdicts["export"] = Verdict()
        return twin

    def _look_past_chance(self, stage: str) -> None:
        verdict = self.verdicts[stage]
        if verdict.finding or verdict.skipped or not (twin := self.without_chance):
            return
        twin.verdicts.pop(stage, None)
        if finding := twin.verdict(stage).finding:
            self.verdicts[stage] = twin.verdicts[stage]
            finding.inputs = f"{finding.inputs}, with the random draws fixed"
            own = {name for probe in self.probes for name in probe.feeds}
            finding.feeds = {n: x for n, x in (finding.feeds or {}).items() if n in own}
            finding.save_inputs()

    def assert_right(self, stage: str) -> None:
        """Raise AssertionError with the finding, if the stage has one."""
        __tracebackhide__ = True
        self.verdicts.pop(stage, None)  # a check that is run again does its work again
        verdict = self.verdict(stage)
        if verdict.skipped:
            skip(verdict.skipped)
        observed().assertions += 1
        if verdict.finding:
            raise AssertionError(str(verdict.finding))
        if verdict.differences and (loose := [n for n, a in self.allowances.items() if a.vacuous]):
            skip(f"could not judge {', '.join(loose)}: even zeros or a flipped sign would pass")

    @cached_property
    def allowances(self) -> dict[str, Allowance]:
        """How closely each output is held on the first input."""
        if not (survey := self.subject.survey) or not self.probes:
            return {}
        return self.probes[0].expected.allowances(target().tolerance, estimate=survey.cut_short)

    def _range(self, model: onnx.ModelProto) -> Verdict:
        return Verdict(finding=unjudgeable(self.probes, self.allowances))

    def title(self, stage: str) -> str:
        """A stage's name for a reader."""
        return TITLES["file" if stage == "export" and not self.subject.program else stage]

    def _export(self) -> Verdict:
        program, model, survey = self.subject.program, self.subject.model, self.subject.survey
        verdict = Verdict(len(self.probes))
        for probe in self.probes[:1]:
            verdict.errors.append((output_error(probe.expected.outputs, probe.expected), False))
        if self.subject.complaint:
            verdict.finding = Finding("export" if program else "file", self.subject.complaint)
        if not program or not model or not survey:
            return verdict
        if self.probes:
            verdict.differences = differences(self.probes[0].eager, self.probes[0].expected)
        if failures := export_failures(self.workshop, model, program, survey):
            self._wrong_export = {failure.probe for failure in failures}
            verdict.tried += len(survey.not_finite)
            verdict.errors = [
                (output_error(f.probe.eager, f.probe.expected, precise=False), True)
                for f in failures
            ]
            verdict.finding = reported("export", failures, verdict.tried)
            diagnose_module(verdict.finding, self.workshop, model, program, _HOST)
        elif survey.unanswered and not verdict.finding:
            label, feeds, error = survey.unanswered[0]
            verdict.finding = Finding("export", f"it cannot run: {error}", label, feeds=feeds)
            verdict.finding.save_inputs()
        return verdict

    def _device(self, model: onnx.ModelProto) -> Verdict:
        program, device = self.subject.program, target().device
        if not program:
            return Verdict(skipped="an .onnx file has no eager module")
        if device.type == "cpu":
            return Verdict(skipped="the device is the host")
        values = (node.meta.get("val") for node in program.exported.graph.nodes)
        if lacking := target().lacks & {getattr(value, "dtype", None) for value in values}:
            return Verdict(skipped=f"the device lacks {min(map(str, lacking))}")
        # The export tells how far rounding can move each result, so it has to be right.
        if not (probes := [p for p in self.probes if p not in self._wrong_export]):
            return Verdict(skipped="the export is wrong, so rounding cannot be told from error")
        observed().on_device = True
        verdict, failures = _judged(on_device(program, device), probes)
        if probes[0] is not self.probes[0]:
            verdict.differences = {}
        if failures:
            verdict.finding = reported("device", failures, verdict.tried)
            diagnose_module(verdict.finding, self.workshop, model, program, device)
        return verdict

    def _optimize(self, model: onnx.ModelProto) -> Verdict:
        stage = Optimizer(self.workshop)

        def start(model: onnx.ModelProto) -> Runner:
            self.optimized = stage.apply(model)
            return stage.runner(model, self.optimized)

        verdict, failures = _judged(started(start, model), self.probes)
        if not failures:
            self.sound = self.optimized
            return verdict
        if not self.subject.program and (why := stage.refusal(model)):
            return Verdict(skipped=why)
        blame = blame_optimizer(stage, model, self.probes, failures[0])
        self.sound = blame.cure.apply(model) if isinstance(blame.cure, Optimizer) else model
        verdict.finding = reported("optimize", failures, verdict.tried)
        diagnose(verdict.finding, stage, model, self.probes, blame)
        return verdict

    def deployed(self) -> list[onnx.ModelProto]:
        """What a user gives the runtime: an export is optimised first; a file may be, or not."""
        self.verdict("optimize")
        versions = [self.sound] if self.subject.program else [self.subject.model, self.sound]
        return [model for i, model in enumerate(versions) if model and model not in versions[:i]]

    def _runtime_off(self, source: onnx.ModelProto) -> Verdict:
        stage, model = Runtime(self.workshop, "off"), self.deployed()[0]
        if unfit := beyond_numpy(self.probes[0]):
            return Verdict(skipped=unfit)
        verdict, failures = _judged(started(stage, model), self.probes)
        probes = self.probes
        if not self.subject.program:
            raised = [f.probe for f in failures if f.probe.generated and not f.value]
            reasons = {p: refusal(self.workshop, model, probes[0], p) for p in raised}
            if refused := {probe: why for probe, why in reasons.items() if why}:
                probes = [probe for probe in probes if probe not in refused]
                verdict, failures = _judged(started(stage, model), probes)
                verdict.refused = refused
        if not failures:
            verdict.finding = self._idle_provider("runtime_off", stage, model)
        else:
            verdict.finding = reported("runtime_off", failures, verdict.tried)
            diagnose(verdict.finding, stage, model, probes, None)
            if model is not source and not first_failure(stage, source, probes):
                # The optimiser made something that the oracle takes, but this runtime does not.
                both = Optimizer(self.workshop, then=stage)
                blame = blame_optimizer(both, source, probes, failures[0])
                verdict.finding.culprit = f"{verdict.finding.culprit}, made by {blame.culprit}"
                if not verdict.finding.verified_on:
                    verdict.finding.setting, verdict.finding.verified_on = (
                        blame.setting,
                        len(probes),
                    )
        return verdict

    def _runtime_on(self, _: onnx.ModelProto) -> Verdict:
        plain, stage = self.verdict("runtime_off"), Runtime(self.workshop, "all")
        if plain.skipped:
            return plain
        probes = [p for p in self.probes if p not in plain.refused]
        verdicts = []
        for model in self.deployed():
            verdict, failures = _judged(started(stage, model), probes)
            verdicts.append(verdict)
            if failures:
                verdict.finding = self._runtime_finding(stage, model, probes, failures)
                if len(verdicts) > 1:
                    verdict.finding.symptom += ", in the model that optimize() gives"
                return verdict
        verdicts[0].finding = self._idle_provider("runtime_on", stage, self.deployed()[0])
        return verdicts[0]

    def _idle_provider(self, name: str, stage: Runtime, model: onnx.ModelProto) -> Finding | None:
        provider = target().providers[0]
        if provider == CPU_PROVIDER or stage.takes_nodes(model, self.probes[0].feeds):
            return None
        return Finding(name, "it took no node of the model, so nothing ran on it", culprit=provider)

    def _runtime_finding(
        self, stage: Runtime, model: onnx.ModelProto, probes: list[Probe], failures: list[Failure]
    ) -> Finding:
        unoptimized = started(Runtime(self.workshop, "off"), model)
        right = [probe for probe in probes if not attempt(unoptimized, probe)[1]]
        del unoptimized
        own = [failure for failure in failures if failure.probe in right]
        finding = reported("runtime_on", own or failures, len(probes))
        if own:
            diagnose(finding, stage, model, right, blame_transformers(stage, model, right, own[0]))
        elif earlier := self.verdict("runtime_off").finding:
            finding.culprit = earlier.culprit and f"{earlier.culprit}, as with them off"
            finding.setting, finding.verified_on = earlier.setting, earlier.verified_on
        else:
            diagnose(finding, stage, model, probes, None)
        return finding


def _judged(runner: Runner, probes: Sequence[Probe]) -> tuple[Verdict, list[Failure]]:
    verdict, failures = Verdict(), []
    for probe in probes:
        outputs, failure = attempt(runner, probe)
        verdict.tried += 1
        if failure or probe is probes[0]:
            verdict.errors.append((output_error(outputs, probe.expected), failure is not None))
        if probe is probes[0]:
            verdict.differences = differences(outputs, probe.expected)
        if failure:
            failures.append(failure)
    return verdict, failures
