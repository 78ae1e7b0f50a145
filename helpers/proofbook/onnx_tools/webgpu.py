"""The backend of params/webgpu.yaml: ONNX Runtime's WebGPU plugin, on a GPU or in software."""

import ctypes
import os
import sys

from proofbook._backends.providers import RUNTIME_ERRORS, adapters, plugin_devices
from proofbook._profiles.versions import installed_within, version_of
from proofbook.errors import CannotRun

import onnxruntime

_PROVIDER = "WebGpuExecutionProvider"
_DRIVERS = (
    "Install your GPU's driver, or Mesa 25 or later for software Vulkan: "
    "mesa-vulkan-drivers and libvulkan1, or conda-forge's mesa-lavapipe and libvulkan-loader."
)


class _InstanceCreateInfo(ctypes.Structure):
    _fields_ = (("type", ctypes.c_uint32), ("unset", ctypes.c_void_p * 7))


class _DeviceProperties(ctypes.Structure):
    _fields_ = (
        ("versions_and_ids", ctypes.c_uint32 * 4),
        ("type", ctypes.c_uint32),
        ("name", ctypes.c_char * 256),
        ("limits", ctypes.c_uint64 * 128),
    )


def register() -> None:
    """Load the plugin, and note its adapter so that a run never passes software off as a GPU."""
    if plugin_devices(_PROVIDER):
        return
    try:
        import onnxruntime_ep_webgpu as plugin
    except ImportError:
        raise CannotRun(
            "the WebGPU plugin is not installed. Run: pip install onnxruntime-ep-webgpu"
        ) from None
    if not installed_within("onnxruntime", ">=1.24.4"):
        found = version_of("onnxruntime")
        raise CannotRun(f"the WebGPU plugin needs onnxruntime 1.24.4 or later, and this is {found}")
    names = _vulkan_adapters() if sys.platform == "linux" else []
    os.environ.setdefault("ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER", "1")
    try:
        onnxruntime.register_execution_provider_library("webgpu", plugin.get_library_path())
    except RUNTIME_ERRORS as error:
        raise CannotRun(
            f"the WebGPU plugin did not load: {' '.join(str(error).split())}"
        ) from error
    if not (devices := plugin_devices(_PROVIDER)):
        onnxruntime.unregister_execution_provider_library("webgpu")
        raise CannotRun(
            "WebGPU found no GPU. Set ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER=1 to allow software."
        )
    device = devices[0].device
    kind = "a software adapter" if device.type.name == "CPU" else f"{device.vendor} GPU"
    adapters[_PROVIDER] = " or ".join(names) or kind


def _vulkan_adapters() -> list[str]:
    """Asked of Vulkan itself: the runtime names a GPU that it sees, even if that has no driver."""
    try:
        vulkan = ctypes.CDLL("libvulkan.so.1")
    except OSError:
        raise CannotRun(
            f"WebGPU needs Vulkan, and there is no libvulkan.so.1. {_DRIVERS}"
        ) from None
    instance, handles, count = ctypes.c_void_p(), (ctypes.c_void_p * 64)(), ctypes.c_uint32(64)
    request = _InstanceCreateInfo(type=1)
    names = []
    if vulkan.vkCreateInstance(ctypes.byref(request), None, ctypes.byref(instance)) == 0:
        listed = vulkan.vkEnumeratePhysicalDevices(instance, ctypes.byref(count), handles) == 0
        for handle in handles[: count.value if listed else 0]:
            found = _DeviceProperties()
            vulkan.vkGetPhysicalDeviceProperties(ctypes.c_void_p(handle), ctypes.byref(found))
            software = "the software adapter " if found.type == 4 else ""  # 4: of type CPU
            names.append(software + found.name.decode(errors="replace"))
        vulkan.vkDestroyInstance(instance, None)
    if not names:
        raise CannotRun(f"WebGPU needs Vulkan, and Vulkan found no driver. {_DRIVERS}")
    return names
