# An Intel GPU, with an XPU build of torch. On a card without float64, list the dtypes that it has.
# ONNX Runtime stays on the CPU, so its checks are recorded as host-only; with onnxruntime-openvino,
# set providers to [OpenVINOExecutionProvider, CPUExecutionProvider].
device: xpu
settings:
  env:
    # Or the warning of a CPU fallback does not name its operator.
    PYTORCH_DEBUG_XPU_FALLBACK: 1
  known_failures:
    - check: ["views_and_copies::*_out_of_range_is_an_error", "operators::*_out_of_range_is_an_error"]
      reason: SYCL checks an index with an assert in the kernel, which aborts the process.
      cause: crash
      error: SIGABRT
      link: https://github.com/pytorch/pytorch/issues/142135
