"""Handing each aten call that concerns the device to a function of ours."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch._C import DispatchKey
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from proofbook._replay.operands import Arguments, Operator, has_strides, tensors_in

Handler = Callable[[Operator, Arguments], Any]


class Intercepting(TorchDispatchMode):
    """`handle` is given each call, and returns or raises in its place.

    `elsewhere` is given those that do not concern the device.
    """

    supports_higher_order_operators = True

    def __init__(
        self, device: torch.device, handle: Handler, elsewhere: Handler | None = None
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._type, self._handle, self._elsewhere = device.type, handle, elsewhere

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # or the first call imports dynamo, which takes seconds

    def __torch_dispatch__(
        self, op: Any, types: Any, args: tuple[Any, ...] = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        kwargs = kwargs or {}
        with _lazy_bits_resolved():
            if isinstance(op, torch._ops.OpOverload):
                if self._concerns(op, (args, kwargs)):
                    return self._handle(op, (args, kwargs))
                if self._elsewhere and _is_executed(op):
                    return self._elsewhere(op, (args, kwargs))
            return op(*args, **kwargs)

    def _concerns(self, op: Operator, arguments: Arguments) -> bool:
        places = (getattr(leaf, "device", leaf) for leaf in tree_leaves(arguments))
        on_device = any(isinstance(p, torch.device) and p.type == self._type for p in places)
        return on_device and _is_executed(op)


class InterceptingModel(Intercepting):
    """For a whole model, whose views on a lazy device exist only through functionalization.

    Under a mode torch turns that off, and a tensor that is made or uploaded would go without it.
    """

    def __torch_dispatch__(
        self, op: Any, types: Any, args: tuple[Any, ...] = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        if all(tensor.is_cpu for tensor in tensors_in((args, kwargs))):
            with torch._C._SetExcludeDispatchKeyGuard(DispatchKey.Functionalize, False):
                return super().__torch_dispatch__(op, types, args, kwargs)
        return super().__torch_dispatch__(op, types, args, kwargs)


def _is_executed(op: Operator) -> bool:
    """While torch traces, tensors hold no data, and a call of ours would end up in the graph."""
    keys = torch._C._TorchDispatchModeKey.__members__.values()
    return op.namespace != "prim" and not any(torch._C._get_dispatch_mode(key) for key in keys)


@contextlib.contextmanager
def _lazy_bits_resolved() -> Iterator[None]:
    """Under a mode torch turns these keys off, and a kernel's own `conj()` then has no effect."""
    with (
        torch._C._SetExcludeDispatchKeyGuard(DispatchKey.Conjugate, False),
        torch._C._SetExcludeDispatchKeyGuard(DispatchKey.Negative, False),
        torch._C._SetExcludeDispatchKeyGuard(DispatchKey.ZeroTensor, False),
    ):
        yield


def in_kernel(op: Operator, arguments: Arguments, mode: Intercepting, device: torch.device) -> Any:
    """Run the device's kernel for `op`, with `mode` seeing the calls that the kernel makes."""
    key = torch._C._dispatch_key_parse(torch._C._dispatch_key_for_device(device.type))
    # `redispatch` takes no number for a tensor, as in `x + 1`.
    given = zip(arguments[0], op._schema.arguments, strict=False)
    args = [torch.as_tensor(v) if str(a.type) == "Tensor" else v for v, a in given]
    with mode, torch.no_grad():
        return op.redispatch(torch._C.DispatchKeySet(key), *args, **arguments[1])


def is_torchs_own(op: Operator, device: torch.device) -> bool:
    """Whether the device has no kernel for `op`, and gets one that torch builds from others."""
    has = functools.partial(torch._C._dispatch_has_kernel_for_dispatch_key, op.name())
    composite = has("CompositeExplicitAutograd") or has("CompositeExplicitAutogradNonFunctional")
    own = has(torch._C._dispatch_key_for_device(device.type))
    return composite and not own and device.type != "cpu" and has_strides(device)
