"""What is averaged, what is not, and what counts as a tie."""

import numpy as np
import pytest

from proofbook._comparing.conversions.budgets import budget_from
from proofbook._comparing.conversions.losses import DYNAMIC, FLOAT16
from proofbook._comparing.conversions.measures import measure, typical_of, worst_of
from proofbook.errors import CannotRun
from proofbook.onnx_tools.conversion import ConversionCheck


def normal(*shape):
    return np.random.default_rng(shape).standard_normal(shape)


def measured(got, right):
    return measure(np.asarray(got), np.asarray(right), typical_of([np.asarray(right)]))


def test_the_usual_measures():
    right = np.array([[3.0, 4, 0], [0, 12, 5]])
    found = measured([[3, 2.5, 0], [0, 12, 5]], right)

    assert found.largest == 1.5
    assert found.relative == pytest.approx(1.5 / np.sqrt(25 + 169))
    assert found.row_cosine == pytest.approx(19 / (5 * np.hypot(3, 2.5)))
    assert found.cosine == pytest.approx((19 + 169) / np.sqrt(194 * 184.25))
    assert (found.top1, found.where) == (0.5, "row [0, :] is off by 30% of its size")


@pytest.mark.parametrize(
    ("shape", "place", "where"),
    [
        ((5000, 32), 77, "[77, :]"),
        ((50_000,), 3, "[:]"),
        ((2, 64, 7, 7), (1, 5, 2, 3), "[1, :, 2, 3]"),
    ],
)
def test_one_bad_row_or_element_is_not_averaged_away(shape, place, where):
    got = (right := normal(*shape)).copy()
    got[place] += 2

    found = measured(got, right)

    assert found.relative < 0.05 < 0.2 < found.error
    assert f"row {where}" in found.where


def test_nor_are_a_detectors_scores_beside_its_boxes():
    right = np.abs(normal(300, 5)) * [600, 600, 600, 600, 0.5]

    assert "column 4" in measured(right * [1, 1, 1, 1, 0], right).where


def test_nor_are_small_differences_between_large_scores():
    right = normal(8, 10) + 1000

    assert measured(np.round(right / 4) * 4, right).error > 0.2


def test_nor_does_a_mask_hide_the_rest_of_its_row():
    (right := normal(4, 20))[:, 0] = -3e38
    (got := right.copy())[:, 0] = -np.inf

    assert measured(got, right).error == 0
    assert measured(got * 0.5, right).error == pytest.approx(0.5)


@pytest.mark.parametrize("shape", [(5000, 1), (5000, 2), (5000, 8), (1, 16, 20, 20)])
@pytest.mark.parametrize("activation", [np.positive, lambda x: np.maximum(x - 1, 0)])
def test_a_row_that_is_small_by_chance_raises_no_alarm(shape, activation):
    noise = np.random.default_rng(1).standard_normal(shape) / 1000

    assert measured(activation(normal(*shape) + noise), activation(normal(*shape))).error < 0.015


@pytest.mark.parametrize(
    ("got", "right", "error"),
    [(np.nan, 1, np.inf), (1, np.nan, np.inf), (np.inf, 1, np.inf), (-np.inf, np.inf, np.inf)]
    + [(same, same, 0) for same in (np.nan, np.inf, -np.inf)],
)
def test_nan_and_infinity_match_only_themselves(got, right, error):
    found = measured([got, 2.0, 3.0], [right, 2.0, 3.0])

    assert worst_of([measured([1.0], [1.0]), found]).error == error


def test_a_tie_may_go_either_way():
    found = measured([[1, 1.00001, 0], [0, 0.9, 1]], [[1.0, 1, 0], [0, 1, 0.9]])

    assert (found.choices, found.changed, found.tied) == (2, 1, 1)


@pytest.mark.parametrize("choice", ["y = ArgMax<axis = 1>(h)", "best, y = TopK(h, k)"])
def test_so_it_may_when_the_model_returns_only_the_labels(graph, finding, choice):
    text = "g (float[N, 3] x) => (int64[N, K] y) <int64[1] k = {2}> { h = %s(x) %s }"
    old, new = graph(text % ("Identity", choice)), graph(text % ("Cast<to = 10>", choice))

    for row, passes in (([1, 1.0001, 0], True), ([4000, 4001, 3999], False)):
        inputs = [{"x": np.array([row, [0, 1, 2]], np.float32)}]
        assert (not finding(ConversionCheck(new, old, inputs))) == passes


