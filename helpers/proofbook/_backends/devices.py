"""Opening the device that a profile asks for, and describing what was found."""

import contextlib
import ctypes
import functools
import pkgutil
import platform
import re
from pathlib import Path
from typing import Any

import torch

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._records.findings import findings_of
from proofbook.errors import CannotRun, with_causes

_SOFTWARE = re.compile(r"(?i)llvmpipe|lavapipe|swiftshader|basic render|lazy tensor| on CPU$")
_RUNTIME_LIBRARY = re.compile(r"(?m)/(lib(?:vulkan|OpenCL|pocl|ze_loader|tpu|LLVM)\w*\.so[\d.]*)$")

# By default cuDNN trades 13 bits of each float32 for speed. The checks ask for the bits.
_SWITCHES = {"torch.backends.cudnn.allow_tf32": False}
# Importing torch's own test tools forbids setting the flags of `torch.backends`.
flags_unfrozen = getattr(torch.backends, "__allow_nonbracketed_mutation")


def load_backend(backend: str) -> None:
    """Import a module, or call a `module:function`."""
    try:
        found = pkgutil.resolve_name(backend if ":" in backend else f"{backend}:")
        if ":" in backend:
            found()
    except Exception as error:
        raise CannotRun(f'backend "{backend}" did not load: {with_causes(error)}') from error


def open_device(name: str) -> torch.device:
    """The device with its index, once it has been seen to hold data."""
    if name == "auto":
        accelerator = torch.accelerator.is_available() and torch.accelerator.current_accelerator()
        name = accelerator.type if accelerator else "cpu"
    try:
        asked = torch.device(name)
        module = getattr(torch, asked.type, None)
        if asked.index is not None and asked.type != "cpu" and hasattr(module, "set_device"):
            torch.get_device_module(asked).set_device(asked.index)
        sent = torch.tensor([1.5, -2.0, 3.0], dtype=torch.float32).to(asked)
        returned = sent.cpu().tolist()
    except (RuntimeError, AssertionError, ImportError, ValueError) as error:
        problem = with_causes(error)
        if problem.startswith(("Expected one of", "Could not run")):
            problem = "torch has no kernels for it. Check the spelling, or the profile's backend"
            if missing := findings_of(error)[0].culprit:
                problem += f". If it is loaded, write {missing} first"
        raise CannotRun(f'device "{name}" is not available: {problem}') from error
    if sent.device.type != asked.type or (asked.index or 0) not in (sent.device.index, 0):
        raise CannotRun(f'device "{name}" put a tensor on {sent.device} instead')
    if returned != [1.5, -2.0, 3.0]:
        raise CannotRun(f'device "{name}" does not hold data: [1.5, -2, 3] came back as {returned}')
    _can_add(sent.device)
    return sent.device


def set_switches(switches: dict[str, bool]) -> None:
    """Set each of torch's flags that is named, such as `torch.backends.cudnn.allow_tf32`."""
    for path, value in (_SWITCHES | switches).items():
        *parts, name = path.split(".")[1:]
        owner: object = torch
        for part in parts:
            owner = getattr(owner, part, None)
        if not isinstance(getattr(owner, name, None), bool):  # or a misspelt one would be created
            raise CannotRun(f'"{path}" is not a switch that this torch and its backend have.')
        with flags_unfrozen():
            setattr(owner, name, value)


@functools.cache
def _can_add(device: torch.device) -> bool:
    """Asked while the device is fresh. A young backend may only allocate and copy."""
    try:
        _simplest_work(device, add=True)
    except Exception:  # noqa: BLE001 - it refuses in any way that it likes, and its checks will say how
        return False
    return True


def _simplest_work(device: torch.device, *, add: bool) -> None:
    with unprofiled():  # or it would count among the operators of the case that is running
        sent = torch.tensor([1.0], dtype=torch.float32, device="cpu").to(device)
        (sent.add(1) if add else sent).cpu()


def unusable(device: torch.device) -> str | None:
    """The error that the device now gives for the simplest work, if it gives one."""
    for _ in range(2):  # an asynchronous device may raise an earlier error once, and be well again
        try:
            _simplest_work(device, add=_can_add(device))
        except Exception as error:  # noqa: BLE001 - part of the border around a check
            problem = _first_line(error)
        else:
            return None
    return problem


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def is_simulated(device: torch.device) -> bool:
    return bool(getattr(getattr(torch, device.type, None), "simulated", False))


def autocast_dtypes(device: torch.device) -> list[torch.dtype]:
    """Those that the device declares. One that declares nothing is held to both."""
    module = getattr(torch, device.type, None)
    if declared := getattr(module, "get_amp_supported_dtype", None):
        return list(declared())
    has_bfloat16 = getattr(module, "is_bf16_supported", lambda: True)()
    return [torch.float16, *([torch.bfloat16] if has_bfloat16 else [])]


def device_name(device: torch.device) -> str:
    if device.type == "cpu":
        return _found_in("/proc/cpuinfo", r"model name\s*: (.*)") or platform.machine()
    if device.type == "lazy":
        return "torch's lazy tensor backend"
    if device.type == "xla":
        return f"XLA on {pkgutil.resolve_name('torch_xla.runtime:device_type')()}"
    if name := _asked(device, "get_device_name"):
        return str(name)
    has_pocl = _found_in("/proc/self/maps", r"(libpocl-devices-(pthread|basic|cpu))")
    return "PoCL on CPU" if has_pocl else device.type


def is_software(device: torch.device) -> bool:
    """Whether the host's processor stands in for an accelerator, as far as that can be seen."""
    return device.type != "cpu" and bool(_SOFTWARE.search(device_name(device)))


def _asked(device: torch.device, question: str) -> object:
    """What the device's module answers, if it has the function and has implemented it."""
    ask: Any = getattr(getattr(torch, device.type, None), question, None)
    for arguments in [(device.index,), ()] if ask else []:
        with contextlib.suppress(RuntimeError, AssertionError, TypeError, ValueError):
            return ask(*arguments)
    return None


def driver(device: torch.device) -> str | None:
    if device.type == "cuda":
        runtime = f"ROCm {torch.version.hip}" if torch.version.hip else f"CUDA {torch.version.cuda}"
        return ", ".join(filter(None, [_nvidia_driver(), runtime]))
    if device.type == "xpu":
        return str(torch.xpu.get_device_properties(device).driver_version)
    if device.type == "mps":
        return f"macOS {platform.mac_ver()[0]}"
    if device.type == "npu":
        return _found_in("/usr/local/Ascend/driver/version.info", r"Version=(.*)")
    if device.type == "cpu":
        return None
    version = getattr(_asked(device, "get_device_properties"), "driver_version", None)
    mapped = sorted(set(_RUNTIME_LIBRARY.findall(_text_of("/proc/self/maps"))))
    return ", ".join([*([f"driver {version}"] if version else []), *mapped]) or None


def _nvidia_driver() -> str | None:
    version = ctypes.create_string_buffer(80)
    try:
        nvml = ctypes.CDLL("libnvidia-ml.so.1")
    except OSError:
        return None
    if nvml.nvmlInit_v2() == 0:
        nvml.nvmlSystemGetDriverVersion(version, len(version))
        nvml.nvmlShutdown()
    return version.value.decode() or None


def _found_in(file: str, pattern: str) -> str | None:
    found = re.search(pattern, _text_of(file))
    return found[1].strip() if found else None


def _text_of(file: str) -> str:
    try:
        return Path(file).read_text(errors="replace")
    except OSError:
        return ""
