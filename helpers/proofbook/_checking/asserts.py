"""Recompiling a function so that its bare asserts are counted, and show their operands."""

import ast
import inspect
import linecache
import re
import reprlib
import textwrap
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any, NoReturn, TypeVar

import torch

from proofbook._backends.state import observed
from proofbook._records.findings import FailedAssertion, Finding
from proofbook._records.phrases import clipped

_CLASS, _LOCAL = "_proofbook_Assertion", "_proofbook_assertion"
_TESTING = re.compile(r"(^|\.)(testing\.assert|assert_(close|allclose|array_))")
_Value = TypeVar("_Value")

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 100_000  # `clipped` cuts further, once it has scrubbed
_brief.maxlist = _brief.maxtuple = _brief.maxset = _brief.maxdict = 30


class Assertion:
    """One execution of one assert."""

    def __init__(self) -> None:
        self.operands: dict[str, object] = {}

    def keep(self, source: str, value: _Value) -> _Value:
        self.operands[source] = value
        return value

    def truth(self, source: str, value: _Value, *, called: bool) -> _Value:
        """`value`, unless it would be true whatever the device had done."""
        __tracebackhide__ = True
        if isinstance(value, Iterator) or inspect.isawaitable(value) or _holds_answers(value):
            self.refuse(source, "Wrap it in all(...).")
        if inspect.isroutine(value) and not called:  # what getattr finds may well be a function
            self.refuse(source, 'Call it, or test it with "is not None".')
        if isinstance(value, torch.dtype) and source.startswith("torch.") and not called:
            self.refuse(source, "Write x in (a, b) for a choice.")
        return value

    def truths(self, source: str, values: Iterable[object], *, called: bool) -> Iterator[object]:
        """The same for each item that all() or any() is given."""
        return (self.truth(f"an item of {source}", value, called=called) for value in values)

    def refuse(self, source: str, remedy: str) -> NoReturn:
        __tracebackhide__ = True
        message = f"the assertion cannot fail: {source} is always true. {remedy}"
        raise FailedAssertion(Finding("no_assertion", message, raised=None))

    def failure(self, source: str, message: object = None) -> AssertionError:
        shown = {text: clipped(_brief.repr(value), 1000) for text, value in self.operands.items()}
        lines = [f"  {text} is {value}" for text, value in shown.items() if text != value]
        head = f"assert {source}" if message is None else f"{message}\nassert {source}"
        got = _number(next(iter(self.operands.values()), None))
        return FailedAssertion(Finding("wrong_result", "\n".join([head, *lines]), got=got))

    def passed(self) -> None:
        observed().assertions += 1


def _number(value: object) -> str | None:
    if isinstance(value, torch.Tensor) and value.numel() == 1:
        with suppress(RuntimeError):  # it has no data
            value = value.item()
    return str(value) if type(value) in (int, float) else None


def _holds_answers(value: object) -> bool:
    """Whether it is a collection of booleans, which is true even if each of them is false."""
    if type(value) not in (list, tuple, set) or not isinstance(value, Collection) or not value:
        return False
    return all(
        isinstance(item, bool) or "bool" in str(getattr(item, "dtype", "")) or _holds_answers(item)
        for item in value
    )


def names_in(code: CodeType) -> Iterator[str]:
    """The global and attribute names that code mentions, in its nested functions too."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


def with_helpers(function: FunctionType) -> list[FunctionType]:
    """`function`, and the functions of the same notebook that it reaches by name."""
    found = [inspect.unwrap(function)]
    for each in found:
        for name in names_in(each.__code__):
            helper = each.__globals__.get(name)
            if isinstance(helper, FunctionType):
                helper = inspect.unwrap(helper)
                if getattr(helper, "__globals__", None) is each.__globals__ and helper not in found:
                    found.append(helper)
    return found


def definition(function: FunctionType) -> ast.FunctionDef | None:
    """The syntax tree of a `def`, with the line numbers of its cell."""
    first = function.__code__.co_firstlineno
    # inspect.getsource would search every loaded module for a cell's file.
    lines = linecache.getlines(function.__code__.co_filename)[first - 1 :]
    if not lines or function.__code__.co_name == "<lambda>":
        return None
    indented, source = lines[0][0].isspace(), "".join(inspect.getblock(lines))
    try:
        tree = ast.parse("if True:\n" + source if indented else source)
    except SyntaxError:  # the file has changed since it was imported
        return None
    node = ast.increment_lineno(tree, first - 1 - indented).body[0]
    node = node.body[0] if isinstance(node, ast.If) else node
    named = isinstance(node, ast.FunctionDef) and node.name == function.__code__.co_name
    return node if named and isinstance(node, ast.FunctionDef) else None


def instrument(function: FunctionType) -> None:
    """Swap the function's code, in place, for code whose asserts are counted and explained."""
    code = function.__code__
    if _CLASS in code.co_names or (node := definition(function)) is None:
        return
    rewriter = _Rewriter()
    node.decorator_list = []
    rewriter.generic_visit(node)
    if not rewriter.changed:
        return
    # An enclosing function gives the new code the same free variables as the old.
    module: Any = ast.parse(f"def enclosing({', '.join(code.co_freevars)}): global {node.name}")
    module.body[0].body = [node] if node.name in code.co_freevars else [*module.body[0].body, node]
    compiled = compile(ast.fix_missing_locations(module), code.co_filename, "exec")
    function.__globals__[_CLASS] = Assertion
    function.__code__ = _inner(_inner(compiled, "enclosing"), node.name)


