"""`torch.compile` with the profile's compiler, where neither a cache nor eager can stand in."""

import atexit
import contextlib
import functools
import os
import pkgutil
import uuid
from collections.abc import Callable, Iterator
from typing import Any
from unittest import SkipTest

import torch
import torch.compiler.config

from proofbook._backends.state import aside, target
from proofbook._privacy.scratch import private_folder
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.errors import CannotRun, did_you_mean, with_causes

# Each of torch's caches of graphs has a key that a patched or rebuilt compiler does not change.
_LOCAL_CACHES = {
    "torch._inductor.config": "fx_graph_cache",
    "torch._functorch.config": "enable_autograd_cache",
}
_OFF = {
    "torch._inductor.config": ("fx_graph_remote_cache",),
    "torch._functorch.config": ("enable_remote_autograd_cache",),
    "torch._dynamo.config": (
        *("automatic_dynamic_local_pgo", "automatic_dynamic_remote_pgo"),
        "suppress_errors",  # which would run in eager whatever fails to compile
    ),
}
NO_GRAPH = "torch.compile captured no graph, so the call ran in eager"
_TAG = "proofbook"  # begins the part of a cache's keys that `empty_caches` adds
# Each backend adds one layer to the one before it.
_LAYERS = {"eager": "dynamo", "aot_eager": "AOTAutograd"}
_OF_INDUCTOR = {"aot_eager_decomp_partition": "inductor's decompositions"}


class Compiled:
    """A compiled function. `graphs` counts those that its calls have handed to the compiler."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self.graphs = 0

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        counts = torch._dynamo.utils.counters
        before = counts["stats"]["unique_graphs"]
        try:
            result = self._function(*args, **kwargs)
        finally:
            self.graphs += counts["stats"]["unique_graphs"] - before
        if not self.graphs:
            raise FailedAssertion(Finding("unsupported", NO_GRAPH, raised=None))
        return result


def compiled(
    function: Callable[..., Any],
    *,
    compiler: str | Callable[..., Any] | None = None,
    dynamic: bool | None = None,
    fullgraph: bool = False,
) -> Compiled:
    """`torch.compile(function)` with the profile's compiler, and no memory of earlier graphs.

    It skips the case if that compiler cannot work here. A call that compiled nothing fails.
    """
    compiler = compiler or target().compiler
    require_compiler(compiler)
    torch.compiler.reset()
    backend = _backend(compiler)
    return Compiled(torch.compile(function, backend=backend, dynamic=dynamic, fullgraph=fullgraph))


def require_compiler(compiler: str | Callable[..., Any]) -> None:
    """Skip the case, with the reason, unless that compiler can work on this machine and device.

    One that does not exist raises CannotRun.
    """
    from torch._dynamo import config
    from torch._inductor.cpp_builder import get_cpp_compiler
    from torch._subclasses.fake_tensor import FakeTensorMode, UnsupportedFakeTensorException
    from torch.utils._triton import has_triton

    _backend(compiler)
    _set_caches()
    kind = target().device.type
    if config.disable or os.environ.get("TORCHDYNAMO_DISABLE") == "1":
        raise SkipTest("TORCH_COMPILE_DISABLE or TORCHDYNAMO_DISABLE has turned torch.compile off")
    try:
        FakeTensorMode().from_tensor(torch.empty(1, device=target().device))
    except UnsupportedFakeTensorException as error:
        reason = f"torch.compile cannot trace tensors on {kind}"
        raise SkipTest(reason) from NotImplementedError(error.reason)
    if compiler == "inductor" and kind in ("cuda", "xpu") and not has_triton():
        raise SkipTest("inductor needs Triton, which is missing or does not support this card")
    if compiler == "inductor" and kind == "cpu":
        try:
            get_cpp_compiler()
        except (RuntimeError, OSError):
            raise SkipTest("inductor found no C++ compiler. Install one, or set CXX") from None
        _trust_the_vectors_that_torch_uses()


@contextlib.contextmanager
def empty_caches() -> Iterator[None]:
    """Graphs are cached in the block, as they are for a user, but none from outside it is found."""
    try:
        with torch.compiler.config.patch(cache_key_tag=f"{_TAG} {uuid.uuid4()}"):  # type: ignore[attr-defined]
            _set_caches()
            yield
    finally:
        _set_caches()


def _is_caching() -> bool:
    return torch.compiler.config.cache_key_tag.startswith(_TAG)


def layer_at_fault(fails: Callable[[str], bool]) -> tuple[str, str]:
    """The first backend with which it `fails`, on the way to the profile's, and that layer's name.

    A traced graph calls other operators than eager does. If it is right on the host, it is the
    device that gets those wrong.
    """
    compiler = target().compiler
    layers = _LAYERS | (_OF_INDUCTOR if compiler == "inductor" else {})
    for backend, layer in layers.items():
        if backend == compiler or fails(backend):
            if target().device.type == "cpu":
                return backend, layer
            with aside(target().host):
                on_host = fails(backend)
            return backend, layer if on_host else f"{target().device.type} under {layer}"
    return compiler, compiler


def _backend(compiler: str | Callable[..., Any]) -> Any:
    if callable(compiler):
        return compiler
    if ":" in compiler:
        try:
            return pkgutil.resolve_name(compiler)
        except (ImportError, AttributeError) as error:
            raise CannotRun(f'compiler "{compiler}" did not load: {with_causes(error)}') from error
    if compiler not in torch.compiler.list_backends(exclude_tags=()):
        hint = did_you_mean(compiler, [*torch.compiler.list_backends(), "aot_eager", "eager"])
        raise CannotRun(f'compiler "{compiler}" is not a backend of torch.compile. {hint}')
    return compiler


def _trust_the_vectors_that_torch_uses() -> None:
    """inductor spends seconds on a test file for each width, in case torch was built without it.

    That cannot be where torch's own kernels use the widest that the processor has.
    """
    from torch._inductor import config

    widest = "AVX512" if torch.cpu._is_avx512_supported() else "AVX2"
    if config.cpp.vec_isa_ok is None and torch.backends.cpu.get_cpu_capability() == widest:
        config.cpp.vec_isa_ok = True


def _set_caches() -> None:
    """Off, outside `empty_caches`. That lasts, since a backward graph is compiled when needed."""
    for module, names in _OFF.items():
        for name in names:
            setattr(pkgutil.resolve_name(module), name, False)
    for module, name in _LOCAL_CACHES.items():
        setattr(pkgutil.resolve_name(module), name, _is_caching())
    torch._dynamo.config.fail_on_recompile_limit_hit = True  # or it would go on in eager
    # A built kernel is filed under its source, whichever headers and C++ compiler built it.
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = _own_cache()


@functools.cache
def _own_cache() -> str:
    lasting = contextlib.ExitStack()
    folder = lasting.enter_context(private_folder())
    atexit.register(lasting.close)  # after the folder is made, so as to run before its janitor ends
    return str(folder)
