"""Small models for the tests of `your_model_on_device`."""

from pathlib import Path

import torch
from torch import nn

CASES = Path(__file__).parents[1] / "models" / "cases"


class Mixed(nn.Module):
    """A little of everything: state, a write in place, dropout, attention and integer outputs."""

    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(3, 8, 3, padding=1)
        self.norm = nn.Sequential(nn.BatchNorm2d(8), nn.ReLU(inplace=True), nn.MaxPool2d(2))
        self.encoder = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True, activation="gelu")
        self.head = nn.Linear(8, 5)

    def forward(self, x):
        hidden = self.norm(self.conv(x)).flatten(2).transpose(1, 2)
        scores = self.head(self.encoder(hidden).mean(1))
        return {"scores": scores, "best": scores.topk(2).indices}


def mixed(dtype=torch.float32):
    return lambda: (Mixed().to(dtype), (torch.randn(4, 3, 8, 8).to(dtype),))


class Applied(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *args):
        return self.function(*args)


def of(function, *args):
    """A model with no parameters, on uneven floats unless its arguments are given."""
    return lambda: (Applied(function), args or (torch.randn(6, 16),))


def culprits(record):
    return [finding.culprit for finding in record.findings]


def off_by_a_little(graph, inputs):
    """A backend for `torch.compile`."""
    return lambda *args: [x * 1.001 for x in graph(*args)]
