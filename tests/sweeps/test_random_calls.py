import pytest
import torch

from proofbook.sweeps.operators import calls, gradients, operators, random_calls

POOL = "nn.functional.avg_pool2d"


def drawn(name, count=24, dtype=torch.float32, **options):
    return random_calls(operators()[name], dtype, count, **options)


def test_the_calls_depend_on_the_seed_and_on_nothing_else():
    first = drawn(POOL)
    torch.manual_seed(7)
    before = torch.get_rng_state()

    again = drawn(POOL)

    assert [*map(repr, again)] == [*map(repr, first)]
    assert all(torch.equal(a.args[0], b.args[0]) for a, b in zip(first, again, strict=True))
    assert torch.equal(torch.get_rng_state(), before)
    assert [*map(repr, drawn(POOL, seed=1))] != [*map(repr, first)]


def test_a_new_size_and_a_layout_meet_in_one_call():
    usual = {call.args[0].shape for call in calls(operators()[POOL], torch.float32)}

    assert any(call.layout and call.args[0].shape not in usual for call in drawn(POOL))


def test_a_laid_out_call_has_the_values_of_its_plain_one():
    laid_out = [call for call in drawn("addmm") if call.plain]

    assert laid_out
    for call in laid_out:
        torch.testing.assert_close(call.tensors, call.plain.tensors, rtol=0, atol=0)


def test_only_operands_that_have_a_gradient_ask_for_one():
    found = drawn("nn.functional.cross_entropy", requires_grad=True)

    assert any("weight" in call.kwargs for call in found)
    for call in found:
        assert not call.kwargs.get("weight", torch.ones(())).requires_grad
        assert gradients(call.to("cpu"))


def test_sizes_stay_short_in_16_bits():
    longest = {
        dtype: max(max(call.args[0].shape, default=1) for call in drawn("cumsum", dtype=dtype))
        for dtype in (torch.float16, torch.float32)
    }

    assert longest[torch.float16] <= 67 < longest[torch.float32]


def test_an_entry_that_draws_numbers_gets_no_call():
    assert drawn("bernoulli") == []


@pytest.mark.parametrize("name", ["mm", "cat", "gather"])
def test_the_host_refuses_each_mismatched_call(name):
    found = calls(operators()[name], torch.float32, form="mismatched")

    assert found
    for call in found:
        with pytest.raises((RuntimeError, IndexError)):
            call.run()


def test_a_long_transform_over_two_dimensions_keeps_its_batch_outermost():
    found = drawn("fft.fft2", 48) + calls(operators()["fft.fft2"], torch.float32, form="grown")
    flat = [call for call in found if call.kwargs.get("dim") != 1]
    long = [call for call in flat if max(call.args[0].shape) > 16]

    assert long
    assert all(call.args[0].is_contiguous() and call.kwargs.get("dim") != (0, -1) for call in long)
