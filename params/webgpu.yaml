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
    # Of onnx_export, 18 operators were run. Others may fail in these ways, or in new ones.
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
