"""DistilGPT2 from Hugging Face: proofbook run your_model -p model examples/distilgpt2.py"""

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

NAME = "distilbert/distilgpt2"


def build():
    # torch.export cannot return the cache object.
    model = AutoModelForCausalLM.from_pretrained(NAME, use_cache=False).eval()
    text = "A false green is the worst fault that a test can have."
    tokens = dict(AutoTokenizer.from_pretrained(NAME)(text, return_tensors="pt"))
    axes = {1: torch.export.Dim("length", max=1024)}
    return model, (), {"kwargs": tokens, "dynamic_shapes": dict.fromkeys(tokens, axes)}
