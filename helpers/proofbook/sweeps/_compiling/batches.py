"""Cases that share a graph. Which cases do is fixed, so none depends on which others are run."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._backends.state import current, target
from proofbook._checking.isolation import isolated
from proofbook._records.findings import Finding
from proofbook.sweeps._compiling.building import plain_loops
from proofbook.sweeps._compiling.trials import (
    EAGER,
    GraphTrial,
    TrialRun,
    failures_of,
    run_each_alone,
    run_together,
    unobserved,
)


class SharedGraph:
    """The trials of some cases, compiled when the first of those cases asks for its results."""

    def __init__(self, *, dynamic: bool, vectors: bool, errors: bool = False) -> None:
        """Where `errors` are likely, each trial gets a graph of its own from the start."""
        self.dynamic, self._vectors = dynamic, vectors
        self._run = run_each_alone if errors else run_together
        self.members: list[GraphMember] = []
        self._runs: dict[tuple[str, str], dict[GraphTrial, TrialRun]] = {}
        self._is_split = False

    def runs(self, member: "GraphMember", compiler: str) -> dict[GraphTrial, TrialRun]:
        """Once the graph has taken a kernel down, each case has a graph to itself."""
        key = compiler, str(target().device)
        self._is_split |= current.sharing is None
        if self._is_split or current.sharing is None:
            return self.run(member.trials, compiler)
        if key not in self._runs:
            with current.sharing():
                trials = [trial for each in self.members for trial in _trials_of(each)]
                self._runs[key] = self.run(trials, compiler)
        return self._runs[key]

    def run(self, trials: Sequence[GraphTrial], compiler: str) -> dict[GraphTrial, TrialRun]:
        """Of those that the device gets right in eager: the rest say nothing of a compiler."""
        with unobserved(), unprofiled(), isolated(0), plain_loops(not self._vectors):
            sound = [trial for trial in trials if is_right_in_eager(trial)]
            return self._run(sound, compiler, dynamic=self.dynamic) if sound else {}


@dataclass(frozen=True, eq=False)
class GraphMember:
    """One case's part of a shared graph."""

    graph: SharedGraph
    make: Callable[[], Sequence[GraphTrial]]
    operator: str | None = None
    is_screened: bool = False  # then its trials are only the calls that a screen has doubts about

    @functools.cached_property
    def trials(self) -> Sequence[GraphTrial]:
        return self.make()


def _trials_of(member: GraphMember) -> Sequence[GraphTrial]:
    try:
        return member.trials
    except Exception:  # noqa: BLE001 - its own case meets the same skip or error
        return ()


def is_right_in_eager(trial: GraphTrial) -> bool:
    if target().device.type == "cpu":  # which sets the standard
        return True
    with unobserved():
        return not failures_of(trial, run_together([trial], EAGER, dynamic=False)[trial])


def failures_in(runs: Mapping[GraphTrial, TrialRun], trial: GraphTrial) -> dict[int, Finding]:
    with unobserved():
        is_judged = trial in runs and not runs[trial].is_graph_break
        return failures_of(trial, runs[trial]) if is_judged else {}
