"""An exported program, run one operator at a time and only as far as is asked."""

from collections.abc import Iterator
from typing import Any, cast

import onnx
import torch
from torch import fx
from torch.export.graph_signature import InputKind, OutputKind

from proofbook._comparing.compare import catching
from proofbook._comparing.models.programs import Program, to_numpy
from proofbook._comparing.signature import Feeds
from proofbook._replay.operands import AtenCall


def shared_values(model: onnx.ModelProto, program: Program) -> dict[str, fx.Node]:
    """The tensors that both compute, in order. The exporter names each after the program's node."""
    made = {name for node in model.graph.node for name in node.output}
    calls = (node for node in program.exported.graph.nodes if node.op == "call_function")
    return {
        n.name: n for n in calls if n.name in made and isinstance(n.meta.get("val"), torch.Tensor)
    }


class ProgramTrace(fx.Interpreter):
    """Holds a value only until its last use. Each method raises RunFailed."""

    def __init__(self, program: Program, feeds: Feeds, device: torch.device) -> None:
        super().__init__(program.exported.graph_module)
        self._program, self._device = program, device
        self._ahead: Iterator[fx.Node] = iter(self.graph.nodes)
        self._passed: dict[str, Any] = {}
        self.wanted: set[str] = set()  # kept if they are passed on the way to another
        exported, given = program.exported, iter(program.leaves(feeds))
        state = {**exported.state_dict, **exported.constants}
        self.args_iter = (
            next(given) if spec.kind == InputKind.USER_INPUT else state[spec.target or ""]
            for spec in exported.graph_signature.input_specs
        )

    def take(self, name: str) -> Any:
        """The result of that node as an array. It can be taken once."""
        self.wanted.add(name)
        while name not in self._passed:
            self._step(next(self._ahead))
        with catching("reading a result raised"):
            return to_numpy(self._passed.pop(name))

    def call_of(self, wanted: fx.Node) -> AtenCall:
        """A node that is still ahead, with its operands."""
        while (node := next(self._ahead)) is not wanted:
            self._step(node)
        args, kwargs = self.fetch_args_kwargs_from_env(node)
        return AtenCall.of(cast(Any, node.target), (args, self._placed(kwargs)), self._device)

    def outputs(self) -> list[Any]:
        """Run the rest."""
        for node in self._ahead:
            self._step(node)
        specs = self._program.exported.graph_signature.output_specs
        pairs = zip(cast(Any, self.env[node]), specs, strict=True)
        with catching("reading the results raised"):
            return self._program.outputs([x for x, s in pairs if s.kind == OutputKind.USER_OUTPUT])

    def placeholder(self, target: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        value = next(self.args_iter)
        return value.to(self._device) if isinstance(value, torch.Tensor) else value

    def call_function(self, target: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        return super().call_function(target, args, self._placed(kwargs))

    def _placed(self, kwargs: dict[str, Any]) -> dict[str, Any]:
        return kwargs | ({"device": self._device} if kwargs.get("device") else {})

    def _step(self, node: fx.Node) -> None:
        with catching("the exported program raised"), torch.no_grad():
            self.env[node] = self.run_node(node)
        if node.name in self.wanted:
            self._passed[node.name] = self.env[node]
        for used in self.user_to_last_uses.get(node, ()):
            del self.env[used]
