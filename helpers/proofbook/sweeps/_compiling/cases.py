"""The cases of programs and of operators, and the assertion that judges one."""

import functools
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any
from unittest import SkipTest

from proofbook._backends.compilers import require_compiler
from proofbook._backends.state import observed, target
from proofbook._checking.cases import Case
from proofbook._checking.watching import unwatched
from proofbook._records.findings import FailedAssertion
from proofbook._records.phrases import clipped
from proofbook.sweeps._compiling.batches import (
    GraphMember,
    SharedGraph,
    is_right_in_eager,
)
from proofbook.sweeps._compiling.explaining import RoundFailures, explained_failure, explained_loss
from proofbook.sweeps._compiling.operators import operator_trials
from proofbook.sweeps._compiling.programs import SmallProgram, rounds_of
from proofbook.sweeps._compiling.trials import (
    failures_of,
)

_CASES = 64  # in one graph. Dynamo and the C++ compiler both slow down on much larger ones.


def program_cases(
    texts: Mapping[str, str], *, dynamic: bool = False, gradients: bool = False, **inputs: Any
) -> list[Case]:
    """A case with a `member` for each labelled program.

    Each of `inputs` is an expression, or a list with one for each call.
    """
    rounds = rounds_of(inputs)

    def member(graph: SharedGraph, text: str) -> GraphMember:
        return GraphMember(graph, lambda: [SmallProgram.of(text, rounds, gradients=gradients)])

    graphs = _graphs(len(texts), _CASES, dynamic=dynamic)
    return [_case(label, member(next(graphs), text)) for label, text in texts.items()]


def in_shared_graphs(cases: Sequence[Case], *, calls: int, gradients: bool = False) -> list[Case]:
    """`operator_cases`, each with a `member` that holds at most that many `calls` of its entry."""

    def shared(graph: SharedGraph, case: Case) -> Case:
        op, dtype = case.arguments["op"], case.arguments["dtype"]
        make = functools.partial(operator_trials, op, dtype, most=calls, gradients=gradients)
        return _case(case.label, GraphMember(graph, make, op.name), dtype=dtype)

    graphs = _graphs(len(cases), 2 * _CASES // calls)
    return [shared(next(graphs), case) for case in cases]


def _graphs(count: int, most: int, *, dynamic: bool = False) -> Iterator[SharedGraph]:
    """The graph of each of `count` cases, in the fewest graphs of one size that have at `most`."""
    size = math.ceil(count / math.ceil(count / most))
    while True:
        yield from itertools.repeat(SharedGraph(dynamic=dynamic), size)


def _case(label: str, member: GraphMember, **more: Any) -> Case:
    member.graph.members.append(member)
    explainer = functools.partial(explained_loss, member)
    return Case(label, {"member": member, **more}, ("torch.compile",), explainer)


@unwatched()
def assert_as_in_eager(member: GraphMember) -> None:
    """Assert that compiling changes nothing that the member's calls do on the device."""
    __tracebackhide__ = True
    require_compiler(target().compiler)
    failures: RoundFailures = {}
    left_out = []
    for trial in member.trials:
        runs = member.graph.runs(member, target().compiler) if is_right_in_eager(trial) else {}
        if trial not in runs:
            left_out.append("the device fails it in eager too")
        elif runs[trial].is_graph_break:
            left_out.append("dynamo cannot put it in one graph")
        else:
            observed().called.add("torch.compile")  # for whichever case came first to the graph
            for turn, found in failures_of(trial, runs[trial]).items():
                operands = f"{trial}, call {turn + 1}" if trial.rounds > 1 else str(trial)
                said = f"{operands}: {clipped(found.message, 1500)}"
                failures[replace(found, message=said, operands=operands)] = trial, turn
    if failures:
        observed().explainer = functools.partial(explained_failure, member, failures)
        raise FailedAssertion(*failures)
    if len(left_out) == len(member.trials):
        raise SkipTest(left_out[0] if left_out else "none of its samples has a tensor to compare")
    observed().caveats += [f"a call was not compiled: {why}" for why in dict.fromkeys(left_out)]
