"""ONNX's node tests with something changed. The oracle says what each should then give."""

import contextlib
import itertools
import random
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper

from proofbook._backends.providers import RUNTIME_ERRORS
from proofbook._backends.state import target
from proofbook._checking.expecting import skip
from proofbook._comparing.oracle import CannotEvaluate, Oracle
from proofbook._records.ids import seed_of
from proofbook._records.records import CPU_PROVIDER
from proofbook.sweeps._node_tests.changes import Change, changes_of
from proofbook.sweeps._node_tests.judging import assert_expected, failed_assertion
from proofbook.sweeps._node_tests.loading import NodeTest, node_tests
from proofbook.sweeps._node_tests.running import cpu_refusal, newest_opset, outputs_of

_OPSET = 20  # which PyTorch exports, and for which providers have the most kernels
_LARGEST = 600  # elements of a test's inputs. The reference has loops in Python.
_ORIGINALS, _PAIRS = 4, 6  # of an operator, and of changes to each
_MAY_BE_INVALID = "the CPU provider refuses it, so the change may have made it invalid"
_PLAIN = ("float32", "float64", "int64", "int32", "uint8", "int8", "bool")
# They draw numbers, or take no numbers to compute with, or few changes to them are defined.
_LEFT_ALONE = re.compile(
    r"Random.*|Bernoulli|Multinomial|Dropout|.*Cast.*|TfIdf.*|Image.*|If|Loop|Scan|AffineGrid|Shrink"
)


def varied_tests() -> list[NodeTest]:
    """For each operator, a few of its tests with one thing changed, and with two.

    Those that ONNX's checker or the oracle refuses are left out.
    """
    by_operator = defaultdict(list)
    for test in filter(_can_be_varied, node_tests()):
        by_operator[test.operator].append(test)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # NumPy's, of the special values
        return [varied for tests in by_operator.values() for varied in _variations(tests)]


def assert_survives_its_change(test: NodeTest) -> None:
    """Assert that the providers give what the oracle does, unless the CPU provider refuses it.

    The checker knows only some of the rules, and an accelerator need not look at an index.
    """
    __tracebackhide__ = True
    if target().providers[0] != CPU_PROVIDER and cpu_refusal(test):
        skip(_MAY_BE_INVALID)
    try:
        outputs = outputs_of(test)
    except NotImplementedError:
        skip("the runtime says that it lacks this")
    except RUNTIME_ERRORS:
        if target().providers[0] == CPU_PROVIDER:
            skip(_MAY_BE_INVALID)
        _skip_if_it_fails(test.original)
        raise
    if failed_assertion(outputs, test):
        _skip_if_it_fails(test.original)
    assert_expected(outputs, test)


def _skip_if_it_fails(original: NodeTest | None) -> None:
    with contextlib.suppress(NotImplementedError, *RUNTIME_ERRORS):
        if not original or not failed_assertion(outputs_of(original), original):
            return
    skip("it fails unchanged already")


def _can_be_varied(test: NodeTest) -> bool:
    """One with no absolute tolerance is about accuracy on its very values."""
    [node, *others] = test.model.graph.node
    if others or node.domain or test.is_function_body or _LEFT_ALONE.fullmatch(test.operator):
        return False
    if any(each.name == "output_shape" for each in node.attribute):  # which few others would fit
        return False
    arrays = [*test.feeds.values(), *test.expected]
    if not all(isinstance(each, np.ndarray) and each.dtype.name in _PLAIN for each in arrays):
        return False
    sizes = [each.size for each in test.feeds.values()]
    return bool(test.atol and sizes and sizes[0]) and sum(sizes) <= _LARGEST


