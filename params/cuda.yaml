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
  known_failures:
    - check: ["views_and_copies::*_out_of_range_is_an_error", "operators::*_out_of_range_is_an_error"]
      reason: CUDA checks an index with a device-side assert, which leaves the device unusable.
      error: device-side assert
    - check:
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[gcd-*]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[lcm-*]
        - operators::a_0_dim_operand_on_the_host_is_read_at_its_offset[igamma*]
      reason: These kernels take no scalar from the host, and meet one with an internal assert.
      error: expected a CUDA device but found cpu
