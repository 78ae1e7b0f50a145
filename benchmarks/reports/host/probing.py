"""What the probes of both sets share."""

import subprocess
import sys

import torch


def gradient(function, x):
    x = x.clone().requires_grad_()
    return torch.autograd.grad(function(x).sum(), x)[0]


def is_killed(call):
    """Whether a new interpreter dies of a signal on this call."""
    code = f"import resource, torch; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); {call}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    return done.returncode < 0
