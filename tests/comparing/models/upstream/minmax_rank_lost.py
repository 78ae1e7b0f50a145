"""Bounds of shape (1, 1) broadcast the result to rank 2; the fused Clip does not."""

import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("lo", torch.zeros(1, 1))
        self.register_buffer("hi", torch.ones(1, 1))

    def forward(self, x):
        return torch.minimum(torch.maximum(x, self.lo), self.hi)


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.linspace(-4, 8, 7),)
