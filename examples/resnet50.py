"""ResNet-50 from Hugging Face: proofbook run your_model -p model examples/resnet50.py"""

import torch
from transformers import AutoModelForImageClassification


def build():
    model = AutoModelForImageClassification.from_pretrained("microsoft/resnet-50").eval()
    return model, (torch.randn(1, 3, 224, 224),)
