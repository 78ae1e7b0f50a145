# PyTorch/XLA, compiling for the host. It compiles every call, so it is slow.
device: xla
settings:
  backend: torch_xla
  compiler: openxla
  env: {PJRT_DEVICE: CPU}
  known_failures:
    - check: maybe_broadcast::each_operand_keeps_its_dtype_and_values[bfloat16]
      error: got 0, expected 9\.18\d*e-41
      may_pass: true # on other processors, and with XLA_FLAGS=--xla_cpu_max_isa=AVX2
      reason: Compiled for AVX-512, expand flushes a bfloat16 subnormal to zero.
    - cause: wrong_result
      symptom: "AssertionError: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #)"
      reason: With no strides, contiguous() never copies and views do not survive a save. The legacy format loads unset memory. A write through unfold zeroes what it does not cover.
      accepted:
        - flatten_tensors::a_lone_tensor_is_copied_only_if_it_is_not_contiguous[{sliced,transposed}]
        - serialization::a_copy_has_the_values_and_layout_of_the_original[legacy-{contiguous,expanded,extreme,offset,sliced,transposed}]
        - serialization::a_lazy_conjugate_keeps_its_sign[legacy-complex64]
        - serialization::views_of_one_storage_come_back_as_views_of_one_storage[{deepcopy,legacy,zip}]
        - views_and_copies::a_write_to_a_view_changes_its_elements_and_no_others[unfold]
    - cause: wrong_result
      symptom: "AssertionError: # of # elements differ. The worst is at []: got #, expected # (error #, allowed #)"
      reason: The legacy format of torch.save loads unset memory.
      accepted:
        - serialization::a_copy_has_the_values_and_layout_of_the_original[legacy-scalar]
    - cause: wrong_result
      symptom: "AssertionError: assert (name, view.storage_offset() * #) == (name, offset) (name, view.storage_offset() * #) is ('view',"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - views_and_copies::strides_and_offsets_describe_the_shared_storage
    - cause: wrong_result
      symptom: "AssertionError: assert (wide.stride(), wide.storage_offset()) == ((#), #) (wide.stride(), wide.storage_offset()) is ((#)"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - maybe_broadcast::stretched_dimensions_have_stride_zero
    - cause: wrong_result
      symptom: "AssertionError: assert (x.shape, x.stride(), x.storage_offset(), x.device) == ((#), strides, #, device) (x.shape, x.stri"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - first_steps::empty_strided_keeps_its_strides[{by_columns,gaps}]
    - cause: wrong_result
      symptom: "AssertionError: assert [name for name, _ in model.named_parameters()] == ['embed.weight', 'head.bias'] [name for name, _"
      reason: Moving a module to the device gives it new parameters, and so unties tied weights.
      accepted:
        - serialization::moving_a_model_keeps_its_ties_and_takes_its_buffers
    - cause: wrong_result
      symptom: "AssertionError: assert [order[dim] for dim in found] == [#] [order[dim] for dim in found] is [#]"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - views_and_copies::dim_order_undoes_a_permutation[{False,True}]
    - cause: wrong_result
      symptom: "AssertionError: assert [x.untyped_storage().nbytes() for x in (with_base, alone)] == [#] [x.untyped_storage().nbytes() f"
      reason: An XLA tensor has no storage that can be read, shared or loaded into.
      accepted:
        - serialization::a_slice_is_saved_with_its_base_unless_it_is_cloned
    - cause: wrong_result
      symptom: "AssertionError: assert elements(tail.as_strided((#,), (#,))) == [#] elements(tail.as_strided((#,), (#,))) is [#]"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - first_steps::an_offset_counts_from_the_start_of_the_storage
    - cause: wrong_result
      symptom: "AssertionError: assert image.stride() == (#) image.stride() is (#)"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - first_steps::empty_lays_out_the_memory_format
    - cause: wrong_result
      symptom: "AssertionError: assert kept.stride() == (#) kept.stride() is (#)"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - views_and_copies::new_tensors_get_the_strides_that_were_asked_for
    - cause: wrong_result
      symptom: "AssertionError: assert module.kernel.stride(#) == module.mask.stride(#) == # module.kernel.stride(#) is # module.mask.st"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - serialization::a_new_layout_and_dtype_apply_only_where_they_fit[{4-float16,5-float16}]
    - cause: wrong_result
      symptom: "AssertionError: item [#]: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #)"
      reason: The running variance is the biased estimate, and should be the unbiased one.
      accepted:
        - modules::batch_norm_remembers_in_training_and_recalls_in_evaluation[{0.25-sliced,None-sliced}]
        - serialization::a_deep_copy_of_a_subclass_keeps_its_additions
        - views_and_copies::strides_decide_between_a_view_and_a_copy
    - cause: wrong_result
      symptom: "AssertionError: nothing was raised, expected RuntimeError matching 'does not have unique dim order, or cannot map'"
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - views_and_copies::an_ambiguous_order_is_refused_on_request[equal strides]
    - cause: wrong_result
      symptom: "AssertionError: nothing was raised, expected RuntimeError matching 'more than one element of the written-to tensor'"
      reason: A write to an expanded tensor is not refused.
      accepted:
        - views_and_copies::a_write_with_no_single_meaning_is_refused
    - cause: wrong_result
      symptom: "AssertionError: nothing was raised, expected RuntimeError matching 'view the same data as different types'"
      reason: An XLA tensor has no storage that can be read, shared or loaded into.
      accepted:
        - serialization::what_cannot_be_copied_faithfully_is_refused
    - cause: wrong_result
      culprit: aten::as_strided
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - first_steps::as_strided_follows_its_recipe
    - cause: wrong_result
      culprit: aten::copy_
      reason: A copy between the host and the device does not broadcast. The target takes the source's shape.
      accepted:
        - first_steps::a_copy_broadcasts_its_source[{device_to_host,host_to_device}]
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[copy_-host]
        - views_and_copies::copy_broadcasts_its_source[to the device-{column,row}]
        - views_and_copies::copy_broadcasts_its_source[to the host-{column,row}]
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the host-scalar-{offset,sliced,transposed}]
    - cause: wrong_result
      culprit: aten::embedding
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[embedding]
    - cause: wrong_result
      culprit: aten::gather
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[gather]
    - cause: wrong_result
      culprit: aten::index.Tensor
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[__getitem__]
    - cause: wrong_result
      culprit: aten::index_add_
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[index_add_]
    - cause: wrong_result
      culprit: aten::index_copy_
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[index_copy_]
    - cause: wrong_result
      culprit: aten::index_fill_.int_Scalar
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[index_fill_]
    - cause: wrong_result
      culprit: aten::index_put
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[index_put]
    - cause: wrong_result
      culprit: aten::index_put_
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[index_put_]
    - cause: wrong_result
      culprit: aten::index_select
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[index_select]
    - cause: wrong_result
      culprit: aten::nll_loss_forward
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[{cross_entropy,nll_loss}]
    - cause: wrong_result
      culprit: aten::put_
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[put_]
    - cause: wrong_result
      culprit: aten::rand
      reason: torch.manual_seed does not reach the device, and in 16 bits rand can give 1.
      accepted:
        - dtypes::rand_stays_below_one[{bfloat16,float16}]
        - first_steps::manual_seed_reaches_the_device
    - cause: wrong_result
      culprit: aten::scatter_.value
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[scatter_]
    - cause: wrong_result
      culprit: aten::scatter_add_
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[scatter_add_]
    - cause: wrong_result
      culprit: aten::scatter_reduce.two
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[scatter_reduce]
    - cause: wrong_result
      culprit: aten::take
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[take]
    - cause: exception
      symptom: "AttributeError: module 'torch' has no attribute 'xla'"
      reason: There is no module torch.xla, which torch needs to save and restore the generator.
      accepted:
        - autograd_hooks::a_block_that_changes_its_mind_is_refused
        - autograd_hooks::a_checkpointed_block_runs_twice_for_the_same_gradients[{False,True}]
        - autograd_hooks::a_layer_that_appears_twice_runs_twice[{Sequential,list}]
        - autograd_hooks::a_segment_replays_its_dropout_mask[{False,True}]
        - autograd_hooks::a_selection_that_cannot_work_is_refused
        - autograd_hooks::a_selective_checkpoint_does_not_recompute_what_it_keeps[False-{a list,a policy}]
        - autograd_hooks::a_selective_checkpoint_does_not_recompute_what_it_keeps[True-{a list,a policy}]
        - autograd_hooks::checkpointing_is_reentrant_unless_you_choose[{block,stack}]
        - autograd_hooks::every_segment_but_the_last_is_recomputed[False-{3,7}]
        - autograd_hooks::every_segment_but_the_last_is_recomputed[True-{3,7}]
        - autograd_hooks::recomputation_replays_the_dropout_mask[False-{False,True}]
        - autograd_hooks::recomputation_replays_the_dropout_mask[True-True]
        - autograd_hooks::recomputation_stops_at_the_last_saved_tensor
    - cause: exception
      symptom: "RuntimeError: Attempted to call copy_() on an invalid python storage."
      reason: An XLA tensor has no storage that can be read, shared or loaded into.
      accepted:
        - serialization::a_view_has_all_the_bytes_of_its_base
    - cause: exception
      symptom: "RuntimeError: Attempted to call resize_() on an invalid python storage."
      reason: An XLA tensor has no storage that can be read, shared or loaded into.
      accepted:
        - serialization::views_follow_a_storage_that_is_resized
    - cause: exception
      symptom: "RuntimeError: Attempted to resize a view tensor to a larger size. This is not allowed in the functionalization pass"
      reason: "Not localised: RuntimeError: Attempted to resize a view tensor to a larger size. This is not allowed in the functionalization pass"
      accepted:
        - views_and_copies::a_view_that_grows_still_shares_with_its_base
    - cause: exception
      symptom: "RuntimeError: Check failed: total_element_count == runtime::util::Multiply<#>(output_sizes) (# vs. #)(#) vs. ()"
      reason: A 0-dim host tensor is not broadcast when it is copied into a view.
      accepted:
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the device-scalar-offset]
    - cause: exception
      symptom: "RuntimeError: Device 'xla' does not have a corresponding module registered as 'torch.xla'."
      reason: There is no module torch.xla, which torch needs to save and restore the generator.
      accepted:
        - serialization::a_run_resumes_only_with_all_four_states[{generator,model,nothing,optimizer,schedule}]
    - cause: exception
      symptom: "RuntimeError: Error while lowering: [] xla::unselect, xla_shape=#[#]{#}, dynamic_dims: (), dim=#, start=#, end=#, stride"
      reason: A 0-dim host tensor is not broadcast when it is copied into a view.
      accepted:
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the device-scalar-sliced]
    - cause: exception
      symptom: "RuntimeError: The tensor does not have unique dim order, or cannot map to exact one of the given memory formats."
      reason: An XLA tensor has no strides or offset. It reports those of a new contiguous tensor.
      accepted:
        - views_and_copies::a_list_of_formats_settles_the_order_if_one_fits
    - cause: exception
      symptom: "RuntimeError: Value out of range (expected to be in range of [#], but got #)"
      reason: A 0-dim host tensor is not broadcast when it is copied into a view.
      accepted:
        - views_and_copies::copy_honours_the_layout_of_both_sides[to the device-scalar-transposed]
    - cause: exception
      symptom: "RuntimeError: don't know how to restore data location of torch.storage.UntypedStorage (tagged with xla:#)"
      reason: An XLA tensor has no storage that can be read, shared or loaded into.
      accepted:
        - serialization::a_file_from_the_host_loads_onto_the_device_bit_for_bit[{bfloat16,bool,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
        - serialization::a_file_in_the_other_byte_order_is_turned_around[{float32,int16,int64}]
        - serialization::a_mapped_file_is_read_but_never_written[{Path,str}]
        - serialization::map_location_never_falls_back_silently
    - cause: exception
      symptom: "RuntimeError: supported devices include CPU, CUDA, HPU and privateuseone however got XLA"
      reason: "Not localised: RuntimeError: supported devices include CPU, CUDA, HPU and privateuseone however got XLA"
      accepted:
        - serialization::a_torchscript_archive_is_loaded_only_on_trust
    - cause: exception
      symptom: "RuntimeError: torch has no module of `xla`, you should register a module by `torch._register_device_module`."
      reason: There is no module torch.xla, which torch needs to save and restore the generator.
      accepted:
        - autograd_hooks::recomputation_replays_the_dropout_mask[True-False]
    - cause: exception
      symptom: "RuntimeError: torch.UntypedStorage(): Storage device not recognized: xla"
      reason: An XLA tensor has no storage that can be read, shared or loaded into.
      accepted:
        - serialization::a_cloned_storage_has_bytes_of_its_own
        - serialization::a_tensor_can_be_laid_over_raw_bytes[{float16,float32,int64,int8}]
    - cause: exception
      symptom: "RuntimeError: you can only change requires_grad flags of leaf variables."
      reason: A saved tensor that requires a gradient cannot be loaded.
      accepted:
        - serialization::a_copy_remembers_what_kind_of_tensor_it_is[{legacy,pickle,zip}]
    - cause: exception
      symptom: "ValueError: too many values to unpack (expected #)"
      reason: An XLA tensor has no storage that can be read, shared or loaded into.
      accepted:
        - serialization::the_file_holds_the_bytes_of_the_storage[{bfloat16,bool,complex64,float16,float32,float64,int16,int32,int64,int8,uint8}]
    - cause: exception
      culprit: aten::logsumexp
      reason: aten::logsumexp raises an error.
      accepted:
        - views_and_copies::an_empty_dimension_still_gives_a_result[logsumexp-{bfloat16,float16,float32}]
    - cause: exception
      culprit: aten::where.self
      reason: aten::where.self raises an error.
      accepted:
        - views_and_copies::a_0_dim_operand_is_read_at_its_offset[where-host]
    - cause: unsupported
      symptom: "RuntimeError: Callable map_location not supported with _rebuild_wrapper_subclass or _rebuild_device_tensor_from_numpy"
      reason: "Not localised: RuntimeError: Callable map_location not supported with _rebuild_wrapper_subclass or _rebuild_device_tensor_from_numpy"
      accepted:
        - serialization::map_location_brings_a_file_from_the_device_to_the_host[function]
        - serialization::map_location_is_asked_about_each_storage
    - cause: wrong_result
      culprit: aten::__rshift__.Scalar
      reason: ">> rounds a negative number towards zero, not down."
      accepted:
        - dtypes::unary_integer_operators_match_python[>>-{int16,int32,int64,int8}]
    - cause: wrong_result
      culprit: aten::_to_copy
      reason: complex128 loses its imaginary part on the way to the device and back.
      accepted:
        - dtypes::every_dtype_stores_its_extremes[complex128]
        - dtypes::item_returns_each_extreme_unchanged[complex128]
        - dtypes::operands_are_promoted_before_they_are_added[float64+complex64]
        - dtypes::other_operators_promote_alike[float64+complex64]
        - exact_values::a_complex_value_is_the_formulas[{acos-complex128,acosh-complex128,angle-complex128,asin-complex128,asinh-complex128,atan-complex128}]
        - exact_values::a_complex_value_is_the_formulas[{atanh-complex128,cos-complex128,cosh-complex128,exp-complex128,exp2-complex128,expm1-complex128}]
        - exact_values::a_complex_value_is_the_formulas[{log-complex128,log10-complex128,log1p-complex128,log2-complex128,mul-complex128,pow-complex128}]
        - exact_values::a_complex_value_is_the_formulas[{reciprocal-complex128,rsqrt-complex128,sgn-complex128,sigmoid-complex128,sin-complex128,sinh-complex128}]
        - exact_values::a_complex_value_is_the_formulas[{sqrt-complex128,square-complex128,tan-complex128,tanh-complex128}]
    - cause: wrong_result
      culprit: aten::add.Tensor
      reason: float16 plus bfloat16 overflows, and should be computed in float32. Subnormals are flushed to zero.
      accepted:
        - dtypes::operands_are_promoted_before_they_are_added[float16+bfloat16]
        - dtypes::subnormals_are_not_flushed_to_zero[{bfloat16,float32,float64}]
    - cause: wrong_result
      culprit: aten::amax
      reason: With no dim, nothing is reduced. With one, a NaN is dropped.
      accepted:
        - dtypes::a_modest_result_does_not_overflow_on_the_way[amax-{bfloat16,float16,float32,float64}]
        - dtypes::integers_are_ordered_exactly[amax-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[amax-{bfloat16,float16,float32,float64}]
        - dtypes::the_range_is_not_cut_to_that_of_float16[amax-{bfloat16,float32}]
        - operators::gradients_match_the_host[amax-float32]
        - operators::layout_does_not_change_results[amax-float32]
        - operators::results_match_the_host[amax-float32]
        - operators::special_values_match_the_host[amax-float32]
        - sizes::a_whole_reduction_of_ones_sees_the_last_element[amax-length=1155-float32]
    - cause: wrong_result
      culprit: aten::amin
      reason: With no dim, nothing is reduced. With one, a NaN is dropped.
      accepted:
        - dtypes::integers_are_ordered_exactly[amin-{int16,int32,int64,int8,uint8}]
        - dtypes::nan_survives[amin-{bfloat16,float16,float32,float64}]
    - cause: wrong_result
      culprit: aten::argmax
      reason: argmax can pass over a NaN, which should win.
      accepted:
        - dtypes::nan_sorts_last_and_equals_nothing[{bfloat16,float16,float32,float64}]
    - cause: wrong_result
      culprit: aten::baddbmm
      reason: With beta=0 the first operand should be ignored, but its NaN comes through.
      accepted:
        - dtypes::what_is_discarded_may_be_nan[{bfloat16,float16,float32,float64}]
    - cause: wrong_result
      culprit: aten::bitwise_left_shift.Tensor_Scalar
      reason: A shift by a number gives int64, not the operand's dtype.
      accepted:
        - dtypes::unary_integer_operators_match_python[bitwise_left_shift-{int16,int32,int8,uint8}]
    - cause: wrong_result
      culprit: aten::bitwise_right_shift.Tensor_Scalar
      reason: A shift by a number gives int64, not the operand's dtype.
      accepted:
        - dtypes::unary_integer_operators_match_python[bitwise_right_shift-{int16,int32,int8,uint8}]
    - cause: wrong_result
      culprit: aten::clamp_max
      reason: A NaN operand is dropped, and should give NaN.
      accepted:
        - dtypes::nan_survives[clamp_max-{bfloat16,float16,float32,float64}]
    - cause: wrong_result
      culprit: aten::count_nonzero
      reason: The result keeps the operand's dtype, and should be int64.
      accepted:
        - dtypes::booleans_stay_zero_or_one[bool]
    - cause: wrong_result
      culprit: aten::cumsum
      reason: The result keeps the operand's dtype, and should be int64.
      accepted:
        - dtypes::integer_reductions_accumulate_in_int64[{bool,int16,int32,int8,uint8}]
    - cause: wrong_result
      culprit: aten::div.Tensor
      reason: A number is cast to float16 before it divides, and overflows.
      accepted:
        - dtypes::a_number_counts_only_by_its_kind[float16/large float]
        - exact_values::a_complex_value_is_the_formulas[div.no_rounding_mode-{complex128,complex64}]
    - cause: wrong_result
      culprit: aten::div.Tensor_mode
      reason: Integers are divided in floating point, and lose their last digits.
      accepted:
        - dtypes::integer_arithmetic_matches_python[div-{int32,int64}]
        - dtypes::integer_arithmetic_matches_python[divide-{int32,int64}]
        - exact_values::a_slope_is_the_formulas[remainder-float32]
    - cause: wrong_result
      culprit: aten::floor_divide
      reason: Integers are divided in floating point, and lose their last digits.
      accepted:
        - dtypes::integer_arithmetic_matches_python[floor_divide-{int32,int64}]
        - exact_values::a_value_is_the_formulas[floor_divide-{float32,float64}]
    - cause: wrong_result
      culprit: aten::linalg_vector_norm
      reason: In float16 it overflows on the way to a result that fits.
      accepted:
        - dtypes::half_precision_accumulates_in_float32[vector_norm-float16]
    - cause: wrong_result
      culprit: aten::max.dim
      reason: A NaN operand is dropped, and should give NaN.
      accepted:
        - dtypes::nan_survives[max-{bfloat16,float16,float32,float64}]
    - cause: wrong_result
      culprit: aten::max_pool2d_with_indices
      reason: A NaN operand is dropped, and should give NaN.
      accepted:
        - dtypes::nan_survives[max_pool1d-{bfloat16,float16,float32,float64}]
    - cause: wrong_result
      culprit: aten::mean.dim
      reason: In float16 it overflows on the way to a result that fits.
      accepted:
        - dtypes::half_precision_accumulates_in_float32[mean-float16]
    - cause: wrong_result
      culprit: aten::min.dim
      reason: A NaN operand is dropped, and should give NaN.
      accepted:
        - dtypes::nan_survives[min-{bfloat16,float16,float32,float64}]
    - cause: wrong_result
      culprit: aten::nan_to_num
      reason: In bfloat16 an infinity stays infinite.
      accepted:
        - dtypes::some_operators_drop_nan_on_purpose[bfloat16]
    - cause: wrong_result
      culprit: aten::softplus
      reason: In float16 it overflows on the way to a result that fits.
      accepted:
        - dtypes::a_modest_result_does_not_overflow_on_the_way[softplus-float16]
    - cause: wrong_result
      culprit: aten::where.self
      reason: The result has the dtype of the first choice, with no promotion.
      accepted:
        - dtypes::other_operators_promote_alike[uint8+int8]
        - dtypes::other_operators_promote_alike[{bool+uint8,float16+bfloat16,float16+float32,float32+float64,int32+float32,int32+int64,int64+float16,uint8+int32}]
    - cause: exception
      symptom: "RuntimeError: RET_CHECK failure (#:#) ShapeUtil::CompatibleIgnoringFpPrecision(shape(), new_producer->shape()) The shape"
      reason: "Not localised: RuntimeError: RET_CHECK failure (#:#) ShapeUtil::CompatibleIgnoringFpPrecision(shape(), new_producer->shape()) The shape"
      accepted:
        - dtypes::integers_are_ordered_exactly[cummax-int64]
        - dtypes::nan_survives[cummax-{bfloat16,float16,float32,float64}]
        - sizes::a_running_extreme_carries_across_blocks[cummax-length=1155-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #"
      reason: The diagonal of two leading dimensions has the wrong elements.
      accepted:
        - operators::layout_does_not_change_results[diagonal-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: got shape (#), expected ()"
      reason: With no dim, nothing is reduced. With one, a NaN is dropped.
      accepted:
        - operators::layout_does_not_change_results[amax-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: got shape (#,), expected ()"
      reason: With no dim, nothing is reduced. With one, a NaN is dropped.
      accepted:
        - operators::layout_does_not_change_results[amax-float32]
    - cause: wrong_result
      culprit: aten::diagonal
      reason: The diagonal of two leading dimensions has the wrong elements.
      accepted:
        - operators::layout_does_not_change_results[diagonal-float32]
        - operators::results_match_the_host[diagonal-float32]
    - cause: wrong_result
      culprit: aten::native_batch_norm
      reason: The running variance is the biased estimate, and should be the unbiased one.
      accepted:
        - modules::batch_norm_remembers_in_training_and_recalls_in_evaluation[0.25-{channels last,contiguous}]
        - modules::batch_norm_remembers_in_training_and_recalls_in_evaluation[None-{channels last,contiguous}]
    - cause: exception
      symptom: "RuntimeError: # of # calls fail. #: Check failed: total_element_count == runtime::util::Multiply<#>(output_sizes) (# vs."
      reason: With no dim, nothing is reduced, so the result does not fit out.
      accepted:
        - operators::out_forms_write_to_out[amax-float32]
    - cause: wrong_result
      symptom: "AssertionError: nothing was raised, expected RuntimeError matching '(?i)device|(not an?|expected) # tensor'"
      reason: A host operand with dimensions is accepted, and should be refused.
      accepted:
        - views_and_copies::a_larger_host_operand_is_refused
    - cause: exception
      culprit: aten::set_.source_Storage_storage_offset
      symptom: "RuntimeError: Attempted to set the storage of a tensor on device \"cpu\" to a storage on different device \"xla:#\". This is"
      reason: An XLA tensor has no storage that can be read, shared or loaded into.
      accepted:
        - first_steps::set_shares_a_storage[{recipe,storage}]
        - views_and_copies::set_makes_a_tensor_a_view_of_a_storage
    - cause: wrong_result
      culprit: "openxla: amax+copy_+fill_+sub"
      reason: After x.copy_(t), a write to a part of x leaves x with the wrong values.
      accepted:
        - torch_compile::writes_through_views_happen_in_their_order[views 9]
    - cause: wrong_result
      culprit: "openxla: copy_+flip+zero_"
      reason: After x.copy_(t), a write to a part of x leaves x with the wrong values.
      accepted:
        - torch_compile::writes_through_views_happen_in_their_order[views 19]
    - cause: wrong_result
      culprit: "openxla: results that share memory"
      reason: A result that is a view of another result does not share its memory.
      accepted:
        - torch_compile::results_share_memory_exactly_where_they_do_in_eager
    - cause: wrong_result
      culprit: "openxla: several functions in one graph"
      reason: In a graph that writes to many of its inputs, results are wrong that are right alone.
      accepted:
        - torch_compile::writes_through_views_happen_in_their_order[{views 0,views 10,views 11,views 12,views 14,views 15,views 16,views 17,views 18,views 1}]
        - torch_compile::writes_through_views_happen_in_their_order[{views 20,views 21,views 22,views 23,views 24,views 26,views 27,views 28,views 29,views 3}]
        - torch_compile::writes_through_views_happen_in_their_order[{views 4,views 5,views 6,views 7,views 8}]
    - cause: wrong_result
      culprit: "xla under AOTAutograd: a graph break"
      reason: A view that crosses a graph break is wrong once its base is written to.
      accepted:
        - torch_compile::work_crosses_a_graph_break_in_its_order
    - cause: wrong_result
      culprit: "xla under AOTAutograd: arguments that share memory"
      reason: Overlapping arguments see each other's writes in the wrong places.
      accepted:
        - torch_compile::arguments_that_share_memory_see_each_others_writes[overlapping-shared]
    - cause: unsupported
      culprit: "dynamo: a changed size"
      reason: Each size is compiled again.
      accepted:
        - torch_compile::one_graph_serves_every_size_on_its_side_of_a_branch
    - cause: wrong_result
      symptom: "AssertionError: with autograd, the gradient of operand #: # of # elements differ. The worst is at [#]: got #, expected #"
      reason: In float16, the gradient of a bias over 176 equal terms is off by six roundings.
      accepted:
        - combinations::conv2d_holds[channels=grouped-batch=2-kernel=3x3-stride_padding=1,same-dilation=2x1-w=sliced-b=sliced-dy=uniform-grad=w+b-float16]
    - cause: wrong_result
      culprit: aten::_linalg_slogdet
      symptom: "RuntimeError: expand(MetaFloatType{[#]}, size=[#]): the number of sizes provided (#) must be greater or equal to the num"
      reason: aten::_linalg_slogdet gives a wrong result.
      accepted:
        - sizes::a_factorisation_takes_any_order[slogdet-batch=1155-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: # of # values differ. The first is at #: got #, expected #"
      reason: "Not localised: AssertionError: # of # calls fail. #: # of # values differ. The first is at #: got #, expected #"
      accepted:
        - exact_values::a_complex_value_is_the_formulas[pow-complex64]
        - exact_values::a_slope_is_the_formulas[{div.no_rounding_mode-float32,nn.functional.poisson_nll_loss-float32,special.erfcx-float32}]
        - exact_values::a_value_is_the_formulas[{nn.functional.poisson_nll_loss-float32,special.ndtr-float32}]
    - cause: wrong_result
      culprit: aten::abs
      reason: aten::abs gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[abs-{complex128,complex64}]
    - cause: wrong_result
      culprit: aten::acos
      reason: aten::acos gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[acos-complex64]
    - cause: wrong_result
      culprit: aten::acosh
      reason: aten::acosh gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[acosh-complex64]
    - cause: wrong_result
      culprit: aten::atan
      reason: aten::atan gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[atan-complex64]
    - cause: wrong_result
      culprit: aten::atanh
      reason: aten::atanh gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[atanh-complex64]
    - cause: wrong_result
      culprit: aten::cos
      reason: aten::cos gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[cos-complex64]
    - cause: wrong_result
      culprit: aten::elu_backward
      reason: aten::elu_backward gives a wrong result.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.celu-{float32,float64}]
        - exact_values::a_slope_is_the_formulas[nn.functional.elu-{float32,float64}]
    - cause: wrong_result
      culprit: aten::exp
      reason: aten::exp gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[exp-complex64]
    - cause: wrong_result
      culprit: aten::gelu
      reason: aten::gelu gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[nn.functional.gelu-{float32,float64}]
    - cause: wrong_result
      culprit: aten::gelu_backward
      reason: aten::gelu_backward gives a wrong result.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.gelu-float64]
    - cause: wrong_result
      culprit: aten::log10
      reason: aten::log10 gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[log10-float64]
    - cause: wrong_result
      culprit: aten::log1p
      reason: aten::log1p gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[log1p-complex64]
    - cause: wrong_result
      culprit: aten::log_sigmoid_forward
      reason: aten::log_sigmoid_forward gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[nn.functional.logsigmoid-{float32,float64}]
    - cause: wrong_result
      culprit: aten::pow.Tensor_Tensor
      reason: aten::pow.Tensor_Tensor gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[pow-complex64]
    - cause: wrong_result
      culprit: aten::remainder.Tensor
      reason: aten::remainder.Tensor gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[remainder-{float32,float64}]
    - cause: wrong_result
      culprit: aten::sin
      reason: aten::sin gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[sin-complex64]
    - cause: wrong_result
      culprit: aten::sinh
      reason: aten::sinh gives a wrong result.
      accepted:
        - exact_values::a_complex_value_is_the_formulas[sinh-complex64]
