"""The user's models in a run: a row for each, with its name, hash and outcome."""

from collections.abc import Iterator

from proofbook._evidence.views.overview import MARKS, Overview
from proofbook._evidence.views.text import code, csv_text, one_line, table_row
from proofbook._records.records import OUTCOMES
from proofbook._records.subjects import described

_ROLES = ("model", "reference", "inputs")
_VERDICTS = {"passed": "green", "failed": "red"}


def lines(run: Overview) -> Iterator[tuple[str, str]]:
    """For a terminal, each with its style."""
    if run.models:
        yield "\nModels", "bold"
    for (profile, notebook), subjects in run.models.items():
        tally, where = run.matrix[profile, notebook], f"{run.profiles[profile].label}/{notebook}"
        line = f"{MARKS[tally.state]} {where}: {described(subjects)}: {tally}"
        yield f"  {one_line(line, 1000)}", "red" if tally.red else ""
        if notes := run.model_notes(profile, notebook):
            yield f"      {one_line(notes, 1000)}", ""


def markdown(run: Overview) -> Iterator[str]:
    """A table, with the red ones first."""
    if run.models:
        yield from map(table_row, [["Notebook", "Profile", "Model", "Outcome"], ["---"] * 4])
    for profile, notebook in sorted(run.models, key=lambda place: not run.matrix[place].red):
        tally, model = run.matrix[profile, notebook], described(run.models[profile, notebook])
        names = [code(notebook, 150), code(run.profiles[profile].label, 60), code(model, 600)]
        outcome = [f"{MARKS[tally.state]} {tally}", code(run.model_notes(profile, notebook))]
        yield table_row([*names, "<br>".join(filter(None, outcome))])


def csv(run: Overview) -> str:
    files = [name for role in _ROLES for name in (role, f"{role}_sha256")]
    counts = [f"n_{outcome}" for outcome in OUTCOMES]
    rows: list[list[str | int]] = [
        ["profile", "notebook", *files, "verdict", *counts, "qualifiers"]
    ]
    for (profile, notebook), subjects in run.models.items():
        tally, by_role = run.matrix[profile, notebook], {s.role: s for s in subjects}
        named = [getattr(by_role.get(r), key, "") for r in _ROLES for key in ("name", "sha256")]
        rows.append(
            [
                *(profile, notebook, *named, _VERDICTS.get(tally.state, "nothing proved")),
                *(tally.counts[outcome] for outcome in OUTCOMES),
                "; ".join(run.qualifiers_of(profile, notebook)),
            ]
        )
    return csv_text(rows)
