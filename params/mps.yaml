# An Apple GPU. ONNX Runtime stays on the CPU, so its checks are recorded as host-only; to try
# Core ML, set providers to [CoreMLExecutionProvider, CPUExecutionProvider].
device: mps
settings:
  # Metal has no float64.
  dtypes: [float32, float16, bfloat16, complex64, int64, int32, int16, int8, uint8, bool]
  known_failures:
    - check:
        - dtypes::subnormals_are_not_flushed_to_zero[float32]
        - dtypes::subnormals_are_not_flushed_to_zero[bfloat16]
      reason: Apple's GPUs flush subnormals to zero, except in float16.
      cause: wrong_result
      error: got (-?0|False),
      link: https://github.com/pytorch/pytorch/issues/125051
    - check: "device_runtime::a_source_may_be_overwritten_when_the_call_returns[pageable-non_blocking]"
      reason: >-
        Unlike CUDA, MPS makes no copy of a pageable source, and reads it when the upload's turn
        comes. Wait before you refill the buffer.
      cause: wrong_result
      may_pass: true # if the upload wins the race
