"""A small function that is held as source, so that it can be shrunk and written down."""

import ast
import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from proofbook._comparing.tensors import assert_matches
from proofbook.sweeps._compiling.trials import backward
from proofbook.sweeps._opinfo.calls import tensors_in

_MODULES = {"torch": torch, "F": torch.nn.functional}


@dataclass(frozen=True, eq=False)
class SmallProgram:
    """Statements, what they return, and for each round an expression for each input.

    It is judged by its results, by its inputs afterwards, and by which results share their memory.
    """

    statements: tuple[str, ...]
    returns: tuple[str, ...]
    inputs: tuple[Mapping[str, str], ...]
    gradients: bool = False  # for each floating input, in place of the input itself
    refused: bool = False  # whether eager raises in the last round

    @classmethod
    def of(
        cls,
        text: str,
        inputs: Sequence[Mapping[str, str]],
        *,
        gradients: bool,
        refused: bool = False,
    ) -> "SmallProgram":
        """From statements that end in a `return`, or in what is to be returned."""
        *statements, last = ast.parse(text).body
        if not isinstance(last, ast.Return | ast.Expr) or last.value is None:
            raise ValueError(f"the program must end in what it returns: {text}")
        returns = last.value.elts if isinstance(last.value, ast.Tuple) else [last.value]
        spelt = tuple(map(ast.unparse, statements)), tuple(map(ast.unparse, returns))
        return cls(*spelt, tuple(inputs), gradients, refused)

    def __str__(self) -> str:
        return ("\n" if any("\n" in line for line in self._body) else "; ").join(self._body)

    @property
    def _body(self) -> list[str]:
        return [*self.statements, f"return {', '.join(self.returns)}"]

    @functools.cached_property
    def parameters(self) -> list[str]:
        return [name for name in self.inputs[0] if name in _names_in(str(self), ast.Load)]

    @property
    def definition(self) -> str:
        return "\n".join([f"def f({', '.join(self.parameters)}):", *self._body]).replace(
            "\n", "\n    "
        )

    @functools.cached_property
    def function(self) -> Callable[..., Any]:
        namespace: dict[str, Any] = dict(_MODULES)
        exec(self.definition, namespace)
        made: Callable[..., Any] = namespace["f"]
        return made

    @property
    def rounds(self) -> int:
        return len(self.inputs)

    def operands(self, turn: int, device: torch.device) -> tuple[Any, ...]:
        moved = tree_map_only(Tensor, lambda tensor: tensor.to(device), self._on_host(turn))
        return self._wanting_gradients(moved)

    def _on_host(self, turn: int) -> tuple[Any, ...]:
        return tuple(eval(self.inputs[turn][name], dict(_MODULES)) for name in self.parameters)

    def _wanting_gradients(self, operands: tuple[Any, ...]) -> tuple[Any, ...]:
        for tensor in tensors_in(operands):
            tensor.requires_grad_(self.gradients and tensor.is_floating_point())
        return operands

    def differentiated(self, turn: int, result: Any) -> Any:
        return result

    def seen(self, operands: tuple[Any, ...], result: Any) -> Any:
        given = {n: t for n, t in zip(self.parameters, operands, strict=True) if torch.is_tensor(t)}
        if self.gradients:
            found = {f"{name}.grad": gradient_of(t) for name, t in given.items() if t.requires_grad}
            return {"result": result, **found}
        seen = tree_map_only(Tensor, Tensor.clone, {"result": result, **given})
        for tensor in given.values():
            tensor.zero_()
        return seen | {"result, once the inputs are zeroed": result}

    def judge(self, turn: int, seen: Any) -> None:
        __tracebackhide__ = True
        operands = self._on_host(turn)
        wide = tree_map_only(Tensor, _in_float64, self._on_host(turn))
        assert_matches(seen, self._in_eager(operands), precise=self._in_eager(wide))

    def _in_eager(self, operands: tuple[Any, ...]) -> Any:
        result = self.function(*self._wanting_gradients(operands))
        if self.gradients:
            backward(result)
        return self.seen(operands, result)

    def programs(self) -> Iterator["SmallProgram"]:
        yield self

    def smaller(self) -> Iterator["SmallProgram"]:
        """With one result in place of several, or without one statement and all that reads it."""
        if self.refused:  # what is left might be a valid program
            return
        for kept in self.returns if len(self.returns) > 1 else ():
            yield replace(self, returns=(kept,))
        for number, dropped in enumerate(self.statements):
            gone, statements = _names_in(dropped, ast.Store), list(self.statements[:number])
            for statement in self.statements[number + 1 :]:
                if gone & _names_in(statement, ast.Load):
                    gone |= _names_in(statement, ast.Store)
                else:
                    statements.append(statement)
            if returns := tuple(r for r in self.returns if not gone & _names_in(r, ast.Load)):
                yield replace(self, statements=tuple(statements), returns=returns)

    @property
    def operations(self) -> list[str]:
        """The names of what it calls, and `setitem` if it assigns to a part of a tensor."""
        names = set()
        for node in ast.walk(ast.parse(str(self))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                names.add(node.func.attr)
            elif isinstance(node, ast.BinOp | ast.AugAssign):
                names.add(type(node.op).__name__.lower().replace("mult", "mul"))
            elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                names.add("setitem")
        return sorted(names)

    def scripts(self, turn: int, *, dynamic: bool) -> Iterator[str]:
        """Sources that define `run(compile, device)` for that round: one for each way to look."""
        given = [
            name
            for name, value in zip(self.parameters, self._on_host(0), strict=True)
            if torch.is_tensor(value) and (value.is_floating_point() or not self.gradients)
        ]
        leaves = "torch.utils._pytree.tree_leaves(result)"
        endings = [
            [f"return result, {', '.join(given)}"],
            [f"[tensor.zero_() for tensor in [{', '.join(given)}]]", "return result"],
            [f"return [each.stride() for each in {leaves}]"],
        ]
        if self.gradients:
            total = f"sum(each.sin().sum() for each in {leaves} if each.requires_grad).backward()"
            endings = [[total, f"return result, {', '.join(f'{name}.grad' for name in given)}"]]
        top = ["import torch.nn.functional as F", "", ""] if "F." in str(self) else []
        call = f"result = g({', '.join(self.parameters)})"
        if self.refused and turn == self.rounds - 1:
            call = f"try:\n        {call}\n    except Exception:\n        return True"
            endings = [["return False"]]
        first = [*self._made(0), call] if dynamic and turn else []
        for ending in endings:
            body = [f"g = compile(f, dynamic={dynamic})", *first, *self._made(turn), call]
            run = "\n    ".join(["def run(compile, device):", *body, *ending])
            yield "\n".join([*top, self.definition, "", "", run])

    def _made(self, turn: int) -> Iterator[str]:
        for name, value in zip(self.parameters, self._on_host(turn), strict=True):
            text = self.inputs[turn][name]
            if torch.is_tensor(value):
                text = ast.unparse(ast.parse(f"({text}).to(device)"))
                text += ".requires_grad_()" * (self.gradients and value.is_floating_point())
            yield f"{name} = {text}"


def rounds_of(inputs: Mapping[str, str | Sequence[str]]) -> list[dict[str, str]]:
    """Each input is an expression, or a list with one for each round."""
    listed = {name: [given] if isinstance(given, str) else given for name, given in inputs.items()}
    turns = range(max(map(len, listed.values())))
    return [{name: each[turn % len(each)] for name, each in listed.items()} for turn in turns]


def gradient_of(leaf: Tensor) -> Tensor:
    """A compiled graph may give zeros where eager gives none, and the other way round."""
    if leaf.grad is None:
        return torch.zeros(leaf.shape, dtype=leaf.dtype).to(leaf.device)
    return leaf.grad


def _in_float64(tensor: Tensor) -> Tensor:
    return tensor.double() if tensor.is_floating_point() else tensor


def _names_in(source: str, use: type[ast.expr_context]) -> set[str]:
    nodes = ast.walk(ast.parse(source))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}
