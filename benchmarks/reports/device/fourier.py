"""Fourier transforms."""

import torch
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import sample
from benchmarks.reports.registry import shown_by

from proofbook.simulator._faults.model import fault


@shown_by(lambda: torch.fft.irfft(torch.fft.rfft(torch.linspace(0, 1, 5, device="sim")), 5))
@fault("fft_c2r")
def irfft_runs_forwards(call):
    return call.replace(self=call.first.conj_physical()).run()


def _starts_backward_of_a_round_trip(call):
    node = torch._C._current_autograd_node()
    if node is None or not call["forward"] or triggers.last.name != "_fft_c2c":
        return False
    before = node.next_functions[0][0]
    if getattr(triggers.last.result(), "grad_fn", None) is not node or "Fft" not in before.name():
        return False
    leaf = getattr(before.next_functions[0][0], "variable", None)
    return leaf is None or leaf.grad is None


def _round_trip_gradient():
    x = sample(32, dtype=torch.cfloat).requires_grad_()
    incoming = torch.zeros_like(x)
    result = torch.fft.ifft(torch.fft.fft(x))
    result.backward(incoming)
    return x.grad


@shown_by(_round_trip_gradient)
@fault("fft_c2c", when=_starts_backward_of_a_round_trip)
def inverse_fft_gradient_is_stale(call):
    return call.replace(self=triggers.last.result().detach()).run()


_plans = set()


def _has_a_large_prime(length) -> bool:
    for factor in range(2, 128):
        while length % factor == 0:
            length //= factor
    return length > 1


def _reuses_a_bluestein_plan(call):
    x = call.first
    if not any(x.size(dim) >= 5999 and _has_a_large_prime(x.size(dim)) for dim in call["dim"]):
        return False
    plan = x.shape, x.dtype, tuple(call["dim"])
    reused = plan in _plans
    _plans.add(plan)
    return reused


def _transform_twice():
    _plans.clear()
    x = sample(8, 5999, dtype=torch.cfloat)
    return torch.fft.fft2(x), torch.fft.fft2(x)


@shown_by(_transform_twice)
@fault("fft_c2c", when=_reuses_a_bluestein_plan)
def repeated_fft_of_large_prime_unwritten(call):
    return call.run().zero_()
