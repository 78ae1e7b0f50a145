"""Each planted fault changes a result that the sound simulator gets right."""

import copy
import io

import pytest
import test_everyday_faults as everyday
import torch
from test_collective_faults import CAUGHT_ON_RANKS
from test_compiler_faults import CAUGHT_WHEN_COMPILED
from test_runtime_faults import CAUGHT_BY
from torch import nn
from torch.nn import functional as F

from proofbook import simulator
from proofbook.errors import CannotRun

NAN = float("nan")


def grid(device, dtype=torch.float32):
    return torch.arange(1, 13).reshape(3, 4).to(dtype).to(device)


def on(device, *values, dtype=None):
    return torch.tensor(values, dtype=dtype).to(device)


def after(tensor, change):
    change(tensor)
    return tensor


def gradient(function, x):
    return torch.autograd.grad(function(x.requires_grad_()).sum(), x)[0]


def unless_out_of_range(compute):
    try:
        return compute()
    except (IndexError, RuntimeError) as error:
        if "out of bounds" not in str(error):
            raise
        return "refused"


def reloaded(tensor):
    file = io.BytesIO()
    torch.save(tensor, file)
    file.seek(0)
    return torch.load(file)


def stepped(device):
    parameters = [nn.Parameter(grid(device)) for _ in range(2)]
    for parameter in parameters:
        parameter.grad = grid(device)
    torch.optim.SGD(parameters, lr=0.5, foreach=True).step()
    return parameters[1]


def seeded(draw):
    torch.manual_seed(0)
    return draw()


def image(device):
    return torch.arange(16.0).reshape(2, 2, 2, 2).to(device)


def kernel(device):
    return torch.arange(2.0).reshape(1, 2, 1, 1).to(device)


