"""Root causes in words, the same in a terminal, a comment and a page."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from proofbook._evidence.causes import GRAVE, RootCause
from proofbook._evidence.views.overview import by_check
from proofbook._records.findings import Cause
from proofbook._records.phrases import bracketed, listed

LABELS: dict[Cause, str] = {
    "crash": "crash",
    "timeout": "hang",
    "wrong_result": "wrong result",
    "exception": "exception",
    "no_assertion": "no assertion",
    "api_not_called": "API not called",
    "unsupported": "unsupported",
}
# Facts that are of no use once they are cut short.
UNCUT = ("also", "way round", "reproducer", "rerun")


class CauseGroup(NamedTuple):
    title: str
    causes: list[RootCause]
    grave: bool = False  # if so, a view lists every one of them


def sections(causes: Sequence[RootCause]) -> list[CauseGroup]:
    """Always these three, the gravest first."""
    grave = [found for found in causes if found.cause in GRAVE]
    errors = [found for found in causes if found.cause not in (*GRAVE, "unsupported")]
    missing = [found for found in causes if found.cause == "unsupported"]
    return [
        CauseGroup("Crashes, hangs and wrong values", grave, grave=True),
        CauseGroup("Other errors", errors),
        CauseGroup("Missing operators, by the cases that they block", missing),
    ]


def facts(found: RootCause, run: PurePath | None = None) -> Iterator[tuple[str, str]]:
    """What a view in plain text says of a cause, by name. `run` is the folder, if known."""
    case, finding = found.example
    yield "example", case.id
    if finding.call:
        yield "call", finding.call
    if found.cause != "unsupported" or not found.culprit:  # or it would only repeat the culprit
        yield "seen", str(finding)
    if found.cause != "unsupported" and found.dtypes:
        yield "dtypes", listed(found.dtypes)
    if not found.culprit and (others := by_check(found.cases[1:])):  # they may be other bugs
        yield "also", listed(own[0].check + bracketed((c.case for c in own), 24) for own in others)
    for workaround in found.workarounds[:1]:
        yield "way round", workaround
    if found.reproducer:
        yield "reproducer", str(run / found.reproducer) if run else found.reproducer
    if not (found.reproducer and found.culprit):
        yield "rerun", found.rerun_from(str(run)) if run else found.rerun
