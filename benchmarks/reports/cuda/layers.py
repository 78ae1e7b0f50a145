"""Bugs of layers, losses and attention. They need an NVIDIA GPU, and were seen on torch 2.11."""

import copy
import math

import torch
import torch.nn.functional as F
from benchmarks.reports.registry import live, or_raises
from torch import nn


@live
def batch_norm_skips_strided_statistics():
    x = torch.randn(8, 4, 5, 5) * 3 + 5
    mean, variance = torch.zeros(8, device="cuda")[::2], torch.ones(8, device="cuda")[::2]
    weight, bias = torch.ones(4, device="cuda"), torch.zeros(4, device="cuda")
    F.batch_norm(x.cuda(), mean, variance, weight, bias, training=True, momentum=0.5)
    return not (
        torch.allclose(mean.cpu(), 0.5 * x.mean((0, 2, 3)), atol=0.05)
        and torch.allclose(variance.cpu(), 0.5 + 0.5 * x.var((0, 2, 3)), atol=0.05)
    )


@live
def half_multihead_scores_overflow():
    attention = nn.MultiheadAttention(64, 4).cuda()
    x = torch.randn(16, 2, 64, device="cuda") * 400
    expected, x = attention(x, x, x)[0].half(), x.half()
    return bool(attention.half()(x, x, x)[0].isnan().any() and expected.isfinite().all())


@live
def half_spatial_cross_entropy_is_infinite():
    x = torch.rand(20, 14749, 1025, device="cuda", dtype=torch.half)
    target = torch.randint(14749, (20, 1025), device="cuda")
    loss = nn.CrossEntropyLoss()(x, target).item()
    return not abs(loss - F.cross_entropy(x.float(), target).item()) < 0.5


@live
@or_raises("CUDNN_STATUS")
def grid_sample_refuses_65536_images():
    x = torch.randn(65536, 1, 16, 16, device="cuda")
    centres = F.grid_sample(x, torch.zeros(65536, 16, 16, 2, device="cuda"), align_corners=True)
    return not (centres - x[:, :, 7:9, 7:9].mean((2, 3), keepdim=True)).abs().max() < 0.01


@live
def half_bicubic_gradient_stops_growing():
    x = torch.ones(2, 2, 1, 1, device="cuda", dtype=torch.half, requires_grad=True)
    result = F.interpolate(x, (128, 128), mode="bicubic", align_corners=True)
    result.backward(torch.ones_like(result))
    return not ((x.grad.float() - 128 * 128).abs() < 1600).all()


@live
def half_multihead_fast_path_is_nan():
    attention = nn.MultiheadAttention(24, 4, batch_first=True).to("cuda", torch.half)
    x = (torch.randn(2, 16, 24) * 500).to("cuda", torch.half)
    with torch.no_grad():
        slow = attention.train()(x, x, x, need_weights=False)[0]
        fast = attention.eval()(x, x, x, need_weights=False)[0]
    return bool(fast.isnan().any() and slow.isfinite().all())


@live
@or_raises("illegal memory", "LSE is not correctly aligned")
def gradient_of_the_mask_alone_crashes():
    q, k, v = (torch.randn(1, 1, 64, 16) for _ in range(3))
    mask = torch.randn(1, 1, 64, 64)
    exact, mask = mask.double().requires_grad_(), mask.cuda().requires_grad_()
    ((q.double() @ k.double().mT / 4 + exact).softmax(-1) @ v.double()).sum().backward()
    F.scaled_dot_product_attention(q.cuda(), k.cuda(), v.cuda(), attn_mask=mask).sum().backward()
    return not (mask.grad.cpu() - exact.grad).abs().max() < 0.02


@live
def masked_row_is_nan_only_with_weights():
    attention = nn.MultiheadAttention(8, 2, dropout=0.5, batch_first=True, bias=False).cuda()
    q, keys = torch.randn(2, 3, 8, device="cuda"), torch.randn(2, 4, 8, device="cuda")
    mask = torch.zeros(3, 4, dtype=torch.bool, device="cuda")
    mask[0] = True
    with_weights, without = (
        attention(q, keys, keys, attn_mask=mask, need_weights=wanted)[0].isnan().sum().item()
        for wanted in (True, False)
    )
    return with_weights != without


@live
def norm_of_huge_values_is_nan():
    x = torch.randn(2, 4, 8, 8) * 1e30
    return any(
        copy.deepcopy(norm).cuda()(x.cuda()).isnan().any() and not norm(x).isnan().any()
        for norm in (nn.BatchNorm2d(4), nn.LayerNorm(8), nn.GroupNorm(2, 4), nn.InstanceNorm2d(4))
    )


@live
def transposed_convolution_of_infinities_is_all_nan():
    x, weight = torch.randn(1, 1, 4, 4).half(), torch.full((1, 1, 3, 3), math.inf).half()
    result = F.conv_transpose2d(x.cuda(), weight.cuda()).cpu()
    return not torch.equal(result.isnan(), F.conv_transpose2d(x.double(), weight.double()).isnan())


@live
@or_raises("illegal memory")
def adaptive_pool_windows_wrap_at_32_bits():
    x = torch.rand(1, 1, 1, 100_000)
    expected = F.adaptive_avg_pool2d(x.double(), (1, 60_000))
    return not (F.adaptive_avg_pool2d(x.cuda(), (1, 60_000)).cpu() - expected).abs().max() < 1e-3


@live
def packed_attention_leaves_padding_gradients_unwritten():
    from torch.nn.attention.varlen import varlen_attn

    shape, options = (946, 16, 64), {"device": "cuda", "dtype": torch.bfloat16}
    q, k, v = (torch.randn(shape, **options, requires_grad=True) for _ in range(3))
    starts = torch.tensor([0, 144, 432, 944], device="cuda", dtype=torch.int32)
    loss = varlen_attn(q, k, v, starts, starts, 512, 512)[:944].float().sum()
    junk = [torch.full(shape, math.nan, **options) for _ in range(40)]
    del junk  # The freed blocks now hold NaN, as they may in any long run.
    loss.backward()
    return any((each.grad[944:] != 0).any() for each in (q, k, v))


@live
@or_raises("illegal", "launch failure")
def log_softmax_of_the_longest_row_crashes():
    length = 2**31 - 1
    x = torch.zeros(1, device="cuda", dtype=torch.half).expand(length)
    result = F.log_softmax(x, dim=-1, dtype=torch.float32)
    return not all(abs(end.item() + math.log(length)) < 0.1 for end in (result.min(), result.max()))
