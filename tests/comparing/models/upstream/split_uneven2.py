"""split(4) of 6 elements must give pieces of 4 and 2."""

import torch


class Model(torch.nn.Module):
    def forward(self, x):
        a, b = x.split(4)
        return a + 1, b + 2


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.arange(6.0),)