def _variations(tests: list[NodeTest]) -> Iterator[NodeTest]:
    seen: dict[str, set[bytes]] = defaultdict(set)  # the words that an attribute takes
    for attribute in (a for test in tests for a in test.model.graph.node[0].attribute if a.s):
        seen[attribute.name].add(attribute.s)
    done: set[str] = set()
    loadable = filter(_is_one_node_that_loads, map(_lowered, _most_varied(tests)))
    for test in itertools.islice(loadable, _ORIGINALS):
        draw = random.Random(seed_of(test.name))
        singles = list(changes_of(test, seen))
        fresh = [[c] for c in singles if c.label not in done or "=" in c.label or c.constants]
        done.update(change.label for change in singles)
        pairs = [draw.sample(singles, 2) for _ in range(_PAIRS * (len(singles) > 12))]
        named = {" ".join(c.label for c in changes): changes for changes in fresh + pairs}
        for label, changes in named.items():
            if varied := _changed(test, changes, label):
                yield varied


def _lowered(test: NodeTest) -> NodeTest:
    return (test.opset > _OPSET and test.lowered(_OPSET)) or test


def _is_one_node_that_loads(test: NodeTest) -> bool:
    return len(test.model.graph.node) == 1 and test.opset <= newest_opset()


def _most_varied(tests: list[NodeTest]) -> Iterator[NodeTest]:
    """Tests with attributes and inputs that those before them lack. Larger ones win ties."""

    def traits(test: NodeTest) -> set[object]:
        [node] = test.model.graph.node
        negative = (name for name, x in test.feeds.items() if x.dtype == np.int64 and (x < 0).any())
        given = enumerate(map(bool, node.input))
        return {None, *((a.name, a.s) for a in node.attribute), *given, *negative}

    waiting = sorted(tests, key=lambda test: -sum(each.size for each in test.feeds.values()))
    seen: set[object] = set()
    while True:
        best = max(waiting, key=lambda test: len(traits(test) - seen))
        if traits(best) <= seen:
            return
        seen |= traits(best)
        yield best


def _changed(test: NodeTest, changes: Sequence[Change], label: str) -> NodeTest | None:
    [node], feeds = test.model.graph.node, dict(test.feeds)
    attributes = {a.name: helper.get_attribute_value(a) for a in node.attribute}
    for change in changes:
        attributes.update(change.attributes)
        feeds = change.inputs(feeds)
    attributes = {name: value for name, value in attributes.items() if value is not None}
    operands = list(feeds.values())
    fixed = list(feeds)[1:] if any(change.constants for change in changes) else []
    weights = [onnx.numpy_helper.from_array(feeds.pop(name), name) for name in fixed]
    inputs = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        for name, x in feeds.items()
    ]
    graph = helper.make_graph(
        [helper.make_node(node.op_type, node.input, node.output, **attributes)],
        test.name,
        inputs,
        [onnx.ValueInfoProto(name=output.name) for output in test.model.graph.output],
        weights,
    )
    model = helper.make_model(
        graph, opset_imports=test.model.opset_import, ir_version=test.model.ir_version
    )
    try:
        model = onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
        expected = Oracle(model).run(feeds)
    except (onnx.shape_inference.InferenceError, CannotEvaluate):
        return None
    if node.op_type.startswith("Scatter") and _writes_twice(node.op_type, attributes, operands):
        return None
    name, atol = f"{test.name} {label}", test.atol * _size_of(next(iter(feeds.values())))
    return NodeTest(name, test.operator, model, feeds, expected, test.rtol, atol, original=test)


def _writes_twice(operator: str, attributes: dict[str, Any], operands: list[NDArray[Any]]) -> bool:
    """With no reduction, ONNX leaves open which of two updates of one place stays."""
    if attributes.get("reduction", b"none") != b"none":
        return False
    data, indices = operands[:2]
    if operator == "ScatterND":
        places = indices.reshape(-1, indices.shape[-1]) % data.shape[: indices.shape[-1]]
        return len(np.unique(places, axis=0)) < len(places)
    axis = attributes.get("axis", 0)
    return bool((np.diff(np.sort(indices % data.shape[axis], axis), axis=axis) == 0).any())


def _size_of(values: NDArray[Any]) -> float:
    """ONNX's absolute tolerance is meant for values near 1, and so grows with them."""
    return float(np.abs(values[np.isfinite(values)]).max(initial=1))
