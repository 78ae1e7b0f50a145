"""`torch.accelerator` on the device. Its C++ side asks a backend in Python for none of this."""

from typing import Any

import torch

from proofbook.simulator._device import queues, runtime, streams
from proofbook.simulator._device.compiler import hide_from_dynamo

# By their names in torch._C, after "_accelerator_". Each looks its function up when it is called.
_BINDINGS: dict[str, Any] = {
    "getDeviceIndex": lambda: runtime.current_device(),
    "setDeviceIndex": lambda index: runtime.set_device(index),
    "exchangeDevice": lambda index: queues.exchange_device(index),
    "maybeExchangeDevice": lambda index: queues.exchange_device(index),
    "getStream": lambda index: runtime.current_stream(index),
    "setStream": lambda stream: runtime.set_stream(stream),
    "synchronizeDevice": lambda index: runtime.synchronize(index),
    "isAllocatorInitialized": lambda: True,
    "emptyCache": lambda: runtime.empty_cache(),
    "getDeviceStats": lambda index: runtime.memory_stats(index),
    "resetPeakStats": lambda index: runtime.reset_peak_memory_stats(index),
    "resetAccumulatedStats": lambda index: runtime.reset_accumulated_memory_stats(index),
    "emptyHostCache": lambda: None,  # pinned memory is not cached
    "getMemoryInfo": lambda index: runtime.mem_get_info(index),
}


def connect() -> None:
    hide_from_dynamo(*_BINDINGS.values())  # compiled code asks for the stream
    for name, function in _BINDINGS.items():
        setattr(torch._C, f"_accelerator_{name}", function)
    vars(torch).update(Stream=streams.Stream, Event=streams.Event)
