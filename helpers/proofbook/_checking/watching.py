"""Whether a case really calls the APIs that it names."""

import ast
import dataclasses
import functools
import inspect
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from types import CodeType, FrameType, FunctionType, MethodDescriptorType
from typing import Any, NamedTuple

import torch
from torch.utils._pytree import tree_leaves

from proofbook._backends.state import target
from proofbook._checking.apis import exists, is_builtin, resolve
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


_Trigger = FunctionType | str  # a Python function, or the key of a builtin or of a stand-in


class _Sign(NamedTuple):
    """What a trigger shows: that `api` was called, if that was on a `receiver` or a subclass."""

    api: str
    receiver: type = object

    def fits(self, first: object) -> bool:
        return self.receiver in (first if isinstance(first, type) else type(first)).__mro__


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
                if isinstance(node, ast.AugAssign):
                    yield from (form for name in names for form in (f"{name}_", f"i{name}"))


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


def _first_argument(frame: FrameType) -> object:
    code = frame.f_code
    if code.co_argcount:
        return frame.f_locals.get(code.co_varnames[0])
    starred = code.co_flags & inspect.CO_VARARGS
    return next(
        iter(frame.f_locals[code.co_varnames[code.co_kwonlyargcount]] if starred else ()), None
    )


def _stand_in_key(frame: FrameType) -> str:
    """The name of what a Python function may stand for: a tensor subclass's method is torch's."""
    code = frame.f_code
    first = _first_argument(frame)
    method = getattr(type(first), code.co_name, None) if isinstance(first, torch.Tensor) else None
    if getattr(method, "__code__", None) is code and type(first) is not torch.Tensor:
        return f"torch.{code.co_name}"
    return f"{str(frame.f_globals.get('__name__')).partition('.')[0]}:{code.co_name}"


def _meanings(api: str) -> list[str]:
    """`torch.cuda` also stands for the module of the device under test."""
    kind = target().device.type
    own = re.sub(r"^torch\.cuda(?=\.)", f"torch.{kind}", api).replace("CUDA", kind.upper())
    return [name for name in dict.fromkeys([api, own]) if exists(name)]


def _receiver(api: str) -> type:
    """The class on which a method must be called, which may only have inherited it."""
    owner, _, name = api.rpartition(".")
    if not owner or not inspect.isclass(kind := resolve(owner)):
        return object
    member = inspect.getattr_static(kind, name, None)
    # An optimizer's first instance gives its class a wrapper of the `step` that it inherits.
    written_in = str(getattr(member, "__qualname__", "")).partition(".")[0]
    bases = {each.__name__ for each in kind.__mro__} - {kind.__name__}
    is_inherited = name not in vars(kind) or (
        isinstance(member, FunctionType) and written_in in bases
    )
    takes_it = isinstance(member, MethodDescriptorType) or is_inherited
    unbound = isinstance(member, staticmethod | type) or inspect.isbuiltin(member)
    return kind if takes_it and not unbound else object


def _triggers(api: str, found: Any) -> Iterator[tuple[_Trigger, type]]:
    library, name, receiver = api.partition(".")[0], api.rpartition(".")[2], _receiver(api)
    yield from ((function, receiver) for function in _own_functions(found))
    if inspect.isclass(found):  # it may inherit all of its code
        yield from ((function, found) for function in _own_functions(found.__init__))
    if is_builtin(found):
        yield _builtin_key(found), receiver
    if (replaced := _is_replaced(api, found)) or api.startswith("torch.Tensor."):
        yield f"{library}.{name}", object if replaced else torch.Tensor
    if replaced:  # a notebook that imported it before `start` calls the library's own
        yield f"{library}:{name}", object


