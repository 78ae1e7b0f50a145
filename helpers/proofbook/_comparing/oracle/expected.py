"""Judge a candidate's outputs: is each difference rounding, or error?"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from proofbook._comparing.oracle.arithmetic import Disturbed, Native, Values, Wide, is_float
from proofbook._comparing.oracle.band import (
    Allowance,
    Band,
    ToleranceOf,
    allowance_of,
    no_tolerance,
)
from proofbook._comparing.oracle.differences import Distance, Mismatch, distance, worst
from proofbook._comparing.oracle.hazards import Hazard, Monitored, Patch
from proofbook._comparing.oracle.interpreter import (
    CannotEvaluate,
    Evaluation,
    Fallback,
    Interpreter,
    Progress,
    Watcher,
)
from proofbook._comparing.oracle.reach import Tensors, first_harmful_overflow, reached


class Oracle:
    """A model's meaning, by `onnx.reference`. External data is looked for in `folder`."""

    def __init__(
        self,
        model: onnx.ModelProto,
        *,
        folder: Path = Path(),
        fallback: Fallback | None = None,
        distrusted: Collection[str] = (),
    ) -> None:
        self._interpreter = Interpreter(model, folder, fallback, distrusted)

    def run(self, feeds: Mapping[str, Any], *, watch: Watcher | None = None) -> Values:
        """The outputs in the model's own precision. Raises CannotEvaluate."""
        return self._interpreter.evaluate(feeds, Evaluation(Native(), watch))

    def walk(self, feeds: Mapping[str, Any]) -> Iterator[Progress]:
        """Each node once it has run, with the values in use, which the caller may replace."""
        return self._interpreter.walk(feeds, Evaluation(Native()))

    def expect(
        self, feeds: Mapping[str, Any], *, watch: Watcher | None = None, patience: int = 24
    ) -> "Expected":
        """What any honest implementation gives for `feeds`. Raises CannotEvaluate.

        A result is wrong once `patience` runs with rounding-sized noise have not explained it.
        """
        return Expected(self._interpreter, feeds, watch, patience)


