"""torch's OpInfo database. It is private and changes often, so only this and `notes` touch it."""

import contextlib
import functools
import importlib
import inspect
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from unittest import mock

import torch

from proofbook._backends.devices import flags_unfrozen
from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._checking.apis import resolve
from proofbook._checking.attribution import calls_the_api
from proofbook.errors import CannotRun

Arguments = tuple[tuple[Any, ...], dict[str, Any]]

_NAMESPACES = ("nn", "linalg", "fft", "special", "masked", "signal")
_KINDS = {
    "UnaryUfuncInfo": "unary",
    "BinaryUfuncInfo": "binary",
    "ReductionOpInfo": "reductions",
}
# Their entries list dtypes for the CPU, though only CUDA has the kernels.
_CUDA_ONLY = re.compile(r"jiterator|_scaled_mm|triton|(flash|efficient)_attention")


@dataclass(frozen=True, eq=False, repr=False)
class Operator:
    """One entry of the database. An operator with several modes has an entry for each."""

    name: str  # such as "div.floor_rounding"
    api: str  # such as "torch.div"
    stem: str  # such as "div"
    aliases: tuple[str, ...]  # such as "divide"
    family: str
    function: Callable[..., Any]
    in_place: Callable[..., Any] | None
    takes_out: bool
    elementwise: bool
    binary: bool
    takes_number: bool  # whether the second operand may be a Python number
    dtypes: frozenset[torch.dtype]  # those that the host supports
    gradient_dtypes: frozenset[torch.dtype]
    has_forward_mode: bool
    has_errors: bool
    _info: Any

    def __repr__(self) -> str:
        return self.name

    def dtypes_on(self, device_type: str, *, gradients: bool = False) -> frozenset[torch.dtype]:
        """Those that the entry lists for this type of device: the host's, if it knows no better."""
        if gradients:
            return frozenset(self._info.supported_backward_dtypes(device_type))
        return frozenset(self._info.supported_dtypes(device_type))

    def samples(self, dtype: torch.dtype, *, requires_grad: bool = False) -> list[Arguments]:
        """Valid arguments on the host, drawn from the global generators."""
        # OpInfo.sample_inputs would reseed before each sample, and walk the stack for a test.
        with _with_no_accelerator_but("cpu"), unprofiled():
            drawn = self._info.sample_inputs_func(self._info, "cpu", dtype, requires_grad)
            return [_arguments(sample) for sample in drawn]

    def errors(self, device: torch.device) -> list[tuple[Arguments, type[Exception], str]]:
        """Invalid arguments on `device`, each with the type and message pattern of its error."""
        # Made on the device, because the entries then leave out what would poison a GPU.
        with _with_no_accelerator_but(device.type):
            errors = self._info.error_inputs_func(self._info, str(device))
            return [(_arguments(e.sample_input), e.error_type, e.error_regex) for e in errors]


def _arguments(sample: Any) -> Arguments:
    return (sample.input, *sample.args), dict(sample.kwargs)


@contextlib.contextmanager
def _with_no_accelerator_but(device_type: str) -> Iterator[None]:
    """Entries add calls on any GPU that they find, though it is not the device under test."""
    modules = [("cuda", torch.cuda), ("xpu", torch.xpu), ("mps", torch.mps)]
    with contextlib.ExitStack() as hidden:
        for kind, module in [*modules, ("mps", torch.backends.mps)]:
            if kind != device_type:
                hidden.enter_context(mock.patch.object(module, "is_available", lambda: False))
        yield


@functools.cache
def operators() -> dict[str, Operator]:
    """Every entry, by name. The first call takes a few seconds."""
    # Those for CuTe's kernels exist only where it is installed, and repeat other entries.
    entries = (info for info in _imported().op_db if "cutedsl" not in info.variant_test_name)
    found = map(_described, entries)
    return {operator.name: operator for operator in found}


def _imported() -> Any:
    """The database's module, without what importing it does to the process.

    It freezes the flags of `torch.backends`, wraps TorchScript's calls, and in torch 2.7 parses
    the command line and seeds the generators.
    """
    scripted: Any = (torch._C.ScriptFunction, torch._C.ScriptMethod)
    unwrapped = [kind.__call__ for kind in scripted]
    try:
        with (
            flags_unfrozen(),
            mock.patch.object(sys, "argv", sys.argv[:1]),
            torch.random.fork_rng(devices=[]),
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore")
            module: Any = importlib.import_module(
                "torch.testing._internal.common_methods_invocations"
            )
    except ImportError as error:
        raise CannotRun(
            f"torch's OpInfo database did not load: {error}. Install what it needs, or use a "
            "build of torch that includes torch.testing."
        ) from error
    finally:
        for kind, call in zip(scripted, unwrapped, strict=True):
            kind.__call__ = call
    # Random entries hide their draws behind a fixed seed, and the sweep must see them draw.
    module.wrapper_set_seed = _unseeded
    return module


@calls_the_api
def _unseeded(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    return function(*args, **kwargs)


def _described(info: Any) -> Operator:
    name = ".".join(filter(None, [info.name.removeprefix("torch."), info.variant_test_name]))
    kind = _KINDS.get(type(info).__name__, "others")
    namespace = name.partition(".")[0]
    on_host = not _CUDA_ONLY.search(name)
    return Operator(
        name=name,
        api=_api(info.name.removeprefix("torch.") + "_" * name.endswith(".in_place")),
        stem=info.name.removeprefix("torch."),
        aliases=tuple(alias.name.removeprefix("torch.") for alias in info.aliases),
        family=namespace if namespace in _NAMESPACES else kind,
        function=torch.rand_like if name == "rand_like" else info.op,  # 2.13's calls randn_like
        in_place=info.inplace_variant or _by_flag(info.op),
        takes_out=bool(info.supports_out) and not isinstance(info.op, torch._ops.OpOverloadPacket),
        elementwise=kind in ("unary", "binary") and not name.endswith("prelu"),
        binary=kind == "binary",
        takes_number=kind == "binary" and bool(info.supports_rhs_python_scalar),
        dtypes=frozenset(info.supported_dtypes("cpu") if on_host else ()),
        gradient_dtypes=frozenset(info.supported_backward_dtypes("cpu") if on_host else ()),
        has_forward_mode=info.supports_forward_ad,
        has_errors=on_host and info.error_inputs_func is not None and not _disowns_errors(info),
        _info=info,
    )


def _by_flag(function: Any) -> Callable[..., Any] | None:
    """The in-place form of an activation that has no method, only `inplace=True`."""
    takes_flag = (
        inspect.isfunction(function) and "inplace" in inspect.signature(function).parameters
    )
    return functools.partial(function, inplace=True) if takes_flag else None


def _disowns_errors(info: Any) -> bool:
    """Whether the entry itself says that its invalid calls raise nothing, on any device."""
    notes = [note for note in info.decorators if getattr(note, "test_name", "") == "test_errors"]
    return any(note.device_type is None and note.active_if is True for note in notes)


def _api(name: str) -> str:
    for api in (f"torch.{name}", f"torch.Tensor.{name}", f"torch.Tensor.{name}_"):
        try:
            if not isinstance(resolve(api), torch.dtype):  # torch.half is no operator
                return api
        except LookupError:
            continue
    return f"aten:{name}"
