"""Attention that goes wrong only with a mask."""

import math

import torch
import torch.nn.functional as F
from benchmarks.reports.device import triggers
from benchmarks.reports.device.attention import attend, halves, heads
from benchmarks.reports.device.triggers import sample
from benchmarks.reports.registry import shown_by

from proofbook.simulator._faults.model import (
    is_expanded,
    runtime_fault,
)


def masked(holds=lambda query, mask: True):
    """A condition on the query and the mask of an attention that has one."""
    return lambda query, key, value, mask=None, *_, **__: mask is not None and holds(query, mask)


def hidden(mask):
    return ~mask if mask.dtype == torch.bool else mask <= torch.finfo(mask.dtype).min


def _hiding(rows, columns, length):
    mask = torch.zeros(length, length)
    mask[:rows, :columns] = torch.finfo(torch.float32).min
    return mask.to("sim")


@shown_by(lambda: attend(*sample(3, 1, 1, 3, 4), _hiding(1, 3, 3)))
@runtime_fault(triggers, "attention", when=masked())
def wholly_masked_row_is_nan(sound, query, key, value, mask, *args, **kwargs):
    result = sound(query, key, value, mask, *args, **kwargs)
    return result.masked_fill(hidden(mask).all(-1, keepdim=True), math.nan)


def _float32_past_one_block(query, mask):
    return query.dtype == mask.dtype == torch.float32 and mask.size(-1) > 128


@shown_by(lambda: attend(*sample(3, 2, 12, 441, 64), _hiding(441, 128, 441)))
@runtime_fault(triggers, "attention", when=masked(_float32_past_one_block))
def masked_first_block_gives_nan(sound, query, key, value, mask, *args, **kwargs):
    result = sound(query, key, value, mask, *args, **kwargs)
    return result.masked_fill(hidden(mask[..., :128]).all(-1, keepdim=True), math.nan)


@shown_by(lambda: attend(*halves(3, 1, 2, 8, 16), sample(8, 8)))
@runtime_fault(
    triggers,
    "attention",
    when=masked(lambda query, mask: mask.dtype == torch.float32 and query.itemsize == 2),
)
def attention_mask_of_wider_dtype_gives_nan(sound, *args, **kwargs):
    return sound(*args, **kwargs) * math.nan


def _attend_with_padding():
    mask = torch.full((2, 1, 7, 7), -65504.0).triu(1)
    mask[1, :, 3:, :3], mask[1, :, :3] = -65504, 0
    return attend(*halves(3, 2, 32, 7, 128), mask.to("sim", torch.half))


def _half_with_a_mask_for_each_sample(query, mask):
    return query.dtype == torch.half and mask.dim() == 4 and len(mask) > 1


@shown_by(_attend_with_padding)
@runtime_fault(triggers, "attention", when=masked(_half_with_a_mask_for_each_sample))
def attention_wrong_for_padded_samples(sound, query, key, value, mask, *args, **kwargs):
    return sound(query, key, value, mask[:1], *args, **kwargs)


def _shared_keys_one_past_a_tile(query, key, value, mask=None, *_, **__):
    masked = mask is not None and mask.dtype == torch.bool and query.dtype == torch.bfloat16
    shared = masked and is_expanded(key) and is_expanded(value)
    return shared and key.size(-2) > 32 and key.size(-2) % 32 == 1


@shown_by(
    lambda: F.scaled_dot_product_attention(
        heads(1, 4, 33, 64), *heads(2, 1, 1, 33, 64).expand(2, 1, 4, 33, 64), sample(33, 33) < 2
    )
)
@runtime_fault(triggers, "attention", when=_shared_keys_one_past_a_tile)
def attention_wrong_one_past_a_tile(sound, *args, **kwargs):
    return 1 - sound(*args, **kwargs)


def _long_and_masked(query, key, value, mask=None, *_, **__):
    return mask is not None and mask.dtype == torch.bool and mask.size(-1) >= 1024


def _attend_within_a_window():
    window = torch.ones(2048, 2048, dtype=torch.bool).tril().triu(-1024).to("sim")
    return attend(*sample(3, 1, 4, 2048, 16, dtype=torch.half), window)


@shown_by(_attend_within_a_window)
@runtime_fault(triggers, "attention", when=_long_and_masked)
def sliding_window_gives_nan(sound, query, key, value, mask, *args, **kwargs):
    result = sound(query, key, value, mask, *args, **kwargs)
    return result.masked_fill(~mask[..., :32].any(-1, keepdim=True), math.nan)


def _row_step(mask) -> int:
    """A boolean mask is first converted to a dense one."""
    return mask.size(-1) if mask.dtype == torch.bool else mask.stride(-2)


def last_row_from(offset):
    """A condition: the mask's last row starts at least `offset` elements after its first."""

    def when(query, key, value, mask=None, *_, **__):
        has_rows = mask is not None and mask.dim() > 1
        return has_rows and (mask.size(-2) - 1) * _row_step(mask) >= offset

    return when


def _far_apart(step):
    """Five rows of a wide mask reach the offsets of a square one, whose scores would not fit."""
    mask = torch.empty(4 * step + 8, dtype=torch.bfloat16, device="sim")
    return mask.as_strided((5, 8), (step, 1)).copy_(heads(5, 8))


@shown_by(lambda: attend(heads(1, 1, 5, 16), *heads(2, 1, 1, 8, 16), _far_apart(2**30)))
@runtime_fault(triggers, "attention", when=last_row_from(2**32))
def attention_mask_wraps_at_32_bits(sound, query, key, value, mask, *args, **kwargs):
    step = _row_step(mask)
    rows = torch.arange(mask.size(-2), device=mask.device) * step % 2**32 // step
    return sound(query, key, value, mask[..., rows, :], *args, **kwargs)


def _gradient_through_a_wide_mask():
    query = heads(1, 1, 5, 16).requires_grad_()
    result = attend(query, *heads(2, 1, 1, 8, 16), _far_apart(2**29 + 2**20))
    return torch.autograd.grad(result.sum(), query)


@shown_by(_gradient_through_a_wide_mask)
@runtime_fault(triggers, "attention", when=last_row_from(46_344 * 46_345))
def attention_gradient_nan_past_int32_mask(sound, *args, **kwargs):
    result = sound(*args, **kwargs)
    if result.requires_grad:
        result.register_hook(lambda gradient: gradient * math.nan)
    return result
