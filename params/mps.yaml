# An Apple GPU. ONNX Runtime stays on the CPU, so its checks are recorded as host-only; to try
# Core ML, set providers to [CoreMLExecutionProvider, CPUExecutionProvider].
device: mps
settings:
  # Metal has no float64.
  dtypes: [float32, float16, bfloat16, complex64, int64, int32, int16, int8, uint8, bool]