class Expected:
    """The right outputs for one set of inputs, and how far rounding can move each element.

    `hazards` are where the inputs made a NaN, an overflow or an undefined result, in order;
    `hazard` has the first of each kind in words.
    `random` names the outputs that depend on a random operator: only their shape and dtype count.
    `borrowed` names the operators that the fallback computed.
    """

    def __init__(
        self,
        interpreter: Interpreter,
        feeds: Mapping[str, Any],
        watch: Watcher | None,
        patience: int,
    ) -> None:
        self._interpreter, self._feeds, self._patience = interpreter, feeds, patience
        self.model = interpreter.model
        self.names = [output.name for output in self.model.graph.output]
        self._native = Monitored(interpreter.constants)
        run = Evaluation(self._native, watch)
        self.outputs = interpreter.evaluate(feeds, run)
        self.hazards = list(self._native.hazards)
        self._doubts = [hazard for hazard in self.hazards if hazard.kind != "narrowed"]
        self.undefined = [hazard for hazard in self._doubts if hazard.kind != "non_finite"]
        firsts = {h.kind: h for h in reversed(self._doubts)}
        self.hazard = ", and ".join(map(str, firsts.values())) or None
        self.borrowed = run.borrowed
        self.random = run.random.intersection(self.names)
        self._bands = {label: Band(x) for label, x in tensors(self.names, self.outputs)}
        self._runs, self._coarse = 0, False

    @property
    def _fixed(self) -> Tensors:
        return {
            label: x
            for name, output in zip(self.names, self.outputs, strict=True)
            if name not in self.random
            for label, x in tensors([name], [output])
        }

    @cached_property
    def doubtful(self) -> Tensors:
        """For each output that is not random, the elements that a hazard reaches."""
        return reached(self._fixed, self._doubts, self._rerun)

    @property
    def all_doubtful(self) -> bool:
        """Whether the hazards leave nothing to judge."""
        return bool(self.hazard) and all(x.all() for x in self.doubtful.values())

    @cached_property
    def undefined_elements(self) -> Tensors:
        """Those of them that no standard fixes."""
        return reached(self._fixed, self.undefined, self._rerun)

    @cached_property
    def overflow(self) -> tuple[Hazard, str, Any] | None:
        """The first overflow that changes an output, that output, and which of its elements."""
        if found := first_harmful_overflow(self._fixed, self.hazards, self._rerun):
            return found
        # A divisor that is too small for float16 leads to the same end.
        made = [hazard for hazard in self._doubts if not hazard.overflow and not self.undefined]
        if made and self._native.dtypes[made[0].value] == np.float16:
            wide = dict(tensors(self.names, self.wide))
            for label, own in self._fixed.items():
                alike = is_float(own) and label in wide and own.shape == wide[label].shape
                if alike and (lost := ~np.isfinite(own) & np.isfinite(wide[label])).any():
                    return made[0], label, lost
        return None

    def allowances(self, tolerance: ToleranceOf, *, estimate: bool = False) -> dict[str, Allowance]:
        """How closely each output that is not random is held.

        An `estimate` makes do with three runs if they leave every output within 0.1%.
        """
        if not self._fixed:
            return {}
        wide = dict(tensors(self.names, self.wide))
        while True:
            if self._runs > self._patience or (estimate and self._runs >= 3):
                found = {
                    label: allowance_of(self._bands[label], tolerance, wide.get(label))
                    for label in self._fixed
                }
                if self._runs > self._patience or all(
                    a.error <= a.size / 1e3 for a in found.values()
                ):
                    return found
            self._widen()

    def _rerun(self, patch: Patch) -> Tensors:
        patched = Monitored(self._interpreter.constants, patch)
        try:
            return dict(
                tensors(self.names, self._interpreter.evaluate(self._feeds, Evaluation(patched)))
            )
        except CannotEvaluate:
            return {}

    @cached_property
    def wide(self) -> Values:
        """The outputs when the arithmetic is done in float64."""
        try:
            return self._interpreter.evaluate(self._feeds, Evaluation(Wide(self._native.dtypes)))
        except CannotEvaluate:
            return self.outputs

    def judge(
        self,
        outputs: Sequence[Any] | Mapping[str, Any],
        *,
        tolerance: ToleranceOf = no_tolerance,
        lenient: bool = False,
    ) -> None:
        """Raise Mismatch unless `outputs` are right: all in order, or some of them by name.

        If `lenient`, the elements that a hazard reaches may hold anything.
        """
        __tracebackhide__ = True
        if not isinstance(outputs, Mapping):
            if len(outputs) != len(self.names):
                raise Mismatch("outputs", "number", "number", len(outputs), len(self.names))
            outputs = dict(zip(self.names, outputs, strict=True))
        for name, output in outputs.items():
            got = list(tensors([name], [output]))
            wanted = list(tensors([name], [self.outputs[self.names.index(name)]]))
            if [label for label, _ in got] != [label for label, _ in wanted]:
                raise Mismatch(name, "holds", "list", [n for n, _ in got], [n for n, _ in wanted])
            for label, tensor in got:
                self._judge(name, label, tensor, tolerance, lenient)

    def distances(self, outputs: Values, right: Values) -> dict[str, Distance]:
        """How far each of `outputs` that is not random is from the `right` one."""
        if not len(outputs) == len(right) == len(self.names):
            return {}
        got, wanted = dict(tensors(self.names, outputs)), dict(tensors(self.names, right))
        return {n: distance(got[n], wanted.get(n)) for n in self._fixed if n in got}

    def redrawn(self) -> Values:
        """The outputs once more, with new random numbers. Raises CannotEvaluate."""
        return self._interpreter.evaluate(self._feeds, Evaluation(Native()))

    def coarse(self) -> "Expected":
        """The same, but for a candidate that has only float32's accuracy in float64."""
        coarse = Expected(self._interpreter, self._feeds, None, self._patience)
        coarse._coarse = True
        return coarse

    def _judge(
        self, name: str, label: str, got: Any, tolerance: ToleranceOf, lenient: bool
    ) -> None:
        __tracebackhide__ = True
        band = self._bands[label]
        right = band.value
        if got.dtype == np.uint8 and right.dtype.name.startswith("float8"):
            got = got.view(right.dtype)  # ONNX Runtime hands these over as bytes
        if got.dtype != right.dtype and not {got.dtype.kind, right.dtype.kind} <= set("OSU"):
            raise Mismatch(name, "has dtype", "dtype", got.dtype, right.dtype)
        if lenient and self.hazard and label in self._fixed and self.doubtful[label].any():
            if got.shape == right.shape:
                got = np.where(self.doubtful[label], right, got)
            elif self.doubtful[label].all():
                return
        while not band.any_shape:
            if got.shape == right.shape and (
                name in self.random or not band.outside(got, tolerance).any()
            ):
                return
            if self._widen():
                continue
            if got.shape != right.shape:
                raise Mismatch(name, "has shape", "shape", got.shape, right.shape)
            margin = band.margin(right) if is_float(right) else None
            raise worst(name, got, right, band.outside(got, tolerance), margin=margin)

    def _widen(self) -> bool:
        """Take in one more honest result, on demand: most candidates pass early."""
        if self._runs > self._patience:
            return False
        self._runs += 1
        try:
            if self._runs == 3:
                outputs = self.wide
            else:
                noisy = Disturbed(self._runs - (1 if self._runs < 3 else 2), coarse=self._coarse)
                outputs = self._interpreter.evaluate(self._feeds, Evaluation(noisy))
        except CannotEvaluate:
            return True
        for label, tensor in tensors(self.names, outputs):
            if label in self._bands:
                self._bands[label].include(tensor)
        return True


def tensors(names: Iterable[str], values: Iterable[Any]) -> Iterable[tuple[str, Any]]:
    """Each tensor among `values`, which may be sequences or maps, with a label."""
    for name, value in zip(names, values, strict=True):
        if isinstance(value, list):
            labels = [f"{name}[{i}]" for i in range(len(value))]
            yield from tensors(labels, value)
        elif isinstance(value, dict):
            yield name, np.array([value[key] for key in sorted(value)], np.float32)
        elif value is not None:
            yield name, np.asarray(value)
