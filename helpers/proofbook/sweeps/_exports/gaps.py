"""The calls that cannot be exported today, or whose export does not run."""

import functools

from proofbook._records.ids import matches
from proofbook.sweeps._exports.declaring import Declared

_not_exportable = functools.partial(Declared, cause="unsupported")
_not_runnable = functools.partial(Declared, cause="exception")

_NO_TRANSLATION = "The exporter has no translation for the operator, or for one that it is made of."
_NEVER_TRANSLATED = """
    F.fractional_max_pool?d F.interpolate.area F.pdist F.rrelu _segment_reduce.* as_strided_scatter
    cholesky* copysign cummax cummin cumprod digamma empty_permuted erfinv fmax fmin frexp gcd geqrf
    grid_sampler_3d hash_tensor histogram* hypot i0 igamma* index_reduce.* kthvalue lcm lgamma
    linalg.cholesky* linalg.cond linalg.eig* linalg.householder_product linalg.inv* linalg.ldl_*
    linalg.lu* linalg.matrix_rank* linalg.pinv* linalg.qr linalg.slogdet linalg.solve* linalg.svd*
    linalg.tensor* linalg.vander lu lu_* masked.cumprod masked.median masked_select matrix_exp
    median mode mvlgamma.* nanmedian nextafter nonzero_static norm.nuc ormqr pca_lowrank pinverse
    polygamma.* put qr searchsorted special.airy_ai special.*bessel_* special.*_polynomial_*
    special.i0e special.i1* special.ndtri special.polygamma.* special.zeta svd svd_lowrank
    triangular_solve uniform"""


def is_never_translated(name: str) -> bool:
    return matches(name.replace("nn.functional.", "F."), *_NEVER_TRANSLATED.split())


_NOT_EXPORTABLE = [
    _not_exportable(_NO_TRANSLATION, "", _NEVER_TRANSLATED, symptom="No ONNX function found"),
    _not_exportable(
        _NO_TRANSLATION,
        """aten::_adaptive_avg_pool3d aten::_cdist_forward aten::_conj_physical aten::_linalg_svd
        aten::adaptive_max_pool?d aten::constant_pad_nd aten::floor_divide.Scalar
        aten::linalg_inv_ex aten::masked_select
        prims::bessel_i0 prims::scalar_tensor prims::view_of torch_nn::_linear_cross_entropy_*""",
        """F.adaptive_avg_pool3d F.adaptive_max_pool?d cdist combinations fft.fft2 fft.fftn
        fft.ifft2 fft.ifftn fft.ihfft2 fft.ihfftn floor_divide-*int* squeeze.multiple""",
        deeper="""F.linear_cross_entropy.* linalg.matrix_norm linalg.matrix_power
        linalg.norm* signal.windows.kaiser special.xlog1py""",
        symptom="No ONNX function found",
    ),
    _not_exportable(
        _NO_TRANSLATION,
        "aten::scatter.reduce aten::sort.stable",
        "scatter sort",
        deeper="argsort",
        call="reduce=|stable=",
        symptom="No ONNX function found",
    ),
    _not_exportable(
        _NO_TRANSLATION,
        "aten::floor_divide.Scalar aten::sort.stable",
        "",
        deeper="floor_divide sort",
        forms="mixed dynamic",
        symptom="No ONNX function found",
    ),
    _not_exportable(
        "torch.export cannot follow a branch or a size that depends on the values.",
        "",
        """F.ctc_loss F.gaussian_nll_loss F.one_hot allclose corrcoef cov equal linalg.lstsq narrow
        take combinations""",
        deeper="bucketize",
        symptom="raised (DataDependent|DynamicOutputShape|GuardOnDataDependent|PendingUnbacked)",
    ),
    _not_exportable(
        "The translations of amax and amin need a dim.",
        "aten::amax aten::amin",
        "amax amin aminmax",
        deeper="masked.amax masked.amin",
        symptom="Required parameter 'dim'",
    ),
    _not_exportable(
        "The translation does not take this dtype or option.",
        "aten::_to_copy aten::bincount aten::repeat_interleave.Tensor aten::unique_consecutive",
        "bincount chalf repeat_interleave unique_consecutive",
        symptom=r"complex32|with weights|'output_size'|[Nn]ot implemented for|attribute 'to'",
    ),
    _not_exportable(
        "The translation does not take this dtype or option.",
        "aten::histc aten::embedding_renorm aten::scaled_dot_product_attention",
        "histc F.embedding F.scaled_dot_product_attention",
        forms="degenerate",
        symptom="with min == max|division by zero|only 4D query",
    ),
    _not_exportable(
        "torch.export cannot follow a branch or a size that depends on the values.",
        "",
        "F.one_hot",
        forms="degenerate",
        call="num_classes=-1",
        symptom="raised GuardOnDataDependent",
    ),
    _not_exportable(
        "Type promotion fails on a fraction that stands before an integer tensor.",
        "",
        "add sub mul div.no_rounding_mode div.floor_rounding",
        deeper="div.trunc_rounding floor_divide rsub",
        forms="mixed",
        call=r"\(2\.5, int64|rsub\(int32.*, -0\.5",
        symptom="Cannot find a compatible OpOverload",
    ),
    _not_exportable(
        "The translation of cat refuses a list of empty tensors.",
        "aten::cat",
        "tril_indices triu_indices",
        symptom="all None or empty",
    ),
    _not_exportable(
        "Type promotion fails on a fraction less an integer tensor.",
        "aten::rsub.Scalar",
        "rsub-int64 __rsub__-int64",
        symptom="Cannot find a compatible OpOverload",
    ),
    _not_exportable(
        "The translation of index_put does not take a mask of several dimensions after a slice.",
        "aten::index_put",
        "row.inner_mask number.inner_mask",
        forms="programs",
        symptom="does not support None indices",
    ),
    _not_exportable(
        "The optimiser fails on chunks whose size is left open.",
        "optimize()",
        "chunk",
        deeper="unsafe_chunk",
        forms="dynamic",
        symptom="no attribute 'ndim'",
    ),
    _not_exportable(
        "The translation needs a constant, where the padding or the shift depends on a size.",
        "aten::convolution aten::roll",
        "",
        deeper="F.conv?d fft.*fftshift",
        forms="dynamic",
        symptom="Unsupported attribute type",
    ),
    _not_exportable(
        "With open sizes it is traced in another way, which cannot be exported.",
        "",
        "",
        deeper="cauchy cov isin F.linear_cross_entropy* F.nll_loss F.pad.circular",
        forms="dynamic",
        symptom="""int too large|symbolic sizes|aten.searchsorted|GuardOnDataDependent|got Min"""
        "|PendingUnbacked",
    ),
    _not_exportable(
        "The decomposition of diagonal_scatter writes in place.",
        "aten::diagonal_scatter",
        "diagonal_scatter",
        symptom="entirely functional graph",
    ),
]

