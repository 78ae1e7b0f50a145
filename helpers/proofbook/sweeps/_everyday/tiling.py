"""Tensors past 2**31 elements, made on the device from a small tile and judged in samples."""

import math

import torch
from torch import Tensor

from proofbook._backends.state import Explanation, Inquiry, target
from proofbook._checking.cases import Case
from proofbook._checking.expecting import requires
from proofbook._comparing.tensors import ROUNDING_MARGIN, assert_matches
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.runtime_tools import tidy

_MOST_AT_ONCE = 2**30  # elements in one copy, so that making a tensor needs no large kernel
_WINDOWS = 64


def past_32_bits(dtype: torch.dtype) -> list[Case]:
    """Cases with that `dtype`, and with `past`: where a signed and an unsigned index overflow."""
    name = str(dtype).removeprefix("torch.")
    return [
        Case(f"2^{power}-{name}", {"past": 2**power, "dtype": dtype}, explainer=_not_replayed)
        for power in (31, 32)
    ]


def _not_replayed(finding: Finding, _: Inquiry) -> Explanation:
    """A replay would copy every operand to the host, several times over."""
    return Explanation(finding, iter(()))


def tiled(tile: Tensor, past: int, *, copies: float) -> Tensor:
    """On the device, the rows of `tile` again and again, until there are over `past` elements.

    It skips the case unless the profile's memory holds that many `copies` of the tensor.
    """
    rows = (past // tile.numel() + 2) * len(tile)
    requires(memory=math.ceil(copies * rows * tile[0].nbytes))
    tidy()  # or an allocator would hold the blocks of earlier cases beside this one's
    whole = torch.empty((rows, *tile.shape[1:]), dtype=tile.dtype, device=target().device)
    whole[: len(tile)] = tile.to(whole.device)
    done, most = len(tile), _MOST_AT_ONCE // tile.numel() * len(tile)
    while done < rows:
        step = min(done, most, rows - done)
        whole[done : done + step] = whole[:step]
        done += step
    return whole


def assert_tiled(result: Tensor, tile: Tensor) -> None:
    """Assert that `result` repeats the rows of `tile`, in windows from its first row to its last.

    A float64 `tile` stands for values that have been rounded to the result's dtype.
    """
    __tracebackhide__ = True
    if not len(result) or len(result) % len(tile):
        raise AssertionError(f"got {len(result)} rows, expected a multiple of {len(tile)}")
    rtol = atol = 0.0
    if rounded := tile.dtype == torch.float64 and result.is_floating_point():
        rtol = ROUNDING_MARGIN * torch.finfo(result.dtype).eps
        name = str(result.dtype).removeprefix("torch.")
        rtol, atol = target().tolerance(name, rtol=rtol, atol=rtol * float(tile.abs().mean()))
        tile = tile.to(result.dtype)
    last = len(result) // len(tile) - 1
    for start in sorted({last * n // _WINDOWS * len(tile) for n in range(_WINDOWS + 1)}):
        try:
            window = result[start : start + len(tile)]
            assert_matches(window, tile, exact=not rounded, rtol=rtol, atol=atol)
        except FailedAssertion as error:
            raise error.within(f"from row {start:,}") from None
