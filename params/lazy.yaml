# torch's own lazy tensor backend: a real second backend that needs no hardware.
device: lazy
settings:
  backend: torch._lazy.ts_backend:init
  compiler: aot_eager # but torch.compile cannot trace lazy tensors, so its checks are skipped
  jobs_per_device: 64 # it is software, so notebooks need not take turns
  known_failures:
    - check:
        - "flatten_tensors::a_lone_tensor_is_copied_only_if_it_is_not_contiguous[transposed]"
        - "flatten_tensors::a_lone_tensor_is_copied_only_if_it_is_not_contiguous[sliced]"
      error: 6 of 6 elements differ.*got -?\d
      reason: >-
        Every lazy tensor says that it is contiguous, so contiguous() never copies, and a write to
        the buffer reaches the input.
    - check: maybe_broadcast::stretched_dimensions_have_stride_zero
      error: 'is \(\(45, 15, 3, 1\), 0\)'
      reason: A lazy view reports the strides and offset of a new contiguous tensor.
    - check:
        - maybe_broadcast::reference_operators_compute_on_broadcast_operands
        - maybe_broadcast::an_in_place_reference_refuses_to_grow_its_operand
      error: aten::as_strided appears to be a view operator
      reason: >-
        The elementwise prims call empty_permuted, whose kernel needs a real as_strided. Lazy has
        views only through functionalization, which has been left behind by then.
    - check:
        - onnx_program::optimize_changes_the_model_in_place_and_returns_none
        - onnx_program::the_optimised_model_is_valid_and_computes_the_same
        - onnx_program::optimize_folds_the_weights_and_keeps_the_result
        - onnx_program::optimize_leaves_the_weights_of_the_module_alone
        - onnx_program::optimizing_twice_is_the_same_as_once
        - onnx_program::optimize_keeps_the_inputs_outputs_and_metadata
        - onnx_program::a_program_holds_and_shows_its_model_and_its_source
        - onnx_program::model_proto_is_a_fresh_snapshot_with_the_weights
        - onnx_program::a_state_dict_turns_the_program_into_that_module
        - onnx_program::a_weight_that_was_folded_away_is_skipped_with_a_warning
        - onnx_program::a_saved_model_is_one_file_that_computes_what_the_module_does
        - onnx_program::names_given_to_the_export_reach_every_value
      error: meta converter nyi
      reason: torch.export traces with fake tensors, and cannot make one from a lazy tensor.
    - check: "autograd::overwriting_a_saved_tensor_is_refused_in_backward[foreach]"
      error: nothing was raised
      reason: >-
        An in-place foreach operator changes a lazy tensor without advancing its version counter, so
        autograd does not notice that a saved tensor was overwritten.
    - check:
        - "autograd::gradcheck_tells_a_true_gradient_from_a_false_one[gradgradcheck-*]"
        - "autograd::gradcheck_forgives_a_flaw_only_when_told_to[gradgradcheck-*]"
        - "autograd::gradcheck_is_stricter_when_told_to[gradgradcheck-*]"
        - "autograd::gradcheck_judges_each_mode_by_itself[gradgradcheck-*]"
        - "autograd::only_fast_mode_takes_fewer_steps_than_there_are_elements[gradgradcheck-*]"
        - "autograd::gradgradcheck_draws_an_upstream_gradient_to_fit[float64-*]"
        - torch_func::the_jacobian_of_a_dropout_is_its_mask
        - randomness::dropout_uses_one_mask_forwards_and_backwards
        - modules::attention_drops_weights_in_training_even_without_gradients
      error: assert verdict\(|Backward is not reentrant|Jacobian mismatch|of (144|1024|20000) elements.*got -?\d
      reason: >-
        Until mark_step(), a random tensor is drawn again by every graph that reads it. So dropout's
        output and gradient get different masks, and gradgradcheck's random vectors keep changing.
    - check:
        - distributions::samples_follow_the_twin
        - distributions::reparameterised_samples_follow_the_twin
        - distributions::a_draw_moves_with_its_parameters
      error: \d{5,} of \d+ elements differ|assert miss\.std|of 3 elements differ
      may_pass: true # as the samplers that fall back to the CPU do
      reason: >-
        For the same reason, two reads of one sample give different values, and the gradient of a
        draw belongs to another draw.
    - check:
        - "distributions::*[Wishart*]"
        - "distributions::*[LKJCholesky*]"
        - distributions::one_number_gives_every_wishart_of_a_batch_its_degrees_of_freedom
      error: aten::as_strided appears to be a view operator
      may_pass: true # as the members that call neither do
      reason: mvlgamma and cholesky_solve take views inside their kernels, which need a real as_strided.
    - check:
        - "distributions::samples_follow_the_twin[VonMises*]"
        - "distributions::an_expanded_distribution_repeats_the_original[VonMises]"
      error: Input tensor is not a lazy tensor
      reason: The sampler cuts up its noise with unbind, whose pieces carry the host's dispatch keys.
    - check:
        - extension_points::a_declared_write_is_seen_by_autograd
        - extension_points::a_schema_of_your_own_must_agree_on_what_is_written
      error: operator whose output has alias annotations
      reason: Functionalization has no rule for a custom operator that writes to its operand.
    - check: extension_points::the_fake_and_batched_rules_stand_in_for_the_kernel
      error: aten::as_strided appears to be a view operator
      reason: Under vmap, the permute that moves the batch's axis needs a real as_strided.
    - check: "autograd::gradcheck_is_stricter_when_told_to[gradcheck-*]"
      error: random operations inside of vmap
      reason: >-
        gradcheck's random vectors are drawn only when their graph runs, and reading one inside vmap
        runs it where drawing is forbidden.
    - check:
        - torch_func::forward_mode_finds_the_columns_of_the_jacobian
        - torch_func::a_dual_tensor_carries_its_tangent_through_views
        - "autograd::gradcheck_judges_each_mode_by_itself[gradcheck-*]"
        - torch_func::a_constant_output_has_a_zero_tangent_unless_strict
      error: SIGSEGV
      reason: >-
        Attaching a tangent calls _has_same_storage_numel, which reads the storage that a lazy tensor
        does not have.
    - check:
        - autograd_hooks::a_checkpointed_block_runs_twice_for_the_same_gradients
        - autograd_hooks::recomputation_replays_the_dropout_mask
        - autograd_hooks::a_selective_checkpoint_does_not_recompute_what_it_keeps
        - autograd_hooks::a_block_that_changes_its_mind_is_refused
        - autograd_hooks::checkpointing_is_reentrant_unless_you_choose
        - autograd_hooks::recomputation_stops_at_the_last_saved_tensor
        - autograd_hooks::a_selection_that_cannot_work_is_refused
        - autograd_hooks::an_error_in_a_checkpointed_block_is_not_lost
        - autograd_hooks::a_segment_replays_its_dropout_mask
        - autograd_hooks::a_layer_that_appears_twice_runs_twice
        - "autograd_hooks::every_segment_but_the_last_is_recomputed[*-3]"
        - "autograd_hooks::every_segment_but_the_last_is_recomputed[*-7]"
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream
        - randomness::a_forked_block_leaves_both_streams_where_they_were
        - randomness::a_device_leads_to_its_module
        - serialization::a_run_resumes_only_with_all_four_states
      error: has no attribute 'lazy'|module registered as 'torch.lazy'
      reason: There is no torch.lazy module, which is where torch looks for a device's RNG state.
    - check:
        - randomness::a_generator_is_a_stream_of_its_own
        - randomness::an_initialiser_draws_from_the_generator_that_it_is_given
        - randomness::only_draws_on_the_host_advance_the_hosts_stream
        - tensor_methods::a_cloned_generator_goes_on_from_the_same_place
        - module_tools::a_generator_decides_all_that_an_initialiser_draws
      error: LAZY device type not an accelerator|before\) is False
      reason: Lazy has no generator. Its graphs run on the host, and draw from the host's.
    - check: modules::batch_norm_remembers_in_training_and_recalls_in_evaluation
      error: 'item \[0\]: 3 of 3 elements differ.*got 0,'
      reason: >-
        The graph does not record that batch norm writes to its running statistics. They change
        whenever its output is computed: never if nobody reads it, and twice if it is read twice.
    - check:
        - modules::recurrent_layers_follow_their_gates_in_both_directions
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone
        - modules::a_lone_sequence_needs_no_batch
        - combinations::recurrence_holds
        - "modules::packed_sequences_keep_their_own_lengths_and_states[*LSTM-*]"
        - "modules::the_first_state_follows_the_input_and_not_the_defaults[LSTM-*]"
        - "modules::the_first_state_follows_the_input_and_not_the_defaults[GRU-False]"
        - modules::a_recurrent_layer_uses_the_weights_that_it_is_lent
        - modules::attention_takes_a_lone_sequence
        - modules::each_operand_keeps_its_role_in_cross_attention
        - "modules::inference_keeps_each_option_of_the_transformer[no batch]"
      error: Input tensor is not a lazy tensor
      reason: >-
        The pieces that chunk, split and unbind cut from a lazy tensor carry the host's dispatch keys,
        and linear fails on them. Attention cuts up its weights, and a recurrent layer its sequence.
    - check:
        - "modules::packed_sequences_keep_their_own_lengths_and_states[GRU-*]"
        - "modules::the_first_state_follows_the_input_and_not_the_defaults[GRU-True]"
      error: aten::as_strided appears to be a view operator
      reason: The GRU's cell cuts up its gates with unsafe_chunk, which needs a real as_strided.
    - check:
        - "modules::cross_entropy_weighs_ignores_and_smooths[mean-smoothed]"
        - "modules::cross_entropy_weighs_ignores_and_smooths[sum-smoothed]"
      error: expected scalar type Float but found Double
      reason: >-
        A Python number enters the graph as a 0-dim float64 tensor, and makes a 0-dim gradient
        float64, which the backward of nll_loss refuses. Smoothing scales the loss by such a number.
    - check:
        - optimizers::fused_optimizers_follow_the_same_rules
        - optimizers::a_fused_step_on_unlike_layouts_is_right_or_refused
        - "optimizers::a_half_precision_step_moves_every_element[*-fused-*]"
        - "mixed_precision::the_scaler_skips_an_overflow_and_adapts[*-fused]"
        - "optimizers::each_implementation_runs_its_own_kernels[*-fused]"
        - "optimizers::a_skipped_step_leaves_no_trace[*-fused-*]"
        - optimizers::a_fused_step_skips_without_asking_the_host
        - "mixed_precision::calls_out_of_order_are_refused[scale step *-fused]"
      error: "`fused=True` requires all the params"
      reason: torch's fused optimizers accept only a fixed list of devices, and lazy is not on it.
    - check:
        - mixed_precision::autocast_runs_products_in_half_and_losses_in_full
        - mixed_precision::autocast_sees_the_weights_of_the_latest_step
        - mixed_precision::autocast_lowers_every_kind_of_product
        - mixed_precision::autocast_can_decorate_a_function
        - modules::attention_takes_half_precision_activations_under_autocast
        - fx_passes::each_stage_enters_and_leaves_autocast_itself
      error: unsupported autocast device_type 'lazy'
      reason: Lazy has no autocast.
    - check:
        - "mixed_precision::the_scaler_skips_an_overflow_and_adapts[*-plain]"
        - mixed_precision::gradients_are_unscaled_exactly_once
        - mixed_precision::an_overflow_in_any_parameter_skips_them_all
        - "optimizers::a_skipped_step_leaves_no_trace[*-plain-*]"
        - "mixed_precision::optimizers_skip_apart_and_share_one_scale[1-*]"
        - "mixed_precision::optimizers_skip_apart_and_share_one_scale[inf-1]"
        - mixed_precision::unscaling_does_not_depend_on_the_defaults
      error: got -32, expected -4|got -?3072, expected -?3|5 of 5 elements differ.*got -?\d|got -(2|8|24), expected
      reason: >-
        Unscaling falls back to the CPU, and the fallback does not copy a list of tensors back. The
        gradients stay scaled, so each step is too long by the whole scale.
    - check:
        - serialization::a_view_has_all_the_bytes_of_its_base
        - serialization::a_tensor_can_be_laid_over_raw_bytes
        - serialization::a_cloned_storage_has_bytes_of_its_own
        - serialization::views_follow_a_storage_that_is_resized
        - "distributed_checkpoint::an_asynchronous_save_is_a_snapshot[default]"
      error: 'invalid python storage|Storage device not recognized|index=0\), 16, 0\)'
      reason: A lazy tensor's storage is a placeholder, with a size but no bytes and no offsets.
    - check:
        - first_steps::a_saved_tensor_comes_back_to_the_device
        - serialization::the_file_holds_the_bytes_of_the_storage
        - "serialization::*[zip*]"
        - "serialization::*[legacy*]"
        - "serialization::*[pickle*]"
        - serialization::a_slice_is_saved_with_its_base_unless_it_is_cloned
        - serialization::what_cannot_be_copied_faithfully_is_refused
        - serialization::map_location_brings_a_file_from_the_device_to_the_host
        - serialization::map_location_is_asked_about_each_storage
        - serialization::a_class_is_refused_until_you_vouch_for_it
        - torch_package::a_packaged_model_runs_without_its_source
        - torch_package::a_view_comes_back_as_a_view
        - torch_package::a_package_is_read_from_its_file_or_unpacked
      error: data pointer on an invalid python storage|don't know how to determine data location
      reason: >-
        Pickling a tensor reads its storage, and a lazy one has no bytes. torch first copies the
        tensors of other such devices to the host, but not those of lazy.
    - check:
        - serialization::a_file_from_the_host_loads_onto_the_device_bit_for_bit
        - serialization::map_location_never_falls_back_silently
        - serialization::a_mapped_file_is_read_but_never_written
        - serialization::a_file_in_the_other_byte_order_is_turned_around
      error: restore data location .*tagged with lazy
      reason: Lazy registers no deserializer, so map_location cannot name it.
    - check:
        - "serialization::views_of_one_storage_come_back_as_views_of_one_storage[deepcopy]"
        - serialization::a_deep_copy_of_a_subclass_keeps_its_additions
      error: got ([237]), expected -\1
      reason: A deep copy clones each lazy tensor by itself, so views of one base come apart.
    - check: serialization::a_torchscript_archive_is_loaded_only_on_trust
      error: however got LAZY
      reason: TorchScript's loader accepts only a fixed list of devices, and lazy is not on it.
    - check: serialization::a_model_leaves_meta_by_to_empty_alone
      error: self.has_storage\(\) INTERNAL ASSERT
      reason: A copy from meta to lazy trips an internal assertion instead of being refused.
    - check: serialization::moving_a_model_keeps_its_ties_and_takes_its_buffers
      error: "'embed.weight', 'head.weight', 'head.bias'"
      reason: >-
        A host parameter cannot take lazy data in place, so Module.to makes a new one for each module
        that holds it, and tied weights come apart.
    - check: "distributed_checkpoint::an_asynchronous_save_is_a_snapshot[by the writer]"
      error: mutating a non-functional tensor with a functional tensor
      reason: Staging calls copy_ on a host tensor, and functionalization refuses a lazy source.
    - check:
        - "fx_tracing::a_number_on_the_left_stays_on_the_left[floordiv]"
        - "tensor_methods::an_operator_computes_what_numpys_does[__rfloordiv__-number]"
        - "tensor_methods::an_operator_computes_what_numpys_does[__r?shift__-number]"
      error: the result is on cpu
      reason: >-
        floor_divide and the shifts fall back to the CPU, and the result is sent to the device of
        the first operand, which for 7 // x is the host.
    - check: "fx_tracing::a_copy_computes_the_same[pickle]"
      error: data pointer on an invalid python storage
      reason: Pickling a tensor reads its storage, and a lazy one has no bytes.
    - check:
        - torch_export::a_program_computes_what_the_model_does
        - torch_export::each_node_predicts_its_real_value
        - torch_export::the_bare_graph_runs_on_the_stored_tensors
        - torch_export::an_exported_model_has_gradients
        - torch_export::core_operators_compute_the_same_values
        - torch_export::a_backend_chooses_its_own_decompositions
        - torch_export::a_saved_program_comes_back_whole
        - torch_export::saved_weights_keep_every_bit
        - torch_export::a_saved_weight_may_be_a_view
      error: meta converter nyi
      reason: torch.export traces with fake tensors, and cannot make one from a lazy tensor.
    - check: torch_export::a_custom_operators_write_is_kept
      error: aten::as_strided appears to be a view operator
      reason: >-
        The functional form of a custom operator copies what it writes to with as_strided, and lazy
        has no kernel for that.
    - check: torch_export::an_operator_tagged_in_place_returns_its_argument
      error: custom \(non-ATen\) operator whose output has alias annotations
      reason: >-
        Lazy tensors are always functionalized, and functionalization refuses a custom operator that
        returns an alias.
    - check: fx_passes::shapes_can_be_propagated_without_computing
      error: meta converter nyi
      reason: torch refuses to make a fake tensor from a lazy one.
    - check: sparse_and_nested::*
      cause: unsupported
      error: SparseLazy|new_compressed_tensor
      may_pass: true # as the check that needs only dense tensors does
      reason: Lazy has no sparse tensors.
    - check: "sparse_and_nested::*[strided*]"
      error: NestedTensorImpl.cpp|aten::view appears to be a view operator|_nested_view_from_buffer
      reason: Lazy has no nested tensors.
    - check: sparse_and_nested::*
      error: "'NestedIntNode' object has no attribute 'add'"
      may_pass: true
      reason: >-
        A jagged tensor over lazy values is functionalized, which does arithmetic on its ragged size,
        and that size has none.
    - check: quantization::a_quantised_tensor_*
      error: the result is on cpu
      reason: Lazy has no quantised tensors. Quantising falls back to the CPU, and the result stays there.
    - check: quantization::an_lstm_that_was_taken_apart_is_still_that_lstm
      error: Input tensor is not a lazy tensor
      reason: The steps that it cuts from a lazy sequence carry the host's dispatch keys, and linear fails on them.
    - check: quantization::frozen_statistics_stay_frozen_through_train
      error: 4 of 4 elements differ.*got -0.5,
      reason: Batch norm does not update its running statistics unless its output is read.
    - check: symbolic_shapes::*
      error: meta converter nyi
      may_pass: true # as the checks that trace no tensor do
      reason: torch refuses to make a fake tensor from a lazy one.
    - check:
        - "symbolic_shapes::only_a_symbolic_trace_follows_the_sizes[real]"
        - symbolic_shapes::a_backend_chooses_the_operators_that_it_gets
      error: 24 of 24 elements differ|aten.t_copy
      reason: >-
        make_fx sees a lazy tensor only after functionalization has unwrapped it. So it takes the
        input for a constant, and records copies in place of views.
    - check: torch_export::cond_keeps_both_branches
      error: meta converter nyi
      reason: torch.cond traces its branches even in eager mode, and a lazy tensor cannot be faked.
    - check:
        - "layers::each_cell_follows_its_gates[RNN]"
        - "layers::each_cell_follows_its_gates[RNN *]"
        - "layers::each_cell_follows_its_gates[GRUCell*]"
        - "layers::each_cell_follows_its_gates[LSTMCell*]"
        - layers::a_transformer_gives_each_mask_to_its_own_attention
        - layers::a_causal_hint_reaches_only_its_own_attention
        - layers::each_packed_sequence_runs_as_if_it_were_alone
        - layers::recurrent_dropout_acts_between_the_layers_in_training_only
        - module_tools::padding_fills_the_chosen_side_and_can_be_cut_off
        - module_tools::packing_interleaves_the_sequences_longest_first
        - module_tools::unpacking_restores_the_first_order
      error: is not a lazy tensor|appears to be a view operator|the result is on cpu
      reason: >-
        The pieces of a sequence carry the host's dispatch keys, and the kernels of cells and of
        packing make views, which lazy has only through functionalization.
    - check:
        - "layers::a_function_gives_what_was_worked_out_by_hand[affine_grid*]"
        - "layers::a_function_follows_its_definition[affine_grid*]"
      error: aten::as_strided appears to be a view operator
      reason: The kernel of affine_grid makes views, which lazy has only through functionalization.
    - check:
        - "module_tools::each_orthogonal_map_turns_by_its_own_angle[default]"
        - "module_tools::each_orthogonal_map_turns_by_its_own_angle[cayley]"
        - "module_tools::spectral_norm_refines_its_estimate_in_training_only[new-*]"
      error: While copying the parameter named "parametrizations.weight.original".*cannot mutat
      reason: Registering a parametrisation calls set_, after which a lazy tensor cannot be written to.
    - check:
        - "optimizer_state::*[SparseAdam*]"
        - optimizer_state::sparse_adam_*
        - "layers::a_bags_gradient_can_be_scaled_or_sparse[sparse]"
      cause: unsupported
      culprit: aten::_sparse_coo_tensor_with_dims_and_tensors
      may_pass: true # where no gradient is needed
      reason: Lazy has no sparse tensors.

    # Wrong values, with no error.
    - check:
        - layers::running_statistics_move_by_the_momentum_and_serve_in_evaluation
        - layers::a_batch_norm_can_weigh_all_batches_alike_or_remember_none
        - optimizer_state::update_bn_relearns_the_statistics_from_every_batch
      error: 'item \[0\]: .* got 0, expected'
      reason: The running statistics are not updated unless the output of that step is fetched.
    - check:
        - module_tools::a_new_spectral_norm_is_right_before_any_training
        - "module_tools::a_norm_takes_the_tensor_that_it_is_named[*spectral_norm]"
      error: got -0\.8\d*, expected 0\.8|got 0\.8\d*, expected -0\.8
      may_pass: true # half of the time
      reason: Each graph draws the first vectors of the power iteration again, so the sign is a toss-up.
    - check:
        - layers::dropout_replaces_its_share_in_training_only
        - layers::a_lone_example_loses_whole_channels
      error: of \d+000 elements differ
      reason: Until mark_step(), each graph that reads dropout's result draws its mask again.
    - check:
        - "operators::*[nn.functional.pixel_shuffle-*]"
        - "operators::*gradient*[nn.functional.pixel_unshuffle-*]"
        - "layers::each_shuffle_puts_every_element_in_its_place[Pixel*]"
      cause: wrong_result # any value at all
      error: elements differ
      may_pass: true # as the gradient of pixel_shuffle does
      reason: pixel_shuffle returns uninitialised memory. Use reshape and permute.
    - check: operators::the_summed_loss_of_an_empty_batch_is_zero
      cause: wrong_result # any value at all
      error: elements differ
      may_pass: true # when that memory holds nearly zero
      reason: >-
        It falls back to the CPU's kernel, which returns before it writes. Lazy gives that kernel a
        new tensor in place of out, so the loss is uninitialised memory.
    - check: "operators::results_match_the_host[native_batch_norm-*]"
      error: operand 3 is wrong afterwards.*got -?\d
      reason: >-
        The running statistics are updated when the graph runs, and so once more for each output
        that is fetched.
    - check:
        - "operators::results_match_the_host[nn.functional.instance_norm-*]"
        - "operators::any_size_may_be_one[nn.functional.instance_norm-*]"
      error: operand 1 is wrong afterwards.*got -?\d
      reason: >-
        The running statistics are never updated: instance_norm reads them back from a batch norm
        whose write to them the graph does not record.
    - check:
        - "operators::gradients_*[std-*]"
        - "operators::gradients_*[std.unbiased-*]"
        - "operators::gradients_match_the_host[svd-*]"
        - "operators::*gradient*[logdet-*]"
      error: got 0, expected
      reason: The result is cut off from the graph, so its operand gets no gradient.
    - check: "operators::distant_values_match_the_host[nn.functional.group_norm-float16]"
      error: elements differ
      reason: Its group norm keeps the variance in float16, where that overflows.
    - check: "operators::each_dtype_keeps_its_range_and_precision[std*-complex64]"
      error: got dtype torch.complex64
      may_pass: true # as std_mean does
      reason: Its shape rule for std gives a complex operand's dtype, where the result is real.
    - check: "operators::operands_of_two_dtypes_are_promoted_first[stack-*]"
      error: got dtype
      reason: Its shape rule for stack gives the first operand's dtype.
    - check: "operators::out_forms_write_to_out[linalg.matrix_rank*]"
      error: got 3, expected
      reason: matrix_rank returns a new tensor, and leaves out unwritten.
    - check: "operators::gradients_match_the_host[masked_fill-float32]"
      error: got shape \(5, 5\), expected \(5,\)
      reason: >-
        When the mask is larger than the input, masked_fill reports the input's shape for its
        result, so the gradient is not summed back. Expand the input first.
    - check:
        - "operators::*[trace-*]"
        - "operators::*[native_dropout_backward-*]"
      error: got dtype torch.(u?int|bool)
      may_pass: true # as floats do
      reason: Its shape rules give the operand's dtype, where the kernels promote integers.
    - check: "views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[unfold]"
      error: got 0, expected
      reason: A write through unfold zeroes the elements of the base that no window covers.

    - check: "combinations::batch_and_instance_norm_hold[*-mode=training-*]"
      error: operand [12], afterwards
      may_pass: true # as one call in float16 does
      reason: The graph does not record that a norm writes to its running statistics.
    - check: "combinations::spreads_hold[std-*-dim=None-*-keepdim=True-*]"
      error: Mismatch in shape
      reason: Its shape rule for std over all dimensions ignores keepdim.

    # Results on the wrong device.
    - check: "combinations::binary_operators_hold[*-other=sibling-*]"
      error: the result is on cpu
      reason: The pieces from chunk say that they are lazy, but are on the host.
    - check:
        - "views_and_copies::a_view_holds_the_elements_that_numpy_picks[split-*]"
        - "views_and_copies::a_view_holds_the_elements_that_numpy_picks[chunk-*]"
        - "views_and_copies::a_view_holds_the_elements_that_numpy_picks[unbind-*]"
        - "views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[split]"
        - "views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[chunk]"
        - "views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[unbind]"
        - "operators::*[split_with_sizes_copy-*]"
        - "operators::*[unbind_copy-*]"
        - "operators::*[nn.functional.multi_head_attention_forward-*]"
        - "operators::any_size_may_be_one[unravel_index-*]"
      error: the result is on cpu|Input tensor is not a lazy tensor|expected device lazy:0 but got cpu
      reason: >-
        The CPU fallback leaves a list of results on the host. The pieces from split, chunk and
        unbind then say that they are lazy, but are not. Use narrow or select.
    - check: "operators::*[histogramdd-*]"
      error: the result is on cpu|Input tensor is not a lazy tensor
      may_pass: true # where the edges are given
      reason: The CPU fallback leaves a list of results on the host.
    - check: operators::a_python_number_may_stand_on_either_side
      error: 'calls fail. [\w.]+\([-\d.inf]+, .*the result is on cpu'
      may_pass: true # as the operators that lazy has kernels for do
      reason: The CPU fallback sends a result to the device of the first operand, even if that is a number.
    - check:
        - "operators::any_size_may_grow_and_so_may_the_rank[tri?_indices-*]"
        - "operators::results_match_the_host[tri?_indices-*]"
        - "operators::each_dtype_keeps_its_range_and_precision[tri?_indices-*]"
      error: the result is on cpu
      reason: The CPU fallback takes its device from the operands, and these factories have none.
    - check: operators::a_0_dim_operand_on_the_host_is_read_at_its_offset
      error: '1 of 2 calls fail. [\w.]+\(\w+\[\], .*(the result is on cpu|Could not run)'
      may_pass: true # as the operators that lazy has kernels for do
      reason: >-
        The CPU fallback sends a result to the device of the first operand, even if that is a 0-dim
        tensor on the host.

    # Missing abilities.
    - check: "combinations::cross_entropy_holds[*-label_smoothing=0.25-*]"
      error: expected scalar type \w+ but found Double
      may_pass: true # as probabilities and the other reductions do
      reason: With label smoothing, its graph for the gradient mixes float64 with the input's dtype.
    - check:
        - "operators::*[addr-*]"
        - "operators::*[cdist-*]"
        - "operators::*[_chunk_cat-*]"
        - "operators::*[linalg.pinv*]"
        - "operators::*[masked_scatter-*]"
        - "operators::*[isinf-complex64]"
        - "operators::gradients_match_the_host[masked_select-*]"
        - "operators::gradients_match_the_host[linalg.lstsq*]"
        - "operators::*[all-*]"
        - "operators::*[any-*]"
        - "operators::*[nn.functional.linear_cross_entropy.chunked*]"
        - "operators::*[mvlgamma.*]"
        - "operators::*[pinverse-*]"
        - "operators::*[unsafe_chunk-*]"
        - "combinations::operands_that_share_memory_stay_two[untracked-*]"
        - "operators::*[unsafe_split-*]"
        - "tensor_methods::*[Tensor.addr*]"
        - "tensor_methods::*.mvlgamma_p_*]"
        - "tensor_methods::*[Tensor.pinverse-*]"
        - "tensor_methods::*[Tensor.unsafe_*]"
        - "operators::out_forms_write_to_out[nn.functional.linear-*]"
      error: aten::(as_strided|view|view_as_real) appears to be a view operator
      may_pass: true # as the calls that take another path do
      reason: Their generic kernels make views below functionalization, where lazy has none.
    - check: ["operators::*[arange-float16]", "operators::*[mvlgamma.*-float16]"]
      error: compute_shape_arange_out. not implemented for 'Half'
      reason: Its shape rule for arange lacks float16.
    - check:
        - "operators::in_place_forms_write_to_their_operand[polygamma.*]"
        - "tensor_methods::*[Tensor.polygamma_.*]"
        - "operators::out_forms_write_to_out[empty-*]"
        - "operators::out_forms_write_to_out[std-*]"
        - "operators::out_forms_write_to_out[svd-*]"
      error: operator whose output has alias annotations
      reason: Functionalization has no rule for these overloads, and lazy can write no other way.
    - check:
        - "operators::out_forms_write_to_out[native_batch_norm-float32]"
        - "operators::out_forms_write_to_out[_native_batch_norm_legit-*]"
        - "operators::out_forms_write_to_out[std-float32]"
      error: expected src to have a size equal to the slice|step=-1.*number of dimensions
      reason: The result that is written back to an out has another shape than that out.
    - check:
        - "operators::results_match_the_host[as_strided.partial_views-*]"
        - "operators::results_match_the_host[empty_strided-*]"
        - "operators::each_dtype_keeps_its_range_and_precision[empty_strided-*]"
        - "operators::gradients_match_the_host[as_strided.partial_views-*]"
        - "operators::*[new_empty_strided-*]"
      error: out of bounds for storage
      may_pass: true # where the strides happen to fit
      reason: A lazy tensor has no storage beyond its own elements for strides or an offset to reach.
    - check: "views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[as_strided]"
      error: as_strided\(\) is non-compositional
      reason: Functionalization cannot replay a write through as_strided on a view.
    - check:
        - "views_and_copies::copy_honours_the_layout_of_both_sides[to the host-*]"
        - "views_and_copies::a_copy_of_any_length_moves_exactly_its_bytes[to the host-*]"
        - "views_and_copies::a_copy_applies_the_flags[host-*]"
        - "views_and_copies::copy_broadcasts_its_source[to the host-*]"
        - "first_steps::*[device_to_host*]"
        - "combinations::a_copy_changes_only_its_destination[route=download-*]"
        - autograd_hooks::pinned_copies_stand_in_for_the_saved_tensors
      error: mutating a non-functional tensor with a functional tensor
      reason: Functionalization refuses to copy a lazy tensor into a host tensor. Call cpu() first.
    - check: "operators::any_size_may_be_one[chalf-*]"
      error: Unsupported scalar type:ComplexHalf
      reason: Its graphs cannot hold a complex32 constant, as which a lone element is passed.
    - check:
        - "operators::*[index_select-*]"
        - "operators::gradients_match_the_host[index_*]"
        - "operators::deterministic_mode_gives_the_same_results[index_*]"
      error: Empty output_sizes is not supported
      may_pass: true # as calls on more dimensions do
      reason: Its shape rule for index_select refuses a 0-dim input.
    - check:
        - "operators::*[sparse.*]"
        - "operators::*[to_sparse-*]"
        - optimizers::a_sparse_gradient_gives_the_dense_step
      error: new_compressed_tensor|SparseLazy
      reason: Lazy has no sparse tensors.

    # Invalid calls that are let through, or refused in other words.
    - check:
        - "operators::invalid_calls_raise[amax]"
        - "operators::invalid_calls_raise[cat]"
        - "operators::invalid_calls_raise[gather]"
        - "operators::invalid_calls_raise[index_select]"
      error: out=.*(nothing was raised|must match the size|a size equal to the slice)
      reason: >-
        Functionalization computes a new tensor and then assigns it, so the dtype of out and its
        overlap with an operand are never examined.
    - check: "operators::invalid_calls_raise[nn.functional.embedding]"
      error: tensor has no dimensions
      reason: Its shape rules trip over the invalid argument before any kernel can validate it.

    # A lazy tensor has values, but no layout or storage of its own.
    - check: "storages::*"
      error: >-
        invalid python storage|Storage device not recognized|storage on different device "lazy|LAZY
        device module is not loaded|is \(0, device\(type='meta'\)\)
      may_pass: true # as the checks of the host's storages do
      reason: A lazy tensor's storage is a placeholder with no bytes, and no other can be made.
    - check: storages::pinning_makes_a_pinned_copy_on_the_host
      error: Cannot access accelerator device
      reason: To torch, lazy is no accelerator, so nothing can pin memory for it.
    - check: tensor_methods::from_dlpack_copies_or_moves_on_request
      error: Cannot pack tensors on lazy
      reason: DLPack has no code for the lazy device.
    - check: "tensor_methods::make_tensor_fills_its_range_and_no_more[no_zero]"
      error: is \[-1.0, 0.0, 1.0\]
      reason: Until mark_step(), each graph draws again, so the zeros are looked for in other numbers.
    - check: tensor_methods::make_tensor_gives_the_layout_asked_for
      error: stride\(1\)\) is \(1, 20\)
      reason: Every lazy tensor says that it is contiguous.
    - check: tensor_methods::resolving_clears_the_flag_and_keeps_the_values
      error: is \[False, False, False\]
      reason: Lazy conjugates at once, and so never sets the flag.
    - check: "tensor_methods::a_factory_gives_numpys_values[fft.fftfreq-*]"
      error: expected src to have a size equal to the slice of self
      reason: fftfreq has arange write to a slice, which functionalization takes to be empty.
    - check: "tensor_methods::a_factory_gives_numpys_values[kaiser_window]"
      cause: unsupported
      reason: kaiser_window calls a kernel that only torch's built-in devices have.
    - check:
        - views_and_copies::strides_and_offsets_describe_the_shared_storage
        - views_and_copies::new_tensors_get_the_strides_that_were_asked_for
        - serialization::a_new_layout_and_dtype_apply_only_where_they_fit
        - "autograd::gradgradcheck_draws_an_upstream_gradient_to_fit[complex128-True]"
      error: is \('view', 0\)|is \(60, 20, 5, 1\)|stride\(1\) is [48]|complex128, True\)
      reason: Every lazy tensor reports the strides and offset of a new contiguous tensor.
    - check: views_and_copies::strides_decide_between_a_view_and_a_copy
      error: got -6, expected 6
      reason: Every lazy tensor says that it is contiguous, so reshape and contiguous never copy.
    - check: views_and_copies::a_write_with_no_single_meaning_is_refused
      error: nothing was raised
      reason: torch finds overlap from the strides, and a lazy tensor's never show any.
    - check:
        - views_and_copies::dim_order_undoes_a_permutation
        - "views_and_copies::an_ambiguous_order_is_refused_on_request[equal strides]"
        - views_and_copies::an_expanded_dimension_is_ambiguous_too
        - views_and_copies::a_list_of_formats_settles_the_order_if_one_fits
      error: is \[0, 2, 1\]|nothing was raised|does not have unique dim order
      reason: dim_order goes by the strides, and every lazy tensor reports contiguous ones.
    - check: views_and_copies::a_view_that_grows_still_shares_with_its_base
      error: resize a view tensor to a larger size
      reason: Functionalization cannot grow the storage of a view.
    - check:
        - views_and_copies::set_makes_a_tensor_a_view_of_a_storage
        - "first_steps::set_shares_a_storage[storage]"
        - "first_steps::set_shares_a_storage[recipe]"
      error: Attempted to set the storage of a tensor on device "cpu"
      reason: set_ falls back to the CPU, which cannot take the device's storage.
    - check:
        - first_steps::empty_lays_out_the_memory_format
        - "first_steps::empty_strided_keeps_its_strides[by_columns]"
        - "first_steps::empty_strided_keeps_its_strides[gaps]"
        - first_steps::as_strided_follows_its_recipe
      error: stride\(\).* is .*(\(60, 20, 5, 1\)|\(3, 1\), 0)
      reason: Every lazy tensor reports the strides and offset of a new contiguous tensor.
    - check: first_steps::an_offset_counts_from_the_start_of_the_storage
      error: out of bounds for storage
      reason: A lazy tensor has no storage beyond its own elements for strides or an offset to reach.
    - check:
        - "device_runtime::a_download_keeps_its_place_in_the_stream[pageable-*]"
        - "device_runtime::a_large_tensor_arrives_whole_in_both_directions[pageable]"
        - "device_runtime::a_blocking_download_needs_no_wait[pageable]"
      error: mutating a non-functional tensor with a functional tensor
      reason: Functionalization refuses copy_ from a lazy tensor into a tensor on the host.
    - cause: crash
      reason: "Not localised: it crashes."
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[nn.functional.instance_norm-float32]
    - cause: crash
      culprit: aten::native_batch_norm
      reason: aten::native_batch_norm crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{native_batch_norm-float32,nn.functional.batch_norm-float32}]
    - cause: crash
      culprit: aten::native_layer_norm
      reason: aten::native_layer_norm crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{native_layer_norm-float32,nn.functional.layer_norm-float32}]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #"
      reason: "Not localised: AssertionError: # of # calls fail. #: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #"
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[{logdet-float32,nn.functional.group_norm-float16,nn.functional.pixel_unshuffle-float32,std-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{std.unbiased-float32,svd-float32}]
        - fuzzing::a_random_call_matches_the_host[as_strided.partial_views-int64]
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{nn.functional.conv3d-float32,nn.functional.conv_transpose1d-float32}]
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{nn.functional.conv_transpose2d-float32,nn.functional.conv_transpose3d-float32}]
    - cause: wrong_result
      symptom: "AssertionError: assert error < # * max(torch.finfo(mine.dtype).eps, precision) error is tensor(#, dtype=#) # * max(torch"
      reason: "Not localised: AssertionError: assert error < # * max(torch.finfo(mine.dtype).eps, precision) error is tensor(#, dtype=#) # * max(torch"
      accepted:
        - combinations::attention_drops_the_same_weights_in_both_directions[False-{bfloat16,float16,float32}]
        - combinations::attention_drops_the_same_weights_in_both_directions[True-{bfloat16,float16,float32}]
    - cause: wrong_result
      symptom: "AssertionError: the result is on cpu, expected on lazy:#"
      reason: "Not localised: AssertionError: the result is on cpu, expected on lazy:#"
      accepted:
        - sizes::a_complex_product_takes_any_size[rows=73731-transposed-float32]
        - sizes::a_complex_product_takes_any_size[{columns=1024-float32,columns=1155-float32,columns=1155-transposed-float32,columns=2307-float32}]
        - sizes::a_complex_product_takes_any_size[{columns=256-float32,columns=257-float32,columns=36867-float32,columns=4096-float32,columns=4097-float32}]
        - sizes::a_complex_product_takes_any_size[{columns=579-float32,columns=65-float32,columns=73731-float32,columns=73731-transposed-float32}]
        - sizes::a_complex_product_takes_any_size[{inner=1024-float32,inner=1155-float32,inner=1155-transposed-float32,inner=2307-float32,inner=256-float32}]
        - sizes::a_complex_product_takes_any_size[{inner=257-float32,inner=291-columns=259-float32,inner=36867-float32,inner=4096-float32,inner=4097-float32}]
        - sizes::a_complex_product_takes_any_size[{inner=579-float32,inner=65-float32,inner=73731-float32,inner=73731-transposed-float32,rows=1024-float32}]
        - sizes::a_complex_product_takes_any_size[{rows=1155-float32,rows=1155-transposed-float32,rows=2307-float32,rows=256-float32,rows=257-float32}]
        - sizes::a_complex_product_takes_any_size[{rows=291-columns=259-float32,rows=291-inner=259-float32,rows=36867-float32,rows=4096-float32}]
        - sizes::a_complex_product_takes_any_size[{rows=4097-float32,rows=579-float32,rows=65-float32,rows=67-inner=69-columns=71-float32,rows=73731-float32}]
    - cause: wrong_result
      culprit: aten::binary_cross_entropy
      reason: aten::binary_cross_entropy gives a wrong result.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[nn.functional.binary_cross_entropy-float32]
    - cause: wrong_result
      culprit: aten::convolution
      reason: aten::convolution gives a wrong result.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{nn.functional.conv1d-float32,nn.functional.conv2d-float32}]
    - cause: wrong_result
      culprit: aten::nll_loss2d_forward
      reason: aten::nll_loss2d_forward gives a wrong result.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[nn.functional.nll_loss-float32]
    - cause: exception
      symptom: "RuntimeError: false INTERNAL ASSERT FAILED at \"#\":#, please report a bug to PyTorch. mutating a non-functional tensor wi"
      reason: "Not localised: RuntimeError: false INTERNAL ASSERT FAILED at \"#\":#, please report a bug to PyTorch. mutating a non-functional tensor wi"
      accepted:
        - device_runtime::a_download_conjugates_what_has_arrived[pageable-complex64]
        - operators::a_copy_heeds_the_flags_of_both_sides[{conjugate-conjugate-download,conjugate-negative-download,conjugate-none-download}]
        - operators::a_copy_heeds_the_flags_of_both_sides[{negative-conjugate-download,negative-negative-download,negative-none-download,none-conjugate-download}]
        - operators::a_copy_heeds_the_flags_of_both_sides[{none-negative-download,none-none-download}]
    - cause: unsupported
      culprit: aten::as_strided
      reason: aten::as_strided is not supported.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[{cdist-float32,index_reduce.amax-float32,index_reduce.amin-float32,index_reduce.mean-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{index_reduce.prod-float32,index_select-float32,linalg.lstsq-float32,linalg.lstsq.grad_oriented-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{masked_scatter-float32,nn.functional.linear_cross_entropy.chunked-float32}]
        - fuzzing::a_random_call_matches_the_host[any-{float32,int64}]
        - fuzzing::a_random_call_matches_the_host[index_select-{bfloat16,float16,float32,float64}]
        - fuzzing::a_random_call_matches_the_host[masked_scatter-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.linear_cross_entropy.chunked-float32]
        - operators::either_side_of_a_system_may_be_shared[cholesky_solve-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: # of # elements differ. The worst is at []: got #, expected # (error #, allowed #)"
      reason: "Not localised: AssertionError: # of # calls fail. #: # of # elements differ. The worst is at []: got #, expected # (error #, allowed #)"
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[masked_fill-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: got shape (#), expected (#,)"
      reason: "Not localised: AssertionError: # of # calls fail. #: got shape (#), expected (#,)"
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[masked_fill-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: operand # is wrong afterwards: # of # elements differ. The worst is at [#]: got #,"
      reason: "Not localised: AssertionError: # of # calls fail. #: operand # is wrong afterwards: # of # elements differ. The worst is at [#]: got #,"
      accepted:
        - fuzzing::a_random_call_matches_the_host[native_batch_norm-float32]
        - fuzzing::a_random_call_matches_the_host[nn.functional.batch_norm-{float32,float64}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.instance_norm-{float32,float64}]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: the result is on cpu, expected on lazy:#"
      reason: "Not localised: AssertionError: # of # calls fail. #: the result is on cpu, expected on lazy:#"
      accepted:
        - fuzzing::a_random_call_matches_the_host[histogramdd-float32]
    - cause: wrong_result
      culprit: aten::_histogramdd_bin_edges
      reason: aten::_histogramdd_bin_edges gives a wrong result.
      accepted:
        - fuzzing::a_random_call_matches_the_host[histogramdd-float32]
    - cause: wrong_result
      culprit: aten::pixel_shuffle
      reason: aten::pixel_shuffle gives a wrong result.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.pixel_unshuffle-float32]
    - cause: exception
      symptom: "RuntimeError: # of # calls fail. #: Found a custom (non-ATen) operator whose output has alias annotations: aten::polygam"
      reason: "Not localised: RuntimeError: # of # calls fail. #: Found a custom (non-ATen) operator whose output has alias annotations: aten::polygam"
      accepted:
        - fuzzing::a_random_call_writes_in_place[polygamma.polygamma_n_0-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[polygamma.polygamma_n_4-float32]
        - fuzzing::a_random_call_writes_in_place[{polygamma.polygamma_n_1-float32,polygamma.polygamma_n_2-float32,polygamma.polygamma_n_3-float32}]
    - cause: exception
      symptom: "RuntimeError: # of # calls fail. #: The following operation failed in the TorchScript interpreter. Traceback of TorchScr"
      reason: "Not localised: RuntimeError: # of # calls fail. #: The following operation failed in the TorchScript interpreter. Traceback of TorchScr"
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[as_strided.partial_views-float32]
        - fuzzing::a_random_call_matches_the_host[as_strided.partial_views-float32]
        - fuzzing::a_random_call_matches_the_host[new_empty_strided-{float16,float32,int64}]
    - cause: exception
      culprit: aten::_to_copy
      symptom: "RuntimeError: # of # calls fail. #: The following operation failed in the TorchScript interpreter. Traceback of TorchScr"
      reason: aten::_to_copy raises an error.
      accepted:
        - fuzzing::a_random_call_matches_the_host[new_empty_strided-{float16,int64}]
    - cause: unsupported
      culprit: aten::all.dims
      reason: aten::all.dims is not supported.
      accepted:
        - fuzzing::a_random_call_matches_the_host[all-{float16,int64}]
    - cause: unsupported
      culprit: aten::any.dims
      reason: aten::any.dims is not supported.
      accepted:
        - fuzzing::a_random_call_matches_the_host[any-float16]
    - cause: unsupported
      culprit: aten::expand
      reason: aten::expand is not supported.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[masked_select-float32]
        - fuzzing::a_random_call_matches_the_host[cdist-float32]
    - cause: unsupported
      culprit: aten::index_select
      reason: aten::index_select is not supported.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[index_fill-float32]
        - fuzzing::a_random_call_matches_the_host[index_select-{bool,complex64,int64}]
    - cause: unsupported
      culprit: aten::select.int
      reason: aten::select.int is not supported.
      accepted:
        - fuzzing::a_random_call_writes_in_place[masked_scatter-{float16,float32}]
    - cause: unsupported
      culprit: aten::slice.Tensor
      reason: aten::slice.Tensor is not supported.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.linear_cross_entropy.chunked_none-float32]
        - fuzzing::a_random_call_matches_the_host[nn.functional.linear_cross_entropy.chunked_none-float32]
    - cause: unsupported
      culprit: aten::squeeze.dim
      reason: aten::squeeze.dim is not supported.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[index_add-float32]
