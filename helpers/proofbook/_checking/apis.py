"""The APIs that a check names: what they are, and whether it really calls them."""

import ast
import functools
import inspect
import pkgutil
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, MethodDescriptorType
from typing import Any

import torch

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
CALLING: set[CodeType] = set()  # our own functions that call an API on behalf of a check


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


def _own_functions(api: Any) -> set[FunctionType]:
    """The Python functions whose execution shows that `api` was used, its wrappers among them."""
    if inspect.isclass(api):
        # A backend's replacement for a class has its name, and may leave the work to it.
        classes = [c for c in api.__mro__ if c.__name__ == api.__name__]
        methods = [m for c in classes for m in vars(c).values() if not inspect.isclass(m)]
        return {function for method in methods for function in _own_functions(method)}
    if isinstance(api, property):
        return _own_functions(api.fget) | _own_functions(api.fset)
    function = getattr(api, "__func__", api)
    if not isinstance(function, FunctionType):
        return set()
    return {function} | _own_functions(getattr(function, "__wrapped__", None))


def _is_running(function: FunctionType, frame: FrameType) -> bool:
    """One decorator's wrappers all have the same code, and differ in the functions they hold."""
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # an empty cell
            if callable(held := cell.cell_contents) and frame.f_locals.get(name) is not held:
                return False
    return True


def _is_replaced(api: str, found: Any) -> bool:
    """Whether a backend has put a function of its own in the place of a library's."""
    folders = getattr(sys.modules.get(api.partition(".")[0]), "__path__", ())
    file = found.__code__.co_filename if isinstance(found, FunctionType) else None
    return bool(file and folders and not file.startswith(tuple(folders)))


def _operators_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.AugAssign):
            kinds = [node, getattr(node, "op", None), *getattr(node, "ops", ())]
            names = " ".join(_OPERATORS.get(type(kind), "") for kind in kinds).split()
            if names and any(isinstance(part, ast.Name) for part in ast.walk(node)):
                yield from names


def is_builtin(api: object) -> bool:
    return isinstance(api, BuiltinFunctionType | MethodDescriptorType)


def _builtin_key(builtin: Any) -> str:
    """The same for torch.add and Tensor.add, on any subclass of Tensor, but not for set.add."""
    owner = getattr(builtin, "__objclass__", None) or getattr(builtin, "__self__", None)
    home = getattr(builtin, "__module__", None)
    if not home:
        classes = (owner if isinstance(owner, type) else type(owner)).__mro__
        defining = [c for c in classes if is_builtin(vars(c).get(builtin.__name__))]
        home = (defining or classes)[0].__module__
    # A subclass made in a notebook inherits its methods from the library.
    return f"{'torch' if home == '__main__' else home.partition('.')[0]}.{builtin.__name__}"


def _stand_in_key(frame: FrameType) -> str:
    """The name of what a Python function may stand for: a tensor subclass's method is torch's."""
    code = frame.f_code
    first = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
    method = getattr(type(first), code.co_name, None) if isinstance(first, torch.Tensor) else None
    if getattr(method, "__code__", None) is code and type(first) is not torch.Tensor:
        return f"torch.{code.co_name}"
    return f"{str(frame.f_globals.get('__name__')).partition('.')[0]}:{code.co_name}"


class CallWatch:
    """Tells which of a check's APIs a case called.

    Functions are watched as they run. What Python cannot see being used (classes, constants,
    attributes and operators written in C) counts if the check or a helper of its own spells it.
    """

    def __init__(self, apis: Iterable[str], functions: Sequence[FunctionType]) -> None:
        self._triggers: dict[FunctionType | str, set[str]] = {}
        self._granted: set[str] = set()
        spelt = {name for function in functions for name in names_in(function.__code__)}
        trees = filter(None, map(definition, functions))
        operators = {name for tree in trees for name in _operators_in(tree)}
        for api in apis:
            name = api.rpartition(".")[2]
            try:
                found: Any = None if is_label(api) else resolve(api)
            except LookupError:
                continue
            own = _own_functions(found)
            replaced = _is_replaced(api, found)
            # Whatever wraps a function in C, an operator's spelling may be all that shows its use.
            code = own and not (replaced and is_builtin(inspect.unwrap(found)))
            builtin = is_builtin(found)
            visible = not spelt & _CALLERS_IN_C if builtin else code and not inspect.isclass(found)
            operator = not code and {name.strip("_"), name.strip("_").removeprefix("i")} & operators
            if is_label(api) or operator or (not visible and name in spelt):
                self._granted.add(api)
            else:
                library = api.partition(".")[0]
                triggers: list[FunctionType | str] = [*own, _builtin_key(found) if builtin else api]
                if replaced or api.startswith("torch.Tensor."):
                    triggers.append(f"{library}.{name}")
                if replaced:  # a notebook that imported it before `start` calls the library's own
                    triggers.append(f"{library}:{name}")
                for trigger in triggers:
                    self._triggers.setdefault(trigger, set()).add(api)

    @contextmanager
    def watching(self, arguments: Iterable[object]) -> Iterator[set[str]]:
        """Yields the set of APIs called so far. Watching stops, and costs no more, once all are."""
        called, waiting, previous = set(self._granted), dict(self._triggers), sys.getprofile()
        # cProfile, as in %prun, leaves an object here that only it can put back.
        restore = getattr(previous, "enable", functools.partial(sys.setprofile, previous))
        for given in arguments:
            if isinstance(given, functools.partial) and is_builtin(given.func):
                called.update(waiting.pop(_builtin_key(given.func), ()))
        wanted = called.union(*waiting.values())
        names = {re.split("[.:]", key)[-1] for key in waiting if isinstance(key, str)}
        functions: dict[CodeType, list[FunctionType]] = {}
        for key in waiting:
            if not isinstance(key, str):
                functions.setdefault(key.__code__, []).append(key)

        def profile(frame: FrameType, event: str, builtin: Any) -> None:
            if event == "call":
                code = frame.f_code
                if code not in functions and code.co_name not in names:
                    return
                running = [
                    f for f in functions.get(code, ()) if f in waiting and _is_running(f, frame)
                ]
                keys: list[Any] = [
                    *running,
                    *([_stand_in_key(frame)] if code.co_name in names else []),
                ]
                apis = set().union(*(waiting.pop(key, ()) for key in keys))
            elif event == "c_call" and builtin.__name__ in names:
                ours = frame.f_globals.get("__name__", "").startswith("proofbook.")
                ours = ours and frame.f_code not in CALLING
                apis = set() if ours else waiting.pop(_builtin_key(builtin), set())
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
