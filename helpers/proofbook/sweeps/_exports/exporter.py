"""Many calls in one `torch.onnx.export`. Only this and `economies` touch its private parts.

An export of one call spends nearly all of its time on tables that any other could share.
"""

import functools
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any
from unittest import mock

import onnx
import onnx_ir as ir
import torch
from torch import Tensor, fx
from torch._guards import detect_fake_mode
from torch.onnx._internal.exporter import _core
from torch.utils._pytree import tree_leaves

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._comparing.compare import RunFailed, catching
from proofbook.sweeps._exports.economies import lean_exports
from proofbook.sweeps._exports.graphs import AtenStep, Cutter, ResultOf, TracedSizes
from proofbook.sweeps._exports.settings import open_dimensions, operands_of, opset_of
from proofbook.sweeps._opinfo.calls import Call

_TRACED = (Tensor, torch.SymInt, torch.SymFloat, torch.SymBool)
_TRANSLATE = "_handle_call_function_node_with_lowering"


@dataclass(frozen=True, eq=False)
class Translation:
    """One call's share of an export, before `optimize()`."""

    model: onnx.ModelProto
    inputs: tuple[str, ...]  # the model's name for each operand
    placeholders: tuple[str, ...]  # the steps' name for it
    steps: tuple[AtenStep, ...]  # what the call was decomposed into
    fixed: dict[int, Any]  # by place, the leaves of the result that tracing took for constants
    sizes: TracedSizes


@dataclass(frozen=True)
class NotExported:
    """The exporter's error, and the operator that it was translating, if it had got that far."""

    error: str
    operator: str | None = None


def export_together(calls: Sequence[Call]) -> list[Translation | NotExported]:
    """What becomes of each call, as if it had been exported alone. All are for one opset.

    A call that cannot be traced, decomposed or translated is left out as the export goes on. After
    an error that belongs to no one node, each half of the batch is exported by itself.
    """
    if not calls:
        return []
    try:
        return _Batch(calls).export()
    except RunFailed as failure:
        if len(calls) == 1:
            return [NotExported(str(failure))]
    half = len(calls) // 2
    return export_together(calls[:half]) + export_together(calls[half:])


