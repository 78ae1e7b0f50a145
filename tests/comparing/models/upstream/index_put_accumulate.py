"""An accumulating index_put over every row loses the original data."""

import torch


class Model(torch.nn.Module):
    def forward(self, x, v):
        return x.index_put((torch.arange(3),), v, accumulate=True)


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.full((3, 2), 10.0), torch.arange(6.0).reshape(3, 2))
