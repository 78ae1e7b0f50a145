"""Judging a pass on the device: each operator on its own operands, and then the results."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from torch import Tensor

from proofbook._backends.devices import unusable
from proofbook._backends.fallbacks.profiling import profiler_paused
from proofbook._backends.state import Observed, observed, target
from proofbook._comparing.on_device import wording
from proofbook._comparing.on_device.auditing import Audit
from proofbook._comparing.on_device.draws import SharedDraws
from proofbook._comparing.on_device.following import Follower, Layer
from proofbook._comparing.on_device.passes import OUTPUT, Pass, Task
from proofbook._comparing.on_device.reference import HostReference, values_of
from proofbook._comparing.tensors import is_inexact
from proofbook._records.findings import Finding
from proofbook._records.phrases import listed
from proofbook._replay.operands import HOST

_LOOSE = 0.1  # an error against float64 that deserves a word, though rounding explains it


@dataclass
class StageReport:
    """What one stage found. It holds no large tensor but the operands of its faults."""

    findings: list[Finding] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    audit: Audit | None = None
    seen: Observed = field(default_factory=observed)  # its fallbacks are there once the case ends
    curves: dict[str, dict[Layer, float]] = field(default_factory=dict)  # errors against float64
    errors: dict[str, float] = field(default_factory=dict)  # and the largest among the results
    marks: dict[int, str] = field(default_factory=dict)  # where a fault enters, by layer


def attempted(task: Task, made: Pass) -> Finding | None:
    """Make the pass on the device, and return the error that ended it, if one did."""
    try:
        task(made)
    except Exception as error:  # noqa: BLE001 - part of the border around a check
        found = wording.of_error(error)
    else:
        return None
    unusable(made.device)  # a lazy device raises the error once more
    return found


class EagerStage:
    """The pass runs twice on the device: with each operator watched, and as a user runs it."""

    def __init__(self, reference: HostReference) -> None:
        self._reference, self._device = reference, target().device
        self._audit = Audit(self._device, follower := Follower())
        self._watched = self._pass(handle=self._audit, follower=follower)
        self._report = StageReport(audit=self._audit)

    def report(self) -> StageReport:
        audit, task, report = self._audit, self._reference.task, self._report
        with profiler_paused():
            stopped = attempted(task, self._watched)
            # Some of torch's functions take another path when they are watched.
            if (audit.refused or stopped) and not attempted(task, self._pass()):
                audit.forget_refusals()
                report.caveats += ["the model does not run to its end when watched"] * bool(stopped)
                stopped = None
        plain = self._watched
        if self._device != HOST:
            plain = self._plain()
            if (error := attempted(task, plain)) and audit.wrong and not stopped:
                plain = self._watched  # the error comes of a wrong value
            else:
                stopped = error or stopped
        with profiler_paused():
            report.findings += map(wording.of_operator, audit.faults.values())
            if not stopped:
                report.findings += self._of_the_whole(plain)
                self._measure(plain)
            elif not any(fault.ended(stopped) for fault in audit.faults.values()):
                report.findings.append(stopped)
        if stopped:
            report.caveats.append("the model stopped at an error, so it may need more operators")
        for ops, text in (
            (audit.unjudged, "judged only through the model's results"),
            (audit.coarse, "more than one rounding to 16 bits is lost in"),
        ):
            if ops:
                report.caveats.append(f"{text}: {listed(sorted(op.name() for op in ops), 5)}")
        return report

    def _pass(self, **options: object) -> Pass:
        draws = SharedDraws() if self._reference.draws else None
        return replace(Pass(self._reference.model, self._device, draws=draws), **options)  # type: ignore[arg-type]

    def _plain(self) -> Pass:
        """Only what the device lacks is done on the host, so a wrong value spreads."""
        audit = self._audit
        helping = Audit(self._device, Follower(), only=audit.refused) if audit.refused else None
        return self._pass(handle=helping, follower=Follower() if audit.wrong else None)

    def _of_the_whole(self, plain: Pass) -> Iterator[Finding]:
        """What no operator accounts for."""
        reference, audit, watched = self._reference, self._audit, self._watched
        if plain.untied:
            yield wording.of_untying(plain.untied)
        if reference.task is Pass.forward:
            if not any(name.startswith(OUTPUT) for name in reference.own.results):
                self._report.caveats.append("the model returns nothing that can be compared")
            yield from self._of_precision(watched if audit.wrong else plain)
        if why := self._why_not_comparable(plain):
            self._report.caveats.append(f"only the operators were judged, since {why}")
            return
        if self._device == HOST or (audit.wrong and not watched.results):
            return
        judged = watched if audit.wrong else plain
        tied = plain.split_gradients
        wrong = [each for each in reference.deviations(judged) if each.name not in tied]
        if not wrong:
            return
        if watched.follower and watched.follower.autocast:
            self._report.caveats.append("only the operators were judged, since autocast differs")
            return
        if judged is plain and all(each.name in tied for each in reference.deviations(watched)):
            if not (audit.broke_ties or audit.coarse):  # for which the host's results stood in
                yield wording.of_vanishing(wrong)
            return
        in_gradients = not any(str(each.name).startswith(OUTPUT) for each in wrong)
        layer = None
        if watched.follower and (in_gradients or reference.task is Pass.forward):
            layer = reference.first_wrong_layer(watched)
            if layer:
                self._report.marks[list(watched.follower.layers).index(layer)] = "first wrong"
        yield wording.of_results(wrong, layer, sorted(op.name() for op in audit.unjudged))

    def _why_not_comparable(self, plain: Pass) -> str | None:
        if plain.draws and plain.draws.shapes != self._reference.draws:
            return "the device draws its random numbers in other operators than the host"
        return self._audit.strayed

    def _of_precision(self, done: Pass) -> Iterator[Finding]:
        """The host would agree with the device on an output that is worthless."""
        reference = self._reference
        for name, got in done.results.items():
            own, finer = reference.own.results.get(name), reference.finer.get(name)
            if own is None or not name.startswith(OUTPUT) or not got.numel():
                continue
            if _overflows(own, finer) and _overflows(got, finer):
                values = values_of(reference.own).items()
                first = next(n for n, x in values if _overflows(x, reference.finer.get(n)))
                yield wording.of_overflow(name, own.dtype, first)
                return
            if own.isnan().all() and got.isnan().all():
                yield Finding("wrong_result", f"{name} is all NaN, and so it is on the host")
                return

    def _measure(self, plain: Pass) -> None:
        reference, report, watched = self._reference, self._report, self._watched
        runs = {wording.HOST: reference.own} if self._device != HOST else {}
        runs[wording.DEVICE] = plain if plain.follower else watched
        if self._audit.wrong and self._device != HOST:
            runs[wording.MENDED] = watched
        for label, done in runs.items():
            layers = done.follower.layers if done.follower else {}
            report.curves[label] = {n: g.rms for n, g in reference.errors(layers).items()}
        report.marks |= {fault.layer: fault.culprit for fault in self._audit.wrong[::-1]}
        measure_results(report, reference, plain)


def measure_results(report: StageReport, reference: HostReference, done: Pass) -> None:
    """The outputs by the worst of them. Gradients by the median, as some are zero on paper."""
    for label, results in ((wording.HOST, reference.own.results), (wording.DEVICE, done.results)):
        floats = {name: x for name, x in results.items() if is_inexact(x)}
        errors = {name: each.rms for name, each in reference.errors(floats).items()}
        outputs = [error for name, error in errors.items() if name.startswith(OUTPUT)]
        others = sorted(error for name, error in errors.items() if not name.startswith(OUTPUT))
        report.errors[label] = max([*outputs, *others[len(others) // 2 :][:1]], default=0)
    if not reference.finer:
        report.caveats.append("the model does not run in float64")
    elif report.errors[wording.DEVICE] > _LOOSE and not report.findings:
        report.caveats.append("rounding alone moves the model's results by over a tenth")


def _overflows(values: Tensor, finer: Tensor | None) -> bool:
    if finer is None or finer.shape != values.shape:
        return False
    # A mask of the lowest number becomes -inf in one dtype and not in another.
    lost = values.isnan() | (values.isinf() & (finer.real > -1e4))
    return bool((lost & finer.isfinite()).any())
