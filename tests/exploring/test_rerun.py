import gc
import weakref

import pytest
import torch

from proofbook import assert_matches, check, copy_to, rerun, sample, simulator, start
from proofbook._checking.session import session
from proofbook.sweeps.operators import for_each
from recording import record, records

STRIDES = "strided_input_misread"
FORMS = ["contiguous", "transposed", "sliced"]


def test_a_failure_comes_back_with_its_own_operands_and_both_results():
    drawn = {}

    def relu_is_right(device, form):
        host = drawn[form] = sample(3, 4, form=form)
        result = torch.relu(copy_to(host, device))
        assert_matches(result, host.clamp(min=0))

    with simulator.plant(STRIDES):
        before = records(relu_is_right, "torch.relu", form=FORMS)
        first, state = drawn.copy(), torch.get_rng_state()
        failure, other = rerun(), rerun("relu_is_right[sliced]")

    assert (failure.id.case, failure.outcome) == ("transposed", "failed")
    assert failure.operands["host"].equal(first["transposed"])
    assert other.operands["host"].equal(first["sliced"])
    assert failure.got.equal(failure.operands["result"])
    assert failure.expected.equal(first["transposed"].relu())
    assert failure.culprit == "aten::relu" and "aten.relu" in failure.reproducer
    assert list(session().records["notebook::relu_is_right"].values()) == before
    assert torch.get_rng_state().equal(state)
    assert "When its cell ran, it failed" in rerun().message


def test_a_planted_fault_is_gone_afterwards_and_is_not_recorded():
    start("cpu")

    @check(form=FORMS)
    def abs_is_right(device, form):
        host = sample(3, 4, form=form)
        torch.testing.assert_close(copy_to(host, device).abs().cpu(), host.abs())

    failure = rerun(abs_is_right, fault=STRIDES)

    assert (failure.id.case, failure.culprit) == ("transposed", "aten::abs.out")
    assert failure.expected.equal(failure.operands["host"].abs())
    assert rerun(abs_is_right).message == "3 cases passed."
    with simulator.plant("alpha_ignored"):
        assert rerun(abs_is_right, fault=STRIDES).outcome == "not run"


def test_in_a_sweep_the_operands_are_those_of_the_call_that_failed():
    def each_is_small(device):
        @for_each([1, 7, 2])
        def _(call):
            x = torch.tensor([call]).to(device)
            assert_matches(x, [min(call, 2)])

    record(each_is_small)

    assert rerun().operands["x"].tolist() == rerun().got.tolist() == [7]


def test_nothing_of_the_device_outlives_its_check():
    held = []

    def fails(device, given):
        x = sample(4).to(device)
        held.extend(map(weakref.ref, (x, given)))
        assert_matches(x, [0, 0, 0, 0])

    record(fails, given={"one": torch.ones(1, device="sim")})
    record(lambda: None)

    gc.collect()
    assert held and not any(each() is not None for each in held)
    with pytest.raises(LookupError, match="were let go"):
        rerun("fails")


def test_a_wrong_name_gets_a_near_one():
    with pytest.raises(LookupError, match="no case has failed"):
        rerun()
    records(lambda form: None, form=FORMS)
    with pytest.raises(LookupError, match='Did you mean "sliced"'):
        rerun("<lambda>[slised]")
    with pytest.raises(ValueError, match='Did you mean "alpha_ignored"'):
        rerun(fault="alpha_ignore")


def test_a_case_that_fails_anyway_does_not_catch_a_fault():
    def is_one(device, n):
        assert_matches(torch.ones(1).to(device) * n, [1])

    records(is_one, n={"two": 2, "one": 1})

    assert rerun(is_one, fault="relu_drops_nan").outcome == "passed"
    assert "without the fault" in rerun("is_one[two]", fault="relu_drops_nan").message
