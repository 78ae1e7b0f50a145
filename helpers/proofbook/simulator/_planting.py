"""Putting faults in the kernel's way, and telling whether one really changed anything."""

import contextlib
import threading
from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves

from proofbook.simulator._device import kernel, memory, queues, runtime
from proofbook.simulator._faults import CATALOGUE, RUNTIME_FAULTS
from proofbook.simulator._faults.model import Fault, OperatorCall, RuntimeFault

_REFUSALS = (RuntimeError, IndexError, ValueError, TypeError)


class Watch:
    """Faults that are planted in the device, or only watched for. One watch stands at a time.

    `triggered` maps a fault to the first operator whose result it changed, or would have changed.
    A fault of the runtime is mapped to its function, once that is called under its condition.
    """

    def __init__(self, names: Iterable[str], *, planted: bool) -> None:
        if kernel.detour:
            raise RuntimeError("The simulated device already has a fault. Remove that one first.")
        self.triggered: dict[str, str] = {}
        faults = [CATALOGUE.get(name) or RUNTIME_FAULTS[name] for name in names]
        self._faults = [fault for fault in faults if isinstance(fault, Fault)]
        self._planted = planted
        self._surveys_runtime = not planted and len(self._faults) < len(faults)
        self._by_kernel: dict[kernel.HostKernel, list[Fault]] = {}
        self._inside = threading.local()
        kernel.detour = self._detour
        self._replaced = contextlib.ExitStack()
        for fault in faults:
            if isinstance(fault, RuntimeFault):
                self._replace(fault)

    def remove(self) -> None:
        """Make the device sound again."""
        if kernel.detour == self._detour:
            kernel.detour = None
        self._replaced.close()

    def __enter__(self) -> "Watch":
        return self

    def __exit__(self, *_: object) -> None:
        self.remove()

    def _replace(self, fault: RuntimeFault) -> None:
        sound = getattr(fault.owner, fault.attribute)

        def replacement(*args: Any, **kwargs: Any) -> Any:
            if fault.when(*args, **kwargs):
                self.triggered.setdefault(fault.name, fault.place)
                if self._planted:
                    return fault.wrong(sound, *args, **kwargs)
            return sound(*args, **kwargs)

        setattr(fault.owner, fault.attribute, replacement)
        self._replaced.callback(setattr, fault.owner, fault.attribute, sound)

    def _detour(
        self, sound: kernel.HostKernel, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Any:
        if sound not in self._by_kernel:
            self._by_kernel[sound] = [fault for fault in self._faults if fault.concerns(sound.op)]
        # A rehearsal waits for the stream, and so would hide the runtime's faults from a survey.
        spared = self._surveys_runtime and any(queue.defers for queue in queues.selected.queues)
        if self._by_kernel[sound] and not spared and not getattr(self._inside, "fault", False):
            call = OperatorCall(sound, args, kwargs)
            self._inside.fault = True  # A fault is written with operators, and those are sound.
            try:
                for fault in self._by_kernel[sound]:
                    known = fault.name in self.triggered
                    if (known and not self._planted) or not fault.when(call):
                        continue
                    if not known and _changes(fault, call):
                        self.triggered[fault.name] = str(sound.op)
                    if self._planted and fault.name in self.triggered:
                        return _go_wrong(fault, call)
            finally:
                self._inside.fault = False
        return sound(*args, **kwargs)


def _go_wrong(fault: Fault, call: OperatorCall) -> Any:
    try:
        return fault.wrong(call)
    except _REFUSALS:  # A fault never raises an error of its own: any check would catch that.
        return call.run()


def _changes(fault: Fault, call: OperatorCall) -> bool:
    wrong = _rehearse(fault.wrong, call, strides=fault.strides)
    return wrong is not None and wrong != _rehearse(OperatorCall.run, call, strides=fault.strides)


def _rehearse(
    run: Callable[[OperatorCall], Any], call: OperatorCall, *, strides: bool
) -> list[object] | None:
    """All that `run` does, done to copies: its results, writes and draws. None if it raises."""
    copies = {t.untyped_storage()._cdata: t.untyped_storage().clone() for t in call.outputs}
    sizes = {key: storage.nbytes() for key, storage in copies.items()}
    twins: dict[int, Tensor] = {}

    def twin(tensor: Tensor) -> Tensor:
        storage = copies.get(tensor.untyped_storage()._cdata)
        if storage is None:
            return tensor
        layout = (tensor.storage_offset(), tensor.shape, tensor.stride())
        return twins.setdefault(id(tensor), tensor.new_empty(0).set_(storage, *layout))

    before = _generator_states()
    try:
        result = run(call.map(twin, outputs=True))
        draws = _generator_states()
    except _REFUSALS:
        return None
    finally:
        torch.set_rng_state(before[0])
        for index, state in enumerate(before[1:]):
            runtime.set_rng_state(state, index)
    seen = [_bits(leaf, strides=strides) for leaf in tree_leaves([result, draws])]
    for tensor in call.outputs:  # Around the output too, unless it grew into unset memory.
        key = tensor.untyped_storage()._cdata
        if copies[key].nbytes() == sizes[key]:
            seen.append(_bits(tensor.new_empty(0).set_(copies[key]), strides=False))
    return seen


def _generator_states() -> list[Tensor]:
    """The host's, and then each device's."""
    return [torch.get_rng_state(), *map(runtime.get_rng_state, range(queues.DEVICE_COUNT))]


def _bits(value: object, *, strides: bool) -> object:
    if not isinstance(value, Tensor):
        return repr(value)
    queues.current(None if value.is_cpu else value.device).drain()
    host = (value if value.is_cpu else memory.to_host(value)).resolve_conj().resolve_neg()
    flat = torch.empty(host.numel(), dtype=host.dtype, device=memory.HOST).copy_(host.flatten())
    if host.is_floating_point() and host.element_size() > 1:
        flat[flat.isnan()] = torch.nan  # One NaN is as good as another.
    return (
        host.dtype,
        host.shape,
        strides and host.stride(),
        flat.view(torch.uint8).numpy().tobytes(),
    )
