"""Loading, running and judging ONNX's tests of single operators."""
