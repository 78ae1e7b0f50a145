"""Ways to write a check that Python would let pass whatever the device did.

PYTEST_DONT_REWRITE: these asserts are for Proofbook to rewrite.
"""

import functools
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from proofbook import assert_matches, known_bug, raises, skip
from recording import record

Y = torch.arange(3)


def wrong():
    assert_matches(Y, [7, 7, 7])


def joined_thread():
    assert Y.any()
    thread = threading.Thread(target=wrong)
    thread.start()
    thread.join()


def unjoined_thread():
    def later():
        time.sleep(0.05)
        assert Y.all()

    assert Y.any()
    threading.Thread(target=later).start()


def unread_future():
    assert Y.any()
    with ThreadPoolExecutor() as pool:
        pool.submit(wrong)


def finaliser():
    class Last:
        def __del__(self):
            wrong()

    assert Y.any()
    Last()


def partial_thread():
    def later(seconds):
        time.sleep(seconds)
        wrong()

    assert Y.any()
    threading.Thread(target=functools.partial(later, 0.05)).start()


def thread_then_skip():
    joined_thread()
    skip("the rest needs two devices")


def thread_then_refusal():
    joined_thread()
    raise NotImplementedError


def skip_in_finally():
    try:
        wrong()
    finally:
        skip("the rest needs two devices")


def refusal_in_finally():
    try:
        assert Y.all()
    finally:
        raise NotImplementedError


def inside_a_broad_raises():
    with raises(Exception, ""):
        wrong()


@pytest.mark.parametrize(
    "claim",
    [
        *(joined_thread, unjoined_thread, partial_thread, unread_future, finaliser),
        *(thread_then_skip, thread_then_refusal, skip_in_finally, refusal_in_finally),
        inside_a_broad_raises,
    ],
)
def test_a_failure_that_python_would_lose_fails_the_check(claim):
    found = record(claim, known=known_bug("Not implemented yet.", torch=">=2"))

    assert (found.outcome, found.cause) == ("failed", "wrong_result")


def test_any_error_of_the_checks_own_in_an_unread_future_fails_it():
    def claim():
        assert Y.any()
        with ThreadPoolExecutor() as pool:
            pool.submit(lambda: Y.view(2))

    assert record(claim).cause == "exception"


def test_a_typo_is_not_a_refusal():
    def claim():
        assert Y.grad + 1

    assert record(claim, known=known_bug("Not implemented yet.", torch=">=2")).outcome == "failed"


def test_an_error_that_the_check_reads_from_a_future_is_its_own_affair():
    def claim():
        with ThreadPoolExecutor() as pool, raises(AssertionError, "differ"):
            pool.submit(wrong).result()
        with ThreadPoolExecutor() as pool:
            assert pool.submit(wrong).exception()

    assert record(claim).outcome == "passed"


def uncalled_method():
    assert (Y == 777).all


def uncalled_function():
    assert Y.any() and Y.is_contiguous


def generator():
    assert (v == 777 for v in Y)


def named_generator():
    answers = map(bool, Y)
    assert answers


def list_of_answers():
    assert [v.eq(777) for v in Y]


def listed_tensor():
    assert (Y == 777).tolist()


def pair():
    both = Y.all(), Y.any()
    assert both


def message_after_or():
    assert Y.all() or "a message"


def inside_all():
    assert all((v == 777).all for v in Y)


def dtype_after_or():
    assert Y.dtype == torch.float16 or torch.bfloat16


def number_after_or():
    assert Y.sum() == 777 or -777


def rows_inside_all():
    assert all((Y[None] == 777).tolist())


def methods_inside_any():
    assert any(v.isnan for v in Y)


def inside_bool():
    assert bool(v == 777 for v in Y)


def in_a_nested_function():
    def compare():
        assert (Y == 777).all

    assert Y.any()
    compare()


@pytest.mark.parametrize(
    "claim",
    [
        *(uncalled_method, uncalled_function, generator, named_generator, list_of_answers),
        *(listed_tensor, pair, message_after_or, inside_all, in_a_nested_function),
        *(dtype_after_or, number_after_or, rows_inside_all, methods_inside_any, inside_bool),
    ],
)
def test_an_assert_that_is_always_true_fails_and_cannot_be_excused(claim):
    found = record(claim, known=known_bug("Anything.", error=".", torch=">=2"))

    assert (found.outcome, found.cause) == ("failed", "no_assertion")
    assert "cannot fail" in found.message


def test_asserts_that_only_look_like_those_pass():
    def claim():
        assert [v for v in Y if v > 1]
        assert getattr(Y, "all", None)
        assert (Y * 1.0).requires_grad_().sum().grad_fn
        assert all(v < 3 for v in Y) and not []
        assert Y.shape
        assert all(getattr(Y, name) for name in ("all", "any")) and all((Y < 3).tolist())

    assert record(claim).outcome == "passed"
