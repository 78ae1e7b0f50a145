"""The picture of a sweep: what became of each operator in each check."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.patches import Patch

from proofbook._checking.session import session
from proofbook._records.records import PROOF, Record
from proofbook.draw._figures import BLUE, GREY, INK, ORANGE, RED, SKY, figure
from proofbook.sweeps._opinfo.database import operators

# From the mildest to the gravest.
_COLOURS = {
    "skipped": GREY,
    "right": SKY,
    "right, but fell back to the CPU": BLUE,
    "unsupported": ORANGE,
    "raised or crashed": INK,
    "wrong": RED,
}
_RESULTS = list(_COLOURS)
_WIDTH = 18  # tiles in a row of one check
_NAMED = 60

_Grades = dict[str, dict[str, int]]  # by operator, then by column


def result_of(record: Record) -> str:
    """A declared failure is shown as the failure that it is."""
    if record.outcome in PROOF:
        return "right, but fell back to the CPU" if record.fallbacks else "right"
    if record.outcome in ("skipped", "not_run"):
        return "skipped"
    results = {"wrong_result": "wrong", "unsupported": "unsupported"}
    return results.get(record.cause or "", "raised or crashed")


def heat_map(titles: Mapping[str, str]) -> None:
    """Draw a tile per operator and check, coloured by its gravest result in any dtype.

    `titles` gives the column for each check's name. A second picture names the operators that
    fared worst, and shows their dtypes too.
    """
    grades: _Grades = defaultdict(dict)
    dtypes = set()
    for check, records in session().records.items():
        if title := titles.get(check.function):
            for record in records.values():
                row = grades[record.case.removesuffix(f"-{record.dtype}")]
                for column in filter(None, [title, record.dtype]):
                    row[column] = max(row.get(column, 0), _RESULTS.index(result_of(record)))
                dtypes.add(record.dtype or "")
    columns = list(dict.fromkeys(titles.values()))
    _tiles(grades, columns)
    _worst(grades, [*columns, "", *sorted(dtypes - {""})])


def draw_results(title: str, columns: Mapping[str, str]) -> None:
    """Draw a row for each check so far, coloured by the gravest result among its cases.

    `columns` gives, for each heading, the text in the ids of the cases that count there.
    """
    rows = {}
    for check, records in session().records.items():
        grades = [(record.case, _RESULTS.index(result_of(record))) for record in records.values()]
        row = [
            max((grade for case, grade in grades if text in f"{case}-"), default=np.nan)
            for text in columns.values()
        ]
        if not np.isnan(row).all():
            rows[check.function.replace("_", " ")] = row
    if not rows:
        return
    with figure(title, size=(4.6 + 0.3 * len(columns), 1.7 + 0.17 * len(rows))) as axes:
        _paint(axes, np.array([*rows.values()]), legend_columns=3)
        axes.set_xticks(np.arange(len(columns)) + 0.5, columns, rotation=60, ha="left")
        axes.set_yticks(np.arange(len(rows)) + 0.5, rows, fontsize=8)


def _paint(axes: Any, grid: Any, legend_columns: int) -> None:
    colours = ListedColormap(list(_COLOURS.values()))
    limits = {"vmin": -0.5, "vmax": len(_RESULTS) - 0.5}
    axes.pcolormesh(grid, cmap=colours, edgecolors="white", linewidth=0.4, **limits)
    axes.invert_yaxis()
    axes.xaxis.tick_top()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    patches = [Patch(color=colour, label=result) for result, colour in _COLOURS.items()]
    axes.figure.legend(handles=patches, loc="outside lower center", ncols=legend_columns)


def _tiles(grades: _Grades, titles: list[str]) -> None:
    families = defaultdict(list)
    for op in operators().values():
        families[op.family].append(op.name)
    heights = [-(-len(names) // _WIDTH) + 1 for names in families.values()]
    tops = np.cumsum([0, *heights[:-1]])
    grid = np.full((sum(heights) - 1, len(titles) * (_WIDTH + 2) - 2), np.nan)
    for top, names in zip(tops, families.values(), strict=True):
        for place, name in enumerate(names):
            for column, title in enumerate(titles):
                at = top + place // _WIDTH, column * (_WIDTH + 2) + place % _WIDTH
                grid[at] = grades.get(name, {}).get(title, np.nan)
    with figure("A tile for each operator in each check", size=(10, 4.2)) as axes:
        _paint(axes, grid, legend_columns=6)
        axes.set_xticks(np.arange(len(titles)) * (_WIDTH + 2) + _WIDTH / 2, titles)
        axes.set_yticks(tops + (np.array(heights) - 1) / 2, list(families))


def _worst(grades: _Grades, columns: list[str]) -> None:
    troubled = [name for name, row in grades.items() if max(row.values()) > _RESULTS.index("right")]
    names = sorted(troubled, key=lambda name: sorted(grades[name].values())[::-1], reverse=True)
    if not (names := names[:_NAMED]):
        return
    grid = np.array([[grades[name].get(column, np.nan) for column in columns] for name in names])
    width = 3.6 + 0.28 * max(len(columns), 9)  # the legend needs that much
    size = (width, 1.7 + 0.16 * len(names))
    with figure("The operators that fared worst, by check and by dtype", size=size) as axes:
        _paint(axes, grid, legend_columns=3)
        axes.set_xticks(np.arange(len(columns)) + 0.5, columns, rotation=60, ha="left")
        axes.set_yticks(np.arange(len(names)) + 0.5, names, fontsize=8)
        if len(troubled) > len(names):
            axes.set_xlabel(f"{len(names)} of {len(troubled)} operators")