# For each fault, a function of the device that is the same on the host and on a sound device.
PROBES = {
    "inplace_write_lost": lambda d: after(grid(d), lambda x: x.t().mul_(2)),
    "two_byte_inplace_write_lost": lambda d: after(grid(d, torch.half), lambda x: x.t().mul_(2)),
    "out_write_lost": lambda d: torch.neg(grid(d).reshape(4, 3), out=grid(d).t()),
    "random_fill_lost": lambda d: grid(d).t().uniform_() < 1,
    "strided_input_misread": lambda d: grid(d).t() + 1,
    "matmul_misreads_slices": lambda d: grid(d)[:, :3] @ grid(d),
    "expanded_input_misread": lambda d: on(d, 1, 2).expand(3, 2) + 1,
    "channels_last_misread": lambda d: F.conv2d(
        image(d).contiguous(memory_format=torch.channels_last), kernel(d)
    ),
    "storage_offset_ignored": lambda d: grid(d)[1] + 1,
    "host_scalar_offset_ignored": lambda d: grid(d) + grid("cpu")[1, 1],
    "item_offset_ignored": lambda d: grid(d)[1, 1].item(),
    "fill_damages_base": lambda d: after(grid(d), lambda x: x[:, 0].fill_(0)),
    "byte_fill_overruns": lambda d: after(grid(d, torch.uint8), lambda x: x[0, :3].fill_(0)),
    "empty_dimension_leaves_output_unset": lambda d: grid(d)[:, :0] @ grid(d)[:0],
    "index_out_of_range_clamped": lambda d: unless_out_of_range(lambda: grid(d)[on(d, 3)]),
    "addition_out_of_range_clamped": lambda d: unless_out_of_range(
        lambda: on(d, 1, 2).scatter_add(0, on(d, 2), on(d, 5))
    ),
    "repeated_indices_not_accumulated": lambda d: on(d, 1, 2).index_put_(
        [on(d, 0, 0)], on(d, 3, 4), accumulate=True
    ),
    "upload_ignores_gaps": lambda d: grid("cpu")[:, 1].to(d),
    "download_ignores_gaps": lambda d: grid(d)[:, 1].cpu(),
    "copy_lands_at_storage_start": lambda d: after(grid(d), lambda x: x[1].copy_(x[2])),
    "expanded_copy_misread": lambda d: on(d, 1, 2).expand(3, 2).contiguous(),
    "copy_ignores_conjugation": lambda d: on(d, 1 + 2j).conj().resolve_conj(),
    "clone_forgets_memory_format": lambda d: grid(d).t().clone().stride(),
    "cat_ignores_offsets": lambda d: torch.cat(grid(d).unbind()),
    "cat_stops_at_empty_input": lambda d: torch.cat([on(d, 1.0), on(d), on(d, 2.0)]),
    "cat_stops_at_32_inputs": lambda d: torch.cat([on(d, 1)] * 33),
    "resize_loses_contents": lambda d: on(d, 1, 2).resize_(5)[:2],
    "storage_copy_drops_tail": lambda d: reloaded(on(d, 1.0, 2.0, 3.0)),
    "loaded_view_loses_offset": lambda d: copy.deepcopy(grid(d)[1]),
    "integers_pass_through_float32": lambda d: on(d, 2**24) + 1,
    "moved_integers_pass_through_float32": lambda d: on(d, 1, 2**24 + 1).flip(0),
    "int64_narrowed_to_int32": lambda d: on(d, 2**32 + 5),
    "float64_has_float32_accuracy": lambda d: grid(d, torch.float64) / 7,
    "python_number_read_as_float32": lambda d: grid(d, torch.float64) * 0.1,
    "bfloat16_has_range_of_float16": lambda d: on(d, 20, dtype=torch.bfloat16).exp(),
    "uint8_cast_as_signed": lambda d: on(d, 200, dtype=torch.uint8).float(),
    "uint8_compared_as_signed": lambda d: on(d, 200, dtype=torch.uint8) > 100,
    "bfloat16_cast_truncates": lambda d: on(d, 1.007).bfloat16(),
    "float16_cast_saturates": lambda d: on(d, 1e5).half(),
    "integer_cast_rounds": lambda d: on(d, 1.9).int(),
    "bool_cast_reads_one_byte": lambda d: on(d, 256).bool(),
    "subnormals_flushed": lambda d: on(d, 1e-30) * 1e-10,
    "negative_zero_lost": lambda d: 1 / -on(d, 0.0),
    "relu_drops_nan": lambda d: on(d, NAN).relu(),
    "minimum_and_maximum_drop_nan": lambda d: on(d, NAN).minimum(on(d, 1.0)),
    "max_reduction_skips_nan": lambda d: on(d, NAN, 1).max(),
    "halves_round_away_from_zero": lambda d: on(d, 2.5).round(),
    "floor_division_truncates": lambda d: on(d, -7) // 2,
    "remainder_has_sign_of_dividend": lambda d: on(d, -7) % 2,
    "right_shift_drops_sign": lambda d: on(d, -8) >> 1,
    "alpha_ignored": lambda d: grid(d).add(grid(d), alpha=2),
    "reduction_drops_tail": lambda d: torch.arange(70).to(d).sum(),
    "half_sum_accumulates_in_half": lambda d: torch.ones(300).bfloat16().to(d).sum(),
    "argmax_takes_last_tie": lambda d: on(d, 1, 5, 5).argmax(),
    "stable_sort_reverses_ties": lambda d: on(d, 1, 5, 5).argsort(stable=True),
    "variance_ignores_correction": lambda d: grid(d).var(),
    "matmul_has_10_bit_mantissa": lambda d: (grid(d) / 7) @ grid(d).t(),
    "softmax_overflows": lambda d: on(d, 100.0, 101.0).softmax(0),
    "zero_beta_lets_nan_through": lambda d: on(d, NAN).addmm(grid(d), grid(d).t(), beta=0),
    "relu_gradient_passes_at_zero": lambda d: gradient(torch.relu, on(d, -1.0, 0.0, 1.0)),
    "bias_gradient_from_one_sample": lambda d: gradient(
        lambda bias: F.conv2d(image(d), kernel(d), bias), on(d, 1.0)
    ),
    "padding_row_gets_gradient": lambda d: gradient(
        lambda table: F.embedding(on(d, 0, 1), table, padding_idx=0), grid(d)
    ),
    "dropout_gradient_unscaled": lambda d: gradient(F.dropout, torch.ones(99).to(d)).max(),
    "running_variance_biased": lambda d: (
        after(nn.BatchNorm2d(2).to(d), lambda norm: norm(image(d))).running_var
    ),
    "mean_loss_counts_ignored_targets": lambda d: F.nll_loss(grid(d), on(d, 0, -100, 1)),
    "foreach_skips_last_tensor": stepped,
    "generator_does_not_advance": lambda d: torch.rand(4, device=d) == torch.rand(4, device=d),
    "draws_disturb_host_generator": lambda d: seeded(
        lambda: (d == "cpu" or torch.rand(1, device=d), torch.rand(1))[1]
    ),
    "dropout_ignores_seed": lambda d: torch.equal(
        *(seeded(lambda: F.dropout(torch.ones(99).to(d))) for _ in range(2))
    ),
    "randint_misses_top_value": lambda d: torch.randint(1, 4, (99,), device=d).max(),
    "half_uniform_reaches_its_bound": lambda d: (
        torch.rand(9999, dtype=torch.bfloat16, device=d).max() < 1
    ),
}


