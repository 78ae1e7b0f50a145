"""`torch.accelerator` on the device. Its C++ side asks a backend in Python for none of this."""

from typing import Any

import torch

from proofbook.simulator._device import queues, runtime, streams

# By their names in torch._C, after "_accelerator_". Each looks its function up when it is called.
_BINDINGS = {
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
    eval_frame: Any = torch._C._dynamo.eval_frame
    # Compiled code asks for the stream, and dynamo would compile the answer too, without end.
    skipped = eval_frame._FrameExecStrategy(*[eval_frame._FrameAction.SKIP] * 2)
    for name, function in _BINDINGS.items():
        eval_frame.set_code_exec_strategy(function.__code__, skipped)
        setattr(torch._C, f"_accelerator_{name}", function)
    vars(torch).update(Stream=streams.Stream, Event=streams.Event)
