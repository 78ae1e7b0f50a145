"""The error of each stage's outputs, and its error against float64 along the graph."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import onnx

from proofbook import draw
from proofbook._comparing.compare import Probe, RunFailed, Workload
from proofbook._comparing.models.loading import LoadedModel
from proofbook._comparing.models.stages import deployed
from proofbook._comparing.models.verdicts import Stage, Verdict
from proofbook._comparing.oracle import CannotEvaluate
from proofbook._comparing.oracle.arithmetic import is_float
from proofbook._comparing.oracle.differences import distance
from proofbook._comparing.reduction import varying_nodes
from proofbook._comparing.runners import Runtime
from proofbook._comparing.signature import renamed
from proofbook._comparing.thinning import Places, can_thin, exposing_thinned, spread, thinned_name

_MOST_VALUES, _MOST_ELEMENTS = 24, 2**14
_EXACT, _BROKEN = 1e-12, 1e3
_COLOURS = {
    Stage.EXPORT: draw.INK,
    Stage.OPTIMIZE: draw.BLUE,
    Stage.RUNTIME_OFF: draw.GREEN,
    Stage.RUNTIME_ON: draw.ORANGE,
}


def draw_errors_by_stage(loaded: LoadedModel, verdicts: Mapping[Stage, Verdict]) -> None:
    rows = {loaded.title(s): v.comparison for s, v in verdicts.items() if v.comparison.results}
    size = 7.5, 1.2 + 0.35 * len(rows)
    with draw.figure("The error of each stage's outputs", size=size) as axes:
        for wrong, style in (
            (False, {"color": draw.BLUE, "label": "rounding, on the first input"}),
            (True, {"color": draw.RED, "marker": "x", "label": "error, on any input"}),
        ):
            points = [
                (_shown(max((d.relative for d in r.distances.values()), default=np.inf)), row)
                for row, comparison in enumerate(rows.values())
                for r in (comparison.wrong if wrong else comparison.results[:1])
                if wrong or (r.distances and not r.finding)
            ]
            if points:
                axes.scatter(*zip(*points, strict=True), zorder=3, **style)
        axes.set_yticks(range(len(rows)), list(rows))
        axes.set(ylim=(max(len(rows), 1) - 0.5, -0.5), xlabel="largest error ÷ largest value")
        _error_scale(axes.set_xscale, axes.set_xlim, axes.set_xticks)
        axes.grid(axis="y", color=draw.GREY, linewidth=0.5)
        if axes.collections:
            axes.figure.legend(loc="outside upper right", ncols=2)


def draw_errors_by_node(
    loaded: LoadedModel, verdicts: Mapping[Stage, Verdict], optimize: Verdict
) -> None:
    faults = [verdict.fault for verdict in verdicts.values() if verdict.fault]
    with draw.figure("The error of each stage along the graph", size=(7.5, 3.6)) as axes:
        axes.set_ylabel("largest error ÷ largest value")
        _error_scale(axes.set_yscale, axes.set_ylim, axes.set_yticks)
        if not (work := loaded.work) or not work.probes:
            axes.set_title("There is no ONNX model that runs")
            return
        probe = next((fault.probe for fault in faults if fault.probe), work.probes[0])
        culprits = [fault.value_name for fault in faults if fault.value_name]
        plain = deployed(loaded, work, optimize)[0].model
        versions = {Stage.OPTIMIZE: optimize.optimized}
        if verdicts.get(Stage.RUNTIME_OFF, Verdict()).fault:
            versions[Stage.RUNTIME_OFF] = plain
        # A value that is asked for cannot be fused away. So let the session fuse first, then ask.
        if Stage.RUNTIME_ON in verdicts:
            with suppress(RunFailed):
                versions[Stage.RUNTIME_ON] = Runtime(work.store, "all").rewritten(plain)
        kept = {stage: version for stage, version in versions.items() if version}
        operators = _chosen(work.model, list(kept.values()), culprits)
        curves = _curves(work, probe, kept, list(operators), culprits)
        places = {name: place for place, name in enumerate(operators)}
        for size, (stage, errors) in zip((9, 6.5, 4.5, 3), curves.items(), strict=False):
            points = [places[name] for name in errors], [_shown(e) for e in errors.values()]
            axes.plot(
                *points,
                "o-",
                color=_COLOURS[stage],
                markersize=size,
                linewidth=1,
                label=loaded.title(stage),
            )
        for name in places.keys() & set(culprits):
            axes.axvline(places[name], color=draw.RED, linestyle=":", label="first wrong value")
        axes.set_xticks(
            range(len(operators)),
            list(operators.values()),
            rotation=60,
            ha="right",
            rotation_mode="anchor",
            fontsize=7,
            parse_math=False,
        )
        if curves:
            axes.figure.legend(loc="outside upper right", ncols=3)


def _curves(
    work: Workload,
    probe: Probe,
    versions: Mapping[Stage, onnx.ModelProto],
    values: list[str],
    whole: list[str],
) -> dict[Stage, dict[str, float]]:
    """Each stage's error on those of the `values` that its version of the model keeps.

    It is taken on a sample of a large value, unless that is wanted `whole`.
    """
    try:
        places = _places(work, probe, [name for name in values if name not in whole])
        expected = work.store.oracle(exposing_thinned(work.model, values, places)).expect(
            probe.feeds
        )
    except CannotEvaluate:
        return {}
    shown_as = {name: thinned_name(name, places) for name in values}
    wide = dict(zip(expected.names, expected.wide, strict=True))
    precise = {name: wide[own] for name, own in shown_as.items() if own not in expected.random}

    def errors(names: list[str], outputs: list[Any]) -> dict[str, float]:
        got = dict(zip(names, outputs, strict=True))
        pairs = ((name, shown_as[name]) for name in precise if shown_as[name] in got)
        return {name: distance(got[own], precise[name]).relative for name, own in pairs}

    curves = {Stage.EXPORT: errors(expected.names, expected.outputs)}
    del expected, wide
    for stage, version in versions.items():
        shown = exposing_thinned(version, [n for n in _made(version) if n in precise], places)
        with suppress(RunFailed, CannotEvaluate):  # a version that cannot run has no curve
            if stage is Stage.OPTIMIZE:
                outputs = work.store.oracle(shown).run(renamed(probe.feeds, shown))
            else:
                outputs = Runtime(work.store, "off")(shown)(probe)
            curves[stage] = errors([output.name for output in shown.graph.output], outputs)
    return curves


def _places(work: Workload, probe: Probe, names: list[str]) -> Places:
    """The elements that stand for each of the large values. Raises CannotEvaluate."""
    steps = work.store.oracle(work.model).walk(probe.feeds) if can_thin(work.model) else ()
    return {
        name: spread(x.size, _MOST_ELEMENTS)
        for node, values in steps
        for name in node.output
        if name in names and is_float(x := values[name]) and x.size > 8 * _MOST_ELEMENTS
    }


def _chosen(
    model: onnx.ModelProto, versions: list[onnx.ModelProto], culprits: list[str]
) -> dict[str, str]:
    """Values spread along the graph; in a large one, floats that the stages keep."""
    nodes = [model.graph.node[index] for index in varying_nodes(model)]
    operators = {node.output[0]: node.op_type for node in nodes if node.output[0]}
    names = list(operators)
    sizes = {name for node in nodes if node.op_type in ("Shape", "Size") for name in node.output}
    constant = {t.name for t in model.graph.initializer} | (_made(model).keys() - operators.keys())
    for node in nodes:
        if sizes.issuperset(set(filter(None, node.input)) - constant):
            sizes.update(node.output)
    for keep in (operators.keys() - sizes, *map(_made, versions)):
        if (
            len(names) > _MOST_VALUES
            and len(fewer := [n for n in names if n in keep]) >= _MOST_VALUES / 2
        ):
            names = fewer
    evenly = {
        names[i] for i in np.linspace(0, len(names) - 1, min(len(names), _MOST_VALUES)).astype(int)
    }
    return {name: op for name, op in operators.items() if name in evenly or name in culprits}


def _made(model: onnx.ModelProto) -> dict[str, None]:
    return dict.fromkeys(name for node in model.graph.node for name in node.output)


def _shown(error: float) -> float:
    return _BROKEN if error == np.inf else float(np.clip(error, _EXACT, _BROKEN / 100))


def _error_scale(set_scale: Any, set_limits: Any, set_ticks: Any) -> None:
    set_scale("log")
    set_limits(_EXACT / 5, _BROKEN * 5)
    set_ticks(
        [_EXACT, 1e-9, 1e-6, 1e-3, 1, _BROKEN],
        ["1e-12\nor less", "1e-9", "1e-6", "1e-3", "1", "NaN, or\nno match"],
    )
    set_ticks([], minor=True)
