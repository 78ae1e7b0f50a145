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
    - check: "onnx_operators::*[averagepool_1d_dilations_same_*]"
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
    - cause: wrong_result
      culprit: InstanceNormalization
      reason: InstanceNormalization gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[{nn.functional.group_norm-float32,nn.functional.instance_norm-float32}]
        - onnx_export::round_numbers_and_ties_survive[{nn.functional.group_norm-float32,nn.functional.instance_norm-float32}]
        - onnx_export::sizes_of_one_and_arguments_at_their_limits_survive[{nn.functional.group_norm-float32,nn.functional.instance_norm-float32}]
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
    - cause: wrong_result
      culprit: Pow
      reason: Pow gives a wrong result.
      accepted:
        - onnx_export::each_option_survives[pow-int32]
        - onnx_export::mixed_dtypes_and_python_numbers_survive[pow-float32]
        - onnx_export::nan_and_infinities_survive[pow-{float16,float32}]
        - onnx_export::round_numbers_and_ties_survive[pow-{float16,float32}]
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
    - cause: wrong_result
      culprit: Resize
      reason: Resize gives a wrong result.
      accepted:
        - onnx_export::each_way_to_resize_survives[interpolate.nearest.down_and_up-float32]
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
