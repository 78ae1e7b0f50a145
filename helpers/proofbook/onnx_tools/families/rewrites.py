"""Families for onnxscript's optimiser: the oracle runs each member before and after."""

import copy
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import onnx
from onnx_ir.passes import PassError

from proofbook.checking.cases import Case, case
from proofbook.checking.state import observed
from proofbook.onnx_tools.families.feeds import why_wrong
from proofbook.onnx_tools.families.graphs import listing
from proofbook.onnx_tools.families.members import Member, family_of, has_family
from proofbook.onnx_tools.families.rule_names import installed_steps, step_api, steps_fired
from proofbook.onnx_tools.oracle import CannotEvaluate, Oracle, why_invalid

family = partial(family_of, step_api)


def assert_sound(optimize: Callable[[onnx.ModelProto], onnx.ModelProto], member: Member) -> None:
    """Assert that `optimize` keeps the member valid, its interface and its results, and fires."""
    __tracebackhide__ = True
    observed().assertions += 1
    try:
        with steps_fired() as fired, _without_log():
            optimized = optimize(copy.deepcopy(member.graph.model))
    except PassError as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        crash = f"the optimiser raised {type(cause).__name__}: {cause}"
        raise AssertionError(f"{crash}\n\n{listing(member.graph.model)}") from cause
    fault = _rewrite_fault(member, optimized)
    idle = [rule for rule in member.rules if rule not in fired]
    if not fault and member.fires and idle:
        fault = f"{' and '.join(idle)} did not fire"
    if fault:
        raise AssertionError(
            f"{fault}\nafter {', '.join(dict.fromkeys(fired)) or 'no change'}\n\n"
            f"{listing(member.graph.model)}\n\nbecame\n\n{listing(optimized)}"
        )


def untested() -> list[Case]:
    """A case with the `name` of each installed step for which no family has been built."""
    names = [name for name in installed_steps() if not has_family(name)]
    return [case(name, apis=[step_api(name)], name=name) for name in names]


@contextmanager
def _without_log() -> Iterator[None]:
    """The passes log a warning for each initializer that they leave alone."""
    level = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(level)


def _rewrite_fault(member: Member, optimized: onnx.ModelProto) -> str | None:
    if complaint := why_invalid(optimized):
        return f"the optimised model is invalid: {complaint}"
    before, after = _interface(member.graph.model), _interface(optimized)
    if before != after:
        return f"the interface changed from {before} to {after}"
    if _computation(optimized) == _computation(member.graph.model):
        return None
    oracle = Oracle(optimized)
    for name, feed, expected in member.trials():
        try:
            difference = why_wrong(oracle.run(feed), expected, exact=member.exact)
        except CannotEvaluate as error:
            return f"the optimised model cannot run on {name}: {error}"
        if difference:
            return f"on {name}, {difference}"
    return None


def _computation(model: onnx.ModelProto) -> list[object]:
    """All that decides a model's results, which the names of its nodes do not."""
    nodes = [(n.domain, n.op_type, n.input, n.output, n.attribute) for n in model.graph.node]
    return [nodes, model.graph.initializer, model.functions, model.opset_import]


def _interface(model: onnx.ModelProto) -> str:
    defaults = {tensor.name for tensor in model.graph.initializer}

    def described(value: onnx.ValueInfoProto) -> str:
        dtype = onnx.TensorProto.DataType.Name(value.type.tensor_type.elem_type)
        return f"{dtype.lower()} {value.name}"

    inputs = [described(v) + " = default" * (v.name in defaults) for v in model.graph.input]
    return f"({', '.join(inputs)}) => ({', '.join(map(described, model.graph.output))})"
