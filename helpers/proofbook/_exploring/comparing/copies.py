"""A function with its arguments, and copies of it whose every tensor is somewhere else."""

import contextlib
import copy
import dis
import functools
import random
import re
import sysconfig
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from types import BuiltinMethodType, CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from proofbook._checking.attribution import calls_the_api
from proofbook._checking.samples import copy_to
from proofbook._comparing.tensors import is_inexact
from proofbook._replay.operands import HOST, copied, has_strides

Change = Callable[[Any], Any]  # of a tensor on the host, or of a dtype that is an argument
_GENERATORS = (torch.Generator, np.random.Generator, np.random.RandomState, random.Random)
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")


@dataclass(frozen=True)
class HeldCall:
    """Its tensors are those of its arguments, of its module, and of the variables that it reads."""

    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    names: Mapping[int, str] = field(default_factory=dict)  # the notebook's, by an object's id

    @calls_the_api
    def run(self) -> Any:
        return self.function(*self.args, **self.kwargs)

    def parts(self) -> list[tuple[str, Any]]:
        """Each object that it reaches, once, with a name for it."""
        seen: dict[int, tuple[str, Any]] = {}
        roots = [(f"argument {number}", value) for number, value in enumerate(self.args)]
        for name, value in [*roots, *self.kwargs.items(), ("", self.function)]:
            _reach(name, value, seen)
        return [(name.removeprefix("."), value) for name, value in seen.values()]

    @property
    def tensors(self) -> dict[str, Tensor]:
        return {name: value for name, value in self.parts() if isinstance(value, Tensor)}

    def on(self, device: torch.device, change: Change | None = None) -> "HeldCall":
        """A copy that shares no state with this one. Tensors keep their layouts and aliases."""
        parts = [value for _, value in self.parts()]
        tensors = [value for value in parts if isinstance(value, Tensor)]
        plain = [tensor.detach() for tensor in tensors]
        moved = copied(plain, lambda _: device) if has_strides(device) else copy_to(plain, device)
        memo: dict[int, Any] = {}
        for old, new in zip(tensors, map(change, moved) if change else moved, strict=True):
            needs_gradient = old.requires_grad and is_inexact(new)
            is_parameter = isinstance(old, torch.nn.Parameter)
            leaf = torch.nn.Parameter(new, False) if is_parameter else new.detach()
            memo[id(old)] = leaf.requires_grad_(needs_gradient)
        _copy_the_rest(parts, device, memo)
        function, args, kwargs = copy.deepcopy((self.function, self.args, self.kwargs), memo)
        if "device" in kwargs:
            kwargs["device"] = device
        if change:
            args = tuple(change(x) if isinstance(x, torch.dtype) else x for x in args)
            kwargs = tree_map_only(torch.dtype, change, kwargs)
        names = {id(memo[old]) if old in memo else old: name for old, name in self.names.items()}
        return HeldCall(function, args, kwargs, names)


def _copy_the_rest(parts: list[Any], device: torch.device, memo: dict[int, Any]) -> None:
    """Tell `deepcopy` what to do where it would share an object, or fail."""
    functions = [each for each in parts if is_the_users(each) and _state_of(each)]
    for each in parts:
        if isinstance(each, ModuleType):
            memo[id(each)] = each
        elif isinstance(each, torch.device) and each != HOST:
            memo[id(each)] = device
        elif isinstance(each, torch.jit.ScriptModule):  # its state is out of Python's reach
            memo[id(each)] = copy.deepcopy(each).to(device)
        elif isinstance(each, BuiltinMethodType) and isinstance(each.__self__, Tensor):
            memo[id(each)] = getattr(memo[id(each.__self__)], each.__name__)
    for old in functions:  # before any is filled, since they may call each other
        shared = dict(zip(old.__code__.co_freevars, old.__closure__ or (), strict=True))
        cells = tuple(CellType() if name in _state_of(old) else shared[name] for name in shared)
        memo[id(old)] = FunctionType(old.__code__, dict(old.__globals__), old.__name__, None, cells)
    for old in functions:
        new, defaults = memo[id(old)], (old.__defaults__, old.__kwdefaults__)
        new.__defaults__, new.__kwdefaults__ = copy.deepcopy(defaults, memo)
        own = dict(zip(old.__code__.co_freevars, new.__closure__ or (), strict=True))
        for name, value in copy.deepcopy(_state_of(old), memo).items():
            if name in own:
                own[name].cell_contents = value
            elif name.isidentifier():
                new.__globals__[name] = value


def read_by(function: FunctionType) -> dict[str, Any]:
    """The variables outside a function that it reads."""
    code, outside = function.__code__, function.__globals__
    found = {name: outside[name] for name in _globals_in(code) if name in outside}
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # an empty cell
            found[name] = cell.cell_contents
    return found


def _globals_in(code: CodeType) -> Iterator[str]:
    yield from (i.argval for i in dis.get_instructions(code) if i.opname == "LOAD_GLOBAL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _globals_in(inner)


def _state_of(function: FunctionType) -> dict[str, Any]:
    """What it reads that holds a tensor, a generator or the device."""

    def has_state(value: Any) -> bool:
        _reach("", value, seen := {id(function): ("", None)})
        held = (part for _, part in seen.values())
        return any(
            isinstance(x, (Tensor, torch.device, torch.nn.Module, *_GENERATORS)) for x in held
        )

    return {name: value for name, value in _inside(function) if has_state(value)}


def is_the_users(value: Any) -> bool:
    if not isinstance(value, FunctionType):
        return False
    file = value.__code__.co_filename
    return not (re.search(r"(site|dist)-packages", file) or file.startswith(_STANDARD_LIBRARY))


def _reach(name: str, value: Any, seen: dict[int, tuple[str, Any]]) -> None:
    if id(value) not in seen:
        seen[id(value)] = name, value
        for step, part in _inside(value):
            _reach(step if isinstance(value, FunctionType) else name + step, part, seen)


def _inside(value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, FunctionType):
        if is_the_users(value):
            yield from read_by(value).items()
            yield from {"a default": value.__defaults__, "a keyword": value.__kwdefaults__}.items()
    elif isinstance(value, dict):
        yield from ((f"[{key!r}]", part) for key, part in value.items())
    elif isinstance(value, list | tuple):
        yield from ((f"[{number}]", part) for number, part in enumerate(value))
    elif isinstance(value, functools.partial):
        yield from {"": value.func, "args": value.args, "keywords": value.keywords}.items()
    elif isinstance(value, MethodType | BuiltinMethodType):
        yield "" if isinstance(value.__self__, torch.nn.Module) else "self", value.__self__
    elif not isinstance(value, type | ModuleType | Tensor | torch.jit.ScriptModule):
        own = dict(getattr(value, "__dict__", {}))
        if isinstance(value, torch.nn.Module):
            own = {**own.pop("_parameters"), **own.pop("_buffers"), **own.pop("_modules"), **own}
        yield from ((f".{key}", part) for key, part in own.items())
