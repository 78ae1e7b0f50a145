"""One aten call with copies of its operands, which keep their layout and what they share."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves, tree_map_only

HOST = torch.device("cpu")
COPIES = ("aten::_to_copy", "aten::copy_")
Operator: TypeAlias = "torch._ops.OpOverload[..., Any]"  # torch 2.7's is not generic
Arguments = tuple[tuple[Any, ...], dict[str, Any]]


@functools.cache
def has_strides(device: torch.device) -> bool:
    """Whether a view there is a window on memory. On lazy and XLA it is a recipe."""
    try:
        base = torch.empty(4, dtype=torch.float32, device=device)
        if torch._is_functional_tensor(base):  # which makes up a pointer
            return False
        return base.as_strided((2,), (2,), 1).data_ptr() == base.data_ptr() + 4
    except Exception:  # noqa: BLE001 - a young backend refuses in any way that it likes
        return False


def in_memory(tensor: Tensor) -> bool:
    plain = type(tensor) in (Tensor, torch.nn.Parameter) and not tensor.is_nested
    return plain and tensor.layout == torch.strided and has_strides(tensor.device)


def storage_of(tensor: Tensor) -> int:
    """The same number for tensors that share memory."""
    return tensor.untyped_storage()._cdata if in_memory(tensor) else id(tensor)


def is_whole(tensor: Tensor) -> bool:
    """Whether it is all of its memory, in order, and means what that holds."""
    if not in_memory(tensor):
        return True
    dense = tensor.is_contiguous() and tensor.nbytes == tensor.untyped_storage().nbytes()
    return dense and not (tensor.is_conj() or tensor.is_neg())


def memory_of(tensor: Tensor) -> Tensor:
    """All the memory under `tensor`, so that moving it needs no copy of a strided tensor."""
    if is_whole(tensor):
        return tensor
    count = tensor.untyped_storage().nbytes() // tensor.element_size()
    return _with_bits(tensor.as_strided((count,), (1,), 0), None)


def window(memory: Tensor, like: Tensor) -> Tensor:
    """The view of `memory` that has the dtype and layout of `like`."""
    if memory.dtype != like.dtype:
        memory = memory_of(memory).view(-1).view(like.dtype)
    return _with_bits(memory.as_strided(like.shape, like.stride(), like.storage_offset()), like)


def _with_bits(view: Tensor, like: Tensor | None) -> Tensor:
    torch._C._set_conj(view, like is not None and like.is_conj())
    torch._C._set_neg(view, like is not None and like.is_neg())
    return view


def tensors_in(value: Any) -> list[Tensor]:
    """Each tensor once, in order."""
    return list({id(t): t for t in tree_leaves(value) if isinstance(t, Tensor)}.values())


def by_name(op: Operator, arguments: Arguments) -> dict[str, Any]:
    """Under their names in the schema. Those left at their defaults may be absent."""
    names = (each.name for each in op._schema.arguments)
    return dict(zip(names, arguments[0], strict=False), **arguments[1])


def written_by(op: Operator, arguments: Arguments) -> list[Tensor]:
    """The operands that `op` may write to. Batch norm's schema does not own up to its own."""
    schema, given = op._schema.arguments, by_name(op, arguments)
    written = [each.name for each in schema if each.alias_info and each.alias_info.is_write]
    return tensors_in([given.get(name) for name in (*written, "running_mean", "running_var")])


def copied(value: Any, where: Callable[[Tensor], torch.device]) -> Any:
    """`value` with each of its tensors copied to the device that `where` gives for it."""
    memories: dict[int, Tensor] = {}
    copies: dict[int, Tensor] = {}
    for tensor in tensors_in(value):
        device, key = where(tensor), storage_of(tensor)
        if not (in_memory(tensor) and has_strides(device)):
            copies[id(tensor)] = _moved(tensor, device)
        elif key not in memories and is_whole(tensor):
            copies[id(tensor)] = memories[key] = _moved(tensor, device)
        else:
            if key not in memories:
                memories[key] = _moved(memory_of(tensor), device)
            copies[id(tensor)] = window(memories[key], tensor)
    return tree_map_only(Tensor, lambda tensor: copies[id(tensor)], value)


