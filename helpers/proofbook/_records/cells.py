"""What a notebook's source says: its parameters, its setup cells and its checks."""

from __future__ import annotations

import ast
import io
import itertools
import json
import re
import secrets
import symtable
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from proofbook._records.ids import CaseId
from proofbook._records.records import KEY, source_hash
from proofbook.errors import CannotRun

if TYPE_CHECKING:  # it can take longer to import than torch, and most kernels never need it
    from nbformat import NotebookNode

MAX_BYTES = 200_000_000
_CELL_MAGIC = re.compile(r"\A(\s*%%.*)+")  # such as %%time, under which a check still runs


@dataclass(frozen=True)
class CheckSource:
    """A function decorated with `check`."""

    name: str
    apis: tuple[str, ...]  # those written as literals
    cell: int  # an index into the notebook's cells


def read_notebook(path: Path) -> NotebookNode:
    """A valid notebook in the current nbformat, or CannotRun naming the file."""
    import nbformat

    try:
        if path.stat().st_size > MAX_BYTES:
            raise CannotRun(f"{path}: is larger than a notebook may be ({MAX_BYTES:,} bytes).")
        content = _upgraded(json.loads(path.read_bytes()))
        if invalid := next(nbformat.validator.iter_validate(content, version=4), None):
            raise ValueError(invalid.message[:200])
        notebook: NotebookNode = nbformat.v4.to_notebook_json(content)
    except OSError as error:
        raise CannotRun(f"{path}: cannot be read: {error.strerror}.") from None
    except (ValueError, AttributeError, KeyError, TypeError, RecursionError) as error:
        raise CannotRun(f"{path}: is not a valid notebook: {error}") from None
    return notebook


def _upgraded(content: Any) -> Any:
    """In nbformat 4.5 or later. nbformat would give random cell ids; these are always the same."""
    import nbformat

    if content.get("nbformat") == 3:
        content = nbformat.v4.upgrade(nbformat.v3.to_notebook_json(content))
        for cell in content.cells:
            cell.pop("id", None)
    if content.get("nbformat") == 4:
        content["nbformat_minor"] = max(content.get("nbformat_minor", 0), 5)
        cells = content.get("cells", ())
        unclaimed = {cell.get("id") for cell in cells}
        taken = frozenset(unclaimed)
        spare = (name for n in itertools.count() if (name := f"cell-{n}") not in taken)
        for cell in cells:
            if cell.get("id") in unclaimed and re.fullmatch(r"[\w-]{1,64}", cell.get("id") or ""):
                unclaimed.remove(cell["id"])
            else:
                cell["id"] = next(spare)
    return content


def notebook_bytes(notebook: NotebookNode) -> bytes:
    """The file as Jupyter would save it, but with each record on one line: a quarter smaller."""
    import nbformat

    mark = secrets.token_hex()
    lists: list[list[Any]] = []

    def marked(value: Any, key: str, *inner: str) -> Any:
        """A copy of `value` in which the mark stands for each list under those keys."""
        if isinstance(value, list):
            return [marked(each, key, *inner) for each in value]
        if isinstance(value, dict) and key in value and inner:
            return {**value, key: marked(value[key], *inner)}
        if isinstance(value, dict) and isinstance(value.get(key), list):
            lists.append(value[key])
            return {**value, key: mark}
        return value

    frame = marked(notebook, "cells", "outputs", "metadata", KEY, "report", "records")
    start, *parts = nbformat.v4.writes_json(nbformat.from_dict(frame)).split(f'"{mark}"')
    file = io.BytesIO()
    file.write(start.encode(errors="replace"))
    for records, rest in zip(lists, parts, strict=True):
        lines = ",\n".join(json.dumps(each, ensure_ascii=False, sort_keys=True) for each in records)
        file.write(f"[\n{lines}\n]{rest}".encode(errors="replace"))
    file.write(b"\n")
    return file.getvalue()


def has_tag(cell: NotebookNode, *tags: str) -> bool:
    return any(tag in cell.metadata.get("tags", ()) for tag in tags)