class CallWatch:
    """Tells which of its APIs a case called. `functions` are the check and its helpers.

    Functions are watched as they run. What Python cannot see being used (classes, constants,
    attributes and operators written in C) counts if the check spells it, or the case is given it.
    """

    def __init__(self, functions: Sequence[FunctionType]) -> None:
        self._spelt = {name for function in functions for name in names_in(function.__code__)}
        trees = filter(None, map(definition, functions))
        self._operators = {name for tree in trees for name in _operators_in(tree)}

    def _is_granted(self, api: str, found: Any, arguments: Sequence[object]) -> bool:
        name = api.rpartition(".")[2]
        # Whatever wraps a function in C, an operator's spelling may be all that shows its use.
        wraps_c = _is_replaced(api, found) and is_builtin(inspect.unwrap(found))
        code = _own_functions(found) and not wraps_c
        if not code and name.removeprefix("__").removesuffix("__") in self._operators:
            return True
        if is_builtin(found) and not self._spelt & _CALLERS_IN_C:
            bound = (each.func for each in arguments if isinstance(each, functools.partial))
            return any(is_builtin(f) and _builtin_key(f) == _builtin_key(found) for f in bound)
        if code and not inspect.isclass(found):
            return False
        return name in self._spelt or any(_gives(each, name, found) for each in arguments)

    @contextmanager
    def watching(self, apis: Sequence[str], arguments: Iterable[object]) -> Iterator[set[str]]:
        """Yields the set of APIs called so far. Watching stops, and costs no more, once all are."""
        called = {api for api in apis if is_label(api)}
        given = list(arguments)  # a constant that is a tuple, as a QConfig is, is no leaf
        given += [part for each in tree_leaves(given) for part in _parts(each)]
        waiting: dict[_Trigger, set[_Sign]] = {}
        for api in {*apis} - called:
            meant = {name: resolve(name) for name in _meanings(api)}
            if any(self._is_granted(name, found, given) for name, found in meant.items()):
                called.add(api)
                continue
            for name, found in meant.items():
                for trigger, receiver in _triggers(name, found):
                    waiting.setdefault(trigger, set()).add(_Sign(api, receiver))
        with _noting(called, waiting):
            yield called


def _parts(argument: object) -> list[object]:
    """An argument, or the fields of one that is an entry of a table."""
    if not dataclasses.is_dataclass(argument) or isinstance(argument, type):
        return [argument]
    return [getattr(argument, field.name, None) for field in dataclasses.fields(argument)]


def _gives(argument: object, name: str, found: object) -> bool:
    """Whether a case's argument is the API, is its name, or is a function that spells it."""
    if isinstance(argument, FunctionType):
        return name in names_in(argument.__code__)
    if isinstance(found, bool | int | None):  # any other argument may be the same object
        return isinstance(argument, str) and name == argument
    return name == argument if isinstance(argument, str) else argument is found


@contextmanager
def _noting(called: set[str], waiting: dict[_Trigger, set[_Sign]]) -> Iterator[None]:
    """Add to `called` the API of each sign that shows."""
    previous = sys.getprofile()
    # cProfile, as in %prun, leaves an object here that only it can put back.
    restore = getattr(previous, "enable", functools.partial(sys.setprofile, previous))
    wanted = called.union(sign.api for signs in waiting.values() for sign in signs)
    names = {re.split("[.:]", key)[-1] for key in waiting if isinstance(key, str)}
    functions: dict[CodeType, list[FunctionType]] = {}
    for key in waiting:
        if not isinstance(key, str):
            functions.setdefault(key.__code__, []).append(key)

    def profile(frame: FrameType, event: str, builtin: Any) -> None:
        keys: list[_Trigger]
        if event == "call":
            code = frame.f_code
            if code not in functions and code.co_name not in names:
                return
            keys = [f for f in functions.get(code, ()) if waiting[f] and _is_running(f, frame)]
            keys += [_stand_in_key(frame)] if code.co_name in names else []
            first = _first_argument(frame) if keys else None
        elif event == "c_call" and builtin.__name__ in names:
            ours = frame.f_globals.get("__name__", "").startswith("proofbook.")
            keys = [] if ours and frame.f_code not in CALLING else [_builtin_key(builtin)]
            first = builtin.__self__
        else:
            return
        for signs in filter(None, map(waiting.get, keys)):
            shown = {sign for sign in signs if sign.fits(first)}
            signs -= shown
            called.update(sign.api for sign in shown)
            if called == wanted:
                restore()

    if waiting:
        sys.setprofile(profile)
    try:
        yield
    finally:
        restore()


@contextmanager
def unwatched() -> Iterator[None]:
    """Around a sweep's preparation, whose calls prove nothing, and which watching would slow."""
    profile = sys.getprofile()
    if ours := getattr(profile, "__module__", None) == __name__:
        sys.setprofile(None)
    try:
        yield
    finally:
        if ours:
            sys.setprofile(profile)
