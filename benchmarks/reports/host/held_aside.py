"""The reports that were held aside."""

import math

import torch
import torch.nn.functional as F
from benchmarks.reports.host.probing import gradient, is_killed
from benchmarks.reports.registry import differ, live, or_raises


@live
@or_raises("forward gradient that has a different size")
def norm_scalar_overload_tangent_keeps_reduced_dims():
    x = torch.tensor([[3.0, 4.0]])
    _, tangent = torch.func.jvp(lambda t: torch.ops.aten.norm.Scalar(t, 2), (x,), (x,))
    return differ(tangent, torch.tensor(5.0))


@live
def poisson_nll_loss_complex_overflow_has_nan_imaginary_part():
    loss = F.poisson_nll_loss(torch.tensor([100 + 0j]), torch.zeros(1), log_input=True)
    return math.isnan(loss.imag.item())


@live
def hardtanh_gradient_at_nan_depends_on_position():
    grad = gradient(F.hardtanh, torch.full((67,), math.nan))
    return differ(grad[0], grad[-1]) and not bool(grad.isnan().all())


@live
def chebyshev_u_of_nan_is_a_stale_number():
    x = torch.tensor([[-math.inf, -0.0], [math.nan, 0.0], [math.inf, 1.0]]).t()
    return not math.isnan(torch.special.chebyshev_polynomial_u(x, 5)[0, 1].item())


@live
def histc_with_equal_nonzero_bounds_counts_everything():
    return torch.histc(torch.tensor([1.0, 3.0, 7.0, 8.0]), 5, 7, 7).sum().item() != 1


@live
def embedding_bag_max_reads_past_last_offset():
    weight = torch.tensor([[1.0], [5.0], [9.0]])
    offsets = torch.tensor([0, 2])
    out = F.embedding_bag(torch.arange(3), weight, offsets, mode="max", include_last_offset=True)
    return out.item() != 5


@live
def to_contiguous_format_leaves_transpose_strided():
    return not torch.zeros(2, 2).t().to(memory_format=torch.contiguous_format).is_contiguous()


@live
def unique_along_dim_with_nan_keeps_duplicates():
    x = torch.tensor([0, math.nan, 2, math.nan, 2, 1, 0, 1, 2, 0])
    out = x.unique(dim=0)
    return out[~out.isnan()].tolist() != [0, 1, 2]


@live
@or_raises("ZeroTensors are immutable")
def mse_loss_mean_jvp_of_grad_writes_to_zero_tensor():
    slope = torch.func.grad(lambda x: F.mse_loss(x, torch.zeros(2)))
    return differ(torch.func.jvp(slope, (torch.ones(2),), (torch.ones(2),))[1], torch.ones(2))


@live
@or_raises("The expanded size of the tensor")
def sparse_sum_over_dense_dim_backward_raises():
    x = torch.sparse_coo_tensor([[0, 0, 0], [0, 1, 2]], torch.ones(3, 5, 5), (5, 5, 5, 5))
    x = x.coalesce().requires_grad_()
    y = torch.sparse.sum(x, dim=2)
    (grad,) = torch.autograd.grad(y, x, torch.ones(y.shape).to_sparse(2))
    return differ(grad.coalesce().values(), torch.ones(3, 5, 5))


@live
def complex_sigmoid_of_minus_infinity_is_nan():
    return bool(torch.sigmoid(torch.tensor(complex(-math.inf, 1))).isnan())


@live
def heaviside_of_nan_is_zero():
    return not math.isnan(torch.heaviside(torch.tensor([math.nan]), torch.ones(1)).item())


@live
def lcm_of_int32_minimum_kills_the_process():
    return is_killed(
        "torch.tensor([-2**31], dtype=torch.int32).lcm_(torch.tensor(26213, dtype=torch.int16))"
    )


@live
def softmax_gradient_loses_the_dominant_entry():
    z = torch.tensor([37.42994775023705, 0], dtype=torch.float64)
    got = gradient(lambda t: t.softmax(0)[0], z)[0].item()
    tail = math.exp(-z[0].item())
    return not math.isclose(got, tail / (1 + tail) ** 2, rel_tol=1e-3)


@live
@or_raises("Expected isFloatingType")
def addr_of_real_and_complex_backward_raises():
    ones = torch.ones(2, dtype=torch.float64)
    matrix = torch.ones(2, 2, dtype=torch.float64)
    grad = gradient(lambda m: torch.addr(m, ones, ones.to(torch.complex128)).real, matrix)
    return differ(grad, matrix)


@live
@or_raises("Expected result Tensor to be of format CSR")
def product_of_two_csc_tensors_raises():
    x = (2 * torch.eye(3)).to_sparse_csc()
    return (x * x).to_dense().tolist() != (4 * torch.eye(3)).tolist()


@live
def bernoulli_log_prob_of_impossible_outcome_is_finite():
    never = torch.distributions.Bernoulli(torch.tensor(0.0))
    return never.log_prob(torch.tensor(1.0)).item() != -math.inf


@live
@or_raises("INTERNAL ASSERT FAILED")
def pow_of_bool_base_backward_hits_internal_assert():
    return differ(gradient(lambda x: True**x, torch.ones(1)), torch.zeros(1))


@live
@or_raises("MKL FFT error")
def rfft_of_empty_batch_raises():
    return torch.fft.rfft(torch.zeros(0, 2, 16)).shape != (0, 2, 9)


@live
def fused_sgd_leaves_bfloat16_parameter_unchanged():
    parameter = torch.ones(64, dtype=torch.bfloat16, requires_grad=True)
    parameter.grad = torch.ones_like(parameter)
    torch.optim.SGD([parameter], lr=0.5, fused=True).step()
    return parameter[0].item() != 0.5


@live
def int_mm_of_row_with_zero_stride_writes_nothing():
    row = torch.ones(512, dtype=torch.int8).as_strided((1, 512), (0, 1))
    out = torch.full((1, 512), -1, dtype=torch.int32)
    torch._int_mm(row, torch.ones(512, 512, dtype=torch.int8), out=out)
    return bool((out != 512).any())


@live
@or_raises("view size is not compatible")
def kron_with_transposed_operand_raises():
    return differ(torch.kron(torch.ones(4, 4), torch.ones(4, 4).T), torch.ones(16, 16))


@live
def clamp_min_gradient_at_bound_is_not_the_least_subgradient():
    return gradient(lambda x: x.clamp_min(0.0), torch.tensor(0.0)).item() != 0


@live
def cross_entropy_gradient_loses_the_target_entry():
    logits = torch.tensor([[37.43, 0.0]], dtype=torch.float64)
    grad = gradient(lambda z: F.cross_entropy(z, torch.tensor([0])), logits)
    return not math.isclose(grad[0, 0].item(), -1 / (1 + math.exp(37.43)), rel_tol=0.1)
