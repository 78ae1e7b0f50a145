"""Running many small functions as one compiled graph, and finding those that stop it."""

import contextlib
import gc
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Protocol

import torch
from torch import Tensor

from proofbook._backends.compilers import compiled
from proofbook._backends.devices import unusable
from proofbook._backends.state import Observed, aside, current, target
from proofbook._comparing.silence import quietly
from proofbook._records.findings import Finding, findings_of
from proofbook.sweeps._opinfo.calls import tensors_in

if TYPE_CHECKING:
    from proofbook.sweeps._compiling.programs import SmallProgram

EAGER = ""  # in place of a compiler. The backend "eager" is another thing: it runs dynamo's graph.


class GraphTrial(Protocol):
    """A function, and the operands of each round of calls. Its rounds share one compilation."""

    @property
    def function(self) -> Callable[..., Any]: ...

    @property
    def rounds(self) -> int: ...

    def operands(self, turn: int, device: torch.device) -> tuple[Any, ...]:
        """Fresh ones, for that round."""

    def differentiated(self, turn: int, result: Any) -> Any:
        """The part of a result whose gradients are taken."""

    def seen(self, operands: tuple[Any, ...], result: Any) -> Any:
        """All that is to be judged, once the call and its backward pass are over."""

    def judge(self, turn: int, seen: Any) -> None:
        """Assert that the host, in eager, sees the same."""

    def programs(self) -> Iterator["SmallProgram"]:
        """The trial as source, in the shortest form first."""


@dataclass(frozen=True)
class TrialRun:
    """What a trial gave in each round, or else what stopped it."""

    seen: Sequence[Any] = ()
    error: Finding | None = None
    is_graph_break: bool = False


def run_together(
    trials: Sequence[GraphTrial], compiler: str, *, dynamic: bool
) -> dict[GraphTrial, TrialRun]:
    """Run the trials as one graph. Only an error takes more, since each has results of its own.

    A graph costs a C++ file or a launch of the device's compiler, and dynamo alone costs little.
    So the trials that it cannot capture are found with dynamo alone, and the rest stay together.
    """
    runs = _attempted(trials, compiler, dynamic)
    if isinstance(runs, TrialRun) and runs.is_graph_break and compiler != "eager":
        traced = _bisected(trials, "eager", dynamic, runs)
        if rest := [trial for trial in trials if not traced[trial].is_graph_break]:
            return traced | _bisected(rest, compiler, dynamic)
        return traced
    return _bisected(trials, compiler, dynamic, runs) if isinstance(runs, TrialRun) else runs


def _bisected(
    trials: Sequence[GraphTrial], compiler: str, dynamic: bool, failure: TrialRun | None = None
) -> dict[GraphTrial, TrialRun]:
    whole = failure or _attempted(trials, compiler, dynamic)
    if not isinstance(whole, TrialRun):
        return whole
    if len(trials) == 1:
        return {trials[0]: whole}
    half = len(trials) // 2
    runs = _bisected(trials[:half], compiler, dynamic) | _bisected(trials[half:], compiler, dynamic)
    if not whole.error or any(run.error for run in runs.values()):
        return runs
    said = f"in one graph of {len(trials)} functions, but in neither half: {whole.error.message}"
    return dict.fromkeys(trials, TrialRun(error=replace(whole.error, message=said)))


def _attempted(
    trials: Sequence[GraphTrial], compiler: str, dynamic: bool
) -> dict[GraphTrial, TrialRun] | TrialRun:
    from torch._dynamo.exc import Unsupported, UserError

    function = _joined(trials)
    if compiler != EAGER:
        function = compiled(function, compiler=compiler, dynamic=dynamic, fullgraph=True)
    try:
        with quietly(), _without_collecting():
            rounds = [_round(function, trials, n) for n in range(max(t.rounds for t in trials))]
    except Exception as error:  # noqa: BLE001 - part of the border around a check
        is_break = isinstance(error, Unsupported | UserError)
        return TrialRun(error=finding_of(error), is_graph_break=is_break)
    return {t: TrialRun([seen[n] for seen in rounds[: t.rounds]]) for n, t in enumerate(trials)}


def _joined(trials: Sequence[GraphTrial]) -> Callable[..., Any]:
    """Written out, since dynamo gives up on a whole loop that has a graph break in it."""
    namespace = {f"f{n}": trial.function for n, trial in enumerate(trials)}
    calls = "".join(f"f{n}(*operands[{n}]), " for n in range(len(trials)))
    exec(f"def together(operands):\n    return ({calls})", namespace)
    return namespace["together"]


def _round(function: Callable[..., Any], trials: Sequence[GraphTrial], turn: int) -> list[Any]:
    operands = [trial.operands(turn % trial.rounds, target().device) for trial in trials]
    results = function(operands)
    if any(tensor.requires_grad for tensor in tensors_in(operands)):
        pairs = zip(trials, results, strict=True)
        backward([trial.differentiated(turn % trial.rounds, result) for trial, result in pairs])
    return [t.seen(*each) for t, *each in zip(trials, operands, results, strict=True)]


def backward(results: Any) -> None:
    """One backward pass, of an uneven sum of each tensor in `results`."""
    outputs = [t.cpu().to_dense() for t in tensors_in(results) if t.requires_grad]
    torch.autograd.backward(outputs, [_uneven(output) for output in outputs])


def _uneven(like: Tensor) -> Tensor:
    """Eighths are the same numbers in every floating dtype."""
    return (torch.arange(like.numel()) % 11 / 8 - 0.5).to(like.dtype).reshape(like.shape)


def failures_of(trial: GraphTrial, run: TrialRun) -> dict[int, Finding]:
    """What is wrong, by round. Each has its finding, so that excusing one hides no other."""
    failures = {0: run.error} if run.error else {}
    for turn, seen in enumerate(run.seen):
        try:
            trial.judge(turn, seen)
        except Exception as error:  # noqa: BLE001 - a device may defer an error until now
            failures[turn] = finding_of(error)
    return failures


def finding_of(error: Exception) -> Finding:
    """It lets go of the error's tensors, which a deferring device would keep trying."""
    found = findings_of(getattr(error, "inner_exception", None) or error)[0]
    if hasattr(error, "inner_exception") and found.cause == "wrong_result":
        found = replace(found, cause="exception")  # an assert of the compiler's own
    traceback.clear_frames(error.__traceback__)
    unusable(target().device)
    return found


@contextlib.contextmanager
def unobserved() -> Iterator[None]:
    """What the block asserts, and where, is no evidence for the running case."""
    with aside(target()):
        current.observed = Observed()
        yield


@contextlib.contextmanager
def _without_collecting() -> Iterator[None]:
    """Tracing makes so many objects that the collector would walk all of torch again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
