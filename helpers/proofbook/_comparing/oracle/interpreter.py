"""Walk an ONNX graph node by node, leaving each node's arithmetic to `onnx.reference`."""

import warnings
from collections import ChainMap, deque
from collections.abc import Callable, Collection, Iterator, Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from proofbook._comparing.oracle.arithmetic import Native, NodeFunction, Values, Wide, attributes_of
from proofbook._comparing.oracle.loops import loop, scan
from proofbook._comparing.oracle.operators import OPERATORS
from proofbook._comparing.structure import constants, inlined, reads

Watcher = Callable[[onnx.NodeProto, Values, Values], None]
Fallback = Callable[[onnx.NodeProto, Values], Values | None]
Progress = tuple[onnx.NodeProto, dict[str, Any]]  # the last node, and the values still in use

RANDOM = ("Random", "Bernoulli", "Multinomial")
# The reference loops over elements in Python for these. Past this many, it takes seconds.
_SLOW = {
    "Col2Im": 20_000,
    "DeformConv": 2_000,
    "GridSample": 2_000,
    "LpPool": 10_000,
    "MaxUnpool": 100_000,
    "NonMaxSuppression": 2_000,
    "RoiAlign": 5_000,
}


class CannotEvaluate(Exception):
    """The oracle has no answer: it lacks an operator, or the inputs break one's contract."""


@dataclass
class Evaluation:
    """One pass through a model. It gathers the values that depend on a draw, and the operators
    that the fallback computed."""

    arithmetic: Native | Wide
    watch: Watcher | None = None
    random: set[str] = field(default_factory=set)
    borrowed: set[str] = field(default_factory=set)


def read_tensor(tensor: onnx.TensorProto, folder: Path) -> Any:
    """A tensor's values. External data is mapped, so it takes memory only while it is in use."""
    dtype = helper.tensor_dtype_to_np_dtype(tensor.data_type)
    if tensor.data_location != onnx.TensorProto.EXTERNAL:
        return numpy_helper.to_array(tensor)
    if dtype.kind not in "fiub":
        copy = onnx.TensorProto()
        copy.CopyFrom(tensor)
        return numpy_helper.to_array(copy, str(folder))
    where = onnx.external_data_helper.ExternalDataInfo(tensor)
    shape = tuple(tensor.dims)
    return np.asarray(np.memmap(folder / where.location, dtype, "r", where.offset or 0, shape))


class _Weights(Mapping[str, Any]):
    def __init__(self, graph: onnx.GraphProto, folder: Path) -> None:
        self._tensors = {tensor.name: tensor for tensor in graph.initializer}
        self._folder = folder

    def __getitem__(self, name: str) -> Any:
        return read_tensor(self._tensors[name], self._folder)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tensors)

    def __len__(self) -> int:
        return len(self._tensors)


