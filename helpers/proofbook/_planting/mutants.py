"""Small mechanical changes to a function's syntax tree, each a regression that could happen."""

import ast
import builtins
import copy
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

_Node = TypeVar("_Node", bound=ast.AST)
_Changes = Iterator[tuple[str, ast.AST]]

_OPPOSITES: dict[type, type] = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is,
    ast.In: ast.NotIn, ast.NotIn: ast.In,
}  # fmt: skip
_NEIGHBOURS: dict[type, type] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
    ast.And: ast.Or, ast.Or: ast.And, ast.Add: ast.Sub, ast.Sub: ast.Add,
    ast.Mult: ast.Add, ast.Div: ast.Mult, ast.FloorDiv: ast.Mult, ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult, ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd,
    ast.LShift: ast.RShift, ast.RShift: ast.LShift,
}  # fmt: skip

# Not part of what a function promises: types, logging, and the wording of its complaints.
_IGNORED_FIELDS = {"annotation", "returns", "decorator_list", "type_params", "exc", "cause", "msg"}
_LOGGING = re.compile(r"(^|\.)_?(log|logger|logging)\.\w+$|_log_api_usage")
_OPAQUE_CALLS = re.compile(r"(^|\.)(warn|warn_once|handle_torch_function)$")
_LONGEST = 60


@dataclass(frozen=True)
class Mutant:
    change: str  # in words; it names the mutant for as long as the changed code stays the same
    lines: range  # of the statement that holds the change
    line: int
    node: ast.AST
    replacement: ast.AST

    def applied_to(self, tree: _Node) -> _Node:
        """A copy of the tree that this mutant was found in, with the change made."""
        return copy.deepcopy(tree, {id(self.node): self.replacement})


def mutants_of(function: ast.FunctionDef) -> list[Mutant]:
    """Every mutant of `function` and of what is nested in it, in the order of the source."""
    bindings = Counter(
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(function)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    )
    found, seen = [], Counter[str]()
    for node, parent, statement in _sites(function, function):
        if isinstance(node, ast.stmt):
            changes = _of_statement(node, bindings)
        else:
            changes = _of_expression(node, parent)
        for change, replacement in changes:
            seen[change] += 1
            name = change if seen[change] == 1 else f"{change} ({seen[change]})"
            lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
            found.append(
                Mutant(name, lines, node.lineno, node, ast.copy_location(replacement, node))
            )
    return found


def _sites(
    parent: ast.AST, statement: ast.stmt
) -> Iterator[tuple[ast.stmt | ast.expr, ast.AST, ast.stmt]]:
    """Each node that may be changed, with its parent and the statement that holds it."""
    for field, value in ast.iter_fields(parent):
        for node in value if isinstance(value, list) else [value]:
            if field in _IGNORED_FIELDS or not isinstance(node, ast.AST) or _is_inert(node):
                continue
            if isinstance(parent, ast.arguments) and not _is_literal(node):
                continue  # Other defaults were computed once, when the function was defined.
            holder = node if isinstance(node, ast.stmt) else statement
            if isinstance(node, ast.stmt | ast.expr):
                yield node, parent, holder
            yield from _sites(node, holder)


def _is_inert(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant) or bool(_LOGGING.search(_callee(node.value)))
    return isinstance(node, ast.JoinedStr | ast.pattern) or bool(
        _OPAQUE_CALLS.search(_callee(node))
    )


