"""`compare` turns what a candidate gets wrong into findings, one for each input."""

from dataclasses import FrozenInstanceError

import numpy as np
import pytest

from proofbook._comparing.compare import OracleReference, Probe, catching, compare
from proofbook.onnx_tools.oracle import Oracle
from proofbook.sweeps._families.graphs import parse

PROBES = [Probe(label, {"x": np.float32([x, 4])}) for label, x in [("one", 1), ("nine", 9)]]


@pytest.fixture
def roots():
    return OracleReference(Oracle(parse("(float[2] x) => (y) { y = Sqrt(x) }").model))


def test_a_reference_is_a_runner_that_agrees_with_itself(roots):
    comparison = compare(roots, roots, PROBES)
    assert (comparison.findings, comparison.right) == ((), PROBES)


def test_a_wrong_value_is_data(roots):
    comparison = compare(roots, lambda _: [np.float32([1, 2])], PROBES)

    [finding] = comparison.findings
    assert (finding.cause, finding.operands) == ("wrong_result", "nine")
    assert (finding.got, finding.expected) == ("1.0", "3.0")
    assert [result.distances["y"].absolute for result in comparison.results] == [0, 2]
    with pytest.raises(FrozenInstanceError):
        finding.culprit = "Sqrt"


@pytest.mark.parametrize(
    ("error", "cause"), [(NotImplementedError, "unsupported"), (KeyError, "exception")]
)
def test_an_error_keeps_its_cause(roots, error, cause):
    def candidate(_):
        with catching("it raised"):
            raise error

    assert [finding.cause for finding in compare(roots, candidate, PROBES).findings] == [cause] * 2
