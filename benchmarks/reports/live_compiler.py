"""Bugs of `torch.compile` on the host that the installed version has."""

import contextlib

import torch
from benchmarks.reports.compiler import miscompiled
from benchmarks.reports.registry import differ, live
from torch.autograd import forward_ad
from torch.nn import functional


@live
def size_taken_for_data():
    return miscompiled(lambda x: torch.Tensor(x.size()).zero_(), torch.ones(1, 4))


@live
def adding_zeros_keeps_minus_zero():
    return miscompiled(lambda x: 1 / (x.ceil() + torch.zeros_like(x)), torch.tensor([-0.5, -0.1]))


@live
def flip_read_after_index_put():
    def update(x):
        x.index_put_((torch.arange(len(x)),), x * 2)
        return x.add_(x.flip(0))

    return miscompiled(update, torch.rand(4, 8))


@live
def foreach_reads_what_it_writes():
    def update(x):
        torch._foreach_add_([x], [x.flip(0)])
        return x

    return miscompiled(update, torch.rand(8, 8))


@live
def scattered_result_aliases_input():
    def update(x, part):
        updated = x.slice_scatter(part, end=1)
        x.copy_(updated)
        return updated

    x = torch.rand(3)
    return torch.compile(update)(x, torch.rand(1)).data_ptr() == x.data_ptr()


@live
def scalar_stale_after_graph_break():
    def step(weight, gradient, mean, square, count):
        count.add_(1)
        mean.mul_(0.9).add_(gradient, alpha=0.1)
        square.mul_(0.999).addcmul_(gradient, gradient, value=0.001)
        steps = count.item()
        scale = (square.sqrt() / (1 - 0.999**steps) ** 0.5).add_(1e-8)
        weight.addcdiv_(mean, scale, value=-0.001 / (1 - 0.9**steps))

    def train(weight, gradient):
        state = torch.zeros_like(weight), torch.zeros_like(weight), torch.tensor(0.0)
        weight = weight.clone()
        for _ in range(5):
            step(weight, gradient, *state)
        return weight

    return miscompiled(train, torch.linspace(-1, 1, 8), torch.linspace(2, 1, 8))


@live
def backward_ignores_disabled_autocast():
    x, weight = torch.randn(4, 64), torch.randn(64, 64, requires_grad=True)

    def exact(x):
        with torch.autocast("cpu", enabled=False):
            return x @ weight.T

    with torch.autocast("cpu", dtype=torch.bfloat16):
        results = exact(x), torch.compile(exact, backend="aot_eager")(x)
    return differ(*(torch.autograd.grad(result.sum(), weight) for result in results))


@live
def bernoulli_takes_any_probability():
    with contextlib.suppress(RuntimeError):  # which eager raises
        return torch.compile(torch.bernoulli)(torch.tensor([1.5, -1.0])) is not None
    return False


@live
def small_linear_takes_mixed_dtypes():
    with contextlib.suppress(RuntimeError):  # which eager raises
        return torch.compile(torch.nn.Linear(1, 1))(torch.randn(1, 1).half()) is not None
    return False


@live
def cumsum_of_a_constant_ignores_dtype():
    def count():
        return torch.ones(2, 4, dtype=torch.bool).cumsum(1, dtype=torch.bfloat16).contiguous()

    return miscompiled(count)


@live
def nested_region_reuses_another_branch():
    @torch.compiler.nested_compile_region
    def wave(layer, x):
        return x.sin() if layer.odd else x.cos()

    @torch.compiler.nested_compile_region
    def block(layer, x):
        return wave(layer, x) + 1

    first, second = torch.nn.Module(), torch.nn.Module()
    first.odd, second.odd = True, False
    return miscompiled(lambda x: block(first, x) + block(second, x), torch.rand(8))


@live
def method_loses_write_to_its_closure():
    calls = []

    class Recorder:
        def record(self):
            calls.append(1)

    def step(x):
        Recorder().record()
        return x + 1

    torch.compile(step)(torch.ones(2))
    return not calls


@live
def dtype_view_read_after_later_write():
    def update(x):
        halves = (x.view(torch.int32) * 2).sub_(-4)
        x[:, 2:5] = 2
        return halves.view(torch.int64)

    return miscompiled(update, torch.arange(24).view(4, 6))


@live
def copy_sees_later_write_to_its_source():
    def update(target, source):
        target[0:, :] = source[0:, :]
        source.add_(1)
        return target

    return miscompiled(update, torch.zeros(3, 4), torch.rand(3, 4))


@live
def scattered_result_zeroed_with_input():
    def update(x, rows):
        result = x.slice_scatter(rows, start=1, end=3)
        x.zero_()
        return result

    return miscompiled(update, torch.rand(4, 6), torch.rand(2, 6))


@live
def copysign_forgets_transposed_layout():
    return miscompiled(torch.copysign, torch.rand(6, 5).T, torch.randn(5, 6))


@live
def sinh_overflows_early():
    return miscompiled(torch.sinh, torch.tensor([88.9, 89.0, 89.2, -89.0]))


@live
def func_grad_skips_custom_backward():
    class Blocked(torch.autograd.Function):
        @staticmethod
        def forward(x):
            return x.sin()

        @staticmethod
        def setup_context(ctx, inputs, output):
            pass

        @staticmethod
        def backward(ctx, gradient):
            return gradient * 0

    return miscompiled(torch.func.grad(lambda x: Blocked.apply(x).sum()), torch.rand(4))


