"""One way to compare what ONNX models compute, and to find what is at fault when they differ."""
