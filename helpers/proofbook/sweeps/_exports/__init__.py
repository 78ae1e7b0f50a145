"""OpInfo's calls through `torch.onnx.export` and a session, against eager."""
