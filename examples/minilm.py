"""MiniLM from Hugging Face: proofbook run your_model -p model examples/minilm.py"""

import torch
from transformers import AutoModel, AutoTokenizer

NAME = "sentence-transformers/all-MiniLM-L6-v2"


def build():
    model = AutoModel.from_pretrained(NAME).eval()
    texts = ["Does the export compute what the model computes?", "It should."]
    tokens = dict(AutoTokenizer.from_pretrained(NAME)(texts, padding=True, return_tensors="pt"))
    axes = {0: torch.export.Dim("batch"), 1: torch.export.Dim("length", max=512)}
    return model, (), {"kwargs": tokens, "dynamic_shapes": dict.fromkeys(tokens, axes)}
