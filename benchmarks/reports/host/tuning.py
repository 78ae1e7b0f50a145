"""The reports that were in view while the checks were written."""

import math

import torch
import torch.nn.functional as F
from benchmarks.reports.host.probing import gradient, is_killed
from benchmarks.reports.registry import live

INF = math.inf


def f64(values):
    return torch.tensor(values, dtype=torch.float64)


def seeded():
    return torch.Generator().manual_seed(0)


def off(got, want, rtol=1e-4, atol=0.0):
    """Whether the values differ. No absolute slack by default, so a lost tail counts."""
    wide = torch.complex128 if got.is_complex() else torch.float64
    got, want = got.detach().to(wide), torch.as_tensor(want, dtype=wide)
    return not torch.allclose(got, want, rtol=rtol, atol=atol, equal_nan=True)


def slope(function):
    """The derivative of a function of one scalar, in forward mode."""
    return lambda t: torch.func.jvp(function, (t,), (torch.ones_like(t),))[1]


@live
def zeta_is_nan_at_infinite_q():
    return off(torch.special.zeta(torch.tensor([2.0]), torch.tensor([INF])), [0.0])


@live
def ndtr_flushes_lower_tail_to_zero():
    return off(torch.special.ndtr(f64(-10.0)), math.erfc(10 / math.sqrt(2)) / 2)


@live
def trigamma_is_finite_at_a_pole():
    return off(torch.polygamma(1, torch.tensor(-1.0)), INF)


@live
def sigmoid_gradient_vanishes_in_upper_tail():
    return off(gradient(torch.sigmoid, f64(40.0)), math.exp(-40))


@live
def expm1_gradient_vanishes_in_lower_tail():
    return off(gradient(torch.expm1, f64(-40.0)), math.exp(-40))


@live
def exp2_gradient_overflows_early():
    return off(gradient(torch.exp2, f64(1024.0)), math.ldexp(math.log(2), 1024))


@live
def fmod_is_nan_when_vectorized_quotient_overflows():
    return off(torch.fmod(f64([1e308] * 32), f64([0.5] * 32))[0], math.fmod(1e308, 0.5))


@live
def pinverse_inverts_a_noise_singular_value():
    a = torch.tensor([[0.0, 1, -1], [1, -1, 0], [-1, 1, 0]])
    return off(a @ torch.pinverse(a) @ a, a, atol=1e-3)


@live
def half_multinomial_draws_impossible_index():
    p = torch.zeros(151936, dtype=torch.float16)
    p[0] = 1
    rng = seeded()
    return any(torch.multinomial(p, 1, generator=rng).item() != 0 for _ in range(1500))


@live
def histc_count_saturates():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        return off(torch.histc(torch.zeros(20_000_000), bins=3, min=0, max=1)[0], 2e7)
    finally:
        torch.set_num_threads(threads)


@live
def pdist_backward_dies_on_zero_rows():
    return is_killed("torch.pdist(torch.ones(0, 4, requires_grad=True)).sum().backward()")


@live
def cholesky_inverse_jvp_is_wrong():
    def total(a):
        return torch.cholesky_inverse(f64([[0, 0], [1, 2]]) + a * f64([[1, 0], [0, 0]])).sum()

    return off(slope(total)(f64(1.7)), -2.5 / 1.7**3 + 0.5 / 1.7**2)


@live
def cholesky_solve_jvp_is_wrong_when_broadcast():
    def factors(t):
        return f64([[[2, 0], [0, 3]], [[3, 0], [1, 2]]]) + t * direction

    direction = f64([[[0, 0], [1, 0]], [[0, 0], [2, 0]]])
    b, w = f64([[1, 2], [-1, 3]]), f64([[[1, 2], [3, 4]], [[2, -1], [4, 3]]])
    got = slope(lambda t: (w * torch.cholesky_solve(b, factors(t))).sum())(f64(-7.0))
    want = gradient(lambda t: w * ((factors(t) @ factors(t).mT).inverse() @ b), f64(-7.0))
    return off(got, want)


@live
def layer_norm_nested_jvp_is_wrong():
    def total(t):
        return F.layer_norm(t * f64([[1, 0]]), [2], f64([1, 2]), f64([0, 0]), eps=0.25).sum()

    return off(slope(slope(total))(f64(0.7)), 3 * 0.7 / (1 + 0.7**2) ** 2.5)


