"""Loading a plugin provider of ONNX Runtime, and choosing and naming the device that it runs on."""

import importlib
import mmap
import re
from pathlib import Path
from types import ModuleType
from typing import Any

from proofbook._backends.state import Target, located
from proofbook._profiles.versions import version_of
from proofbook._records.records import CPU_PROVIDER
from proofbook.errors import CannotRun

import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as _native

# ONNX Runtime's exceptions have no base class of their own.
RUNTIME_ERRORS: tuple[type[Exception], ...] = (
    RuntimeError,
    *(
        kind
        for kind in vars(_native).values()
        if type(kind) is type and issubclass(kind, Exception)
    ),
)
_LOAD_ERRORS: tuple[type[Exception], ...] = (ImportError, OSError, *RUNTIME_ERRORS)
_ENTRY_POINT = b"CreateEpFactories"  # every plugin's library exports it
_SOFTWARE_DRIVER = re.compile(r"/(lib(?:vulkan_lvp|vk_swiftshader|pocl)\.so)")


def plugin_devices(provider: str) -> list[Any]:
    """The devices of a provider that was loaded as a plugin, and none for a built-in one."""
    return [] if provider == CPU_PROVIDER else [d for d in _offered() if d.ep_name == provider]


def _offered() -> list[Any]:
    devices: list[Any] = getattr(onnxruntime, "get_ep_devices", list)()
    return [device for device in devices if "library_path" in device.ep_metadata]


def chosen_device(provider: str, target: Target) -> Any:
    """The device that the profile means, or None for a built-in provider. Loads its plugin.

    With no index of its own it follows torch's, so that `cuda:1` and `devices` move both.
    """
    plugin = target.plugins.get(provider, {})
    if plugin and not plugin_devices(provider):
        _register(provider, plugin)
    if not (offered := plugin_devices(provider)):
        return None
    kind, _, index = plugin.get("device", _kind(offered[0])).partition(":")
    place = int(index or (kind != "cpu" and target.device.index) or 0)
    if place >= len(alike := [device for device in offered if _kind(device) == kind]):
        found = ", ".join(f"{_label(d)} ({_hardware(d)})" for d in offered)
        raise CannotRun(
            f"{provider} has no device {kind}:{place}, only {found}. "
            "Name one as its plugin's device."
        )
    # A plugin that numbers its cards may list them in another order.
    numbered = (d for d in alike if not index and d.ep_options.get("device_id") == str(place))
    return next(numbered, alike[place])


def _register(provider: str, plugin: dict[str, str]) -> None:
    if not hasattr(onnxruntime.SessionOptions, "add_provider_for_devices"):
        found = version_of("onnxruntime")
        raise CannotRun(f"a plugin provider needs onnxruntime 1.23 or later, and this is {found}")
    before = {device.ep_name for device in _offered()}
    try:
        library = _library(plugin)
        onnxruntime.register_execution_provider_library(provider, str(library))
    except _LOAD_ERRORS as error:
        said = " ".join(str(error).split())
        raise CannotRun(f"the plugin for {provider} did not load: {said}") from error
    if not plugin_devices(provider):
        names = ", ".join(sorted({device.ep_name for device in _offered()} - before))
        onnxruntime.unregister_execution_provider_library(provider)
        raise CannotRun(
            f"{library.name} has no provider {provider}, only {names}. Use that name."
            if names
            else f"{library.name} found no device for {provider}. Check its hardware and driver."
        )


def _library(plugin: dict[str, str]) -> Path:
    """Raises ImportError or OSError, or whatever the package does."""
    if "library" in plugin:
        return located(plugin["library"]).resolve(strict=True)
    package = package_of(plugin)
    if hasattr(package, "get_library_path"):  # as ONNX Runtime asks of a plugin's package
        return Path(package.get_library_path())
    files = (
        path for folder in getattr(package, "__path__", ()) for path in Path(folder).rglob("*")
    )
    if len(found := {path.resolve() for path in files if _is_plugin(path)}) != 1:
        raise OSError(
            f"{package.__name__} has no get_library_path(), and {len(found)} libraries that could "
            'be a provider. Give "library" in place of "package".'
        )
    return found.pop()


def package_of(plugin: dict[str, str]) -> ModuleType:
    """The plugin's package, which may be spelt as it is for pip."""
    name = plugin["package"].replace("-", "_")
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        raise ImportError(f"there is no package {name}. Install it in this environment.") from None


def _is_plugin(path: Path) -> bool:
    shared = {".so", ".dylib", ".dll"}.intersection(path.suffixes)
    if not shared or not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data.find(_ENTRY_POINT) >= 0


def plugin_versions(target: Target) -> dict[str, str]:
    """The version of each plugin in use, by its package's name or else its provider's."""
    versions = {}
    for provider in target.providers:
        if device := chosen_device(provider, target):
            package = target.plugins.get(provider, {}).get("package")
            version = (package and version_of(package)) or device.ep_metadata.get("version")
            versions[package or provider] = version or "unknown"
    return versions


def is_on_the_host(target: Target) -> bool:
    """Whether the first provider is a plugin whose device is the host's processor."""
    device = chosen_device(target.providers[0], target)
    return device is not None and _kind(device) == "cpu"


def described(device: Any) -> str:
    """What a device is, so that software never passes for hardware. Ask while a session is open."""
    if _kind(device) == "cpu":
        return "the host's CPU, in software"
    # The runtime names a GPU that it sees, even if the provider then gets a software driver.
    maps = Path("/proc/self/maps")
    driver = _SOFTWARE_DRIVER.search(maps.read_text(errors="replace") if maps.exists() else "")
    doubt = f", or in software: {driver[1]} is loaded" if driver else ""
    return f"{_label(device)} ({_hardware(device)}){doubt}"


def _kind(device: Any) -> str:
    return str(device.device.type.name).lower()


def _label(device: Any) -> str:
    alike = [d for d in plugin_devices(device.ep_name) if _kind(d) == _kind(device)]
    return f"{_kind(device)}:{alike.index(device)}"


def _hardware(device: Any) -> str:
    found = device.device
    if found.metadata.get("is_virtual") == "1":
        return "a virtual device"
    ids = f"{found.vendor} {found.vendor_id:04x}:{found.device_id:04x}".strip()
    return str(found.metadata.get("Description", ids))
