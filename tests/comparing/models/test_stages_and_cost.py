"""Choosing stages, going on without an export, where nodes ran, and what is kept meanwhile."""

import hashlib
import tracemalloc
from dataclasses import replace
from types import SimpleNamespace
from unittest import SkipTest

import numpy as np
import pytest
import torch

from proofbook import simulator, start, target
from proofbook._backends.state import current, observed
from proofbook._comparing import reduction
from proofbook._comparing.models import partitions
from proofbook._comparing.models.choice import StageChoice
from proofbook._comparing.models.sources import open_onnx, open_program
from proofbook._comparing.models.tracing import first_divergence
from proofbook._comparing.oracle.operators import OPERATORS
from proofbook._comparing.runners import Optimizer
from proofbook._comparing.storage import ModelStore
from proofbook._records.findings import FailedAssertion
from proofbook.errors import CannotRun
from proofbook.onnx_tools.pipeline import ModelCheck, Stage

SCALED = "g (float[4] x) => (float[4] y) { [scale] a = Mul(x, w)  y = Neg(a) }"
WEIGHT = np.arange(4, dtype=np.float32)


class Branching(torch.nn.Module):
    """No export can follow it."""

    def forward(self, x):
        return (x + 1) * 300 if x.sum() > 0 else x


def sha256():
    return current.subjects["model"].sha256


def test_a_hash_is_that_of_the_file_and_covers_its_external_data(onnx_file):
    open_onnx(path := onnx_file(SCALED, w=WEIGHT), ModelStore())
    assert sha256() == hashlib.sha256(path.read_bytes()).hexdigest()

    open_onnx(onnx_file(SCALED, external=True, w=WEIGHT), ModelStore())
    before = sha256()
    path.with_name("weights").write_bytes((-WEIGHT).tobytes())
    open_onnx(path, ModelStore())
    assert sha256() != before


def test_a_scripts_hash_covers_the_weights_that_it_loads(tmp_path):
    (script := tmp_path / "net.py").write_text(
        "import pathlib, torch\n"
        "def build():\n"
        "    net = torch.nn.Linear(2, 2)\n"
        "    net.bias.data += int(pathlib.Path(__file__).with_name('bias').read_text())\n"
        "    return net, torch.ones(2)\n"
    )
    hashes = []
    for bias in "112":
        (tmp_path / "bias").write_text(bias)
        open_program(script)
        hashes.append(sha256())
    assert hashes[0] == hashes[1] != hashes[2]


@pytest.mark.parametrize("given", ["c, a", ["a", "c"], "[a, c]", "no-b", "all,no-b"])
def test_stages_are_a_list_or_text(given):
    assert StageChoice(given, "abc").chosen == ("a", "c")


@pytest.mark.parametrize(
    ("given", "cause"), [("optimise", 'Did you mean "optimize"'), ("", "none"), ([], "none")]
)
def test_a_bad_choice_is_refused_before_the_model_is_read(given, cause):
    with pytest.raises(CannotRun, match=cause):
        ModelCheck("absent.onnx", stages=given)


def test_a_file_can_skip_optimize_and_the_verdict_says_so(onnx_file, monkeypatch):
    monkeypatch.delattr(Optimizer, "apply")
    checked = ModelCheck(onnx_file(SCALED, w=WEIGHT), stages="no-optimize")

    with pytest.raises(SkipTest, match="the stage optimize was not chosen"):
        checked.assert_right(Stage.OPTIMIZE)
    checked.assert_right(Stage.RUNTIME_ON)
    checked.draw_errors_by_node()

    assert "stages not chosen: optimize" in observed().caveats
    assert checked.placement().splitlines()[1:] == [
        "CPUExecutionProvider ran 2 of 2 nodes, in 1 partition.",
        "    Mul: scale",
        "    Neg: y",
    ]


def test_precision_is_judged_without_an_export(tmp_path):
    np.savez(tmp_path / "large.npz", x=np.float16([1, 300]))

    def fault(inputs):
        checked = ModelCheck(lambda: (Branching(), torch.ones(2).half()), inputs)
        assert checked.verdict(Stage.EXPORT).fault
        return checked.verdict(Stage.PRECISION).fault

    assert not fault(None)
    assert "1 NaN or infinities" in fault(tmp_path / "large.npz").symptom.message


