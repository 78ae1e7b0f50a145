import math

import pytest
import torch
from mpmath import mp

from proofbook import start
from proofbook._records.findings import FailedAssertion
from proofbook.sweeps.exact_values import Formula, assert_true, formula_cases, ladder_calls, slopes
from proofbook.sweeps.operators import Call, operators

LOG = Formula(lambda x: mp.log(x))


def call_of(name, *operands, dtype=torch.float32):
    return Call.of(operators()[name], *(torch.tensor(each, dtype=dtype) for each in operands))


@pytest.mark.parametrize(
    ("function", "point", "expected"),
    [
        (lambda x: mp.atan(x), math.inf, math.pi / 2),
        (lambda x: mp.exp(x), 1e300, math.inf),
        (lambda x: mp.asin(x), 1e-200 + 1e-200j, 1e-200 + 1e-200j),
        (lambda x: mp.sqrt(x), 4 + 0j, 2),
        (lambda x: mp.sqrt(x), -4 + 0j, None),
        (lambda x: mp.sin(x), math.inf, None),
        (lambda x: mp.sqrt(x), math.inf, math.inf),
        (lambda x: mp.log(x), math.inf, None),
        (lambda x: 1 / x, 0.0, None),
        (lambda x: None, 1.0, None),
    ],
)
def test_a_formula_has_a_value_or_a_limit_but_none_at_a_pole_or_a_cut(function, point, expected):
    assert Formula(function).at(point) == expected


@pytest.mark.parametrize(
    ("function", "point", "along", "expected"),
    [
        (lambda x: mp.sin(x), (0.0,), (0,), 1),
        (lambda x: mp.log(x), (1e-30,), (0, 0), -1e60),
        (lambda x, y: mp.exp(x) + 3 * y, (700.0, 1.0), (1,), 3),
        (lambda x: abs(x), (0.0,), (0,), None),
        (lambda x: abs(x), (0.0,), (0, 0), None),
        (lambda x: mp.sign(x), (0.0,), (0,), None),
        (lambda x: mp.log(x), (-1.0,), (0,), None),
    ],
)
def test_a_derivative_is_measured_at_any_scale_but_not_at_a_kink(function, point, along, expected):
    found = Formula(function).derivative(*along).at(*point)

    assert found == (expected and pytest.approx(expected, rel=1e-12))


def test_a_complex_point_is_not_taken_for_the_real_one_that_equals_it():
    assert math.isnan(LOG.at(-2.0))
    assert LOG.at(-2 + 0j) is None


def test_a_tiny_value_needs_its_digits_unless_there_is_a_floor():
    call, erfc = call_of("erfc", [1.0, 6.0]), lambda x: mp.erfc(x)
    lost = 1 - call.args[0].erf()

    assert_true(call.run(), call, Formula(erfc))
    assert_true(lost, call, Formula(erfc, floor=1 / 16))
    with pytest.raises(FailedAssertion, match=r"1 of 2 values differ.*at 6: got 0, expected 2\.15"):
        assert_true(lost, call, Formula(erfc))


@pytest.mark.parametrize(
    ("point", "wrong"),
    [(2.0, math.log(2) * 1.001), (2.0, math.nan), (2.0, math.inf), (-1.0, 0.0), (0.0, math.inf)],
)
def test_a_wrong_value_is_no_rounding(point, wrong):
    call = call_of("log", [point])

    assert_true(call.run(), call, LOG)
    with pytest.raises(FailedAssertion):
        assert_true(torch.tensor([wrong]), call, LOG)


def test_a_result_in_another_dtype_fails():
    call = call_of("log", [2.0])

    with pytest.raises(FailedAssertion, match="float64"):
        assert_true(call.run().double(), call, LOG)


def test_the_last_bits_of_an_operand_excuse_only_as_much_as_they_move_the_result():
    call, sin = call_of("sin", [1000 * math.pi]), Formula(lambda x: mp.sin(x))

    assert_true(call.run() + 1e-4, call, sin)
    with pytest.raises(FailedAssertion):
        assert_true(call.run() + 0.1, call, sin)


def test_a_jump_beside_the_operands_excuses_nothing():
    call, formula = call_of("remainder", [2.0], [1.0]), Formula(lambda x, y: x % y)

    assert_true(call.run(), call, formula)
    with pytest.raises(FailedAssertion):
        assert_true(torch.tensor([1.0]), call, formula)


def test_on_a_device_the_hosts_own_mistakes_are_a_finding_apart():
    start("cpu", profile="sim")
    call = call_of("special.ndtr", [-9.0, 1.0])
    result = torch.tensor([1e-7, 0.5]).to("sim")

    with pytest.raises(FailedAssertion) as caught:
        assert_true(result, call, Formula(lambda x: mp.ncdf(x)))

    own, shared = (found.message for found in caught.value.findings)
    assert own.startswith("1 of 2 values differ. The first is at 1: got 0.5")
    assert shared.startswith("1 of 2 values differ, where the host is off too. The first is at -9")


def test_the_ladder_reaches_both_ends_and_leaves_out_what_the_formula_does():
    formula = Formula(lambda x, beta=2: x if x > 0 else None)

    found = ladder_calls(operators()["nn.functional.softplus"], torch.float32, formula)

    rungs = torch.cat([call.args[0] for call in found])
    assert 0 < rungs.min() < 1e-36
    assert rungs[rungs.isfinite()].max() == torch.finfo(torch.float32).max
    assert {call.kwargs["beta"] for call in found} == {2}
    assert {"tiny", "sliced tiny", "infinite"} < {call.layout for call in found}


def test_slopes_go_by_each_operand_in_turn():
    call = call_of("pow", [2.0], [3.0], dtype=torch.float64)

    assert slopes(call, 0, 0).item() == 12
    assert slopes(call, 0, 1).item() == pytest.approx(4 + 12 * math.log(2))
    assert slopes(call_of("abs", [2.0]), 0, 0).tolist() == [0]


def test_a_formula_for_no_entry_is_refused():
    with pytest.raises(ValueError, match=r'no entry "sigmod"\. Did you mean "sigmoid"'):
        formula_cases({"sigmod": LOG}, torch.float32)
