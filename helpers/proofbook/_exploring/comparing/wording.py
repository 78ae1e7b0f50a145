"""A comparison in words, tables and a picture."""

import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch

from proofbook._exploring.comparing.copies import HeldCall
from proofbook._exploring.comparing.judging import Judging, Verdict
from proofbook._exploring.comparing.naming import short_name
from proofbook._exploring.comparing.outcomes import arithmetic
from proofbook._exploring.comparing.reference import ValueVerdict
from proofbook._exploring.pages import Page, Quoted, Words, commas, prose
from proofbook._replay.operands import brief
from proofbook.draw._mismatch import mismatch

THE_HOST = (
    "the device is the host, so both sides would be one kernel. Below, it is held to float64. "
    "For a device, choose a profile such as sim"
)
_MARKS: dict[Verdict, str] = {"agrees": "✓", "differs": "✗", "raises": "✗", "not judged": "○"}
_ROWS = 10


def _spelt(call: HeldCall) -> Quoted:
    def short(value: object) -> str:
        plain = isinstance(value, torch.Tensor | int | float | list | tuple | torch.dtype)
        return brief(value) if plain or value is None else _other(value)

    given = [*map(short, call.args), *(f"{name}={short(x)}" for name, x in call.kwargs.items())]
    return Quoted(f"{short_name(call.function)}({', '.join(given)})")


def _other(value: object) -> str:
    """With no address in it."""
    return repr(value) if isinstance(value, str | slice | complex) else short_name(value)


def headline(
    page: Page, call: HeldCall, where: str, verdict: Verdict, reason: str, fallbacks: Sequence[str]
) -> None:
    said = {
        "agrees": f" on {where} agrees with the host" + ", with a CPU fallback" * bool(fallbacks),
        "differs": f" on {where} differs from the host",
        "raises": f" raises on {where}, and not on the host",
        "not judged": f" on {where} could not be judged",
    }
    page.heading(f"{_MARKS[verdict]} ", _spelt(call), said[verdict])
    if reason:
        page.paragraph(Quoted(reason) if verdict == "raises" else prose(f"Why: {reason}."))


def values(page: Page, judging: Judging, *, draws: bool) -> None:
    worst_first = sorted(judging.values, key=lambda each: (not each.is_wrong, -_share(each)[0]))
    if worst_first:
        head = ["", "", "wrong elements", "worst error", "allowed", "at"]
        rows = [_row(each) for each in worst_first[:_ROWS]]
        used = len(head) - (not any(row[-1] for row in rows))
        page.table(head[:used], [row[:used] for row in rows])
    if rest := worst_first[_ROWS:]:
        page.paragraph(f"And {len(rest):,} more, {sum(x.is_wrong for x in rest):,} of them wrong.")
    for note in judging.notes:
        page.paragraph(prose(note))
    drawn = next((each for each in judging.wrong if each.elements), None)
    if draws and drawn and (found := drawn.elements):
        page.picture(
            functools.partial(mismatch, drawn.name, found.got, found.expected, found.wrong)
        )


def _share(value: ValueVerdict) -> tuple[float, int]:
    """The largest error over what is allowed, and where it is."""
    if not value.elements or not value.elements.error.size:
        return 0, 0
    error, wrong = value.elements.error, value.elements.wrong
    with np.errstate(all="ignore"):
        shares = np.where((error == 0) & ~wrong, 0, error / value.elements.allowed)
    shares = np.nan_to_num(shares, nan=np.inf, posinf=np.inf)
    at = int(np.lexsort((np.nan_to_num(error, nan=np.inf), shares, wrong))[-1])
    return float(shares[at]), at


def _row(value: ValueVerdict) -> list[Words]:
    start: list[Words] = [Quoted(value.name), Quoted(value.form)]
    if not (found := value.elements):
        return [*start, Quoted(value.problem) if value.problem else "the same", "", "", ""]
    count, (share, at) = f"{found.wrong.sum():,} of {found.wrong.size:,}", _share(value)
    if not share:
        least = found.allowed[np.isfinite(found.allowed)]
        return [*start, count, "0", f"{least.min():.3g}" if least.size else "", ""]
    index = [int(each) for each in np.unravel_index(at, found.got.shape)]
    allowed = found.allowed[at] if np.isfinite(found.allowed[at]) else 0
    return [*start, count, f"{found.error[at]:.3g}", f"{allowed:.3g}", Quoted(str(index))]


def operators(page: Page, judging: Judging, fallbacks: Sequence[str]) -> None:
    def counted(calls: Mapping[str, int]) -> list[str | Quoted]:
        return commas(([Quoted(name), f" ×{n}" * (n > 1)] for name, n in calls.items()), 30)

    log = judging.log
    on_host = {op.name(): log.on_host[op] for op in arithmetic(log.on_host)}
    lines: list[Words] = []
    if called := {op.name(): count for op, count in log.on_device.items()}:
        lines.append(["Called on the device: ", *counted(called)])
    if fallbacks:
        lines.append(["Fell back to the CPU: ", *commas(map(Quoted, fallbacks), 30)])
    elif called:
        lines.append("No CPU fallback seen.")
    if on_host:
        lines.append(["Called on tensors of the host: ", *counted(on_host)])
    page.items(lines)


def culprit(page: Page, name: str | None, call: str, reproducer: str | None) -> None:
    if not name:
        page.paragraph("No one operator was found to be the cause.")
        return
    shown = ". This program shows it by itself:" if reproducer else "."
    within: list[str | Quoted] = [", in the call ", Quoted(call)] if call else []
    page.paragraph("The culprit is ", Quoted(name), *within, shown)
    if reproducer:
        page.program(reproducer)


class GridCell(NamedTuple):
    verdict: Verdict
    behind: str  # its culprit, or its reason
    fell_back: bool


def grid(call: HeldCall, where: str, cells: Mapping[tuple[str, torch.dtype], GridCell]) -> Page:
    def mark(cell: GridCell) -> str:
        if cell.verdict == "agrees" and cell.fell_back:
            return "↓ fallback"
        return f"{_MARKS[cell.verdict]} {cell.verdict}"

    page, counts = Page(), Counter(cell.verdict for cell in cells.values())
    tally = ", ".join(f"{name}: {counts[name]}" for name in _MARKS if counts[name])
    page.heading(
        Quoted(short_name(call.function)), f" on {where}, beside the host. ", tally.capitalize()
    )
    layouts, dtypes = (list(dict.fromkeys(axis)) for axis in zip(*cells, strict=True))
    rows = [[brief(d), *(mark(cells[layout, d]) for layout in layouts)] for d in dtypes]
    page.table(["", *layouts], rows)
    behind = Counter((x.verdict, x.behind) for x in cells.values() if x.behind)
    page.items(
        [
            [f"{verdict.capitalize()} in {count}: ", prose(text)]
            for (verdict, text), count in behind.most_common(_ROWS)
        ]
    )
    return page
