"""Judge a candidate's outputs: is each difference rounding, or error?"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from proofbook.onnx_tools.oracle.arithmetic import Disturbed, Native, Values, Wide, is_float
from proofbook.onnx_tools.oracle.band import Band
from proofbook.onnx_tools.oracle.hazards import Watchful
from proofbook.onnx_tools.oracle.interpreter import (
    CannotEvaluate,
    Interpreter,
    Run,
    StandIn,
    Watcher,
)


class Mismatch(AssertionError):
    """A result that rounding cannot explain. `name` is the value that is wrong.

    `reversed` is the message for when the candidate is the truth, and the model is on trial.
    """

    def __init__(
        self, name: str, verb: str, what: str, got: Any, right: Any, more: str = ""
    ) -> None:
        super().__init__(f'"{name}" {verb} {got!s}; the right {what} is {right!s}{more}')
        self.name = name
        self.reversed = f'"{name}" {verb} {right!s}; the right {what} is {got!s}{more}'


class Oracle:
    """A model's meaning, by `onnx.reference`. External data is looked for in `folder`."""

    def __init__(
        self,
        model: onnx.ModelProto,
        *,
        folder: Path = Path(),
        stand_in: StandIn | None = None,
        distrusted: Collection[str] = (),
    ) -> None:
        self._interpreter = Interpreter(model, folder, stand_in, distrusted)

    def run(self, feeds: Mapping[str, Any], *, watch: Watcher | None = None) -> Values:
        """The outputs in the model's own precision. Raises CannotEvaluate."""
        return self._interpreter.evaluate(feeds, Run(Native(), watch))

    def expect(
        self, feeds: Mapping[str, Any], *, watch: Watcher | None = None, patience: int = 24
    ) -> "Expected":
        """What any honest implementation gives for `feeds`. Raises CannotEvaluate.

        A result is wrong once `patience` runs with rounding-sized noise have not explained it.
        """
        return Expected(self._interpreter, feeds, watch, patience)


class Expected:
    """The right outputs for one set of inputs, and how far rounding can move each element.

    `hazard` says where the inputs first made a NaN, an overflow or an undefined result.
    `random` names the outputs that depend on a random operator: only their shape and dtype count.
    `borrowed` names the operators that the stand-in computed.
    """

    def __init__(
        self,
        interpreter: Interpreter,
        feeds: Mapping[str, Any],
        watch: Watcher | None,
        patience: int,
    ) -> None:
        self._interpreter, self._feeds, self._patience = interpreter, feeds, patience
        self.names = [output.name for output in interpreter.model.graph.output]
        self._native = Watchful()
        run = Run(self._native, watch)
        self.outputs = interpreter.evaluate(feeds, run)
        self.undefined = self._native.undefined
        self.hazard = self.undefined or self._native.non_finite
        self.borrowed = run.borrowed
        self.random = run.random.intersection(self.names)
        self._bands = {label: Band(x) for label, x in _tensors(self.names, self.outputs)}
        self._runs, self._coarse = 0, False

    @cached_property
    def wide(self) -> Values:
        """The outputs when the arithmetic is done in float64."""
        try:
            return self._interpreter.evaluate(self._feeds, Run(Wide(self._native.dtypes)))
        except CannotEvaluate:
            return self.outputs

    def judge(self, outputs: Sequence[Any] | Mapping[str, Any]) -> None:
        """Raise Mismatch unless `outputs` are right: all in order, or some of them by name."""
        __tracebackhide__ = True
        if not isinstance(outputs, Mapping):
            if len(outputs) != len(self.names):
                raise Mismatch("outputs", "number", "number", len(outputs), len(self.names))
            outputs = dict(zip(self.names, outputs, strict=True))
        for name, output in outputs.items():
            got = list(_tensors([name], [output]))
            wanted = list(_tensors([name], [self.outputs[self.names.index(name)]]))
            if [label for label, _ in got] != [label for label, _ in wanted]:
                raise Mismatch(name, "holds", "list", [n for n, _ in got], [n for n, _ in wanted])
            for label, tensor in got:
                self._judge(name, label, tensor)

    def redrawn(self) -> Values:
        """The outputs once more, with new random numbers. Raises CannotEvaluate."""
        return self._interpreter.evaluate(self._feeds, Run(Native()))

    def coarse(self) -> "Expected":
        """The same, but for a candidate that has only float32's accuracy in float64."""
        coarse = Expected(self._interpreter, self._feeds, None, self._patience)
        coarse._coarse = True
        return coarse

    def _judge(self, name: str, label: str, got: Any) -> None:
        __tracebackhide__ = True
        band = self._bands[label]
        right = band.value
        if got.dtype == np.uint8 and right.dtype.name.startswith("float8"):
            got = got.view(right.dtype)  # ONNX Runtime hands these over as bytes
        if got.dtype != right.dtype and not {got.dtype.kind, right.dtype.kind} <= set("OSU"):
            raise Mismatch(name, "has dtype", "dtype", got.dtype, right.dtype)
        while not band.any_shape:
            if got.shape == right.shape and (name in self.random or not band.outside(got).any()):
                return
            if self._widen():
                continue
            if got.shape != right.shape:
                raise Mismatch(name, "has shape", "shape", got.shape, right.shape)
            raise _worst(name, got, band)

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
                outputs = self._interpreter.evaluate(self._feeds, Run(noisy))
        except CannotEvaluate:
            return True
        for label, tensor in _tensors(self.names, outputs):
            if label in self._bands:
                self._bands[label].include(tensor)
        return True


def _tensors(names: Iterable[str], values: Iterable[Any]) -> Iterable[tuple[str, Any]]:
    """Each tensor among `values`, which may be sequences or maps, with a label."""
    for name, value in zip(names, values, strict=True):
        if isinstance(value, list):
            labels = [f"{name}[{i}]" for i in range(len(value))]
            yield from _tensors(labels, value)
        elif isinstance(value, dict):
            yield name, np.array([value[key] for key in sorted(value)], np.float32)
        elif value is not None:
            yield name, np.asarray(value)


def _worst(name: str, got: Any, band: Band) -> Mismatch:
    wrong, right = band.outside(got), band.value
    count = f"{np.count_nonzero(wrong)} of {wrong.size} elements wrong"
    if right.dtype.kind in "OSU":
        error = wrong
    else:
        with np.errstate(all="ignore"):
            error = np.abs(got.astype(np.float64) - right.astype(np.float64))
        error = np.where(wrong, np.nan_to_num(error, nan=np.inf), -1)
    index = np.unravel_index(np.argmax(error), wrong.shape)
    place = f"at {[int(i) for i in index]} " if index else ""
    if is_float(right) and np.isfinite(got[index]) and np.isfinite(right[index]) and right[index]:
        count += f"; rounding explains {float(np.asarray(band.margin(right))[index]):.2g}"
    return Mismatch(name, f"{place}is", "value", got[index], right[index], f" ({count})")
