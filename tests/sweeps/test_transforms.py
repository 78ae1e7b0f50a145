from dataclasses import replace
from unittest import SkipTest

import pytest
import torch
from torch.func import grad

from proofbook._records.findings import FailedAssertion
from proofbook.sweeps.operators import Call, operators
from proofbook.sweeps.transforms import Curve, twin_of, unlike_calls, unusual_calls


def curve_of(function, *values):
    torch.manual_seed(0)
    operand = torch.tensor(values, dtype=torch.float64, requires_grad=True)
    return Curve(Call.of(replace(operators()["sin"], function=function), operand))


def test_a_right_rule_passes_in_both_orders():
    curve = curve_of(torch.sin, 0.3, -2, 5)

    curve.assert_derivative(grad(curve), order=1)
    curve.assert_derivative(grad(grad(curve)), order=2)
    with pytest.raises(FailedAssertion):
        curve.assert_derivative(grad(curve), order=2)


def test_a_slope_that_is_off_by_a_hundredth_fails():
    curve = curve_of(lambda x: x.exp() * 1.01 - x.exp().detach() * 0.01, 3, 4)

    with pytest.raises(FailedAssertion):
        curve.assert_derivative(grad(curve), order=1)


def test_a_gradient_that_goes_to_the_wrong_element_fails():
    curve = curve_of(lambda x: x.detach() + (x - x.detach()).flip(0), 1, 2, 3)

    with pytest.raises(FailedAssertion):
        curve.assert_derivative(grad(curve), order=1)


@pytest.mark.parametrize("function", [torch.abs, torch.sign])
@pytest.mark.parametrize("order", [1, 2])
def test_a_kink_or_a_jump_is_skipped(function, order):
    curve = curve_of(function, 0)

    with pytest.raises(SkipTest, match="kink"):
        curve.assert_derivative(grad(curve), order=order)


def test_only_a_missing_rule_is_skipped_and_any_other_error_is_raised():
    def failing(message):
        def derivative(_):
            raise RuntimeError(message)

        return derivative

    curve = curve_of(torch.sin, 1)

    with pytest.raises(SkipTest, match="lacks a rule"):
        curve.assert_derivative(failing("derivative for sin is not implemented"), order=1)
    with pytest.raises(RuntimeError, match="size mismatch"):
        curve.assert_derivative(failing("size mismatch"), order=1)


def test_a_determinant_meets_degenerate_matrices():
    found = unusual_calls(operators()["linalg.det"], torch.float64, 1)

    [singular] = (call.args[0] for call in found if call.layout == "singular")
    assert singular.requires_grad
    assert not singular.det().any()


def test_each_operand_moves_alone_and_takes_each_kind():
    mul = operators()["mul"]

    moving = {
        tuple(t.requires_grad for t in c.tensors) for c in unusual_calls(mul, torch.float64, 1)
    }
    kinds = {getattr(call.args[1], "dtype", type(call.args[1])) for call in unlike_calls(mul)}

    assert moving == {(True, True), (True, False), (False, True)}
    assert kinds == {torch.float64, torch.complex128, torch.int64, int, float, bool, complex}


def test_a_twin_has_another_winner_but_stays_sorted_where_it_must():
    values = torch.tensor([1.0, 2, 3])

    [turned] = twin_of(Call.of(operators()["argmax"], values), [values])
    [kept] = twin_of(Call.of(operators()["searchsorted"], values, torch.ones(2)), [values])

    assert turned.argmax() != values.argmax()
    assert kept.tolist() == [0.75, 1.5, 2.25]
