"""The wrong values that the programs and layers of the notebook find today."""

import functools

from proofbook.sweeps._exports.declaring import Declared

ANTIALIASED = "Antialiased resizing ignores its scales, and aligns corners in another way."
IN_FLOAT64 = "ReduceSum and Pow of int64 compute in float64, and round past 2**53."

_in_a_program = functools.partial(Declared, forms="programs")
OF_PROGRAMS = [
    _in_a_program(
        ANTIALIASED,
        "aten::_upsample_bilinear2d_aa aten::_upsample_bicubic2d_aa",
        "interpolate.*.antialias.scaled interpolate.*.antialias.scaled_to_one",
        symptom=r": (208 of 208|36 of 36) .*got -?\d",
    ),
    _in_a_program(
        "copy_ does not broadcast its source.",
        "aten::copy",
        "copy.broadcast",
        symptom=r"got shape \(6,\)",
    ),
    _in_a_program(
        "Beside a mask, an index is taken for a mask too.",
        "aten::index.Tensor",
        "index.mask_and_index",
        symptom=": 6 of 6 ",
    ),
    _in_a_program(
        "Without a dim, cross takes the last dimension, and not the first of size 3.",
        "aten::cross",
        "cross.no_dim",
        symptom=": 9 of 9 ",
    ),
    _in_a_program(
        "ONNX's Hamming window has 25/46 where torch's has 0.54.",
        "aten::hamming_window",
        "hamming_window",
        symptom=r"got 0\.08695",
    ),
    _in_a_program(
        "With beta=0, baddbmm still reads the tensor that it should ignore.",
        "aten::baddbmm",
        "baddbmm.ignored_nan",
        symptom="got nan",
    ),
    _in_a_program(
        "all and any over an empty list of dimensions reduce over all of them.",
        "aten::all.dims aten::any.dims",
        "all.no_dims any.no_dims",
        symptom=r"got shape \(\)",
    ),
    _in_a_program(
        "elu applies input_scale to positive values too.",
        "aten::elu",
        "elu.scaled",
        symptom=r"got 5\.7317\d*, expected 2\.8658",
    ),
    _in_a_program(
        "erfc, expm1 and log1p add or subtract 1, and lose the digits that they exist to keep.",
        "aten::erfc aten::expm1 aten::log1p",
        "erfc.tail expm1.small log1p.small",
        symptom=r"\(error 0\.[01]",
    ),
    _in_a_program(
        "With an eps above one half, logit clamps to the other bound.",
        "aten::logit",
        "logit.crossed",
        symptom=r"got -0\.8472\d*, expected 0\.8472",
    ),
    _in_a_program(
        "mean along a dim casts to its dtype last, so integers are divided as integers.",
        "aten::mean.dim",
        "mean.dtype.dim",
        symptom=r"got 3, expected 3\.6666",
    ),
    _in_a_program(
        "Attention takes the square root of its scale, even of a negative one.",
        "aten::scaled_dot_product_attention",
        "scaled_dot_product_attention.negative_scale",
        symptom="got nan",
    ),
    _in_a_program(
        "A constant of 1e-8 or less is taken for 0, and is not added.",
        "optimize()",
        "add.tiny",
        symptom="got -inf",
    ),
    _in_a_program(
        "A scatter to every row in order is replaced by its updates, even if it should add them.",
        "optimize()",
        "index_put.all_rows",
        symptom=": 48 of 48 ",
    ),
    _in_a_program(
        "Two clamps whose ranges do not meet are fused into one with the wrong bound.",
        "optimize()",
        "hardtanh.twice",
        symptom=r"got -0\.5, expected 1 ",
    ),
    _in_a_program(
        "Resize divides by a rounded scale, and so can take the pixel before the nearest.",
        "Resize",
        "interpolate.nearest.down_and_up",
        symptom=": 46 of 184 ",
    ),
    _in_a_program(
        IN_FLOAT64,
        "Pow",
        "pow.wide",
        symptom="got 50031545098999704",
    ),
]
