"""Bugs of operators and their derivatives. They need an NVIDIA GPU, and were seen on torch 2.11."""

import math

import torch
from benchmarks.reports.registry import live, or_raises


def _double(values, **options):
    return torch.tensor(values, dtype=torch.float64, device="cuda", **options)


def _twice_backward(function, x) -> float:
    (first,) = torch.autograd.grad(function(x), x, create_graph=True)
    return torch.autograd.grad(first, x)[0].item()


def _twice_forward(function, x) -> float:
    def slope(x):
        return torch.func.jvp(function, (x,), (torch.ones_like(x),))[1]

    return torch.func.jvp(slope, (x,), (torch.ones_like(x),))[1].item()


@live
def sharp_beta_draws_pile_up_at_half():
    concentration = torch.tensor(0.01, device="cuda")
    x = torch.distributions.Beta(concentration, concentration).sample((100_000,))
    middle = ((x > 0.4) & (x < 0.6)).float().mean()  # 0.004 of them belong there
    return not (middle < 0.03 and abs(x.mean() - 0.5) < 0.03)


@live
def complex_tan_of_infinity_is_all_nan():
    return torch.tan(torch.tensor(complex(-math.inf, 0), device="cuda")).item().imag != 0


@live
def complex_zero_to_the_zero_is_nan():
    power = torch.tensor(0j, device="cuda") ** torch.tensor(0, device="cuda")
    return not abs(power.item() - 1) < 1e-3


@live
def addmm_into_its_operand_is_zero():
    x = torch.ones(5, 5, device="cuda")
    torch.addmm(torch.zeros(5, 5, device="cuda"), x, torch.eye(5, device="cuda"), out=x)
    return not (x - 1).abs().max() < 1e-2


@live
def dirichlet_gradient_of_large_concentration_is_nan():
    x = torch.tensor([0.15497829020023346, 0.845021665096283])
    alpha, total = torch.tensor([14539.8583984375, 79369.6484375]), torch.full((2,), 93909.5078125)
    result = torch._dirichlet_grad(x.cuda(), alpha.cuda(), total.cuda()).cpu()
    expected = torch._dirichlet_grad(x.double(), alpha.double(), total.double())
    return not torch.allclose(result.double(), expected, rtol=0.2, atol=0)


@live
def quantile_towards_infinity_is_nan():
    x = torch.tensor([0.0, math.inf], device="cuda")
    return not x.quantile(torch.tensor([0.4, 0.6], device="cuda")).isposinf().all()


@live
def indexed_bfloat16_mean_stops_counting():
    source = (torch.arange(512, device="cuda") % 2).bfloat16()
    index = torch.zeros(512, dtype=torch.int32, device="cuda")
    mean = source.new_zeros(1).index_reduce(0, index, source, "mean")
    return not abs(mean.item() - 256 / 513) < 0.1


@live
@or_raises("illegal memory access", "misaligned address")
def tall_sparse_product_is_misaligned():
    a, b = torch.randn(2, 291105, 1), torch.randn(2, 1, 1)
    return not (torch.bmm(a.to_sparse().cuda(), b.cuda()).cpu() - a * b).abs().max() < 1e-2


@live
def non_blocking_download_loses_conjugation():
    def is_wrong(values):
        source = values.cuda().conj()
        target = torch.zeros(8, dtype=torch.complex64, pin_memory=True)
        target.copy_(source, non_blocking=True)
        torch.cuda.synchronize()
        return not torch.equal(target, values.conj_physical())

    return any(is_wrong(torch.randn(8, dtype=torch.complex64)) for _ in range(100))


@live
def int64_arange_truncates_its_end():
    return torch.arange(0, 0.5, 1, dtype=torch.int64, device="cuda").tolist() != [0]


@live
def complex_abs_overflows_early():
    z = torch.full((3, 3), complex(1, torch.finfo(torch.float64).max), dtype=torch.complex128)
    return not torch.absolute(z.cuda()).isfinite().all()


@live
def byte_comparison_wraps_a_negative_bound():
    x = torch.arange(1, 5, device="cuda").to(torch.uint8)
    bound = torch.tensor(-19, dtype=torch.int8, device="cuda")
    return any(torch.le(x, bound).tolist() + torch.ge(bound, x).tolist())


