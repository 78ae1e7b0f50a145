"""A call's own values in other layouts and dtypes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from proofbook._exploring.comparing.copies import HeldCall
from proofbook._replay.operands import HOST, tensors_in
from proofbook.errors import did_you_mean
from proofbook.sweeps._opinfo.calls import laid_out

# Each with the rank that it needs.
_LAYOUTS = {"contiguous": 0, "transposed": 2, "sliced": 0, "offset": 0, "channels_last": 4}
_LARGEST_WHOLE = 100


def of(
    call: HeldCall, layouts: Iterable[str] | None, dtypes: Iterable[torch.dtype]
) -> Iterator[tuple[tuple[str, torch.dtype], HeldCall]]:
    """A layout is that of the arguments. A dtype is that of every float, or else of the first."""
    if not (given := tensors_in((call.args, call.kwargs))):
        raise ValueError("the call has no tensor among its arguments, so there is nothing to vary")
    if any(x.is_nested or x.layout != torch.strided for x in given):
        raise ValueError(
            "across varies only dense tensors, and this call has a nested or sparse one"
        )
    rank = max(tensor.dim() for tensor in given)
    possible = [name for name, needed in _LAYOUTS.items() if rank >= needed]
    if isinstance(layouts, str) or isinstance(dtypes, torch.dtype):
        raise TypeError('give lists, as in across(layouts=["sliced"], dtypes=[torch.float16])')
    layouts, dtypes = list(possible if layouts is None else layouts), list(dtypes)
    for name in set(layouts).difference(possible):
        raise ValueError(f'these arguments have no layout "{name}". {did_you_mean(name, possible)}')
    if not (layouts and dtypes and all(isinstance(each, torch.dtype) for each in dtypes)):
        raise ValueError("across needs a layout and a dtype, such as torch.float16")
    floats = {x.dtype for x in call.tensors.values() if x.is_floating_point()}
    for dtype in dtypes:
        cast = _cast(call, floats or {given[0].dtype}, dtype)
        for layout in layouts:
            yield (layout, dtype), _arranged(cast, layout)


def _cast(call: HeldCall, old: set[torch.dtype], new: torch.dtype) -> HeldCall:
    def cast(x: Any) -> Any:
        if not isinstance(x, Tensor) or x.dtype not in old:
            return x
        if not x.is_floating_point() or new.is_floating_point or new.is_complex or not x.numel():
            return x.to(new)
        # Cut to whole numbers, most floats would be 0, and so hide a fault.
        x = x.double().nan_to_num(0, 0, 0)
        spread = x * (_LARGEST_WHOLE / (float(x.abs().max()) or 1))
        return (
            x > x.median()
            if new == torch.bool
            else (spread if new.is_signed else spread.abs()).to(new)
        )

    return call.on(HOST, cast)


def _arranged(call: HeldCall, layout: str) -> HeldCall:
    made: dict[int, Any] = {
        id(x): laid_out(layout, x.detach()).requires_grad_(x.requires_grad)
        for x in tensors_in((call.args, call.kwargs))
    }
    args, kwargs = tree_map_only(Tensor, lambda x: made[id(x)], (call.args, call.kwargs))
    names = {id(made[old]) if old in made else old: name for old, name in call.names.items()}
    return replace(call, args=args, kwargs=kwargs, names=names)
