"""The statements that make a call's function and arguments again."""

import ast
import contextlib
import dis
import functools
import itertools
import linecache
import re
from collections.abc import Mapping
from types import BuiltinMethodType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import torch
from torch import Tensor

from proofbook._checking.asserts import definition
from proofbook._exploring.comparing.copies import HeldCall, is_the_users, read_by
from proofbook._exploring.comparing.naming import dotted_name
from proofbook._records.cells import syntax_tree
from proofbook._replay.operands import HOST, in_memory, memory_of, storage_of
from proofbook._replay.spelling import spelt_literal, spelt_values, spelt_view

_RESERVED = ("torch", "device", "g", "check", "assert_like_host")  # g is the generator
_WIDTH = 92


class Statements:
    """Tensors of over `written_out` elements are drawn, and a layer has new weights.

    With `borrows`, whatever the notebook has a variable for is taken from there. What has neither
    a spelling nor a variable raises LookupError.
    """

    def __init__(
        self, names: Mapping[int, str], written_out: int, *, borrows: bool, cast: torch.dtype | None
    ) -> None:
        self._names, self._written_out, self._borrows, self._cast = (
            names,
            written_out,
            borrows,
            cast,
        )
        self.imports = {"import torch"}
        self.lines: list[str] = []
        self.borrowed: list[str] = []
        self.needs_device = False
        self._taken = {*_RESERVED}
        self._variables: dict[int, str] = {}
        self._memories: dict[int, tuple[str, Tensor]] = {}

    def assertion(self, call: HeldCall) -> str:
        given = [self._expression(each) for each in (call.function, *call.args)]
        given += [f"{name}={self._expression(value)}" for name, value in call.kwargs.items()]
        if any("generator=g" in line for line in self.lines):
            self.lines.insert(0, "g = torch.Generator().manual_seed(0)")
        return f"assert_like_host({', '.join(given)})"

    def _expression(self, value: Any, name: str | None = None) -> str:
        """`name` is the one that it should get, if it needs a variable."""
        if id(value) in self._variables:
            return self._variables[id(value)]
        if (literal := self._literal(value)) is not None:
            return literal
        own = self._names.get(id(value))
        is_varied = self._cast and isinstance(value, Tensor)
        if not (own and self._borrows and not is_varied):
            if isinstance(value, Tensor):
                return self._assigned(value, name or own, self._tensor(value))
            if is_the_users(value) and (source := self._function(value)):
                return source
            if isinstance(value, torch.nn.Module) and (layer := _constructor(value)):
                self.lines += ["torch.manual_seed(0)"] * ("torch.manual_seed(0)" not in self.lines)
                return self._assigned(value, name or own or "module", layer)
        if not own:
            raise LookupError(type(value).__name__)
        self.borrowed += [own] * (own not in self.borrowed)
        self._taken.add(own)
        if self._cast and self._cast.is_floating_point and isinstance(value, torch.nn.Module):
            self.imports.add("import copy")
            return f"copy.deepcopy({own}).to({self._cast})"
        return own

    def _literal(self, value: Any) -> str | None:
        spelt = self._expression
        if isinstance(value, torch.dtype | torch.layout | torch.memory_format):
            return str(value)
        if value is None or value is ... or type(value) in (str, bool, int, float, complex, range):
            return spelt_literal(value, 17) if type(value) is not float else _float(value)
        if isinstance(value, torch.device):
            self.needs_device |= value != HOST
            return "device" if value != HOST else '"cpu"'
        if type(value) in (list, tuple, torch.Size):
            items = ", ".join(map(spelt, value))
            return (
                f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
            )
        if type(value) is dict:
            return f"{{{', '.join(f'{spelt(key)}: {spelt(x)}' for key, x in value.items())}}}"
        if isinstance(value, slice):
            return f"slice({', '.join(map(spelt, (value.start, value.stop, value.step)))})"
        if isinstance(value, functools.partial):
            self.imports.add("import functools")
            named = (f"{key}={spelt(x)}" for key, x in value.keywords.items())
            return (
                f"functools.partial({', '.join([*map(spelt, (value.func, *value.args)), *named])})"
            )
        if callable(value) and not is_the_users(value) and (name := dotted_name(value)):
            self.imports.add(f"import {name.partition('.')[0]}")
            return name
        if isinstance(value, MethodType | BuiltinMethodType):
            return f"{spelt(value.__self__)}.{value.__name__}"
        return None

    def _assigned(self, value: Any, wanted: str | None, expression: str) -> str:
        spare = itertools.chain([wanted] if wanted else [], "xyz", (f"x{n}" for n in range(4, 999)))
        name = self._variables[id(value)] = next(each for each in spare if each not in self._taken)
        self._taken.add(name)
        lines = [""]
        for piece in re.split(r"(?<=,) ", f"{name} = {expression}"):  # each comma is in brackets
            if lines[-1] and len(lines[-1]) + len(piece) > _WIDTH:
                lines.append("   ")
            lines[-1] += f" {piece}" if lines[-1] else piece
        self.lines += lines
        return name

    def _tensor(self, tensor: Tensor) -> str:
        """Tensors that share memory do so again."""
        values = functools.partial(spelt_values, written_out=self._written_out, rounded=False)
        plain = tensor.detach()
        if not in_memory(plain):
            text = values(plain)
        elif (key := storage_of(plain)) in self._memories:
            name, memory = self._memories[key]
            text = name + spelt_view(memory, plain)
        elif (memory := memory_of(plain)) is plain:
            text = values(plain)
        else:
            name = self._assigned(memory, "memory", values(memory))
            self._memories[key] = name, memory
            text = name + spelt_view(memory, plain)
        return text + ".requires_grad_()" * tensor.requires_grad

    def _function(self, function: FunctionType) -> str | None:
        """Its source, after statements for the variables that it reads."""
        node = definition(function) or _lambda(function.__code__)
        if node is None or getattr(node, "decorator_list", None):
            return None
        if isinstance(node, ast.FunctionDef):
            self._variables[id(function)] = node.name
            self._taken.add(node.name)
            node.returns = None
        for argument in (each for each in ast.walk(node.args) if isinstance(each, ast.arg)):
            argument.annotation = None
        node.args.defaults = [ast.Name(self._expression(x)) for x in function.__defaults__ or ()]
        named = function.__kwdefaults__ or {}
        node.args.kw_defaults = [
            ast.Name(self._expression(named[each.arg])) if each.arg in named else None
            for each in node.args.kwonlyargs
        ]
        for name, value in read_by(function).items():
            if isinstance(value, ModuleType):
                module = value.__name__
                self.imports.add(f"import {module}" + f" as {name}" * (name != module))
            elif (expression := self._expression(value, name)) != name:
                self.lines.append(f"{name} = {expression}")
            self._taken.add(name)
        if isinstance(node, ast.Lambda):
            return ast.unparse(node)
        self.lines.append(f"\n{ast.unparse(node)}\n")
        return node.name


