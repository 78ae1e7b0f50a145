"""Running many small functions as one compiled graph, and finding those that stop it."""

import contextlib
import gc
import linecache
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
from proofbook._records.findings import FailedAssertion, Finding, findings_of
from proofbook.sweeps._compiling.building import NotBuiltYet, SharedFile
from proofbook.sweeps._opinfo.calls import tensors_in

if TYPE_CHECKING:
    from proofbook.sweeps._compiling.programs import SmallProgram

EAGER = ""  # in place of a compiler. The backend "eager" is another thing: it runs dynamo's graph.
_Mode = contextlib.AbstractContextManager[Any]
_NO_MODE = contextlib.nullcontext()


class GraphTrial(Protocol):
    """A function, and the operands of each round of calls. Its rounds share one compilation."""

    @property
    def function(self) -> Callable[..., Any]: ...

    @property
    def rounds(self) -> int: ...

    @property
    def refused(self) -> bool:
        """Whether eager raises in the last round. Then so must the compiled function."""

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

    A graph costs a launch of the compiler, and dynamo alone costs little. So the trials that it
    cannot capture are found with dynamo alone, and the rest stay together.
    """
    whole = _attempted(trials, compiler, dynamic)
    if not isinstance(whole, TrialRun):
        return whole
    if len(trials) == 1:
        return {trials[0]: whole}
    if whole.is_graph_break:
        traced = run_each_alone(trials, "eager", dynamic=dynamic)
        rest = [trial for trial in trials if not traced[trial].is_graph_break]
        if len(rest) < len(trials):
            return traced | (run_together(rest, compiler, dynamic=dynamic) if rest else {})
    runs = run_each_alone(trials, compiler, dynamic=dynamic)
    if not whole.error or any(run.error and not run.is_graph_break for run in runs.values()):
        return runs
    said = f"in one graph of {len(trials)} functions, but in none alone: {whole.error.message}"
    return dict.fromkeys(trials, TrialRun(error=replace(whole.error, message=said)))


def _attempted(
    trials: Sequence[GraphTrial], compiler: str, dynamic: bool
) -> dict[GraphTrial, TrialRun] | TrialRun:
    function = _compiled(trials, compiler, dynamic)
    try:
        with quietly(), _without_collecting(), SharedFile(on_demand=True).gathering():
            rounds = [_round(function, trials, n) for n in range(max(t.rounds for t in trials))]
    except Exception as error:  # noqa: BLE001 - part of the border around a check
        return _stopped(error)
    return {t: TrialRun([seen[n] for seen in rounds[: t.rounds]]) for n, t in enumerate(trials)}


def run_each_alone(
    trials: Sequence[GraphTrial], compiler: str, *, dynamic: bool
) -> dict[GraphTrial, TrialRun]:
    """A graph for each. All run as far as their first new kernel, so as to share one C++ file."""
    functions = {trial: _compiled([trial], compiler, dynamic) for trial in trials}
    runs: dict[GraphTrial, TrialRun] = {}
    file = SharedFile(on_demand=False)
    with quietly(), _without_collecting(), file.gathering():
        while waiting := [trial for trial in trials if trial not in runs]:
            file.build()
            for trial in waiting:
                with contextlib.suppress(NotBuiltYet):
                    runs[trial] = run_alone(functions[trial], trial)
    return runs


def run_alone(
    function: Callable[..., Any], trial: GraphTrial, within: _Mode = _NO_MODE
) -> TrialRun:
    """`function` takes and gives lists of one. A round that is rightly refused is left out."""
    seen: list[Any] = []
    try:
        for turn in range(trial.rounds):
            seen += _round(function, [trial], turn, within)
    except NotBuiltYet:
        raise
    except Exception as error:  # noqa: BLE001 - part of the border around a check
        if not trial.refused or len(seen) < trial.rounds - 1:
            return _stopped(error)
    return TrialRun(seen)


def _stopped(error: Exception) -> TrialRun:
    from torch._dynamo.exc import Unsupported, UserError

    is_break = isinstance(error, Unsupported | UserError)
    return TrialRun(error=finding_of(error), is_graph_break=is_break)


def _compiled(trials: Sequence[GraphTrial], compiler: str, dynamic: bool) -> Callable[..., Any]:
    if compiler == EAGER:
        return _joined(trials)
    plain, padded = (
        compiled(_joined(trials, more), compiler=compiler, dynamic=dynamic, fullgraph=True)
        for more in ("", "torch.empty(0)")
    )

    def call(operands: Any) -> Any:
        try:
            return plain(operands)
        except FailedAssertion:  # with no tensor in it, dynamo throws its work away
            return padded(operands)[:-1]

    return call


def _joined(trials: Sequence[GraphTrial], more: str = "") -> Callable[..., Any]:
    """Written out, since dynamo gives up on a whole loop that has a graph break in it."""
    namespace: dict[str, Any] = {f"f{n}": trial.function for n, trial in enumerate(trials)}
    calls = "".join(f"f{n}(*operands[{n}]), " for n in range(len(trials)))
    namespace["torch"] = torch
    source, file = f"def together(operands):\n    return ({calls}{more})", "<together>"
    # Older torch wraps all functions that have no file in one, and counts them as recompilations.
    linecache.cache[file] = (0, None, source.splitlines(keepends=True), file)
    exec(compile(source, file, "exec"), namespace)
    together: Callable[..., Any] = namespace["together"]
    return together


def _round(
    function: Callable[..., Any], trials: Sequence[GraphTrial], turn: int, within: _Mode = _NO_MODE
) -> list[Any]:
    operands = [trial.operands(turn % trial.rounds, target().device) for trial in trials]
    with within:
        results = function(operands)
    if any(tensor.requires_grad for tensor in tensors_in(operands)):
        pairs = zip(trials, results, strict=True)
        backward([trial.differentiated(turn % trial.rounds, each) for trial, each in pairs], within)
    return [t.seen(*each) for t, *each in zip(trials, operands, results, strict=True)]


def backward(results: Any, within: _Mode = _NO_MODE) -> None:
    """One backward pass, of an uneven sum of each tensor in `results`."""
    outputs = [t.cpu().to_dense() for t in tensors_in(results) if t.requires_grad]
    weights = [_uneven(output) for output in outputs]
    with within:
        torch.autograd.backward(outputs, weights)


def _uneven(like: Tensor) -> Tensor:
    """Sixteenths are the same numbers in every floating dtype. A zero would hide its element."""
    return (torch.arange(like.numel()) % 11 / 8 - 9 / 16).to(like.dtype).reshape(like.shape)


def failures_of(trial: GraphTrial, run: TrialRun) -> dict[int, Finding]:
    """What is wrong, by round. Each has its finding, so that excusing one hides no other."""
    failures = {0: run.error} if run.error else {}
    for turn, seen in enumerate(run.seen):
        if trial.refused and turn == trial.rounds - 1:
            failures[turn] = Finding("wrong_result", "it gave a result, where eager raises")
            continue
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
