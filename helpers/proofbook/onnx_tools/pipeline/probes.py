"""Choose the inputs to try: the given ones, then those boundary inputs that the model can take."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx

from proofbook.checking.state import target
from proofbook.errors import CannotRun
from proofbook.onnx_tools.oracle import CannotEvaluate, Expected
from proofbook.onnx_tools.oracle.arithmetic import attributes_of, is_float
from proofbook.onnx_tools.pipeline.boundaries import Boundaries, invented
from proofbook.onnx_tools.pipeline.failures import Broken, Probe
from proofbook.onnx_tools.pipeline.programs import Program
from proofbook.onnx_tools.pipeline.signature import Feeds, axes_of, inputs_of, is_named
from proofbook.onnx_tools.pipeline.workshop import Workshop

# At depth "quick", boundary inputs stop at this much work, counted in elements read and written.
_BUDGET = 200_000_000
_WORK_PER_NODE = 40_000
_WORK_PER_KEPT_ELEMENT = 20
_FEWEST = 4
EXAMPLE = "the example arguments"


class _Invalid(Exception):
    """Inputs that the model is not meant to take."""


@dataclass
class _Observations:
    """What one evaluation shows: its cost, how large each index may be, and false declarations."""

    feeds: Feeds
    declared: dict[str, Any]
    work: int = 0
    limits: dict[str, int] = field(default_factory=dict)
    contradicted: set[str] = field(default_factory=set)
    sizes: dict[str, int] = field(default_factory=dict)

    def __call__(self, node: onnx.NodeProto, operands: list[Any], results: list[Any]) -> None:
        touched = results if node.op_type == "Gather" else [*operands, *results]
        self.work += _WORK_PER_NODE + sum(getattr(x, "size", 0) for x in touched)
        if node.op_type in ("Gather", "GatherElements") and not node.domain:
            last = operands[0].shape[attributes_of(node).get("axis", 0)] - 1
            for name, fed in self.feeds.items():
                if np.may_share_memory(fed, operands[1]) or node.input[1] == name:
                    self.limits[name] = min(last, self.limits.get(name, last))
        for name, value in (
            *zip(node.input, operands, strict=True),
            *zip(node.output, results, strict=False),
        ):
            if isinstance(value, np.ndarray) and self.declared.get(name):
                for axis, size in zip(self.declared[name], value.shape, strict=False):
                    wanted = self.sizes.setdefault(axis, size) if is_named(axis) else axis
                    if isinstance(wanted, int) and wanted != size:
                        self.contradicted.add(name)


class Survey:
    """The probes for one model, and the reason for each boundary input that was left out.

    The module takes the inputs in `unanswered` and `not_finite`, but its export cannot run on the
    first kind, and gives NaN or infinity for the second.
    """

    def __init__(self, workshop: Workshop, model: onnx.ModelProto, program: Program | None) -> None:
        self._model, self._program, self._oracle = model, program, workshop.oracle(model)
        self._inputs = inputs_of(model)
        graph = model.graph
        self._declared = {
            v.name: axes_of(v) for v in (*graph.input, *graph.value_info, *graph.output)
        }
        self.probes: list[Probe] = []
        self.left_out: dict[str, str] = {}
        self.unanswered: list[tuple[str, Feeds, str]] = []
        self.not_finite: list[Probe] = []
        self.cut_short = False

    def explore(self, given: dict[str, Feeds]) -> None:
        """Take the labelled inputs, or make some up, and then vary the first of them."""
        first = None
        for label, feeds in given.items():
            try:
                seen = self._take_given(label, feeds)
            except _Invalid as error:
                if not self.probes:
                    raise CannotRun(f"the model cannot run on {label}: {error}") from error
            else:
                first = first or seen
        if not given:
            first = self._make_up()
        if first:
            self._vary(first)

    def take(self, probe: Probe, more: Feeds) -> None:
        """Take another model's probe, with `more` inputs, if it is safe. Raises CannotEvaluate."""
        expected = self._oracle.expect(feeds := probe.feeds | more)
        if not _all_doubtful(expected):
            self.probes.append(Probe(probe.label, feeds, expected, probe.generated))

    def _take_given(self, label: str, feeds: Feeds) -> _Observations | None:
        eager = self._eager(feeds, guarded=label != EXAMPLE)
        try:
            expected, seen = self._expect(feeds)
        except CannotEvaluate as error:
            if eager is None:
                raise _Invalid(error) from error
            self.unanswered.append((label, feeds, str(error)))
            return None
        self.probes.append(Probe(label, feeds, expected, eager=eager))
        return seen

    def _make_up(self) -> _Observations:
        reasons, fallback = [], None
        for feeds in invented(self._inputs):
            try:
                eager = self._eager(feeds, guarded=True)
                expected, seen = self._expect(feeds)
            except (_Invalid, CannotEvaluate) as error:
                reasons.append(str(error))
                continue
            found = Probe("made-up inputs", feeds, expected, eager=eager), seen
            fallback = fallback or found
            if not any(x.any() for x in expected.doubtful.values()) and not seen.contradicted:
                fallback = found
                break
        if not fallback:
            advice = "Give some with -p inputs FILE.npz."
            raise CannotRun(f"the model runs on no inputs made up for it ({reasons[0]}). {advice}")
        self.probes.append(fallback[0])
        return fallback[1]

    def _vary(self, first: _Observations) -> None:
        given = first.feeds
        kept = [*given.values(), *self.probes[0].expected.outputs]
        work = first.work + _WORK_PER_KEPT_ELEMENT * sum(getattr(x, "size", 0) for x in kept)
        most = len(self.probes) + max(_FEWEST, _BUDGET // max(work, 1))
        boundaries = Boundaries(self._model, self._inputs, given, first.limits)
        tried = {_fingerprint(probe.feeds) for probe in self.probes}
        for label, drawn in boundaries:
            if len(self.probes) >= most and target().depth != "full":
                self.cut_short = True
                return
            for name, feeds in boundaries.fallbacks(label, drawn):
                if (fingerprint := _fingerprint(feeds)) in tried:
                    continue
                tried.add(fingerprint)
                try:
                    self.probes.append(self._boundary_probe(name, feeds, first))
                    self.left_out.pop(label, None)
                    break
                except _Invalid as error:
                    self.left_out.setdefault(label, str(error))

    def _boundary_probe(self, label: str, feeds: Feeds, first: _Observations) -> Probe:
        resized = any(x.shape != feeds[name].shape for name, x in first.feeds.items())
        eager = self._eager(feeds, guarded=resized)
        try:
            expected, seen = self._expect(feeds)
        except CannotEvaluate as error:
            if self._eager(feeds, guarded=True) is not None:
                self.unanswered.append((label, feeds, str(error)))
            raise _Invalid(error) from error
        probe = Probe(label, feeds, expected, generated=True, eager=eager)
        if _all_doubtful(expected):
            if eager is not None and _finite(eager) and not _finite(expected.outputs):
                self.not_finite.append(probe)
            raise _Invalid(expected.hazard)
        for name, mine, theirs in zip(expected.names, expected.outputs, eager or [], strict=False):
            if is_float(mine) and mine.shape == theirs.shape:
                judged = np.isfinite(mine) & ~expected.doubtful.get(name, np.False_)
                if (judged & ~np.isfinite(theirs)).any():
                    raise _Invalid("the module gives NaN or infinity")
        if eager is None and (refused := expected.borrowed - self.probes[0].expected.borrowed):
            raise _Invalid(f"{min(refused)} has no defined result")
        if eager is None and (names := seen.contradicted - first.contradicted):
            raise _Invalid(f'the model declares another shape for "{min(names)}"')
        return probe

    def _expect(self, feeds: Feeds) -> tuple[Expected, _Observations]:
        seen = _Observations(feeds, self._declared)
        return self._oracle.expect(feeds, watch=seen), seen

    def _eager(self, feeds: Feeds, *, guarded: bool) -> list[Any] | None:
        if not (program := self._program):
            return None
        try:
            if guarded:
                program.check_guards(feeds)
            return program.outputs(program.call(program.leaves(feeds)))
        except Broken as error:
            raise _Invalid(error) from error


def _all_doubtful(expected: Expected) -> bool:
    return bool(expected.hazard) and all(x.all() for x in expected.doubtful.values())


def _finite(values: list[Any]) -> bool:
    return all(np.isfinite(x).all() for x in values if is_float(x))


def _fingerprint(feeds: Feeds) -> int:
    return hash(tuple((x.shape, x.tobytes()) for x in feeds.values()))
