"""Keeping one case's changes to torch's global state from reaching the next."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.overrides import _pop_mode as _pop_function_mode
from torch.utils._python_dispatch import _get_current_dispatch_mode

from proofbook._backends.devices import flags_unfrozen
from proofbook._backends.state import target

_Switch = tuple[Callable[[], Any], Callable[[Any], object]]
_BACKEND_FLAGS = [
    ("mkldnn", "enabled"),
    ("cudnn", "enabled"),
    ("cudnn", "benchmark"),
    ("cudnn", "deterministic"),
]


def _seed_host(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    # torch.manual_seed would also queue a seed and a formatted stack for each absent accelerator.
    torch.default_generator.manual_seed(seed)


@contextmanager
def seeded_apart(seed: int) -> Iterator[None]:
    """Seed the host's generators for the block, and then put them back as they were."""
    python, numpy, pytorch = random.getstate(), np.random.get_state(), torch.get_rng_state()
    _seed_host(seed)
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
        torch.set_rng_state(pytorch)


def seed_everything(seed: int) -> None:
    _seed_host(seed)
    module = getattr(torch, target().device.type, None)
    if seed_device := getattr(module, "manual_seed_all", getattr(module, "manual_seed", None)):
        seed_device(seed)


def _switches() -> Iterator[_Switch]:
    yield torch.get_default_dtype, torch.set_default_dtype
    yield _default_device, lambda d: torch.set_default_device(None if d.type == "cpu" else d)
    yield torch.is_anomaly_enabled, torch.set_anomaly_enabled
    yield _determinism, lambda was: torch.use_deterministic_algorithms(was[0], warn_only=was[1])
    for backend, flag in _BACKEND_FLAGS:
        module = getattr(torch.backends, backend)
        yield partial(getattr, module, flag), partial(setattr, module, flag)
    yield torch.get_num_threads, torch.set_num_threads
    yield torch.is_warn_always_enabled, torch.set_warn_always
    yield _matmul_precision, torch.set_float32_matmul_precision
    yield lambda: np.float32(1e-40) * np.float32(1) == 0, torch.set_flush_denormal
    for kind in {"cpu", target().device.type}:
        if torch.amp.is_autocast_available(kind):
            yield (
                partial(torch.is_autocast_enabled, kind),
                partial(torch.set_autocast_enabled, kind),
            )
            yield partial(torch.get_autocast_dtype, kind), partial(torch.set_autocast_dtype, kind)


def _default_device() -> torch.device:
    try:
        return torch.get_default_device()
    except AttributeError:  # in torch 2.9, once the default has been set to None
        return torch.device("cpu")


def _determinism() -> tuple[bool, bool]:
    warn_only = torch.is_deterministic_algorithms_warn_only_enabled()
    return torch.are_deterministic_algorithms_enabled(), warn_only


def _matmul_precision() -> str:
    try:
        return torch.get_float32_matmul_precision()
    except RuntimeError:  # from torch 2.9, once a backend's own precision has been set
        return "highest"


@contextmanager
def isolated(seed: int) -> Iterator[None]:
    """Seed every generator on the way in; put torch's switches and modes back on the way out."""
    before = [(read, write, read()) for read, write in _switches()]
    function_modes = torch._C._len_torch_function_stack()
    dispatch_modes = torch._C._len_torch_dispatch_stack()
    grad = torch.is_grad_enabled()
    seed_everything(seed)
    try:
        # Leaving this guard restores the thread's dispatch keys, and so ends any inference mode.
        with torch.inference_mode(False), torch.set_grad_enabled(grad), flags_unfrozen():
            yield
    finally:
        for _ in range(torch._C._len_torch_dispatch_stack() - dispatch_modes):
            if mode := _get_current_dispatch_mode():
                mode.__exit__(None, None, None)
        for read, write, value in before:
            if read() != value:
                with flags_unfrozen():
                    write(value)
        for _ in range(torch._C._len_torch_function_stack() - function_modes):
            _pop_function_mode()
