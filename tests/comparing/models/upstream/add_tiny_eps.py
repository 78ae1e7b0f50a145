"""Adding 1e-8 is treated as adding zero, so a guarded division gives NaN."""

import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return x / (x.norm(dim=1, keepdim=True) + 1e-8)


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.tensor([[0.0, 0.0], [3.0, 4.0]]),)
