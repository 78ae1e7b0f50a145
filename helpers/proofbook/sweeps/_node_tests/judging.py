"""Whether the outputs of a node test are the ones that ONNX expects."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from proofbook._backends.state import observed, target
from proofbook._checking.expecting import skip
from proofbook._comparing.oracle import CannotEvaluate, Mismatch, Oracle
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.sweeps._node_tests.loading import NodeTest

_BFLOAT16_RTOL = 2**-6  # as in ONNX's own runner: two units in the last place


def assert_expected(outputs: list[Any], test: NodeTest) -> None:
    """Assert ONNX's shapes, dtypes and values: within its tolerance, or else within rounding."""
    __tracebackhide__ = True
    if _is_random(test):
        skip("the expected values are draws from NumPy's generator")
    problems = list(_problems(outputs, test.expected, test, "output"))
    if problems and not _is_rounding(outputs, test):
        culprit = None if test.is_function_body else test.operator
        raise FailedAssertion(*(Finding("wrong_result", p, culprit=culprit) for p in problems))
    observed().assertions += 1


def _is_random(test: NodeTest) -> bool:
    dropping = test.name.startswith("training_dropout") and "zero_ratio" not in test.name
    return dropping or test.operator.startswith(("Random", "Bernoulli", "Multinomial"))


def _problems(got: Any, wanted: Any, test: NodeTest, where: str) -> Iterator[str]:
    if isinstance(wanted, list):
        if not isinstance(got, list) or len(got) != len(wanted):
            yield f"{where} is not a list of {len(wanted)} items"
            return
        for index, pair in enumerate(zip(got, wanted, strict=True)):
            yield from _problems(*pair, test, f"{where} {index}")
    elif wanted is None or not isinstance(got, np.ndarray):
        if got is not wanted:
            yield f"{where} is a {type(got).__name__}, expected a {type(wanted).__name__}"
    elif got.shape != wanted.shape:
        yield f"{where} has shape {got.shape}, expected {wanted.shape}"
    elif got.dtype != wanted.dtype and not {got.dtype.kind, wanted.dtype.kind} <= set("OU"):
        yield f"{where} has dtype {got.dtype}, expected {wanted.dtype}"
    elif (wrong := _differing(got, wanted, test) & _defined(wanted, test)).any():
        # A NaN is shown first, so that it cannot hide behind a declared wrong number.
        lost = wrong & (got != got)
        at = tuple(int(i) for i in np.argwhere(lost if lost.any() else wrong)[0])
        first = "The first NaN" if lost.any() else "The first"
        yield (
            f"{where}: {wrong.sum()} of {wrong.size} elements differ. "
            f"{first} is at {list(at)}: got {got[at]!s}, expected {wanted[at]!s}"
        )


def _is_float(array: Any) -> bool:
    return isinstance(array, np.ndarray) and "float" in array.dtype.name


def _differing(got: NDArray[Any], wanted: NDArray[Any], test: NodeTest) -> NDArray[np.bool_]:
    if not _is_float(wanted):
        return np.asarray(got != wanted)
    name = wanted.dtype.name
    rtol = max(test.rtol, _BFLOAT16_RTOL * (name == "bfloat16"))
    rtol, atol = target().tolerance(name, rtol=rtol, atol=test.atol)
    wide = got.astype(np.float64), wanted.astype(np.float64)
    return np.asarray(~np.isclose(*wide, rtol, atol, equal_nan=True))


def _defined(wanted: NDArray[Any], test: NodeTest) -> Any:
    """ONNX leaves a float's cast to an integer undefined out of range, yet its tests go there."""
    source = next(iter(test.feeds.values()), None)
    if test.operator in ("Cast", "CastLike") and _is_float(source) and "int" in wanted.dtype.name:
        kind, values = ir.DataType.from_numpy(wanted.dtype), np.asarray(source, np.float64)
        return (kind.min <= values) & (values <= kind.max)
    return True


def _is_rounding(outputs: list[Any], test: NodeTest) -> bool:
    """ONNX allows 1e-7 near zero however large the operands, which an FFT cannot meet.

    A test with no absolute tolerance is about accuracy, and gets no second opinion.
    """
    if not test.atol or not all(map(_is_float, test.expected)):
        return False
    try:
        honest = Oracle(test.model).expect(test.feeds)
        honest.judge(test.expected)
        honest.judge(outputs)
    except (CannotEvaluate, Mismatch):
        return False
    return not (honest.undefined or honest.random)
