"""Holding a call on the device, and its gradients, to what float64 makes of them on the host."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._backends.state import observed, target
from proofbook._checking.attribution import passes_through
from proofbook._checking.watching import unwatched
from proofbook._comparing.tensors import ROUNDING_MARGIN, assert_matches
from proofbook._records.findings import FailedAssertion
from proofbook.sweeps._everyday.invocations import Facet, Facets, Invocation
from proofbook.sweeps._everyday.sampling import Sampler
from proofbook.sweeps._opinfo.judging import fetched

# Sound kernels for float32 differ by this much, as a convolution by Winograd's method does from
# the plain sum. The last digits are the business of the OpInfo sweep.
_FLOAT32_PRECISION = 2.0**-15
_NUDGE = 1e-10
_JUMP = 1e-5  # no smooth function moves so far for a nudge, but a choice between equals may
_NUDGES = 6


@passes_through
def assert_faithful(
    function: Callable[..., Any], /, *args: Any, upstream: Sampler | None = None, **kwargs: Any
) -> None:
    """Assert that the device makes of this call on host operands what float64 does, up to rounding.

    That covers the results and the operands afterwards. If an operand requires a gradient, the call
    is made again with autograd, and its gradients count too. `upstream` lays out the incoming one.
    """
    __tracebackhide__ = True
    call, device = Invocation(function, args, kwargs), target().device
    plain = call.mapped(Tensor.detach)  # a backend may have other kernels for inference
    got = _fetched(plain.to(device).outcome())
    with unprofiled(), unwatched():
        wide = call.widened()
        results = wide.results()
        _Float64Result(plain, results | wide.afterwards()).judge(got)
        if not any(result.requires_grad for result in results.values()):
            return
        sent = _drawn_gradients(call, results, upstream or Sampler())
        call = replace(call, upstream=sent)
        gradients = replace(wide, upstream=tuple(map(Tensor.double, sent))).gradients(results)
    got = _fetched(call.to(device).outcome())
    with unprofiled(), unwatched():
        _Float64Result(call, results | gradients).judge(got)


@passes_through
def assert_faithful_in_bulk(
    function: Callable[..., Any], /, *args: Any, copies: int, batched: int = 1, **kwargs: Any
) -> None:
    """`assert_faithful` for a call too large for float64, whose examples do not affect each other.

    The first `batched` operands are a few examples, and the device gets that many `copies` of them
    in one batch. Every copy in its results is held to what float64 makes of the few.
    """
    __tracebackhide__ = True

    def repeated(few: Tensor) -> Tensor:
        return torch.cat([few.detach()] * copies).requires_grad_(few.requires_grad)

    with unprofiled():
        call = Invocation(function, args, kwargs)
        wide = call.widened()
        expected = wide.results()
        if any(result.requires_grad for result in expected.values()):
            call = replace(call, upstream=_drawn_gradients(call, expected, Sampler()))
            wide = replace(wide, upstream=tuple(map(Tensor.double, call.upstream)))
            expected |= wide.gradients(expected)
        whole = (*map(repeated, args[:batched]), *args[batched:])
        bulk = Invocation(function, whole, kwargs, tuple(map(repeated, call.upstream)))
    bulk = bulk.to(target().device)
    got = _fetched(bulk.outcome() if call.upstream else bulk.results())
    with unprofiled():
        for extreme in (torch.amin, torch.amax):
            folded = {
                facet: extreme(tensor.unflatten(0, (copies, -1)), 0)
                if (facet.operand or 0) < batched
                else tensor / copies  # the gradient of a weight, to which each copy adds
                for facet, tensor in got.items()
            }
            _Float64Result(call, expected).judge(folded)


def _drawn_gradients(call: Invocation, results: Facets, upstream: Sampler) -> tuple[Tensor, ...]:
    return tuple(
        upstream.arranged(torch.randn(result.shape).to(call.result_dtype))
        for result in results.values()
        if result.is_floating_point()
    )


def _fetched(facets: Facets) -> Facets:
    __tracebackhide__ = True
    return {facet: fetched(tensor.detach()) for facet, tensor in facets.items()}


class _Float64Result:
    """What float64 gives for a call, and how far from that a narrower dtype may land."""

    def __init__(self, call: Invocation, wide: Facets) -> None:
        self._call = call
        self._wide = {facet: tensor.detach() for facet, tensor in wide.items()}
        operands = call.operands
        self._dtypes = {None: call.result_dtype} | {n: t.dtype for n, t in enumerate(operands)}
        floats = {dtype for dtype in self._dtypes.values() if dtype.is_floating_point}
        self._coarsest = max(floats, key=lambda dtype: torch.finfo(dtype).eps)
        terms = max((operand.numel() for operand in operands), default=1)
        # One rounding to the dtype, and that of a running sum of every term in float32.
        self._precision = max(torch.finfo(self._coarsest).eps, _FLOAT32_PRECISION)
        self._precision += math.sqrt(terms) * torch.finfo(torch.float32).eps / 2

    def judge(self, got: Facets) -> None:
        __tracebackhide__ = True
        if list(got) != list(self._wide):
            raise AssertionError(f"got {len(got)} results, expected {len(self._wide)}")
        for facet, tensor in got.items():
            try:
                self._judge(facet, tensor)
            except FailedAssertion as error:
                context = "with autograd, " if self._call.upstream else ""
                raise error.within(context + facet.name) from None
        observed().assertions += 1

    def _judge(self, facet: Facet, got: Tensor) -> None:
        """`assert_matches` has the last word, but is slow on millions of elements."""
        __tracebackhide__ = True
        wide = self._wide[facet]
        expected = wide.to(self._dtypes[facet.operand]) if wide.is_floating_point() else wide
        alike = (got.shape, got.dtype) == (expected.shape, expected.dtype)
        if alike and torch.equal(got, expected):
            return
        if not alike or not wide.is_floating_point():
            assert_matches(got, expected, on_device=False)
        tiny = torch.finfo(self._coarsest).tiny  # a device may flush what is smaller
        name = str(self._coarsest).removeprefix("torch.")
        rtol, atol = target().tolerance(name, rtol=2 * self._precision, atol=tiny)
        atol += rtol * _typical(wide)
        excess = float((got.float() - expected).abs_().sub_(expected.abs(), alpha=rtol).max())
        for rounding in self._roundings(facet):
            allowed = atol + ROUNDING_MARGIN * rounding
            if excess <= allowed:
                return
        assert_matches(got, expected, on_device=False, rtol=rtol, atol=allowed)

    def _roundings(self, facet: Facet) -> Iterator[float]:
        """Ever larger measures of this call's own rounding. Each costs a call on the host.

        Where terms cancel, the result says nothing of their size, but a nudge to each does.
        """
        yield (rounding := 0.0)
        wide = self._wide[facet]
        for seed in range(_NUDGES):
            moved = (self._nudged(seed)[facet].detach() - wide).abs().nan_to_num(0, 0)
            moved[moved > _JUMP * max(_typical(wide), 1)] = 0
            yield (rounding := max(rounding, float(moved.max()) / _NUDGE * self._precision / 2))
        if target().device.type != "cpu":  # which may be as rough as the host is
            with contextlib.suppress(NotImplementedError):
                error = (self._on_host[facet].detach() - wide).abs().nan_to_num(0, 0)
                yield max(rounding, float(error.max()))

    def _nudged(self, seed: int) -> Facets:
        generator = torch.Generator().manual_seed(seed)

        def nudge(wide: Tensor) -> Tensor:
            if not wide.is_floating_point():
                return wide
            signs = torch.randint(2, wide.shape, generator=generator, dtype=wide.dtype) * 2 - 1
            return wide * (1 + _NUDGE * signs)

        return self._call.widened(nudge).outcome()

    @functools.cached_property
    def _on_host(self) -> Facets:
        return self._call.to("cpu").outcome()


def _typical(wide: Tensor) -> float:
    """The root mean square of the finite elements."""
    norm = float(torch.linalg.vector_norm(wide))
    if not math.isfinite(norm):
        norm = float(torch.linalg.vector_norm(wide.nan_to_num(0, 0, 0)))
    return norm / math.sqrt(wide.numel())
