"""x.t() @ v is right after optimize() but wrong once ORT's own optimisers run."""

import torch


class Model(torch.nn.Module):
    def forward(self, x, v):
        return x.t() @ v


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.arange(9.0).reshape(3, 3), torch.tensor([1.0, 0.0, 0.0]))
