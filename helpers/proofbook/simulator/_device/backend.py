"""Registration of the device with torch, through its private API for backends in Python."""

import sys
from functools import partial
from typing import Any

import torch
from torch._ops import OpOverload
from torch.utils.backend_registration import _setup_privateuseone_for_python_backend

from proofbook.simulator import NAME
from proofbook.simulator._device import accelerator, allocator, composites, pinned, queues, runtime
from proofbook.simulator._device.compiler import hide_from_dynamo

# A registration lasts only as long as its library.
_aten = torch.library.Library("aten", "IMPL")
_any = torch.library.Library("_", "IMPL")

# These have no kernel of the host's own, and their generic ones lead nowhere on other devices.
_ALSO = [
    *("copy_", "conj_physical_", "kaiser_window.beta"),
    *("convolution", "_convolution", "convolution_backward"),
]


def _operator(name: str) -> OpOverload[..., Any]:
    packet, _, overload = name.partition(".")
    op: OpOverload[..., Any] = getattr(getattr(torch.ops.aten, packet), overload or "default")
    return op


class _Guard(torch._C._acc.DeviceGuard):
    """The device guard, which keeps an exception in a backward hook from aborting the process.

    While C++ unwinds from the hook, torch 2.13 calls `type_` with Python's error still set, where
    nothing may throw. So `type_` takes the error, and `run_backward` raises it again.
    """

    taken: BaseException | None = None

    def type_(self) -> Any:
        try:
            sys.getrecursionlimit()  # Any call into C finds an error that is set.
        except SystemError as error:
            _Guard.taken = error.__cause__
        return torch._C._autograd.DeviceType.PrivateUse1


class _Engine(torch._C._ImperativeEngine):
    def run_backward(self, *args: Any, **kwargs: Any) -> Any:
        for index in range(queues.DEVICE_COUNT):  # Autograd's thread knows nothing of our streams.
            queues.current(index).drain()
        # Nor is there such a thread for the second device.
        threads = torch._C._is_multithreading_enabled() and not allocator.of(1).allocated
        try:
            with torch.autograd.set_multithreading_enabled(threads):
                return super().run_backward(*args, **kwargs)
        except SystemError as error:
            taken, _Guard.taken = _Guard.taken, None
            raise taken or error from None


def install() -> None:
    """Name the device, and give it memory, kernels and an autocast policy."""
    _setup_privateuseone_for_python_backend(NAME, backend_module=runtime, device_guard=_Guard())
    torch.autograd.Variable._execution_engine = _Engine()
    accelerator.connect()
    runtime.manual_seed_all(torch.initial_seed())

    from proofbook.simulator._device import collectives, kernel, memory  # They need the name.

    memory.patch_storages()
    collectives.connect()
    hide_from_dynamo(kernel.run, composites.lstm_cell, composites.gru_cell, composites.autocast)
    _any.fallback(kernel.run, "PrivateUse1")
    on_host = torch._C._dispatch_get_registrations_for_dispatch_key("CPU")
    names = [name.removeprefix("aten::") for name in on_host if name.startswith("aten::")]
    for name in [*names, *_ALSO, *kernel.GENERIC]:
        _aten.impl(name, partial(kernel.run, _operator(name)), "PrivateUse1")

    _aten.impl("is_pinned", lambda *args: pinned.is_pinned(*args), "CPU")
    _aten.impl("_pin_memory", lambda *args: pinned.pinned_copy(*args), "CPU")

    for key in ("AutogradPrivateUse1", "PrivateUse1"):
        _aten.impl("_thnn_fused_lstm_cell", composites.lstm_cell, key)
        _aten.impl("_thnn_fused_gru_cell", composites.gru_cell, key)
        _aten.impl("_has_compatible_shallow_copy_type", composites.can_swap_data, key)

    _any.fallback(torch.library.fallthrough_kernel, "AutocastPrivateUse1")
    for policy, dtype in [(composites.LOW_PRECISION, None), (composites.FLOAT32, torch.float32)]:
        for name in policy:
            cast = partial(composites.autocast, _operator(name), dtype)
            _aten.impl(name, cast, "AutocastPrivateUse1")
