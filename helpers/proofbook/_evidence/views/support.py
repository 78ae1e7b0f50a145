"""The support table: each API, by profile, by dtype."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from proofbook._evidence.results import Results
from proofbook._evidence.views import aten, models
from proofbook._evidence.views.overview import Overview
from proofbook._evidence.views.pages import render
from proofbook._evidence.views.statuses import FAILING, STATUSES, cases_link, gravest, status_of
from proofbook._evidence.views.text import code, csv_text, table_row
from proofbook._records.phrases import listed
from proofbook._records.records import is_label

_NO_DTYPE = ""
_PLAIN = (
    "device",
    "host_only",
    "unsupported",
    "skipped",
)  # the others say how many of the cases they are
_COUNTED = [status for status in STATUSES if status not in (*FAILING, "blocked", "untested")]


@dataclass
class Entry:
    """The cases of one API, on one profile, in one dtype."""

    counts: Counter[str] = field(default_factory=Counter)
    behind: Counter[tuple[str, str]] = field(default_factory=Counter)  # by status and culprit

    @property
    def status(self) -> str:
        return gravest(self.counts, "untested")


def _culprits(entries: Iterable[Entry], *statuses: str) -> list[str]:
    """What is behind these statuses, the commonest first."""
    counts: Counter[str] = Counter()
    for entry in entries:
        for (status, culprit), count in entry.behind.items():
            if status in statuses:
                counts[culprit] += count
    return sorted(counts, key=lambda culprit: (-counts[culprit], culprit))


@dataclass
class Group:
    """The dtypes in which an API has one status on a profile."""

    status: str
    dtypes: list[str]
    share: str = ""  # how many of the cases it is, if not all
    culprits: str = ""

    @classmethod
    def of(cls, status: str, entries: dict[str, Entry]) -> "Group":
        some = sum(entry.counts[status] for entry in entries.values())
        cases = sum(entry.counts.total() for entry in entries.values())
        share = f"{some:,} of {cases:,} cases" if some < cases and status not in _PLAIN else ""
        culprits = listed(_culprits(entries.values(), status), 3)
        return cls(status, [dtype for dtype in entries if dtype], share, culprits)


class Table:
    def __init__(self, results: Results) -> None:
        self.entries: dict[tuple[str, str], dict[str, Entry]] = defaultdict(dict)
        for case in results.checks:
            for api in dict.fromkeys(case.apis):
                by_dtype = self.entries[results.name_of(api), case.profile]
                if (entry := by_dtype.get(dtype := case.dtype or _NO_DTYPE)) is None:
                    entry = by_dtype[dtype] = Entry()
                status, culprits = status_of(api, case)
                entry.counts[status] += 1
                for culprit in culprits:
                    entry.behind[status, culprit] += 1
        self.has_aten = bool(aten.profiles(results))  # whether there is that table to link to
        self.apis = {api for api, _ in self.entries}
        self.named: dict[str, list[str]] = defaultdict(list)  # by class or module
        for api in sorted(self.apis):
            owner = api.partition(":")[0] if is_label(api) else api.rpartition(".")[0]
            self.named[owner or api].append(api)
        self.owners = sorted(self.named)
        covered = self.apis.union(self.owners)
        self.untested = {
            owner: [
                n
                for n in results.members.get(owner, ())
                if results.name_of(f"{owner}.{n}") not in covered
            ]
            for owner in self.owners
        }

    def groups(self, api: str, profile: str) -> list[Group]:
        """A dtype is under its status; and again if a case was blocked, or failed another way."""
        by_status: dict[str, dict[str, Entry]] = defaultdict(dict)
        for dtype, entry in sorted(self.entries.get((api, profile), {}).items()):
            for status in {entry.status, *entry.counts.keys() & {*FAILING, "blocked"}}:
                by_status[status][dtype] = entry
        groups = [Group.of(status, by_status[status]) for status in STATUSES if status in by_status]
        return groups or [Group("untested", [])]


def html(overview: Overview, table: Table) -> str:
    shared = {"STATUSES": STATUSES, "FAILING": FAILING, "cases_link": cases_link}
    return render("support.html", script="support.js", run=overview, table=table, **shared)


def markdown(overview: Overview, table: Table) -> str:
    def cell(group: Group) -> str:
        status, share = STATUSES[group.status], f" ({group.share})" if group.share else ""
        joint = " by " if group.status == "blocked" else ", "
        culprits = f"{joint}{code(group.culprits)}" if group.culprits else ""
        dtypes = f": {code(', '.join(group.dtypes))}" if group.dtypes else ""
        return f"{status.mark} {status.words}{culprits}{share}{dtypes}"

    lines = ["# Support table", ""]
    lines += [f"! {code(text, 1000)}\n" for text in overview.qualifiers]
    lines += [*models.markdown(overview), ""] if overview.models else []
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
    return csv_text(_rows(overview, table))


def _rows(overview: Overview, table: Table) -> Iterator[list[str | int]]:
    apart = [*FAILING, "blocked"]
    yield [
        *("api", "profile", "simulated", "dtype", "status"),
        *(f"n_{status}" for status in ["fails", *_COUNTED, *apart]),
        *("culprits", "blocked_by", "device", "qualifiers"),
    ]
    setups = {n: (p.devices, "; ".join(p.qualifiers)) for n, p in overview.profiles.items()}
    simulated = {n: "simulated" if p.simulated else "" for n, p in overview.profiles.items()}
    for owner in table.owners:
        for api in [*table.named[owner], *(f"{owner}.{name}" for name in table.untested[owner])]:
            for name in overview.profiles:
                entries = table.entries.get((api, name), {_NO_DTYPE: Entry()})
                for dtype, entry in sorted(entries.items()):
                    yield [
                        *(api, name, simulated[name], dtype, STATUSES[entry.status].words),
                        sum(entry.counts[status] for status in FAILING),
                        *(entry.counts[status] for status in [*_COUNTED, *apart]),
                        "; ".join(_culprits([entry], *FAILING, "known_failure")),
                        "; ".join(_culprits([entry], "blocked")),
                        *setups[name],
                    ]
