"""Opening an ONNX Runtime session on exactly the providers that were asked for."""

import difflib
import functools
from collections.abc import Mapping, Sequence
from typing import Any

from proofbook.checking.state import Target
from proofbook.errors import CannotRun
from proofbook.profiles import CPU_PROVIDER

import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as _native
from onnxruntime.datasets import get_example

# ONNX Runtime's exceptions have no base class of their own.
RUNTIME_ERRORS: tuple[type[Exception], ...] = (
    RuntimeError,
    *(
        kind
        for kind in vars(_native).values()
        if type(kind) is type and issubclass(kind, Exception)
    ),
)
# What a provider really runs on, as told by the backend that registered it.
adapters: dict[str, str] = {}


def open_session(
    model: bytes | str,
    options: onnxruntime.SessionOptions,
    providers: Sequence[str],
    provider_options: Mapping[str, Mapping[str, str]],
) -> onnxruntime.InferenceSession:
    """A session on `providers`. Where ONNX Runtime would warn and use the CPU, raise CannotRun.

    A plugin provider is added to `options`, which then cannot serve a second session.
    """
    chosen = [(name, dict(provider_options.get(name, {}))) for name in providers]
    if any(plugin_devices(name) for name in providers):  # then no list may be passed
        for name, settings in chosen:
            if devices := plugin_devices(name):
                options.add_provider_for_devices(devices[:1], settings)
            elif name != CPU_PROVIDER:
                options.add_provider(name, settings)
        chosen = []
    session = onnxruntime.InferenceSession(model, options, chosen or None, enable_fallback=False)
    session.disable_fallback()
    for name in providers:
        if name not in session.get_providers():
            raise CannotRun(
                f"{name} did not start, and ONNX Runtime fell back to the CPU. "
                "Check its driver and libraries, or take it out of the profile's providers."
            )
    return session


def plugin_devices(provider: str) -> list[Any]:
    """The devices of a provider that was loaded as a plugin, and none for a built-in one."""
    if provider == CPU_PROVIDER or not hasattr(onnxruntime, "get_ep_devices"):
        return []
    devices = onnxruntime.get_ep_devices()
    return [d for d in devices if d.ep_name == provider and "library_path" in d.ep_metadata]


def providers_found(target: Target) -> tuple[str, ...]:
    """The providers of a real session that was asked for the profile's, with their adapters."""
    available = onnxruntime.get_available_providers()
    for name in target.providers:
        if name not in available and not plugin_devices(name):
            hint = _remedy(name)
            raise CannotRun(f"this onnxruntime has no {name}, only {', '.join(available)}. {hint}")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    model = get_example("sigmoid.onnx")  # ships with the runtime, so onnx need not be imported
    try:
        session = open_session(model, options, target.providers, target.provider_options)
    except RUNTIME_ERRORS as error:
        said = " ".join(str(error).split())
        raise CannotRun(f"{target.providers[0]} did not start: {said}") from error
    return tuple(f"{p} on {adapters[p]}" if p in adapters else p for p in session.get_providers())


def _remedy(missing: str) -> str:
    known = onnxruntime.get_all_providers()
    if missing in known:
        return "Install a build that has it, or take it out of the profile's providers."
    # The names share so long an ending that only their beginnings tell them apart.
    stems = {name.lower().partition("execution")[0]: name for name in known}
    close = difflib.get_close_matches(missing.lower().partition("execution")[0], stems, n=1)
    return f'Did you mean "{stems[close[0]]}"?' if close else f"Choose from: {', '.join(known)}."


def has_cpu_kernel(op_type: str, dtype: str, *, opset: int) -> bool:
    """Whether this build's CPU provider, on this processor, runs an operator on `dtype` itself."""
    return any(
        (kernel.provider, kernel.domain, kernel.op_name) == (CPU_PROVIDER, "", op_type)
        and kernel.version_range[0] <= opset <= kernel.version_range[1]
        and f"tensor({dtype})" in kernel.type_constraints.get("T", ())
        for kernel in _kernels()
    )


@functools.cache
def _kernels() -> list[Any]:
    return list(_native.get_all_opkernel_def())
