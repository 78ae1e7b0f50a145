"""Failures that are declared in advance: a device's in its profile, a library's at the check.

Exported tests carry this module, so it does without pydantic.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast, get_args

from proofbook._profiles.listing import ids_on
from proofbook._profiles.versions import installed_within, version_range
from proofbook._records.findings import FAULTS_OF_THE_CHECK, Cause, Finding
from proofbook._records.ids import CaseId, matches
from proofbook._records.symptoms import Signature
from proofbook.errors import CannotRun, did_you_mean


@dataclass(frozen=True)
class KnownFailure:
    """Cases that are expected to fail, and how. They still run, and assert the right value."""

    check: Sequence[str] = ()
    reason: str = ""
    cause: str | None = None
    culprit: Sequence[str] = ()
    error: str | None = None
    versions: Mapping[str, str] = field(default_factory=dict)
    link: str | None = None
    may_pass: bool = False  # whether a pass is no surprise
    accepted: Sequence[str] = ()  # lines of exact ids, in place of `check`
    symptom: str | None = None  # of accepted cases, as in their Signature
    of_the_device: bool = False  # a library's bug that the host need not show

    def __post_init__(self) -> None:
        excusable = [cause for cause in get_args(Cause) if cause not in FAULTS_OF_THE_CHECK]
        if self.cause not in (None, *excusable):
            hint = did_you_mean(str(self.cause), excusable)
            raise ValueError(f'"{self.cause}" is not a cause that can be declared. {hint}')
        if not self.reason.strip() or self.error == "":
            raise ValueError('"reason" and "error" may not be empty')
        try:
            re.compile(self.error or "")
        except re.error as error:
            raise ValueError(f'"{self.error}" is not a regular expression: {error}') from None
        for versions in self.versions.values():
            version_range(versions)
        if bool(self.check) == bool(self.accepted_ids):
            raise ValueError('wanted either "check" or, from proofbook accept, "accepted"')
        if self.accepted and (not self.cause or len(self.culprit) > 1):
            raise ValueError('"accepted" cases need a "cause", and have one "culprit" at most')
        if self.symptom and not self.accepted:
            raise ValueError('"symptom" is only for accepted cases. Write "error".')

    def __str__(self) -> str:
        return f"{self.reason} ({self.link})" if self.link else self.reason

    @cached_property
    def accepted_ids(self) -> frozenset[CaseId]:
        return frozenset(each for line in self.accepted for each in ids_on(line))

    @cached_property
    def signature(self) -> Signature | None:
        """The one way in which its cases fail, if they are accepted ones."""
        said = Signature(cast(Cause, self.cause), "".join(self.culprit), self.symptom or "")
        return said if self.accepted else None

    @property
    def in_force(self) -> bool:
        return all(installed_within(*each) for each in self.versions.items())

    def covers(self, case_id: CaseId) -> bool:
        if self.check:
            return case_id.matches(*self.check) and self.in_force
        return not self.accepted_ids.isdisjoint([case_id, case_id.for_any_model]) and self.in_force

    def excuses(self, finding: Finding, *, replayed: bool = True) -> bool:
        """All that is declared must agree. With no cause or pattern, only a refusal is excused.

        Only a replay finds most aten operators, so without one a finding need not name the culprit.
        """
        cause = self.cause or (finding.cause if self.error else "unsupported")
        unknown = not (replayed or finding.culprit)
        if unknown and any(each.startswith("aten::") for each in self.culprit):
            seen = Signature.of(finding)
            agrees = seen.symptom == self.symptom if self.symptom else seen.cause == cause
        elif self.signature:
            seen = Signature.of(finding)
            agrees = self.signature in (seen, seen.of_any_error)
        else:
            named = not self.culprit or any(_names(each, finding.culprit) for each in self.culprit)
            agrees = named and finding.cause == cause
        return (
            agrees
            and finding.cause not in FAULTS_OF_THE_CHECK
            and re.search(self.error or "", str(finding)) is not None
        )


class KnownFailures:
    """A profile's entries, indexed so that a case is held only against those that may name it."""

    def __init__(self, entries: Iterable[Mapping[str, Any]] = ()) -> None:
        self.entries = [KnownFailure(**each) for each in entries]
        self._accepted: dict[str, list[int]] = defaultdict(list)
        self._literal: dict[str, list[int]] = defaultdict(list)
        # By what stands before their first wildcard, then by entry.
        self._patterns: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
        for index, known in enumerate(self.entries):
            for case_id in known.accepted_ids:
                self._accepted[case_id].append(index)
            for pattern in known.check:
                if (start := re.split(r"[*?]", pattern)[0]) == pattern:
                    self._literal[pattern].append(index)
                else:
                    self._patterns[start][index].append(pattern)
        self._lengths = {len(start) for start in self._patterns}

    def naming(self, case_id: CaseId, *, patterns: bool = True) -> list[KnownFailure]:
        """In the profile's order, whatever their versions. Without `patterns`, by its very id."""
        ids = {case_id, case_id.for_any_model}
        found = {index for each in ids for index in self._indices(each, patterns)}
        return [self.entries[index] for index in sorted(found)]

    def _indices(self, case_id: CaseId, patterns: bool) -> set[int]:
        found = {*self._accepted.get(case_id, ()), *self._literal.get(case_id, ())}
        if patterns:
            found.update(self._literal.get(case_id.check, ()))
            for length in self._lengths:
                candidates = self._patterns.get(case_id[:length], {})
                found.update(index for index, own in candidates.items() if case_id.matches(*own))
        return found


def _names(pattern: str, culprit: str | None) -> bool:
    """`aten::add` stands for all of its overloads."""
    return culprit is not None and matches(culprit, pattern, f"{pattern}.*")


def known_bug(
    reason: str,
    *,
    cause: str | None = None,
    culprit: str | Sequence[str] = (),
    error: str | None = None,
    case: str | Sequence[str] | None = None,
    link: str | None = None,
    may_pass: bool = False,
    **versions: str,
) -> KnownFailure:
    """A bug of a library, for `check(known=...)`: `known_bug("...", error="-9", torch=">=2.7")`.

    It excuses only the cases that match `case`, on those versions, when they fail as it says.
    """
    if not versions:
        raise TypeError('known_bug needs the versions that have the bug, such as torch=">=2.7"')
    labels = [case] if isinstance(case, str) else case
    patterns = ["*"] if labels is None else [CaseId.of("*", "*", label) for label in labels]
    if not patterns:
        raise CannotRun("known_bug: case lists nothing. Leave it out to cover every case.")
    culprits = (culprit,) if isinstance(culprit, str) else culprit
    try:
        return KnownFailure(patterns, reason, cause, culprits, error, versions, link, may_pass)
    except ValueError as error:
        raise CannotRun(f"known_bug: {error}") from None
