# An Intel GPU, with an XPU build of torch. On a card without float64, list the dtypes that it has.
# ONNX Runtime stays on the CPU, so its checks are recorded as host-only; with onnxruntime-openvino,
# set providers to [OpenVINOExecutionProvider, CPUExecutionProvider].
device: xpu
