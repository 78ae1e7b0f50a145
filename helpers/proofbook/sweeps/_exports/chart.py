"""One picture of what became of every entry's export."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.patches import Patch

from proofbook._checking.session import session
from proofbook._records.records import PROOF, Record
from proofbook.draw import BLUE, GREY, INK, ORANGE, PURPLE, RED, SKY, figure

# From the mildest to the gravest.
_COLOURS = {
    "not judged": GREY,
    "right": SKY,
    "right, partly on the CPU provider": BLUE,
    "not exportable": ORANGE,
    "not runnable": INK,
    "wrong kernel": PURPLE,
    "wrong translation": RED,
}
_GRADES = list(_COLOURS)
_WIDTH = 64  # tiles in a row


def _grade(record: Record) -> int:
    """A declared failure is shown as the failure that it is."""
    if record.outcome in PROOF:
        return _GRADES.index("right") + bool(record.fallbacks)
    results = ["not judged"]
    for found in record.findings:
        if found.cause == "wrong_result":
            of_a_kernel = found.culprit and found.culprit[0].isupper()  # as ONNX's operators are
            results.append("wrong kernel" if of_a_kernel else "wrong translation")
        else:
            results.append("not exportable" if found.cause == "unsupported" else "not runnable")
    return max(map(_GRADES.index, results))


def draw_exports(titles: Mapping[str, str]) -> None:
    """A tile for each case, the gravest first. `titles` gives the row for each check's name."""
    grades: dict[str, list[int]] = defaultdict(list)
    for check, records in session().records.items():
        if title := titles.get(check.function):
            grades[title] += map(_grade, records.values())
    rows: list[Any] = []
    middles = []
    for own in grades.values():
        height = max(1, math.ceil(len(own) / _WIDTH))
        tiles = [*sorted(own, reverse=True), *[np.nan] * ((height + 1) * _WIDTH - len(own))]
        middles.append(len(rows) + height / 2)
        rows += list(np.reshape(tiles, (-1, _WIDTH)))
    if not rows:
        return
    counts = Counter(grade for own in grades.values() for grade in own)
    with figure("A tile for each exported operator", size=(10, 0.9 + 0.125 * len(rows))) as axes:
        colours, limits = ListedColormap(list(_COLOURS.values())), (-0.5, len(_GRADES) - 0.5)
        axes.pcolormesh(rows[:-1], cmap=colours, clim=limits, edgecolors="white", linewidth=0.4)
        axes.invert_yaxis()
        axes.set_xticks([])
        axes.set_yticks(middles, list(grades))
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
        keys = [
            Patch(color=colour, label=f"{result}: {counts[grade]}")
            for grade, (result, colour) in reversed(list(enumerate(_COLOURS.items())))
            if counts[grade]
        ]
        axes.figure.legend(handles=keys, loc="outside lower center", ncols=4)
