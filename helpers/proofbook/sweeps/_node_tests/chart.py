"""One picture of what became of every operator's tests."""

import math
from collections import Counter, defaultdict

from matplotlib.collections import PolyCollection
from matplotlib.patches import Patch

from proofbook._checking.session import session
from proofbook._records.records import Record
from proofbook.draw import GREEN, GREY, ORANGE, RED, SKY, figure

_COLOURS = {
    "right": GREEN,
    "ran on the CPU provider instead": SKY,
    "not implemented": ORANGE,
    "wrong": RED,
    "not judged": GREY,
}
_COLUMNS = 5
_BAR, _LONGEST = 0.27, 23  # a bar's share of its column, and the letters that fit beside it


def verdict(record: Record) -> str:
    if record.cause == "unsupported":
        return "not implemented"
    if record.outcome in ("skipped", "not_run"):
        return "ran on the CPU provider instead" if record.fallbacks else "not judged"
    if record.outcome in ("passed", "unexpected_pass"):
        return "ran on the CPU provider instead" if record.fallbacks else "right"
    return "wrong"


def draw_operators() -> None:
    """A bar for each operator that the checks so far have named, split by what its tests gave."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for check in session().records.values():
        for record in check.values():
            for api in record.apis:
                if api.startswith("onnx:"):
                    counts[api.removeprefix("onnx:")][verdict(record)] += 1
    rows = max(1, math.ceil(len(counts) / _COLUMNS))
    with figure("The outcome of each operator's tests", size=(10, 0.7 + 0.15 * rows)) as axes:
        boxes, colours = [], []
        for index, (operator, tally) in enumerate(sorted(counts.items())):
            left, y = divmod(index, rows)
            name = operator if len(operator) <= _LONGEST else f"{operator[: _LONGEST - 1]}…"
            axes.text(left + _BAR + 0.025, y, name, size=7, va="center_baseline", in_layout=False)
            x = float(left)
            for kind, colour in _COLOURS.items():
                start, x = x, x + _BAR * tally[kind] / tally.total()
                boxes.append([(start, y - 0.38), (x, y - 0.38), (x, y + 0.38), (start, y + 0.38)])
                colours.append(colour)
        axes.add_collection(PolyCollection(boxes, facecolors=colours, linewidths=0))
        axes.set(xlim=(0, _COLUMNS), ylim=(rows - 0.4, -0.6))
        axes.set_axis_off()
        total = sum(counts.values(), Counter())
        keys = [Patch(color=c, label=f"{kind}: {total[kind]}") for kind, c in _COLOURS.items()]
        axes.figure.legend(handles=keys, loc="outside upper center", ncols=len(keys))
