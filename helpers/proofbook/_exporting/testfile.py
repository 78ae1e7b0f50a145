"""`proofbook export`: a notebook as a unittest file, or one of its checks as a reproducer."""

import ast
import pprint
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from proofbook._evidence.files import write_atomically
from proofbook._exporting import layout, withholding
from proofbook._exporting.bundling import STANDALONE, Bundler
from proofbook._exporting.origin import MARK, Origin
from proofbook._exporting.sources import Source, Statement
from proofbook._privacy.notebooks import scrub
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.cells import checks_in, has_tag, is_setup, read_notebook, takes_profile
from proofbook._records.ids import CaseId
from proofbook.errors import CannotRun, did_you_mean

_FOR_JUPYTER = re.compile(r"(?m)^%(matplotlib|load_ext|autoreload|config)\b.*")
_ONLY_SHOWS = re.compile(r"(proofbook\.)?summary\(|(with )?(proofbook\.)?draw\.")
_UNITTEST = "import unittest\nunittest.main(verbosity=2)"
_TORCH = "from torch.testing._internal.common_utils import TestCase, run_tests\nrun_tests(TestCase)"


@dataclass(frozen=True)
class _Piece:
    """A statement of the notebook, with what its essay says there."""

    statement: Statement
    check: str | None = None
    heading: str = ""
    prose: str = ""
    is_given: bool = False  # it holds settings or injected parameters


def export(target: str, out: Path, *, profile: str | None = None, torch_base: bool = False) -> None:
    """`target` is NOTEBOOK, NOTEBOOK::CHECK or NOTEBOOK::CHECK[CASE]."""
    wanted = CaseId(target)
    path = NOTEBOOKS.find(wanted.notebook)
    if out.suffix != ".py":
        raise CannotRun(f"--out: wanted the name of a .py file, found {out}.")
    if out.is_file() and MARK.encode() not in out.read_bytes():
        raise CannotRun(f"--out: {out} exists, and is not an earlier export. Name a new file.")
    notebook = read_notebook(path)
    scrub(notebook)  # it may come from stock papermill
    origin = Origin.of(notebook, path, wanted, profile)
    source = Source("notebook")
    opening = source.read(_opening(origin) + "profile = None\n" * takes_profile(notebook))
    pieces = [_Piece(statement, is_given=True) for statement in opening]
    pieces += _pieces(notebook, source, path, wanted.function)
    frame = source.read(_TORCH if torch_base else _UNITTEST)
    roots = [
        piece.statement
        for piece in pieces
        if (piece.check and wanted.function in ("", piece.check))
        or (not piece.check and (piece.statement in opening or not piece.statement.is_definition))
    ]
    bundler = Bundler(source, roots + frame)
    kept = [piece for piece in pieces if piece.statement in bundler]
    base, main = ("TestCase", "run_tests()") if torch_base else ("unittest.TestCase", "")
    given = "\n".join(bundler.text(piece.statement) for piece in kept if piece.is_given)
    parts = [
        f"{layout.docstring(origin.description(out.name, withholding.notice(given)))}\n\n"
        + layout.import_block(bundler.imports()),
        layout.banner("Support"),
        *map(bundler.text, bundler.support()),
        layout.banner("Tests"),
        *_body(kept, bundler, origin.notebook, base, set(source.definitions)),
        f'if __name__ == "__main__":\n    {main or bundler.text(frame[0])}',
    ]
    write_atomically(out, layout.spaced(parts))


def _opening(origin: Origin) -> str:
    """What stands in for the parameters `device` and `settings`."""
    reproduce = f", reproduce={origin.reproduce!r}" if origin.reproduce else ""
    return (
        f"import os\nfrom {STANDALONE} import begin\n"
        f"settings = {pprint.pformat(origin.settings, width=88, sort_dicts=False)}\n"
        f"device = begin({origin.notebook!r}, {origin.device!r}, settings{reproduce})\n"
    )


def _pieces(notebook: NotebookNode, source: Source, path: Path, only: str) -> Iterator[_Piece]:
    """The statements of the setup cells and the checks' cells, up to the last check wanted."""
    checks = checks_in(notebook)
    homes = {check.name: check.cell for check in checks}
    if not checks:
        raise CannotRun(f"{path}: has no check to export.")
    if len(homes) < len(checks):
        [(twice, _)] = Counter(check.name for check in checks).most_common(1)
        raise CannotRun(f"{path}: two checks are named {twice}. Rename one.")
    if only and only not in homes:
        raise CannotRun(f'{path}: has no check "{only}". {did_you_mean(only, homes)}')
    cells = {homes[only]} if only else set(homes.values())
    heading = prose = ""
    replaced = {"device", "settings", *(["profile"] if takes_profile(notebook) else [])}
    for index, cell in enumerate(notebook.cells[: max(cells) + 1]):
        if cell.cell_type == "markdown":
            heading, prose = (
                (re.findall(r"(?m)^## +(.*)", cell.source) or [heading])[-1],
                cell.source,
            )
            continue
        if cell.cell_type == "code" and (is_setup(cell) or index in cells):
            injected = has_tag(cell, "injected-parameters")
            code = withholding.injected_code(cell.source) if injected else cell.source
            try:
                statements = source.read(_FOR_JUPYTER.sub("", code))
            except (SyntaxError, ValueError) as error:
                raise CannotRun(f"{path}: cell {index} is not plain Python: {error}.") from None
            here = {check.name for check in checks if check.cell == index}
            for statement in statements:
                node = statement.node
                if isinstance(node, ast.FunctionDef) and node.name in here:
                    here.remove(node.name)
                    yield _Piece(statement, node.name, heading, prose)
                    prose = ""
                elif not (_ONLY_SHOWS.match(ast.unparse(node)) or _sets(cell, statement, replaced)):
                    yield _Piece(statement, None, heading, is_given=injected)
            if here:
                raise CannotRun(f"{path}: to export {min(here)}, make it a plain top-level def.")
        prose = ""


def _sets(cell: NotebookNode, statement: Statement, parameters: set[str]) -> bool:
    given = has_tag(cell, "parameters", "injected-parameters")
    return given and bool(statement.binds & parameters)


def _body(
    pieces: list[_Piece], bundler: Bundler, notebook: str, base: str, taken: set[str]
) -> Iterator[str]:
    """A class for each section. Other code goes above it, unless that could change a test."""
    methods: list[str] = []
    bound: set[str] = set()
    heading = ""

    def finished() -> Iterator[str]:
        if methods:
            name = layout.class_name(heading or notebook, taken)
            yield f"class {name}({base}):\n" + "\n\n".join(methods)
            methods.clear()

    checks = {piece.check for piece in pieces}
    for piece in pieces:
        statement, text = piece.statement, bundler.text(piece.statement)
        if piece.heading != heading:
            yield from finished()
            heading = piece.heading
        named = {node.id for node in ast.walk(statement.node) if isinstance(node, ast.Name)}
        if named & checks or (
            not piece.check and (statement.binds & bound or not statement.is_definition)
        ):
            yield from finished()
        bound |= statement.binds
        if piece.check and isinstance(statement.node, ast.FunctionDef):
            methods.append(layout.as_method(statement.node, layout.comment(piece.prose) + text))
        else:
            yield text
    yield from finished()
