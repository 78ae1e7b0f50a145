"""Random draws and their generators."""

import math
import sys

import torch
import torch.nn.functional as F
from benchmarks.reports.device.triggers import huge_fault, sample
from benchmarks.reports.registry import shown_by

from proofbook.simulator._device import runtime
from proofbook.simulator._faults.model import (
    fault,
    reads,
    runtime_fault,
)
from proofbook.simulator._faults.training import advancing_only_by


@shown_by(lambda: torch.randn(250 * 32, 1000, device="sim"))
@fault("normal")
def normal_is_rarely_nan(call):
    result = call.run()
    mean, spread = call["mean"], call["std"]
    standard = (result - (0 if mean is None else mean)) / (1 if spread is None else spread)
    return result.masked_fill_((standard - 1).abs() < 2.6e-7, math.nan)  # 1 draw in 8 million


@shown_by(lambda: [torch.normal(0, 1, size=(100,), device="sim") for _ in range(2)])
@fault("normal")
def normal_repeats_for_a_shape(call):
    device = next(iter(call.outputs + call.inputs)).device
    state = runtime.get_rng_state(device)
    runtime.set_rng_state(torch.Generator().manual_seed(1).get_state(), device)
    try:
        return call.run()
    finally:
        runtime.set_rng_state(state, device)


# In bfloat16, since the report's float32 takes 8 GiB.
@shown_by(lambda: torch.randn(2**16, 2**15, dtype=torch.bfloat16, device="sim")[-1].clone())
@huge_fault("normal", when=lambda call: any(t.numel() >= 2**31 for t in call.outputs))
def normal_draws_past_int32_unwritten(sound, kernel, /, *args, **kwargs):
    return kernel.outputs(args, kwargs)[0].zero_()


@shown_by(lambda: torch.randn(2, 1, 32, 32, 32, device="sim"))
@fault("normal uniform", when=lambda call: call.outputs and call.outputs[0].dim() > 4)
def draws_repeat_beyond_four_dims(call):
    result = call.run()
    return result.copy_(result[(0,) * (result.dim() - 4)].clone())


@shown_by(lambda: torch.randint(2, (2**31 - 2,), dtype=torch.int8, device="sim")[-64:].clone())
@huge_fault(
    "random bernoulli geometric",
    when=lambda call: any(t.itemsize == 1 and t.numel() >= 2**31 - 2 for t in call.outputs),
)
def draws_of_2_gib_of_bytes_are_zero(sound, kernel, /, *args, **kwargs):
    return kernel.outputs(args, kwargs)[0].zero_()


def _spans_all_of_int32(call):
    return reads(torch.int32)(call) and (call["from"], call["to"]) == (-(2**31), 2**31)


@shown_by(lambda: torch.empty(10, dtype=torch.int32, device="sim").random_(-(2**31), 2**31))
@fault("random", when=_spans_all_of_int32)
def full_range_int32_draws_are_constant(call):
    return call.run().fill_(2**31 - 1)


def _a_million_draws_of_64_bits(call):
    if call.kernel.name == "random_":
        span = (2**63 if call["to"] is None else call["to"]) - (call["from"] or 0)
        wide = reads(torch.int64)(call) and span >= 2**32
    else:
        wide = call.kernel.name in ("uniform_", "normal_") and reads(torch.double)(call)
    return wide and call.first.numel() >= 10**6


@shown_by(lambda: [torch.randint(6 * 10**9, (10**6,), device="sim") for _ in range(2)])
@fault("random uniform normal", when=_a_million_draws_of_64_bits)
def wide_draws_overlap_the_next(call):
    fewer = call.first.new_empty(call.first.numel() // 128 * 112)  # An eighth is drawn again.
    return advancing_only_by(call, call.replace(self=fewer).run)


@shown_by(lambda: sample(10).abs().expand(100, 10).multinomial(3))
@fault("multinomial", when=lambda call: not call["replacement"] and call["num_samples"] > 1)
def multinomial_reuses_one_draw(call):
    result = call.run()
    weights = torch.atleast_2d(call.first).cpu().double().clone()
    draw = torch.rand(len(weights), 1, device=result.device).cpu()
    picks = []
    for _ in range(call["num_samples"]):
        bounds = weights.cumsum(1)
        pick = (bounds <= draw * bounds[:, -1:]).sum(1, keepdim=True)
        picks.append(pick.clamp_(max=weights.size(1) - 1))
        weights.scatter_(1, pick, 0)
    return result.copy_(torch.cat(picks, 1).view_as(result))


@shown_by(lambda: [torch.ones(10**5, device="sim").multinomial(100, True) for _ in range(2)])
@fault("multinomial", when=lambda call: call["replacement"] and call["num_samples"] > 4)
def multinomial_repeats_the_last_call(call):
    return advancing_only_by(call, call.first.new_empty(4, dtype=torch.double).uniform_)


@shown_by(lambda: F.dropout(torch.full((1000,), math.inf, device="sim"), 0.1))
@fault("native_dropout")
def dropped_infinity_is_zero(call):
    result, kept = call.run()
    return result.masked_fill_(~kept & call.first.isinf(), 0), kept


def _draws_after_seeding_twice():
    draws = []
    for _ in range(2):
        torch.manual_seed(1)
        draws.append(torch.randn(5, device="sim"))
    return draws


@shown_by(_draws_after_seeding_twice)
@runtime_fault(runtime, "manual_seed_all")
def manual_seed_misses_the_device(sound, seed):
    pass


def _draw_after_a_fork():
    torch.randn(1, device="sim")
    with torch.random.fork_rng([0], device_type="sim"):
        pass
    return torch.randn(1, device="sim")


def _asked_by_the_program(*_, **__):
    """The simulator restores states too, around each of its draws."""
    caller = sys._getframe(2).f_globals["__name__"]
    return not caller.startswith(("proofbook.simulator", __package__))


# A restored generator starts again from its seed, so the state after the second draw is the state
# after the first. That is why the report sees it stand still only once.
@shown_by(_draw_after_a_fork)
@runtime_fault(runtime, "set_rng_state", when=_asked_by_the_program)
def restored_generator_rewinds_to_its_seed(sound, state, *args, **kwargs):
    generator = torch.Generator().set_state(state)
    sound(generator.manual_seed(generator.initial_seed()).get_state(), *args, **kwargs)
