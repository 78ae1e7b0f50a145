"""The tensors that a pass leaves behind, each under a name that a finding can use."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import torch
from torch import Tensor

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._replay.operands import HOST

_DEEPEST = 6  # objects inside objects, in what a model returns


def computed_together(tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """A lazy device compiles a graph for each tensor that is read, and a model has hundreds."""
    found = {name: x.detach() for name, x in tensors.items()}
    lazy = {name: x for name, x in found.items() if torch._is_functional_tensor(x)}
    for dtype in {x.dtype for x in lazy.values()}:
        alike = {name: x for name, x in lazy.items() if x.dtype == dtype}
        with unprofiled():
            joined = torch.cat([x.reshape(-1) for x in alike.values()]).cpu()
        parts = zip(alike.items(), joined.split([x.numel() for x in alike.values()]), strict=True)
        found |= {name: part.view(x.shape).clone() for (name, x), part in parts}
    return found


def labelled(before: str, tensors: Mapping[Any, Any], after: str = "") -> dict[str, Tensor]:
    return {f"{before} {name}{after}": x for name, x in tensors.items() if isinstance(x, Tensor)}


def tensors_of(value: Any, name: str, depth: int = 0) -> Iterator[tuple[str, Tensor]]:
    """Those in whatever a model returns, with its numbers and arrays as tensors too."""
    parts: Mapping[str, Any] = {}
    if isinstance(value, Tensor):
        yield name, value
    elif isinstance(value, int | float | complex):
        yield name, torch.tensor(value, device=HOST)
    elif isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "biufc":
        yield name, torch.from_numpy(np.array(value))
    elif isinstance(value, Mapping):
        parts = {f"[{key!r}]": x for key, x in value.items()}
    elif isinstance(value, list | tuple):
        parts = {f"[{number}]": x for number, x in enumerate(value)}
    elif dataclasses.is_dataclass(value):
        parts = {f".{f.name}": getattr(value, f.name) for f in dataclasses.fields(value)}
    elif not callable(value):
        parts = {f".{key}": x for key, x in getattr(value, "__dict__", {}).items()}
    for key, part in parts.items() if depth < _DEEPEST else ():
        yield from tensors_of(part, name + key, depth + 1)
