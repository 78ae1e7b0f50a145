"""Small programs and layers as entries of the sweep, for what no one operator shows."""

import copy
import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from proofbook._checking.isolation import seeded_apart
from proofbook._records.ids import seed_of
from proofbook.sweeps._compiling.programs import SmallProgram
from proofbook.sweeps._exports.settings import ExportCall, traced_and_run
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.database import Operator, operators

_calls: dict[Operator, Callable[[], list[Call]]] = {}


def program_entry(
    name: str, text: str, inputs: Sequence[Mapping[str, str]], opset: int | None
) -> Operator:
    """It has a call for each round of inputs. It may write to them, since it gets copies."""
    program, host = SmallProgram.of(text, inputs, gradients=False), torch.device("cpu")

    def function(*operands: Any) -> Any:
        return program.function(*tree_map_only(Tensor, Tensor.clone, operands))

    def calls() -> list[Call]:
        rounds = (program.operands(turn, host) for turn in range(program.rounds))
        first, *others = (Call(entry, operands, {}) for operands in rounds)
        if others:
            return traced_and_run(first, others, opset)
        return [ExportCall(entry, first.args, {}, opset=opset) if opset else first]

    entry = _entry(name, function, calls)
    return entry


def layer_entry(name: str, layer: torch.nn.Module, shapes: Sequence[Sequence[int]]) -> Operator:
    """Its weights and statistics are drawn afresh, and are constants of the exported graph."""
    layer = copy.deepcopy(layer).eval().requires_grad_(False)
    with seeded_apart(seed_of(name)):
        for key, tensor in layer.state_dict().items():
            if tensor.is_floating_point():
                tensor.uniform_(*(0.5, 2) if key.endswith("running_var") else (-0.6, 0.6))
        operands = tuple(torch.randn(*shape) for shape in shapes)
    layers = {torch.float32: layer, torch.float64: copy.deepcopy(layer).double()}

    def function(*operands: Tensor) -> Any:
        return layers[operands[0].dtype](*operands)

    entry = _entry(name, function, lambda: [Call(entry, operands, {})])
    return entry


def _entry(name: str, function: Callable[..., Any], calls: Callable[[], list[Call]]) -> Operator:
    entry = replace(operators()["cat"], name=name, api=name, function=function)
    _calls[entry] = functools.cache(calls)
    return entry


def program_calls(entry: Operator) -> list[Call]:
    return _calls[entry]()
