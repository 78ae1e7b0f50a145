# An Ascend NPU, with torch_npu. The ONNX notebooks also need onnxruntime-cann.
device: npu
settings:
  backend: torch_npu
  compiler: npu # TorchAir. With triton-ascend installed, inductor is another choice.
  env:
    # Loaded as the backend instead, its own Module.to can be kept away from the host's modules.
    TORCH_DEVICE_BACKEND_AUTOLOAD: 0
  switches:
    # HF32 keeps fewer bits of a float32, and is on by default for convolutions.
    torch.npu.conv.allow_hf32: false
  timeout: 600 # operators are compiled on first use
  # torch_npu stores float64 as float32, so float64 is not among them.
  dtypes: [float32, float16, bfloat16, int64, int32, int16, int8, uint8, bool]
  providers: [CANNExecutionProvider, CPUExecutionProvider]
  provider_options:
    CANNExecutionProvider:
      # By default it computes float32 in float16, and takes the faster of two kernels.
      precision_mode: must_keep_origin_dtype
      op_select_impl_mode: high_precision
      # Or it saves each compiled graph in the working folder, and later loads one of the same name.
      dump_om_model: 0
