"""Following a user's model from eager PyTorch to ONNX Runtime, stage by stage."""
