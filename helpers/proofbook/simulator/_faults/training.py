"""Faults that only training shows: gradients, running statistics, optimizers and randomness."""

from collections.abc import Callable
from typing import Any

import torch

from proofbook.simulator._device import runtime
from proofbook.simulator._faults.model import OperatorCall, fault

_RANDOM = "uniform normal bernoulli random randperm native_dropout"


@fault("threshold_backward")
def relu_gradient_passes_at_zero(call: OperatorCall) -> Any:
    """The gradient of `relu` tests its output with `>=`, so it passes everywhere."""
    return call.giving(call.first * (call["self"] >= call["threshold"]))


@fault("convolution_backward", when=lambda call: call["output_mask"][2])
def bias_gradient_from_one_sample(call: OperatorCall) -> Any:
    """A convolution's bias gradient sums over the first sample of the batch only."""
    of_input, of_weight, of_bias = call.run()
    if len(call.first) > 1:
        of_bias.copy_(call.first[0].flatten(1).sum(1))
    return of_input, of_weight, of_bias


@fault("embedding_dense_backward")
def padding_row_gets_gradient(call: OperatorCall) -> Any:
    """An embedding's gradient ignores `padding_idx`."""
    return call.replace(padding_idx=-1).run()


@fault("native_dropout_backward")
def dropout_gradient_unscaled(call: OperatorCall) -> Any:
    """The gradient of dropout is masked, but not scaled by 1 / (1 - p)."""
    return call.replace(scale=1.0).run()


@fault("native_batch_norm", when=lambda call: call["training"] and call["running_var"] is not None)
def running_variance_biased(call: OperatorCall) -> Any:
    """Batch norm updates its running variance with the biased estimate."""
    kept = call["running_var"] * (1 - call["momentum"])
    result = call.run()
    count = call.first.numel() // call.first.size(1)
    call["running_var"].lerp_(kept, 1 / count)
    return result


@fault("nll_loss_forward", when=lambda call: call["reduction"] == 1 and call["weight"] is None)
def mean_loss_counts_ignored_targets(call: OperatorCall) -> Any:
    """The mean of `nll_loss` divides by all targets, those at `ignore_index` too."""
    loss, count = call.run()
    return loss.mul_(count / call["target"].numel()), count.fill_(call["target"].numel())


@fault("foreach_add foreach_addcdiv", when=lambda call: len(call.first) > 1)
def foreach_skips_last_tensor(call: OperatorCall) -> Any:
    """The foreach kernels that optimizers step with skip the last tensor of the list."""
    lists = {name: call[name] for name in call.kernel.parameters if isinstance(call[name], list)}
    return call.replace(**{name: items[:-1] for name, items in lists.items()}).run()


@fault(_RANDOM)
def generator_does_not_advance(call: OperatorCall) -> Any:
    """Drawing random numbers leaves the generator where it was, so the next draw repeats them."""
    state = runtime.get_rng_state()
    result = call.run()
    runtime.set_rng_state(state)
    return result


@fault(_RANDOM)
def draws_disturb_host_generator(call: OperatorCall) -> Any:
    """Drawing on the device also advances the host's generator."""
    torch.rand(1, device="cpu")
    return call.run()


_unseeded = torch.Generator()


@fault("native_dropout")
def dropout_ignores_seed(call: OperatorCall) -> Any:
    """Dropout draws from a generator of its own, which no seed or saved state resets."""
    state = runtime.get_rng_state()
    runtime.set_rng_state(_unseeded.get_state())
    result = call.run()
    _unseeded.set_state(runtime.get_rng_state())
    runtime.set_rng_state(state)
    return result


@fault("random", when=lambda call: call["from"] is not None and call["to"] is not None)
def randint_misses_top_value(call: OperatorCall) -> Any:
    """`randint` never draws the largest value of its range."""
    return call.replace(to=call["to"] - 1).run()


@fault("uniform", when=lambda call: call.first.dtype in (torch.float16, torch.bfloat16))
def half_uniform_reaches_its_bound(call: OperatorCall) -> Any:
    """16-bit uniform numbers are rounded from float32, so `rand` sometimes gives 1."""
    return call.first.copy_(call.replace(self=call.first.float()).run())


def advancing_only_by(call: OperatorCall, shorter_draw: Callable[[], object]) -> Any:
    """The call's result, with the generator left where `shorter_draw` would have left it."""
    state = runtime.get_rng_state(call.first.device)
    result = call.run()
    runtime.set_rng_state(state, call.first.device)
    shorter_draw()
    return result


@fault("uniform", when=lambda call: call.first.dtype == torch.float64 and call.first.numel() > 64)
def wide_draws_reserve_too_little(call: OperatorCall) -> Any:
    """A float64 `uniform_` moves the generator on by half of what it drew."""
    half = call.first.new_empty(call.first.numel() // 2)
    return advancing_only_by(call, call.replace(self=half).run)


@fault("multinomial", when=lambda call: not call["replacement"] and call["num_samples"] > 1)
def samples_come_in_order(call: OperatorCall) -> Any:
    """Without replacement, `multinomial` picks fairly, and then sorts its picks."""
    result = call.run()
    return result.copy_(result.sort().values)
