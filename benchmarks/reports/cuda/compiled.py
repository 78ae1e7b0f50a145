"""Bugs of `torch.compile`. They need an NVIDIA GPU, and were seen on torch 2.11."""

import copy
import math

import torch
from benchmarks.reports.registry import live, or_raises
from torch import nn
from torch.nn.attention.flex_attention import flex_attention


@live
@or_raises("overwritten")
def cuda_graph_overwrites_accumulated_gradients():
    model = nn.Linear(10, 1).cuda()
    eager = copy.deepcopy(model)
    compiled = torch.compile(model, fullgraph=True, mode="reduce-overhead")
    batches = torch.randn(5, 16, 10, device="cuda")
    for x in batches:
        eager(x).pow(2).mean().backward()
    for x in batches:
        torch.compiler.cudagraph_mark_step_begin()
        compiled(x.clone()).clone().pow(2).mean().backward()
    return not (model.weight.grad - eager.weight.grad).abs().max() < 0.02


@live
def boolean_max_points_at_a_false():
    def position(x):
        return x.max(1, keepdim=True)[1]

    x = torch.zeros(4, 8, 32, dtype=torch.bool, device="cuda")
    x[:, 4:] = True
    return not torch.equal(torch.compile(position)(x), position(x))


@live
def minimum_of_two_zeros_is_positive():
    a, b = (torch.tensor([zero], dtype=torch.bfloat16, device="cuda") for zero in (-0.0, 0.0))
    result = torch.compile(lambda x, y: torch.minimum(x, y))(a, b)
    return not torch.equal(result.cpu().signbit(), torch.minimum(a, b).cpu().signbit())


@live
def bessel_i0_of_infinity_differs_from_eager():
    x = torch.tensor([math.inf, -math.inf, 1.0], device="cuda")
    result = torch.compile(lambda x: torch.special.i0(x))(x)
    return not torch.allclose(result, torch.special.i0(x), atol=1e-3, equal_nan=True)


@live
def signbit_misses_a_double_minus_zero():
    x = torch.tensor([-0.0, 0.0, -1.0, 1.0], dtype=torch.float64, device="cuda")
    return torch.compile(lambda x: torch.signbit(x))(x).tolist() != [True, False, True, False]


@live
@or_raises("illegal memory")
def flex_attention_gradient_wraps_at_32_bits():
    options = {"device": "cuda", "dtype": torch.bfloat16}
    q = torch.randn(704, 1, 256, 128, **options).requires_grad_()
    k, v = (
        torch.randn(24_000, 704, 128, **options).permute(1, 0, 2).unsqueeze(1).requires_grad_()
        for _ in range(2)
    )
    result = torch.compile(flex_attention, dynamic=False)(q, k, v)
    found = [
        g[-1:].float() for g in torch.autograd.grad(result, (q, k, v), torch.ones_like(result))
    ]
    q, k, v = (each.detach()[-1:].float().requires_grad_() for each in (q, k, v))
    exact = torch.autograd.grad(((q @ k.mT / 128**0.5).softmax(-1) @ v).sum(), (q, k, v))
    pairs = zip(found, exact, strict=True)
    return not all((a - b).abs().max() / b.abs().max() < 0.2 for a, b in pairs)


@live
def norm_of_summed_embeddings_wrong():
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.tables = nn.ModuleList(nn.Embedding(4, 192) for _ in range(5))
            self.projection = nn.Linear(2, 192, bias=False)
            self.weight = nn.Parameter(torch.ones(192))

        def forward(self, ids, features):
            x = self.tables[0](ids[..., 0])
            for at in range(1, 5):
                x = x + self.tables[at](ids[..., at])
            x = x + self.projection(features)
            return x * torch.rsqrt(x.float().pow(2).mean(-1, keepdim=True) + 1e-6) * self.weight

    def is_wrong(with_gradients):
        with torch.set_grad_enabled(with_gradients), torch.autocast("cuda", torch.bfloat16):
            return not (torch.compile(model)(*inputs) - model(*inputs)).abs().max() < 0.2

    model = Model().cuda()
    inputs = torch.randint(4, (96, 8, 5), device="cuda"), torch.randn(96, 8, 2, device="cuda")
    return is_wrong(True) or is_wrong(False)


@live
def shifted_copy_loses_its_clone():
    def shift(x):
        x[1:] = x[:-1].clone()
        return x

    compiled = torch.compile(shift)
    inputs = (torch.rand(1024, 2048, device="cuda") for _ in range(10))  # It is a race.
    return any((compiled(x.clone()) != shift(x.clone())).any() for x in inputs)
