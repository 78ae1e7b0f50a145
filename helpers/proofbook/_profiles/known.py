"""Failures that are declared in advance: a device's in its profile, a library's at the check.

Exported tests carry this module, so it does without pydantic.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import get_args

from proofbook._profiles.versions import installed_within, version_range
from proofbook._records.findings import FAULTS_OF_THE_CHECK, Cause, Finding
from proofbook._records.ids import CaseId, matches
from proofbook.errors import CannotRun, did_you_mean


@dataclass(frozen=True)
class KnownFailure:
    """Cases that are expected to fail, and how. They still run, and assert the right value."""

    check: Sequence[str]
    reason: str
    cause: str | None = None
    culprit: Sequence[str] = ()
    error: str | None = None
    versions: Mapping[str, str] = field(default_factory=dict)
    link: str | None = None
    may_pass: bool = False  # whether a pass is no surprise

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

    def __str__(self) -> str:
        return f"{self.reason} ({self.link})" if self.link else self.reason

    def covers(self, case_id: CaseId) -> bool:
        in_range = (installed_within(*each) for each in self.versions.items())
        return case_id.matches(*self.check) and all(in_range)

    def excuses(self, finding: Finding) -> bool:
        """All that is declared must agree. With no cause or pattern, only a refusal is excused."""
        cause = self.cause or (finding.cause if self.error else "unsupported")
        return (
            finding.cause == cause
            and finding.cause not in FAULTS_OF_THE_CHECK
            and (not self.culprit or any(_names(each, finding.culprit) for each in self.culprit))
            and re.search(self.error or "", str(finding)) is not None
        )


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
