import math

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from proofbook import FORMS, assert_matches, copy_to, sample, start
from proofbook._profiles.schema import COMMON_DTYPES

t = torch.tensor
NAN, INF = math.nan, math.inf


@pytest.mark.parametrize(
    ("actual", "expected", "message"),
    [
        (
            t([1.0, 2.5, 3.1]),
            t([1.0, 2.0, 3.0]),
            r"2 of 3 .* \[1\]: got 2.5, expected 2 \(error 0.5,",
        ),
        (t([1.0]), t([[1.0]]), "shape"),
        (t([1.0]), t([1.0]).double(), "dtype"),
        (t([NAN]), t([1.0]), "got nan"),
        (t([1.0]), t([NAN]), "expected nan"),
        (t([3e38]), t([INF]), "expected inf"),
        (t([-INF]), t([INF]), "got -inf"),
        (t([2**53]), t([2**53 + 1]), "expected 9007199254740993"),
        (t([INF]).half(), [70000.0], "beyond the range"),
        (t([2]), [2.5], "expected 2.5"),
        (t([True]), t([False]), "got True"),
        (t([1 + 1j]), t([1 - 1j]), "differ"),
        (t([1.0]), [1 + 1j], "differ"),
        (torch.empty(2, device="meta"), t([1.0, 2.0]), "on meta"),
        ([], [], "nothing to compare"),
        ({}, {}, "nothing to compare"),
        ([t(1)], [t(1), t(2)], "got 1 items, expected 2"),
        ({"a": t(1)}, {"b": t(1)}, "keys"),
        ({"a": [t(1), t(2)]}, {"a": [t(1), t(3)]}, r"item \['a'\]\[1\]"),
        (None, t(1.0), "got None"),
        (t(1.0), None, "expected None"),
        ([t(1.0)], t([1.0]), "got"),
        (np.float32([1]), np.float64([1]), "dtype"),
        (t([0.7]).double(), np.float64([0.7]), "differ"),
        (0.5, 0.6, "differ"),
    ],
)
def test_a_difference_is_found_and_described(actual, expected, message):
    with pytest.raises(AssertionError, match=message):
        assert_matches(actual, expected)


def test_what_matches():
    assert_matches(t([NAN, INF, -0.0, 1 + 1e-6]), t([NAN, INF, 0.0, 1.0]))
    assert_matches((t([0.1]).half(), None, "a", 3), ([0.1], None, "a", 3))
    assert_matches(t([0.1]).half(), [0.1], exact=True)
    with pytest.raises(AssertionError, match="got -0"):
        assert_matches(t([-0.0]), t([0.0]), exact=True)


def test_a_precise_result_allows_the_hosts_own_rounding_and_no_more():
    precise, host = t([1.0, 2.0]).double(), t([1.001, 2.0])
    assert_matches(t([1.0, 2.003]), host, precise=precise)
    with pytest.raises(AssertionError):
        assert_matches(t([1.0, 2.005]), host, precise=precise)


@pytest.mark.parametrize(
    ("precise", "message"), [(torch.empty(2, device="meta"), "grade itself"), (t([9.0]), "shape")]
)
def test_a_precise_result_comes_from_the_host_in_the_same_shape(precise, message):
    with pytest.raises(AssertionError, match=message):
        assert_matches(t([1.0, 5.0]), t([1.0, 2.0]), precise=precise)


def test_the_profile_sets_tolerances_but_cannot_loosen_exact():
    start("cpu", {"tolerances": {"fp32": {"atol": "1e-1"}}})
    assert_matches(t([1.05]), t([1.0]))
    with pytest.raises(AssertionError):
        assert_matches(t([1.05]), t([1.0]), exact=True)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.floats(width=32), st.floats(-2e-5, 2e-5))
def test_it_agrees_with_isclose(value, nudge):
    expected = t([value]).double()
    actual = expected + nudge / 10_000
    if torch.isclose(actual, expected, rtol=1e-9, atol=1e-9, equal_nan=True):
        assert_matches(actual, expected)
    else:
        with pytest.raises(AssertionError):
            assert_matches(actual, expected)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", COMMON_DTYPES)
def test_a_copy_keeps_the_samples_form_and_shares_nothing(form, name):
    host = sample(3, 4, dtype=getattr(torch, name), form=form)
    copy = copy_to(host, "cpu")
    assert (copy.stride(), copy.storage_offset()) == (host.stride(), host.storage_offset())
    assert host.numel() == 0 or copy.data_ptr() != host.data_ptr()
    assert_matches(copy, host, exact=True)


def test_the_forms_are_awkward():
    found = {form: sample(3, 4, form=form) for form in FORMS}
    assert found["transposed"].stride() == (1, 3)
    assert found["offset"].is_contiguous() and found["offset"].storage_offset()
    assert not found["sliced"].is_contiguous() and found["sliced"].storage_offset()
    assert found["expanded"].stride(0) == 0
    assert (found["empty"].shape, found["scalar"].shape) == ((0, 4), ())
    assert found["extreme"].isnan().any() and found["extreme"].isinf().any()
    assert 2**53 + 1 in sample(8, dtype=torch.int64, form="extreme").tolist()


def test_rounding_does_not_decide_which_element_is_the_worst():
    with pytest.raises(AssertionError, match=r"The worst is at \[0\]"):
        assert_matches(t([2, 2 + 1e-12], dtype=torch.float64), [1.0, 1.0])
