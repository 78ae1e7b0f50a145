"""`summary`: the table and picture that end a notebook, and its last word on red or green."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from proofbook._backends.devices import is_simulated
from proofbook._backends.state import current, target
from proofbook._checking import frontend
from proofbook._checking.apis import canonical
from proofbook._checking.session import session
from proofbook._records.cells import checks_of_cell
from proofbook._records.ids import CaseId, unmatched
from proofbook._records.phrases import listed, tally
from proofbook._records.qualifiers import of_setup, placement
from proofbook._records.records import OUTCOMES, PROOF, RED, Outcome, Record
from proofbook.draw._outcomes import outcome_bars

_LISTED = 20
_ROWS_DRAWN = 30


class NotebookFailed(frontend.ShownError):
    """Something in the notebook is red, or nothing in it was proved."""


def summary() -> None:
    """Show the outcomes so far. Raises if any is red, even one whose output has been cleared."""
    state = session()
    state.follow_file(saved := state.edited.saved())
    standing = state.edited.standing(saved)
    records = [record for check in state.records.values() for record in check.values()]
    records += (never_ran := _never_ran(standing.values()))
    notices = _notices(records)
    if deleted := _never_ran(saved[cell] for cell in saved if cell not in standing):
        names = listed(record.id.function for record in deleted)
        notices.append(f"Left out, as deleted since the notebook was saved: {names}")
    frontend.show("\n".join([*_table(records), *notices]))
    if records:
        _picture(records)

    red = [record for record in records if record.outcome in RED]
    if red:
        lines = [f"{record.outcome}: {record.id}" for record in red[:_LISTED]]
        if never_ran and frontend.running_cell():
            lines.append("Run what has not run. If it is no longer in the notebook, save that.")
        failed = next((record.id for record in red if record.outcome == "failed"), None)
        raise NotebookFailed(tally(record.outcome for record in red), "\n".join(lines), failed)
    if state.errors:
        first, *others = state.errors.values()
        if frontend.running_cell():
            others.append("Correct that cell and run it again, or delete it.")
        raise NotebookFailed(f"a cell outside the checks failed: {first}", "\n".join(others))
    # The runner judges that over the whole run.
    if not state.config.journal and not any(record.outcome in PROOF for record in records):
        raise NotebookFailed("no check passed, so nothing was proved")


def _never_ran(cells: Iterable[str]) -> list[Record]:
    state = session()
    ids = {
        CaseId.of(state.config.notebook, name): tuple(map(canonical, apis))
        for source in cells
        for name, apis in checks_of_cell(source).items()
    }
    return [Record(id=i, apis=ids[i], outcome="not_run") for i in ids if i not in state.records]


def _table(records: list[Record]) -> list[str]:
    rows = [f"{'':16}{'cases':>6}{'on the device':>15}{'CPU fallback':>14}{'host only':>11}"]
    for outcome in OUTCOMES:
        if group := [record for record in records if record.outcome == outcome]:
            row = f"{outcome.replace('_', ' '):16}{len(group):6}"
            if outcome in PROOF:
                ran = Counter(map(placement, group))
                row += f"{ran['device']:15}{ran['fallback']:14}{ran['host_only']:11}"
            rows.append(row)
    return rows


def _notices(records: list[Record]) -> list[str]:
    state = session()
    passes = [record.id for record in records if record.outcome == "unexpected_pass"]
    named = (each for each in current.subjects.values() if each.name)
    notices = [f"{each.role.capitalize()}: {each}" for each in named]
    notices += [f"Qualified: {text}" for text in of_setup(state.environment)]
    notices += [f"Declared to fail, but passed: {case_id}" for case_id in passes[:_LISTED]]
    if not state.environment.partial:
        notices += [f"Stale known failure, matching no check: {each}" for each in _stale(records)]
    return notices


def _stale(records: list[Record]) -> list[str]:
    notebook = session().config.notebook
    patterns = (pattern for known in target().known_failures.entries for pattern in known.check)
    own = [pattern for pattern in patterns if CaseId(pattern).notebook == notebook]
    return unmatched(own, [record.id for record in records])


def _picture(records: list[Record]) -> None:
    """A bar per API, or per check where a sweep has too many APIs to draw."""
    by_api: dict[str, Counter[Outcome]] = defaultdict(Counter)
    by_check: dict[str, Counter[Outcome]] = defaultdict(Counter)
    for record in records:
        name = record.id.function
        by_check[name][record.outcome] += 1
        for api in record.apis or [name]:
            by_api[api][record.outcome] += 1
    rows = by_api if len(by_api) <= max(_ROWS_DRAWN, len(by_check)) else by_check
    worst_first = sorted(rows, key=lambda name: (RED.isdisjoint(rows[name]), -rows[name].total()))
    names = worst_first[:_ROWS_DRAWN]
    state = session()
    simulated = " (simulated)" if is_simulated(target().device) else ""
    title = f"{state.config.notebook} on {target().device}{simulated}"
    if len(names) < len(rows):
        title += f" ({len(rows) - len(names)} smaller rows are left out)"
    outcome_bars({name: rows[name] for name in names}, title)
