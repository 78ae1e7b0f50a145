"""The sweeps catch the faults that need a size, a value, two choices at once, or two calls."""

import pytest
import torch
from notebook_cases import run_cases

from proofbook import simulator

# For each fault, a notebook and some of its cases.
CAUGHT_BY = {
    "topk_stops_at_256": ("sizes", "from_any_length[k=257-"),
    "large_half_product_is_nan": ("sizes", "a_product_of_a_real_size_is_right[square-bfloat16]"),
    "long_softmax_misses_its_tail": ("sizes", "any_vocabulary[classes=36867-"),
    "batch_stops_at_65535": ("sizes", "a_batch_of_products_takes_any_size[batch=73731-float32]"),
    "winner_index_through_float32": ("sizes", "wherever_it_lies[argmax-length=16781314-"),
    "half_convolution_does_one_group": ("combinations", "conv2d_holds[channels=grouped-"),
    "norm_weight_gradient_needs_the_inputs": ("combinations", "layer_norm_holds[rows=9-"),
    "strided_pooling_with_ceil_mode_misreads": ("combinations", "average_pooling_holds[avg_pool2d"),
    "expanded_gradient_of_strided_input_misread": ("combinations", "activations_hold[gelu-"),
    "gradient_forgets_channels_last": ("combinations", "so_in_both_directions[conv2d-"),
    "fast_path_asks_only_the_first_operand": ("operators", "does_not_change_results[hypot-"),
    "kernel_is_cached_without_an_option": ("operators", "the_last_one[nn.functional.hardtanh-"),
    "bag_index_out_of_range_clamped": ("operators", "is_an_error[nn.functional.embedding_bag-"),
    "softmax_scales_before_it_subtracts": (
        "operators",
        "distant_values_match_the_host[softmax-float32",
    ),
    "norm_has_a_floor": ("operators", "distant_values_match_the_host[linalg.vector_norm-float32"),
    "bucket_edges_have_slack": ("operators", "or_a_choice[bucketize-"),
    "triu_multiplies_by_a_mask": ("operators", "infinities_match_the_host[triu-"),
    "variance_of_a_constant_is_negative": (
        "operators",
        "infinities_match_the_host[nn.functional.group_norm-",
    ),
    "softplus_gradient_overflows": ("operators", "and_far_out[nn.functional.softplus-"),
    "erfc_loses_its_tail": ("exact_values", "a_value_is_the_formulas[erfc-float32"),
    "modulus_squares_its_parts": ("exact_values", "complex_value_is_the_formulas[abs-complex64"),
    "floor_division_by_one_is_skipped": ("operators", "on_either_side[floor_divide-float32"),
    "rare_scan_forgets_its_carry": ("operators", "so_may_the_rank[logcumsumexp-"),
    "sixth_dimension_is_ignored": ("operators", "so_may_the_rank[tril-"),
    "flip_of_one_is_its_operand": ("operators", "any_size_may_be_one[flipud-"),
    "batched_factorisation_stops_at_32": ("operators", "larger_matrices[linalg.cholesky-"),
    "pooling_runs_out_of_planes": ("sizes", "average_pooling_takes_any_size[batch=291-channels="),
    "softmax_of_a_real_batch_stops_short": ("sizes", "row_by_row[softmax-float32"),
    "draws_repeat_beyond_four_dimensions": ("randomness", "a_draw_of_its_own[normal_-"),
    "wide_draws_reserve_too_little": ("randomness", "no_part_of_the_last[float64-100]"),
    "samples_come_in_order": ("randomness", "drawn_afresh[False]"),
    "launch_runs_out_of_rows": ("sizes", "short_rows_are_each_taken[cumsum]"),
    "kernel_is_cached_without_an_integer": ("operators", "the_last_one[tril_indices-"),
    "second_operand_takes_the_firsts_dtype": ("operators", "promoted_first[fmax-"),
    "conjugate_flag_ignored": ("operators", "flag_is_heeded[vdot-"),
    "dense_output_taken_for_contiguous": ("operators", "write_to_out[cumprod-float32"),
    "deterministic_kernel_lacks_an_option": ("operators", "the_same_results[index_add-"),
    "kernel_stays_on_the_current_device": ("operators", "to_another_device[cummax-"),
    "volume_gradient_needs_three_things": (
        "fuzzing",
        "hosts_gradients[nn.functional.avg_pool3d-float32",
    ),
    "product_skips_its_shape_check": ("operators", "do_not_fit_are_refused[dot-"),
    "host_address_read_on_the_device": ("operators", "is_refused_or_read[dot-"),
    "byte_product_ignores_a_transpose": ("combinations", "a_product_of_bytes_holds[swapped"),
}
PAST_32_BITS = "row_offset_wraps_at_32_bits"


@pytest.mark.parametrize("fault", CAUGHT_BY)
def test_cases_that_pass_on_the_sound_device_catch_the_fault(monkeypatch, fault):
    assert {each.outcome for each in run_cases(monkeypatch, *CAUGHT_BY[fault])} == {"passed"}

    with simulator.plant(fault):
        assert "failed" in {each.outcome for each in run_cases(monkeypatch, *CAUGHT_BY[fault])}


def test_a_row_past_32_bits_is_misread():
    table = torch.empty(2**25 + 1, 64, dtype=torch.uint8, device="sim")  # two pages are touched
    table[0], table[-1] = 1, 2
    last = torch.tensor([2**25]).to("sim")

    assert table.index_select(0, last)[0, 0].item() == 2
    with simulator.plant(PAST_32_BITS):
        assert table.index_select(0, last)[0, 0].item() == 1


def test_below_its_memory_a_large_check_is_skipped_and_says_how_much_it_needs(monkeypatch):
    records = run_cases(monkeypatch, "large_tensors", "reaches_the_last_image[", memory="1GB")

    assert [(each.outcome, each.message) for each in records] == [
        ("skipped", "needs a profile with a memory of 10GB"),
        ("skipped", "needs a profile with a memory of 20GB"),
    ]
