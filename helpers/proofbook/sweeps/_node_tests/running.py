"""Running a node test on the profile's providers, and telling a gap from a fault."""

import functools
import re
from typing import Any

import onnx
import onnx.parser

from proofbook._backends.providers import RUNTIME_ERRORS
from proofbook._backends.raw_values import run_any_dtype
from proofbook._backends.sessions import note_placement, profiling, session, session_options
from proofbook._backends.state import observed, target
from proofbook._checking.expecting import skip
from proofbook._comparing.placement import steps_of
from proofbook._records.records import CPU_PROVIDER
from proofbook.sweeps._node_tests.loading import NodeTest

import onnxruntime

_ADMITS_A_GAP = re.compile(
    r"NOT_IMPLEMENTED|is not a registered function/op|[Uu]nsupported|not (yet )?supported"
    r"|Provider type for \w+ node .* is not set"  # with two providers, and neither has it
    r"|Unrecognized attribute"  # from a newer onnx than the runtime was built with
)


@functools.cache
def newest_opset() -> int:
    """The newest opset of ONNX's default domain that the runtime loads."""
    for opset in range(onnx.defs.onnx_opset_version(), 0, -1):
        header = f'<ir_version: 8, opset_import: ["": {opset}]>'
        model = onnx.parser.parse_model(f"{header} g (float x) => (float y) {{ y = Neg(x) }}")
        try:
            session(model, providers=[CPU_PROVIDER])
        except RUNTIME_ERRORS:
            continue
        return opset
    return 0


def outputs_of(test: NodeTest) -> list[Any]:
    """The outputs, with optimisers off so that the operator's own kernel runs.

    Raises NotImplementedError where the runtime says that it lacks something. The case's record
    gains whether the nodes ran on the profile's first provider, or on the CPU instead.
    """
    __tracebackhide__ = True
    if test.opset > newest_opset():
        skip("the opset is newer than this runtime")
    try:
        return _run(test)
    except RUNTIME_ERRORS as error:
        said = " ".join(str(error).split())
        if _ADMITS_A_GAP.search(said):
            raise NotImplementedError(said) from None
        raise


def is_cpu_gap(test: NodeTest) -> bool:
    """Whether the refusal that `test` has just met is the CPU provider's, and no other's."""
    if target().providers[0] == CPU_PROVIDER:
        return True
    if observed().on_device:
        return False
    # A provider may refuse while the session is made, before it is seen to take any node.
    return bool(_ADMITS_A_GAP.search(cpu_refusal(test) or ""))


def cpu_refusal(test: NodeTest) -> str | None:
    """What the CPU provider says, if by itself it refuses the test."""
    try:
        alone = session(test.model, session_options(optimize="off"), providers=[CPU_PROVIDER])
        run_any_dtype(alone, test.feeds)
    except RUNTIME_ERRORS as error:
        return str(error)
    return None


def _run(test: NodeTest) -> list[Any]:
    onnxruntime.set_default_logger_severity(3)  # RoiAlign warns there, with the time of day
    options = session_options(optimize="off")
    if target().providers[0] == CPU_PROVIDER:
        opened = session(test.model, options)
        note_placement(opened)
        return run_any_dtype(opened, test.feeds)
    with profiling(options):
        opened = session(test.model, options)
        try:
            return run_any_dtype(opened, test.feeds)
        finally:
            steps_of(opened)
