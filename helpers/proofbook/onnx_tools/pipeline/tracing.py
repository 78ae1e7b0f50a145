"""Run an exported program operator by operator, to find the first that ONNX disagrees with."""

import operator
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
import torch
from torch import fx
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind, OutputKind

from proofbook.onnx_tools.oracle import CannotEvaluate, Expected, Mismatch
from proofbook.onnx_tools.oracle.arithmetic import epsilon, is_float
from proofbook.onnx_tools.oracle.hazards import MASKED_ROW, TWO_WRITES, UNDEFINED_CAST
from proofbook.onnx_tools.oracle.structure import nodes_within, reads
from proofbook.onnx_tools.pipeline.failures import Broken, breaking
from proofbook.onnx_tools.pipeline.programs import Program, to_numpy
from proofbook.onnx_tools.pipeline.signature import Feeds
from proofbook.onnx_tools.pipeline.stages import exposing
from proofbook.onnx_tools.pipeline.workshop import Workshop

_STEPS = ("Ceil", "Floor", "Mod", "Range", "Resize", "Round", MASKED_ROW)
# These draw, choose among ties, or have no defined result, so that two right answers may differ.
_FREE = (
    *("Bernoulli", "Multinomial", "RandomNormal", "RandomNormalLike"),
    *("RandomUniform", "RandomUniformLike", "ArgMax", "ArgMin", "MaxPool", "TopK", "Unique"),
    *(UNDEFINED_CAST, TWO_WRITES),
)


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


def _recorded(
    model: onnx.ModelProto, program: Program, feeds: Feeds, device: torch.device
) -> tuple[Feeds, list[Any]]:
    """The exporter names each ONNX value after its node in the program, so they can be paired."""
    values: Feeds = {}
    results = run_graph(program.exported, program.leaves(feeds), device, values)
    made = {name for node in model.graph.node for name in node.output}
    return {name: value for name, value in values.items() if name in made}, results


def _operator(node: fx.Node) -> str:
    source: Any = node.args[0] if node.target is operator.getitem else node
    return str(source.target)


def first_misstep(
    workshop: Workshop, model: onnx.ModelProto, program: Program, feeds: Feeds, expected: Expected
) -> Divergence | None:
    """The first operator whose translation, given the very same operands, takes another step.

    The oracle lets a Floor go either way where its operand may have been rounded, and a row that is
    all masked out be anything. Inside one operator there is no such excuse: PyTorch defines it.
    """
    try:
        values, _ = _recorded(model, program, feeds, torch.device("cpu"))
        made = workshop.oracle(model).step_by_step(feeds, values)
    except (Broken, CannotEvaluate) as error:
        warnings.warn(f"the export was not compared operator by operator: {error}", stacklevel=1)
        return None
    hazards = {hazard.value: hazard.what for hazard in reversed(expected.undefined)}
    within: dict[str, set[str]] = {}  # what the translation that ends at each value goes through
    for node in model.graph.node:
        own = {hazards.get(n.output[0]) or n.op_type for n in nodes_within([node])}
        own.update(*(within.get(name, ()) for name in reads(node) if name not in values))
        within.update(dict.fromkeys(node.output, own))
    for each in program.exported.graph.nodes:
        if (name := each.name) not in values or not within[name].isdisjoint(_FREE):
            continue
        steps = within[name].intersection(_STEPS) or (_counts(values[name]) and _counts(made[name]))
        if steps and (mismatch := apart(name, values[name], made[name], share=1e-2)):
            return Divergence(name, _operator(each), mismatch, values)
    return None


def _counts(value: Any) -> bool:
    """Whether a tensor holds integers, or floats that stand for small ones."""
    return not is_float(value) or bool(((value % 1 == 0) & (np.abs(value) < 256)).all())


def apart(name: str, got: Any, right: Any, *, share: float) -> Mismatch | None:
    """How two tensors differ by a whole step, or by that `share` of their largest element."""
    if got.shape != right.shape:
        return Mismatch(name, "has shape", "shape", got.shape, right.shape)
    x, y = got.astype(np.float64), right.astype(np.float64)
    finite = np.isfinite(x) & np.isfinite(y)
    x, y = np.where(finite, x, 0), np.where(finite, y, 0)
    size = max(np.abs(x).max(initial=0), np.abs(y).max(initial=0))
    rounding = 4 * epsilon(got.dtype) if is_float(got) else 0
    if not (x % 1).any() and not (y % 1).any():
        wrong = np.abs(x - y) > rounding * np.abs(x) * (np.abs(x) * rounding > 4)
    else:
        wrong = np.abs(x - y) > max(share, rounding) * size
    if not wrong.any():
        return None
    at = np.unravel_index(np.argmax(np.abs(x - y) * wrong), wrong.shape)
    count = f" ({wrong.sum()} of {wrong.size} elements wrong)"
    return Mismatch(name, f"at {[int(i) for i in at]} is", "value", got[at], right[at], count)


def first_divergence(
    workshop: Workshop, model: onnx.ModelProto, program: Program, feeds: Feeds, device: torch.device
) -> Divergence | None:
    """The first operator whose result on `device` rounding cannot explain."""
    values, results = _recorded(model, program, feeds, device)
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
            return Divergence(node.name, _operator(node), mismatch, values)
    outputs = dict(zip(expected.names, program.outputs(results), strict=False))
    try:
        expected.judge(outputs)
    except Mismatch as mismatch:
        return Divergence(mismatch.name, "the graph's output node", mismatch, values | outputs)
    return (
        first_misstep(workshop, model, program, feeds, expected) if device.type == "cpu" else None
    )


def _assert_finite_alike(name: str, value: Any, mine: Any) -> None:
    for place in np.argwhere(np.isfinite(value) & ~np.isfinite(mine)):
        at = tuple(place)
        raise Mismatch(name, f"at {place.tolist()} is", "value", value[at], mine[at])
