"""Operator replay, on the simulator with faults planted in it."""

import copy

import pytest
import torch

from proofbook import assert_matches, copy_to, raises, sample, simulator, start
from proofbook._replay.reproducers import MAX_LINES
from proofbook.sweeps.operators import Call, assert_agrees, assert_refused, for_each, operators
from recording import record, records

SIM = {"backend": "proofbook.simulator:register"}


@pytest.fixture(autouse=True)
def started():
    start("sim", SIM)


def plus_one(sound, *args, **kwargs):
    return (sound(*args, **kwargs).cpu() + 1).to("sim")


def missing(sound, *args, **kwargs):
    raise NotImplementedError(
        f"Could not run 'aten::{sound.name}.out' with arguments from the 'sim' backend. "
        + "This could be because ... " * 300
    )


def execute(program):
    assert program.count("\n") <= MAX_LINES
    exec(program, {})


def offset_cat(device):
    x = sample(3, 4)
    assert_matches(torch.cat([copy_to(x, device)[1:]] * 2).relu(), torch.cat([x[1:]] * 2).relu())


def relu_gradient(device):
    x = sample(3, 4)
    moved = copy_to(x, device).requires_grad_()
    torch.relu(moved).mul(2).sum().backward()
    assert_matches(moved.grad, (x > 0) * 2.0)


def large_product(device):
    x = sample(40, 50)
    assert_matches(copy_to(x, device) @ copy_to(x, device).T, x @ x.T)


def strided_fill(device):
    x = copy_to(sample(3, 4), device)
    x[:, ::2].zero_()
    assert x[0, 1].item() != 0


def bad_index(device):
    with raises(IndexError, "out of"):
        copy_to(sample(3), device)[torch.tensor([5])]


def two_draws(device):
    assert not torch.equal(*(torch.rand(4, device=device).cpu() for _ in range(2)))


def wide_integers(device):
    x = sample(3, 4, dtype=torch.int64, form="extreme")
    assert_matches(copy_to(x, device).flip(0), x.flip(0))


def strided_result(device):
    x = sample(3, 4)
    assert_matches(copy_to(x, device)[:, ::2].relu_(), x[:, ::2].relu())


def negated_zero(device):
    assert_matches(torch.zeros(2).to(device).neg(), [-0.0, -0.0], exact=True)


def copied_view(device):
    x = sample(5)
    assert_matches(copy.deepcopy(copy_to(x, device)[2:]), x[2:])


def many_pieces(device):
    pieces = [sample(2) for _ in range(40)]
    assert_matches(torch.cat(copy_to(pieces, device)), torch.cat(pieces))


@pytest.mark.parametrize(
    ("fault", "function", "culprit"),
    [
        ("cat_ignores_offsets", offset_cat, "aten::cat"),
        ("relu_gradient_passes_at_zero", relu_gradient, "aten::threshold_backward"),
        ("matmul_has_10_bit_mantissa", large_product, "aten::mm"),
        ("fill_damages_base", strided_fill, "aten::zero_"),
        ("index_out_of_range_clamped", bad_index, "aten::index.Tensor"),
        ("generator_does_not_advance", two_draws, "aten::uniform_"),
        ("int64_narrowed_to_int32", wide_integers, "aten::copy_"),
        ("download_ignores_gaps", strided_result, "aten::copy_"),
        ("loaded_view_loses_offset", copied_view, "aten::set_.source_Storage_storage_offset"),
        ("negative_zero_lost", negated_zero, "aten::neg"),
        ("cat_stops_at_32_inputs", many_pieces, "aten::cat"),
    ],
)
def test_the_reproducer_fails_with_the_fault_and_passes_without(fault, function, culprit):
    with simulator.plant(fault):
        [found] = record(function).findings
        assert (found.cause, found.culprit) == ("wrong_result", culprit)
        with pytest.raises(AssertionError):
            execute(found.reproducer)
    execute(found.reproducer)


@pytest.mark.parametrize(
    ("fault", "function", "apis", "at_fault"),
    [
        ("cat_ignores_offsets", offset_cat, ["torch.cat", "torch.relu"], ("torch.cat",)),
        ("cat_ignores_offsets", offset_cat, ["torch.relu"], ()),
        (
            "relu_gradient_passes_at_zero",
            relu_gradient,
            ["torch.relu", "torch.mul"],
            ("torch.relu",),
        ),
        ("download_ignores_gaps", strided_result, ["torch.Tensor.relu_"], ()),
        ("matmul_has_10_bit_mantissa", large_product, ["torch.mm"], ("torch.mm",)),
    ],
)
def test_only_the_api_that_led_to_the_culprit_is_at_fault(fault, function, apis, at_fault):
    with simulator.plant(fault):
        assert record(function, *apis).findings[0].at_fault == at_fault


