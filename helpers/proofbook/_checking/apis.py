"""The APIs that a check names: what they are, and whether it really calls them."""

import ast
import functools
import inspect
import pkgutil
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, MethodDescriptorType
from typing import Any

from proofbook._checking.asserts import definition, names_in
from proofbook._records.records import is_label

# Operators reach C without a call that Python can see, so their spelling counts as the call.
_OPERATORS: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "sub subtract",
    ast.Mult: "mul multiply",
    ast.Pow: "pow",
    ast.Div: "div divide truediv true_divide",
    ast.FloorDiv: "floordiv floor_divide",
    ast.Mod: "mod remainder",
    ast.MatMult: "matmul mm",
    ast.USub: "neg negative",
    ast.BitAnd: "and bitwise_and",
    ast.BitOr: "or bitwise_or",
    ast.BitXor: "xor bitwise_xor",
    ast.LShift: "lshift",
    ast.RShift: "rshift",
    ast.Invert: "invert bitwise_not",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
    ast.Subscript: "getitem setitem",
    ast.In: "contains",
}
_CALLERS_IN_C = {"partial", "map", "reduce", "starmap"}  # Python sees no call from C to C


@functools.cache
def resolve(api: str) -> Any:
    """The object behind a dotted name. Raises LookupError if there is none."""
    owner, _, name = api.rpartition(".")
    try:
        parent = resolve(owner) if owner else None
        return getattr(parent, name) if hasattr(parent, name) else pkgutil.resolve_name(api)
    except (AttributeError, ImportError, ValueError, LookupError):
        raise LookupError(f"there is no {api}") from None


def signatures(apis: Iterable[str]) -> dict[str, str]:
    found = {}
    for api in apis:
        try:
            found[api] = re.sub(r" at 0x\w+", "", str(inspect.signature(resolve(api))))
        except (LookupError, TypeError, ValueError):  # a label, a property, or written in C
            continue
    return found


def members(owner: str) -> tuple[str, ...]:
    """The public names of a class or module, without those that a class inherits from Python."""
    try:
        parent = resolve(owner)
    except LookupError:
        return ()
    if inspect.isclass(parent):
        classes = [c for c in parent.__mro__ if c is parent or c.__module__ == "torch._C"]
        names = {name for each in classes for name in vars(each)}
    else:
        defined = getattr(parent, "__dict__", {})
        own = (n for n, v in defined.items() if str(getattr(v, "__module__", "")).startswith(owner))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a deprecated member may warn when it is looked at
            names = {name for name in defined.get("__all__", own) if callable(defined.get(name))}
    return tuple(sorted(name for name in names if not name.startswith("_")))


def _own_code(api: Any) -> set[CodeType]:
    """The Python code whose execution shows that `api` was used."""
    if inspect.isclass(api):
        methods = vars(api).values()
        return {code for m in methods if not inspect.isclass(m) for code in _own_code(m)}
    if isinstance(api, property):
        return _own_code(api.fget) | _own_code(api.fset)
    function = getattr(api, "__func__", api)
    function = inspect.unwrap(function) if isinstance(function, FunctionType) else None
    return {function.__code__} if isinstance(function, FunctionType) else set()


def _operators_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.AugAssign):
            kinds = [node, getattr(node, "op", None), *getattr(node, "ops", ())]
            names = " ".join(_OPERATORS.get(type(kind), "") for kind in kinds).split()
            if names and any(isinstance(part, ast.Name) for part in ast.walk(node)):
                yield from names


def _is_builtin(api: object) -> bool:
    return isinstance(api, BuiltinFunctionType | MethodDescriptorType)


def _builtin_key(builtin: Any) -> str:
    """The same for torch.add and Tensor.add, but not for set.add."""
    owner = getattr(builtin, "__objclass__", None) or getattr(builtin, "__self__", None)
    home = getattr(builtin, "__module__", None)
    home = home or (owner if isinstance(owner, type) else type(owner)).__module__
    # A subclass made in a notebook inherits its methods from the library.
    return f"{'torch' if home == '__main__' else home.partition('.')[0]}.{builtin.__name__}"


class CallWatch:
    """Tells which of a check's APIs a case called.

    Functions are watched as they run. What Python cannot see being used (classes, constants,
    attributes and operators written in C) counts if the check or a helper of its own spells it.
    """

    def __init__(self, apis: Iterable[str], functions: Sequence[FunctionType]) -> None:
        self._triggers: dict[CodeType | str, set[str]] = {}
        self._granted: set[str] = set()
        spelt = {name for function in functions for name in names_in(function.__code__)}
        trees = filter(None, map(definition, functions))
        operators = {name for tree in trees for name in _operators_in(tree)}
        for api in apis:
            name = api.rpartition(".")[2]
            try:
                found = None if is_label(api) else resolve(api)
            except LookupError:
                continue
            code = _own_code(found)
            builtin = _is_builtin(found)
            visible = not spelt & _CALLERS_IN_C if builtin else code and not inspect.isclass(found)
            operator = not code and {name.strip("_"), name.strip("_").removeprefix("i")} & operators
            if is_label(api) or operator or (not visible and name in spelt):
                self._granted.add(api)
            else:
                for trigger in code or [_builtin_key(found) if builtin else api]:
                    self._triggers.setdefault(trigger, set()).add(api)

    @contextmanager
    def watching(self, arguments: Iterable[object]) -> Iterator[set[str]]:
        """Yields the set of APIs called so far. Watching stops, and costs no more, once all are."""
        called, waiting, previous = set(self._granted), dict(self._triggers), sys.getprofile()
        # cProfile, as in %prun, leaves an object here that only it can put back.
        restore = getattr(previous, "enable", functools.partial(sys.setprofile, previous))
        for given in arguments:
            if isinstance(given, functools.partial) and _is_builtin(given.func):
                called.update(waiting.pop(_builtin_key(given.func), ()))
        wanted = called.union(*waiting.values())
        names = {key.rpartition(".")[2] for key in waiting if isinstance(key, str)}

        def profile(frame: FrameType, event: str, builtin: Any) -> None:
            if event == "call":
                apis = waiting.pop(frame.f_code, None)
            elif event == "c_call" and builtin.__name__ in names:
                ours = frame.f_globals.get("__name__", "").startswith("proofbook.")
                apis = None if ours else waiting.pop(_builtin_key(builtin), None)
            else:
                return
            if apis:
                called.update(apis)
                if called == wanted:
                    restore()

        if waiting:
            sys.setprofile(profile)
        try:
            yield called
        finally:
            restore()
