# ONNX Runtime's WebGPU provider, beside torch on the host. It needs the `webgpu` extra and, on
# Linux, a Vulkan driver. A software driver will do, and the run then says that it ran in software.
device: cpu
settings:
  env:
    ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER: 1
  providers: [WebGpuExecutionProvider, CPUExecutionProvider]
  plugins:
    WebGpuExecutionProvider: {package: onnxruntime-ep-webgpu}
  provider_options:
    # Otherwise each session opens the adapter again, and compiles its shaders again.
    WebGpuExecutionProvider: {preserveDevice: 1}
  # Seen with onnxruntime-ep-webgpu 0.5.0 on Mesa's software adapter.
  known_failures:
    - check: "onnx_operators::*_opset_20[group_normalization_example]"
      error: got -1.89287
      reason: >-
        InstanceNormalization keeps the epsilon of the first node of that shape in the process.
        This test gets that of the test before it, and passes when it runs alone.
    - check: "onnx_operators::*_opset_20[negative_pad_wrap]"
      error: got 0.0, expected 1.0
      reason: Pad in wrap mode wraps round to elements that a negative pad has cut off.
    - check: "onnx_operators::*_opset_20[reduce_log_sum_exp_float16_large_sum]"
      error: got inf, expected 11.09
      reason: ReduceLogSumExp overflows in float16 when the sum passes 65504, though its log is small.
    - check:
        - "onnx_operators::*[reduce_m??_empty_set]"
        - "onnx_operators::*[logsoftmax_empty_input_expanded*]"
      error: tensor cannot be null or empty
      reason: ReduceMax and ReduceMin refuse an empty input, and should give an infinity.
    - check: "onnx_operators::*_changed_test[tanh float16]"
      error: got 0.7515, expected 0.7524
      reason: On an H100, Tanh is two steps off in float16.
      may_pass: true
    - check: "onnx_operators::*[averagepool_1d_dilations_same_???er]"
      error: 'has shape \(1, 1, 2\), expected \(1, 1, 3\)'
      reason: As on the CPU, AveragePool leaves the dilation out when it works out SAME padding.
    - check: "onnx_operators::*[averagepool_3d_*_count_include_pad_is_1_ceil_mode_is_True]"
      error: 217 of 729 elements differ.*got 0\.1058
      reason: As on the CPU, AveragePool does not count what ceil_mode adds as padding.
    - check:
        - "onnx_operators::*[logsoftmax_small_log_probability_float16_*]"
        - "onnx_operators::*[logsoftmax_small_log_probability_float32_*_expanded*]"
        - "onnx_operators::*[sce_small_loss_float16_*]"
        - "onnx_operators::*[sce_small_loss_float32_*]"
      error: 'got -?0\.0, expected'
      reason: LogSoftmax is computed as log(1 + tiny), so a tiny log-probability becomes 0.
    - check: "onnx_operators::*[affine_grid_*_expanded]"
      error: running Reshape node
      reason: >-
        A shape that AffineGrid's definition computes reaches Reshape with a zero in it, in most
        runs but not all. The CPU provider alone runs the same models correctly.
    - check:
        - "onnx_operators::*[batchnorm_*_training_mode]"
        - "onnx_operators::*[resize_downsample_*_antialias]"
        - "onnx_operators::*_opset_20[maxpool_with_argmax_*]"
      error: ^NotImplementedError
      reason: >-
        The provider takes the node, then refuses training mode, antialiasing or MaxPool's indices
        at run time, when it is too late to leave it to the CPU.
    - check: onnx_export::nan_and_infinities_survive
      cause: wrong_result
      culprit: [MaxPool, ReduceMax, ScatterElements, Softmax, TopK]
      error: 'on WebGpuExecutionProvider: .*got -?\d\S*, expected nan'
      may_pass: true
      reason: These kernels give a number where their operand holds a NaN.
    - check: "onnx_export::nan_and_infinities_survive[argmax-*]"
      cause: wrong_result
      culprit: ArgMax
      error: with NaN operands
      reason: As on the CPU, ArgMax passes over a NaN, where torch points at it.
    - check: ["onnx_export::nan_and_infinities_survive[*max_pool2d-*]", "onnx_export::nan_*[topk-*]"]
      cause: wrong_result
      culprit: [MaxPool, TopK]
      error: 'with infinite operands: .*(got -3\.40282347e\+38, expected -inf|an index lies outside)'
      reason: Of nothing but minus infinity, MaxPool gives the lowest float and TopK an index out of range.
    - check: onnx_export::empty_operands_survive
      cause: exception
      culprit: [Conv, MaxPool, ReduceMax, Softmax, TopK]
      error: 'on WebGpuExecutionProvider: .*(Invalid dispatch group size|running ReduceMax node)'
      may_pass: true
      reason: These kernels refuse an empty batch.
    - check: "onnx_export::each_option_survives[*max_pool2d-float32]"
      cause: exception
      culprit: MaxPool
      error: return_indices=True
      reason: The provider takes MaxPool, and then refuses to give its indices.
    - cause: crash
      culprit: MatMul
      reason: MatMul crashes.
      accepted:
        - onnx_export::empty_operands_survive[{dot-float32,matmul-float32,mm-float32,mv-float32}]
    - cause: crash
      culprit: ScatterND
      reason: ScatterND crashes.
      accepted:
        - onnx_export::empty_operands_survive[index_put-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: the kernel of a node on WebGpuExecutionProvider: # of # elements differ. The worst"
      reason: "Not localised: AssertionError: # of # calls fail. #: the kernel of a node on WebGpuExecutionProvider: # of # elements differ. The worst"
      accepted:
        - onnx_export::each_layer_survives_with_its_weights[embedding_bag.mean-float32]
        - onnx_export::each_option_survives[nn.functional.embedding_bag-float32]
    - cause: wrong_result
      symptom: "AssertionError: # of # calls fail. #: the oracle cannot tell whose fault it is: # of # elements differ. The worst is at"
      reason: "Not localised: AssertionError: # of # calls fail. #: the oracle cannot tell whose fault it is: # of # elements differ. The worst is at"
      accepted:
        - onnx_export::each_layer_survives_with_its_weights[lstm.projected-float32]
    - cause: wrong_result
      culprit: Acos
      reason: Acos gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[acos-float32]
    - cause: wrong_result
      culprit: Acosh
      reason: Acosh gives a wrong result.
      accepted:
        - onnx_export::round_numbers_and_ties_survive[acosh-float32]
    - cause: wrong_result
      culprit: ArgMin
      reason: ArgMin gives a wrong result.
      accepted:
        - onnx_export::nan_and_infinities_survive[argmin-float32]
    - cause: wrong_result
      culprit: Asin
      reason: Asin gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[asin-float32]
    - cause: wrong_result
      culprit: Clip
      reason: Clip gives a wrong result.
      accepted:
        - onnx_export::nan_and_infinities_survive[nn.functional.hardtanh-{float16,float32}]
        - onnx_export::nan_and_infinities_survive[nn.functional.normalize-{float16,float32}]
        - onnx_export::nan_and_infinities_survive[nn.functional.relu6-float32]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{clip special,clip_default_inbounds one last special}]
    - cause: wrong_result
      culprit: Einsum
      reason: Einsum gives a wrong result.
      accepted:
        - onnx_export::the_branches_that_no_sample_takes_survive[einsum.broadcast-float32]
    - cause: wrong_result
      culprit: Elu
      reason: Elu gives a wrong result.
      accepted:
        - onnx_export::round_numbers_and_ties_survive[nn.functional.elu-float16]
    - cause: wrong_result
      culprit: Erf
      reason: Erf gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[erf-float16]
    - cause: wrong_result
      culprit: HardSigmoid
      reason: HardSigmoid gives a wrong result.
      accepted:
        - onnx_export::nan_and_infinities_survive[nn.functional.hardsigmoid-{float16,float32}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[hardsigmoid special]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{hardsigmoid alpha=0.25 special,hardsigmoid beta=-1.5 special}]
    - cause: wrong_result
      culprit: InstanceNormalization
      reason: InstanceNormalization gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[{nn.functional.group_norm-float32,nn.functional.instance_norm-float32}]
        - onnx_export::round_numbers_and_ties_survive[{nn.functional.group_norm-float32,nn.functional.instance_norm-float32}]
        - onnx_export::sizes_of_one_and_arguments_at_their_limits_survive[{nn.functional.group_norm-float32,nn.functional.instance_norm-float32}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[instancenorm_epsilon epsilon=0.25]
    - cause: wrong_result
      culprit: LayerNormalization
      reason: LayerNormalization gives a wrong result.
      accepted:
        - onnx_export::round_numbers_and_ties_survive[nn.functional.layer_norm-float32]
    - cause: wrong_result
      culprit: MaxPool
      reason: MaxPool gives a wrong result.
      accepted:
        - onnx_export::nan_and_infinities_survive[{nn.functional.max_pool1d-float32,nn.functional.max_pool3d-float32}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_2d_precomputed_same_upper dilations=1,3]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_2d_precomputed_same_upper dilations=2,1]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_3d_dilations auto_pad=SAME_LOWER far]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_3d_dilations auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_3d_dilations auto_pad=SAME_UPPER]
    - cause: wrong_result
      culprit: Mish
      reason: Mish gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[nn.functional.mish-float16]
    - cause: wrong_result
      culprit: Pad
      reason: Pad gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[nn.functional.pad.circular-float32]
        - onnx_export::other_opsets_give_the_same[nn.functional.pad.circular-float32]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[wrap_pad pads=-{1,2}]
    - cause: wrong_result
      culprit: Pow
      reason: Pow gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[pow-int32]
        - onnx_export::mixed_dtypes_and_python_numbers_survive[pow-float32]
        - onnx_export::nan_and_infinities_survive[pow-{float16,float32}]
        - onnx_export::round_numbers_and_ties_survive[pow-{float16,float32}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{pow long,pow special,pow tied}]
    - cause: wrong_result
      culprit: ReduceL2
      reason: ReduceL2 gives a wrong result.
      accepted:
        - onnx_export::round_numbers_and_ties_survive[nn.functional.normalize-float16]
    - cause: wrong_result
      culprit: ReduceLogSumExp
      reason: ReduceLogSumExp gives a wrong result.
      accepted:
        - onnx_export::round_numbers_and_ties_survive[logsumexp-{float16,float32}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_log_sum_exp_negative_axes_keepdims_example float16]
    - cause: wrong_result
      culprit: ReduceMean
      reason: ReduceMean gives a wrong result.
      accepted:
        - onnx_export::empty_operands_survive[{mean-float32,nn.functional.mse_loss-float32,std-float32,var-float32,var_mean-float32}]
    - cause: wrong_result
      culprit: ReduceMin
      reason: ReduceMin gives a wrong result.
      accepted:
        - onnx_export::nan_and_infinities_survive[{amin-float32,aminmax-float32,min.reduction_no_dim-float32,min.reduction_with_dim-float32,norm.inf-float32}]
    - cause: wrong_result
      culprit: Relu
      reason: Relu gives a wrong result.
      accepted:
        - onnx_export::nan_and_infinities_survive[nn.functional.relu-{float16,float32}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[relu special]
    - cause: wrong_result
      culprit: Resize
      reason: Resize gives a wrong result.
      accepted:
        - onnx_export::each_way_to_resize_survives[interpolate.nearest.down_and_up-float32]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_tf_crop_and_resize_extrapolation_value keep_aspect_ratio_policy=not_smaller]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_tf_crop_and_resize_extrapolation_value sizes=0 keep_aspect_ratio_policy=not_smaller]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_tf_crop_and_resize_extrapolation_value sizes=4]
    - cause: wrong_result
      culprit: Sigmoid
      reason: Sigmoid gives a wrong result.
      accepted:
        - onnx_export::round_numbers_and_ties_survive[{nn.functional.silu-float16,sigmoid-float16}]
    - cause: wrong_result
      culprit: Softmax
      reason: Softmax gives a wrong result.
      accepted:
        - onnx_export::the_branches_that_no_sample_takes_survive[scaled_dot_product_attention.negative_scale-float32]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[softmax_axis_0 special]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{softmax_axis_0 one last special,softmax_axis_0 special axis=-2}]
    - cause: wrong_result
      culprit: Softplus
      reason: Softplus gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[nn.functional.softplus-float16]
    - cause: wrong_result
      culprit: Tanh
      reason: Tanh gives a wrong result.
      accepted:
        - onnx_export::round_numbers_and_ties_survive[tanh-float16]
    - cause: wrong_result
      culprit: TopK
      reason: TopK gives a wrong result.
      accepted:
        - onnx_export::nan_and_infinities_survive[{argsort-float32,sort-float32}]
    - cause: exception
      culprit: AveragePool
      symptom: "RuntimeError: # of # calls fail. #: the kernel of AveragePool on WebGpuExecutionProvider: not runnable: the session cann"
      reason: AveragePool raises an error.
      accepted:
        - onnx_export::empty_operands_survive[nn.functional.avg_pool2d-float32]
    - cause: exception
      culprit: Conv
      symptom: "RuntimeError: # of # calls fail. #: the kernel of Conv on WebGpuExecutionProvider: not runnable: the session cannot run:"
      reason: Conv raises an error.
      accepted:
        - onnx_export::each_option_survives[nn.functional.conv3d-float32]
    - cause: exception
      culprit: ConvTranspose
      symptom: "RuntimeError: # of # calls fail. #: the kernel of ConvTranspose on WebGpuExecutionProvider: not runnable: the session ca"
      reason: ConvTranspose raises an error.
      accepted:
        - onnx_export::each_option_survives[{nn.functional.conv_transpose2d-float32,nn.functional.conv_transpose3d-float32}]
        - onnx_export::sizes_of_one_and_arguments_at_their_limits_survive[nn.functional.conv_transpose1d-float32]
    - cause: exception
      culprit: Gemm
      symptom: "RuntimeError: # of # calls fail. #: the kernel of Gemm on WebGpuExecutionProvider: not runnable: no session: Fail: [ONNX"
      reason: Gemm raises an error.
      accepted:
        - onnx_export::each_option_survives[addmm-int64]
    - cause: exception
      culprit: GridSample
      symptom: "RuntimeError: # of # calls fail. #: the kernel of GridSample on WebGpuExecutionProvider: not runnable: the session canno"
      reason: GridSample raises an error.
      accepted:
        - onnx_export::other_opsets_give_the_same[nn.functional.grid_sample-float32]
    - cause: exception
      culprit: MaxPool
      symptom: "RuntimeError: # of # calls fail. #: the kernel of MaxPool on WebGpuExecutionProvider: not runnable: the session cannot r"
      reason: MaxPool raises an error.
      accepted:
        - onnx_export::each_option_survives[{nn.functional.max_pool1d-float32,nn.functional.max_pool2d-float16,nn.functional.max_pool3d-float32}]
        - onnx_export::the_branches_that_no_sample_takes_survive[max_pool2d.unbatched-float32]
    - cause: exception
      culprit: Pow
      symptom: "RuntimeError: # of # calls fail. #: the kernel of Pow on WebGpuExecutionProvider: not runnable: no session: Fail: [ONNXR"
      reason: Pow raises an error.
      accepted:
        - onnx_export::mixed_dtypes_and_python_numbers_survive[pow-float32]
    - cause: exception
      culprit: ReduceMin
      symptom: "RuntimeError: # of # calls fail. #: the kernel of ReduceMin on WebGpuExecutionProvider: not runnable: the session cannot"
      reason: ReduceMin raises an error.
      accepted:
        - onnx_export::empty_operands_survive[{amin-float32,min.reduction_with_dim-float32}]
    - cause: exception
      culprit: Relu
      symptom: "RuntimeError: # of # calls fail. #: the kernel of Relu on WebGpuExecutionProvider: not runnable: no session: Fail: [ONNX"
      reason: Relu raises an error.
      accepted:
        - onnx_export::each_option_survives[nn.functional.relu-int64]
    - cause: exception
      culprit: Resize
      symptom: "RuntimeError: # of # calls fail. #: the kernel of Resize on WebGpuExecutionProvider: not runnable: the session cannot ru"
      reason: Resize raises an error.
      accepted:
        - onnx_export::each_option_survives[nn.functional.interpolate.bilinear-float32]
        - onnx_export::each_option_survives[{_upsample_bilinear2d_aa-float32,nn.functional.interpolate.bicubic-float32}]
        - onnx_export::each_way_to_resize_survives[{interpolate.bicubic.antialias.down_and_up-float32,interpolate.bicubic.antialias.one_row-float32}]
        - onnx_export::each_way_to_resize_survives[{interpolate.bicubic.antialias.scaled-float32,interpolate.bicubic.antialias.scaled_to_one-float32}]
        - onnx_export::each_way_to_resize_survives[{interpolate.bilinear.antialias.down_and_up-float32,interpolate.bilinear.antialias.one_row-float32}]
        - onnx_export::each_way_to_resize_survives[{interpolate.bilinear.antialias.scaled-float32,interpolate.bilinear.antialias.scaled_to_one-float32}]
    - cause: exception
      culprit: ScatterND
      symptom: "RuntimeError: # of # calls fail. #: the kernel of ScatterND on WebGpuExecutionProvider: not runnable: the session cannot"
      reason: ScatterND raises an error.
      accepted:
        - onnx_export::each_option_survives[index_put-float16]
    - cause: exception
      culprit: Tile
      symptom: "RuntimeError: # of # calls fail. #: the kernel of Tile on WebGpuExecutionProvider: not runnable: the session cannot run:"
      reason: Tile raises an error.
      accepted:
        - onnx_export::each_option_survives[tile-float32]
    - cause: exception
      culprit: Unsqueeze
      symptom: "RuntimeError: # of # calls fail. #: the kernel of Unsqueeze on WebGpuExecutionProvider: not runnable: the session cannot"
      reason: Unsqueeze raises an error.
      accepted:
        - onnx_export::a_dynamic_export_takes_other_sizes[nn.functional.group_norm-float32]
    - cause: exception
      culprit: Where
      symptom: "RuntimeError: # of # calls fail. #: the kernel of Where on WebGpuExecutionProvider: not runnable: the session cannot run"
      reason: Where raises an error.
      accepted:
        - onnx_export::mixed_dtypes_and_python_numbers_survive[masked_fill-float32]
    - cause: wrong_result
      culprit: Asinh
      reason: Asinh gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[asinh float16]
    - cause: wrong_result
      culprit: Atanh
      reason: Atanh gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[atanh float16]
    - cause: wrong_result
      culprit: Attention
      reason: Attention gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[attention_23_fullymasked_qk_matmul_output_mode3_zero qk_matmul_output_mode=2]
        - onnx_operators::each_operator_gives_what_onnx_expects[attention_4d_with_past_and_present_qk_matmul_bias_3d_mask_causal]
        - onnx_operators::each_operator_gives_what_onnx_expects[attention_4d_with_past_and_present_qk_matmul_bias_4d_mask_causal]
    - cause: wrong_result
      culprit: AveragePool
      reason: AveragePool gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_dilations_valid auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_dilations_valid auto_pad=SAME_UPPER long]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_dilations_valid auto_pad=SAME_UPPER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_precomputed_same_upper dilations=1,3 ceil_mode=1]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_precomputed_same_upper dilations=1,3]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_precomputed_same_upper dilations=2,1]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_precomputed_same_upper signed dilations=2,1]
    - cause: wrong_result
      culprit: Exp+Log+ReduceMax+ReduceSum+Sub
      reason: Exp+Log+ReduceMax+ReduceSum+Sub gives a wrong result.
      accepted:
        - onnx_operators::each_function_body_gives_what_its_operator_would[logsoftmax_small_log_probability_float64_axis_-{1_expanded,1_expanded_ver18}]
        - onnx_operators::each_function_body_gives_what_its_operator_would[logsoftmax_small_log_probability_float64_axis_0_expanded]
        - onnx_operators::each_function_body_gives_what_its_operator_would[logsoftmax_small_log_probability_float64_axis_0_expanded_ver18]
        - onnx_operators::each_function_body_gives_what_its_operator_would[logsoftmax_small_log_probability_float64_axis_1_expanded]
        - onnx_operators::each_function_body_gives_what_its_operator_would[logsoftmax_small_log_probability_float64_axis_1_expanded_ver18]
    - cause: wrong_result
      culprit: Identity+LogSoftmax+NegativeLogLikelihoodLoss+Reshape+Shape+Transpose
      reason: Identity+LogSoftmax+NegativeLogLikelihoodLoss+Reshape+Shape+Transpose gives a wrong result.
      accepted:
        - onnx_operators::each_function_body_gives_what_its_operator_would[sce_small_loss_float64_sum_expanded]
        - onnx_operators::each_function_body_gives_what_its_operator_would[{sce_small_loss_float64_mean_expanded,sce_small_loss_float64_none_expanded}]
    - cause: wrong_result
      culprit: LogSoftmax
      reason: LogSoftmax gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_expects[logsoftmax_small_log_probability_float32_axis_-1]
        - onnx_operators::each_operator_gives_what_onnx_expects[logsoftmax_small_log_probability_float64_axis_-1]
        - onnx_operators::each_operator_gives_what_onnx_expects[{logsoftmax_small_log_probability_float32_axis_0,logsoftmax_small_log_probability_float32_axis_1}]
        - onnx_operators::each_operator_gives_what_onnx_expects[{logsoftmax_small_log_probability_float64_axis_0,logsoftmax_small_log_probability_float64_axis_1}]
    - cause: wrong_result
      culprit: LpPool
      reason: LpPool gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations auto_pad=SAME_UPPER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations dilations=2,4 auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations signed auto_pad=SAME_UPPER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations strides=1,3 auto_pad=SAME_UPPER]
    - cause: wrong_result
      culprit: SoftmaxCrossEntropyLoss
      reason: SoftmaxCrossEntropyLoss gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_expects[{sce_small_loss_float64_mean,sce_small_loss_float64_none,sce_small_loss_float64_sum}]
    - cause: exception
      culprit: AveragePool
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running AveragePool node. Name:'#' Status Mess"
      reason: AveragePool raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_ceil_last_window_starts_on_pad auto_pad=VALID empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_ceil_last_window_starts_on_pad empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[averagepool_2d_dilations_valid empty strides=1,3]
    - cause: exception
      culprit: Conv
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running Conv node. Name:'#' Status Message: pr"
      reason: Conv raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[conv_with_autopad_same empty constants]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[conv_with_strides_and_asymmetric_padding empty]
    - cause: exception
      culprit: ConvTranspose
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running ConvTranspose node. Name:'#' Status Me"
      reason: ConvTranspose raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[convtranspose_autopad_same empty strides=3,2]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[convtranspose_autopad_same empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[convtranspose_group_2_image_3 empty auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[convtranspose_pad one last empty]
    - cause: exception
      culprit: GlobalMaxPool
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running GlobalMaxPool node. Name:'#' Status Me"
      reason: GlobalMaxPool raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[globalmaxpool_3d empty]
    - cause: exception
      culprit: InstanceNormalization
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running InstanceNormalization node. Name:'' St"
      reason: InstanceNormalization raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[instancenorm_epsilon empty]
    - cause: exception
      culprit: LayerNormalization
      symptom: "InvalidArgument: [ONNXRuntimeError] : # : INVALID_ARGUMENT : Non-zero status code returned while running LayerNormalizat"
      reason: LayerNormalization raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[layer_normalization_3d_axis0_epsilon axis=-{1 one first,1,2}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[layer_normalization_3d_axis0_epsilon axis=1]
    - cause: exception
      culprit: MatMul
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running MatMul node. Name:'' Status Message: m"
      reason: MatMul raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[matmul_bcast empty]
    - cause: exception
      culprit: MaxPool
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running MaxPool node. Name:'#' Status Message:"
      reason: MaxPool raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_2d_precomputed_same_upper ceil_mode=1 empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_3d_dilations long empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{maxpool_2d_precomputed_same_upper float16 empty,maxpool_3d_dilations empty}]
    - cause: exception
      culprit: RMSNormalization
      symptom: "InvalidArgument: [ONNXRuntimeError] : # : INVALID_ARGUMENT : Non-zero status code returned while running RMSNormalizatio"
      reason: RMSNormalization raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[rms_normalization_3d_axis0_epsilon axis=-{1,2}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[rms_normalization_3d_axis0_epsilon axis=1 axis=-2]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[rms_normalization_3d_axis0_epsilon axis=1]
    - cause: exception
      culprit: ReduceMax
      symptom: "RuntimeException: [ONNXRuntimeError] : # : RUNTIME_EXCEPTION : Non-zero status code returned while running ReduceMax nod"
      reason: ReduceMax raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_max_negative_axes_keepdims_example empty]
    - cause: exception
      culprit: ReduceMin
      symptom: "RuntimeException: [ONNXRuntimeError] : # : RUNTIME_EXCEPTION : Non-zero status code returned while running ReduceMin nod"
      reason: ReduceMin raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_min_negative_axes_keepdims_example empty long]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_min_negative_axes_keepdims_example empty]
    - cause: exception
      culprit: Resize
      symptom: "RuntimeException: [ONNXRuntimeError] : # : RUNTIME_EXCEPTION : Non-zero status code returned while running Resize node."
      reason: Resize raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_tf_crop_and_resize_extrapolation_value float16]
    - cause: exception
      culprit: Softmax
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running Softmax node. Name:'' Status Message:"
      reason: Softmax raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{softmax_axis_0 axis=1 empty,softmax_axis_0 empty axis=-1}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{softmax_axis_0 empty far,softmax_axis_0 empty}]
    - cause: exception
      culprit: Split
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running Split node. Name:'' Status Message: In"
      reason: Split raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[split_2d_uneven_split_opset18 axis=-{2 tied,2}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[split_2d_uneven_split_opset18 axis=0]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[split_2d_uneven_split_opset18 float16 axis=-2]
    - cause: exception
      culprit: ThresholdedRelu
      symptom: "RuntimeException: [ONNXRuntimeError] : # : RUNTIME_EXCEPTION : Non-zero status code returned while running ThresholdedRe"
      reason: ThresholdedRelu raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[thresholdedrelu float16]
    - cause: exception
      culprit: TopK
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running TopK node. Name:'' Status Message: pro"
      reason: TopK raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[top_k_smallest empty]
