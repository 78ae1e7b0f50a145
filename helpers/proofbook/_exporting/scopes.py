"""Which names a piece of Python binds, and which of the names in it are global."""

import ast
from collections.abc import Iterable, Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_NONE: frozenset[str] = frozenset()


def is_package_import(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name.partition(".")[0] == "proofbook" for alias in node.names)
    return isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] == "proofbook"


def bound_by(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The names that `nodes` bind in their own scope, but for those imported from Proofbook."""
    for node in nodes:
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            yield node.name
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif not isinstance(node, ast.Lambda | ast.comprehension) and not is_package_import(node):
            if isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar) and node.name:
                yield node.name
            yield from bound_by(ast.iter_child_nodes(node))


def global_names(
    node: ast.AST, local: frozenset[str] = _NONE, of_class: frozenset[str] = _NONE
) -> Iterator[ast.Name]:
    """Every use or binding in `node` of a name of its module. `of_class` hides one level only."""
    outside: list[ast.AST] = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Name):
        if node.id not in local and node.id not in of_class:
            yield node
    elif isinstance(node, (*_FUNCTIONS, ast.Lambda)):
        body: list[ast.AST] = [node.body] if isinstance(node, ast.Lambda) else [*node.body]
        outside = [child for child in outside if child not in body]
        parameters = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        declared = {
            n for each in ast.walk(node) if isinstance(each, ast.Global) for n in each.names
        }
        inner = local.union(parameters, bound_by(body)) - declared
        for statement in body:
            yield from global_names(statement, inner)
    elif isinstance(node, ast.ClassDef):
        outside = [child for child in outside if child not in node.body]
        members = _NONE
        for statement in node.body:
            names = global_names(statement, local, members)
            yield from (name for name in names if isinstance(name.ctx, ast.Load))
            members = members.union(bound_by([statement]))
    elif isinstance(node, _COMPREHENSIONS):
        first = node.generators[0]
        inner = local.union(bound_by(each.target for each in node.generators))
        for part in [*(child for child in outside if child is not first), *first.ifs]:
            yield from global_names(part, inner)
        outside = [first.iter]
    for child in outside:
        yield from global_names(child, local, of_class)
