# An NVIDIA GPU, with a CUDA build of torch. The ONNX notebooks also need onnxruntime-gpu.
device: cuda
settings:
  env:
    # TensorFloat-32 keeps 10 bits of a float32, and is on by default in cuDNN and ONNX Runtime.
    NVIDIA_TF32_OVERRIDE: 0
  switches:
    # Or cuBLAS may add up the parts of a 16-bit product in 16 bits.
    torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction: false
    torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction: false
  providers: [CUDAExecutionProvider, CPUExecutionProvider]
  provider_options:
    CUDAExecutionProvider: {use_tf32: 0}
  # Seen on an H100, with torch 2.11 and cuDNN 9.19. Another card or release may pass some.
  known_failures:
    # The device is lost.
    - check:
        - "views_and_copies::*_out_of_range_is_an_error"
        - "operators::*_out_of_range_is_an_error"
      error: device-side assert
      reason: CUDA checks an index with a device-side assert, which leaves the device unusable.
    - cause: crash
      culprit: aten::_scaled_dot_product_cudnn_attention
      reason: cuDNN's attention takes it for granted that its operands are aligned in memory.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.scaled_dot_product_attention-{bfloat16,float16}]
    - cause: crash
      culprit: aten::_scaled_dot_product_efficient_attention
      reason: >-
        Memory-efficient attention takes it for granted that its operands are aligned in memory.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.scaled_dot_product_attention-float32]
        - fuzzing::a_random_call_matches_the_host[nn.functional.scaled_dot_product_attention-float32]
        - operators::gradients_match_the_host[nn.functional.scaled_dot_product_attention-float32]
        - operators::layout_does_not_change_results[nn.functional.scaled_dot_product_attention-float32]
    - check: "large_tensors::a_tally_reaches_its_last_bin"
      cause: crash
      error: illegal memory access
      reason: bincount cuts the index of a bin to 32 bits.
      link: https://github.com/pytorch/pytorch/issues/189666
    - check: "sizes::adaptive_windows_are_placed_along_any_side[adaptive_avg_pool2d-*=73731-*]"
      cause: crash
      error: illegal memory access
      reason: adaptive_avg_pool2d finds its windows in 32 bits, and so reads other memory.
      link: https://github.com/pytorch/pytorch/issues/176784
      may_pass: true
    - check: "sizes::adaptive_windows_are_placed_along_any_side[adaptive_avg_pool2d-*=73731-*]"
      cause: wrong_result
      reason: adaptive_avg_pool2d finds its windows in 32 bits, and so reads other memory.
      link: https://github.com/pytorch/pytorch/issues/176784
      may_pass: true

    # Wrong values in layers.
    - cause: wrong_result
      culprit: aten::avg_pool2d_backward
      reason: With padding, the gradient for a channels-last input goes to the wrong places.
      accepted:
        - combinations::average_pooling_holds[avg_pool1d-batch=2x8-kernel=3-stride=2-padding=1-ceil_mode=False-count_include_pad=False-x=channels_last-dy=uniform-bfloat16]
        - combinations::average_pooling_holds[avg_pool1d-batch=2x8-kernel=3-stride=2-padding=1-ceil_mode=True-count_include_pad=True-x=channels_last-float16]
        - combinations::average_pooling_holds[avg_pool1d-batch=2x8-kernel=3-stride=3-padding=1-ceil_mode=True-count_include_pad=True-x=channels_last-dy=transposed-float16]
        - combinations::average_pooling_holds[avg_pool1d-batch=2x8-kernel=3-stride=3-padding=1-ceil_mode=True-count_include_pad=True-x=channels_last-dy=transposed-float32]
        - combinations::average_pooling_holds[avg_pool2d-batch=2x8-kernel=2-stride=3-padding=1-ceil_mode=True-count_include_pad=True-x=channels_last-bfloat16]
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.avg_pool1d-{bfloat16,float16,float32}]
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.avg_pool2d-{bfloat16,float16,float32}]
        - modules::pooling_treats_the_border_as_documented[{average of the inside-channels last,average-channels last}]
        - operators::gradients_match_the_host[nn.functional.avg_pool2d-float32]
    - cause: wrong_result
      symptom: "AssertionError: item ['output']: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #)"
      reason: For a query whose keys a bool mask hides, cuDNN's attention gives a value, and not 0.
      accepted:
        - modules::attention_looks_only_where_the_mask_allows[{bfloat16-an empty row,float16-an empty row}]
    - cause: wrong_result
      symptom: "AssertionError: the result: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #)"
      reason: For a query whose keys a bool mask hides, cuDNN's attention gives a value, and not 0.
      accepted:
        - combinations::attention_holds_past_hidden_blocks[bool-{bfloat16,float16}]
    - cause: wrong_result
      symptom: "AssertionError: with autograd, the gradient of operand #: # of # elements differ. The worst is at [#]: got #, expected #"
      reason: With keys and values that are expanded, cuDNN's attention gives a wrong gradient.
      accepted:
        - combinations::attention_to_a_cache_holds[mask=bool,padding-keys=33-queries=9-cache=expanded-dy=narrowed-float16]
    - cause: wrong_result
      symptom: "AssertionError: assert error < # * max(torch.finfo(mine.dtype).eps, precision) error is tensor(#, dtype=#) # * max(torch"
      reason: With all scores near -128, cuDNN's attention gives NaN.
      accepted:
        - combinations::attention_holds_for_scores_far_from_zero[-128-False-{bfloat16,float16}]
        - combinations::attention_holds_for_scores_far_from_zero[-128-True-{bfloat16,float16}]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: operand # is wrong afterwards: # of # elements differ. The worst is at [#]: got #,"
      reason: cuDNN updates a copy of running statistics that are not contiguous.
      link: https://github.com/pytorch/pytorch/issues/33867
      accepted:
        - fuzzing::a_random_call_matches_the_host[nn.functional.batch_norm-{float32,float64}]
    - cause: wrong_result
      symptom: "AssertionError: from row #: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #)"
      reason: layer_norm is wrong past 2**32 elements.
      accepted:
        - large_tensors::a_layer_reaches_the_last_row[2^32-float16-layer_norm]
    - check: "large_tensors::attention_finds_the_last_row_of_its_mask[2^32-float32]"
      cause: wrong_result
      error: from row 262,
      reason: Memory-efficient attention finds the rows of its mask in 32 bits.
      link: https://github.com/pytorch/pytorch/issues/162588
    - check: "large_tensors::one_row_may_hold_everything[2^32-*]"
      cause: wrong_result
      error: expected -32
      reason: log_softmax is wrong in a row of over 2**32 elements.
    - cause: wrong_result
      culprit: aten::embedding_renorm_
      reason: >-
        With max_norm, the rows of a strided table are misread, and a row that several rows of
        indices name is scaled more than once.
      accepted:
        - fuzzing::a_random_call_matches_the_host[nn.functional.embedding-{bfloat16,float16,float32,float64}]
        - fuzzing::a_random_call_matches_the_host[nn.functional.embedding_bag-{float16,float32}]
        - operators::any_size_may_grow_and_so_may_the_rank[nn.functional.embedding-float32]
        - operators::layout_does_not_change_results[{nn.functional.embedding-float32,nn.functional.embedding_bag-float32}]
    - cause: wrong_result
      culprit: aten::upsample_nearest2d_backward
      reason: With a fractional scale, the gradient goes to other pixels than the forward pass read.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[{nn.functional.interpolate.nearest-float32,nn.functional.upsample_nearest-float32}]
    - cause: wrong_result
      culprit: aten::upsample_nearest3d_backward
      reason: With a fractional scale, the gradient goes to other pixels than the forward pass read.
      accepted:
        - fuzzing::a_random_call_has_the_hosts_gradients[nn.functional.interpolate.nearest-float32]
    - cause: wrong_result
      culprit: aten::reflection_pad2d_backward
      reason: In deterministic mode, a negative pad gives a wrong gradient.
      accepted:
        - operators::deterministic_mode_gives_the_same_results[nn.functional.pad.reflect-float32]
    - check:
        - "sizes::cross_entropy_takes_any_image[batch=579-*float16]"
        - "sizes::cross_entropy_takes_any_image[batch=????-*float16]"
        - "sizes::cross_entropy_takes_any_image[batch=?????-*float16]"
      cause: wrong_result
      reason: With a label for each pixel, the mean loss is added up over the batch in 16 bits.
      link: https://github.com/pytorch/pytorch/issues/85791
      may_pass: true

    # Wrong values in other operators.
    - cause: wrong_result
      culprit: aten::copy_
      reason: A copy of a strided view to the host forgets that it is negated.
      accepted:
        - views_and_copies::a_copy_applies_the_flags[host-complex64]
    - cause: wrong_result
      symptom: "AssertionError: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #)"
      reason: A download to pinned memory conjugates its target before the values have arrived.
      link: https://github.com/pytorch/pytorch/issues/146286
      may_pass: true
      accepted:
        - device_runtime::a_download_conjugates_what_has_arrived[pinned-complex64]
    - cause: wrong_result
      culprit: aten::linalg_eig.out
      reason: It overwrites a matrix that is stored by columns.
      accepted:
        - fuzzing::a_random_call_matches_the_host[{linalg.eig-float32,linalg.eigvals-float32}]
    - cause: wrong_result
      culprit: aten::_chunk_cat.out
      reason: It takes a strided out for a contiguous one.
      accepted:
        - operators::out_forms_write_to_out[_chunk_cat-float32]
    - cause: wrong_result
      culprit: aten::multinomial.out
      reason: It takes a strided out for a contiguous one.
      accepted:
        - operators::out_forms_write_to_out[multinomial-float32]
    - cause: wrong_result
      culprit: aten::split_with_sizes_copy.out
      reason: It takes a strided out for a contiguous one.
      accepted:
        - operators::out_forms_write_to_out[split_with_sizes_copy-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #"
      reason: avg_pool3d leaves a transposed out unwritten.
      accepted:
        - operators::out_forms_write_to_out[nn.functional.avg_pool3d-float32]
    - cause: wrong_result
      culprit: aten::clamp_max_.Tensor
      reason: In place, the bound is cut to the dtype of the operand before they are compared.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[clamp_max-float32]
    - cause: wrong_result
      culprit: aten::clamp_min_.Tensor
      reason: In place, the bound is cut to the dtype of the operand before they are compared.
      accepted:
        - operators::in_place_forms_promote_and_then_narrow[clamp_min-float32]
    - cause: wrong_result
      culprit: aten::div.Tensor
      reason: A complex tensor divided by the number 0 is NaN, and not infinite.
      accepted:
        - fuzzing::a_random_call_matches_the_host[div.no_rounding_mode-complex64]
    - cause: wrong_result
      culprit: aten::round.decimals
      reason: In float16, 10**decimals overflows, and the result is NaN.
      accepted:
        - fuzzing::a_random_call_matches_the_host[round.decimals_0-float16]
    - cause: wrong_result
      culprit: aten::special_zeta
      reason: Where every term underflows, the result is NaN, and not 0.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[special.zeta-uint8]
        - operators::special_values_match_the_host[special.zeta-float32]
    - cause: wrong_result
      culprit: aten::signbit
      reason: In float16, a NaN loses its sign.
      link: https://github.com/pytorch/pytorch/issues/181806
      accepted:
        - dtypes::a_nan_has_a_sign[float16]

    # Too few digits.
    - cause: wrong_result
      culprit: aten::cumsum
      reason: "Over any dimension but the last, it adds in 16 bits: ones stop counting at 2,048."
      accepted:
        - operators::large_operands_are_combined_in_full[cumsum-{bfloat16,float16}]
        - sizes::scans_and_softmax_carry_across_blocks[cumsum-length=1155-{bfloat16,float16}]
        - sizes::scans_and_softmax_carry_across_blocks[cumsum-length=4097-{bfloat16,float16}]
        - sizes::scans_and_softmax_carry_across_blocks[cumsum-length=73731-{bfloat16,float16}]
        - sizes::scans_and_softmax_carry_across_blocks[{cumsum-length=1024-float16,cumsum-length=1155-transposed-bfloat16,cumsum-length=291-inner=259-float16}]
        - sizes::scans_and_softmax_carry_across_blocks[{cumsum-length=36867-bfloat16,cumsum-length=4096-float16,cumsum-outer=291-length=259-float16}]
    - cause: wrong_result
      symptom: "AssertionError: item ['#']: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #)"
      reason: cuDNN's recurrent layers have a tanh that is off by up to 7.5e-6.
      accepted:
        - layers::each_cell_follows_its_gates[{RNN num_layers bidirectional,RNN num_layers,RNN}]
    - cause: wrong_result
      symptom: "AssertionError: item ['input #']: # of # elements differ. The worst is at [#]: got #, expected # (error #, allowed #)"
      reason: cuDNN's recurrent layers have a tanh that is off by up to 7.5e-6.
      accepted:
        - modules::recurrent_layers_follow_their_gates_in_both_directions[{GRU,LSTM}]
    - cause: wrong_result
      culprit: aten::_linalg_eigh
      reason: From 32 to 512 rows, float32 eigenvalues are off by up to 1,700 roundings.
      accepted:
        - operators::linear_algebra_takes_larger_matrices[linalg.eigh-float32]
    - cause: wrong_result
      culprit: aten::geqrf.a
      reason: For a batch of singular matrices, Q is not orthogonal.
      accepted:
        - operators::layout_does_not_change_results[geqrf-float32]
        - operators::ties_and_infinities_match_the_host[geqrf-float32]
    - cause: wrong_result
      culprit: aten::hardsigmoid
      reason: In float64 it multiplies by the float32 nearest to a sixth.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hardsigmoid-float64]
    - cause: wrong_result
      culprit: aten::hardswish
      reason: In float64 it multiplies by the float32 nearest to a sixth.
      accepted:
        - operators::each_dtype_keeps_its_range_and_precision[nn.functional.hardswish-float64]

    # Inductor's code for Triton.
    - check: "torch_compile::integer_arithmetic_is_exact"
      error: is out of range for type int32
      reason: A position is taken to fit 32 bits, and a constant beside it then does not.
      may_pass: true
    - cause: wrong_result
      culprit: "AOTAutograd: arguments that share memory"
      reason: No guard sees that the arguments now overlap.
      accepted:
        - torch_compile::arguments_that_share_memory_see_each_others_writes[overlapping-separate]
    - cause: wrong_result
      culprit: "inductor: searchsorted+sort"
      reason: It searches the wrong part of a row of a larger tensor.
      accepted:
        - torch_compile::an_operator_keeps_its_corners[searched]
    - cause: wrong_result
      culprit: "inductor: sum"
      reason: A sum in bool is False, though an element is True.
      accepted:
        - torch_compile::a_dtype_keeps_its_range_and_its_rounding[bool]
    - cause: wrong_result
      culprit: "inductor: lshift"
      reason: A shift by 64 bits is not 0.
      accepted:
        - torch_compile::a_dtype_keeps_its_range_and_its_rounding[shifted_too_far]
    - cause: wrong_result
      culprit: "inductor: abs+div+mul"
      reason: A factor of -0.0 loses its sign.
      accepted:
        - torch_compile::a_replaced_pattern_keeps_its_meaning[with_two_zeros]
    - cause: wrong_result
      culprit: "inductor: neg"
      reason: The negation of 0.0 is 0.0.
      accepted:
        - torch_compile::elementwise_operators_keep_their_corner_cases[neg-float32]
    - cause: wrong_result
      culprit: "inductor: frexp"
      reason: The exponent of a special value is not 0.
      accepted:
        - torch_compile::elementwise_operators_keep_their_corner_cases[frexp-float32]
    - cause: wrong_result
      culprit: "inductor: remainder"
      reason: A remainder is infinite where eager gives NaN.
      accepted:
        - torch_compile::elementwise_operators_keep_their_corner_cases[remainder-float32]

    # Errors on valid calls.
    - check: "sizes::*[*=73731-*]"
      culprit: ["aten::_efficient_attention_forward", "aten::_flash_attention_forward", "aten::native_group_norm_backward", "aten::reflection_pad1d_backward"]
      error: invalid argument
      reason: A launch has more than 65,535 blocks along a side of its grid.
      may_pass: true
    - check: "operators::any_size_may_be_one[*.replicate_negative-*]"
      culprit: aten::replication_pad2d
      error: invalid argument
      reason: A pad that leaves nothing launches an empty grid.
    - check: "large_tensors::one_row_may_hold_everything[2^31-*]"
      error: potential_reg_cnt > 0
      reason: softmax counts the registers for a row in 32 bits.
    - check: "combinations::each_kernel_of_attention_holds[*-grad=m-*]"
      error: LSE is not correctly aligned
      reason: If only the mask needs a gradient, the forward pass saves too little for it.
      link: https://github.com/pytorch/pytorch/issues/148476
      may_pass: true
    - check: "combinations::batch_and_instance_norm_hold[*-no_w-*]"
      culprit: aten::native_batch_norm_backward
      error: tensor does not have a device
      reason: With a bias and no weight, the backward pass raises an error.
      may_pass: true
    - check:
        - "operators::*[*_norm*]"
        - "fuzzing::*[*_norm*]"
      culprit: aten::cudnn_batch_norm
      error: Expected 2 to 5 dimensions|Expected input->is_contiguous
      reason: torch hands cuDNN an input of six dimensions, or a strided one.
      may_pass: true
    - check:
        - "operators::*[*.channel_shuffle-*]"
        - "fuzzing::*[*.channel_shuffle-*]"
      culprit: aten::channel_shuffle
      error: view size is not compatible
      reason: It takes a view of its input, whatever the strides.
      may_pass: true
    - check: "operators::deterministic_mode_gives_the_same_results"
      culprit: ["aten::index_*", "aten::scatter*"]
      error: too many indices for tensor of dimension 0
      reason: In deterministic mode, the indexed writes refuse a 0-dim tensor.
      may_pass: true

    # Missing kernels.
    - check:
        - "sparse_and_nested::diagonals_are_aligned_by_column"
        - "sparse_and_nested::*product*"
      culprit: ["aten::_spdiags", "aten::sspaddmm"]
      reason: These sparse operators have kernels only for the CPU.
      may_pass: true
    - check: "operators::out_forms_write_to_out[narrow_copy-*]"
      culprit: aten::narrow_copy.out
      reason: narrow_copy has no out form.
    - check: "operators::*promote*[igamma*]"
      culprit: aten::igamma*
      reason: igamma and igammac lack float16.
    - check: "operators::each_dtype_keeps_its_range_and_precision[linalg.ldl_solve-complex64]"
      culprit: aten::linalg_ldl_solve
      reason: It lacks Hermitian matrices.
