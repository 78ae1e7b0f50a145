"""Executed notebooks and runs that are written straight from records, with no kernel."""

import json
import zipfile
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook, new_output
from typer.testing import CliRunner

from proofbook._evidence.publishing import publish
from proofbook._records.cells import notebook_bytes
from proofbook._records.records import Environment, Record, Report, output_metadata
from proofbook.cli import app

# A real run of one notebook on cpu and sim, with a check for each outcome. Never make it anew:
# it is here to show that later versions still read format 1.
STORED = Path(__file__).parent / "evidence" / "run-format-1.zip"


def unpacked(folder):
    with zipfile.ZipFile(STORED) as archive:
        archive.extractall(folder)
    return folder / "run"


def record(case_id, outcome="passed", **fields):
    cause = "wrong_result" if outcome in ("failed", "known_failure") else None
    usual = {"on_device": True, "cause": cause}
    return Record(id=f"area::{case_id}", outcome=outcome, **(usual | fields))


def failing(case_id, *findings, outcome="failed", **fields):
    first = findings[0]
    said = {"cause": first.cause, "culprit": first.culprit, "message": str(first)}
    return record(case_id, outcome, findings=findings, reason=first.excuse or "", **said | fields)


def shown(content):
    return new_output("display_data", {"text/plain": "shown"}, metadata=output_metadata(content))


def notebook_of(records, *, cells=(), signatures=None, members=None, spellings=None, **found):
    place = {"notebook": "area", "profile": "cpu", "device": "cpu", "device_name": "Chip", **found}
    by_check = {}
    for each in records:
        by_check.setdefault(each.check, []).append(each)
    code = [new_code_cell("start()", execution_count=1, outputs=[shown(Environment(**place))])]
    for check, own in by_check.items():
        report = Report(
            check=check,
            records=own,
            signatures=signatures or {},
            members=members or {},
            spellings=spellings or {},
        )
        source = f"@check()\ndef {check.partition('::')[2]}():\n    assert x"
        code.append(new_code_cell(source, execution_count=1, outputs=[shown(report)]))
    return new_notebook(cells=[*code, *cells])


def store(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebook_bytes(notebook))
    return path


def run_of(folder, records, **found):
    name = f"{found.get('profile', 'cpu')}/{found.get('notebook', 'area')}.ipynb"
    store(folder / name, notebook_of(records, **found))
    publish(folder)
    return folder


def results_of(run):
    return json.loads((run / "results.json").read_bytes())


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def read(path):
    return nbformat.read(path, as_version=4)


def proofbook(*arguments):
    """The exit status and the output. CannotRun, which `main` turns into status 2, is raised."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output
