"""A PyTorch model from a `.py` or `.pt2` file: run it eagerly, and export it."""

import copy
import importlib.util
import inspect
import re
import sys
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import onnx
import onnx_ir
import torch
from torch.export import ExportedProgram
from torch.export.graph_signature import ConstantArgument, InputKind, OutputKind
from torch.export.passes import move_to_device_pass
from torch.nn.modules.lazy import LazyModuleMixin
from torch.utils import _pytree as pytree

from proofbook._comparing.compare import RunFailed, catching
from proofbook._comparing.signature import Feeds, Input
from proofbook._comparing.storage import LARGE_BYTES, ModelStore
from proofbook.errors import CannotRun, did_you_mean

_OPTIONS = ("custom_translation_table", "dynamic_shapes", "kwargs", "opset_version")
_CONTAINERS = (dict, OrderedDict, defaultdict, list)  # in which a module may keep a cache


class Program:
    """A module with example arguments. Feeds stand for the arguments that the export keeps."""

    def __init__(self, model: Any, arguments: Any, options: Mapping[str, Any]) -> None:
        self._model, self._options = model, options
        self.saved = isinstance(model, ExportedProgram)
        self.module: torch.nn.Module = model.module() if self.saved else model
        self.has_example = arguments is not None
        self._leaves, self._structure = pytree.tree_flatten(arguments)
        if arguments is None:
            self._leaves = [getattr(spec.arg, "value", None) for spec in _user_inputs(model)]
            self._structure = model.call_spec.in_spec
        self.exported: ExportedProgram = model  # of a module, only once it `is_traced`
        self.is_traced = self.saved

    def export(self, store: ModelStore) -> onnx.ModelProto:
        """The unoptimised ONNX model. Raises RunFailed."""
        args, kwargs = ((), {}) if self.saved else self._arguments(self._copies(self._leaves))
        with catching("torch.onnx.export raised"), _state_kept(self.module):
            program: Any = torch.onnx.export(
                self._model,
                args,
                kwargs=kwargs,
                dynamo=True,
                optimize=False,
                verbose=False,
                **self._options,
            )
            path = store.folder / "export.onnx"
            onnx_ir.save(
                program.model, path, external_data="export.data", size_threshold_bytes=LARGE_BYTES
            )
        self.exported, self.is_traced = program.exported_program, True
        return onnx.load(path, load_external_data=False)

    def inputs(self) -> list[Input]:
        """What is fed, with the names that an export would give, for when there is none."""
        if self.is_traced:
            fed = [_user_inputs(self.exported)[index].arg.name for index in self._fed()]
            values = {node.name: node.meta.get("val") for node in self.exported.graph.nodes}
            dtypes = {name: getattr(values[name], "dtype", torch.int64) for name in fed}
        else:
            args, kwargs = self._arguments(self._leaves)
            bound = inspect.signature(self.module.forward).bind_partial(*args).arguments
            leaves = pytree.tree_flatten_with_path(bound | kwargs)[0]
            names = ["_".join(re.findall(r"\w+", pytree.keystr(path))) for path, _ in leaves]
            dtypes = {names[index]: self._leaves[index].dtype for index in self._fed()}
        kinds = {
            name: to_numpy(torch.empty(0, dtype=dtype)).dtype for name, dtype in dtypes.items()
        }
        return [Input(name, dtype, None, False) for name, dtype in kinds.items()]

    def example(self, names: Sequence[str]) -> Feeds:
        """The example arguments, as feeds for the inputs `names`."""
        return {n: to_numpy(self._leaves[i]) for n, i in zip(names, self._fed(), strict=True)}

    def leaves(self, feeds: Feeds) -> list[Any]:
        """The flat arguments, with fresh copies of `feeds` in their places."""
        leaves = self._copies(self._leaves)
        for index, value in zip(self._fed(), feeds.values(), strict=True):
            tensor, example = to_torch(value), leaves[index]
            if isinstance(example, torch.Tensor) and example.is_complex():
                tensor = torch.view_as_complex(tensor)
            leaves[index] = tensor.item() if isinstance(example, int | float) else tensor
        return leaves

    def call(
        self, leaves: list[Any] | None = None, module: torch.nn.Module | None = None
    ) -> list[Any]:
        """The flat results of one call, which leaves no trace in the module. Raises RunFailed."""
        module = self.module if module is None else module
        args, kwargs = self._arguments(self._copies(self._leaves) if leaves is None else leaves)
        with catching("the module raised"), torch.no_grad(), _state_kept(module):
            return self._copies(pytree.tree_leaves(module(*args, **kwargs)))

    def run(self, feeds: Feeds, to: torch.device | torch.dtype | None = None) -> list[Any]:
        """The outputs, with the module and its arguments moved `to` a device or a float type."""
        if to is None:
            return self.outputs(self.call(self.leaves(feeds)))

        def move(x: torch.Tensor) -> torch.Tensor:
            return x.to(to) if x.is_floating_point() or isinstance(to, torch.device) else x

        with ExitStack() as stack, torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            with catching("moving the module raised"):
                module = stack.enter_context(self.moved(to))
                leaves = pytree.tree_map_only(torch.Tensor, move, self.leaves(feeds))
            with catching("reading the results raised"):
                return self.outputs(self.call(leaves, module))

    @contextmanager
    def moved(self, to: torch.device | torch.dtype) -> Iterator[torch.nn.Module]:
        """The module on a device or in a float type, until the block ends."""
        with _state_kept(self.module):
            # A saved program names the host wherever the module asked a tensor for its device.
            if self.saved and isinstance(to, torch.device):
                yield move_to_device_pass(copy.deepcopy(self._model), to).module()
            elif any(isinstance(m, torch.jit.ScriptModule) for m in self.module.modules()):
                module = copy.deepcopy(self.module)  # its state is out of Python's reach
                for cloned in (x for x in module.parameters() if x.grad_fn):
                    cloned.detach_().requires_grad_()
                yield module.to(to)
            else:
                yield _with_own_parameters(self.module).to(to)

    def outputs(self, results: list[Any]) -> list[Any]:
        """Those of the flat `results` that the export returns, as arrays."""
        if not self.is_traced:
            return [to_numpy(x) for x in results if isinstance(x, torch.Tensor | int | float)]
        specs = self.exported.graph_signature.output_specs
        kept = [
            not isinstance(s.arg, ConstantArgument)
            for s in specs
            if s.kind == OutputKind.USER_OUTPUT
        ]
        if len(kept) != len(results):
            raise RunFailed(f"the module returns {len(results)} values, and its export {len(kept)}")
        return [to_numpy(result) for result, keep in zip(results, kept, strict=True) if keep]

    def check_guards(self, feeds: Feeds) -> None:
        """Raise RunFailed if `feeds` break an assumption of the export, such as a size."""
        self.call(self.leaves(feeds), self._guarded)

    @cached_property
    def _guarded(self) -> torch.nn.Module:
        with catching("the exported program cannot be called:"):
            return self.exported.module()

    def _fed(self) -> list[int]:
        if not self.is_traced:
            return [i for i, x in enumerate(self._leaves) if isinstance(x, torch.Tensor)]
        specs = _user_inputs(self.exported)
        return [i for i, spec in enumerate(specs) if not isinstance(spec.arg, ConstantArgument)]

    def example_leaves(self) -> list[Any]:
        return self._copies(self._leaves)

    def unflattened(self, leaves: list[Any]) -> Any:
        """The positional and the keyword arguments."""
        return self._arguments(leaves)

    def _arguments(self, leaves: list[Any]) -> Any:
        return pytree.tree_unflatten(leaves, self._structure)

    @staticmethod
    def _copies(leaves: list[Any]) -> list[Any]:
        return [x.detach().clone() if isinstance(x, torch.Tensor) else x for x in leaves]


