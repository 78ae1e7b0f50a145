"""A run's failures as a list of things to fix: cases grouped by root cause, the worst first."""

import itertools
import re
import shlex
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from proofbook._evidence.results import CauseEntry, CheckResult
from proofbook._records.findings import Cause, Finding
from proofbook._records.ids import without_model
from proofbook._records.records import Record
from proofbook._records.symptoms import Signature

REPRODUCERS = "reproducers"  # a folder in each profile's folder
GRAVE: tuple[Cause, ...] = ("crash", "timeout", "wrong_result")
_WORST_FIRST: tuple[Cause, ...] = (
    *GRAVE,
    *("exception", "no_assertion", "api_not_called", "unsupported"),
)
# What failures with no culprit may have in common, from the most telling to the least.
_SCOPES: tuple[Callable[[CheckResult], str], ...] = (
    lambda case: ", ".join(case.apis) or case.check,
    lambda case: case.check,
    lambda case: case.notebook,
)
_MOST_GROUPS = 12  # of those, for one cause in one notebook
_MOST_SELECTED = 3


class Failure(NamedTuple):
    case: CheckResult
    finding: Finding


@dataclass(frozen=True)
class RootCause:
    """The cases of one profile that fail for one reason."""

    profile: str
    cause: Cause
    culprit: str  # empty if it was not localised
    scope: str  # with no culprit, what the cases share: their error, APIs, check or notebook
    excuse: str  # the reason that declares it; empty if it is red
    failures: tuple[Failure, ...]  # the best example first
    name: str = ""  # unique in its profile, and safe in a path or an address
    needs_files: bool = False  # whether a case ran on a model of the user's

    @property
    def example(self) -> Failure:
        return self.failures[0]

    @cached_property
    def cases(self) -> list[CheckResult]:
        return list({case.id: case for case, _ in self.failures}.values())

    @property
    def reproducer(self) -> str:
        """Its path in the run, or empty if there is none."""
        path = f"{self.profile}/{REPRODUCERS}/{self.name}.py"
        return path if self.example.finding.reproducer else ""

    @property
    def workarounds(self) -> list[str]:
        return list(dict.fromkeys(f.workaround for _, f in self.failures if f.workaround))

    @property
    def dtypes(self) -> list[str]:
        return sorted({found.dtype or case.dtype or "" for case, found in self.failures} - {""})

    @property
    def selection(self) -> list[str]:
        """A few `-k` options that keep all of its cases, and as few others as they can."""
        ids = [case.id for case in self.cases]
        by_check: dict[str, list[str]] = defaultdict(list)
        for each in ids:
            by_check[each.check].append(each)
        label = _common_start([each.case for each in ids])
        choices: list[Sequence[str]] = [
            ids,
            list(map(_common_start, by_check.values())),
            [f"[{label}"] if label else [],
        ]
        texts = next((each for each in choices if 0 < len(each) <= _MOST_SELECTED), [])
        return [word for text in sorted(texts) for word in ("-k", text)]

    @property
    def rerun(self) -> str:
        """A command that runs its cases again, from anywhere that their names can be found."""
        if self.needs_files and not self.excuse:  # only the run knows where they are
            return self.rerun_from("RUN")
        notebooks = sorted({without_model(case.notebook) for case in self.cases})
        files = ["-p", "model", "MODEL"] if self.needs_files else []
        return shlex.join(
            ["proofbook", "run", *notebooks, "--params", self.profile, *files, *self.selection]
        )

    def rerun_from(self, run: str) -> str:
        """Unlike their names, a run knows the files of its notebooks and profiles, and its `-p`."""
        notebooks = sorted({case.notebook for case in self.cases})
        selection = self.selection or [word for name in notebooks for word in ("-k", f"{name}::")]
        return shlex.join(["proofbook", "run", "--failed", run, *selection])

    @property
    def entry(self) -> CauseEntry:
        return CauseEntry(
            profile=self.profile,
            cause=self.cause,
            culprit=self.culprit,
            cases=len(self.cases),
            reproducer=self.reproducer,
            example=self.example.case.id,
            call=self.example.finding.call or "",
            scope=self.scope,
            rerun=self.rerun,
            reason=self.excuse,
        )


