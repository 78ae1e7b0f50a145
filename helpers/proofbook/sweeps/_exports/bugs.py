"""The wrong values that the sweep finds today. docs/export-bugs.md has an example of each."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from proofbook.sweeps._exports.declaring import Declared
from proofbook.sweeps._exports.program_bugs import ANTIALIASED, IN_FLOAT64, OF_PROGRAMS


def a_plain_scatter(x: Tensor, dim: int, index: Tensor, source: Tensor, *_: Any, **__: Any) -> Any:
    return x.scatter(dim, index, source)


def the_floor_of_the_rounded_quotient(x: Tensor, y: Any, **_: Any) -> Any:
    return (x / y).floor()


def the_quotient_in_float32(x: Tensor, y: Any, *, rounding_mode: str) -> Any:
    quotient = x.float() / y
    return (quotient.floor() if rounding_mode == "floor" else quotient.trunc()).long()


def what_the_floor_of_the_rounded_quotient_leaves(x: Any, y: Any) -> Any:
    return x - (x / y).floor() * y


def the_plain_average(x: Tensor, *args: Any, divisor_override: Any = None, **more: Any) -> Any:
    pool = functional.avg_pool3d if x.dim() == 5 else functional.avg_pool2d
    return pool(x, *args[:5], **more)


def the_log_of_a_sum_that_overflows(x: Tensor, y: Tensor) -> Any:
    return (x.exp() + y.exp()).log()


def the_layer_in_eval_mode(x: Tensor, *args: Any, **more: Any) -> Any:
    if "training" in more:
        return functional.batch_norm(x, *args, **{**more, "training": False})
    return torch.ops.aten.native_batch_norm(x, *args[:4], False, *args[5:])


def the_loss_without_smoothing(*args: Any, label_smoothing: float = 0, **more: Any) -> Any:
    return functional.cross_entropy(*args, **more)


def the_loss_without_weights(*args: Any, weight: Any = None, **more: Any) -> Any:
    return functional.l1_loss(*args, **more)


_NAN, _INFINITE = "with NaN operands", "with infinite operands"
_THROUGH_FLOAT32 = "A value for a float64 tensor passes through float32."
_DIVISOR = r"divisor_override=-?\d|(True|False), -?\d+\)"
_DROPS_NAN = r"got -?\d\S*, expected nan"

_OF_TRANSLATIONS = [
    Declared(
        'scatter_reduce with "mean" overwrites.',
        "aten::scatter_reduce.two",
        "scatter_reduce.mean",
        forms="usual awkward",
        instead=a_plain_scatter,
        link="https://github.com/onnx/onnx/issues/5100",
    ),
    Declared(
        'scatter_reduce with "mean" overwrites.',
        "aten::scatter_reduce.two",
        "",
        deeper="scatter_reduce.mean",
        forms="degenerate",
        instead=a_plain_scatter,
    ),
    Declared(
        "Floor division takes the floor of a quotient that has been rounded, or is infinite.",
        "aten::floor_divide aten::div.Tensor_mode",
        "floor_divide-float32 div.floor_rounding-float32",
        forms="special awkward",
        instead=the_floor_of_the_rounded_quotient,
        link="https://github.com/microsoft/onnxscript/issues/989",
    ),
    Declared(
        "Floor division takes the floor of a quotient that has been rounded, or is infinite.",
        "aten::div.Tensor_mode",
        "div.floor_rounding-float16",
        forms="special awkward",
        instead=the_floor_of_the_rounded_quotient,
        may_pass=True,  # the CPU provider keeps the quotient in float32
    ),
    Declared(
        "div with a rounding_mode divides integers in float32.",
        "aten::div.Tensor_mode",
        "div.floor_rounding-int64 div.trunc_rounding-int64",
        forms="awkward",
        instead=the_quotient_in_float32,
    ),
    Declared(
        "A size is divided as in C, so a negative quotient is rounded up.",
        "",
        "negative_floor",
        forms="programs",
        symptom=r"the decomposition: .*\(error 1,",
    ),
    Declared(
        "The last result of a model stays in the float32 in which it was computed.",
        "aten::abs aten::sum aten::cumsum aten::amax aten::amin",
        "abs-float16 sum-float16 cumsum-float16",
        deeper="amax-float16 amin-float16",
        symptom="got dtype torch.float32, expected torch.float16",
    ),
    Declared(
        "A shift of uint8 gives int8.",
        "aten::bitwise_left_shift.Tensor aten::bitwise_right_shift.Tensor",
        "bitwise_*_shift-uint8",
        symptom="got dtype torch.int8",
    ),
    Declared(
        "any of uint8 gives a bool, where torch gives uint8.",
        "aten::any",
        "any-uint8",
        symptom="got dtype torch.bool",
    ),
    Declared(
        "log2 and log10 of float64 divide by a constant that has only float32's digits.",
        "aten::log2 aten::log10",
        "log2-float64 log10-float64",
        symptom=r"error \S+e-0[89]",
    ),
    Declared(
        "From opset 21 the variance of a group is taken in one pass, and loses digits.",
        "aten::group_norm",
        "F.group_norm",
        forms="opsets",
        symptom=r"error \S+e-05",
        may_pass=True,  # by how much depends on the provider's rounding
    ),
    Declared(
        "remainder is built on that floor division.",
        "aten::remainder",
        "remainder-float32 remainder-float16",
        forms="special awkward",
        instead=what_the_floor_of_the_rounded_quotient_leaves,
    ),
    Declared(
        "Average pooling ignores divisor_override.",
        "aten::avg_pool2d aten::avg_pool3d",
        "F.avg_pool2d-float32 F.avg_pool3d-float32",
        call=_DIVISOR,
        instead=the_plain_average,
    ),
    Declared(
        "Average pooling ignores divisor_override.",
        "aten::avg_pool2d aten::avg_pool3d",
        "F.avg_pool2d-float32",
        deeper="F.avg_pool3d-float32",
        forms="opsets",
        call=_DIVISOR,
        instead=the_plain_average,
    ),
    Declared(
        "Batch normalisation with training=True uses the running statistics.",
        "aten::_native_batch_norm_legit_functional",
        "F.batch_norm native_batch_norm _native_batch_norm_legit",
        call="True",
        instead=the_layer_in_eval_mode,
    ),
    Declared(
        "logaddexp overflows where exp does.",
        "aten::logaddexp",
        "logaddexp",
        forms="awkward",
        instead=the_log_of_a_sum_that_overflows,
    ),
    Declared(
        "Attention does not give 0 for a query whose keys are all masked.",
        "aten::scaled_dot_product_attention",
        "F.scaled_dot_product_attention",
        forms="special",
        call="with wholly masked operands",
        symptom=": 128 of 384 .*expected 0 ",
        link="https://github.com/microsoft/onnxscript/issues/2479",
    ),
    Declared(
        "atan2(0, x) is -π for a negative x.",
        "aten::atan2",
        "atan2-int64",
        symptom=r"got -3\.14159\d*, expected 3\.14159",
    ),
    Declared(
        "atan2(0, x) is -π for a negative x.",
        "aten::atan2",
        "atan2",
        forms="awkward",
        symptom=r": 4 of 196 .*got -3\.14[01]\d*, expected 3\.14",
    ),
    Declared(
        "atan2(0, x) is -π for a negative x.",
        "aten::atan2",
        "",
        deeper="atan2",
        forms="mixed",
        symptom=r"got -3\.14159\d*, expected 3\.14159",
    ),
    Declared(
        "atan2 gives 0 for a NaN and for two infinities, and -π for 0 and a negative x.",
        "aten::atan2",
        "atan2",
        forms="special",
        symptom=r": 60 of 196 .*got 0, expected nan|: 26 of 196 .*got -3\.14[01]",
    ),
    Declared(
        "A diagonal is taken by multiplying with a mask, so a NaN beside it spreads to it.",
        "aten::diagonal aten::diagonal_copy",
        "diag diagonal diagonal_copy trace",
        forms="special",
        call=_NAN,
        symptom=r"got nan, expected -?\d",
    ),
    Declared(
        "logcumsumexp subtracts the largest element, even if that is infinite.",
        "aten::logcumsumexp",
        "logcumsumexp",
        forms="special",
        call=_INFINITE,
        symptom="got nan, expected",
    ),
    Declared(
        "logcumsumexp subtracts the largest element of all, so a NaN spoils the sums before it.",
        "aten::logcumsumexp",
        "logcumsumexp",
        forms="special",
        call=_NAN,
        symptom="got nan, expected",
        may_pass=True,  # the CPU provider's ReduceMax drops that NaN
    ),
    Declared(
        "logsigmoid takes the log of a sigmoid that has become 0.",
        "aten::log_sigmoid",
        "F.logsigmoid",
        forms="awkward",
        call="with far operands",
        symptom="got -inf, expected",
        may_pass=True,  # it is not tried where Sigmoid fails on the usual operands
    ),
    Declared(
        "The translation compares, and so turns NaN into a number.",
        "aten::angle aten::logit aten::xlogy",
        "angle logit xlogy",
        forms="special",
        call=_NAN,
        symptom=rf": (4|28) of 196 .*{_DROPS_NAN}",
    ),
    Declared(
        "sign and heaviside of NaN are 0 in torch, and not in the export.",
        "aten::sign aten::heaviside",
        "sign-float32 sgn heaviside",
        forms="special",
        call=_NAN,
        symptom=r": 28 of 196 .*expected 0 ",
    ),
    Declared(
        "sign and heaviside of NaN are 0 in torch, and not in the export.",
        "aten::sign",
        "sign-float16",
        forms="special",
        call=_NAN,
        symptom=r": 28 of 196 .*expected 0 ",
        may_pass=True,  # the CPU provider's kernel for float16 gives 0
    ),
    Declared(
        "A vector norm takes its powers in float16, which overflows.",
        "aten::linalg_vector_norm",
        "linalg.vector_norm-float16",
        forms="usual awkward",
        symptom="got inf, expected",
        may_pass=True,  # the CPU provider keeps them in float32
    ),
    Declared(
        "any of no elements is true.",
        "aten::any",
        "any",
        forms="empty",
        symptom="got True, expected False",
    ),
    Declared(
        ANTIALIASED,
        "aten::_upsample_bilinear2d_aa",
        "_upsample_bilinear2d_aa-float32",
        call=r"scale_factors=\(0\.8, 1\.0\)|scales_h=1\.7",
        symptom=r"got -?\d",
    ),
    Declared(
        "erfcx multiplies by 1 - erf(x), which is 0 from about 4 on.",
        "aten::special_erfcx",
        "special.erfcx special.log_ndtr",
        symptom="got (0|-inf), expected",
    ),
    Declared(
        "log1p adds 1 first, and loses the digits of a small operand.",
        "aten::log1p",
        "special.xlog1py",
        forms="awkward",
        call="with far operands",
        symptom=r"got -?1\.210\d*, expected -?1\.209",
    ),
    Declared(
        _THROUGH_FLOAT32,
        "aten::full_like aten::new_full",
        "full_like-float32 new_full-float32",
        call="dtype=torch.float64",
        symptom=r"error \S+e-0[789]",
    ),
    Declared(
        _THROUGH_FLOAT32,
        "aten::full_like",
        "",
        deeper="full_like",
        forms="dynamic",
        call="dtype=torch.float64",
        symptom=r"error \S+e-0[789]",
    ),
    Declared(
        "angle of integers gives integers.",
        "aten::angle",
        "angle-int64",
        symptom="got dtype torch.int64",
    ),
    Declared(
        "copy_ does not broadcast its source.",
        "aten::copy",
        "linalg.matrix_power",
        symptom=r"got shape \(2, 2\), expected \(2, 2, 2\)",
    ),
    Declared(
        "With no dim, keepdim is ignored.",
        "aten::linalg_vector_norm aten::argmax aten::argmin",
        "linalg.vector_norm-float32 norm norm.inf argmax-float32 argmin-float32",
        deeper="linalg.norm.subgradients_at_zero",
        call=r"(dim=None|, 0|, -inf), keepdim=True",
        symptom=r"got shape \((1,)?\)",
    ),
    Declared(
        "Cross entropy ignores label_smoothing.",
        "aten::cross_entropy_loss",
        "F.cross_entropy",
        call="label_smoothing",
        instead=the_loss_without_smoothing,
    ),
    Declared(
        "While it is traced, l1_loss drops its weight.",
        "",
        "F.l1_loss",
        call="weight=",
        instead=the_loss_without_weights,
    ),
    Declared(
        ANTIALIASED,
        "aten::_upsample_bilinear2d_aa aten::_upsample_bicubic2d_aa",
        "F.interpolate.bilinear-float32 F.interpolate.bicubic",
        call="align_corners=True, antialias=True",
        symptom=": 72 of 72 ",
    ),
    Declared(
        _THROUGH_FLOAT32,
        "aten::full aten::celu",
        "full-float64 F.celu-float64",
        symptom=r"error \S+e-0[789]",
    ),
    Declared(
        _THROUGH_FLOAT32,
        "aten::scalar_tensor aten::masked_fill.Scalar",
        "add sub mul remainder clamp clamp_max masked_fill where",
        deeper="clamp_min div.no_rounding_mode fmod rsub xlogy",
        forms="mixed",
        call=r"\(float64.*, 0\.1",
        symptom=r"error \S+e-0[6789]",
    ),
    Declared(
        "pow of two tensors keeps the dtype of its base.",
        "aten::pow.Tensor_Tensor",
        "pow",
        forms="mixed",
        symptom="got dtype torch.(int64|int32|float16|float32), expected",
    ),
    Declared(
        "The translation compares with 0, and so misses the sign of a zero.",
        "aten::atan2 aten::signbit",
        "atan2-float32 signbit-float32",
        forms="awkward",
        call="with negative zero operands",
        symptom=": 70 of 196 ",
    ),
    Declared(
        "logcumsumexp subtracts the largest element of all, so the sums before it can vanish.",
        "aten::logcumsumexp",
        "logcumsumexp",
        forms="awkward",
        call="with spread operands",
        symptom="got -inf, expected",
    ),
    Declared(
        "logcumsumexp subtracts the largest element of all, so the sums before it can vanish.",
        "aten::logcumsumexp",
        "",
        deeper="logcumsumexp",
        forms="dynamic",
        symptom="got -inf, expected",
    ),
    Declared(
        "The decomposition keeps a size, or a choice by size, from the example.",
        "aten::diff aten::take_along_dim aten::mul.Tensor",
        "",
        deeper="diff take_along_dim F.interpolate.nearest-exact",
        forms="dynamic",
        symptom="got shape|elements differ",
    ),
    Declared(
        "An inverse real transform keeps the length of the example's signal.",
        "DFT",
        "",
        deeper="fft.hfft fft.irfft",
        forms="dynamic",
        call="n=10",
        symptom="elements differ",
    ),
]

_OF_KERNELS = [
    Declared(
        IN_FLOAT64,
        "ReduceSum",
        "sum-int64",
        forms="awkward",
        symptom=r"got (\d{14})\d+, expected \1",
    ),
    Declared(
        "DFT loses two digits on a length that is no power of 2.",
        "STFT",
        "stft",
        forms="degenerate",
        call="n_fft=100",
        symptom=r"error 0\.00",
        may_pass=True,
    ),
    Declared(
        "ReduceMax and ReduceMin drop a NaN, depending on where it stands.",
        "ReduceMax ReduceMin",
        "amax amin aminmax m??.reduction_* norm.inf F.adaptive_max_pool?d",
        forms="special",
        call=_NAN,
        symptom=_DROPS_NAN,
        link="https://github.com/microsoft/onnxruntime/issues/10514",
    ),
    Declared(
        "ReduceMax and ReduceMin drop a NaN, depending on where it stands.",
        "ReduceMax",
        "",
        deeper="renorm",
        forms="special",
        call=f", inf, .*{_NAN}",
    ),
    Declared(
        "ReduceMax and ReduceMin drop a NaN, depending on where it stands.",
        "ReduceMax ReduceMin",
        "",
        deeper="masked.amax masked.amin",
        symptom=_DROPS_NAN,
    ),
    Declared(
        "ArgMax and ArgMin pass over a NaN, where torch points at it.",
        "ArgMax ArgMin",
        "argmax argmin",
        forms="special",
        call=_NAN,
    ),
    Declared(
        "ArgMax and ArgMin pass over a NaN, where torch points at it.",
        "ArgMax ArgMin",
        "masked.argmax-float32",
        deeper="masked.argmin-float32",
    ),
    Declared(
        "MaxPool, and ScatterElements with max or min, drop a NaN.",
        "MaxPool ScatterElements",
        "F.max_pool?d scatter_reduce.am??-float32",
        deeper="scatter_reduce.amax-float16",
        forms="special",
        call=_NAN,
        symptom=_DROPS_NAN,
    ),
    Declared(
        "MaxPool of nothing but minus infinity is the lowest float.",
        "MaxPool",
        "F.max_pool?d",
        forms="special",
        call=_INFINITE,
        symptom=r"got -3\.40282347e\+38, expected -inf",
    ),
    Declared(
        "A long float32 sum is a running one, and drifts.",
        "ReduceSum ReduceMean",
        "sum mean",
        forms="long",
        symptom=r"got (52[345]\d\d\.|0\.1000|0\.0999)",
        may_pass=True,  # by how much depends on the width of the build's vectors
        link="https://github.com/microsoft/onnxruntime/issues/28450",
    ),
    Declared(
        "ReduceMean of no elements is 0, where torch gives NaN.",
        "ReduceMean",
        "mean var var.unbiased var_mean std std.unbiased std_mean F.mse_loss",
        forms="empty",
        symptom="got -?0, expected nan",
    ),
    Declared(
        "Sigmoid is only right to about 1e-7, so the log of a small one has few right digits.",
        "Sigmoid",
        "F.logsigmoid F.multilabel_soft_margin_loss F.binary_cross_entropy_with_logits",
        symptom=r"error (0\.00|\S+e-)",
        may_pass=True,  # each processor has its own approximation
    ),
    Declared(
        "DFT loses two digits on a length that is no power of 2.",
        "*DFT*",
        "fft.*",
        symptom=r"error (0\.000|\S+e-)",
        may_pass=True,
    ),
    Declared(
        "NonZero takes a 0-dim tensor for a vector.",
        "NonZero",
        "nonzero-float32",
        call=r"\(float32\[\]",
        symptom=r"got shape \(\d, 1\)",
    ),
]

# Seen in 1.24.1. They matter in a vendor's build, whose provider leaves nodes to the CPU's.
_OF_OLDER_KERNELS = [
    Declared(
        "DFT has no inverse of a one-sided transform.",
        "DFT",
        "fft.*",
        cause="exception",
        forms="usual opsets programs",
        symptom="is_onesided and inverse",
        fixed=True,
    ),
    Declared(
        "TopK passes over a NaN, which torch takes for the largest value.",
        "TopK",
        "topk sort argsort msort",
        forms="special",
        call=_NAN,
        fixed=True,
    ),
    Declared(
        "A reduction of an empty tensor ignores a negative axis.",
        "Reduce* ArgMax ArgMin",
        "*",
        forms="empty",
        call="dim=-1",
        symptom="got shape",
        fixed=True,
    ),
    Declared(
        "ReduceMin of int64 goes wrong on values past 2**31.",
        "ReduceMin",
        "amin-int64 min.reduction_*-int64",
        forms="awkward",
        call="with wide operands",
        fixed=True,
    ),
    Declared(
        "ReduceLogSumExp of an infinity is NaN.",
        "ReduceLogSumExp",
        "logsumexp",
        forms="special",
        call=_INFINITE,
        symptom="got nan, expected -?inf",
        fixed=True,
    ),
    Declared(
        "LayerNormalization takes the variance in one pass, and loses it far from zero.",
        "LayerNormalization",
        "F.layer_norm-float32",
        forms="awkward",
        call="with shifted operands",
        fixed=True,
    ),
    Declared(
        "ReduceMin of no integers is not the largest one, so all of nothing is false.",
        "ReduceMin",
        "all",
        forms="empty",
        symptom="got False, expected True",
        fixed=True,
    ),
    Declared(
        "MatMul of an empty vector leaves its result unset.",
        "MatMul",
        "matmul",
        forms="empty",
        symptom="expected 0",
        fixed=True,
    ),
    Declared(
        "MatMul refuses a matrix with no rows beside a vector.",
        "MatMul",
        "mv",
        cause="exception",
        forms="empty",
        symptom="cannot broadcast on dim 0",
        fixed=True,
    ),
]

BUGS = [*_OF_TRANSLATIONS, *OF_PROGRAMS, *_OF_KERNELS, *_OF_OLDER_KERNELS]
