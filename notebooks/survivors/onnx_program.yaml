torch.onnx._internal.exporter._onnx_program.ONNXProgram.__call__:
  "drop raise AssertionError('_inference_session must be non-None')":
    Unreachable. The line before has just opened a session, or raised.
torch.onnx._internal.exporter._onnx_program.ONNXProgram.initialize_inference_session:
  "drop external_data=True from self.save()": &past_the_limit
    Equivalent. This branch runs only past the size limit, where save uses external data anyway.
  "True -> False in external_data=True": *past_the_limit
torch.onnx._internal.exporter._onnx_program.ONNXProgram.release:
  "drop self._tempdir = None":
    Equivalent. Cleaning up a temporary folder a second time does nothing.
