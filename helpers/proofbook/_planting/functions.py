"""From an API to the Python functions behind it, and changing one of those in memory."""

import __future__

import ast
import copy
import functools
import inspect
import re
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

# What naming a class claims. Its other methods have names of their own.
_CLASS_METHODS = ("__new__", "__init__", "__post_init__", "__call__", "forward")


def functions_of(api: Any, name: str) -> list[FunctionType]:
    """The functions with source that make up `api`, found as `name`, inside any decorators."""
    if inspect.isclass(api):
        methods = [(vars(api)[method], method) for method in _CLASS_METHODS if method in vars(api)]
        return [function for method in methods for function in functions_of(*method)]
    if isinstance(api, property):
        return [*functions_of(api.fget, name), *functions_of(api.fset, name)]
    if isinstance(api, functools.cached_property):
        api = api.func
    api = getattr(api, "__func__", api)
    function = inspect.unwrap(api) if callable(api) else None
    if not isinstance(function, FunctionType):
        return []
    if function.__code__.co_name != name and function.__closure__:  # a decorator without `wraps`
        held = inspect.getclosurevars(function).nonlocals.values()
        return [f for f in held if isinstance(f, FunctionType) and f.__name__ == name][:1]
    return [function] if tree_of(function) else []


def name_of(function: FunctionType) -> str:
    """Its module and qualified name; a property's setter is told from its getter."""
    name = f"{function.__globals__.get('__name__')}.{function.__qualname__}"
    tree = tree_of(function)
    is_setter = tree and any(ast.unparse(d).endswith(".setter") for d in tree.decorator_list)
    return f"{name}.setter" if is_setter else name


@functools.cache
def tree_of(function: FunctionType) -> ast.FunctionDef | None:
    """Its definition, with the line numbers of its file. None for a lambda or generated code."""
    try:
        lines, first = inspect.getsourcelines(function.__code__)
        indented = lines[0][0].isspace()  # Dedenting would change multi-line strings.
        module = ast.parse("if True:\n" * indented + "".join(lines))
    except (OSError, SyntaxError):
        return None
    ast.increment_lineno(module, first - 1 - indented)
    tree = module.body[0].body[0] if isinstance(module.body[0], ast.If) else module.body[0]
    is_it = isinstance(tree, ast.FunctionDef) and tree.name == function.__code__.co_name
    return tree if is_it and isinstance(tree, ast.FunctionDef) else None


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """`code`, and that of the functions, classes and comprehensions nested in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def redefine(function: FunctionType, tree: ast.FunctionDef) -> None:
    """Give the function object the body and the literal defaults of `tree`: every alias follows."""
    old = function.__code__
    # The new code must close over the same variables, even if it no longer reads one. So it is
    # compiled inside a function that has them, and a class that mangles private names as before.
    free = ", ".join(old.co_freevars)
    owner = ["__", *re.findall(r"(\w+)\.(?!<locals>)", function.__qualname__)][-1]
    frame: Any = ast.parse(f"def ___({free}):\n class {owner}: pass")
    if owner not in old.co_freevars:
        frame.body[0].body.insert(0, ast.Global([owner]))
    unread = ast.parse(f"if False: ({free})").body if free else []
    for statement in unread:
        ast.increment_lineno(statement, tree.lineno - 1)
    padded = copy.copy(tree)
    padded.body = [*tree.body, *unread]
    frame.body[0].body[-1].body = [padded]
    flags = old.co_flags & __future__.annotations.compiler_flag
    ast.fix_missing_locations(frame)
    compiled = compile(frame, old.co_filename, "exec", flags=flags, dont_inherit=True)
    function.__code__ = next(code for code in codes_in(compiled) if code.co_name == old.co_name)

    def default(node: ast.expr | None, value: object) -> object:
        try:
            return ast.literal_eval(node) if isinstance(node, ast.Constant | ast.UnaryOp) else value
        except ValueError:
            return value

    if function.__defaults__:
        function.__defaults__ = tuple(map(default, tree.args.defaults, function.__defaults__))
    nodes = dict(zip((a.arg for a in tree.args.kwonlyargs), tree.args.kw_defaults, strict=True))
    for name, value in (keywords := function.__kwdefaults__ or {}).items():
        keywords[name] = default(nodes.get(name), value)
