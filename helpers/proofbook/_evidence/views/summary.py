"""summary.md, which fits in a pull request's comment whatever the size of the run."""

from collections.abc import Iterable, Iterator

from proofbook._evidence.results import CheckResult
from proofbook._evidence.views.overview import MARKS, Overview, Tally
from proofbook._evidence.views.text import code, table_row

# GitHub takes 65,536 characters. Seven parts of this size, counted in bytes, stay below that.
_PART_BYTES = 8_000
_LISTED = 20


def markdown(run: Overview) -> str:
    def case(cases: list[CheckResult]) -> str:
        first, more = cases[0], f" and {len(cases) - 1:,} more" if len(cases) > 1 else ""
        where = f"{code(first.id, 150)}{more} on {code(run.profiles[first.profile].label, 60)}"
        return f"- {first.outcome.replace('_', ' ')}: {where}<br>{code(first.message, 200)}"

    problems = (
        f"- {code(p.notebook, 60)} on {code(run.profiles[p.profile].label, 60)}: {code(p.message)}"
        for p in run.results.problems
    )
    stale = (
        f"- {code(entry.pattern)} on {code(run.profiles[entry.profile].label, 60)}"
        for entry in run.results.stale
    )
    parts = [
        f"## {'✓' if run.green else '✗'} Proofbook: {run.verdict}\n\n{run.reason.capitalize()}.",
        _part("", _machines(run)),
        _part("", _matrix(run)),
        _part("### Errors outside the checks", problems, _LISTED),
        _part("### Failures", map(case, run.failures + run.not_run), _LISTED),
        _part("### Declared to fail, but passed", map(case, run.unexpected), _LISTED),
        _part("### Stale known failures, which match no check", stale, _LISTED),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _part(title: str, lines: Iterable[str], most: int | None = None) -> str:
    given = list(lines)
    kept, room = [], _PART_BYTES
    for line in given[:most]:
        if (room := room - len(line.encode()) - 1) < 0:
            break
        kept.append(line)
    if len(kept) < len(given):
        kept.append(f"\n… and {len(given) - len(kept):,} more in `index.html`.")
    return "\n".join([title, "", *kept]).strip() if kept else ""


def _machines(run: Overview) -> Iterator[str]:
    for profile in run.profiles.values():
        narrowed = "".join(f"<br>! {code(text)}" for text in profile.qualifiers)
        for found in profile.machines:
            hardware = ", ".join(filter(None, [found.device, found.device_name, found.driver]))
            versions = ", ".join(f"{name} {version}" for name, version in found.versions.items())
            providers = f", {code(', '.join(found.providers))}" if found.providers else ""
            facts = f"{code(hardware)}{providers}{narrowed}"
            yield f"- {code(profile.label)}: {facts}<br>{code(versions)}"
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