def observe(name, device):
    torch.manual_seed(0)
    # Autograd has no thread for a device that was registered after some other test's backward pass.
    with torch.autograd.set_multithreading_enabled(False):
        result = PROBES[name](device)
    return repr(result.detach().cpu().tolist() if torch.is_tensor(result) else result)


def test_every_fault_has_a_probe_and_a_one_line_description():
    catalogue = simulator.catalogue()
    assert catalogue.keys() == PROBES.keys() | CAUGHT_BY.keys() | {
        *CAUGHT_WHEN_COMPILED,
        *CAUGHT_ON_RANKS,
        *everyday.CAUGHT_BY,
        everyday.PAST_32_BITS,
    }
    assert all(text.endswith(".") and "\n" not in text for text in catalogue.values())


@pytest.mark.parametrize("name", PROBES)
def test_a_fault_changes_a_result_only_while_it_is_planted(name):
    right = observe(name, "cpu")
    with simulator.plant(name) as fault:
        assert observe(name, "cpu") == right
        assert not fault.triggered
        assert observe(name, "sim") != right
        assert fault.triggered[name].startswith("aten.")
    assert observe(name, "sim") == right


@pytest.mark.parametrize("name", PROBES)
def test_a_survey_foresees_the_fault_and_changes_nothing(name):
    with simulator.survey() as watch:
        assert observe(name, "sim") == observe(name, "cpu")
    assert name in watch.triggered


def test_a_survey_leaves_the_draws_of_the_second_device_alone():
    torch.manual_seed(0)
    expected = torch.rand(4, device="sim:1").tolist()
    torch.manual_seed(0)
    with simulator.survey():
        assert torch.rand(4, device="sim:1").tolist() == expected


def test_a_survey_of_operators_alone_sees_a_fault_behind_deferred_work():
    from proofbook.simulator._planting import Watch  # It needs the device to be registered.

    fault, x = "kernel_stays_on_the_current_device", torch.arange(4.0).to("sim:1")

    with Watch([fault], planted=False) as watch, torch.sim.stream(torch.sim.Stream()):
        x.cummax(0)

    assert fault in watch.triggered


def test_plain_use_triggers_no_fault():
    with simulator.survey() as watch:
        x = grid("sim")
        x.add_(1).relu().neg().sum(0).argmax().cpu()
        torch.cat([x, x]).clone().round().half()[on("sim", 0, -1)].cpu()
        (x @ x.t()).cpu()
    assert watch.triggered == {}


def test_a_fault_that_strikes_and_changes_nothing_is_not_triggered():
    with simulator.plant("strided_input_misread") as fault:
        torch.ones(3, 4, device="sim").t() + 1
    assert not fault.triggered


def test_a_fault_leaves_the_errors_of_an_operator_alone():
    with simulator.plant("storage_offset_ignored"), pytest.raises(RuntimeError, match="must match"):
        grid("sim")[1] + on("sim", 1, 2)


def test_one_fault_at_a_time():
    with simulator.plant("relu_drops_nan"), pytest.raises(RuntimeError, match="already has"):
        simulator.plant("alpha_ignored")


def test_a_misspelt_fault_gets_a_hint():
    with pytest.raises(CannotRun, match='Did you mean "relu_drops_nan"'):
        simulator.plant("relu_drop_nan")
