"""What a backend must bring besides kernels: an autocast policy, recurrent cells, `.data`."""

from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch.utils._pytree import tree_map_only

from proofbook.simulator import NAME

# The policy follows CUDA's: products run in the low precision, sums and losses in float32.
LOW_PRECISION = """
    addbmm addmm addmv addr baddbmm bmm conv1d conv2d conv3d conv_transpose1d
    conv_transpose2d.input conv_transpose3d.input convolution einsum gru_cell linalg_multi_dot
    linalg_vecdot linear lstm_cell matmul mm mv prelu rnn_relu_cell rnn_tanh_cell
    scaled_dot_product_attention _thnn_fused_gru_cell _thnn_fused_lstm_cell
""".split()  # noqa: SIM905
FLOAT32 = """
    binary_cross_entropy_with_logits cdist cosine_similarity cumprod cumsum exp expm1 group_norm
    huber_loss kl_div l1_loss layer_norm linalg_vector_norm log log10 log1p log2 log_softmax.int
    logsumexp mse_loss nll_loss nll_loss2d pow.Tensor_Scalar pow.Tensor_Tensor prod prod.dim_int
    reciprocal rms_norm rsqrt smooth_l1_loss softmax.int softplus sum sum.dim_IntList
""".split()  # noqa: SIM905

_AUTOCAST = torch._C.DispatchKeySet(torch._C._dispatch_key_parse("AutocastPrivateUse1"))


def autocast(
    op: OpOverload[..., Any], dtype: torch.dtype | None, /, *args: Any, **kwargs: Any
) -> Any:
    """Run `op` with its floating operands cast to `dtype`, or else to the autocast dtype."""

    def cast(tensor: Tensor) -> Tensor:
        eligible = tensor.is_floating_point() and tensor.dtype != torch.float64
        if eligible and tensor.device.type == NAME:
            return tensor.to(dtype or torch.get_autocast_dtype(NAME))
        return tensor

    with torch._C._ExcludeDispatchKeyGuard(_AUTOCAST):
        return op(*tree_map_only(Tensor, cast, args), **kwargs)


def can_swap_data(tensor: Tensor, data: Tensor) -> Any:
    """Allow `tensor.data = data` across host and device, so that `Module.to` keeps its ties."""
    if all(t.layout == torch.strided and t.device.type in ("cpu", NAME) for t in (tensor, data)):
        return True
    return torch.ops.aten._has_compatible_shallow_copy_type.default.decompose(tensor, data)


def _biased(gates: Tensor, bias: Tensor | None) -> Tensor:
    return gates if bias is None else gates + bias


def lstm_cell(
    inputs: Tensor,
    hidden: Tensor,
    cell: Tensor,
    input_bias: Tensor | None = None,
    hidden_bias: Tensor | None = None,
) -> tuple[Tensor, Tensor, Tensor]:
    """`_thnn_fused_lstm_cell`, which torch calls on accelerators and the host lacks."""
    gates = _biased(inputs, input_bias) + _biased(hidden, hidden_bias)
    admit, forget, candidate, emit = gates.chunk(4, dim=1)
    cell = forget.sigmoid() * cell + admit.sigmoid() * candidate.tanh()
    return emit.sigmoid() * cell.tanh(), cell, gates


def gru_cell(
    inputs: Tensor,
    hidden: Tensor,
    state: Tensor,
    input_bias: Tensor | None = None,
    hidden_bias: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    """`_thnn_fused_gru_cell`, likewise."""
    reset_i, update_i, new_i = _biased(inputs, input_bias).chunk(3, dim=1)
    reset_h, update_h, new_h = _biased(hidden, hidden_bias).chunk(3, dim=1)
    new = (new_i + (reset_i + reset_h).sigmoid() * new_h).tanh()
    return new + (update_i + update_h).sigmoid() * (state - new), new
