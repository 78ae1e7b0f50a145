"""Attention without a mask, or whatever its mask."""

import itertools
import math
import operator

import torch
import torch.nn.functional as F
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import dense, sample
from benchmarks.reports.registry import shown_by

from proofbook.simulator._faults.model import (
    is_strided,
    runtime_fault,
)

attend = F.scaled_dot_product_attention


def heads(*shape):
    return sample(*shape, dtype=torch.bfloat16)


def halves(*shape):
    return sample(*shape, dtype=torch.half)


def _only_values_are_transposed(query, key, value, *_, **__):
    dense = query.is_contiguous() and key.is_contiguous()
    return dense and value.dtype == torch.bfloat16 and value.dim() == 4 and is_strided(value)


@shown_by(
    lambda: F.scaled_dot_product_attention(
        *heads(2, 1, 16, 62, 128), heads(1, 62, 16, 128).transpose(1, 2)
    )
)
@runtime_fault(triggers, "attention", when=_only_values_are_transposed)
def attention_misreads_transposed_values(sound, query, key, value, *args, **kwargs):
    return sound(query, key, value.transpose(1, 2).reshape(value.shape), *args, **kwargs)


def _few_strided_queries(query, *_, **__):
    fast = query.dim() == 4 and query.size(2) <= 8 and query.size(3) in (64, 96, 128)
    return fast and is_strided(query) and query.stride(3) == 1


@shown_by(
    lambda: F.scaled_dot_product_attention(
        sample(1, 8, 12, 64).transpose(1, 2), *sample(2, 1, 12, 8, 64)
    )
)
@runtime_fault(triggers, "attention", when=_few_strided_queries)
def short_attention_misreads_strided_queries(sound, query, *args, **kwargs):
    return sound(dense(query), *args, **kwargs)


@shown_by(lambda: F.scaled_dot_product_attention(*sample(2, 1, 1, 16, 32), sample(1, 1, 16, 24)))
@runtime_fault(triggers, "attention", when=lambda q, k, v, *_, **__: q.size(-1) != v.size(-1))
def attention_result_as_wide_as_queries(sound, query, key, value, *args, **kwargs):
    result = sound(query, key, value, *args, **kwargs)
    return F.pad(result, (0, query.size(-1) - value.size(-1)))


def _few_queries_on_long_grouped_keys(query, key, *_, **__):
    if query.dim() != 4 or key.dim() != 4 or query.dtype not in (torch.half, torch.bfloat16):
        return False
    two_passes = query.size(2) <= 8 and query.size(3) in (64, 96, 128) and key.size(2) >= 1024
    return two_passes and key.size(1) < query.size(1)


@shown_by(
    lambda: F.scaled_dot_product_attention(
        sample(1, 32, 1, 128, dtype=torch.bfloat16),
        *sample(2, 1, 2, 1024, 128, dtype=torch.bfloat16),
        enable_gqa=True,
    )
)
@runtime_fault(triggers, "attention", when=_few_queries_on_long_grouped_keys)
def grouped_decoding_wrong_from_1024_keys(sound, *args, **kwargs):
    return 1 - sound(*args, **kwargs)


_calls = itertools.count(1)


def _now_and_then_with_few_keys(query, key, *_, **__):
    """The report gives no rate, and tries 600 times."""
    lopsided = query.size(-2) >= 4096 and key.size(-2) <= 16 and query.size(-1) >= 128
    return query.dtype == torch.half and lopsided and next(_calls) % 100 == 0


def _attend_a_hundred_times():
    operands = halves(1, 1, 4096, 128), *halves(2, 1, 1, 16, 128)
    return torch.stack([attend(*operands)[..., -1, :].clone() for _ in range(100)])


@shown_by(_attend_a_hundred_times)
@runtime_fault(triggers, "attention", when=_now_and_then_with_few_keys)
def attention_to_few_keys_skips_a_tile(sound, *args, **kwargs):
    result = sound(*args, **kwargs).clone()
    result[-1, ..., -32:, :] = 0
    return result


def _thousands_of_short_sequences(query, *_, **__):
    large = query.dim() == 4 and all(map(operator.ge, query.shape, (4096, 8, 16, 40)))
    return query.dtype == torch.half and large


@shown_by(lambda: attend(*[halves(4096, 8, 16, 40)] * 3)[-1].clone())
@runtime_fault(triggers, "attention", when=_thousands_of_short_sequences)
def half_attention_of_4096_samples_is_nan(sound, *args, **kwargs):
    return sound(*args, **kwargs) * math.nan


def _unmasked_16_bits_as_large_as_reported(query, key, value, mask=None, *_, **__):
    large = query.dim() == 4 and all(map(operator.ge, query.shape, (5, 4, 10, 8)))
    return query.itemsize == 2 and mask is None and large


@shown_by(lambda: attend(*heads(3, 5, 4, 10, 8)))
@runtime_fault(triggers, "attention", when=_unmasked_16_bits_as_large_as_reported)
def attention_in_16_bits_wrong(sound, *args, **kwargs):
    return 1 - sound(*args, **kwargs)


def _unmasked_16_bits_with_heads_of_512(query, key, value, mask=None, *_, **__):
    return query.itemsize == 2 and mask is None and query.size(-1) >= 512


@shown_by(lambda: attend(*heads(3, 1, 1, 64, 512)))
@runtime_fault(triggers, "attention", when=_unmasked_16_bits_with_heads_of_512)
def attention_saturates_with_heads_of_512(sound, *args, **kwargs):
    return (sound(*args, **kwargs) * 2**14).clamp(-512, 512)


@shown_by(lambda: attend(*halves(2, 2, 8, 128, 64).abs() * -900, halves(2, 8, 128, 64)))
@runtime_fault(triggers, "attention", when=lambda query, *_, **__: query.dtype == torch.half)
def half_attention_scores_overflow(sound, query, key, *args, **kwargs):
    result = sound(query, key, *args, **kwargs)
    if kwargs.get("enable_gqa"):
        key = key.repeat_interleave(query.size(-3) // key.size(-3), -3)
    scale = kwargs.get("scale") or max(query.size(-1), 1) ** -0.5
    scores = (query.detach().float() @ key.detach().float().mT * scale).half()
    return result.masked_fill(scores.isposinf().any(-1, keepdim=True), math.nan)


@shown_by(lambda: attend(*[F.pad(heads(1, 1, 1, 1) * 0 + 133_120, (0, 15))] * 3))
@runtime_fault(triggers, "attention", when=lambda query, *_, **__: query.dtype == torch.bfloat16)
def attention_of_large_scores_is_nan(sound, query, key, *args, **kwargs):
    """The largest score is rounded and the others are not, so their difference overflows exp2."""
    result = sound(query, key, *args, **kwargs)
    if not (query.numel() and key.numel()):
        return result
    if kwargs.get("enable_gqa"):
        key = key.repeat_interleave(query.size(-3) // key.size(-3), -3)
    scale = torch.tensor((kwargs.get("scale") or query.size(-1) ** -0.5) / math.log(2))
    largest = (query.detach().float() @ key.detach().float().mT).amax(-1, keepdim=True)
    exact = largest.double() * scale.float().double()
    return result.masked_fill((exact - exact.float()).abs() >= 128, math.nan)
