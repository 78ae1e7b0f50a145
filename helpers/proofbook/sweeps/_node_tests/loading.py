"""The node tests that the installed onnx generates, and the same tests at older opsets."""

import functools
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby, islice
from typing import Any

import numpy as np
import onnx
import onnx.version_converter
from onnx.backend.test.case.node import collect_testcases

from proofbook._backends.state import target
from proofbook._checking.cases import Case
from proofbook._comparing.structure import why_invalid
from proofbook.sweeps._node_tests.explaining import explained

_QUICK_TESTS_PER_OPERATOR = 24  # a conversion takes longer than the test itself


@dataclass(frozen=True)
class NodeTest:
    """A model, one set of inputs, and the outputs that ONNX expects within its tolerances."""

    name: str
    operator: str
    model: onnx.ModelProto
    feeds: dict[str, Any]
    expected: list[Any]
    rtol: float
    atol: float
    original: "NodeTest | None" = None  # the test of ONNX's own that this one was made from

    @property
    def opset(self) -> int:
        return max((o.version for o in self.model.opset_import if not o.domain), default=0)

    @property
    def is_function_body(self) -> bool:
        """Whether the model is the operator's definition in terms of other operators."""
        return "_expanded" in self.name

    @property
    def case(self) -> Case:
        """A function body proves the operators in it, not the one it defines, so it names none."""
        apis = () if self.is_function_body else (f"onnx:{self.operator}",)
        return Case(self.name, {"test": self}, apis, functools.partial(explained, self))

    def lowered(self, opset: int) -> "NodeTest | None":
        """The test at an older opset, if ONNX's converter can make a valid model of it."""
        if not onnx.defs.has(self.operator, opset):
            return None
        try:
            model = onnx.version_converter.convert_version(self.model, opset)
        except (
            RuntimeError,
            onnx.version_converter.ConvertError,
            onnx.shape_inference.InferenceError,
        ):
            return None
        model.ir_version = onnx.helper.find_min_ir_version_for(model.opset_import, True)
        return None if why_invalid(model) else replace(self, model=model)


def node_tests(opset: int | None = None) -> list[NodeTest]:
    """Every test as it is written, or those newer than `opset` that can be moved down to it."""
    return list(_generated()) if opset is None else lowered_tests(_generated(), opset)


@functools.cache
def _generated() -> list[NodeTest]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # some generators overflow on purpose
        generated = collect_testcases(None)
    operators = {test.name: test.model.graph.node[0].op_type for test in generated if test.model}
    tests = []
    for test in generated:
        assert test.model is not None and test.data_sets is not None
        [(inputs, outputs)] = test.data_sets
        names = [value.name for value in test.model.graph.input]
        tests.append(
            NodeTest(
                name=test.name.removeprefix("test_"),
                operator=operators[test.name.partition("_expanded")[0]],
                model=_without_system_locale(test.model),
                feeds=dict(zip(names, map(_plain, inputs), strict=True)),
                expected=list(map(_plain, outputs)),
                rtol=test.rtol,
                atol=test.atol,
            )
        )
    return sorted(tests, key=lambda test: (test.operator, test.name))


def lowered_tests(tests: Iterable[NodeTest], opset: int) -> list[NodeTest]:
    """The tests that can be moved down to `opset`. At quick depth, a few of each operator."""
    newer = (test for test in tests if test.opset > opset and not test.is_function_body)
    limit = None if target().depth == "full" else _QUICK_TESTS_PER_OPERATOR
    groups = groupby(newer, lambda test: test.operator)
    lowered = (test.lowered(opset) for _, group in groups for test in islice(group, limit))
    return [test for test in lowered if test]


def _plain(value: Any) -> Any:
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    if isinstance(value, list):
        return list(map(_plain, value))
    return None if value is None else np.asarray(value)


def _without_system_locale(model: onnx.ModelProto) -> onnx.ModelProto:
    """The runtime's default locale is en_US, which many machines lack. The tests are all ASCII."""
    for node in model.graph.node:
        if node.op_type == "StringNormalizer" and all(a.name != "locale" for a in node.attribute):
            node.attribute.append(onnx.helper.make_attribute("locale", "C"))
    return model
