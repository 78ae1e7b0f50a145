"""The stages' reports as two tables and a picture."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from proofbook import draw
from proofbook._backends.fallbacks.events import computes, stem
from proofbook._comparing.on_device import wording
from proofbook._comparing.on_device.stages import StageReport
from proofbook._records.phrases import counted

_TROUBLES = {"unsupported": "missing", "exception": "raises", "wrong_result": "wrong"}
_STYLES = {
    wording.HOST: {"color": draw.GREY, "linewidth": 4},
    wording.DEVICE: {"color": draw.BLUE, "linewidth": 1.5, "marker": ".", "markersize": 4},
    wording.MENDED: {"color": draw.GREEN, "linewidth": 1, "linestyle": "--"},
}
_LEAST, _MOST = 1e-9, 10
_MOST_LABELS, _LABEL_LENGTH = 10, 26


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def operator_table(reports: Mapping[str, StageReport]) -> str:
    """Each operator that is missing, raises, is wrong or falls back, with its calls by stage."""
    audited = {stage: report for stage, report in reports.items() if report.audit}
    if not audited:
        return "No stage was run operator by operator."
    calls = {stage: Counter(dict(_troubles(report))) for stage, report in audited.items()}
    order = [*_TROUBLES.values(), "falls back"]
    found = sorted(set().union(*calls.values()), key=lambda each: (order.index(each[1]), each))
    if not found:
        return "No operator is missing or wrong, and none was seen to fall back to the CPU."
    rows = [
        [*each, *(f"{c[each]:,}" if each in c else "" for c in calls.values())] for each in found
    ]
    return _table([["operator", "on the device", *(f"calls in {stage}" for stage in calls)], *rows])


def _troubles(report: StageReport) -> Iterator[tuple[tuple[str, str], int]]:
    assert report.audit
    for (cause, culprit), fault in report.audit.faults.items():
        yield (culprit, _TROUBLES[cause]), fault.calls
    counts = report.seen.fallback_calls
    seen = set(map(stem, counts))
    yield from (((name, "falls back"), count) for name, count in counts.items())
    said = {name for name in report.seen.fallbacks if stem(name) not in seen and computes(name)}
    if report.seen.fallbacks and not (counts or said):
        yield ("one that the backend does not name", "falls back"), 1
    # A backend that only says so may say it once. Then each call of the operator counts.
    for name in said:
        alike = (n for op, n in report.audit.calls.items() if stem(op.name()) == stem(name))
        yield (name, "falls back"), sum(alike) or 1


def margin_table(reports: Mapping[str, StageReport]) -> str:
    """What each stage called, and how large the errors were."""
    sides = (wording.HOST, wording.DEVICE)
    rows = [["stage", "it made", "worst operator ÷ allowed", *(f"error of {x}" for x in sides)]]
    for stage, report in reports.items():
        made = share = ""
        if audit := report.audit:
            made = (
                f"{counted(audit.calls.total(), 'call')} of {counted(len(audit.calls), 'operator')}"
            )
            share = f"{max(audit.shares.values(), default=0):.2g}"
        errors = (report.errors.get(side) for side in sides)
        rows.append([stage, made, share, *("" if e is None else f"{e:.1e}" for e in errors)])
    return _table(rows)


def draw_errors_by_layer(reports: Mapping[str, StageReport]) -> None:
    shown = {stage: r for stage, r in reports.items() if r.curves.get(wording.DEVICE)}
    grid = {"nrows": 2, "ncols": max(len(shown), 1), "squeeze": False, "height_ratios": (3, 2)}
    description = "The error through the layers, and each layer's own share"
    with draw.figure(description, size=(8, 5), sharex="col", sharey="row", **grid) as axes:
        for (stage, report), (total, own) in zip(shown.items(), axes.T, strict=False):
            total.set_title(stage.capitalize())
            _draw_total(total, report)
            _draw_own(own, report)
        axes[0, 0].set_ylabel("error against float64")
        axes[1, 0].set_ylabel("worst operator's own\nerror ÷ allowed")
        if not shown:
            axes[0, 0].set_title("No pass ran to its end")
            return
        named = {line.get_label(): line for total in axes[0] for line in total.lines}
        lines = [line for label, line in named.items() if not label.startswith("_")]
        axes[0, 0].figure.legend(handles=lines, loc="outside upper right", ncols=3)


def _draw_total(axes: Any, report: StageReport) -> None:
    layers = list(report.curves[wording.DEVICE])
    for label, errors in report.curves.items():
        points = [
            min(max(errors[each], _LEAST), _MOST) if each in errors else math.nan for each in layers
        ]
        axes.plot(points, label=label, **_STYLES[label])
    axes.set(yscale="log", ylim=(_LEAST / 2, _MOST * 2))
    for number, (place, text) in enumerate(sorted(report.marks.items())[:3]):
        place = min(place, len(layers) - 1)
        axes.axvline(place, color=draw.RED, linestyle=":")
        side = {"ha": "left" if place < len(layers) / 2 else "right", "color": draw.RED}
        axes.text(place, _MOST / 8**number, f" {text} ", va="top", parse_math=False, **side)


def _draw_own(axes: Any, report: StageReport) -> None:
    layers, shares = list(report.curves[wording.DEVICE]), [0.0] * len(report.curves[wording.DEVICE])
    for place, share in report.audit.shares.items() if report.audit else ():
        place = min(place, len(layers) - 1)
        shares[place] = min(max(shares[place], share), 100)
    colours = [draw.RED if share > 1 else draw.BLUE for share in shares]
    axes.bar(range(len(layers)), shares, color=colours)
    axes.axhline(1, color=draw.INK, linewidth=0.8)
    axes.set(yscale="log", ylim=(1e-3, 150), yticks=[0.01, 1, 100])
    if not any(shares):
        axes.text(0.5, 0.2, "the same bits as the host's", ha="center", transform=axes.transAxes)
    ticks = range(0, len(layers), math.ceil(len(layers) / _MOST_LABELS))
    labels = [_shortened(layers[tick].name) for tick in ticks]
    turned = {"rotation": 50, "ha": "right", "rotation_mode": "anchor", "fontsize": 7}
    axes.set_xticks(ticks, labels, parse_math=False, **turned)


def _shortened(name: str) -> str:
    """A module's class goes first, and then the middle of its path."""
    if len(name) > _LABEL_LENGTH:
        name = name.partition(" (")[0]
    return name if len(name) <= _LABEL_LENGTH else f"{name[:16]}…{name[17 - _LABEL_LENGTH :]}"
