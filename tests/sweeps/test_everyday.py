"""The cases of the everyday sweeps cover what they say, and their judge can fail."""

import itertools

import pytest
import torch

from proofbook import start
from proofbook.errors import CannotRun
from proofbook.sweeps.everyday import (
    Sampler,
    assert_faithful,
    assert_faithful_in_bulk,
    assert_tiled,
    each_size,
    pairwise,
    tiled,
)

FLOATS = [torch.float32, torch.float16, torch.bfloat16]


def narrow_only(wrong, right):
    """A kernel that is wrong in every dtype but the judge's."""
    return lambda a: right(a) if a.dtype == torch.float64 else wrong(a)


def test_every_pair_of_choices_meets_in_every_dtype():
    options = {"groups": [1, 2, 4], "stride": [1, 2], "mode": ["a", "b", "c", "d"]}
    cases = pairwise(operands={"x": ["contiguous", "sliced"], "w": ["offset"]}, **options)

    for dtype in FLOATS:
        given = [case.arguments for case in cases if case.dtype == dtype]
        rows = [
            (
                *map(a.get, options),
                a["x"].layout,
                a["dy"].layout,
                (a["x"].requires_grad, a["w"].requires_grad),
            )
            for a in given
        ]
        counts = [3, 2, 4, 2, 4, 3]
        for i, j in itertools.combinations(range(6), 2):
            assert len({(row[i], row[j]) for row in rows}) == counts[i] * counts[j]
        assert len(rows) < 25


def test_no_row_asks_for_the_gradient_of_an_absent_operand_alone():
    layouts = {name: ["contiguous"] for name in "xwb"}
    drawn = [
        [case.arguments[name](2) for name in "xwb"]
        for case in pairwise(operands=layouts, optional="w b")
    ]

    assert all(any(t is not None and t.requires_grad for t in row) for row in drawn)
    assert len({tuple(t is None for t in row) for row in drawn}) == 4


def test_each_size_passes_each_threshold_in_every_dtype_while_the_other_stays_tiny():
    cases = each_size(rows=2, columns=3, up_to={"rows": 2**24, "columns": 2**10}, together=False)
    sizes = {(c.arguments["rows"], c.arguments["columns"], c.dtype) for c in cases}

    assert all(min(rows, columns) <= 3 for rows, columns, _ in sizes)
    assert {dtype for rows, _, dtype in sizes if rows > 2**16} == set(FLOATS)
    assert {dtype for _, columns, dtype in sizes if columns > 2**10} == set(FLOATS)
    assert max(rows for rows, _, _ in sizes) > 2**24
    assert max(columns for _, columns, _ in sizes) < 2**11


@pytest.mark.parametrize("up_to", [{"row": 2**8}, {"rows": 1000}])
def test_a_limit_that_would_be_ignored_is_refused(up_to):
    with pytest.raises(ValueError, match="up_to"):
        each_size(rows=2, up_to=up_to)


def test_a_misspelt_layout_is_refused():
    with pytest.raises(ValueError, match="unknown layout"):
        Sampler(layout="chanels_last")(2, 3)


@pytest.mark.parametrize("dtype", FLOATS)
def test_small_results_are_held_to_their_own_size(dtype):
    off = narrow_only(lambda a: a.softmax(0) * 1.25, lambda a: a.softmax(0))

    with pytest.raises(AssertionError, match=r"the result: .* differ"):
        assert_faithful(off, Sampler(dtype)(40_000))


@pytest.mark.parametrize("dtype", FLOATS)
def test_a_sum_that_cancels_may_be_noisy_but_not_wrong(dtype):
    half = torch.randn(2000)
    operand = Sampler(dtype, requires_grad=False).of(torch.cat([half, -half]))
    in_blocks = narrow_only(lambda a: a.view(40, -1).sum(1).sum(), torch.sum)

    assert_faithful(in_blocks, operand)
    with pytest.raises(AssertionError):
        assert_faithful(narrow_only(lambda a: a.sum() + 30, torch.sum), operand)


def test_a_tie_does_not_excuse_a_wrong_gradient():
    halved = narrow_only(lambda a: a.amax() / 2 + a.amax().detach() / 2, torch.amax)

    with pytest.raises(AssertionError, match="the gradient of operand 0"):
        assert_faithful(halved, Sampler().of(torch.ones(4)))


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        (lambda a: a * 2 + a.detach().zero_(), "operand 0, afterwards"),
        (lambda a: a * (2 if a.requires_grad else 3), "^the result"),
        (lambda a: a * (3 if a.requires_grad else 2), "with autograd, the result"),
        (lambda a: a.detach() * 2, "no result requires a gradient"),
        (lambda a: (a * 2).double(), "got dtype"),
        (lambda a: (a * 2).masked_fill(a == a.max(), torch.nan), "got nan"),
    ],
)
def test_each_part_of_a_call_is_judged(wrong, said):
    with pytest.raises(AssertionError, match=said):
        assert_faithful(narrow_only(wrong, lambda a: a * 2), Sampler()(5))


def test_a_tiled_tensor_is_judged_to_its_last_row():
    start("cpu", {"memory": "1MB"})
    tile = torch.arange(14.0).view(7, 2)
    whole = tiled(tile, 2**12, copies=1)

    assert whole.numel() > 2**12
    assert torch.equal(whole, tile.repeat(len(whole) // 7, 1))
    assert_tiled(whole, tile)
    whole[-1, -1] = 0
    with pytest.raises(AssertionError, match="from row 2,051"):
        assert_tiled(whole, tile)


@pytest.mark.parametrize(
    "memory", [16, "16", "lots", True, "-4GB", float("inf"), float("nan"), [8]]
)
def test_memory_needs_a_unit(memory):
    with pytest.raises(CannotRun, match="Write, say, 16GB"):
        start("cpu", {"memory": memory})


def test_every_two_sizes_grow_at_once_and_then_all():
    cases = each_size(a=2, b=3, c=4, dtypes=[torch.float32])
    sizes = {tuple(each.arguments[name] for name in "abc") for each in cases}

    assert sizes >= {(291, 259, 4), (291, 3, 259), (2, 291, 259), (67, 69, 71)}


@pytest.mark.parametrize("error", [-0.1, 0.1, torch.nan])
def test_in_bulk_one_wrong_element_of_one_copy_is_seen(error):
    def spoilt(rows, weight):
        result = rows @ weight
        result[50:51, 1] += error
        return result

    x = Sampler()
    assert_faithful_in_bulk(torch.mm, x(7, 3), x(3, 2), copies=9)
    with pytest.raises(AssertionError, match=r"1 of 14 elements differ. The worst is at \[1, 1\]"):
        assert_faithful_in_bulk(spoilt, x(7, 3), x(3, 2), copies=9)
