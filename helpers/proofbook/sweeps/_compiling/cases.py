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
from proofbook.sweeps._compiling.building import writes_cpp
from proofbook.sweeps._compiling.explaining import RoundFailures, explained_failure, explained_loss
from proofbook.sweeps._compiling.operators import operator_trials
from proofbook.sweeps._compiling.programs import SmallProgram, rounds_of
from proofbook.sweeps._compiling.screening import SCREENS, doubted_trials
from proofbook.sweeps._compiling.trials import (
    EAGER,
    failures_of,
    run_each_alone,
)

_CASES = 64  # in one graph. Dynamo and the C++ compiler both slow down on much larger ones.


def program_cases(
    texts: Mapping[str, str],
    *,
    dynamic: bool = False,
    gradients: bool = False,
    vectors: bool = True,
    refused: bool = False,
    **inputs: Any,
) -> list[Case]:
    """A case with a `member` for each labelled program.

    Each of `inputs` is an expression, or a list with one for each call.
    """
    rounds = rounds_of(inputs)

    def trials(text: str) -> list[SmallProgram]:
        program = SmallProgram.of(text, rounds, gradients=gradients, refused=refused)
        if refused:
            if target().device.type != "cpu":
                raise SkipTest("a value out of range may leave a device unusable")
            if run_each_alone([program], EAGER, dynamic=False)[program].seen[len(rounds) - 1 :]:
                raise SkipTest("eager does not refuse it")
        return [program]

    graphs = _graphs(len(texts), _CASES, dynamic=dynamic, vectors=vectors, errors=refused)
    members = (GraphMember(next(graphs), functools.partial(trials, t)) for t in texts.values())
    return list(map(_case, texts, members))


def in_shared_graphs(
    cases: Sequence[Case], *, calls: int, gradients: bool = False, vectors: bool = True
) -> list[Case]:
    """`operator_cases`, each with a `member` that holds at most that many `calls` of its entry."""

    def shared(graph: SharedGraph, case: Case) -> Case:
        op, dtype = case.arguments["op"], case.arguments["dtype"]
        make = functools.partial(operator_trials, op, dtype, most=calls, gradients=gradients)
        return _case(case.label, GraphMember(graph, make, op.name), dtype=dtype)

    graphs = _graphs(len(cases), 3 * _CASES // calls, vectors=vectors)
    return [shared(next(graphs), case) for case in cases]


def screened(cases: Sequence[Case], subject: str) -> list[Case]:
    """`operator_cases`, each with a `member` that holds the calls which fail a screen.

    The screen runs inductor's decompositions on many calls, and generates no code.
    """
    if subject not in SCREENS:
        raise ValueError(f'unknown subject "{subject}". Choose from: {", ".join(SCREENS)}.')

    def doubted(graph: SharedGraph, case: Case) -> Case:
        op, dtype = case.arguments["op"], case.arguments["dtype"]
        make = functools.partial(doubted_trials, op, dtype, subject)
        return _case(case.label, GraphMember(graph, make, op.name, is_screened=True), dtype=dtype)

    if not writes_cpp():  # one skip says as much as hundreds
        cases = [replace(case, label="every entry") for case in cases[:1]]
    graphs = _graphs(len(cases), 4 * _CASES, vectors=False, errors=True)
    return [doubted(next(graphs), case) for case in cases]


def _graphs(
    count: int, most: int, *, vectors: bool, dynamic: bool = False, errors: bool = False
) -> Iterator[SharedGraph]:
    """The graph of each of `count` cases, in the fewest graphs of one size that have at `most`."""
    size = math.ceil(count / math.ceil(count / most))
    while True:
        yield from itertools.repeat(
            SharedGraph(dynamic=dynamic, vectors=vectors, errors=errors), size
        )


def _case(label: str, member: GraphMember, **more: Any) -> Case:
    member.graph.members.append(member)
    explainer = functools.partial(explained_loss, member)
    apis = ("inductor:decompositions",) if member.is_screened else ("torch.compile",)
    return Case(label, {"member": member, **more}, apis, explainer)


@unwatched()
def assert_as_in_eager(member: GraphMember) -> None:
    """Assert that compiling changes nothing that the member's calls do on the device."""
    __tracebackhide__ = True
    if not member.is_screened or member.trials:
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
            observed().assertions += trial.refused
            for turn, found in failures_of(trial, runs[trial]).items():
                operands = f"{trial}, call {turn + 1}" if trial.rounds > 1 else str(trial)
                said = f"{operands}: {clipped(found.message, 1500)}"
                failures[replace(found, message=said, operands=operands)] = trial, turn
    if failures:
        observed().explainer = functools.partial(explained_failure, member, failures)
        raise FailedAssertion(*failures)
    if member.is_screened:
        observed().assertions += 1  # the screen's, which may have run for another case
        return  # a doubted call that dynamo leaves to eager is never decomposed
    if len(left_out) == len(member.trials):
        raise SkipTest(left_out[0] if left_out else "none of its samples has a tensor to compare")
    observed().caveats += [f"a call was not compiled: {why}" for why in dict.fromkeys(left_out)]
