"""What some triggers need and the simulator does not tell: the call before, and composite calls."""

import sys
import threading
from dataclasses import dataclass
from functools import partial

import torch
from torch.utils.weak import TensorWeakRef

from proofbook.simulator._planting import Watch


def sample(*shape, dtype=torch.float32):
    """An operand for a probe."""
    return torch.randn(shape).to("sim", dtype)


def garbled(call):
    """For a report that says only that the values are far off."""
    return call.run().neg_().add_(1)


def storage_of(tensor) -> int:
    return tensor.untyped_storage()._cdata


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
