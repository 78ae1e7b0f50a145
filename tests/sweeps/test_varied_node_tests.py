from dataclasses import replace
from unittest import SkipTest

import numpy as np
import onnx.parser
import pytest

from proofbook._comparing.oracle import Oracle
from proofbook.sweeps._node_tests import varying
from proofbook.sweeps._node_tests.loading import NodeTest
from proofbook.sweeps.onnx_operators import assert_survives_its_change, varied_tests

pytestmark = pytest.mark.usefixtures("use")
X = np.float32([[1, -2, 3], [-4, 5, 6]])


def model_of(graph):
    return onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": 20]> g {graph}')


@pytest.fixture
def varied(monkeypatch):
    model = model_of("(float[2,3] x) => (float[2,3] y) { y = LeakyRelu(x) }")
    test = NodeTest("leaky", "LeakyRelu", model, {"x": X}, [np.maximum(X, X / 100)], 1e-3, 1e-7)
    monkeypatch.setattr(varying, "node_tests", lambda: [test])
    return {each.name.removeprefix("leaky "): each for each in varied_tests()}


def test_an_attribute_that_no_test_sets_gets_a_value(varied):
    test = varied["alpha=-1.5"]

    np.testing.assert_array_equal(test.expected[0], [[1, 3, 3], [6, 5, 6]])
    assert_survives_its_change(test)


def test_only_dtypes_that_the_operator_takes_are_tried(varied):
    assert varied["float16"].expected[0].dtype == np.float16
    assert "int32" not in varied


def test_a_kernel_that_ignores_the_change_fails(varied):
    test = varied["alpha=0.25"]

    with pytest.raises(AssertionError, match="2 of 6 elements differ"):
        assert_survives_its_change(replace(test, model=test.original.model))


def test_what_fails_unchanged_is_left_to_its_own_case(varied):
    test = varied["alpha=0.25"]
    broken = replace(test.original, expected=[X])

    with pytest.raises(SkipTest, match="unchanged"):
        assert_survives_its_change(replace(test, model=broken.model, original=broken))


def test_the_oracle_numbers_a_pooling_by_columns_when_asked():
    model = model_of(
        "(float[1,1,2,3] x) => (float[1,1,1,2] y, int64[1,1,1,2] at) { y, at = MaxPool"
        '<kernel_shape=[2,2], strides=[2,2], auto_pad="SAME_LOWER", storage_order=1>(x) }'
    )

    values, places = Oracle(model).run({"x": X[None, None]})

    assert (values.ravel().tolist(), places.ravel().tolist()) == ([1, 6], [0, 5])


def test_no_change_makes_a_scatter_write_twice_to_one_place(monkeypatch):
    model = model_of(
        "(float[3] x, int64[2] i, float[2] u) => (float[3] y) { y = ScatterElements(x, i, u) }"
    )
    feeds = {"x": X[0], "i": np.int64([1, 2]), "u": X[1, :2]}
    test = NodeTest("put", "ScatterElements", model, feeds, [np.float32([1, -4, 5])], 1e-3, 1e-7)
    monkeypatch.setattr(varying, "node_tests", lambda: [test])

    names = {each.name for each in varied_tests()}

    assert "put i=0" in names
    assert not names & {"put i=1", "put i=-2"}