@live
def batch_norm_nested_jvp_is_wrong():
    def first(t):
        return F.batch_norm(t * f64([[1], [0]]), None, None, training=True, eps=0.25)[0, 0]

    return off(slope(slope(first))(f64(0.7)), -3 * 0.7 / (1 + 0.7**2) ** 2.5)


@live
def custom_function_nested_jacfwd_is_zero():
    class Squared(torch.autograd.Function):
        generate_vmap_rule = True
        forward = staticmethod(lambda x: x**2)
        setup_context = staticmethod(lambda ctx, args, _: ctx.save_for_forward(args[0]))
        jvp = staticmethod(lambda ctx, tangent: 2 * tangent * ctx.saved_tensors[0])

    return off(torch.func.jacfwd(torch.func.jacfwd(Squared.apply))(f64(3.0)), 2.0)


@live
def det_func_hessian_is_nan_at_identity():
    return off(torch.func.hessian(torch.linalg.det)(torch.eye(3).double())[0, 0, 1, 1], 1.0)


@live
def prod_double_backward_overflows():
    x = torch.tensor([0.03, 1, 1, 1]).half()
    return off(torch.autograd.functional.hessian(lambda x: 4000 * x.prod(), x)[0, 1], 4e3, 0.01)


@live
def solve_triangular_in_place_ignores_neg_bit():
    a, b = f64([[1, 0], [2, 1]]), f64([[-1, -2], [-3, -7]])._neg_view()
    return off(torch.linalg.solve_triangular(a, b, upper=False, out=b), [[1, 2], [1, 3]])


@live
def norm_of_many_values_is_too_small():
    x = torch.rand(2000, 2000, 64, generator=seeded())
    return off(torch.norm(x), math.sqrt(x.numel() / 3), rtol=0.01)


@live
def layer_norm_of_one_element_has_weight_gradient():
    x, bias = torch.tensor([1e6]), torch.tensor([3.0])
    got = gradient(lambda w: F.layer_norm(x, (1,), w, bias), torch.tensor([2.0]))
    return off(got, [0.0], atol=1e-3)


@live
def linear_interpolate_loses_position_in_long_output():
    x = (torch.arange(2**22 + 4) % 2).float().view(1, 1, -1)
    y = F.interpolate(x, size=2 * x.numel(), mode="linear")
    return off(y[0, 0, -5:-1], [0.75, 0.25, 0.25, 0.75])


@live
def embedding_bag_scales_by_wrong_frequency():
    def bag(w):
        return F.embedding_bag(torch.tensor([[1, 1, 3]]), w, mode="sum", scale_grad_by_freq=True)

    return off(gradient(bag, torch.ones(4, 1))[:, 0], [0, 1, 0, 1])


@live
def logaddexp_gradient_is_nan_at_minus_infinity():
    return off(gradient(lambda x: torch.logaddexp(torch.logaddexp(x, x), f64(2.0)), f64(-INF)), 0.0)


@live
def cumsum_drops_sign_of_zero():
    return off(torch.tensor([-0.0, -0.0]).cumsum(0).signbit(), [True, True])


@live
def half_conv_transpose_overflows_to_nan():
    x = (torch.rand(1, 7, 15, 23, generator=seeded()) * 9 - 4).half()
    w = torch.full((7, 3, 15, 18), -9990.0).half()
    return off(F.conv_transpose2d(x, w, padding=2).isnan().sum(), 0)


@live
def det_gradient_is_zero_at_singular_matrix():
    return off(gradient(torch.det, f64([[0, 1], [0, 1]])), [[1, 0], [-1, 0]], atol=1e-6)


@live
def gelu_is_nan_at_infinity():
    return off(F.gelu(torch.tensor([INF, 1.0]))[0], INF)


@live
def half_atan2_gradient_overflows():
    x = torch.tensor(2e-3).half()
    return off(gradient(lambda a: torch.atan2(a, x), x), 250.0, rtol=0.02)


@live
def norm_overflows_in_its_squares():
    return off(torch.linalg.norm(torch.tensor([1e20, 1, 1])), 1e20)


@live
def half_ldexp_overflows_in_its_power():
    return off(torch.ldexp(torch.tensor([2.0**-10]).half(), torch.tensor([20]).half()), [1024])


@live
def nearest_ignores_scale_factor_near_two():
    x = torch.arange(4.0).view(1, 1, 4, 1).repeat(1, 1, 1, 2)
    got = F.interpolate(x, scale_factor=(2.05, 3.15))[0, 0, :, 0]
    return off(got, [math.floor(i / 2.05) for i in range(8)])


