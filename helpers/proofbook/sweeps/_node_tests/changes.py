"""What can be changed in a node test: an attribute, an index, the values, a shape or the dtype."""

import functools
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper

from proofbook._records.ids import seed_of
from proofbook.sweeps._node_tests.loading import NodeTest

Arrays = dict[str, NDArray[Any]]
_Kind = onnx.defs.OpSchema.AttrType

_PADDINGS = {b"VALID", b"SAME_UPPER", b"SAME_LOWER"}
_PER_SPATIAL_AXIS = {"strides": [1], "dilations": [1], "pads": [0, 0], "output_padding": [0]}
# They name a dtype, or another value would leave the result undefined.
_FIXED = re.compile(
    r"to|.*(dtype|datatype|precision|stash_type)|sorted|ignore_index|hidden_size|num_outputs"
)
# ONNX does not say where a NaN stands in an order, nor how far an infinity spreads in a sum.
_NEEDS_NUMBERS = re.compile(
    r"Arg.*|Hardmax|TopK|Unique|ReduceM(ax|in)|NonMax.*|Attention|LRN|LSTM|GRU|RNN|Resize|Det"
    r"|.*(Pool|FT|Conv|Quantize|Loss|Norm|Sample|Align|Scatter).*"
)
# Other integer inputs mean nothing below 0 or at it, and no provider need say so.
_TAKES_ANY_INTEGER = re.compile(
    r"ax[ie]s|starts|ends|steps|pads|shape|indices|[kK]|split|repeats|sizes"
)
_MAY_OVERFLOW = re.compile(r"Sub|Mul|Pow|.*(Sum|Prod).*")  # in a byte, which ONNX leaves open
_ONLY_COMPARES = re.compile(r"(Arg|Reduce)?M(ax|in)|Clip|Sign|Abs|Neg|TopK|Equal|(Less|Greater).*")
_EXCLUDES = {"auto_pad": "pads", "pads": "auto_pad"}
_SPECIAL = (np.nan, np.inf, -np.inf, 0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 2.5, -3.0)
_DTYPES = {
    "float16": "float16",
    "double": "float64",
    "int32": "int32",
    "int64": "int64",
    "uint8": "uint8",
}
_LONG = 67


@dataclass(frozen=True)
class Change:
    label: str
    attributes: Mapping[str, Any] = field(default_factory=dict)  # None takes one away
    inputs: Callable[[Arrays], Arrays] = dict
    constants: bool = False  # whether all inputs but the first go into the model, as weights do


def changes_of(test: NodeTest, words: Mapping[str, set[bytes]]) -> Iterator[Change]:
    """`words` are the values that the operator's tests give each attribute."""
    schema = onnx.defs.get_schema(test.operator, test.opset)
    [node], (first, data) = test.model.graph.node, next(iter(test.feeds.items()))
    given = {attribute.name: attribute for attribute in node.attribute}
    for name, declared in sorted(schema.attributes.items()):
        now = given.get(name, declared.default_value)
        value = helper.get_attribute_value(now) if now.type else None
        described = f"{declared.description} {schema.doc}".encode()
        known = {word for word in words.get(name, ()) if word in described}  # in this opset
        for other in _other_values(name, declared.type, value, data.ndim, known):
            spelt = other.decode() if isinstance(other, bytes) else _spelt(other)
            yield Change(f"{name}={spelt}", {_EXCLUDES.get(name, name): None, name: other})
    for name, formal in list(zip(node.input, schema.inputs, strict=False))[1:]:
        array = test.feeds.get(name, np.empty(0))
        if (
            array.dtype == np.int64
            and 0 < array.size <= 8
            and _TAKES_ANY_INTEGER.fullmatch(formal.name)
        ):
            yield from _of_integers(
                name, array, is_bound=test.operator == "Slice" and name != "steps"
            )
    if len(test.feeds) > 1:
        yield Change("constants", constants=True)
    yield from _of_shapes(
        test.feeds, data.shape, broadcasts="multidirectional" in str(schema.doc).lower()
    )
    if data.dtype.kind == "f":
        special = () if _NEEDS_NUMBERS.fullmatch(test.operator) else ("special",)
        for kind in ("signed", "far", "tied", *special):
            yield Change(kind, inputs=functools.partial(_redrawn, first, kind))
    allowed = schema.inputs[0].types
    if "tensor(int64)" in allowed and _ONLY_COMPARES.fullmatch(test.operator):
        yield Change("wide", inputs=functools.partial(_widened, data.dtype))
    for spelt, dtype in _DTYPES.items():
        overflows = dtype == "uint8" and _MAY_OVERFLOW.fullmatch(test.operator)
        if f"tensor({spelt})" in allowed and dtype != data.dtype and not overflows:
            yield Change(dtype, inputs=functools.partial(_cast, data.dtype, dtype))


