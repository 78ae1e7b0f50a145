"""Fixed bugs of `torch.compile` on the host, put back."""

import contextlib
from unittest.mock import patch

import torch
from benchmarks.reports.registry import differ, patched
from torch._functorch import config as aot_config
from torch._inductor import config, decomposition, lowering, output_code
from torch._inductor.codegen import cpp
from torch._inductor.fx_passes import post_grad


def miscompiled(function, *inputs) -> bool:
    torch.compiler.reset()
    variants = function, torch.compile(function)
    return differ(*(run(*(tensor.clone() for tensor in inputs)) for run in variants))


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


@patched(lambda: miscompiled(lambda: torch.full((2, 4), 1).bool().cumsum(1).contiguous()))
@contextlib.contextmanager
def cumsum_of_a_constant_keeps_its_dtype():
    (rule,) = post_grad.pass_patterns[1].patterns["call_function", torch.ops.aten.cumsum.default]

    def count(match, shape, fill_value, device, dtype, dim):
        def counted(*shape):
            if dtype == torch.bool:
                return torch.full(shape, fill_value, dtype=dtype, device=device)
            steps = torch.arange(1, shape[dim] + 1, device=device, dtype=dtype) * fill_value
            return steps.view(-1, *[1] * (len(shape) - 1 - dim % len(shape))).expand(shape)

        if dtype.is_floating_point or dtype.is_complex or dtype == torch.int64:
            return post_grad.pointless_cumsum_replacement(
                match, shape, fill_value, device, dtype, dim
            )
        match.nodes = [match.output_node()]
        return match.replace_by_example(counted, list(shape))

    with uncached(), patch.object(rule, "handler", count):
        yield


def _doubles_a_repeated_row():
    def double(x, index):
        x[index] += x[index]
        return x

    return miscompiled(double, torch.randn(2, 32), torch.zeros(1, 2, dtype=torch.long))


@patched(_doubles_a_repeated_row)
@contextlib.contextmanager
def repeated_index_reads_its_own_write():
    sound = lowering.index_put_impl_

    def index_put(x, indices, values, accumulate, check, may_realize=False):
        return sound(x, indices, values, accumulate, check, may_realize=False)

    with uncached(), patch.object(lowering, "index_put_impl_", index_put):
        yield


@config.patch({"cpp.threads": 1})
def _mean_of_billions_is_far_off():
    torch.compiler.reset()
    row = torch.rand(100_000)  # Expanded, as the report's tensor would take 12 GB.
    return bool((torch.compile(torch.mean)(row.expand(30_000, -1)) - row.mean()).abs() > 0.01)


@patched(_mean_of_billions_is_far_off)
@contextlib.contextmanager
def long_sum_stops_growing():
    sound = cpp.CppKernel.need_use_acc_helper

    def in_chunks(kernel, reduction, *options):
        return reduction != "sum" and sound(kernel, reduction, *options)

    with uncached(), patch.object(cpp.CppKernel, "need_use_acc_helper", in_chunks):
        yield


@patched(
    lambda: miscompiled(lambda x, y: (x + y).int(), *torch.full((2, 14), 96, dtype=torch.int8))
)
@contextlib.contextmanager
def byte_sum_does_not_wrap():
    # C++ promotes both to int. Arithmetic on bytes was not vectorized then.
    add, sub = staticmethod("{} + {}".format), staticmethod("{} - {}".format)
    wider = [dtype for dtype in cpp.VECTORIZABLE_DTYPES if dtype not in (torch.int8, torch.uint8)]
    with (
        uncached(),
        patch.multiple(cpp.CppOverrides, add=add, sub=sub),
        patch.object(cpp, "VECTORIZABLE_DTYPES", wider),
    ):
        yield


def _gradient_of_a_cropping_reflection():
    def pad(x):
        return torch.nn.functional.pad(x, [-1, 0, 6, 6], mode="reflect")

    torch.compiler.reset()
    x = torch.ones(7, 37, 7, 2, requires_grad=True)
    results = pad(x), torch.compile(pad)(x)
    return differ(*(torch.autograd.grad(y, x, torch.ones_like(y)) for y in results))


@patched(_gradient_of_a_cropping_reflection)
def cropped_reflection_gets_a_gradient():
    operator = torch.ops.aten.reflection_pad2d_backward.default
    sound = decomposition.decompositions[operator]

    def unmasked(gradient, x, padding):  # A cropped element reads whatever lies at its offset.
        if min(padding) >= 0:
            return sound(gradient, x, padding)
        height, width = gradient.shape[-2:]
        planes = torch.arange(x.shape[:-2].numel()).view(*x.shape[:-2], 1, 1)
        rows = torch.arange(x.shape[-2])[:, None] + padding[2]
        columns = torch.arange(x.shape[-1]) + padding[0]
        cropped = (rows < 0) | (rows >= height) | (columns < 0) | (columns >= width)
        offsets = ((planes * height + rows) * width + columns).clamp(0, gradient.numel() - 1)
        return sound(gradient, x, padding) + gradient.flatten()[offsets].where(cropped, 0)

    return decomposing(operator, unmasked)