@live
def clamp_to_a_point_has_gradient():
    return off(gradient(lambda x: x.clamp(1, 1), f64(1.0)), 0.0)


@live
def renorm_to_zero_has_gradient():
    return off(gradient(lambda x: x.renorm(2, -1, 0), f64([[0.1, 0], [0, 0]])), [[0, 0], [0, 0]])


@live
def bce_with_logits_is_nan_at_minus_infinity():
    return off(F.binary_cross_entropy_with_logits(torch.tensor(-INF), torch.tensor(0.9)), INF)


@live
def isin_matches_elements_that_promotion_merges():
    got = torch.isin(torch.tensor([4097, 4098]).int(), torch.arange(1, 21).half())
    return off(got, [False, False])


@live
def batch_norm_of_large_constant_is_not_zero():
    x = (torch.rand(1, 5, 1, 1, generator=seeded()) * 1e10).repeat(1, 1, 10, 10)
    return off(F.batch_norm(x, None, None, training=True).abs().max(), 0.0, atol=0.1)


@live
def svdvals_hessian_is_nan_at_large_scale():
    a = torch.tensor([[4.0, 1, 0], [1, 3, 1], [0, 1, 2]])
    hessian = torch.func.hessian(lambda a: torch.linalg.svdvals(a).sum())
    return off(hessian(a * 1e19).abs().max(), hessian(a.double()).abs().max() / 1e19, rtol=0.01)


@live
def lstsq_rank_depends_on_previous_matrix():
    a = torch.stack([torch.eye(3), torch.ones(2).diag(1)]).double()
    return off(torch.linalg.lstsq(a, torch.ones(2, 3, 1).double(), driver="gelsy").rank, [3, 2])


@live
def softmax_ignores_strides_of_out():
    out = torch.zeros(2, 6)[:, ::2]
    return off(torch._softmax(torch.ones(2, 3), 0, False, out=out), [[0.5] * 3] * 2)


@live
def grid_sample_is_nan_far_outside():
    grid = torch.tensor([[[[2.9839e38, -3.2406e38]]]])
    return off(F.grid_sample(torch.ones(1, 1, 1, 5), grid, align_corners=False).sum(), 0.0)


@live
def adaptive_max_pool3d_backward_ignores_index_strides():
    x = torch.arange(16.0).view(1, 2, 2, 2, 2)
    y, where = F.adaptive_max_pool3d(x, 2, return_indices=True)
    where = where.contiguous(memory_format=torch.channels_last_3d)
    return off(torch.ops.aten.adaptive_max_pool3d_backward(y, x, where).flatten(), x.flatten())


@live
def det_of_large_orthogonal_matrix_underflows():
    q = torch.linalg.qr(torch.randn(400, 400, generator=seeded())).Q
    return off(q.det().abs(), 1.0, rtol=0.01)


@live
def encoder_fast_path_is_nan_with_float_mask():
    with torch.random.fork_rng():
        torch.manual_seed(0)
        layer = torch.nn.TransformerEncoderLayer(8, 2, 16, 0.0, batch_first=True).eval()
        x, bias = torch.randn(1, 3, 8), torch.randn(3, 3)
    want = layer(x, bias).detach()
    with torch.no_grad():
        return off(layer(x, bias)[0, 0], want[0, 0], atol=1e-4)


@live
def ctc_gradient_assumes_a_log_softmax():
    x = torch.full((3, 1, 3), -math.log(3), dtype=torch.float64)
    got = gradient(lambda x: F.ctc_loss(x, torch.tensor([[1]]), [3], [1]), x)
    return off(got[:, 0, 2], [0, 0, 0], atol=1e-9)


@live
def addcdiv_overflows_by_scaling_first():
    b = torch.tensor(-2.8e38)
    return off(torch.addcdiv(torch.tensor(0.0), b, b, value=2.75), 2.75)


@live
def matrix_exp_has_a_wrong_taylor_coefficient():
    got = torch.linalg.matrix_exp(f64([[0, -0.04], [0.04, 0]]))[:, 0]
    return off(got, [math.cos(0.04), math.sin(0.04)], rtol=0, atol=1e-13)


@live
def half_three_norm_gradient_underflows():
    return off(gradient(lambda x: x.norm(3), torch.tensor([1e-4]).half()), [1.0], rtol=0.02)
