"""addmm with beta=3 followed by batch norm."""

import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.w = torch.nn.Parameter(torch.randn(3, 4))
        self.c = torch.nn.Parameter(torch.randn(4))
        self.bn = torch.nn.BatchNorm1d(4)

    def forward(self, x):
        return self.bn(torch.addmm(self.c, x, self.w, beta=3.0))


def build():
    torch.manual_seed(0)
    model = Model().eval()
    for m in model.modules():
        if hasattr(m, "running_var"):
            m.running_mean.normal_()
            m.running_var.uniform_(0.5, 2)
            m.weight.data.normal_()
            m.bias.data.normal_()
    return model, (torch.randn(2, 3),)
