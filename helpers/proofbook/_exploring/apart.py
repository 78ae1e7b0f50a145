"""Trying something without a trace: in the records, in the generators, or in torch's switches."""

import contextlib
import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import torch

from proofbook import simulator
from proofbook._backends.devices import is_simulated, is_software, open_device
from proofbook._backends.fallbacks.profiling import profiler_paused
from proofbook._backends.state import Observed, Target, aside, current, target
from proofbook._checking.isolation import isolated, seeded_apart
from proofbook.errors import CannotRun, did_you_mean


class NoSimulator(Exception):
    """No fault can be planted in this kernel."""


@contextlib.contextmanager
def without_a_trace(fault: str | None = None) -> Iterator[None]:
    """With a `fault`, the device is the simulator that has it. Raises NoSimulator."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(aside(_with_fault(fault, stack) if fault else target()))
        current.observed = Observed()
        stack.enter_context(profiler_paused())  # of a check around it
        stack.enter_context(seeded_apart(0))
        _keep_generators(target().device, stack)
        stack.enter_context(isolated(0))
        yield


def _with_fault(fault: str, stack: contextlib.ExitStack) -> Target:
    if fault not in (faults := simulator.catalogue()):
        raise ValueError(f'there is no fault "{fault}". {did_you_mean(fault, faults)}')
    own = target()
    if own.device.type not in ("cpu", simulator.NAME):
        raise NoSimulator(
            f"the simulator would take the place of {own.device.type} as torch's accelerator. "
            "Restart the kernel, and choose the profile cpu or sim"
        )
    try:
        stack.enter_context(simulator.plant(fault))
    except (CannotRun, RuntimeError) as error:
        raise NoSimulator(str(error).rstrip(".")) from None
    if own.device.type == simulator.NAME:
        return own
    module = simulator.__name__
    backend = {"backend": f"{module}:register", "compiler": f"{module}:compiler"}
    return replace(own, device=open_device(simulator.NAME), **backend)  # type: ignore[arg-type]


def refuse_if_too_late(error: str) -> None:
    """The first backward pass of a process fixes the devices that autograd knows."""
    if "device_ready_queues_" in error:
        raise NoSimulator(
            "autograd ran before the device was loaded. Restart the kernel, and for a fault choose "
            "the profile sim"
        )


def planting(fault: str | None, reproducer: str | None) -> str | None:
    """The program with its last statements under the fault, without which it would pass."""
    if not (fault and reproducer):
        return reproducer
    start, ending = re.split(r"(?m)(?<=\n\n)(?=\S)(?![\s\S]*^def )", reproducer, maxsplit=1)
    return f'{start}with {simulator.__name__}.plant("{fault}"):\n{textwrap.indent(ending, "    ")}'


def _keep_generators(device: torch.device, stack: contextlib.ExitStack) -> None:
    """Those of all its cards, since seeding reaches them all. A young backend may have none."""
    module: Any = getattr(torch, device.type, None)
    with contextlib.suppress(AttributeError, RuntimeError, TypeError):
        for index in range(module.device_count()):
            card = torch.device(device.type, index)
            stack.callback(module.set_rng_state, module.get_rng_state(card), card)


def device_label() -> str:
    device = target().device
    kind = "simulated" if is_simulated(device) else "software" if is_software(device) else ""
    return f"{device} ({kind})" if kind else str(device)