def test_an_operator_that_differs_without_harm_is_not_blamed(break_):
    def both(device):
        x = sample(4)
        copy_to(x, device).sin()
        assert_matches(copy_to(x, device).cos(), x.cos())

    def wrong_check(device):
        copy_to(sample(4), device).sin()
        assert_matches(torch.ones(1).to(device), [2.0])

    break_(sin=plus_one, cos=plus_one)
    assert record(both).culprit == "aten::cos"
    assert record(wrong_check).culprit is None


def test_an_operator_that_torch_composes_is_traced_to_the_kernel(break_):
    def repeated(device):
        assert_matches(torch.stack([torch.ones(2).to(device)] * 2), torch.ones(2, 2))

    break_(cat=plus_one)
    assert record(repeated).culprit == "aten::cat"


def test_a_result_that_is_its_operand_is_caught_where_it_is_made(break_):
    def copies(device):
        x = torch.ones(3).to(device)
        x.roll(0, 0).mul_(2)
        assert_matches(x, [1.0, 1.0, 1.0])

    break_(roll=lambda sound, x, *_: x.view(-1))
    [found] = record(copies).findings
    assert found.culprit == "aten::roll"
    assert "data_ptr" in found.reproducer


def test_an_error_that_a_wrong_value_causes_is_charged_to_that_value(break_):
    def picks(device):
        x = torch.tensor([1.0, 2.0]).to(device)
        assert_matches(x[x.argmax(0, keepdim=True)], [2.0])

    break_(argmax=plus_one)
    [found] = record(picks).findings
    assert (found.cause, found.culprit, found.raised) == (
        "wrong_result",
        "aten::argmax",
        "IndexError",
    )


def test_a_missing_kernel_is_no_refusal_and_is_said_briefly(break_):
    def refuses(device):
        with raises(RuntimeError, ""):
            torch.ones(2).to(device).flip(5)

    break_(flip=missing)
    [found] = record(refuses).findings
    assert (found.cause, found.culprit) == ("unsupported", "aten::flip.out")
    assert len(found.message) < 100


def test_a_backends_own_assert_is_an_exception(break_):
    def asserts(sound, *args):
        assert args[0].dim() > 1, "only matrices"

    def flips(device):
        assert_matches(torch.arange(2).to(device).flip(0), [1, 0])

    break_(flip=asserts)
    [found] = record(flips).findings
    assert (found.cause, found.culprit) == ("exception", "aten::flip")
    with pytest.raises(AssertionError, match="only matrices"):
        execute(found.reproducer)


def test_each_call_of_a_sweep_has_its_own_culprit(break_):
    def sweep(device):
        names = ["cos", "sin", "sin", "tan", "exp"]

        @for_each([Call(operators()[name], (sample(3),), {}) for name in names])
        def compare(call):
            assert_agrees(call.to(device).run(), call)

    break_(cos=plus_one, sin=missing, tan=plus_one)
    found = {(each.cause, each.culprit, each.at_fault) for each in record(sweep, "op:x").findings}
    assert found == {
        ("wrong_result", "aten::cos", ("op:x",)),
        ("wrong_result", "aten::tan", ("op:x",)),
        ("unsupported", "aten::sin.out", ("op:x",)),
    }


def test_a_failure_in_making_samples_counts_against_no_api(break_):
    def on_device(device):
        assert_matches(copy_to(sample(2, 3, form="sliced"), device).abs() * 0, torch.zeros(2, 3))

    def on_host():
        assert sample(2, form="no such form").abs().sum() > 0

    break_(as_strided=missing)
    assert record(on_device, "torch.abs").findings[0].at_fault == ()
    assert record(on_host, "torch.abs").findings[0].at_fault == ()


def test_a_failure_that_does_not_recur_stays_red_and_has_no_culprit():
    runs = []

    def once(device):
        runs.append(1)
        assert_matches(torch.ones(1).to(device) * min(len(runs), 2), [2.0])

    found = record(once)
    assert (found.outcome, found.culprit, len(runs)) == ("failed", None, 2)


