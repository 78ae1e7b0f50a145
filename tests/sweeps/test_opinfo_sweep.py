from dataclasses import replace
from unittest import SkipTest

import pytest
import torch

from proofbook import start
from proofbook._records.findings import FailedAssertion
from proofbook._records.records import Record
from proofbook.sweeps._opinfo import choosing
from proofbook.sweeps._opinfo.heat_map import result_of
from proofbook.sweeps.operators import (
    Call,
    Window,
    assert_accurate,
    assert_agrees,
    assert_operands_kept,
    assert_refused,
    calls,
    for_each,
    gradients,
    operator_cases,
    operators,
)

HOST = torch.device("cpu")


@pytest.fixture(autouse=True)
def started():
    start("cpu")


def call_of(name, *args, **kwargs):
    return Call(operators()[name], args, kwargs)


def test_loading_the_database_leaves_the_backend_flags_settable():
    assert len(operators()) > 600
    assert not torch.backends.flags_frozen()


def test_quick_depth_has_one_case_for_every_entry_under_its_torch_name():
    cases = {case.label: case.apis for case in operator_cases()}

    assert len(cases) == len(operators())
    assert cases["div.floor_rounding-float32"] == ("torch.div",)
    assert cases["half-float32"] == ("torch.Tensor.half",)
    assert cases["bitwise_and-int64"] == ("torch.bitwise_and",)


def test_full_depth_adds_the_profiles_dtypes_and_every_sample():
    topk = operators()["topk"]
    few = calls(topk, torch.float32)
    start("cpu", {"depth": "full", "dtypes": ["float32", "int8", "complex64"]})

    labels = [case.label for case in operator_cases(lambda op, dtype: op is topk)]

    assert labels == ["topk-float32", "topk-int8"]
    assert len(calls(topk, torch.float32)) > len(few) >= 8


def test_the_few_samples_include_the_rare_arguments():
    assert any("alpha" in call.kwargs for call in calls(operators()["add"], torch.float32))


def test_samples_that_need_a_dtype_which_the_profile_lacks_are_left_out():
    start("cpu", {"dtypes": ["float32"]})
    with pytest.raises(SkipTest, match="lacks a dtype"):
        calls(operators()["double"], torch.float32)


def test_every_layout_keeps_the_values_and_differs_in_memory():
    x = torch.randn(2, 3, 4, 5)

    laid_out = [call.args[0] for call in call_of("abs", x).laid_out()]

    assert all(torch.equal(each, x) for each in laid_out)
    assert len({(each.stride(), each.storage_offset()) for each in [x, *laid_out]}) == 5


@pytest.mark.parametrize("name", ["exp", "sum", "mm", "softmax", "linalg.inv", "fft.fft"])
def test_an_error_of_one_part_in_a_thousand_is_not_rounding(name):
    call = calls(operators()[name], torch.float32)[0]
    assert_accurate(call.run(), call)

    with pytest.raises(AssertionError, match="elements differ"):
        assert_agrees(call.run() * 1.001, call)


def test_another_order_of_summation_is_rounding():
    x = torch.randn(1000) * 1000
    x = torch.cat([x, -x])[torch.randperm(2000)]
    one_by_one = sum(x.unbind())

    assert abs(one_by_one - x.sum()) > 1e-3
    assert_agrees(one_by_one, call_of("sum", x))


def test_a_large_element_does_not_excuse_a_small_one():
    call = call_of("exp", torch.tensor([0.0, 80.0]))
    with pytest.raises(AssertionError, match=r"at \[0\]"):
        assert_agrees(call.run() + torch.tensor([0.01, 0]), call)


def test_a_jump_is_not_rounding():
    with pytest.raises(AssertionError, match="got 3, expected 2"):
        assert_agrees(torch.tensor([3.0]), call_of("round", torch.tensor([2.5])))


def test_on_the_host_a_kernel_is_not_its_own_judge():
    def wrong_in_float32(x):
        return x.exp() * (1.001 if x.dtype == torch.float32 else 1)

    call = Call(replace(operators()["exp"], function=wrong_in_float32), (torch.randn(5),), {})

    with pytest.raises(AssertionError, match="elements differ"):
        assert_accurate(call.run(), call)
    with pytest.raises(SkipTest, match="no finer dtype"):
        assert_accurate(torch.tensor([1]), call_of("abs", torch.tensor([-1])))


def test_an_inexact_function_of_integers_is_judged_by_float64():
    call = call_of("sqrt", torch.tensor([2, 3]))

    assert_accurate(call.run(), call)
    with pytest.raises(AssertionError, match="elements differ"):
        assert_accurate(call.run() * 1.001, call)
    with pytest.raises(SkipTest, match="no finer dtype"):
        assert_accurate(torch.ones(1), call_of("float", torch.tensor([1])))


