"""From a red member of a shared graph to its layer, its smallest form and its reproducer."""

import itertools
from dataclasses import replace

from proofbook._backends.compilers import layer_at_fault
from proofbook._backends.state import Explanation, Inquiry, target
from proofbook._records.findings import Finding
from proofbook.sweeps._compiling.batches import GraphMember, SharedGraph, failures_in
from proofbook.sweeps._compiling.blame import (
    blamed,
    crashes_apart,
    program_text,
    reproducers,
)
from proofbook.sweeps._compiling.programs import SmallProgram
from proofbook.sweeps._compiling.trials import (
    GraphTrial,
)

RoundFailures = dict[Finding, tuple[GraphTrial, int]]  # with the round of each


def explained_failure(
    member: GraphMember,
    failures: RoundFailures,
    finding: Finding,
    inquiry: Inquiry,
) -> Explanation:
    graph = member.graph
    trial, turn = next(at for found, at in failures.items() if found.operands == finding.operands)

    def fails(backend: str) -> bool:
        inquiry.waiting()
        return turn in failures_in(graph.runs(member, backend), trial)

    backend, layer = layer_at_fault(fails)
    if turn not in failures_in(graph.run([trial], backend), trial):
        said = f"{finding.message}\nCompiled alone it is right, so its neighbours have a part."
        found = blamed(replace(finding, message=said), layer, "several functions in one graph")
        return Explanation(found, iter(()))
    if isinstance(trial, SmallProgram):
        small = _shrunk(trial, turn, graph, backend, finding, inquiry)
        if small is not trial and turn in failures_in(graph.run([small], backend), small):
            trial = small  # it fails alone too, and not only beside the other candidates
        finding = replace(finding, message=f"{finding.message}\nShrunk to: {trial}")
    finding = blamed(replace(finding, call=str(trial)), layer, _subject(member, trial))
    scripts = (s for each in trial.programs() for s in each.scripts(turn, dynamic=graph.dynamic))
    return Explanation(finding, reproducers(finding, backend, scripts))


def _subject(member: GraphMember, trial: GraphTrial) -> str:
    return member.operator or "+".join(next(trial.programs()).operations) or "indexing"


def _shrunk(
    program: SmallProgram,
    turn: int,
    graph: SharedGraph,
    backend: str,
    finding: Finding,
    inquiry: Inquiry,
) -> SmallProgram:
    """Each step tries all the smaller programs in one graph."""
    while candidates := sorted(program.smaller(), key=lambda each: len(str(each))):
        inquiry.waiting()
        runs = graph.run(candidates, backend)
        failing = ((each, failures_in(runs, each).get(turn)) for each in candidates)
        if not (smaller := next((p for p, f in failing if f and f.cause == finding.cause), None)):
            break
        program = smaller
    return program


def explained_loss(member: GraphMember, finding: Finding, inquiry: Inquiry) -> Explanation:
    """A crash is sought in other processes. Any other failure here is not the compiler's."""
    for trial in member.trials if finding.cause == "crash" else ():
        for script in itertools.islice(next(trial.programs()).scripts(0, dynamic=False), 1):

            def crashes(backend: str, script: str = script) -> bool:
                return crashes_apart(program_text(finding, backend, script), inquiry.waiting)

            if crashes(target().compiler):
                backend, layer = layer_at_fault(crashes)
                found = blamed(replace(finding, call=str(trial)), layer, _subject(member, trial))
                return Explanation(found, iter([program_text(found, backend, script)]))
    return Explanation(finding, iter(()))
