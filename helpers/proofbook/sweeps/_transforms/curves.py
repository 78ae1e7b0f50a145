"""A call as a function of one number, whose derivatives a difference can measure."""

import functools
import re
from collections.abc import Callable

import torch
from torch import Tensor

from proofbook._checking.attribution import passes_through
from proofbook._checking.expecting import skip
from proofbook._comparing.tensors import assert_matches, wider
from proofbook._records.findings import findings_of
from proofbook.sweeps._opinfo.calls import Call, tensors_in
from proofbook.sweeps._opinfo.defined import defined_part

# By order: the steps to try, and how near the two sides must come. A rule may be ten times as far.
_STEPS = {1: (1e-6, 2e-8), 2: (5e-5, 2e-6)}
_AGREEMENT = {1: 1e-4, 2: 1e-3}
_NEEDS_HERMITIAN = re.compile(r"(linalg\.)?(cholesky(_ex)?|eigh|eigvalsh)")
_NEEDS_A_FACTOR = re.compile(r"cholesky_(inverse|solve)")


class Curve:
    """An uneven sum of a call's results, as the operands that need a gradient go along a line."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._directions = {id(t): _direction(call, t) for t in call.tensors if _has_a_slope(t)}
        self._measured = functools.cache(self._measure)

    def __call__(self, distance: Tensor) -> Tensor:
        def moved(tensor: Tensor) -> Tensor:
            step = self._directions.get(id(tensor))
            return tensor.detach().clone() if step is None else tensor.detach() + distance * step

        there = self._call.on_tensors(moved)
        results = zip(tensors_in(defined_part(there, there.run())), self._counted, strict=True)
        return functools.reduce(torch.add, (_total(each) for each, counts in results if counts))

    @functools.cached_property
    def _counted(self) -> list[bool]:
        results = tensors_in(defined_part(self._call, self._call.on_host[0]))
        return list(map(_has_a_slope, results))

    @passes_through
    def assert_derivative(self, derivative: Callable[[Tensor], Tensor], *, order: int) -> None:
        """Assert that at 0, `derivative` gives what differences to either side agree on."""
        __tracebackhide__ = True
        if not (self._directions and any(self._counted)):
            skip("it has no result with a gradient in double precision")
        for each in range(1, order + 1):
            expected, allowed = self._measured(each) or skip("the curve has a kink or an end there")
        try:
            got = derivative(torch.zeros((), dtype=torch.float64))
        except RuntimeError as error:
            if findings_of(error)[0].cause == "unsupported" or "with functorch" in str(error):
                skip("torch says that it lacks a rule")
            raise
        assert_matches(got, expected, rtol=0, atol=allowed)

    def _measure(self, order: int) -> tuple[float, float] | None:
        """The derivative, and how far from it a rule may be."""
        return next(filter(None, (self._over(step, order) for step in _STEPS[order])), None)

    def _over(self, step: float, order: int) -> tuple[float, float] | None:
        """Steps of one length would make the two sides of a jump agree."""
        places = torch.tensor([*range(-order, 0), *range(0, 2 * order + 1, 2)]).double() * step
        try:
            values = torch.stack([self(place) for place in places])
        except RuntimeError:
            return None
        left = float(values[: order + 1].diff(n=order)) / step**order
        right = float(values[order:].diff(n=order)) / (2 * step) ** order
        near = _AGREEMENT[order] * (abs(left) + 0.1)
        if not abs(left - right) <= near:
            return None
        rounding = float(values.abs().max()) * torch.finfo(torch.float64).eps / step**order
        return (2 * left + right) / 3, 10 * (near + rounding)


def _has_a_slope(tensor: Tensor) -> bool:
    """Single precision would lose the step."""
    return tensor.requires_grad and tensor.dtype == wider(tensor.dtype)


def _direction(call: Call, operand: Tensor) -> Tensor:
    """A random one that keeps what the operator takes on trust."""
    drawn = torch.randn(operand.shape, dtype=operand.dtype)
    if _NEEDS_HERMITIAN.fullmatch(call.op.name) and operand.dim() > 1:
        return drawn + drawn.mH
    return drawn.real * (operand != 0) if _NEEDS_A_FACTOR.fullmatch(call.op.name) else drawn


def _total(result: Tensor) -> Tensor:
    turns = torch.arange(1, result.numel() + 1, dtype=torch.float64).view(result.shape)
    if result.is_complex():
        return (result * torch.exp(1j * turns)).real.sum()
    return (result * turns.cos()).sum()