@live
def nearest_scaling_picks_another_pixel():
    image = torch.tensor([[[[1.0, 2.0]]]], dtype=torch.float64)
    return miscompiled(lambda x: functional.interpolate(x, scale_factor=1.3), image)


@live
def index_add_writes_every_expanded_row():
    def add(index, rows):
        return torch.zeros(1, 8).expand(4, 8).index_add(0, index, rows)

    return miscompiled(add, torch.tensor([0, 1, 0]), torch.ones(3, 8))


@live
def scaled_arange_wraps_at_32_bits():
    return miscompiled(lambda: torch.arange(11) * 10**9)


@live
def set_subclass_compared_by_its_iterator():
    class Masked(set):
        def __iter__(self):
            return iter([0])

    plain, masked = {1, 2}, Masked({1, 2})
    return miscompiled(lambda x: x + (plain == masked), torch.zeros(1))


@live
def returned_generator_loses_its_result():
    def start(x):
        def steps():
            yield x * 2
            return "done"

        return steps()

    generator = torch.compile(start)(torch.ones(1))
    next(generator)
    try:
        next(generator)
    except StopIteration as stop:
        return stop.value != "done"
    return True


@live
def smooth_l1_takes_negative_beta():
    loss = torch.compile(lambda x, target: functional.smooth_l1_loss(x, target, beta=-1.0))
    with contextlib.suppress(RuntimeError):  # which eager raises
        return loss(torch.ones(1), torch.zeros(1)) is not None
    return False


@live
def binary_cross_entropy_takes_any_target():
    loss = torch.compile(lambda x, target: functional.binary_cross_entropy(x, target))
    with contextlib.suppress(RuntimeError):  # which eager raises
        return loss(torch.ones(4), torch.full((4,), 1.5)) is not None
    return False


@live
def logcumsumexp_takes_a_byte_scalar():
    scan = torch.compile(lambda x: x.logcumsumexp(0))
    with contextlib.suppress(RuntimeError):  # which eager raises
        return scan(torch.tensor(0, dtype=torch.uint8)) is not None
    return False


@live
def graph_reused_for_overlapping_inputs():
    def update(x, y):
        return x.mul_(2) + y

    compiled = torch.compile(update)
    compiled(torch.ones(4), torch.ones(4))
    first, second = torch.ones(8), torch.ones(8)
    return differ(update(first[:4], first[2:6]), compiled(second[:4], second[2:6]))


@live
def view_of_aliased_input_loses_offset():
    def update(whole, tail):
        whole.add_(100)
        return tail[0]

    x = torch.rand(4, 6)
    return differ(torch.compile(update)(x, x[1:]), x[1])


@live
def dynamic_size_is_not_rounded():
    def scale(x):
        return x * round(x.shape[0], -1)

    compiled = torch.compile(scale)
    inputs = torch.ones(14), torch.ones(16)  # The second size makes it dynamic.
    return differ([scale(x) for x in inputs], [compiled(x) for x in inputs])


@live
def minimum_of_angles_gets_no_gradient():
    def total(x, y):
        return torch.atan2(x, y).amin(-1).sum()

    x, y = torch.randn(2, 3, requires_grad=True), torch.randn(2, 3)
    return differ(*(torch.autograd.grad(run(x, y), x) for run in (total, torch.compile(total))))


@live
def normal_sample_is_promoted():
    def sample(mean, deviation):
        return torch.distributions.Normal(mean, deviation).sample()

    inputs = torch.zeros(8).half(), torch.ones(8)
    return torch.compile(sample)(*inputs).dtype != sample(*inputs).dtype


@live
def acosh_of_a_large_number_is_infinite():
    return miscompiled(torch.acosh, torch.tensor([7e21, 5e22, 9e25, 2.0]))


@live
def minimum_of_positive_bytes_is_zero():
    return miscompiled(torch.min, torch.arange(1, 19, dtype=torch.uint8))


@live
def any_of_bytes_is_boolean():
    return miscompiled(torch.any, torch.tensor([0, 3], dtype=torch.uint8))


@live
def descriptor_binds_to_any_object():
    class Stranger:
        append = list.append

    stranger = Stranger()

    def branch(x):
        try:
            _ = stranger.append
        except TypeError:
            return x + 2
        return x + 1

    return miscompiled(branch, torch.zeros(1))


@live
def dual_input_loses_its_tangent():
    compiled = torch.compile(lambda x: x.square().sum())
    with forward_ad.dual_level():
        result = compiled(forward_ad.make_dual(torch.rand(3), torch.ones(3)))
        return forward_ad.unpack_dual(result).tangent is None


@live
def celu_in_place_takes_zero_alpha():
    with contextlib.suppress(RuntimeError):  # which eager raises
        return torch.compile(lambda x: torch.celu_(x, 0.0))(torch.randn(3)) is not None
    return False


@live
def shadowed_submodule_is_still_called():
    class Model(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.layer = torch.nn.Linear(4, 4)

        def forward(self, x):
            return self.layer(x)

    model, x = Model(), torch.rand(4)
    compiled = torch.compile(model)
    compiled(x)
    vars(model)["layer"] = torch.nn.Linear(4, 4)
    return differ(model(x), compiled(x))


@live
def float_floor_division_is_one_too_high():
    dividends, divisors = torch.tensor([1.0, 0.5, 6.0]), torch.tensor([0.1, 0.1, 0.2])
    return miscompiled(torch.floor_divide, dividends, divisors)
