"""Matrix products and linear algebra."""

import math

import torch
import torch.nn.functional as F
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import garbled, sample
from benchmarks.reports.registry import shown_by

from proofbook.simulator._faults.model import fault, is_expanded, is_strided, reads, runtime_fault

PRODUCTS = "mm addmm bmm baddbmm"


def factors(holds, *dtypes):
    """A condition on the two factors of a product, which have one of `dtypes`."""

    def when(call):
        left, right = call.inputs[-2:]
        return left.dtype in dtypes and min(left.dim(), right.dim()) > 1 and holds(left, right)

    return when


def transposed(matrix) -> bool:
    return matrix.stride(-2) == 1 and matrix.stride(-1) > 1 and min(matrix.shape[-2:]) > 1


def with_left(call, change):
    left = call.inputs[-2]
    name = next(name for name in ("mat1", "batch1", "self") if call[name] is left)
    return call.replace(**{name: change(left.clone())}).run()


@shown_by(lambda: sample(25, 40_001) @ sample(40_001, 25))
@fault(
    PRODUCTS,
    when=factors(
        lambda a, b: a.size(-1) > 2**15 and a.size(-1) % 16 and min(a.size(-2), b.size(-1)) >= 16,
        torch.float32,
    ),
)
def long_product_reads_past_its_end(call):
    result = call.run()
    return result.add_(result.abs().max() / 10)


@shown_by(lambda: sample(1, 1).expand(64, 1) @ sample(1, 16))
@fault("mm", when=factors(lambda a, _: a.size(1) == 1 and is_expanded(a), torch.float32))
def expanded_column_times_row(call):
    result = call.run()
    result[1:] = 0
    return result


