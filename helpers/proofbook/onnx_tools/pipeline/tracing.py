"""Run an exported program operator by operator, to find the first that ONNX disagrees with."""

import operator
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
import torch
from torch import fx
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind, OutputKind

from proofbook.onnx_tools.oracle import Mismatch
from proofbook.onnx_tools.pipeline.failures import breaking
from proofbook.onnx_tools.pipeline.programs import Program, to_numpy
from proofbook.onnx_tools.pipeline.signature import Feeds
from proofbook.onnx_tools.pipeline.stages import exposing
from proofbook.onnx_tools.pipeline.workshop import Workshop


@dataclass(frozen=True)
class Divergence:
    """The first value on which PyTorch and the export differ, and the values that came before."""

    name: str
    operator: str
    mismatch: Mismatch
    values: Feeds


class _Recorder(fx.Interpreter):
    def __init__(self, module: fx.GraphModule, device: torch.device, values: Feeds | None) -> None:
        super().__init__(module)
        self._device, self._values = device, values

    def call_function(self, target: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        moved = {"device": self._device} if kwargs.get("device") else {}
        return super().call_function(target, args, {**kwargs, **moved})

    def run_node(self, n: fx.Node) -> Any:
        result = super().run_node(n)
        if (
            self._values is not None
            and n.op == "call_function"
            and isinstance(result, torch.Tensor)
        ):
            self._values[n.name] = to_numpy(result)
        return result


def run_graph(
    exported: ExportedProgram, leaves: list[Any], device: torch.device, values: Feeds | None = None
) -> list[Any]:
    """The program's flat results on `device`. `values` gains every tensor made on the way."""
    state, given = {**exported.state_dict, **exported.constants}, iter(leaves)
    signature = exported.graph_signature
    with breaking("the exported program raised"), torch.no_grad():
        arguments = [
            next(given) if s.kind == InputKind.USER_INPUT else state[s.target or ""]
            for s in signature.input_specs
        ]
        arguments = [x.to(device) if isinstance(x, torch.Tensor) else x for x in arguments]
        results = _Recorder(exported.graph_module, device, values).run(*arguments)
        pairs = zip(results, signature.output_specs, strict=True)
        return [
            x.cpu() if isinstance(x, torch.Tensor) else x
            for x, spec in pairs
            if spec.kind == OutputKind.USER_OUTPUT
        ]


def first_divergence(
    workshop: Workshop, model: onnx.ModelProto, program: Program, feeds: Feeds, device: torch.device
) -> Divergence | None:
    """The exporter names each ONNX value after its node in the program, so they can be paired."""
    values: Feeds = {}
    results = run_graph(program.exported, program.leaves(feeds), device, values)
    made = {name for node in model.graph.node for name in node.output}
    values = {name: value for name, value in values.items() if name in made}
    expected = workshop.oracle(exposing(model, list(values))).expect(feeds, patience=8)
    for node in program.exported.graph.nodes:
        if (value := values.get(node.name)) is None:
            continue
        mine = expected.outputs[expected.names.index(node.name)]
        try:
            expected.judge({node.name: value})
            if node.name not in expected.random and mine.shape == value.shape:
                _assert_finite_alike(node.name, value, mine)
        except Mismatch as mismatch:
            source = node.args[0] if node.target is operator.getitem else node
            return Divergence(node.name, str(source.target), mismatch, values)
    outputs = dict(zip(expected.names, program.outputs(results), strict=False))
    try:
        expected.judge(outputs)
    except Mismatch as mismatch:
        return Divergence(mismatch.name, "the graph's output node", mismatch, values | outputs)
    return None


def _assert_finite_alike(name: str, value: Any, mine: Any) -> None:
    for place in np.argwhere(np.isfinite(value) & ~np.isfinite(mine)):
        at = tuple(place)
        raise Mismatch(name, f"at {place.tolist()} is", "value", value[at], mine[at])
