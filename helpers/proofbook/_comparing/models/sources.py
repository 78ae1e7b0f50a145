"""Opening the files that a user names, and recording the name and hash of each."""

import hashlib
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
import torch

from proofbook._backends.state import current, located
from proofbook._comparing.models.programs import Program, from_build, from_pt2, from_py
from proofbook._comparing.storage import ModelStore
from proofbook._records.subjects import Subject
from proofbook.errors import CannotRun

_CHUNK = 2**20


def given_file(name: object, parameter: str, suffixes: tuple[str, ...]) -> Path:
    """The file that a notebook's `parameter` names. Raises CannotRun."""
    path = located(name)
    if isinstance(name, list | tuple) or (parameter == "model" and path.is_dir()):
        raise CannotRun(
            f"{parameter}: {name} is not one file, and a notebook takes one at a time. "
            "For several models, use: proofbook run NOTEBOOK -p model FOLDER"
        )
    if not path.is_file():
        problem = "is not a file" if path.exists() else "does not exist"
        if current.launch_folders:
            places = " or ".join(map(str, [Path.cwd(), *current.launch_folders]))
            raise CannotRun(f"{path} {problem}. Set {parameter} to a path from {places}.")
        raise CannotRun(f"{path} {problem}. Give -p {parameter} a path from the folder you are in.")
    if path.suffix.lower() not in suffixes:
        raise CannotRun(f"{path}: -p {parameter} takes a file that ends in {' or '.join(suffixes)}")
    return path


def open_program(source: str | Path | Callable[[], Any], role: str = "model") -> Program:
    """A `.py` or `.pt2` file, or a `build` function, recorded as the notebook's `role`."""
    if callable(source):
        record_source(None, role)
        return from_build(source, f"the {role}")
    path = given_file(source, role, (".pt2", ".py"))
    if path.suffix.lower() == ".pt2":
        record_source(path, role)
        return from_pt2(path)
    before = set(sys.modules)
    with _working_where_named(path):
        program = from_py(path)
    imported = _neighbours(path, sys.modules.keys() - before)
    _record(path, role, _contents([path, *imported]), _weights(program))
    return program


@contextmanager
def _working_where_named(script: Path) -> Iterator[None]:
    """In an editor, a script finds its own relative paths as it would under the command."""
    here = Path.cwd()
    homes = (folder for folder in current.launch_folders if script.is_relative_to(folder))
    os.chdir(here if script.is_relative_to(here) else next(homes, here))
    try:
        yield
    finally:
        os.chdir(here)


def open_onnx(source: str | Path, store: ModelStore, role: str = "model") -> onnx.ModelProto:
    """An `.onnx` file with its weights in `store`, recorded as the notebook's `role`."""
    path = given_file(source, role, (".onnx",))
    model = store.read(path)
    _record(path, role, _contents([path, *store.data_files[path]]))
    return model


def record_source(path: Path | None, role: str) -> None:
    """Record a file or a folder as it is. None stands for what the notebook itself defines."""
    if path is None:
        current.subjects[role] = Subject(role)
    else:
        inside = sorted(each for each in path.rglob("*") if each.is_file())
        _record(path, role, _contents(inside if path.is_dir() else [path]))


def _record(path: Path, role: str, *contents: Iterable[Any]) -> None:
    digest = hashlib.sha256()
    for chunks in contents:
        for chunk in chunks:
            digest.update(chunk)
    current.subjects[role] = Subject(role, path.absolute().name, digest.hexdigest())


def _contents(files: Iterable[Path]) -> Iterator[bytes]:
    for path in files:
        try:
            with path.open("rb") as file:
                while chunk := file.read(_CHUNK):
                    yield chunk
        except OSError as error:
            raise CannotRun(f"{path}: cannot be read: {error.strerror}.") from error


def _neighbours(script: Path, names: Iterable[str]) -> list[Path]:
    """The files of those modules that were found beside `script`."""
    home, found = script.parent.resolve(), []
    for name in sorted(names):
        file = Path(getattr(sys.modules[name], "__dict__", {}).get("__file__") or "")
        top = home / name.partition(".")[0]
        if file.is_file() and (file.is_relative_to(top) or file == top.with_suffix(".py")):
            found.append(file)
    return found


def _weights(program: Program) -> Iterator[Any]:
    """Every tensor that the module holds, even one that is not in its `state_dict`."""
    for prefix, part in program.module.named_modules():
        yield f"{prefix} {type(part).__name__} {part.training}".encode()
        for name, value in {**vars(part), **part._parameters, **part._buffers}.items():
            if isinstance(value, torch.Tensor) and not torch.nn.parameter.is_lazy(value):
                yield name.encode()
                yield from _values(value.detach())


def _values(tensor: torch.Tensor) -> Iterator[Any]:
    yield f"{tensor.dtype} {tuple(tensor.shape)}".encode()
    if hasattr(tensor, "__tensor_flatten__"):  # a wrapper, such as a quantised weight
        for name in tensor.__tensor_flatten__()[0]:
            yield from _values(getattr(tensor, name))
    elif not tensor.is_meta:
        plain = tensor.dequantize() if tensor.is_quantized else tensor.to_dense()
        flat = plain.cpu().resolve_conj().resolve_neg().flatten()
        packed = (
            flat if flat.stride() == (1,) else flat.clone(memory_format=torch.contiguous_format)
        )
        yield packed.view(torch.uint8).numpy()