def _spelt(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else f"{value:g}"


def _other_values(name: str, kind: _Kind, value: Any, rank: int, words: set[bytes]) -> list[Any]:
    others: list[Any] = []
    if kind == _Kind.STRING:
        others = sorted(_PADDINGS if name == "auto_pad" else words)
    elif kind == _Kind.FLOAT:
        others = [0.25, *([-1.5] if name in ("alpha", "beta", "gamma") else [])]
    elif kind == _Kind.INT and name == "axis":
        others = [0, 1, -1, -2]
    elif kind == _Kind.INT and not _FIXED.fullmatch(name):
        others = [1 - (value or 0)] if value in (0, 1, None) else [value - 1, value + 1]
    elif kind == _Kind.INTS and (listed := value or _PER_SPATIAL_AXIS.get(name, []) * (rank - 2)):
        others = [[listed[0] + 1, *listed[1:]], [*listed[:-1], listed[-1] + 2]]
    return [other for other in others if other != value]


def _of_integers(name: str, array: NDArray[Any], *, is_bound: bool) -> Iterator[Change]:
    """Its last number is changed, and then its first. A bound may lie at the end of int64."""
    first, last = int(array.flat[0]), int(array.flat[-1])
    others = [last + 1, last + 5, 0, 1, -1, -2, *([2**63 - 1, -(2**63)] if is_bound else [])]
    places = [(-1, name, other) for other in dict.fromkeys(others) if other != last]
    places += [(0, f"first {name}", first + step) for step in (-1, 5) if array.size > 1]
    for place, label, other in places:
        yield Change(f"{label}={other}", inputs=functools.partial(_with_number, name, place, other))


def _with_number(name: str, place: int, number: int, arrays: Arrays) -> Arrays:
    changed = arrays[name].copy()
    if changed.size and changed.dtype == np.int64:  # as it is, unless another change came first
        changed.flat[place] = number
    return arrays | {name: changed}


def _of_shapes(arrays: Arrays, shape: tuple[int, ...], *, broadcasts: bool) -> Iterator[Change]:
    """Inputs that have the first one's shape change with it, and may be broadcast too."""
    alike = [name for name, array in arrays.items() if array.shape == shape]
    if not shape:
        return
    shapes = {
        "one first": (1, *shape[1:]),
        "one last": (*shape[:-1], 1),
        "empty": (0, *shape[1:]),
        "long": (*shape[:-1], _LONG),
    }
    for label, other in shapes.items():
        if other != shape:
            yield Change(label, inputs=functools.partial(_resized, alike, other))
    for name in alike if broadcasts and len(alike) > 1 else ():
        yield Change(f"lone {name}", inputs=functools.partial(_resized, [name], (1,)))


def _resized(names: list[str], shape: tuple[int, ...], arrays: Arrays) -> Arrays:
    """With values drawn from its own, which may be indices or probabilities."""
    draw = np.random.default_rng(seed_of(str(shape)))
    return arrays | {n: draw.choice(arrays[n].ravel(), shape) for n in names if arrays[n].size}


def _redrawn(name: str, kind: str, arrays: Arrays) -> Arrays:
    draw, shape = np.random.default_rng(seed_of(kind)), arrays[name].shape
    normal = draw.standard_normal(shape)
    values = {
        "signed": normal * 2,
        "far": normal * 60,
        "tied": np.round(normal * 2) / 2 - 1,
        "special": np.resize(_SPECIAL, shape),
    }[kind]
    is_float = arrays[name].dtype.kind == "f"
    return arrays | {name: np.asarray(values, arrays[name].dtype)} if is_float else arrays


def _cast(old: np.dtype[Any], new: str, arrays: Arrays) -> Arrays:
    def cast(array: NDArray[Any]) -> NDArray[Any]:
        if array.dtype.kind == "f" and np.dtype(new).kind != "f":
            array = np.nan_to_num(array * 3, posinf=9, neginf=-9).round().clip(-99, 99)
        return np.asarray(np.abs(array) if new == "uint8" else array).astype(new)

    return {name: cast(array) if array.dtype == old else array for name, array in arrays.items()}


def _widened(old: np.dtype[Any], arrays: Arrays) -> Arrays:
    """Integers that agree in their upper halves, or differ in no more than a float64 loses."""
    draw = np.random.default_rng(0)
    values = np.array([1, -1, 2**31 + 1, 2**32 - 1, 2**32, -(2**31) - 1, 2**53, 2**53 + 1])
    return {
        n: np.asarray(draw.choice(values, x.shape)) if x.dtype == old else x
        for n, x in arrays.items()
    }
