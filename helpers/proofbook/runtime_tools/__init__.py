"""What the checks of a device's runtime import: its two spellings, and ways to bring out a race."""

from proofbook.runtime_tools._conditions import (
    another_device,
    is_the_hosts_memory,
    keep_busy,
    pinned,
    settle,
    tidy,
)
from proofbook.runtime_tools._spellings import (
    DeviceRuntime,
    offered,
    through,
    through_each,
    unsupported,
)

__all__ = [
    "DeviceRuntime",
    "another_device",
    "is_the_hosts_memory",
    "keep_busy",
    "offered",
    "pinned",
    "settle",
    "through",
    "through_each",
    "tidy",
    "unsupported",
]
