"""What a fault is: which calls it strikes, and what it does in their place."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor
from torch._ops import OpOverload

if TYPE_CHECKING:
    from proofbook.simulator._device.kernel import HostKernel

ELEMENTWISE = "elementwise"


@dataclass(frozen=True)
class OperatorCall:
    """One call of an operator on the device. Arguments go by their names in its schema."""

    kernel: "HostKernel"
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        """The argument, or None if the operator has no such one or it was left at its default."""
        return self._named().get(name)

    def _named(self) -> dict[str, Any]:
        return dict(zip(self.kernel.parameters, self.args, strict=False), **self.kwargs)

    @property
    def first(self) -> Any:
        return self.args[0]

    @property
    def outputs(self) -> list[Tensor]:
        return self.kernel.outputs(self.args, self.kwargs)

    @property
    def inputs(self) -> list[Tensor]:
        """The tensors that the operator only reads."""
        values = [value for name, value in self._named().items() if name not in self.kernel.written]
        flat = [item for v in values for item in (v if isinstance(v, list) else [v])]
        return [item for item in flat if isinstance(item, Tensor)]

    def replace(self, /, **changes: Any) -> "OperatorCall":
        values = list((self._named() | changes).items())
        count = len(self.args)
        return OperatorCall(self.kernel, tuple(v for _, v in values[:count]), dict(values[count:]))

    def map(self, change: Callable[[Tensor], Tensor], *, outputs: bool = False) -> "OperatorCall":
        """This call with `change` applied to its inputs, and to its outputs too if asked."""

        def changed(value: Any) -> Any:
            if isinstance(value, list):
                return [change(item) if isinstance(item, Tensor) else item for item in value]
            return change(value) if isinstance(value, Tensor) else value

        spared = () if outputs else self.kernel.written
        return self.replace(**{k: changed(v) for k, v in self._named().items() if k not in spared})

    def run(self) -> Any:
        """Do it soundly."""
        return self.kernel(*self.args, **self.kwargs)

    def giving(self, values: Tensor) -> Any:
        """Do it, and then overwrite the result with `values`."""
        return self.run().copy_(values)


Wrong = Callable[[OperatorCall], Any]


@dataclass(frozen=True)
class Fault:
    name: str
    description: str
    operators: frozenset[str]
    when: Callable[[OperatorCall], object]
    wrong: Wrong
    strides: bool

    def concerns(self, op: OpOverload[..., Any]) -> bool:
        name = op.overloadpacket.__name__
        if ELEMENTWISE in self.operators and torch.Tag.pointwise in op.tags and name != "clone":
            return True
        return name.strip("_") in self.operators


CATALOGUE: dict[str, Fault] = {}


def fault(
    operators: str,
    *,
    when: Callable[[OperatorCall], object] = lambda _: True,
    strides: bool = False,
) -> Callable[[Wrong], Wrong]:
    """Catalogue a function, under its name and docstring, as what `operators` do `when` it holds.

    Operators are named without outer underscores, so `add` is also `add_`. With `strides`, a change
    to the result's strides alone counts as the fault having struck.
    """

    def add(wrong: Wrong) -> Wrong:
        name, names = wrong.__name__, frozenset(operators.split())
        CATALOGUE[name] = Fault(name, wrong.__doc__ or "", names, when, wrong, strides)
        return wrong

    return add


Sound = Callable[..., Any]


@dataclass(frozen=True)
class RuntimeFault:
    """A fault outside the operators, which takes the place of one function of the runtime."""

    name: str
    description: str
    owner: object
    attribute: str
    when: Callable[..., object]
    wrong: Callable[..., Any]

    @property
    def place(self) -> str:
        return f"{getattr(self.owner, '__name__', '').rpartition('.')[2]}.{self.attribute}"


RUNTIME_FAULTS: dict[str, RuntimeFault] = {}


def runtime_fault(
    owner: object, attribute: str, *, when: Callable[..., object] = lambda *_, **__: True
) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Catalogue a function as what a function of a module or class does `when` that holds.

    Both get the arguments of the call. The fault gets the sound function before them.
    """

    def add(wrong: Callable[..., Any]) -> Callable[..., Any]:
        name, description = wrong.__name__, wrong.__doc__ or ""
        RUNTIME_FAULTS[name] = RuntimeFault(name, description, owner, attribute, when, wrong)
        return wrong

    return add


def reads(*dtypes: torch.dtype) -> Callable[[OperatorCall], bool]:
    """A condition: the first operand is a tensor of one of `dtypes`."""
    return lambda call: getattr(call.first, "dtype", None) in dtypes


def as_if_dense(tensor: Tensor) -> Tensor:
    """What a kernel sees that takes `tensor` to be contiguous. Past the storage's end are zeros."""
    start = int(tensor.storage_offset())
    whole = tensor.new_empty(0).set_(tensor.untyped_storage())
    seen = whole[start : start + tensor.numel()]
    return torch.cat([seen, seen.new_zeros(tensor.numel() - len(seen))]).view(tensor.shape)


def from_start(tensor: Tensor) -> Tensor:
    """What a kernel sees that forgets the storage offset."""
    return tensor.as_strided(tensor.shape, tensor.stride(), 0)


def is_expanded(tensor: Tensor) -> bool:
    return any(n > 1 and step == 0 for n, step in zip(tensor.shape, tensor.stride(), strict=True))


def is_strided(tensor: Tensor) -> bool:
    """Transposed or sliced, and not merely expanded."""
    return not tensor.is_contiguous() and not is_expanded(tensor)


def span(tensor: Tensor) -> int:
    """How many elements of the storage lie from the first of `tensor` to its last."""
    steps = zip(tensor.shape, tensor.stride(), strict=True)
    return tensor.numel() and 1 + sum((n - 1) * step for n, step in steps)


def has_gaps(tensor: Tensor) -> bool:
    return span(tensor) > tensor.numel()
