# An NVIDIA GPU, with a CUDA build of torch. The ONNX notebooks also need onnxruntime-gpu.
device: cuda
settings:
  env:
    # TensorFloat-32 keeps 10 bits of a float32, and is on by default in cuDNN and ONNX Runtime.
    NVIDIA_TF32_OVERRIDE: 0
  providers: [CUDAExecutionProvider, CPUExecutionProvider]
  provider_options:
    CUDAExecutionProvider: {use_tf32: 0}
  known_failures:
    - check: views_and_copies::*_out_of_range_is_an_error
      reason: CUDA checks an index with a device-side assert, which leaves the device unusable.
      error: device-side assert
