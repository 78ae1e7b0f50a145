"""Error against float64, by stage and by node."""

from contextlib import suppress
from typing import Any

import numpy as np
import onnx

from proofbook import draw
from proofbook.onnx_tools.oracle import CannotEvaluate
from proofbook.onnx_tools.pipeline.cutting import varying_nodes
from proofbook.onnx_tools.pipeline.failures import Broken
from proofbook.onnx_tools.pipeline.findings import TITLES, output_error, relative_error
from proofbook.onnx_tools.pipeline.journey import Journey
from proofbook.onnx_tools.pipeline.signature import Feeds
from proofbook.onnx_tools.pipeline.stages import Runtime, exposing, renamed

_MOST_VALUES = 24
_EXACT, _BROKEN = 1e-12, 1e3
_COLOURS = {
    "export": draw.INK,
    "optimize": draw.BLUE,
    "runtime_off": draw.GREEN,
    "runtime_on": draw.ORANGE,
}


def draw_errors_by_stage(journey: Journey) -> None:
    """For each stage, the error on the first input, and on every input where it is wrong."""
    rows = {}
    if journey.probes and (eager := journey.probes[0].eager) is not None:
        rows[TITLES["eager"]] = [(output_error(eager, journey.probes[0].expected), False)]
    for stage in ("device", "export", "optimize", "runtime_off", "runtime_on"):
        if verdict := journey.verdicts.get(stage):
            rows[journey.title(stage)] = verdict.errors
    rows = {title: errors for title, errors in rows.items() if errors}
    with draw.figure(
        "The error of each stage's outputs", size=(7.5, 1.2 + 0.35 * len(rows))
    ) as axes:
        for wrong, style in (
            (False, {"color": draw.BLUE, "label": "rounding, on the first input"}),
            (True, {"color": draw.RED, "marker": "x", "label": "error, on any input"}),
        ):
            points = [
                (_shown(e), row)
                for row, errors in enumerate(rows.values())
                for e, bad in errors
                if bad == wrong
            ]
            if points:
                axes.scatter(*zip(*points, strict=True), zorder=3, **style)
        axes.set_yticks(range(len(rows)), list(rows))
        axes.set(
            ylim=(max(len(rows), 1) - 0.5, -0.5),
            xlabel="largest error ÷ largest value, against float64",
        )
        _error_scale(axes.set_xscale, axes.set_xlim, axes.set_xticks)
        axes.grid(axis="y", color=draw.GREY, linewidth=0.5)
        if rows:
            axes.figure.legend(loc="outside upper right", ncols=2)


def draw_errors_by_node(journey: Journey) -> None:
    """The error along the graph, on the first input that shows a fault, or else on the first."""
    findings = [
        v.finding for v in journey.verdicts.values() if v.finding and v.finding.feeds is not None
    ]
    with draw.figure("The error of each stage along the graph", size=(7.5, 3.6)) as axes:
        axes.set_ylabel("largest error ÷ largest value")
        _error_scale(axes.set_yscale, axes.set_ylim, axes.set_yticks)
        if not (model := journey.subject.model) or not journey.probes:
            axes.set_title("There is no model that runs")
            return
        feeds = findings[0].feeds if findings else journey.probes[0].feeds
        culprits = [finding.value_name for finding in findings if finding.value_name]
        operators, curves = _curves(journey, model, feeds or {}, culprits)
        places = {name: place for place, name in enumerate(operators)}
        for size, (stage, errors) in zip((9, 6.5, 4.5, 3), curves.items(), strict=False):
            points = [places[name] for name in errors], [_shown(e) for e in errors.values()]
            axes.plot(
                *points,
                "o-",
                color=_COLOURS[stage],
                markersize=size,
                linewidth=1,
                label=journey.title(stage),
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
    journey: Journey, model: onnx.ModelProto, feeds: Feeds, culprits: list[str]
) -> tuple[dict[str, str], dict[str, dict[str, float]]]:
    """The operator behind each chosen value, and each stage's error on the values that it keeps."""
    workshop, deployed = journey.workshop, journey.deployed()[0]
    versions = {"optimize": journey.optimized}
    if (plain := journey.verdicts.get("runtime_off")) and plain.finding:
        versions["runtime_off"] = deployed
    # A value that is asked for cannot be fused away. So let the session fuse first, and then ask.
    with suppress(Broken):
        versions["runtime_on"] = Runtime(workshop, "all").rewritten(deployed)
    operators = _chosen(model, [v for v in versions.values() if v], culprits)
    try:
        expected = workshop.oracle(exposing(model, list(operators))).expect(feeds)
    except CannotEvaluate:
        return operators, {}
    pairs = zip(expected.names, expected.wide, strict=True)
    precise = {name: x for name, x in pairs if name in operators and name not in expected.random}

    def errors(names: list[str], values: list[Any]) -> dict[str, float]:
        got = dict(zip(names, values, strict=True))
        return {
            n: relative_error(got[n], precise[n]) for n in operators if n in got and n in precise
        }

    curves = {"export": errors(expected.names, expected.outputs)}
    del expected
    for stage, version in versions.items():
        if version:
            shown = exposing(version, [name for name in _made(version) if name in precise])
            with suppress(Broken, CannotEvaluate):
                runner = (
                    workshop.oracle(shown).run
                    if stage == "optimize"
                    else Runtime(workshop, "off")(shown)
                )
                curves[stage] = errors(
                    [o.name for o in shown.graph.output], runner(renamed(feeds, shown))
                )
    return operators, curves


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
    spread = {
        names[i] for i in np.linspace(0, len(names) - 1, min(len(names), _MOST_VALUES)).astype(int)
    }
    return {name: op for name, op in operators.items() if name in spread or name in culprits}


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