class _Part(torch.nn.Module):
    """A module of its own marks each call's nodes, through every pass."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *operands: Tensor) -> Any:
        return self.function(*operands)


class _Parts(torch.nn.Module):
    def __init__(self, parts: Sequence[_Part]) -> None:
        super().__init__()
        self.parts = torch.nn.ModuleList(parts)

    def forward(self, operands: list[list[Tensor]]) -> list[Any]:
        return [part(*own) for part, own in zip(self.parts, operands, strict=True)]


class _Batch:
    def __init__(self, calls: Sequence[Call]) -> None:
        self._calls = calls
        self._refused: dict[int, NotExported] = {}
        self._fixed: dict[int, dict[int, Any]] = {}
        self._results: dict[int, int] = {}  # how many of the model's outputs are each call's

    def export(self) -> list[Translation | NotExported]:
        """Raises RunFailed."""
        parts = [_Part(functools.partial(self._trace, n)) for n in range(len(self._calls))]
        operands = [[tensor.clone() for tensor in operands_of(call)] for call in self._calls]
        options: dict[str, Any] = {"dynamo": True, "optimize": False, "verbose": False}
        if opset := opset_of(self._calls[0]):
            options["opset_version"] = opset
        if any(map(open_dimensions, self._calls)):
            options["dynamic_shapes"] = (list(map(_dynamic_shapes, self._calls)),)
        with catching("the exporter raised"), self._guarded():
            module, counts = _Parts(parts).eval(), [len(own) for own in operands]
            # With no name for the program, it is garbage by the time that collecting resumes.
            return list(self._shares(torch.onnx.export(module, (operands,), **options), counts))

    def _trace(self, place: int, *operands: Tensor) -> list[Any]:
        given, leaves = iter(operands), []
        with self._refusing(place, "torch.export raised"):
            leaves = tree_leaves(self._calls[place].on_tensors(lambda _: next(given)).run())
        self._fixed[place] = {n: x for n, x in enumerate(leaves) if not isinstance(x, _TRACED)}
        self._results[place] = len(leaves) - len(self._fixed[place])
        return [leaf for leaf in leaves if isinstance(leaf, _TRACED)]

    @contextmanager
    def _refusing(self, place: int, what: str, operator: str | None = None) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # noqa: BLE001 - the border around the code under test
            self._refused[place] = NotExported(_worded(error, what), operator)
            # Or the next call would be refused for a data-dependent size that this one left.
            if (mode := detect_fake_mode()) and mode.shape_env:
                mode.shape_env.pending_fresh_unbacked_symbols.clear()

    def _interpret(self, run: Any, interpreter: Any, *args: Any, **kwargs: Any) -> Any:
        """Decomposition and type promotion each go through the graph with an `fx.Interpreter`."""
        run_node = interpreter.run_node

        def guarded(node: fx.Node) -> Any:
            if node.op != "call_function" or (place := _owner(node)) is None:
                return run_node(node)
            if place not in self._refused:
                with self._refusing(place, "the decomposition raised"):
                    return run_node(node)
            return torch.empty(0)

        with mock.patch.object(interpreter, "run_node", guarded):
            return run(interpreter, *args, **kwargs)

    def _translate(
        self, translate: Any, model: Any, node: fx.Node, values: dict[str, Any], **more: Any
    ) -> None:
        if (place := _owner(node)) is None:
            translate(model, node, values, **more)
        elif place not in self._refused:
            with self._refusing(place, "the translation raised", AtenStep.name_of(node.target)):
                translate(model, node, values, **more)
        if place in self._refused:
            values[node.name] = ir.Value(name=node.name)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Without the hook, as a later torch may be, failures are only slower to find."""
        with ExitStack() as stack:
            stack.enter_context(lean_exports())
            run = fx.Interpreter.run
            interpret = lambda *args, **kwargs: self._interpret(run, *args, **kwargs)  # noqa: E731
            stack.enter_context(mock.patch.object(fx.Interpreter, "run", interpret))
            if translate := getattr(_core, _TRANSLATE, None):
                guarded = functools.partial(self._translate, translate)
                stack.enter_context(mock.patch.object(_core, _TRANSLATE, guarded))
            stack.enter_context(redirect_stdout(io.StringIO()))
            stack.enter_context(redirect_stderr(io.StringIO()))
            stack.enter_context(unprofiled())
            yield

    def _shares(self, program: Any, operands: list[int]) -> Iterator[Translation | NotExported]:
        graph, traced = program.model.graph, program.exported_program
        if (len(graph.inputs), len(graph.outputs)) != (sum(operands), sum(self._results.values())):
            raise ValueError("the model has lost some of its inputs or outputs")
        inputs, outputs = (iter([v.name for v in side]) for side in (graph.inputs, graph.outputs))
        placeholders = iter(traced.graph_signature.user_inputs)
        cutter, steps = Cutter(_bare(program.model)), _steps(traced)
        fakes = {node.name: node.meta.get("val") for node in traced.graph.nodes}
        for place, count in enumerate(operands):
            names, own = (
                tuple(next(each) for _ in range(count)) for each in (inputs, placeholders)
            )
            results = [next(outputs) for _ in range(self._results[place])]
            yield self._refused.get(place) or Translation(
                cutter.between(names, results),
                names,
                own,
                tuple(steps[place]),
                self._fixed[place],
                TracedSizes.of([fakes[name] for name in own]),
            )


def _dynamic_shapes(call: Call) -> list[dict[int, Any] | None]:
    dims = open_dimensions(call) or [()] * len(operands_of(call))
    return [dict.fromkeys(own, torch.export.Dim.AUTO) or None for own in dims]


def _worded(error: Exception, what: str) -> str:
    try:
        with catching(what):  # too slow to stand around every node
            raise error
    except RunFailed as failure:
        return str(failure)


def _bare(model: ir.Model) -> onnx.ModelProto:
    """Without the stack traces, which are most of its size and hold private paths."""
    for node in model.graph.all_nodes():
        node.metadata_props.clear()
    return ir.to_proto(model)


def _steps(traced: torch.export.ExportedProgram) -> dict[int | None, list[AtenStep]]:
    lifted = traced.graph_signature.inputs_to_lifted_tensor_constants

    def operand(node: fx.Node) -> Any:
        return traced.constants[lifted[node.name]] if node.name in lifted else ResultOf(node.name)

    steps = defaultdict(list)
    for node in traced.graph.nodes:
        if node.op == "call_function":
            arguments: Any = fx.map_arg((node.args, node.kwargs), operand)
            steps[_owner(node)].append(AtenStep(node.name, node.target, arguments))
    return steps


def _owner(node: fx.Node) -> int | None:
    """The place of the call that a node belongs to. One that a pass added goes with its user."""
    for path, _ in node.meta.get("nn_module_stack", {}).values():
        if found := re.search(r"\bparts\.(\d+)", path):
            return int(found[1])
    return next((_owner(user) for user in node.users if user.op != "output"), None)
