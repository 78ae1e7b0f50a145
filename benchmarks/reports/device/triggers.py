"""What the faults share, and what the simulator does not tell: the call before, and composites."""

import sys
import threading
from dataclasses import dataclass
from functools import partial

import torch
from torch.utils.weak import TensorWeakRef

from proofbook.simulator._device.kernel import HostKernel
from proofbook.simulator._faults.model import OperatorCall, is_strided, runtime_fault
from proofbook.simulator._planting import Watch


def sample(*shape, dtype=torch.float32):
    """An operand for a probe."""
    return torch.randn(shape).to("sim", dtype)


def values(*numbers):
    return torch.tensor(numbers, device="sim")


def gradient(function, x):
    result = function(x.requires_grad_())
    return torch.autograd.grad(result, x, sample(*result.shape, dtype=x.dtype))


def garbled(call):
    """For a report that says only that the values are far off."""
    return call.run().neg_().add_(1)


def dense(tensor):
    """The memory that a kernel touches which takes `tensor` to be contiguous."""
    return tensor.as_strided(tensor.shape, torch.empty(tensor.shape, device="meta").stride())


def written_densely(call):
    result = call.run()
    if is_strided(result):
        dense(result).copy_(result.contiguous())
    return result


def only(tensor, layout) -> bool:
    return tensor.is_contiguous(memory_format=layout) and not tensor.is_contiguous()


def storage_of(tensor) -> int:
    return tensor.untyped_storage()._cdata


def huge_fault(operators, *, when):
    """For results of several GiB, of which a fault of an operator would keep too many copies."""
    names = operators.split()

    def holds(kernel, /, *args, **kwargs):
        return kernel.name.strip("_") in names and when(OperatorCall(kernel, args, kwargs))

    return runtime_fault(HostKernel, "__call__", when=holds)


@dataclass(frozen=True)
class Done:
    """An operator that read or wrote a tensor on the device. It keeps no tensor alive."""

    name: str = ""
    result: TensorWeakRef | None = None
    storage: int = 0
    offset: int = 0
    dim: int = 0


last = Done()
computed_on: set[int] = set()  # the devices on which more than a copy has run
_detour, _depth = Watch._detour, threading.local()


def _noting(watch, kernel, args, kwargs):
    global last
    outer = getattr(_depth, "calls", 0)
    _depth.calls = outer + 1
    try:
        result = _detour(watch, kernel, args, kwargs)
    finally:
        _depth.calls = outer
    on_device = args and isinstance(args[0], torch.Tensor) and not args[0].is_cpu
    makes_scalar = kernel.name == "fill_" and not args[0].dim() and not args[0]._is_view()
    if on_device and not (outer or makes_scalar or kernel.op.is_view):
        last = Done(kernel.name)
        computed_on.update(() if "copy" in kernel.name else [args[0].device.index])
        if isinstance(result, torch.Tensor) and result.layout == torch.strided:
            place = storage_of(result), result.storage_offset(), result.dim()
            last = Done(kernel.name, TensorWeakRef(result), *place)
    return result


Watch._detour = _noting

# Accelerators have kernels for these two, which the simulator builds from other operators.
attention = torch.ops.aten.scaled_dot_product_attention.default.decompose
linear = torch.ops.aten.linear.default.decompose


def _composite(name, /, *args, **kwargs):
    return getattr(sys.modules[__name__], name)(*args, **kwargs)


_aten = torch.library.Library("aten", "IMPL")
for _key in "AutogradPrivateUse1", "PrivateUse1":
    _aten.impl("scaled_dot_product_attention", partial(_composite, "attention"), _key)
    _aten.impl("linear", partial(_composite, "linear"), _key)


def _expose(name: str):
    """Let faults replace an operator that is built from others. Gives its sound form."""
    _aten.impl(name, partial(_composite, name), "PrivateUse1")
    key = torch._C.DispatchKey.CompositeExplicitAutograd
    return partial(getattr(torch.ops.aten, name).default._op_dk, key)


constant_pad_nd = _expose("constant_pad_nd")
embedding = _expose("embedding")
stack = _expose("stack")
