"""summary.md, which fits in a pull request's comment whatever the size of the run."""

from collections.abc import Iterable, Iterator

from proofbook._evidence.causes import RootCause
from proofbook._evidence.results import CheckResult
from proofbook._evidence.views import cause_words, models
from proofbook._evidence.views.overview import MARKS, Overview, Tally
from proofbook._evidence.views.text import code, table_row
from proofbook._records.phrases import counted

# GitHub takes 65,536 characters. The gravest causes get all the bytes that the other parts leave.
_BYTES = 65_000
_PART_BYTES = 6_000
_LISTED = 20


def markdown(run: Overview) -> str:
    def on(profile: str) -> str:
        return f"on {code(run.profiles[profile].label, 60)}"

    def cases(own: list[CheckResult]) -> str:
        first, more = own[0], f" and {len(own) - 1:,} more" if len(own) > 1 else ""
        where = f"{code(first.id, 150)}{more} {on(first.profile)}"
        return f"- {first.outcome.replace('_', ' ')}: {where}<br>{code(first.message, 200)}"

    def causes(section: cause_words.CauseGroup, room: int) -> str:
        """Each gets its line before any gets its details."""
        most = None if section.grave else _LISTED
        lines = [
            f"- **{cause_words.LABELS[each.cause]}** {_subject(each)}, "
            f"{counted(len(each.cases), 'case')} {on(each.profile)}"
            for each in section.causes
        ]
        spare = room - sum(len(line.encode()) + 1 for line in lines[:most])
        for at, details in enumerate(map(_details, section.causes[:most])):
            if (spare := spare - len(details.encode())) < 0:
                break
            lines[at] += details
        return _part(f"### {section.title}", lines, most, room)

    grave, *milder = cause_words.sections(run.red_causes)
    lost, others = run.problems
    problems = (
        f"- {code(p.id or p.notebook, 60)} {on(p.profile)}: {code(p.message)}"
        for p in lost + others
    )
    stale = (f"- {code(entry.pattern)} {on(entry.profile)}" for entry in run.results.stale)
    verdict = [
        f"## {'✓' if run.green else '✗'} Proofbook: {run.verdict}\n\n{run.reason.capitalize()}.",
        _part("", (f"- ! {code(text, 1000)}" for text in run.qualifiers)),
        _part("### Models", models.markdown(run)),
    ]
    rest = [
        *(causes(section, _PART_BYTES) for section in milder),
        _part("### Errors outside the checks", problems, max(len(lost), _LISTED)),
        _part("### Not run", map(cases, run.not_run), _LISTED),
        _part("### Profiles", _machines(run)),
        _part("", _matrix(run)),
        _part("### Declared to fail, but passed", map(cases, run.unexpected), _LISTED),
        _part("### Stale known failures, which match no check", stale, _LISTED),
    ]
    room = _BYTES - sum(len(part.encode()) for part in verdict + rest)
    return "\n\n".join(filter(None, [*verdict, causes(grave, room), *rest])) + "\n"


def _part(
    title: str, lines: Iterable[str], most: int | None = None, room: int = _PART_BYTES
) -> str:
    given, kept = list(lines), []
    for line in given[:most]:
        if (room := room - len(line.encode()) - 1) < 0:
            break
        kept.append(line)
    if len(kept) < len(given):
        kept.append(f"\n… and {len(given) - len(kept):,} more in `index.html`.")
    return "\n".join([title, "", *kept]).strip() if kept else ""


def _subject(found: RootCause) -> str:
    return code(found.culprit, 100) or f"not localised: {code(found.scope, 100)}"


def _details(found: RootCause) -> str:
    return "".join(
        f"<br>{name}: {code(text, 2_000 if name in cause_words.UNCUT else 200)}"
        for name, text in cause_words.facts(found)
    )


def _machines(run: Overview) -> Iterator[str]:
    for profile in run.profiles.values():
        for found in profile.machines:
            hardware = ", ".join(filter(None, [found.device, found.device_name, found.driver]))
            versions = ", ".join(f"{name} {version}" for name, version in found.versions.items())
            providers = f", {code(', '.join(found.providers))}" if found.providers else ""
            yield f"- {code(profile.label)}: {code(hardware)}{providers}<br>{code(versions)}"
        if not profile.machines:
            yield f"- {code(profile.label)}: no device was opened."


def _matrix(run: Overview) -> Iterator[str]:
    yield table_row(["Area", *(code(profile.label, 60) for profile in run.profiles.values())])
    yield table_row(["---"] * (len(run.profiles) + 1))
    rows = {area: [run.matrix.get((name, area)) for name in run.profiles] for area in run.areas}
    for area in sorted(rows, key=lambda area: not any(each and each.red for each in rows[area])):
        yield table_row([code(area, 60), *map(_cell, rows[area])])


def _cell(tally: Tally | None) -> str:
    if tally is None:
        return "–"
    words = ", ".join(filter(None, [f"**{tally.red}**", tally.rest])) if tally.red else tally
    return f"{MARKS[tally.state]} {words}"