def _float(value: float) -> str:
    return repr(value) if abs(value) < torch.inf else spelt_literal(value, 17)


def _lambda(code: CodeType) -> ast.Lambda | None:
    """Python knows only its line, and a line may hold several."""

    def marks(of: CodeType) -> object:
        constants = [each for each in of.co_consts if not isinstance(each, CodeType)]
        steps = [each.opname for each in dis.get_instructions(of) if "BINARY" in each.opname]
        return {*of.co_names, *of.co_freevars}, of.co_varnames, constants, steps

    def compiled(node: ast.Lambda) -> CodeType:
        outer = compile(ast.Expression(node), "<lambda>", "eval")
        return next(each for each in outer.co_consts if isinstance(each, CodeType))

    tree = syntax_tree("".join(linecache.getlines(code.co_filename)))
    nodes = (each for each in ast.walk(tree) if isinstance(each, ast.Lambda))
    found = [each for each in nodes if each.lineno == code.co_firstlineno]
    for same in (marks, lambda each: each.co_code):
        if len({ast.unparse(each) for each in found}) > 1:
            found = [each for each in found if same(compiled(each)) == same(code)]
    return found[0] if len({ast.unparse(each) for each in found}) == 1 else None


def _constructor(module: torch.nn.Module) -> str | None:
    """Of a layer of torch's whose `repr` is a call that makes its like, or of a row of those."""

    def call(layer: torch.nn.Module) -> str:
        if type(layer) is torch.nn.Sequential:
            return f"torch.nn.Sequential({', '.join(map(call, layer))})"
        return f"torch.nn.{layer!r}"

    def marks(layer: torch.nn.Module) -> object:
        state = [(name, x.shape, x.dtype) for name, x in layer.state_dict().items()]
        hooks = [(len(x._forward_hooks), len(x._forward_pre_hooks)) for x in layer.modules()]
        return repr(layer), state, hooks, [(type(x), x.training) for x in layer.modules()]

    dtype = next((x.dtype for x in module.parameters()), torch.float32)
    text = (
        call(module)
        + f".to({dtype})" * (dtype != torch.float32)
        + ".eval()" * (not module.training)
    )
    stock = all(getattr(torch.nn, type(x).__name__, None) is type(x) for x in module.modules())
    with contextlib.suppress(Exception):
        return text if stock and marks(eval(text, {"torch": torch})) == marks(module) else None
    return None
