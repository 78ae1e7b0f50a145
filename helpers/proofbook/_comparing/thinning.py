"""Asking a model for some elements of its large values, so that many values fit in memory."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from proofbook._comparing.structure import copy_of, exposing

_FIRST_OPSET = 10  # that has Mod
Places = Mapping[str, Any]  # for some values, indices into their flat elements


def thinned_name(name: str, places: Places) -> str:
    """The output of `exposing_thinned` that stands for a value."""
    return f"{name}::thinned" if name in places else name


def can_thin(model: onnx.ModelProto) -> bool:
    return any(not each.domain and each.version >= _FIRST_OPSET for each in model.opset_import)


def spread(size: int, count: int) -> Any:
    """Up to `count` places all over a tensor, always the same. A stride could miss a channel."""
    return np.unique(np.random.default_rng(0).integers(size, size=count))


def exposing_thinned(model: onnx.ModelProto, names: Iterable[str], places: Places) -> Any:
    """`model` with further outputs: the values `names`, whole or else at their `places`."""
    model, names = copy_of(model), list(names)
    for name in (name for name in names if name in places):
        line, at, flat, size, inside = (f"{name}::{n}" for n in range(5))
        nodes = [
            helper.make_node("Constant", [], [line], value=_integers([-1])),
            helper.make_node("Constant", [], [at], value=_integers(places[name])),
            helper.make_node("Reshape", [name, line], [flat]),
            helper.make_node("Size", [name], [size]),  # which a draw or a fault may change
            helper.make_node("Mod", [at, size], [inside]),
            helper.make_node("Gather", [flat, inside], [thinned_name(name, places)]),
        ]
        # Straight after its maker, or the whole value would be kept until the end.
        maker = next(n for n, node in enumerate(model.graph.node) if name in node.output)
        for node in reversed(nodes):
            model.graph.node.insert(maker + 1, node)
    return exposing(model, [thinned_name(name, places) for name in names])


def _integers(values: Any) -> onnx.TensorProto:
    return numpy_helper.from_array(np.asarray(values, np.int64))