@live
def std_overflows_with_its_variance():
    x = 1e20 + 1e19 * torch.randn(1000)
    return not abs(x.cuda().std().item() / x.double().std().item() - 1) < 1e-2


@live
def relu_drops_the_sign_of_zero():
    x = torch.tensor([-0.0])
    return not torch.equal(torch.relu(x.cuda()).cpu().signbit(), torch.relu(x).signbit())


@live
def signbit_misses_a_negative_half_nan():
    x = torch.full((3,), 0xFE00 - 0x10000, dtype=torch.int16).view(torch.float16)
    return not torch.signbit(x.cuda()).all()


@live
def gcd_of_the_lowest_integer_is_negative():
    a = torch.tensor([124, -128, -126], dtype=torch.int8, device="cuda")
    b = torch.tensor([124, 124, 126], dtype=torch.int8, device="cuda")
    return torch.gcd(a, b).tolist() != [124, 4, 126]


@live
@or_raises("illegal memory access")
def bincount_wraps_at_32_bits():
    value = 2**31 + 999
    return torch.bincount(torch.full((2,), value, device="cuda"))[value].item() != 2


@live
def float8_product_ignores_its_result_scale():
    dtype, one = torch.float8_e4m3fn, torch.ones((), device="cuda")
    a, b = (torch.full((32, 32), 0.5, device="cuda").to(dtype) for _ in range(2))
    plain, scaled = (
        torch._scaled_mm(a, b.t(), one, one, scale_result=one * scale, out_dtype=dtype).float()
        for scale in (1.0, 4.0)
    )
    return torch.equal(plain, scaled)


@live
def bessel_i1_overflows_early():
    return not abs(torch.special.i1(_double([713.0])).item() / 6.700424559186402e307 - 1) < 1e-3


@live
def second_derivative_of_exp2_overflows_early():
    second = _twice_backward(torch.exp2, _double(1024.0, requires_grad=True))
    return not abs(second / math.ldexp(math.log(2) ** 2, 1024) - 1) < 1e-3


@live
def forward_hessian_of_det_wrong():
    x, turn = _double([[1.3, 0.4], [-0.7, 0.9]]), _double([[0, 1], [-1, 0]])
    hessian = torch.func.jacfwd(torch.func.jacfwd(torch.linalg.det))(x)
    return not (hessian - torch.einsum("ik,jl->ijkl", turn, turn)).abs().max() < 1e-3


@live
def ldexp_of_negative_exponent_gets_no_gradient():
    x = _double(0.7, requires_grad=True)
    exponents = torch.tensor([1, -2], dtype=torch.int32, device="cuda")
    torch.ldexp(torch.stack([x, x**2]), exponents).sum().backward()
    return not abs(x.grad.item() - 2.35) < 1e-3


@live
def nested_tangent_of_householder_product_wrong():
    def total(x):
        reflector = torch.stack([torch.ones_like(x), x])[:, None]
        return torch.linalg.householder_product(reflector, (2 / (1 + x**2))[None]).sum()

    return not abs(_twice_forward(total, _double(0.7)) - 1.556251320682393) < 1e-3


@live
def nested_tangent_of_cumprod_wrong_at_zero():
    weights = _double([[1, 2, 3], [4, 5, 6]])

    def total(x):
        factors = torch.stack([x, x + 1, 2 - x, x - 1, 2 * x + 1, x + 3]).view(2, 3)
        return (weights * factors.cumprod(-1, dtype=torch.float64)).sum()

    return not abs(_twice_forward(total, _double(1.0)) - 144) < 1e-3


@live
def second_derivative_of_logaddexp_is_nan():
    def total(x):
        column = torch.stack([x + 2, -2 * x])[:, None]
        row = torch.stack([x / 2 - 1, 3 - x, 2 * x + 1])[None]
        return (_double([[1, 2, -1], [3, -2, 4]]) * torch.logaddexp(column, row)).sum()

    return not abs(_twice_backward(total, _double(-800.0, requires_grad=True))) < 1e-6
