"""Control: an epsilon of 1e-6 is above the matcher's tolerance and survives."""

import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.log(x + 1e-6)


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.tensor([0.0, 0.5, 1.0]),)
