"""What a case says about each API that it names, for the support tables."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlencode

from proofbook._evidence.causes import findings_in
from proofbook._evidence.results import CheckResult
from proofbook._records.findings import Cause, Finding
from proofbook._records.qualifiers import placement
from proofbook._records.records import PROOF


class Status(NamedTuple):
    mark: str
    words: str
    meaning: str


FAULTS = {
    "crashes": Status("‼", "crashes", "it killed the process, lost the device or hung"),
    "wrong": Status("✗", "wrong", "it gave a wrong result"),
    "raises": Status("↯", "raises", "it raised an error where the host does not"),
    "missing": Status("∅", "missing", "it has no kernel, or refuses the dtype or an option"),
}
# Where the cases of an API differ, the first status that any of them has stands for all.
STATUSES = FAULTS | {
    "undecided": Status("⁇", "undecided", "a case failed, and was not traced to one of its APIs"),
    "not_run": Status("?", "not run", "a case was to run, and left no record"),
    "known_failure": Status("△", "known failure", "a case failed as declared"),
    "fallback": Status("↓", "works with a CPU fallback", "an operator was seen to run on the CPU"),
    "device": Status("✓", "works on the device", "a result there was right; no fallback seen"),
    "host_only": Status("◇", "host-only", "it passed, but compared nothing that was on the device"),
    "blocked": Status("⊘", "blocked", "a case failed by the fault of something else"),
    "unsupported": Status("⊖", "unsupported", "the device lacks it, so its cases were skipped"),
    "skipped": Status("○", "skipped", "every case was skipped"),
    "untested": Status("–", "untested", "no check that ran on the profile names it"),
}
FAILING = (*FAULTS, "undecided")
FAULT_OF: dict[Cause, str] = {
    "crash": "crashes",
    "timeout": "crashes",
    "wrong_result": "wrong",
    "exception": "raises",
    "unsupported": "missing",
}


def status_of(api: str, case: CheckResult, *, excusing: bool = True) -> tuple[str, set[str]]:
    """The status that `case` gives to one of its APIs, and in a few words what is behind that.

    Without `excusing`, a declared failure has the status of its fault.
    """
    if case.outcome in PROOF:
        return placement(case), set()
    if case.outcome == "skipped" and case.cause == "unsupported":
        return "unsupported", set()
    if case.outcome in ("skipped", "not_run"):
        return case.outcome, set()
    charged = [_verdict(api, case, found, excusing) for found in findings_in(case)]
    status = gravest((status for status, _ in charged), "undecided")
    return status, {words for own, words in charged if own == status and words}


def _verdict(api: str, case: CheckResult, found: Finding, excusing: bool) -> tuple[str, str | None]:
    charge = _charge(api, case, found)
    if charge == "blocked" or not excusing or not (found.excuse or case.outcome == "known_failure"):
        return charge, found.culprit
    where = "somewhere in its check" if charge == "undecided" else None
    words = (FAULT_OF.get(found.cause), found.culprit, where)
    return "known_failure", " ".join(filter(None, words))


def _charge(api: str, case: CheckResult, found: Finding) -> str:
    if found.at_fault is not None and api not in found.at_fault:
        return "blocked"
    traced = found.at_fault is not None or len(set(case.apis)) == 1
    return FAULT_OF.get(found.cause, "undecided") if traced else "undecided"


def gravest(statuses: Iterable[str], otherwise: str) -> str:
    return min(statuses, key=list(STATUSES).index, default=otherwise)


def cases_link(profile: str, *words: str) -> str:
    """From a table to the report's list of the cases that have all of these words."""
    return f"index.html#{urlencode({'q': ' '.join(filter(None, words)), 'profile': profile})}"
