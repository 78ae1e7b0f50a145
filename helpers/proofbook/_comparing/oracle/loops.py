"""Loop and Scan. The reference stacks a Loop's results wrongly, and scans only forwards."""

from collections.abc import Callable
from typing import Any

import numpy as np
import onnx
from onnx import helper

from proofbook._comparing.oracle.arithmetic import Values

_MOST_ITERATIONS = 100_000


def loop(
    body: Callable[[Values], Values], graph: onnx.GraphProto, trips: Any, go: Any, *initial: Any
) -> Values:
    """The final state of a Loop, then what each iteration gave, stacked."""
    state, rows = list(initial), list[Values]()
    going = np.array(True) if go is None else go
    while (go is None or going.item()) and (trips is None or len(rows) < trips.item()):
        if len(rows) == _MOST_ITERATIONS:
            raise ValueError(f"still looping after {_MOST_ITERATIONS} iterations")
        going, *results = body([np.array(len(rows), np.int64), going, *state])
        state = results[: len(state)]
        rows.append(results[len(state) :])
    if rows:
        return [*state, *map(np.stack, zip(*rows, strict=True))]
    types = [output.type.tensor_type for output in graph.output[1 + len(state) :]]
    shapes = [[0, *(dim.dim_value for dim in t.shape.dim)] for t in types]
    dtypes = [helper.tensor_dtype_to_np_dtype(t.elem_type) for t in types]
    return [*state, *map(np.empty, shapes, dtypes)]


def scan(body: Callable[[Values], Values], operands: Values, attributes: dict[str, Any]) -> Values:
    """The final state of a Scan, then what each step gave, stacked."""

    def setting(name: str, index: int) -> int:
        return int(attributes[name][index]) if name in attributes else 0

    count = len(operands) - attributes["num_scan_inputs"]
    state, rows = operands[:count], []
    scanned = [
        np.moveaxis(x, setting("scan_input_axes", i), 0)[
            :: 1 - 2 * setting("scan_input_directions", i)
        ]
        for i, x in enumerate(operands[count:])
    ]
    for step in zip(*scanned, strict=True):
        results = body([*state, *map(np.asarray, step)])
        state = results[:count]
        rows.append(results[count:])
    return state + [
        np.stack(
            column[:: 1 - 2 * setting("scan_output_directions", i)], setting("scan_output_axes", i)
        )
        for i, column in enumerate(zip(*rows, strict=True))
    ]
