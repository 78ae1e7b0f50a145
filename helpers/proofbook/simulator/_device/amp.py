"""`torch.sim.amp`: the names that mixed precision had before `torch.amp`."""

from typing import Any

import torch

from proofbook.simulator import NAME


def autocast(**options: Any) -> torch.autocast:
    return torch.autocast(NAME, **options)


def GradScaler(**options: Any) -> torch.GradScaler:
    return torch.GradScaler(NAME, **options)


def custom_fwd(forward: Any = None, *, cast_inputs: torch.dtype | None = None) -> Any:
    return torch.amp.custom_fwd(forward, device_type=NAME, cast_inputs=cast_inputs)


def custom_bwd(backward: Any) -> Any:
    return torch.amp.custom_bwd(backward, device_type=NAME)
