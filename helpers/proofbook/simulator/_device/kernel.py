"""The device's one kernel: check where the operands are, then run the host's on aliases."""

import contextlib
import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook.simulator import NAME
from proofbook.simulator._device import memory, runtime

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

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self._generic:
            if "non_blocking" in kwargs:  # Or `_to_copy` would ask for pinned memory.
                kwargs["non_blocking"] = False
            return self.op.redispatch(memory.HOST_KEYS, *args, **kwargs)
        if self.name == "set_":
            return memory.set_(*args, **kwargs)
        if self.name == "_efficientzerotensor":
            return torch.ops.aten.zeros(*args, **kwargs)
        with unprofiled():  # A profiler sees no more inside a real device's kernel.
            return self._on_aliases(args, kwargs)

    def _on_aliases(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        aliases: dict[int, Tensor] = {}
        target: Callable[..., Any] = self.op
        host_args = []
        for name, value in zip(self.parameters, args, strict=False):
            if name in self._tensors and isinstance(value, int | float | complex):
                target = self.op.overloadpacket  # A wrapped scalar arrives as a Python number.
            host_args.append(self._lower(name, value, aliases))
        host_kwargs = {name: self._lower(name, value, aliases) for name, value in kwargs.items()}
        outputs = self.outputs(args, kwargs)
        try:
            with torch._C._DisableAutocast(), runtime._drawing() if self._random else _NOTHING:
                result = target(*host_args, **host_kwargs)
        finally:  # A kernel may resize its output and then raise.
            for tensor in outputs:
                if not tensor.is_cpu:
                    memory.keep_up(tensor, aliases[id(tensor)])
        return _lift(result, {id(aliases[id(tensor)]): tensor for tensor in outputs})

    def outputs(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[Tensor]:
        """The arguments that the operator writes to."""
        if not self.written:
            return []
        given = dict(zip(self.parameters, args, strict=False), **kwargs)
        values = [given.get(name) for name in self.written]
        flat = [item for v in values for item in (v if isinstance(v, list) else [v])]
        return [item for item in flat if item is not None]

    def _lower(self, name: str, value: Any, aliases: dict[int, Tensor]) -> Any:
        if isinstance(value, Tensor):
            if id(value) not in aliases:
                aliases[id(value)] = self._operand(name, value)
            return aliases[id(value)]
        if isinstance(value, list):
            return [self._lower(name, item, aliases) for item in value]
        if isinstance(value, torch.device):
            memory.check_index(value)
            return memory.HOST
        if isinstance(value, torch.Generator):
            raise RuntimeError(
                f"Expected a '{NAME}' device type for generator but found '{value.device}'"
            )
        return value

    def _operand(self, name: str, tensor: Tensor) -> Tensor:
        if tensor.device == memory.DEVICE:
            return memory.to_host(tensor)
        is_scalar = tensor.dim() == 0 and name not in self.written
        if tensor.is_cpu and (is_scalar or name in self._from_host):
            return tensor
        raise RuntimeError(
            "Expected all tensors to be on the same device, but found at least two devices, "
            f"{memory.DEVICE} and {tensor.device}! (when checking argument {name} of {self.op})"
        )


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
