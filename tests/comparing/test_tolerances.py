"""A profile's tolerances mean the same to every comparison."""

from contextlib import nullcontext
from dataclasses import replace

import numpy as np
import pytest
import torch

from proofbook import assert_matches, target
from proofbook._backends.state import current
from proofbook.onnx_tools.pipeline import ModelCheck, Stage
from proofbook.sweeps import onnx_optimizer as rewrites
from proofbook.sweeps import ort_optimizer as transformers
from proofbook.sweeps._families.graphs import parse
from proofbook.sweeps._families.members import Member
from proofbook.sweeps._node_tests.loading import NodeTest
from proofbook.sweeps.onnx_operators import assert_expected

import onnxruntime

GRAPH = parse("(float[1] x = {1}) => (y) { y = Abs(x) }")
SCALED = parse("(float[1] x = {1}) => (y) <float c = {1.005}> { a = Abs(x)  y = Mul(a, c) }")
ONE = np.float32([1])


@pytest.fixture(autouse=True)
def sessions_give_too_much(monkeypatch):
    real = onnxruntime.InferenceSession.run
    monkeypatch.setattr(
        onnxruntime.InferenceSession, "run", lambda *a: [y * np.float32(1.005) for y in real(*a)]
    )


def tensors(_, exact=False):
    assert_matches(torch.tensor([1.005]), torch.tensor([1.0]), exact=exact)


def node_test(_):
    test = NodeTest("abs", "Abs", GRAPH.model, {"x": ONE}, [ONE], 1e-3, 1e-7)
    assert_expected([np.float32([1.005])], test)


def your_model(onnx_file):
    ModelCheck(onnx_file("g (float[1] x) => (float[1] y) { y = Abs(x) }")).assert_right(
        Stage.RUNTIME_ON
    )


def onnxscript_family(_, exact=False):
    rewrites.assert_sound(lambda _: SCALED.model, Member("abs", GRAPH, (), False, exact))


def runtime_family(_):
    transformers.assert_sound(Member("abs", GRAPH, (), False, False))


def declare(**tolerance):
    current.target = replace(target(), tolerances={"float32": tolerance})


@pytest.mark.parametrize(("rtol", "passes"), [(1e-2, True), (2e-3, False)])
@pytest.mark.parametrize(
    "comparison", [tensors, node_test, your_model, onnxscript_family, runtime_family]
)
def test_half_a_percent_gets_one_verdict(onnx_file, comparison, rtol, passes):
    declare(rtol=rtol)
    with nullcontext() if passes else pytest.raises(AssertionError):
        comparison(onnx_file)
    assert current.observed.assertions or not passes


@pytest.mark.parametrize("comparison", [tensors, onnxscript_family])
def test_an_exact_comparison_is_never_loosened(comparison):
    declare(rtol=1e-2)
    with pytest.raises(AssertionError, match=r"1\.00"):
        comparison(None, exact=True)