@pytest.mark.parametrize("name", ["add", "amax", "flip", "mm", "scatter_add", "sort"])
@pytest.mark.parametrize(
    ("dtype", "narrower"),
    [
        (torch.int64, torch.float64),
        (torch.int32, torch.float32),
        (torch.float64, torch.float32),
        (torch.bfloat16, torch.float16),
    ],
)
def test_wide_calls_show_operands_that_passed_through_a_narrower_dtype(name, dtype, narrower):
    def narrowed(tensor):
        return tensor.to(narrower).to(dtype) if tensor.dtype == dtype else tensor

    def compare(call):
        assert_agrees(call.on_tensors(narrowed).run(), call.plain)

    with pytest.raises(AssertionError, match="elements differ"):
        for_each(calls(operators()[name], dtype, form="wide"))(compare)


def test_wide_bytes_lie_on_both_sides_of_the_sign_bit():
    operand = calls(operators()["amax"], torch.uint8, form="wide")[0].args[0]
    assert operand.min() < 128 <= operand.max()


def test_empty_calls_still_owe_a_result():
    [call, *_] = calls(operators()["mv"], torch.float32, form="empty")

    assert [tensor.numel() for tensor in call.tensors] == [0, 0]
    with pytest.raises(AssertionError, match="got 7, expected 0"):
        assert_accurate(call.run() + 7, call)


def test_a_reduction_that_drops_nan_is_found():
    for call in calls(operators()["amax"], torch.float32, form="special"):
        with pytest.raises(AssertionError, match="expected nan"):
            assert_accurate(call.on_tensors(torch.nan_to_num).run(), call)


def test_a_0_dim_operand_that_is_read_from_the_start_of_its_storage_is_found():
    for call in calls(operators()["remainder"], torch.float32, form="scalar"):
        misread = call.on_tensors(lambda t: t.as_strided(t.shape, t.stride(), 0))

        assert_agrees(call.run(), call.plain)
        with pytest.raises(AssertionError, match="got nan"):
            assert_agrees(misread.run(), call.plain)


def test_only_what_the_database_withholds_from_a_device_is_not_offered():
    mm, histogram = operators()["mm"], operators()["histogram"]

    assert torch.int64 in mm.dtypes - mm.dtypes_on("cuda")
    assert torch.float32 in histogram.dtypes - histogram.dtypes_on("cuda")
    assert torch.float32 in mm.dtypes_on("cuda")
    for op in operators().values():
        assert op.dtypes <= op.dtypes_on("cpu") & op.dtypes_on("lazy")


def test_a_failure_at_the_first_value_of_an_axis_is_the_one_reported():
    first, second = (call_of("abs", torch.ones(size)) for size in (1, 2))

    def compare(call, step):
        assert (call, step) not in [(first, 2), (second, 1)]

    with pytest.raises(AssertionError, match=r"2 of 4 calls fail. abs\(float32\[2\]\), step=1"):
        for_each([first, second], step=[1, 2])(compare)


def test_a_wrong_last_element_is_found():
    [call, _] = calls(operators()["neg"], torch.float32, form="long")
    result = call.run()
    result[-1, -1] += 1

    with pytest.raises(AssertionError, match="1 of 66099 elements"):
        assert_accurate(result, call)


def test_any_index_of_a_tie_is_right_but_no_other():
    call = call_of("topk", torch.tensor([5.0, 1.0, 5.0]), 1)
    value = torch.tensor([5.0])

    assert_agrees((value, torch.tensor([0])), call)
    assert_agrees((value, torch.tensor([2])), call)
    with pytest.raises(AssertionError, match="got 1, expected 5"):
        assert_agrees((value, torch.tensor([1])), call)
    with pytest.raises(AssertionError, match="outside"):
        assert_agrees((value, torch.tensor([3])), call)


def test_singular_vectors_may_change_sign_only_in_pairs():
    call = call_of("linalg.svd", torch.randn(3, 3))
    u, s, vh = call.run()

    assert_agrees((-u, s, -vh), call)
    with pytest.raises(AssertionError, match="elements differ"):
        assert_agrees((-u, s, vh), call)


def test_eigenvalues_may_come_in_any_order():
    call = call_of("linalg.eig", torch.randn(4, 4))
    values, vectors = call.run()

    assert_agrees((values.flip(0), vectors.flip(1)), call)
    with pytest.raises(AssertionError, match="elements differ"):
        assert_agrees((values.flip(0), vectors), call)


