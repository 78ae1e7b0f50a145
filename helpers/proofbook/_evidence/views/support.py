"""The support table: each API, by profile, by dtype."""

import csv as csv_module
import io
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from proofbook._evidence.results import CheckResult, Results
from proofbook._evidence.views.overview import Overview
from proofbook._evidence.views.pages import render
from proofbook._evidence.views.text import code, spreadsheet_cell, table_row
from proofbook._records.qualifiers import placement
from proofbook._records.records import PROOF, is_label


class Status(NamedTuple):
    mark: str
    words: str
    meaning: str


# Where the cases of an API differ, the first status that any of them has stands for all.
STATUSES = {
    "fails": Status("✗", "fails", "a case failed, crashed or timed out"),
    "not_run": Status("?", "not run", "a case was to run, and left no record"),
    "known_failure": Status("△", "known failure", "a case failed as declared"),
    "fallback": Status("↓", "works with a CPU fallback", "an operator was seen to run on the CPU"),
    "device": Status("✓", "works on the device", "a result there was right; no fallback seen"),
    "host_only": Status("◇", "host-only", "it passed, but compared nothing that was on the device"),
    "skipped": Status("○", "skipped", "every case was skipped"),
    "untested": Status("–", "untested", "no check that ran on the profile names it"),
}
_NO_DTYPE = ""


@dataclass
class Entry:
    """The cases of one API, on one profile, in one dtype."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, CheckResult] = field(default_factory=dict)  # the first of each status

    @property
    def status(self) -> str:
        return next((status for status in STATUSES if status in self.counts), "untested")


@dataclass
class Group:
    """The dtypes in which an API has one status on a profile."""

    status: str
    dtypes: list[str]
    share: str  # for a failure, how many of the cases it is
    example: CheckResult | None


class Table:
    def __init__(self, results: Results) -> None:
        self.entries: dict[tuple[str, str], dict[str, Entry]] = defaultdict(dict)
        for case in results.checks:
            status = _status(case)
            for api in case.apis:
                by_dtype = self.entries[api, case.profile]
                if (entry := by_dtype.get(dtype := case.dtype or _NO_DTYPE)) is None:
                    entry = by_dtype[dtype] = Entry()
                entry.counts[status] += 1
                entry.examples.setdefault(status, case)
        self.apis = {api for api, _ in self.entries}
        self.named: dict[str, list[str]] = defaultdict(list)  # by class or module
        for api in sorted(self.apis):
            owner = api.partition(":")[0] if is_label(api) else api.rpartition(".")[0]
            self.named[owner or api].append(api)
        self.owners = sorted(self.named)
        covered = self.apis.union(self.owners)
        self.untested = {
            owner: [n for n in results.members.get(owner, ()) if f"{owner}.{n}" not in covered]
            for owner in self.owners
        }

    def groups(self, api: str, profile: str) -> list[Group]:
        by_status: dict[str, dict[str, Entry]] = defaultdict(dict)
        for dtype, entry in sorted(self.entries.get((api, profile), {}).items()):
            by_status[entry.status][dtype] = entry
        groups = []
        for status in (status for status in STATUSES if status in by_status):
            entries = list(by_status[status].values())
            some, cases = (
                sum(e.counts[status] for e in entries),
                sum(e.counts.total() for e in entries),
            )
            partly = status in ("fails", "not_run", "known_failure", "fallback") and some < cases
            share = f"{some:,} of {cases:,} cases" if partly else ""
            dtypes = [dtype for dtype in by_status[status] if dtype]
            groups.append(Group(status, dtypes, share, entries[0].examples[status]))
        return groups or [Group("untested", [], "", None)]


def _status(case: CheckResult) -> str:
    if case.outcome in PROOF:
        return placement(case)
    return case.outcome if case.outcome in STATUSES else "fails"


def html(overview: Overview, table: Table) -> str:
    return render("support.html", script="support.js", run=overview, table=table, STATUSES=STATUSES)


def markdown(overview: Overview, table: Table) -> str:
    def cell(group: Group) -> str:
        status, share = STATUSES[group.status], f" ({group.share})" if group.share else ""
        dtypes = f": {code(', '.join(group.dtypes))}" if group.dtypes else ""
        return f"{status.mark} {status.words}{share}{dtypes}"

    lines = ["# Support table", ""]
    lines += [f"! {code(text, 1000)}\n" for text in overview.qualifiers]
    lines += [f"- {each.mark} **{each.words}**: {each.meaning}." for each in STATUSES.values()]
    head = ["API", *(code(profile.label) for profile in overview.profiles.values())]
    for owner in table.owners:
        lines += ["", f"## {code(owner)}", "", table_row(head), table_row(["---"] * len(head))]
        for api in table.named[owner]:
            cells = ["<br>".join(map(cell, table.groups(api, name))) for name in overview.profiles]
            lines.append(table_row([code(api), *cells]))
        if untested := table.untested[owner]:
            lines += ["", f"– untested ({len(untested):,}): {', '.join(map(code, untested))}"]
    return "\n".join(lines) + "\n"


def csv(overview: Overview, table: Table) -> str:
    text = io.StringIO()
    writer = csv_module.writer(text, lineterminator="\n")
    tested = [status for status in STATUSES if status != "untested"]
    head = ["api", "profile", "simulated", "dtype", "status", *(f"n_{s}" for s in tested)]
    writer.writerow([*head, "device", "qualifiers"])
    setups = {
        name: [*map(spreadsheet_cell, [profile.devices, "; ".join(profile.qualifiers)])]
        for name, profile in overview.profiles.items()
    }
    for owner in table.owners:
        for api in [*table.named[owner], *(f"{owner}.{name}" for name in table.untested[owner])]:
            for name, profile in overview.profiles.items():
                entries = table.entries.get((api, name), {_NO_DTYPE: Entry()})
                for dtype, entry in sorted(entries.items()):
                    simulated = "simulated" if profile.simulated else ""
                    words = [api, name, simulated, dtype, STATUSES[entry.status].words]
                    counts = [entry.counts[status] for status in tested]
                    writer.writerow([*map(spreadsheet_cell, words), *counts, *setups[name]])
    return text.getvalue()
