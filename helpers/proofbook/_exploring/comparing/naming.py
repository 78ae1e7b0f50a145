"""What a function is called."""

import functools
import sys
from typing import Any

import torch

_HOMES = (
    *("torch", "torch.nn.functional", "torch.linalg", "torch.fft", "torch.special"),
    *("torch.Tensor", "torch.nn", "operator"),
)


def dotted_name(function: Any) -> str | None:
    """A name by which a library's function or class can be reached, if it has one."""
    if isinstance(function, torch._ops.OpOverload | torch._ops.OpOverloadPacket):
        return f"torch.ops.{function}"
    name = str(getattr(function, "__name__", ""))
    module = str(getattr(function, "__module__", None))
    short = name.partition("_")[2]  # torch.linalg.svd calls itself linalg_svd
    names = [f"{home}.{each}" for each in (name, short, name.replace("_", "")) for home in _HOMES]
    if module != "__main__":
        names.append(f"{module}.{getattr(function, '__qualname__', name)}")
    return next((each for each in names if _found(each) is function), None)


def _found(name: str) -> Any:
    """Without importing anything."""
    top, *steps = name.split(".")
    found = sys.modules.get(top)
    for step in steps:
        found = getattr(found, step, None)
    return found


def short_name(function: Any) -> str:
    if isinstance(function, functools.partial):
        return short_name(function.func)
    name = dotted_name(function) or getattr(function, "__name__", type(function).__name__)
    return str(name).strip("<>")