@pytest.mark.parametrize("name", ["empty_like", "randn_like"])
def test_undefined_values_are_free_but_their_shape_and_dtype_are_not(name):
    call = call_of(name, torch.zeros(3))

    assert_agrees(torch.tensor([1.0, 2.0, 3.0]), call)
    for wrong in (torch.zeros(4), torch.zeros(3, dtype=torch.float64)):
        with pytest.raises(AssertionError):
            assert_agrees(wrong, call)


def test_a_random_operator_that_draws_nothing_is_compared_in_full():
    call = call_of("nn.functional.dropout", torch.ones(3), training=False)
    with pytest.raises(AssertionError, match="elements differ"):
        assert_agrees(torch.zeros(3), call)


def test_a_result_that_is_not_on_the_device_is_wrong():
    with pytest.raises(AssertionError, match="is on meta"):
        assert_agrees(torch.ones(1, device="meta"), call_of("abs", torch.ones(1)))


def test_a_changed_operand_is_found():
    call = call_of("add", torch.ones(2), torch.ones(2))
    made = call.to(HOST)
    made.args[1].zero_()

    with pytest.raises(AssertionError, match="operand 1 is wrong afterwards"):
        assert_operands_kept(made, call)


def test_a_write_between_the_elements_of_a_window_is_found():
    window = Window(torch.zeros(3), HOST, step=2)
    window.tensor.fill_(1)
    window.assert_surroundings_kept()

    window.tensor.as_strided((3,), (1,)).fill_(1)

    with pytest.raises(AssertionError, match="outside its output"):
        window.assert_surroundings_kept()


def test_a_gradient_in_the_wrong_place_is_found():
    call = call_of("neg", torch.randn(4, requires_grad=True))
    [gradient] = gradients(call.to(HOST))

    assert_accurate([gradient], call, of=gradients)
    with pytest.raises(AssertionError, match="elements differ"):
        assert_accurate([gradient.flip(0)], call, of=gradients)


def test_a_call_that_is_let_through_is_not_refused():
    with pytest.raises(AssertionError, match="nothing was raised"):
        assert_refused(call_of("abs", torch.ones(1)), RuntimeError, "")


def fail_with(*errors):
    by_call = {call_of("abs", torch.ones(n)): error for n, error in enumerate(errors)}

    @for_each(by_call)
    def fail(call):
        raise by_call[call]


@pytest.mark.parametrize(
    ("errors", "causes"),
    [
        (
            [NotImplementedError(), RuntimeError(), AssertionError(), AssertionError()],
            ["wrong_result", "wrong_result", "exception", "unsupported"],
        ),
        ([NotImplementedError(), IndexError()], ["exception", "unsupported"]),
        ([RuntimeError("\"add\" not implemented for 'Half'"), SkipTest("a")], ["unsupported"]),
    ],
)
def test_each_failing_call_is_a_finding_and_the_gravest_comes_first(errors, causes):
    with pytest.raises(FailedAssertion) as raised:
        fail_with(*errors)
    assert [finding.cause for finding in raised.value.findings] == causes
    assert raised.value.findings[-1].operands == "abs(float32[0])"


@pytest.mark.parametrize("errors", [[SkipTest("a"), SkipTest("b")], []])
def test_a_case_is_skipped_if_all_its_calls_are(errors):
    with pytest.raises(SkipTest):
        fail_with(*errors)


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"outcome": "passed"}, "right"),
        ({"outcome": "passed", "fallbacks": ["aten::add"]}, "right, but fell back to the CPU"),
        ({"outcome": "failed", "cause": "unsupported"}, "unsupported"),
        ({"outcome": "known_failure", "cause": "wrong_result"}, "wrong"),
        ({"outcome": "crashed"}, "raised or crashed"),
    ],
)
def test_the_map_tells_the_results_apart(fields, shown):
    assert result_of(Record(id="operators::x[add-float32]", **fields)) == shown


def test_a_case_for_a_dtype_takes_only_calls_in_that_dtype():
    for call in calls(operators()["randint"], torch.bfloat16):
        assert torch.bfloat16 in (call.kwargs.get("dtype"), *(t.dtype for t in call.tensors))
    with pytest.raises(SkipTest, match="it has no samples"):  # those it has are all in float32
        calls(operators()["ops.aten._safe_softmax.default"], torch.bfloat16)


def test_what_a_case_draws_does_not_depend_on_which_samples_are_cached():
    def draw():
        torch.manual_seed(1)
        calls(operators()["lerp"], torch.float64, requires_grad=True)
        return torch.rand(1)

    choosing._samples.cache_clear()
    assert draw() == draw()