@contextmanager
def _loading(origin: object, what: str) -> Iterator[None]:
    """An error in the user's file is no finding: it means that nothing can be checked."""
    try:
        with catching(what):
            yield
    except RunFailed as error:
        raise CannotRun(f"{origin}: {error}") from error


def from_pt2(path: Path) -> Program:
    with _loading(path, "it was not saved by torch.export.save, or is corrupt: loading raised"):
        exported = torch.export.load(path)
        return Program(exported, exported.example_inputs, {})


def from_py(path: Path) -> Program:
    # Like a script, the file may import its neighbours.
    sys.path.insert(0, str(path.parent.resolve()))
    with _loading(path, "importing it raised"):
        build = _imported(path).get("build")
    if not callable(build):
        raise CannotRun(
            f"{path} has no build(). Define one that returns (module, example_arguments)."
        )
    return from_build(build, str(path))


def from_build(build: Callable[[], Any], origin: str) -> Program:
    """What `build()` returns: `(module, arguments)`, or those and a dict of export options."""
    with _loading(origin, "build() raised"):
        torch.manual_seed(0)
        built = build()
    if (
        not isinstance(built, tuple | list)
        or len(built) not in (2, 3)
        or not isinstance(built[0], torch.nn.Module)
        or not all(isinstance(x, Mapping) for x in built[2:])
    ):
        wanted = "(module, example_arguments) or (module, example_arguments, options)"
        found = (
            tuple(type(x).__name__ for x in built)
            if isinstance(built, tuple)
            else type(built).__name__
        )
        raise CannotRun(f"{origin}: build() returned {found}, not {wanted}")
    module, args = built[:2]
    options: dict[str, Any] = dict(*built[2:])
    for name in options.keys() - set(_OPTIONS):
        raise CannotRun(f'{origin}: unknown option "{name}". {did_you_mean(str(name), _OPTIONS)}')
    kwargs = dict(options.pop("kwargs", None) or {})
    if isinstance(args, Mapping):
        return Program(module, ((), {**args, **kwargs}), options)
    return Program(
        module, (tuple(args) if isinstance(args, tuple | list) else (args,), kwargs), options
    )


