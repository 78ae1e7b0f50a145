"""The names that ONNX Runtime's optimisers answer to in `disabled_optimizers`."""

import functools
import os
import re
import tempfile

import onnx.parser

import onnxruntime

# No log names the rules inside a rule-based transformer. An unknown name is ignored.
_RULES = {
    "Level1_RuleBasedTransformer": """
        EliminateIdentity EliminateSlice UnsqueezeElimination EliminateDropout ExpandElimination
        CastElimination PreShapeNodeElimination NoopElimination DivMulFusion FuseReluClip
        GemmSumFusion GemmTransposeFusion NotWhereFusion ConvAddFusion ConvMulFusion ConvBNFusion
        Pad_Fusion MatMul_BatchNormalization_Fusion LabelEncoderFusion""",
    "Level2_RuleBasedTransformer": "ClipQuantRewrite ReluQuantRewrite",
}


@functools.cache
def installed_optimizers() -> tuple[str, ...]:
    """The transformers that a CPU session logs, in order, with a rule-based one as its rules."""
    header = '<ir_version: 8, opset_import: ["": 18]>'
    model = onnx.parser.parse_model(header + "g (float[1] x) => (float[1] y) { y = Abs(x) }")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 1
    with tempfile.TemporaryFile() as log:
        # The log is written by C++, straight to the file descriptor.
        stderr = os.dup(2)
        os.dup2(log.fileno(), 2)
        try:
            onnxruntime.InferenceSession(
                model.SerializeToString(), options, providers=["CPUExecutionProvider"]
            )
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)
        log.seek(0)
        logged = re.findall(r"GraphTransformer (\w+) modified", log.read().decode(errors="replace"))
    return tuple(dict.fromkeys(name for each in logged for name in _RULES.get(each, each).split()))