@pytest.mark.parametrize(
    ("kind", "decision"),
    [
        ("uint8", "a = ArgMax<axis = 1, keepdims = 0>(s)  y = Cast<to = 2>(a)"),
        ("float", "a = ArgMax<axis = 1, keepdims = 0>(s)  y = Cast<to = 1>(a)"),
        ("int64", "a = ArgMax<axis = 1, keepdims = 0>(s)  y = Gather(classes, a)"),
        ("bool", "a = ReduceMax<axes = [1], keepdims = 0>(s)  y = Greater(a, threshold)"),
    ],
)
def test_a_decision_is_judged_by_its_scores_whatever_its_type(graph, finding, kind, decision):
    def model(scores):
        text = f"g (float[N, 200] x) => ({kind}[N] y) {{ {scores}  {decision} }}"
        weights = {"classes": np.arange(200) * 3, "threshold": np.array(3.0)}
        return graph(text, shift=np.roll(np.arange(200), 1), **weights)

    x = (normal(40, 200) / 4).astype(np.float32)
    x[:, 150] = np.linspace(1, 5, 40)
    x[0, [0, 150]] = 3, 3.0001  # a tie in float16, of the two scores and with the threshold
    halved = "h = Cast<to = 10>(x)  %s = Cast<to = 1>(h)"
    wrong = "s = Neg(f)" if kind == "bool" else "s = Gather<axis = 1>(f, shift)"
    old = model("s = Identity(x)")

    sound = ConversionCheck(model(halved % "s"), old, [{"x": x}])
    assert not finding(sound)
    assert "(1 by a tie)" in sound.measures()
    assert finding(ConversionCheck(model(f"{halved % 'f'}  {wrong}"), old, [{"x": x[1:]}]))


@pytest.mark.parametrize(("shape", "offset"), [((64, 1), 300), ((4, 3000), -9)])
def test_an_offset_does_not_hide_that_the_signal_is_lost(shape, offset):
    right = normal(*shape) * 2 + offset

    assert measured((right - offset) * -0.3 + offset, right).error > 0.1
    assert measured(right.astype(np.float16), right).error < 0.02
    assert measured(np.float16(flat := np.full(shape, offset + 0.1)), flat).error < 0.02


def test_a_small_output_counts_as_much_as_a_large_one(graph, finding):
    text = """g (float[N, 16] x) => (float[N, 16] large, float small) <float tiny = {1e-9}> {
        large = Identity(x)  total = ReduceL1<keepdims = 0>(x)  little = Mul(total, tiny)  %s }"""
    old = graph(text % "small = Identity(little)")
    new = graph(text % "half = Cast<to = 10>(little)  small = Cast<to = 1>(half)")

    assert '"small"' in finding(ConversionCheck(new, old)).message


@pytest.mark.parametrize(
    ("given", "limits"),
    [
        (0.05, {"error": 0.05}),
        ("5%", {"error": 0.05}),
        ("cosine=0.999, top1=98%", {"cosine": 0.999, "top1": 0.98}),
        ("{'largest': 0.5}", {"largest": 0.5}),
        ({"error": 0}, {"error": 0}),
    ],
)
def test_a_budget_can_be_set(given, limits):
    assert budget_from(given, [FLOAT16]).limits == limits


@pytest.mark.parametrize(
    "given", ["", "tight", -1, "nan", "inf", True, {}, "cos=0.9", "top1=98", "0,05"]
)
def test_a_bad_budget_is_refused(given):
    with pytest.raises(CannotRun, match="budget: "):
        budget_from(given, [FLOAT16])


def test_an_output_that_no_limit_applies_to_is_held_to_the_default():
    budget = budget_from("cosine=0.5", [DYNAMIC])

    assert budget.spent(measured([3.0, 3.0], [1.0, 1.0])) == {"cosine": pytest.approx(0)}
    assert budget.spent(measured(3.0, 1.0))["error"] > 1
    assert budget.spent(measured([3, 4], [3, 5]))["error"] > 1