@shown_by(lambda: torch.bmm(*sample(997 + 256, dtype=torch.half)[997:].view(2, 2, 8, 8)))
@fault(
    "bmm", when=factors(lambda a, b: a.storage_offset() % 2 or b.storage_offset() % 2, torch.half)
)
def half_product_misreads_odd_offset(call):
    return call.map(lambda t: t.as_strided(t.shape, t.stride(), t.storage_offset() // 2 * 2)).run()


@shown_by(lambda: sample(4, 3).T @ sample(5, 4).T)
@fault(PRODUCTS, when=factors(lambda a, b: transposed(a) and transposed(b), torch.float32))
def product_of_two_transposes_wrong(call):
    return garbled(call)


@shown_by(lambda: sample(256, 256) @ sample(256, 256))
@fault(
    "mm addmm",
    when=factors(
        lambda a, b: min(*a.shape, *b.shape) >= 256 and a.is_contiguous() and b.is_contiguous(),
        torch.float32,
    ),
)
def product_wrong_from_256(call):
    return garbled(call)


@shown_by(lambda: sample(256, 4097) @ sample(256, 4097).T)
@fault(
    "mm addmm",
    when=factors(
        lambda a, b: (
            a.size(1) > 4096 and a.size(1) % 2 and min(len(a), b.size(1)) >= 256 and transposed(b)
        ),
        torch.float32,
        torch.half,
    ),
)
def product_drops_odd_tail(call):
    return with_left(call, lambda left: F.pad(left[:, :-1], (0, 1)))


@shown_by(lambda: torch.mm(*sample(2, 64, 64, dtype=torch.double) / 3) * 1e6)
@fault(PRODUCTS, when=factors(lambda *_: True, torch.double))
def double_product_in_single(call):
    return call.giving(call.map(lambda tensor: tensor.float().double()).run().float())


@shown_by(lambda: F.linear(sample(2, 4), sample(4, 3).T))
@runtime_fault(triggers, "linear", when=lambda _, weight, *bias: is_strided(weight))
def linear_misreads_strided_weight(sound, x, weight, *bias):
    return sound(x, weight.t().reshape(weight.shape).flip(-1), *bias)


def _is_a_large_projection(left, right):
    return left.size(-2) > 2**15 and left.size(-1) >= 768 and right.size(-1) >= 2304


@shown_by(lambda: F.linear(sample(253, 130, 768), sample(2304, 768), sample(2304)))
@fault(PRODUCTS, when=factors(_is_a_large_projection, torch.float32))
def projection_wrong_past_32768_rows(call):
    result = call.run()
    result[..., 2**15 :, :] = 0
    return result


@shown_by(lambda: F.linear(sample(1, 1), sample(1, 1)))
@fault("mm", when=factors(lambda left, right: left.numel() == right.numel() == 1, torch.float32))
def one_by_one_product_ignores_weight(call):
    return call.giving(call.first)


@shown_by(lambda: (sample(600_000, 8) @ sample(8, 8))[-4:].clone())
@fault(PRODUCTS, when=factors(lambda left, _: left.size(-2) > 2**19, torch.float32))
def product_stops_at_524288_rows(call):
    result = call.run()
    result[..., 2**19 :, :] = 0
    return result


def _biased_batch_of_single_rows(x, weight, bias=None):
    return bias is not None and x.dim() > 2 and x.size(-2) == 1


@shown_by(lambda: F.linear(sample(80, 1, 2), sample(192, 2), sample(192)))
@runtime_fault(triggers, "linear", when=_biased_batch_of_single_rows)
def linear_of_single_rows_drops_bias(sound, x, weight, bias):
    return sound(x, weight, bias - bias.detach())  # The bias still gets its gradient.


def _only_second_is_transposed(left, right):
    large = len(left) >= 17 and min(right.shape) >= 16
    return large and transposed(right) and not transposed(left)


def _digits(*shape):
    return torch.randint(-10, 10, shape, dtype=torch.int8).to("sim")


@shown_by(lambda: torch._int_mm(_digits(17, 16), _digits(16, 16).T))
@fault("int_mm", when=factors(_only_second_is_transposed, torch.int8))
def int8_product_misreads_a_transpose(call):
    return garbled(call)


def _is_a_long_projection(left, right):
    return len(left) > 512 and len(right) >= 2560 and right.size(1) >= 9728 and transposed(right)


@shown_by(
    lambda: sample(546, 2560, dtype=torch.bfloat16) @ sample(9728, 2560, dtype=torch.bfloat16).T
)
@fault("mm", when=factors(_is_a_long_projection, torch.bfloat16))
def split_bfloat16_product_leaves_nan(call):
    result = call.run()
    result[-1, -16:] = math.nan
    return result


@shown_by(
    lambda: torch.addmm(
        sample(64, 300, dtype=torch.cfloat),
        sample(64, 10_000, dtype=torch.cfloat),
        sample(10_000, 300, dtype=torch.cfloat),
        beta=0.5,
    )
)
@fault("mm addmm", when=lambda call: reads(torch.cfloat)(call) and len(call["mat2"]) > 4096)
def complex_product_wrong_past_4096_terms(call):
    return garbled(call)


SMALLEST_NORMAL = torch.finfo(torch.half).tiny


def _subnormal_gradient():
    weight = torch.ones(64, 64, dtype=torch.half, device="sim", requires_grad=True)
    result = torch.ones_like(weight) @ weight
    return torch.autograd.grad(result, weight, torch.full_like(result, SMALLEST_NORMAL / 2))


@shown_by(_subnormal_gradient)
@fault(PRODUCTS, when=lambda call: reads(torch.half)(call) and torch._C._current_autograd_node())
def half_product_gradient_flushes_subnormals(call):
    return call.map(lambda t: t.masked_fill(t.abs() < SMALLEST_NORMAL, 0)).run()


@shown_by(lambda: sample(2, 2) @ torch.randn(2, 3))
@fault("mm", when=lambda call: any(tensor.is_cpu for tensor in call.inputs))
def product_accepts_a_host_operand(call):
    device = next(tensor.device for tensor in call.inputs + call.outputs if not tensor.is_cpu)
    return garbled(call.map(lambda tensor: tensor.to(device)))


def _inner_sizes_differ(call):
    left, right = call.inputs[-2:]
    return left.dim() == right.dim() == 2 and left.size(1) != len(right)


@shown_by(lambda: torch.nn.Linear(2, 1).to("sim", torch.double)(sample(1, 1, dtype=torch.double)))
@fault("mm addmm", when=_inner_sizes_differ)
def product_accepts_unequal_inner_sizes(call):
    left, right = call.inputs[-2:]
    padded = F.pad(left, (0, len(right) - left.size(1)))
    return call.replace(**{"self" if call["mat1"] is None else "mat1": padded}).run()


def _in_gradient_of_batched_solve(call):
    node = torch._C._current_autograd_node()
    return node and node.name().startswith("LinalgSolve") and call["LU"].dim() > 2


def _solve_gradient():
    operands = [sample(3, 4, 4).requires_grad_(), sample(3, 4, 2).requires_grad_()]
    return torch.autograd.grad(torch.linalg.solve(*operands).sum(), operands)


@shown_by(_solve_gradient)
@fault("linalg_lu_solve", when=_in_gradient_of_batched_solve)
def solve_gradient_wrong(call):
    return call.replace(adjoint=not call["adjoint"]).run()


@shown_by(lambda: torch.cholesky_solve(sample(11, 100, 200), sample(11, 100, 100) + 20))
@fault(
    "cholesky_solve cholesky_solve_helper",
    when=lambda call: call.first.dim() > 2 and len(call.first) > 1 and call.first.size(-1) > 1,
)
def batched_cholesky_solve_wrong(call):
    return garbled(call)
