"""A factor within 1e-5 of one is dropped, so the bucket index leaves its range."""

import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.floor(x * 0.999995 * 10)


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.tensor([0.0, 0.55, 1.0]),)