def findings_in(record: Record) -> tuple[Finding, ...]:
    """Why a case failed, each finding with its excuse if it has one. Empty if it did not fail.

    A record from an older run, or of a case whose kernel never came back, has no findings.
    """
    if record.outcome not in ("failed", "crashed", "timed_out", "known_failure"):
        return ()
    lost: Cause = "timeout" if record.outcome == "timed_out" else "crash"
    cause = record.cause or ("exception" if record.outcome == "failed" else lost)
    found = record.findings or (Finding(cause, record.message, None, record.culprit),)
    if record.outcome == "known_failure":
        reason = record.reason or "declared"
        return tuple(each if each.excuse else replace(each, excuse=reason) for each in found)
    return found


def root_causes(checks: Iterable[CheckResult]) -> list[RootCause]:
    """The red ones, then the declared ones. A case counts under each of its causes."""
    worded = [(case, found, _error(found)) for case in checks for found in findings_in(case)]
    checks_with: dict[tuple[str, str], set[str]] = defaultdict(set)
    for case, _, words in worded:
        checks_with[case.profile, words].add(case.check)
    groups: dict[tuple[str, Cause, str, str, str, str], list[Failure]] = defaultdict(list)
    for case, found, words in worded:
        error = words if len(checks_with[case.profile, words]) > 1 else ""
        notebook = "" if found.culprit or found.excuse or error else case.notebook
        key = case.profile, found.cause, found.culprit or "", found.excuse or "", error, notebook
        groups[key].append(Failure(case, found))
    causes = [
        RootCause(profile, cause, culprit, scope, excuse, _best_first(own))
        for (profile, cause, culprit, excuse, error, notebook), alike in groups.items()
        for scope, own in (_scoped(alike) if notebook else {error: alike}).items()
    ]
    return list(_named(sorted(causes, key=_rank)))


def _error(found: Finding) -> str:
    """An error with no culprit, such as a gap in the device module, is known by its words."""
    worded = found.cause in ("exception", "unsupported") and not (found.culprit or found.excuse)
    return Signature.of(found).symptom if worded else ""


def _scoped(failures: list[Failure]) -> dict[str, list[Failure]]:
    """Failures with no culprit, in the most telling groups that are few enough to read."""
    for scope in _SCOPES:
        groups = defaultdict(list)
        for failure in failures:
            groups[scope(failure.case)].append(failure)
        if len(groups) <= _MOST_GROUPS:
            break
    return groups


def _common_start(ids: list[str]) -> str:
    letters = itertools.takewhile(lambda column: len(set(column)) == 1, zip(*ids, strict=False))
    return "".join(column[0] for column in letters)


def _best_first(failures: list[Failure]) -> tuple[Failure, ...]:
    return tuple(sorted(failures, key=lambda each: each.finding.rank_as_example))


def _rank(found: RootCause) -> tuple[object, ...]:
    gravity = bool(found.excuse), _WORST_FIRST.index(found.cause), -len(found.cases)
    return *gravity, not found.culprit, found.culprit, found.scope, found.profile, found.excuse


def _named(causes: Iterable[RootCause]) -> Iterator[RootCause]:
    """A name starts with the cause, so that a reproducer never shadows a module."""
    taken: dict[tuple[str, str], Iterator[int]] = defaultdict(lambda: itertools.count(1))
    for found in causes:
        subject = re.sub(r"\W+", ".", found.culprit or found.scope, flags=re.ASCII)[:80].strip(".")
        name = "-".join(filter(None, [found.excuse and "known", found.cause, subject]))
        number = next(taken[found.profile, name.lower()])  # some file systems ignore case
        yield replace(found, name=f"{name}--{number}" if number > 1 else name)
