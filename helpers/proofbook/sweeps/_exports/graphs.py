"""The parts of an exported model: its aten steps, and the ONNX nodes between two sets of values."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import onnx
import torch
from onnx import helper
from torch.utils._pytree import tree_map_only

from proofbook._comparing.structure import nodes_within, reads, upstream
from proofbook._replay.operands import Arguments


@dataclass(frozen=True)
class ResultOf:
    """Stands among a step's arguments for an operand, or for what an earlier step gave."""

    name: str


@dataclass(frozen=True, eq=False)
class AtenStep:
    """A node of the decomposed program. The exporter gives its `name` to the ONNX value too."""

    name: str
    function: Any
    arguments: Arguments

    @staticmethod
    def name_of(function: Any) -> str | None:
        """Such as `aten::add.Tensor`. Python's own functions, such as `getitem`, have none."""
        return function.name() if hasattr(function, "_schema") else None

    def given(self, values: Mapping[str, Any]) -> Arguments:
        arguments: Arguments = tree_map_only(ResultOf, lambda r: values[r.name], self.arguments)
        return arguments


@dataclass(frozen=True)
class TracedSizes:
    """The sizes of a call's operands as tracing left them, and what it assumed of the open ones."""

    sizes: tuple[Any, ...]  # each a number, or an expression of sympy's
    guards: tuple[Any, ...]

    @classmethod
    def of(cls, fakes: Sequence[torch.Tensor]) -> "TracedSizes":
        sizes: list[Any] = [size for fake in fakes for size in fake.shape]
        nodes = [size.node for size in sizes if isinstance(size, torch.SymInt)]
        env = nodes[0].shape_env if nodes else None
        assumed = chain(env.guards, *env.deferred_runtime_asserts.values()) if env else ()
        guards = tuple(env.replace(each.expr) for each in assumed if env)
        return cls(tuple(s.node.expr if isinstance(s, torch.SymInt) else s for s in sizes), guards)

    def allow(self, operands: Sequence[torch.Tensor]) -> bool:
        pairs = list(zip(self.sizes, (n for each in operands for n in each.shape), strict=True))
        given = {traced: size for traced, size in pairs if getattr(traced, "is_Symbol", False)}
        own = (guard for guard in self.guards if guard.free_symbols <= given.keys())
        return all(
            size == (traced if isinstance(traced, int) else traced.subs(given))
            for traced, size in pairs
        ) and all(guard.subs(given) for guard in own)


class Cutter:
    """Takes small models out of a large one, each in a time that depends only on its own size."""

    def __init__(self, model: onnx.ModelProto) -> None:
        self._model, graph = model, model.graph
        self.makers = {y: place for place, node in enumerate(graph.node) for y in node.output if y}
        self._sources = {y: list(reads(graph.node[place])) for y, place in self.makers.items()}
        self._declared = {v.name: v for v in (*graph.value_info, *graph.output, *graph.input)}
        self._weights = {tensor.name: tensor for tensor in graph.initializer}
        self._functions = {each.name: each for each in model.functions}
        self._callees = {
            each.name: [node.op_type for node in nodes_within(each.node)]
            for each in model.functions
        }

    def between(self, inputs: Sequence[str], outputs: Sequence[str]) -> onnx.ModelProto:
        """The model that computes `outputs` from `inputs`."""
        sources = ChainMap[str, list[str]]({name: [] for name in inputs}, self._sources)
        needed = sorted(upstream(outputs, sources).difference(inputs))
        places = sorted({self.makers[name] for name in needed if name in self.makers})
        nodes = [self._model.graph.node[place] for place in places]
        inner = [name for name in needed if name in self.makers and name not in outputs]
        graph = helper.make_graph(
            nodes,
            "call",
            [self._declaration(name) for name in inputs],
            [self._declaration(name) for name in outputs],
            [self._weights[name] for name in needed if name in self._weights],
            value_info=[self._declared[name] for name in inner if name in self._declared],
        )
        called = upstream((node.op_type for node in nodes_within(nodes)), self._callees)
        return helper.make_model(
            graph,
            ir_version=self._model.ir_version,
            opset_imports=self._model.opset_import,
            functions=[each for name, each in self._functions.items() if name in called],
        )

    def _declaration(self, name: str) -> onnx.ValueInfoProto:
        return self._declared.get(name) or helper.make_empty_tensor_value_info(name)
