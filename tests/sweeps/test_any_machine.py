"""The sweep asks the same, and gives the same verdicts, whatever hardware the host has."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from proofbook import start
from proofbook._checking.isolation import seed_everything
from proofbook.sweeps._opinfo.calls import tensors_in
from proofbook.sweeps.operators import Call, calls, operators

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "operators.ipynb"


def described(op):
    seed_everything(0)
    found = [Call(op, *given) for given in op.samples(torch.float32)]
    errors = op.errors(torch.device("cpu")) if op.has_errors else []
    return [*map(repr, found), *(repr(Call(op, *given)) for given, *_ in errors)]


def test_a_gpu_in_the_host_adds_no_call(monkeypatch):
    start("cpu")
    entries = [op for op in operators().values() if torch.float32 in op.dtypes]
    alone = {op.name: described(op) for op in entries}
    for module in (torch.cuda, torch.xpu, torch.mps, torch.backends.mps):
        monkeypatch.setattr(module, "is_available", lambda: True)
    like = operators()["zeros_like"]._info
    unguarded = like.sample_inputs_func(like, "cpu", torch.float32, False)
    assert any(sample.kwargs.get("device") == "cuda" for sample in unguarded)

    assert [op.name for op in entries if described(op) != alone[op.name]] == []
    assert torch.cuda.is_available()


def test_wide_calls_use_no_dtype_that_the_profile_leaves_out():
    start("cpu", {"dtypes": ["float32", "int64", "uint8"]})
    for name in ("zeros_like", "new_zeros", "full_like", "sum"):
        for dtype in (torch.int64, torch.uint8):
            for call in calls(operators()[name], dtype, form="wide"):
                assert torch.float64 not in {t.dtype for t in tensors_in(call.on_host[0])}


@pytest.mark.parametrize("isa", ["SSE41", "ALL"])
def test_gelu_has_one_verdict_whichever_dtypes_onednn_takes(isa, tmp_path):
    command = ["run", NOTEBOOK, "-k", "write_to_out[nn.functional.gelu-", "--out", tmp_path / "run"]
    ran = subprocess.run(
        [sys.executable, "-m", "proofbook", *command],
        env={**os.environ, "ONEDNN_MAX_CPU_ISA": isa},
        capture_output=True,
        text=True,
        cwd=tmp_path,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    onednn = torch.backends.mkldnn.is_available()
    assert ("2 passed, 1 known failure" if onednn else "3 passed") in ran.stdout
