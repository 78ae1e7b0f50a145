"""Failures that are declared in advance: a device's in its profile, a library's at the check."""

import fnmatch
import functools
import re
from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from proofbook.records import Record
from proofbook.schema import Section, Text, validated
from proofbook.versions import installed_within, version_range


def _regular_expression(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f'"{pattern}" is not a regular expression: {error}') from None
    return pattern


def _range(text: str) -> str:
    version_range(text)
    return text


class KnownFailure(Section):
    """Cases that are expected to fail, and why. They still run, and assert the right value."""

    check: Annotated[
        tuple[Text, ...],
        BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
        Field(min_length=1),
    ]
    reason: Text
    error: Annotated[Text, AfterValidator(_regular_expression)] | None = None
    versions: dict[Text, Annotated[Text, AfterValidator(_range)]] = Field(default_factory=dict)
    link: Text | None = None
    may_pass: bool = False  # whether a pass is no surprise

    def covers(self, case_id: str) -> bool:
        return matches(self.check, case_id) and all(
            installed_within(package, versions) for package, versions in self.versions.items()
        )

    def explains(self, record: Record) -> bool:
        """A fault of the check itself is never excused, and a crash only by an error pattern."""
        if record.cause in ("no_assertion", "api_not_called"):
            return False
        if self.error is None:
            return record.outcome == "failed"
        return re.search(self.error, record.message) is not None


def known_bug(
    reason: str,
    *,
    error: str,
    case: str | Sequence[str] | None = None,
    link: str | None = None,
    may_pass: bool = False,
    **versions: str,
) -> KnownFailure:
    """A bug of a library, for `check(known=...)`: `known_bug("...", error="-9", torch=">=2.7")`.

    It excuses only the cases that match `case`, on those versions, when they fail with `error`.
    """
    if not versions:
        raise TypeError('known_bug needs the versions that have the bug, such as torch=">=2.7"')
    given = {"check": case_patterns(case), "reason": reason, "error": error, "versions": versions}
    return validated(KnownFailure, {**given, "link": link, "may_pass": may_pass}, "known_bug")


def case_patterns(case: str | Sequence[str] | None) -> list[str]:
    """Patterns for the ids of these cases of any check, or of every case."""
    labels = [case] if isinstance(case, str) else case
    return ["*"] if labels is None else [f"*::*[{label}]" for label in labels]


def matches(patterns: tuple[str, ...], case_id: str) -> bool:
    """Only `*` and `?` are special in a pattern. One that matches a check matches all its cases."""
    pattern = _compiled(patterns)
    return bool(pattern.match(case_id) or pattern.match(case_id.partition("[")[0]))


@functools.cache
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(fnmatch.translate(p.replace("[", "[[]")) for p in patterns))


def reconciled(record: Record, declared: Iterable[KnownFailure]) -> Record:
    """`record`, turned into a known failure or an unexpected pass if a declaration says so."""
    if record.outcome not in ("passed", "failed", "crashed", "timed_out"):
        return record
    passed = record.outcome == "passed"
    for known in declared:
        if known.covers(record.id) and (not known.may_pass if passed else known.explains(record)):
            reason = f"{known.reason} ({known.link})" if known.link else known.reason
            outcome = "unexpected_pass" if passed else "known_failure"
            message = f"{reason}\n{record.message}".strip()
            return record.model_copy(
                update={"outcome": outcome, "reason": reason, "message": message}
            )
    return record
