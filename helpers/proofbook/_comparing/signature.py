"""What a model takes, and reading and writing `.npz` files of inputs that fit it."""

import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from proofbook.errors import CannotRun

Feeds = dict[str, Any]
_MOST_BYTES = 2**32


@dataclass(frozen=True)
class Input:
    """A graph input. An axis is a size, the name of a dynamic size, or None; so is the shape."""

    name: str
    dtype: np.dtype[Any]
    shape: tuple[int | str | None, ...] | None
    optional: bool

    def __str__(self) -> str:
        axes = ["..."] if self.shape is None else ["?" if n is None else n for n in self.shape]
        return f"{self.name}: {self.dtype}[{', '.join(map(str, axes))}]"


def axes_of(value: onnx.ValueInfoProto) -> tuple[int | str | None, ...] | None:
    """The declared axes of a tensor, or None if not even its rank is declared."""
    if not value.type.tensor_type.HasField("shape"):
        return None
    return tuple(
        dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else dim.dim_param or None
        for dim in value.type.tensor_type.shape.dim
    )


def inputs_of(model: onnx.ModelProto) -> list[Input]:
    """The model's inputs. One that has an initializer is optional."""
    defaults = {tensor.name for tensor in model.graph.initializer}
    inputs = []
    for value in model.graph.input:
        if not (kind := value.type.tensor_type.elem_type):
            raise CannotRun(
                f'the input "{value.name}" is not a tensor, and only tensors can be fed'
            )
        dtype = onnx.helper.tensor_dtype_to_np_dtype(kind)
        inputs.append(Input(value.name, dtype, axes_of(value), value.name in defaults))
    return inputs


def names_of(model: onnx.ModelProto) -> list[str]:
    """The inputs that must be fed, then the outputs."""
    return [*_required(model), *(output.name for output in model.graph.output)]


def interface_of(model: onnx.ModelProto) -> str:
    """All the inputs and outputs, with their types."""

    def described(value: onnx.ValueInfoProto) -> str:
        dtype = onnx.TensorProto.DataType.Name(value.type.tensor_type.elem_type)
        return f"{dtype.lower()} {value.name}"

    required = _required(model)
    inputs = [described(v) + " = default" * (v.name not in required) for v in model.graph.input]
    return f"({', '.join(inputs)}) => ({', '.join(map(described, model.graph.output))})"


def renamed(feeds: Feeds, model: onnx.ModelProto) -> Feeds:
    """`feeds` under the names that `model` has for them, in case the optimiser changed one."""
    names = {value.name for value in model.graph.input}
    unfed = [name for name in _required(model) if name not in feeds]
    strays = [x for name, x in feeds.items() if name not in names]
    return {n: x for n, x in feeds.items() if n in names} | dict(zip(unfed, strays, strict=False))


def _required(model: onnx.ModelProto) -> list[str]:
    defaults = {tensor.name for tensor in model.graph.initializer}
    return [value.name for value in model.graph.input if value.name not in defaults]


def read_npz(path: Path) -> Feeds:
    """The arrays in a file written by `numpy.savez`. Nothing is ever unpickled."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
                raise CannotRun(f"{path} unpacks to more than 4 GiB. Give smaller inputs.")
            return {
                name.removesuffix(".npy"): np.lib.format.read_array(
                    archive.open(name), allow_pickle=False
                )
                for name in archive.namelist()
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, MemoryError, OSError, ValueError) as error:
        advice = "Write plain arrays with numpy.savez(path, name=array)."
        raise CannotRun(f"{path} is not a readable .npz file: {error}. {advice}") from error


def write_npz(path: Path, arrays: Mapping[str, Any]) -> None:
    """Like `numpy.savez`, for any names. What is not a tensor is left out."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, array in arrays.items():
            if isinstance(array, np.ndarray):
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    plain = array.astype(str) if array.dtype == object else array
                    np.lib.format.write_array(member, plain, allow_pickle=False)


def fit(arrays: Feeds, inputs: list[Input], path: Path) -> Feeds:
    """`arrays` as feeds for `inputs`, by name, or in order if `savez` was given no names."""
    required = [each for each in inputs if not each.optional]
    if list(arrays) == [f"arr_{index}" for index in range(len(required))]:
        arrays = {each.name: x for each, x in zip(required, arrays.values(), strict=True)}
    if misfit := next(_misfits(arrays, inputs), None):
        takes = "; ".join(map(str, required)) or "no inputs"
        raise CannotRun(f"{path} does not fit the model: {misfit}. The model takes {takes}.")
    return {each.name: _as(arrays[each.name], each.dtype) for each in inputs if each.name in arrays}


def _as(array: Any, dtype: np.dtype[Any]) -> Any:
    return np.asarray(array.view(dtype) if array.dtype.kind == "V" else array, dtype, order="C")


def _misfits(arrays: Feeds, inputs: list[Input]) -> Iterator[str]:
    for each in inputs:
        if each.name not in arrays and not each.optional:
            yield f'it lacks "{each.name}", and holds {", ".join(arrays) or "nothing"}'
    for name in arrays.keys() - {each.name for each in inputs}:
        yield f'the model has no input "{name}"'
    sizes: dict[str, int] = {}
    for each in inputs:
        if (array := arrays.get(each.name)) is None:
            continue
        text = each.dtype == object and array.dtype.kind == "U"
        # NumPy saves a type that it does not know, such as bfloat16, as bytes.
        raw = each.dtype.kind == array.dtype.kind == "V" and each.dtype.itemsize == array.itemsize
        if array.dtype.newbyteorder("=") != each.dtype and not text and not raw:
            yield f'"{each.name}" has dtype {array.dtype}, not {each.dtype}'
        if each.shape is None:
            continue
        if len(each.shape) != array.ndim:
            yield f'"{each.name}" has shape {array.shape}, not {len(each.shape)} axes'
        for axis, size in zip(each.shape, array.shape, strict=False):
            if isinstance(axis, int) and axis != size:
                yield f'"{each.name}" has shape {array.shape}, with {size} where {axis} is wanted'
            if is_named(axis) and sizes.setdefault(str(axis), size) != size:
                yield f'the axis "{axis}" is both {sizes[str(axis)]} and {size}'


def is_named(axis: int | str | None) -> bool:
    """Whether an axis has a name that ties it to others. Converters write these for "unknown"."""
    return isinstance(axis, str) and axis not in ("?", "-1", "None", "unknown")
