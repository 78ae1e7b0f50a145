# torch-opencl, a young backend, on PoCL, which runs OpenCL in software.
device: opencl
settings:
  backend: torch_opencl
  compiler: aot_eager # it has no compiler of its own, so the traced operators run one by one
  known_failures:
    - check: ["sizes::*", "combinations::*", "large_tensors::*"]
      cause: unsupported
      may_pass: true # as the few calls that it has every kernel for do
      reason: Nearly each of these calls, or its gradient, needs an operator that it lacks.
    - check: ["sizes::*", "combinations::*", "large_tensors::*"]
      error: storage_offset is required|(src|dst|input tensor) must be contiguous
      may_pass: true # as contiguous operands do
      reason: It has no as_strided without an offset, and copies no strided tensor.
    - check:
        - "combinations::writing_in_place_holds[copy_-*]"
        - combinations::a_copy_changes_only_its_destination
        - "combinations::batch_and_instance_norm_hold[instance_norm-*]"
      error: numel mismatch|clEnqueueCopyBuffer|SIGSEGV|SIGABRT
      may_pass: true
      reason: A copy moves bytes, and neither broadcasts nor converts, so it may overrun its target.
    - check:
        - "device_runtime::a_borrowed_tensor_shares_its_memory[capsule-offset]"
        - "device_runtime::a_borrowed_tensor_shares_its_memory[capsule-sliced]"
      error: SIGSEGV|Invalid OpenCL device index|src must be contiguous
      reason: DLPack adds a view's offset to a pointer that is only a handle, which then is garbage.
    - check:
        - "dtypes::a_cast_keeps_the_values_that_fit"
        - combinations::a_copy_changes_only_its_destination
        - "operators::*[to-*]"
        - "operators::*[double-*]"
        - "operators::*[float-*]"
        - "operators::*[half-*]"
        - "operators::*[bfloat16-*]"
        - "operators::*[int-*]"
        - "operators::*[long-*]"
        - "operators::*[short-*]"
        - "operators::*[cfloat-*]"
        - "operators::*[cdouble-*]"
        - "operators::*[chalf-*]"
      cause: wrong_result
      may_pass: true
      reason: >-
        A copy moves bytes, and does not convert the dtype. A wider result is partly unset memory,
        so the replay does not find the culprit in every run.
    - cause: crash
      culprit: aten::clone
      reason: Copying a lazily conjugated tensor ends in a segmentation fault.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[fft.hfft-float32]
        - fuzzing::a_random_call_matches_the_host[fft.hfft-{float32,int64}]
        - onnx_program::a_complex_tensor_becomes_pairs_of_reals[{reference-complex64-True,runtime-complex64-True}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[fft.hfft-float32]
        - operators::a_conjugate_flag_is_heeded[{__radd__-complex64,__rmul__-complex64,abs-complex64,add-complex64,addr-complex64,alias_copy-complex64}]
        - operators::a_conjugate_flag_is_heeded[{atleast_1d-complex64,chunk-complex64,clone-complex64,conj-complex64,contiguous-complex64,diff-complex64}]
        - operators::a_conjugate_flag_is_heeded[{div.no_rounding_mode-complex64,eq-complex64,fft.hfft-complex64,flatten-complex64,kron-complex64}]
        - operators::a_conjugate_flag_is_heeded[{linalg.vecdot-complex64,masked_select-complex64,mul-complex64,ne-complex64,new_empty-complex64}]
        - operators::a_conjugate_flag_is_heeded[{new_empty_strided-complex64,new_full-complex64,new_ones-complex64,new_zeros-complex64}]
        - operators::a_conjugate_flag_is_heeded[{nn.functional.feature_alpha_dropout.without_train-complex64,nn.functional.softsign-complex64,outer-complex64}]
        - operators::a_conjugate_flag_is_heeded[{positive-complex64,ravel-complex64,reshape-complex64,reshape_as-complex64,resolve_conj-complex64}]
        - operators::a_conjugate_flag_is_heeded[{resolve_neg-complex64,split-complex64,split.list_args-complex64,split_with_sizes-complex64}]
        - operators::a_conjugate_flag_is_heeded[{split_with_sizes_copy-complex64,sub-complex64,tensor_split-complex64,true_divide-complex64,unflatten-complex64}]
        - operators::a_conjugate_flag_is_heeded[{unsafe_chunk-complex64,unsafe_split-complex64,vsplit-complex64,zero_-complex64,zeros_like-complex64}]
        - operators::an_incoming_gradient_may_have_any_layout[fft.hfft-float32]
        - operators::any_size_may_be_one[fft.hfft-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[fft.hfft-float32]
        - operators::distant_values_match_the_host[fft.hfft-float32]
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfft-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfft-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfftn-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[{conj-complex64,linalg.vecdot-complex64}]
        - operators::gradients_match_the_host[{fft.hfft-float32,fft.hfftn-float32}]
        - operators::layout_does_not_change_results[{fft.hfft-float32,fft.hfftn-float32}]
        - operators::out_forms_write_to_out[fft.hfft-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.hfftn-float32]
        - operators::results_match_the_host[{fft.hfft-float32,fft.hfft2-float32,fft.hfftn-float32}]
        - operators::shapes_that_do_not_fit_are_refused[fft.hfft-float32]
        - operators::ties_and_infinities_match_the_host[fft.hfft-float32]
    - cause: wrong_result
      symptom: "AssertionError: assert [name for name, _ in model.named_parameters()] == ['embed.weight', 'head.bias'] [name for name, _"
      reason: Moving a module to the device gives it new parameters, and so unties tied weights.
      accepted:
        - serialization::moving_a_model_keeps_its_ties_and_takes_its_buffers
    - cause: wrong_result
      culprit: aten::_to_copy
      reason: A copy moves bytes, and does not convert the dtype.
      accepted:
        - dtypes::a_cast_keeps_the_values_that_fit[complex64-complex128]
        - dtypes::a_cast_keeps_the_values_that_fit[int8-complex128]
    - cause: wrong_result
      culprit: aten::copy_
      reason: A copy moves bytes, and does not convert the dtype.
      accepted:
        - device_runtime::a_download_keeps_its_place_in_the_stream[pageable-contiguous-{float16,int32}]
        - device_runtime::a_download_keeps_its_place_in_the_stream[pageable-offset-{float16,int32}]
        - device_runtime::an_upload_outlives_its_source[pageable-contiguous-{float16,int32}]
        - device_runtime::an_upload_outlives_its_source[pageable-offset-{float16,int32}]
        - dtypes::a_cast_keeps_the_values_that_fit[bfloat16-{complex128,complex64,float16,float32,float64,int16,int32,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[bool-{bfloat16,complex128,complex64,float16,float32,float64,int16,int32,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[complex64-{float64,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[float16-{bfloat16,complex128,complex64,float32,float64,int16,int32,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[float32-{complex128,complex64,float64,int32,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[float64-{complex128,complex64,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[int16-{bfloat16,complex128,complex64,float16,float32,float64,int32,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[int32-{complex128,complex64,float32,float64,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[int64-{complex128,complex64,float64}]
        - dtypes::a_cast_keeps_the_values_that_fit[int8-{bfloat16,complex64,float16,float32,float64,int16,int32,int64}]
        - dtypes::a_cast_keeps_the_values_that_fit[uint8-{bfloat16,complex128,complex64,float16,float32,float64,int16,int32,int64}]
        - dtypes::booleans_stay_zero_or_one[bool]
        - dtypes::every_pair_of_dtypes_follows_those_rules[bfloat16-{float16,float32,float64,int16,int32,int64}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[float16-{bfloat16,float32,float64,int16,int32,int64}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[float32-{float64,int32,int64}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[int16-{bfloat16,float16,float32,float64,int32,int64}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[int32-{float32,float64,int64}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[int8-{bfloat16,float16,float32,float64,int16,int32,int64}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[uint8-{bfloat16,float16,float32,float64,int16,int32,int64}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[{float64-int64,int64-float64}]
        - dtypes::narrowing_follows_the_rule_for_its_kind[{double,long}]
        - first_steps::a_copy_converts_the_dtype[{device_to_device,device_to_host,host_to_device}]
        - operators::a_copy_heeds_the_flags_of_both_sides[{none-conjugate-download,none-negative-download}]
        - operators::each_dtype_keeps_its_range_and_precision[bfloat16-{bool,float16,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cdouble-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cfloat-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[chalf-{bfloat16,bool,float16,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[double-{bfloat16,bool,float16,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[float-{bfloat16,bool,float16,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[half-{bfloat16,bool,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[int-{bfloat16,bool,float16,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[long-{bfloat16,bool,float16,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[short-{bfloat16,bool,float16,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[to-{bfloat16,bool,float16,int32,int64,uint8}]
        - operators::elementwise_operators_reach_the_last_element[{cdouble-float32,cfloat-float32,chalf-float32,double-float32,int-float32,long-float32}]
        - operators::layout_does_not_change_results[{cdouble-float32,cfloat-float32,chalf-float32,double-float32,int-float32,long-float32,to-float32}]
        - operators::results_match_the_host[{cdouble-float32,cfloat-float32,chalf-float32,double-float32,int-float32,long-float32,to-float32}]
        - operators::special_values_match_the_host[{cdouble-float32,cfloat-float32,chalf-float32,double-float32,int-float32,long-float32}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{to the device-contiguous-offset,to the device-offset-offset,to the host-contiguous-offset}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{to the host-offset-offset,within the device-contiguous-offset,within the device-offset-offset}]
    - cause: wrong_result
      culprit: aten::fill_.Scalar
      reason: A fill ignores strides, and writes to the neighbours of a view's elements.
      accepted:
        - views_and_copies::kernels_write_to_a_strided_target[fill_-sliced]
    - cause: wrong_result
      culprit: aten::resize_
      reason: A tensor that grows loses its elements.
      accepted:
        - first_steps::resize_keeps_what_was_there
        - views_and_copies::a_view_that_grows_still_shares_with_its_base
        - views_and_copies::resizing_keeps_the_elements_that_fit
    - cause: wrong_result
      culprit: aten::zero_
      reason: A fill ignores strides, and writes to the neighbours of a view's elements.
      accepted:
        - optimizers::zero_grad_clears_even_a_nan_and_nothing_else[{False,True}]
        - views_and_copies::kernels_write_to_a_strided_target[zero_-sliced]
    - cause: exception
      symptom: "AssertionError: Tried to use AMP with the `opencl` backend, but the backend has not registered a module or the module mi"
      reason: The device's module has no get_amp_supported_dtype, so there is no autocast.
      accepted:
        - fx_passes::each_stage_enters_and_leaves_autocast_itself[{bfloat16,float16}]
        - mixed_precision::autocast_can_decorate_a_function[{bfloat16,float16}]
        - mixed_precision::autocast_lowers_every_kind_of_product[attention-{bfloat16,float16}]
        - mixed_precision::autocast_lowers_every_kind_of_product[baddbmm-{bfloat16,float16}]
        - mixed_precision::autocast_lowers_every_kind_of_product[bmm-{bfloat16,float16}]
        - mixed_precision::autocast_lowers_every_kind_of_product[conv2d-{bfloat16,float16}]
        - mixed_precision::autocast_lowers_every_kind_of_product[conv_transpose2d-{bfloat16,float16}]
        - mixed_precision::autocast_lowers_every_kind_of_product[mm-{bfloat16,float16}]
        - mixed_precision::autocast_runs_products_in_half_and_losses_in_full[{bfloat16,float16}]
        - mixed_precision::autocast_sees_the_weights_of_the_latest_step[{bfloat16,float16}]
        - modules::attention_takes_half_precision_activations_under_autocast[{bfloat16,float16}]
    - cause: exception
      symptom: "AttributeError: module 'torch_opencl.opencl' has no attribute 'current_stream'"
      reason: The device's module has no current_stream, which the checkpoint writer needs.
      accepted:
        - distributed_checkpoint::a_matrix_saved_in_one_sharding_loads_in_another[columns-{columns,rows,tiles}]
        - distributed_checkpoint::a_matrix_saved_in_one_sharding_loads_in_another[rows-{columns,rows,tiles}]
        - distributed_checkpoint::a_matrix_saved_in_one_sharding_loads_in_another[tiles-{columns,rows,tiles}]
        - distributed_checkpoint::a_replicated_tensor_is_written_by_one_rank[{balanced,lowest rank}]
        - distributed_checkpoint::without_collectives_each_rank_has_its_own_files
    - cause: exception
      symptom: "AttributeError: module 'torch_opencl.opencl' has no attribute 'get_rng_state'"
      reason: The device's module has no get_rng_state.
      accepted:
        - autograd_hooks::a_block_that_changes_its_mind_is_refused
        - autograd_hooks::a_checkpointed_block_runs_twice_for_the_same_gradients[{False,True}]
        - autograd_hooks::a_layer_that_appears_twice_runs_twice[{Sequential,list}]
        - autograd_hooks::a_segment_replays_its_dropout_mask[True]
        - autograd_hooks::a_selection_that_cannot_work_is_refused
        - autograd_hooks::a_selective_checkpoint_does_not_recompute_what_it_keeps[False-{a list,a policy}]
        - autograd_hooks::a_selective_checkpoint_does_not_recompute_what_it_keeps[True-{a list,a policy}]
        - autograd_hooks::checkpointing_is_reentrant_unless_you_choose[{block,stack}]
        - autograd_hooks::every_segment_but_the_last_is_recomputed[False-{3,7}]
        - autograd_hooks::every_segment_but_the_last_is_recomputed[True-{3,7}]
        - autograd_hooks::recomputation_replays_the_dropout_mask[{False-True,True-True}]
        - autograd_hooks::recomputation_stops_at_the_last_saved_tensor
        - randomness::a_forked_block_leaves_both_streams_where_they_were[True]
    - cause: exception
      symptom: "ConversionError: Failed to decompose the FX graph for ONNX compatibility. \e[# is step #\e[# of exporting the model to ONN"
      reason: "Not localised: ConversionError: Failed to decompose the FX graph for ONNX compatibility. \e[# is step #\e[# of exporting the model to ONN"
      accepted:
        - onnx_program::a_program_holds_and_shows_its_model_and_its_source
        - onnx_program::optimize_changes_the_model_in_place_and_returns_none
    - cause: exception
      symptom: "RuntimeError: _copy_from: src must be contiguous"
      reason: Only contiguous tensors can be copied.
      accepted:
        - distributed_checkpoint::the_number_of_files_does_not_change_what_is_loaded[three threads]
    - cause: exception
      culprit: aten::_copy_from
      reason: Only contiguous tensors can be copied. A copy that broadcasts, overlaps or changes the element size can fail inside OpenCL.
      accepted:
        - autograd::a_write_through_a_view_redirects_the_gradient[add_ to a transposed slice-{sliced,transposed}]
        - autograd::a_write_through_a_view_redirects_the_gradient[copy_ to a column-{contiguous,sliced,transposed}]
        - autograd::a_write_through_a_view_redirects_the_gradient[mul_ of a diagonal-{contiguous,sliced,transposed}]
        - autograd::a_write_through_a_view_redirects_the_gradient[repeated index_add_-{sliced,transposed}]
        - autograd::a_write_through_a_view_redirects_the_gradient[zero_ of a row-{sliced,transposed}]
        - autograd::backward_adds_to_grad_in_place[{contiguous,sliced,transposed}]
        - autograd::gradcheck_forgives_a_flaw_only_when_told_to[gradcheck-1% steep, atol-float64]
        - autograd::gradcheck_forgives_a_flaw_only_when_told_to[gradcheck-1% steep, rtol-float64]
        - autograd::gradcheck_forgives_a_flaw_only_when_told_to[{gradcheck-something from nothing-float64,gradcheck-unsteady-float64}]
        - autograd::gradcheck_is_stricter_when_told_to[gradcheck-float64]
        - autograd::gradcheck_judges_each_mode_by_itself[gradcheck-float64]
        - autograd::gradients_cross_devices_and_dtypes[float16]
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[add with alpha-contiguous]
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[add with alpha-{sliced,transposed}]
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[mul and div-{sliced,transposed}]
        - autograd::gradients_return_to_the_elements_that_were_read[diagonal-{contiguous,sliced,transposed}]
        - autograd::gradients_return_to_the_elements_that_were_read[select-{contiguous,sliced,transposed}]
        - autograd::gradients_return_to_the_elements_that_were_read[slice with a step-{contiguous,sliced,transposed}]
        - autograd::gradients_return_to_the_elements_that_were_read[split with a piece unused-{contiguous,sliced,transposed}]
        - device_runtime::a_borrowed_tensor_shares_its_memory[capsule-transposed]
        - device_runtime::a_download_keeps_its_place_in_the_stream[pageable-sliced-{float16,float32,int32}]
        - device_runtime::a_download_keeps_its_place_in_the_stream[pageable-transposed-{float16,float32,int32}]
        - device_runtime::an_upload_keeps_its_place_in_the_stream[pageable-strided]
        - device_runtime::an_upload_outlives_its_source[pageable-expanded-{float16,float32,int32}]
        - device_runtime::an_upload_outlives_its_source[pageable-sliced-{float16,float32,int32}]
        - device_runtime::an_upload_outlives_its_source[pageable-transposed-{float16,float32,int32}]
        - distributed_checkpoint::a_plan_describes_the_values_and_the_planner_fetches_them
        - distributed_checkpoint::an_asynchronous_save_is_a_snapshot[by the writer]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[{bfloat16-one by one,bool-one by one,float32-one by one,float64-one by one}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[{int64-one by one,uint8-one by one}]
        - dtypes::a_cast_keeps_the_values_that_fit[bfloat16-{bool,int8,uint8}]
        - dtypes::a_cast_keeps_the_values_that_fit[complex128-{bfloat16,bool,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - dtypes::a_cast_keeps_the_values_that_fit[complex64-{bfloat16,bool,float16,float32,int16,int32,int8,uint8}]
        - dtypes::a_cast_keeps_the_values_that_fit[float16-{bool,int8,uint8}]
        - dtypes::a_cast_keeps_the_values_that_fit[float32-{bfloat16,bool,float16,int16,int8,uint8}]
        - dtypes::a_cast_keeps_the_values_that_fit[float64-{bfloat16,bool,float16,float32,int16,int32,int8,uint8}]
        - dtypes::a_cast_keeps_the_values_that_fit[int16-{bool,int8,uint8}]
        - dtypes::a_cast_keeps_the_values_that_fit[int32-{bfloat16,bool,float16,int16,int8,uint8}]
        - dtypes::a_cast_keeps_the_values_that_fit[int64-{bfloat16,bool,float16,float32,int16,int32,int8,uint8}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[bfloat16-{bool,int8,uint8}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[float16-{bool,int8,uint8}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[float32-{bfloat16,bool,float16,int16,int8,uint8}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[float64-{bfloat16,bool,float16,float32,int16,int32,int8,uint8}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[int16-{bool,int8,uint8}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[int32-{bfloat16,bool,float16,int16,int8,uint8}]
        - dtypes::every_pair_of_dtypes_follows_those_rules[int64-{bfloat16,bool,float16,float32,int16,int32,int8,uint8}]
        - dtypes::narrowing_follows_the_rule_for_its_kind[{bfloat16,bool,byte,float,half,int,short}]
        - first_steps::a_copy_broadcasts_its_source[{device_to_device,device_to_host,host_to_device}]
        - first_steps::a_copy_reads_the_elements_of_a_view[device_to_device-{block,column,diagonal}]
        - first_steps::a_copy_reads_the_elements_of_a_view[device_to_host-{block,column,diagonal}]
        - first_steps::a_copy_reads_the_elements_of_a_view[host_to_device-{block,column,diagonal,transposed}]
        - first_steps::a_copy_writes_to_a_view_and_nowhere_else[device_to_device-{block,column,diagonal}]
        - first_steps::a_copy_writes_to_a_view_and_nowhere_else[device_to_host-{block,column,diagonal,transposed}]
        - first_steps::a_copy_writes_to_a_view_and_nowhere_else[host_to_device-{block,column,diagonal}]
        - first_steps::a_kernel_reads_and_writes_views
        - flatten_tensors::a_lone_tensor_is_copied_only_if_it_is_not_contiguous[{sliced,transposed}]
        - flatten_tensors::a_write_to_part_of_a_piece_lands_in_the_buffer[out]
        - flatten_tensors::a_write_to_part_of_a_piece_lands_in_the_buffer[{copy_,in_place}]
        - flatten_tensors::channels_last_is_flattened_in_index_order
        - flatten_tensors::tensors_are_laid_end_to_end_in_row_major_order
        - flatten_tensors::the_gradient_of_the_buffer_is_dealt_back_to_the_tensors
        - flatten_tensors::the_layout_of_an_input_does_not_show_in_the_buffer[expanded-{alone,in_company}]
        - flatten_tensors::the_layout_of_an_input_does_not_show_in_the_buffer[sliced-{alone,in_company}]
        - flatten_tensors::the_layout_of_an_input_does_not_show_in_the_buffer[transposed-{alone,in_company}]
        - fuzzing::a_random_call_has_the_hosts_gradients[mul-{bfloat16,float16,float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.feature_alpha_dropout.with_train-float32]
        - fuzzing::a_random_call_has_the_hosts_gradients[zero_-float32]
        - fuzzing::a_random_call_has_the_hosts_gradients[{__radd__-float32,__rmul__-float32,abs-float32,add-float32,addr-float32,alias_copy-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{as_strided_scatter-float32,atleast_1d-float32,ceil-float32,chunk-float32,clone-float32,conj-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{conj_physical-float32,contiguous-float32,deg2rad-float32,diff-float32,div.no_rounding_mode-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{fill-float32,flatten-float32,inner-float32,masked_select-float32,max.reduction_no_dim-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{min.reduction_no_dim-float32,nn.functional.alpha_dropout-float32,nn.functional.dropout-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{nn.functional.dropout2d-float32,nn.functional.dropout3d-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{nn.functional.feature_alpha_dropout.without_train-float32,nn.functional.softsign-float32,outer-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{positive-float32,rad2deg-float32,ravel-float32,real-float32,reshape-float32,reshape_as-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{resolve_conj-float32,resolve_neg-float32,slice_scatter-float32,split-float32,split.list_args-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{split_with_sizes-float32,split_with_sizes_copy-float32,sub-float32,tensor_split-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{true_divide-float32,unflatten-float32,unsafe_chunk-float32,unsafe_split-float32,vsplit-float32}]
        - fuzzing::a_random_call_matches_the_host[__radd__-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[__rmul__-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[abs-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[add-{bfloat16,bool,complex64,float16,float32,float64,int64}]
        - fuzzing::a_random_call_matches_the_host[alias_copy-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[as_strided_scatter-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[atleast_1d-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[ceil-{float32,int64}]
        - fuzzing::a_random_call_matches_the_host[chunk-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[clone-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[conj-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[conj_physical-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[contiguous-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[deg2rad-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[diff-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[div.no_rounding_mode-{bfloat16,bool,complex64,float16,float32,float64,int64}]
        - fuzzing::a_random_call_matches_the_host[empty_like-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[eq-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[fill-{float32,int64}]
        - fuzzing::a_random_call_matches_the_host[flatten-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[isfinite-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[isinf-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[masked_select-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[max.reduction_no_dim-{bfloat16,bool,float16,float32,float64,int64}]
        - fuzzing::a_random_call_matches_the_host[min.reduction_no_dim-{bfloat16,bool,float16,float32,float64,int64}]
        - fuzzing::a_random_call_matches_the_host[mul-{bfloat16,bool,complex64,float16,float32,float64,int64}]
        - fuzzing::a_random_call_matches_the_host[ne-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[new_empty-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[new_empty_strided-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[new_full-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[new_ones-{float32,int64}]
        - fuzzing::a_random_call_matches_the_host[new_zeros-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.alpha_dropout-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.dropout-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.dropout2d-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.feature_alpha_dropout.with_train-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.feature_alpha_dropout.without_train-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.softsign-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[ones_like-{float32,int64}]
        - fuzzing::a_random_call_matches_the_host[outer-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[positive-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[rad2deg-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[ravel-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[real-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[reshape-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[reshape_as-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[resolve_conj-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[resolve_neg-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[slice_scatter-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[split-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[split.list_args-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[split_with_sizes-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[split_with_sizes_copy-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[sub-{bfloat16,complex64,float16,float32,float64,int64}]
        - fuzzing::a_random_call_matches_the_host[tensor_split-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[true_divide-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[unsafe_chunk-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[unsafe_split-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[vsplit-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[zero_-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[zeros_like-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[{__rand__-int64,bitwise_and-int64,full_like-float32,inner-float32,nn.functional.dropout3d-float32}]
        - fuzzing::a_random_call_writes_in_place[abs-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[add-{bool,float16,float32}]
        - fuzzing::a_random_call_writes_in_place[ceil-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[conj_physical-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[deg2rad-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[div.no_rounding_mode-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[mul-{bool,float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.alpha_dropout-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.dropout-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.dropout2d-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.dropout3d-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.feature_alpha_dropout.with_train-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.feature_alpha_dropout.without_train-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[rad2deg-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[sub-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[true_divide-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[zero_-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[{addr-float16,bitwise_and-int64,fill-float32}]
        - fx_graph::imul_changes_its_input_in_place[{sliced,transposed}]
        - fx_passes::the_interpreter_shows_every_intermediate_value[{bfloat16,float16}]
        - maybe_broadcast::tensors_of_one_shape_come_back_as_the_same_objects[2x3-{not_preserving,preserving}]
        - mixed_precision::the_scaler_skips_an_overflow_and_adapts[-inf-{fused,plain}]
        - mixed_precision::the_scaler_skips_an_overflow_and_adapts[inf-{fused,plain}]
        - mixed_precision::the_scaler_skips_an_overflow_and_adapts[nan-{fused,plain}]
        - modules::an_embedding_adds_up_repeated_tokens_and_skips_padding[bfloat16-{int32,int64}]
        - modules::an_embedding_adds_up_repeated_tokens_and_skips_padding[float16-{int32,int64}]
        - modules::an_embedding_adds_up_repeated_tokens_and_skips_padding[float32-{int32,int64}]
        - modules::attention_looks_only_where_the_mask_allows[bfloat16-{additive,causal}]
        - modules::attention_looks_only_where_the_mask_allows[float16-{additive,causal}]
        - modules::attention_looks_only_where_the_mask_allows[float32-{additive,causal}]
        - modules::each_norm_standardises_its_own_elements[group-{sliced,transposed}]
        - modules::each_norm_standardises_its_own_elements[layer-{sliced,transposed}]
        - modules::neighbouring_heads_share_a_key_at_the_given_scale[{sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-bfloat16-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-bool-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-float16-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-float32-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-float64-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-int16-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-int32-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-int64-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-int8-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[reference-uint8-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-bfloat16-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-bool-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-float16-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-float32-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-float64-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-int16-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-int32-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-int64-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-int8-{expanded,sliced,transposed}]
        - onnx_program::a_tensor_goes_in_and_comes_out_unchanged[runtime-uint8-{expanded,sliced,transposed}]
        - onnx_program::apply_weights_replaces_the_named_weights_only[{expanded,sliced,transposed}]
        - onnx_program::external_data_goes_in_a_second_file_that_moves_with_the_model[{sliced,transposed}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[{narrow-float32,split-float32,unsafe_split-float32}]
        - operators::an_empty_operand_still_gives_a_result[block_diag-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{__radd__-float32,__rmul__-float32,alias_copy-float32,as_strided_copy-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{add-float32,mul-float32,narrow-float32,nn.functional.alpha_dropout-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{as_strided_scatter-float32,atleast_1d-float32,atleast_2d-float32,atleast_3d-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{bfloat16-float32,block_diag-float32,cdouble-float32,ceil-float32,cfloat-float32,chalf-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{clone-float32,conj-float32,conj_physical-float32,constant_pad_nd-float32,contiguous-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{cumulative_trapezoid-float32,deg2rad-float32,diag-float32,diag_embed-float32,diagflat-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{diagonal-float32,diagonal_copy-float32,diagonal_scatter-float32,diff-float32,double-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{fft.fft-float32,fft.ifft-float32,fft.ihfft-float32,fft.ihfft2-float32,fft.ihfftn-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{fft.rfft-float32,fft.rfft2-float32,fft.rfftn-float32,float-float32,half-float32,inner-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{linalg.diagonal-float32,narrow_copy-float32,outer-float32,positive-float32,rad2deg-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.conv3d-float32,nn.functional.dropout-float32,nn.functional.dropout2d-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.dropout3d-float32,nn.functional.feature_alpha_dropout.with_train-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.feature_alpha_dropout.without_train-float32,nn.functional.pad.circular-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.pad.constant-float32,reshape-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{real-float32,resolve_conj-float32,resolve_neg-float32,select-float32,select_scatter-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{slice-float32,slice_scatter-float32,to-float32,trapezoid-float32,trapz-float32,unflatten-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{view-float32,view_copy-float32,zero_-float32}]
        - operators::an_index_out_of_range_is_an_error[nn.functional.embedding-int32]
        - operators::any_size_may_be_one[{__radd__-float32,__rand__-int64,__rmul__-float32,abs-float32,add-float32,addr-float32,atleast_1d-float32}]
        - operators::any_size_may_be_one[{bitwise_and-int64,ceil-float32,chunk-float32,clone-float32,conj_physical-float32,contiguous-float32,deg2rad-float32}]
        - operators::any_size_may_be_one[{diff-float32,div.no_rounding_mode-float32,eq-float32,flatten-float32,isinf-float32,kron-float32,masked_select-float32}]
        - operators::any_size_may_be_one[{max.reduction_no_dim-float32,min.reduction_no_dim-float32,mul-float32,ne-float32,nn.functional.alpha_dropout-float32}]
        - operators::any_size_may_be_one[{nn.functional.dropout-float32,nn.functional.dropout2d-float32,nn.functional.dropout3d-float32}]
        - operators::any_size_may_be_one[{nn.functional.feature_alpha_dropout.with_train-float32,nn.functional.feature_alpha_dropout.without_train-float32}]
        - operators::any_size_may_be_one[{outer-float32,positive-float32,rad2deg-float32,ravel-float32,reshape_as-float32,resolve_conj-float32}]
        - operators::any_size_may_be_one[{resolve_neg-float32,slice_scatter-float32,split-float32,split.list_args-float32,split_with_sizes-float32}]
        - operators::any_size_may_be_one[{split_with_sizes_copy-float32,sub-float32,tensor_split-float32,true_divide-float32,unsafe_chunk-float32}]
        - operators::any_size_may_be_one[{unsafe_split-float32,vsplit-float32,zero_-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[nn.functional.feature_alpha_dropout.with_train-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[{addr-float32,atleast_1d-float32,chunk-float32,clone-float32,contiguous-float32,diff-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[{flatten-float32,full_like-float32,masked_select-float32,max.reduction_no_dim-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[{min.reduction_no_dim-float32,nn.functional.alpha_dropout-float32,nn.functional.dropout-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[{nn.functional.dropout2d-float32,nn.functional.dropout3d-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[{nn.functional.feature_alpha_dropout.without_train-float32,ones_like-float32,ravel-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[{resolve_conj-float32,resolve_neg-float32,slice_scatter-float32,split-float32,split.list_args-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[{split_with_sizes-float32,split_with_sizes_copy-float32,tensor_split-float32,unsafe_chunk-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[{unsafe_split-float32,vsplit-float32,zero_-float32,zeros_like-float32}]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.conv3d-float32]
        - operators::distant_values_match_the_host[{chunk-float32,slice_scatter-float32,split.list_args-float32,tensor_split-float32,unsafe_chunk-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[__radd__-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__radd__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rand__-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rand__-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rmul__-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rmul__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[_chunk_cat-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[_chunk_cat-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[abs-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[abs-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[add-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[add-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[alias_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[alias_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[allclose-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[atleast_1d-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[atleast_1d-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[bfloat16-{bfloat16,float64,int32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[bfloat16-{bool,float16,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[bfloat16-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_and-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_and-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[block_diag-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[block_diag-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[bool-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[bool-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[byte-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[byte-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cdouble-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cdouble-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[ceil-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[ceil-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cfloat-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cfloat-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[chalf-{bfloat16,bool,float16,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[chalf-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[chalf-{float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[char-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[char-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[chunk-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[chunk-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[clone-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[clone-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[conj-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[conj-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[conj_physical-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[conj_physical-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[constant_pad_nd-{float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[constant_pad_nd-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[contiguous-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[contiguous-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cov-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cov-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cumulative_trapezoid-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cumulative_trapezoid-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[deg2rad-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[deg2rad-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[diag-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[diag-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[diag_embed-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[diag_embed-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[diagflat-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[diagflat-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[diagonal-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[diagonal-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[diagonal_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[diagonal_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[diagonal_scatter-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[diagonal_scatter-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[diff-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[diff-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[dist-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[div.no_rounding_mode-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[div.no_rounding_mode-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[double-{bfloat16,bool,float16,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[double-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[dsplit-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[dsplit-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[empty_like-{bfloat16,bool,float16,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[empty_strided-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[empty_strided-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[eq-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[eq-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftn-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfft2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifftn-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfft-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfft2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfftn-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfft-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfft2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfftn-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfftn-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[flatten-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[flatten-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[float-{bfloat16,bool,float16,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[float-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[float-{float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[float_power-{bfloat16,bool,float16,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[float_power-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[gradient-{bfloat16,float16,float64,int32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[gradient-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[half-{bfloat16,bool,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[half-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[half-{float16,float64,int32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[hsplit-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[hsplit-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_fill-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_fill-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_put-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_put-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[inner-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[inner-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[int-{bfloat16,bool,float16,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[int-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[int-{float64,int32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[isclose-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[isclose-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[isfinite-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[isinf-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[isinf-{bool,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[kron-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[kron-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.diagonal-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.diagonal-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.vecdot-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[log_softmax.with_dtype-{bfloat16,bool,float16,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[log_softmax.with_dtype-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[logsumexp-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logsumexp-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[long-{bfloat16,bool,float16,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[long-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_fill-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_fill-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_select-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_select-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[max.reduction_no_dim-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[max.reduction_no_dim-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[min.reduction_no_dim-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[min.reduction_no_dim-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[mul-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mul-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nanmean-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[narrow-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[narrow-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[narrow_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[narrow_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[native_layer_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[ne-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[ne-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[new_empty_strided-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[new_empty_strided-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.alpha_dropout-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv3d-{float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.cosine_embedding_loss-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.cosine_embedding_loss-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.dropout-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.dropout2d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.dropout3d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.embedding-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.feature_alpha_dropout.with_train-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.feature_alpha_dropout.without_train-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.feature_alpha_dropout.without_train-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.group_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.kl_div-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.l1_loss-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.layer_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.local_response_norm-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.margin_ranking_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.margin_ranking_loss-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.circular-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.circular-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.constant-{float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.constant-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pairwise_distance-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pairwise_distance-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.poisson_nll_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.poisson_nll_loss-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.rms_norm-{bfloat16,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.scaled_dot_product_attention-float64]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.scaled_dot_product_attention-{bfloat16,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.softsign-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.softsign-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.triplet_margin_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.triplet_margin_loss-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.triplet_margin_with_distance_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.triplet_margin_with_distance_loss-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[ones_like-int64]
        - operators::each_dtype_keeps_its_range_and_precision[positive-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[positive-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[put-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[put-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[rad2deg-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[rad2deg-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[ravel-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[ravel-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[real-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[real-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[reshape-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[reshape-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[reshape_as-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[reshape_as-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[resolve_conj-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[resolve_conj-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[resolve_neg-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[resolve_neg-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[select-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[select-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[select_scatter-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[select_scatter-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[short-{bfloat16,bool,float16,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[short-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[short-{float64,int32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[slice-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[slice-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[slice_scatter-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[slice_scatter-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[softmax.with_dtype-{bfloat16,bool,float16,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[softmax.with_dtype-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.ndtr-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.ndtr-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[split-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[split-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[split.list_args-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[split.list_args-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[split_with_sizes-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[split_with_sizes-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[split_with_sizes_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[split_with_sizes_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[sub-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sub-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[tensor_split-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[tensor_split-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[to-{bfloat16,bool,float16,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[to-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[trapezoid-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[trapezoid-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[trapz-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[trapz-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[true_divide-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[true_divide-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[unbind-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unbind-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[unbind_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unbind_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[unsafe_chunk-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unsafe_chunk-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[unsafe_split-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unsafe_split-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[vsplit-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[vsplit-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[zero_-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[zero_-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[zeros_like-{bfloat16,bool,float16,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[{addr-bool,double-float64,linalg.matrix_power-float64,linalg.tensorinv-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{allclose-complex64,baddbmm-complex64,dist-complex64,full_like-int64,linalg.matrix_power-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.tensorinv-complex64,linalg.tensorsolve-complex64,nn.functional.l1_loss-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.tensorsolve-float64,long-int64,nanquantile-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.hinge_embedding_loss-float64,nn.functional.one_hot-int64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.pdist-float64,quantile-float64,square-bool,to-float64}]
        - operators::each_tensor_of_a_list_gets_its_own_result[add-{list,number,numbers}]
        - operators::each_tensor_of_a_list_gets_its_own_result[div-{list,number,numbers}]
        - operators::each_tensor_of_a_list_gets_its_own_result[mul-{list,number,numbers}]
        - operators::each_tensor_of_a_list_gets_its_own_result[sub-{list,number,numbers}]
        - operators::each_tensor_of_a_list_gets_its_own_result[{abs,ceil,max}]
        - operators::each_tensor_of_a_list_is_overwritten[plain-{all,every other}]
        - operators::each_tensor_of_a_list_is_overwritten[some empty-{all,every other}]
        - operators::each_tensor_of_a_list_is_overwritten[transposed-{all,every other,none}]
        - operators::each_tensor_of_a_list_is_overwritten[two dtypes-all]
        - operators::each_tensor_of_a_list_is_overwritten[unlike-{all,every other,none}]
        - operators::each_tensor_of_a_list_is_overwritten[with gaps-{all,every other,none}]
        - operators::elementwise_operators_reach_the_last_element[{__radd__-float16,__rmul__-float16,__rsub__-float16,add-float16,bool-float16,byte-float16}]
        - operators::elementwise_operators_reach_the_last_element[{__radd__-float32,__rmul__-float32,__rsub__-float32,add-float32,div.no_rounding_mode-float32}]
        - operators::elementwise_operators_reach_the_last_element[{bfloat16-float32,bool-float32,byte-float32,char-float32,eq-float32,float_power-float32}]
        - operators::elementwise_operators_reach_the_last_element[{char-float16,div.no_rounding_mode-float16,eq-float16,float_power-float16,gt-float16}]
        - operators::elementwise_operators_reach_the_last_element[{gt-float32,half-float32,ne-float32,short-float32}]
        - operators::elementwise_operators_reach_the_last_element[{mul-float16,ne-float16,rsub-float16,sub-float16,true_divide-float16}]
        - operators::elementwise_operators_reach_the_last_element[{mul-float32,rsub-float32,sub-float32,true_divide-float32}]
        - operators::further_samples_match_the_host[{diff-float32,slice_scatter-float32,tensor_split-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{cat-float32,cumulative_trapezoid-float32,narrow-float32,nn.functional.conv3d-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.pad.circular-float32,nn.functional.pad.constant-float32}]
        - operators::gradients_match_the_host[cat-{float32,float64}]
        - operators::gradients_match_the_host[narrow-{float32,float64}]
        - operators::gradients_match_the_host[{H-float32,T-float32,__radd__-float32,__rdiv__-float32,__rmatmul__-float32,__rmod__-float32,__rmul__-float32}]
        - operators::gradients_match_the_host[{__getitem__-float32,abs-float32,add-float32,addmm-float32,addmv-float32,amax-float32,baddbmm-float32,bmm-float32}]
        - operators::gradients_match_the_host[{__rpow__-float32,__rsub__-float32,_batch_norm_with_update-float32,_native_batch_norm_legit-float32}]
        - operators::gradients_match_the_host[{_segment_reduce.lengths-float32,_segment_reduce.offsets-float32,_softmax_backward_data-float32}]
        - operators::gradients_match_the_host[{_unsafe_masked_index-float32,_unsafe_masked_index_put_accumulate-float32,_upsample_bilinear2d_aa-float32}]
        - operators::gradients_match_the_host[{addbmm-float32,addcdiv-float32,addcmul-float32,addmm.decomposed-float32,addr-float32,amin-float32,aminmax-float32}]
        - operators::gradients_match_the_host[{angle-float32,as_strided-float32,as_strided.partial_views-float32,as_strided_copy-float32}]
        - operators::gradients_match_the_host[{as_strided_scatter-float32,asin-float32,asinh-float32,atan-float32,atan2-float32,atanh-float32,atleast_1d-float32}]
        - operators::gradients_match_the_host[{atleast_2d-float32,atleast_3d-float32,bernoulli-float32,bfloat16-float32,block_diag-float32,broadcast_to-float32}]
        - operators::gradients_match_the_host[{cdist-float32,cdouble-float32,ceil-float32,cfloat-float32,chalf-float32,cholesky-float32,cholesky_inverse-float32}]
        - operators::gradients_match_the_host[{cholesky_solve-float32,chunk-float32,clamp_max-float32,clamp_min-float32,clone-float32,column_stack-float32}]
        - operators::gradients_match_the_host[{clamp-float32,cumsum-float32,div.no_rounding_mode-float32,expand-float32,gather-float32,index_put-float32}]
        - operators::gradients_match_the_host[{complex-float32,conj_physical-float32,constant_pad_nd-float32,contiguous-float32,copysign-float32}]
        - operators::gradients_match_the_host[{corrcoef-float32,cov-float32,cross-float32,cummax-float32,cummin-float32,cumprod-float32}]
        - operators::gradients_match_the_host[{cumulative_trapezoid-float32,deg2rad-float32,diag-float32,diag_embed-float32,diagflat-float32,diagonal-float32}]
        - operators::gradients_match_the_host[{diagonal_copy-float32,diagonal_scatter-float32,diff-float32,dist-float32,div.floor_rounding-float32}]
        - operators::gradients_match_the_host[{div.trunc_rounding-float32,double-float32,dsplit-float32,dstack-float32,einsum-float32,erf-float32,erfinv-float32}]
        - operators::gradients_match_the_host[{expand_as-float32,expand_copy-float32,expm1-float32,fft.fft-float32,fft.fft2-float32,fft.fftn-float32}]
        - operators::gradients_match_the_host[{fft.fftshift-float32,fft.hfft2-float32,fft.ifft-float32,fft.ifft2-float32,fft.ifftn-float32,fft.ifftshift-float32}]
        - operators::gradients_match_the_host[{fft.ihfft-float32,fft.ihfft2-float32,fft.ihfftn-float32,fft.irfft-float32,fft.irfft2-float32,fft.irfftn-float32}]
        - operators::gradients_match_the_host[{fft.rfft-float32,fft.rfft2-float32,fft.rfftn-float32,flatten-float32,flip-float32,fliplr-float32,flipud-float32}]
        - operators::gradients_match_the_host[{float-float32,float_power-float32,floor-float32,fmax-float32,fmin-float32,fmod-float32,frac-float32}]
        - operators::gradients_match_the_host[{gradient-float32,grid_sampler_2d-float32,grid_sampler_3d-float32,half-float32,hsplit-float32,hstack-float32}]
        - operators::gradients_match_the_host[{hypot-float32,index_add-float32,index_copy-float32,index_fill-float32,index_reduce.amax-float32}]
        - operators::gradients_match_the_host[{index_reduce.amin-float32,index_reduce.mean-float32,index_reduce.prod-float32,inner-float32,kron-float32}]
        - operators::gradients_match_the_host[{index_select-float32,linalg.solve_triangular-float32,log_softmax-float32,masked_fill-float32,matmul-float32}]
        - operators::gradients_match_the_host[{kthvalue-float32,ldexp-float32,lerp-float32,linalg.cholesky-float32,linalg.cholesky_ex-float32}]
        - operators::gradients_match_the_host[{linalg.cond-float32,linalg.cross-float32,linalg.det-float32,linalg.diagonal-float32,linalg.eig-float32}]
        - operators::gradients_match_the_host[{linalg.eigh-float32,linalg.eigvals-float32,linalg.eigvalsh-float32,linalg.householder_product-float32}]
        - operators::gradients_match_the_host[{linalg.inv-float32,linalg.inv_ex-float32,linalg.lstsq-float32,linalg.lstsq.grad_oriented-float32}]
        - operators::gradients_match_the_host[{linalg.lu-float32,linalg.lu_factor-float32,linalg.lu_factor_ex-float32,linalg.lu_solve-float32}]
        - operators::gradients_match_the_host[{linalg.matrix_norm-float32,linalg.matrix_power-float32,linalg.multi_dot-float32,linalg.norm-float32}]
        - operators::gradients_match_the_host[{linalg.norm.subgradients_at_zero-float32,linalg.pinv-float32,linalg.pinv.hermitian-float32}]
        - operators::gradients_match_the_host[{linalg.pinv.singular-float32,linalg.qr-float32,linalg.slogdet-float32,linalg.solve-float32}]
        - operators::gradients_match_the_host[{linalg.solve_ex-float32,linalg.svd-float32,linalg.svdvals-float32,linalg.tensorinv-float32}]
        - operators::gradients_match_the_host[{linalg.tensorsolve-float32,linalg.vander-float32,linalg.vecdot-float32,linalg.vector_norm-float32,log1p-float32}]
        - operators::gradients_match_the_host[{log_softmax.with_dtype-float32,logaddexp-float32,logaddexp2-float32,logcumsumexp-float32,logdet-float32}]
        - operators::gradients_match_the_host[{logit-float32,logsumexp-float32,lu-float32,lu_solve-float32,lu_unpack-float32,mH-float32,mT-float32}]
        - operators::gradients_match_the_host[{masked.amax-float32,masked.amin-float32,masked.cumprod-float32,masked.cumsum-float32,masked.log_softmax-float32}]
        - operators::gradients_match_the_host[{masked.logaddexp-float32,masked.logsumexp-float32,masked.mean-float32,masked.median-float32,masked.norm-float32}]
        - operators::gradients_match_the_host[{masked.normalize-float32,masked.prod-float32,masked.softmax-float32,masked.softmin-float32,masked.std-float32}]
        - operators::gradients_match_the_host[{masked.sum-float32,masked.var-float32,masked_scatter-float32,masked_select-float32,matrix_exp-float32}]
        - operators::gradients_match_the_host[{max.binary-float32,max.reduction_no_dim-float32,max.reduction_with_dim-float32}]
        - operators::gradients_match_the_host[{max_pool2d_with_indices_backward-float32,median-float32,min.binary-float32,min.reduction_no_dim-float32}]
        - operators::gradients_match_the_host[{maximum-float32,mean-float32,minimum-float32,mm-float32,mul-float32,nn.functional.adaptive_avg_pool1d-float32}]
        - operators::gradients_match_the_host[{min.reduction_with_dim-float32,movedim-float32,mv-float32,mvlgamma.mvlgamma_p_1-float32}]
        - operators::gradients_match_the_host[{mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32,nanmean-float32,nanmedian-float32,nanquantile-float32}]
        - operators::gradients_match_the_host[{nansum-float32,narrow_copy-float32,native_batch_norm-float32,native_dropout_backward-float32}]
        - operators::gradients_match_the_host[{native_layer_norm-float32,neg-float32,norm-float32,norm.fro-float32,norm.inf-float32,norm.nuc-float32}]
        - operators::gradients_match_the_host[{nn.functional.adaptive_avg_pool2d-float32,nn.functional.adaptive_avg_pool3d-float32}]
        - operators::gradients_match_the_host[{nn.functional.adaptive_max_pool1d-float32,nn.functional.adaptive_max_pool2d-float32}]
        - operators::gradients_match_the_host[{nn.functional.adaptive_max_pool3d-float32,nn.functional.alpha_dropout-float32,nn.functional.avg_pool1d-float32}]
        - operators::gradients_match_the_host[{nn.functional.avg_pool2d-float32,nn.functional.avg_pool3d-float32,nn.functional.batch_norm-float32}]
        - operators::gradients_match_the_host[{nn.functional.bilinear-float32,nn.functional.binary_cross_entropy-float32}]
        - operators::gradients_match_the_host[{nn.functional.binary_cross_entropy_with_logits-float32,nn.functional.channel_shuffle-float32}]
        - operators::gradients_match_the_host[{nn.functional.conv1d-float32,nn.functional.conv2d-float32,nn.functional.conv3d-float32}]
        - operators::gradients_match_the_host[{nn.functional.conv_transpose1d-float32,nn.functional.conv_transpose2d-float32}]
        - operators::gradients_match_the_host[{nn.functional.conv_transpose3d-float32,nn.functional.cosine_embedding_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.cosine_similarity-float32,nn.functional.cross_entropy-float32,nn.functional.ctc_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.dropout-float32,nn.functional.dropout2d-float32,nn.functional.dropout3d-float32}]
        - operators::gradients_match_the_host[{nn.functional.embedding-float32,nn.functional.embedding_bag-float32}]
        - operators::gradients_match_the_host[{nn.functional.feature_alpha_dropout.with_train-float32,nn.functional.feature_alpha_dropout.without_train-float32}]
        - operators::gradients_match_the_host[{nn.functional.fractional_max_pool2d-float32,nn.functional.fractional_max_pool3d-float32}]
        - operators::gradients_match_the_host[{nn.functional.gaussian_nll_loss-float32,nn.functional.gelu-float32,nn.functional.glu-float32}]
        - operators::gradients_match_the_host[{nn.functional.grid_sample-float32,nn.functional.group_norm-float32,nn.functional.hardshrink-float32}]
        - operators::gradients_match_the_host[{nn.functional.hardswish-float32,nn.functional.hardtanh-float32,nn.functional.hinge_embedding_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.huber_loss-float32,nn.functional.instance_norm-float32,nn.functional.interpolate.area-float32}]
        - operators::gradients_match_the_host[{nn.functional.interpolate.bicubic-float32,nn.functional.interpolate.bilinear-float32}]
        - operators::gradients_match_the_host[{nn.functional.interpolate.linear-float32,nn.functional.interpolate.nearest-exact-float32}]
        - operators::gradients_match_the_host[{nn.functional.interpolate.nearest-float32,nn.functional.interpolate.trilinear-float32}]
        - operators::gradients_match_the_host[{nn.functional.kl_div-float32,nn.functional.l1_loss-float32,nn.functional.layer_norm-float32}]
        - operators::gradients_match_the_host[{nn.functional.leaky_relu-float32,nn.functional.linear-float32,nn.functional.local_response_norm-float32}]
        - operators::gradients_match_the_host[{nn.functional.margin_ranking_loss-float32,nn.functional.max_pool1d-float32,nn.functional.max_pool2d-float32}]
        - operators::gradients_match_the_host[{nn.functional.max_pool3d-float32,nn.functional.max_unpool1d-float32,nn.functional.max_unpool1d.grad-float32}]
        - operators::gradients_match_the_host[{nn.functional.max_unpool2d-float32,nn.functional.max_unpool2d.grad-float32,nn.functional.max_unpool3d-float32}]
        - operators::gradients_match_the_host[{nn.functional.max_unpool3d.grad-float32,nn.functional.mse_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.multi_head_attention_forward-float32,nn.functional.multi_margin_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.multilabel_margin_loss-float32,nn.functional.multilabel_soft_margin_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.nll_loss-float32,nn.functional.normalize-float32,nn.functional.pad.circular-float32}]
        - operators::gradients_match_the_host[{nn.functional.pad.constant-float32,nn.functional.pad.reflect-float32,nn.functional.pad.replicate-float32}]
        - operators::gradients_match_the_host[{nn.functional.pad.replicate_negative-float32,nn.functional.pairwise_distance-float32,nn.functional.pdist-float32}]
        - operators::gradients_match_the_host[{nn.functional.pixel_shuffle-float32,nn.functional.pixel_unshuffle-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.prelu-float32,nn.functional.relu-float32,nn.functional.rms_norm-float32}]
        - operators::gradients_match_the_host[{nn.functional.scaled_dot_product_attention-float32,nn.functional.smooth_l1_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.soft_margin_loss-float32,nn.functional.softmin-float32,nn.functional.softmin.with_dtype-float32}]
        - operators::gradients_match_the_host[{nn.functional.softshrink-float32,nn.functional.threshold-float32,nn.functional.triplet_margin_loss-float32}]
        - operators::gradients_match_the_host[{nn.functional.triplet_margin_with_distance_loss-float32,nn.functional.unfold-float32}]
        - operators::gradients_match_the_host[{nn.functional.upsample_bilinear-float32,nn.functional.upsample_nearest-float32,pow-float32,reshape-float32}]
        - operators::gradients_match_the_host[{normal-float32,normal.number_mean-float32,ops.aten._safe_softmax.default-float32,ormqr-float32,permute-float32}]
        - operators::gradients_match_the_host[{permute_copy-float32,pinverse-float32,polar-float32,polygamma.polygamma_n_0-float32}]
        - operators::gradients_match_the_host[{polygamma.polygamma_n_1-float32,polygamma.polygamma_n_2-float32,polygamma.polygamma_n_3-float32}]
        - operators::gradients_match_the_host[{polygamma.polygamma_n_4-float32,positive-float32,prod-float32,put-float32,qr-float32,quantile-float32}]
        - operators::gradients_match_the_host[{rad2deg-float32,ravel-float32,remainder-float32,renorm-float32,repeat-float32,repeat_interleave-float32}]
        - operators::gradients_match_the_host[{reshape_as-float32,resolve_conj-float32,resolve_neg-float32,roll-float32,rot90-float32,round-float32,rsub-float32}]
        - operators::gradients_match_the_host[{scatter-float32,scatter_add-float32,scatter_reduce.amax-float32,scatter_reduce.amin-float32}]
        - operators::gradients_match_the_host[{scatter_reduce.mean-float32,scatter_reduce.prod-float32,scatter_reduce.sum-float32,select-float32}]
        - operators::gradients_match_the_host[{select_scatter-float32,sgn-float32,sign-float32,sin-float32,sinh-float32,slice-float32,slice_scatter-float32}]
        - operators::gradients_match_the_host[{softmax-float32,sqrt-float32,stack-float32,sub-float32,sum-float32,tanh-float32,topk-float32,transpose-float32}]
        - operators::gradients_match_the_host[{softmax.with_dtype-float32,special.polygamma.special_polygamma_n_0-float32,special.xlog1py-float32,split-float32}]
        - operators::gradients_match_the_host[{split.list_args-float32,split_with_sizes-float32,split_with_sizes_copy-float32,squeeze-float32}]
        - operators::gradients_match_the_host[{squeeze.multiple-float32,squeeze_copy-float32,std-float32,std.unbiased-float32,std_mean-float32}]
        - operators::gradients_match_the_host[{std_mean.unbiased-float32,stft-float32,sum_to_size-float32,svd-float32,take-float32,take_along_dim-float32}]
        - operators::gradients_match_the_host[{tan-float32,tensor_split-float32,tensordot-float32,tile-float32,to-float32,to_sparse-float32,trace-float32}]
        - operators::gradients_match_the_host[{transpose_copy-float32,trapezoid-float32,trapz-float32,triangular_solve-float32,tril-float32,triu-float32}]
        - operators::gradients_match_the_host[{true_divide-float32,trunc-float32,unbind-float32,unbind_copy-float32,unflatten-float32,unsafe_chunk-float32}]
        - operators::gradients_match_the_host[{unsafe_split-float32,unsqueeze-float32,unsqueeze_copy-float32,var.unbiased-float32,var_mean-float32}]
        - operators::gradients_match_the_host[{var-float32,where-float32}]
        - operators::gradients_match_the_host[{var_mean.unbiased-float32,vsplit-float32,vstack-float32,xlogy-float32,zero_-float32}]
        - operators::in_place_forms_write_to_their_operand[abs-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[add-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[addr-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[bitwise_and-{bool,int64}]
        - operators::in_place_forms_write_to_their_operand[ceil-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[conj_physical-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[deg2rad-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[div.no_rounding_mode-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[fill-{float32,int64}]
        - operators::in_place_forms_write_to_their_operand[mul-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.alpha_dropout-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.dropout-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.dropout2d-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.dropout3d-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.feature_alpha_dropout.with_train-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.feature_alpha_dropout.without_train-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[rad2deg-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[squeeze-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[sub-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[t-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[transpose-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[true_divide-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[zero_-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[{eq-bool,ne-bool}]
        - operators::large_operands_are_combined_in_full[clone-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[logsumexp-int64]
        - operators::large_operands_are_combined_in_full[nn.functional.scaled_dot_product_attention-float32]
        - operators::large_operands_are_combined_in_full[nn.functional.scaled_dot_product_attention-{bfloat16,float16}]
        - operators::layout_does_not_change_results[nn.functional.feature_alpha_dropout.with_train-float32]
        - operators::layout_does_not_change_results[{__radd__-float32,__rand__-int64,__rmul__-float32,_chunk_cat-float32,abs-float32,add-float32}]
        - operators::layout_does_not_change_results[{alias_copy-float32,atleast_1d-float32,atleast_2d-float32,atleast_3d-float32,baddbmm-float32}]
        - operators::layout_does_not_change_results[{allclose-float32,deg2rad-float32,dist-float32,isinf-float32}]
        - operators::layout_does_not_change_results[{bfloat16-float32,bitwise_and-int64,block_diag-float32,bool-float32,byte-float32,ceil-float32,char-float32}]
        - operators::layout_does_not_change_results[{cdouble-float32,cfloat-float32,chalf-float32,double-float32,int-float32,long-float32,to-float32}]
        - operators::layout_does_not_change_results[{chunk-float32,clone-float32,conj-float32,conj_physical-float32,constant_pad_nd-float32,contiguous-float32}]
        - operators::layout_does_not_change_results[{cov-float32,cumulative_trapezoid-float32,diag-float32,diag_embed-float32,diagflat-float32,diagonal-float32}]
        - operators::layout_does_not_change_results[{diagonal_copy-float32,diagonal_scatter-float32,diff-float32,div.no_rounding_mode-float32,dsplit-float32}]
        - operators::layout_does_not_change_results[{empty_like-float32,eq-float32,fft.fft-float32,fft.fft2-float32,fft.fftn-float32,fft.hfft2-float32}]
        - operators::layout_does_not_change_results[{fft.ifft-float32,fft.ifft2-float32,fft.ifftn-float32,fft.ihfft-float32,fft.ihfft2-float32}]
        - operators::layout_does_not_change_results[{fft.ihfftn-float32,fft.irfft-float32,fft.irfft2-float32,fft.irfftn-float32,fft.rfft-float32}]
        - operators::layout_does_not_change_results[{fft.rfft2-float32,fft.rfftn-float32,flatten-float32,float-float32,float_power-float32,full_like-float32}]
        - operators::layout_does_not_change_results[{gradient-float32,half-float32,hsplit-float32,index_fill-float32,index_put-float32,inner-float32}]
        - operators::layout_does_not_change_results[{isclose-float32,isfinite-float32,kron-float32,linalg.diagonal-float32,linalg.matrix_power-float32}]
        - operators::layout_does_not_change_results[{linalg.tensorinv-float32,linalg.tensorsolve-float32,linalg.vecdot-float32,log_softmax.with_dtype-float32}]
        - operators::layout_does_not_change_results[{masked.amax-float32,masked.amin-float32,masked.argmax-float32,masked.argmin-float32}]
        - operators::layout_does_not_change_results[{masked.logsumexp-float32,masked.mean-float32,masked.norm-float32,masked.prod-float32,masked.std-float32}]
        - operators::layout_does_not_change_results[{masked.sum-float32,masked.var-float32,masked_fill-float32,masked_scatter-float32,masked_select-float32}]
        - operators::layout_does_not_change_results[{max.reduction_no_dim-float32,min.reduction_no_dim-float32,mul-float32,nanmean-float32,nanquantile-float32}]
        - operators::layout_does_not_change_results[{narrow-float32,narrow_copy-float32,native_layer_norm-float32,ne-float32,new_empty_strided-float32}]
        - operators::layout_does_not_change_results[{nn.functional.alpha_dropout-float32,nn.functional.bilinear-float32,nn.functional.conv1d-float32}]
        - operators::layout_does_not_change_results[{nn.functional.conv3d-float32,nn.functional.conv_transpose1d-float32}]
        - operators::layout_does_not_change_results[{nn.functional.cosine_embedding_loss-float32,nn.functional.dropout-float32,nn.functional.dropout2d-float32}]
        - operators::layout_does_not_change_results[{nn.functional.dropout3d-float32,nn.functional.embedding-float32,nn.functional.embedding_bag-float32}]
        - operators::layout_does_not_change_results[{nn.functional.feature_alpha_dropout.without_train-float32,nn.functional.group_norm-float32}]
        - operators::layout_does_not_change_results[{nn.functional.hinge_embedding_loss-float32,nn.functional.kl_div-float32,nn.functional.l1_loss-float32}]
        - operators::layout_does_not_change_results[{nn.functional.layer_norm-float32,nn.functional.local_response_norm-float32}]
        - operators::layout_does_not_change_results[{nn.functional.margin_ranking_loss-float32,nn.functional.one_hot-int64,nn.functional.pad.circular-float32}]
        - operators::layout_does_not_change_results[{nn.functional.pad.constant-float32,nn.functional.pairwise_distance-float32,nn.functional.pdist-float32}]
        - operators::layout_does_not_change_results[{nn.functional.poisson_nll_loss-float32,nn.functional.softsign-float32}]
        - operators::layout_does_not_change_results[{nn.functional.scaled_dot_product_attention-float32,rad2deg-float32,special.ndtr-float32}]
        - operators::layout_does_not_change_results[{nn.functional.triplet_margin_loss-float32,nn.functional.triplet_margin_with_distance_loss-float32}]
        - operators::layout_does_not_change_results[{ones_like-float32,positive-float32,put-float32,quantile-float32,ravel-float32,real-float32}]
        - operators::layout_does_not_change_results[{repeat_interleave-float32,reshape-float32,reshape_as-float32,resolve_conj-float32,resolve_neg-float32}]
        - operators::layout_does_not_change_results[{rot90-float32,select-float32,select_scatter-float32,short-float32,slice-float32,slice_scatter-float32}]
        - operators::layout_does_not_change_results[{softmax.with_dtype-float32,split-float32,split.list_args-float32,split_with_sizes-float32}]
        - operators::layout_does_not_change_results[{split_with_sizes_copy-float32,sub-float32,t-float32,tensor_split-float32,trapezoid-float32,trapz-float32}]
        - operators::layout_does_not_change_results[{true_divide-float32,unbind-float32,unbind_copy-float32,unsafe_chunk-float32,unsafe_split-float32}]
        - operators::layout_does_not_change_results[{vsplit-float32,zero_-float32,zeros_like-float32}]
        - operators::out_forms_write_to_out[abs-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[add-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[addr-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[alias_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[bitwise_and-{bool,int64}]
        - operators::out_forms_write_to_out[ceil-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[deg2rad-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[diag-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[diagonal_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[diff-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[div.no_rounding_mode-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[eq-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[fft.fft-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.ifft-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.ihfft-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.ihfft2-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.ihfftn-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.rfft-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.rfft2-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.rfftn-{bool,float32,int64}]
        - operators::out_forms_write_to_out[full-{float32,int64}]
        - operators::out_forms_write_to_out[inner-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[kron-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[masked_select-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[max.binary-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[min.binary-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[mul-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[ne-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[ones-{float32,int64}]
        - operators::out_forms_write_to_out[outer-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[rad2deg-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[slice_scatter-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[split_with_sizes_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[sub-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[true_divide-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[unbind_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[zeros-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[{_chunk_cat-float32,empty-float32,logsumexp-int64}]
        - operators::results_match_the_host[{__getitem__-float32,_chunk_cat-float32,as_strided-float32,as_strided.partial_views-float32,as_strided_copy-float32}]
        - operators::results_match_the_host[{as_strided_scatter-float32,bfloat16-float32,block_diag-float32,bool-float32,byte-float32,char-float32,chunk-float32}]
        - operators::results_match_the_host[{cdouble-float32,cfloat-float32,chalf-float32,double-float32,int-float32,long-float32,to-float32}]
        - operators::results_match_the_host[{constant_pad_nd-float32,cumulative_trapezoid-float32,diag-float32,diag_embed-float32,diagflat-float32}]
        - operators::results_match_the_host[{diagonal-float32,diagonal_copy-float32,diagonal_scatter-float32,diff-float32,dsplit-float32,empty_strided-float32}]
        - operators::results_match_the_host[{fft.fft-float32,fft.ifft-float32,fft.ihfft-float32,fft.ihfft2-float32,fft.ihfftn-float32,fft.rfft-float32}]
        - operators::results_match_the_host[{fft.rfft2-float32,fft.rfftn-float32,float-float32,half-float32,hsplit-float32,linalg.diagonal-float32}]
        - operators::results_match_the_host[{narrow-float32,narrow_copy-float32,new_empty_strided-float32,nn.functional.conv3d-float32}]
        - operators::results_match_the_host[{nn.functional.pad.circular-float32,nn.functional.pad.constant-float32,ravel-float32,select-float32}]
        - operators::results_match_the_host[{select_scatter-float32,short-float32,slice-float32,slice_scatter-float32,split.list_args-float32}]
        - operators::results_match_the_host[{split_with_sizes-float32,split_with_sizes_copy-float32,tensor_split-float32,trapezoid-float32,trapz-float32}]
        - operators::results_match_the_host[{unbind-float32,unbind_copy-float32,unsafe_chunk-float32}]
        - operators::special_values_match_the_host[bool-{bfloat16,float16}]
        - operators::special_values_match_the_host[byte-{bfloat16,float16}]
        - operators::special_values_match_the_host[char-{bfloat16,float16}]
        - operators::special_values_match_the_host[{bfloat16-float32,bool-float32,byte-float32,char-float32,half-float32,short-float32}]
        - operators::ties_and_infinities_match_the_host[{chunk-float32,slice_scatter-float32,split.list_args-float32,tensor_split-float32,unsafe_chunk-float32}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[SGD-loop-awkward]
        - optimizers::optimizers_follow_their_rules_in_every_layout[{Adagrad-foreach-awkward,Adam amsgrad-foreach-awkward,AdamW-foreach-awkward}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[{Adagrad-loop-awkward,Adam amsgrad-loop-awkward,RMSprop centered-loop-awkward}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[{AdamW-loop-awkward,RMSprop centered-foreach-awkward,RMSprop-foreach-awkward}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[{RMSprop-loop-awkward,SGD nesterov-foreach-awkward,SGD-foreach-awkward}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[{SGD dampened-foreach-awkward,SGD dampened-loop-awkward,SGD nesterov-loop-awkward}]
        - randomness::a_certain_outcome_always_comes[poisson-sliced-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[poisson-transposed-{float16,float32}]
        - serialization::a_deep_copy_of_a_model_is_tied_to_itself_alone
        - serialization::a_model_built_on_meta_is_filled_on_the_device[True]
        - serialization::a_new_layout_and_dtype_apply_only_where_they_fit[{4-float16,5-float16}]
        - serialization::a_state_dict_is_alive_until_it_is_copied
        - serialization::hooks_can_prepare_a_save_and_forgive_a_load
        - serialization::hooks_translate_between_memory_and_file
        - serialization::loading_copies_into_the_tensors_that_are_there[float16-{device,host}]
        - serialization::loading_copies_into_the_tensors_that_are_there[float32-{device,host}]
        - serialization::mismatched_keys_are_reported_and_the_rest_is_loaded
        - serialization::optimizer_state_follows_its_parameter_to_the_device
        - serialization::the_step_count_is_not_cast_to_the_dtype_of_its_parameter[float16]
        - torch_compile::the_operators_that_stand_for_a_write_leave_their_operand_alone
        - torch_export::a_saved_weight_may_be_a_view[{expanded,sliced}]
        - torch_export::devices_in_the_graph_are_moved[mapping-a conversion]
        - torch_export::saved_weights_keep_every_bit[{bfloat16,float32,float64,int64,uint8}]
        - torch_export::writes_become_outputs_and_are_copied_back
        - torch_func::forward_mode_finds_the_columns_of_the_jacobian
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[copy_-{device,host}]
        - views_and_copies::a_list_of_formats_settles_the_order_if_one_fits
        - views_and_copies::a_round_trip_keeps_every_value[{expanded,sliced,transposed}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[chunk-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[diagonal-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[narrow-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[select-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[split-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[steps-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[tensor_split-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[unbind-{float32,int64,uint8}]
        - views_and_copies::a_view_sees_a_later_write_to_its_base[{chunk,diagonal,narrow,select,split,steps,tensor_split,unbind}]
        - views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[{chunk,diagonal,narrow,select,split,steps,tensor_split,unbind}]
        - views_and_copies::a_write_with_no_single_meaning_is_refused
        - views_and_copies::channels_last_changes_no_value[{float16,float32}]
        - views_and_copies::copy_broadcasts_its_source[to the device-{column,row}]
        - views_and_copies::copy_broadcasts_its_source[to the host-{column,row}]
        - views_and_copies::copy_broadcasts_its_source[within the device-{column,row}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the device-expanded-{offset,sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the device-scalar-{offset,sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the device-sliced-{offset,sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the device-transposed-{offset,sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the host-contiguous-{sliced,transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the host-expanded-{offset,sliced,transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the host-offset-{sliced,transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the host-scalar-{offset,sliced,transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the host-sliced-{offset,sliced,transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the host-transposed-{offset,sliced,transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[within the device-expanded-{offset,sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[within the device-scalar-{offset,sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[within the device-sliced-{offset,sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[within the device-transposed-{offset,sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{to the device-contiguous-sliced,to the device-offset-sliced}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{within the device-contiguous-sliced,within the device-offset-sliced}]
        - views_and_copies::each_dtype_is_copied_from_each_layout[to the device-{bfloat16,bool,complex64,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_write_to_a_strided_target[add_-sliced]
        - views_and_copies::kernels_write_to_a_strided_target[sub-sliced]
        - views_and_copies::layouts_hold_beyond_four_dimensions
        - views_and_copies::new_tensors_get_the_strides_that_were_asked_for
        - views_and_copies::views_of_one_storage_can_feed_each_other
        - views_and_copies::work_queued_after_a_non_blocking_copy_sees_the_data
    - cause: exception
      culprit: aten::as_strided
      reason: as_strided needs an explicit offset, which most of torch's views do not give.
      accepted:
        - autograd::a_broadcast_operand_gets_the_sum_over_its_copies[()-{0,2}]
        - autograd::a_broadcast_operand_gets_the_sum_over_its_copies[1x1x1x1-{0,2}]
        - autograd::a_broadcast_operand_gets_the_sum_over_its_copies[2x1x4-{0,2}]
        - autograd::a_broadcast_operand_gets_the_sum_over_its_copies[3x1-{0,2}]
        - autograd::a_broadcast_operand_gets_the_sum_over_its_copies[4-{0,2}]
        - autograd::a_write_through_a_view_redirects_the_gradient[{add_ to a transposed slice-contiguous,zero_ of a row-contiguous}]
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[batched matmul-{contiguous,sliced,transposed}]
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[matmul-{contiguous,sliced,transposed}]
        - autograd::gradients_return_to_the_elements_that_were_read[expand-{contiguous,sliced,transposed}]
        - autograd::gradients_return_to_the_elements_that_were_read[repeated index-{contiguous,sliced,transposed}]
        - autograd::gradients_return_to_the_elements_that_were_read[transpose and reshape-{contiguous,sliced,transposed}]
        - autograd_hooks::tensors_parked_on_the_host_give_the_same_gradients[{contiguous,sliced,transposed}]
        - device_runtime::a_download_outlives_its_source[{float16-True,float32-True,int32-True}]
        - device_runtime::a_failed_allocation_leaves_nothing_behind[a_result]
        - device_runtime::sums_that_collide_repeat_bit_for_bit[embedding]
        - device_runtime::the_allocator_leaves_queued_work_alone[{accelerator-cast-default,accelerator-cat-default,accelerator-convolution-default}]
        - device_runtime::the_allocator_leaves_queued_work_alone[{accelerator-product-default,running_out-cast-default,running_out-cat-default}]
        - device_runtime::the_allocator_leaves_queued_work_alone[{running_out-convolution-default,running_out-product-default}]
        - device_runtime::the_device_goes_on_after_running_out_of_memory[a_result]
        - distributed_checkpoint::a_fresh_model_and_optimizer_resume_from_a_checkpoint[{False,True}]
        - distributed_checkpoint::an_optimizer_can_be_restored_without_its_model
        - distributed_checkpoint::asking_for_a_fresh_optimizers_state_does_not_change_its_first_step[SGD]
        - distributed_checkpoint::stateful_objects_are_asked_for_their_state_and_given_it_back
        - dtypes::half_precision_accumulates_in_float32[addmm-{bfloat16,float16}]
        - dtypes::half_precision_accumulates_in_float32[mm-{bfloat16,float16}]
        - dtypes::integers_are_ordered_exactly[unique-{int16,int32,int64,int8,uint8}]
        - dtypes::moving_an_element_does_not_change_it[__getitem__-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - dtypes::moving_an_element_does_not_change_it[repeat-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - dtypes::moving_an_element_does_not_change_it[tril-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[max_pool1d-{bfloat16,float16,float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[conv1d-{bfloat16,float32}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[linear-{bfloat16,float32}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[mm-{bfloat16,float32}]
        - first_steps::a_copy_reads_the_elements_of_a_view[{device_to_device-transposed,device_to_host-transposed}]
        - first_steps::a_copy_writes_to_a_view_and_nowhere_else[{device_to_device-transposed,host_to_device-transposed}]
        - first_steps::an_offset_counts_from_the_start_of_the_storage
        - first_steps::the_other_views_come_for_free[transposed]
        - flatten_tensors::a_pending_conjugation_is_applied[complex64]
        - fuzzing::a_random_call_has_the_hosts_gradients[{as_strided_scatter-float32,masked_select-float32,nn.functional.dropout3d-float32}]
        - fuzzing::a_random_call_matches_the_host[inner-{float16,float32,int64}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.dropout3d-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[abs-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[add-{bool,float16,float32}]
        - fuzzing::a_random_call_writes_in_place[addr-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[ceil-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[conj_physical-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[deg2rad-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[div.no_rounding_mode-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[mul-{bool,float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.alpha_dropout-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.dropout-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.dropout2d-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.dropout3d-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.feature_alpha_dropout.with_train-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[nn.functional.feature_alpha_dropout.without_train-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[rad2deg-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[sub-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[true_divide-{float16,float32}]
        - fuzzing::a_random_call_writes_in_place[{bitwise_and-int64,zero_-float32}]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[getitem]
        - fx_graph::setitem_writes_through_an_index
        - fx_passes::a_graph_can_be_split_into_stages
        - fx_passes::a_plain_transformer_makes_a_copy
        - fx_passes::a_progress_bar_counts_the_nodes
        - fx_passes::a_transformer_can_decompose_an_operator
        - fx_passes::the_interpreter_shows_every_intermediate_value[float32]
        - fx_tracing::a_copy_computes_the_same[copy]
        - fx_tracing::a_graph_module_can_be_traced_again
        - fx_tracing::a_graph_module_takes_what_the_graph_names
        - fx_tracing::a_module_can_be_written_out_as_source
        - fx_tracing::a_proxy_records_what_is_done_to_it
        - fx_tracing::a_trace_can_run_inside_another
        - fx_tracing::a_traced_model_gives_the_same_values_and_gradients
        - fx_tracing::a_tracer_can_note_lines_and_refuse_mutation
        - fx_tracing::plain_layers_are_written_without_a_pickle
        - fx_tracing::the_tracer_chooses_which_modules_stay_whole
        - maybe_broadcast::a_cpu_scalar_is_preserved[{asked_for,by_default}]
        - maybe_broadcast::a_device_scalar_is_expanded_on_the_device
        - maybe_broadcast::a_python_number_comes_back_unchanged[0-{not_preserving,preserving}]
        - maybe_broadcast::a_python_number_comes_back_unchanged[1j-{not_preserving,preserving}]
        - maybe_broadcast::a_python_number_comes_back_unchanged[2.5-{not_preserving,preserving}]
        - maybe_broadcast::a_python_number_comes_back_unchanged[5-{not_preserving,preserving}]
        - maybe_broadcast::a_python_number_comes_back_unchanged[True-{not_preserving,preserving}]
        - maybe_broadcast::a_result_can_be_made_contiguous
        - maybe_broadcast::a_result_is_a_view_of_its_operand[{contiguous,sliced,transposed}]
        - maybe_broadcast::a_row_and_a_column_both_become_a_matrix
        - maybe_broadcast::an_in_place_reference_refuses_to_grow_its_operand
        - maybe_broadcast::an_operand_may_have_any_layout[{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - maybe_broadcast::each_operand_keeps_its_dtype_and_values[{bfloat16,bool,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - maybe_broadcast::gradients_are_summed_over_the_repeats
        - maybe_broadcast::none_comes_back_as_none
        - maybe_broadcast::only_a_zero_dim_cpu_tensor_is_exempt
        - maybe_broadcast::only_the_smaller_operand_is_replaced
        - maybe_broadcast::reference_operators_compute_on_broadcast_operands
        - maybe_broadcast::stretched_dimensions_have_stride_zero
        - maybe_broadcast::tensors_broadcast_as_in_numpy[all_ones-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[at_the_end-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[each_gives_a_dimension-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[empty_grows-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[in_the_middle-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[lower_rank_first-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[lower_rank_last-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[one_becomes_zero-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[only_the_rank_differs-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[same_number_of_elements-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[six_dimensions-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[square-{not_preserving,preserving}]
        - maybe_broadcast::tensors_broadcast_as_in_numpy[the_last_decides-{not_preserving,preserving}]
        - mixed_precision::the_scale_can_be_set_by_hand
        - modules::a_lone_sequence_needs_no_batch[GRU-from a state-{False,True}]
        - modules::a_lone_sequence_needs_no_batch[GRU-from zeros-{False,True}]
        - modules::a_lone_sequence_needs_no_batch[LSTM-from a state-{False,True}]
        - modules::a_lone_sequence_needs_no_batch[LSTM-from zeros-{False,True}]
        - modules::a_recurrent_layer_uses_the_weights_that_it_is_lent[{GRU,LSTM}]
        - modules::a_state_of_the_wrong_shape_is_refused[{GRU-a batch of states for one,LSTM-a batch of states for one}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[additive-norm after-{False,True}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[{additive padding-norm after-True,additive-norm first-False,no mask-norm after-True}]
        - modules::an_empty_batch_gives_zero_gradients
        - modules::attention_drops_weights_in_training_even_without_gradients
        - modules::attention_takes_a_lone_sequence[{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[GRU-from a state-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[GRU-from a state-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[GRU-from zeros-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[GRU-from zeros-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[LSTM-from a state-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[LSTM-from a state-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[LSTM-from zeros-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[LSTM-from zeros-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[projected LSTM-from a state-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[projected LSTM-from a state-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[projected LSTM-from zeros-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[projected LSTM-from zeros-2-{False,True}]
        - modules::fused_attention_drops_its_share_of_the_weights
        - modules::inference_keeps_each_option_of_the_layer[{a key of zeros,a learnt key,no bias,one head,sequence first}]
        - modules::inference_keeps_each_option_of_the_transformer[{no batch,no bias,one head,sequence first}]
        - modules::linear_is_a_weighted_sum_plus_a_bias[bfloat16-{contiguous,offset,sliced,transposed}]
        - modules::linear_is_a_weighted_sum_plus_a_bias[float16-{contiguous,offset,sliced,transposed}]
        - modules::linear_is_a_weighted_sum_plus_a_bias[float32-{contiguous,offset,sliced,transposed}]
        - modules::multihead_attention_gives_one_answer_by_every_route[additive padding-False-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[additive padding-True-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[additive-False-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[additive-True-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[{no mask-False-True,no mask-True-True}]
        - modules::neighbouring_heads_share_a_key_at_the_given_scale[contiguous]
        - modules::packed_sequences_keep_their_own_lengths_and_states[GRU-from zeros-{1,2}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[LSTM-from zeros-{1,2}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[projected LSTM-from zeros-{1,2}]
        - modules::recurrent_layers_follow_their_gates_in_both_directions[{GRU,LSTM}]
        - modules::the_causal_hint_is_refused_without_its_mask[{16-False,8-False}]
        - modules::the_fast_path_can_be_avoided[another encoder-{an override,the switch}]
        - modules::the_fast_path_can_be_avoided[attention-{an override,the switch}]
        - modules::the_fast_path_can_be_avoided[encoder-{an override,the switch}]
        - modules::the_first_state_follows_the_input_and_not_the_defaults[GRU-{False,True}]
        - modules::the_first_state_follows_the_input_and_not_the_defaults[LSTM-{False,True}]
        - operators::alpha_and_beta_take_any_value[baddbmm-{complex64,float16,float32}]
        - operators::an_empty_batch_gives_zero_gradients[nn.functional.linear-float32]
        - operators::an_empty_operand_still_gives_a_result[baddbmm-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[einsum-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[matmul-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.binary_cross_entropy-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.linear-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[tensordot-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{H-float32,T-float32,__rmatmul__-float32,as_strided.partial_views-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{__getitem__-float32,expand-float32,matmul-float32,nn.functional.adaptive_avg_pool1d-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{as_strided_scatter-float32,broadcast_to-float32,cartesian_prod-float32,combinations-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{dstack-float32,einsum-float32,expand_as-float32,expand_copy-float32,linalg.pinv.singular-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{linalg.tensorsolve-float32,linalg.vander-float32,mH-float32,mT-float32,masked.var-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{masked_select-float32,movedim-float32,norm.nuc-float32,permute-float32,permute_copy-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.adaptive_max_pool1d-float32,nn.functional.avg_pool1d-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.bilinear-float32,nn.functional.binary_cross_entropy-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.conv1d-float32,nn.functional.conv_transpose1d-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.instance_norm-float32,nn.functional.linear-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.local_response_norm-float32,nn.functional.max_pool1d-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.max_unpool1d-float32,nn.functional.max_unpool1d.grad-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.pixel_shuffle-float32,nn.functional.pixel_unshuffle-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.scaled_dot_product_attention-float32,stack-float32,transpose-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{repeat-float32,squeeze-float32,squeeze.multiple-float32,squeeze_copy-float32,t-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{t_copy-float32,take_along_dim-float32,tensordot-float32,tile-float32,transpose_copy-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{unsqueeze-float32,unsqueeze_copy-float32}]
        - operators::an_index_out_of_range_is_an_error[{gather-last,nn.functional.embedding_bag-trained,nn.functional.max_unpool2d-image}]
        - operators::an_index_out_of_range_is_an_error[{nn.functional.nll_loss-image,nn.functional.one_hot-classes,scatter-tensor}]
        - operators::any_size_may_grow_and_so_may_the_rank[{inner-float32,nn.functional.dropout3d-float32}]
        - operators::deterministic_mode_gives_the_same_results[{__getitem__-float32,nn.functional.conv1d-float32,nn.functional.conv2d-float32}]
        - operators::deterministic_mode_gives_the_same_results[{nn.functional.conv3d-float32,nn.functional.conv_transpose1d-float32}]
        - operators::deterministic_mode_gives_the_same_results[{nn.functional.conv_transpose2d-float32,nn.functional.conv_transpose3d-float32}]
        - operators::deterministic_mode_gives_the_same_results[{nn.functional.interpolate.area-float32,repeat_interleave-float32}]
        - operators::distant_values_match_the_host[{inner-float32,nn.functional.dropout3d-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[H-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[H-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[T-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[T-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[__getitem__-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__getitem__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rmatmul__-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rmatmul__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[atleast_2d-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[atleast_2d-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[atleast_3d-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[atleast_3d-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[baddbmm-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[baddbmm-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[broadcast_tensors-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[broadcast_tensors-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[broadcast_to-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[broadcast_to-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cartesian_prod-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cartesian_prod-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[combinations-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[combinations-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[dstack-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[dstack-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[einsum-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[einsum-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[empty_permuted-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[empty_permuted-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[expand-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[expand-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[expand_as-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[expand_as-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[expand_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[expand_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[inner-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[inner-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.vander-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.vander-{float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mH-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mH-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[mT-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mT-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.amax-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.amax-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.amin-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.amin-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.logsumexp-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.logsumexp-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.mean-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.prod-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.prod-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.std-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.std-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.sum-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.sum-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.var-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.var-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_fill-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_fill-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_scatter-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_scatter-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[matmul-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[matmul-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[meshgrid.list_of_tensors-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[meshgrid.list_of_tensors-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[meshgrid.variadic_tensors-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[meshgrid.variadic_tensors-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[movedim-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[movedim-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.adaptive_avg_pool1d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.adaptive_max_pool1d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.avg_pool1d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.bilinear-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.bilinear-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.binary_cross_entropy-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv1d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv2d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv3d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv_transpose1d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv_transpose2d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv_transpose3d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.dropout3d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.instance_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.area-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.linear-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.linear-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.local_response_norm-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_pool1d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_unpool1d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_unpool1d.grad-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.multi_head_attention_forward-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pixel_shuffle-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pixel_shuffle-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pixel_unshuffle-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pixel_unshuffle-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.scaled_dot_product_attention-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[permute-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[permute-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[permute_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[permute_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[repeat-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[repeat-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[repeat_interleave-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[repeat_interleave-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[squeeze-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[squeeze-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[squeeze.multiple-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[squeeze.multiple-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[squeeze_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[squeeze_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[stack-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[stack-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[svd_lowrank-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[t-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[t-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[t_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[t_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[take_along_dim-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[take_along_dim-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[tensordot-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[tensordot-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[tile-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[tile-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[transpose-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[transpose-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[transpose_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[transpose_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[unravel_index-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[unravel_index-{int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unsqueeze-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unsqueeze-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[unsqueeze_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unsqueeze_copy-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[vstack-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[vstack-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[{cdist-float64,linalg.matrix_norm-float64,linalg.matrix_power-float64,linalg.pinv.singular-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.matrix_norm-complex64,linalg.matrix_power-complex64,linalg.pinv.singular-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.tensorsolve-complex64,masked.mean-complex64,nn.functional.conv1d-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.tensorsolve-float64,nanquantile-float64,nn.functional.one_hot-int64,norm.nuc-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.conv2d-complex64,nn.functional.conv3d-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.conv_transpose1d-complex64,nn.functional.conv_transpose2d-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.conv_transpose3d-complex64,norm.nuc-complex64,pca_lowrank-complex64,stft-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{pca_lowrank-float64,quantile-float64,stft-float64,svd_lowrank-float64}]
        - operators::either_side_of_a_system_may_be_shared[cholesky_solve-float32]
        - operators::further_samples_match_the_host[nn.functional.dropout3d-float32]
        - operators::gradients_hold_at_zeros_and_far_out[{__getitem__-float32,expand-float32,masked_fill-float32,matmul-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.adaptive_avg_pool1d-float32,nn.functional.avg_pool1d-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.bilinear-float32,nn.functional.binary_cross_entropy-float32,nn.functional.conv1d-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.conv2d-float32,nn.functional.conv3d-float32,nn.functional.conv_transpose1d-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.conv_transpose2d-float32,nn.functional.conv_transpose3d-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.dropout3d-float32,nn.functional.linear-float32,nn.functional.pixel_shuffle-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.pixel_unshuffle-float32,stack-float32,transpose-float32}]
        - operators::gradients_match_the_host[__getitem__-{float32,float64}]
        - operators::gradients_match_the_host[expand-{float32,float64}]
        - operators::gradients_match_the_host[masked_fill-{float32,float64}]
        - operators::gradients_match_the_host[matmul-{float32,float64}]
        - operators::gradients_match_the_host[nn.functional.conv2d-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[nn.functional.linear-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[stack-{float32,float64}]
        - operators::gradients_match_the_host[transpose-{float32,float64}]
        - operators::gradients_match_the_host[{H-float32,T-float32,__rmatmul__-float32,addr-float32,as_strided.partial_views-float32,as_strided_scatter-float32}]
        - operators::gradients_match_the_host[{atleast_2d-float32,atleast_3d-float32,broadcast_tensors-float32,broadcast_to-float32,cartesian_prod-float32}]
        - operators::gradients_match_the_host[{baddbmm-float32,nn.functional.adaptive_avg_pool1d-float32,nn.functional.adaptive_max_pool1d-float32}]
        - operators::gradients_match_the_host[{cdist-float32,combinations-float32,dstack-float32,einsum-float32,expand_as-float32,expand_copy-float32}]
        - operators::gradients_match_the_host[{inner-float32,linalg.matrix_norm-float32,linalg.matrix_power-float32,linalg.pinv.singular-float32}]
        - operators::gradients_match_the_host[{linalg.tensorsolve-float32,linalg.vander-float32,mH-float32,mT-float32,masked.amax-float32,masked.amin-float32}]
        - operators::gradients_match_the_host[{masked.logsumexp-float32,masked.mean-float32,masked.norm-float32,masked.prod-float32,masked.std-float32}]
        - operators::gradients_match_the_host[{masked.sum-float32,masked.var-float32,masked_scatter-float32,masked_select-float32}]
        - operators::gradients_match_the_host[{meshgrid.list_of_tensors-float32,meshgrid.variadic_tensors-float32,movedim-float32,nanquantile-float32}]
        - operators::gradients_match_the_host[{nn.functional.avg_pool1d-float32,nn.functional.bilinear-float32,nn.functional.binary_cross_entropy-float32}]
        - operators::gradients_match_the_host[{nn.functional.conv1d-float32,nn.functional.conv3d-float32,nn.functional.conv_transpose1d-float32}]
        - operators::gradients_match_the_host[{nn.functional.conv_transpose2d-float32,nn.functional.conv_transpose3d-float32}]
        - operators::gradients_match_the_host[{nn.functional.cosine_similarity-float32,nn.functional.dropout3d-float32,nn.functional.instance_norm-float32}]
        - operators::gradients_match_the_host[{nn.functional.interpolate.area-float32,nn.functional.local_response_norm-float32,nn.functional.max_pool1d-float32}]
        - operators::gradients_match_the_host[{nn.functional.max_unpool1d-float32,nn.functional.max_unpool1d.grad-float32}]
        - operators::gradients_match_the_host[{nn.functional.multi_head_attention_forward-float32,nn.functional.pixel_shuffle-float32}]
        - operators::gradients_match_the_host[{nn.functional.pixel_unshuffle-float32,nn.functional.scaled_dot_product_attention-float32}]
        - operators::gradients_match_the_host[{norm.nuc-float32,permute-float32,permute_copy-float32,quantile-float32,repeat-float32,repeat_interleave-float32}]
        - operators::gradients_match_the_host[{squeeze-float32,squeeze.multiple-float32,squeeze_copy-float32,stft-float32,t-float32,t_copy-float32}]
        - operators::gradients_match_the_host[{take_along_dim-float32,tensordot-float32,tile-float32,transpose_copy-float32,unsqueeze-float32}]
        - operators::gradients_match_the_host[{unsqueeze_copy-float32,vstack-float32}]
        - operators::in_place_forms_write_to_their_operand[abs-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[add-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[addbmm-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[addcdiv-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[addcmul-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[addmm-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[addmm.decomposed-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[addr-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[asin-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[asinh-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[atan-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[atan2-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[atanh-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[baddbmm-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[bitwise_and-{bool,int64}]
        - operators::in_place_forms_write_to_their_operand[bitwise_or-{bool,int64}]
        - operators::in_place_forms_write_to_their_operand[bitwise_xor-{bool,int64}]
        - operators::in_place_forms_write_to_their_operand[cauchy-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[ceil-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[clamp-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[clamp_max-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[clamp_min-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[conj_physical-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[copysign-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[cumprod-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[cumsum-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[deg2rad-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[div.floor_rounding-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[div.no_rounding_mode-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[div.trunc_rounding-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[erf-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[erfinv-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[expm1-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[exponential-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[floor-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[floor_divide-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[fmod-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[frac-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[geometric-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[heaviside-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[hypot-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[igamma-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[igammac-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[index_add-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_fill-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_put-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_reduce.amax-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_reduce.amin-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_reduce.mean-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_reduce.prod-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[ldexp-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[lerp-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[log1p-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[log_normal-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[logit-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[masked_fill-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[masked_scatter-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[mul-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[mvlgamma.mvlgamma_p_1-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[mvlgamma.mvlgamma_p_3-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[mvlgamma.mvlgamma_p_5-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[neg-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[nextafter-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.alpha_dropout-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.dropout-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.dropout2d-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.dropout3d-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.feature_alpha_dropout.with_train-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.feature_alpha_dropout.without_train-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.hardswish-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.hardtanh-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.leaky_relu-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.relu-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.threshold-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[normal.in_place-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_0-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_1-{bfloat16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_2-{bfloat16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_3-{bfloat16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_4-{bfloat16,float32}]
        - operators::in_place_forms_write_to_their_operand[pow-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[put-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[rad2deg-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[remainder-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[renorm-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[round-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_add-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.amax-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.amin-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.mean-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.prod-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.sum-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[sgn-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[sign-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[sin-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[sinh-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[sqrt-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[square-float32]
        - operators::in_place_forms_write_to_their_operand[squeeze-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[squeeze.multiple-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[sub-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[tan-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[tanh-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[transpose-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[tril-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[triu-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[true_divide-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[trunc-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[uniform-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[xlogy-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[zero_-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[{acos-float32,acosh-float32,bitwise_left_shift-int64,bitwise_right_shift-int64,cos-float32}]
        - operators::in_place_forms_write_to_their_operand[{cosh-float32,digamma-float32,eq-bool,erfc-float32,exp-float32,exp2-float32,fill-float32,gcd-int64}]
        - operators::in_place_forms_write_to_their_operand[{ge-bool,gt-bool,i0-float32,lcm-int64,le-bool,lgamma-float32,log-float32,log10-float32,log2-float32}]
        - operators::in_place_forms_write_to_their_operand[{logical_and-bool,logical_or-bool,logical_xor-bool,lt-bool,nan_to_num-float32,ne-bool}]
        - operators::in_place_forms_write_to_their_operand[{nn.functional.celu-float32,nn.functional.elu-float32,nn.functional.hardsigmoid-float32}]
        - operators::in_place_forms_write_to_their_operand[{nn.functional.mish-float32,nn.functional.relu6-float32,nn.functional.rrelu-float32}]
        - operators::in_place_forms_write_to_their_operand[{nn.functional.selu-float32,nn.functional.silu-float32,reciprocal-float32,round.decimals_0-float32}]
        - operators::in_place_forms_write_to_their_operand[{round.decimals_3-float32,round.decimals_neg_3-float32,rsqrt-float32,sigmoid-float32,sinc-float32}]
        - operators::large_operands_are_combined_in_full[nn.functional.conv1d-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[nn.functional.linear-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[nn.functional.scaled_dot_product_attention-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{H-float32,T-float32,__getitem__-float32,__rmatmul__-float32,atleast_2d-float32,atleast_3d-float32}]
        - operators::layout_does_not_change_results[{broadcast_tensors-float32,broadcast_to-float32,cartesian_prod-float32,cdist-float32,combinations-float32}]
        - operators::layout_does_not_change_results[{dstack-float32,einsum-float32,expand-float32,expand_as-float32,expand_copy-float32,inner-float32}]
        - operators::layout_does_not_change_results[{linalg.matrix_norm-float32,linalg.matrix_power-float32,linalg.norm.subgradients_at_zero-float32}]
        - operators::layout_does_not_change_results[{linalg.pinv.singular-float32,linalg.solve-float32,linalg.solve_ex-float32,linalg.tensorsolve-float32}]
        - operators::layout_does_not_change_results[{linalg.vander-float32,mH-float32,mT-float32,masked.amax-float32,masked.amin-float32,masked.argmax-float32}]
        - operators::layout_does_not_change_results[{masked.argmin-float32,masked.logsumexp-float32,masked.mean-float32,masked.norm-float32,masked.prod-float32}]
        - operators::layout_does_not_change_results[{masked.std-float32,masked.sum-float32,masked.var-float32,masked_fill-float32,matmul-float32}]
        - operators::layout_does_not_change_results[{meshgrid.list_of_tensors-float32,meshgrid.variadic_tensors-float32,movedim-float32,nanquantile-float32}]
        - operators::layout_does_not_change_results[{nn.functional.adaptive_avg_pool1d-float32,nn.functional.adaptive_max_pool1d-float32}]
        - operators::layout_does_not_change_results[{nn.functional.avg_pool1d-float32,nn.functional.binary_cross_entropy-float32,nn.functional.conv2d-float32}]
        - operators::layout_does_not_change_results[{nn.functional.conv3d-float32,nn.functional.conv_transpose2d-float32,nn.functional.conv_transpose3d-float32}]
        - operators::layout_does_not_change_results[{nn.functional.dropout3d-float32,nn.functional.instance_norm-float32,nn.functional.interpolate.area-float32}]
        - operators::layout_does_not_change_results[{nn.functional.linear-float32,nn.functional.local_response_norm-float32,nn.functional.max_pool1d-float32}]
        - operators::layout_does_not_change_results[{nn.functional.max_unpool1d-float32,nn.functional.max_unpool1d.grad-float32}]
        - operators::layout_does_not_change_results[{nn.functional.multi_head_attention_forward-float32,nn.functional.one_hot-int64}]
        - operators::layout_does_not_change_results[{nn.functional.scaled_dot_product_attention-float32,norm.nuc-float32,pca_lowrank-float32,permute-float32}]
        - operators::layout_does_not_change_results[{permute_copy-float32,quantile-float32,repeat-float32,repeat_interleave-float32,squeeze-float32}]
        - operators::layout_does_not_change_results[{squeeze.multiple-float32,squeeze_copy-float32,stack-float32,stft-float32,svd_lowrank-float32,t-float32}]
        - operators::layout_does_not_change_results[{t_copy-float32,take_along_dim-float32,tensordot-float32,tile-float32,transpose-float32}]
        - operators::layout_does_not_change_results[{transpose_copy-float32,unravel_index-int64,unsqueeze-float32,unsqueeze_copy-float32,vstack-float32}]
        - operators::options_change_the_result_as_on_the_host[baddbmm-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[dstack-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[expand_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[inner-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[matmul-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[nn.functional.linear-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[permute_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[squeeze_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[stack-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[t_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[take_along_dim-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[tensordot-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[transpose_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[unsqueeze_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[vstack-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[{_chunk_cat-float32,_native_batch_norm_legit-float32,abs-float32,acos-float32,acosh-float32,add-float32}]
        - operators::out_forms_write_to_out[{addbmm-float32,addcdiv-float32,addcmul-float32,addmm-float32,addmm.decomposed-float32,addr-float32,all-float32}]
        - operators::out_forms_write_to_out[{amax-float32,amin-float32,aminmax-float32,angle-float32,any-float32,argmax-float32,argmin-float32,asin-float32}]
        - operators::out_forms_write_to_out[{asinh-float32,atan-float32,atan2-float32,atanh-float32,baddbmm-float32,bernoulli-float32,bitwise_and-int64}]
        - operators::out_forms_write_to_out[{bitwise_left_shift-int64,bitwise_or-int64,bitwise_right_shift-int64,bitwise_xor-int64,bmm-float32,bucketize-float32}]
        - operators::out_forms_write_to_out[{cat-float32,ceil-float32,cholesky-float32,cholesky_inverse-float32,cholesky_solve-float32,clamp-float32}]
        - operators::out_forms_write_to_out[{clamp_max-float32,clamp_min-float32,column_stack-float32,complex-float32,conj_physical-float32,copysign-float32}]
        - operators::out_forms_write_to_out[{cos-float32,cosh-float32,cross-float32,cummax-float32,cummin-float32,cumprod-float32,cumsum-float32,deg2rad-float32}]
        - operators::out_forms_write_to_out[{diagonal_copy-float32,diff-float32,digamma-float32,div.floor_rounding-float32,div.no_rounding_mode-float32}]
        - operators::out_forms_write_to_out[{div.trunc_rounding-float32,empty-float32,eq-float32,erf-float32,erfc-float32,erfinv-float32,exp-float32}]
        - operators::out_forms_write_to_out[{exp2-float32,expm1-float32,eye-float32,fft.fft-float32,fft.fft2-float32,fft.fftn-float32,fft.hfft2-float32}]
        - operators::out_forms_write_to_out[{fft.ifft-float32,fft.ifft2-float32,fft.ifftn-float32,fft.ihfft-float32,fft.ihfft2-float32,fft.ihfftn-float32}]
        - operators::out_forms_write_to_out[{fft.irfft-float32,fft.irfft2-float32,fft.irfftn-float32,fft.rfft-float32,fft.rfft2-float32,fft.rfftn-float32}]
        - operators::out_forms_write_to_out[{float_power-float32,floor-float32,floor_divide-float32,fmax-float32,fmin-float32,fmod-float32,frac-float32}]
        - operators::out_forms_write_to_out[{frexp-float32,full-float32,gather-float32,gcd-int64,ge-float32,geqrf-float32,gt-float32,hash_tensor-float32}]
        - operators::out_forms_write_to_out[{heaviside-float32,hstack-float32,hypot-float32,i0-float32,igamma-float32,igammac-float32,index_add-float32}]
        - operators::out_forms_write_to_out[{index_copy-float32,index_reduce.amax-float32,index_reduce.amin-float32,index_reduce.mean-float32}]
        - operators::out_forms_write_to_out[{index_reduce.prod-float32,index_select-float32,isneginf-float32,isposinf-float32,kron-float32,kthvalue-float32}]
        - operators::out_forms_write_to_out[{lcm-int64,ldexp-float32,le-float32,lerp-float32,lgamma-float32,linalg.cholesky-float32,linalg.cholesky_ex-float32}]
        - operators::out_forms_write_to_out[{linalg.cond-float32,linalg.cross-float32,linalg.eig-float32,linalg.eigh-float32,linalg.eigvals-float32}]
        - operators::out_forms_write_to_out[{linalg.eigvalsh-float32,linalg.householder_product-float32,linalg.inv-float32,linalg.inv_ex-float32}]
        - operators::out_forms_write_to_out[{linalg.ldl_factor-float32,linalg.ldl_factor_ex-float32,linalg.ldl_solve-float32,linalg.lstsq-float32}]
        - operators::out_forms_write_to_out[{linalg.lu-float32,linalg.lu_factor-float32,linalg.lu_factor_ex-float32,linalg.lu_solve-float32}]
        - operators::out_forms_write_to_out[{linalg.matrix_norm-float32,linalg.matrix_power-float32,linalg.norm.subgradients_at_zero-float32}]
        - operators::out_forms_write_to_out[{linalg.matrix_rank-float32,linalg.matrix_rank.hermitian-float32,linalg.multi_dot-float32,linalg.norm-float32}]
        - operators::out_forms_write_to_out[{linalg.pinv-float32,linalg.pinv.hermitian-float32,linalg.qr-float32,linalg.solve-float32,linalg.solve_ex-float32}]
        - operators::out_forms_write_to_out[{linalg.solve_triangular-float32,linalg.svd-float32,linalg.svdvals-float32,linalg.tensorinv-float32}]
        - operators::out_forms_write_to_out[{linalg.tensorsolve-float32,nanquantile-float32,norm.nuc-float32,quantile-float32}]
        - operators::out_forms_write_to_out[{linalg.vector_norm-float32,log-float32,log10-float32,log1p-float32,log2-float32,log_softmax-float32}]
        - operators::out_forms_write_to_out[{log_softmax.with_dtype-float32,logaddexp-float32,logaddexp2-float32,logcumsumexp-float32,logical_and-float32}]
        - operators::out_forms_write_to_out[{logical_not-float32,logical_or-float32,logical_xor-float32,logit-float32,logsumexp-float32,lt-float32,lu-float32}]
        - operators::out_forms_write_to_out[{lu_solve-float32,lu_unpack-float32,max.binary-float32,max.reduction_with_dim-float32,maximum-float32,mean-float32}]
        - operators::out_forms_write_to_out[{min.binary-float32,min.reduction_with_dim-float32,minimum-float32,mm-float32,mode-float32,msort-float32,mul-float32}]
        - operators::out_forms_write_to_out[{multinomial-float32,mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32}]
        - operators::out_forms_write_to_out[{nanmean-float32,nansum-float32,narrow_copy-float32,native_batch_norm-float32,ne-float32,neg-float32}]
        - operators::out_forms_write_to_out[{nextafter-float32,nn.functional.avg_pool2d-float32,nn.functional.avg_pool3d-float32,nn.functional.gelu-float32}]
        - operators::out_forms_write_to_out[{nn.functional.hardshrink-float32,nn.functional.logsigmoid-float32,nn.functional.normalize-float32}]
        - operators::out_forms_write_to_out[{nn.functional.softplus-float32,nn.functional.softshrink-float32,nonzero-float32,norm-float32,normal-float32}]
        - operators::out_forms_write_to_out[{normal.number_mean-float32,ones-float32,ormqr-float32,outer-float32,polar-float32,polygamma.polygamma_n_0-float32}]
        - operators::out_forms_write_to_out[{polygamma.polygamma_n_1-float32,polygamma.polygamma_n_2-float32,polygamma.polygamma_n_3-float32}]
        - operators::out_forms_write_to_out[{polygamma.polygamma_n_4-float32,pow-float32,qr-float32,rad2deg-float32,randn-float32,reciprocal-float32}]
        - operators::out_forms_write_to_out[{remainder-float32,renorm-float32,round-float32,round.decimals_0-float32,round.decimals_3-float32}]
        - operators::out_forms_write_to_out[{round.decimals_neg_3-float32,rsqrt-float32,scatter-float32,scatter_add-float32,scatter_reduce.amax-float32}]
        - operators::out_forms_write_to_out[{scatter_reduce.amin-float32,scatter_reduce.mean-float32,scatter_reduce.prod-float32,scatter_reduce.sum-float32}]
        - operators::out_forms_write_to_out[{searchsorted-float32,sgn-float32,sigmoid-float32,sign-float32,signbit-float32,sin-float32,sinc-float32,sinh-float32}]
        - operators::out_forms_write_to_out[{slice_scatter-float32,softmax-float32,softmax.with_dtype-float32,sort-float32,special.airy_ai-float32}]
        - operators::out_forms_write_to_out[{special.bessel_j0-float32,special.bessel_j1-float32,special.bessel_y0-float32,special.bessel_y1-float32}]
        - operators::out_forms_write_to_out[{special.chebyshev_polynomial_t-float32,special.chebyshev_polynomial_u-float32}]
        - operators::out_forms_write_to_out[{special.chebyshev_polynomial_v-float32,special.chebyshev_polynomial_w-float32,special.entr-float32}]
        - operators::out_forms_write_to_out[{special.erfcx-float32,special.hermite_polynomial_h-float32,special.hermite_polynomial_he-float32}]
        - operators::out_forms_write_to_out[{special.i0e-float32,special.i1-float32,special.i1e-float32,special.laguerre_polynomial_l-float32}]
        - operators::out_forms_write_to_out[{special.legendre_polynomial_p-float32,special.log_ndtr-float32,special.modified_bessel_i0-float32}]
        - operators::out_forms_write_to_out[{special.modified_bessel_i1-float32,special.modified_bessel_k0-float32,special.modified_bessel_k1-float32}]
        - operators::out_forms_write_to_out[{special.ndtr-float32,special.ndtri-float32,special.polygamma.special_polygamma_n_0-float32}]
        - operators::out_forms_write_to_out[{special.scaled_modified_bessel_k0-float32,special.scaled_modified_bessel_k1-float32}]
        - operators::out_forms_write_to_out[{special.shifted_chebyshev_polynomial_t-float32,special.shifted_chebyshev_polynomial_u-float32}]
        - operators::out_forms_write_to_out[{special.shifted_chebyshev_polynomial_v-float32,special.shifted_chebyshev_polynomial_w-float32}]
        - operators::out_forms_write_to_out[{special.spherical_bessel_j0-float32,special.xlog1py-float32,special.zeta-float32,split_with_sizes_copy-float32}]
        - operators::out_forms_write_to_out[{sqrt-float32,square-float32,std-float32,sub-float32,svd-float32,tan-float32,tanh-float32,topk-float32}]
        - operators::out_forms_write_to_out[{triangular_solve-float32,tril-float32,triu-float32,true_divide-float32,trunc-float32,unbind_copy-float32}]
        - operators::out_forms_write_to_out[{unfold_copy-float32,var-float32,where-float32,xlogy-float32,zeros-float32}]
        - operators::results_match_the_host[{H-float32,T-float32,__getitem__-float32,__rmatmul__-float32,as_strided.partial_views-float32,atleast_2d-float32}]
        - operators::results_match_the_host[{atleast_3d-float32,baddbmm-float32,broadcast_tensors-float32,broadcast_to-float32,cartesian_prod-float32}]
        - operators::results_match_the_host[{cdist-float32,combinations-float32,dstack-float32,einsum-float32,empty_permuted-float32,expand-float32}]
        - operators::results_match_the_host[{expand_as-float32,expand_copy-float32,inner-float32,linalg.matrix_norm-float32,linalg.matrix_power-float32}]
        - operators::results_match_the_host[{linalg.norm-float32,linalg.norm.subgradients_at_zero-float32,linalg.pinv.singular-float32,linalg.solve-float32}]
        - operators::results_match_the_host[{linalg.solve_ex-float32,linalg.tensorsolve-float32,linalg.vander-float32,mH-float32,mT-float32,masked.amax-float32}]
        - operators::results_match_the_host[{masked.amin-float32,masked.argmax-float32,masked.argmin-float32,masked.cumprod-float32,masked.cumsum-float32}]
        - operators::results_match_the_host[{masked.log_softmax-float32,masked.logaddexp-float32,masked.logsumexp-float32,masked.mean-float32}]
        - operators::results_match_the_host[{masked.median-float32,masked.norm-float32,masked.prod-float32,masked.softmax-float32,masked.softmin-float32}]
        - operators::results_match_the_host[{masked.std-float32,masked.sum-float32,masked.var-float32,masked_fill-float32,masked_scatter-float32,matmul-float32}]
        - operators::results_match_the_host[{meshgrid.list_of_tensors-float32,meshgrid.variadic_tensors-float32,movedim-float32,nanquantile-float32}]
        - operators::results_match_the_host[{nn.functional.adaptive_avg_pool1d-float32,nn.functional.adaptive_max_pool1d-float32}]
        - operators::results_match_the_host[{nn.functional.avg_pool1d-float32,nn.functional.bilinear-float32,nn.functional.binary_cross_entropy-float32}]
        - operators::results_match_the_host[{nn.functional.conv1d-float32,nn.functional.conv2d-float32,nn.functional.conv3d-float32}]
        - operators::results_match_the_host[{nn.functional.conv_transpose1d-float32,nn.functional.conv_transpose2d-float32}]
        - operators::results_match_the_host[{nn.functional.conv_transpose3d-float32,nn.functional.cosine_similarity-float32,nn.functional.dropout3d-float32}]
        - operators::results_match_the_host[{nn.functional.instance_norm-float32,nn.functional.interpolate.area-float32,nn.functional.linear-float32}]
        - operators::results_match_the_host[{nn.functional.local_response_norm-float32,nn.functional.max_pool1d-float32,nn.functional.max_unpool1d-float32}]
        - operators::results_match_the_host[{nn.functional.max_unpool1d.grad-float32,nn.functional.multi_head_attention_forward-float32}]
        - operators::results_match_the_host[{nn.functional.one_hot-int64,nn.functional.pixel_shuffle-float32,nn.functional.pixel_unshuffle-float32}]
        - operators::results_match_the_host[{nn.functional.scaled_dot_product_attention-float32,norm.nuc-float32,pca_lowrank-float32,permute-float32}]
        - operators::results_match_the_host[{permute_copy-float32,quantile-float32,repeat-float32,repeat_interleave-float32,squeeze-float32}]
        - operators::results_match_the_host[{squeeze.multiple-float32,squeeze_copy-float32,stack-float32,stft-float32,svd_lowrank-float32,t-float32}]
        - operators::results_match_the_host[{t_copy-float32,take_along_dim-float32,tensordot-float32,tile-float32,transpose-float32,transpose_copy-float32}]
        - operators::results_match_the_host[{unravel_index-int64,unsqueeze-float32,unsqueeze_copy-float32,vstack-float32}]
        - operators::special_values_match_the_host[nn.functional.adaptive_avg_pool1d-{bfloat16,float16}]
        - operators::special_values_match_the_host[nn.functional.adaptive_max_pool1d-{bfloat16,float16}]
        - operators::special_values_match_the_host[nn.functional.avg_pool1d-{bfloat16,float16}]
        - operators::special_values_match_the_host[nn.functional.max_pool1d-{bfloat16,float16}]
        - operators::special_values_match_the_host[{nn.functional.adaptive_avg_pool1d-float32,nn.functional.adaptive_max_pool1d-float32}]
        - operators::special_values_match_the_host[{nn.functional.avg_pool1d-float32,nn.functional.max_pool1d-float32}]
        - operators::ties_and_infinities_match_the_host[{inner-float32,nn.functional.dropout3d-float32}]
        - randomness::a_certain_outcome_always_comes[normal spread-contiguous-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[normal spread-offset-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[normal spread-sliced-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[normal spread-transposed-{float16,float32}]
        - randomness::discrete_draws_have_the_right_frequencies[bernoulli]
        - randomness::each_element_gets_a_draw_of_its_own[{expanded bernoulli-3-D-float32,expanded bernoulli-5-D-float32,expanded bernoulli-6-D-float32}]
        - randomness::each_element_gets_a_draw_of_its_own[{expanded normal-3-D-float32,expanded normal-5-D-float32,expanded normal-6-D-float32}]
        - serialization::a_run_resumes_only_with_all_four_states[{generator,model,nothing,optimizer,schedule}]
        - serialization::the_file_holds_the_bytes_of_the_storage[{bfloat16,bool,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - serialization::views_of_one_storage_come_back_as_views_of_one_storage[{deepcopy,legacy,zip}]
        - torch_export::a_backend_chooses_its_own_decompositions
        - torch_export::a_file_in_the_old_layout_still_loads[{None,constants,state_dict}]
        - torch_export::a_program_computes_what_the_model_does[{running,strict}]
        - torch_export::an_exported_model_has_gradients
        - torch_export::the_bare_graph_runs_on_the_stored_tensors
        - torch_export::weights_are_moved_with_the_graph
        - torch_func::a_functional_error_names_the_argument_at_fault[{hessian,hvp,vhp}]
        - torch_func::a_jacobian_has_the_outputs_dimensions_before_the_inputs[{jacfwd,jacrev}]
        - torch_func::functional_matrices_can_be_found_in_forward_mode
        - torch_func::per_sample_gradients_are_outer_products
        - torch_func::strict_mode_refuses_the_graph_of_a_constant[hessian]
        - torch_func::strict_mode_says_where_the_graph_was_cut[{hessian,jacobian}]
        - torch_func::vmap_gives_what_a_loop_would[1-{contiguous,sliced,transposed}]
        - torch_func::vmap_gives_what_a_loop_would[2-{contiguous,sliced,transposed}]
        - torch_func::vmap_gives_what_a_loop_would[None-{contiguous,sliced,transposed}]
        - training::the_device_learns_what_the_host_learns
        - views_and_copies::a_copy_shares_nothing_with_its_source[{flip,repeat,sum}]
        - views_and_copies::a_matrix_product_applies_the_conjugate_flag[complex64]
        - views_and_copies::a_million_elements_all_arrive[contiguous]
        - views_and_copies::a_random_fill_reaches_a_strided_target[{bernoulli_-transposed,cauchy_-transposed,exponential_-transposed,geometric_-transposed}]
        - views_and_copies::a_random_fill_reaches_a_strided_target[{log_normal_-transposed,normal_-transposed,random_-transposed,uniform_-transposed}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[as_strided-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[movedim-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[permute-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[squeeze-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[t-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[transpose-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[unsqueeze-{float32,int64,uint8}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[view of a view-{float32,int64,uint8}]
        - views_and_copies::a_view_sees_a_later_write_to_its_base[{as_strided,movedim,permute,squeeze,t,transpose,unsqueeze,view of a view}]
        - views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[{as_strided,movedim,permute,squeeze,t,transpose,unsqueeze,view of a view}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[addmm-{bfloat16,float16,float32}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[baddbmm-{bfloat16,float16,float32}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[bmm-{bfloat16,float16,float32}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[mm-{bfloat16,float16,float32}]
        - views_and_copies::an_expanded_tensor_reads_one_place_many_times
        - views_and_copies::an_index_out_of_range_is_an_error[{__getitem__,cross_entropy,gather,nll_loss,scatter_,scatter_add_,scatter_reduce}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{to the device-contiguous-transposed,to the device-expanded-transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{to the device-offset-transposed,to the device-scalar-transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{to the device-sliced-transposed,to the device-transposed-transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{within the device-contiguous-transposed,within the device-expanded-transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{within the device-offset-transposed,within the device-scalar-transposed}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[{within the device-sliced-transposed,within the device-transposed-transposed}]
        - views_and_copies::dim_order_undoes_a_permutation[{False,True}]
        - views_and_copies::each_dtype_is_copied_from_each_layout[to the host-{bfloat16,bool,complex64,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::each_dtype_is_copied_from_each_layout[within the device-{bfloat16,bool,complex64,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[add-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[eq-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[mul-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[add_-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[copy_-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[eq-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[fill_-{float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[mul_-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[zero_-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_write_to_a_strided_target[scatter_-{offset,sliced,transposed}]
        - views_and_copies::kernels_write_to_a_strided_target[{add_-transposed,addcdiv_-transposed,addcmul_-transposed,cat-transposed,clamp_-transposed}]
        - views_and_copies::kernels_write_to_a_strided_target[{cumsum-transposed,fill_-transposed,index_add_-transposed,index_copy_-transposed,lerp_-transposed}]
        - views_and_copies::kernels_write_to_a_strided_target[{masked_fill_-transposed,mm-transposed,sub-transposed,zero_-transposed}]
        - views_and_copies::strides_decide_between_a_view_and_a_copy
        - views_and_copies::tensor_indices_pick_what_numpy_picks[{device,host}]
        - your_model_on_device::the_forward_pass_matches_the_host
        - your_model_on_device::the_gradients_match_the_host
    - cause: exception
      culprit: aten::empty_like
      reason: as_strided needs an explicit offset, which most of torch's views do not give.
      accepted:
        - serialization::a_model_built_on_meta_is_filled_on_the_device[False]
        - serialization::a_model_leaves_meta_by_to_empty_alone
    - cause: exception
      culprit: aten::view
      reason: aten::view raises an error.
      accepted:
        - flatten_tensors::the_buffer_may_itself_be_a_view[strided]
        - fuzzing::a_random_call_matches_the_host[outer-int64]
        - fuzzing::a_random_call_matches_the_host[reshape-{float32,int64}]
        - fuzzing::a_random_call_matches_the_host[reshape_as-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[unflatten-{float16,float32,int64}]
        - operators::an_incoming_gradient_may_have_any_layout[reshape-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{flatten-float32,kron-float32,ravel-float32,reshape_as-float32,unflatten-float32,view-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{view_as-float32,view_copy-float32}]
        - operators::any_size_may_be_one[{reshape-float32,unflatten-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[unflatten-float32]
        - operators::each_dtype_keeps_its_range_and_precision[combinations-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[combinations-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[meshgrid.list_of_tensors-{bfloat16,bool,complex64,float16,float64,int16,int32,int64,int8,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[meshgrid.variadic_tensors-{bfloat16,bool,complex64,float16,float64,int16,int32,int64,int8,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[outer-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[outer-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[stft-float64]
        - operators::each_dtype_keeps_its_range_and_precision[unflatten-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unflatten-{complex64,int16,int8}]
        - operators::layout_does_not_change_results[{combinations-float32,corrcoef-float32,cov-float32,cumulative_trapezoid-float32}]
        - operators::layout_does_not_change_results[{meshgrid.list_of_tensors-float32,meshgrid.variadic_tensors-float32,stft-float32,trapezoid-float32}]
        - operators::layout_does_not_change_results[{nn.functional.bilinear-float32,outer-float32,reshape-float32,reshape_as-float32}]
        - operators::layout_does_not_change_results[{trapz-float32,unflatten-float32}]
        - operators::out_forms_write_to_out[linalg.multi_dot-{bfloat16,float16,float32,int64}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[reshape-{float32,int64,uint8}]
        - views_and_copies::a_view_sees_a_later_write_to_its_base[reshape]
        - views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[reshape]
        - views_and_copies::strides_and_offsets_describe_the_shared_storage
    - cause: unsupported
      symptom: "NotImplementedError: You should register `#`by `#` and implement `#` at the same time for #"
      reason: "Not localised: NotImplementedError: You should register `#`by `#` and implement `#` at the same time for #"
      accepted:
        - serialization::views_follow_a_storage_that_is_resized
    - cause: unsupported
      symptom: "NotImplementedError: You should register `#`by `#` and implement `getNewGenerator` at the same time for #"
      reason: "Not localised: NotImplementedError: You should register `#`by `#` and implement `getNewGenerator` at the same time for #"
      accepted:
        - randomness::a_generator_is_a_stream_of_its_own
        - randomness::an_initialiser_draws_from_the_generator_that_it_is_given[{kaiming_normal_,kaiming_uniform_,normal_,trunc_normal_,uniform_,xavier_uniform_}]
    - cause: unsupported
      symptom: "NotImplementedError: torch.opencl has no function get_amp_supported_dtype"
      reason: "Not localised: NotImplementedError: torch.opencl has no function get_amp_supported_dtype"
      accepted:
        - first_steps::autocast_lets_other_operators_through
    - cause: unsupported
      symptom: "NotImplementedError: torch.opencl has no function get_rng_state"
      reason: "Not localised: NotImplementedError: torch.opencl has no function get_rng_state"
      accepted:
        - first_steps::the_generator_can_be_put_back
    - cause: unsupported
      culprit: aten::__ilshift__.Tensor
      reason: aten::__ilshift__.Tensor is not supported.
      accepted:
        - fx_graph::every_in_place_operator_is_spelt_and_computed_as_in_python[lshift]
    - cause: unsupported
      culprit: aten::__irshift__.Tensor
      reason: aten::__irshift__.Tensor is not supported.
      accepted:
        - fx_graph::every_in_place_operator_is_spelt_and_computed_as_in_python[rshift]
    - cause: unsupported
      culprit: aten::__lshift__.Scalar
      reason: aten::__lshift__.Scalar is not supported.
      accepted:
        - dtypes::unary_integer_operators_match_python[<<-{int16,int32,int64,int8,uint8}]
        - fx_graph::shifts_are_traced_and_written_as_operators[{int32,int64}]
    - cause: unsupported
      culprit: aten::__lshift__.Tensor
      reason: aten::__lshift__.Tensor is not supported.
      accepted:
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[lshift]
    - cause: unsupported
      culprit: aten::__rshift__.Scalar
      reason: aten::__rshift__.Scalar is not supported.
      accepted:
        - dtypes::unary_integer_operators_match_python[>>-{int16,int32,int64,int8,uint8}]
    - cause: unsupported
      culprit: aten::__rshift__.Tensor
      reason: aten::__rshift__.Tensor is not supported.
      accepted:
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[rshift]
    - cause: unsupported
      culprit: aten::_adaptive_avg_pool2d
      reason: aten::_adaptive_avg_pool2d is not supported.
      accepted:
        - modules::pooling_treats_the_border_as_documented[adaptive-{channels last,contiguous,sliced}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.adaptive_avg_pool2d-float32]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.area-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.adaptive_avg_pool2d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.area-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.adaptive_avg_pool2d-float32,nn.functional.interpolate.area-float32}]
        - operators::gradients_match_the_host[nn.functional.adaptive_avg_pool2d-{float32,float64}]
        - operators::gradients_match_the_host[nn.functional.interpolate.area-float32]
        - operators::layout_does_not_change_results[{nn.functional.adaptive_avg_pool2d-float32,nn.functional.interpolate.area-float32}]
        - operators::results_match_the_host[{nn.functional.adaptive_avg_pool2d-float32,nn.functional.interpolate.area-float32}]
        - operators::special_values_match_the_host[nn.functional.adaptive_avg_pool2d-float32]
        - operators::special_values_match_the_host[nn.functional.adaptive_avg_pool2d-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::_amp_foreach_non_finite_check_and_unscale_
      reason: aten::_amp_foreach_non_finite_check_and_unscale_ is not supported.
      accepted:
        - mixed_precision::calls_out_of_order_are_refused[{scale step step-fused,scale step unscale-fused}]
    - cause: unsupported
      culprit: aten::_cummax_helper
      reason: aten::_cummax_helper is not supported.
      accepted:
        - dtypes::integers_are_ordered_exactly[cummax-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[cummax-{bfloat16,float16,float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[cummax-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cummax-{int16,int8}]
        - operators::gradients_match_the_host[cummax-float32]
        - operators::large_operands_are_combined_in_full[cummax-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[cummax-float32]
        - operators::out_forms_write_to_out[cummax-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[cummax-float32]
        - operators::special_values_match_the_host[cummax-float32]
        - operators::special_values_match_the_host[cummax-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::_fused_adam_
      reason: aten::_fused_adam_ is not supported.
      accepted:
        - optimizers::a_fused_step_on_unlike_layouts_is_right_or_refused[Adam-{sliced,transposed}]
        - optimizers::a_half_precision_step_moves_every_element[Adam-fused-{bfloat16,float16}]
        - optimizers::each_implementation_runs_its_own_kernels[Adam-fused]
        - optimizers::fused_optimizers_follow_the_same_rules[Adam amsgrad-{False,True}]
        - optimizers::fused_optimizers_follow_the_same_rules[Adam-{False,True}]
    - cause: unsupported
      culprit: aten::_fused_adamw_
      reason: aten::_fused_adamw_ is not supported.
      accepted:
        - optimizers::each_implementation_runs_its_own_kernels[AdamW-fused]
        - optimizers::fused_optimizers_follow_the_same_rules[AdamW-{False,True}]
    - cause: unsupported
      culprit: aten::_fused_sgd_
      reason: aten::_fused_sgd_ is not supported.
      accepted:
        - optimizers::a_fused_step_on_unlike_layouts_is_right_or_refused[SGD-{sliced,transposed}]
        - optimizers::a_half_precision_step_moves_every_element[SGD-fused-{bfloat16,float16}]
        - optimizers::each_implementation_runs_its_own_kernels[SGD-fused]
        - optimizers::fused_optimizers_follow_the_same_rules[SGD dampened-{False,True}]
        - optimizers::fused_optimizers_follow_the_same_rules[SGD nesterov-{False,True}]
        - optimizers::fused_optimizers_follow_the_same_rules[SGD-{False,True}]
    - cause: unsupported
      culprit: aten::_index_put_impl_
      reason: aten::_index_put_impl_ is not supported.
      accepted:
        - dtypes::integers_added_at_an_index_are_exact[index_put-{int16,int32,int64,int8,uint8}]
        - dtypes::moving_an_element_does_not_change_it[index_put-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - operators::an_empty_operand_still_gives_a_result[index_put-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[index_put-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[index_put-float32]
        - operators::deterministic_mode_gives_the_same_results[index_put-float32]
        - operators::each_dtype_keeps_its_range_and_precision[index_put-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_put-{complex64,int16,int8}]
        - operators::gradients_match_the_host[index_put-float32]
        - operators::in_place_forms_write_to_their_operand[index_put-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[index_put-float32]
        - operators::options_change_the_result_as_on_the_host[index_put-{bfloat16,float16,float32}]
        - operators::results_match_the_host[index_put-float32]
        - views_and_copies::an_index_out_of_range_is_an_error[{index_put,index_put_}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[index_put_-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::repeated_indices_accumulate
    - cause: unsupported
      culprit: aten::_local_scalar_dense
      reason: aten::_local_scalar_dense is not supported.
      accepted:
        - dtypes::item_returns_each_extreme_unchanged[{bfloat16,complex128,complex64,float16}]
        - first_steps::item_gives_the_python_number[float16]
        - operators::each_dtype_keeps_its_range_and_precision[item-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[item-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::_log_softmax.out
      reason: aten::_log_softmax.out is not supported.
      accepted:
        - dtypes::a_modest_result_does_not_overflow_on_the_way[log_softmax-{bfloat16,float16,float32,float64}]
        - modules::activations_hold_far_from_zero_and_keep_a_nan[LogSoftmax-{contiguous,sliced}]
        - modules::any_target_can_be_the_ignored_one
        - modules::cross_entropy_weighs_ignores_and_smooths[mean-{plain,smoothed,weighted}]
        - modules::cross_entropy_weighs_ignores_and_smooths[none-{plain,smoothed,weighted}]
        - modules::cross_entropy_weighs_ignores_and_smooths[sum-{plain,smoothed,weighted}]
        - modules::the_old_way_to_ask_for_a_sum_still_gives_one
        - operators::an_empty_operand_still_gives_a_result[nn.functional.cross_entropy-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[log_softmax.with_dtype-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{log_softmax-float32,nn.functional.cross_entropy-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[log_softmax-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[log_softmax.with_dtype-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[log_softmax.with_dtype-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.log_softmax-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.cross_entropy-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.cross_entropy-float32]
        - operators::gradients_match_the_host[log_softmax-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[nn.functional.cross_entropy-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[{log_softmax.with_dtype-float32,masked.log_softmax-float32}]
        - operators::large_operands_are_combined_in_full[log_softmax-{bfloat16,float16,float32}]
        - operators::large_operands_are_combined_in_full[nn.functional.cross_entropy-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[nn.functional.cross_entropy-float32]
        - operators::layout_does_not_change_results[{log_softmax-float32,log_softmax.with_dtype-float32,masked.log_softmax-float32}]
        - operators::out_forms_write_to_out[log_softmax-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[log_softmax.with_dtype-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{log_softmax-float32,log_softmax.with_dtype-float32,masked.log_softmax-float32,nn.functional.cross_entropy-float32}]
        - operators::special_values_match_the_host[log_softmax-float32]
        - operators::special_values_match_the_host[log_softmax-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::_native_multi_head_attention
      reason: aten::_native_multi_head_attention is not supported.
      accepted:
        - modules::a_ragged_batch_needs_no_mask_and_takes_none[attention]
        - modules::inference_does_not_skip_a_hook[{after,before and after,before}]
        - modules::inference_keeps_each_option_of_the_transformer[unlike norms]
        - modules::inference_keeps_the_activation[silu]
        - modules::multihead_attention_gives_one_answer_by_every_route[{no mask-False-False,no mask-True-False}]
    - cause: unsupported
      culprit: aten::_prelu_kernel
      reason: aten::_prelu_kernel is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.prelu-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.prelu-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.prelu-float32]
        - operators::gradients_match_the_host[nn.functional.prelu-float32]
        - operators::layout_does_not_change_results[nn.functional.prelu-float32]
        - operators::results_match_the_host[nn.functional.prelu-float32]
        - torch_func::a_lent_weight_replaces_every_use_of_a_tied_one
    - cause: unsupported
      culprit: aten::_softmax.out
      reason: aten::_softmax.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[softmax-{contiguous,sliced,transposed}]
        - dtypes::a_modest_result_does_not_overflow_on_the_way[softmax-{bfloat16,float16,float32,float64}]
        - dtypes::half_precision_accumulates_in_float32[softmax-{bfloat16,float16}]
        - dtypes::results_are_accurate_to_the_last_few_bits[softmax-{float32,float64}]
        - modules::activations_hold_far_from_zero_and_keep_a_nan[Softmax-{contiguous,sliced}]
        - operators::an_incoming_gradient_may_have_any_layout[softmax-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{ops.aten._safe_softmax.default-float32,softmax.with_dtype-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.softmax-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[ops.aten._safe_softmax.default-float64]
        - operators::each_dtype_keeps_its_range_and_precision[softmax-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[softmax.with_dtype-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[softmax.with_dtype-{complex64,int16,int8}]
        - operators::gradients_match_the_host[softmax-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[{masked.softmax-float32,ops.aten._safe_softmax.default-float32,softmax.with_dtype-float32}]
        - operators::large_operands_are_combined_in_full[softmax-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{masked.softmax-float32,ops.aten._safe_softmax.default-float32,softmax-float32,softmax.with_dtype-float32}]
        - operators::out_forms_write_to_out[softmax-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[softmax.with_dtype-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{masked.softmax-float32,ops.aten._safe_softmax.default-float32,softmax-float32,softmax.with_dtype-float32}]
        - operators::special_values_match_the_host[softmax-float32]
        - operators::special_values_match_the_host[softmax-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::_transformer_encoder_layer_fwd
      reason: aten::_transformer_encoder_layer_fwd is not supported.
      accepted:
        - modules::a_ragged_batch_needs_no_mask_and_takes_none[encoder]
        - modules::a_transformer_layer_is_served_as_it_was_trained[no mask-norm first-False]
        - modules::a_transformer_layer_is_served_as_it_was_trained[{additive padding-norm after-False,additive padding-norm first-False,no mask-norm after-False}]
        - modules::inference_keeps_the_activation[{GELU,gelu,relu}]
    - cause: unsupported
      culprit: aten::addcdiv.out
      reason: aten::addcdiv.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[addcdiv-{float32,float64}]
        - exact_values::a_value_is_the_formulas[addcdiv-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[addcdiv-float32]
        - operators::each_dtype_keeps_its_range_and_precision[addcdiv-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[addcdiv-{bfloat16,float16,float64}]
        - operators::each_tensor_of_a_list_gets_its_own_result[addcdiv-list-list]
        - operators::gradients_match_the_host[addcdiv-float32]
        - operators::in_place_forms_write_to_their_operand[addcdiv-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[addcdiv-float32]
        - operators::out_forms_write_to_out[addcdiv-{bfloat16,float16,float32}]
        - operators::results_match_the_host[addcdiv-float32]
        - operators::special_values_match_the_host[addcdiv-float32]
        - operators::special_values_match_the_host[addcdiv-{bfloat16,float16}]
        - views_and_copies::kernels_write_to_a_strided_target[addcdiv_-{offset,sliced}]
        - your_model_on_device::an_optimizer_step_matches_the_host
    - cause: unsupported
      culprit: aten::addcmul.out
      reason: aten::addcmul.out is not supported.
      accepted:
        - dtypes::a_python_number_keeps_all_its_digits[addcmul-{float64,int32,int64}]
        - exact_values::a_slope_is_the_formulas[addcmul-{float32,float64}]
        - exact_values::a_value_is_the_formulas[addcmul-{float32,float64}]
        - fx_passes::every_match_is_replaced_and_the_result_is_kept[{function,graph,module}]
        - operators::an_incoming_gradient_may_have_any_layout[addcmul-float32]
        - operators::each_dtype_keeps_its_range_and_precision[addcmul-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[addcmul-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[addcmul-list-list]
        - operators::gradients_match_the_host[addcmul-float32]
        - operators::in_place_forms_write_to_their_operand[addcmul-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[addcmul-float32]
        - operators::out_forms_write_to_out[addcmul-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[addcmul-float32]
        - operators::special_values_match_the_host[addcmul-float32]
        - operators::special_values_match_the_host[addcmul-{bfloat16,float16}]
        - optimizers::a_capturable_step_is_right_and_reads_nothing_back_or_is_refused[RMSprop]
        - optimizers::a_differentiable_step_has_the_slope_of_its_rule[{Adagrad,RMSprop}]
        - optimizers::each_implementation_runs_its_own_kernels[Adagrad-{foreach,loop}]
        - optimizers::each_implementation_runs_its_own_kernels[RMSprop-{foreach,loop}]
        - optimizers::each_of_many_parameters_keeps_its_own_count_of_steps[Adagrad]
        - optimizers::optimizers_follow_their_rules_in_every_layout[{Adagrad-foreach-dense,Adagrad-loop-dense,RMSprop centered-foreach-dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[{RMSprop centered-loop-dense,RMSprop-foreach-dense,RMSprop-loop-dense}]
        - views_and_copies::kernels_write_to_a_strided_target[addcmul_-{offset,sliced}]
        - views_and_copies::out_may_be_one_of_the_operands[addcmul]
        - your_model_on_device::an_optimizer_step_matches_the_host
    - cause: unsupported
      culprit: aten::addmm.out
      reason: aten::addmm.out is not supported.
      accepted:
        - dtypes::what_is_discarded_may_be_nan[{bfloat16,float16,float32,float64}]
        - operators::alpha_and_beta_take_any_value[addmm-{complex64,float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[addmm-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[addmm-float32]
        - operators::an_incoming_gradient_may_have_any_layout[addmm.decomposed-float32]
        - operators::each_dtype_keeps_its_range_and_precision[addmm-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[addmm-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[addmm.decomposed-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[addmm.decomposed-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[addmm-float32]
        - operators::gradients_match_the_host[addmm-{float32,float64}]
        - operators::gradients_match_the_host[addmm.decomposed-float32]
        - operators::in_place_forms_write_to_their_operand[addmm-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[addmm.decomposed-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[addmm-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{addmm-float32,addmm.decomposed-float32}]
        - operators::options_change_the_result_as_on_the_host[addmm-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[addmm-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[addmm.decomposed-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{addmm-float32,addmm.decomposed-float32}]
        - your_model_on_device::the_forward_pass_matches_the_host
        - your_model_on_device::the_gradients_match_the_host
    - cause: unsupported
      culprit: aten::addmv.out
      reason: aten::addmv.out is not supported.
      accepted:
        - dtypes::nan_survives[mv-{bfloat16,float16,float32,float64}]
        - fuzzing::a_random_call_has_the_hosts_gradients[addr-float32]
        - operators::alpha_and_beta_take_any_value[addmv-{complex64,float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[addmv-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[mv-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[addmv-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{addr-float32,mv-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[addmv-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[addmv-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[mv-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mv-{complex64,int16,int8}]
        - operators::gradients_match_the_host[{addmv-float32,matmul-float32}]
        - operators::gradients_match_the_host[{addr-float32,mv-float32}]
        - operators::in_place_forms_write_to_their_operand[addmv-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[mv-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{addmv-float32,mv-float32}]
        - operators::options_change_the_result_as_on_the_host[addmv-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[addmv-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[mv-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{__rmatmul__-float32,addmv-float32,matmul-float32,mv-float32}]
        - torch_func::functional_matrices_agree_with_the_paper[{False,True}]
        - torch_func::functional_products_agree_with_the_paper[{False,True}]
        - torch_func::reverse_mode_can_choose_its_arguments_and_pass_on_a_result
        - torch_func::reverse_mode_finds_the_rows_of_the_jacobian
        - views_and_copies::an_empty_dimension_still_gives_a_result[mv-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::all.out
      reason: aten::all.out is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[all-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[all-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[all-{complex64,int16,int8}]
        - operators::large_operands_are_combined_in_full[all-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[all-float32]
        - operators::out_forms_write_to_out[all-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[all-float32]
        - operators::special_values_match_the_host[all-float32]
        - operators::special_values_match_the_host[all-{bfloat16,float16}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[all-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::amax.out
      reason: aten::amax.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[amax and min-{contiguous,sliced,transposed}]
        - autograd::kinks_and_ties_follow_the_conventions[amax shares a tie]
        - dtypes::a_modest_result_does_not_overflow_on_the_way[amax-{bfloat16,float16,float32,float64}]
        - dtypes::a_modest_result_does_not_overflow_on_the_way[logsumexp-{bfloat16,float16,float32,float64}]
        - dtypes::integers_are_ordered_exactly[amax-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[amax-{bfloat16,float16,float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[amax-{bfloat16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[amax-float32]
        - operators::an_incoming_gradient_may_have_any_layout[logsumexp-float32]
        - operators::each_dtype_keeps_its_range_and_precision[amax-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[amax-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[logsumexp-{bfloat16,bool,float16,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logsumexp-{int16,int8}]
        - operators::gradients_match_the_host[amax-{float32,float64}]
        - operators::gradients_match_the_host[logsumexp-float32]
        - operators::large_operands_are_combined_in_full[amax-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[logsumexp-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{amax-float32,logsumexp-float32}]
        - operators::out_forms_write_to_out[amax-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[logsumexp-{bfloat16,bool,float16,float32}]
        - operators::results_match_the_host[{amax-float32,logsumexp-float32,masked.amax-float32,masked.logsumexp-float32}]
        - operators::special_values_match_the_host[amax-{bfloat16,float16}]
        - operators::special_values_match_the_host[logsumexp-{bfloat16,float16}]
        - operators::special_values_match_the_host[{amax-float32,logsumexp-float32}]
    - cause: unsupported
      culprit: aten::amin.out
      reason: aten::amin.out is not supported.
      accepted:
        - dtypes::integers_are_ordered_exactly[amin-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[amin-{bfloat16,float16,float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[amin-float32]
        - operators::each_dtype_keeps_its_range_and_precision[amin-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[amin-{int16,int8}]
        - operators::gradients_match_the_host[amin-float32]
        - operators::large_operands_are_combined_in_full[amin-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[amin-float32]
        - operators::out_forms_write_to_out[amin-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{amin-float32,masked.amin-float32}]
        - operators::special_values_match_the_host[amin-float32]
        - operators::special_values_match_the_host[amin-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::any.out
      reason: aten::any.out is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[any-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[any-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[any-{complex64,int16,int8}]
        - operators::large_operands_are_combined_in_full[any-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[any-float32]
        - operators::out_forms_write_to_out[any-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[any-float32]
        - operators::special_values_match_the_host[any-float32]
        - operators::special_values_match_the_host[any-{bfloat16,float16}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[any-{bfloat16,float16,float32}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[any-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
    - cause: unsupported
      culprit: aten::arange.start_out
      reason: aten::arange.start_out is not supported.
      accepted:
        - device_runtime::new_tensors_go_to_the_default_device[arange]
        - first_steps::a_factory_fills_what_it_allocates[arange]
        - operators::an_incoming_gradient_may_have_any_layout[mvlgamma.mvlgamma_p_5-float32]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.embedding_bag-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{as_strided-float32,mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[arange-float32]
        - operators::deterministic_mode_gives_the_same_results[{nn.functional.interpolate.bilinear-float32,nn.functional.interpolate.trilinear-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[arange-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[arange-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[mvlgamma.mvlgamma_p_1-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mvlgamma.mvlgamma_p_1-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[mvlgamma.mvlgamma_p_3-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mvlgamma.mvlgamma_p_3-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[mvlgamma.mvlgamma_p_5-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mvlgamma.mvlgamma_p_5-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.embedding_bag-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[{mvlgamma.mvlgamma_p_1-float16,mvlgamma.mvlgamma_p_3-float16,mvlgamma.mvlgamma_p_5-float16}]
        - operators::elementwise_operators_reach_the_last_element[{mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32}]
        - operators::gradients_match_the_host[nn.functional.embedding_bag-float32]
        - operators::gradients_match_the_host[{mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32}]
        - operators::layout_does_not_change_results[nn.functional.embedding_bag-float32]
        - operators::layout_does_not_change_results[{mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32}]
        - operators::out_forms_write_to_out[arange-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[nn.functional.embedding_bag-float32]
        - operators::results_match_the_host[{arange-float32,mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32}]
        - operators::special_values_match_the_host[mvlgamma.mvlgamma_p_1-{bfloat16,float16}]
        - operators::special_values_match_the_host[mvlgamma.mvlgamma_p_3-{bfloat16,float16}]
        - operators::special_values_match_the_host[mvlgamma.mvlgamma_p_5-{bfloat16,float16}]
        - operators::special_values_match_the_host[{mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32}]
        - torch_export::devices_in_the_graph_are_moved[device-{a conversion,a factory}]
        - torch_export::devices_in_the_graph_are_moved[mapping-a factory]
        - views_and_copies::a_million_elements_all_arrive[arange]
    - cause: unsupported
      culprit: aten::argmax.out
      reason: aten::argmax.out is not supported.
      accepted:
        - dtypes::integers_are_ordered_exactly[argmax-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_sorts_last_and_equals_nothing[{bfloat16,float16,float32,float64}]
        - dtypes::ties_are_settled_by_position[{float16,float32,int32,uint8}]
        - operators::a_hair_decides_a_count_or_a_choice[argmax-float32]
        - operators::a_tie_goes_to_the_first_where_torch_promises_it[{4099,9}]
        - operators::each_dtype_keeps_its_range_and_precision[argmax-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[argmax-{int16,int8}]
        - operators::large_operands_are_combined_in_full[argmax-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[argmax-float32]
        - operators::out_forms_write_to_out[argmax-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{argmax-float32,masked.argmax-float32}]
        - operators::special_values_match_the_host[argmax-float32]
        - operators::special_values_match_the_host[argmax-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::argmin.out
      reason: aten::argmin.out is not supported.
      accepted:
        - dtypes::integers_are_ordered_exactly[argmin-{int16,int32,int64,int8,uint8}]
        - operators::a_hair_decides_a_count_or_a_choice[argmin-float32]
        - operators::each_dtype_keeps_its_range_and_precision[argmin-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[argmin-{int16,int8}]
        - operators::large_operands_are_combined_in_full[argmin-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[argmin-float32]
        - operators::out_forms_write_to_out[argmin-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{argmin-float32,masked.argmin-float32}]
        - operators::special_values_match_the_host[argmin-float32]
        - operators::special_values_match_the_host[argmin-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::avg_pool2d.out
      reason: aten::avg_pool2d.out is not supported.
      accepted:
        - modules::pooling_treats_the_border_as_documented[average of the inside-{channels last,contiguous,sliced}]
        - modules::pooling_treats_the_border_as_documented[average-{channels last,contiguous,sliced}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.avg_pool2d-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.avg_pool2d-{bfloat16,float16,float64,int64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.avg_pool2d-float32]
        - operators::gradients_match_the_host[nn.functional.avg_pool2d-{bfloat16,float16,float32,float64}]
        - operators::large_operands_are_combined_in_full[nn.functional.avg_pool2d-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[nn.functional.avg_pool2d-float32]
        - operators::out_forms_write_to_out[nn.functional.avg_pool2d-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[nn.functional.avg_pool2d-float32]
        - operators::special_values_match_the_host[nn.functional.avg_pool2d-float32]
        - operators::special_values_match_the_host[nn.functional.avg_pool2d-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::bernoulli_.Tensor
      reason: aten::bernoulli_.Tensor is not supported.
      accepted:
        - dtypes::draws_in_each_dtype_are_fair_and_fresh[bernoulli-{bfloat16,float16,float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[bernoulli-float32]
        - operators::each_dtype_keeps_its_range_and_precision[bernoulli-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[bernoulli-float32]
        - operators::layout_does_not_change_results[bernoulli-float32]
        - operators::random_numbers_follow_their_distribution[bernoulli]
        - operators::results_match_the_host[bernoulli-float32]
        - randomness::a_certain_outcome_always_comes[bernoulli-contiguous-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[bernoulli-offset-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[bernoulli-sliced-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[bernoulli-transposed-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[bernoulli_-contiguous-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[bernoulli_-offset-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[bernoulli_-sliced-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[bernoulli_-transposed-{float16,float32}]
        - randomness::a_seed_repeats_a_stream_that_does_not_repeat_itself[bernoulli]
        - randomness::only_draws_on_the_host_advance_the_hosts_stream[bernoulli]
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream[bernoulli]
    - cause: unsupported
      culprit: aten::bernoulli_.float
      reason: aten::bernoulli_.float is not supported.
      accepted:
        - dtypes::draws_in_each_dtype_are_fair_and_fresh[bernoulli_-{bfloat16,float16,float32,float64}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[{nn.functional.alpha_dropout-float32,nn.functional.dropout2d-float32}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[{nn.functional.dropout3d-float32,nn.functional.feature_alpha_dropout.with_train-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.feature_alpha_dropout.with_train-{bfloat16,float16,float64}]
        - operators::further_samples_match_the_host[{nn.functional.alpha_dropout-float32,nn.functional.dropout2d-float32}]
        - operators::gradients_match_the_host[nn.functional.feature_alpha_dropout.with_train-float32]
        - operators::gradients_match_the_host[{nn.functional.alpha_dropout-float32,nn.functional.dropout2d-float32,nn.functional.dropout3d-float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.feature_alpha_dropout.with_train-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[nn.functional.feature_alpha_dropout.with_train-float32]
        - operators::results_match_the_host[nn.functional.feature_alpha_dropout.with_train-float32]
        - operators::results_match_the_host[{nn.functional.alpha_dropout-float32,nn.functional.dropout2d-float32,nn.functional.dropout3d-float32}]
        - randomness::each_element_gets_a_draw_of_its_own[bernoulli_-3-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[bernoulli_-5-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[bernoulli_-6-D-{float16,float32}]
        - torch_func::random_draws_in_a_batch_are_shared_or_not_as_you_say[same]
        - torch_func::the_jacobian_of_a_dropout_is_its_mask
        - views_and_copies::a_random_fill_reaches_a_strided_target[bernoulli_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::bitwise_left_shift.Tensor_out
      reason: aten::bitwise_left_shift.Tensor_out is not supported.
      accepted:
        - dtypes::unary_integer_operators_match_python[bitwise_left_shift-{int16,int32,int64,int8,uint8}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[bitwise_left_shift-int64]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_left_shift-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_left_shift-{int32,int64,uint8}]
        - operators::elementwise_operators_reach_the_last_element[bitwise_left_shift-int64]
        - operators::in_place_forms_write_to_their_operand[bitwise_left_shift-int64]
        - operators::layout_does_not_change_results[bitwise_left_shift-int64]
        - operators::out_forms_write_to_out[bitwise_left_shift-int64]
        - operators::results_match_the_host[bitwise_left_shift-int64]
    - cause: unsupported
      culprit: aten::bitwise_not.out
      reason: aten::bitwise_not.out is not supported.
      accepted:
        - dtypes::unary_integer_operators_match_python[bitwise_not-{int16,int32,int64,int8,uint8}]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[invert]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_not-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_not-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[bitwise_not-int64]
        - operators::in_place_forms_write_to_their_operand[bitwise_not-{bool,int64}]
        - operators::layout_does_not_change_results[bitwise_not-int64]
        - operators::out_forms_write_to_out[bitwise_not-{bool,int64}]
        - operators::results_match_the_host[bitwise_not-int64]
    - cause: unsupported
      culprit: aten::bitwise_or.Tensor_out
      reason: aten::bitwise_or.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[bitwise_or-{int16,int32,int64,int8,uint8}]
        - fx_graph::every_in_place_operator_is_spelt_and_computed_as_in_python[or_]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[or_]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{__ror__-int64,bitwise_or-int64}]
        - operators::each_dtype_keeps_its_range_and_precision[__ror__-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__ror__-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_or-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_or-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[{__ror__-int64,bitwise_or-int64}]
        - operators::in_place_forms_write_to_their_operand[bitwise_or-{bool,int64}]
        - operators::layout_does_not_change_results[{__ror__-int64,bitwise_or-int64}]
        - operators::out_forms_write_to_out[bitwise_or-{bool,int64}]
        - operators::results_match_the_host[{__ror__-int64,bitwise_or-int64}]
    - cause: unsupported
      culprit: aten::bitwise_right_shift.Tensor_out
      reason: aten::bitwise_right_shift.Tensor_out is not supported.
      accepted:
        - dtypes::unary_integer_operators_match_python[bitwise_right_shift-{int16,int32,int64,int8,uint8}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[bitwise_right_shift-int64]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_right_shift-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_right_shift-{int32,int64,uint8}]
        - operators::elementwise_operators_reach_the_last_element[bitwise_right_shift-int64]
        - operators::in_place_forms_write_to_their_operand[bitwise_right_shift-int64]
        - operators::layout_does_not_change_results[bitwise_right_shift-int64]
        - operators::out_forms_write_to_out[bitwise_right_shift-int64]
        - operators::results_match_the_host[bitwise_right_shift-int64]
    - cause: unsupported
      culprit: aten::bitwise_xor.Tensor_out
      reason: aten::bitwise_xor.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[bitwise_xor-{int16,int32,int64,int8,uint8}]
        - fx_graph::every_in_place_operator_is_spelt_and_computed_as_in_python[xor]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[xor]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{__rxor__-int64,bitwise_xor-int64}]
        - operators::each_dtype_keeps_its_range_and_precision[__rxor__-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rxor__-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_xor-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[bitwise_xor-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[{__rxor__-int64,bitwise_xor-int64}]
        - operators::in_place_forms_write_to_their_operand[bitwise_xor-{bool,int64}]
        - operators::layout_does_not_change_results[{__rxor__-int64,bitwise_xor-int64}]
        - operators::out_forms_write_to_out[bitwise_xor-{bool,int64}]
        - operators::results_match_the_host[{__rxor__-int64,bitwise_xor-int64}]
    - cause: unsupported
      culprit: aten::bmm.out
      reason: aten::bmm.out is not supported.
      accepted:
        - dtypes::half_precision_accumulates_in_float32[bmm-{bfloat16,float16}]
        - operators::an_empty_operand_still_gives_a_result[bmm-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[bmm-float32]
        - operators::each_dtype_keeps_its_range_and_precision[bmm-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[bmm-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[bmm-float32]
        - operators::gradients_match_the_host[bmm-{bfloat16,float16,float32,float64}]
        - operators::large_operands_are_combined_in_full[bmm-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[bmm-float32]
        - operators::out_forms_write_to_out[bmm-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[bmm-float32]
    - cause: unsupported
      culprit: aten::cat.out
      reason: aten::cat.out is not supported.
      accepted:
        - autograd::gradients_return_to_the_elements_that_were_read[cat and stack-{contiguous,sliced,transposed}]
        - dtypes::moving_an_element_does_not_change_it[cat-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - dtypes::other_operators_promote_alike[{bool+uint8,float16+bfloat16,float16+float32,float32+float64,float64+complex64,int32+float32,int32+int64}]
        - dtypes::other_operators_promote_alike[{int64+float16,uint8+int32,uint8+int8}]
        - flatten_tensors::a_round_trip_gives_back_every_tensor[{empty_first,empty_in_the_middle,empty_last,equal_shapes,fifty_tensors,long_and_unaligned}]
        - flatten_tensors::a_round_trip_gives_back_every_tensor[{mixed_ranks,more_than_one_batch,only_empty,ranks_one_to_three}]
        - flatten_tensors::a_tuple_serves_as_well_as_a_list
        - flatten_tensors::an_empty_tensor_keeps_its_shape[{0x3,2x0,2x0x4}]
        - flatten_tensors::bucketed_tensors_come_back_in_their_first_order
        - flatten_tensors::every_dtype_keeps_its_extreme_values[{bfloat16,bool,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - flatten_tensors::mixed_dtypes_are_promoted
        - flatten_tensors::one_buffer_averages_many_gradients[{float32,float64}]
        - flatten_tensors::the_buffer_of_several_tensors_is_a_copy[{neighbours,one_is_empty}]
        - flatten_tensors::the_layout_of_an_input_does_not_show_in_the_buffer[scalar-in_company]
        - flatten_tensors::the_layout_of_an_input_does_not_show_in_the_buffer[{contiguous-in_company,empty-in_company,extreme-in_company,offset-in_company}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{chunk-float32,diff-float32,split-float32,split.list_args-float32,split_with_sizes-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{unsafe_chunk-float32,unsafe_split-float32}]
        - fuzzing::a_random_call_matches_the_host[diff-{float16,float32,int64}]
        - fx_graph::call_function_passes_its_arguments_and_keywords
        - fx_tracing::starred_inputs_can_be_counted_out
        - mixed_precision::an_overflow_in_any_parameter_skips_them_all[{0,130,66}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[diff-float32]
        - operators::an_empty_operand_still_gives_a_result[cat-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[diff-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[cat-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{column_stack-float32,hstack-float32,vstack-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[diff-float32]
        - operators::distant_values_match_the_host[diff-float32]
        - operators::each_dtype_keeps_its_range_and_precision[_chunk_cat-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[_chunk_cat-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cat-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cat-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[column_stack-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[column_stack-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[diff-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[diff-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[gradient-{bfloat16,float16,float64,int32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[gradient-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[hstack-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[hstack-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[stack-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[stack-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[vstack-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[vstack-{complex64,int16,int8}]
        - operators::further_samples_match_the_host[diff-float32]
        - operators::gradients_hold_at_zeros_and_far_out[{cat-float32,stack-float32}]
        - operators::gradients_match_the_host[cat-{float32,float64}]
        - operators::gradients_match_the_host[stack-{float32,float64}]
        - operators::gradients_match_the_host[{chunk-float32,column_stack-float32,diff-float32,gradient-float32,hstack-float32,split-float32}]
        - operators::gradients_match_the_host[{split.list_args-float32,split_with_sizes-float32,split_with_sizes_copy-float32,unbind-float32,unbind_copy-float32}]
        - operators::gradients_match_the_host[{unsafe_chunk-float32,unsafe_split-float32,vstack-float32}]
        - operators::large_operands_are_combined_in_full[cat-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{_chunk_cat-float32,cat-float32,column_stack-float32,diff-float32,gradient-float32,hstack-float32}]
        - operators::layout_does_not_change_results[{stack-float32,vstack-float32}]
        - operators::out_forms_write_to_out[_chunk_cat-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[cat-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[column_stack-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[diff-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[hstack-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[stack-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[vstack-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[vstack-float32]
        - operators::results_match_the_host[{_chunk_cat-float32,cat-float32,column_stack-float32,diff-float32,gradient-float32,hstack-float32,stack-float32}]
        - operators::ties_and_infinities_match_the_host[diff-float32]
        - optimizers::each_of_many_parameters_keeps_its_own_count_of_steps[SGD dampened]
        - torch_export::derived_dims_tie_sizes_together
        - views_and_copies::a_copy_shares_nothing_with_its_source[{cat,stack}]
        - views_and_copies::a_million_elements_all_arrive[cat]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[cat-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_write_to_a_strided_target[cat-{offset,sliced}]
    - cause: unsupported
      culprit: aten::cauchy_
      reason: aten::cauchy_ is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[cauchy-{bfloat16,float16,float64}]
        - operators::in_place_forms_write_to_their_operand[cauchy-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[cauchy-float32]
        - operators::random_numbers_follow_their_distribution[cauchy_]
        - operators::results_match_the_host[cauchy-float32]
        - views_and_copies::a_random_fill_reaches_a_strided_target[cauchy_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::clamp.Tensor_out
      reason: aten::clamp.Tensor_out is not supported.
      accepted:
        - dtypes::nan_survives[clamp, bound-{float32,float64}]
        - fx_passes::an_argument_can_be_inserted
        - operators::an_incoming_gradient_may_have_any_layout[clamp-float32]
        - operators::each_dtype_keeps_its_range_and_precision[clamp-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[clamp-{int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[clamp-float32]
        - operators::gradients_match_the_host[clamp-{float32,float64}]
        - operators::in_place_forms_write_to_their_operand[clamp-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[clamp-float32]
        - operators::out_forms_write_to_out[clamp-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[clamp-float32]
        - operators::special_values_match_the_host[clamp-float32]
        - operators::special_values_match_the_host[clamp-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::clamp.out
      reason: aten::clamp.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[clamp and abs-{contiguous,sliced,transposed}]
        - dtypes::a_python_number_keeps_all_its_digits[clamp-{float64,int32,int64}]
        - dtypes::a_python_number_keeps_all_its_digits[clamp_-{float64,int32,int64}]
        - dtypes::nan_survives[clamp-{bfloat16,float16,float32,float64}]
        - dtypes::nan_survives[clamp_-{bfloat16,float16,float32,float64}]
        - dtypes::unary_integer_operators_match_python[clamp-{int16,int32,int64,int8,uint8}]
        - fx_graph::a_parameter_named_inf_does_not_replace_infinity
        - fx_graph::call_method_calls_a_method_of_the_first_argument
        - fx_graph::placeholders_become_the_parameters
        - fx_passes::the_interpreter_passes_any_tensor_and_keywords_on[{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - fx_tracing::objects_of_a_proxyable_class_are_built_or_stored
        - operators::an_incoming_gradient_may_have_any_layout[{_unsafe_masked_index-float32,_unsafe_masked_index_put_accumulate-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[_unsafe_masked_index-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[_unsafe_masked_index-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[_unsafe_masked_index_put_accumulate-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[_unsafe_masked_index_put_accumulate-{complex64,int16,int8}]
        - operators::gradients_match_the_host[clamp-float32]
        - operators::gradients_match_the_host[{_unsafe_masked_index-float32,_unsafe_masked_index_put_accumulate-float32}]
        - operators::layout_does_not_change_results[{_unsafe_masked_index-float32,_unsafe_masked_index_put_accumulate-float32}]
        - operators::options_change_the_result_as_on_the_host[clamp-{bfloat16,float16,float32}]
        - operators::results_match_the_host[{_unsafe_masked_index-float32,_unsafe_masked_index_put_accumulate-float32}]
        - training::clipping_does_not_hide_a_nan[False]
        - views_and_copies::kernels_write_to_a_strided_target[clamp_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::clamp_max.Tensor_out
      reason: aten::clamp_max.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[clamp_max-{int16,int32,int64,int8,uint8}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[clamp_max-float32]
        - operators::an_incoming_gradient_may_have_any_layout[clamp_max-float32]
        - operators::each_dtype_keeps_its_range_and_precision[clamp_max-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[clamp_max-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[clamp_max-list]
        - operators::elementwise_operators_reach_the_last_element[clamp_max-float16]
        - operators::elementwise_operators_reach_the_last_element[clamp_max-float32]
        - operators::gradients_match_the_host[clamp_max-float32]
        - operators::in_place_forms_write_to_their_operand[clamp_max-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[clamp_max-float32]
        - operators::out_forms_write_to_out[clamp_max-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[clamp_max-float32]
        - operators::special_values_match_the_host[clamp_max-float32]
        - operators::special_values_match_the_host[clamp_max-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::clamp_max.out
      reason: aten::clamp_max.out is not supported.
      accepted:
        - dtypes::nan_survives[clamp_max-{bfloat16,float16,float32,float64}]
        - operators::each_tensor_of_a_list_gets_its_own_result[clamp_max-{number,numbers}]
    - cause: unsupported
      culprit: aten::clamp_min.Tensor_out
      reason: aten::clamp_min.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[clamp_min-{int16,int32,int64,int8,uint8}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[clamp_min-float32]
        - operators::an_incoming_gradient_may_have_any_layout[clamp_min-float32]
        - operators::each_dtype_keeps_its_range_and_precision[clamp_min-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[clamp_min-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[clamp_min-list]
        - operators::elementwise_operators_reach_the_last_element[clamp_min-float16]
        - operators::elementwise_operators_reach_the_last_element[clamp_min-float32]
        - operators::gradients_match_the_host[clamp_min-float32]
        - operators::in_place_forms_write_to_their_operand[clamp_min-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[clamp_min-float32]
        - operators::out_forms_write_to_out[clamp_min-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[clamp_min-float32]
        - operators::special_values_match_the_host[clamp_min-float32]
        - operators::special_values_match_the_host[clamp_min-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::clamp_min.out
      reason: aten::clamp_min.out is not supported.
      accepted:
        - dtypes::nan_survives[clamp_min-{bfloat16,float16,float32,float64}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.hinge_embedding_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.hinge_embedding_loss-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hinge_embedding_loss-float64]
        - operators::each_tensor_of_a_list_gets_its_own_result[clamp_min-{number,numbers}]
        - operators::gradients_match_the_host[nn.functional.hinge_embedding_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.hinge_embedding_loss-float32]
        - operators::results_match_the_host[nn.functional.hinge_embedding_loss-float32]
        - training::clipping_does_not_hide_a_nan[None]
    - cause: unsupported
      culprit: aten::convolution_overrideable
      reason: aten::convolution_overrideable is not supported.
      accepted:
        - modules::a_transposed_convolution_stamps_its_kernel_at_each_pixel[{channels last,contiguous,sliced}]
        - modules::convolution_is_a_weighted_sum_over_each_window[dilated-1-{channels last,contiguous,sliced}]
        - modules::convolution_is_a_weighted_sum_over_each_window[dilated-4-{channels last,contiguous,sliced}]
        - modules::convolution_is_a_weighted_sum_over_each_window[plain-1-{channels last,contiguous,sliced}]
        - modules::convolution_is_a_weighted_sum_over_each_window[plain-4-{channels last,contiguous,sliced}]
        - modules::convolution_is_a_weighted_sum_over_each_window[strided and padded-1-{channels last,contiguous,sliced}]
        - modules::convolution_is_a_weighted_sum_over_each_window[strided and padded-4-{channels last,contiguous,sliced}]
        - modules::output_size_chooses_among_the_sizes_that_fit
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.conv_transpose3d-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.conv2d-float32,nn.functional.conv_transpose2d-float32}]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.conv_transpose3d-float32]
        - operators::deterministic_mode_gives_the_same_results[{nn.functional.conv2d-float32,nn.functional.conv3d-float32,nn.functional.conv_transpose2d-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv2d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv3d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv_transpose2d-{bfloat16,float16,float64,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv_transpose3d-{bfloat16,float16,float64,int64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.conv_transpose3d-float32]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.conv2d-float32,nn.functional.conv_transpose2d-float32}]
        - operators::gradients_match_the_host[nn.functional.conv2d-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[{nn.functional.conv3d-float32,nn.functional.conv_transpose2d-float32,nn.functional.conv_transpose3d-float32}]
        - operators::large_operands_are_combined_in_full[nn.functional.conv2d-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[nn.functional.conv_transpose2d-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[nn.functional.conv_transpose3d-float32]
        - operators::layout_does_not_change_results[{nn.functional.conv2d-float32,nn.functional.conv3d-float32,nn.functional.conv_transpose2d-float32}]
        - operators::results_match_the_host[nn.functional.conv_transpose3d-float32]
        - operators::results_match_the_host[{nn.functional.conv2d-float32,nn.functional.conv3d-float32,nn.functional.conv_transpose2d-float32}]
    - cause: unsupported
      culprit: aten::cumsum.out
      reason: aten::cumsum.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[cumsum and prod-{contiguous,sliced,transposed}]
        - dtypes::results_are_accurate_to_the_last_few_bits[cumsum-{float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[cumsum-{bfloat16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[cumsum-float32]
        - operators::deterministic_mode_gives_the_same_results[cumsum-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cumsum-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cumsum-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cumulative_trapezoid-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cumulative_trapezoid-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[{cumsum-float32,cumulative_trapezoid-float32}]
        - operators::gradients_match_the_host[cumsum-{float32,float64}]
        - operators::gradients_match_the_host[cumulative_trapezoid-float32]
        - operators::in_place_forms_write_to_their_operand[cumsum-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[cumsum-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{cumsum-float32,cumulative_trapezoid-float32}]
        - operators::out_forms_write_to_out[cumsum-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{cumsum-float32,cumulative_trapezoid-float32}]
        - operators::special_values_match_the_host[cumsum-float32]
        - operators::special_values_match_the_host[cumsum-{bfloat16,float16}]
        - views_and_copies::kernels_write_to_a_strided_target[cumsum-{offset,sliced}]
    - cause: unsupported
      culprit: aten::div.out_mode
      reason: aten::div.out_mode is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[div-{int16,int32,int64,int8,uint8}]
        - dtypes::integer_arithmetic_matches_python[divide-{int16,int32,int64,int8,uint8}]
        - dtypes::rounding_goes_the_way_python_goes[div-{bfloat16,float16,float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{div.floor_rounding-float32,div.trunc_rounding-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{div.floor_rounding-float32,div.trunc_rounding-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[div.floor_rounding-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[div.floor_rounding-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[div.trunc_rounding-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[div.trunc_rounding-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[{div.floor_rounding-float16,div.trunc_rounding-float16}]
        - operators::elementwise_operators_reach_the_last_element[{div.floor_rounding-float32,div.trunc_rounding-float32}]
        - operators::gradients_match_the_host[{div.floor_rounding-float32,div.trunc_rounding-float32}]
        - operators::in_place_forms_write_to_their_operand[div.floor_rounding-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[div.trunc_rounding-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{div.floor_rounding-float32,div.trunc_rounding-float32}]
        - operators::out_forms_write_to_out[div.floor_rounding-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[div.trunc_rounding-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{div.floor_rounding-float32,div.trunc_rounding-float32}]
        - operators::special_values_match_the_host[div.floor_rounding-{bfloat16,float16}]
        - operators::special_values_match_the_host[div.trunc_rounding-{bfloat16,float16}]
        - operators::special_values_match_the_host[{div.floor_rounding-float32,div.trunc_rounding-float32}]
    - cause: unsupported
      culprit: aten::dot
      reason: aten::dot is not supported.
      accepted:
        - dtypes::half_precision_accumulates_in_float32[dot-{bfloat16,float16}]
        - operators::an_empty_operand_still_gives_a_result[dot-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[matmul-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[dot-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[dot-{complex64,int16,int8}]
        - operators::gradients_match_the_host[dot-float32]
        - operators::gradients_match_the_host[matmul-float32]
        - operators::large_operands_are_combined_in_full[dot-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{__rmatmul__-float32,dot-float32,matmul-float32}]
        - operators::out_forms_write_to_out[dot-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[matmul-float32]
        - operators::results_match_the_host[{__rmatmul__-float32,dot-float32,matmul-float32}]
    - cause: unsupported
      culprit: aten::embedding_renorm_
      reason: aten::embedding_renorm_ is not supported.
      accepted:
        - modules::a_lookup_shortens_long_rows_in_the_table[{Euclidean,sum}]
        - operators::an_index_out_of_range_is_an_error[nn.functional.embedding-renormalised]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.embedding-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.embedding_bag-{bfloat16,float16,float64}]
        - operators::layout_does_not_change_results[{nn.functional.embedding-float32,nn.functional.embedding_bag-float32}]
        - operators::results_match_the_host[{nn.functional.embedding-float32,nn.functional.embedding_bag-float32}]
    - cause: unsupported
      culprit: aten::equal
      reason: aten::equal is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[equal-float32]
        - operators::each_dtype_keeps_its_range_and_precision[equal-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[equal-{complex64,int16,int8}]
        - operators::layout_does_not_change_results[equal-float32]
        - operators::results_match_the_host[equal-float32]
        - views_and_copies::equality_does_not_depend_on_layout[{bfloat16,bool,float16,float32,float64,int16,int32,int64,int8,uint8}]
    - cause: unsupported
      culprit: aten::erf.out
      reason: aten::erf.out is not supported.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[erf-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[erf-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[special.ndtr-{float32,float64}]
        - exact_values::a_value_is_the_formulas[erf-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.ndtr-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[{erf-float32,special.ndtr-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[erf-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[erf-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.ndtr-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.ndtr-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[erf]
        - operators::elementwise_operators_reach_the_last_element[{erf-float16,special.ndtr-float16}]
        - operators::elementwise_operators_reach_the_last_element[{erf-float32,special.ndtr-float32}]
        - operators::gradients_match_the_host[{erf-float32,special.ndtr-float32}]
        - operators::in_place_forms_write_to_their_operand[erf-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{erf-float32,special.ndtr-float32}]
        - operators::out_forms_write_to_out[erf-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[special.ndtr-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{erf-float32,special.ndtr-float32}]
        - operators::special_values_match_the_host[erf-{bfloat16,float16}]
        - operators::special_values_match_the_host[special.ndtr-{bfloat16,float16}]
        - operators::special_values_match_the_host[{erf-float32,special.ndtr-float32}]
    - cause: unsupported
      culprit: aten::exp.out
      reason: aten::exp.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[exp, log and sqrt-{contiguous,sliced,transposed}]
        - autograd::overwriting_a_saved_tensor_is_refused_in_backward[{declared for a list,declared,foreach,in place,out=,through a view}]
        - dtypes::exp_and_log_cover_the_whole_range[{bfloat16,float32}]
        - dtypes::results_are_accurate_to_the_last_few_bits[exp-{float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[exp-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[exp-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.poisson_nll_loss-{float32,float64}]
        - exact_values::a_value_is_the_formulas[exp-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.poisson_nll_loss-{float32,float64}]
        - operators::an_empty_operand_still_gives_a_result[logsumexp-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.kl_div-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.poisson_nll_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{exp-float32,nn.functional.kl_div-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[exp-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[exp-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.kl_div-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.poisson_nll_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.poisson_nll_loss-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[exp]
        - operators::elementwise_operators_reach_the_last_element[exp-float16]
        - operators::elementwise_operators_reach_the_last_element[exp-float32]
        - operators::gradients_hold_at_zeros_and_far_out[{exp-float32,nn.functional.kl_div-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::gradients_match_the_host[exp-{float32,float64}]
        - operators::gradients_match_the_host[{nn.functional.kl_div-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::in_place_forms_write_to_their_operand[exp-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{exp-float32,nn.functional.kl_div-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::out_forms_write_to_out[exp-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[logsumexp-float32]
        - operators::results_match_the_host[{exp-float32,nn.functional.kl_div-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::special_values_match_the_host[exp-float32]
        - operators::special_values_match_the_host[exp-{bfloat16,float16}]
        - torch_func::a_faster_way_refuses_what_it_cannot_do[{hessian,jacobian}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[logsumexp-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::expm1.out
      reason: aten::expm1.out is not supported.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[expm1-{float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[expm1-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[expm1-{float32,float64}]
        - exact_values::a_value_is_the_formulas[expm1-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[expm1-float32]
        - operators::each_dtype_keeps_its_range_and_precision[expm1-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[expm1-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[expm1]
        - operators::elementwise_operators_reach_the_last_element[expm1-float16]
        - operators::elementwise_operators_reach_the_last_element[expm1-float32]
        - operators::gradients_match_the_host[expm1-float32]
        - operators::in_place_forms_write_to_their_operand[expm1-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[expm1-float32]
        - operators::out_forms_write_to_out[expm1-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[expm1-float32]
        - operators::special_values_match_the_host[expm1-float32]
        - operators::special_values_match_the_host[expm1-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::exponential_
      reason: aten::exponential_ is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[exponential-{bfloat16,float16,float64}]
        - operators::in_place_forms_write_to_their_operand[exponential-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[exponential-float32]
        - operators::random_numbers_follow_their_distribution[exponential_]
        - operators::results_match_the_host[exponential-float32]
        - randomness::a_seed_repeats_a_stream_that_does_not_repeat_itself[exponential]
        - randomness::each_element_gets_a_draw_of_its_own[exponential_-3-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[exponential_-5-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[exponential_-6-D-{float16,float32}]
        - randomness::only_draws_on_the_host_advance_the_hosts_stream[exponential]
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream[exponential]
        - views_and_copies::a_random_fill_reaches_a_strided_target[exponential_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::fill_.Scalar
      reason: aten::fill_.Scalar is not supported.
      accepted:
        - dtypes::moving_an_element_does_not_change_it[pad-{bfloat16,bool,complex128,complex64,float16}]
        - dtypes::nan_survives[clamp, bound-{bfloat16,float16}]
        - dtypes::nan_survives[maximum, out-{bfloat16,float16}]
        - dtypes::nan_survives[maximum, second operand-{bfloat16,float16}]
        - dtypes::nan_survives[maximum-{bfloat16,float16}]
        - dtypes::nan_survives[minimum, first operand-{bfloat16,float16}]
        - dtypes::nan_survives[minimum, out-{bfloat16,float16}]
        - dtypes::nan_survives[minimum-{bfloat16,float16}]
        - fuzzing::a_random_call_matches_the_host[{new_full-float16,new_ones-float16}]
        - modules::attention_looks_only_where_the_mask_allows[bfloat16-{an empty row,padding}]
        - modules::attention_looks_only_where_the_mask_allows[float16-{an empty row,padding}]
        - modules::every_parameter_is_born_where_it_was_asked_for[{GroupNorm-float16,LayerNorm-float16,RMSNorm-float16}]
        - operators::an_empty_operand_still_gives_a_result[constant_pad_nd-float16]
        - operators::an_incoming_gradient_may_have_any_layout[{fft.fft2-float32,fft.fftn-float32,fft.ifft2-float32,fft.ifftn-float32}]
        - operators::any_size_may_be_one[{eq-float32,isfinite-float32,isinf-float32,ne-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[constant_pad_nd-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft2-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftn-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft2-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifftn-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fill-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[full-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[full_like-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[isfinite-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[isfinite-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[isreal-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[isreal-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[ldexp-{bfloat16,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[new_full-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[new_ones-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.conv3d-{bfloat16,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hinge_embedding_loss-{bfloat16,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.constant-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.scaled_dot_product_attention-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[ones-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[ones_like-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[scalar_tensor-{bfloat16,bool,float16}]
        - operators::each_dtype_keeps_its_range_and_precision[{constant_pad_nd-complex64,fft.fft-complex64,fft.ifft-complex64,fill-complex64,full-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{full_like-complex64,ldexp-complex64,new_full-complex64,new_ones-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.pad.constant-complex64,ones-complex64,ones_like-complex64,scalar_tensor-complex64}]
        - operators::elementwise_operators_reach_the_last_element[isreal-float32]
        - operators::elementwise_operators_reach_the_last_element[{fill-float16,isreal-float16,ldexp-float16}]
        - operators::gradients_match_the_host[nn.functional.scaled_dot_product_attention-float32]
        - operators::gradients_match_the_host[{fft.fft2-float32,fft.fftn-float32,fft.ifft2-float32,fft.ifftn-float32}]
        - operators::in_place_forms_write_to_their_operand[fill-{bfloat16,bool,float16}]
        - operators::in_place_forms_write_to_their_operand[ldexp-{bfloat16,float16}]
        - operators::layout_does_not_change_results[nn.functional.scaled_dot_product_attention-float32]
        - operators::layout_does_not_change_results[{fft.fft2-float32,fft.fftn-float32,fft.ifft2-float32,fft.ifftn-float32,isreal-float32}]
        - operators::out_forms_write_to_out[fft.fft2-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.fftn-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.ifft2-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.ifftn-{bool,float32,int64}]
        - operators::out_forms_write_to_out[full-{bfloat16,bool,float16}]
        - operators::out_forms_write_to_out[ldexp-{bfloat16,float16}]
        - operators::out_forms_write_to_out[ones-{bfloat16,bool,float16}]
        - operators::results_match_the_host[nn.functional.scaled_dot_product_attention-float32]
        - operators::results_match_the_host[{fft.fft2-float32,fft.fftn-float32,fft.ifft2-float32,fft.ifftn-float32,isreal-float32}]
        - operators::special_values_match_the_host[fill-{bfloat16,float16}]
        - operators::special_values_match_the_host[isreal-float32]
        - operators::special_values_match_the_host[isreal-{bfloat16,float16}]
        - operators::special_values_match_the_host[ldexp-{bfloat16,float16}]
        - optimizers::a_complex_parameter_steps_as_two_real_ones[{Adagrad-False-complex64,Adagrad-True-complex64}]
        - randomness::each_element_gets_a_draw_of_its_own[{broadcast normal-3-D-float16,broadcast normal-5-D-float16,broadcast normal-6-D-float16}]
        - randomness::each_element_gets_a_draw_of_its_own[{expanded bernoulli-3-D-float16,expanded bernoulli-5-D-float16,expanded bernoulli-6-D-float16}]
        - randomness::each_element_gets_a_draw_of_its_own[{expanded normal-3-D-float16,expanded normal-5-D-float16,expanded normal-6-D-float16}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[fill_-{bfloat16,bool,float16}]
    - cause: unsupported
      culprit: aten::fill_.Tensor
      reason: aten::fill_.Tensor is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[cummax-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cummax-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cummin-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cummin-{int16,int8}]
        - operators::gradients_match_the_host[{cummax-float32,cummin-float32}]
        - operators::layout_does_not_change_results[{cummax-float32,cummin-float32}]
        - operators::out_forms_write_to_out[{cummax-float32,cummin-float32}]
        - operators::results_match_the_host[{cummax-float32,cummin-float32}]
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[fill_-{device,host}]
    - cause: unsupported
      culprit: aten::flip
      reason: aten::flip is not supported.
      accepted:
        - autograd::gradients_return_to_the_elements_that_were_read[flip, roll and repeat-{contiguous,sliced,transposed}]
        - dtypes::moving_an_element_does_not_change_it[flip-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - dtypes::moving_an_element_does_not_change_it[where-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - operators::an_incoming_gradient_may_have_any_layout[{flip-float32,fliplr-float32,flipud-float32,rot90-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[flip-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[flip-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fliplr-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fliplr-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[flipud-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[flipud-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[rot90-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[rot90-{complex64,int16,int8}]
        - operators::gradients_match_the_host[{flip-float32,fliplr-float32,flipud-float32,rot90-float32}]
        - operators::large_operands_are_combined_in_full[flip-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{flip-float32,fliplr-float32,flipud-float32,rot90-float32}]
        - operators::results_match_the_host[{flip-float32,fliplr-float32,flipud-float32,rot90-float32}]
        - torch_export::a_custom_operator_stays_one_node[{call,decorator}]
        - views_and_copies::a_million_elements_all_arrive[flip]
    - cause: unsupported
      culprit: aten::floor.out
      reason: aten::floor.out is not supported.
      accepted:
        - autograd::kinks_and_ties_follow_the_conventions[floor is flat]
        - dtypes::rounding_goes_the_way_python_goes[floor-{bfloat16,float16,float32,float64}]
        - dtypes::unary_integer_operators_match_python[floor-{int16,int32,int64,int8,uint8}]
        - operators::an_incoming_gradient_may_have_any_layout[floor-float32]
        - operators::each_dtype_keeps_its_range_and_precision[floor-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[floor-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[floor]
        - operators::elementwise_operators_reach_the_last_element[floor-float16]
        - operators::elementwise_operators_reach_the_last_element[floor-float32]
        - operators::gradients_match_the_host[floor-float32]
        - operators::in_place_forms_write_to_their_operand[floor-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[floor-float32]
        - operators::out_forms_write_to_out[floor-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[floor-float32]
        - operators::special_values_match_the_host[floor-float32]
        - operators::special_values_match_the_host[floor-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::floor_divide
      reason: aten::floor_divide is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[floor_divide-{int16,int32,int64,int8,uint8}]
        - exact_values::a_value_is_the_formulas[floor_divide-{float32,float64}]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[floordiv]
        - fx_tracing::a_number_on_the_left_stays_on_the_left[floordiv]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[floor_divide-float32]
        - operators::each_dtype_keeps_its_range_and_precision[floor_divide-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[floor_divide-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[floor_divide-float16]
        - operators::elementwise_operators_reach_the_last_element[floor_divide-float32]
        - operators::layout_does_not_change_results[floor_divide-float32]
        - operators::results_match_the_host[floor_divide-float32]
        - operators::special_values_match_the_host[floor_divide-float32]
        - operators::special_values_match_the_host[floor_divide-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::floor_divide_.Tensor
      reason: aten::floor_divide_.Tensor is not supported.
      accepted:
        - fx_graph::every_in_place_operator_is_spelt_and_computed_as_in_python[floordiv]
        - operators::in_place_forms_write_to_their_operand[floor_divide-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::fmax.out
      reason: aten::fmax.out is not supported.
      accepted:
        - dtypes::some_operators_drop_nan_on_purpose[{bfloat16,float16,float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[fmax-float32]
        - operators::an_incoming_gradient_may_have_any_layout[fmax-float32]
        - operators::each_dtype_keeps_its_range_and_precision[fmax-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fmax-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[fmax-float16]
        - operators::elementwise_operators_reach_the_last_element[fmax-float32]
        - operators::gradients_match_the_host[fmax-float32]
        - operators::layout_does_not_change_results[fmax-float32]
        - operators::out_forms_write_to_out[fmax-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[fmax-float32]
        - operators::special_values_match_the_host[fmax-float32]
        - operators::special_values_match_the_host[fmax-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::fmod.Tensor_out
      reason: aten::fmod.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[fmod-{int16,int32,int64,int8,uint8}]
        - dtypes::rounding_goes_the_way_python_goes[fmod-{bfloat16,float16,float32,float64}]
        - exact_values::a_slope_is_the_formulas[fmod-{float32,float64}]
        - exact_values::a_value_is_the_formulas[fmod-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[fmod-float32]
        - operators::an_incoming_gradient_may_have_any_layout[fmod-float32]
        - operators::each_dtype_keeps_its_range_and_precision[fmod-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fmod-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[fmod-float16]
        - operators::elementwise_operators_reach_the_last_element[fmod-float32]
        - operators::gradients_match_the_host[fmod-float32]
        - operators::in_place_forms_write_to_their_operand[fmod-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[fmod-float32]
        - operators::out_forms_write_to_out[fmod-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[fmod-float32]
        - operators::special_values_match_the_host[fmod-float32]
        - operators::special_values_match_the_host[fmod-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::frac.out
      reason: aten::frac.out is not supported.
      accepted:
        - dtypes::rounding_goes_the_way_python_goes[frac-{bfloat16,float16,float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[frac-float32]
        - operators::each_dtype_keeps_its_range_and_precision[frac-{bfloat16,float16,float64}]
        - operators::each_tensor_of_a_list_gets_its_own_result[frac]
        - operators::elementwise_operators_reach_the_last_element[frac-float16]
        - operators::elementwise_operators_reach_the_last_element[frac-float32]
        - operators::gradients_match_the_host[frac-float32]
        - operators::in_place_forms_write_to_their_operand[frac-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[frac-float32]
        - operators::out_forms_write_to_out[frac-{bfloat16,float16,float32}]
        - operators::results_match_the_host[frac-float32]
        - operators::special_values_match_the_host[frac-float32]
        - operators::special_values_match_the_host[frac-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::gather.out
      reason: aten::gather.out is not supported.
      accepted:
        - autograd::gradients_return_to_the_elements_that_were_read[repeated gather-{contiguous,sliced,transposed}]
        - autograd_hooks::pinned_copies_stand_in_for_the_saved_tensors
        - dtypes::moving_an_element_does_not_change_it[gather-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - operators::an_incoming_gradient_may_have_any_layout[gather-float32]
        - operators::deterministic_mode_gives_the_same_results[gather-float32]
        - operators::each_dtype_keeps_its_range_and_precision[gather-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[gather-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[take_along_dim-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[take_along_dim-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[gather-float32]
        - operators::gradients_match_the_host[gather-{float32,float64}]
        - operators::gradients_match_the_host[take_along_dim-float32]
        - operators::large_operands_are_combined_in_full[gather-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{gather-float32,take_along_dim-float32}]
        - operators::out_forms_write_to_out[gather-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[take_along_dim-float32]
        - operators::results_match_the_host[{gather-float32,take_along_dim-float32}]
    - cause: unsupported
      culprit: aten::ge.Tensor_out
      reason: aten::ge.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[ge-{int16,int32,int64,int8,uint8}]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[ge]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[ge-float32]
        - operators::each_dtype_keeps_its_range_and_precision[ge-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[ge-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[ge-float16]
        - operators::elementwise_operators_reach_the_last_element[ge-float32]
        - operators::in_place_forms_write_to_their_operand[ge-bool]
        - operators::layout_does_not_change_results[ge-float32]
        - operators::out_forms_write_to_out[ge-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[ge-float32]
        - operators::special_values_match_the_host[ge-float32]
        - operators::special_values_match_the_host[ge-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::gelu.out
      reason: aten::gelu.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[gelu-{contiguous,sliced,transposed}]
        - autograd::second_derivatives_are_the_slopes_of_the_first[gelu]
        - dtypes::a_modest_result_does_not_overflow_on_the_way[gelu-{bfloat16,float16,float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.gelu-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.gelu-{float32,float64}]
        - modules::activations_hold_far_from_zero_and_keep_a_nan[GELU by tanh-{contiguous,sliced}]
        - modules::activations_hold_far_from_zero_and_keep_a_nan[GELU-{contiguous,sliced}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.gelu-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.gelu-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.gelu-float32]
        - operators::gradients_match_the_host[nn.functional.gelu-{bfloat16,float16,float32,float64}]
        - operators::layout_does_not_change_results[nn.functional.gelu-float32]
        - operators::out_forms_write_to_out[nn.functional.gelu-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.gelu-float32]
    - cause: unsupported
      culprit: aten::geometric_
      reason: aten::geometric_ is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[geometric-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[geometric-{int16,int8}]
        - operators::in_place_forms_write_to_their_operand[geometric-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[geometric-float32]
        - operators::random_numbers_follow_their_distribution[geometric_]
        - operators::results_match_the_host[geometric-float32]
        - views_and_copies::a_random_fill_reaches_a_strided_target[geometric_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::gt.Tensor_out
      reason: aten::gt.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[gt-{int16,int32,int64,int8,uint8}]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[gt]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[gt-float32]
        - operators::each_dtype_keeps_its_range_and_precision[gt-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[gt-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[gt-float16]
        - operators::elementwise_operators_reach_the_last_element[gt-float32]
        - operators::in_place_forms_write_to_their_operand[gt-bool]
        - operators::layout_does_not_change_results[gt-float32]
        - operators::out_forms_write_to_out[gt-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[gt-float32]
        - operators::special_values_match_the_host[gt-float32]
        - operators::special_values_match_the_host[gt-{bfloat16,float16}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[gt-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[where-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
    - cause: unsupported
      culprit: aten::hardtanh
      reason: aten::hardtanh is not supported.
      accepted:
        - dtypes::nan_survives[hardtanh-{bfloat16,float16,float32,float64}]
        - fx_tracing::a_layer_can_be_swapped
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.hardtanh-float32,nn.functional.relu6-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hardtanh-{bfloat16,float16,float64,int32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hardtanh-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.relu6-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.relu6-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[{nn.functional.hardtanh-float16,nn.functional.relu6-float16}]
        - operators::elementwise_operators_reach_the_last_element[{nn.functional.hardtanh-float32,nn.functional.relu6-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.hardtanh-float32,nn.functional.relu6-float32}]
        - operators::gradients_match_the_host[{nn.functional.hardtanh-float32,nn.functional.relu6-float32}]
        - operators::layout_does_not_change_results[{nn.functional.hardtanh-float32,nn.functional.relu6-float32}]
        - operators::options_change_the_result_as_on_the_host[nn.functional.hardtanh-{bfloat16,float16,float32}]
        - operators::results_match_the_host[{nn.functional.hardtanh-float32,nn.functional.relu6-float32}]
        - operators::special_values_match_the_host[nn.functional.hardtanh-{bfloat16,float16}]
        - operators::special_values_match_the_host[nn.functional.relu6-{bfloat16,float16}]
        - operators::special_values_match_the_host[{nn.functional.hardtanh-float32,nn.functional.relu6-float32}]
    - cause: unsupported
      culprit: aten::huber_loss
      reason: aten::huber_loss is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.huber_loss-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.huber_loss-{float32,float64}]
        - modules::elementwise_losses_are_the_mean_of_their_formulas[huber-{contiguous,sliced,transposed}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.huber_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.huber_loss-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.huber_loss-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.huber_loss-float32]
        - operators::gradients_match_the_host[nn.functional.huber_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.huber_loss-float32]
        - operators::options_change_the_result_as_on_the_host[nn.functional.huber_loss-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.huber_loss-float32]
    - cause: unsupported
      culprit: aten::hypot.out
      reason: aten::hypot.out is not supported.
      accepted:
        - dtypes::a_modest_result_does_not_overflow_on_the_way[hypot-{bfloat16,float16,float32,float64}]
        - exact_values::a_slope_is_the_formulas[hypot-{float32,float64}]
        - exact_values::a_value_is_the_formulas[hypot-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[hypot-float32]
        - operators::an_incoming_gradient_may_have_any_layout[hypot-float32]
        - operators::each_dtype_keeps_its_range_and_precision[hypot-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[hypot-float16]
        - operators::elementwise_operators_reach_the_last_element[hypot-float32]
        - operators::gradients_match_the_host[hypot-float32]
        - operators::in_place_forms_write_to_their_operand[hypot-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[hypot-float32]
        - operators::out_forms_write_to_out[hypot-{bfloat16,float16,float32}]
        - operators::results_match_the_host[hypot-float32]
        - operators::special_values_match_the_host[hypot-float32]
        - operators::special_values_match_the_host[hypot-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::index_add.out
      reason: aten::index_add.out is not supported.
      accepted:
        - autograd::a_write_through_a_view_redirects_the_gradient[repeated index_add_-contiguous]
        - dtypes::integers_added_at_an_index_are_exact[index_add-{int16,int32,int64,int8,uint8}]
        - operators::an_empty_operand_still_gives_a_result[index_add-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[index_add-float32]
        - operators::deterministic_mode_gives_the_same_results[index_add-float32]
        - operators::each_dtype_keeps_its_range_and_precision[index_add-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_add-{complex64,int16,int8}]
        - operators::gradients_match_the_host[index_add-float32]
        - operators::in_place_forms_write_to_their_operand[index_add-{bfloat16,bool,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[index_add-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[index_add-float32]
        - operators::out_forms_write_to_out[index_add-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[index_add-float32]
        - views_and_copies::an_index_out_of_range_is_an_error[index_add_]
        - views_and_copies::kernels_write_to_a_strided_target[index_add_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::index_copy.out
      reason: aten::index_copy.out is not supported.
      accepted:
        - dtypes::moving_an_element_does_not_change_it[index_copy-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - operators::an_empty_operand_still_gives_a_result[index_copy-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[index_copy-float32]
        - operators::deterministic_mode_gives_the_same_results[index_copy-float32]
        - operators::each_dtype_keeps_its_range_and_precision[index_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_copy-{complex64,int16,int8}]
        - operators::gradients_match_the_host[index_copy-float32]
        - operators::in_place_forms_write_to_their_operand[index_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[index_copy-float32]
        - operators::out_forms_write_to_out[index_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[index_copy-float32]
        - views_and_copies::an_index_out_of_range_is_an_error[index_copy_]
        - views_and_copies::kernels_write_to_a_strided_target[index_copy_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::index_fill_.int_Scalar
      reason: aten::index_fill_.int_Scalar is not supported.
      accepted:
        - dtypes::a_python_number_keeps_all_its_digits[index_fill-{float64,int32,int64}]
        - operators::an_empty_operand_still_gives_a_result[index_fill-{float16,float32}]
        - operators::deterministic_mode_gives_the_same_results[index_fill-float32]
        - operators::each_dtype_keeps_its_range_and_precision[index_fill-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_fill-{complex64,int16,int8}]
        - operators::gradients_match_the_host[index_fill-float32]
        - operators::in_place_forms_write_to_their_operand[index_fill-float32]
        - operators::layout_does_not_change_results[index_fill-float32]
        - operators::results_match_the_host[index_fill-float32]
        - views_and_copies::an_index_out_of_range_is_an_error[index_fill_]
    - cause: unsupported
      culprit: aten::index_select
      reason: aten::index_select is not supported.
      accepted:
        - autograd::gradients_return_to_the_elements_that_were_read[repeated index_select-{contiguous,sliced,transposed}]
        - dtypes::moving_an_element_does_not_change_it[index_select-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - modules::a_pretrained_table_learns_only_when_thawed
        - modules::packed_sequences_keep_their_own_lengths_and_states[GRU-from a state-{1,2}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[LSTM-from a state-{1,2}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[projected LSTM-from a state-{1,2}]
        - operators::an_empty_batch_gives_zero_gradients[{index_select-float32,nn.functional.embedding-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{index_select-float32,nn.functional.embedding-float32}]
        - operators::an_index_out_of_range_is_an_error[index_select-last]
        - operators::deterministic_mode_gives_the_same_results[{index_select-float32,nn.functional.embedding-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[index_select-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_select-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.embedding-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[index_select-float32]
        - operators::gradients_match_the_host[index_select-{float32,float64}]
        - operators::gradients_match_the_host[nn.functional.embedding-{bfloat16,float16,float32,float64}]
        - operators::large_operands_are_combined_in_full[index_select-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[nn.functional.embedding-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{index_select-float32,nn.functional.embedding-float32}]
        - operators::options_change_the_result_as_on_the_host[nn.functional.embedding-{bfloat16,float16,float32}]
        - operators::results_match_the_host[{index_select-float32,nn.functional.embedding-float32}]
        - optimizers::a_sparse_gradient_gives_the_dense_step[Adagrad-{False,True}]
        - optimizers::a_sparse_gradient_gives_the_dense_step[SGD-{False,True}]
        - views_and_copies::a_copy_shares_nothing_with_its_source[index_select]
        - views_and_copies::a_million_elements_all_arrive[index_select]
        - views_and_copies::an_index_out_of_range_is_an_error[{embedding,index_select}]
        - your_model::eager_on_the_device_matches_the_host
    - cause: unsupported
      culprit: aten::isin.Tensor_Tensor_out
      reason: aten::isin.Tensor_Tensor_out is not supported.
      accepted:
        - dtypes::integers_are_ordered_exactly[isin-{int16,int32,int64,int8,uint8}]
        - operators::a_hair_decides_a_count_or_a_choice[isin-float32]
        - operators::an_empty_operand_still_gives_a_result[isin-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[isin-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[isin-{int16,int8}]
        - operators::layout_does_not_change_results[isin-float32]
        - operators::out_forms_write_to_out[isin-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[isin-float32]
    - cause: unsupported
      culprit: aten::isnan
      reason: aten::isnan is not supported.
      accepted:
        - dtypes::nan_survives[mul-{bfloat16,float16,float32,float64}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{max.reduction_no_dim-float32,min.reduction_no_dim-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[isclose-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[isclose-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[isnan-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[isnan-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[isnan-float16]
        - operators::elementwise_operators_reach_the_last_element[isnan-float32]
        - operators::gradients_match_the_host[{max.reduction_no_dim-float32,min.reduction_no_dim-float32}]
        - operators::layout_does_not_change_results[{isclose-float32,isnan-float32}]
        - operators::results_match_the_host[{isclose-float32,isnan-float32}]
        - operators::special_values_match_the_host[isnan-float32]
        - operators::special_values_match_the_host[isnan-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::le.Tensor_out
      reason: aten::le.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[le-{int16,int32,int64,int8,uint8}]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[le]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{isclose-float32,le-float32}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[isclose-float32]
        - operators::each_dtype_keeps_its_range_and_precision[allclose-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[allclose-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[isclose-{bfloat16,bool,float16,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[isclose-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[le-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[le-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[{isclose-float16,le-float16}]
        - operators::elementwise_operators_reach_the_last_element[{isclose-float32,le-float32}]
        - operators::in_place_forms_write_to_their_operand[le-bool]
        - operators::layout_does_not_change_results[{allclose-float32,isclose-float32,le-float32}]
        - operators::out_forms_write_to_out[le-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{allclose-float32,isclose-float32,le-float32}]
        - operators::special_values_match_the_host[isclose-{bfloat16,float16}]
        - operators::special_values_match_the_host[le-{bfloat16,float16}]
        - operators::special_values_match_the_host[{isclose-float32,le-float32}]
    - cause: unsupported
      culprit: aten::leaky_relu.out
      reason: aten::leaky_relu.out is not supported.
      accepted:
        - dtypes::nan_survives[leaky_relu-{bfloat16,float16,float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.leaky_relu-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.leaky_relu-{float32,float64}]
        - modules::a_sequence_runs_its_layers_in_order_under_their_names
        - modules::activations_hold_far_from_zero_and_keep_a_nan[LeakyReLU-{contiguous,sliced}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.leaky_relu-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.leaky_relu-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.leaky_relu-float32]
        - operators::gradients_match_the_host[nn.functional.leaky_relu-{float32,float64}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.leaky_relu-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[nn.functional.leaky_relu-float32]
        - operators::options_change_the_result_as_on_the_host[nn.functional.leaky_relu-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.leaky_relu-float32]
    - cause: unsupported
      culprit: aten::lerp.Scalar_out
      reason: aten::lerp.Scalar_out is not supported.
      accepted:
        - distributed_checkpoint::asking_for_a_fresh_optimizers_state_does_not_change_its_first_step[Adam]
        - operators::each_dtype_keeps_its_range_and_precision[lerp-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[lerp-{bfloat16,float16,float64}]
        - operators::each_tensor_of_a_list_gets_its_own_result[lerp-list-number]
        - operators::gradients_match_the_host[lerp-float32]
        - operators::in_place_forms_write_to_their_operand[lerp-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[lerp-float32]
        - operators::out_forms_write_to_out[lerp-{bfloat16,float16,float32}]
        - operators::results_match_the_host[lerp-float32]
        - operators::special_values_match_the_host[lerp-float32]
        - operators::special_values_match_the_host[lerp-{bfloat16,float16}]
        - optimizers::a_capturable_step_is_right_and_reads_nothing_back_or_is_refused[{AdamW,Adam}]
        - optimizers::a_differentiable_step_has_the_slope_of_its_rule[{AdamW,Adam}]
        - optimizers::a_half_precision_step_moves_every_element[Adam-foreach-{bfloat16,float16}]
        - optimizers::a_half_precision_step_moves_every_element[Adam-loop-{bfloat16,float16}]
        - optimizers::each_implementation_runs_its_own_kernels[Adam-{foreach,loop}]
        - optimizers::each_implementation_runs_its_own_kernels[AdamW-{foreach,loop}]
        - optimizers::each_of_many_parameters_keeps_its_own_count_of_steps[AdamW]
        - optimizers::optimizers_follow_their_rules_in_every_layout[Adam-foreach-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[Adam-loop-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[{Adam amsgrad-foreach-dense,Adam amsgrad-loop-dense,AdamW-foreach-dense,AdamW-loop-dense}]
        - optimizers::zero_is_a_valid_setting[{Adam at rest,Adam by signs}]
        - views_and_copies::kernels_write_to_a_strided_target[lerp_-{offset,sliced}]
        - views_and_copies::out_may_be_one_of_the_operands[lerp]
        - your_model_on_device::an_optimizer_step_matches_the_host
    - cause: unsupported
      culprit: aten::lerp.Tensor_out
      reason: aten::lerp.Tensor_out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[lerp-{float32,float64}]
        - exact_values::a_value_is_the_formulas[lerp-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[lerp-float32]
        - operators::each_dtype_keeps_its_range_and_precision[lerp-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[lerp-{bfloat16,float16,float64}]
        - operators::each_tensor_of_a_list_gets_its_own_result[lerp-list-list]
        - operators::gradients_match_the_host[lerp-float32]
        - operators::in_place_forms_write_to_their_operand[lerp-float32]
        - operators::layout_does_not_change_results[lerp-float32]
        - operators::out_forms_write_to_out[lerp-{bfloat16,float16,float32}]
        - operators::results_match_the_host[lerp-float32]
        - operators::special_values_match_the_host[lerp-float32]
        - operators::special_values_match_the_host[lerp-{bfloat16,float16}]
        - optimizers::settings_may_be_tensors_of_one_element[Adam-()]
    - cause: unsupported
      culprit: aten::linalg_vector_norm.out
      reason: aten::linalg_vector_norm.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[norm and logsumexp-{contiguous,sliced,transposed}]
        - autograd::kinks_and_ties_follow_the_conventions[norm is flat at zero]
        - autograd::second_derivatives_are_the_slopes_of_the_first[normalize]
        - dtypes::half_precision_accumulates_in_float32[vector_norm-{bfloat16,float16}]
        - dtypes::results_are_accurate_to_the_last_few_bits[vector_norm-{float32,float64}]
        - operators::an_empty_operand_still_gives_a_result[linalg.norm-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[linalg.vector_norm-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{linalg.matrix_norm-float32,linalg.norm-float32,linalg.norm.subgradients_at_zero-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{linalg.vector_norm-float32,masked.normalize-float32,norm-float32,norm.inf-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.cosine_similarity-float32,nn.functional.normalize-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.matrix_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.norm.subgradients_at_zero-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.vector_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.normalize-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.cosine_similarity-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.normalize-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[norm.fro-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[norm.inf-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.matrix_norm-complex64,linalg.norm-complex64,linalg.norm.subgradients_at_zero-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.vector_norm-complex64,masked.normalize-complex64,nn.functional.normalize-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{norm-complex64,norm.fro-complex64,norm.inf-complex64}]
        - operators::each_tensor_of_a_list_gets_its_own_result[norm]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.cosine_similarity-float32,nn.functional.normalize-float32}]
        - operators::gradients_match_the_host[{linalg.matrix_norm-float32,linalg.norm-float32,linalg.norm.subgradients_at_zero-float32}]
        - operators::gradients_match_the_host[{linalg.vector_norm-float32,masked.normalize-float32,norm-float32,norm.fro-float32,norm.inf-float32}]
        - operators::gradients_match_the_host[{nn.functional.cosine_similarity-float32,nn.functional.normalize-float32}]
        - operators::large_operands_are_combined_in_full[linalg.vector_norm-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{linalg.matrix_norm-float32,linalg.norm-float32,linalg.norm.subgradients_at_zero-float32}]
        - operators::layout_does_not_change_results[{linalg.vector_norm-float32,masked.normalize-float32,nn.functional.cosine_similarity-float32}]
        - operators::layout_does_not_change_results[{nn.functional.normalize-float32,norm-float32,norm.fro-float32,norm.inf-float32}]
        - operators::out_forms_write_to_out[linalg.matrix_norm-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[linalg.norm-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[linalg.norm.subgradients_at_zero-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[linalg.vector_norm-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[nn.functional.normalize-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[norm-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[norm.fro-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[norm.inf-{bfloat16,float16,float32}]
        - operators::results_match_the_host[{linalg.matrix_norm-float32,linalg.norm-float32,linalg.norm.subgradients_at_zero-float32,linalg.vector_norm-float32}]
        - operators::results_match_the_host[{masked.norm-float32,masked.normalize-float32,nn.functional.cosine_similarity-float32}]
        - operators::results_match_the_host[{nn.functional.normalize-float32,norm-float32,norm.fro-float32,norm.inf-float32}]
        - training::a_vanishing_gradient_is_left_alone[{0,1e-07}]
        - training::clipping_scales_all_gradients_by_one_factor[1-0.5-{False,None}]
        - training::clipping_scales_all_gradients_by_one_factor[1-100-{False,None}]
        - training::clipping_scales_all_gradients_by_one_factor[2-0.5-{False,None}]
        - training::clipping_scales_all_gradients_by_one_factor[2-100-{False,None}]
        - training::clipping_scales_all_gradients_by_one_factor[inf-0.5-{False,None}]
        - training::clipping_scales_all_gradients_by_one_factor[inf-100-{False,None}]
        - training::measuring_and_scaling_can_be_done_apart[{a generator,a tensor}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[vector_norm-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::log.out
      reason: aten::log.out is not supported.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[log-{float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[log-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[log-{float32,float64}]
        - exact_values::a_value_is_the_formulas[log-{float32,float64}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.poisson_nll_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[log-float32]
        - operators::each_dtype_keeps_its_range_and_precision[log-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[log-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.poisson_nll_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.poisson_nll_loss-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[log]
        - operators::elementwise_operators_reach_the_last_element[log-float16]
        - operators::elementwise_operators_reach_the_last_element[log-float32]
        - operators::gradients_hold_at_zeros_and_far_out[{log-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::gradients_match_the_host[log-{float32,float64}]
        - operators::gradients_match_the_host[nn.functional.poisson_nll_loss-float32]
        - operators::in_place_forms_write_to_their_operand[log-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{log-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::out_forms_write_to_out[log-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{log-float32,nn.functional.poisson_nll_loss-float32}]
        - operators::special_values_match_the_host[log-float32]
        - operators::special_values_match_the_host[log-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::log1p.out
      reason: aten::log1p.out is not supported.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[log1p-{float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[log1p-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[log1p-{float32,float64}]
        - exact_values::a_value_is_the_formulas[log1p-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[log1p-float32]
        - operators::each_dtype_keeps_its_range_and_precision[log1p-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[log1p-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[log1p]
        - operators::elementwise_operators_reach_the_last_element[log1p-float16]
        - operators::elementwise_operators_reach_the_last_element[log1p-float32]
        - operators::gradients_match_the_host[log1p-float32]
        - operators::in_place_forms_write_to_their_operand[log1p-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[log1p-float32]
        - operators::out_forms_write_to_out[log1p-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[log1p-float32]
        - operators::special_values_match_the_host[log1p-float32]
        - operators::special_values_match_the_host[log1p-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::log_normal_
      reason: aten::log_normal_ is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[log_normal-{bfloat16,float16,float64}]
        - operators::in_place_forms_write_to_their_operand[log_normal-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[log_normal-float32]
        - operators::random_numbers_follow_their_distribution[log_normal_]
        - operators::results_match_the_host[log_normal-float32]
        - views_and_copies::a_random_fill_reaches_a_strided_target[log_normal_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::log_sigmoid_forward
      reason: aten::log_sigmoid_forward is not supported.
      accepted:
        - autograd::second_derivatives_are_the_slopes_of_the_first[log_sigmoid]
        - dtypes::a_modest_result_does_not_overflow_on_the_way[logsigmoid-{bfloat16,float16,float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.binary_cross_entropy_with_logits-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.logsigmoid-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.binary_cross_entropy_with_logits-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.logsigmoid-{float32,float64}]
        - modules::elementwise_losses_are_the_mean_of_their_formulas[binary-{contiguous,sliced,transposed}]
        - modules::pos_weight_scales_only_the_positive_part
        - operators::an_empty_operand_still_gives_a_result[nn.functional.binary_cross_entropy_with_logits-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.binary_cross_entropy_with_logits-float32,nn.functional.logsigmoid-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.binary_cross_entropy_with_logits-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.logsigmoid-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.multilabel_soft_margin_loss-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.logsigmoid-float16]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.logsigmoid-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.multilabel_soft_margin_loss-float32]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.binary_cross_entropy_with_logits-float32,nn.functional.logsigmoid-float32}]
        - operators::gradients_match_the_host[nn.functional.multilabel_soft_margin_loss-float32]
        - operators::gradients_match_the_host[{nn.functional.binary_cross_entropy_with_logits-float32,nn.functional.logsigmoid-float32}]
        - operators::layout_does_not_change_results[nn.functional.multilabel_soft_margin_loss-float32]
        - operators::layout_does_not_change_results[{nn.functional.binary_cross_entropy_with_logits-float32,nn.functional.logsigmoid-float32}]
        - operators::results_match_the_host[nn.functional.multilabel_soft_margin_loss-float32]
        - operators::results_match_the_host[{nn.functional.binary_cross_entropy_with_logits-float32,nn.functional.logsigmoid-float32}]
        - operators::special_values_match_the_host[nn.functional.logsigmoid-float32]
        - operators::special_values_match_the_host[nn.functional.logsigmoid-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::logical_and.out
      reason: aten::logical_and.out is not supported.
      accepted:
        - dtypes::any_number_but_zero_is_true[{bfloat16,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[logical_and-float32]
        - operators::each_dtype_keeps_its_range_and_precision[logical_and-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logical_and-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[logical_and-float16]
        - operators::elementwise_operators_reach_the_last_element[logical_and-float32]
        - operators::in_place_forms_write_to_their_operand[logical_and-bool]
        - operators::layout_does_not_change_results[logical_and-float32]
        - operators::out_forms_write_to_out[logical_and-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[logical_and-float32]
        - operators::special_values_match_the_host[logical_and-float32]
        - operators::special_values_match_the_host[logical_and-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::logical_not.out
      reason: aten::logical_not.out is not supported.
      accepted:
        - dtypes::unary_integer_operators_match_python[logical_not-{int16,int32,int64,int8,uint8}]
        - operators::an_empty_operand_still_gives_a_result[nanmean-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nanmean-float32]
        - operators::each_dtype_keeps_its_range_and_precision[logical_not-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logical_not-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nanmean-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[logical_not-float16]
        - operators::elementwise_operators_reach_the_last_element[logical_not-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nanmean-float32]
        - operators::gradients_match_the_host[nanmean-float32]
        - operators::in_place_forms_write_to_their_operand[logical_not-bool]
        - operators::layout_does_not_change_results[{logical_not-float32,nanmean-float32}]
        - operators::out_forms_write_to_out[logical_not-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[nanmean-{bfloat16,float16,float32}]
        - operators::results_match_the_host[{logical_not-float32,nanmean-float32}]
        - operators::special_values_match_the_host[logical_not-{bfloat16,float16}]
        - operators::special_values_match_the_host[nanmean-{bfloat16,float16}]
        - operators::special_values_match_the_host[{logical_not-float32,nanmean-float32}]
    - cause: unsupported
      culprit: aten::logical_or.out
      reason: aten::logical_or.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[logical_or-float32]
        - operators::each_dtype_keeps_its_range_and_precision[logical_or-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logical_or-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[logical_or-float16]
        - operators::elementwise_operators_reach_the_last_element[logical_or-float32]
        - operators::in_place_forms_write_to_their_operand[logical_or-bool]
        - operators::layout_does_not_change_results[logical_or-float32]
        - operators::out_forms_write_to_out[logical_or-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[logical_or-float32]
        - operators::special_values_match_the_host[logical_or-float32]
        - operators::special_values_match_the_host[logical_or-{bfloat16,float16}]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[logical_or_-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
    - cause: unsupported
      culprit: aten::logical_xor.out
      reason: aten::logical_xor.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[logical_xor-float32]
        - operators::each_dtype_keeps_its_range_and_precision[diff-bool]
        - operators::each_dtype_keeps_its_range_and_precision[logical_xor-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logical_xor-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[logical_xor-float16]
        - operators::elementwise_operators_reach_the_last_element[logical_xor-float32]
        - operators::in_place_forms_write_to_their_operand[logical_xor-bool]
        - operators::layout_does_not_change_results[logical_xor-float32]
        - operators::out_forms_write_to_out[logical_xor-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[logical_xor-float32]
        - operators::special_values_match_the_host[logical_xor-float32]
        - operators::special_values_match_the_host[logical_xor-{bfloat16,float16}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[logical_xor-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
    - cause: unsupported
      culprit: aten::lt.Scalar_out
      reason: aten::lt.Scalar_out is not supported.
      accepted:
        - dtypes::a_number_counts_only_by_its_kind[int64<float]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.gaussian_nll_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.gaussian_nll_loss-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.gaussian_nll_loss-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[lt-float16]
        - operators::elementwise_operators_reach_the_last_element[lt-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.gaussian_nll_loss-float32]
        - operators::gradients_match_the_host[nn.functional.gaussian_nll_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.gaussian_nll_loss-float32]
        - operators::results_match_the_host[nn.functional.gaussian_nll_loss-float32]
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[index_put_-{device,host}]
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[masked_fill-{device,host}]
    - cause: unsupported
      culprit: aten::lt.Tensor_out
      reason: aten::lt.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[lt-{int16,int32,int64,int8,uint8}]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[lt]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[lt-float32]
        - operators::each_dtype_keeps_its_range_and_precision[lt-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[lt-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[lt-float16]
        - operators::elementwise_operators_reach_the_last_element[lt-float32]
        - operators::in_place_forms_write_to_their_operand[lt-bool]
        - operators::layout_does_not_change_results[lt-float32]
        - operators::out_forms_write_to_out[lt-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[lt-float32]
        - operators::special_values_match_the_host[lt-float32]
        - operators::special_values_match_the_host[lt-{bfloat16,float16}]
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[lt-{device,host}]
    - cause: unsupported
      culprit: aten::masked_fill_.Scalar
      reason: aten::masked_fill_.Scalar is not supported.
      accepted:
        - dtypes::a_large_python_integer_arrives_whole
        - dtypes::a_python_number_keeps_all_its_digits[masked_fill-{float64,int32,int64}]
        - modules::a_mask_of_the_wrong_type_is_called_by_its_name[{attention,encoder}]
        - modules::a_transformer_layer_is_right_beyond_one_tile[{contiguous,transposed}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[both-norm after-{False,True}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[both-norm first-{False,True}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[future-norm after-{False,True}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[future-norm first-{False,True}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[padding-norm after-{False,True}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[padding-norm first-{False,True}]
        - modules::each_operand_keeps_its_role_in_cross_attention[{xnw,xny,xxz,xyY,xyw,xyy,xzx}]
        - modules::multihead_attention_gives_one_answer_by_every_route[both-False-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[both-True-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[future-False-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[future-True-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[padding-False-{False,True}]
        - modules::multihead_attention_gives_one_answer_by_every_route[padding-True-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[another encoder-evaluation-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[another encoder-frozen-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[another encoder-training-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[attention-evaluation-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[attention-frozen-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[attention-training-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[encoder-evaluation-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[encoder-frozen-{False,True}]
        - modules::the_fast_path_is_taken_just_when_nothing_is_learnt[encoder-training-{False,True}]
        - operators::gradients_match_the_host[masked_fill-float32]
        - operators::in_place_forms_write_to_their_operand[masked_fill-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[masked_fill-float32]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[masked_fill_-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - views_and_copies::kernels_write_to_a_strided_target[masked_fill_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::max.dim_max
      reason: aten::max.dim_max is not supported.
      accepted:
        - autograd::kinks_and_ties_follow_the_conventions[max with a dim takes the first]
        - dtypes::nan_survives[max-{bfloat16,float16,float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[max.reduction_with_dim-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[max.reduction_with_dim-{int16,int8}]
        - operators::gradients_match_the_host[max.reduction_with_dim-float32]
        - operators::large_operands_are_combined_in_full[max.reduction_with_dim-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[max.reduction_with_dim-float32]
        - operators::out_forms_write_to_out[max.reduction_with_dim-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[max.reduction_with_dim-float32]
        - operators::special_values_match_the_host[max.reduction_with_dim-float32]
        - operators::special_values_match_the_host[max.reduction_with_dim-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::max_pool2d_with_indices.out
      reason: aten::max_pool2d_with_indices.out is not supported.
      accepted:
        - modules::ceil_mode_keeps_the_windows_that_hang_over
        - modules::pooling_treats_the_border_as_documented[max-{channels last,contiguous,sliced}]
        - operators::an_incoming_gradient_may_have_any_layout[max_pool2d_with_indices_backward-float32]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.max_pool2d-float32]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.max_pool2d-float32]
        - operators::each_dtype_keeps_its_range_and_precision[max_pool2d_with_indices_backward-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_pool2d-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_pool2d-{int16,int8}]
        - operators::gradients_match_the_host[max_pool2d_with_indices_backward-float32]
        - operators::gradients_match_the_host[nn.functional.max_pool2d-{float32,float64}]
        - operators::large_operands_are_combined_in_full[nn.functional.max_pool2d-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{max_pool2d_with_indices_backward-float32,nn.functional.max_pool2d-float32}]
        - operators::results_match_the_host[{max_pool2d_with_indices_backward-float32,nn.functional.max_pool2d-float32}]
        - operators::special_values_match_the_host[nn.functional.max_pool2d-float32]
        - operators::special_values_match_the_host[nn.functional.max_pool2d-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::maximum.out
      reason: aten::maximum.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[maximum and where-{contiguous,sliced,transposed}]
        - autograd::kinks_and_ties_follow_the_conventions[maximum shares a tie]
        - dtypes::integers_are_ordered_exactly[maximum-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[maximum, out-{float32,float64}]
        - dtypes::nan_survives[maximum, second operand-{float32,float64}]
        - dtypes::nan_survives[maximum-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{max.binary-float32,maximum-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[max.binary-float32]
        - operators::an_incoming_gradient_may_have_any_layout[maximum-float32]
        - operators::each_dtype_keeps_its_range_and_precision[max.binary-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[max.binary-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[maximum-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[maximum-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[maximum-list]
        - operators::elementwise_operators_reach_the_last_element[{max.binary-float16,maximum-float16}]
        - operators::elementwise_operators_reach_the_last_element[{max.binary-float32,maximum-float32}]
        - operators::gradients_match_the_host[max.binary-float32]
        - operators::gradients_match_the_host[maximum-float32]
        - operators::layout_does_not_change_results[{max.binary-float32,maximum-float32}]
        - operators::options_change_the_result_as_on_the_host[maximum-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[maximum-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{max.binary-float32,maximum-float32}]
        - operators::special_values_match_the_host[max.binary-{bfloat16,float16}]
        - operators::special_values_match_the_host[maximum-{bfloat16,float16}]
        - operators::special_values_match_the_host[{max.binary-float32,maximum-float32}]
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[maximum-{device,host}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[maximum-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
    - cause: unsupported
      culprit: aten::mean.out
      reason: aten::mean.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[mean and var-{contiguous,sliced,transposed}]
        - autograd::gradients_return_to_the_elements_that_were_read[boolean mask-{contiguous,sliced,transposed}]
        - dtypes::half_precision_accumulates_in_float32[mean-{bfloat16,float16}]
        - dtypes::results_are_accurate_to_the_last_few_bits[mean-{float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[mean-{bfloat16,float32}]
        - operators::an_empty_operand_still_gives_a_result[mean-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.l1_loss-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.smooth_l1_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[mean-float32]
        - operators::each_dtype_keeps_its_range_and_precision[mean-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.adaptive_avg_pool3d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.l1_loss-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{mean-complex64,nn.functional.l1_loss-complex64}]
        - operators::gradients_hold_at_zeros_and_far_out[{mean-float32,nn.functional.l1_loss-float32}]
        - operators::gradients_match_the_host[mean-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[{nn.functional.adaptive_avg_pool3d-float32,nn.functional.l1_loss-float32,nn.functional.smooth_l1_loss-float32}]
        - operators::large_operands_are_combined_in_full[mean-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{mean-float32,nn.functional.adaptive_avg_pool3d-float32,nn.functional.l1_loss-float32}]
        - operators::out_forms_write_to_out[mean-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.smooth_l1_loss-float32]
        - operators::results_match_the_host[{mean-float32,nn.functional.adaptive_avg_pool3d-float32,nn.functional.l1_loss-float32}]
        - operators::special_values_match_the_host[mean-{bfloat16,float16}]
        - operators::special_values_match_the_host[nn.functional.adaptive_avg_pool3d-{bfloat16,float16}]
        - operators::special_values_match_the_host[{mean-float32,nn.functional.adaptive_avg_pool3d-float32}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[mean-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::median
      reason: aten::median is not supported.
      accepted:
        - dtypes::integers_are_ordered_exactly[median-{int16,int32,int64,int8,uint8}]
        - operators::an_empty_operand_still_gives_a_result[median-{float16,float32}]
        - operators::deterministic_mode_gives_the_same_results[median-float32]
        - operators::each_dtype_keeps_its_range_and_precision[median-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[median-{int16,int8}]
        - operators::gradients_match_the_host[median-float32]
        - operators::layout_does_not_change_results[median-float32]
        - operators::results_match_the_host[median-float32]
        - operators::special_values_match_the_host[median-float32]
        - operators::special_values_match_the_host[median-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::median.dim_values
      reason: aten::median.dim_values is not supported.
      accepted:
        - dtypes::nan_survives[median-{bfloat16,float16,float32,float64}]
        - operators::deterministic_mode_gives_the_same_results[median-float32]
        - operators::each_dtype_keeps_its_range_and_precision[median-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[median-{int16,int8}]
        - operators::gradients_match_the_host[median-float32]
        - operators::large_operands_are_combined_in_full[median-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[median-float32]
        - operators::results_match_the_host[median-float32]
        - operators::special_values_match_the_host[median-float32]
        - operators::special_values_match_the_host[median-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::min.dim_min
      reason: aten::min.dim_min is not supported.
      accepted:
        - dtypes::integers_are_ordered_exactly[min-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[min-{bfloat16,float16,float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[min.reduction_with_dim-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[min.reduction_with_dim-{int16,int8}]
        - operators::gradients_match_the_host[min.reduction_with_dim-float32]
        - operators::large_operands_are_combined_in_full[min.reduction_with_dim-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[min.reduction_with_dim-float32]
        - operators::out_forms_write_to_out[min.reduction_with_dim-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[min.reduction_with_dim-float32]
        - operators::special_values_match_the_host[min.reduction_with_dim-float32]
        - operators::special_values_match_the_host[min.reduction_with_dim-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::minimum.out
      reason: aten::minimum.out is not supported.
      accepted:
        - dtypes::integers_are_ordered_exactly[minimum-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[minimum, first operand-{float32,float64}]
        - dtypes::nan_survives[minimum, out-{float32,float64}]
        - dtypes::nan_survives[minimum-{float32,float64}]
        - fx_graph::a_graph_runs_on_any_dtype_and_layout[float16-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - fx_graph::a_graph_runs_on_any_dtype_and_layout[float32-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - fx_graph::a_graph_runs_on_any_dtype_and_layout[float64-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - fx_graph::a_graph_runs_on_any_dtype_and_layout[int64-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - fx_graph::a_graph_runs_on_any_dtype_and_layout[uint8-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{min.binary-float32,minimum-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[min.binary-float32]
        - operators::an_incoming_gradient_may_have_any_layout[minimum-float32]
        - operators::each_dtype_keeps_its_range_and_precision[min.binary-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[min.binary-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[minimum-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[minimum-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[minimum-list]
        - operators::elementwise_operators_reach_the_last_element[{min.binary-float16,minimum-float16}]
        - operators::elementwise_operators_reach_the_last_element[{min.binary-float32,minimum-float32}]
        - operators::gradients_match_the_host[min.binary-float32]
        - operators::gradients_match_the_host[minimum-float32]
        - operators::layout_does_not_change_results[{min.binary-float32,minimum-float32}]
        - operators::options_change_the_result_as_on_the_host[minimum-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[minimum-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{min.binary-float32,minimum-float32}]
        - operators::special_values_match_the_host[min.binary-{bfloat16,float16}]
        - operators::special_values_match_the_host[minimum-{bfloat16,float16}]
        - operators::special_values_match_the_host[{min.binary-float32,minimum-float32}]
        - views_and_copies::out_may_be_one_of_the_operands[minimum]
    - cause: unsupported
      culprit: aten::mm.out
      reason: aten::mm.out is not supported.
      accepted:
        - device_runtime::training_does_not_leak[accelerator]
        - dtypes::results_are_accurate_to_the_last_few_bits[mm-{float32,float64}]
        - fx_graph::every_in_place_operator_is_spelt_and_computed_as_in_python[matmul]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[matmul]
        - fx_passes::each_stage_sets_grad_mode_itself[plain]
        - operators::an_empty_operand_still_gives_a_result[linalg.multi_dot-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[matmul-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[mm-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[linalg.multi_dot-float32]
        - operators::an_incoming_gradient_may_have_any_layout[mm-float32]
        - operators::each_dtype_keeps_its_range_and_precision[__rmatmul__-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rmatmul__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.multi_dot-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.multi_dot-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[matmul-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[matmul-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[mm-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mm-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[{matmul-float32,mm-float32}]
        - operators::gradients_match_the_host[matmul-{float32,float64}]
        - operators::gradients_match_the_host[mm-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[{__rmatmul__-float32,linalg.multi_dot-float32}]
        - operators::large_operands_are_combined_in_full[mm-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{__rmatmul__-float32,linalg.multi_dot-float32,matmul-float32,mm-float32}]
        - operators::out_forms_write_to_out[linalg.multi_dot-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[matmul-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[mm-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{__rmatmul__-float32,linalg.multi_dot-float32,matmul-float32,mm-float32}]
        - operators::special_values_match_the_host[mm-float32]
        - operators::special_values_match_the_host[mm-{bfloat16,float16}]
        - views_and_copies::kernels_write_to_a_strided_target[mm-{offset,sliced}]
        - your_model_on_device::the_gradients_match_the_host
    - cause: unsupported
      culprit: aten::mse_loss.out
      reason: aten::mse_loss.out is not supported.
      accepted:
        - modules::elementwise_losses_are_the_mean_of_their_formulas[squared-{contiguous,sliced,transposed}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.mse_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.mse_loss-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.mse_loss-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.mse_loss-float32]
        - operators::gradients_match_the_host[nn.functional.mse_loss-{bfloat16,float16,float32,float64}]
        - operators::layout_does_not_change_results[nn.functional.mse_loss-float32]
        - operators::results_match_the_host[nn.functional.mse_loss-float32]
    - cause: unsupported
      culprit: aten::multinomial
      reason: aten::multinomial is not supported.
      accepted:
        - operators::drawing_without_replacement_repeats_nothing[{4099,7}]
        - operators::each_dtype_keeps_its_range_and_precision[multinomial-{bfloat16,float16,float64}]
        - operators::layout_does_not_change_results[multinomial-float32]
        - operators::random_numbers_follow_their_distribution[multinomial]
        - operators::results_match_the_host[multinomial-float32]
        - randomness::a_call_repeats_no_part_of_the_last[multinomial-{1000,100}]
        - randomness::a_certain_outcome_always_comes[multinomial-contiguous-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[multinomial-offset-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[multinomial-sliced-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[multinomial-transposed-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[with replacement-contiguous-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[with replacement-offset-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[with replacement-sliced-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[with replacement-transposed-{float16,float32}]
        - randomness::a_seed_repeats_a_stream_that_does_not_repeat_itself[multinomial]
        - randomness::discrete_draws_have_the_right_frequencies[multinomial]
        - randomness::only_draws_on_the_host_advance_the_hosts_stream[multinomial]
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream[multinomial]
        - randomness::the_second_sample_is_drawn_afresh[{False,True}]
    - cause: unsupported
      culprit: aten::nansum
      reason: aten::nansum is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[nansum-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nansum-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nansum-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nansum-{int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[nansum-float32]
        - operators::gradients_match_the_host[nansum-float32]
        - operators::layout_does_not_change_results[nansum-float32]
        - operators::results_match_the_host[nansum-float32]
        - operators::special_values_match_the_host[nansum-float32]
        - operators::special_values_match_the_host[nansum-{bfloat16,float16}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[nansum-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::native_batch_norm
      reason: aten::native_batch_norm is not supported.
      accepted:
        - modules::a_default_device_changes_no_result
        - modules::a_new_norm_only_standardises[{function,group,layer}]
        - modules::a_transformer_layer_is_served_as_it_was_trained[{additive padding-norm first-True,additive-norm first-True,no mask-norm first-True}]
        - modules::batch_norm_remembers_in_training_and_recalls_in_evaluation[0.25-{channels last,contiguous,sliced}]
        - modules::batch_norm_remembers_in_training_and_recalls_in_evaluation[None-{channels last,contiguous,sliced}]
        - modules::each_norm_standardises_its_own_elements[batch-{contiguous,sliced,transposed}]
        - modules::each_norm_standardises_its_own_elements[{group-contiguous,layer-contiguous}]
        - modules::half_precision_norms_do_not_overflow[{bfloat16,float16}]
        - modules::the_causal_hint_is_refused_without_its_mask[{16-True,8-True}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.layer_norm-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.batch_norm-float32,nn.functional.group_norm-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[native_batch_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[native_layer_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.batch_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.group_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.layer_norm-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[nn.functional.batch_norm-{float32,float64}]
        - operators::gradients_match_the_host[nn.functional.group_norm-{float32,float64}]
        - operators::gradients_match_the_host[nn.functional.layer_norm-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[{native_batch_norm-float32,native_layer_norm-float32}]
        - operators::large_operands_are_combined_in_full[nn.functional.batch_norm-{bfloat16,float16,float32}]
        - operators::large_operands_are_combined_in_full[nn.functional.group_norm-{bfloat16,float16,float32}]
        - operators::large_operands_are_combined_in_full[nn.functional.layer_norm-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{native_batch_norm-float32,native_layer_norm-float32,nn.functional.batch_norm-float32}]
        - operators::layout_does_not_change_results[{nn.functional.group_norm-float32,nn.functional.layer_norm-float32}]
        - operators::results_match_the_host[{native_batch_norm-float32,native_layer_norm-float32,nn.functional.batch_norm-float32}]
        - operators::results_match_the_host[{nn.functional.group_norm-float32,nn.functional.layer_norm-float32}]
        - operators::special_values_match_the_host[nn.functional.layer_norm-float32]
        - operators::special_values_match_the_host[nn.functional.layer_norm-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::native_dropout
      reason: aten::native_dropout is not supported.
      accepted:
        - autograd_hooks::a_segment_replays_its_dropout_mask[False]
        - autograd_hooks::recomputation_replays_the_dropout_mask[{False-False,True-False}]
        - dtypes::draws_in_each_dtype_are_fair_and_fresh[dropout-{bfloat16,float16,float32,float64}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[nn.functional.dropout-float32]
        - operators::further_samples_match_the_host[nn.functional.dropout-float32]
        - operators::gradients_match_the_host[nn.functional.dropout-float32]
        - operators::random_numbers_follow_their_distribution[dropout]
        - operators::results_match_the_host[nn.functional.dropout-float32]
        - randomness::a_seed_repeats_a_stream_that_does_not_repeat_itself[dropout]
        - randomness::dropout_uses_one_mask_forwards_and_backwards[{contiguous,sliced,transposed}]
        - randomness::each_element_gets_a_draw_of_its_own[dropout-3-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[dropout-5-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[dropout-6-D-{float16,float32}]
        - randomness::only_draws_on_the_host_advance_the_hosts_stream[dropout]
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream[dropout]
        - torch_func::random_draws_in_a_batch_are_shared_or_not_as_you_say[different]
    - cause: unsupported
      culprit: aten::neg.out
      reason: aten::neg.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[mul and div-contiguous]
        - autograd_hooks::a_ban_on_packing_lasts_as_long_as_its_block
        - autograd_hooks::forward_hooks_can_see_keywords_and_outlive_an_error
        - autograd_hooks::hooks_and_backward_are_routed_through_a_subclass
        - dtypes::results_are_accurate_to_the_last_few_bits[leaky_relu-{float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[maximum-{bfloat16,float32}]
        - dtypes::unary_integer_operators_match_python[neg-{int16,int32,int64,int8,uint8}]
        - dtypes::zero_keeps_its_sign[{bfloat16,float16,float32,float64}]
        - exact_values::a_slope_is_the_formulas[div.no_rounding_mode-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.soft_margin_loss-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.softsign-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.soft_margin_loss-{float32,float64}]
        - flatten_tensors::a_lone_tensor_is_copied_only_if_it_is_not_contiguous[{contiguous,offset}]
        - flatten_tensors::the_buffer_may_itself_be_a_view[offset]
        - fuzzing::a_random_call_has_the_hosts_gradients[{div.no_rounding_mode-float32,nn.functional.softsign-float32,sub-float32,true_divide-float32}]
        - fx_graph::a_deep_copy_is_independent
        - fx_graph::a_node_inserted_before_another_can_feed_it
        - fx_graph::code_editors_stack_and_unwind
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[neg]
        - fx_graph::nodes_are_listed_in_the_order_they_were_made
        - fx_graph::the_output_keeps_its_structure
        - fx_passes::a_symbolic_size_follows_its_tensor_into_a_stage
        - fx_passes::a_weight_that_no_stage_reads_is_still_returned[one_stage-sorted]
        - fx_passes::stages_run_in_the_order_that_their_values_need
        - fx_passes::the_names_of_nodes_can_be_kept
        - fx_tracing::a_concrete_argument_selects_a_branch_and_is_guarded[{by_name,by_position}]
        - fx_tracing::a_proxy_can_be_unpacked_and_called
        - fx_tracing::a_scripted_method_is_one_node
        - fx_tracing::create_proxy_makes_a_node_and_wraps_it
        - fx_tracing::the_public_functions_of_a_library_can_be_wrapped
        - operators::a_call_does_not_get_the_options_of_the_last_one[signal.windows.kaiser-float32]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.margin_ranking_loss-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.soft_margin_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{div.no_rounding_mode-float32,nn.functional.margin_ranking_loss-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{neg-float32,true_divide-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.soft_margin_loss-float32,nn.functional.softmin-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.softmin.with_dtype-float32,nn.functional.softsign-float32,sub-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[gradient-{bfloat16,float16,float64,int32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[gradient-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.softmin-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[neg-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[neg-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.margin_ranking_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.margin_ranking_loss-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.soft_margin_loss-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.softmin-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.softmin.with_dtype-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.softmin.with_dtype-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[signal.windows.kaiser-float64]
        - operators::each_tensor_of_a_list_gets_its_own_result[neg]
        - operators::elementwise_operators_reach_the_last_element[neg-float16]
        - operators::elementwise_operators_reach_the_last_element[neg-float32]
        - operators::further_samples_match_the_host[signal.windows.kaiser-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.softsign-float32]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.margin_ranking_loss-float32,nn.functional.soft_margin_loss-float32}]
        - operators::gradients_match_the_host[div.no_rounding_mode-{float32,float64}]
        - operators::gradients_match_the_host[sub-{float32,float64}]
        - operators::gradients_match_the_host[{gradient-float32,masked.softmin-float32,neg-float32,true_divide-float32}]
        - operators::gradients_match_the_host[{nn.functional.margin_ranking_loss-float32,nn.functional.soft_margin_loss-float32,nn.functional.softmin-float32}]
        - operators::gradients_match_the_host[{nn.functional.softmin.with_dtype-float32,nn.functional.softsign-float32}]
        - operators::in_place_forms_write_to_their_operand[neg-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[nn.functional.softmin.with_dtype-float32]
        - operators::layout_does_not_change_results[{gradient-float32,masked.softmin-float32,neg-float32,nn.functional.margin_ranking_loss-float32}]
        - operators::layout_does_not_change_results[{nn.functional.soft_margin_loss-float32,nn.functional.softmin-float32}]
        - operators::out_forms_write_to_out[neg-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[signal.windows.kaiser-float32]
        - operators::results_match_the_host[{gradient-float32,masked.softmin-float32,neg-float32,nn.functional.margin_ranking_loss-float32}]
        - operators::results_match_the_host[{nn.functional.soft_margin_loss-float32,nn.functional.softmin-float32,nn.functional.softmin.with_dtype-float32}]
        - operators::special_values_match_the_host[neg-float32]
        - operators::special_values_match_the_host[neg-{bfloat16,float16}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[Adagrad-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[Adagrad-loop, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[Adam amsgrad-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[Adam amsgrad-loop, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[Adam-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[Adam-loop, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[AdamW-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[AdamW-loop, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[RMSprop centered-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[RMSprop centered-loop, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[RMSprop-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[RMSprop-loop, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[SGD dampened-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[SGD dampened-loop, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[SGD nesterov-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[SGD nesterov-loop, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[SGD-foreach, maximize-{awkward,dense}]
        - optimizers::optimizers_follow_their_rules_in_every_layout[SGD-loop, maximize-{awkward,dense}]
        - serialization::a_parameter_is_a_new_view_of_what_it_is_made_from
        - torch_export::structure_and_keywords_survive
        - torch_export::the_python_is_run_unless_strict_is_asked_for
        - torch_func::strict_mode_refuses_the_graph_of_a_constant[{jacobian,jvp,vjp}]
        - torch_func::strict_mode_says_where_the_graph_was_cut[{hvp,vhp}]
        - training::each_step_uses_the_scheduled_rate[warm-up, then a cosine]
        - training::each_step_uses_the_scheduled_rate[{a cosine,a function,a sequence of one,down to zero,one step of warm-up,steps,tenths,warm-up}]
        - views_and_copies::a_copy_shares_nothing_with_its_source[{add,clone,mul,pad,to}]
        - views_and_copies::a_view_sees_a_later_write_to_its_base[{detach,flatten,one element,unflatten,view,view_as}]
    - cause: unsupported
      culprit: aten::nextafter.out
      reason: aten::nextafter.out is not supported.
      accepted:
        - dtypes::subnormals_are_not_flushed_to_zero[{bfloat16,float16,float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[nextafter-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nextafter-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[nextafter-float16]
        - operators::elementwise_operators_reach_the_last_element[nextafter-float32]
        - operators::in_place_forms_write_to_their_operand[nextafter-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[nextafter-float32]
        - operators::out_forms_write_to_out[nextafter-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nextafter-float32]
    - cause: unsupported
      culprit: aten::nonzero
      reason: aten::nonzero is not supported.
      accepted:
        - device_runtime::the_allocator_leaves_queued_work_alone[{accelerator-mask-default,running_out-mask-default}]
        - operators::a_hair_decides_a_count_or_a_choice[nonzero-float32]
        - operators::deterministic_mode_gives_the_same_results[__getitem__-float32]
        - operators::each_dtype_keeps_its_range_and_precision[__getitem__-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__getitem__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[argwhere-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[argwhere-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nonzero-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nonzero-{complex64,int16,int8}]
        - operators::gradients_match_the_host[__getitem__-{float32,float64}]
        - operators::large_operands_are_combined_in_full[nonzero-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{__getitem__-float32,argwhere-float32,nonzero-float32}]
        - operators::results_match_the_host[{__getitem__-float32,argwhere-float32,nonzero-float32}]
        - torch_export::an_output_may_have_a_size_that_depends_on_the_data
        - views_and_copies::a_million_elements_all_arrive[nonzero]
    - cause: unsupported
      culprit: aten::normal_
      reason: aten::normal_ is not supported.
      accepted:
        - dtypes::draws_in_each_dtype_are_fair_and_fresh[normal_-{bfloat16,float16,float32,float64}]
        - modules::a_new_layer_starts_from_its_usual_distribution[Embedding]
        - modules::every_parameter_is_born_where_it_was_asked_for[Embedding-float16]
        - modules::only_the_padding_row_starts_empty[-{1,7}]
        - modules::only_the_padding_row_starts_empty[{0,1,6}]
        - operators::each_dtype_keeps_its_range_and_precision[normal.in_place-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[normal.number_mean-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[randn-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[randn_like-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{normal.in_place-complex64,randn-complex64,randn_like-complex64}]
        - operators::in_place_forms_write_to_their_operand[normal.in_place-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{normal.in_place-float32,randn_like-float32}]
        - operators::out_forms_write_to_out[normal.number_mean-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[randn-{bfloat16,float16,float32}]
        - operators::random_numbers_follow_their_distribution[{normal_,randn}]
        - operators::results_match_the_host[{normal.in_place-float32,normal.number_mean-float32,randn-float32,randn_like-float32}]
        - randomness::a_call_repeats_no_part_of_the_last[randn-{100,1048576}]
        - randomness::a_seed_repeats_a_stream_that_does_not_repeat_itself[randn]
        - randomness::each_element_gets_a_draw_of_its_own[normal_-3-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[normal_-5-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[normal_-6-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[randn_like-3-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[randn_like-5-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[randn_like-6-D-{float16,float32}]
        - randomness::initialisers_default_to_their_documented_distributions[{kaiming_normal_,normal_,trunc_normal_}]
        - randomness::initialisers_fill_a_weight_from_their_distribution[kaiming_normal_-{contiguous,sliced,transposed}]
        - randomness::initialisers_fill_a_weight_from_their_distribution[normal_-{contiguous,sliced,transposed}]
        - randomness::initialisers_fill_a_weight_from_their_distribution[trunc_normal_-{contiguous,sliced,transposed}]
        - randomness::only_draws_on_the_host_advance_the_hosts_stream[randn]
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream[randn]
        - views_and_copies::a_random_fill_reaches_a_strided_target[normal_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::pow.Scalar_out
      reason: aten::pow.Scalar_out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[ldexp-float32]
        - exact_values::a_value_is_the_formulas[ldexp-float32]
        - fx_graph::a_negative_base_keeps_its_sign
        - fx_tracing::a_number_on_the_left_stays_on_the_left[pow]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[ldexp-float32]
        - operators::an_incoming_gradient_may_have_any_layout[ldexp-float32]
        - operators::each_dtype_keeps_its_range_and_precision[ldexp-{bool,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[ldexp-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[__rpow__-float16]
        - operators::elementwise_operators_reach_the_last_element[{__rpow__-float32,ldexp-float32}]
        - operators::gradients_match_the_host[ldexp-float32]
        - operators::in_place_forms_write_to_their_operand[ldexp-float32]
        - operators::layout_does_not_change_results[ldexp-float32]
        - operators::out_forms_write_to_out[ldexp-{bool,float32,int64}]
        - operators::results_match_the_host[ldexp-float32]
        - operators::special_values_match_the_host[ldexp-float32]
    - cause: unsupported
      culprit: aten::pow.Tensor_Scalar_out
      reason: aten::pow.Tensor_Scalar_out is not supported.
      accepted:
        - autograd::gradgradcheck_draws_an_upstream_gradient_to_fit[complex128-{False,True}]
        - autograd::gradgradcheck_draws_an_upstream_gradient_to_fit[float64-{False,True}]
        - dtypes::results_are_accurate_to_the_last_few_bits[pow-{float32,float64}]
        - dtypes::unary_integer_operators_match_python[pow-{int16,int32,int64,int8,uint8}]
        - exact_values::a_complex_value_is_the_formulas[square-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[square-{float32,float64}]
        - exact_values::a_value_is_the_formulas[square-{float32,float64}]
        - fx_passes::filters_and_callbacks_decide_match_by_match
        - modules::a_new_norm_only_standardises[rms]
        - modules::each_norm_standardises_its_own_elements[rms-{contiguous,sliced,transposed}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.rms_norm-float32]
        - operators::an_incoming_gradient_may_have_any_layout[square-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.rms_norm-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.rms_norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[square-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[square-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[pow-{number,numbers}]
        - operators::elementwise_operators_reach_the_last_element[{pow-float16,square-float16}]
        - operators::elementwise_operators_reach_the_last_element[{pow-float32,square-float32}]
        - operators::gradients_match_the_host[nn.functional.rms_norm-float32]
        - operators::gradients_match_the_host[square-float32]
        - operators::in_place_forms_write_to_their_operand[square-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{nn.functional.rms_norm-float32,square-float32}]
        - operators::out_forms_write_to_out[square-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{nn.functional.rms_norm-float32,square-float32}]
        - operators::special_values_match_the_host[square-float32]
        - operators::special_values_match_the_host[square-{bfloat16,float16}]
        - optimizers::a_step_runs_its_closure_first_and_returns_the_loss[{Adagrad,AdamW,Adam,RMSprop,SGD}]
        - torch_func::a_functional_result_has_a_graph_only_on_request[{hessian,hvp,jacobian,jvp,vhp,vjp}]
        - torch_func::strict_mode_refuses_a_block_of_zeros
    - cause: unsupported
      culprit: aten::pow.Tensor_Tensor_out
      reason: aten::pow.Tensor_Tensor_out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[pow-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[ldexp-float64]
        - exact_values::a_slope_is_the_formulas[pow-{float32,float64}]
        - exact_values::a_value_is_the_formulas[ldexp-float64]
        - exact_values::a_value_is_the_formulas[pow-{float32,float64}]
        - fx_graph::every_in_place_operator_is_spelt_and_computed_as_in_python[pow]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[pow]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{__rpow__-float32,float_power-float32,pow-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[pow-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{__rpow__-float32,float_power-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[__rpow__-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rpow__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[float_power-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[float_power-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[ldexp-float64]
        - operators::each_dtype_keeps_its_range_and_precision[pow-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[pow-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[pow-list]
        - operators::elementwise_operators_reach_the_last_element[{__rpow__-float16,float_power-float16,pow-float16}]
        - operators::elementwise_operators_reach_the_last_element[{__rpow__-float32,float_power-float32,pow-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[pow-float32]
        - operators::gradients_match_the_host[pow-{float32,float64}]
        - operators::gradients_match_the_host[{__rpow__-float32,float_power-float32}]
        - operators::in_place_forms_write_to_their_operand[pow-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{__rpow__-float32,float_power-float32,pow-float32}]
        - operators::out_forms_write_to_out[float_power-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[pow-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{__rpow__-float32,float_power-float32,pow-float32}]
        - operators::special_values_match_the_host[__rpow__-{bfloat16,float16}]
        - operators::special_values_match_the_host[float_power-{bfloat16,float16}]
        - operators::special_values_match_the_host[pow-{bfloat16,float16}]
        - operators::special_values_match_the_host[{__rpow__-float32,float_power-float32,pow-float32}]
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[pow-{device,host}]
    - cause: unsupported
      culprit: aten::prod
      reason: aten::prod is not supported.
      accepted:
        - autograd::kinks_and_ties_follow_the_conventions[prod survives a zero]
        - operators::an_empty_operand_still_gives_a_result[prod-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[prod-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[prod-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[prod-float32]
        - operators::gradients_match_the_host[prod-float32]
        - operators::layout_does_not_change_results[prod-float32]
        - operators::results_match_the_host[prod-float32]
        - operators::special_values_match_the_host[prod-float32]
        - operators::special_values_match_the_host[prod-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::prod.int_out
      reason: aten::prod.int_out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[prod-float32]
        - operators::each_dtype_keeps_its_range_and_precision[prod-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[prod-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[prod-float32]
        - operators::gradients_match_the_host[prod-float32]
        - operators::layout_does_not_change_results[prod-float32]
        - operators::results_match_the_host[{masked.prod-float32,prod-float32}]
        - operators::special_values_match_the_host[prod-float32]
        - operators::special_values_match_the_host[prod-{bfloat16,float16}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[prod-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::put_
      reason: aten::put_ is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[put-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[put-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[put-float32]
        - operators::deterministic_mode_gives_the_same_results[put-float32]
        - operators::each_dtype_keeps_its_range_and_precision[put-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[put-{complex64,int16,int8}]
        - operators::gradients_match_the_host[put-float32]
        - operators::in_place_forms_write_to_their_operand[put-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[put-float32]
        - operators::results_match_the_host[put-float32]
        - views_and_copies::an_index_out_of_range_is_an_error[put_]
    - cause: unsupported
      culprit: aten::random_.from
      reason: aten::random_.from is not supported.
      accepted:
        - dtypes::random_integers_fill_their_range_and_no_more[{int16,int32,int64,int8,uint8}]
        - dtypes::random_integers_use_every_bit[{int16,int32,int64,int8,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[randint-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[randint-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[randint_like-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[randint_like-{int16,int8}]
        - operators::invalid_calls_raise[{mean,nn.functional.conv2d}]
        - operators::layout_does_not_change_results[randint_like-float32]
        - operators::random_numbers_follow_their_distribution[randint_like]
        - operators::results_match_the_host[{randint-float32,randint_like-float32}]
        - randomness::a_call_repeats_no_part_of_the_last[randint-{100,1048576}]
        - randomness::a_call_repeats_no_part_of_the_last[wide randint-{100,1048576}]
        - randomness::a_seed_repeats_a_stream_that_does_not_repeat_itself[randint]
        - randomness::discrete_draws_have_the_right_frequencies[randint]
        - randomness::only_draws_on_the_host_advance_the_hosts_stream[randint]
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream[randint]
    - cause: unsupported
      culprit: aten::random_.to
      reason: aten::random_.to is not supported.
      accepted:
        - randomness::each_element_gets_a_draw_of_its_own[random_-3-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[random_-5-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[random_-6-D-{float16,float32}]
        - views_and_copies::a_random_fill_reaches_a_strided_target[random_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::randperm.generator_out
      reason: aten::randperm.generator_out is not supported.
      accepted:
        - operators::random_numbers_follow_their_distribution[randperm]
        - randomness::a_seed_repeats_a_stream_that_does_not_repeat_itself[randperm]
        - randomness::only_draws_on_the_host_advance_the_hosts_stream[randperm]
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream[randperm]
    - cause: unsupported
      culprit: aten::reciprocal.out
      reason: aten::reciprocal.out is not supported.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[reciprocal-{float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[reciprocal-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[reciprocal-{float32,float64}]
        - exact_values::a_value_is_the_formulas[reciprocal-{float32,float64}]
        - fx_tracing::a_number_on_the_left_stays_on_the_left[truediv]
        - mixed_precision::calls_out_of_order_are_refused[scale unscale unscale-{fused,plain}]
        - mixed_precision::calls_out_of_order_are_refused[{scale step step-plain,scale step unscale-plain}]
        - mixed_precision::optimizers_skip_apart_and_share_one_scale[1-{1,inf}]
        - mixed_precision::optimizers_skip_apart_and_share_one_scale[inf-{1,inf}]
        - mixed_precision::unscaling_does_not_depend_on_the_defaults
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[__rdiv__-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{__rdiv__-float32,reciprocal-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[__rdiv__-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rdiv__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[reciprocal-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[reciprocal-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[reciprocal]
        - operators::elementwise_operators_reach_the_last_element[{__rdiv__-float16,reciprocal-float16}]
        - operators::elementwise_operators_reach_the_last_element[{__rdiv__-float32,reciprocal-float32}]
        - operators::gradients_match_the_host[{__rdiv__-float32,reciprocal-float32}]
        - operators::in_place_forms_write_to_their_operand[reciprocal-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{__rdiv__-float32,reciprocal-float32}]
        - operators::out_forms_write_to_out[reciprocal-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{__rdiv__-float32,reciprocal-float32}]
        - operators::special_values_match_the_host[__rdiv__-{bfloat16,float16}]
        - operators::special_values_match_the_host[reciprocal-{bfloat16,float16}]
        - operators::special_values_match_the_host[{__rdiv__-float32,reciprocal-float32}]
    - cause: unsupported
      culprit: aten::reflection_pad1d.out
      reason: aten::reflection_pad1d.out is not supported.
      accepted:
        - autograd::gradients_return_to_the_elements_that_were_read[reflecting pad-{contiguous,sliced,transposed}]
        - operators::an_incoming_gradient_may_have_any_layout[stft-float32]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.pad.reflect-float32]
        - operators::each_dtype_keeps_its_range_and_precision[stft-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[stft-float64]
        - operators::gradients_match_the_host[nn.functional.pad.reflect-float32]
        - operators::gradients_match_the_host[stft-float32]
        - operators::layout_does_not_change_results[{nn.functional.pad.reflect-float32,stft-float32}]
        - operators::results_match_the_host[{nn.functional.pad.reflect-float32,stft-float32}]
    - cause: unsupported
      culprit: aten::relu
      reason: aten::relu is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[relu and leaky_relu-{contiguous,sliced,transposed}]
        - autograd::kinks_and_ties_follow_the_conventions[{relu is flat at zero,relu masks an infinity}]
        - autograd_hooks::module_hooks_can_replace_what_passes_through
        - dtypes::nan_survives[relu-{bfloat16,float16,float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[relu-{bfloat16,float32}]
        - dtypes::unary_integer_operators_match_python[relu-{int16,int32,int64,int8,uint8}]
        - exact_values::a_slope_is_the_formulas[nn.functional.relu-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.relu-{float32,float64}]
        - fx_graph::a_node_inserted_after_another_directly_follows_it
        - fx_graph::call_module_calls_a_submodule_by_name
        - fx_graph::traced_parameters_follow_the_module_to_the_device
        - fx_passes::a_node_can_be_given_its_value
        - fx_passes::a_replacement_brings_its_weights_unless_the_name_is_taken[{name_taken,new_name}]
        - fx_passes::a_weight_is_passed_to_a_stage_and_a_module_moves_in
        - fx_passes::readers_can_be_sent_to_another_node
        - fx_passes::stages_pass_on_several_values_and_may_not_form_a_cycle
        - fx_passes::structured_inputs_and_outputs_are_processed
        - fx_tracing::a_dotted_name_overrides_a_part_of_its_module
        - fx_tracing::another_method_can_be_traced
        - modules::activations_hold_far_from_zero_and_keep_a_nan[ReLU-{contiguous,sliced}]
        - modules::the_mode_reaches_every_layer
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.relu-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.relu-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.relu-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.relu-float16]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.relu-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.relu-float32]
        - operators::gradients_match_the_host[nn.functional.relu-{float32,float64}]
        - operators::layout_does_not_change_results[nn.functional.relu-float32]
        - operators::options_change_the_result_as_on_the_host[nn.functional.relu-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.relu-float32]
        - operators::special_values_match_the_host[nn.functional.relu-float32]
        - operators::special_values_match_the_host[nn.functional.relu-{bfloat16,float16}]
        - torch_export::a_submodule_can_be_swapped_after_unflattening[{input,x}]
    - cause: unsupported
      culprit: aten::relu_
      reason: aten::relu_ is not supported.
      accepted:
        - dtypes::nan_survives[relu_-{bfloat16,float16,float32,float64}]
        - modules::activations_hold_far_from_zero_and_keep_a_nan[ReLU in place-{contiguous,sliced}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.relu-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::remainder.Scalar_Tensor
      reason: aten::remainder.Scalar_Tensor is not supported.
      accepted:
        - fx_tracing::a_number_on_the_left_stays_on_the_left[mod]
        - operators::elementwise_operators_reach_the_last_element[__rmod__-float16]
        - operators::elementwise_operators_reach_the_last_element[__rmod__-float32]
    - cause: unsupported
      culprit: aten::remainder.Tensor_out
      reason: aten::remainder.Tensor_out is not supported.
      accepted:
        - dtypes::integer_arithmetic_matches_python[remainder-{int16,int32,int64,int8,uint8}]
        - dtypes::rounding_goes_the_way_python_goes[remainder-{bfloat16,float16,float32,float64}]
        - exact_values::a_slope_is_the_formulas[remainder-{float32,float64}]
        - exact_values::a_value_is_the_formulas[remainder-{float32,float64}]
        - fx_graph::every_in_place_operator_is_spelt_and_computed_as_in_python[mod]
        - fx_graph::every_operator_is_spelt_and_computed_as_in_python[mod]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{__rmod__-float32,remainder-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{__rmod__-float32,remainder-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[__rmod__-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[remainder-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[remainder-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[{__rmod__-float16,remainder-float16}]
        - operators::elementwise_operators_reach_the_last_element[{__rmod__-float32,remainder-float32}]
        - operators::gradients_match_the_host[{__rmod__-float32,remainder-float32}]
        - operators::in_place_forms_write_to_their_operand[remainder-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{__rmod__-float32,remainder-float32}]
        - operators::out_forms_write_to_out[remainder-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{__rmod__-float32,remainder-float32}]
        - operators::special_values_match_the_host[__rmod__-{bfloat16,float16}]
        - operators::special_values_match_the_host[remainder-{bfloat16,float16}]
        - operators::special_values_match_the_host[{__rmod__-float32,remainder-float32}]
    - cause: unsupported
      culprit: aten::roll
      reason: aten::roll is not supported.
      accepted:
        - dtypes::moving_an_element_does_not_change_it[roll-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - operators::an_incoming_gradient_may_have_any_layout[{fft.fftshift-float32,fft.ifftshift-float32,roll-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftshift-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftshift-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifftshift-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifftshift-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[roll-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[roll-{complex64,int16,int8}]
        - operators::gradients_match_the_host[{fft.fftshift-float32,fft.ifftshift-float32,roll-float32}]
        - operators::layout_does_not_change_results[{fft.fftshift-float32,fft.ifftshift-float32,roll-float32}]
        - operators::results_match_the_host[{fft.fftshift-float32,fft.ifftshift-float32,roll-float32}]
        - views_and_copies::a_copy_shares_nothing_with_its_source[roll]
    - cause: unsupported
      culprit: aten::round.out
      reason: aten::round.out is not supported.
      accepted:
        - autograd::a_custom_function_keeps_its_gradient_under_transforms
        - autograd::a_custom_function_supplies_its_own_gradient[{contiguous,sliced,transposed}]
        - dtypes::rounding_goes_the_way_python_goes[round-{bfloat16,float16,float32,float64}]
        - dtypes::unary_integer_operators_match_python[round-{int16,int32,int64,int8,uint8}]
        - operators::an_incoming_gradient_may_have_any_layout[round-float32]
        - operators::each_dtype_keeps_its_range_and_precision[round-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[round-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[round]
        - operators::elementwise_operators_reach_the_last_element[round-float16]
        - operators::elementwise_operators_reach_the_last_element[round-float32]
        - operators::gradients_match_the_host[round-float32]
        - operators::in_place_forms_write_to_their_operand[round-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[round-float32]
        - operators::out_forms_write_to_out[round-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[round-float32]
        - operators::special_values_match_the_host[round-float32]
        - operators::special_values_match_the_host[round-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::rsqrt.out
      reason: aten::rsqrt.out is not supported.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[rsqrt-{float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[rsqrt-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[rsqrt-{float32,float64}]
        - exact_values::a_value_is_the_formulas[rsqrt-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[rsqrt-float32]
        - operators::each_dtype_keeps_its_range_and_precision[rsqrt-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[rsqrt-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[rsqrt]
        - operators::elementwise_operators_reach_the_last_element[rsqrt-float16]
        - operators::elementwise_operators_reach_the_last_element[rsqrt-float32]
        - operators::gradients_hold_at_zeros_and_far_out[rsqrt-float32]
        - operators::gradients_match_the_host[rsqrt-{float32,float64}]
        - operators::in_place_forms_write_to_their_operand[rsqrt-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[rsqrt-float32]
        - operators::out_forms_write_to_out[rsqrt-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[rsqrt-float32]
        - operators::special_values_match_the_host[rsqrt-float32]
        - operators::special_values_match_the_host[rsqrt-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::scatter.src_out
      reason: aten::scatter.src_out is not supported.
      accepted:
        - dtypes::moving_an_element_does_not_change_it[scatter-{bfloat16,bool,complex128,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - operators::an_incoming_gradient_may_have_any_layout[scatter-float32]
        - operators::deterministic_mode_gives_the_same_results[scatter-float32]
        - operators::each_dtype_keeps_its_range_and_precision[scatter-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter-{complex64,int16,int8}]
        - operators::gradients_match_the_host[scatter-float32]
        - operators::in_place_forms_write_to_their_operand[scatter-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[scatter-float32]
        - operators::out_forms_write_to_out[scatter-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[scatter-float32]
        - views_and_copies::a_million_elements_all_arrive[scatter]
    - cause: unsupported
      culprit: aten::scatter.value_out
      reason: aten::scatter.value_out is not supported.
      accepted:
        - dtypes::a_python_number_keeps_all_its_digits[scatter-{float64,int32,int64}]
    - cause: unsupported
      culprit: aten::scatter_add.out
      reason: aten::scatter_add.out is not supported.
      accepted:
        - dtypes::integers_added_at_an_index_are_exact[scatter_add-{int16,int32,int64,int8,uint8}]
        - operators::an_empty_operand_still_gives_a_result[scatter_add-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[scatter_add-float32]
        - operators::deterministic_mode_gives_the_same_results[scatter_add-float32]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_add-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_add-{complex64,int16,int8}]
        - operators::gradients_match_the_host[scatter_add-float32]
        - operators::in_place_forms_write_to_their_operand[scatter_add-{bfloat16,bool,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[scatter_add-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[scatter_add-float32]
        - operators::out_forms_write_to_out[scatter_add-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[scatter_add-float32]
    - cause: unsupported
      culprit: aten::set_.source_Storage
      reason: aten::set_.source_Storage is not supported.
      accepted:
        - distributed_checkpoint::an_asynchronous_save_is_a_snapshot[default]
        - first_steps::a_deep_copy_has_its_own_storage
        - first_steps::a_saved_tensor_comes_back_to_the_device
        - first_steps::set_shares_a_storage[storage]
        - fx_tracing::a_copy_computes_the_same[{deepcopy,pickle}]
        - serialization::a_class_is_refused_until_you_vouch_for_it
        - serialization::a_cloned_storage_has_bytes_of_its_own
        - serialization::a_copy_has_the_values_and_layout_of_the_original[deepcopy-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - serialization::a_copy_has_the_values_and_layout_of_the_original[legacy-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - serialization::a_copy_has_the_values_and_layout_of_the_original[pickle-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - serialization::a_copy_has_the_values_and_layout_of_the_original[zip-{contiguous,empty,expanded,extreme,offset,scalar,sliced,transposed}]
        - serialization::a_copy_remembers_what_kind_of_tensor_it_is[{deepcopy,legacy,pickle,zip}]
        - serialization::a_deep_copy_keeps_a_gradient_attached[{gradient,tensor}]
        - serialization::a_deep_copy_of_a_subclass_keeps_its_additions
        - serialization::a_file_from_the_host_loads_onto_the_device_bit_for_bit[{bfloat16,bool,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - serialization::a_file_in_the_other_byte_order_is_turned_around[{float32,int16,int64}]
        - serialization::a_lazy_conjugate_keeps_its_sign[{deepcopy-complex64,legacy-complex64,pickle-complex64,zip-complex64}]
        - serialization::a_mapped_file_is_read_but_never_written[{Path,str}]
        - serialization::a_slice_is_saved_with_its_base_unless_it_is_cloned
        - serialization::a_subclass_that_would_lose_its_class_is_refused
        - serialization::a_tensor_can_be_laid_over_raw_bytes[{float16,float32,int64,int8}]
        - serialization::a_view_has_all_the_bytes_of_its_base
        - serialization::a_wrapper_stays_a_wrapper_as_a_parameter_and_as_a_copy
        - serialization::map_location_brings_a_file_from_the_device_to_the_host[{device,dict,function,text}]
        - serialization::map_location_is_asked_about_each_storage
        - serialization::map_location_never_falls_back_silently
        - torch_export::a_saved_program_comes_back_whole
    - cause: unsupported
      culprit: aten::set_.source_Storage_storage_offset
      reason: aten::set_.source_Storage_storage_offset is not supported.
      accepted:
        - first_steps::set_shares_a_storage[recipe]
        - torch_export::a_saved_weight_may_be_a_view[{empty,offset}]
        - views_and_copies::set_makes_a_tensor_a_view_of_a_storage
    - cause: unsupported
      culprit: aten::set_.source_Tensor
      reason: aten::set_.source_Tensor is not supported.
      accepted:
        - first_steps::set_shares_a_storage[tensor]
    - cause: unsupported
      culprit: aten::sigmoid.out
      reason: aten::sigmoid.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[pow-{contiguous,sliced,transposed}]
        - dtypes::a_modest_result_does_not_overflow_on_the_way[sigmoid-{bfloat16,float16,float32,float64}]
        - dtypes::nan_survives[sigmoid-{bfloat16,float16,float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[sigmoid-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[sigmoid-{float32,float64}]
        - exact_values::a_value_is_the_formulas[sigmoid-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[sigmoid-float32]
        - operators::each_dtype_keeps_its_range_and_precision[sigmoid-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sigmoid-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[sigmoid]
        - operators::elementwise_operators_reach_the_last_element[sigmoid-float16]
        - operators::elementwise_operators_reach_the_last_element[sigmoid-float32]
        - operators::gradients_hold_at_zeros_and_far_out[sigmoid-float32]
        - operators::gradients_match_the_host[sigmoid-{float32,float64}]
        - operators::in_place_forms_write_to_their_operand[sigmoid-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[sigmoid-float32]
        - operators::out_forms_write_to_out[sigmoid-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[sigmoid-float32]
        - operators::special_values_match_the_host[sigmoid-float32]
        - operators::special_values_match_the_host[sigmoid-{bfloat16,float16}]
        - torch_export::core_operators_compute_the_same_values
    - cause: unsupported
      culprit: aten::sign.out
      reason: aten::sign.out is not supported.
      accepted:
        - autograd::the_engine_honours_what_a_function_declares[{False,True}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[mul-{bfloat16,float32}]
        - dtypes::unary_integer_operators_match_python[sign-{int16,int32,int64,int8,uint8}]
        - operators::an_incoming_gradient_may_have_any_layout[sign-float32]
        - operators::each_dtype_keeps_its_range_and_precision[sign-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sign-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[sign]
        - operators::elementwise_operators_reach_the_last_element[sign-float16]
        - operators::elementwise_operators_reach_the_last_element[sign-float32]
        - operators::gradients_match_the_host[sign-float32]
        - operators::in_place_forms_write_to_their_operand[sign-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[sign-float32]
        - operators::out_forms_write_to_out[sign-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[sign-float32]
        - operators::special_values_match_the_host[sign-float32]
        - operators::special_values_match_the_host[sign-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::silu.out
      reason: aten::silu.out is not supported.
      accepted:
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[silu and softplus-{contiguous,sliced,transposed}]
        - autograd::second_derivatives_are_the_slopes_of_the_first[silu]
        - exact_values::a_slope_is_the_formulas[nn.functional.silu-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.silu-{float32,float64}]
        - modules::activations_hold_far_from_zero_and_keep_a_nan[SiLU in place-{contiguous,sliced}]
        - modules::activations_hold_far_from_zero_and_keep_a_nan[SiLU-{contiguous,sliced}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.silu-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.silu-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.silu.complex-complex64]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.silu-float16]
        - operators::elementwise_operators_reach_the_last_element[{nn.functional.silu-float32,nn.functional.silu.complex-complex64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.silu-float32]
        - operators::gradients_match_the_host[nn.functional.silu-{bfloat16,float16,float32,float64}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.silu-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.silu.complex-complex64]
        - operators::layout_does_not_change_results[{nn.functional.silu-float32,nn.functional.silu.complex-complex64}]
        - operators::results_match_the_host[{nn.functional.silu-float32,nn.functional.silu.complex-complex64}]
        - operators::special_values_match_the_host[nn.functional.silu-float32]
        - operators::special_values_match_the_host[nn.functional.silu-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::sin.out
      reason: aten::sin.out is not supported.
      accepted:
        - autograd::gradcheck_tells_a_true_gradient_from_a_false_one[gradcheck-float64-{fast,slow}]
        - autograd::gradcheck_tells_a_true_gradient_from_a_false_one[gradgradcheck-float64-{fast,slow}]
        - autograd::gradgradcheck_differentiates_by_the_upstream_gradient[float64]
        - autograd::gradients_of_arithmetic_are_the_measured_slopes[sin, erf and rsqrt-{contiguous,sliced,transposed}]
        - autograd::only_fast_mode_takes_fewer_steps_than_there_are_elements[{gradcheck-float64,gradgradcheck-float64}]
        - autograd_hooks::every_segment_but_the_last_is_recomputed[{False-1,True-1}]
        - dtypes::a_large_angle_is_reduced_accurately[{float32,float64}]
        - dtypes::results_are_accurate_to_the_last_few_bits[sin-{float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[sin-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[sin-{float32,float64}]
        - exact_values::a_value_is_the_formulas[sin-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[sin-float32]
        - operators::each_dtype_keeps_its_range_and_precision[sin-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sin-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[sin]
        - operators::elementwise_operators_reach_the_last_element[sin-float16]
        - operators::elementwise_operators_reach_the_last_element[sin-float32]
        - operators::gradients_match_the_host[sin-float32]
        - operators::in_place_forms_write_to_their_operand[sin-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[sin-float32]
        - operators::out_forms_write_to_out[sin-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[sin-float32]
        - operators::special_values_match_the_host[sin-float32]
        - operators::special_values_match_the_host[sin-{bfloat16,float16}]
        - torch_func::a_vector_that_does_not_fit_is_refused[vjp]
    - cause: unsupported
      culprit: aten::softplus.out
      reason: aten::softplus.out is not supported.
      accepted:
        - dtypes::a_modest_result_does_not_overflow_on_the_way[softplus-{bfloat16,float16,float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.softplus-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.softplus-{float32,float64}]
        - modules::activations_hold_far_from_zero_and_keep_a_nan[Softplus-{contiguous,sliced}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.softplus-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.softplus-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.softplus-float16]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.softplus-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.softplus-float32]
        - operators::gradients_match_the_host[nn.functional.softplus-float32]
        - operators::layout_does_not_change_results[nn.functional.softplus-float32]
        - operators::options_change_the_result_as_on_the_host[nn.functional.softplus-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[nn.functional.softplus-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.softplus-float32]
        - operators::special_values_match_the_host[nn.functional.softplus-float32]
        - operators::special_values_match_the_host[nn.functional.softplus-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::sort.values_stable
      reason: aten::sort.values_stable is not supported.
      accepted:
        - device_runtime::the_allocator_leaves_queued_work_alone[{accelerator-sort-default,running_out-sort-default}]
        - dtypes::integers_are_ordered_exactly[searchsorted-{int16,int32,int64,int8,uint8}]
        - dtypes::integers_are_ordered_exactly[sort-{int16,int32,int64,int8,uint8}]
        - operators::a_hair_decides_a_count_or_a_choice[argsort-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{msort-float32,nanquantile-float32,quantile-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[argsort-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[argsort-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[msort-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[msort-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[sort-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sort-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[{nanquantile-float64,quantile-float64}]
        - operators::gradients_match_the_host[sort-{float32,float64}]
        - operators::gradients_match_the_host[{msort-float32,nanquantile-float32,quantile-float32}]
        - operators::large_operands_are_combined_in_full[argsort-{bfloat16,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[sort-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{argsort-float32,msort-float32,nanquantile-float32,quantile-float32,sort-float32}]
        - operators::out_forms_write_to_out[msort-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[sort-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[{nanquantile-float32,quantile-float32}]
        - operators::results_match_the_host[{argsort-float32,msort-float32,nanquantile-float32,quantile-float32,sort-float32}]
        - operators::special_values_match_the_host[msort-{bfloat16,float16}]
        - operators::special_values_match_the_host[sort-{bfloat16,float16}]
        - operators::special_values_match_the_host[{msort-float32,sort-float32}]
    - cause: unsupported
      culprit: aten::sqrt.out
      reason: aten::sqrt.out is not supported.
      accepted:
        - autograd::anomaly_mode_names_the_node_that_made_a_nan
        - autograd::kinks_and_ties_follow_the_conventions[sqrt is steep at zero]
        - dtypes::a_number_counts_only_by_its_kind[sqrt(int64)]
        - dtypes::results_are_accurate_to_the_last_few_bits[sqrt-{float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[sqrt-{bfloat16,float32}]
        - exact_values::a_complex_value_is_the_formulas[sqrt-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[sqrt-{float32,float64}]
        - exact_values::a_value_is_the_formulas[sqrt-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[sqrt-float32]
        - operators::each_dtype_keeps_its_range_and_precision[sqrt-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sqrt-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[sqrt]
        - operators::elementwise_operators_reach_the_last_element[sqrt-float16]
        - operators::elementwise_operators_reach_the_last_element[sqrt-float32]
        - operators::gradients_hold_at_zeros_and_far_out[sqrt-float32]
        - operators::gradients_match_the_host[sqrt-{float32,float64}]
        - operators::in_place_forms_write_to_their_operand[sqrt-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[sqrt-float32]
        - operators::out_forms_write_to_out[sqrt-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[sqrt-float32]
        - operators::special_values_match_the_host[sqrt-float32]
        - operators::special_values_match_the_host[sqrt-{bfloat16,float16}]
        - your_model_on_device::an_optimizer_step_matches_the_host
    - cause: unsupported
      culprit: aten::sum.IntList_out
      reason: aten::sum.IntList_out is not supported.
      accepted:
        - autograd::a_gradient_has_a_graph_only_on_request[{asked,default}]
        - autograd::a_graph_is_used_once_unless_it_is_retained
        - autograd::an_unused_input_is_an_error_unless_allowed
        - autograd::backward_writes_only_to_the_inputs_that_it_is_given
        - autograd::grad_modes_decide_what_is_recorded
        - autograd::kinks_and_ties_follow_the_conventions[abs is flat at zero]
        - autograd::setup_context_sees_defaults_and_keywords[default]
        - autograd::the_gradient_of_a_half_precision_bias_does_not_stall[{bfloat16,float16}]
        - autograd::zeros_are_not_made_up_for_an_unused_edge
        - autograd_hooks::a_hook_on_several_tensors_fires_once_per_pass[{all,any}]
        - autograd_hooks::a_hook_on_several_tensors_keeps_nothing_between_passes
        - autograd_hooks::an_exception_in_a_hook_reaches_the_caller
        - autograd_hooks::backward_reads_what_the_unpack_hook_returns
        - autograd_hooks::tensor_hooks_run_in_order_until_they_are_removed
        - device_runtime::the_allocator_leaves_queued_work_alone[running_out-reduction-default]
        - device_runtime::the_allocator_leaves_queued_work_alone[{accelerator-backward-default,accelerator-reduction-default,running_out-backward-default}]
        - dtypes::half_precision_accumulates_in_float32[sum-{bfloat16,float16}]
        - dtypes::integer_reductions_accumulate_in_int64[{bool,int16,int32,int64,int8,uint8}]
        - dtypes::results_are_accurate_to_the_last_few_bits[sum-{float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[sum-{bfloat16,float32}]
        - first_steps::a_backward_pass_reaches_the_leaves
        - fuzzing::a_random_call_has_the_hosts_gradients[mul-{bfloat16,float16,float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{__radd__-float32,__rmul__-float32,add-float32,addr-float32,div.no_rounding_mode-float32,inner-float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[{kron-float32,outer-float32,sub-float32}]
        - fx_passes::shapes_can_be_propagated_and_printed
        - fx_tracing::a_wrapped_function_is_one_node
        - fx_tracing::wrapping_len_holds_in_one_python_module
        - mixed_precision::a_scaler_that_is_off_changes_nothing
        - mixed_precision::a_step_that_the_scaler_cannot_vouch_for_is_refused[float16]
        - mixed_precision::gradients_are_unscaled_exactly_once
        - mixed_precision::the_scaler_passes_arguments_and_results_through[{fused,plain,turned off}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.l1_loss-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[sum-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[tensordot-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{corrcoef-float32,inner-float32,kron-float32,linalg.vecdot-float32,masked.mean-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{masked.std-float32,outer-float32,sum_to_size-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.cosine_embedding_loss-float32,sum-float32}]
        - operators::any_size_may_be_one[inner-float32]
        - operators::each_dtype_keeps_its_range_and_precision[corrcoef-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[corrcoef-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[cov-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cov-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.vecdot-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.mean-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[masked.mean-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.std-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.std-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.var-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.var-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.cosine_embedding_loss-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.cosine_embedding_loss-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[sum-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sum-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[sum_to_size-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sum_to_size-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[tensordot-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[tensordot-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[trapezoid-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[trapezoid-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[trapz-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[trapz-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[sum-float32]
        - operators::gradients_match_the_host[add-{float32,float64}]
        - operators::gradients_match_the_host[mul-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[sum-{bfloat16,float16,float32,float64}]
        - operators::gradients_match_the_host[{__radd__-float32,__rmul__-float32,corrcoef-float32,cov-float32,inner-float32,kron-float32,linalg.vecdot-float32}]
        - operators::gradients_match_the_host[{masked.mean-float32,masked.std-float32,masked.var-float32,outer-float32,sum_to_size-float32,tensordot-float32}]
        - operators::gradients_match_the_host[{nn.functional.cosine_embedding_loss-float32,nn.functional.l1_loss-float32}]
        - operators::gradients_match_the_host[{trapezoid-float32,trapz-float32}]
        - operators::large_operands_are_combined_in_full[sum-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{corrcoef-float32,cov-float32,linalg.vecdot-float32,masked.mean-float32,masked.std-float32}]
        - operators::layout_does_not_change_results[{masked.var-float32,nn.functional.cosine_embedding_loss-float32,sum-float32,sum_to_size-float32}]
        - operators::layout_does_not_change_results[{tensordot-float32,trapezoid-float32,trapz-float32}]
        - operators::out_forms_write_to_out[linalg.vecdot-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[tensordot-float32]
        - operators::results_match_the_host[{corrcoef-float32,cov-float32,linalg.vecdot-float32,masked.mean-float32,masked.std-float32,masked.sum-float32}]
        - operators::results_match_the_host[{masked.var-float32,nn.functional.cosine_embedding_loss-float32,nn.functional.l1_loss-float32,sum-float32}]
        - operators::results_match_the_host[{sum_to_size-float32,tensordot-float32,trapezoid-float32,trapz-float32}]
        - operators::special_values_match_the_host[sum-float32]
        - operators::special_values_match_the_host[sum-{bfloat16,float16}]
        - optimizers::a_differentiable_step_has_the_slope_of_its_rule[SGD]
        - optimizers::a_fused_step_skips_without_asking_the_host[{Adam,SGD}]
        - optimizers::a_skipped_step_leaves_no_trace[Adagrad-plain-{first,later}]
        - optimizers::a_skipped_step_leaves_no_trace[Adam-fused-{first,later}]
        - optimizers::a_skipped_step_leaves_no_trace[Adam-plain-{first,later}]
        - optimizers::a_skipped_step_leaves_no_trace[AdamW-fused-{first,later}]
        - optimizers::a_skipped_step_leaves_no_trace[AdamW-plain-{first,later}]
        - optimizers::a_skipped_step_leaves_no_trace[SGD dampened-fused-{first,later}]
        - optimizers::a_skipped_step_leaves_no_trace[SGD dampened-plain-{first,later}]
        - optimizers::a_step_writes_to_its_own_part_of_a_shared_buffer[{False,True}]
        - torch_export::a_dynamic_size_may_be_zero_or_one
        - torch_export::a_false_claim_is_refused_with_a_fix_that_works
        - torch_export::cond_keeps_both_branches
        - torch_export::cond_needs_one_condition_two_functions_and_tensors
        - torch_export::each_node_predicts_its_real_value[{float16,float32}]
        - torch_func::functional_products_know_what_to_do_with_an_unused_input[{hvp,jvp,vhp,vjp}]
        - views_and_copies::an_empty_dimension_still_gives_a_result[sum-{bfloat16,float16,float32}]
        - views_and_copies::counting_nothing_gives_zero[{bool,int32,int64,uint8}]
        - views_and_copies::kernels_of_each_dtype_read_strided_operands[sum-{bfloat16,bool,float16,float64,int16,int32,int64,int8,uint8}]
        - your_model_on_device::the_gradients_match_the_host
    - cause: unsupported
      culprit: aten::take
      reason: aten::take is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[take-float32]
        - operators::each_dtype_keeps_its_range_and_precision[take-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[take-{complex64,int16,int8}]
        - operators::gradients_match_the_host[take-float32]
        - operators::layout_does_not_change_results[take-float32]
        - operators::results_match_the_host[take-float32]
        - views_and_copies::an_index_out_of_range_is_an_error[take]
    - cause: unsupported
      culprit: aten::tanh.out
      reason: aten::tanh.out is not supported.
      accepted:
        - autograd::kinks_and_ties_follow_the_conventions[tanh passes on a NaN]
        - autograd::second_derivatives_are_the_slopes_of_the_first[tanh]
        - autograd_hooks::a_module_hook_goes_last_unless_it_is_prepended[{forward,forward_pre,full_backward,full_backward_pre}]
        - dtypes::a_modest_result_does_not_overflow_on_the_way[tanh-{bfloat16,float16,float32,float64}]
        - dtypes::nan_survives[tanh-{bfloat16,float16,float32,float64}]
        - dtypes::results_are_accurate_to_the_last_few_bits[tanh-{float32,float64}]
        - exact_values::a_complex_value_is_the_formulas[tanh-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.tanhshrink-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[tanh-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.tanhshrink-{float32,float64}]
        - exact_values::a_value_is_the_formulas[tanh-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.tanhshrink-float32,tanh-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.tanhshrink-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.tanhshrink-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[tanh-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[tanh-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[tanh]
        - operators::elementwise_operators_reach_the_last_element[{nn.functional.tanhshrink-float16,tanh-float16}]
        - operators::elementwise_operators_reach_the_last_element[{nn.functional.tanhshrink-float32,tanh-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.tanhshrink-float32,tanh-float32}]
        - operators::gradients_match_the_host[nn.functional.tanhshrink-float32]
        - operators::gradients_match_the_host[tanh-{float32,float64}]
        - operators::in_place_forms_write_to_their_operand[tanh-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{nn.functional.tanhshrink-float32,tanh-float32}]
        - operators::out_forms_write_to_out[tanh-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{nn.functional.tanhshrink-float32,tanh-float32}]
        - operators::special_values_match_the_host[nn.functional.tanhshrink-{bfloat16,float16}]
        - operators::special_values_match_the_host[tanh-{bfloat16,float16}]
        - operators::special_values_match_the_host[{nn.functional.tanhshrink-float32,tanh-float32}]
        - your_model_on_device::the_forward_pass_matches_the_host
        - your_model_on_device::the_gradients_match_the_host
    - cause: unsupported
      culprit: aten::topk.values
      reason: aten::topk.values is not supported.
      accepted:
        - autograd::gradients_return_to_the_elements_that_were_read[topk-{contiguous,sliced,transposed}]
        - dtypes::integers_are_ordered_exactly[topk-{int16,int32,int64,int8,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[topk-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[topk-{int16,int8}]
        - operators::gradients_match_the_host[topk-{float32,float64}]
        - operators::large_operands_are_combined_in_full[topk-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[topk-float32]
        - operators::out_forms_write_to_out[topk-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[topk-float32]
        - operators::special_values_match_the_host[topk-float32]
        - operators::special_values_match_the_host[topk-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::trunc.out
      reason: aten::trunc.out is not supported.
      accepted:
        - dtypes::rounding_goes_the_way_python_goes[trunc-{bfloat16,float16,float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[trunc-float32]
        - operators::each_dtype_keeps_its_range_and_precision[trunc-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[trunc-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[trunc]
        - operators::elementwise_operators_reach_the_last_element[trunc-float16]
        - operators::elementwise_operators_reach_the_last_element[trunc-float32]
        - operators::gradients_match_the_host[trunc-float32]
        - operators::in_place_forms_write_to_their_operand[trunc-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[trunc-float32]
        - operators::out_forms_write_to_out[trunc-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[trunc-float32]
        - operators::special_values_match_the_host[trunc-float32]
        - operators::special_values_match_the_host[trunc-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::unfold
      reason: aten::unfold is not supported.
      accepted:
        - autograd::gradients_return_to_the_elements_that_were_read[overlapping unfold-{contiguous,sliced,transposed}]
        - operators::an_incoming_gradient_may_have_any_layout[{unfold-float32,unfold_copy-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[unfold-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unfold-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[unfold_copy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unfold_copy-{complex64,int16,int8}]
        - operators::gradients_match_the_host[{unfold-float32,unfold_copy-float32}]
        - operators::layout_does_not_change_results[{unfold-float32,unfold_copy-float32}]
        - operators::out_forms_write_to_out[unfold_copy-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{unfold-float32,unfold_copy-float32}]
        - views_and_copies::a_view_holds_the_elements_that_numpy_picks[unfold-{float32,int64,uint8}]
        - views_and_copies::a_view_sees_a_later_write_to_its_base[unfold]
        - views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[unfold]
        - views_and_copies::an_ambiguous_order_is_refused_on_request[equal strides]
    - cause: unsupported
      culprit: aten::uniform_
      reason: aten::uniform_ is not supported.
      accepted:
        - autograd::gradcheck_forgives_a_flaw_only_when_told_to[gradgradcheck-1% steep, atol-float64]
        - autograd::gradcheck_forgives_a_flaw_only_when_told_to[gradgradcheck-1% steep, rtol-float64]
        - autograd::gradcheck_forgives_a_flaw_only_when_told_to[{gradgradcheck-something from nothing-float64,gradgradcheck-unsteady-float64}]
        - autograd::gradcheck_is_stricter_when_told_to[gradgradcheck-float64]
        - autograd::gradcheck_judges_each_mode_by_itself[gradgradcheck-float64]
        - dtypes::draws_in_each_dtype_are_fair_and_fresh[uniform_-{bfloat16,float16,float32,float64}]
        - dtypes::rand_stays_below_one[{bfloat16,float16,float32,float64}]
        - first_steps::manual_seed_reaches_the_device
        - fx_tracing::tracing_loses_augmented_assignment_and_freezes_constants
        - modules::a_new_layer_starts_from_its_usual_distribution[{Linear,attention}]
        - modules::every_parameter_is_born_where_it_was_asked_for[attention, every option-float16]
        - modules::every_parameter_is_born_where_it_was_asked_for[{Conv2d-float16,ConvTranspose2d-float16,Linear-float16,attention-float16,encoder-float16}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.fractional_max_pool3d-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.fractional_max_pool2d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.fractional_max_pool3d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[rand_like-{bfloat16,complex64,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[uniform-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[uniform-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[{nn.functional.fractional_max_pool2d-float32,nn.functional.fractional_max_pool3d-float32}]
        - operators::in_place_forms_write_to_their_operand[uniform-{bfloat16,float16,float32}]
        - operators::invalid_calls_raise[{amax,cat,gather,index_select,masked_fill,narrow,nn.functional.adaptive_avg_pool2d,nn.functional.embedding}]
        - operators::invalid_calls_raise[{nn.functional.gelu,nn.functional.group_norm,nn.functional.max_pool2d,reshape}]
        - operators::layout_does_not_change_results[rand_like-float32]
        - operators::layout_does_not_change_results[{nn.functional.fractional_max_pool2d-float32,nn.functional.fractional_max_pool3d-float32,uniform-float32}]
        - operators::random_numbers_follow_their_distribution[{rand,uniform_}]
        - operators::results_match_the_host[rand_like-float32]
        - operators::results_match_the_host[{nn.functional.fractional_max_pool2d-float32,nn.functional.fractional_max_pool3d-float32,uniform-float32}]
        - randomness::a_call_repeats_no_part_of_the_last[float64-{100,1048576}]
        - randomness::a_call_repeats_no_part_of_the_last[rand-{100,1048576}]
        - randomness::a_forked_block_leaves_both_streams_where_they_were[False]
        - randomness::a_seed_repeats_a_stream_that_does_not_repeat_itself[rand]
        - randomness::each_element_gets_a_draw_of_its_own[rand_like-3-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[rand_like-5-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[rand_like-6-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[uniform_-3-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[uniform_-5-D-{float16,float32}]
        - randomness::each_element_gets_a_draw_of_its_own[uniform_-6-D-{float16,float32}]
        - randomness::initialisers_default_to_their_documented_distributions[{kaiming_uniform_,uniform_,xavier_uniform_}]
        - randomness::initialisers_fill_a_weight_from_their_distribution[kaiming_uniform_-{contiguous,sliced,transposed}]
        - randomness::initialisers_fill_a_weight_from_their_distribution[uniform_-{contiguous,sliced,transposed}]
        - randomness::initialisers_fill_a_weight_from_their_distribution[xavier_uniform_-{contiguous,sliced,transposed}]
        - randomness::only_draws_on_the_host_advance_the_hosts_stream[rand]
        - randomness::restoring_the_state_resumes_in_the_middle_of_the_stream[rand]
        - views_and_copies::a_random_fill_reaches_a_strided_target[uniform_-{offset,sliced}]
    - cause: unsupported
      culprit: aten::var.correction
      reason: aten::var.correction is not supported.
      accepted:
        - dtypes::a_variance_does_not_depend_on_the_mean[{float32,float64}]
        - dtypes::half_precision_accumulates_in_float32[var-{bfloat16,float16}]
        - operators::an_empty_operand_still_gives_a_result[var-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[var.unbiased-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[var-float32]
        - operators::each_dtype_keeps_its_range_and_precision[var-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[var.unbiased-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{var-complex64,var.unbiased-complex64}]
        - operators::gradients_hold_at_zeros_and_far_out[{var-float32,var.unbiased-float32}]
        - operators::gradients_match_the_host[var-{float32,float64}]
        - operators::gradients_match_the_host[var.unbiased-float32]
        - operators::large_operands_are_combined_in_full[var-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{var-float32,var.unbiased-float32}]
        - operators::results_match_the_host[{var-float32,var.unbiased-float32}]
        - operators::special_values_match_the_host[var-{bfloat16,float16}]
        - operators::special_values_match_the_host[var.unbiased-{bfloat16,float16}]
        - operators::special_values_match_the_host[{var-float32,var.unbiased-float32}]
    - cause: unsupported
      culprit: aten::view_as_complex
      reason: aten::view_as_complex is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[view_as_complex-float32]
        - operators::gradients_match_the_host[view_as_complex-float32]
        - operators::results_match_the_host[view_as_complex-float32]
        - views_and_copies::complex_views_share_their_parts[complex64]
    - cause: unsupported
      culprit: aten::view_as_real
      reason: aten::view_as_real is not supported.
      accepted:
        - onnx_program::a_complex_tensor_becomes_pairs_of_reals[{reference-complex64-False,runtime-complex64-False}]
        - operators::each_dtype_keeps_its_range_and_precision[{imag-complex64,istft-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{isfinite-complex64,isinf-complex64,isreal-complex64,logsumexp-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.conv1d-complex64,nn.functional.conv2d-complex64,nn.functional.conv3d-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.conv_transpose1d-complex64,nn.functional.conv_transpose2d-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.conv_transpose3d-complex64,real-complex64}]
        - operators::elementwise_operators_reach_the_last_element[imag-complex64]
        - operators::gradients_match_the_host[{cdouble-float32,cfloat-float32,chalf-float32}]
        - operators::layout_does_not_change_results[{imag-complex64,istft-complex64}]
        - operators::results_match_the_host[{imag-complex64,istft-complex64,view_as_real-complex64}]
        - optimizers::a_complex_parameter_steps_as_two_real_ones[{Adam-False-complex64,Adam-True-complex64,AdamW-False-complex64,AdamW-True-complex64}]
        - optimizers::a_complex_parameter_steps_as_two_real_ones[{RMSprop-False-complex64,RMSprop-True-complex64}]
        - views_and_copies::a_copy_applies_the_flags[{device-complex64,host-complex64}]
    - cause: unsupported
      culprit: aten::where.self
      reason: aten::where.self is not supported.
      accepted:
        - dtypes::a_python_number_keeps_all_its_digits[where-{float64,int32,int64}]
        - dtypes::integers_are_ordered_exactly[where-{int16,int32,int64,int8,uint8}]
        - modules::attention_looks_only_where_the_mask_allows[float32-{an empty row,padding}]
        - operators::an_incoming_gradient_may_have_any_layout[where-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{masked.amax-float32,masked.amin-float32,masked.cumprod-float32,masked.cumsum-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{masked.log_softmax-float32,masked.logaddexp-float32,masked.logsumexp-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{masked.median-float32,masked.norm-float32,masked.prod-float32,masked.softmax-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{masked.softmin-float32,masked.sum-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.amax-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.amax-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.amin-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.amin-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.argmax-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.argmax-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.argmin-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.argmin-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.cumprod-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.cumprod-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.cumsum-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.cumsum-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.log_softmax-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.logaddexp-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.logsumexp-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.logsumexp-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.median-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.norm-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.prod-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.prod-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.softmax-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.softmin-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.sum-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked.sum-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[where-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[where-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[where-float32]
        - operators::gradients_match_the_host[where-{float32,float64}]
        - operators::gradients_match_the_host[{masked.amax-float32,masked.amin-float32,masked.cumprod-float32,masked.cumsum-float32,masked.log_softmax-float32}]
        - operators::gradients_match_the_host[{masked.logaddexp-float32,masked.logsumexp-float32,masked.median-float32,masked.norm-float32,masked.prod-float32}]
        - operators::gradients_match_the_host[{masked.softmax-float32,masked.softmin-float32,masked.sum-float32}]
        - operators::large_operands_are_combined_in_full[where-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{masked.amax-float32,masked.amin-float32,masked.argmax-float32,masked.argmin-float32,masked.cumprod-float32}]
        - operators::layout_does_not_change_results[{masked.cumsum-float32,masked.log_softmax-float32,masked.logaddexp-float32,masked.logsumexp-float32}]
        - operators::layout_does_not_change_results[{masked.median-float32,masked.norm-float32,masked.prod-float32,masked.softmax-float32,masked.softmin-float32}]
        - operators::layout_does_not_change_results[{masked.sum-float32,where-float32}]
        - operators::results_match_the_host[{masked.amax-float32,masked.amin-float32,masked.argmax-float32,masked.argmin-float32,masked.cumprod-float32}]
        - operators::results_match_the_host[{masked.cumsum-float32,masked.log_softmax-float32,masked.logaddexp-float32,masked.logsumexp-float32}]
        - operators::results_match_the_host[{masked.median-float32,masked.norm-float32,masked.prod-float32,masked.softmax-float32,masked.softmin-float32}]
        - operators::results_match_the_host[{masked.sum-float32,where-float32}]
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[where-{device,host}]
        - views_and_copies::a_million_elements_all_arrive[where]
    - cause: unsupported
      culprit: aten::where.self_out
      reason: aten::where.self_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[where-{bfloat16,bool,float16,float32,int64}]
        - views_and_copies::out_may_be_one_of_the_operands[where]
    - cause: exception
      symptom: "AssertionError: expected a message matching 'more than one element of the written-to tensor', got RuntimeError: as_strid"
      reason: as_strided needs an explicit offset, which most of torch's views do not give.
      accepted:
        - views_and_copies::a_write_with_no_single_meaning_is_refused
    - cause: exception
      symptom: "CheckpointException: AttributeError: module 'torch_opencl.opencl' has no attribute 'current_stream' CheckpointException"
      reason: The device's module has no current_stream, which the checkpoint writer needs.
      accepted:
        - distributed_checkpoint::a_cached_plan_is_reused_only_while_it_fits
        - distributed_checkpoint::a_compressed_checkpoint_loads_as_it_was_saved
        - distributed_checkpoint::a_dict_that_was_stored_whole_is_still_found
        - distributed_checkpoint::a_lent_buffer_must_have_the_shape_of_the_read
        - distributed_checkpoint::a_missing_key_is_an_error_unless_partial_loads_are_allowed
        - distributed_checkpoint::a_plain_value_may_be_any_object[{both off,flattened}]
        - distributed_checkpoint::a_refused_overwrite_leaves_the_checkpoint_as_it_was
        - distributed_checkpoint::a_stateful_object_is_asked_by_the_caller_itself
        - distributed_checkpoint::a_writer_that_stages_is_synchronized_if_it_asks[{False,True}]
        - distributed_checkpoint::an_object_in_place_of_a_tensor_is_refused
        - distributed_checkpoint::cell-ea17556500
        - distributed_checkpoint::checkpoints_convert_to_and_from_a_single_file
        - distributed_checkpoint::each_call_talks_in_the_group_that_it_is_given[{default group,given group,no_dist}]
        - distributed_checkpoint::files_are_forced_to_the_disk_by_default
        - distributed_checkpoint::loading_fills_the_tensors_that_it_is_given
        - distributed_checkpoint::loading_into_a_view_leaves_its_neighbours_alone[float16-{one element,rows,transposed,with gaps}]
        - distributed_checkpoint::loading_into_a_view_leaves_its_neighbours_alone[float32-{one element,rows,transposed,with gaps}]
        - distributed_checkpoint::plain_values_are_loaded_with_or_without_flattening[{as it is,both off,flattened}]
        - distributed_checkpoint::planners_can_transform_what_is_written_and_read
        - distributed_checkpoint::plans_and_errors_travel_through_a_process_group
        - distributed_checkpoint::staging_and_writing_complete_separately[{at once,later}]
        - distributed_checkpoint::the_metadata_describes_what_was_saved
        - distributed_checkpoint::the_metadata_names_the_save_and_the_load
        - distributed_checkpoint::the_number_of_files_does_not_change_what_is_loaded[{a file each,one file}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[bfloat16-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[bool-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[float32-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[float64-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[int64-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[uint8-{a little ahead,ahead}]
    - cause: exception
      symptom: "CheckpointException: KeyError: MetadataIndex(fqn='model.weight', offset=torch.Size([#]), index=#) CheckpointException ra"
      reason: "Not localised: CheckpointException: KeyError: MetadataIndex(fqn='model.weight', offset=torch.Size([#]), index=#) CheckpointException ra"
      accepted:
        - distributed_checkpoint::the_number_of_files_does_not_change_what_is_loaded[three threads]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: # of # elements differ. The worst is at []: got #, expected # (error #, allowed #)"
      reason: A copy moves bytes, and does not convert the dtype.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[{int-bool,short-bool}]
    - cause: exception
      symptom: "RuntimeError: # of # calls fail. #: _copy_from: src must be contiguous"
      reason: Only contiguous tensors can be copied.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.ctc_loss-float64]
        - operators::layout_does_not_change_results[nn.functional.ctc_loss-float32]
    - cause: exception
      symptom: "RuntimeError: # of # calls fail. #: view: input tensor must be contiguous"
      reason: Only contiguous tensors can be copied.
      accepted:
        - operators::layout_does_not_change_results[take_along_dim-float32]
    - cause: exception
      culprit: aten::addr
      reason: aten::addr raises an error.
      accepted:
        - fuzzing::a_random_call_matches_the_host[addr-{float16,float32,int64}]
        - fuzzing::a_random_call_writes_in_place[addr-float32]
        - operators::each_dtype_keeps_its_range_and_precision[addr-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[addr-{complex64,int16,int8}]
        - operators::layout_does_not_change_results[addr-float32]
    - cause: exception
      culprit: aten::bitwise_and.Scalar
      reason: aten::bitwise_and.Scalar raises an error.
      accepted:
        - operators::elementwise_operators_reach_the_last_element[{__rand__-int64,bitwise_and-int64}]
    - cause: exception
      culprit: aten::native_group_norm
      reason: aten::native_group_norm raises an error.
      accepted:
        - operators::large_operands_are_combined_in_full[nn.functional.group_norm-{bfloat16,float16,float32}]
    - cause: exception
      culprit: aten::pixel_shuffle
      reason: aten::pixel_shuffle raises an error.
      accepted:
        - operators::layout_does_not_change_results[nn.functional.pixel_shuffle-float32]
    - cause: exception
      culprit: aten::pixel_unshuffle
      reason: aten::pixel_unshuffle raises an error.
      accepted:
        - operators::layout_does_not_change_results[nn.functional.pixel_unshuffle-float32]
    - cause: unsupported
      culprit: aten::_adaptive_avg_pool3d
      reason: aten::_adaptive_avg_pool3d is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.adaptive_avg_pool3d-float32,nn.functional.interpolate.area-float32}]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.area-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.adaptive_avg_pool3d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.area-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.adaptive_avg_pool3d-float32,nn.functional.interpolate.area-float32}]
        - operators::gradients_match_the_host[{nn.functional.adaptive_avg_pool3d-float32,nn.functional.interpolate.area-float32}]
        - operators::layout_does_not_change_results[{nn.functional.adaptive_avg_pool3d-float32,nn.functional.interpolate.area-float32}]
        - operators::results_match_the_host[{nn.functional.adaptive_avg_pool3d-float32,nn.functional.interpolate.area-float32}]
        - operators::special_values_match_the_host[nn.functional.adaptive_avg_pool3d-float32]
        - operators::special_values_match_the_host[nn.functional.adaptive_avg_pool3d-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::_batch_norm_with_update
      reason: aten::_batch_norm_with_update is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[_batch_norm_with_update-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[_batch_norm_with_update-float32]
        - operators::layout_does_not_change_results[_batch_norm_with_update-float32]
        - operators::results_match_the_host[_batch_norm_with_update-float32]
    - cause: unsupported
      culprit: aten::_cdist_forward
      reason: aten::_cdist_forward is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[cdist-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cdist-float64]
        - operators::gradients_hold_at_zeros_and_far_out[cdist-float32]
        - operators::gradients_match_the_host[cdist-float32]
        - operators::layout_does_not_change_results[cdist-float32]
        - operators::results_match_the_host[cdist-float32]
    - cause: unsupported
      culprit: aten::_cholesky_solve_helper
      reason: aten::_cholesky_solve_helper is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[cholesky_solve-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cholesky_solve-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[cholesky_solve-float64]
        - operators::gradients_match_the_host[cholesky_solve-float32]
        - operators::layout_does_not_change_results[cholesky_solve-float32]
        - operators::linear_algebra_takes_larger_matrices[cholesky_solve-float32]
        - operators::out_forms_write_to_out[cholesky_solve-float32]
        - operators::results_match_the_host[cholesky_solve-float32]
    - cause: unsupported
      culprit: aten::_ctc_loss
      reason: aten::_ctc_loss is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.ctc_loss-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[nn.functional.ctc_loss-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.ctc_loss-float64]
        - operators::gradients_match_the_host[nn.functional.ctc_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.ctc_loss-float32]
        - operators::results_match_the_host[nn.functional.ctc_loss-float32]
    - cause: unsupported
      culprit: aten::_cummin_helper
      reason: aten::_cummin_helper is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[cummin-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cummin-{int16,int8}]
        - operators::gradients_match_the_host[cummin-float32]
        - operators::layout_does_not_change_results[cummin-float32]
        - operators::out_forms_write_to_out[cummin-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[cummin-float32]
        - operators::special_values_match_the_host[cummin-float32]
        - operators::special_values_match_the_host[cummin-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::_embedding_bag
      reason: aten::_embedding_bag is not supported.
      accepted:
        - operators::gradients_match_the_host[nn.functional.embedding_bag-float32]
    - cause: unsupported
      culprit: aten::_embedding_bag_forward_only
      reason: aten::_embedding_bag_forward_only is not supported.
      accepted:
        - operators::an_index_out_of_range_is_an_error[nn.functional.embedding_bag-{mean,sum}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.embedding_bag-{bfloat16,float16,float64}]
        - operators::layout_does_not_change_results[nn.functional.embedding_bag-float32]
        - operators::results_match_the_host[nn.functional.embedding_bag-float32]
    - cause: unsupported
      culprit: aten::_fft_c2c
      reason: aten::_fft_c2c is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{fft.hfft2-float32,fft.hfftn-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft2-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftn-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfft2-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft2-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifftn-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[{fft.fft-complex64,fft.ifft-complex64}]
        - operators::gradients_match_the_host[{fft.fft2-float32,fft.fftn-float32,fft.hfft2-float32,fft.ifft2-float32,fft.ifftn-float32}]
        - operators::layout_does_not_change_results[{fft.fft2-float32,fft.fftn-float32,fft.hfft2-float32,fft.ifft2-float32,fft.ifftn-float32}]
        - operators::out_forms_write_to_out[fft.hfft2-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.hfftn-{bool,int64}]
        - operators::results_match_the_host[{fft.fft2-float32,fft.fftn-float32,fft.ifft2-float32,fft.ifftn-float32}]
    - cause: unsupported
      culprit: aten::_fft_c2c.out
      reason: aten::_fft_c2c.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[fft.fft2-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.fftn-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.ifft2-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.ifftn-{bool,float32,int64}]
    - cause: unsupported
      culprit: aten::_fft_c2r
      reason: aten::_fft_c2r is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{fft.irfft-float32,fft.irfft2-float32,fft.irfftn-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfft-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfft-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfft2-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfft2-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfftn-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.irfftn-{complex64,int16,int8}]
        - operators::gradients_match_the_host[{fft.irfft-float32,fft.irfft2-float32,fft.irfftn-float32}]
        - operators::layout_does_not_change_results[{fft.irfft-float32,fft.irfft2-float32,fft.irfftn-float32}]
        - operators::results_match_the_host[{fft.irfft-float32,fft.irfft2-float32,fft.irfftn-float32}]
    - cause: unsupported
      culprit: aten::_fft_c2r.out
      reason: aten::_fft_c2r.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[fft.irfft-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.irfft2-{bool,float32,int64}]
        - operators::out_forms_write_to_out[fft.irfftn-{bool,float32,int64}]
    - cause: unsupported
      culprit: aten::_fft_r2c
      reason: aten::_fft_r2c is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[{fft.fft-float32,fft.ifft-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft-{bool,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft-{bool,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ifft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfft-{bool,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfft2-{bool,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfft2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfftn-{bool,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.ihfftn-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft-{bool,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft2-{bool,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfftn-{bool,float64,int32,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfftn-{int16,int8}]
        - operators::gradients_match_the_host[{fft.fft-float32,fft.ifft-float32,fft.ihfft-float32,fft.ihfft2-float32,fft.ihfftn-float32,fft.rfft-float32}]
        - operators::gradients_match_the_host[{fft.rfft2-float32,fft.rfftn-float32}]
        - operators::layout_does_not_change_results[{fft.fft-float32,fft.ifft-float32,fft.ihfft-float32,fft.ihfft2-float32,fft.ihfftn-float32,fft.rfft-float32}]
        - operators::layout_does_not_change_results[{fft.rfft2-float32,fft.rfftn-float32}]
        - operators::out_forms_write_to_out[fft.ifft-{bool,float32}]
        - operators::out_forms_write_to_out[fft.ihfft-{bool,float32}]
        - operators::out_forms_write_to_out[fft.ihfft2-{bool,float32}]
        - operators::out_forms_write_to_out[fft.ihfftn-{bool,float32}]
        - operators::results_match_the_host[{fft.fft-float32,fft.ifft-float32,fft.ihfft-float32,fft.ihfft2-float32,fft.ihfftn-float32,fft.rfft-float32}]
        - operators::results_match_the_host[{fft.rfft2-float32,fft.rfftn-float32}]
    - cause: unsupported
      culprit: aten::_fft_r2c.out
      reason: aten::_fft_r2c.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[fft.fft-{bool,float32}]
        - operators::out_forms_write_to_out[fft.rfft-{bool,float32}]
        - operators::out_forms_write_to_out[fft.rfft2-{bool,float32}]
        - operators::out_forms_write_to_out[fft.rfftn-{bool,float32}]
    - cause: unsupported
      culprit: aten::_histogramdd_bin_edges
      reason: aten::_histogramdd_bin_edges is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[histogramdd-float64]
        - operators::layout_does_not_change_results[histogramdd-float32]
        - operators::results_match_the_host[histogramdd-float32]
    - cause: unsupported
      culprit: aten::_histogramdd_from_bin_tensors
      reason: aten::_histogramdd_from_bin_tensors is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[histogramdd-float32]
        - operators::each_dtype_keeps_its_range_and_precision[histogramdd-float64]
        - operators::layout_does_not_change_results[histogramdd-float32]
        - operators::results_match_the_host[histogramdd-float32]
    - cause: unsupported
      culprit: aten::_linalg_det.result
      reason: aten::_linalg_det.result is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[linalg.det-float32]
        - operators::an_incoming_gradient_may_have_any_layout[linalg.det-float32]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.det-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.det-float64]
        - operators::gradients_match_the_host[linalg.det-float32]
        - operators::layout_does_not_change_results[linalg.det-float32]
        - operators::linear_algebra_takes_larger_matrices[linalg.det-float32]
        - operators::out_forms_write_to_out[linalg.det-float32]
        - operators::results_match_the_host[linalg.det-float32]
    - cause: unsupported
      culprit: aten::_linalg_eigh.eigenvalues
      reason: aten::_linalg_eigh.eigenvalues is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{linalg.eigvalsh-float32,linalg.pinv.hermitian-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.pinv.hermitian-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.pinv.hermitian-float64]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.eigh-complex64,linalg.eigvalsh-complex64,linalg.matrix_rank.hermitian-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.eigh-float64,linalg.eigvalsh-float64,linalg.matrix_rank.hermitian-float64}]
        - operators::gradients_match_the_host[{linalg.eigh-float32,linalg.eigvalsh-float32,linalg.pinv.hermitian-float32}]
        - operators::layout_does_not_change_results[linalg.pinv.hermitian-float32]
        - operators::layout_does_not_change_results[{linalg.eigh-float32,linalg.eigvalsh-float32,linalg.matrix_rank.hermitian-float32}]
        - operators::linear_algebra_takes_larger_matrices[{linalg.eigh-float32,linalg.eigvalsh-float32}]
        - operators::out_forms_write_to_out[{linalg.eigh-float32,linalg.eigvalsh-float32,linalg.matrix_rank.hermitian-float32,linalg.pinv.hermitian-float32}]
        - operators::results_match_the_host[{linalg.eigh-float32,linalg.eigvalsh-float32,linalg.matrix_rank.hermitian-float32,linalg.pinv.hermitian-float32}]
    - cause: unsupported
      culprit: aten::_linalg_eigvals
      reason: aten::_linalg_eigvals is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[linalg.eigvals-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.eigvals-float64]
        - operators::layout_does_not_change_results[linalg.eigvals-float32]
        - operators::results_match_the_host[linalg.eigvals-float32]
    - cause: unsupported
      culprit: aten::_linalg_slogdet.sign
      reason: aten::_linalg_slogdet.sign is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[linalg.slogdet-float32]
        - operators::an_incoming_gradient_may_have_any_layout[logdet-float32]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.slogdet-complex64,logdet-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.slogdet-float64,logdet-float64}]
        - operators::gradients_match_the_host[{linalg.slogdet-float32,logdet-float32}]
        - operators::layout_does_not_change_results[{linalg.slogdet-float32,logdet-float32}]
        - operators::linear_algebra_takes_larger_matrices[linalg.slogdet-float32]
        - operators::out_forms_write_to_out[linalg.slogdet-float32]
        - operators::results_match_the_host[{linalg.slogdet-float32,logdet-float32}]
    - cause: unsupported
      culprit: aten::_linalg_solve_ex.result
      reason: aten::_linalg_solve_ex.result is not supported.
      accepted:
        - operators::a_singular_matrix_is_found_in_its_batch[solve-{11,2}]
        - operators::an_incoming_gradient_may_have_any_layout[linalg.solve-float32]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.solve-complex64,linalg.solve_ex-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.solve-float64,linalg.solve_ex-float64}]
        - operators::either_side_of_a_system_may_be_shared[linalg.solve-float32]
        - operators::gradients_match_the_host[{linalg.solve-float32,linalg.solve_ex-float32}]
        - operators::layout_does_not_change_results[{linalg.solve-float32,linalg.solve_ex-float32}]
        - operators::linear_algebra_takes_larger_matrices[linalg.solve-float32]
        - operators::out_forms_write_to_out[{linalg.solve-float32,linalg.solve_ex-float32}]
        - operators::results_match_the_host[{linalg.solve-float32,linalg.solve_ex-float32}]
    - cause: unsupported
      culprit: aten::_linalg_svd.U
      reason: aten::_linalg_svd.U is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{linalg.cond-float32,linalg.pinv-float32,linalg.svdvals-float32,pinverse-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.cond-complex64,linalg.matrix_rank-complex64,linalg.pinv-complex64,linalg.svd-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.cond-float64,linalg.matrix_rank-float64,linalg.pinv-float64,linalg.svd-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.svdvals-complex64,pinverse-complex64,svd-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.svdvals-float64,pinverse-float64,svd-float64}]
        - operators::gradients_match_the_host[{linalg.cond-float32,linalg.pinv-float32,linalg.svd-float32,linalg.svdvals-float32,pinverse-float32,svd-float32}]
        - operators::layout_does_not_change_results[{linalg.cond-float32,linalg.matrix_rank-float32,linalg.pinv-float32,linalg.pinv.hermitian-float32}]
        - operators::layout_does_not_change_results[{linalg.svd-float32,linalg.svdvals-float32,pinverse-float32,svd-float32}]
        - operators::linear_algebra_takes_larger_matrices[{linalg.pinv-float32,linalg.svd-float32,linalg.svdvals-float32}]
        - operators::out_forms_write_to_out[svd-float32]
        - operators::out_forms_write_to_out[{linalg.cond-float32,linalg.matrix_rank-float32,linalg.pinv-float32,linalg.svd-float32,linalg.svdvals-float32}]
        - operators::results_match_the_host[{linalg.cond-float32,linalg.matrix_rank-float32,linalg.pinv-float32,linalg.pinv.hermitian-float32,linalg.svd-float32}]
        - operators::results_match_the_host[{linalg.svdvals-float32,pinverse-float32,svd-float32}]
    - cause: unsupported
      culprit: aten::_logcumsumexp
      reason: aten::_logcumsumexp is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[logcumsumexp-float32]
        - operators::each_dtype_keeps_its_range_and_precision[logcumsumexp-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[logcumsumexp-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[logcumsumexp-float32]
        - operators::layout_does_not_change_results[logcumsumexp-float32]
        - operators::results_match_the_host[logcumsumexp-float32]
    - cause: unsupported
      culprit: aten::_logcumsumexp.out
      reason: aten::_logcumsumexp.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[logcumsumexp-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::_native_batch_norm_legit
      reason: aten::_native_batch_norm_legit is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[_native_batch_norm_legit-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[_native_batch_norm_legit-float32]
        - operators::layout_does_not_change_results[_native_batch_norm_legit-float32]
        - operators::results_match_the_host[_native_batch_norm_legit-float32]
    - cause: unsupported
      culprit: aten::_native_batch_norm_legit.no_stats
      reason: aten::_native_batch_norm_legit.no_stats is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[_native_batch_norm_legit-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[_native_batch_norm_legit-float32]
        - operators::layout_does_not_change_results[_native_batch_norm_legit-float32]
        - operators::results_match_the_host[_native_batch_norm_legit-float32]
    - cause: unsupported
      culprit: aten::_native_batch_norm_legit.no_stats_out
      reason: aten::_native_batch_norm_legit.no_stats_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[_native_batch_norm_legit-float32]
    - cause: unsupported
      culprit: aten::_native_batch_norm_legit.out
      reason: aten::_native_batch_norm_legit.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[_native_batch_norm_legit-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::_pdist_forward
      reason: aten::_pdist_forward is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.pdist-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pdist-float64]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.pdist-float32]
        - operators::gradients_match_the_host[nn.functional.pdist-float32]
        - operators::layout_does_not_change_results[nn.functional.pdist-float32]
        - operators::results_match_the_host[nn.functional.pdist-float32]
    - cause: unsupported
      culprit: aten::_softmax_backward_data.out
      reason: aten::_softmax_backward_data.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[_softmax_backward_data-float32]
        - operators::each_dtype_keeps_its_range_and_precision[_softmax_backward_data-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[_softmax_backward_data-float32]
        - operators::layout_does_not_change_results[_softmax_backward_data-float32]
        - operators::results_match_the_host[_softmax_backward_data-float32]
    - cause: unsupported
      culprit: aten::_sparse_mm_reduce_impl
      reason: aten::_sparse_mm_reduce_impl is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[sparse.mm.reduce-float32]
        - operators::each_dtype_keeps_its_range_and_precision[sparse.mm.reduce-{bfloat16,float16,float64}]
        - operators::layout_does_not_change_results[sparse.mm.reduce-float32]
        - operators::results_match_the_host[sparse.mm.reduce-float32]
    - cause: unsupported
      culprit: aten::_to_sparse
      reason: aten::_to_sparse is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[to_sparse-float32]
        - operators::each_dtype_keeps_its_range_and_precision[to_sparse-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[to_sparse-{complex64,int16,int8}]
        - operators::gradients_match_the_host[to_sparse-float32]
        - operators::layout_does_not_change_results[to_sparse-float32]
        - operators::results_match_the_host[to_sparse-float32]
    - cause: unsupported
      culprit: aten::_to_sparse.sparse_dim
      reason: aten::_to_sparse.sparse_dim is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[to_sparse-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[to_sparse-{complex64,int16,int8}]
        - operators::gradients_match_the_host[to_sparse-float32]
        - operators::layout_does_not_change_results[to_sparse-float32]
        - operators::results_match_the_host[to_sparse-float32]
    - cause: unsupported
      culprit: aten::_unique2
      reason: aten::_unique2 is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[unique-float32]
        - operators::each_dtype_keeps_its_range_and_precision[unique-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unique-{int16,int8}]
        - operators::layout_does_not_change_results[unique-float32]
        - operators::results_match_the_host[unique-float32]
    - cause: unsupported
      culprit: aten::_upsample_bilinear2d_aa.out
      reason: aten::_upsample_bilinear2d_aa.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[_upsample_bilinear2d_aa-float32]
        - operators::each_dtype_keeps_its_range_and_precision[_upsample_bilinear2d_aa-{float64,uint8}]
        - operators::gradients_match_the_host[_upsample_bilinear2d_aa-float32]
        - operators::layout_does_not_change_results[_upsample_bilinear2d_aa-float32]
        - operators::results_match_the_host[_upsample_bilinear2d_aa-float32]
    - cause: unsupported
      culprit: aten::_upsample_nearest_exact1d.out
      reason: aten::_upsample_nearest_exact1d.out is not supported.
      accepted:
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.nearest-exact-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.nearest-exact-{bfloat16,float16,float64,uint8}]
        - operators::gradients_match_the_host[nn.functional.interpolate.nearest-exact-float32]
        - operators::layout_does_not_change_results[nn.functional.interpolate.nearest-exact-float32]
        - operators::results_match_the_host[nn.functional.interpolate.nearest-exact-float32]
    - cause: unsupported
      culprit: aten::_upsample_nearest_exact2d.out
      reason: aten::_upsample_nearest_exact2d.out is not supported.
      accepted:
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.nearest-exact-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.nearest-exact-{bfloat16,float16,float64,uint8}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.interpolate.nearest-exact-float32]
        - operators::gradients_match_the_host[nn.functional.interpolate.nearest-exact-float32]
        - operators::layout_does_not_change_results[nn.functional.interpolate.nearest-exact-float32]
        - operators::results_match_the_host[nn.functional.interpolate.nearest-exact-float32]
    - cause: unsupported
      culprit: aten::_upsample_nearest_exact3d.out
      reason: aten::_upsample_nearest_exact3d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.interpolate.nearest-exact-float32]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.nearest-exact-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.nearest-exact-{bfloat16,float16,float64,uint8}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.interpolate.nearest-exact-float32]
        - operators::gradients_match_the_host[nn.functional.interpolate.nearest-exact-float32]
        - operators::layout_does_not_change_results[nn.functional.interpolate.nearest-exact-float32]
        - operators::results_match_the_host[nn.functional.interpolate.nearest-exact-float32]
    - cause: unsupported
      culprit: aten::acos.out
      reason: aten::acos.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[acos-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[acos-{float32,float64}]
        - exact_values::a_value_is_the_formulas[acos-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[acos-float32]
        - operators::each_dtype_keeps_its_range_and_precision[acos-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[acos-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[acos]
        - operators::elementwise_operators_reach_the_last_element[acos-float16]
        - operators::elementwise_operators_reach_the_last_element[acos-float32]
        - operators::gradients_match_the_host[acos-float32]
        - operators::in_place_forms_write_to_their_operand[acos-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[acos-float32]
        - operators::out_forms_write_to_out[acos-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[acos-float32]
        - operators::special_values_match_the_host[acos-float32]
        - operators::special_values_match_the_host[acos-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::acosh.out
      reason: aten::acosh.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[acosh-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[acosh-{float32,float64}]
        - exact_values::a_value_is_the_formulas[acosh-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[acosh-float32]
        - operators::each_dtype_keeps_its_range_and_precision[acosh-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[acosh-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[acosh-float16]
        - operators::elementwise_operators_reach_the_last_element[acosh-float32]
        - operators::gradients_match_the_host[acosh-float32]
        - operators::in_place_forms_write_to_their_operand[acosh-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[acosh-float32]
        - operators::out_forms_write_to_out[acosh-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[acosh-float32]
        - operators::special_values_match_the_host[acosh-float32]
        - operators::special_values_match_the_host[acosh-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::adaptive_max_pool2d.out
      reason: aten::adaptive_max_pool2d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.adaptive_max_pool2d-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.adaptive_max_pool2d-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[nn.functional.adaptive_max_pool2d-float32]
        - operators::layout_does_not_change_results[nn.functional.adaptive_max_pool2d-float32]
        - operators::results_match_the_host[nn.functional.adaptive_max_pool2d-float32]
        - operators::special_values_match_the_host[nn.functional.adaptive_max_pool2d-float32]
        - operators::special_values_match_the_host[nn.functional.adaptive_max_pool2d-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::adaptive_max_pool3d.out
      reason: aten::adaptive_max_pool3d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.adaptive_max_pool3d-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.adaptive_max_pool3d-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[nn.functional.adaptive_max_pool3d-float32]
        - operators::layout_does_not_change_results[nn.functional.adaptive_max_pool3d-float32]
        - operators::results_match_the_host[nn.functional.adaptive_max_pool3d-float32]
        - operators::special_values_match_the_host[nn.functional.adaptive_max_pool3d-float32]
        - operators::special_values_match_the_host[nn.functional.adaptive_max_pool3d-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::addbmm
      reason: aten::addbmm is not supported.
      accepted:
        - operators::alpha_and_beta_take_any_value[addbmm-{complex64,float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[addbmm-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[addbmm-float32]
        - operators::each_dtype_keeps_its_range_and_precision[addbmm-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[addbmm-{complex64,int16,int8}]
        - operators::gradients_match_the_host[addbmm-float32]
        - operators::layout_does_not_change_results[addbmm-float32]
        - operators::results_match_the_host[addbmm-float32]
    - cause: unsupported
      culprit: aten::addbmm.out
      reason: aten::addbmm.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[addbmm-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::addbmm_
      reason: aten::addbmm_ is not supported.
      accepted:
        - operators::in_place_forms_write_to_their_operand[addbmm-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::all.all_out
      reason: aten::all.all_out is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[all-float32]
        - operators::an_empty_operand_still_gives_a_result[all-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[all-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[all-{complex64,int16,int8}]
        - operators::layout_does_not_change_results[all-float32]
        - operators::out_forms_write_to_out[all-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[all-float32]
        - operators::special_values_match_the_host[all-float32]
        - operators::special_values_match_the_host[all-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::aminmax.out
      reason: aten::aminmax.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[aminmax-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[aminmax-{int16,int8}]
        - operators::gradients_match_the_host[aminmax-float32]
        - operators::layout_does_not_change_results[aminmax-float32]
        - operators::out_forms_write_to_out[aminmax-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[aminmax-float32]
        - operators::special_values_match_the_host[aminmax-float32]
        - operators::special_values_match_the_host[aminmax-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::angle
      reason: aten::angle is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[angle-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[angle-{float32,float64}]
        - exact_values::a_value_is_the_formulas[angle-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[angle-float32]
        - operators::each_dtype_keeps_its_range_and_precision[angle-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[angle-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[angle-float16]
        - operators::elementwise_operators_reach_the_last_element[angle-float32]
        - operators::gradients_match_the_host[angle-float32]
        - operators::layout_does_not_change_results[angle-float32]
        - operators::results_match_the_host[angle-float32]
        - operators::special_values_match_the_host[angle-float32]
        - operators::special_values_match_the_host[angle-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::angle.out
      reason: aten::angle.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[angle-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::any.all_out
      reason: aten::any.all_out is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[any-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[any-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[any-{complex64,int16,int8}]
        - operators::layout_does_not_change_results[any-float32]
        - operators::out_forms_write_to_out[any-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[any-float32]
        - operators::special_values_match_the_host[any-float32]
        - operators::special_values_match_the_host[any-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::asin.out
      reason: aten::asin.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[asin-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[asin-{float32,float64}]
        - exact_values::a_value_is_the_formulas[asin-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[asin-float32]
        - operators::each_dtype_keeps_its_range_and_precision[asin-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[asin-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[asin]
        - operators::elementwise_operators_reach_the_last_element[asin-float16]
        - operators::elementwise_operators_reach_the_last_element[asin-float32]
        - operators::gradients_match_the_host[asin-float32]
        - operators::in_place_forms_write_to_their_operand[asin-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[asin-float32]
        - operators::out_forms_write_to_out[asin-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[asin-float32]
        - operators::special_values_match_the_host[asin-float32]
        - operators::special_values_match_the_host[asin-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::asinh.out
      reason: aten::asinh.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[asinh-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[asinh-{float32,float64}]
        - exact_values::a_value_is_the_formulas[asinh-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[asinh-float32]
        - operators::each_dtype_keeps_its_range_and_precision[asinh-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[asinh-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[asinh-float16]
        - operators::elementwise_operators_reach_the_last_element[asinh-float32]
        - operators::gradients_match_the_host[asinh-float32]
        - operators::in_place_forms_write_to_their_operand[asinh-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[asinh-float32]
        - operators::out_forms_write_to_out[asinh-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[asinh-float32]
        - operators::special_values_match_the_host[asinh-float32]
        - operators::special_values_match_the_host[asinh-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::atan.out
      reason: aten::atan.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[atan-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[atan-{float32,float64}]
        - exact_values::a_value_is_the_formulas[atan-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[atan-float32]
        - operators::each_dtype_keeps_its_range_and_precision[atan-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[atan-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[atan]
        - operators::elementwise_operators_reach_the_last_element[atan-float16]
        - operators::elementwise_operators_reach_the_last_element[atan-float32]
        - operators::gradients_match_the_host[atan-float32]
        - operators::in_place_forms_write_to_their_operand[atan-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[atan-float32]
        - operators::out_forms_write_to_out[atan-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[atan-float32]
        - operators::special_values_match_the_host[atan-float32]
        - operators::special_values_match_the_host[atan-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::atan2.out
      reason: aten::atan2.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[atan2-{float32,float64}]
        - exact_values::a_value_is_the_formulas[atan2-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[atan2-float32]
        - operators::an_incoming_gradient_may_have_any_layout[atan2-float32]
        - operators::each_dtype_keeps_its_range_and_precision[atan2-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[atan2-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[atan2-float16]
        - operators::elementwise_operators_reach_the_last_element[atan2-float32]
        - operators::gradients_match_the_host[atan2-float32]
        - operators::in_place_forms_write_to_their_operand[atan2-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[atan2-float32]
        - operators::out_forms_write_to_out[atan2-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[atan2-float32]
        - operators::special_values_match_the_host[atan2-float32]
        - operators::special_values_match_the_host[atan2-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::atanh.out
      reason: aten::atanh.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[atanh-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[atanh-{float32,float64}]
        - exact_values::a_value_is_the_formulas[atanh-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[atanh-float32]
        - operators::each_dtype_keeps_its_range_and_precision[atanh-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[atanh-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[atanh-float16]
        - operators::elementwise_operators_reach_the_last_element[atanh-float32]
        - operators::gradients_match_the_host[atanh-float32]
        - operators::in_place_forms_write_to_their_operand[atanh-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[atanh-float32]
        - operators::out_forms_write_to_out[atanh-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[atanh-float32]
        - operators::special_values_match_the_host[atanh-float32]
        - operators::special_values_match_the_host[atanh-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::avg_pool3d.out
      reason: aten::avg_pool3d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.avg_pool3d-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.avg_pool3d-{float64,int64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.avg_pool3d-float32]
        - operators::gradients_match_the_host[nn.functional.avg_pool3d-float32]
        - operators::layout_does_not_change_results[nn.functional.avg_pool3d-float32]
        - operators::out_forms_write_to_out[nn.functional.avg_pool3d-{float32,int64}]
        - operators::results_match_the_host[nn.functional.avg_pool3d-float32]
        - operators::special_values_match_the_host[nn.functional.avg_pool3d-float32]
    - cause: unsupported
      culprit: aten::baddbmm.out
      reason: aten::baddbmm.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[baddbmm-float32]
        - operators::each_dtype_keeps_its_range_and_precision[baddbmm-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[baddbmm-{complex64,int16,int8}]
        - operators::gradients_match_the_host[baddbmm-float32]
        - operators::in_place_forms_write_to_their_operand[baddbmm-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[baddbmm-float32]
        - operators::out_forms_write_to_out[baddbmm-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[baddbmm-float32]
    - cause: unsupported
      culprit: aten::bernoulli.out
      reason: aten::bernoulli.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[bernoulli-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::binary_cross_entropy
      reason: aten::binary_cross_entropy is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[nn.functional.binary_cross_entropy-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.binary_cross_entropy-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.binary_cross_entropy-float32]
        - operators::gradients_match_the_host[nn.functional.binary_cross_entropy-float32]
        - operators::layout_does_not_change_results[nn.functional.binary_cross_entropy-float32]
        - operators::results_match_the_host[nn.functional.binary_cross_entropy-float32]
    - cause: unsupported
      culprit: aten::bincount
      reason: aten::bincount is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[bincount-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[bincount-{int32,int64,uint8}]
        - operators::layout_does_not_change_results[bincount-int64]
        - operators::results_match_the_host[bincount-int64]
    - cause: unsupported
      culprit: aten::bucketize.Tensor
      reason: aten::bucketize.Tensor is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[bucketize-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[bucketize-float32]
        - operators::each_dtype_keeps_its_range_and_precision[bucketize-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[bucketize-{int16,int8}]
        - operators::layout_does_not_change_results[bucketize-float32]
        - operators::options_change_the_result_as_on_the_host[bucketize-{bfloat16,float16,float32}]
        - operators::results_match_the_host[bucketize-float32]
    - cause: unsupported
      culprit: aten::bucketize.Tensor_out
      reason: aten::bucketize.Tensor_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[bucketize-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::channel_shuffle
      reason: aten::channel_shuffle is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.channel_shuffle-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.channel_shuffle-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.channel_shuffle-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.channel_shuffle-float32]
        - operators::gradients_match_the_host[nn.functional.channel_shuffle-float32]
        - operators::layout_does_not_change_results[nn.functional.channel_shuffle-float32]
        - operators::results_match_the_host[nn.functional.channel_shuffle-float32]
    - cause: unsupported
      culprit: aten::cholesky
      reason: aten::cholesky is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[cholesky-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cholesky-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[cholesky-float64]
        - operators::gradients_match_the_host[cholesky-float32]
        - operators::layout_does_not_change_results[cholesky-float32]
        - operators::results_match_the_host[cholesky-float32]
    - cause: unsupported
      culprit: aten::cholesky.out
      reason: aten::cholesky.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[cholesky-float32]
    - cause: unsupported
      culprit: aten::cholesky_inverse
      reason: aten::cholesky_inverse is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[cholesky_inverse-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cholesky_inverse-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[cholesky_inverse-float64]
        - operators::gradients_match_the_host[cholesky_inverse-float32]
        - operators::layout_does_not_change_results[cholesky_inverse-float32]
        - operators::linear_algebra_takes_larger_matrices[cholesky_inverse-float32]
        - operators::results_match_the_host[cholesky_inverse-float32]
    - cause: unsupported
      culprit: aten::cholesky_inverse.out
      reason: aten::cholesky_inverse.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[cholesky_inverse-float32]
    - cause: unsupported
      culprit: aten::complex.out
      reason: aten::complex.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[complex-float32]
        - operators::an_incoming_gradient_may_have_any_layout[complex-float32]
        - operators::each_dtype_keeps_its_range_and_precision[complex-{float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[complex-float16]
        - operators::elementwise_operators_reach_the_last_element[complex-float32]
        - operators::gradients_match_the_host[complex-float32]
        - operators::layout_does_not_change_results[complex-float32]
        - operators::out_forms_write_to_out[complex-{float16,float32}]
        - operators::results_match_the_host[complex-float32]
        - operators::special_values_match_the_host[complex-float16]
        - operators::special_values_match_the_host[complex-float32]
    - cause: unsupported
      culprit: aten::conj_physical.out
      reason: aten::conj_physical.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[conj_physical-complex64]
        - operators::out_forms_write_to_out[conj_physical-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::copysign.out
      reason: aten::copysign.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[copysign-float32]
        - operators::an_incoming_gradient_may_have_any_layout[copysign-float32]
        - operators::each_dtype_keeps_its_range_and_precision[copysign-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[copysign-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[copysign-float16]
        - operators::elementwise_operators_reach_the_last_element[copysign-float32]
        - operators::gradients_match_the_host[copysign-float32]
        - operators::in_place_forms_write_to_their_operand[copysign-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[copysign-float32]
        - operators::out_forms_write_to_out[copysign-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[copysign-float32]
        - operators::special_values_match_the_host[copysign-float32]
        - operators::special_values_match_the_host[copysign-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::cos.out
      reason: aten::cos.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[cos-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[cos-{float32,float64}]
        - exact_values::a_value_is_the_formulas[cos-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[cos-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cos-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cos-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[cos]
        - operators::elementwise_operators_reach_the_last_element[cos-float16]
        - operators::elementwise_operators_reach_the_last_element[cos-float32]
        - operators::gradients_match_the_host[cos-float32]
        - operators::in_place_forms_write_to_their_operand[cos-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[cos-float32]
        - operators::out_forms_write_to_out[cos-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[cos-float32]
        - operators::special_values_match_the_host[cos-float32]
        - operators::special_values_match_the_host[cos-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::cosh.out
      reason: aten::cosh.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[cosh-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[cosh-{float32,float64}]
        - exact_values::a_value_is_the_formulas[cosh-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[cosh-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cosh-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cosh-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[cosh]
        - operators::elementwise_operators_reach_the_last_element[cosh-float16]
        - operators::elementwise_operators_reach_the_last_element[cosh-float32]
        - operators::gradients_match_the_host[cosh-float32]
        - operators::in_place_forms_write_to_their_operand[cosh-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[cosh-float32]
        - operators::out_forms_write_to_out[cosh-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[cosh-float32]
        - operators::special_values_match_the_host[cosh-float32]
        - operators::special_values_match_the_host[cosh-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::count_nonzero.dim_IntList
      reason: aten::count_nonzero.dim_IntList is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[count_nonzero-float32]
        - operators::an_empty_operand_still_gives_a_result[count_nonzero-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[count_nonzero-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[count_nonzero-{complex64,int16,int8}]
        - operators::large_operands_are_combined_in_full[count_nonzero-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[count_nonzero-float32]
        - operators::results_match_the_host[count_nonzero-float32]
        - operators::special_values_match_the_host[count_nonzero-float32]
        - operators::special_values_match_the_host[count_nonzero-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::cumprod.out
      reason: aten::cumprod.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[cumprod-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cumprod-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cumprod-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[cumprod-float32]
        - operators::gradients_match_the_host[cumprod-float32]
        - operators::in_place_forms_write_to_their_operand[cumprod-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[cumprod-float32]
        - operators::out_forms_write_to_out[cumprod-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[cumprod-float32]
        - operators::special_values_match_the_host[cumprod-float32]
        - operators::special_values_match_the_host[cumprod-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::digamma.out
      reason: aten::digamma.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[digamma-{float32,float64}]
        - exact_values::a_value_is_the_formulas[digamma-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[digamma-float32]
        - operators::each_dtype_keeps_its_range_and_precision[digamma-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[digamma-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[digamma-float16]
        - operators::elementwise_operators_reach_the_last_element[digamma-float32]
        - operators::gradients_match_the_host[digamma-float32]
        - operators::in_place_forms_write_to_their_operand[digamma-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[digamma-float32]
        - operators::out_forms_write_to_out[digamma-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[digamma-float32]
        - operators::special_values_match_the_host[digamma-float32]
        - operators::special_values_match_the_host[digamma-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::elu.out
      reason: aten::elu.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.celu-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.elu-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.celu-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.elu-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.celu-float32,nn.functional.elu-float32,nn.functional.selu-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.celu-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.elu-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.selu-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[{nn.functional.celu-float16,nn.functional.elu-float16,nn.functional.selu-float16}]
        - operators::elementwise_operators_reach_the_last_element[{nn.functional.celu-float32,nn.functional.elu-float32,nn.functional.selu-float32}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.celu-float32,nn.functional.elu-float32,nn.functional.selu-float32}]
        - operators::gradients_match_the_host[{nn.functional.celu-float32,nn.functional.elu-float32,nn.functional.selu-float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.celu-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.elu-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.selu-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{nn.functional.celu-float32,nn.functional.elu-float32,nn.functional.selu-float32}]
        - operators::options_change_the_result_as_on_the_host[nn.functional.celu-{bfloat16,float16,float32}]
        - operators::options_change_the_result_as_on_the_host[nn.functional.elu-{bfloat16,float16,float32}]
        - operators::results_match_the_host[{nn.functional.celu-float32,nn.functional.elu-float32,nn.functional.selu-float32}]
        - operators::special_values_match_the_host[nn.functional.celu-{bfloat16,float16}]
        - operators::special_values_match_the_host[nn.functional.elu-{bfloat16,float16}]
        - operators::special_values_match_the_host[nn.functional.selu-{bfloat16,float16}]
        - operators::special_values_match_the_host[{nn.functional.celu-float32,nn.functional.elu-float32,nn.functional.selu-float32}]
    - cause: unsupported
      culprit: aten::erfc.out
      reason: aten::erfc.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[erfc-{float32,float64}]
        - exact_values::a_value_is_the_formulas[erfc-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[erfc-float32]
        - operators::each_dtype_keeps_its_range_and_precision[erfc-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[erfc-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[erfc]
        - operators::elementwise_operators_reach_the_last_element[erfc-float16]
        - operators::elementwise_operators_reach_the_last_element[erfc-float32]
        - operators::gradients_match_the_host[erfc-float32]
        - operators::in_place_forms_write_to_their_operand[erfc-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[erfc-float32]
        - operators::out_forms_write_to_out[erfc-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[erfc-float32]
        - operators::special_values_match_the_host[erfc-float32]
        - operators::special_values_match_the_host[erfc-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::erfinv.out
      reason: aten::erfinv.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[erfinv-{float32,float64}]
        - exact_values::a_value_is_the_formulas[erfinv-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[erfinv-float32]
        - operators::each_dtype_keeps_its_range_and_precision[erfinv-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[erfinv-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[erfinv-float16]
        - operators::elementwise_operators_reach_the_last_element[erfinv-float32]
        - operators::gradients_match_the_host[erfinv-float32]
        - operators::in_place_forms_write_to_their_operand[erfinv-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[erfinv-float32]
        - operators::out_forms_write_to_out[erfinv-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[erfinv-float32]
        - operators::special_values_match_the_host[erfinv-float32]
        - operators::special_values_match_the_host[erfinv-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::exp2.out
      reason: aten::exp2.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[exp2-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[exp2-{float32,float64}]
        - exact_values::a_value_is_the_formulas[exp2-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[exp2-float32]
        - operators::each_dtype_keeps_its_range_and_precision[exp2-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[exp2-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[exp2-float16]
        - operators::elementwise_operators_reach_the_last_element[exp2-float32]
        - operators::gradients_match_the_host[exp2-float32]
        - operators::in_place_forms_write_to_their_operand[exp2-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[exp2-float32]
        - operators::out_forms_write_to_out[exp2-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[exp2-float32]
        - operators::special_values_match_the_host[exp2-float32]
        - operators::special_values_match_the_host[exp2-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::eye.m_out
      reason: aten::eye.m_out is not supported.
      accepted:
        - device_runtime::new_tensors_go_to_the_default_device[eye]
        - operators::an_incoming_gradient_may_have_any_layout[linalg.matrix_power-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[eye-float32]
        - operators::each_dtype_keeps_its_range_and_precision[eye-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[eye-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.matrix_power-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.matrix_power-float64]
        - operators::gradients_match_the_host[linalg.matrix_power-float32]
        - operators::layout_does_not_change_results[linalg.matrix_power-float32]
        - operators::out_forms_write_to_out[eye-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[linalg.matrix_power-float32]
        - operators::results_match_the_host[{eye-float32,linalg.matrix_power-float32}]
    - cause: unsupported
      culprit: aten::floor_divide.out
      reason: aten::floor_divide.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[floor_divide-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::fmin.out
      reason: aten::fmin.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[fmin-float32]
        - operators::an_incoming_gradient_may_have_any_layout[fmin-float32]
        - operators::each_dtype_keeps_its_range_and_precision[fmin-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fmin-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[fmin-float16]
        - operators::elementwise_operators_reach_the_last_element[fmin-float32]
        - operators::gradients_match_the_host[fmin-float32]
        - operators::layout_does_not_change_results[fmin-float32]
        - operators::out_forms_write_to_out[fmin-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[fmin-float32]
        - operators::special_values_match_the_host[fmin-float32]
        - operators::special_values_match_the_host[fmin-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::fractional_max_pool2d.output
      reason: aten::fractional_max_pool2d.output is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.fractional_max_pool2d-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[nn.functional.fractional_max_pool2d-float32]
        - operators::layout_does_not_change_results[nn.functional.fractional_max_pool2d-float32]
        - operators::results_match_the_host[nn.functional.fractional_max_pool2d-float32]
    - cause: unsupported
      culprit: aten::frexp.Tensor_out
      reason: aten::frexp.Tensor_out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[frexp-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[frexp-float16]
        - operators::elementwise_operators_reach_the_last_element[frexp-float32]
        - operators::gradients_match_the_host[frexp-float32]
        - operators::layout_does_not_change_results[frexp-float32]
        - operators::out_forms_write_to_out[frexp-{bfloat16,float16,float32}]
        - operators::results_match_the_host[frexp-float32]
        - operators::special_values_match_the_host[frexp-float32]
        - operators::special_values_match_the_host[frexp-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::gcd.out
      reason: aten::gcd.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[gcd-int64]
        - operators::each_dtype_keeps_its_range_and_precision[gcd-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[gcd-{int32,int64,uint8}]
        - operators::elementwise_operators_reach_the_last_element[gcd-int64]
        - operators::in_place_forms_write_to_their_operand[gcd-int64]
        - operators::layout_does_not_change_results[gcd-int64]
        - operators::out_forms_write_to_out[gcd-int64]
        - operators::results_match_the_host[gcd-int64]
    - cause: unsupported
      culprit: aten::ge.Scalar_out
      reason: aten::ge.Scalar_out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[cov-float32]
        - operators::each_dtype_keeps_its_range_and_precision[cov-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cov-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[ge-float16]
        - operators::elementwise_operators_reach_the_last_element[ge-float32]
        - operators::gradients_match_the_host[cov-float32]
        - operators::layout_does_not_change_results[cov-float32]
        - operators::results_match_the_host[cov-float32]
    - cause: unsupported
      culprit: aten::geqrf
      reason: aten::geqrf is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[geqrf-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[geqrf-float64]
        - operators::layout_does_not_change_results[geqrf-float32]
        - operators::results_match_the_host[geqrf-float32]
    - cause: unsupported
      culprit: aten::geqrf.a
      reason: aten::geqrf.a is not supported.
      accepted:
        - operators::out_forms_write_to_out[geqrf-float32]
    - cause: unsupported
      culprit: aten::glu.out
      reason: aten::glu.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.glu-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.glu-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.glu-float32]
        - operators::gradients_match_the_host[nn.functional.glu-float32]
        - operators::layout_does_not_change_results[nn.functional.glu-float32]
        - operators::results_match_the_host[nn.functional.glu-float32]
    - cause: unsupported
      culprit: aten::grid_sampler_2d
      reason: aten::grid_sampler_2d is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[grid_sampler_2d-float32]
        - operators::each_dtype_keeps_its_range_and_precision[grid_sampler_2d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.grid_sample-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.grid_sample-float32]
        - operators::gradients_match_the_host[grid_sampler_2d-float32]
        - operators::gradients_match_the_host[nn.functional.grid_sample-float32]
        - operators::layout_does_not_change_results[{grid_sampler_2d-float32,nn.functional.grid_sample-float32}]
        - operators::results_match_the_host[{grid_sampler_2d-float32,nn.functional.grid_sample-float32}]
    - cause: unsupported
      culprit: aten::grid_sampler_3d
      reason: aten::grid_sampler_3d is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[grid_sampler_3d-float32]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.grid_sample-float32]
        - operators::each_dtype_keeps_its_range_and_precision[grid_sampler_3d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.grid_sample-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.grid_sample-float32]
        - operators::gradients_match_the_host[grid_sampler_3d-float32]
        - operators::gradients_match_the_host[nn.functional.grid_sample-float32]
        - operators::layout_does_not_change_results[{grid_sampler_3d-float32,nn.functional.grid_sample-float32}]
        - operators::results_match_the_host[{grid_sampler_3d-float32,nn.functional.grid_sample-float32}]
    - cause: unsupported
      culprit: aten::hardshrink.out
      reason: aten::hardshrink.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.hardshrink-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hardshrink-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.hardshrink-float16]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.hardshrink-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.hardshrink-float32]
        - operators::gradients_match_the_host[nn.functional.hardshrink-float32]
        - operators::layout_does_not_change_results[nn.functional.hardshrink-float32]
        - operators::options_change_the_result_as_on_the_host[nn.functional.hardshrink-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[nn.functional.hardshrink-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.hardshrink-float32]
        - operators::special_values_match_the_host[nn.functional.hardshrink-float32]
        - operators::special_values_match_the_host[nn.functional.hardshrink-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::hardsigmoid.out
      reason: aten::hardsigmoid.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.hardsigmoid-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.hardsigmoid-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.hardsigmoid-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hardsigmoid-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.hardsigmoid-float16]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.hardsigmoid-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.hardsigmoid-float32]
        - operators::gradients_match_the_host[nn.functional.hardsigmoid-float32]
        - operators::in_place_forms_write_to_their_operand[nn.functional.hardsigmoid-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[nn.functional.hardsigmoid-float32]
        - operators::results_match_the_host[nn.functional.hardsigmoid-float32]
        - operators::special_values_match_the_host[nn.functional.hardsigmoid-float32]
        - operators::special_values_match_the_host[nn.functional.hardsigmoid-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::hardswish
      reason: aten::hardswish is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.hardswish-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.hardswish-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.hardswish-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hardswish-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.hardswish-float32]
        - operators::gradients_match_the_host[nn.functional.hardswish-float32]
        - operators::layout_does_not_change_results[nn.functional.hardswish-float32]
        - operators::results_match_the_host[nn.functional.hardswish-float32]
    - cause: unsupported
      culprit: aten::hardswish_
      reason: aten::hardswish_ is not supported.
      accepted:
        - operators::in_place_forms_write_to_their_operand[nn.functional.hardswish-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::hardtanh_
      reason: aten::hardtanh_ is not supported.
      accepted:
        - operators::in_place_forms_write_to_their_operand[nn.functional.hardtanh-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[nn.functional.relu6-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::hash_tensor.out
      reason: aten::hash_tensor.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[hash_tensor-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[hash_tensor-{int16,int8}]
        - operators::layout_does_not_change_results[hash_tensor-float32]
        - operators::out_forms_write_to_out[hash_tensor-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[hash_tensor-float32]
    - cause: unsupported
      culprit: aten::heaviside.out
      reason: aten::heaviside.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[heaviside-float32]
        - operators::each_dtype_keeps_its_range_and_precision[heaviside-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[heaviside-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[heaviside-float16]
        - operators::elementwise_operators_reach_the_last_element[heaviside-float32]
        - operators::in_place_forms_write_to_their_operand[heaviside-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[heaviside-float32]
        - operators::out_forms_write_to_out[heaviside-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[heaviside-float32]
        - operators::special_values_match_the_host[heaviside-float32]
        - operators::special_values_match_the_host[heaviside-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::histc
      reason: aten::histc is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[histc-float32]
        - operators::an_empty_operand_still_gives_a_result[histc-{float16,float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[histc-float32]
        - operators::each_dtype_keeps_its_range_and_precision[histc-{bfloat16,float16,float64}]
        - operators::layout_does_not_change_results[histc-float32]
        - operators::results_match_the_host[histc-float32]
    - cause: unsupported
      culprit: aten::histc.out
      reason: aten::histc.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[histc-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::histogram.bin_ct
      reason: aten::histogram.bin_ct is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[histogram-float32]
        - operators::each_dtype_keeps_its_range_and_precision[histogram-float64]
        - operators::layout_does_not_change_results[histogram-float32]
        - operators::results_match_the_host[histogram-float32]
    - cause: unsupported
      culprit: aten::histogram.bin_ct_out
      reason: aten::histogram.bin_ct_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[histogram-float32]
    - cause: unsupported
      culprit: aten::histogram.bins_tensor
      reason: aten::histogram.bins_tensor is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[histogram-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[histogram-float32]
        - operators::each_dtype_keeps_its_range_and_precision[histogram-float64]
        - operators::layout_does_not_change_results[histogram-float32]
        - operators::results_match_the_host[histogram-float32]
    - cause: unsupported
      culprit: aten::histogram.bins_tensor_out
      reason: aten::histogram.bins_tensor_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[histogram-float32]
    - cause: unsupported
      culprit: aten::i0.out
      reason: aten::i0.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[i0-{float32,float64}]
        - exact_values::a_value_is_the_formulas[i0-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[i0-float32]
        - operators::each_dtype_keeps_its_range_and_precision[i0-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[i0-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[i0-float16]
        - operators::elementwise_operators_reach_the_last_element[i0-float32]
        - operators::gradients_match_the_host[i0-float32]
        - operators::in_place_forms_write_to_their_operand[i0-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[i0-float32]
        - operators::out_forms_write_to_out[i0-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[i0-float32]
        - operators::special_values_match_the_host[i0-float32]
        - operators::special_values_match_the_host[i0-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::igamma.out
      reason: aten::igamma.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[igamma-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[igamma-float32]
        - operators::each_dtype_keeps_its_range_and_precision[igamma-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[igamma-float16]
        - operators::elementwise_operators_reach_the_last_element[igamma-float32]
        - operators::in_place_forms_write_to_their_operand[igamma-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[igamma-float32]
        - operators::out_forms_write_to_out[igamma-{bfloat16,float16,float32}]
        - operators::results_match_the_host[igamma-float32]
        - operators::special_values_match_the_host[igamma-float32]
        - operators::special_values_match_the_host[igamma-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::igammac.out
      reason: aten::igammac.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[igammac-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[igammac-float32]
        - operators::each_dtype_keeps_its_range_and_precision[igammac-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[igammac-float16]
        - operators::elementwise_operators_reach_the_last_element[igammac-float32]
        - operators::in_place_forms_write_to_their_operand[igammac-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[igammac-float32]
        - operators::out_forms_write_to_out[igammac-{bfloat16,float16,float32}]
        - operators::results_match_the_host[igammac-float32]
        - operators::special_values_match_the_host[igammac-float32]
        - operators::special_values_match_the_host[igammac-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::im2col
      reason: aten::im2col is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.unfold-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.unfold-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.unfold-{bfloat16,bool,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.unfold-float32]
        - operators::gradients_match_the_host[nn.functional.unfold-float32]
        - operators::layout_does_not_change_results[nn.functional.unfold-float32]
        - operators::results_match_the_host[nn.functional.unfold-float32]
    - cause: unsupported
      culprit: aten::index_fill_.int_Tensor
      reason: aten::index_fill_.int_Tensor is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[index_fill-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[index_fill-float32]
        - operators::deterministic_mode_gives_the_same_results[index_fill-float32]
        - operators::each_dtype_keeps_its_range_and_precision[index_fill-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_fill-{complex64,int16,int8}]
        - operators::gradients_match_the_host[index_fill-float32]
        - operators::in_place_forms_write_to_their_operand[index_fill-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[index_fill-float32]
        - operators::results_match_the_host[index_fill-float32]
    - cause: unsupported
      culprit: aten::index_reduce.out
      reason: aten::index_reduce.out is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[index_reduce.amax-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[index_reduce.amin-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[index_reduce.mean-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[index_reduce.prod-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[index_reduce.prod-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{index_reduce.amax-float32,index_reduce.amin-float32,index_reduce.mean-float32}]
        - operators::an_index_out_of_range_is_an_error[index_reduce-amax]
        - operators::deterministic_mode_gives_the_same_results[index_reduce.prod-float32]
        - operators::deterministic_mode_gives_the_same_results[{index_reduce.amax-float32,index_reduce.amin-float32,index_reduce.mean-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[index_reduce.amax-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_reduce.amax-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_reduce.amin-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_reduce.amin-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_reduce.mean-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_reduce.mean-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_reduce.prod-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[index_reduce.prod-{int16,int8}]
        - operators::gradients_match_the_host[{index_reduce.amax-float32,index_reduce.amin-float32,index_reduce.mean-float32,index_reduce.prod-float32}]
        - operators::in_place_forms_write_to_their_operand[index_reduce.amax-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_reduce.amin-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_reduce.mean-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[index_reduce.prod-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[{index_reduce.amax-float32,index_reduce.amin-float32,index_reduce.mean-float32,index_reduce.prod-float32}]
        - operators::out_forms_write_to_out[index_reduce.amax-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[index_reduce.amin-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[index_reduce.mean-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[index_reduce.prod-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{index_reduce.amax-float32,index_reduce.amin-float32,index_reduce.mean-float32,index_reduce.prod-float32}]
        - operators::special_values_match_the_host[index_reduce.amax-{bfloat16,float16}]
        - operators::special_values_match_the_host[index_reduce.amin-{bfloat16,float16}]
        - operators::special_values_match_the_host[{index_reduce.amax-float32,index_reduce.amin-float32}]
    - cause: unsupported
      culprit: aten::index_select.out
      reason: aten::index_select.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[index_select-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::isneginf.out
      reason: aten::isneginf.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[isneginf-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[isneginf-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[isneginf-float16]
        - operators::elementwise_operators_reach_the_last_element[isneginf-float32]
        - operators::layout_does_not_change_results[isneginf-float32]
        - operators::out_forms_write_to_out[isneginf-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[isneginf-float32]
        - operators::special_values_match_the_host[isneginf-float32]
        - operators::special_values_match_the_host[isneginf-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::isposinf.out
      reason: aten::isposinf.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[isposinf-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[isposinf-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[isposinf-float16]
        - operators::elementwise_operators_reach_the_last_element[isposinf-float32]
        - operators::layout_does_not_change_results[isposinf-float32]
        - operators::out_forms_write_to_out[isposinf-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[isposinf-float32]
        - operators::special_values_match_the_host[isposinf-float32]
        - operators::special_values_match_the_host[isposinf-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::kthvalue.values
      reason: aten::kthvalue.values is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[kthvalue-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[kthvalue-{int16,int8}]
        - operators::gradients_match_the_host[kthvalue-float32]
        - operators::layout_does_not_change_results[kthvalue-float32]
        - operators::out_forms_write_to_out[kthvalue-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[kthvalue-float32]
        - operators::special_values_match_the_host[kthvalue-float32]
        - operators::special_values_match_the_host[kthvalue-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::lcm.out
      reason: aten::lcm.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[lcm-int64]
        - operators::each_dtype_keeps_its_range_and_precision[lcm-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[lcm-{int32,int64,uint8}]
        - operators::elementwise_operators_reach_the_last_element[lcm-int64]
        - operators::in_place_forms_write_to_their_operand[lcm-int64]
        - operators::layout_does_not_change_results[lcm-int64]
        - operators::out_forms_write_to_out[lcm-int64]
        - operators::results_match_the_host[lcm-int64]
    - cause: unsupported
      culprit: aten::le.Scalar_out
      reason: aten::le.Scalar_out is not supported.
      accepted:
        - operators::elementwise_operators_reach_the_last_element[le-float16]
        - operators::elementwise_operators_reach_the_last_element[le-float32]
    - cause: unsupported
      culprit: aten::lgamma.out
      reason: aten::lgamma.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[lgamma-{float32,float64}]
        - exact_values::a_value_is_the_formulas[lgamma-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[lgamma-float32]
        - operators::each_dtype_keeps_its_range_and_precision[lgamma-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[lgamma-{int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[lgamma]
        - operators::elementwise_operators_reach_the_last_element[lgamma-float16]
        - operators::elementwise_operators_reach_the_last_element[lgamma-float32]
        - operators::gradients_match_the_host[lgamma-float32]
        - operators::in_place_forms_write_to_their_operand[lgamma-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[lgamma-float32]
        - operators::out_forms_write_to_out[lgamma-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[lgamma-float32]
        - operators::special_values_match_the_host[lgamma-float32]
        - operators::special_values_match_the_host[lgamma-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::linalg_cholesky_ex.L
      reason: aten::linalg_cholesky_ex.L is not supported.
      accepted:
        - operators::a_singular_matrix_is_found_in_its_batch[cholesky-{11,2}]
        - operators::an_incoming_gradient_may_have_any_layout[linalg.cholesky-float32]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.cholesky-complex64,linalg.cholesky_ex-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.cholesky-float64,linalg.cholesky_ex-float64}]
        - operators::gradients_match_the_host[{linalg.cholesky-float32,linalg.cholesky_ex-float32}]
        - operators::layout_does_not_change_results[{linalg.cholesky-float32,linalg.cholesky_ex-float32}]
        - operators::linear_algebra_takes_larger_matrices[linalg.cholesky-float32]
        - operators::out_forms_write_to_out[{linalg.cholesky-float32,linalg.cholesky_ex-float32}]
        - operators::results_match_the_host[{linalg.cholesky-float32,linalg.cholesky_ex-float32}]
    - cause: unsupported
      culprit: aten::linalg_cross.out
      reason: aten::linalg_cross.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{cross-float32,linalg.cross-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[cross-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[cross-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.cross-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.cross-{complex64,int16,int8}]
        - operators::gradients_match_the_host[{cross-float32,linalg.cross-float32}]
        - operators::layout_does_not_change_results[{cross-float32,linalg.cross-float32}]
        - operators::out_forms_write_to_out[cross-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[linalg.cross-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{cross-float32,linalg.cross-float32}]
    - cause: unsupported
      culprit: aten::linalg_eig
      reason: aten::linalg_eig is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[linalg.eigvals-float32]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.eig-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.eig-float64]
        - operators::gradients_match_the_host[{linalg.eig-float32,linalg.eigvals-float32}]
        - operators::layout_does_not_change_results[linalg.eig-float32]
        - operators::results_match_the_host[linalg.eig-float32]
    - cause: unsupported
      culprit: aten::linalg_eig.out
      reason: aten::linalg_eig.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[linalg.eig-float32]
    - cause: unsupported
      culprit: aten::linalg_eigvals.out
      reason: aten::linalg_eigvals.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[linalg.eigvals-float32]
    - cause: unsupported
      culprit: aten::linalg_householder_product
      reason: aten::linalg_householder_product is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[linalg.householder_product-float32]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.householder_product-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.householder_product-float64]
        - operators::gradients_match_the_host[linalg.householder_product-float32]
        - operators::layout_does_not_change_results[linalg.householder_product-float32]
        - operators::results_match_the_host[linalg.householder_product-float32]
    - cause: unsupported
      culprit: aten::linalg_householder_product.out
      reason: aten::linalg_householder_product.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[linalg.householder_product-float32]
    - cause: unsupported
      culprit: aten::linalg_inv_ex.inverse
      reason: aten::linalg_inv_ex.inverse is not supported.
      accepted:
        - operators::a_singular_matrix_is_found_in_its_batch[inv-{11,2}]
        - operators::an_incoming_gradient_may_have_any_layout[{linalg.inv-float32,linalg.tensorinv-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.tensorinv-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.inv-complex64,linalg.inv_ex-complex64,linalg.matrix_power-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.inv-float64,linalg.inv_ex-float64,linalg.matrix_power-float64,linalg.tensorinv-float64}]
        - operators::gradients_match_the_host[{linalg.inv-float32,linalg.inv_ex-float32,linalg.matrix_power-float32,linalg.tensorinv-float32}]
        - operators::layout_does_not_change_results[{linalg.inv-float32,linalg.inv_ex-float32,linalg.matrix_power-float32,linalg.tensorinv-float32}]
        - operators::linear_algebra_takes_larger_matrices[linalg.inv-float32]
        - operators::out_forms_write_to_out[{linalg.inv-float32,linalg.inv_ex-float32,linalg.matrix_power-float32,linalg.tensorinv-float32}]
        - operators::results_match_the_host[{linalg.inv-float32,linalg.inv_ex-float32,linalg.matrix_power-float32,linalg.tensorinv-float32}]
    - cause: unsupported
      culprit: aten::linalg_ldl_factor_ex.out
      reason: aten::linalg_ldl_factor_ex.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.ldl_factor-complex64,linalg.ldl_factor_ex-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.ldl_factor-float64,linalg.ldl_factor_ex-float64}]
        - operators::layout_does_not_change_results[{linalg.ldl_factor-float32,linalg.ldl_factor_ex-float32}]
        - operators::out_forms_write_to_out[{linalg.ldl_factor-float32,linalg.ldl_factor_ex-float32}]
        - operators::results_match_the_host[{linalg.ldl_factor-float32,linalg.ldl_factor_ex-float32}]
    - cause: unsupported
      culprit: aten::linalg_ldl_solve.out
      reason: aten::linalg_ldl_solve.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[linalg.ldl_solve-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.ldl_solve-float64]
        - operators::layout_does_not_change_results[linalg.ldl_solve-float32]
        - operators::out_forms_write_to_out[linalg.ldl_solve-float32]
        - operators::results_match_the_host[linalg.ldl_solve-float32]
    - cause: unsupported
      culprit: aten::linalg_lstsq.out
      reason: aten::linalg_lstsq.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.lstsq-complex64,linalg.lstsq.grad_oriented-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.lstsq-float64,linalg.lstsq.grad_oriented-float64}]
        - operators::gradients_match_the_host[{linalg.lstsq-float32,linalg.lstsq.grad_oriented-float32}]
        - operators::layout_does_not_change_results[{linalg.lstsq-float32,linalg.lstsq.grad_oriented-float32}]
        - operators::out_forms_write_to_out[linalg.lstsq-float32]
        - operators::results_match_the_host[{linalg.lstsq-float32,linalg.lstsq.grad_oriented-float32}]
    - cause: unsupported
      culprit: aten::linalg_lu.out
      reason: aten::linalg_lu.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[linalg.lu-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.lu-float64]
        - operators::gradients_match_the_host[linalg.lu-float32]
        - operators::layout_does_not_change_results[linalg.lu-float32]
        - operators::linear_algebra_takes_larger_matrices[linalg.lu-float32]
        - operators::out_forms_write_to_out[linalg.lu-float32]
        - operators::results_match_the_host[linalg.lu-float32]
    - cause: unsupported
      culprit: aten::linalg_lu_factor_ex.out
      reason: aten::linalg_lu_factor_ex.out is not supported.
      accepted:
        - operators::a_singular_matrix_is_found_in_its_batch[lu_factor-{11,2}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.lu_factor-complex64,linalg.lu_factor_ex-complex64,lu-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.lu_factor-float64,linalg.lu_factor_ex-float64,lu-float64}]
        - operators::gradients_match_the_host[{linalg.lu_factor-float32,linalg.lu_factor_ex-float32,lu-float32}]
        - operators::layout_does_not_change_results[{linalg.lu_factor-float32,linalg.lu_factor_ex-float32,lu-float32}]
        - operators::linear_algebra_takes_larger_matrices[linalg.lu_factor-float32]
        - operators::out_forms_write_to_out[{linalg.lu_factor-float32,linalg.lu_factor_ex-float32,lu-float32}]
        - operators::results_match_the_host[{linalg.lu_factor-float32,linalg.lu_factor_ex-float32,lu-float32}]
    - cause: unsupported
      culprit: aten::linalg_lu_solve.out
      reason: aten::linalg_lu_solve.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{linalg.lu_solve-float32,lu_solve-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.lu_solve-complex64,lu_solve-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.lu_solve-float64,lu_solve-float64}]
        - operators::either_side_of_a_system_may_be_shared[linalg.lu_solve-float32]
        - operators::gradients_match_the_host[{linalg.lu_solve-float32,lu_solve-float32}]
        - operators::layout_does_not_change_results[{linalg.lu_solve-float32,lu_solve-float32}]
        - operators::out_forms_write_to_out[{linalg.lu_solve-float32,lu_solve-float32}]
        - operators::results_match_the_host[{linalg.lu_solve-float32,lu_solve-float32}]
    - cause: unsupported
      culprit: aten::linalg_matrix_exp
      reason: aten::linalg_matrix_exp is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[matrix_exp-float32]
        - operators::each_dtype_keeps_its_range_and_precision[matrix_exp-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[matrix_exp-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[matrix_exp-float32]
        - operators::layout_does_not_change_results[matrix_exp-float32]
        - operators::linear_algebra_takes_larger_matrices[matrix_exp-float32]
        - operators::results_match_the_host[matrix_exp-float32]
    - cause: unsupported
      culprit: aten::linalg_qr.out
      reason: aten::linalg_qr.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.qr-complex64,qr-complex64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.qr-float64,qr-float64}]
        - operators::gradients_match_the_host[{linalg.qr-float32,qr-float32}]
        - operators::layout_does_not_change_results[{linalg.qr-float32,qr-float32}]
        - operators::linear_algebra_takes_larger_matrices[linalg.qr-float32]
        - operators::out_forms_write_to_out[{linalg.qr-float32,qr-float32}]
        - operators::results_match_the_host[{linalg.qr-float32,qr-float32}]
    - cause: unsupported
      culprit: aten::linalg_solve_triangular
      reason: aten::linalg_solve_triangular is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[linalg.solve_triangular-float32]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.solve_triangular-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.solve_triangular-float64]
        - operators::either_side_of_a_system_may_be_shared[linalg.solve_triangular-float32]
        - operators::gradients_match_the_host[linalg.solve_triangular-float32]
        - operators::layout_does_not_change_results[linalg.solve_triangular-float32]
        - operators::linear_algebra_takes_larger_matrices[linalg.solve_triangular-float32]
        - operators::options_change_the_result_as_on_the_host[linalg.solve_triangular-float32]
        - operators::results_match_the_host[linalg.solve_triangular-float32]
    - cause: unsupported
      culprit: aten::linalg_solve_triangular.out
      reason: aten::linalg_solve_triangular.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[linalg.solve_triangular-float32]
    - cause: unsupported
      culprit: aten::linspace.out
      reason: aten::linspace.out is not supported.
      accepted:
        - device_runtime::new_tensors_go_to_the_default_device[linspace]
        - operators::a_call_does_not_get_the_options_of_the_last_one[{signal.windows.bartlett-float32,signal.windows.blackman-float32}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[{signal.windows.cosine-float32,signal.windows.exponential-float32}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[{signal.windows.gaussian-float32,signal.windows.general_cosine-float32}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[{signal.windows.general_hamming-float32,signal.windows.hamming-float32}]
        - operators::a_call_does_not_get_the_options_of_the_last_one[{signal.windows.hann-float32,signal.windows.nuttall-float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[linspace-float32]
        - operators::each_dtype_keeps_its_range_and_precision[linspace-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[linspace-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[linspace.tensor_overload-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[linspace.tensor_overload-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[{signal.windows.bartlett-float64,signal.windows.blackman-float64,signal.windows.cosine-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{signal.windows.exponential-float64,signal.windows.gaussian-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{signal.windows.general_cosine-float64,signal.windows.general_hamming-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{signal.windows.hamming-float64,signal.windows.hann-float64,signal.windows.nuttall-float64}]
        - operators::further_samples_match_the_host[signal.windows.nuttall-float32]
        - operators::further_samples_match_the_host[{signal.windows.bartlett-float32,signal.windows.blackman-float32,signal.windows.cosine-float32}]
        - operators::further_samples_match_the_host[{signal.windows.exponential-float32,signal.windows.gaussian-float32,signal.windows.general_cosine-float32}]
        - operators::further_samples_match_the_host[{signal.windows.general_hamming-float32,signal.windows.hamming-float32,signal.windows.hann-float32}]
        - operators::layout_does_not_change_results[linspace.tensor_overload-float32]
        - operators::out_forms_write_to_out[linspace-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[linspace.tensor_overload-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{linspace-float32,linspace.tensor_overload-float32,signal.windows.bartlett-float32,signal.windows.blackman-float32}]
        - operators::results_match_the_host[{signal.windows.cosine-float32,signal.windows.exponential-float32,signal.windows.gaussian-float32}]
        - operators::results_match_the_host[{signal.windows.general_cosine-float32,signal.windows.general_hamming-float32,signal.windows.hamming-float32}]
        - operators::results_match_the_host[{signal.windows.hann-float32,signal.windows.nuttall-float32}]
    - cause: unsupported
      culprit: aten::log10.out
      reason: aten::log10.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[log10-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[log10-{float32,float64}]
        - exact_values::a_value_is_the_formulas[log10-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[log10-float32]
        - operators::each_dtype_keeps_its_range_and_precision[log10-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[log10-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[log10]
        - operators::elementwise_operators_reach_the_last_element[log10-float16]
        - operators::elementwise_operators_reach_the_last_element[log10-float32]
        - operators::gradients_match_the_host[log10-float32]
        - operators::in_place_forms_write_to_their_operand[log10-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[log10-float32]
        - operators::out_forms_write_to_out[log10-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[log10-float32]
        - operators::special_values_match_the_host[log10-float32]
        - operators::special_values_match_the_host[log10-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::log2.out
      reason: aten::log2.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[log2-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[log2-{float32,float64}]
        - exact_values::a_value_is_the_formulas[log2-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[log2-float32]
        - operators::each_dtype_keeps_its_range_and_precision[log2-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[log2-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[log2]
        - operators::elementwise_operators_reach_the_last_element[log2-float16]
        - operators::elementwise_operators_reach_the_last_element[log2-float32]
        - operators::gradients_match_the_host[log2-float32]
        - operators::in_place_forms_write_to_their_operand[log2-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[log2-float32]
        - operators::out_forms_write_to_out[log2-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[log2-float32]
        - operators::special_values_match_the_host[log2-float32]
        - operators::special_values_match_the_host[log2-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::log_sigmoid_forward.output
      reason: aten::log_sigmoid_forward.output is not supported.
      accepted:
        - operators::out_forms_write_to_out[nn.functional.logsigmoid-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::logaddexp.out
      reason: aten::logaddexp.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[logaddexp-{float32,float64}]
        - exact_values::a_value_is_the_formulas[logaddexp-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[logaddexp-float32]
        - operators::an_incoming_gradient_may_have_any_layout[logaddexp-float32]
        - operators::each_dtype_keeps_its_range_and_precision[logaddexp-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[logaddexp-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[logaddexp-float16]
        - operators::elementwise_operators_reach_the_last_element[logaddexp-float32]
        - operators::gradients_match_the_host[logaddexp-float32]
        - operators::layout_does_not_change_results[{logaddexp-float32,masked.logaddexp-float32}]
        - operators::out_forms_write_to_out[logaddexp-{bfloat16,float16,float32}]
        - operators::results_match_the_host[{logaddexp-float32,masked.logaddexp-float32}]
        - operators::special_values_match_the_host[logaddexp-float32]
        - operators::special_values_match_the_host[logaddexp-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::logaddexp2.out
      reason: aten::logaddexp2.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[logaddexp2-float32]
        - operators::each_dtype_keeps_its_range_and_precision[logaddexp2-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[logaddexp2-float32]
        - operators::layout_does_not_change_results[logaddexp2-float32]
        - operators::out_forms_write_to_out[logaddexp2-{bfloat16,float16,float32}]
        - operators::results_match_the_host[logaddexp2-float32]
    - cause: unsupported
      culprit: aten::logit
      reason: aten::logit is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[logit-{float32,float64}]
        - exact_values::a_value_is_the_formulas[logit-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[logit-float32]
        - operators::each_dtype_keeps_its_range_and_precision[logit-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logit-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[logit-float16]
        - operators::elementwise_operators_reach_the_last_element[logit-float32]
        - operators::gradients_match_the_host[logit-float32]
        - operators::layout_does_not_change_results[logit-float32]
        - operators::results_match_the_host[logit-float32]
        - operators::special_values_match_the_host[logit-float32]
        - operators::special_values_match_the_host[logit-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::logit.out
      reason: aten::logit.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[logit-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::logit_
      reason: aten::logit_ is not supported.
      accepted:
        - operators::in_place_forms_write_to_their_operand[logit-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::logspace.out
      reason: aten::logspace.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[logspace-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logspace-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[logspace.tensor_overload-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[logspace.tensor_overload-{complex64,int16,int8}]
        - operators::layout_does_not_change_results[logspace.tensor_overload-float32]
        - operators::out_forms_write_to_out[logspace-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[logspace.tensor_overload-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{logspace-float32,logspace.tensor_overload-float32}]
    - cause: unsupported
      culprit: aten::lu_unpack.out
      reason: aten::lu_unpack.out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[lu_unpack-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[lu_unpack-float64]
        - operators::gradients_match_the_host[lu_unpack-float32]
        - operators::layout_does_not_change_results[lu_unpack-float32]
        - operators::out_forms_write_to_out[lu_unpack-float32]
        - operators::results_match_the_host[lu_unpack-float32]
    - cause: unsupported
      culprit: aten::masked_fill_.Tensor
      reason: aten::masked_fill_.Tensor is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[masked_fill-float32]
        - operators::each_dtype_keeps_its_range_and_precision[masked_fill-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_fill-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[masked_fill-float32]
        - operators::gradients_match_the_host[masked_fill-{float32,float64}]
        - operators::in_place_forms_write_to_their_operand[masked_fill-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[masked_fill-float32]
        - operators::results_match_the_host[masked_fill-float32]
    - cause: unsupported
      culprit: aten::masked_scatter_
      reason: aten::masked_scatter_ is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[masked_scatter-float32]
        - operators::each_dtype_keeps_its_range_and_precision[masked_scatter-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[masked_scatter-{complex64,int16,int8}]
        - operators::gradients_match_the_host[masked_scatter-float32]
        - operators::in_place_forms_write_to_their_operand[masked_scatter-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[masked_scatter-float32]
        - operators::results_match_the_host[masked_scatter-float32]
    - cause: unsupported
      culprit: aten::max.unary_out
      reason: aten::max.unary_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[max.reduction_no_dim-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::max_pool3d_with_indices
      reason: aten::max_pool3d_with_indices is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.max_pool3d-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_pool3d-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_pool3d-{int16,int8}]
        - operators::gradients_match_the_host[nn.functional.max_pool3d-float32]
        - operators::layout_does_not_change_results[nn.functional.max_pool3d-float32]
        - operators::results_match_the_host[nn.functional.max_pool3d-float32]
        - operators::special_values_match_the_host[nn.functional.max_pool3d-float32]
        - operators::special_values_match_the_host[nn.functional.max_pool3d-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::max_unpool2d
      reason: aten::max_unpool2d is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.max_unpool2d-float32,nn.functional.max_unpool2d.grad-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_unpool2d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_unpool2d.grad-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[{nn.functional.max_unpool2d-float32,nn.functional.max_unpool2d.grad-float32}]
        - operators::layout_does_not_change_results[{nn.functional.max_unpool2d-float32,nn.functional.max_unpool2d.grad-float32}]
        - operators::results_match_the_host[{nn.functional.max_unpool2d-float32,nn.functional.max_unpool2d.grad-float32}]
    - cause: unsupported
      culprit: aten::max_unpool3d
      reason: aten::max_unpool3d is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.max_unpool3d-float32,nn.functional.max_unpool3d.grad-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_unpool3d-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.max_unpool3d.grad-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[{nn.functional.max_unpool3d-float32,nn.functional.max_unpool3d.grad-float32}]
        - operators::layout_does_not_change_results[{nn.functional.max_unpool3d-float32,nn.functional.max_unpool3d.grad-float32}]
        - operators::results_match_the_host[{nn.functional.max_unpool3d-float32,nn.functional.max_unpool3d.grad-float32}]
    - cause: unsupported
      culprit: aten::min.unary_out
      reason: aten::min.unary_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[min.reduction_no_dim-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::mish.out
      reason: aten::mish.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.mish-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.mish-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.mish-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.mish-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.mish-float16]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.mish-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.mish-float32]
        - operators::gradients_match_the_host[nn.functional.mish-float32]
        - operators::in_place_forms_write_to_their_operand[nn.functional.mish-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[nn.functional.mish-float32]
        - operators::results_match_the_host[nn.functional.mish-float32]
        - operators::special_values_match_the_host[nn.functional.mish-float32]
        - operators::special_values_match_the_host[nn.functional.mish-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::mode
      reason: aten::mode is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[mode-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[mode-{int16,int8}]
        - operators::gradients_match_the_host[mode-float32]
        - operators::layout_does_not_change_results[mode-float32]
        - operators::results_match_the_host[mode-float32]
    - cause: unsupported
      culprit: aten::mode.values
      reason: aten::mode.values is not supported.
      accepted:
        - operators::out_forms_write_to_out[mode-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::multi_margin_loss
      reason: aten::multi_margin_loss is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.multi_margin_loss-float32]
        - operators::an_index_out_of_range_is_an_error[nn.functional.multi_margin_loss-rows]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.multi_margin_loss-float64]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.multi_margin_loss-float32]
        - operators::gradients_match_the_host[nn.functional.multi_margin_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.multi_margin_loss-float32]
        - operators::results_match_the_host[nn.functional.multi_margin_loss-float32]
    - cause: unsupported
      culprit: aten::multi_margin_loss.out
      reason: aten::multi_margin_loss.out is not supported.
      accepted:
        - operators::the_summed_loss_of_an_empty_batch_is_zero[multi_margin_loss]
    - cause: unsupported
      culprit: aten::multilabel_margin_loss_forward
      reason: aten::multilabel_margin_loss_forward is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.multilabel_margin_loss-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.multilabel_margin_loss-float64]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.multilabel_margin_loss-float32]
        - operators::gradients_match_the_host[nn.functional.multilabel_margin_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.multilabel_margin_loss-float32]
        - operators::results_match_the_host[nn.functional.multilabel_margin_loss-float32]
    - cause: unsupported
      culprit: aten::multilabel_margin_loss_forward.output
      reason: aten::multilabel_margin_loss_forward.output is not supported.
      accepted:
        - operators::the_summed_loss_of_an_empty_batch_is_zero[multilabel_margin_loss]
    - cause: unsupported
      culprit: aten::multinomial.out
      reason: aten::multinomial.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[multinomial-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::mvlgamma.out
      reason: aten::mvlgamma.out is not supported.
      accepted:
        - operators::in_place_forms_write_to_their_operand[mvlgamma.mvlgamma_p_1-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[mvlgamma.mvlgamma_p_3-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[mvlgamma.mvlgamma_p_5-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[mvlgamma.mvlgamma_p_1-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[mvlgamma.mvlgamma_p_3-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[mvlgamma.mvlgamma_p_5-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::nan_to_num.out
      reason: aten::nan_to_num.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nan_to_num-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nan_to_num-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nan_to_num-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[nan_to_num-float16]
        - operators::elementwise_operators_reach_the_last_element[nan_to_num-float32]
        - operators::gradients_match_the_host[nan_to_num-float32]
        - operators::in_place_forms_write_to_their_operand[nan_to_num-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[nan_to_num-float32]
        - operators::options_change_the_result_as_on_the_host[nan_to_num-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[nan_to_num-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[nan_to_num-float32]
    - cause: unsupported
      culprit: aten::nanmedian
      reason: aten::nanmedian is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[nanmedian-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nanmedian-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nanmedian-{int16,int8}]
        - operators::gradients_match_the_host[nanmedian-float32]
        - operators::layout_does_not_change_results[nanmedian-float32]
        - operators::results_match_the_host[nanmedian-float32]
        - operators::special_values_match_the_host[nanmedian-float32]
        - operators::special_values_match_the_host[nanmedian-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::nanmedian.dim_values
      reason: aten::nanmedian.dim_values is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[masked.median-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nanmedian-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nanmedian-{int16,int8}]
        - operators::gradients_match_the_host[{masked.median-float32,nanmedian-float32}]
        - operators::layout_does_not_change_results[{masked.median-float32,nanmedian-float32}]
        - operators::results_match_the_host[{masked.median-float32,nanmedian-float32}]
        - operators::special_values_match_the_host[nanmedian-float32]
        - operators::special_values_match_the_host[nanmedian-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::nansum.out
      reason: aten::nansum.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[nansum-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::narrow_copy.out
      reason: aten::narrow_copy.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[narrow_copy-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::native_batch_norm.out
      reason: aten::native_batch_norm.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[native_batch_norm-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::native_dropout_backward
      reason: aten::native_dropout_backward is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[native_dropout_backward-float32]
        - operators::each_dtype_keeps_its_range_and_precision[native_dropout_backward-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[native_dropout_backward-{int16,int8}]
        - operators::gradients_match_the_host[native_dropout_backward-float32]
        - operators::layout_does_not_change_results[native_dropout_backward-float32]
        - operators::results_match_the_host[native_dropout_backward-float32]
    - cause: unsupported
      culprit: aten::native_layer_norm_backward
      reason: aten::native_layer_norm_backward is not supported.
      accepted:
        - operators::an_empty_batch_gives_zero_gradients[nn.functional.layer_norm-float32]
        - operators::gradients_match_the_host[nn.functional.layer_norm-float32]
    - cause: unsupported
      culprit: aten::nll_loss2d_forward
      reason: aten::nll_loss2d_forward is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[nn.functional.nll_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.nll_loss-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.nll_loss-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.nll_loss-float32]
        - operators::gradients_match_the_host[nn.functional.nll_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.nll_loss-float32]
        - operators::results_match_the_host[nn.functional.nll_loss-float32]
    - cause: unsupported
      culprit: aten::nll_loss_forward.output
      reason: aten::nll_loss_forward.output is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[nn.functional.nll_loss-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.nll_loss-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.nll_loss-float32]
        - operators::gradients_match_the_host[nn.functional.nll_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.nll_loss-float32]
        - operators::results_match_the_host[nn.functional.nll_loss-float32]
    - cause: unsupported
      culprit: aten::nonzero.out
      reason: aten::nonzero.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[nonzero-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::nonzero_static
      reason: aten::nonzero_static is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[nonzero_static-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nonzero_static-{complex64,int16,int8}]
        - operators::layout_does_not_change_results[nonzero_static-float32]
        - operators::results_match_the_host[nonzero_static-float32]
    - cause: unsupported
      culprit: aten::norm.out
      reason: aten::norm.out is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[dist-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.triplet_margin_loss-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.triplet_margin_with_distance_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.triplet_margin_with_distance_loss-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.pairwise_distance-float32,nn.functional.triplet_margin_loss-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[dist-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[dist-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pairwise_distance-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pairwise_distance-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.triplet_margin_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.triplet_margin_loss-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.triplet_margin_with_distance_loss-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.triplet_margin_with_distance_loss-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[{dist-float32,nn.functional.pairwise_distance-float32}]
        - operators::gradients_match_the_host[dist-float32]
        - operators::gradients_match_the_host[nn.functional.triplet_margin_with_distance_loss-float32]
        - operators::gradients_match_the_host[{nn.functional.pairwise_distance-float32,nn.functional.triplet_margin_loss-float32}]
        - operators::layout_does_not_change_results[nn.functional.triplet_margin_with_distance_loss-float32]
        - operators::layout_does_not_change_results[{dist-float32,nn.functional.pairwise_distance-float32,nn.functional.triplet_margin_loss-float32}]
        - operators::results_match_the_host[nn.functional.triplet_margin_with_distance_loss-float32]
        - operators::results_match_the_host[{dist-float32,nn.functional.pairwise_distance-float32,nn.functional.triplet_margin_loss-float32}]
    - cause: unsupported
      culprit: aten::normal.Tensor_Tensor
      reason: aten::normal.Tensor_Tensor is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[normal-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[normal-float32]
        - operators::layout_does_not_change_results[normal-float32]
        - operators::random_numbers_follow_their_distribution[normal]
        - operators::results_match_the_host[normal-float32]
        - randomness::each_element_gets_a_draw_of_its_own[{broadcast normal-3-D-float32,broadcast normal-5-D-float32,broadcast normal-6-D-float32}]
    - cause: unsupported
      culprit: aten::normal.Tensor_Tensor_out
      reason: aten::normal.Tensor_Tensor_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[normal-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::normal.Tensor_float
      reason: aten::normal.Tensor_float is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[normal-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[normal.number_mean-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[{normal-float32,normal.number_mean-float32}]
        - operators::layout_does_not_change_results[{normal-float32,normal.number_mean-float32}]
        - operators::results_match_the_host[{normal-float32,normal.number_mean-float32}]
        - randomness::a_certain_outcome_always_comes[normal mean-contiguous-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[normal mean-offset-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[normal mean-sliced-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[normal mean-transposed-{float16,float32}]
    - cause: unsupported
      culprit: aten::normal.Tensor_float_out
      reason: aten::normal.Tensor_float_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[normal-float32]
        - operators::out_forms_write_to_out[normal.number_mean-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::ormqr
      reason: aten::ormqr is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[ormqr-float32]
        - operators::each_dtype_keeps_its_range_and_precision[ormqr-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[ormqr-float64]
        - operators::gradients_match_the_host[ormqr-float32]
        - operators::layout_does_not_change_results[ormqr-float32]
        - operators::results_match_the_host[ormqr-float32]
    - cause: unsupported
      culprit: aten::ormqr.out
      reason: aten::ormqr.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[ormqr-float32]
    - cause: unsupported
      culprit: aten::polar.out
      reason: aten::polar.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[polar-float32]
        - operators::an_incoming_gradient_may_have_any_layout[polar-float32]
        - operators::each_dtype_keeps_its_range_and_precision[polar-float64]
        - operators::elementwise_operators_reach_the_last_element[polar-float32]
        - operators::gradients_match_the_host[polar-float32]
        - operators::layout_does_not_change_results[polar-float32]
        - operators::out_forms_write_to_out[polar-float32]
        - operators::results_match_the_host[polar-float32]
        - operators::special_values_match_the_host[polar-float32]
    - cause: unsupported
      culprit: aten::polygamma.out
      reason: aten::polygamma.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[polygamma.polygamma_n_1-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[polygamma.polygamma_n_2-{float32,float64}]
        - exact_values::a_value_is_the_formulas[polygamma.polygamma_n_1-{float32,float64}]
        - exact_values::a_value_is_the_formulas[polygamma.polygamma_n_2-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[special.polygamma.special_polygamma_n_0-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{polygamma.polygamma_n_0-float32,polygamma.polygamma_n_1-float32,polygamma.polygamma_n_2-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{polygamma.polygamma_n_3-float32,polygamma.polygamma_n_4-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_0-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_0-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_1-{bfloat16,bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_1-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_2-{bfloat16,bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_2-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_3-{bfloat16,bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_3-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_4-{bfloat16,bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[polygamma.polygamma_n_4-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.polygamma.special_polygamma_n_0-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.polygamma.special_polygamma_n_0-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[{polygamma.polygamma_n_0-float16,special.polygamma.special_polygamma_n_0-float16}]
        - operators::elementwise_operators_reach_the_last_element[{polygamma.polygamma_n_0-float32,polygamma.polygamma_n_1-float32}]
        - operators::elementwise_operators_reach_the_last_element[{polygamma.polygamma_n_2-float32,polygamma.polygamma_n_3-float32}]
        - operators::elementwise_operators_reach_the_last_element[{polygamma.polygamma_n_4-float32,special.polygamma.special_polygamma_n_0-float32}]
        - operators::gradients_match_the_host[{polygamma.polygamma_n_0-float32,polygamma.polygamma_n_1-float32,polygamma.polygamma_n_2-float32}]
        - operators::gradients_match_the_host[{polygamma.polygamma_n_3-float32,polygamma.polygamma_n_4-float32,special.polygamma.special_polygamma_n_0-float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_0-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_1-{bfloat16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_2-{bfloat16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_3-{bfloat16,float32}]
        - operators::in_place_forms_write_to_their_operand[polygamma.polygamma_n_4-{bfloat16,float32}]
        - operators::layout_does_not_change_results[special.polygamma.special_polygamma_n_0-float32]
        - operators::layout_does_not_change_results[{polygamma.polygamma_n_0-float32,polygamma.polygamma_n_1-float32,polygamma.polygamma_n_2-float32}]
        - operators::layout_does_not_change_results[{polygamma.polygamma_n_3-float32,polygamma.polygamma_n_4-float32}]
        - operators::out_forms_write_to_out[polygamma.polygamma_n_0-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[polygamma.polygamma_n_1-{bfloat16,bool,float32,int64}]
        - operators::out_forms_write_to_out[polygamma.polygamma_n_2-{bfloat16,bool,float32,int64}]
        - operators::out_forms_write_to_out[polygamma.polygamma_n_3-{bfloat16,bool,float32,int64}]
        - operators::out_forms_write_to_out[polygamma.polygamma_n_4-{bfloat16,bool,float32,int64}]
        - operators::out_forms_write_to_out[special.polygamma.special_polygamma_n_0-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{polygamma.polygamma_n_0-float32,polygamma.polygamma_n_1-float32,polygamma.polygamma_n_2-float32}]
        - operators::results_match_the_host[{polygamma.polygamma_n_3-float32,polygamma.polygamma_n_4-float32,special.polygamma.special_polygamma_n_0-float32}]
    - cause: unsupported
      culprit: aten::reflection_pad2d
      reason: aten::reflection_pad2d is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.pad.reflect-float32]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.pad.reflect-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.reflect-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.reflect-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.pad.reflect-float32]
        - operators::gradients_match_the_host[nn.functional.pad.reflect-{float32,float64}]
        - operators::layout_does_not_change_results[nn.functional.pad.reflect-float32]
        - operators::results_match_the_host[nn.functional.pad.reflect-float32]
    - cause: unsupported
      culprit: aten::reflection_pad3d.out
      reason: aten::reflection_pad3d.out is not supported.
      accepted:
        - operators::deterministic_mode_gives_the_same_results[nn.functional.pad.reflect-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.reflect-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.reflect-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.pad.reflect-float32]
        - operators::gradients_match_the_host[nn.functional.pad.reflect-{float32,float64}]
        - operators::layout_does_not_change_results[nn.functional.pad.reflect-float32]
        - operators::results_match_the_host[nn.functional.pad.reflect-float32]
    - cause: unsupported
      culprit: aten::renorm.out
      reason: aten::renorm.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[renorm-float32]
        - operators::each_dtype_keeps_its_range_and_precision[renorm-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[renorm-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[renorm-float32]
        - operators::in_place_forms_write_to_their_operand[renorm-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[renorm-float32]
        - operators::out_forms_write_to_out[renorm-{bfloat16,float16,float32}]
        - operators::results_match_the_host[renorm-float32]
    - cause: unsupported
      culprit: aten::repeat_interleave.Tensor
      reason: aten::repeat_interleave.Tensor is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[repeat_interleave-float32]
        - operators::deterministic_mode_gives_the_same_results[repeat_interleave-float32]
        - operators::each_dtype_keeps_its_range_and_precision[repeat_interleave-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[repeat_interleave-{complex64,int16,int8}]
        - operators::gradients_match_the_host[repeat_interleave-float32]
        - operators::layout_does_not_change_results[repeat_interleave-float32]
        - operators::results_match_the_host[repeat_interleave-float32]
    - cause: unsupported
      culprit: aten::replication_pad1d.out
      reason: aten::replication_pad1d.out is not supported.
      accepted:
        - operators::deterministic_mode_gives_the_same_results[nn.functional.pad.replicate-float32]
        - operators::gradients_match_the_host[nn.functional.pad.replicate-float32]
        - operators::layout_does_not_change_results[nn.functional.pad.replicate-float32]
        - operators::results_match_the_host[nn.functional.pad.replicate-float32]
    - cause: unsupported
      culprit: aten::replication_pad2d.out
      reason: aten::replication_pad2d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.pad.replicate-float32,nn.functional.pad.replicate_negative-float32}]
        - operators::deterministic_mode_gives_the_same_results[{nn.functional.pad.replicate-float32,nn.functional.pad.replicate_negative-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.replicate-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.replicate-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.replicate_negative-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.replicate_negative-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.pad.replicate-float32,nn.functional.pad.replicate_negative-float32}]
        - operators::gradients_match_the_host[{nn.functional.pad.replicate-float32,nn.functional.pad.replicate_negative-float32}]
        - operators::layout_does_not_change_results[{nn.functional.pad.replicate-float32,nn.functional.pad.replicate_negative-float32}]
        - operators::results_match_the_host[{nn.functional.pad.replicate-float32,nn.functional.pad.replicate_negative-float32}]
    - cause: unsupported
      culprit: aten::replication_pad3d.out
      reason: aten::replication_pad3d.out is not supported.
      accepted:
        - operators::deterministic_mode_gives_the_same_results[nn.functional.pad.replicate-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.replicate-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.pad.replicate-{complex64,int16,int8}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.pad.replicate-float32]
        - operators::gradients_match_the_host[nn.functional.pad.replicate-float32]
        - operators::layout_does_not_change_results[nn.functional.pad.replicate-float32]
        - operators::results_match_the_host[nn.functional.pad.replicate-float32]
    - cause: unsupported
      culprit: aten::round.decimals_out
      reason: aten::round.decimals_out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{round.decimals_0-float32,round.decimals_3-float32,round.decimals_neg_3-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[round.decimals_0-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[round.decimals_3-{bfloat16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[round.decimals_neg_3-{bfloat16,float64}]
        - operators::elementwise_operators_reach_the_last_element[round.decimals_0-float16]
        - operators::elementwise_operators_reach_the_last_element[{round.decimals_0-float32,round.decimals_3-float32,round.decimals_neg_3-float32}]
        - operators::gradients_match_the_host[{round.decimals_0-float32,round.decimals_3-float32,round.decimals_neg_3-float32}]
        - operators::in_place_forms_write_to_their_operand[round.decimals_0-{bfloat16,float16,float32}]
        - operators::in_place_forms_write_to_their_operand[round.decimals_3-{bfloat16,float32}]
        - operators::in_place_forms_write_to_their_operand[round.decimals_neg_3-{bfloat16,float32}]
        - operators::layout_does_not_change_results[{round.decimals_0-float32,round.decimals_3-float32,round.decimals_neg_3-float32}]
        - operators::out_forms_write_to_out[round.decimals_0-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[round.decimals_3-{bfloat16,float32}]
        - operators::out_forms_write_to_out[round.decimals_neg_3-{bfloat16,float32}]
        - operators::results_match_the_host[{round.decimals_0-float32,round.decimals_3-float32,round.decimals_neg_3-float32}]
        - operators::special_values_match_the_host[round.decimals_0-{bfloat16,float16}]
        - operators::special_values_match_the_host[{round.decimals_0-float32,round.decimals_3-float32,round.decimals_neg_3-float32}]
        - operators::special_values_match_the_host[{round.decimals_3-bfloat16,round.decimals_neg_3-bfloat16}]
    - cause: unsupported
      culprit: aten::rrelu_with_noise
      reason: aten::rrelu_with_noise is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.rrelu-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.rrelu-{bfloat16,float64}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.rrelu-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.rrelu-float32]
        - operators::gradients_match_the_host[nn.functional.rrelu-float32]
        - operators::layout_does_not_change_results[nn.functional.rrelu-float32]
        - operators::results_match_the_host[nn.functional.rrelu-float32]
        - operators::special_values_match_the_host[nn.functional.rrelu-bfloat16]
        - operators::special_values_match_the_host[nn.functional.rrelu-float32]
    - cause: unsupported
      culprit: aten::rrelu_with_noise_
      reason: aten::rrelu_with_noise_ is not supported.
      accepted:
        - operators::in_place_forms_write_to_their_operand[nn.functional.rrelu-{bfloat16,float32}]
    - cause: unsupported
      culprit: aten::rsub.Tensor
      reason: aten::rsub.Tensor is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[{__rsub__-float32,rsub-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{__rsub__-float32,rsub-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[__rsub__-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[__rsub__-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[rsub-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[rsub-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[{__rsub__-float16,rsub-float16}]
        - operators::elementwise_operators_reach_the_last_element[{__rsub__-float32,rsub-float32}]
        - operators::gradients_match_the_host[{__rsub__-float32,rsub-float32}]
        - operators::layout_does_not_change_results[{__rsub__-float32,rsub-float32}]
        - operators::results_match_the_host[{__rsub__-float32,rsub-float32}]
        - operators::special_values_match_the_host[__rsub__-{bfloat16,float16}]
        - operators::special_values_match_the_host[rsub-{bfloat16,float16}]
        - operators::special_values_match_the_host[{__rsub__-float32,rsub-float32}]
    - cause: unsupported
      culprit: aten::scatter.reduce_out
      reason: aten::scatter.reduce_out is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[scatter-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter-{complex64,int16,int8}]
        - operators::in_place_forms_write_to_their_operand[scatter-float32]
        - operators::layout_does_not_change_results[scatter-float32]
        - operators::out_forms_write_to_out[scatter-float32]
        - operators::results_match_the_host[scatter-float32]
    - cause: unsupported
      culprit: aten::scatter_reduce.two_out
      reason: aten::scatter_reduce.two_out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{scatter_reduce.amax-float32,scatter_reduce.amin-float32,scatter_reduce.mean-float32}]
        - operators::an_incoming_gradient_may_have_any_layout[{scatter_reduce.prod-float32,scatter_reduce.sum-float32}]
        - operators::deterministic_mode_gives_the_same_results[{scatter_reduce.amax-float32,scatter_reduce.amin-float32,scatter_reduce.mean-float32}]
        - operators::deterministic_mode_gives_the_same_results[{scatter_reduce.prod-float32,scatter_reduce.sum-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.amax-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.amax-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.amin-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.amin-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.mean-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.mean-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.prod-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.prod-{int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.sum-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[scatter_reduce.sum-{int16,int8}]
        - operators::gradients_match_the_host[scatter_reduce.sum-float32]
        - operators::gradients_match_the_host[{scatter_reduce.amax-float32,scatter_reduce.amin-float32,scatter_reduce.mean-float32,scatter_reduce.prod-float32}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.amax-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.amin-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.mean-{bfloat16,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.prod-{bfloat16,bool,float16,float32,int64}]
        - operators::in_place_forms_write_to_their_operand[scatter_reduce.sum-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[{scatter_reduce.amax-float32,scatter_reduce.amin-float32,scatter_reduce.mean-float32}]
        - operators::layout_does_not_change_results[{scatter_reduce.prod-float32,scatter_reduce.sum-float32}]
        - operators::out_forms_write_to_out[scatter_reduce.amax-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[scatter_reduce.amin-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[scatter_reduce.mean-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[scatter_reduce.prod-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[scatter_reduce.sum-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[scatter_reduce.sum-float32]
        - operators::results_match_the_host[{scatter_reduce.amax-float32,scatter_reduce.amin-float32,scatter_reduce.mean-float32,scatter_reduce.prod-float32}]
        - operators::special_values_match_the_host[scatter_reduce.amax-{bfloat16,float16}]
        - operators::special_values_match_the_host[scatter_reduce.amin-{bfloat16,float16}]
        - operators::special_values_match_the_host[{scatter_reduce.amax-float32,scatter_reduce.amin-float32}]
    - cause: unsupported
      culprit: aten::searchsorted.Scalar
      reason: aten::searchsorted.Scalar is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[searchsorted-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[searchsorted-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[searchsorted-{int16,int8}]
        - operators::layout_does_not_change_results[searchsorted-float32]
        - operators::results_match_the_host[searchsorted-float32]
    - cause: unsupported
      culprit: aten::searchsorted.Scalar_out
      reason: aten::searchsorted.Scalar_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[searchsorted-float32]
    - cause: unsupported
      culprit: aten::searchsorted.Tensor
      reason: aten::searchsorted.Tensor is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[searchsorted-float32]
        - operators::any_size_may_grow_and_so_may_the_rank[searchsorted-float32]
        - operators::each_dtype_keeps_its_range_and_precision[searchsorted-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[searchsorted-{int16,int8}]
        - operators::layout_does_not_change_results[searchsorted-float32]
        - operators::options_change_the_result_as_on_the_host[searchsorted-{bfloat16,float16,float32}]
        - operators::results_match_the_host[searchsorted-float32]
    - cause: unsupported
      culprit: aten::searchsorted.Tensor_out
      reason: aten::searchsorted.Tensor_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[searchsorted-{bfloat16,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::segment_reduce
      reason: aten::segment_reduce is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{_segment_reduce.lengths-float32,_segment_reduce.offsets-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[_segment_reduce.lengths-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[_segment_reduce.offsets-{bfloat16,float16,float64}]
        - operators::gradients_match_the_host[{_segment_reduce.lengths-float32,_segment_reduce.offsets-float32}]
        - operators::layout_does_not_change_results[{_segment_reduce.lengths-float32,_segment_reduce.offsets-float32}]
        - operators::results_match_the_host[{_segment_reduce.lengths-float32,_segment_reduce.offsets-float32}]
    - cause: unsupported
      culprit: aten::sgn.out
      reason: aten::sgn.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[sgn-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[abs-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[sgn-{float32,float64}]
        - exact_values::a_value_is_the_formulas[sgn-{float32,float64}]
        - fuzzing::a_random_call_has_the_hosts_gradients[abs-float32]
        - operators::an_incoming_gradient_may_have_any_layout[sgn-float32]
        - operators::an_incoming_gradient_may_have_any_layout[{abs-float32,nn.functional.l1_loss-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[sgn-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sgn-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[sgn-float16]
        - operators::elementwise_operators_reach_the_last_element[sgn-float32]
        - operators::gradients_hold_at_zeros_and_far_out[abs-float32]
        - operators::gradients_match_the_host[abs-{float32,float64}]
        - operators::gradients_match_the_host[nn.functional.l1_loss-float32]
        - operators::gradients_match_the_host[sgn-float32]
        - operators::in_place_forms_write_to_their_operand[sgn-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[sgn-float32]
        - operators::out_forms_write_to_out[sgn-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[sgn-float32]
        - operators::special_values_match_the_host[sgn-float32]
        - operators::special_values_match_the_host[sgn-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::signbit.out
      reason: aten::signbit.out is not supported.
      accepted:
        - dtypes::a_nan_has_a_sign[{bfloat16,float16,float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[signbit-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[signbit-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[signbit-float16]
        - operators::elementwise_operators_reach_the_last_element[signbit-float32]
        - operators::layout_does_not_change_results[signbit-float32]
        - operators::out_forms_write_to_out[signbit-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[signbit-float32]
        - operators::special_values_match_the_host[signbit-float32]
        - operators::special_values_match_the_host[signbit-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::sinc.out
      reason: aten::sinc.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[sinc-{float32,float64}]
        - exact_values::a_value_is_the_formulas[sinc-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[sinc-float32]
        - operators::each_dtype_keeps_its_range_and_precision[sinc-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sinc-{complex64,int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[sinc-float16]
        - operators::elementwise_operators_reach_the_last_element[sinc-float32]
        - operators::gradients_match_the_host[sinc-float32]
        - operators::in_place_forms_write_to_their_operand[sinc-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[sinc-float32]
        - operators::out_forms_write_to_out[sinc-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[sinc-float32]
        - operators::special_values_match_the_host[sinc-float32]
        - operators::special_values_match_the_host[sinc-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::sinh.out
      reason: aten::sinh.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[sinh-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[sinh-{float32,float64}]
        - exact_values::a_value_is_the_formulas[sinh-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[sinh-float32]
        - operators::each_dtype_keeps_its_range_and_precision[sinh-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[sinh-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[sinh]
        - operators::elementwise_operators_reach_the_last_element[sinh-float16]
        - operators::elementwise_operators_reach_the_last_element[sinh-float32]
        - operators::gradients_match_the_host[sinh-float32]
        - operators::in_place_forms_write_to_their_operand[sinh-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[sinh-float32]
        - operators::out_forms_write_to_out[sinh-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[sinh-float32]
        - operators::special_values_match_the_host[sinh-float32]
        - operators::special_values_match_the_host[sinh-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::smooth_l1_loss.out
      reason: aten::smooth_l1_loss.out is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[nn.functional.smooth_l1_loss-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.smooth_l1_loss-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.smooth_l1_loss-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.smooth_l1_loss-float32]
        - operators::gradients_match_the_host[nn.functional.smooth_l1_loss-float32]
        - operators::layout_does_not_change_results[nn.functional.smooth_l1_loss-float32]
        - operators::options_change_the_result_as_on_the_host[nn.functional.smooth_l1_loss-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.smooth_l1_loss-float32]
    - cause: unsupported
      culprit: aten::softshrink.out
      reason: aten::softshrink.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.softshrink-{float32,float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.softshrink-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.softshrink-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.softshrink-{bfloat16,float16,float64}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.softshrink-float16]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.softshrink-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.softshrink-float32]
        - operators::gradients_match_the_host[nn.functional.softshrink-float32]
        - operators::layout_does_not_change_results[nn.functional.softshrink-float32]
        - operators::options_change_the_result_as_on_the_host[nn.functional.softshrink-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[nn.functional.softshrink-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.softshrink-float32]
        - operators::special_values_match_the_host[nn.functional.softshrink-float32]
        - operators::special_values_match_the_host[nn.functional.softshrink-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::sparse_sampled_addmm
      reason: aten::sparse_sampled_addmm is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[sparse.sampled_addmm-float32]
        - operators::each_dtype_keeps_its_range_and_precision[sparse.sampled_addmm-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[sparse.sampled_addmm-float64]
        - operators::layout_does_not_change_results[sparse.sampled_addmm-float32]
        - operators::results_match_the_host[sparse.sampled_addmm-float32]
    - cause: unsupported
      culprit: aten::special_airy_ai.out
      reason: aten::special_airy_ai.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.airy_ai-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.airy_ai-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.airy_ai-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.airy_ai-float32]
        - operators::layout_does_not_change_results[special.airy_ai-float32]
        - operators::out_forms_write_to_out[special.airy_ai-{bool,float32,int64}]
        - operators::results_match_the_host[special.airy_ai-float32]
        - operators::special_values_match_the_host[special.airy_ai-float32]
    - cause: unsupported
      culprit: aten::special_bessel_j0.out
      reason: aten::special_bessel_j0.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.bessel_j0-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_j0-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_j0-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.bessel_j0-float32]
        - operators::layout_does_not_change_results[special.bessel_j0-float32]
        - operators::out_forms_write_to_out[special.bessel_j0-{bool,float32,int64}]
        - operators::results_match_the_host[special.bessel_j0-float32]
        - operators::special_values_match_the_host[special.bessel_j0-float32]
    - cause: unsupported
      culprit: aten::special_bessel_j1.out
      reason: aten::special_bessel_j1.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.bessel_j1-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_j1-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_j1-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.bessel_j1-float32]
        - operators::layout_does_not_change_results[special.bessel_j1-float32]
        - operators::out_forms_write_to_out[special.bessel_j1-{bool,float32,int64}]
        - operators::results_match_the_host[special.bessel_j1-float32]
        - operators::special_values_match_the_host[special.bessel_j1-float32]
    - cause: unsupported
      culprit: aten::special_bessel_y0.out
      reason: aten::special_bessel_y0.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.bessel_y0-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_y0-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_y0-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.bessel_y0-float32]
        - operators::layout_does_not_change_results[special.bessel_y0-float32]
        - operators::out_forms_write_to_out[special.bessel_y0-{bool,float32,int64}]
        - operators::results_match_the_host[special.bessel_y0-float32]
        - operators::special_values_match_the_host[special.bessel_y0-float32]
    - cause: unsupported
      culprit: aten::special_bessel_y1.out
      reason: aten::special_bessel_y1.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.bessel_y1-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_y1-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_y1-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.bessel_y1-float32]
        - operators::layout_does_not_change_results[special.bessel_y1-float32]
        - operators::out_forms_write_to_out[special.bessel_y1-{bool,float32,int64}]
        - operators::results_match_the_host[special.bessel_y1-float32]
        - operators::special_values_match_the_host[special.bessel_y1-float32]
    - cause: unsupported
      culprit: aten::special_chebyshev_polynomial_t.out
      reason: aten::special_chebyshev_polynomial_t.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.chebyshev_polynomial_t-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.chebyshev_polynomial_t-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_t-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_t-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.chebyshev_polynomial_t-float32]
        - operators::layout_does_not_change_results[special.chebyshev_polynomial_t-float32]
        - operators::out_forms_write_to_out[special.chebyshev_polynomial_t-{bool,float32,int64}]
        - operators::results_match_the_host[special.chebyshev_polynomial_t-float32]
    - cause: unsupported
      culprit: aten::special_chebyshev_polynomial_u.out
      reason: aten::special_chebyshev_polynomial_u.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.chebyshev_polynomial_u-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.chebyshev_polynomial_u-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_u-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_u-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.chebyshev_polynomial_u-float32]
        - operators::layout_does_not_change_results[special.chebyshev_polynomial_u-float32]
        - operators::out_forms_write_to_out[special.chebyshev_polynomial_u-{bool,float32,int64}]
        - operators::results_match_the_host[special.chebyshev_polynomial_u-float32]
    - cause: unsupported
      culprit: aten::special_chebyshev_polynomial_v.out
      reason: aten::special_chebyshev_polynomial_v.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.chebyshev_polynomial_v-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.chebyshev_polynomial_v-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_v-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_v-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.chebyshev_polynomial_v-float32]
        - operators::layout_does_not_change_results[special.chebyshev_polynomial_v-float32]
        - operators::out_forms_write_to_out[special.chebyshev_polynomial_v-{bool,float32,int64}]
        - operators::results_match_the_host[special.chebyshev_polynomial_v-float32]
    - cause: unsupported
      culprit: aten::special_chebyshev_polynomial_w.out
      reason: aten::special_chebyshev_polynomial_w.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.chebyshev_polynomial_w-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.chebyshev_polynomial_w-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_w-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_w-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.chebyshev_polynomial_w-float32]
        - operators::layout_does_not_change_results[special.chebyshev_polynomial_w-float32]
        - operators::out_forms_write_to_out[special.chebyshev_polynomial_w-{bool,float32,int64}]
        - operators::results_match_the_host[special.chebyshev_polynomial_w-float32]
    - cause: unsupported
      culprit: aten::special_entr.out
      reason: aten::special_entr.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.entr-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.entr-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[special.entr-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.entr-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.entr-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.entr-float16]
        - operators::elementwise_operators_reach_the_last_element[special.entr-float32]
        - operators::gradients_match_the_host[special.entr-float32]
        - operators::layout_does_not_change_results[special.entr-float32]
        - operators::out_forms_write_to_out[special.entr-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[special.entr-float32]
        - operators::special_values_match_the_host[special.entr-float32]
        - operators::special_values_match_the_host[special.entr-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::special_erfcx.out
      reason: aten::special_erfcx.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.erfcx-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.erfcx-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[special.erfcx-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.erfcx-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.erfcx-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.erfcx-float32]
        - operators::gradients_match_the_host[special.erfcx-float32]
        - operators::layout_does_not_change_results[special.erfcx-float32]
        - operators::out_forms_write_to_out[special.erfcx-{bool,float32,int64}]
        - operators::results_match_the_host[special.erfcx-float32]
        - operators::special_values_match_the_host[special.erfcx-float32]
    - cause: unsupported
      culprit: aten::special_hermite_polynomial_h.out
      reason: aten::special_hermite_polynomial_h.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.hermite_polynomial_h-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.hermite_polynomial_h-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.hermite_polynomial_h-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.hermite_polynomial_h-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.hermite_polynomial_h-float32]
        - operators::layout_does_not_change_results[special.hermite_polynomial_h-float32]
        - operators::out_forms_write_to_out[special.hermite_polynomial_h-{bool,float32,int64}]
        - operators::results_match_the_host[special.hermite_polynomial_h-float32]
    - cause: unsupported
      culprit: aten::special_hermite_polynomial_he.out
      reason: aten::special_hermite_polynomial_he.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.hermite_polynomial_he-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.hermite_polynomial_he-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.hermite_polynomial_he-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.hermite_polynomial_he-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.hermite_polynomial_he-float32]
        - operators::layout_does_not_change_results[special.hermite_polynomial_he-float32]
        - operators::out_forms_write_to_out[special.hermite_polynomial_he-{bool,float32,int64}]
        - operators::results_match_the_host[special.hermite_polynomial_he-float32]
    - cause: unsupported
      culprit: aten::special_i0e.out
      reason: aten::special_i0e.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.i0e-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.i0e-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[special.i0e-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.i0e-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.i0e-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.i0e-float16]
        - operators::elementwise_operators_reach_the_last_element[special.i0e-float32]
        - operators::gradients_match_the_host[special.i0e-float32]
        - operators::layout_does_not_change_results[special.i0e-float32]
        - operators::out_forms_write_to_out[special.i0e-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[special.i0e-float32]
        - operators::special_values_match_the_host[special.i0e-float32]
        - operators::special_values_match_the_host[special.i0e-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::special_i1.out
      reason: aten::special_i1.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.i1-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.i1-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[special.i1-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.i1-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.i1-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.i1-float16]
        - operators::elementwise_operators_reach_the_last_element[special.i1-float32]
        - operators::gradients_match_the_host[special.i1-float32]
        - operators::layout_does_not_change_results[special.i1-float32]
        - operators::out_forms_write_to_out[special.i1-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[special.i1-float32]
        - operators::special_values_match_the_host[special.i1-float32]
        - operators::special_values_match_the_host[special.i1-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::special_i1e.out
      reason: aten::special_i1e.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.i1e-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.i1e-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[special.i1e-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.i1e-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.i1e-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.i1e-float16]
        - operators::elementwise_operators_reach_the_last_element[special.i1e-float32]
        - operators::gradients_match_the_host[special.i1e-float32]
        - operators::layout_does_not_change_results[special.i1e-float32]
        - operators::out_forms_write_to_out[special.i1e-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[special.i1e-float32]
        - operators::special_values_match_the_host[special.i1e-float32]
        - operators::special_values_match_the_host[special.i1e-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::special_laguerre_polynomial_l.out
      reason: aten::special_laguerre_polynomial_l.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.laguerre_polynomial_l-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.laguerre_polynomial_l-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.laguerre_polynomial_l-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.laguerre_polynomial_l-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.laguerre_polynomial_l-float32]
        - operators::layout_does_not_change_results[special.laguerre_polynomial_l-float32]
        - operators::out_forms_write_to_out[special.laguerre_polynomial_l-{bool,float32,int64}]
        - operators::results_match_the_host[special.laguerre_polynomial_l-float32]
    - cause: unsupported
      culprit: aten::special_legendre_polynomial_p.out
      reason: aten::special_legendre_polynomial_p.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.legendre_polynomial_p-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.legendre_polynomial_p-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.legendre_polynomial_p-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.legendre_polynomial_p-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.legendre_polynomial_p-float32]
        - operators::layout_does_not_change_results[special.legendre_polynomial_p-float32]
        - operators::out_forms_write_to_out[special.legendre_polynomial_p-{bool,float32,int64}]
        - operators::results_match_the_host[special.legendre_polynomial_p-float32]
    - cause: unsupported
      culprit: aten::special_log_ndtr.out
      reason: aten::special_log_ndtr.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.log_ndtr-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.log_ndtr-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[special.log_ndtr-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.log_ndtr-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.log_ndtr-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.log_ndtr-float32]
        - operators::gradients_match_the_host[special.log_ndtr-float32]
        - operators::layout_does_not_change_results[special.log_ndtr-float32]
        - operators::out_forms_write_to_out[special.log_ndtr-{bool,float32,int64}]
        - operators::results_match_the_host[special.log_ndtr-float32]
        - operators::special_values_match_the_host[special.log_ndtr-float32]
    - cause: unsupported
      culprit: aten::special_modified_bessel_i0.out
      reason: aten::special_modified_bessel_i0.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.modified_bessel_i0-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_i0-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_i0-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.modified_bessel_i0-float32]
        - operators::layout_does_not_change_results[special.modified_bessel_i0-float32]
        - operators::out_forms_write_to_out[special.modified_bessel_i0-{bool,float32,int64}]
        - operators::results_match_the_host[special.modified_bessel_i0-float32]
        - operators::special_values_match_the_host[special.modified_bessel_i0-float32]
    - cause: unsupported
      culprit: aten::special_modified_bessel_i1.out
      reason: aten::special_modified_bessel_i1.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.modified_bessel_i1-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_i1-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_i1-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.modified_bessel_i1-float32]
        - operators::layout_does_not_change_results[special.modified_bessel_i1-float32]
        - operators::out_forms_write_to_out[special.modified_bessel_i1-{bool,float32,int64}]
        - operators::results_match_the_host[special.modified_bessel_i1-float32]
        - operators::special_values_match_the_host[special.modified_bessel_i1-float32]
    - cause: unsupported
      culprit: aten::special_modified_bessel_k0.out
      reason: aten::special_modified_bessel_k0.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.modified_bessel_k0-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_k0-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_k0-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.modified_bessel_k0-float32]
        - operators::layout_does_not_change_results[special.modified_bessel_k0-float32]
        - operators::out_forms_write_to_out[special.modified_bessel_k0-{bool,float32,int64}]
        - operators::results_match_the_host[special.modified_bessel_k0-float32]
        - operators::special_values_match_the_host[special.modified_bessel_k0-float32]
    - cause: unsupported
      culprit: aten::special_modified_bessel_k1.out
      reason: aten::special_modified_bessel_k1.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.modified_bessel_k1-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_k1-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_k1-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.modified_bessel_k1-float32]
        - operators::layout_does_not_change_results[special.modified_bessel_k1-float32]
        - operators::out_forms_write_to_out[special.modified_bessel_k1-{bool,float32,int64}]
        - operators::results_match_the_host[special.modified_bessel_k1-float32]
        - operators::special_values_match_the_host[special.modified_bessel_k1-float32]
    - cause: unsupported
      culprit: aten::special_ndtri.out
      reason: aten::special_ndtri.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.ndtri-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.ndtri-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[special.ndtri-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.ndtri-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.ndtri-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.ndtri-float32]
        - operators::gradients_match_the_host[special.ndtri-float32]
        - operators::layout_does_not_change_results[special.ndtri-float32]
        - operators::out_forms_write_to_out[special.ndtri-{bool,float32,int64}]
        - operators::results_match_the_host[special.ndtri-float32]
        - operators::special_values_match_the_host[special.ndtri-float32]
    - cause: unsupported
      culprit: aten::special_scaled_modified_bessel_k0.out
      reason: aten::special_scaled_modified_bessel_k0.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.scaled_modified_bessel_k0-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.scaled_modified_bessel_k0-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.scaled_modified_bessel_k0-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.scaled_modified_bessel_k0-float32]
        - operators::layout_does_not_change_results[special.scaled_modified_bessel_k0-float32]
        - operators::out_forms_write_to_out[special.scaled_modified_bessel_k0-{bool,float32,int64}]
        - operators::results_match_the_host[special.scaled_modified_bessel_k0-float32]
        - operators::special_values_match_the_host[special.scaled_modified_bessel_k0-float32]
    - cause: unsupported
      culprit: aten::special_scaled_modified_bessel_k1.out
      reason: aten::special_scaled_modified_bessel_k1.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.scaled_modified_bessel_k1-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.scaled_modified_bessel_k1-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.scaled_modified_bessel_k1-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.scaled_modified_bessel_k1-float32]
        - operators::layout_does_not_change_results[special.scaled_modified_bessel_k1-float32]
        - operators::out_forms_write_to_out[special.scaled_modified_bessel_k1-{bool,float32,int64}]
        - operators::results_match_the_host[special.scaled_modified_bessel_k1-float32]
        - operators::special_values_match_the_host[special.scaled_modified_bessel_k1-float32]
    - cause: unsupported
      culprit: aten::special_shifted_chebyshev_polynomial_t.out
      reason: aten::special_shifted_chebyshev_polynomial_t.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.shifted_chebyshev_polynomial_t-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_t-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_t-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_t-float32]
        - operators::layout_does_not_change_results[special.shifted_chebyshev_polynomial_t-float32]
        - operators::out_forms_write_to_out[special.shifted_chebyshev_polynomial_t-{bool,float32,int64}]
        - operators::results_match_the_host[special.shifted_chebyshev_polynomial_t-float32]
    - cause: unsupported
      culprit: aten::special_shifted_chebyshev_polynomial_u.out
      reason: aten::special_shifted_chebyshev_polynomial_u.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.shifted_chebyshev_polynomial_u-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_u-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_u-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_u-float32]
        - operators::layout_does_not_change_results[special.shifted_chebyshev_polynomial_u-float32]
        - operators::out_forms_write_to_out[special.shifted_chebyshev_polynomial_u-{bool,float32,int64}]
        - operators::results_match_the_host[special.shifted_chebyshev_polynomial_u-float32]
    - cause: unsupported
      culprit: aten::special_shifted_chebyshev_polynomial_v.out
      reason: aten::special_shifted_chebyshev_polynomial_v.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.shifted_chebyshev_polynomial_v-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_v-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_v-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_v-float32]
        - operators::layout_does_not_change_results[special.shifted_chebyshev_polynomial_v-float32]
        - operators::out_forms_write_to_out[special.shifted_chebyshev_polynomial_v-{bool,float32,int64}]
        - operators::results_match_the_host[special.shifted_chebyshev_polynomial_v-float32]
    - cause: unsupported
      culprit: aten::special_shifted_chebyshev_polynomial_w.out
      reason: aten::special_shifted_chebyshev_polynomial_w.out is not supported.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.shifted_chebyshev_polynomial_w-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_w-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_w-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_w-float32]
        - operators::layout_does_not_change_results[special.shifted_chebyshev_polynomial_w-float32]
        - operators::out_forms_write_to_out[special.shifted_chebyshev_polynomial_w-{bool,float32,int64}]
        - operators::results_match_the_host[special.shifted_chebyshev_polynomial_w-float32]
    - cause: unsupported
      culprit: aten::special_spherical_bessel_j0.out
      reason: aten::special_spherical_bessel_j0.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.spherical_bessel_j0-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.spherical_bessel_j0-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.spherical_bessel_j0-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.spherical_bessel_j0-float32]
        - operators::layout_does_not_change_results[special.spherical_bessel_j0-float32]
        - operators::out_forms_write_to_out[special.spherical_bessel_j0-{bool,float32,int64}]
        - operators::results_match_the_host[special.spherical_bessel_j0-float32]
        - operators::special_values_match_the_host[special.spherical_bessel_j0-float32]
    - cause: unsupported
      culprit: aten::special_xlog1py.out
      reason: aten::special_xlog1py.out is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.xlog1py-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.xlog1py-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.xlog1py-float32]
        - operators::an_incoming_gradient_may_have_any_layout[special.xlog1py-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.xlog1py-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.xlog1py-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.xlog1py-float16]
        - operators::elementwise_operators_reach_the_last_element[special.xlog1py-float32]
        - operators::gradients_match_the_host[special.xlog1py-float32]
        - operators::layout_does_not_change_results[special.xlog1py-float32]
        - operators::out_forms_write_to_out[special.xlog1py-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[special.xlog1py-float32]
        - operators::special_values_match_the_host[special.xlog1py-float32]
        - operators::special_values_match_the_host[special.xlog1py-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::special_zeta.out
      reason: aten::special_zeta.out is not supported.
      accepted:
        - exact_values::a_value_is_the_formulas[special.zeta-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.zeta-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.zeta-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[special.zeta-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[special.zeta-float32]
        - operators::layout_does_not_change_results[special.zeta-float32]
        - operators::out_forms_write_to_out[special.zeta-{bool,float32,int64}]
        - operators::results_match_the_host[special.zeta-float32]
        - operators::special_values_match_the_host[special.zeta-float32]
    - cause: unsupported
      culprit: aten::std.correction
      reason: aten::std.correction is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[std-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[std.unbiased-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[std-float32]
        - operators::each_dtype_keeps_its_range_and_precision[std-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[std.unbiased-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{std-complex64,std.unbiased-complex64}]
        - operators::gradients_hold_at_zeros_and_far_out[{std-float32,std.unbiased-float32}]
        - operators::gradients_match_the_host[{std-float32,std.unbiased-float32}]
        - operators::large_operands_are_combined_in_full[std-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{std-float32,std.unbiased-float32}]
        - operators::results_match_the_host[{std-float32,std.unbiased-float32}]
        - operators::special_values_match_the_host[std-{bfloat16,float16}]
        - operators::special_values_match_the_host[std.unbiased-{bfloat16,float16}]
        - operators::special_values_match_the_host[{std-float32,std.unbiased-float32}]
    - cause: unsupported
      culprit: aten::std.correction_out
      reason: aten::std.correction_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[std-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::std_mean.correction
      reason: aten::std_mean.correction is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[std_mean-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[std_mean-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[std_mean.unbiased-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{std_mean-complex64,std_mean.unbiased-complex64}]
        - operators::gradients_match_the_host[{std_mean-float32,std_mean.unbiased-float32}]
        - operators::layout_does_not_change_results[{std_mean-float32,std_mean.unbiased-float32}]
        - operators::results_match_the_host[{std_mean-float32,std_mean.unbiased-float32}]
        - operators::special_values_match_the_host[std_mean-float32]
        - operators::special_values_match_the_host[std_mean-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::take.out
      reason: aten::take.out is not supported.
      accepted:
        - operators::out_forms_write_to_out[take-{bfloat16,bool,float16,float32,int64}]
    - cause: unsupported
      culprit: aten::tan.out
      reason: aten::tan.out is not supported.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[tan-{complex128,complex64}]
        - exact_values::a_slope_is_the_formulas[tan-{float32,float64}]
        - exact_values::a_value_is_the_formulas[tan-{float32,float64}]
        - operators::an_incoming_gradient_may_have_any_layout[tan-float32]
        - operators::each_dtype_keeps_its_range_and_precision[tan-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[tan-{complex64,int16,int8}]
        - operators::each_tensor_of_a_list_gets_its_own_result[tan]
        - operators::elementwise_operators_reach_the_last_element[tan-float16]
        - operators::elementwise_operators_reach_the_last_element[tan-float32]
        - operators::gradients_match_the_host[tan-float32]
        - operators::in_place_forms_write_to_their_operand[tan-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[tan-float32]
        - operators::out_forms_write_to_out[tan-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[tan-float32]
        - operators::special_values_match_the_host[tan-float32]
        - operators::special_values_match_the_host[tan-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::threshold.out
      reason: aten::threshold.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.threshold-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.threshold-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.threshold-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.threshold-float16]
        - operators::elementwise_operators_reach_the_last_element[nn.functional.threshold-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.threshold-float32]
        - operators::gradients_match_the_host[nn.functional.threshold-float32]
        - operators::in_place_forms_write_to_their_operand[nn.functional.threshold-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[nn.functional.threshold-float32]
        - operators::options_change_the_result_as_on_the_host[nn.functional.threshold-{bfloat16,float16,float32}]
        - operators::results_match_the_host[nn.functional.threshold-float32]
        - operators::special_values_match_the_host[nn.functional.threshold-float32]
        - operators::special_values_match_the_host[nn.functional.threshold-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::trace
      reason: aten::trace is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[trace-float32]
        - operators::each_dtype_keeps_its_range_and_precision[trace-{complex64,int16,int8}]
        - operators::each_dtype_keeps_its_range_and_precision[trace-{float64,int32,int64,uint8}]
        - operators::gradients_match_the_host[trace-float32]
        - operators::layout_does_not_change_results[trace-float32]
        - operators::results_match_the_host[trace-float32]
    - cause: unsupported
      culprit: aten::triangular_solve.X
      reason: aten::triangular_solve.X is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[triangular_solve-complex64]
        - operators::each_dtype_keeps_its_range_and_precision[triangular_solve-float64]
        - operators::gradients_match_the_host[triangular_solve-float32]
        - operators::layout_does_not_change_results[triangular_solve-float32]
        - operators::out_forms_write_to_out[triangular_solve-float32]
        - operators::results_match_the_host[triangular_solve-float32]
    - cause: unsupported
      culprit: aten::tril.out
      reason: aten::tril.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[tril-float32]
        - operators::each_dtype_keeps_its_range_and_precision[tril-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[tril-{complex64,int16,int8}]
        - operators::gradients_match_the_host[tril-float32]
        - operators::in_place_forms_write_to_their_operand[tril-{bfloat16,bool,float16,float32,int64}]
        - operators::large_operands_are_combined_in_full[tril-{bfloat16,float16,float32,int64}]
        - operators::layout_does_not_change_results[tril-float32]
        - operators::out_forms_write_to_out[tril-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[tril-float32]
    - cause: unsupported
      culprit: aten::tril_indices
      reason: aten::tril_indices is not supported.
      accepted:
        - operators::any_size_may_grow_and_so_may_the_rank[tril_indices-int64]
        - operators::each_dtype_keeps_its_range_and_precision[tril_indices-{int32,int64}]
        - operators::results_match_the_host[tril_indices-int64]
    - cause: unsupported
      culprit: aten::triu.out
      reason: aten::triu.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[triu-float32]
        - operators::each_dtype_keeps_its_range_and_precision[triu-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[triu-{complex64,int16,int8}]
        - operators::gradients_match_the_host[triu-float32]
        - operators::in_place_forms_write_to_their_operand[triu-{bfloat16,bool,float16,float32,int64}]
        - operators::layout_does_not_change_results[triu-float32]
        - operators::out_forms_write_to_out[triu-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[triu-float32]
    - cause: unsupported
      culprit: aten::triu_indices
      reason: aten::triu_indices is not supported.
      accepted:
        - operators::any_size_may_grow_and_so_may_the_rank[triu_indices-int64]
        - operators::each_dtype_keeps_its_range_and_precision[triu_indices-{int32,int64}]
        - operators::results_match_the_host[triu_indices-int64]
    - cause: unsupported
      culprit: aten::unique_consecutive
      reason: aten::unique_consecutive is not supported.
      accepted:
        - operators::a_hair_decides_a_count_or_a_choice[unique_consecutive-float32]
        - operators::each_dtype_keeps_its_range_and_precision[unique_consecutive-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unique_consecutive-{int16,int8}]
        - operators::layout_does_not_change_results[unique_consecutive-float32]
        - operators::results_match_the_host[unique_consecutive-float32]
    - cause: unsupported
      culprit: aten::unique_dim
      reason: aten::unique_dim is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[unique-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[unique-{int16,int8}]
        - operators::layout_does_not_change_results[unique-float32]
        - operators::results_match_the_host[unique-float32]
    - cause: unsupported
      culprit: aten::upsample_bicubic2d.out
      reason: aten::upsample_bicubic2d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.interpolate.bicubic-float32]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.bicubic-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.bicubic-{bfloat16,float16,float64,uint8}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.interpolate.bicubic-float32]
        - operators::gradients_match_the_host[nn.functional.interpolate.bicubic-float32]
        - operators::layout_does_not_change_results[nn.functional.interpolate.bicubic-float32]
        - operators::results_match_the_host[nn.functional.interpolate.bicubic-float32]
    - cause: unsupported
      culprit: aten::upsample_bilinear2d.out
      reason: aten::upsample_bilinear2d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.interpolate.bilinear-float32,nn.functional.upsample_bilinear-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.bilinear-{bfloat16,float16,float64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.upsample_bilinear-{bfloat16,float16,float64,uint8}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.interpolate.bilinear-float32,nn.functional.upsample_bilinear-float32}]
        - operators::gradients_match_the_host[nn.functional.interpolate.bilinear-{float32,float64}]
        - operators::gradients_match_the_host[nn.functional.upsample_bilinear-float32]
        - operators::layout_does_not_change_results[{nn.functional.interpolate.bilinear-float32,nn.functional.upsample_bilinear-float32}]
        - operators::results_match_the_host[{nn.functional.interpolate.bilinear-float32,nn.functional.upsample_bilinear-float32}]
    - cause: unsupported
      culprit: aten::upsample_linear1d.out
      reason: aten::upsample_linear1d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.interpolate.linear-float32]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.linear-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.linear-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.interpolate.linear-float32]
        - operators::gradients_match_the_host[nn.functional.interpolate.linear-float32]
        - operators::layout_does_not_change_results[nn.functional.interpolate.linear-float32]
        - operators::results_match_the_host[nn.functional.interpolate.linear-float32]
    - cause: unsupported
      culprit: aten::upsample_nearest1d.out
      reason: aten::upsample_nearest1d.out is not supported.
      accepted:
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.nearest-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.nearest-{bfloat16,float16,float64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.upsample_nearest-{bfloat16,float16,float64,uint8}]
        - operators::gradients_match_the_host[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::layout_does_not_change_results[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::results_match_the_host[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
    - cause: unsupported
      culprit: aten::upsample_nearest2d.out
      reason: aten::upsample_nearest2d.out is not supported.
      accepted:
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.nearest-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.nearest-{bfloat16,float16,float64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.upsample_nearest-{bfloat16,float16,float64,uint8}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::gradients_match_the_host[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::layout_does_not_change_results[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::results_match_the_host[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
    - cause: unsupported
      culprit: aten::upsample_nearest3d.out
      reason: aten::upsample_nearest3d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::deterministic_mode_gives_the_same_results[nn.functional.interpolate.nearest-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.nearest-{bfloat16,float16,float64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.upsample_nearest-{bfloat16,float16,float64,uint8}]
        - operators::gradients_hold_at_zeros_and_far_out[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::gradients_match_the_host[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::layout_does_not_change_results[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
        - operators::results_match_the_host[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
    - cause: unsupported
      culprit: aten::upsample_trilinear3d.out
      reason: aten::upsample_trilinear3d.out is not supported.
      accepted:
        - operators::an_incoming_gradient_may_have_any_layout[nn.functional.interpolate.trilinear-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.interpolate.trilinear-{bfloat16,float16,float64}]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.interpolate.trilinear-float32]
        - operators::gradients_match_the_host[nn.functional.interpolate.trilinear-float32]
        - operators::layout_does_not_change_results[nn.functional.interpolate.trilinear-float32]
        - operators::results_match_the_host[nn.functional.interpolate.trilinear-float32]
    - cause: unsupported
      culprit: aten::var.correction_out
      reason: aten::var.correction_out is not supported.
      accepted:
        - operators::out_forms_write_to_out[var-{bfloat16,float16,float32}]
    - cause: unsupported
      culprit: aten::var_mean.correction
      reason: aten::var_mean.correction is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[var_mean-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[var_mean-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[var_mean.unbiased-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{var_mean-complex64,var_mean.unbiased-complex64}]
        - operators::gradients_match_the_host[{var_mean-float32,var_mean.unbiased-float32}]
        - operators::large_operands_are_combined_in_full[var_mean-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{var_mean-float32,var_mean.unbiased-float32}]
        - operators::results_match_the_host[{var_mean-float32,var_mean.unbiased-float32}]
        - operators::special_values_match_the_host[var_mean-float32]
        - operators::special_values_match_the_host[var_mean-{bfloat16,float16}]
    - cause: unsupported
      culprit: aten::vdot
      reason: aten::vdot is not supported.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[linalg.vecdot-{float16,float32}]
        - operators::an_empty_operand_still_gives_a_result[vdot-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[linalg.vecdot-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[vdot-{bfloat16,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[vdot-{complex64,int16,int8}]
        - operators::gradients_match_the_host[{linalg.vecdot-float32,vdot-float32}]
        - operators::layout_does_not_change_results[{linalg.vecdot-float32,vdot-float32}]
        - operators::out_forms_write_to_out[linalg.vecdot-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[vdot-{bfloat16,float16,float32,int64}]
        - operators::results_match_the_host[{linalg.vecdot-float32,vdot-float32}]
    - cause: unsupported
      culprit: aten::xlogy.OutTensor
      reason: aten::xlogy.OutTensor is not supported.
      accepted:
        - exact_values::a_slope_is_the_formulas[xlogy-{float32,float64}]
        - exact_values::a_value_is_the_formulas[xlogy-{float32,float64}]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[xlogy-float32]
        - operators::an_empty_operand_still_gives_a_result[nn.functional.kl_div-{float16,float32}]
        - operators::an_incoming_gradient_may_have_any_layout[xlogy-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.kl_div-{bfloat16,float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[xlogy-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[xlogy-{int16,int8}]
        - operators::elementwise_operators_reach_the_last_element[xlogy-float16]
        - operators::elementwise_operators_reach_the_last_element[xlogy-float32]
        - operators::gradients_hold_at_zeros_and_far_out[nn.functional.kl_div-float32]
        - operators::gradients_match_the_host[nn.functional.kl_div-float32]
        - operators::gradients_match_the_host[xlogy-float32]
        - operators::in_place_forms_write_to_their_operand[xlogy-{bfloat16,float16,float32}]
        - operators::layout_does_not_change_results[{nn.functional.kl_div-float32,xlogy-float32}]
        - operators::out_forms_write_to_out[xlogy-{bfloat16,bool,float16,float32,int64}]
        - operators::results_match_the_host[{nn.functional.kl_div-float32,xlogy-float32}]
        - operators::special_values_match_the_host[xlogy-float32]
        - operators::special_values_match_the_host[xlogy-{bfloat16,float16}]
    - cause: crash
      reason: Pinning memory crashes.
      accepted:
        - device_runtime::a_blocking_download_needs_no_wait[pinned]
        - device_runtime::a_download_conjugates_what_has_arrived[pinned-complex64]
        - device_runtime::a_download_keeps_its_place_in_the_stream[pinned-contiguous-{float16,float32,int32}]
        - device_runtime::a_download_keeps_its_place_in_the_stream[pinned-offset-{float16,float32,int32}]
        - device_runtime::a_download_keeps_its_place_in_the_stream[pinned-sliced-{float16,float32,int32}]
        - device_runtime::a_download_keeps_its_place_in_the_stream[pinned-transposed-{float16,float32,int32}]
        - device_runtime::a_large_tensor_arrives_whole_in_both_directions[pinned]
        - device_runtime::a_source_may_be_overwritten_when_the_call_returns[pinned]
        - device_runtime::a_tensor_can_be_made_in_pinned_memory
        - device_runtime::an_upload_keeps_its_place_in_the_stream[pinned-{strided,whole}]
        - device_runtime::an_upload_outlives_its_source[pinned-contiguous-{float16,float32,int32}]
        - device_runtime::an_upload_outlives_its_source[pinned-expanded-{float16,float32,int32}]
        - device_runtime::an_upload_outlives_its_source[pinned-offset-{float16,float32,int32}]
        - device_runtime::an_upload_outlives_its_source[pinned-sliced-{float16,float32,int32}]
        - device_runtime::an_upload_outlives_its_source[pinned-transposed-{float16,float32,int32}]
        - device_runtime::emptying_the_hosts_cache_spares_a_source_that_an_upload_has_yet_to_read
        - device_runtime::pinning_copies_a_tensor_once[{contiguous,offset,sliced,transposed}]
        - device_runtime::synchronize_waits_for_the_queued_work[accelerator]
        - device_runtime::the_allocator_leaves_queued_work_alone[running_out-upload-default]
        - device_runtime::the_allocator_leaves_queued_work_alone[{accelerator-download-default,accelerator-upload-default,running_out-download-default}]
    - cause: crash
      culprit: aten::_to_copy
      reason: A non_blocking download pins its result, and pinning crashes.
      accepted:
        - device_runtime::a_download_outlives_its_source[{float16-False,float32-False,int32-False}]
    - cause: wrong_result
      symptom: "AssertionError: assert kept.nbytes <= runtime.memory_stats()[entry] == getattr(runtime, FUNCTIONS[entry])() kept.nbytes"
      reason: memory_stats gives 0 for active bytes.
      accepted:
        - device_runtime::the_statistics_agree_with_the_functions[accelerator-active_bytes.all.current]
    - cause: unsupported
      culprit: aten::tanh_backward.grad_input
      reason: aten::tanh_backward.grad_input is not supported.
      accepted:
        - your_model_on_device::the_gradients_match_the_host
    - cause: unsupported
      culprit: aten::poisson
      reason: aten::poisson is not supported.
      accepted:
        - randomness::a_certain_outcome_always_comes[poisson-contiguous-{float16,float32}]
        - randomness::a_certain_outcome_always_comes[poisson-offset-{float16,float32}]
    - cause: crash
      culprit: aten::copy_
      reason: aten::copy_ crashes.
      accepted:
        - device_runtime::a_download_conjugates_what_has_arrived[pageable-complex64]
        - operators::a_copy_heeds_the_flags_of_both_sides[conjugate-conjugate-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[conjugate-negative-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[conjugate-none-{download,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[negative-conjugate-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[negative-negative-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[negative-none-{download,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[none-conjugate-{upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[none-negative-{upload,within}]
    - cause: wrong_result
      culprit: aten::addr
      reason: aten::addr gives a wrong result.
      accepted:
        - operators::shapes_that_do_not_fit_are_refused[addr-float32]
    - cause: unsupported
      symptom: "NotImplementedError: # of # calls fail. #: col_indices expected sparse row compressed tensor layout but got SparseCsr"
      reason: "Not localised: NotImplementedError: # of # calls fail. #: col_indices expected sparse row compressed tensor layout but got SparseCsr"
      accepted:
        - operators::gradients_match_the_host[{sparse.mm.reduce-float32,sparse.sampled_addmm-float32}]