def _is_literal(node: ast.AST) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def _callee(node: ast.AST) -> str:
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def _of_statement(node: ast.stmt, bindings: Counter[str]) -> _Changes:
    if isinstance(node, ast.Return) and node.value and _text(node.value) != "None":
        yield f"{_text(node)} -> return None", ast.Return(None)
    elif isinstance(node, ast.Assign):
        # Dropping a name's only assignment gives a NameError, which any check would catch.
        names = [n for target in node.targets for n in ast.walk(target) if isinstance(n, ast.Name)]
        if all(bindings[name.id] > 1 for name in names if isinstance(name.ctx, ast.Store)):
            yield f"drop {_text(node)}", ast.Pass()
    elif isinstance(node, ast.Expr | ast.Raise | ast.Assert | ast.AugAssign | ast.Delete):
        if not isinstance(getattr(node, "value", None), ast.Yield | ast.YieldFrom):
            yield f"drop {_text(node)}", ast.Pass()
    elif isinstance(node, ast.Return | ast.Break | ast.Continue):
        yield f"drop {_text(node)}", ast.Pass()
    if isinstance(node, ast.AugAssign) and type(node.op) in _NEIGHBOURS:
        yield _swap(node, op=_NEIGHBOURS[type(node.op)]())


def _of_expression(node: ast.expr, parent: ast.AST) -> _Changes:
    is_condition = node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())
    if is_condition and not isinstance(parent, ast.Assert):
        yield f"negate {_text(node)}", ast.UnaryOp(ast.Not(), node)
    if isinstance(node, ast.Compare):
        swaps = _NEIGHBOURS if is_condition else _NEIGHBOURS | _OPPOSITES
        for index, op in enumerate(node.ops):
            if type(op) in swaps:
                yield _swap(
                    node, ops=[*node.ops[:index], swaps[type(op)](), *node.ops[index + 1 :]]
                )
    elif isinstance(node, ast.BoolOp | ast.BinOp) and type(node.op) in _NEIGHBOURS:
        yield _swap(node, op=_NEIGHBOURS[type(node.op)]())
    elif isinstance(node, ast.UnaryOp) and not is_condition:
        yield f"{_text(node)} -> {_text(node.operand)}", copy.copy(node.operand)
    elif isinstance(node, ast.Constant) and not is_condition:
        yield from _of_constant(node, parent)
    elif isinstance(node, ast.Call):
        yield from _of_call(node)


def _of_constant(node: ast.Constant, parent: ast.AST) -> _Changes:
    value = node.value
    if isinstance(value, bool):
        changed: bool | float | str = not value
    elif isinstance(value, int | float):
        changed = value + 1
    # Only names: a changed path or address would send the function somewhere nobody asked for.
    elif isinstance(value, str) and value.isidentifier() and value != "localhost":
        changed = f"{value}_"
    else:
        return
    yield f"{value!r} -> {changed!r} in {_context(node, parent)}", ast.Constant(changed)


def _context(node: ast.Constant, parent: ast.AST) -> str:
    if not isinstance(parent, ast.arguments):
        return _text(parent)
    names = [*reversed(parent.posonlyargs + parent.args)][
        : len(parent.defaults)
    ] + parent.kwonlyargs
    defaults = [*reversed(parent.defaults), *parent.kw_defaults]
    return f"the default of {names[defaults.index(node)].arg}"


def _of_call(node: ast.Call) -> _Changes:
    callee = _text(node.func)
    for keyword in node.keywords:
        others = [other for other in node.keywords if other is not keyword]
        yield f"drop {_text(keyword)} from {callee}()", _with(node, keywords=others)
    first_two = {_text(a) for a in node.args[:2] if not isinstance(a, ast.Starred)}
    if len(first_two) == 2 and not hasattr(builtins, callee) and not callee.endswith("cast"):
        swapped = [node.args[1], node.args[0], *node.args[2:]]
        yield f"swap the first two arguments of {callee}()", _with(node, args=swapped)


def _swap(node: ast.AST, **fields: Any) -> tuple[str, ast.AST]:
    changed = _with(node, **fields)
    before, after = ast.unparse(node), ast.unparse(changed)
    differs = next(i for i, (a, b) in enumerate(zip(before, after, strict=False)) if a != b)
    start = max(0, differs - _LONGEST // 2) if len(before) > _LONGEST else 0
    lead = "..." if start else ""
    return f"{lead}{_clip(before[start:])} -> {lead}{_clip(after[start:])}", changed


def _with(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _text(node: ast.AST) -> str:
    return _clip(ast.unparse(node).partition("\n")[0])


def _clip(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."
