"""The device's one kernel: check where the operands are, then run the host's on aliases."""

import contextlib
import functools
import re
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook.simulator import NAME
from proofbook.simulator._device import (
    allocator,
    deferring,
    memory,
    pinned,
    queues,
    runtime,
    streams,
)

# Operators that torch builds from others. They pass through here so that faults can reach them.
GENERIC = ["_to_copy", "clone", "_foreach_add_.List", "_foreach_addcdiv_.ScalarList"]

# Arguments that real accelerators also accept from the host.
_FROM_HOST = {
    "copy_": {"self", "src"},
    "index": {"indices"},
    "_index_put_impl_": {"indices"},
    "_ctc_loss": {"targets", "input_lengths", "target_lengths"},
    "_ctc_loss_backward": {"targets", "input_lengths", "target_lengths"},
}
_NOTHING = contextlib.nullcontext()
_HOST_IS_FULL = re.compile(r"DefaultCPUAllocator.* allocate (\d+) bytes")


class HostKernel:
    """One operator on the device. What its schema says is read once, at the first call."""

    def __init__(self, op: OpOverload[..., Any]) -> None:
        self.op = op
        self.name: str = op.overloadpacket.__name__
        arguments = op._schema.arguments
        self.parameters = [argument.name for argument in arguments]
        self.written = [a.name for a in arguments if a.alias_info and a.alias_info.is_write]
        if self.name == "native_batch_norm":  # Its schema does not own up to these.
            self.written += ["running_mean", "running_var"]
        self._tensors = {a.name for a in arguments if str(a.type) == "Tensor"}
        self._from_host = _FROM_HOST.get(self.name, set())
        self._generic = op.is_view or op.name().removeprefix("aten::") in GENERIC
        self._random = torch.Tag.nondeterministic_seeded in op.tags
        self._can_wait = deferring.can_wait(op)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self._generic:
            if kwargs.get("non_blocking") and kwargs.get("device") == memory.HOST:
                return _to_pinned_memory(*args, **kwargs)
            return self.op.redispatch(memory.HOST_KEYS, *args, **kwargs)
        if special := _SPECIAL.get(self.name):
            return special(*args, **kwargs)
        with unprofiled():  # A profiler sees no more inside a real device's kernel.
            return self._on_aliases(args, kwargs)

    def _on_aliases(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        seen = _Operands()
        target: Callable[..., Any] = self.op
        host_args = []
        for name, value in zip(self.parameters, args, strict=False):
            if name in self._tensors and isinstance(value, int | float | complex):
                target = self.op.overloadpacket  # A wrapped scalar arrives as a Python number.
            host_args.append(self._lower(name, value, seen))
        host_kwargs = {name: self._lower(name, value, seen) for name, value in kwargs.items()}
        if self.name == "copy_" and args[0].device != getattr(args[1], "device", args[0].device):
            return _transfer(seen, *args, **kwargs)
        outputs = {id(seen.aliases[id(t)]): t for t in self.outputs(args, kwargs)}
        before = queues.selected.index
        queues.selected.index = before if seen.index is None else seen.index
        try:
            with torch._C._DisableAutocast():
                return _lift(self._run(target, host_args, host_kwargs, seen), outputs)
        except RuntimeError as error:
            if full := _HOST_IS_FULL.search(str(error)):
                allocator.of(None).refuse(int(full[1]))
            raise
        finally:  # A kernel may resize its output and then raise.
            queues.selected.index = before
            for tensor in outputs.values():
                if not tensor.is_cpu:
                    memory.keep_up(tensor, seen.aliases[id(tensor)])

    def _run(
        self, target: Callable[..., Any], args: list[Any], kwargs: dict[str, Any], seen: "_Operands"
    ) -> Any:
        queue = queues.selected.queues[queues.selected.index]
        if queue.defers and self._can_wait and not seen.has_host_scalar:
            seen.lend_to(queue)
            return deferring.launch(queue, target, (args, kwargs), args[: len(self.written)])
        if queue.waiting and not self.name.startswith("empty"):
            queue.drain()
        with runtime._drawing() if self._random else _NOTHING:
            return target(*args, **kwargs)

    def outputs(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[Tensor]:
        """The arguments that the operator writes to."""
        if not self.written:
            return []
        given = dict(zip(self.parameters, args, strict=False), **kwargs)
        values = [given.get(name) for name in self.written]
        flat = [item for v in values for item in (v if isinstance(v, list) else [v])]
        return [item for item in flat if item is not None]

    def _lower(self, name: str, value: Any, seen: "_Operands") -> Any:
        if isinstance(value, Tensor):
            if id(value) not in seen.aliases:
                seen.aliases[id(value)] = self._operand(name, value, seen)
            return seen.aliases[id(value)]
        if isinstance(value, list):
            return [self._lower(name, item, seen) for item in value]
        if isinstance(value, torch.device):
            seen.index = queues.index_of(value)
            return memory.HOST
        if isinstance(value, torch.Generator):
            raise RuntimeError(
                f"Expected a '{NAME}' device type for generator but found '{value.device}'"
            )
        return value

    def _operand(self, name: str, tensor: Tensor, seen: "_Operands") -> Tensor:
        device = tensor.device
        if device in memory.DEVICES and (
            seen.index in (None, device.index) or self.name == "copy_"
        ):
            seen.index = device.index
            seen.on_device.append(tensor)
            return memory.to_host(tensor)
        is_scalar = tensor.dim() == 0 and name not in self.written
        if tensor.is_cpu and (is_scalar or name in self._from_host):
            seen.has_host_scalar |= is_scalar
            return tensor
        raise RuntimeError(
            "Expected all tensors to be on the same device, but found at least two devices, "
            f"{memory.DEVICES[seen.index or 0]} and {device}! "
            f"(when checking argument {name} of {self.op})"
        )


class _Operands:
    """Where the operands of one call are, and the host's alias of each by its id."""

    def __init__(self) -> None:
        self.aliases: dict[int, Tensor] = {}
        self.on_device: list[Tensor] = []
        self.index: int | None = None
        self.has_host_scalar = False  # which the program may change as soon as the call returns

    def lend_to(self, queue: queues.WorkQueue) -> None:
        for block in filter(None, map(memory.block_of, self.on_device)):
            block.lent |= block.queue is not queue


def _transfer(
    seen: _Operands, target: Tensor, source: Tensor, non_blocking: bool = False
) -> Tensor:
    aliases = seen.aliases[id(target)], seen.aliases[id(source)]
    involved = [queues.current(tensor.device) for tensor in seen.on_device]
    if len(involved) > 1:
        deferring.between_devices(involved, *aliases)
    else:
        if non_blocking:
            seen.lend_to(involved[0])
        move = deferring.download if target.is_cpu else deferring.upload
        move(involved[0], *aliases, non_blocking)
    return target


def _to_pinned_memory(source: Tensor, *, non_blocking: bool, **options: Any) -> Tensor:
    """`to("cpu", non_blocking=True)`, for which torch would want an allocator of pinned memory."""
    target = pinned.marked(torch.ops.aten.empty_like(source, **options))
    return target.copy_(source, non_blocking=queues.current(source.device).defers)


def _record_stream(tensor: Tensor, stream: torch.Stream) -> None:
    if (block := memory.block_of(tensor)) and streams.queue_of(stream) is not block.queue:
        block.record_stream()


_SPECIAL: dict[str, Callable[..., Any]] = {
    "set_": memory.set_,
    "record_stream": _record_stream,
    "_efficientzerotensor": torch.ops.aten.zeros,
}


def _lift(value: Any, outputs: dict[int, Tensor]) -> Any:
    if isinstance(value, Tensor):
        return outputs[id(value)] if id(value) in outputs else memory.to_device(value)
    if isinstance(value, tuple | list):
        return [_lift(item, outputs) for item in value]
    return value


kernel_for = functools.cache(HostKernel)

# While faults are planted or watched for: what runs in place of each kernel, and is given it.
detour: Callable[[HostKernel, tuple[Any, ...], dict[str, Any]], Any] | None = None


def run(op: OpOverload[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """What the dispatcher calls for each operator on the device."""
    kernel = kernel_for(op)
    return detour(kernel, args, kwargs) if detour else kernel(*args, **kwargs)