def _inner(code: CodeType, name: str) -> CodeType:
    return next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)


def _statements(template: str, like: ast.stmt) -> list[Any]:
    body = ast.parse(textwrap.dedent(template)).body
    for statement in body:
        for node in ast.walk(statement):
            ast.copy_location(node, like)
    return body


class _Rewriter(ast.NodeTransformer):
    changed = False

    def visit_FunctionDef(self, node: ast.AST) -> ast.AST:
        """torch.export traces nested functions and classes, so sound ones stay as written."""
        for inner in ast.walk(node):
            if isinstance(inner, ast.Assert) and _is_always_true(inner.test):
                inner.test, self.changed = _refusal(inner.test), True
        return node

    visit_ClassDef = visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        if isinstance(node.value, ast.Call) and _TESTING.search(ast.unparse(node.value.func)):
            self.changed = True
            return [node, *_statements(f"{_CLASS}().passed()", node)]
        return [node]

    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        if isinstance(node.test, ast.Constant):
            return [node]  # its outcome does not depend on anything, so it does not count
        self.changed = True
        template = f"""
            {_LOCAL} = {_CLASS}()
            if not ...:
                raise {_LOCAL}.failure({ast.unparse(node.test)!r})
            {_LOCAL}.passed()
            del {_LOCAL}
        """
        statements = _statements(template, node)
        statements[1].test.operand = _watched(node.test)
        statements[1].body[0].exc.args += [node.msg] if node.msg else []
        return statements


def _watched(test: ast.expr) -> ast.expr:
    """`test`, keeping the values of its operands as they are evaluated, each of them once."""
    if _is_always_true(test):
        return _refusal(test)
    source = ast.unparse(test)
    match test:
        case ast.BoolOp():
            test.values = [_watched(value) for value in test.values]
        case ast.UnaryOp(op=ast.Not()):
            test.operand = _watched(test.operand)
        case ast.Compare():
            test.left, *test.comparators = map(_kept, [test.left, *test.comparators])
        case ast.Call():
            if isinstance(test.func, ast.Attribute) and not test.args:
                inner = test.func.value  # as in (a == b).all()
                test.func.value = (_watched if isinstance(inner, ast.Compare) else _kept)(inner)
            if ast.unparse(test.func) in ("all", "any") and len(test.args) == 1:
                items = test.args[0]
                named = isinstance(getattr(items, "elt", None), ast.Attribute)
                test.args = [_truth(ast.unparse(items), _kept(items), "truths", called=not named)]
            else:
                test.args = [_kept(argument) for argument in test.args]
            return _truth(source, test, called=True)
        case _:
            return _truth(source, _kept(test), called=False)
    return test


def _is_always_true(test: ast.expr) -> bool:
    """What can be told from the spelling alone."""
    match test:
        case ast.Attribute(attr="all" | "any" | "item") | ast.GeneratorExp() | ast.Lambda():
            return True
        case ast.Tuple(elts=[_, *_]) | ast.ListComp(elt=ast.Compare()):
            return True
        case ast.DictComp(value=ast.Compare()):
            return True
        case ast.Call(func=ast.Name(id="bool"), args=[inner]):
            return _is_always_true(inner)
        case ast.Call(
            func=ast.Name(id="all" | "any"), args=[ast.GeneratorExp() | ast.ListComp() as each]
        ):
            return _is_always_true(each.elt)
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=number)):
            return bool(number)
        case ast.BoolOp(op=ast.Or()):
            constants = (isinstance(each, ast.Constant) and each.value for each in test.values)
            return any(constants) or any(map(_is_always_true, test.values))
    return False


def _refusal(test: ast.expr) -> ast.expr:
    remedy = "Check its brackets, and write all(...) or .all() for many values."
    call = ast.parse(f"{_CLASS}().refuse({ast.unparse(test)!r}, {remedy!r})", mode="eval").body
    for node in ast.walk(call):
        ast.copy_location(node, test)
    return call


def _truth(source: str, value: ast.expr, method: str = "truth", *, called: bool) -> ast.expr:
    truth = ast.Attribute(ast.Name(_LOCAL, ast.Load()), method, ast.Load())
    options = [ast.keyword("called", ast.Constant(called))]
    return ast.copy_location(ast.Call(truth, [ast.Constant(source), value], options), value)


def _kept(operand: ast.expr) -> ast.expr:
    if isinstance(operand, ast.Constant | ast.Starred | ast.GeneratorExp):
        return operand
    keep = ast.Attribute(ast.Name(_LOCAL, ast.Load()), "keep", ast.Load())
    call = ast.Call(keep, [ast.Constant(ast.unparse(operand)), operand], [])
    return ast.copy_location(call, operand)
