"""The one comparison: what a candidate gives on some inputs, as judged by a reference."""

import logging
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, replace
from typing import Protocol
from weakref import WeakKeyDictionary

import numpy as np
import onnx

from proofbook._comparing.oracle import CannotEvaluate, Expected, Mismatch, Oracle
from proofbook._comparing.oracle.arithmetic import Values
from proofbook._comparing.oracle.interpreter import Watcher
from proofbook._comparing.random_ops import assert_still_random
from proofbook._comparing.signature import Feeds
from proofbook._comparing.storage import ModelStore
from proofbook.checking.state import target
from proofbook.errors import CannotRun
from proofbook.findings import Cause, Finding, findings_of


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

    def judge(self, probe: Probe, outputs: Values, candidate: Runner) -> None:
        """Raise Mismatch unless `outputs`, which `candidate` gave, are right."""


@dataclass(frozen=True)
class Attempt:
    """What a candidate made of one probe. `value` names the wrong output, if it gave any."""

    probe: Probe
    outputs: Values | None
    finding: Finding | None = None
    value: str | None = None


@dataclass(frozen=True)
class Comparison:
    attempts: tuple[Attempt, ...] = ()

    @property
    def wrong(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.finding]

    @property
    def right(self) -> list[Probe]:
        return [attempt.probe for attempt in self.attempts if not attempt.finding]

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(attempt.finding for attempt in self.attempts if attempt.finding)


def compare(reference: Reference, candidate: Runner, inputs: Iterable[Probe]) -> Comparison:
    """Run `candidate` on each of `inputs`. There is a finding for each that it gets wrong."""
    return Comparison(tuple(_attempt(reference, candidate, probe) for probe in inputs))


def _attempt(reference: Reference, candidate: Runner, probe: Probe) -> Attempt:
    outputs: Values | None
    try:
        outputs, finding = candidate(probe), None
    except RunFailed as error:
        outputs, finding = error.outputs, Finding(error.cause, str(error), operands=probe.label)
    try:
        if outputs is not None:
            reference.judge(probe, outputs, candidate)
    except Mismatch as error:
        message = f"{error}; {finding.message}" if finding else str(error)
        values = {"operands": probe.label, "got": error.got, "expected": error.right}
        return Attempt(probe, outputs, Finding("wrong_result", message, **values), error.name)
    # The outputs of a large model are not worth their memory once they are known to be right.
    return Attempt(probe, None if probe.generated and not finding else outputs, finding)


class OracleReference:
    """A model under the oracle, which remembers its answers."""

    def __init__(self, oracle: Oracle, *, patience: int = 24) -> None:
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
                if tensor and not expected.hazard and (wrong := got != right).any():
                    raise Mismatch(name, "holds", "value", got[wrong][0], right[wrong][0])
            return
        expected.judge(outputs, tolerance=target().tolerance, lenient=probe.generated)
        if not probe.generated:
            with suppress(RunFailed):  # a draw may itself be out of the model's range
                assert_still_random(expected, outputs, lambda: candidate(probe))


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
            return Comparison(tuple(Attempt(probe, None, finding) for probe in self.probes))
        return compare(self.reference, candidate, self.probes)

    def answers(self) -> list[Expected]:
        return [self.reference.expect(probe) for probe in self.probes]

    def only(self, probes: Iterable[Probe]) -> "Workload":
        return replace(self, probes=tuple(probes))


@contextmanager
def catching(what: str) -> Iterator[None]:
    """The border around code under test. It runs silently, and any error becomes RunFailed."""
    level = logging.root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except (RunFailed, CannotRun):
        raise
    except (Exception, SystemExit) as error:  # noqa: BLE001 - raised again below
        root: BaseException = error
        while root.__cause__:
            root = root.__cause__
        text = " ".join(re.sub(r"\x1b\[[\d;]*m", "", str(root)).split())
        text = re.sub(r"Load model from \S+ failed:", "", text)  # a scratch file's path
        text = text if len(text) <= 400 else f"{text[:240]} ... {text[-155:]}"
        refused = findings_of(root)[0].cause == "unsupported"
        message = f"{what} {type(root).__name__}: {text}"
        raise RunFailed(message, "unsupported" if refused else "exception") from root
    finally:
        logging.disable(level)
