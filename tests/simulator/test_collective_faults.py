"""`distributed` catches each fault of the collectives, planted in its ranks."""

from functools import partial

import pytest
from notebook_cases import run_cases

from proofbook import simulator
from proofbook.ranks import _cases as ranks

CAUGHT_ON_RANKS = {
    "collective_overtakes_queued_work": "its_place_in_the_stream[all_reduce-side]",
    "all_reduce_drops_the_remainder": "is_reduced_in_its_place[257]",
    "bfloat16_reduced_as_float16": "gives_both_ranks_the_result[SUM-bfloat16]",
    "broadcast_always_from_rank_0": "copies_the_roots_tensor[1-float32]",
    "reduce_scatter_swaps_the_parts": "its_part_of_the_result[reduce_scatter_tensor-MAX-float32]",
    "all_gather_in_reverse_order": "lists_the_tensors_in_the_order_of_the_ranks[float32]",
}


@pytest.mark.parametrize(("fault", "text"), CAUGHT_ON_RANKS.items(), ids=CAUGHT_ON_RANKS)
def test_a_case_finds_a_wrong_result(monkeypatch, fault, text):
    plant = ranks.Companion(partial(lambda name: simulator.plant(name) and None, fault))
    monkeypatch.setattr(ranks, "COMPANIONS", [plant])

    [found] = run_cases(monkeypatch, "distributed", text, backend="proofbook.simulator:register")
    ranks.close_ranks()

    assert (found.outcome, found.cause) == ("failed", "wrong_result")
