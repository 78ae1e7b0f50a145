"""A module or a notebook as top-level statements, which keep their text and can be edited."""

import ast
import copy
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from proofbook._exporting.scopes import bound_by, is_package_import

Edits = Mapping[ast.AST, str]  # for a def or a class, its new name; for other nodes, their new text

_LIBRARIES = {"numpy", "onnx", "onnx_ir", "onnxruntime", "onnxscript", "torch"}
_INERT = re.compile(
    r"(functools\.|dataclasses\.|contextlib\.)?(\w*cache|dataclass|contextmanager)\b"
)


class Import(NamedTuple):
    """`import module`, or `from module import member`, under `name`."""

    module: str
    member: str | None
    name: str

    @property
    def origin(self) -> str:
        """The dotted name of what `name` stands for."""
        if self.member:
            return f"{self.module}.{self.member}"
        return self.name if self.module.startswith(f"{self.name}.") else self.module


def imports_in(node: ast.AST) -> list[Import]:
    if isinstance(node, ast.Import):
        return [Import(a.name, None, a.asname or a.name.partition(".")[0]) for a in node.names]
    if isinstance(node, ast.ImportFrom):
        return [Import(node.module or "", a.name, a.asname or a.name) for a in node.names]
    return []


@dataclass(eq=False)
class Statement:
    node: ast.stmt
    lines: list[str]  # those of the whole module or cell
    after: int  # the last line of the statement before it

    @property
    def binds(self) -> set[str]:
        return set(bound_by([self.node]))

    @property
    def is_definition(self) -> bool:
        """Whether it can be left out when nothing uses the names that it binds."""
        node = self.node
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            return all(_INERT.match(ast.unparse(each)) for each in node.decorator_list)
        if isinstance(node, ast.Assign | ast.AnnAssign):
            return bool(self.binds - {"_"})
        return bool(imports_in(node)) and "noqa" not in self.lines[node.lineno - 1]

    def text(self, edits: Edits) -> str:
        """The source with the comments above it, edited."""
        lines = [line.encode() for line in self.lines]  # a column counts bytes
        spans = [(self._span(node), text) for node, text in self._outside_strings(edits).items()]
        for (first, start, last, end), text in sorted(spans, reverse=True):
            lines[first:last] = [lines[first][:start] + text.encode() + lines[last - 1][end:]]
            lines[first + 1 : first + 1] = [b""] * (last - first - 1)
        return b"".join(lines[self.after : self.node.end_lineno]).decode().strip("\n")

    def _span(self, node: ast.AST) -> tuple[int, int, int, int]:
        assert isinstance(node, ast.stmt | ast.expr)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            line = self.lines[node.lineno - 1].encode()
            name = next(re.finditer(rb"\b(?:def|class)\s+([^\s(:]+)", line))
            return node.lineno - 1, name.start(1), node.lineno, name.end(1)
        return node.lineno - 1, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0

    def _outside_strings(self, edits: Edits) -> Edits:
        """Before Python 3.12, positions inside an f-string are unreliable, so write it anew."""
        whole = dict(edits)
        for string in (node for node in ast.walk(self.node) if isinstance(node, ast.JoinedStr)):
            if inner := {id(n): ast.Name(whole.pop(n)) for n in ast.walk(string) if n in whole}:
                whole[string] = ast.unparse(copy.deepcopy(string, memo=inner))
        return whole


@dataclass(eq=False)
class Source:
    """One namespace: a module of the package, or the cells of a notebook."""

    name: str
    statements: list[Statement] = field(default_factory=list)
    definitions: dict[str, list[Statement]] = field(default_factory=lambda: defaultdict(list))
    imports: dict[str, list[Import]] = field(default_factory=lambda: defaultdict(list))
    eager: list[Import] = field(default_factory=list)  # those that run when the module loads
    lazy_annotations: bool = False

    def read(self, text: str) -> list[Statement]:
        """Add the statements of `text`, and return those that are not just imports."""
        added = []
        for statement in _statements(text):
            node = statement.node
            if isinstance(node, ast.ImportFrom) and node.module == "__future__":
                self.lazy_annotations = True
            elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
                self._note([each for child in node.body for each in imports_in(child)])
            elif is_package_import(node) or self._movable(statement):
                self._note(imports_in(node))
                self.eager += imports_in(node)
            elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
                for child in filter(is_package_import, ast.walk(node)):
                    self._note(imports_in(child))
                for name in statement.binds:
                    self.definitions[name].append(statement)
                added.append(statement)
        self.statements += added
        return added

    def _note(self, imports: list[Import]) -> None:
        for each in imports:
            self.imports[each.name].append(each)

    def _movable(self, statement: Statement) -> bool:
        """Whether this is an import that may stand at the top of the file."""
        imports = imports_in(statement.node)
        if not imports or not statement.is_definition:
            return False
        return self.name.startswith("proofbook") or all(
            each.module.partition(".")[0] in _LIBRARIES | sys.stdlib_module_names
            and each.name != "*"
            and each.name not in self.definitions
            and all(other.origin == each.origin for other in self.imports.get(each.name, ()))
            for each in imports
        )


def _statements(text: str) -> Iterator[Statement]:
    tree = ast.parse(text)
    if any(a.end_lineno == b.lineno for a, b in zip(tree.body, tree.body[1:], strict=False)):
        text = ast.unparse(tree)  # statements that share a line could not be taken apart
        tree = ast.parse(text)
    lines, after = [f"{line}\n" for line in re.split(r"\r\n?|\n", text)], 0
    for node in tree.body:
        yield Statement(node, lines, after)
        after = node.end_lineno or after
