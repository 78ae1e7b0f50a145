"""Bugs of `torch.compile` on the host: live ones, and fixed ones put back."""

import contextlib
from unittest.mock import patch

import torch
from benchmarks.reports.registry import differ, live, patched
from torch._functorch import config as aot_config
from torch._inductor import config, decomposition, lowering, output_code


def miscompiled(function, *inputs) -> bool:
    torch.compiler.reset()
    variants = function, torch.compile(function)
    return differ(*(run(*(tensor.clone() for tensor in inputs)) for run in variants))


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


@contextlib.contextmanager
def uncached():
    """Graphs are cached by what went into the compiler, so a patch would be missed, or be kept."""
    with config.patch(fx_graph_cache=False), aot_config.patch(enable_autograd_cache=False):
        yield


@contextlib.contextmanager
def decomposing(operator, function):
    copied, before = decomposition.fast_random_decomps(), {operator: function}
    with uncached(), patch.dict(copied, before), patch.dict(decomposition.decompositions, before):
        yield


@patched(lambda: miscompiled(lambda x: 1 / x.frac(), torch.tensor([-0.0, -0.0, -0.0])))
def frac_keeps_minus_zero():
    return decomposing(torch.ops.aten.frac.default, lambda x: x - x.abs().floor() * x.sign())


@patched(lambda: miscompiled(lambda x: x.clone().sin_().t().argmax(), torch.eye(7)[1:6] * 0.5))
@contextlib.contextmanager
def argmax_counts_in_memory_order():
    # Inductor counts in the order of the view only for the C++ backend, and it once did not.
    as_another = config.patch(cpu_backend="halide")(lowering._make_reduction_inner)
    with uncached(), patch.object(lowering, "_make_reduction_inner", as_another):
        yield


@live
def bernoulli_takes_any_probability():
    with contextlib.suppress(RuntimeError):  # which eager raises
        return torch.compile(torch.bernoulli)(torch.tensor([1.5, -1.0])) is not None
    return False


def _gradient_of_a_scattered_diagonal():
    def total(x, diagonal):
        return x.diagonal_scatter(diagonal).sum()

    torch.compiler.reset()
    x, diagonal = torch.rand(8, 8, requires_grad=True), torch.rand(8)
    runs = total, torch.compile(total)
    return differ(*(torch.autograd.grad(run(x, diagonal), x)[0].contiguous() for run in runs))


@patched(_gradient_of_a_scattered_diagonal)
def diagonal_fills_an_expanded_tensor():
    def in_one_element(x, diagonal, *_):
        shared = x.numel() > 1 and diagonal.numel() and not any(x.stride())
        return diagonal.flatten()[-1].expand_as(x).clone() if shared else NotImplemented

    return decomposing(torch.ops.aten.diagonal_scatter.default, in_one_element)


def _is_flushed_after_compiling():
    torch.compiler.reset()
    return torch.compile(lambda x: x * 2.0**-124)(torch.tensor(0.1875)).view(torch.int32) == 0


@patched(_is_flushed_after_compiling)
@contextlib.contextmanager
def kernel_turns_on_flushing():
    sound = output_code.CompiledFxGraph.__call__

    def call(graph, inputs):  # The kernel's library did this, for good, as it was loaded.
        torch.set_flush_denormal(True)
        return sound(graph, inputs)

    with patch.object(output_code.CompiledFxGraph, "__call__", call):
        yield
    torch.set_flush_denormal(False)
