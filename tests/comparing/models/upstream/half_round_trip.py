"""An explicit .half() in front of an op that ORT's CPU provider runs in float32."""

import torch


class Model(torch.nn.Module):
    def forward(self, x):
        return x.half().floor().float()


def build():
    torch.manual_seed(0)
    model = Model().eval()
    return model, (torch.tensor([70000.0, 0.9999]),)
