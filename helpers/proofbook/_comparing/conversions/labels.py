"""Outputs that a model decides from scores, which show whether a changed one was a near thing."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx

from proofbook._comparing.conversions.graphs import Wiring
from proofbook._comparing.conversions.measures import (
    Measures,
    is_quantity,
    measure_choices,
    measure_flags,
    measure_labels,
)
from proofbook._comparing.oracle.arithmetic import attributes_of, is_float

Evaluate = Callable[[Sequence[str]], list[Any]]  # the reference's values of those names

_CHOOSING = ("ArgMax", "ArgMin", "TopK")
_COMPARING = ("Greater", "GreaterOrEqual", "Less", "LessOrEqual")
_LOOKING_UP = ("ArrayFeatureExtractor", "Gather")
_RELABELLING = ("Cast", "Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze")


def measure_decided(
    wiring: Wiring, output: str, got: Any, right: Any, evaluate: Evaluate
) -> Measures | None:
    """None unless the reference decides `output` from scores, whatever type it then gives it."""
    node, table = _maker(wiring, output), None
    if node and node.op_type in _LOOKING_UP and node.input[0] not in wiring.varying:
        table, node = node.input[0], _maker(wiring, node.input[1])
    if not node or node.op_type not in _CHOOSING + _COMPARING * (not table):
        return None
    if not right.size or (table and is_quantity(right)):  # a conversion may round such a table
        return None
    if not (plain := measure_labels(got, right)).changed:
        return plain
    if node.op_type in _COMPARING:
        scores, threshold = evaluate(node.input)
        if not is_float(scores) or not np.isin(got, (0, 1)).all():
            return plain
        return measure_flags(got, right, scores.astype(np.float64) - threshold)
    scores, *classes = evaluate([node.input[0], table] if table else node.input[:1])
    places = [_places(x, *classes) if table else _whole(x) for x in (got, right)]
    if any(x is None for x in places):
        return plain
    axis = attributes_of(node).get("axis", -1 if node.op_type == "TopK" else 0)
    return measure_choices(got, right, places, scores, axis % scores.ndim)


def _maker(wiring: Wiring, value: str) -> onnx.NodeProto | None:
    """The node whose last result is `value`, but for its type and shape."""
    while (node := wiring.maker.get(value)) and node.op_type in _RELABELLING:
        value = node.input[0]
    return node if node and node.output[-1] == value else None


def _whole(labels: Any) -> Any:
    if labels.dtype.kind in "bO" or not np.isfinite(labels).all():
        return None
    places = labels.astype(np.int64)
    return places if (places == labels).all() else None


def _places(labels: Any, classes: Any) -> Any:
    """Where each label is in a list of distinct `classes`."""
    known = {label: place for place, label in enumerate(classes.ravel().tolist())}
    if classes.ndim != 1 or len(known) < classes.size:
        return None
    return np.array([known.get(x, -1) for x in labels.ravel().tolist()]).reshape(labels.shape)
