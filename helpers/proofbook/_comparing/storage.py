"""A scratch folder in which every version of a model shares one copy of the weights."""

import itertools
import re
import shutil
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import onnx
from google.protobuf.message import DecodeError  # type: ignore[import-untyped]
from onnx.external_data_helper import (
    ExternalDataInfo,
    load_external_data_for_tensor,
    uses_external_data,
)

from proofbook._backends.state import target
from proofbook._comparing.cpu_kernels import compute_node
from proofbook._comparing.oracle import Oracle
from proofbook._comparing.structure import all_nodes, copy_of, subgraphs, why_invalid
from proofbook.errors import CannotRun

# Shape inference cannot read external data, so what may be a shape or a list of sizes stays inside.
LARGE_BYTES = 16_384
_PROTOBUF_LIMIT = 2**31 - 2**26
# The checker refuses these, yet every runtime that has the operator takes the model.
_TOLERATED = re.compile(r"Field 'shape' of 'type' is required|No Op registered for (\w+)")


class ModelStore:
    """Holds the weights, so that a `ModelProto` is only a graph, and is cheap to copy.

    One for `small` graphs needs no folder, and its oracle borrows no kernel from the runtime.
    """

    def __init__(self, *, small: bool = False) -> None:
        self._small, self._numbers = small, itertools.count()
        self.distrusted: set[str] = set()  # operators that the oracle leaves to the runtime
        self.data_files: dict[Path, list[Path]] = {}  # the external data of each file that was read

    @cached_property
    def folder(self) -> Path:
        # No finaliser runs when the runner ends a kernel, but the folder around `files` goes.
        around = target().files.parent
        is_scratch = around.is_dir() and target().files.suffix != ".files"  # or it is the user's
        folder = tempfile.mkdtemp(prefix="weights-", dir=around if is_scratch else None)
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return Path(folder)

    def read(self, path: Path) -> onnx.ModelProto:
        """A user's file, with its external data."""
        try:
            model = onnx.load(path, format="protobuf", load_external_data=False)
        except (DecodeError, OSError) as error:
            raise CannotRun(f"{path} is not an ONNX model, or is corrupt: {error}") from error
        if not model.graph.output or not model.opset_import:
            raise CannotRun(
                f"{path} is not an ONNX model, or is cut short: it has no graph or opset"
            )
        try:
            tensors = [t for t, _ in _tensors(model.graph) if uses_external_data(t)]
            places = {path.parent / ExternalDataInfo(tensor).location for tensor in tensors}
            self.data_files[path] = sorted(places)
            return self.adopt(model, path.parent)
        except (onnx.checker.ValidationError, OSError, ValueError) as error:
            raise CannotRun(f"{path}: its external data cannot be read: {error}") from error

    def adopt(self, model: onnx.ModelProto, home: Path) -> onnx.ModelProto:
        """`model`, whose external data is in `home`, with its large weights here. It is used up."""
        name = f"{next(self._numbers)}.data"
        with (self.folder / name).open("wb") as data:
            for tensor, is_weight in _tensors(model.graph):
                whole = tensor
                if uses_external_data(tensor):
                    if home == self.folder:
                        continue
                    whole = _loaded(tensor, home)
                raw = whole.raw_data
                if not is_weight or len(raw) < LARGE_BYTES:
                    tensor.CopyFrom(whole)
                    continue
                offset = data.seek(-data.tell() % 64, 1)
                data.write(raw)
                tensor.ClearField("raw_data")
                tensor.ClearField("external_data")
                tensor.data_location = onnx.TensorProto.EXTERNAL
                for key, value in {"location": name, "offset": offset, "length": len(raw)}.items():
                    tensor.external_data.add(key=key, value=str(value))
        return copy_of(model)  # protobuf frees a cleared field only with its whole message

    @contextmanager
    def source(self, model: onnx.ModelProto) -> Iterator[Any]:
        """`model` as a file beside its weights, while the block lasts. A small one is as it is."""
        if self._small:
            yield model
            return
        path = self.folder / f"{next(self._numbers)}.onnx"
        path.write_bytes(model.SerializeToString())
        try:
            yield path
        finally:
            path.unlink()

    def oracle(self, model: onnx.ModelProto) -> Oracle:
        if self._small:
            return Oracle(model)
        fallback = partial(compute_node, list(model.opset_import))
        return Oracle(model, folder=self.folder, fallback=fallback, distrusted=self.distrusted)

    def why_invalid(self, model: onnx.ModelProto) -> str | None:
        with self.source(model) as path:
            complaint = why_invalid(path)
        if complaint and not self._small and (found := _TOLERATED.search(complaint)):
            return complaint if found[1] and onnx.defs.has(found[1]) else None
        return complaint

    def publish(self, model: onnx.ModelProto, path: Path) -> None:
        """Save `model` with its weights inside, or beside it if they are too large for that."""
        model = copy_of(model)
        parts: list[Any] = [model, model.graph, *model.functions, *all_nodes(model)]
        for part in parts:
            part.ClearField("metadata_props")  # stack traces, with the user's paths in them
            part.ClearField("doc_string")
        external = [tensor for tensor, _ in _tensors(model.graph) if uses_external_data(tensor)]
        size = sum(ExternalDataInfo(tensor).length or 0 for tensor in external)
        for tensor in external:
            tensor.CopyFrom(_loaded(tensor, self.folder))
        beside = size > _PROTOBUF_LIMIT
        onnx.save(model, path, save_as_external_data=beside, location=f"{path.name}.data")


def _loaded(tensor: onnx.TensorProto, home: Path) -> onnx.TensorProto:
    whole = onnx.TensorProto()
    whole.CopyFrom(tensor)
    load_external_data_for_tensor(whole, str(home))
    whole.ClearField("data_location")
    whole.ClearField("external_data")
    onnx.numpy_helper.to_array(whole)  # raises if the file was cut short
    return whole


def _tensors(graph: onnx.GraphProto) -> Iterator[tuple[onnx.TensorProto, bool]]:
    """Every tensor in a graph, and whether it is an initializer."""
    yield from ((tensor, True) for tensor in graph.initializer)
    for node in graph.node:
        yield from ((a.t, False) for a in node.attribute if a.type == onnx.AttributeProto.TENSOR)
        for inner in subgraphs(node):
            yield from _tensors(inner)
