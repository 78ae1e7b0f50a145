"""The error of a conversion on each sample, and along the graph."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from proofbook import draw
from proofbook._comparing.conversions.budgets import Budget
from proofbook._comparing.conversions.diagnosis import Inspection
from proofbook._comparing.conversions.graphs import first_result
from proofbook._comparing.conversions.original import Assessment

_EXACT, _BROKEN = 1e-8, 1e2
_MOST_TICKS = 24


def draw_by_sample(assessments: Mapping[str, Assessment], budget: Budget | None) -> None:
    with draw.figure("The error of the worst row on each sample", size=(7.5, 3)) as axes:
        styles = zip((draw.BLUE, draw.ORANGE), (60, 18), assessments.items(), strict=False)
        for colour, size, (title, assessment) in styles:
            readings, wrong = assessment.readings, {each.label for each in assessment.wrong}
            errors = np.array(
                [
                    _shown(max((m.error for m in r.measures.values()), default=np.inf))
                    for r in readings
                ]
            )
            axes.scatter(range(len(errors)), errors, size, colour, label=title, zorder=3)
            if places := [i for i, each in enumerate(readings) if each.label in wrong]:
                axes.scatter(places, errors[places], 110, draw.RED, "x", linewidths=1, zorder=4)
            _ticks(axes, [each.label[:28] for each in readings])
        _error_axis(axes, budget)


def draw_by_node(inspection: Inspection, budget: Budget | None) -> None:
    values, remedy = inspection.pairing.old_values, inspection.remedy
    sizes = {name for name, value in values.items() if value.dtype.kind in "biu"}
    shares = [share for share in inspection.shares if share.own or share.result not in sizes]
    kept = {first_result(node) for node in remedy.nodes} if remedy else set()
    with draw.figure("Where the error enters the graph", size=(7.5, 3.6)) as axes:
        for spared, colour, label in (
            (False, draw.SKY, "the node's own error"),
            (True, draw.RED, "own error of a node to keep"),
        ):
            bars = {
                i: _shown(s.own)
                for i, s in enumerate(shares)
                if (first_result(s.node) in kept) == spared
            }
            if bars:
                width = min(max(330 / len(shares), 1), 9)
                axes.vlines(list(bars), _EXACT, list(bars.values()), colour, lw=width, label=label)
        so_far = [_shown(share.accumulated) for share in shares]
        axes.plot(so_far, color=draw.INK, linewidth=1, label="error so far")
        _ticks(axes, [share.chief.op_type for share in shares], [share.own for share in shares])
        _error_axis(axes, budget)


def _shown(error: float) -> float:
    return _BROKEN if error == np.inf else float(np.clip(error, _EXACT, _BROKEN / 10))


def _ticks(axes: Any, labels: list[str], weights: list[float] | None = None) -> None:
    """As many labels as fit, the weightiest first."""
    places: list[int] = []
    for place in sorted(range(len(labels)), key=lambda i: -weights[i] if weights else i):
        if all(abs(place - other) * _MOST_TICKS >= len(labels) for other in places):
            places.append(place)
    style = {"rotation": 45, "ha": "right", "rotation_mode": "anchor", "parse_math": False}
    axes.set_xticks(places, [labels[place] for place in places], fontsize=7, **style)


def _error_axis(axes: Any, budget: Budget | None) -> None:
    if budget and (limit := (budget.limits or {"error": budget.default}).get("error")):
        axes.axhline(limit, color=draw.GREEN, linestyle="--", linewidth=1, label="budget")
    axes.set(yscale="log", ylim=(_EXACT / 3, _BROKEN * 3), ylabel="relative error of the worst row")
    names = ["0.000001%\nor less", "0.0001%", "0.01%", "1%", "100%", "NaN or\ninfinite"]
    axes.set_yticks([_EXACT, 1e-6, 1e-4, 1e-2, 1, _BROKEN], names)
    axes.set_yticks([], minor=True)
    axes.figure.legend(loc="outside upper right", ncols=4)
