"""Opening the device that a profile asks for, and describing what was found."""

import ctypes
import pkgutil
import platform
import re
from pathlib import Path

import torch

from proofbook.errors import CannotRun


def load_backend(backend: str) -> None:
    """Import a module, or call a `module:function`."""
    try:
        found = pkgutil.resolve_name(backend if ":" in backend else f"{backend}:")
        if ":" in backend:
            found()
    except (ImportError, AttributeError, OSError, RuntimeError) as error:
        raise CannotRun(f'backend "{backend}" did not load: {_first_line(error)}') from error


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
        problem = _first_line(error)
        if problem.startswith(("Expected one of", "Could not run")):
            problem = "torch has no kernels for it. Check the spelling, or the profile's backend"
        raise CannotRun(f'device "{name}" is not available: {problem}') from error
    if sent.device.type != asked.type or (asked.index or 0) not in (sent.device.index, 0):
        raise CannotRun(f'device "{name}" put a tensor on {sent.device} instead')
    if returned != [1.5, -2.0, 3.0]:
        raise CannotRun(f'device "{name}" does not hold data: [1.5, -2, 3] came back as {returned}')
    return sent.device


def unusable(device: torch.device) -> str | None:
    """The error that the device now gives for the simplest work, if it gives one."""
    for _ in range(2):  # an asynchronous device may raise an earlier error once, and be well again
        try:
            torch.tensor([1.0], dtype=torch.float32, device="cpu").to(device).add(1).cpu()
        except Exception as error:  # noqa: BLE001 - part of the border around a check
            problem = _first_line(error)
        else:
            return None
    return problem


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def is_simulated(device: torch.device) -> bool:
    return bool(getattr(getattr(torch, device.type, None), "simulated", False))


def device_name(device: torch.device) -> str:
    if device.type == "cpu":
        return _found_in("/proc/cpuinfo", r"model name\s*: (.*)") or platform.machine()
    if device.type == "lazy":
        return "torch's lazy tensor backend, in software"
    get_name = getattr(getattr(torch, device.type, None), "get_device_name", None)
    return str(get_name(device.index)) if get_name else device.type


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
    return None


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
    try:
        found = re.search(pattern, Path(file).read_text(errors="replace"))
    except OSError:
        return None
    return found[1].strip() if found else None
