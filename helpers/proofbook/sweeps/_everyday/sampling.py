"""Drawing one operand of a case: its dtype, its layout, and whether it needs a gradient."""

from dataclasses import dataclass

import torch
from torch import Tensor

from proofbook.sweeps._opinfo.calls import laid_out

FLOATS = (torch.float32, torch.float16, torch.bfloat16)


@dataclass(frozen=True)
class Sampler:
    """`x(2, 3)` draws an operand of that shape on the host, from the case's seed."""

    dtype: torch.dtype = torch.float32
    layout: str = "contiguous"
    requires_grad: bool = True

    def __call__(self, *shape: int) -> Tensor:
        if self.dtype.is_floating_point:
            return self.of(torch.randn(shape))
        return self.of(torch.randint(100, shape, dtype=self.dtype))

    def of(self, values: Tensor) -> Tensor:
        """These values as such an operand. Integers and booleans keep their dtype."""
        if values.is_floating_point():
            values = values.detach().to(self.dtype)
        return self.arranged(values).requires_grad_(
            self.requires_grad and values.is_floating_point()
        )

    def indices(self, *shape: int, below: int) -> Tensor:
        """Random indices, of which the last is the highest that there is."""
        drawn = torch.randint(below, shape)
        drawn.view(-1)[-1] = below - 1
        return self.of(drawn)

    def arranged(self, values: Tensor) -> Tensor:
        """The values in this layout, whatever their dtype. A stride of 0 repeats the first."""
        match self.layout:
            case "expanded" if values.dim():
                return values[:1].expand(values.shape)
            case "uniform" if values.numel():
                return values.reshape(-1)[0].expand(values.shape)
            case "swapped" if values.dim() > 1:
                return values.mT.contiguous().mT
            case "interleaved" if values.dim() > 2:  # as the heads are, after a projection
                return values.transpose(-3, -2).contiguous().transpose(-3, -2)
            case "narrowed" if values.dim():  # as a piece from `chunk` is
                width = values.shape[-1]
                return torch.cat([values.flip(-1), values, values.flip(-1)], -1)[..., width:-width]
            case "transposed" | "channels_last" | "sliced" | "offset":
                return laid_out(self.layout, values)
            case "contiguous" | "expanded" | "uniform" | "swapped" | "interleaved" | "narrowed":
                return values
        raise ValueError(f'unknown layout "{self.layout}".')