_CROPS_FIRST = "ONNX's Pad crops before it pads, which can leave no edge to repeat."
_SQUEEZES_ANY = "squeeze of a dimension that is not 1 should change nothing."
_OUTPUT_PADDING = "ConvTranspose refuses an output padding that only the dilation allows."
_NO_KERNEL = "The CPU provider has no kernel for the dtype."

_NOT_RUNNABLE = [
    _not_runnable(
        "Integers are given to an ONNX operator that takes only floats.",
        """aten::ceil aten::floor aten::isfinite aten::isnan aten::round aten::trunc aten::*softmax
        aten::avg_pool?d aten::max_pool* aten::conv* aten::special_erfcx aten::geometric_""",
        """ceil-int64 floor-int64 isfinite-int64 isnan-int64 nansum-int64 round-int64 trunc-int64
        *soft*.with_dtype-int64 F.avg_pool?d-int64 F.max_pool?d-int64 F.conv*-int64 geometric-int64
        F.local_response_norm-int64 special.erfcx-int64""",
        symptom=r"Type 'tensor\(int64\)' of input|RandomUniformLike",
    ),
    _not_runnable(
        "The translation names an axis of a 0-dim tensor, which has none in ONNX.",
        """aten::all.dim aten::any.dim aten::amax aten::amin aten::linalg_vector_norm
        aten::prod.dim_int aten::scatter.src aten::scatter_add aten::topk""",
        """all-float32 any-float32 amax-float32 amin-float32 aminmax-float32 norm prod-float32
        scatter-float32 scatter_add-float32 topk-float32""",
        deeper="masked.normalize",
        call=r"fail\. [\w.]+\(float32\[\]",
        symptom="axis",
    ),
    _not_runnable(
        "Cross entropy with probabilities for targets is translated as if they were classes.",
        "aten::cross_entropy_loss",
        "F.cross_entropy F.linear_cross_entropy*",
        call=r"\(float32\[[^]]*\], float32",
        symptom=r"Type 'tensor\(float\)' of input .*SoftmaxCrossEntropyLoss",
    ),
    _not_runnable(
        "Cross entropy of a lone sample, with no batch, is translated to an invalid Reshape.",
        "aten::cross_entropy_loss",
        "",
        deeper="F.linear_cross_entropy",
        call=r"int64\[\]",
        symptom="Invalid position of 0",
    ),
    _not_runnable(
        _SQUEEZES_ANY,
        "aten::squeeze.dim",
        "squeeze",
        deeper="squeeze_copy",
        symptom="must be 1 instead of",
    ),
    _not_runnable(
        "ONNX's Neg takes no unsigned integers.",
        "aten::neg",
        "neg.uint8",
        forms="programs",
        symptom=r"Type 'tensor\(uint8\)' of input",
    ),
    _not_runnable(
        "ONNX's Einsum does not broadcast an ellipsis of fewer dimensions.",
        "aten::einsum",
        "einsum",
        symptom="Ellipsis (for input|represents)",
    ),
    _not_runnable(
        _CROPS_FIRST,
        "aten::pad",
        "F.pad.replicate_negative",
        symptom="zero effective input extent",
    ),
    _not_runnable(
        "The translation of divide does not promote an integer divisor.",
        "aten::divide.Tensor",
        "masked.std masked.var",
        symptom="bound to different types",
    ),
    _not_runnable(
        "The translation makes an invalid model of an empty tensor.",
        "aten::group_norm aten::split.Tensor",
        "F.group_norm split",
        forms="empty",
        symptom="Invalid Target shape product|SequenceConstruct",
    ),
    _not_runnable(
        _NO_KERNEL,
        "DepthToSpace Gemm Relu Where",
        "addmm*-int64 F.linear-int64 F.pixel_shuffle-int64 F.relu-int64 where-bool",
        symptom="NOT_IMPLEMENTED",
    ),
    _not_runnable(
        "The CPU provider cannot scatter float16 with a sum.",
        "ScatterND ScatterElements",
        "index_put-float16 scatter_add-float16",
        symptom="MLFloat16 data type is not supported",
    ),
    _not_runnable(
        "A sum of booleans is given to Add, which takes none.",
        "aten::add.Tensor",
        "add-bool",
        symptom=r"Type 'tensor\(bool\)' of input",
    ),
    _not_runnable(
        _OUTPUT_PADDING,
        "ConvTranspose",
        "F.conv_transpose2d-float32 F.conv_transpose3d-float32",
        symptom="may be too large for stride",
    ),
    _not_runnable(
        "Dropout refuses to drop everything.",
        "Dropout",
        "F.dropout",
        symptom="ratio must be in the range",
    ),
    _not_runnable(
        "mean with dim=None is translated to a Reshape of nothing.",
        "aten::mean.dim",
        "mean-float32",
        call="dim=None, keepdim=True",
        symptom="input 0 is marked single",
    ),
    _not_runnable(
        "The translation takes the first dimension for a batch.",
        "aten::cross_entropy_loss aten::im2col",
        "F.cross_entropy F.unfold",
        forms="degenerate",
        symptom="Invalid position of 0|Pads has incorrect number",
    ),
    _not_runnable(
        _CROPS_FIRST,
        "aten::pad",
        "F.pad.replicate F.pad.circular",
        forms="degenerate",
        symptom="zero effective input extent",
    ),
    _not_runnable(
        _SQUEEZES_ANY,
        "aten::squeeze.dim",
        "squeeze",
        forms="degenerate",
        symptom="must be 1 instead",
    ),
    _not_runnable(
        _OUTPUT_PADDING,
        "ConvTranspose",
        "F.conv_transpose1d",
        forms="degenerate",
        symptom="may be too large for stride",
    ),
    _not_runnable(
        "The translation does not cast an int32 index, or operands of two dtypes.",
        """aten::index_put aten::index.Tensor aten::repeat_interleave.Tensor aten::stack
        aten::pow.Tensor_Tensor""",
        "index_add index_put __getitem__ repeat_interleave stack pow",
        deeper="ldexp",
        forms="mixed",
        symptom=r"Type 'tensor\((int32|bool)\)' of input|bound to different types",
    ),
    _not_runnable(
        _NO_KERNEL,
        "Where Pow",
        "masked_fill pow",
        deeper="ldexp",
        forms="mixed",
        symptom="NOT_IMPLEMENTED",
    ),
    _not_runnable(
        "repeat_interleave by a size that is left open expands the wrong dimension.",
        "aten::repeat_interleave.self_int",
        "repeat_interleave",
        forms="programs",
        symptom="node_Expand",
    ),
    _not_runnable(
        "ScatterElements needs a source of the index's shape, where torch takes a larger one.",
        "aten::scatter.src",
        "scatter.larger_source",
        forms="programs",
        symptom="Indices (vs|and) updates",
    ),
    _not_runnable(
        "cat keeps an empty vector among tensors of another rank.",
        "aten::cat",
        "cat.empty_vector",
        forms="programs",
        symptom="must have same rank",
    ),
    _not_runnable(
        "The translation of an LSTM ignores its projection.",
        "aten::lstm.input",
        "lstm.projected",
        forms="programs",
        symptom="initial_c must have shape",
    ),
    _not_runnable(
        "The runtime has no kernels for the random operators of opset 22.",
        "",
        "",
        deeper="""bernoulli cauchy exponential geometric log_normal multinomial normal* rand*
        F.*dropout*""",
        forms="opsets",
        symptom=r"NOT_IMPLEMENTED.*\(22\)",
    ),
    _not_runnable(
        "The model keeps a size from the example.",
        "",
        "",
        deeper="F.conv3d kron linalg.multi_dot fft.hfft*",
        forms="dynamic",
        symptom="bias must be a 1D|node_(_unsafe_)?view|Shape mismatch attempting|OutputMLV",
    ),
    _not_runnable(
        "With open sizes, the decomposition makes an invalid graph.",
        "",
        "",
        deeper="F.adaptive_avg_pool?d masked.std",
        forms="dynamic",
        symptom="'floordiv_\\d+' is not a graph input|bound to different types",
    ),
]

GAPS = [*_NOT_EXPORTABLE, *_NOT_RUNNABLE]
