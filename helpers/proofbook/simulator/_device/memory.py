"""Device memory: host memory under the device's name, and zero-copy aliases between the two."""

import ctypes
import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, UntypedStorage

from proofbook.simulator import NAME
from proofbook.simulator._device import allocator, queues

HOST = torch.device("cpu")
DEVICES = [torch.device(NAME, index) for index in range(queues.DEVICE_COUNT)]

# The host's kernels for views only do arithmetic on strides, so they serve any device.
HOST_KEYS = torch._C.DispatchKeySet(torch._C.DispatchKey.CPU)
_set_storage = torch.ops.aten.set_.source_Storage_storage_offset._handle.redispatch_boxed


def _over(storage: UntypedStorage, device: torch.device) -> Any:
    return torch._C._construct_storage_from_data_pointer(
        storage.data_ptr(), device, storage.nbytes()
    )


def _device_storage(host: UntypedStorage, index: int) -> Any:
    storage = _over(host, DEVICES[index])
    storage._host = host  # It owns the bytes, and torch keeps attributes as long as the storage.
    storage._block = allocator.Block(host, index)
    return storage


def block_of(tensor: Tensor) -> allocator.Block | None:
    """None for memory that is borrowed, as through DLPack."""
    return getattr(tensor.untyped_storage(), "_block", None)


def _host_storage(storage: Any) -> Any:
    if not hasattr(storage, "_host"):  # Made in C++: new and empty, or over borrowed memory.
        storage._host = _over(storage, HOST) if storage.nbytes() else _bytes(0)
    return storage._host


def _bytes(count: int) -> UntypedStorage:
    return torch.empty(count, dtype=torch.uint8, device=HOST).untyped_storage()


def _follow(storage: Any) -> None:
    """Point `storage`, and so each of its views, at its host side, which may have moved."""
    host = storage._host
    if (storage.data_ptr(), storage.nbytes()) != (host.data_ptr(), host.nbytes()):
        # A swap needs equal sizes or one empty side.
        storage._swap_data_ptr_(_over(_bytes(0), storage.device))
        storage._swap_data_ptr_(_over(host, storage.device))
        if hasattr(storage, "_block"):
            storage._block.recount()
        else:
            storage._block = allocator.Block(host, storage.device.index)


def to_host(tensor: Tensor) -> Tensor:
    """A host tensor over the same memory, with the same layout."""
    storage = _host_storage(tensor.untyped_storage())
    alias = torch.empty(0, dtype=tensor.dtype, device=HOST)
    alias.set_(storage, tensor.storage_offset(), tensor.shape, tensor.stride())
    return _with_lazy_bits(alias, tensor)


def to_device(host: Tensor) -> Tensor:
    """A tensor on the current device over the same memory, with the same layout."""
    if host.layout != torch.strided or host.is_quantized or host.is_nested:
        raise NotImplementedError("The simulated device holds only dense, unquantized tensors.")
    if index := queues.selected.index:
        tensor = torch.ops.aten.alias.default.redispatch(HOST_KEYS, _empty_on(index, host.dtype))
    else:
        tensor = torch._C._acc.create_empty_tensor((0,), host.dtype)
    _lay_out(tensor, _device_storage(host.untyped_storage(), index), host)
    return _with_lazy_bits(tensor, host)


@functools.cache
def _empty_on(index: int, dtype: torch.dtype) -> Tensor:
    """torch makes tensors for a Python backend only on device 0, but DLPack can name another."""
    with torch.inference_mode(False):
        capsule = torch._C._to_dlpack(torch._C._acc.create_empty_tensor((0,), dtype))
        prototype = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        address = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor")
        # A DLTensor starts with a pointer, the device's type as an int32, and its index.
        ctypes.c_int32.from_address(address + ctypes.sizeof(ctypes.c_void_p) + 4).value = index
        return torch._C._from_dlpack(capsule)


def _with_lazy_bits(tensor: Tensor, like: Tensor) -> Tensor:
    if like.is_conj():
        torch._C._set_conj(tensor, True)
    if like.is_neg():
        torch._C._set_neg(tensor, True)
    return tensor


def _lay_out(tensor: Tensor, storage: UntypedStorage, like: Tensor) -> None:
    _set_storage(HOST_KEYS, tensor, storage, like.storage_offset(), like.shape, like.stride())


def keep_up(tensor: Tensor, alias: Tensor) -> None:
    """Repeat on `tensor` any resizing or conjugating that an operator did to its host alias."""
    storage = tensor.untyped_storage()
    _follow(storage)
    if tensor.shape != alias.shape or tensor.stride() != alias.stride():
        _lay_out(tensor, storage, alias)
    if tensor.is_conj() != alias.is_conj():
        torch._C._set_conj(tensor, alias.is_conj())


def set_(
    tensor: Tensor,
    source: Tensor | UntypedStorage | None = None,
    offset: int = 0,
    size: Sequence[int] | None = None,
    stride: Sequence[int] = (),
) -> Tensor:
    """Every form of `Tensor.set_`."""
    if source is None:
        source = _device_storage(_bytes(0), tensor.device.index)
    if source.device != tensor.device:
        raise RuntimeError(
            f'Attempted to set the storage of a tensor on device "{tensor.device}" '
            f'to a storage on different device "{source.device}".'
        )
    alias: Any = torch.empty(0, dtype=tensor.dtype, device=HOST)
    if isinstance(source, Tensor):
        storage = source.untyped_storage()
        alias.set_(to_host(source))
    else:
        storage = source
        layout = () if size is None else (offset, size, stride) if stride else (offset, size)
        alias.set_(_host_storage(storage), *layout)
    _follow(storage)
    _lay_out(tensor, storage, alias)
    return tensor


def patch_storages() -> None:
    """Stand in for the allocator that a Python backend cannot register: torch would segfault."""
    base: Any = torch._C.StorageBase

    def construct(cls: type, *args: Any, **kwargs: Any) -> Any:
        device = kwargs.get("device")
        if device is None or torch.device(device).type != NAME:
            return base.__new__(cls, *args, **kwargs)
        return _device_storage(base.__new__(cls, *args, device=HOST), queues.index_of(device))

    def new(storage: UntypedStorage) -> Any:
        if storage.device not in DEVICES:
            return base.new(storage)
        return _device_storage(_bytes(0), storage.device.index)

    def resize_(storage: UntypedStorage, size: int) -> Any:
        if storage.device not in DEVICES:
            return base.resize_(storage, size)
        queues.synchronize(storage.device)  # Queued work would lose the bytes that it reads.
        _host_storage(storage).resize_(size)
        _follow(storage)
        return storage

    def resizable(storage: UntypedStorage) -> Any:
        return base.resizable(_host_storage(storage) if storage.device in DEVICES else storage)

    def getitem(storage: UntypedStorage, index: int | slice) -> Any:
        if storage.device in DEVICES and isinstance(index, slice):
            part = _over(host := _host_storage(storage)[index], storage.device)
            part._host, part._whole = host, storage
            return part
        return stock_getitem(storage, index)

    stock_getitem: Any = UntypedStorage.__getitem__
    patches = {"__new__": staticmethod(construct), "__getitem__": getitem}
    for name, patch in {**patches, "new": new, "resize_": resize_, "resizable": resizable}.items():
        setattr(UntypedStorage, name, patch)