def test_a_green_case_runs_once_and_a_declared_culprit_excuses_no_other(break_):
    runs = []

    def sound(device):
        runs.append(1)
        assert_matches(torch.ones(1).to(device), [1.0])

    def applies(device, op):
        assert_matches(op(torch.zeros(1).to(device)), [0.0])

    entry = {"check": "*::applies", "cause": "wrong_result", "culprit": "aten::sin", "reason": "r"}
    start("sim", SIM | {"known_failures": [entry]})
    break_(sin=plus_one, tan=plus_one)
    assert (record(sound).outcome, runs) == ("passed", [1])
    outcomes = [each.outcome for each in records(applies, op=[torch.sin, torch.tan])]
    assert outcomes == ["known_failure", "failed"]


def test_an_elementwise_fault_is_shown_on_one_element():
    def divides(device):
        x = torch.arange(500) - 1
        assert_matches(x.to(device) // 2, x // 2)

    with simulator.plant("floor_division_truncates"):
        assert "torch.tensor([-1], dtype=torch.int64)" in record(divides).findings[0].reproducer


def test_a_broken_transfer_counts_against_the_api_that_copies():
    def round_trip(device):
        x = torch.tensor([2**40])
        assert_matches(x.to(device), x)

    with simulator.plant("int64_narrowed_to_int32"):
        assert record(round_trip, "torch.Tensor.to").findings[0].at_fault == ("torch.Tensor.to",)


def test_a_deferred_error_is_charged_to_the_operator_that_failed(break_):
    pending = []

    def fails_later(sound, x):
        pending.append(RuntimeError("kernel fault"))
        return x.clone()

    def waits(sound, into, source, *rest):
        if pending and into.is_cpu:
            raise pending.pop()
        return sound(into, source, *rest)

    def grows(device):
        assert_matches(torch.zeros(2).to(device).exp(), [1.0, 1.0])

    break_(exp=fails_later, copy_=waits)
    [found] = record(grows).findings
    assert (found.culprit, bool(found.reproducer)) == ("aten::exp", True)


def test_beside_accepted_cases_a_new_red_has_its_reproducer_and_a_new_error_is_red(break_):
    def refuses(sound, x):
        raise RuntimeError("odd tile" if len(x) < 3 else "heap corruption")

    def sine(device, size):
        assert_matches(torch.zeros(size).to(device).sin(), torch.zeros(size))

    entry = {"cause": "exception", "culprit": "aten::sin", "symptom": "RuntimeError: odd tile"}
    entry |= {"reason": "r", "accepted": ["notebook::sine[1]", "notebook::sine[3]"]}
    start("sim", SIM | {"known_failures": [entry]})
    break_(sin=refuses)
    found = records(sine, size=[1, 2, 3])
    assert [each.outcome for each in found] == ["known_failure", "failed", "failed"]
    assert found[1].findings[0].reproducer


def test_the_error_of_a_kernel_that_always_fails_is_no_refusal(break_):
    def always(sound, *args):
        raise RuntimeError("invalid argument")

    def negates(device):
        call = Call(operators()["neg"], (torch.tensor([True]).to(device),), {})
        assert_refused(call, RuntimeError, "on a bool tensor")

    break_(neg=always)
    assert "the same of a valid call" in record(negates).message


def test_a_fault_that_mending_brings_out_in_other_operators_is_still_found():
    def chain(device):
        x = sample(3, 4, form="transposed")
        assert_matches(copy_to(x, device).sin().exp(), x.sin().exp())

    with simulator.plant("strided_input_misread"):
        assert record(chain).culprit == "aten::sin"


def test_only_a_smaller_example_gets_another_reproducer(break_):
    def cosine(device, size):
        assert_matches(torch.zeros(size).to(device).cos(), torch.ones(size))

    break_(cos=plus_one)
    found = [each.findings[0] for each in records(cosine, size=[5, 9, 2])]
    assert [(each.size, bool(each.reproducer)) for each in found] == [
        (5, True),
        (9, False),
        (2, True),
    ]


def test_a_device_may_save_its_statistics_in_a_dtype_that_the_host_refuses(break_):
    def in_float64(sound, *args):
        result, *statistics = sound(*args)
        return result, *(each.double() for each in statistics)

    def refusing(sound, *args):
        raise RuntimeError("tensor does not have a device")

    def trains(device):
        x = sample(4, 3).to(device).requires_grad_()
        torch.nn.functional.batch_norm(x, None, None, training=True).sum().backward()

    break_(native_batch_norm=in_float64, native_batch_norm_backward=refusing)
    [found] = record(trains).findings
    assert (found.cause, found.culprit) == ("exception", "aten::native_batch_norm_backward")
