"""Inside the kernel: ONNX graphs, ONNX Runtime sessions, and judging what they compute."""
