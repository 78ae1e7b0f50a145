# torchvulkan, on the first Vulkan device. With no GPU, that is Mesa's driver in software.
device: vulkan
settings:
  backend: torchvulkan
  compiler: aot_eager # it has no compiler of its own, so the traced operators run one by one
  known_failures:
    - check: sparse_and_nested::*
      cause: unsupported
      error: Sparse(Csr)?(vulkan|PrivateUse1)|(layout:|but got) Sparse[CB]s[rc]
      may_pass: true # as the jagged layout does
      reason: It has no sparse tensors.
    - check: layers::a_bags_gradient_can_be_scaled_or_sparse[sparse]
      cause: unsupported
      culprit: aten::_embedding_bag_backward
      reason: It has no sparse tensors.
    - check: "sparse_and_nested::*[strided*]"
      cause: unsupported
      error: NestedTensor(vulkan|PrivateUse1|Impl)
      reason: It has no nested tensors.
    - check: quantization::a_quantised_tensor_*
      cause: unsupported
      error: Quantizedvulkan
      reason: It has no quantised tensors.
    - check: combinations::recurrence_holds
      cause: unsupported
      culprit: [aten::_thnn_fused_gru_cell, aten::_thnn_fused_lstm_cell]
      reason: It hands the fused cells to the CPU, which has no kernel for them.
    - check: "distributions::*_keeps_the_digits_of_float64[*]"
      error: error \S+e-0[5-9],
      reason: log, exp, pow and lgamma compute float64 with the precision of float32.
    - check: data_loading::pinned_batches_reach_the_device_whole
      error: is_pinned.* is \{False\}
      reason: pin_memory gives memory that is not pinned.
    - check: "combinations::layer_norm_holds[*-no_w*float16]"
      error: tensor does not have a device
      reason: In 16 bits, the gradient of a layer norm that has no weight raises an error.
    - check: "sizes::*[mean-length=73731-*float16]"
      error: cannot be converted to type c10::Half without overflow
      may_pass: true # as bfloat16 does
      reason: A mean in float16 converts its count to float16, which ends at 65,504.
    - check: device_runtime::emptying_the_hosts_cache_spares_a_source_that_an_upload_has_yet_to_read
      cause: crash
      error: SIGSEGV
      reason: torch.accelerator.empty_host_cache ends the process with a segmentation fault.
    - check:
        - "device_runtime::empty_cache_gives_back_what_no_tensor_uses[module]"
        - "device_runtime::the_statistics_agree_with_the_functions[module-reserved_bytes.all.current]"
      cause: wrong_result
      may_pass: true # as other programs come and go
      reason: memory_reserved is the use of the whole heap, which in software is all of the host's.
    - cause: wrong_result
      culprit: aten::_index_put_impl_
      reason: Elements of complex128 are moved as if they were half their size.
      accepted:
        - dtypes::moving_an_element_does_not_change_it[index_put-complex128]
    - cause: wrong_result
      culprit: aten::_softmax
      reason: A long softmax in bfloat16 is about 1% off.
      accepted:
        - dtypes::half_precision_accumulates_in_float32[softmax-bfloat16]
    - cause: wrong_result
      culprit: aten::add.Tensor
      reason: A bool plus a number is computed in the wrong dtype, so True + 2 is 2. Subnormals are flushed to zero.
      accepted:
        - dtypes::a_number_counts_only_by_its_kind[bool+int]
        - dtypes::operands_are_promoted_before_they_are_added[bool+uint8]
        - dtypes::subnormals_are_not_flushed_to_zero[{float32,float64}]
        - fuzzing::a_random_call_matches_the_host[add-bool]
        - operators::operands_of_two_dtypes_are_promoted_first[{__radd__-float32,add-float32}]
    - cause: wrong_result
      culprit: aten::atan2
      reason: float64 is computed with the precision of float32. With zeros for operands it can give 0 for pi.
      accepted:
        - dtypes::zero_keeps_its_sign[float64]
        - exact_values::a_complex_value_is_the_formulas[angle-complex128]
        - exact_values::a_value_is_the_formulas[atan2-float64]
        - fuzzing::a_random_call_matches_the_host[atan2-float16]
        - operators::each_dtype_keeps_its_range_and_precision[atan2-float64]
        - operators::operands_of_two_dtypes_are_promoted_first[atan2-float32]
        - operators::special_values_match_the_host[atan2-float32]
        - tensor_methods::a_method_computes_what_its_function_does[{Tensor.arctan2-float32,Tensor.atan2-float32}]
        - tensor_methods::an_alias_computes_what_its_function_does[arctan2-float32]
    - cause: wrong_result
      culprit: aten::cos
      reason: float64 is computed with the precision of float32.
      accepted:
        - autograd::gradcheck_is_stricter_when_told_to[gradgradcheck-float64]
        - exact_values::a_slope_is_the_formulas[sin-float64]
        - exact_values::a_value_is_the_formulas[cos-float64]
        - operators::each_dtype_keeps_its_range_and_precision[cos-float64]
    - cause: wrong_result
      culprit: aten::cos
      symptom: "GradcheckError: Jacobian mismatch for output # with respect to input #, numerical:# analytical:# The above quantities re"
      reason: float64 is computed with the precision of float32.
      accepted:
        - autograd::only_fast_mode_takes_fewer_steps_than_there_are_elements[gradgradcheck-float64]
    - cause: wrong_result
      culprit: aten::cos
      symptom: "GradcheckError: Jacobian mismatch for output # with respect to input #, numerical:tensor([[ #], [ #], [ #]], device='vul"
      reason: float64 is computed with the precision of float32.
      accepted:
        - autograd::gradgradcheck_differentiates_by_the_upstream_gradient[float64]
    - cause: wrong_result
      culprit: aten::embedding
      reason: An index out of range is not refused.
      accepted:
        - operators::an_index_out_of_range_is_an_error[nn.functional.embedding-int32]
        - views_and_copies::an_index_out_of_range_is_an_error[embedding]
    - cause: wrong_result
      culprit: aten::eq.Scalar_out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[eq-{float16,float64,int16,int32,int64}]
    - cause: wrong_result
      culprit: aten::erf
      reason: float64 is computed with the precision of float32.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[erf-float64]
        - exact_values::a_slope_is_the_formulas[nn.functional.gelu-float64]
        - exact_values::a_value_is_the_formulas[{erf-float64,nn.functional.gelu-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{erf-float64,nn.functional.gelu-float64,special.ndtr-float64}]
        - operators::gradients_match_the_host[nn.functional.gelu-float64]
    - cause: wrong_result
      culprit: aten::exp
      reason: float64 is computed with the precision of float32. A long softmax in float16 is about 1% off.
      accepted:
        - dtypes::half_precision_accumulates_in_float32[softmax-float16]
        - dtypes::results_are_accurate_to_the_last_few_bits[{exp-float64,softmax-float64}]
        - exact_values::a_slope_is_the_formulas[{erf-float64,erfc-float64,exp-float64,logaddexp-float64,nn.functional.celu-float64,nn.functional.elu-float64}]
        - exact_values::a_slope_is_the_formulas[{nn.functional.mish-float64,nn.functional.poisson_nll_loss-float64,special.ndtr-float64}]
        - exact_values::a_value_is_the_formulas[{exp-float64,nn.functional.mish-float64,nn.functional.poisson_nll_loss-float64}]
        - exact_values::a_value_is_the_formulas[{nn.functional.soft_margin_loss-float64,nn.functional.softplus-float64}]
        - operators::distant_values_match_the_host[{log_softmax.with_dtype-float32,nn.functional.softmin.with_dtype-float32,softmax.with_dtype-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[log_softmax.with_dtype-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.softmin.with_dtype-{float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[softmax.with_dtype-{bool,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[{exp-float64,log_softmax-float64,logsumexp-float64,masked.log_softmax-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{masked.logsumexp-float64,masked.softmax-float64,masked.softmin-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.cross_entropy-float64,nn.functional.kl_div-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.linear_cross_entropy-float64,nn.functional.linear_cross_entropy.chunked-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.linear_cross_entropy.chunked_none-float64,nn.functional.mish-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.multi_head_attention_forward-float64,nn.functional.poisson_nll_loss-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.scaled_dot_product_attention-float64,nn.functional.softmin-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.softplus-float64,ops.aten._safe_softmax.default-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{signal.windows.exponential-float64,signal.windows.gaussian-float64,softmax-float64}]
        - operators::gradients_match_the_host[{exp-float64,log_softmax-float64,nn.functional.cross_entropy-float64,softmax-float64}]
        - operators::out_forms_write_to_out[log_softmax.with_dtype-{bool,int64}]
        - operators::out_forms_write_to_out[softmax.with_dtype-{bool,int64}]
    - cause: wrong_result
      culprit: aten::gather.out
      reason: An index out of range is not refused. An invalid call is not refused.
      accepted:
        - operators::an_index_out_of_range_is_an_error[gather-last]
        - operators::invalid_calls_raise[gather]
        - views_and_copies::an_index_out_of_range_is_an_error[gather]
    - cause: wrong_result
      culprit: aten::index.Tensor_out
      reason: An index out of range is not refused.
      accepted:
        - views_and_copies::an_index_out_of_range_is_an_error[__getitem__]
    - cause: wrong_result
      culprit: aten::index_copy.out
      reason: Elements of complex128 are moved as if they were half their size.
      accepted:
        - dtypes::moving_an_element_does_not_change_it[index_copy-complex128]
    - cause: wrong_result
      culprit: aten::index_select
      reason: An index out of range is not refused.
      accepted:
        - operators::an_index_out_of_range_is_an_error[index_select-last]
        - views_and_copies::an_index_out_of_range_is_an_error[index_select]
    - cause: wrong_result
      culprit: aten::log
      reason: float64 is computed with the precision of float32. It is less accurate than rounding explains.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[log-float64]
        - exact_values::a_slope_is_the_formulas[{pow-float64,special.entr-float64}]
        - exact_values::a_value_is_the_formulas[{log-float64,logit-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[logit-{float16,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.slogdet-float64,log-float64,logdet-float64,nn.functional.binary_cross_entropy-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.gaussian_nll_loss-float64,nn.functional.poisson_nll_loss-float64}]
        - operators::in_place_forms_write_to_their_operand[logit-float16]
        - operators::out_forms_write_to_out[logit-float16]
        - operators::ties_and_infinities_match_the_host[{log_softmax.with_dtype-float32,nn.functional.softmin.with_dtype-float32,softmax.with_dtype-float32}]
    - cause: wrong_result
      culprit: aten::logical_or.out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[logical_or-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.logical_or_-float32]
        - views_and_copies::kernels_of_each_dtype_write_only_to_their_target[logical_or_-{float16,float64,int16,int32,int64}]
    - cause: wrong_result
      culprit: aten::masked_select
      reason: Elements of complex128 are moved as if they were half their size.
      accepted:
        - dtypes::moving_an_element_does_not_change_it[masked_select-complex128]
    - cause: wrong_result
      culprit: aten::nll_loss_forward
      reason: An index out of range is not refused.
      accepted:
        - fuzzing::a_random_call_matches_the_host[nn.functional.linear_cross_entropy.chunked-float32]
        - operators::an_index_out_of_range_is_an_error[nn.functional.nll_loss-image]
        - operators::shapes_that_do_not_fit_are_refused[nn.functional.linear_cross_entropy.chunked-float32]
        - operators::shapes_that_do_not_fit_are_refused[{nn.functional.cross_entropy-float32,nn.functional.linear_cross_entropy-float32}]
        - operators::shapes_that_do_not_fit_are_refused[{nn.functional.linear_cross_entropy.chunked_none-float32,nn.functional.nll_loss-float32}]
        - views_and_copies::an_index_out_of_range_is_an_error[{cross_entropy,nll_loss}]
    - cause: wrong_result
      culprit: aten::pow.Tensor_Scalar
      reason: float64 is computed with the precision of float32.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[pow-float64]
        - exact_values::a_slope_is_the_formulas[rsqrt-float64]
        - fuzzing::a_random_call_matches_the_host[nn.functional.embedding-float64]
        - operators::a_python_number_may_stand_on_either_side[float_power-float16]
        - operators::a_python_number_may_stand_on_either_side[pow-{float16,float32,int64}]
        - operators::each_dtype_keeps_its_range_and_precision[{linalg.vector_norm-float64,nn.functional.local_response_norm-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.pairwise_distance-float64,norm-float64}]
        - operators::gradients_match_the_host[rsqrt-float64]
    - cause: wrong_result
      culprit: aten::roll
      reason: A roll by 0 returns its operand, not a copy.
      accepted:
        - operators::any_size_may_be_one[{fft.fftshift-float32,fft.ifftshift-float32,roll-float32}]
        - tensor_methods::a_write_to_a_result_reaches_the_operand_only_if_it_is_a_view[roll]
        - views_and_copies::a_copy_shares_nothing_with_its_source[roll]
    - cause: wrong_result
      culprit: aten::scatter.src_out
      reason: Elements of complex128 are moved as if they were half their size.
      accepted:
        - dtypes::moving_an_element_does_not_change_it[scatter-complex128]
    - cause: wrong_result
      culprit: aten::sin
      reason: float64 is computed with the precision of float32.
      accepted:
        - autograd::gradcheck_is_stricter_when_told_to[gradcheck-float64]
        - dtypes::a_large_angle_is_reduced_accurately[float64]
        - dtypes::results_are_accurate_to_the_last_few_bits[sin-float64]
        - exact_values::a_slope_is_the_formulas[{cos-float64,sinc-float64}]
        - exact_values::a_value_is_the_formulas[sin-float64]
        - operators::each_dtype_keeps_its_range_and_precision[{signal.windows.cosine-float64,sin-float64}]
    - cause: wrong_result
      culprit: aten::sin
      symptom: "GradcheckError: Jacobian mismatch for output # with respect to input #, numerical:# analytical:# The above quantities re"
      reason: float64 is computed with the precision of float32.
      accepted:
        - autograd::gradcheck_tells_a_true_gradient_from_a_false_one[{gradcheck-float64-fast,gradgradcheck-float64-fast}]
        - autograd::only_fast_mode_takes_fewer_steps_than_there_are_elements[gradcheck-float64]
    - cause: wrong_result
      culprit: aten::sin
      symptom: "GradcheckError: Jacobian mismatch for output # with respect to input #, numerical:tensor([[ #], [ #], [ #]], device='vul"
      reason: float64 is computed with the precision of float32.
      accepted:
        - autograd::gradcheck_tells_a_true_gradient_from_a_false_one[gradcheck-float64-slow]
    - cause: wrong_result
      culprit: aten::sin
      symptom: "GradcheckError: Jacobian mismatch for output # with respect to input #, numerical:tensor([[#], [ #], [ #]], device='vulk"
      reason: float64 is computed with the precision of float32.
      accepted:
        - autograd::gradcheck_tells_a_true_gradient_from_a_false_one[gradgradcheck-float64-slow]
    - cause: wrong_result
      culprit: aten::tanh
      reason: float64 is computed with the precision of float32.
      accepted:
        - dtypes::results_are_accurate_to_the_last_few_bits[tanh-float64]
        - exact_values::a_slope_is_the_formulas[{nn.functional.mish-float64,nn.functional.tanhshrink-float64,tanh-float64}]
        - exact_values::a_value_is_the_formulas[nn.functional.tanhshrink-float64]
        - exact_values::a_value_is_the_formulas[tanh-{float32,float64}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.tanhshrink-float16]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.tanhshrink-float64]
        - operators::each_dtype_keeps_its_range_and_precision[tanh-{float16,float64}]
        - operators::gradients_match_the_host[tanh-float64]
    - cause: exception
      symptom: "AttributeError: module 'torchvulkan' has no attribute 'current_stream'"
      reason: The device's module has no current_stream, which the checkpoint writer needs.
      accepted:
        - distributed_checkpoint::a_matrix_saved_in_one_sharding_loads_in_another[columns-{columns,rows,tiles}]
        - distributed_checkpoint::a_matrix_saved_in_one_sharding_loads_in_another[rows-{columns,rows,tiles}]
        - distributed_checkpoint::a_matrix_saved_in_one_sharding_loads_in_another[tiles-{columns,rows,tiles}]
        - distributed_checkpoint::a_replicated_tensor_is_written_by_one_rank[{balanced,lowest rank}]
        - distributed_checkpoint::without_collectives_each_rank_has_its_own_files
    - cause: exception
      culprit: aten::div.Tensor
      reason: A number beyond float16's range is refused, even where the result would fit.
      accepted:
        - dtypes::a_number_counts_only_by_its_kind[float16/large float]
    - cause: exception
      culprit: aten::mul.Tensor
      reason: A number beyond float16's range is refused, even where the result would fit.
      accepted:
        - dtypes::a_number_counts_only_by_its_kind[float16*large float]
    - cause: unsupported
      culprit: aten::_native_multi_head_attention
      reason: aten::_native_multi_head_attention is not supported.
      accepted:
        - modules::a_ragged_batch_needs_no_mask_and_takes_none[attention]
    - cause: unsupported
      culprit: aten::_thnn_fused_gru_cell
      reason: aten::_thnn_fused_gru_cell is not supported.
      accepted:
        - layers::each_cell_follows_its_gates[{GRUCell bias input_size,GRUCell bias,GRUCell}]
        - modules::a_lone_sequence_needs_no_batch[GRU-from a state-{False,True}]
        - modules::a_lone_sequence_needs_no_batch[GRU-from zeros-{False,True}]
        - modules::a_recurrent_layer_uses_the_weights_that_it_is_lent[GRU]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[GRU-from a state-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[GRU-from a state-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[GRU-from zeros-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[GRU-from zeros-2-{False,True}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[GRU-from a state-{1,2}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[GRU-from zeros-{1,2}]
        - modules::recurrent_layers_follow_their_gates_in_both_directions[GRU]
        - modules::the_first_state_follows_the_input_and_not_the_defaults[GRU-{False,True}]
    - cause: unsupported
      culprit: aten::_thnn_fused_lstm_cell
      reason: aten::_thnn_fused_lstm_cell is not supported.
      accepted:
        - layers::each_cell_follows_its_gates[{LSTMCell bias input_size,LSTMCell bias,LSTMCell}]
        - modules::a_lone_sequence_needs_no_batch[LSTM-from a state-{False,True}]
        - modules::a_lone_sequence_needs_no_batch[LSTM-from zeros-{False,True}]
        - modules::a_recurrent_layer_uses_the_weights_that_it_is_lent[LSTM]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[LSTM-from a state-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[LSTM-from a state-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[LSTM-from zeros-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[LSTM-from zeros-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[projected LSTM-from a state-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[projected LSTM-from a state-2-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[projected LSTM-from zeros-1-{False,True}]
        - modules::each_sequence_of_a_batch_comes_out_as_it_would_alone[projected LSTM-from zeros-2-{False,True}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[LSTM-from a state-{1,2}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[LSTM-from zeros-{1,2}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[projected LSTM-from a state-{1,2}]
        - modules::packed_sequences_keep_their_own_lengths_and_states[projected LSTM-from zeros-{1,2}]
        - modules::recurrent_layers_follow_their_gates_in_both_directions[LSTM]
        - modules::the_first_state_follows_the_input_and_not_the_defaults[LSTM-{False,True}]
    - cause: unsupported
      culprit: aten::_transformer_encoder_layer_fwd
      reason: aten::_transformer_encoder_layer_fwd is not supported.
      accepted:
        - modules::a_ragged_batch_needs_no_mask_and_takes_none[encoder]
    - cause: unsupported
      culprit: aten::copy_
      reason: aten::copy_ is not supported.
      accepted:
        - operators::a_conjugate_flag_is_heeded[{normal.in_place-complex64,uniform-complex64}]
        - operators::a_copy_heeds_the_flags_of_both_sides[conjugate-conjugate-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[conjugate-negative-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[negative-conjugate-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[negative-negative-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[none-conjugate-{download,upload,within}]
        - operators::a_copy_heeds_the_flags_of_both_sides[none-negative-{download,upload,within}]
        - operators::any_size_may_be_one[{fft.ifft-float32,fft.ihfft-float32}]
        - views_and_copies::a_write_with_no_single_meaning_is_refused
    - cause: unsupported
      culprit: aten::embedding
      reason: aten::embedding is not supported.
      accepted:
        - fuzzing::a_random_call_matches_the_host[nn.functional.embedding-{bfloat16,float16,float32,float64}]
        - operators::any_size_may_grow_and_so_may_the_rank[nn.functional.embedding-float32]
        - operators::distant_values_match_the_host[nn.functional.embedding-float32]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.embedding-{bfloat16,float16,float64}]
        - operators::further_samples_match_the_host[nn.functional.embedding-float32]
        - operators::layout_does_not_change_results[nn.functional.embedding-float32]
        - operators::results_match_the_host[nn.functional.embedding-float32]
        - operators::ties_and_infinities_match_the_host[nn.functional.embedding-float32]
        - optimizers::a_sparse_gradient_gives_the_dense_step[Adagrad-{False,True}]
        - optimizers::a_sparse_gradient_gives_the_dense_step[SGD-{False,True}]
    - cause: unsupported
      culprit: aten::zero_
      reason: aten::zero_ is not supported.
      accepted:
        - serialization::a_copy_has_the_values_and_layout_of_the_original[{deepcopy-expanded,legacy-expanded,pickle-expanded,zip-expanded}]
    - cause: exception
      symptom: "CheckpointException: AttributeError: module 'torchvulkan' has no attribute 'current_stream' CheckpointException ranks:di"
      reason: The device's module has no current_stream, which the checkpoint writer needs.
      accepted:
        - distributed_checkpoint::a_cached_plan_is_reused_only_while_it_fits
        - distributed_checkpoint::a_compressed_checkpoint_loads_as_it_was_saved
        - distributed_checkpoint::a_dict_that_was_stored_whole_is_still_found
        - distributed_checkpoint::a_fresh_model_and_optimizer_resume_from_a_checkpoint[{False,True}]
        - distributed_checkpoint::a_lent_buffer_must_have_the_shape_of_the_read
        - distributed_checkpoint::a_missing_key_is_an_error_unless_partial_loads_are_allowed
        - distributed_checkpoint::a_plain_value_may_be_any_object[{both off,flattened}]
        - distributed_checkpoint::a_refused_overwrite_leaves_the_checkpoint_as_it_was
        - distributed_checkpoint::a_stateful_object_is_asked_by_the_caller_itself
        - distributed_checkpoint::a_writer_that_stages_is_synchronized_if_it_asks[{False,True}]
        - distributed_checkpoint::an_asynchronous_save_is_a_snapshot[default]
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
        - distributed_checkpoint::stateful_objects_are_asked_for_their_state_and_given_it_back
        - distributed_checkpoint::the_default_stager_is_closed_when_it_is_no_longer_needed
        - distributed_checkpoint::the_metadata_describes_what_was_saved
        - distributed_checkpoint::the_metadata_names_the_save_and_the_load
        - distributed_checkpoint::the_number_of_files_does_not_change_what_is_loaded[{a file each,one file}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[bfloat16-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[bool-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[float32-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[float64-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[int64-{a little ahead,ahead}]
        - distributed_checkpoint::what_the_device_saves_the_host_can_load[uint8-{a little ahead,ahead}]
    - cause: wrong_result
      symptom: "AssertionError: nothing was raised, expected RuntimeError matching '(?i)device|(not an?|expected) # tensor'"
      reason: A host operand with dimensions is accepted, and should be refused.
      accepted:
        - views_and_copies::a_larger_host_operand_is_refused
    - cause: crash
      culprit: aten::nll_loss_forward
      reason: The loss of an empty batch ends in a segmentation fault.
      accepted:
        - operators::an_empty_operand_still_gives_a_result[nn.functional.nll_loss-{float16,float32}]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: the result is on cpu, expected on vulkan:#"
      reason: With a 0-dim operand on the host, the result is left there.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[complex-float32]
    - cause: wrong_result
      culprit: aten::acos
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[acos-float64]
        - operators::each_dtype_keeps_its_range_and_precision[acos-float64]
        - operators::elementwise_operators_reach_the_last_element[acos-float32]
        - operators::layout_does_not_change_results[acos-float32]
        - operators::results_match_the_host[acos-float32]
        - operators::special_values_match_the_host[acos-float32]
        - tensor_methods::a_foreach_form_treats_each_tensor_of_its_list[acos]
        - tensor_methods::a_method_computes_what_its_function_does[{Tensor.acos-float32,Tensor.arccos-float32}]
        - tensor_methods::an_alias_computes_what_its_function_does[arccos-float32]
    - cause: wrong_result
      culprit: aten::acosh
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[acosh-{float32,float64}]
        - operators::distant_values_match_the_host[acosh-float32]
        - operators::each_dtype_keeps_its_range_and_precision[acosh-float64]
        - operators::special_values_match_the_host[acosh-float32]
    - cause: wrong_result
      culprit: aten::asin
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[asin-float64]
        - operators::each_dtype_keeps_its_range_and_precision[asin-float64]
        - operators::elementwise_operators_reach_the_last_element[asin-float32]
        - operators::layout_does_not_change_results[asin-float32]
        - operators::results_match_the_host[asin-float32]
        - operators::special_values_match_the_host[asin-float32]
        - tensor_methods::a_foreach_form_treats_each_tensor_of_its_list[asin]
        - tensor_methods::a_method_computes_what_its_function_does[{Tensor.arcsin-float32,Tensor.asin-float32}]
        - tensor_methods::an_alias_computes_what_its_function_does[arcsin-float32]
    - cause: wrong_result
      culprit: aten::asinh
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[asinh-{float32,float64}]
        - operators::distant_values_match_the_host[asinh-float32]
        - operators::each_dtype_keeps_its_range_and_precision[asinh-{float16,float64}]
    - cause: wrong_result
      culprit: aten::atan
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[atan-float64]
        - operators::each_dtype_keeps_its_range_and_precision[atan-{float16,float64}]
    - cause: wrong_result
      culprit: aten::atanh
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[atanh-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[atanh-{float16,float64}]
    - cause: wrong_result
      culprit: aten::cosh
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[sinh-float64]
        - exact_values::a_value_is_the_formulas[cosh-float64]
        - operators::each_dtype_keeps_its_range_and_precision[cosh-float64]
    - cause: wrong_result
      culprit: aten::deg2rad
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[deg2rad-float64]
    - cause: wrong_result
      culprit: aten::digamma
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[lgamma-float64]
        - exact_values::a_value_is_the_formulas[digamma-float64]
        - operators::each_dtype_keeps_its_range_and_precision[digamma-float64]
        - operators::special_values_match_the_host[digamma-float32]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.digamma-float32]
        - tensor_methods::an_alias_computes_what_its_function_does[{special.digamma-float32,special.psi-float32}]
    - cause: wrong_result
      culprit: aten::heaviside.out
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - operators::in_place_forms_write_to_their_operand[heaviside-float32]
        - operators::out_forms_write_to_out[heaviside-float32]
        - operators::special_values_match_the_host[heaviside-float32]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.heaviside-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.heaviside_-float32]
    - cause: wrong_result
      culprit: aten::index_add.out
      reason: In istft, on complex64, the sums are wrong.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[istft-complex64]
        - operators::layout_does_not_change_results[istft-complex64]
        - operators::results_match_the_host[istft-complex64]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.istft-complex64]
        - tensor_methods::a_method_in_python_hands_a_subclass_all_its_arguments[istft]
    - cause: wrong_result
      culprit: aten::lgamma
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[lgamma-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[lgamma-float64]
        - operators::special_values_match_the_host[lgamma-float32]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.lgamma-float32]
        - tensor_methods::an_alias_computes_what_its_function_does[special.gammaln-float32]
    - cause: wrong_result
      culprit: aten::lgamma.out
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[{mvlgamma.mvlgamma_p_1-float64,mvlgamma.mvlgamma_p_3-float64,mvlgamma.mvlgamma_p_5-float64}]
        - operators::in_place_forms_write_to_their_operand[mvlgamma.mvlgamma_p_5-float32]
        - operators::in_place_forms_write_to_their_operand[{lgamma-float32,mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32}]
        - operators::out_forms_write_to_out[{lgamma-float32,mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32}]
        - operators::special_values_match_the_host[{mvlgamma.mvlgamma_p_1-float32,mvlgamma.mvlgamma_p_3-float32,mvlgamma.mvlgamma_p_5-float32}]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.mvlgamma.mvlgamma_p_5-float32]
        - tensor_methods::a_method_computes_what_its_function_does[{Tensor.mvlgamma.mvlgamma_p_1-float32,Tensor.mvlgamma.mvlgamma_p_3-float32}]
        - tensor_methods::an_alias_computes_what_its_function_does[special.multigammaln.mvlgamma_p_5-float32]
        - tensor_methods::an_alias_computes_what_its_function_does[{special.multigammaln.mvlgamma_p_1-float32,special.multigammaln.mvlgamma_p_3-float32}]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.lgamma_-float32,Tensor.mvlgamma_.mvlgamma_p_1-float32}]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.mvlgamma_.mvlgamma_p_3-float32,Tensor.mvlgamma_.mvlgamma_p_5-float32}]
    - cause: wrong_result
      culprit: aten::logaddexp
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[logaddexp-float64]
        - fuzzing::a_random_call_matches_the_host[logaddexp-{float16,float32}]
        - operators::each_dtype_keeps_its_range_and_precision[{logaddexp-float64,masked.logaddexp-float64}]
        - operators::special_values_match_the_host[logaddexp-float32]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.logaddexp-float32]
    - cause: wrong_result
      culprit: aten::polar.out
      reason: It is less accurate than rounding explains. With a 0-dim operand on the host, the result is left there.
      accepted:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[polar-float32]
        - operators::each_dtype_keeps_its_range_and_precision[polar-float64]
    - cause: wrong_result
      culprit: aten::pow.Tensor_Tensor
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[{ldexp-float64,pow-float64}]
        - exact_values::a_value_is_the_formulas[{ldexp-float64,pow-float64}]
        - fuzzing::a_random_call_matches_the_host[__rpow__-{float16,float32}]
        - fuzzing::a_random_call_matches_the_host[pow-{float16,float32}]
        - operators::distant_values_match_the_host[{__rpow__-float32,pow-float32}]
        - operators::each_dtype_keeps_its_range_and_precision[float_power-{bfloat16,float64,int32,int64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[{__rpow__-float64,ldexp-float64,pow-float64}]
        - operators::elementwise_operators_reach_the_last_element[float_power-float32]
        - operators::gradients_match_the_host[pow-float64]
        - operators::layout_does_not_change_results[float_power-float32]
        - operators::results_match_the_host[float_power-float32]
        - operators::special_values_match_the_host[pow-float16]
        - operators::special_values_match_the_host[{__rpow__-float32,float_power-float32,pow-float32}]
        - tensor_methods::a_method_computes_what_its_function_does[{Tensor.float_power-float32,Tensor.pow-float32}]
    - cause: wrong_result
      culprit: aten::sgn
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - fuzzing::a_random_call_matches_the_host[sgn-float32]
        - operators::special_values_match_the_host[sgn-float32]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.sgn-float32]
    - cause: wrong_result
      culprit: aten::sign
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - fuzzing::a_random_call_matches_the_host[sign-{float16,float32}]
        - operators::special_values_match_the_host[sign-float32]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.sign-float32]
    - cause: wrong_result
      culprit: aten::special_chebyshev_polynomial_t.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_t-float64]
        - operators::elementwise_operators_reach_the_last_element[special.chebyshev_polynomial_t-float32]
        - operators::layout_does_not_change_results[special.chebyshev_polynomial_t-float32]
        - operators::out_forms_write_to_out[special.chebyshev_polynomial_t-float32]
        - operators::results_match_the_host[special.chebyshev_polynomial_t-float32]
    - cause: wrong_result
      culprit: aten::special_entr
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.entr-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.entr-float64]
        - operators::special_values_match_the_host[special.entr-float32]
    - cause: wrong_result
      culprit: aten::special_shifted_chebyshev_polynomial_t.out
      reason: It is less accurate than rounding explains.
      accepted:
        - fuzzing::a_random_call_matches_the_host[special.shifted_chebyshev_polynomial_t-float32]
        - operators::any_size_may_be_one[special.shifted_chebyshev_polynomial_t-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_t-float64]
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_t-float32]
        - operators::further_samples_match_the_host[special.shifted_chebyshev_polynomial_t-float32]
        - operators::layout_does_not_change_results[special.shifted_chebyshev_polynomial_t-float32]
        - operators::out_forms_write_to_out[special.shifted_chebyshev_polynomial_t-float32]
        - operators::results_match_the_host[special.shifted_chebyshev_polynomial_t-float32]
    - cause: wrong_result
      culprit: aten::special_shifted_chebyshev_polynomial_u.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_u-float64]
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_u-float32]
        - operators::layout_does_not_change_results[special.shifted_chebyshev_polynomial_u-float32]
        - operators::out_forms_write_to_out[special.shifted_chebyshev_polynomial_u-float32]
        - operators::results_match_the_host[special.shifted_chebyshev_polynomial_u-float32]
    - cause: wrong_result
      culprit: aten::special_shifted_chebyshev_polynomial_v.n_scalar
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_v-float32]
    - cause: wrong_result
      culprit: aten::special_shifted_chebyshev_polynomial_v.out
      reason: It is less accurate than rounding explains.
      accepted:
        - fuzzing::a_random_call_matches_the_host[special.shifted_chebyshev_polynomial_v-float32]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[special.shifted_chebyshev_polynomial_v-float32]
        - operators::any_size_may_be_one[special.shifted_chebyshev_polynomial_v-float32]
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_v-float64]
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_v-float32]
        - operators::layout_does_not_change_results[special.shifted_chebyshev_polynomial_v-float32]
        - operators::out_forms_write_to_out[special.shifted_chebyshev_polynomial_v-float32]
        - operators::results_match_the_host[special.shifted_chebyshev_polynomial_v-float32]
    - cause: wrong_result
      culprit: aten::special_shifted_chebyshev_polynomial_w.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.shifted_chebyshev_polynomial_w-float64]
        - operators::elementwise_operators_reach_the_last_element[special.shifted_chebyshev_polynomial_w-float32]
        - operators::layout_does_not_change_results[special.shifted_chebyshev_polynomial_w-float32]
        - operators::out_forms_write_to_out[special.shifted_chebyshev_polynomial_w-float32]
        - operators::results_match_the_host[special.shifted_chebyshev_polynomial_w-float32]
    - cause: wrong_result
      culprit: aten::special_zeta.out
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.zeta-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.zeta-{float64,uint8}]
        - operators::out_forms_write_to_out[special.zeta-float32]
        - operators::special_values_match_the_host[special.zeta-float32]
    - cause: wrong_result
      culprit: aten::xlogy.Tensor
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[{special.xlog1py-float64,xlogy-float64}]
        - exact_values::a_value_is_the_formulas[{special.xlog1py-float64,xlogy-float64}]
        - fuzzing::a_random_call_matches_the_host[xlogy-float16]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.kl_div-float64,special.xlog1py-float64,xlogy-float64}]
        - operators::out_forms_write_to_out[special.xlog1py-float32]
        - operators::special_values_match_the_host[{special.xlog1py-float32,xlogy-float32}]
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.xlogy-float32]
        - tensor_methods::an_alias_computes_what_its_function_does[special.xlogy-float32]
    - cause: exception
      symptom: "RuntimeError: # of # calls fail. #: torchvulkan [ERROR]: View size is not compatible with input tensor's size and stride"
      reason: A view that the host allows is refused for its strides.
      accepted:
        - operators::gradients_match_the_host[nn.functional.max_unpool3d.grad-float32]
        - operators::gradients_match_the_host[{nn.functional.max_unpool2d-float32,nn.functional.max_unpool2d.grad-float32,nn.functional.max_unpool3d-float32}]
        - operators::layout_does_not_change_results[take_along_dim-float32]
    - cause: unsupported
      culprit: aten::_sparse_coo_tensor_with_dims_and_tensors
      reason: aten::_sparse_coo_tensor_with_dims_and_tensors is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[to_sparse-{bfloat16,bool,float16,float64,int32,int64,uint8}]
        - operators::layout_does_not_change_results[to_sparse-float32]
        - operators::results_match_the_host[to_sparse-float32]
        - optimizer_state::a_hook_after_the_step_sees_its_result[SparseAdam]
        - optimizer_state::a_hook_before_the_step_can_change_its_arguments[SparseAdam]
        - optimizer_state::a_late_group_has_its_own_rate_and_memory[SparseAdam]
        - optimizer_state::a_resumed_run_ends_where_an_unbroken_one_does[SparseAdam]
        - optimizer_state::a_step_calls_its_closure_with_autograd_on_and_goes_downhill[SparseAdam]
        - optimizer_state::checkpoint_hooks_run_in_order_until_they_are_removed[SparseAdam-state_dict_pre]
        - optimizer_state::checkpoint_hooks_run_in_order_until_they_are_removed[SparseAdam-{load_state_dict_post,load_state_dict_pre,state_dict_post}]
        - optimizer_state::sparse_adam_moves_only_the_rows_that_were_used[{maximize,minimize}]
    - cause: unsupported
      culprit: aten::_sparse_mm_reduce_impl
      reason: aten::_sparse_mm_reduce_impl is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[sparse.mm.reduce-{bfloat16,float16,float64}]
        - operators::layout_does_not_change_results[sparse.mm.reduce-float32]
        - operators::results_match_the_host[sparse.mm.reduce-float32]
    - cause: unsupported
      culprit: aten::sparse_sampled_addmm
      reason: aten::sparse_sampled_addmm is not supported.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[sparse.sampled_addmm-float64]
        - operators::layout_does_not_change_results[sparse.sampled_addmm-float32]
        - operators::results_match_the_host[sparse.sampled_addmm-float32]
    - cause: crash
      culprit: aten::randn
      reason: Making the operands of amax's invalid calls ends in a segmentation fault.
      accepted:
        - operators::invalid_calls_raise[amax]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: it wrote outside its output: # of # elements differ. The worst is at [#]: got #, e"
      reason: With a strided out, it writes outside its output.
      accepted:
        - operators::out_forms_write_to_out[arange-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[eye-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[full-{bfloat16,bool,float16,float32,int64}]
        - operators::out_forms_write_to_out[linspace-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[linspace.tensor_overload-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[log_softmax-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[log_softmax.with_dtype-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[logspace-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[lu-float32]
        - operators::out_forms_write_to_out[ones-{bfloat16,float16,float32,int64}]
        - operators::out_forms_write_to_out[randn-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[softmax-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[softmax.with_dtype-{bfloat16,float16,float32}]
        - operators::out_forms_write_to_out[zeros-{bfloat16,bool,float16,float32,int64}]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: nothing was raised, expected RuntimeError matching 'unsupported operation'"
      reason: An invalid call is not refused.
      accepted:
        - operators::invalid_calls_raise[index_select]
    - cause: wrong_result
      culprit: aten::acos.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::in_place_forms_write_to_their_operand[acos-float32]
        - operators::out_forms_write_to_out[acos-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.acos_-float32,Tensor.arccos_-float32}]
    - cause: wrong_result
      culprit: aten::asin.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::in_place_forms_write_to_their_operand[asin-float32]
        - operators::out_forms_write_to_out[asin-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.arcsin_-float32,Tensor.asin_-float32}]
    - cause: wrong_result
      culprit: aten::asinh.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::in_place_forms_write_to_their_operand[asinh-float16]
        - operators::out_forms_write_to_out[asinh-float16]
    - cause: wrong_result
      culprit: aten::atan.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::in_place_forms_write_to_their_operand[atan-float16]
        - operators::out_forms_write_to_out[atan-float16]
    - cause: wrong_result
      culprit: aten::atan2.out
      reason: With zeros for operands it can give 0 for pi.
      accepted:
        - fuzzing::a_random_call_writes_in_place[atan2-float16]
        - operators::in_place_forms_write_to_their_operand[atan2-float32]
        - operators::out_forms_write_to_out[atan2-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.arctan2_-float32,Tensor.atan2_-float32}]
    - cause: wrong_result
      culprit: aten::atanh.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::in_place_forms_write_to_their_operand[atanh-float16]
        - operators::out_forms_write_to_out[atanh-float16]
    - cause: wrong_result
      culprit: aten::bernoulli.out
      reason: With a strided out, it writes outside its output.
      accepted:
        - operators::out_forms_write_to_out[bernoulli-{bfloat16,float16,float32}]
    - cause: wrong_result
      culprit: aten::cat.out
      reason: An invalid call is not refused.
      accepted:
        - operators::invalid_calls_raise[cat]
    - cause: wrong_result
      culprit: aten::digamma.out
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - operators::in_place_forms_write_to_their_operand[digamma-float32]
        - operators::out_forms_write_to_out[digamma-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.digamma_-float32]
    - cause: wrong_result
      culprit: aten::gelu.out
      reason: An invalid call is not refused.
      accepted:
        - operators::invalid_calls_raise[nn.functional.gelu]
    - cause: wrong_result
      culprit: aten::gelu_backward
      reason: It is less accurate than rounding explains.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.gelu-float16]
        - operators::gradients_match_the_host[nn.functional.gelu-float16]
    - cause: wrong_result
      culprit: aten::logaddexp.out
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - operators::out_forms_write_to_out[logaddexp-float32]
    - cause: wrong_result
      culprit: aten::masked_fill_.Tensor
      reason: An invalid call is not refused.
      accepted:
        - operators::invalid_calls_raise[masked_fill]
    - cause: wrong_result
      culprit: aten::mish.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::in_place_forms_write_to_their_operand[nn.functional.mish-float16]
    - cause: wrong_result
      culprit: aten::multinomial.out
      reason: With a strided out, it writes outside its output.
      accepted:
        - operators::out_forms_write_to_out[multinomial-{bfloat16,float16,float32}]
    - cause: wrong_result
      culprit: aten::normal.float_float_out
      reason: With a strided out, it writes outside its output.
      accepted:
        - operators::out_forms_write_to_out[normal.number_mean-{bfloat16,float16,float32}]
    - cause: wrong_result
      culprit: aten::pow.Tensor_Tensor_out
      reason: It differs from the host where an operand or the result is not finite. It is less accurate than rounding explains.
      accepted:
        - fuzzing::a_random_call_writes_in_place[pow-{float16,float32}]
        - operators::in_place_forms_write_to_their_operand[pow-float32]
        - operators::out_forms_write_to_out[float_power-{float32,int64}]
        - operators::out_forms_write_to_out[pow-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.float_power_-float64,Tensor.pow_-float32}]
    - cause: wrong_result
      culprit: aten::sgn.out
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - fuzzing::a_random_call_writes_in_place[sgn-float32]
        - operators::in_place_forms_write_to_their_operand[sgn-float32]
        - operators::out_forms_write_to_out[sgn-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.sgn_-float32]
    - cause: wrong_result
      culprit: aten::sigmoid
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[{nn.functional.binary_cross_entropy_with_logits-float64,nn.functional.silu-float64}]
        - exact_values::a_slope_is_the_formulas[{nn.functional.soft_margin_loss-float64,nn.functional.softplus-float64,sigmoid-float64}]
        - exact_values::a_value_is_the_formulas[{nn.functional.silu-float64,sigmoid-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.glu-float64,nn.functional.silu-float64,sigmoid-float64}]
        - operators::gradients_match_the_host[{nn.functional.silu-float64,sigmoid-float64}]
    - cause: wrong_result
      culprit: aten::sign.out
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - fuzzing::a_random_call_writes_in_place[sign-float32]
        - operators::in_place_forms_write_to_their_operand[sign-float32]
        - operators::out_forms_write_to_out[sign-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.sign_-float32]
    - cause: wrong_result
      culprit: aten::special_entr.out
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - operators::out_forms_write_to_out[special.entr-float32]
    - cause: wrong_result
      culprit: aten::tanh.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::in_place_forms_write_to_their_operand[tanh-float16]
        - operators::out_forms_write_to_out[tanh-float16]
    - cause: wrong_result
      culprit: aten::xlogy.OutTensor
      reason: It differs from the host where an operand or the result is not finite.
      accepted:
        - operators::in_place_forms_write_to_their_operand[xlogy-float32]
        - operators::out_forms_write_to_out[xlogy-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.xlogy_-float32]
    - cause: unsupported
      culprit: aten::mode.values
      reason: aten::mode.values is not supported.
      accepted:
        - operators::out_forms_write_to_out[mode-{bfloat16,bool,float16,float32,int64}]
    - cause: wrong_result
      culprit: aten::_ctc_loss.Tensor
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.ctc_loss-float64]
    - cause: wrong_result
      culprit: aten::_fft_c2c
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft2-float64]
        - operators::each_dtype_keeps_its_range_and_precision[fft.fftn-float64]
        - operators::each_dtype_keeps_its_range_and_precision[{fft.ifft2-float64,fft.ifftn-float64}]
    - cause: wrong_result
      culprit: aten::_fft_c2r
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[fft.hfft-{float64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[{fft.hfft2-float64,fft.hfftn-float64,fft.irfft-float64,fft.irfft2-float64,fft.irfftn-float64}]
    - cause: wrong_result
      culprit: aten::_fft_r2c
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[fft.fft-{float64,uint8}]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfft2-float64]
        - operators::each_dtype_keeps_its_range_and_precision[fft.rfftn-float64]
        - operators::each_dtype_keeps_its_range_and_precision[stft-float64]
        - operators::each_dtype_keeps_its_range_and_precision[{fft.ifft-float64,fft.ihfft-float64,fft.ihfft2-float64,fft.ihfftn-float64,fft.rfft-float64}]
    - cause: wrong_result
      culprit: aten::_logcumsumexp
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[logcumsumexp-float64]
    - cause: wrong_result
      culprit: aten::erfc
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[erfc-float64]
        - operators::each_dtype_keeps_its_range_and_precision[erfc-float64]
    - cause: wrong_result
      culprit: aten::erfinv
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[erfinv-float64]
        - exact_values::a_value_is_the_formulas[erfinv-float64]
        - operators::each_dtype_keeps_its_range_and_precision[erfinv-float64]
    - cause: wrong_result
      culprit: aten::exp2
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[exp2-float64]
        - exact_values::a_value_is_the_formulas[exp2-float64]
        - operators::each_dtype_keeps_its_range_and_precision[exp2-float64]
    - cause: wrong_result
      culprit: aten::expm1
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[expm1-float64]
        - exact_values::a_value_is_the_formulas[{expm1-float64,nn.functional.celu-float64,nn.functional.elu-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{expm1-float64,nn.functional.celu-float64,nn.functional.elu-float64,nn.functional.selu-float64}]
    - cause: wrong_result
      culprit: aten::i0
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[i0-float64]
        - operators::each_dtype_keeps_its_range_and_precision[i0-float64]
    - cause: wrong_result
      culprit: aten::igamma.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[igamma-float64]
        - operators::each_dtype_keeps_its_range_and_precision[igamma-float64]
    - cause: wrong_result
      culprit: aten::igammac.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[igammac-float64]
        - operators::each_dtype_keeps_its_range_and_precision[igammac-float64]
    - cause: wrong_result
      culprit: aten::log10
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[log10-float64]
        - operators::each_dtype_keeps_its_range_and_precision[log10-float64]
    - cause: wrong_result
      culprit: aten::log1p
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[log1p-float64]
        - operators::each_dtype_keeps_its_range_and_precision[log1p-float64]
    - cause: wrong_result
      culprit: aten::log2
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[log2-float64]
        - operators::each_dtype_keeps_its_range_and_precision[log2-float64]
    - cause: wrong_result
      culprit: aten::log_sigmoid_forward
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[nn.functional.logsigmoid-float64]
        - exact_values::a_value_is_the_formulas[{nn.functional.binary_cross_entropy_with_logits-float64,nn.functional.logsigmoid-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.multilabel_soft_margin_loss-float64]
        - operators::each_dtype_keeps_its_range_and_precision[{nn.functional.binary_cross_entropy_with_logits-float64,nn.functional.logsigmoid-float64}]
    - cause: wrong_result
      culprit: aten::logaddexp2
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[logaddexp2-float64]
    - cause: wrong_result
      culprit: aten::mish
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.mish-float16]
    - cause: wrong_result
      culprit: aten::polygamma.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[{digamma-float64,polygamma.polygamma_n_1-float64,polygamma.polygamma_n_2-float64}]
        - exact_values::a_value_is_the_formulas[polygamma.polygamma_n_1-float64]
        - exact_values::a_value_is_the_formulas[polygamma.polygamma_n_2-{float32,float64}]
        - operators::each_dtype_keeps_its_range_and_precision[special.polygamma.special_polygamma_n_0-float64]
        - operators::each_dtype_keeps_its_range_and_precision[{polygamma.polygamma_n_0-float64,polygamma.polygamma_n_1-float64,polygamma.polygamma_n_2-float64}]
        - operators::each_dtype_keeps_its_range_and_precision[{polygamma.polygamma_n_3-float64,polygamma.polygamma_n_4-float64}]
    - cause: wrong_result
      culprit: aten::rad2deg
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[rad2deg-float64]
    - cause: wrong_result
      culprit: aten::sinc
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[sinc-float64]
        - operators::each_dtype_keeps_its_range_and_precision[sinc-float64]
    - cause: wrong_result
      culprit: aten::sinh
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[cosh-float64]
        - exact_values::a_value_is_the_formulas[sinh-{float32,float64}]
        - fuzzing::a_random_call_matches_the_host[sinh-float16]
        - operators::each_dtype_keeps_its_range_and_precision[sinh-float64]
    - cause: wrong_result
      culprit: aten::special_airy_ai.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.airy_ai-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.airy_ai-float64]
    - cause: wrong_result
      culprit: aten::special_bessel_j0.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.bessel_j0-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_j0-float64]
    - cause: wrong_result
      culprit: aten::special_bessel_j1.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.bessel_j1-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_j1-float64]
    - cause: wrong_result
      culprit: aten::special_bessel_y0.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.bessel_y0-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_y0-float64]
    - cause: wrong_result
      culprit: aten::special_bessel_y1.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.bessel_y1-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.bessel_y1-float64]
    - cause: wrong_result
      culprit: aten::special_chebyshev_polynomial_u.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_u-float64]
        - operators::operands_of_two_dtypes_are_promoted_first[special.chebyshev_polynomial_u-float32]
    - cause: wrong_result
      culprit: aten::special_chebyshev_polynomial_v.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_v-float64]
    - cause: wrong_result
      culprit: aten::special_chebyshev_polynomial_w.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.chebyshev_polynomial_w-float64]
    - cause: wrong_result
      culprit: aten::special_erfcx
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.erfcx-float64]
        - exact_values::a_value_is_the_formulas[special.erfcx-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.erfcx-float64]
    - cause: wrong_result
      culprit: aten::special_hermite_polynomial_h.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.hermite_polynomial_h-float64]
    - cause: wrong_result
      culprit: aten::special_hermite_polynomial_he.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.hermite_polynomial_he-float64]
    - cause: wrong_result
      culprit: aten::special_i0e
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.i0e-float64]
        - exact_values::a_value_is_the_formulas[special.i0e-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.i0e-float64]
    - cause: wrong_result
      culprit: aten::special_i1
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[{i0-float64,special.i1-float64}]
        - exact_values::a_value_is_the_formulas[special.i1-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.i1-float64]
    - cause: wrong_result
      culprit: aten::special_i1e
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.i1e-float64]
        - exact_values::a_value_is_the_formulas[special.i1e-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.i1e-float64]
    - cause: wrong_result
      culprit: aten::special_laguerre_polynomial_l.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.laguerre_polynomial_l-{float64,uint8}]
    - cause: wrong_result
      culprit: aten::special_legendre_polynomial_p.out
      reason: It is less accurate than rounding explains.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.legendre_polynomial_p-float64]
    - cause: wrong_result
      culprit: aten::special_log_ndtr
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.log_ndtr-float64]
        - exact_values::a_value_is_the_formulas[special.log_ndtr-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.log_ndtr-float64]
    - cause: wrong_result
      culprit: aten::special_modified_bessel_i0.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.modified_bessel_i0-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_i0-float64]
    - cause: wrong_result
      culprit: aten::special_modified_bessel_i1.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.modified_bessel_i1-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_i1-float64]
    - cause: wrong_result
      culprit: aten::special_modified_bessel_k0.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.modified_bessel_k0-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_k0-float64]
    - cause: wrong_result
      culprit: aten::special_modified_bessel_k1.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.modified_bessel_k1-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.modified_bessel_k1-float64]
    - cause: wrong_result
      culprit: aten::special_ndtri.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[special.ndtri-float64]
        - exact_values::a_value_is_the_formulas[special.ndtri-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.ndtri-float64]
    - cause: wrong_result
      culprit: aten::special_scaled_modified_bessel_k0.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.scaled_modified_bessel_k0-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.scaled_modified_bessel_k0-float64]
    - cause: wrong_result
      culprit: aten::special_scaled_modified_bessel_k1.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.scaled_modified_bessel_k1-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.scaled_modified_bessel_k1-float64]
    - cause: wrong_result
      culprit: aten::special_spherical_bessel_j0.out
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_value_is_the_formulas[special.spherical_bessel_j0-float64]
        - operators::each_dtype_keeps_its_range_and_precision[special.spherical_bessel_j0-float64]
    - cause: wrong_result
      culprit: aten::tan
      reason: It is less accurate than rounding explains.
      accepted:
        - exact_values::a_slope_is_the_formulas[tan-float64]
        - exact_values::a_value_is_the_formulas[tan-float64]
        - operators::each_dtype_keeps_its_range_and_precision[tan-float64]
    - cause: exception
      culprit: aten::cat.out
      reason: aten::cat.out raises an error.
      accepted:
        - operators::invalid_calls_raise[cat]
    - cause: wrong_result
      culprit: aten::maximum
      reason: Subnormals are flushed to zero.
      accepted:
        - fx_graph::a_graph_runs_on_any_dtype_and_layout[{float32-extreme,float64-extreme}]
    - cause: crash
      reason: Reading at an offset that came through DLPack, or from a slice of a storage, crashes.
      accepted:
        - device_runtime::a_borrowed_tensor_shares_its_memory[capsule-{offset,sliced}]
        - storages::a_slice_of_a_storage_shares_its_bytes
    - cause: wrong_result
      symptom: "AssertionError: assert (host.is_pinned(), locked.is_pinned(), locked[#:].is_pinned()) == (#) (host.is_pinned(), locked.i"
      reason: pin_memory returns memory that is not pinned.
      accepted:
        - device_runtime::pinning_copies_a_tensor_once[{contiguous,offset,sliced,transposed}]
    - cause: wrong_result
      symptom: "AssertionError: assert [packed.is_pinned(), pinned.is_pinned()] == [#] [packed.is_pinned(), pinned.is_pinned()] is [#]"
      reason: pin_memory gives memory that is not pinned.
      accepted:
        - module_tools::a_loader_can_pin_a_packed_batch
    - cause: wrong_result
      symptom: "AssertionError: assert all((each.is_pinned() for each in made))"
      reason: pin_memory=True gives memory that is not pinned.
      accepted:
        - device_runtime::a_tensor_can_be_made_in_pinned_memory
    - cause: wrong_result
      symptom: "AssertionError: assert (storage.is_pinned(), pinned.is_pinned()) == (#) (storage.is_pinned(), pinned.is_pinned()) is (#)"
      reason: pin_memory returns memory that is not pinned.
      accepted:
        - storages::pinning_makes_a_pinned_copy_on_the_host[{typed,untyped}]
    - cause: wrong_result
      symptom: "AssertionError: the result is on cpu, expected on vulkan:#"
      reason: A storage that is resized to 0 bytes moves to the host.
      accepted:
        - storages::resizing_keeps_the_bytes_that_fit[0]
    - cause: wrong_result
      culprit: aten::div.Tensor
      reason: Integers divide into float32, whatever the default dtype is.
      accepted:
        - tensor_methods::the_default_dtype_is_that_of_floats_and_of_quotients[{float16,float64}]
    - cause: wrong_result
      culprit: aten::eq.Tensor_out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[eq-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.eq_-float32]
    - cause: wrong_result
      culprit: aten::ge.Tensor_out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[ge-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.ge_-float32,Tensor.greater_equal_-float32}]
    - cause: wrong_result
      culprit: aten::gt.Tensor_out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[gt-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.greater_-float32,Tensor.gt_-float32}]
    - cause: wrong_result
      culprit: aten::le.Tensor_out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[le-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.le_-float32,Tensor.less_equal_-float32}]
    - cause: wrong_result
      culprit: aten::logical_and.out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[logical_and-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.logical_and_-float32]
    - cause: wrong_result
      culprit: aten::logical_not.out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.logical_not_-float32]
    - cause: wrong_result
      culprit: aten::logical_xor.out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[logical_xor-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.logical_xor_-float32]
    - cause: wrong_result
      culprit: aten::lt.Tensor_out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[lt-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.less_-float32,Tensor.lt_-float32}]
    - cause: wrong_result
      culprit: aten::ne.Tensor_out
      reason: A boolean result is written to out as bytes, whatever the dtype of out.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[ne-float32]
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[{Tensor.ne_-float32,Tensor.not_equal_-float32}]
    - cause: wrong_result
      culprit: aten::vdot
      reason: The first operand is not conjugated.
      accepted:
        - tensor_methods::a_method_computes_what_its_function_does[Tensor.vdot-complex64]
    - cause: exception
      culprit: aten::conj_physical_
      symptom: "RuntimeError: # of # calls fail. #: false INTERNAL ASSERT FAILED at \"#\":#, please report a bug to PyTorch. DispatchStub:"
      reason: It has no kernel, and torch's generic one trips an internal assertion.
      accepted:
        - tensor_methods::an_in_place_form_writes_to_its_operand_and_returns_it[Tensor.conj_physical_-complex64]
    - cause: exception
      culprit: aten::kaiser_window.beta
      symptom: "RuntimeError: false INTERNAL ASSERT FAILED at \"#\":#, please report a bug to PyTorch. DispatchStub: missing kernel for vu"
      reason: It has no kernel, and torch's generic one trips an internal assertion.
      accepted:
        - tensor_methods::a_factory_gives_numpys_values[kaiser_window]
    - cause: unsupported
      culprit: aten::_to_copy
      reason: It has no nested tensors, which an encoder makes in inference.
      accepted:
        - layers::an_encoder_is_served_as_it_was_trained[True]
    - cause: wrong_result
      culprit: aten::_convolution
      reason: aten::_convolution gives a wrong result.
      accepted:
        - combinations::a_channels_last_image_stays_so_in_both_directions[conv2d-channels_last-{channels_last,contiguous}]
        - combinations::a_channels_last_image_stays_so_in_both_directions[conv2d-contiguous-{channels_last,contiguous}]
        - combinations::a_channels_last_image_stays_so_in_both_directions[conv_transpose2d-channels_last-{channels_last,contiguous}]
        - combinations::a_channels_last_image_stays_so_in_both_directions[conv_transpose2d-contiguous-{channels_last,contiguous}]
    - cause: wrong_result
      culprit: aten::_embedding_bag
      reason: aten::_embedding_bag gives a wrong result.
      accepted:
        - operators::an_index_out_of_range_is_an_error[nn.functional.embedding_bag-trained]
    - cause: wrong_result
      culprit: aten::_embedding_bag_forward_only
      reason: aten::_embedding_bag_forward_only gives a wrong result.
      accepted:
        - operators::an_index_out_of_range_is_an_error[nn.functional.embedding_bag-{mean,sum}]
    - cause: wrong_result
      culprit: aten::_linalg_svd.U
      reason: aten::_linalg_svd.U gives a wrong result.
      accepted:
        - operators::distant_values_match_the_host[svd-float32]
        - operators::distant_values_match_the_host[{linalg.cond-float32,linalg.matrix_norm-float32,linalg.svd-float32,linalg.svdvals-float32,norm.nuc-float32}]
    - cause: wrong_result
      culprit: aten::addcdiv.out
      reason: aten::addcdiv.out gives a wrong result.
      accepted:
        - operators::operands_of_two_dtypes_are_promoted_first[addcdiv-float32]
    - cause: wrong_result
      culprit: aten::addcmul.out
      reason: aten::addcmul.out gives a wrong result.
      accepted:
        - operators::operands_of_two_dtypes_are_promoted_first[addcmul-float32]
    - cause: wrong_result
      culprit: aten::geqrf
      reason: aten::geqrf gives a wrong result.
      accepted:
        - operators::any_size_may_grow_and_so_may_the_rank[geqrf-float32]
    - cause: wrong_result
      culprit: aten::special_zeta.self_scalar
      reason: aten::special_zeta.self_scalar gives a wrong result.
      accepted:
        - operators::a_python_number_may_stand_on_either_side[special.zeta-{float32,int64}]
    - cause: wrong_result
      culprit: aten::std.correction
      reason: aten::std.correction gives a wrong result.
      accepted:
        - operators::distant_values_match_the_host[{std-float16,std.unbiased-float16}]
    - cause: wrong_result
      culprit: aten::std_mean.correction
      reason: aten::std_mean.correction gives a wrong result.
      accepted:
        - operators::distant_values_match_the_host[std_mean-float16]
    - cause: exception
      culprit: aten::replication_pad2d.out
      symptom: "RuntimeError: # of # calls fail. #: #: input ([#]) is too small. Calculated output size # is too small"
      reason: aten::replication_pad2d.out raises an error.
      accepted:
        - operators::any_size_may_be_one[nn.functional.pad.replicate_negative-float32]
    - cause: crash
      culprit: aten::convolution_overrideable
      reason: aten::convolution_overrideable crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[nn.functional.conv_transpose3d-float32]
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{nn.functional.conv1d-float32,nn.functional.conv2d-float32}]
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{nn.functional.conv3d-float32,nn.functional.conv_transpose2d-float32}]
    - cause: crash
      culprit: aten::grid_sampler_2d
      reason: aten::grid_sampler_2d crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[grid_sampler_2d-float32]
    - cause: crash
      culprit: aten::grid_sampler_3d
      reason: aten::grid_sampler_3d crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{grid_sampler_3d-float32,nn.functional.grid_sample-float32}]
    - cause: crash
      culprit: aten::index_fill_.int_Tensor
      reason: aten::index_fill_.int_Tensor crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[index_fill-float32]
    - cause: crash
      culprit: aten::linalg_householder_product
      reason: aten::linalg_householder_product crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[linalg.householder_product-float32]
    - cause: crash
      culprit: aten::linalg_ldl_solve.out
      reason: aten::linalg_ldl_solve.out crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[linalg.ldl_solve-float32]
    - cause: crash
      culprit: aten::linalg_lstsq.out
      reason: aten::linalg_lstsq.out crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{linalg.lstsq-float32,linalg.lstsq.grad_oriented-float32}]
    - cause: crash
      culprit: aten::linalg_lu_solve.out
      reason: aten::linalg_lu_solve.out crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{linalg.lu_solve-float32,lu_solve-float32}]
    - cause: crash
      culprit: aten::lu_unpack
      reason: aten::lu_unpack crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[lu_unpack-float32]
    - cause: crash
      culprit: aten::max_unpool2d
      reason: aten::max_unpool2d crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{nn.functional.max_unpool1d-float32,nn.functional.max_unpool1d.grad-float32}]
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{nn.functional.max_unpool2d-float32,nn.functional.max_unpool2d.grad-float32}]
    - cause: crash
      culprit: aten::max_unpool3d
      reason: aten::max_unpool3d crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{nn.functional.max_unpool3d-float32,nn.functional.max_unpool3d.grad-float32}]
    - cause: crash
      culprit: aten::nll_loss2d_forward
      reason: aten::nll_loss2d_forward crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[nn.functional.nll_loss-float32]
    - cause: crash
      culprit: aten::ormqr
      reason: aten::ormqr crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[ormqr-float32]
    - cause: crash
      culprit: aten::put_
      reason: aten::put_ crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[put-float32]
    - cause: crash
      culprit: aten::scatter.src_out
      reason: aten::scatter.src_out crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[scatter-float32]
    - cause: crash
      culprit: aten::scatter_add.out
      reason: aten::scatter_add.out crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[scatter_add-float32]
    - cause: crash
      culprit: aten::scatter_reduce.two_out
      reason: aten::scatter_reduce.two_out crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{scatter_reduce.amax-float32,scatter_reduce.amin-float32}]
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{scatter_reduce.mean-float32,scatter_reduce.prod-float32,scatter_reduce.sum-float32}]
    - cause: crash
      culprit: aten::searchsorted.Tensor
      reason: aten::searchsorted.Tensor crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[searchsorted-float32]
    - cause: crash
      culprit: aten::segment_reduce
      reason: aten::segment_reduce crashes.
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{_segment_reduce.lengths-float32,_segment_reduce.offsets-float32}]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #"
      reason: "Not localised: AssertionError: # of # calls fail. #: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #"
      accepted:
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[nn.functional.fractional_max_pool2d-float32]
        - operators::an_operand_that_was_left_on_the_host_is_refused_or_read[{linalg.solve_triangular-float32,nn.functional.conv_transpose1d-float32}]
    - cause: wrong_result
      culprit: aten::addr
      reason: aten::addr gives a wrong result.
      accepted:
        - operators::shapes_that_do_not_fit_are_refused[addr-float32]
    - cause: wrong_result
      culprit: aten::linalg_solve_triangular
      reason: aten::linalg_solve_triangular gives a wrong result.
      accepted:
        - operators::shapes_that_do_not_fit_are_refused[linalg.solve_triangular-float32]
    - cause: wrong_result
      culprit: aten::multi_margin_loss
      reason: aten::multi_margin_loss gives a wrong result.
      accepted:
        - operators::shapes_that_do_not_fit_are_refused[nn.functional.multi_margin_loss-float32]
    - cause: wrong_result
      culprit: aten::ormqr
      reason: aten::ormqr gives a wrong result.
      accepted:
        - operators::shapes_that_do_not_fit_are_refused[ormqr-float32]
    - cause: exception
      culprit: aten::addbmm
      symptom: "RuntimeError: # of # calls fail. #: value cannot be converted to type double without overflow"
      reason: aten::addbmm raises an error.
      accepted:
        - operators::alpha_and_beta_take_any_value[addbmm-complex64]
    - cause: exception
      culprit: aten::addmv.out
      symptom: "RuntimeError: # of # calls fail. #: value cannot be converted to type double without overflow"
      reason: aten::addmv.out raises an error.
      accepted:
        - operators::alpha_and_beta_take_any_value[addmv-complex64]
    - cause: wrong_result
      culprit: aten::mul.Scalar
      reason: aten::mul.Scalar gives a wrong result.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[addbmm-float16]
    - cause: wrong_result
      culprit: aten::pow.Scalar
      reason: aten::pow.Scalar gives a wrong result.
      accepted:
        - exact_values::a_slope_is_the_formulas[ldexp-float64]
        - fuzzing::a_random_call_matches_the_host[__rpow__-float32]
    - cause: wrong_result
      culprit: aten::sinh.out
      reason: aten::sinh.out gives a wrong result.
      accepted:
        - fuzzing::a_random_call_writes_in_place[sinh-float16]
    - cause: wrong_result
      culprit: aten::sort.values_stable
      reason: aten::sort.values_stable gives a wrong result.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[sort-float32]
    - cause: exception
      symptom: "RuntimeError: # of # calls fail. #: tensor does not have a device"
      reason: "Not localised: RuntimeError: # of # calls fail. #: tensor does not have a device"
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.layer_norm-{bfloat16,float16}]
    - cause: exception
      culprit: aten::mul.Scalar
      symptom: "RuntimeError: # of # calls fail. #: value cannot be converted to type #::Half without overflow"
      reason: aten::mul.Scalar raises an error.
      accepted:
        - fuzzing::a_random_call_matches_the_host[round.decimals_0-float16]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: # of # values differ. The first is at #: got #, expected #"
      reason: "Not localised: AssertionError: # of # calls fail. #: # of # values differ. The first is at #: got #, expected #"
      accepted:
        - exact_values::a_slope_is_the_formulas[{cosh-float64,i0-float64,sinh-float64,special.erfcx-float32}]
        - exact_values::a_value_is_the_formulas[lerp-{float32,float64}]
        - exact_values::a_value_is_the_formulas[special.ndtr-float64]
        - exact_values::a_value_is_the_formulas[{special.airy_ai-float64,special.bessel_j1-float64,special.bessel_y0-float64,special.bessel_y1-float64}]
    - cause: wrong_result
      culprit: aten::special_chebyshev_polynomial_t.n_scalar
      reason: aten::special_chebyshev_polynomial_t.n_scalar gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.chebyshev_polynomial_t-{float32,float64}]
    - cause: wrong_result
      culprit: aten::special_chebyshev_polynomial_u.n_scalar
      reason: aten::special_chebyshev_polynomial_u.n_scalar gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.chebyshev_polynomial_u-{float32,float64}]
    - cause: wrong_result
      culprit: aten::special_chebyshev_polynomial_v.n_scalar
      reason: aten::special_chebyshev_polynomial_v.n_scalar gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.chebyshev_polynomial_v-{float32,float64}]
    - cause: wrong_result
      culprit: aten::special_chebyshev_polynomial_w.n_scalar
      reason: aten::special_chebyshev_polynomial_w.n_scalar gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.chebyshev_polynomial_w-{float32,float64}]
    - cause: wrong_result
      culprit: aten::special_hermite_polynomial_h.n_scalar
      reason: aten::special_hermite_polynomial_h.n_scalar gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.hermite_polynomial_h-float64]
    - cause: wrong_result
      culprit: aten::special_hermite_polynomial_he.n_scalar
      reason: aten::special_hermite_polynomial_he.n_scalar gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.hermite_polynomial_he-float64]
    - cause: wrong_result
      culprit: aten::special_laguerre_polynomial_l.n_scalar
      reason: aten::special_laguerre_polynomial_l.n_scalar gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.laguerre_polynomial_l-float64]
    - cause: wrong_result
      culprit: aten::special_legendre_polynomial_p.n_scalar
      reason: aten::special_legendre_polynomial_p.n_scalar gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.legendre_polynomial_p-float64]
    - cause: wrong_result
      culprit: aten::special_xlog1py.out
      reason: aten::special_xlog1py.out gives a wrong result.
      accepted:
        - exact_values::a_value_is_the_formulas[special.xlog1py-float32]