def test_a_chosen_stage_is_red_if_the_export_that_it_needs_was_left_out_and_fails():
    checked = ModelCheck(lambda: (Branching(), torch.ones(2)), stages="precision,runtime_on")

    checked.assert_right(Stage.PRECISION)
    with pytest.raises(FailedAssertion, match="export"):
        checked.assert_right(Stage.RUNTIME_ON)


@pytest.mark.skipif(torch.__version__ < "2.13", reason="the simulated device needs torch 2.13")
def test_the_device_is_judged_without_an_export(files):
    start("sim", {"backend": "proofbook.simulator:register"})
    current.target = replace(target(), files=files)
    checked = ModelCheck(lambda: (Branching(), torch.tensor([2**24, 1])))

    checked.assert_right(Stage.DEVICE)
    with simulator.plant("integers_pass_through_float32"):
        assert "output 0: 1 of 2 elements" in checked.verdict(Stage.DEVICE).fault.symptom.message


def test_a_reason_is_the_line_of_the_log_that_declines_that_node():
    said = [
        "Candidate for fallback CPU execution: size",
        "CUDA kernel not found in registries for Op type: Det node name: my det",
        "ORT optimization- Force fallback to CPU execution for node: size because of cost",
        "Operator type: [Erf] index: [3] name: [erf] supported: [0]",
        "Operator type: [Add] index: [4] name: [add] supported: [1]",
    ]
    log = [f"12:00:01 [I:onnxruntime:, ep.cc:95 GetCapability] {line}" for line in said]

    assert partitions.reasons_in(log, {"my det", "Det", "size", "erf", "add"}) == {
        "my det": "CUDA kernel not found in registries for Op type: Det",
        "size": "ORT optimization- Force fallback to CPU execution for node: … because of cost",
        "erf": "Operator type: [Erf] index: [3] name: […] supported: [0]",
    }


def test_partitions_are_stretches_of_kernels_or_compiled_subgraphs():
    ran = {"a": "Gpu", "b": "Gpu", "c": "Cpu", "d": "Gpu", "Npu_1_0": "Npu", "Npu_2_1": "Npu"}
    steps = {n: {"provider": p, "op_name": "Op", "input_type_shape": []} for n, p in ran.items()}
    inside = [SimpleNamespace(name=name, op_type="Relu") for name in "efg"]
    part = SimpleNamespace(ep_name="Npu", get_nodes=lambda: inside)
    session = SimpleNamespace(get_provider_graph_assignment_info=lambda: [part])

    shares = [partitions._share(session, provider, steps) for provider in ("Gpu", "Cpu", "Npu")]

    found = [("".join(node.name for node in each.nodes), each.partitions) for each in shares]
    assert found == [("abd", 2), ("c", 1), ("efg", 2)]


def test_one_wrong_element_is_traced_without_keeping_the_values_before_it(monkeypatch):
    class Deep(torch.nn.Module):
        def forward(self, x):
            for _ in range(100):
                x = -x
            return x.sin() + 1

    x = torch.linspace(1, 2, 2**16)
    loaded = ModelCheck(lambda: (Deep(), x), stages="export").loaded
    store, model, feeds = loaded.work.store, loaded.work.model, loaded.work.probes[0].feeds
    monkeypatch.setitem(OPERATORS, "Sin", lambda x, **_: np.sin(x) * (np.arange(x.size) != 777))
    monkeypatch.setattr(reduction, "_KEPT_BYTES", 4 * x.nbytes)

    tracemalloc.start()
    found = first_divergence(store, model, loaded.program, feeds, torch.device("cpu"))
    piece = reduction.Reducer(store, model, feeds).piece([99], ["neg_99"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert (found.culprit, found.mismatch.at) == ("aten::sin", (777,))
    assert (piece.feeds["neg_98"] == -x.numpy()).all()
    assert peak < 50 * x.nbytes
