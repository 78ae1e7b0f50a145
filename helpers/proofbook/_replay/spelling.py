"""An aten call and its operands as Python source."""

import math
from typing import Any

import torch
from torch import Tensor

from proofbook._replay.operands import (
    HOST,
    AtenCall,
    has_strides,
    in_memory,
    is_whole,
    memory_of,
    storage_of,
)

_NAMES = "abcdefhi"  # g is the generator
_SAMPLED = 2**20  # elements from which the mean and the spread of a large operand are taken


class Script:
    """The statements that make a call's operands on `device`, and the call itself.

    Without `laid_out` they are contiguous. Those of over `written_out` elements are random,
    and `rounded` leaves the others three digits.
    """

    def __init__(self, call: AtenCall, *, laid_out: bool, written_out: int, rounded: bool) -> None:
        self._call, self._written_out, self._rounded = call, written_out, rounded
        self.names: list[str] = []
        self.memories: list[str] = []  # the name of all that lies under each
        self._made: list[str] = []
        homes: dict[int, tuple[str, Tensor]] = {}
        for tensor in call.tensors:
            where = "" if id(tensor) in call.from_host else ".to(device)"
            if not laid_out or not in_memory(tensor):
                memory = name = self._variable(self._values(tensor) + where)
            elif where and not has_strides(call.device):
                memory = name = self._variable(self._strided(tensor))
            else:
                if (key := storage_of(tensor)) not in homes:
                    whole = memory_of(tensor)
                    homes[key] = self._variable(self._values(whole) + where), whole
                memory, whole = homes[key]
                name = memory if whole is tensor else memory + spelt_view(whole, tensor)
            self.names.append(name)
            self.memories.append(memory)
        args, kwargs = call.arguments
        given = [*map(self._spelt, args), *(f"{k}={self._spelt(v)}" for k, v in kwargs.items())]
        self.invocation = f"torch.ops.{call.op}({', '.join(given)})"
        if not call.tensors:
            self.names, self.memories = [""], [""]

    @property
    def setup(self) -> list[str]:
        seed = "g = torch.Generator().manual_seed(0)"
        lines = [seed] if any("generator=g" in made for made in self._made) else []
        if len(self._call.tensors) > len(_NAMES):
            return [*lines, f"x = [{', '.join(self._made)}]"]
        return [*lines, *(f"{_NAMES[n]} = {made}" for n, made in enumerate(self._made))]

    def _variable(self, expression: str) -> str:
        self._made.append(expression)
        number = len(self._made) - 1
        return f"x[{number}]" if len(self._call.tensors) > len(_NAMES) else _NAMES[number]

    def _strided(self, tensor: Tensor) -> str:
        if is_whole(tensor):
            return f"{self._values(tensor)}.to(device)"
        layout = f"{tuple(tensor.shape)}, {tensor.stride()}, dtype={tensor.dtype}"
        return f"torch.empty_strided({layout}, device=device)"

    def _values(self, tensor: Tensor) -> str:
        return spelt_values(tensor, written_out=self._written_out, rounded=self._rounded)

    def _spelt(self, value: Any) -> str:
        if isinstance(value, Tensor):
            return next(n for n, t in zip(self.names, self._call.tensors) if t is value)  # noqa: B905
        if isinstance(value, list | tuple):
            return f"[{', '.join(map(self._spelt, value))}]"
        if isinstance(value, torch.device):
            return '"cpu"' if value == HOST else "device"
        if isinstance(value, torch.UntypedStorage):
            return f"torch.empty({value.nbytes()}, dtype=torch.uint8).to(device).untyped_storage()"
        if isinstance(value, torch.Generator):
            return "None"
        if isinstance(value, torch.dtype | torch.layout | torch.memory_format):
            return str(value)
        if value is None or isinstance(value, str | int | float | complex):
            return spelt_literal(value, 17)
        raise TypeError(type(value))


def spelt_values(tensor: Tensor, *, written_out: int, rounded: bool) -> str:
    """An expression for a tensor on the host. If it is large, a generator `g` draws its like."""
    if tensor.layout != torch.strided:
        dense = spelt_values(tensor.to_dense(), written_out=written_out, rounded=rounded)
        return f"{dense}.to_sparse(layout={tensor.layout})"
    tensor, shape = tensor.resolve_conj().resolve_neg(), tuple(tensor.shape)
    if not tensor.numel():
        return f"torch.empty({shape}, dtype={tensor.dtype})"
    if tensor.numel() <= written_out:
        needed = {8: 17, 4: 9}.get(tensor.dtype.to_real().itemsize, 5)
        values = spelt_literal(tensor.tolist(), 3 if rounded else needed)
        return f"torch.tensor({values}, dtype={tensor.dtype})"
    if not (tensor.is_floating_point() or tensor.is_complex()):
        low, high = int(tensor.long().min()), min(int(tensor.long().max()) + 1, 2**63 - 1)
        return f"torch.randint({low}, {high}, {shape}, generator=g).to({tensor.dtype})"
    finite = tensor.real.reshape(-1)[:_SAMPLED].double().nan_to_num(0, 0, 0).clamp(-1e4, 1e4)
    kind = ", dtype=torch.cfloat" if tensor.is_complex() else ""
    drawn = f"torch.randn({shape}, generator=g{kind}) * {finite.std():.2g}"
    return f"({drawn} {'-+'[bool(finite.mean() > 0)]} {abs(finite.mean()):.2g}).to({tensor.dtype})"


def spelt_view(memory: Tensor, tensor: Tensor) -> str:
    """What turns an expression for `memory` into one for `tensor`."""
    text = "" if memory.dtype == tensor.dtype else f".view(-1).view({tensor.dtype})"
    text += f".as_strided({tuple(tensor.shape)}, {tensor.stride()}, {tensor.storage_offset()})"
    return text + ".conj()" * tensor.is_conj() + "._neg_view()" * tensor.is_neg()


def spelt_literal(value: Any, digits: int) -> str:
    if isinstance(value, list):
        return f"[{', '.join(spelt_literal(item, digits) for item in value)}]"
    if isinstance(value, complex):
        return f"complex({spelt_literal(value.real, digits)}, {spelt_literal(value.imag, digits)})"
    if not isinstance(value, float):
        return repr(value)
    if not math.isfinite(value):
        return f"torch.{value}".replace("torch.-", "-torch.")
    return repr(float(f"{value:.{digits}g}"))
