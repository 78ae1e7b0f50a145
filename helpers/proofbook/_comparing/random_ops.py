"""What can still be judged in a model that draws random numbers."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import onnx
from onnx import helper

from proofbook._comparing.distributions import Measures, assert_same_distribution, measures
from proofbook._comparing.oracle import CannotEvaluate, Expected, Mismatch
from proofbook._comparing.oracle.arithmetic import attributes_of
from proofbook._comparing.oracle.interpreter import RANDOM
from proofbook._comparing.structure import all_nodes, copy_of

_RUNS = 16
_oracle_runs: WeakKeyDictionary[Expected, list[Measures]] = WeakKeyDictionary()  # for every stage


def assert_still_random(expected: Expected, first: list[Any], run: Callable[[], list[Any]]) -> None:
    """Raise Mismatch if an output that should vary is always the same, or always equals another.

    `first` is what `run` gave once. Only outputs that the oracle never repeats are held to this, so
    bad luck explains a failure less than once in a hundred million times.
    """
    places = [
        index
        for index, name in enumerate(expected.names)
        if name in expected.random and isinstance(first[index], np.ndarray)
    ]
    suspects = list(itertools.combinations_with_replacement(places, 2))
    for _ in range(_RUNS):
        if not suspects:
            return
        again = run()
        suspects = [
            (i, j) for i, j in suspects if _alike(again[i], (first if i == j else again)[j])
        ]
    seen: dict[tuple[int, int], list[Any]] = {pair: [] for pair in suspects}
    for _ in range(_RUNS):
        if not seen:
            return
        try:
            drawn = expected.redrawn()
        except CannotEvaluate:
            return
        for pair in list(seen):
            values = seen[pair] + [drawn[index] for index in set(pair)]
            seen[pair] = values
            if len({x.tobytes() for x in values}) < len(values):
                del seen[pair]
    for i, j in seen:
        got = "the same on every run" if i == j else f'always equal to "{expected.names[i]}"'
        raise Mismatch(expected.names[j], "is", "result", got, "a draw of its own")


def assert_drawn_alike(
    expected: Expected, run: Callable[[], list[Any]], *, run_is_right: bool = False
) -> None:
    """Raise Mismatch if `run` and the oracle distribute a random output differently."""

    def measured(outputs: list[Any]) -> Measures:
        pairs = zip(expected.names, outputs, strict=False)
        return measures({name: x for name, x in pairs if name in expected.random})

    def of_the_oracle() -> Iterator[Measures]:
        yield from list(earlier := _oracle_runs.setdefault(expected, []))
        while True:
            earlier.append(measured(expected.redrawn()))
            yield earlier[-1]

    if expected.random and not expected.hazard and _draws_afresh(expected):
        sides = [of_the_oracle(), (measured(run()) for _ in itertools.count())]
        with suppress(CannotEvaluate):  # a draw may be out of the model's range
            assert_same_distribution(*(reversed(sides) if run_is_right else sides))


def _draws_afresh(expected: Expected) -> bool:
    """Whether the oracle's runs are independent. A seed or a borrowed kernel repeats a draw."""
    nodes = [node for node in all_nodes(expected.model) if not node.domain]
    drawing = [node for node in nodes if node.op_type.startswith((*RANDOM, "Dropout"))]
    unsorted = (
        node.op_type == "TopK" and not attributes_of(node).get("sorted", 1) for node in nodes
    )
    repeats = ("seed" in attributes_of(n) or n.op_type in expected.borrowed for n in drawing)
    return not any(repeats) and not any(unsorted)


def _alike(x: Any, y: Any) -> bool:
    return bool(x.tobytes() == y.tobytes())


def seeded(model: onnx.ModelProto) -> tuple[onnx.ModelProto, list[str]]:
    """`model` with a seed for each random node of its main graph, and the values that they draw."""
    model, draws = copy_of(model), list[str]()
    for seed, node in enumerate(model.graph.node):
        dropout = node.op_type == "Dropout" and len(node.input) == 3
        if not node.domain and (dropout or node.op_type.startswith(RANDOM)):
            draws += filter(None, node.output)
            if all(attribute.name != "seed" for attribute in node.attribute):
                value = seed if dropout else float(seed)
                node.attribute.append(helper.make_attribute("seed", value))
    return model, draws


def with_draws_fed(model: onnx.ModelProto, draws: Mapping[str, Any]) -> onnx.ModelProto:
    """`model` with inputs like `draws` in place of the nodes that draw them.

    What those nodes read becomes an output, so that it is judged too.
    """
    fed = copy_of(model)
    graph = fed.graph
    declared = {v.name: v for v in (*model.graph.value_info, *model.graph.output)}
    drawing = [node for node in model.graph.node if draws.keys() & set(node.output)]
    graph.ClearField("node")
    graph.node.extend(node for node in model.graph.node if node not in drawing)
    for name, value in draws.items():
        kind = helper.np_dtype_to_tensor_dtype(value.dtype)
        graph.input.append(
            declared.get(name) or helper.make_tensor_value_info(name, kind, [None] * value.ndim)
        )
    made = {name for node in graph.node for name in node.output}
    read = {node.input[0] for node in drawing if node.input and "Like" not in node.op_type}
    for name in sorted(read & made - {output.name for output in graph.output}):
        graph.output.append(declared.get(name) or helper.make_empty_tensor_value_info(name))
    return fed
