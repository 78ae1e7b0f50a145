"""Joining executed notebooks that each ran some of one notebook's cases, as chosen by `-k`."""

from collections.abc import Iterator
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_output

from proofbook._evidence.reading import NotebookResults, read_executed
from proofbook._evidence.results import alike
from proofbook._records.phrases import report_text
from proofbook._records.records import KEY, Environment, Record, Report, output_metadata

_HEADING = "proofbook_slice"  # in the metadata of an output that says whose the next ones are


def joined(first: NotebookNode, second: NotebookNode) -> NotebookNode | None:
    """`first`, changed to hold the cases of both. None if the two cannot stand as one run."""
    one, other = read_executed(first, "a slice"), read_executed(second, "a slice")
    here, there = one.environment, other.environment
    if not here or not there or not _are_slices(one, other) or not _are_alike(here, there):
        return None
    if _given(first) != _given(second) or len(_code(first)) != len(_code(second)):
        return None
    outcomes = {check.id: (check.outcome, check.cause) for check in one.checks}
    if any(outcomes.get(c.id, found := (c.outcome, c.cause)) != found for c in other.checks):
        return None  # neither verdict may hide the other

    for kept, added in zip(_code(first), _code(second), strict=True):
        evidence = list(_evidence(kept.outputs, added.outputs, here, there))
        shown, more = (_shown(cell.outputs) for cell in (kept, added))
        if _content(shown) != _content(more):
            shown = [*_headed(shown, here), *_headed(more, there)]
        kept.outputs = evidence + shown
    if request := first.metadata.get(KEY, {}).get("request"):
        request["selection"] = _texts(here, there)
    return first


def _are_slices(one: NotebookResults, other: NotebookResults) -> bool:
    """A notebook that was cut short is left by itself, where it says what it lacks."""
    whole = all(
        not read.unfinished and all(check.outcome != "not_run" for check in read.checks)
        for read in (one, other)
    )
    return whole and one.code == other.code and one.subjects == other.subjects


def _are_alike(here: Environment, there: Environment) -> bool:
    if not here.selection or not there.selection or here.rerun or there.rerun:
        return False
    repeats = set(_texts(there)) <= set(_texts(here))
    facts = ("dtypes", "meant_for", "known_failures")
    same = all(getattr(here, fact) == getattr(there, fact) for fact in facts)
    return same and not repeats and alike(here, there)


def _texts(*found: Environment) -> list[str]:
    """What was given to -k."""
    return list(dict.fromkeys(t for each in found for t in (each.selection or "").split(" or ")))


def _given(notebook: NotebookNode) -> object:
    """Stands for the profile and the parameters that it ran with, but not for the card."""
    digest = notebook.metadata.get(KEY, {}).get("request", {}).get("digest")
    return digest or {**notebook.metadata.get("papermill", {}).get("parameters", {}), "device": ""}


def _code(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def _ours(outputs: list[NotebookNode], kind: str) -> list[Any]:
    found = (output.get("metadata", {}).get(KEY, {}) for output in outputs)
    return [ours[kind] for ours in found if kind in ours]


def _evidence(
    kept: list[NotebookNode], added: list[NotebookNode], here: Environment, there: Environment
) -> Iterator[NotebookNode]:
    """A cell's environment and reports, each for both slices."""
    for output in kept:
        for found in _ours([output], "environment"):
            found["selection"] = " or ".join(_texts(here, there))
            yield output
    reports = {each.check: each for each in map(Report.model_validate, _ours(kept, "report"))}
    for new in map(Report.model_validate, _ours(added, "report")):
        old = reports.get(new.check, new.model_copy(update={"records": ()}))
        had = {record.id for record in old.records}
        records = (_moved(r, there, here) for r in new.records if r.id not in had)
        both = {
            "records": (*old.records, *records),
            "signatures": old.signatures | new.signatures,
            "members": old.members | new.members,
            "spellings": old.spellings | new.spellings,
            "source": tuple(dict.fromkeys(old.source + new.source)),
        }
        reports[new.check] = old.model_copy(update=both)
    for report in reports.values():
        text = {"text/plain": report_text(report)}
        yield new_output("display_data", text, metadata=output_metadata(report))


def _moved(record: Record, there: Environment, here: Environment) -> Record:
    device = record.ran_on or there.device
    return record.model_copy(update={"ran_on": None if device == here.device else device})


def _shown(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """All else, errors too. A summary or a chart tells only of its own slice."""
    return [output for output in outputs if KEY not in output.get("metadata", {})]


def _content(outputs: list[NotebookNode]) -> list[dict[str, Any]]:
    return [{**output, "execution_count": None} for output in outputs]


def _headed(outputs: list[NotebookNode], found: Environment) -> list[NotebookNode]:
    if not outputs or _HEADING in outputs[0].get("metadata", {}):
        return outputs
    text = {"text/plain": f'In the slice with "{found.selection}":'}
    return [new_output("display_data", text, metadata={_HEADING: True}), *outputs]
