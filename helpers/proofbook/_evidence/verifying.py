"""`proofbook verify`: whether a run is as it was written. This shows alteration, not authorship."""

import ast
from collections.abc import Iterator
from pathlib import Path

from nbformat import NotebookNode

from proofbook._evidence import folders
from proofbook._evidence.reading import NewerFormat, NotebookResults, read_executed
from proofbook._evidence.results import Results
from proofbook._evidence.views.overview import Overview
from proofbook._evidence.views.text import one_line
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.cells import checks_in, has_tag, read_notebook, syntax_tree
from proofbook._records.ids import without_model
from proofbook._records.phrases import counted, listed
from proofbook._records.subjects import described
from proofbook.errors import CannotRun

_Remark = tuple[bool, str]  # whether it is a fault, and what was found


def verify(run: Path) -> bool:
    """Print what was found. True if nothing was edited, is missing or is incomplete."""
    with folders.opened(run) as folder:
        if (folder / folders.RESULTS).is_file():
            findings = list(_findings(folder))
        elif folder.is_dir() and folders.files_in(folder, "*/*.ipynb"):
            findings = [
                (True, f"missing: {folders.RESULTS}; it was deleted, or the run never ended")
            ]
        else:
            raise CannotRun(f"{run}: is not a run folder: it has no {folders.RESULTS}.")
    for fault, text in findings:
        print("✗" if fault else "·", one_line(text, 1000))
    faults = sum(fault for fault, _ in findings)
    if faults:
        print(f"Not verified: {counted(faults, 'fault')}.")
    else:
        print("Verified: the run is whole and unaltered. This does not show who made it.")
    return not faults


def _findings(run: Path) -> Iterator[_Remark]:
    recorded, stated_green = folders.read_recorded(run / folders.RESULTS)
    yield from _hashes(run, recorded)
    read: list[NotebookResults] = []
    sources: dict[_Remark, list[str]] = {}
    for name, path in folders.files_in(run, "*/*.ipynb").items():
        try:
            notebook = read_notebook(path)
            found = read_executed(notebook, name, path.parent.name)
        except NewerFormat:
            raise
        except CannotRun as error:
            yield True, f"damaged: {error}"
            continue
        read.append(found)
        sources.setdefault(_source(notebook, found.notebook), []).append(name)
        yield from _gaps(found, name)

    overview = Overview(folders.combined(read, recorded.workbook), {})
    results = overview.results if recorded.root_causes is None else overview.results_with_causes
    fields = [name for name in Results.model_fields if name != "files"]
    wrong = [name for name in fields if getattr(results, name) != getattr(recorded, name)]
    wrong += ["green"] if stated_green is not results.green else []
    if wrong:
        ids = sorted({check.id for check in set(results.checks) ^ set(recorded.checks)})
        where = f" ({listed(ids, 5)})" if ids else ""
        yield True, f"{folders.RESULTS} differs from the notebooks in: {', '.join(wrong)}{where}"
    if not read:
        yield True, "incomplete: the run holds no notebook"
    for (fault, text), names in sources.items():
        yield fault, f"{text}: {listed(names, 40)}"
    for (profile, area), subjects in overview.models.items():
        yield False, f"{profile}/{area}: {described(subjects)}"
    yield from ((False, f"on {text}") for text in overview.qualifiers)
    yield False, f"the notebooks say {overview.verdict.lower()}: {overview.reason}"


def _hashes(run: Path, recorded: Results) -> Iterator[_Remark]:
    present = folders.files_in(run)
    del present[folders.RESULTS]
    matching = 0
    for name in sorted(present.keys() | recorded.files.keys()):
        if name not in present:
            yield True, f"missing: {name}"
        elif name not in recorded.files:
            yield True, f"added: {name}"
        elif not folders.is_unaltered(present[name], recorded.files[name]):
            yield True, f"edited: {name}"
        else:
            matching += 1
    yield False, f"{matching:,} of {counted(len(recorded.files), 'file')} match their hashes"


def _gaps(read: NotebookResults, name: str) -> Iterator[_Remark]:
    """A red run can be whole. One that left a check out, or was cut short, is not."""
    left_out = [check.id for check in read.checks if check.outcome == "not_run"]
    if left_out:
        yield True, f"incomplete: {name} did not run {listed(left_out, 3)}"
    for problem in [] if left_out else read.unfinished:
        yield True, f"incomplete: {name}: {problem.message}"


def _source(executed: NotebookNode, name: str) -> _Remark:
    """How the notebook's code compares with the installed workbook's, or else with one's own."""
    workbooks = {
        "the installed workbook": NOTEBOOKS.installed.glob("*.ipynb"),
        "the workbook in this folder": NOTEBOOKS.files(),
    }
    faults = []
    for workbook, paths in workbooks.items():
        for path in (path for path in paths if path.stem in (name, without_model(name))):
            ours, theirs = _code(read_notebook(path)), _code(executed)
            if ours == theirs:
                return False, f"the checks' source is that of {workbook}"
            parts = [part for part in ours | theirs if ours.get(part) != theirs.get(part)]
            faults.append(f"the checks' source differs from {workbook}, in {listed(parts, 5)}")
    if faults:
        return True, faults[0]
    return False, "the checks' source is not in the installed workbook, so read it yourself"


def _code(notebook: NotebookNode) -> dict[str, list[str]]:
    """Each check's cell, and all the other code, which can change what a check does."""
    names = {check.cell: check.name for check in checks_in(notebook)}
    parts: dict[str, list[str]] = {}
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type != "code" or not cell.source.strip():
            continue
        if not (has_tag(cell, "injected-parameters") and _only_assigns_literals(cell.source)):
            parts.setdefault(names.get(index, "the other cells"), []).append(cell.source.strip())
    return parts


def _only_assigns_literals(source: str) -> bool:
    """As papermill's cell does; it writes NaN and infinity as calls of `float`."""
    nodes = list(ast.walk(syntax_tree(source)))
    allowed = ast.Module | ast.Assign | ast.Name | ast.Constant | ast.Dict | ast.List | ast.Call
    return all(
        isinstance(node, allowed | ast.UnaryOp | ast.unaryop | ast.expr_context) for node in nodes
    ) and all(ast.unparse(n.func) == "float" for n in nodes if isinstance(n, ast.Call))