def to_numpy(value: Any) -> Any:
    """A result as ONNX holds it: a complex number is a pair, and a Python float is 32 bits."""
    if not isinstance(value, torch.Tensor):
        return np.array(value, np.float32 if isinstance(value, float) else None)
    value = value.detach().cpu().resolve_conj().resolve_neg()
    value = (torch.view_as_real(value) if value.is_complex() else value).contiguous()
    if dtype := getattr(ml_dtypes, str(value.dtype).removeprefix("torch."), None):
        return value.float().numpy().astype(dtype)
    return value.numpy()


def to_torch(value: Any) -> torch.Tensor:
    if hasattr(ml_dtypes, value.dtype.name):
        return torch.tensor(value.astype(np.float32), dtype=getattr(torch, value.dtype.name))
    return torch.from_numpy(value.copy())


def _user_inputs(exported: ExportedProgram) -> list[Any]:
    return [s for s in exported.graph_signature.input_specs if s.kind == InputKind.USER_INPUT]


def _imported(path: Path) -> dict[str, Any]:
    # Dataclasses, pickle and torch.export all look a class's module up by name.
    spec: Any = importlib.util.spec_from_file_location(f"your_model_{len(sys.modules)}", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return vars(module)


def _with_own_parameters(module: torch.nn.Module) -> torch.nn.Module:
    """`to` changes a parameter in place, so give it ones that `_state_kept` will discard."""
    aliases = {p: copy.copy(p) for p in module.parameters()}
    for part in module.modules():
        part._parameters.update(
            {n: aliases[p] for n, p in part._parameters.items() if p is not None}
        )
    return module


@contextmanager
def _state_kept(module: torch.nn.Module) -> Iterator[None]:
    """Undo what the block does to buffers and attributes. An export has no memory of past calls."""
    # A lazy module becomes another at its first call, and has to stay that.
    parts = [m for m in module.modules() if not isinstance(m, LazyModuleMixin)]
    held = [x for m in parts for x in (vars(m), *vars(m).values()) if type(x) in _CONTAINERS]
    contents = [copy.copy(container) for container in held]
    values = (x for m in parts for x in (*vars(m).values(), *m._buffers.values()))
    tensors = [x for x in values if isinstance(x, torch.Tensor)]
    saved = [x.detach().clone() for x in tensors]
    try:
        yield
    finally:
        for container, before in zip(held, contents, strict=True):
            container.clear()
            (container.extend if isinstance(container, list) else container.update)(before)
        for tensor, value in zip(tensors, saved, strict=True):
            if not torch.equal(tensor, value):
                tensor.detach().copy_(value)
