"""The reference as a judge: it holds an exact conversion to rounding, a lossy one to a budget."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

import onnx

from proofbook._backends.state import target
from proofbook._comparing.compare import Backend, OracleReference, Probe, RunFailed, Runner, compare
from proofbook._comparing.conversions.budgets import Budget
from proofbook._comparing.conversions.graphs import Wiring
from proofbook._comparing.conversions.labels import measure_decided
from proofbook._comparing.conversions.measures import (
    Measures,
    Typical,
    measure,
    typical_of,
    worst_of,
)
from proofbook._comparing.conversions.samples import HELD, Samples
from proofbook._comparing.models.eager import EagerReference
from proofbook._comparing.oracle import Allowance, CannotEvaluate, Expected, Mismatch
from proofbook._comparing.oracle.arithmetic import Values
from proofbook._comparing.oracle.differences import apart, not_finite, worst
from proofbook._comparing.oracle.expected import tensors
from proofbook._comparing.signature import renamed
from proofbook._comparing.storage import ModelStore
from proofbook._comparing.structure import exposing
from proofbook._records.findings import Finding
from proofbook.errors import CannotRun


@dataclass(frozen=True)
class Reading:
    """One sample's measures by output, and its `finding` if it is wrong whatever the budget."""

    label: str
    generated: bool = False
    measures: Mapping[str, Measures] = field(default_factory=dict)
    finding: Finding | None = None


@dataclass(frozen=True)
class Assessment:
    """A model's readings on some samples, held to `budget`, or with None to rounding."""

    readings: Sequence[Reading]
    budget: Budget | None

    @cached_property
    def totals(self) -> dict[str, Measures]:
        """Each output at its worst. The edges that an exact conversion is tried at do not count."""
        counted = [each.measures for each in self.readings if self.budget or not each.generated]
        names = dict.fromkeys(name for measures in counted for name in measures)
        return {name: worst_of([m[name] for m in counted if name in m]) for name in names}

    @property
    def spent(self) -> float:
        """The share of the budget that is used. Over 1 is too much."""
        failed = any(each.finding for each in self.readings)
        return math.inf if failed else max(self._shares(self.totals).values(), default=0)

    @property
    def wrong(self) -> list[Reading]:
        """The readings that would fail by themselves, the worst first."""
        failed = [each for each in self.readings if each.finding]
        over = [each for each in self.readings if not each.finding and self.spent_on(each) > 1]
        return failed + sorted(over, key=self.spent_on, reverse=True)

    @property
    def worst(self) -> Reading:
        return next(iter(self.wrong), None) or max(self.readings, key=self.spent_on)

    def spent_on(self, reading: Reading) -> float:
        shares = self._shares(reading.measures).values()
        return math.inf if reading.finding else max(shares, default=0)

    @property
    def symptom(self) -> Finding | None:
        """What is wrong, if anything is."""
        if self.spent <= 1:
            return None
        if self.worst.finding or not self.budget:
            return self.worst.finding
        shares = self._shares(self.totals)
        name = max(shares, key=shares.__getitem__)
        message = f'in "{name}", {self.budget.breach(self.totals[name])}'
        return Finding("wrong_result", message, operands=self.worst.label)

    def _shares(self, measures: Mapping[str, Measures]) -> dict[str, float]:
        budget = self.budget
        return {n: max(budget.spent(m).values()) if budget else 0 for n, m in measures.items()}


