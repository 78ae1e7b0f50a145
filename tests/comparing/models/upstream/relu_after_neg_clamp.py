"""relu after a clamp with a negative upper bound returns negative values."""

import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.relu(x.clamp(-3.0, -1.0))


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.linspace(-4, 8, 7),)
