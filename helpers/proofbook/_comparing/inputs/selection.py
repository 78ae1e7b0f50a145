"""Choose the inputs to try: the given ones, then those boundary inputs that the model can take."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx

from proofbook._backends.state import target
from proofbook._comparing.compare import OracleReference, Probe, RunFailed
from proofbook._comparing.inputs.boundaries import Boundaries, invented
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.oracle.arithmetic import Values, attributes_of, is_float
from proofbook._comparing.oracle.differences import not_finite
from proofbook._comparing.signature import Feeds, axes_of, inputs_of, is_named
from proofbook.errors import CannotRun

# A module's outputs, after its export's guards if asked. Raises RunFailed.
Eager = Callable[[Probe, bool], Values]
# At depth "quick", boundary inputs stop at this much work, counted in elements read and written.
_BUDGET = 200_000_000
_WORK_PER_NODE = 40_000
_WORK_PER_KEPT_ELEMENT = 20
_FEWEST = 4
EXAMPLE = "the example arguments"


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


class Selection:
    """The probes for one model: the `given` ones or one that is made up, then their variations.

    `left_out` has the reason for each variation that was not taken. The module takes those in
    `export_only`, but its export cannot run on them, or gives nothing there that can be judged.
    """

    def __init__(
        self,
        model: onnx.ModelProto,
        reference: OracleReference,
        eager: Eager | None,
        given: dict[str, Feeds],
        *,
        at_edges: bool = True,
    ) -> None:
        self._model, self._reference, self._eager = model, reference, eager
        values = (*model.graph.input, *model.graph.value_info, *model.graph.output)
        self._declared = {value.name: axes_of(value) for value in values}
        self.probes: list[Probe] = []
        self.export_only: list[Probe] = []
        self.left_out: dict[str, str] = {}
        self.cut_short = False
        seen = [self._take_given(Probe(label, feeds)) for label, feeds in given.items()]
        if first := next(filter(None, seen), None) if given else self._make_up():
            self._vary(first, at_edges)

    def _take_given(self, probe: Probe) -> _Observations | None:
        try:
            seen = self._observe(probe, guarded=probe.label != EXAMPLE)
        except (RunFailed, CannotEvaluate) as error:
            if self._eager and isinstance(error, CannotEvaluate):
                self.export_only.append(probe)
            elif not self.probes:
                raise CannotRun(f"the model cannot run on {probe.label}: {error}") from error
            else:
                self.left_out[probe.label] = str(error)
            return None
        self.probes.append(probe)
        return seen

    def _make_up(self) -> _Observations:
        reasons, found = [], None
        for feeds in invented(inputs_of(self._model)):
            try:
                seen = self._observe(probe := Probe("made-up inputs", feeds), guarded=True)
            except (RunFailed, CannotEvaluate) as error:
                reasons.append(str(error))
                continue
            doubtful = self._reference.expect(probe).doubtful
            if not seen.contradicted and not any(x.any() for x in doubtful.values()):
                found = probe, seen
                break
            found = found or (probe, seen)
        if not found:
            advice = "Give some with -p inputs FILE.npz."
            raise CannotRun(f"the model runs on no inputs made up for it ({reasons[0]}). {advice}")
        self.probes.append(found[0])
        return found[1]

    def _vary(self, first: _Observations, at_edges: bool) -> None:
        kept = [*first.feeds.values(), *self._reference(self.probes[0])]
        work = first.work + _WORK_PER_KEPT_ELEMENT * sum(getattr(x, "size", 0) for x in kept)
        most = len(self.probes) + max(_FEWEST, _BUDGET // max(work, 1))
        boundaries = Boundaries(self._model, inputs_of(self._model), first.feeds, first.limits)
        tried = {_fingerprint(probe.feeds) for probe in self.probes}
        for label, drawn in boundaries if at_edges else boundaries.ordinary():
            if len(self.probes) >= most and target().depth != "full":
                self.cut_short = True
                return
            for name, feeds in boundaries.fallbacks(label, drawn):
                if (fingerprint := _fingerprint(feeds)) in tried:
                    continue
                tried.add(fingerprint)
                try:
                    why = self._why_unfit(probe := Probe(name, feeds, generated=True), first)
                except RunFailed as error:
                    why = str(error)
                if not why:
                    self.probes.append(probe)
                    self.left_out.pop(label, None)
                    break
                self.left_out.setdefault(label, why)

    def _why_unfit(self, probe: Probe, first: _Observations) -> str | None:
        resized = any(x.shape != probe.feeds[name].shape for name, x in first.feeds.items())
        try:
            seen = self._observe(probe, guarded=resized)
        except CannotEvaluate as error:
            if self._eager:
                self._eager(probe, True)
                self.export_only.append(probe)
            return str(error)
        expected = self._reference.expect(probe)
        eager = self._eager(probe, False) if self._eager else []
        if expected.all_doubtful:
            if eager and _finite(eager) and not _finite(expected.outputs):
                self.export_only.append(probe)
            return expected.hazard
        for name, mine, theirs in zip(expected.names, expected.outputs, eager, strict=False):
            lost = not_finite(theirs, mine)
            if lost.any() and (lost & ~expected.doubtful.get(name, np.False_)).any():
                return "the module gives NaN or infinity"
        if self._eager:
            return None
        if refused := expected.borrowed - self._reference.expect(self.probes[0]).borrowed:
            return f"{min(refused)} has no defined result"
        if names := seen.contradicted - first.contradicted:
            return f'the model declares another shape for "{min(names)}"'
        return None

    def _observe(self, probe: Probe, *, guarded: bool) -> _Observations:
        """Raises RunFailed if the module refuses `probe`, and CannotEvaluate if the graph does."""
        if self._eager:
            self._eager(probe, guarded)
        self._reference.evaluate(probe, seen := _Observations(probe.feeds, self._declared))
        return seen


def _finite(values: list[Any]) -> bool:
    return all(np.isfinite(x).all() for x in values if is_float(x))


def _fingerprint(feeds: Feeds) -> int:
    return hash(tuple((x.shape, x.tobytes()) for x in feeds.values()))
