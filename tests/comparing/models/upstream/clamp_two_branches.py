"""Two fused relu/clamp branches from one tensor give their bounds the same name."""

import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return x.clamp(-1.0, 2.0).relu(), x.clamp(-1.0, 6.0).relu()


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.linspace(-4, 8, 7),)