def _moved(tensor: Tensor, device: torch.device) -> Tensor:
    with torch.no_grad():
        return tensor.to(device, copy=True)


def fetched(value: Any) -> Any:
    return copied(value, lambda _: HOST)


@dataclass(frozen=True, eq=False)
class AtenCall:
    """What an operator was given, held on the host."""

    op: Operator
    arguments: Arguments
    device: torch.device
    from_host: frozenset[int]  # the ids of those tensors that were on the host all along
    stood_in: bool = False  # whether the others are only like the real operands

    @classmethod
    def of(cls, op: Operator, arguments: Arguments, device: torch.device) -> "AtenCall":
        copies = fetched(arguments)
        pairs = zip(tensors_in(arguments), tensors_in(copies), strict=True)
        return cls(op, copies, device, frozenset(id(copy) for t, copy in pairs if t.is_cpu))

    @classmethod
    def like(cls, op: Operator, arguments: Arguments, device: torch.device) -> "AtenCall":
        """With ones in place of operands that the device cannot give back."""
        stand_ins = {
            id(t): torch.empty_strided(t.shape, t.stride(), dtype=t.dtype, device=HOST).fill_(1)
            for t in tensors_in(arguments)
            if not t.is_cpu
        }
        copies = tree_map_only(Tensor, lambda t: stand_ins.get(id(t), t), arguments)
        from_host = frozenset(id(t) for t in tensors_in(arguments) if t.is_cpu)
        return cls(op, copies, device, from_host, stood_in=True)

    def on(self, device: torch.device) -> Arguments:
        """Fresh arguments, with `device` in the place of the one under test."""
        moved = copied(self.arguments, lambda t: HOST if id(t) in self.from_host else device)
        moved = tree_map_only(torch.device, lambda d: d if d == HOST else device, moved)
        moved = tree_map_only(torch.UntypedStorage, lambda s: _blank(s, device), moved)
        if device == HOST:
            moved = tree_map_only(torch.Generator, lambda _: None, moved)
        return moved  # type: ignore[no-any-return]

    @property
    def tensors(self) -> list[Tensor]:
        return tensors_in(self.arguments)

    @property
    def lays_over_storage(self) -> bool:
        """Whether it is `set_` with a storage, of which only the layout is judged."""
        return any(isinstance(each, torch.UntypedStorage) for each in self.arguments[0])

    @property
    def size(self) -> int:
        return sum(tensor.numel() for tensor in self.tensors)

    @property
    def dtype(self) -> str | None:
        """That of the first operand, or else the one that it is asked to make."""
        dtype = self.tensors[0].dtype if self.tensors else self.arguments[1].get("dtype")
        return brief(dtype) if dtype else None

    def __str__(self) -> str:
        args, kwargs = self.arguments
        named = (f"{name}={brief(value)}" for name, value in kwargs.items())
        return f"{self.op.name()}({', '.join([*map(brief, args), *named])})"


def _blank(like: torch.UntypedStorage, device: torch.device) -> torch.UntypedStorage:
    return torch.zeros(like.nbytes(), dtype=torch.uint8, device=HOST).to(device).untyped_storage()


def brief(value: Any) -> str:
    if isinstance(value, Tensor) and value.is_nested:  # which may have no shape
        return f"nested {brief(value.dtype)} of {value.size(0)} tensors"
    if isinstance(value, Tensor):
        text = f"{brief(value.dtype)}{list(value.shape)}"
        if in_memory(value) and not value.is_contiguous():
            text += f" strides {value.stride()}"
        if in_memory(value) and value.storage_offset():
            text += f" offset {value.storage_offset()}"
        return text
    if isinstance(value, list | tuple):
        more = [f"and {len(value) - 8} more"] if len(value) > 8 else []
        return f"[{', '.join([*map(brief, value[:8]), *more])}]"
    if isinstance(value, torch.Generator | torch.UntypedStorage):
        return type(value).__name__
    return str(value).removeprefix("torch.")
