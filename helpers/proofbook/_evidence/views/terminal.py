"""What needs attention in a run, as lines for a terminal."""

from collections.abc import Iterator
from pathlib import Path

from proofbook._evidence.causes import RootCause
from proofbook._evidence.views import cause_words, models
from proofbook._evidence.views.overview import Overview
from proofbook._evidence.views.text import one_line, plain
from proofbook._records.phrases import counted

Line = tuple[str, str]  # its text, and its style in Rich's words

_LISTED = 20
_DETAILED, _GRAVE_DETAILED = 3, 10  # causes of a section; each of the others gets one line
_SHOWN_WHOLE = 5  # with more than this, each message is cut to one line
_LONGEST = 2_000


def lines(run: Overview, folder: Path) -> Iterator[Line]:
    """The root causes, and then whatever else is red or was a surprise, and the models."""
    whole = len(run.red_causes) <= _SHOWN_WHOLE
    for section in cause_words.sections(run.red_causes):
        if section.causes:
            yield f"\n{section.title}: {counted(len(section.causes), 'root cause')}", "bold red"
        shown = section.causes if section.grave else section.causes[:_LISTED]
        for number, found in enumerate(shown):
            facts = dict(cause_words.facts(found, folder))
            if not whole and number >= (_GRAVE_DETAILED if section.grave else _DETAILED):
                next_step = facts.get("reproducer") or f"example: {facts['example']}"
                yield f"{_headline(run, found)}; {one_line(next_step, _LONGEST)}", ""
                continue
            yield _headline(run, found), "bold"
            for name, text in facts.items():
                yield _indented(f"{name}: {text}", 6, whole or name in cause_words.UNCUT), ""
        if hidden := len(section.causes) - len(shown):
            yield f"  and {hidden:,} more in the report", ""

    grave, others = (
        [f"{p.profile}/{p.id or p.notebook}: {p.message}" for p in own] for own in run.problems
    )
    not_run = [
        f"{first.profile} {first.id}{f' and {len(rest):,} more' * bool(rest)}: {first.message}"
        for first, *rest in run.not_run
    ]
    passes = [f"{case.profile} {case.id}" for cases in run.unexpected for case in cases]
    stale = [f"{entry.profile}: {entry.pattern}" for entry in run.results.stale]
    yield from _list("Outside the checks", grave + others, "red", max(len(grave), _LISTED))
    yield from _list("Not run", not_run, "red")
    yield from _list("Declared to fail, but passed", passes, "yellow")
    yield from _list("Stale known failures, which match no check", stale, "yellow")
    yield from models.lines(run)


def _headline(run: Overview, found: RootCause) -> str:
    subject = found.culprit or f"not localised: {found.scope}"
    count = f"{counted(len(found.cases), 'case')} on {run.profiles[found.profile].label}"
    return f"  {cause_words.LABELS[found.cause]}: {one_line(subject, 200)}, {one_line(count)}"


def _list(title: str, entries: list[str], colour: str, most: int = _LISTED) -> Iterator[Line]:
    if entries:
        yield f"\n{title}", f"bold {colour}"
    for entry in entries[:most]:
        yield _indented(entry, 2, len(entries) <= _SHOWN_WHOLE), ""
    if entries[most:]:
        yield f"  and {len(entries) - most:,} more in the report", ""


def _indented(text: str, indent: int, whole: bool) -> str:
    shown = plain(text).splitlines()[:30] if whole else [one_line(text)]
    return " " * indent + f"\n{' ' * indent}  ".join(line[:_LONGEST] for line in shown)
