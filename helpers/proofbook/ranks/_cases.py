"""`on_ranks`: run each case of a check in both ranks, and make one verdict of their reports."""

import atexit
import functools
import inspect
import linecache
import traceback
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

import torch

from proofbook._backends.state import Explanation, observed, target
from proofbook._checking.asserts import with_helpers
from proofbook._checking.expecting import skip
from proofbook._checking.watching import unwatched
from proofbook._profiles.known import KnownFailures
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.ranks._groups import collectives_backend, devices_of_ranks
from proofbook.ranks._pair import RankPair, packed_for_ranks
from proofbook.ranks._serving import RANKS, Admission, Assignment, RankReport
from proofbook.runtime_tools import unsupported

_STARTING = 140  # seconds at least, to load the libraries and meet
_ATTEMPTS = 2  # to start, after which each case fails at once in the same way


class Companion(NamedTuple):
    """Something that was done to the kernel, such as planting a fault, and is due in ranks too."""

    prepare: Callable[[], Any]  # in each new rank; it may return a function to call after each case
    hear: Callable[[Any], object] = lambda _: None  # in the kernel, with that function's answer


COMPANIONS: list[Companion] = []
_pairs: dict[object, RankPair] = {}
_failed_starts: dict[object, list[dict[int, RankReport]]] = defaultdict(list)


def on_ranks(function: Any) -> Callable[..., None]:
    """Put under `@check`: each case runs in two processes, which are the ranks of a default group.

    The function gets `rank`, and that rank's `device`, if it names them.
    """

    @functools.wraps(function)
    def in_both(*test: object, **arguments: Any) -> None:
        __tracebackhide__ = True
        seen = observed()
        if not seen.case_id:
            raise RuntimeError(f"{function.__name__} runs on ranks, so only @check can call it.")
        # Operator replay would see nothing of another process, and would meet any hang again.
        seen.explainer = lambda finding, _: Explanation(finding, iter(()))
        if "rank" in inspect.signature(function).parameters:
            arguments["rank"] = None
        files = {each.__code__.co_filename for each in with_helpers(function)}
        sources = {file: linecache.getlines(file) for file in files}
        sent = _as_method(function) if test else function  # as it is in an exported file
        settings = replace(target(), known_failures=KnownFailures())
        job = Assignment(sent, arguments, seen.case_id, seen.apis, settings, sources)
        with unwatched(), _ready(files) as pair:
            reports = pair.ask([packed_for_ranks(job)] * RANKS, target().timeout)
            if not _in_step(reports):
                pair.close()
        for report in reports.values():
            _take_in(report)
        _conclude(reports, files)

    return in_both


def _as_method(function: Any) -> Any:
    bound = functools.partial(function, None)
    bound.__signature__ = inspect.signature(bound)  # type: ignore[attr-defined]
    return functools.update_wrapper(bound, function)


@contextmanager
def _ready(files: set[str]) -> Iterator[RankPair]:
    """The ranks of the last case, if they are still there, or else new ones."""
    backend = collectives_backend()
    key = (target().device, backend, target().backend, str(target().switches), *COMPANIONS)
    try:
        if key in _pairs and not _pairs[key].is_alive:
            _pairs.pop(key).close()
        if key not in _pairs:
            _start(key, backend, files)
        yield _pairs[key]
    except (KeyboardInterrupt, OSError):  # they may be anywhere
        close_ranks()
        raise


def _start(key: object, backend: str, files: set[str]) -> None:
    failed = _failed_starts[key]
    if len(failed) < _ATTEMPTS:
        devices = devices_of_ranks(backend)
        pair = _pairs[key] = RankPair()
        preparations = tuple(each.prepare for each in COMPANIONS)
        same = (
            target().backend,
            target().switches,
            pair.folder,
            torch.get_num_threads(),
            preparations,
        )
        admissions = [
            packed_for_ranks(Admission(rank, str(device), backend, *same))
            for rank, device in enumerate(devices)
        ]
        reports = pair.ask(admissions, max(_STARTING, target().timeout))
        if not any(report.findings for report in reports.values()):
            return failed.clear()
        _pairs.pop(key).close()
        failed.append(reports)
    try:
        _conclude(failed[-1], files)
    except FailedAssertion as failure:
        raise failure.within(f"the ranks did not start with {backend}") from None


def close_ranks() -> None:
    while _pairs:
        _pairs.popitem()[1].close()


atexit.register(close_ranks)


def _in_step(reports: dict[int, RankReport]) -> bool:
    """Whether both ranks are known to have made the same collective calls, and can make more."""
    ends = {(report.stack, report.skipped) for report in reports.values()}
    return len(reports) == RANKS and len(ends) == 1 and not any(r.spent for r in reports.values())


def _take_in(report: RankReport) -> None:
    """Count what a rank saw as seen by the case."""
    seen, theirs = observed(), report.observed
    seen.assertions += theirs.assertions
    seen.on_device |= theirs.on_device
    seen.called |= theirs.called
    seen.fallbacks |= theirs.fallbacks
    seen.aten = tuple(dict.fromkeys([*seen.aten, *theirs.aten]))
    seen.caveats += [each for each in theirs.caveats if each not in seen.caveats]
    if theirs.largest_error is not None:
        seen.largest_error = max(seen.largest_error or 0, theirs.largest_error)
    for text in report.warnings:
        warnings.warn(f"In a rank: {text}", stacklevel=1)
    for companion, answer in zip(COMPANIONS, report.answers, strict=False):
        companion.hear(answer)


def _conclude(reports: dict[int, RankReport], files: set[str]) -> None:
    """End the case as its ranks did. A death explains whatever it did to the other rank."""
    __tracebackhide__ = True
    failed = {rank: reports[rank] for rank in sorted(reports) if reports[rank].findings}
    dead = {rank: each for rank, each in failed.items() if each.findings[0].cause == "crash"}
    findings: dict[Finding, list[int]] = {}
    for rank, report in (dead or failed).items():
        stack = traceback.StackSummary.from_list([(*place, None) for place in report.stack])
        while any(frame.filename in files for frame in stack) and stack[0].filename not in files:
            del stack[0]
        observed().stack += f"Rank {rank}:\n{''.join(stack.format())}"
        line = next((frame.line for frame in reversed(stack) if frame.filename in files), None)
        for found in report.findings:
            said = f"{found.message}\nAt: {line}" if line else found.message
            findings.setdefault(replace(found, message=said), []).append(rank)
    if findings:
        raise FailedAssertion(*(_placed(found, ranks) for found, ranks in findings.items()))
    for reason, lacks in (report.skipped for report in reports.values() if report.skipped):
        (unsupported if lacks else skip)(reason)


def _placed(found: Finding, ranks: list[int]) -> Finding:
    if found.cause in ("crash", "timeout") and found.message.startswith("rank"):
        return found
    where = "both ranks" if len(ranks) == RANKS else f"rank {ranks[0]}"
    return replace(found, message=f"{found.message}\nOn {where}.")
