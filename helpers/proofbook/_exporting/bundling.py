"""Bundling the parts of the package that a notebook reaches into the notebook's own namespace."""

import ast
import builtins
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import proofbook
from proofbook._exporting.scopes import global_names, is_package_import
from proofbook._exporting.sources import Import, Source, Statement
from proofbook.errors import CannotRun

STANDALONE = "proofbook._checking.standalone"
# unittest and pytest call a module's functions of these names.
_FOR_TEST_RUNNERS = re.compile(r"load_tests$|(?i:set_?up|tear_?down)_?[mM]odule$|test")
_REPLACED = {"proofbook._checking.checks.check", "proofbook._checking.starting.start"}


class Symbol(NamedTuple):
    """A name that `source` defines; or, with no source, something of a library by its full name."""

    source: Source | None
    name: str


class Bundler:
    """Follows names from some statements of a notebook to every statement that they need."""

    def __init__(self, notebook: Source, roots: Iterable[Statement]) -> None:
        self._notebook = notebook
        self._modules: dict[str, Source | None] = {}
        self._uses: dict[Statement, dict[ast.AST, Symbol]] = {}
        self._homes: dict[Statement, Source] = {}
        self._imports: dict[Symbol, list[Import]] = defaultdict(list)
        waiting = [(notebook, statement) for statement in roots]
        for source, statement in waiting:
            if statement not in self._uses:
                self._homes[statement] = source
                self._uses[statement] = dict(self._symbols_in(source, statement))
                for home, name in dict.fromkeys(self._uses[statement].values()):
                    if home is not None:
                        effects = [s for s in home.statements if not s.is_definition]
                        needed = home.definitions[name] + ([] if home is notebook else effects)
                        waiting += [(home, each) for each in needed]
        self._names = self._flat_names()

    def __contains__(self, statement: Statement) -> bool:
        return statement in self._uses

    def imports(self) -> list[Import]:
        """What the statements need from libraries, under the names that they now use."""
        return [
            each._replace(name=self._names[symbol])
            for symbol, imports in self._imports.items()
            for each in imports
        ]

    def support(self) -> list[Statement]:
        """The package's statements, each module's after those of the modules that it imports."""
        ordered: list[Statement] = []
        seen: set[Source] = set()

        def visit(source: Source | None) -> None:
            if source is not None and source not in seen:
                seen.add(source)
                for each in source.eager:
                    found = self._imported(each)
                    visit(found if isinstance(found, Source) else found.source)
                if source is not self._notebook:
                    ordered.extend(each for each in source.statements if each in self)

        for source in self._homes.values():
            visit(source)
        return ordered

    def text(self, statement: Statement) -> str:
        """A statement's source, as it must read in the one namespace."""
        uses = self._uses[statement].items()
        edits = {n: self._names[s] for n, s in uses if self._names[s] != _spelling(n)}
        edits |= dict.fromkeys(filter(is_package_import, ast.walk(statement.node)), "pass")
        home = self._homes[statement]
        if home.lazy_annotations:  # the future import would change the notebook's annotations too
            for annotation in _annotations(statement.node):
                parts = list(ast.walk(annotation))
                if any(symbol.source for node, symbol in uses if node in parts):
                    edits = {node: text for node, text in edits.items() if node not in parts}
                    edits[annotation] = json.dumps(ast.unparse(annotation))
        return statement.text(edits)

    def _symbols_in(self, source: Source, statement: Statement) -> Iterator[tuple[ast.AST, Symbol]]:
        nodes = list(ast.walk(statement.node))
        attributes = {node.value: node for node in nodes if isinstance(node, ast.Attribute)}
        if isinstance(statement.node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield statement.node, Symbol(source, statement.node.name)
        for name in global_names(statement.node):
            if name.id in source.definitions or name.id in source.imports:
                node: ast.expr = name
                found = self._resolved(source, name.id)
                while isinstance(found, Source) and node in attributes:
                    node = attribute = attributes[node]
                    found = self._imported(Import(found.name, attribute.attr, attribute.attr))
                if isinstance(found, Source):
                    raise CannotRun(f"export cannot carry all of {found.name}. Import its names.")
                if found.source is None:
                    self._imports[found] += self._library_imports(source, name.id, found)
                yield node, found
        if source is self._notebook:  # as in fx.wrap("name")
            for text in (node for node in nodes if isinstance(node, ast.Constant)):
                if isinstance(text.value, str) and text.value in source.definitions:
                    yield ast.Name(text.value), Symbol(source, text.value)

    def _library_imports(self, source: Source, name: str, symbol: Symbol) -> list[Import]:
        direct = [each for each in source.imports[name] if each.origin == symbol.name]
        module, _, member = symbol.name.rpartition(".")
        return direct or [
            Import(module, member, member) if module else Import(member, None, member)
        ]

    def _resolved(self, source: Source, name: str) -> Symbol | Source:
        imports = source.imports.get(name, [])
        ours = [each for each in imports if each.module.partition(".")[0] == "proofbook"]
        if ours and (name in source.definitions or len({each.origin for each in imports}) > 1):
            raise CannotRun(f'"{name}" is imported from Proofbook and bound again. Rename one.')
        if name not in source.definitions:
            return self._imported(imports[0])
        if imports:  # the notebook imports the name, and later binds it to something else
            self._imports[Symbol(source, name)] += imports
        replaced = f"{source.name}.{name}" in _REPLACED
        return Symbol(self._module(STANDALONE) if replaced else source, name)

    def _imported(self, given: Import) -> Symbol | Source:
        if given.module.partition(".")[0] != "proofbook":
            return Symbol(None, given.origin)
        parent = self._module(given.module) if given.member else None
        if parent and given.member:
            again = any(
                each.origin == given.origin for each in parent.imports.get(given.member, ())
            )
            if given.member in parent.definitions or (given.member in parent.imports and not again):
                return self._resolved(parent, given.member)
        if module := self._module(given.origin):
            return module
        raise CannotRun(f"there is no {given.origin} to export.")

    def _module(self, name: str) -> Source | None:
        if name not in self._modules:
            base = Path(proofbook.__file__).parent.joinpath(*name.split(".")[1:])
            path = base / "__init__.py" if base.is_dir() else base.with_suffix(".py")
            source = self._modules[name] = Source(name) if path.is_file() else None
            if source:
                source.read(path.read_text(encoding="utf-8"))
        return self._modules[name]

    def _flat_names(self) -> dict[Symbol, str]:
        """A name of its own for each symbol. The notebook's spelling comes first."""
        spellings: dict[Symbol, list[str]] = defaultdict(list)
        for statement in sorted(self._uses, key=lambda s: self._homes[s] is not self._notebook):
            for node, symbol in self._uses[statement].items():
                spellings[symbol].append(_spelling(node))
        nodes = [node for statement in self._uses for node in ast.walk(statement.node)]
        spelt = {_spelling(node) for node in nodes if isinstance(node, ast.Name | ast.arg)}
        taken, names = {*dir(builtins), *self._notebook.definitions}, {}
        for symbol, (name, *others) in spellings.items():
            if symbol.source is not self._notebook:
                # Where it is spelt another way, its first spelling could be a local variable.
                unsafe = "." in name or (symbol.source is not None and set(others) - {name})
                if unsafe or name in taken or _FOR_TEST_RUNNERS.match(name):
                    full = f"{symbol.source.name}.{symbol.name}" if symbol.source else symbol.name
                    name = "_".join(part.strip("_") for part in full.split(".")[-2:])
                    while name in taken or name in spelt:
                        name += "_"
            taken.add(name)
            names[symbol] = name
        return names


def _spelling(node: ast.AST) -> str:
    return getattr(node, "name", None) or getattr(node, "arg", None) or ast.unparse(node)


def _annotations(tree: ast.AST) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            yield annotation
