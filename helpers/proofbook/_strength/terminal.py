"""What strength shows: progress, a table of scores, and the fate of each fault."""

import io
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from proofbook._planting import DEVICE
from proofbook._records.ids import CaseId
from proofbook._running.terminal import plain_console
from proofbook._strength.results import ENOUGH, FaultResult, Score, Strength, merged, score

_Item = TypeVar("_Item")
_LISTED = 40


def tracked(items: Iterable[_Item], total: int, what: str) -> Iterable[_Item]:
    console = plain_console()
    console.print(f"Running {what}: {total}")
    return track(items, "", total, console=console, transient=True, disable=not console.is_terminal)


def print_summary(strength: Strength, folder: Path) -> None:
    console = plain_console()
    open_ = [f for f in merged(strength.findings) if f.missed and not f.explanation]
    if open_:
        console.print("Survivors with no explanation", style="bold red")
        shown = sorted(open_, key=lambda found: found.target != DEVICE)[:_LISTED]
        console.print("\n".join(_listing(shown)), soft_wrap=True)
    if len(open_) > _LISTED:
        console.print(f"and {len(open_) - _LISTED} more")
    _print_scores(strength, console)
    console.print(
        f"Every fault, and the checks that caught it: {folder / 'strength.txt'}", soft_wrap=True
    )


def full_text(strength: Strength) -> str:
    text = io.StringIO()
    console = plain_console(text)
    _print_scores(strength, console)
    for notebook, own in groupby(strength.findings, lambda found: found.notebook):
        findings = list(own)
        sections = {
            "survived": [f for f in findings if f.missed and not f.explanation],
            "survived, explained": [f for f in findings if f.explanation],
            "only broke the setup": [f for f in findings if f.fate == "broke_setup"],
            "caught": [f for f in findings if f.fate == "caught"],
            "not reached": [f for f in findings if f.fate == "not_reached" and not f.missed],
        }
        for title, members in sections.items():
            if members:
                print(f"\n== {notebook}: {title} ==", *_listing(members), sep="\n", file=text)
    return text.getvalue()


def _listing(findings: Iterable[FaultResult]) -> Iterator[str]:
    """Laid out as a file of explanations is, so that a survivor can be pasted into one."""
    ordered = sorted(findings, key=lambda found: (found.target != DEVICE, found.target))
    for target, members in groupby(ordered, lambda found: found.target):
        yield f"{target}:"
        for found in members:
            yield f"  {json.dumps(found.change, ensure_ascii=False)}:"
            notes = [found.description, found.explanation or _evidence(found)]
            yield from (f"    # {' '.join(note.split())}" for note in notes if note)


def _evidence(found: FaultResult) -> str:
    if found.fate == "not_reached":
        return "no check executes this statement" if found.missed else ""
    names = [CaseId(check).function for check in found.caught_by or found.reached_by]
    if found.fate == "survived":
        more = f" and {len(names) - 3} more" if len(names) > 3 else ""
        struck = f", striking {found.detail}" if found.detail else ""
        return f"got past {', '.join(names[:3])}{more}{struck}"
    return f"caught by {', '.join(names)}" if names else found.detail


def _print_scores(strength: Strength, console: Console) -> None:
    table = Table("faults", box=box.SIMPLE_HEAD, pad_edge=False, padding=0)
    table.add_column("notebook", no_wrap=True)
    for title in (
        "caught",
        "survived",
        "of them\nexplained",
        "broke\nsetup",
        "not\nreached",
        "raw",
    ):
        table.add_column(title, justify="right")
    notebooks = dict.fromkeys(found.notebook for found in strength.findings)
    for kind, device in (("device", True), ("mutants", False)):
        rows = {n: [f for f in strength.findings if f.notebook == n] for n in notebooks}
        rows |= {"(together)": list(strength.findings)} if len(rows) > 1 else {}
        for name, findings in rows.items():
            if (counts := score(findings, device=device)) != Score():
                numbers = (str(count or "") for _, count in counts)
                table.add_row(kind, name, *numbers, _percent(counts.raw))
        table.add_section()
    console.print(table)
    for entry in strength.stale:
        line = f"Stale explanation in {entry.file} ({entry.why}): {entry.target}: {entry.change}"
        console.print(line, style="yellow", soft_wrap=True)
    console.print(
        _verdict(strength), style="bold green" if strength.strong else "bold red", soft_wrap=True
    )


def _percent(share: float | None) -> str:
    return "" if share is None else f"{share * 1000 // 1 / 10:g}%"  # never rounded up to the goal


def _verdict(strength: Strength) -> str:
    device, mutants, parts = strength.device_faults, strength.mutants, []
    if device.raw is not None:
        reached = device.caught + device.survived
        explained = f", {device.explained} explained" if device.explained else ""
        parts.append(
            f"{device.caught} of {reached} reached faults of the simulated device{explained}"
        )
    if mutants.raw is not None:
        shares = _percent(mutants.raw)
        if mutants.explained and mutants.adjusted is not None:
            shares += f"; {_percent(mutants.adjusted)} without the {mutants.explained} explained"
        tried = mutants.caught + mutants.survived
        parts.append(f"{mutants.caught} of {tried} mutants ({shares}; {ENOUGH:.0%} wanted)")
    sample = " in a sample" if strength.sample else ""
    word = "Strong" if strength.strong else "Weak"
    if strength.untried:
        word = f"Cut short with {strength.untried} faults untried"
    return f"{word}{sample}: the checks caught {', and '.join(parts) or 'nothing'}."
