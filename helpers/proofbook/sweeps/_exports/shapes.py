"""Remembering the shapes that tracing works out, since each pass of an export asks for them again.

torch has such a cache too. It leaves out the composite operators, which are the slow ones: to
learn the shape of a bicubic resize, it goes through two hundred others.
"""

import functools
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensor

_PLAIN = (bool, int, float, str, torch.dtype, torch.device, torch.layout, torch.memory_format)
_known: dict[object, Any] = {}


class _NotStatic(Exception):
    """A size is left open, or a value says more than its shape and dtype."""


def remembering_shapes(dispatch: Any) -> Any:
    """Stands in for a fake mode's dispatch, for operators that only make new tensors."""

    def remembered(mode: Any, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if not _makes_new_tensors(func):
            return dispatch(mode, func, types, args, kwargs)
        operands: set[int] = set()
        try:
            key = func, _outline((args, *kwargs.items()), operands)
        except _NotStatic:
            return dispatch(mode, func, types, args, kwargs)
        if key in _known:
            return _made(mode, _known[key])
        result = dispatch(mode, func, types, args, kwargs)
        if outline := _outline_of_new(result, operands):
            _known[key] = outline
        return result

    return remembered


@functools.cache
def _makes_new_tensors(func: Any) -> bool:
    if not isinstance(func, torch._ops.OpOverload):
        return False
    schema = func._schema
    return not any(each.alias_info for each in (*schema.arguments, *schema.returns))


def _outline_of_new(result: Any, operands: set[int]) -> Any:
    """None unless it is one or several tensors, each with memory of its own."""
    parts, storages = result if type(result) is tuple else (result,), set[int]()
    try:
        if all(isinstance(part, FakeTensor) for part in parts):
            outline = _outline(result, storages)
            return outline if len(storages - operands) == len(parts) else None
    except _NotStatic:
        pass
    return None


def _outline(value: Any, storages: set[int]) -> Any:
    if isinstance(value, list | tuple):
        return tuple(_outline(item, storages) for item in value)
    if value is None or isinstance(value, _PLAIN):
        return type(value), value
    if type(value) is not FakeTensor or value._has_symbolic_sizes_strides:
        raise _NotStatic
    unusual = value.requires_grad or value.is_conj() or value.is_neg() or value.storage_offset()
    if unusual or value.constant is not None or value.layout != torch.strided:
        raise _NotStatic
    storages.add(value.untyped_storage()._cdata)
    return FakeTensor, value.shape, value.stride(), value.dtype, value.fake_device


def _made(mode: Any, outline: Any) -> Any:
    if outline[0] is not FakeTensor:
        return tuple(_made(mode, part) for part in outline)
    _, shape, strides, dtype, device = outline
    with torch._C._DisableTorchDispatch():
        return FakeTensor(
            mode, torch.empty_strided(shape, strides, dtype=dtype, device="meta"), device
        )
