"""Inputs that hide nothing: uneven values, in the layouts that backends get wrong."""

import math
from typing import Any

import torch
from torch.utils._pytree import tree_map_only

FORMS = ("contiguous", "transposed", "offset", "sliced", "expanded", "empty", "scalar", "extreme")


def sample(
    *shape: int, dtype: torch.dtype = torch.float32, form: str = "contiguous"
) -> torch.Tensor:
    """A random host tensor, drawn from the check's seed. `copy_to` keeps its form on the device.

    `form` is one of FORMS:

    contiguous  The default.
    transposed  Its strides are reversed.
    offset      Contiguous, but not at the start of its storage.
    sliced      At an offset, with gaps in every dimension.
    expanded    The first dimension has stride 0.
    empty       The first size is 0, whatever `shape` says.
    scalar      It has no dimensions, whatever `shape` says.
    extreme     It holds NaN, infinities, -0, a subnormal and the dtype's limits.
    """
    match form:
        case "contiguous":
            return _random(shape, dtype)
        case "transposed":
            return _random(shape[::-1], dtype).permute(tuple(reversed(range(len(shape)))))
        case "offset":
            return _random((math.prod(shape) + 5,), dtype)[3:-2].view(shape)
        case "sliced":
            whole = _random((2, *(2 * size + 1 for size in shape)), dtype)
            return whole[1][(slice(1, None, 2),) * len(shape)]
        case "expanded":
            return _random((1, *shape[1:])[: len(shape)], dtype).expand(shape)
        case "empty":
            return _random((0, *shape[1:]), dtype)
        case "scalar":
            return _random((), dtype)
        case "extreme":
            values, extremes = _random(shape, dtype), _extremes(dtype)[: math.prod(shape)]
            values.view(-1)[: len(extremes)] = torch.tensor(extremes, dtype=dtype, device="cpu")
            return values
    raise ValueError(f'unknown form "{form}". Choose from: {", ".join(FORMS)}.')


def _random(shape: tuple[int, ...], dtype: torch.dtype) -> torch.Tensor:
    if dtype.is_floating_point or dtype.is_complex:
        wide = torch.complex128 if dtype.is_complex else torch.float64
        return torch.randn(shape, dtype=wide, device="cpu").to(dtype)
    if dtype == torch.bool:  # half of them true, so that no sample is uniform
        return (torch.randperm(math.prod(shape), device="cpu") % 2 == 0).view(shape)
    low, high = (-100, 100) if dtype.is_signed else (0, 256)
    return torch.randint(low, high, shape, device="cpu").to(dtype)


def _extremes(dtype: torch.dtype) -> list[float]:
    """The hardest come first, for samples too small to hold them all."""
    if dtype == torch.bool:
        return [True, False]
    if dtype.is_floating_point or dtype.is_complex:
        real = torch.finfo(dtype)
        specials = [math.nan, real.max, -math.inf, -0.0, real.tiny * real.eps, 1 + real.eps]
        return [*specials, math.inf, real.min, real.tiny, 0.0]
    whole = torch.iinfo(dtype)
    beyond_floats = [2**53 + 1, 2**24 + 1]
    candidates = [whole.max, whole.min, whole.max - 1, *beyond_floats, -1, 1, 0]
    return [value for value in dict.fromkeys(candidates) if whole.min <= value <= whole.max]


def copy_to(host: Any, device: torch.device | str) -> Any:
    """A copy of a tensor, or of each tensor in a list, tuple or dict, with its strides and offset.

    `Tensor.to` would tidy an awkward layout away, and on the CPU would not copy at all.
    """

    def copy(tensor: torch.Tensor) -> torch.Tensor:
        plain = tensor.detach().resolve_conj().resolve_neg()
        if plain.layout != torch.strided or (plain.is_contiguous() and not plain.storage_offset()):
            moved = plain.to(device, copy=True)
        else:
            storage = plain.new_empty(0).set_(plain.untyped_storage()).to(device, copy=True)
            moved = storage.as_strided(plain.shape, plain.stride(), plain.storage_offset())
        return moved.detach().requires_grad_() if tensor.requires_grad else moved

    return copy(host) if isinstance(host, torch.Tensor) else tree_map_only(torch.Tensor, copy, host)
