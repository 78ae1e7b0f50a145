"""The one comparison: what a candidate gives on some inputs, as judged by a reference."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Protocol
from weakref import WeakKeyDictionary

import numpy as np
import onnx

from proofbook._backends.state import target
from proofbook._comparing.oracle import CannotEvaluate, Expected, Mismatch, Oracle
from proofbook._comparing.oracle.arithmetic import Values
from proofbook._comparing.oracle.band import ToleranceOf
from proofbook._comparing.oracle.differences import Distance, worst
from proofbook._comparing.oracle.interpreter import Watcher
from proofbook._comparing.random_ops import assert_drawn_alike, assert_still_random
from proofbook._comparing.signature import Feeds
from proofbook._comparing.silence import quietly
from proofbook._comparing.storage import ModelStore
from proofbook._records.findings import Cause, Finding, findings_of
from proofbook._records.phrases import clipped
from proofbook.errors import CannotRun


@dataclass(frozen=True, eq=False)
class Probe:
    """One set of inputs. On a `generated` one, what a hazard reaches is not judged."""

    label: str
    feeds: Feeds
    generated: bool = False
    draws: tuple[str, ...] = ()  # the feeds that stand for random numbers


Runner = Callable[[Probe], Values]  # raises RunFailed
Backend = Callable[[onnx.ModelProto], Runner]  # raises RunFailed


class RunFailed(Exception):
    """A runner gave no valid result. `outputs` are what an invalid model computes all the same."""

    def __init__(
        self, message: str, cause: Cause = "wrong_result", outputs: Values | None = None
    ) -> None:
        super().__init__(message)
        self.cause, self.outputs = cause, outputs


class Reference(Protocol):
    """A runner whose outputs are right, and which knows how far others may lie from them."""

    def __call__(self, probe: Probe) -> Values: ...

    def expect(self, probe: Probe) -> Expected:
        """The oracle's answer."""

    def judge(self, probe: Probe, outputs: Values, candidate: Runner) -> None:
        """Raise Mismatch unless `outputs`, which `candidate` gave, are right."""


@dataclass(frozen=True)
class ProbeResult:
    """For one probe: how far each output of a candidate is off, and which `value` is wrong."""

    probe: Probe
    finding: Finding | None = None
    value: str | None = None
    distances: Mapping[str, Distance] = field(default_factory=dict)


@dataclass(frozen=True)
class Comparison:
    results: tuple[ProbeResult, ...] = ()

    @property
    def wrong(self) -> list[ProbeResult]:
        return [result for result in self.results if result.finding]

    @property
    def right(self) -> list[Probe]:
        return [result.probe for result in self.results if not result.finding]

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(result.finding for result in self.results if result.finding)


def compare(reference: Reference, candidate: Runner, inputs: Iterable[Probe]) -> Comparison:
    """Run `candidate` on each of `inputs`. There is a finding for each that it gets wrong."""
    return Comparison(tuple(_result(reference, candidate, probe) for probe in inputs))


def _result(reference: Reference, candidate: Runner, probe: Probe) -> ProbeResult:
    try:
        outputs, finding, value = candidate(probe), None, None
    except RunFailed as error:
        finding, value = Finding(error.cause, str(error), operands=probe.label), None
        if error.outputs is None:
            return ProbeResult(probe, finding)
        outputs = error.outputs
    try:
        reference.judge(probe, outputs, candidate)
    except Mismatch as error:
        message = f"{error}; {finding.message}" if finding else str(error)
        finding = Finding(
            "wrong_result", message, operands=probe.label, got=error.got, expected=error.right
        )
        value = error.name
    measured = reference.expect(probe).distances(outputs, reference(probe))
    return ProbeResult(probe, finding, value, measured)


class OracleReference:
    """A model under the oracle, which remembers its answers."""

    def __init__(
        self, oracle: Oracle, *, patience: int = 24, tolerance: ToleranceOf | None = None
    ) -> None:
        self._tolerance = tolerance  # in place of the profile's
        self._oracle, self._exact, self._patience = oracle, False, patience
        self._answers: WeakKeyDictionary[Probe, Expected] = WeakKeyDictionary()

    def __call__(self, probe: Probe) -> Values:
        try:
            return self.expect(probe).outputs
        except CannotEvaluate as error:
            raise RunFailed(f"it cannot run: {error}") from error

    def exactly(self) -> "OracleReference":
        """The same answers, with no rounding or tolerance allowed unless there is a hazard."""
        exact = copy(self)
        exact._exact = True
        return exact

    def expect(self, probe: Probe) -> Expected:
        """The right answer. Raises CannotEvaluate."""
        return self._answers.get(probe) or self.evaluate(probe)

    def evaluate(self, probe: Probe, watch: Watcher | None = None) -> Expected:
        """Like `expect`, but anew, showing each node to `watch`."""
        expected = self._oracle.expect(probe.feeds, watch=watch, patience=self._patience)
        self._answers[probe] = expected
        return expected

    def judge(self, probe: Probe, outputs: Values, candidate: Runner) -> None:
        expected = self.expect(probe)
        if self._exact:
            expected.judge(outputs)
            for name, got, right in zip(expected.names, outputs, expected.outputs, strict=True):
                tensor = isinstance(right, np.ndarray)
                if tensor and not expected.hazard and (got != right).any():
                    raise worst(name, got, right, got != right)
            return
        expected.judge(
            outputs, tolerance=self._tolerance or target().tolerance, lenient=probe.generated
        )
        if not probe.generated:
            with suppress(RunFailed):  # a draw may itself be out of the model's range
                assert_still_random(expected, outputs, lambda: candidate(probe))
                assert_drawn_alike(expected, lambda: candidate(probe))


@dataclass(frozen=True, eq=False)
class Workload:
    """A model, the inputs to try on it, and the reference that knows its right outputs."""

    store: ModelStore
    model: onnx.ModelProto
    reference: OracleReference
    probes: tuple[Probe, ...]

    def on(self, backend: Backend) -> Comparison:
        """Compare what `backend` makes of the model. If it cannot start, every probe is wrong."""
        try:
            candidate = backend(self.model)
        except RunFailed as error:
            finding = Finding(error.cause, str(error))
            return Comparison(tuple(ProbeResult(probe, finding) for probe in self.probes))
        return compare(self.reference, candidate, self.probes)

    def answers(self) -> list[Expected]:
        return [self.reference.expect(probe) for probe in self.probes]

    def only(self, probes: Iterable[Probe]) -> "Workload":
        return replace(self, probes=tuple(probes))


@contextmanager
def catching(what: str) -> Iterator[None]:
    """The border around code under test. It runs silently, and any error becomes RunFailed."""
    try:
        with quietly(logging.CRITICAL):
            yield
    except (RunFailed, CannotRun):
        raise
    except (Exception, SystemExit) as error:  # noqa: BLE001 - raised again below
        root: BaseException = error
        while root.__cause__:
            root = root.__cause__
        text = " ".join(re.sub(r"\x1b\[[\d;]*m", "", str(root)).split())
        text = re.sub(r"Load model from \S+ failed:", "", text)  # a scratch file's path
        refused = findings_of(root)[0].cause == "unsupported"
        message = f"{what} {type(root).__name__}: {' '.join(clipped(text, 480).split())}"
        raise RunFailed(message, "unsupported" if refused else "exception") from root
