"""Running the drafts of a reproducer, and keeping the first that shows the fault."""

import functools
import itertools
import math
import traceback
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from proofbook._backends.devices import unusable
from proofbook._backends.state import target
from proofbook._checking.isolation import isolated
from proofbook._checking.processes import run_apart
from proofbook._checking.session import Session
from proofbook._records.findings import Finding, findings_of
from proofbook._replay import reproducers
from proofbook._replay.judging import Suspect, gist

_Cause = tuple[str, str | None, str | None]
_TRIES = 3  # examples of one root cause whose drafts may all fail, in one check
_PATIENCE = 20  # seconds, for an operator that hangs


class Reproducers:
    """Makes one for a root cause's first example, and again only for a smaller example."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._misses: Counter[_Cause] = Counter()

    @functools.cached_property
    def _smallest(self) -> dict[_Cause, int]:
        records = (record for check in self._session.records.values() for record in check.values())
        found = (each for record in records for each in record.findings if each.reproducer)
        largest_first = sorted(found, key=lambda each: -(each.size or 0))
        return {_cause(each): each.size or 0 for each in largest_first}

    def of_failure(self, finding: Finding, suspect: Suspect) -> str | None:
        return self.of_example(finding, programs_showing(suspect, str(finding.culprit)))

    def drafts_of_loss(self, finding: Finding, suspect: Suspect) -> tuple[str, ...]:
        return (
            drafts_of_loss(finding, suspect, target().backend) if self._is_wanted(finding) else ()
        )

    def of_loss(
        self, finding: Finding, drafts: Iterable[str], waiting: Callable[[], None]
    ) -> str | None:
        """It is run in a new process, and `waiting` is called again and again meanwhile."""
        return self._first(finding, drafts, lambda text: is_lost(text, waiting))

    def of_example(self, finding: Finding, failing: Iterable[str]) -> str | None:
        """The first of some programs, each of which is run as it is taken, and was seen to fail."""
        return self._first(finding, failing, bool)

    def _is_wanted(self, finding: Finding) -> bool:
        cause, size = _cause(finding), finding.size or 0
        # Each of a crash costs a process. Operands with no elements make a poor example.
        better = 0 < size < self._smallest.get(cause, math.inf) and finding.raised is not None
        return (better or cause not in self._smallest) and self._misses[cause] < _TRIES

    def _first(
        self, finding: Finding, drafts: Iterable[str], fails: Callable[[str], bool]
    ) -> str | None:
        if not self._is_wanted(finding):
            return None
        if text := next(filter(fails, drafts), None):
            self._smallest[_cause(finding)] = finding.size or 0
        else:
            self._misses[_cause(finding)] += 1
        return text


def drafts_of_loss(finding: Finding, suspect: Suspect, backend: str | None) -> tuple[str, ...]:
    opening, patience = reproducers.prelude(backend), min(target().timeout, _PATIENCE)
    drafts = reproducers.drafts(suspect, str(finding.culprit), opening, patience)
    return tuple(itertools.islice(drafts, 2))


def programs_showing(suspect: Suspect, culprit: str) -> Iterator[str]:
    """Each is run in this process: on the device, where it must fail, and on the host."""
    opening = reproducers.prelude(target().backend)
    loaded = ("\n".join(opening), "import torch")  # a backend may refuse to load twice
    drafts = reproducers.drafts(suspect, culprit, opening, _PATIENCE)
    return (text for text in drafts if _shows(text.replace(*loaded, 1), suspect))


def _cause(finding: Finding) -> _Cause:
    return finding.cause, finding.culprit, finding.excuse


def _shows(text: str, suspect: Suspect) -> bool:
    failure = _failure(text)
    if not failure:
        return False
    if suspect.missing:
        alike = failure.culprit == suspect.missing
    elif suspect.said:
        alike = (gist(failure.message) or failure.raised) == suspect.said
    else:
        alike = failure.raised == "AssertionError"
    if not alike or target().device.type == "cpu":
        return alike
    on_host = _failure(reproducers.for_host(text))
    return not on_host or bool(suspect.said and on_host.culprit)  # the host may lack it too


def _failure(text: str) -> Finding | None:
    try:
        with isolated(0), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            exec(compile(text, "<reproducer>", "exec"), {"__name__": "__main__"})
    except Exception as error:  # noqa: BLE001 - it is meant to fail
        found = findings_of(error)[0]
        traceback.clear_frames(error.__traceback__)
    else:
        return None
    unusable(target().device)  # a lazy device raises the error once more
    return found


def is_lost(text: str, waiting: Callable[[], None]) -> bool:
    """Whether the program got as far as the operator, and then did not end well."""
    done = run_apart(text, waiting)
    return done is not None and done.returncode != 0 and reproducers.CALLING in done.stdout