class Interpreter:
    """Evaluates one model many times.

    `fallback` computes the nodes that the reference cannot, those that would take it minutes, and
    the operators in `distrusted`.
    """

    def __init__(
        self,
        model: onnx.ModelProto,
        folder: Path,
        fallback: Fallback | None,
        distrusted: Collection[str],
    ) -> None:
        self.model = inlined(model)
        self.constants = constants(self.model)
        self._distrusted = distrusted
        self._folder, self._fallback = folder, fallback
        self._opsets = {o.domain: o.version for o in self.model.opset_import}
        self._opsets.setdefault("", self._opsets.get("ai.onnx", 1))
        self._evaluators: dict[bytes, ReferenceEvaluator] = {}

    def evaluate(self, feeds: Mapping[str, Any], run: Evaluation) -> Values:
        """The model's outputs, in order."""
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return self._graph(self.model.graph, dict(feeds), {}, run)

    def walk(self, feeds: Mapping[str, Any], run: Evaluation) -> Iterator[Progress]:
        """Like `evaluate`, but one node of the main graph at a time."""
        steps = self._steps(self.model.graph, dict(feeds), {}, run)
        for _ in self.model.graph.node:
            with np.errstate(all="ignore"), warnings.catch_warnings():
                warnings.simplefilter("ignore")
                step = next(steps)
            yield step

    def _graph(
        self, graph: onnx.GraphProto, own: dict[str, Any], outer: Any, run: Evaluation
    ) -> Values:
        deque(self._steps(graph, own, outer, run), maxlen=0)
        scope = self._scope(graph, own, outer)
        try:
            return [scope[output.name] for output in graph.output]
        except KeyError as error:
            raise CannotEvaluate(f"nothing computes the output {error}") from error

    def _scope(self, graph: onnx.GraphProto, own: dict[str, Any], outer: Any) -> ChainMap[str, Any]:
        return ChainMap(own, _Weights(graph, self._folder), outer)  # type: ignore[arg-type]

    def _steps(
        self, graph: onnx.GraphProto, own: dict[str, Any], outer: Any, run: Evaluation
    ) -> Iterator[Progress]:
        scope = self._scope(graph, own, outer)
        read = [list(reads(node)) for node in graph.node]
        last_use = {name: index for index, names in enumerate(read) for name in names}
        last_use.update({output.name: -1 for output in graph.output})
        for index, node in enumerate(graph.node):
            try:
                operands = [scope[name] if name else None for name in node.input]
                results = self._node(node, operands, scope, run)
            except CannotEvaluate:
                raise
            except Exception as error:
                cause = " ".join(str(error.__cause__ or error).split())[:200]
                raise CannotEvaluate(f'{node.op_type} "{node.output[0]}": {cause}') from error
            own.update(zip(node.output, results, strict=False))
            if _is_random(node, operands, run.random):
                run.random.update(node.output)
            if run.watch:
                run.watch(node, operands, results)
            yield node, own
            for name in read[index]:
                if last_use[name] == index:
                    own.pop(name, None)

    def _node(
        self,
        node: onnx.NodeProto,
        operands: Values,
        scope: MutableMapping[str, Any],
        run: Evaluation,
    ) -> Values:
        if node.op_type not in ("If", "Loop", "Scan") or node.domain:
            return run.arithmetic.apply(node, self._kernel(node, run), operands)
        attributes = attributes_of(node)

        def call(name: str, arguments: Values) -> Values:
            graph = attributes[name]
            own = {i.name: x for i, x in zip(graph.input, arguments, strict=False)}
            if run.random.intersection(node.input):
                run.random.update(own)
            return self._graph(graph, own, scope, run)

        if node.op_type == "If":
            return call("then_branch" if operands[0].item() else "else_branch", [])
        if node.op_type == "Loop":
            return loop(lambda arguments: call("body", arguments), attributes["body"], *operands)
        return scan(lambda arguments: call("body", arguments), operands, attributes)

    def _kernel(self, node: onnx.NodeProto, run: Evaluation) -> NodeFunction:
        def kernel(operands: Values) -> Values:
            try:
                if self._fallback and (
                    node.op_type in self._distrusted or _is_slow(node, operands)
                ):
                    raise NotImplementedError(f"{node.op_type} is left to the fallback")
                results = self._own(node, operands) or self._reference(node, operands)
            except Exception:
                if self._fallback is None or (lent := self._fallback(node, operands)) is None:
                    raise
                results = lent
                run.borrowed.add(node.op_type)
            return [np.asarray(y) if isinstance(y, np.generic) else y for y in results]

        return kernel

    def _own(self, node: onnx.NodeProto, operands: Values) -> Values:
        if node.domain or node.op_type not in OPERATORS:
            return []
        attributes = attributes_of(node)
        context = {"opset": self._opsets[""], "outputs": len(node.output)}
        results = OPERATORS[node.op_type](*operands, **attributes, **context)
        return [] if results is None else list(results) if type(results) is tuple else [results]

    def _reference(self, node: onnx.NodeProto, operands: Values) -> Values:
        feeds = {name: x for name, x in zip(node.input, operands, strict=True) if name}
        if node.op_type == "Constant" and node.attribute[0].name == "value":
            return [read_tensor(node.attribute[0].t, self._folder)]
        key = node.SerializeToString()
        if key not in self._evaluators:
            self._evaluators[key] = _evaluator(key, tuple(self._opsets.items()))
        results: Any = self._evaluators[key].run(None, feeds, intermediate=True)
        if node.op_type.startswith(("Reduce", "Cum")):  # NumPy widens small integers
            return [np.asarray(results[node.output[0]]).astype(operands[0].dtype, copy=False)]
        return [results[name] if name else None for name in node.output]


@lru_cache(maxsize=4096)
def _evaluator(serialized: bytes, imports: tuple[tuple[str, int], ...]) -> ReferenceEvaluator:
    """For one node. Versions of a model share most of theirs, and each takes a while to make."""
    node, opsets = onnx.NodeProto.FromString(serialized), dict(imports)
    untyped = helper.make_empty_tensor_value_info
    graph = helper.make_graph([node], "node", [], [untyped(n) for n in node.output if n])
    # The reference has DequantizeLinear only from opset 19, which merely added types.
    opsets[""] = max(opsets[""], 19 if node.op_type == "DequantizeLinear" else 1)
    return ReferenceEvaluator(graph, opsets=opsets)


def _is_slow(node: onnx.NodeProto, operands: Values) -> bool:
    most = _SLOW.get(node.op_type)
    return most is not None and any(x is not None and x.size > most for x in operands)


def _is_random(node: onnx.NodeProto, operands: Values, random: set[str]) -> bool:
    if node.op_type == "Dropout" and len(operands) == 3 and operands[2]:
        return operands[1] is None or bool(operands[1]) or node.input[0] in random
    if node.op_type == "TopK" and not attributes_of(node).get("sorted", 1):
        return True
    if node.op_type in ("Shape", "Size"):
        return False
    names = node.input[:1] if node.op_type == "CastLike" else reads(node)
    return node.op_type.startswith(RANDOM) or (bool(random) and not random.isdisjoint(names))