def is_setup(cell: NotebookNode) -> bool:
    """Whether a new kernel must run this cell before a later check."""
    return has_tag(cell, "parameters", "injected-parameters", "setup")


def syntax_tree(source: str) -> ast.Module:
    """A cell's code as Python. Code that does not parse is empty here, and fails when it is run."""
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):
        from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    try:
        return ast.parse(TransformerManager().transform_cell(source))
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def assigned_names(source: str) -> set[str]:
    return {
        node.id
        for node in ast.walk(syntax_tree(source))
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }


def global_names(source: str) -> tuple[set[str], set[str]]:
    """The global names that a cell defines, and those that it only reads."""
    try:
        scopes = [symtable.symtable(ast.unparse(syntax_tree(source)), "cell", "exec")]
    except SyntaxError:  # such as a stray `return`, which fails when it is run
        return set(), set()
    top = scopes[0].get_symbols()
    defined = {each.get_name() for each in top if each.is_assigned()}
    for scope in scopes:
        scopes += scope.get_children()
    symbols = (each for scope in scopes for each in scope.get_symbols())
    read = {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}
    return defined, read - defined


def literal_assignments(source: str) -> Iterator[tuple[str, Any, ast.stmt]]:
    """The name, value and statement of each `name = literal`."""
    for node in syntax_tree(source).body:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            try:
                value = ast.literal_eval(node.value)
            except (ValueError, TypeError):  # it is not a literal
                continue
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            yield ast.unparse(target), value, node


def parameter_names(notebook: NotebookNode) -> set[str]:
    """The names in the parameters cell; papermill injects after the first such cell only."""
    cell = next((cell for cell in notebook.cells if has_tag(cell, "parameters")), None)
    return assigned_names(cell.source) if cell else set()


def takes_profile(notebook: NotebookNode) -> bool:
    """Whether it passes a parameter `profile` to `start`. It may mean something else by it."""
    sources = (c.source for c in notebook.cells if c.cell_type == "code" and "start" in c.source)
    return "profile" in parameter_names(notebook) and any(
        isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] == "start"
        and "profile" in map(ast.unparse, [*node.args, *(each.value for each in node.keywords)])
        for source in sources
        for node in ast.walk(syntax_tree(source))
    )


def uses_onnx(notebook: NotebookNode) -> bool:
    return any(cell.cell_type == "code" and "onnx" in cell.source for cell in notebook.cells)


def checks_in(notebook: NotebookNode) -> list[CheckSource]:
    """The checks that must each leave a record, whatever their cells' tags or status say."""
    return [
        CheckSource(function.name, _literal_apis(decorator), index)
        for index, cell in enumerate(notebook.cells)
        if cell.cell_type == "code"
        for function, decorator in _checks(cell.source)
    ]


def checks_of_cell(source: str) -> dict[str, tuple[str, ...]]:
    """The name of each, with the APIs that it gives as literals."""
    return {function.name: _literal_apis(decorator) for function, decorator in _checks(source)}


def cell_id(notebook: str, source: str) -> CaseId | None:
    """The id by which a cell's failure is declared. One that holds a check has none."""
    return None if any(_checks(source)) else CaseId.of(notebook, f"cell-{source_hash(source)}")


def _checks(source: str) -> Iterator[tuple[ast.FunctionDef | ast.AsyncFunctionDef, ast.expr]]:
    if "check" in source:
        for function in _functions(syntax_tree(_CELL_MAGIC.sub("", source))):
            for decorator in function.decorator_list:
                if ast.unparse(getattr(decorator, "func", decorator)).rpartition(".")[2] == "check":
                    yield function, decorator


def _functions(node: ast.AST) -> Iterator[ast.FunctionDef | ast.AsyncFunctionDef]:
    """Functions at the top of a cell, or under its `if`, `with`, `try` and loops."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield child
        elif not isinstance(child, ast.expr | ast.ClassDef):
            yield from _functions(child)


def _literal_apis(decorator: ast.expr) -> tuple[str, ...]:
    arguments = decorator.args if isinstance(decorator, ast.Call) else []
    return tuple(str(a.value) for a in arguments if isinstance(a, ast.Constant))
