"""A run arranged for a reader: its verdict, its profiles, its matrix, and what needs attention."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import quote

from nbformat import NotebookNode

from proofbook._evidence.causes import GRAVE, RootCause, root_causes
from proofbook._evidence.reading import NotebookResults
from proofbook._evidence.results import CheckResult, Problem, Results, machines
from proofbook._records.phrases import counted, tally
from proofbook._records.qualifiers import placement, qualifiers
from proofbook._records.records import OUTCOMES, PROOF, RED, Environment, Outcome
from proofbook._records.subjects import Subject

MARKS: dict[Outcome, str] = {
    "passed": "✓",
    "skipped": "○",
    "known_failure": "△",
    "unexpected_pass": "!",
    "failed": "✗",
    "crashed": "✗",
    "timed_out": "✗",
    "not_run": "?",
}


@dataclass(frozen=True)
class Place:
    """What the views need of an executed notebook, besides its results."""

    sources: dict[int, str]  # of its red cells
    started: str

    @classmethod
    def of(cls, notebook: NotebookNode, read: NotebookResults) -> "Place":
        red = {check.cell for check in read.checks if check.outcome in RED}
        red.update(problem.cell for problem in read.problems if problem.cell is not None)
        papermill = notebook.metadata.get("papermill")
        started = papermill.get("start_time") if isinstance(papermill, dict) else None
        return cls({cell: notebook.cells[cell].source for cell in red}, str(started or ""))


@dataclass(frozen=True)
class Tally:
    """The outcomes of some cases, and the number of faults outside them."""

    counts: Counter[Outcome]
    problems: int = 0

    @property
    def state(self) -> Outcome:
        if self.problems or RED.intersection(self.counts):
            return "failed"
        if PROOF.intersection(self.counts):
            return "passed"
        return "known_failure" if "known_failure" in self.counts else "skipped"

    @property
    def red(self) -> str:
        errors = f"{counted(self.problems, 'error')} outside the checks" if self.problems else ""
        return ", ".join(filter(None, [tally(self.counts, RED), errors]))

    @property
    def rest(self) -> str:
        return tally(self.counts, set(OUTCOMES) - RED)

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.red, self.rest])) or "no checks"


@dataclass(frozen=True)
class Column:
    """One profile of the run."""

    name: str
    machines: list[Environment]  # more than one if its notebooks ran in different places
    qualifiers: tuple[str, ...]
    proved: Counter[str]  # how its passing cases ran: "device", "fallback" or "host_only"

    @property
    def simulated(self) -> bool:
        return any(machine.simulated for machine in self.machines)

    @property
    def devices(self) -> str:
        return ", ".join(dict.fromkeys(machine.device for machine in self.machines))

    @property
    def tags(self) -> list[str]:
        """What must go wherever its name does, or the name would mislead."""
        replaced = dict.fromkeys(each.ran_on_instead for each in self.machines if each.meant_for)
        software = any(machine.software for machine in self.machines)
        kinds = ["simulated"] * self.simulated + ["software"] * software
        return [f"on {', '.join(replaced)}"] * bool(replaced) + kinds

    @property
    def label(self) -> str:
        return f"{self.name} ({', '.join(self.tags)})" if self.tags else self.name


def link(profile: str, notebook: str, cell: int | None = None) -> str:
    """From the top of a run to a rendered notebook."""
    page = f"{quote(profile, safe='')}/{quote(notebook, safe='')}.html"
    return page if cell is None else f"{page}#cell-{cell}"


def by_check(cases: Iterable[CheckResult]) -> list[list[CheckResult]]:
    groups: dict[tuple[str, str], list[CheckResult]] = defaultdict(list)
    for case in cases:
        groups[case.profile, case.check].append(case)
    return list(groups.values())


class Overview:
    def __init__(self, results: Results, places: Mapping[tuple[str, str], Place]) -> None:
        self.results, self.places, self.green = results, places, results.green
        counts: dict[tuple[str, str], Counter[Outcome]] = {place: Counter() for place in places}
        proved: dict[str, Counter[str]] = defaultdict(Counter)
        for check in results.checks:
            counts.setdefault((check.profile, check.notebook), Counter())[check.outcome] += 1
            if check.outcome in PROOF:
                proved[check.profile][placement(check)] += 1
        problems = Counter((problem.profile, problem.notebook) for problem in results.problems)
        self.matrix = {place: Tally(counts[place], problems[place]) for place in counts}
        self.total = Tally(sum(counts.values(), Counter()), len(results.problems))
        self.areas = sorted({area for _, area in counts})
        names = sorted({profile for profile, _ in counts})
        narrowed = results.qualifiers
        self.profiles = {
            name: Column(
                name,
                machines(found for found in results.environments if found.profile == name),
                narrowed.get(name, ()),
                proved[name],
            )
            for name in names
        }
        self.unproved = [name for name in names if not proved[name]]
        self.unexpected = by_check(c for c in results.checks if c.outcome == "unexpected_pass")
        self.started = min((p.started for p in places.values() if p.started), default="")

    @cached_property
    def causes(self) -> list[RootCause]:
        return [
            replace(found, needs_files=True)
            if any((case.profile, case.notebook) in self.models for case in found.cases)
            else found
            for found in root_causes(self.results.checks)
        ]

    @cached_property
    def models(self) -> dict[tuple[str, str], list[Subject]]:
        """By profile and notebook, the user's files. One of several that was not read has none."""
        subjects = self.results.subjects
        found = {place: subjects.get(place, []) for place in self.matrix}
        return {
            (profile, notebook): own
            for (profile, notebook), own in found.items()
            if any(each.name for each in own) or ("@" in notebook and not own)
        }

    def qualifiers_of(self, *place: str, setup: bool = True) -> tuple[str, ...]:
        """What narrows the verdict of one profile and notebook, with its `setup` or without."""
        environments = self.results.environments if setup else ()
        return qualifiers(
            (each for each in environments if (each.profile, each.notebook) == place),
            (each for each in self.results.checks if (each.profile, each.notebook) == place),
        )

    def model_notes(self, *place: str) -> str:
        """With several models, the verdict's qualifiers do not say which is whose."""
        return "; ".join(self.qualifiers_of(*place, setup=False)) if len(self.models) > 1 else ""

    @cached_property
    def red_causes(self) -> list[RootCause]:
        return [found for found in self.causes if not found.excuse]

    @cached_property
    def known_causes(self) -> list[RootCause]:
        return [found for found in self.causes if found.excuse]

    @property
    def results_with_causes(self) -> Results:
        listed = {"root_causes": self.red_causes, "known_causes": self.known_causes}
        entries = {name: tuple(found.entry for found in own) for name, own in listed.items()}
        return self.results.model_copy(update=entries)

    @property
    def problems(self) -> tuple[list[Problem], list[Problem]]:
        """The cells that crashed, hung or gave a wrong value; and the other problems."""
        grave: list[Problem] = []
        others: list[Problem] = []
        for each in self.results.problems:
            (grave if any(f.cause in GRAVE for f in each.findings) else others).append(each)
        return grave, others

    @cached_property
    def not_run(self) -> list[list[CheckResult]]:
        """The cases that never ran, by notebook and by why."""
        groups: dict[tuple[str, str, str], list[CheckResult]] = defaultdict(list)
        for case in self.results.checks:
            if case.outcome == "not_run":
                groups[case.profile, case.notebook, case.message].append(case)
        return list(groups.values())

    @property
    def shared_versions(self) -> dict[str, str]:
        """Those that several machines all have, so that a reader sees the others stand out."""
        found = [each.versions for profile in self.profiles.values() for each in profile.machines]
        shared = set.intersection(*(set(each.items()) for each in found)) if found[1:] else ()
        return dict(shared)

    @property
    def verdict(self) -> str:
        return "Green" if self.green else "Red"

    @property
    def qualifiers(self) -> list[str]:
        """A line for each profile whose verdict is narrowed."""
        narrowed = (each for each in self.profiles.values() if each.qualifiers)
        return [f"{each.name}: {'; '.join(each.qualifiers)}" for each in narrowed]

    @property
    def sentence(self) -> str:
        """The verdict with its counts and all that narrows it, for a terminal."""
        return " ".join([f"{self.verdict}: {self.reason}.", *(f"On {q}." for q in self.qualifiers)])

    @property
    def reason(self) -> str:
        """The counts behind the verdict."""
        if self.green or self.total.red:
            return str(self.total)
        where = " on one of the profiles" if len(self.profiles) > 1 else ""
        return f"no check passed{where}; {self.total}"
