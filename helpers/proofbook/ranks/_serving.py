"""In a rank: open the device, join the group, and run each case that the kernel sends."""

import faulthandler
import linecache
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from unittest import SkipTest

import torch
import torch.distributed as dist

from proofbook._backends.devices import load_backend, open_device, set_switches, unusable
from proofbook._backends.fallbacks import announced_fallbacks, watching_fallbacks
from proofbook._backends.patches import guard_the_host, torch_as_it_is
from proofbook._backends.state import Observed, Target, current, target
from proofbook._checking.asserts import with_helpers
from proofbook._checking.cases import Case
from proofbook._checking.execution import NO_ASSERTION, run_case
from proofbook._checking.watching import CallWatch
from proofbook._records.findings import Finding, findings_of
from proofbook._records.ids import CaseId

RANKS = 2
Place = tuple[str, int, str]  # a file, a line and a function


@dataclass(frozen=True)
class Admission:
    """What a rank is sent first."""

    rank: int
    device: str  # which torch may not know until the backend is loaded
    collectives: str
    backend: str | None
    switches: dict[str, bool]
    folder: Path
    threads: int
    # Each is called before the group is joined. If it returns a function, that is called after
    # each case, and the kernel is sent the answer.
    preparations: tuple[Callable[[], Any], ...]


@dataclass(frozen=True)
class Assignment:
    """One case of one check."""

    function: Any
    arguments: dict[str, Any]
    case_id: CaseId
    apis: tuple[str, ...]
    target: Target
    sources: dict[str, list[str]]  # the lines of the notebook's cells


@dataclass(frozen=True)
class RankReport:
    """What became of an admission or an assignment."""

    findings: tuple[Finding, ...] = ()
    stack: tuple[Place, ...] = ()  # the outermost first
    skipped: tuple[str, bool] | None = None  # why, and whether as unsupported
    observed: Observed = field(default_factory=Observed)
    warnings: tuple[str, ...] = ()
    spent: bool = False  # whether its device or its group is of no more use
    answers: tuple[Any, ...] = ()  # of the preparations' functions


def serve(kernel: Connection) -> None:
    """Answer the kernel until it goes away."""
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    admission: Admission = pickle.loads(kernel.recv_bytes())
    stack = (admission.folder / f"stack{admission.rank}").open("w")
    faulthandler.enable(stack)
    faulthandler.register(signal.SIGUSR1, stack, chain=True)  # and then the signal kills it
    questions: list[Any] = []
    kernel.send(_guarded(lambda: _join(admission, questions)))
    with suppress(EOFError):
        while message := kernel.recv_bytes():
            report = _guarded(lambda: _run(pickle.loads(message), admission.rank))
            kernel.send(replace(report, answers=tuple(ask and ask() for ask in questions)))
    os._exit(0)  # a group's destructor may wait for the other rank


def _end_with(parent: int) -> None:
    """Only Linux can be told to end a process with its parent."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _guarded(work: Callable[[], RankReport]) -> RankReport:
    try:
        return work()
    except Exception as error:  # noqa: BLE001 - part of the border around a check
        return RankReport(findings_of(error), _places(error))


def _join(admission: Admission, questions: list[Any]) -> RankReport:
    torch.set_num_threads(admission.threads)
    stock = torch_as_it_is()
    if admission.backend:
        load_backend(admission.backend)
    device = open_device(admission.device)
    set_switches(admission.switches)
    guard_the_host(device, stock)
    current.target = Target.of(device, {}, admission.folder)
    questions += [prepare() for prepare in admission.preparations]
    store = torch._C._distributed_c10d.FileStore(str(admission.folder / "store"), RANKS)
    dist.init_process_group(
        admission.collectives, store=store, rank=admission.rank, world_size=RANKS
    )
    return RankReport()


def _run(job: Assignment, rank: int) -> RankReport:
    current.target = replace(job.target, device=target().device)
    for file, lines in job.sources.items():
        linecache.cache[file] = (0, None, lines, file)
    function, arguments = job.function, job.arguments
    if "rank" in arguments:
        arguments = arguments | {"rank": rank}
    called: set[str] = set()
    watch = _watching(CallWatch(with_helpers(function)), job, called)
    tried = run_case(function, Case("", arguments), job.case_id, watch)
    seen = replace(tried.observed, parts={}, reworded={}, explainer=None)
    seen.called |= called
    seen.fallbacks |= announced_fallbacks(tried.warnings)
    spent = isinstance(tried.error, dist.DistError)
    report = RankReport(observed=seen, warnings=tuple(tried.warnings), spent=spent)
    if lost := unusable(target().device):
        said = [f"rank {rank} left the device unusable: {lost}", *map(str, tried.findings)]
        crash = Finding("crash", "\n".join(said), raised=None)
        return replace(report, findings=(crash,), stack=_places(tried.error), spent=True)
    if isinstance(tried.error, SkipTest):
        lacks = isinstance(tried.error.__cause__, NotImplementedError)
        return replace(report, skipped=(str(tried.error), lacks))
    # It is enough that one rank asserts, and the kernel sees to that.
    findings = tuple(found for found in tried.findings if found != NO_ASSERTION)
    return replace(report, findings=findings, stack=_places(tried.error) if findings else ())


@contextmanager
def _watching(watch: CallWatch, job: Assignment, called: set[str]) -> Iterator[None]:
    with (
        nullcontext() if target().device.type == "cpu" else watching_fallbacks(),
        watch.watching(job.apis, job.arguments.values()) as seen,
    ):
        yield
    called |= seen


def _places(error: BaseException | None) -> tuple[Place, ...]:
    return tuple(
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__ if error else None)
        if "__tracebackhide__" not in frame.f_code.co_varnames
    )