class Original:
    """The reference, with its samples. For a module, `eager` is right, and `model` its export."""

    def __init__(
        self,
        store: ModelStore,
        model: onnx.ModelProto,
        oracle: OracleReference,
        eager: EagerReference | None,
        samples: Samples,
        budget: Budget | None,
    ) -> None:
        self.model, self.samples, self.budget = model, samples, budget
        self._store, self._oracle, self._eager = store, oracle, eager
        self._exported_right: WeakKeyDictionary[Probe, bool] = WeakKeyDictionary()
        self._wiring = Wiring(model)
        first = [self.right(probe) for probe in islice(samples.values(), HELD)]
        names = dict.fromkeys(name for outputs in first for name in outputs)
        self._typical = {n: typical_of(each[n] for each in first if n in each) for n in names}

    def expect(self, probe: Probe) -> Expected:
        """The oracle's answer. Raises CannotRun."""
        try:
            return self._oracle.expect(probe)
        except CannotEvaluate as error:
            raise CannotRun(f"the reference cannot run on {probe.label}: {error}") from error

    def right(self, probe: Probe) -> dict[str, Any]:
        """The reference's outputs, less those that depend on random numbers. Raises CannotRun."""
        expected = self.expect(probe)
        try:
            outputs = self._eager(probe) if self._eager else expected.outputs
        except RunFailed as error:
            raise CannotRun(f"the reference cannot run on {probe.label}: {error}") from error
        return _fixed(expected, outputs)

    def assess(
        self, backend: Backend, model: onnx.ModelProto, labels: Iterable[str] | None = None
    ) -> Assessment:
        """What `backend` makes of `model`, on the samples with those `labels`, or on all."""
        labels = list(self.samples if labels is None else labels)
        try:
            runner = backend(model)
        except RunFailed as error:
            finding = Finding(error.cause, str(error))
            return Assessment([Reading(label, finding=finding) for label in labels], self.budget)
        readings, judging = [], not self.budget
        for label in labels:
            readings.append(self._read(runner, self.samples[label], to_rounding=judging))
            # To rule rounding out takes two dozen runs of the oracle, and once is enough.
            judging = judging and not readings[-1].finding
        return Assessment(readings, self.budget)

    def allowances(self) -> dict[str, Allowance]:
        """How closely rounding holds each output on the first sample. Empty under a budget."""
        first = self.expect(self.samples.first)
        return {} if self.budget else first.allowances(target().tolerance, estimate=True)

    def is_exported_right(self, probe: Probe) -> bool:
        """Whether `model` stands for the reference on this probe, as a file always does."""
        if self._eager and probe not in self._exported_right:
            self._exported_right[probe] = not compare(self._eager, self._oracle, [probe]).wrong
        return self._exported_right.get(probe, True)

    def _read(self, runner: Runner, probe: Probe, *, to_rounding: bool) -> Reading:
        right, measures, finding = self.right(probe), {}, None
        try:
            got = _fixed(self.expect(probe), outputs := runner(probe))
            if list(got) != list(right):
                raise Mismatch("outputs", "are", "list", list(got), list(right))
            for name, x in got.items():
                if x.shape == right[name].shape:
                    measures[name] = self._measured(name, x, right[name], probe)
                elif self.budget:
                    raise Mismatch(name, "has shape", "shape", x.shape, right[name].shape)
            if to_rounding:
                self._hold_to_rounding(probe, outputs, runner)
        except RunFailed as error:
            finding = Finding(error.cause, str(error), operands=probe.label)
        except Mismatch as error:
            values: dict[str, Any] = {"got": error.got, "expected": error.right}
            finding = Finding("wrong_result", str(error), operands=probe.label, **values)
        return Reading(probe.label, probe.generated, measures, finding)

    def _measured(self, name: str, got: Any, right: Any, probe: Probe) -> Measures:
        def evaluate(names: Sequence[str]) -> list[Any]:
            shown = exposing(self.model, list(dict.fromkeys(names)))
            results = self._store.oracle(shown).run(probe.feeds)
            values = dict(zip((each.name for each in shown.graph.output), results, strict=True))
            return [values[each] for each in names]

        decided = measure_decided(self._wiring, name, got, right, evaluate)
        return decided or measure(got, right, self._typical.get(name, Typical()))

    def _hold_to_rounding(self, probe: Probe, outputs: Values, runner: Runner) -> None:
        if self.is_exported_right(probe):
            return self._oracle.judge(probe, outputs, runner)
        # The oracle knows only the export, so it cannot say how far rounding moves the module.
        got = _fixed(self.expect(probe), outputs)
        for name, right in self.right(probe).items():
            if mismatch := apart(name, got[name], right):
                raise mismatch
            if (lost := not_finite(got[name], right)).any():
                raise worst(name, got[name], right, lost)


def as_written(store: ModelStore) -> Backend:
    """The oracle as a backend. It rounds every result to the type that the graph gives it."""

    def backend(model: onnx.ModelProto) -> Callable[[Probe], Values]:
        oracle = store.oracle(model)

        def evaluate(probe: Probe) -> Values:
            try:
                return oracle.run(renamed(probe.feeds, model))
            except CannotEvaluate as error:
                raise RunFailed(f"it cannot run on {probe.label}: {error}", "exception") from error

        return evaluate

    return backend


def _fixed(expected: Expected, outputs: Values) -> dict[str, Any]:
    named = zip(expected.names, outputs, strict=True)
    return {
        n: x for name, y in named if name not in expected.random for n, x in tensors([name], [y])
    }
