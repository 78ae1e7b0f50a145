"""Giving a red case's findings their culprits, by running the case again under operator replay."""

import contextlib
import functools
import io
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch

from proofbook._backends.devices import unusable
from proofbook._backends.state import Explainer, Inquiry, aside, current, observed, target
from proofbook._checking.attribution import Attribution
from proofbook._checking.cases import Case
from proofbook._checking.execution import Declarations, run_case
from proofbook._checking.explaining import explained
from proofbook._checking.reproducing import Reproducers, drafts_of_loss, is_lost
from proofbook._checking.session import Session
from proofbook._records import journal
from proofbook._records.findings import FAULTS_OF_THE_CHECK, Cause, Finding
from proofbook._records.records import Record, Replay
from proofbook._replay.intercepting import Handler, Intercepting, in_kernel, is_torchs_own
from proofbook._replay.judging import Suspect, without_numbers
from proofbook._replay.operands import COPIES, HOST, Arguments, AtenCall, Operator
from proofbook._replay.search import held, innermost, only_passed_on, what_differs, what_raised

Part = Callable[[], object]  # as much of a case as one finding needs
_Proven = dict[tuple[Operator, Cause], AtenCall]  # a case's faults so far, each with its kernel


class _Enough(BaseException):
    """Ends a replay that has got past the failure, where a crash might lie in wait."""


class _Rerun:
    """One finding of one case, as a failure that can be run again."""

    def __init__(
        self, function: Callable[..., object], case: Case, record: Record, finding: Finding
    ) -> None:
        self._function, self._case, self._id, self._finding = function, case, record.id, finding
        self._attribution = Attribution(record.apis, swept=isinstance(function, functools.partial))
        self._reached: int | None = None  # the assertions that hold before it fails
        self.before_each: Callable[[], None] = lambda: None

    def recurs(self, handle: Handler, on_host: Handler | None = None) -> bool:
        self.before_each()
        deadline = time.monotonic() + target().timeout

        def guarded(op: Operator, arguments: Arguments) -> Any:
            past = self._reached is not None and observed().assertions > self._reached
            if past or time.monotonic() > deadline:
                raise _Enough
            with self._attribution.paused(op.overloadpacket.__name__):
                return handle(op, arguments)

        with aside(target()):
            watching = self._watching(guarded, on_host)
            tried = run_case(self._function, self._case, self._id, watching)
        causes, reached = {each.cause for each in tried.findings}, tried.observed.assertions
        for error in filter(None, [tried.error, tried.error and tried.error.__cause__]):
            traceback.clear_frames(error.__traceback__)  # or a lazy device tries its tensors again
        del tried
        unusable(target().device)
        if self._reached is None:
            self._reached = reached
            return self._finding.cause in causes
        return bool(causes) and reached <= self._reached

    def afresh(self) -> "_Rerun":
        self._reached = None
        return self

    @contextlib.contextmanager
    def _watching(self, handle: Handler, on_host: Handler | None) -> Iterator[None]:
        torch.set_warn_always(True)  # so that no warning which comes once is used up here
        with (
            contextlib.redirect_stdout(io.StringIO()),
            contextlib.redirect_stderr(io.StringIO()),
            Intercepting(target().device, handle, on_host),
            self._attribution.following(),
        ):
            yield

    def mentions(self, error: str) -> bool:
        return error in without_numbers(str(self._finding))

    def located(self, suspect: Suspect) -> Suspect:
        if suspect.at_fault is not None:
            return suspect
        operator = suspect.call.op.overloadpacket.__name__
        return replace(suspect, at_fault=self._attribution.at_fault(operator))


class Localiser:
    """Replays one check's cases. Meanwhile the journal holds each case's verdict as it stands."""

    def __init__(self, function: Callable[..., object], session: Session) -> None:
        self._function, self._session = function, session
        self._reproducers = Reproducers(session)

    def failed(
        self, case: Case, parts: dict[Finding, Part], record: Record, findings: Sequence[Finding]
    ) -> list[Finding]:
        """The findings, each with its culprit if one is found. Those of one part share a replay."""
        if case.explainer:
            return self._explained(case.explainer, record, findings)
        done: dict[Part | None, Finding] = {}
        proven: _Proven = {}
        localised = []
        for finding in findings:
            part = parts.get(finding)
            if not _may_be_localised(finding, record) or (part is None and None in done):
                localised.append(finding)
            elif first := done.get(part):
                localised.append(replace(finding, cause=first.cause).blaming_as(first))
            else:
                what = (part, Case("", {})) if part else (self._function, case)
                rerun = _Rerun(*what, record, finding)
                rerun.before_each = lambda: self._note(record, Replay())
                done[part] = self._localised(record, finding, rerun, proven)
                localised.append(done[part])
        if done:
            self._session.hand_over_if_lost()
        return localised

    def _localised(
        self, record: Record, finding: Finding, rerun: _Rerun, proven: _Proven
    ) -> Finding:
        device = target().device
        suspect = what_raised(rerun, device) if finding.cause != "wrong_result" else None
        if suspect and only_passed_on(suspect):
            suspect = what_raised(rerun.afresh(), device, fetching=True) or suspect
        if not suspect and not finding.culprit and device.type != "cpu":
            wrong = [op for op, cause in proven if cause == "wrong_result"]
            suspect = what_differs(rerun.afresh(), device, wrong)
        if not suspect:
            return finding
        call, fault = suspect.call, (suspect.call.op, suspect.cause)
        if not finding.culprit and fault not in proven:
            proven[fault] = innermost(suspect)
        inner = proven.get(fault, call)
        culprit = finding.culprit or suspect.missing or inner.op.name()
        found = _with(replace(finding, cause=suspect.cause), suspect, culprit)
        if inner.op != call.op:
            found = replace(found, dtype=inner.dtype or found.dtype)
        reproducer = self._reproducers.of_failure(_as_declared(record, found), suspect)
        return replace(found, reproducer=reproducer)

    def lost(
        self, case: Case, earlier: Replay | None, record: Record, findings: Sequence[Finding]
    ) -> list[Finding]:
        """The finding of a case that crashed or hung, which takes a kernel more to localise.

        The replay writes each operator to the journal before the call, and should not return.
        The next kernel is given that as `earlier`.
        """
        [finding] = findings
        of_runtime = any(api.startswith("onnxruntime") for api in record.apis)
        if explainer := case.explainer or (current.crash_explainer if of_runtime else None):
            return [finding] if earlier else self._explained(explainer, record, findings)
        if earlier:
            alike = (earlier.ended == "timed_out") == (finding.cause == "timeout")
            if not (earlier.ended and alike):
                return [finding]
            if earlier.on_host or not earlier.suspect:
                return [self._lost_on_the_host(case, earlier, record, finding)]
            found, drafts = earlier.suspect, earlier.drafts
            waiting = functools.partial(self._note, record, Replay(suspect=found))
            reproducer = self._reproducers.of_loss(_as_declared(record, found), drafts, waiting)
            return [replace(found, reproducer=reproducer)]
        if not self._session.config.journal or not _may_be_localised(finding, record):
            return [finding]
        rerun, device = _Rerun(self._function, case, record, finding), target().device

        running = [Replay()]

        def announced(op: Operator, arguments: Arguments, *, inside: bool = True) -> Any:
            hold = AtenCall.like if op.name() in COPIES else held  # reading is a copy too
            suspect = rerun.located(Suspect(hold(op, arguments, device), finding.cause))
            found = _with(finding, suspect, op.name())
            drafts = self._reproducers.drafts_of_loss(_as_declared(record, found), suspect)
            running.append(Replay(suspect=found, drafts=drafts))
            self._note(record, running[-1])
            try:
                if inside and is_torchs_own(op, device):
                    return in_kernel(op, arguments, Intercepting(device, announced), device)
                return op(*arguments[0], **arguments[1])
            finally:
                self._session.hand_over_if_lost()
                running.pop()
                self._note(record, running[-1])

        self._note(record, Replay())
        rerun.recurs(announced)
        # Watched from within, a kernel may not crash: endless recursion meets Python's limit.
        rerun.afresh().recurs(functools.partial(announced, inside=False))
        self._session.hand_over_if_lost()
        return [finding]

    def _lost_on_the_host(
        self, case: Case, earlier: Replay, record: Record, finding: Finding
    ) -> Finding:
        """After a replay that crashed in none of the device's operators, one more for the host's.

        A backend may have spoilt the host's memory, so the call must crash with none loaded too.
        """
        waiting = functools.partial(self._note, record, Replay(on_host=True))
        if earlier.on_host:
            text = next((each for each in earlier.drafts if is_lost(each, waiting)), None)
            return (
                replace(earlier.suspect, reproducer=text) if earlier.suspect and text else finding
            )

        def announced(op: Operator, arguments: Arguments) -> Any:
            if not op.is_view and "pin_memory" not in op.name():  # which is the device's work
                with contextlib.suppress(Exception):  # as for operands that are sparse
                    self._note(record, _on_the_host(finding, AtenCall.like(op, arguments, HOST)))
            return op(*arguments[0], **arguments[1])

        if finding.cause == "crash" and target().device.type != "cpu":
            waiting()
            rerun = _Rerun(self._function, case, record, finding)
            rerun.recurs(lambda op, arguments: op(*arguments[0], **arguments[1]), announced)
            self._session.hand_over_if_lost()
        return finding

    def _explained(
        self, explainer: Explainer, record: Record, findings: Sequence[Finding]
    ) -> list[Finding]:
        waiting = functools.partial(self._note, record, Replay())
        waiting()
        earlier = (each for check in self._session.records.values() for each in check.values())
        crashes = (each.culprit for each in earlier if each.cause == "crash" and each.culprit)
        inquiry = Inquiry(waiting, tuple(dict.fromkeys(crashes)))
        return explained(explainer, self._reproducers, inquiry, record, findings)

    def _note(self, record: Record, replay: Replay) -> None:
        """Each line also restarts the runner's clock."""
        if path := self._session.config.journal:
            journal.append(path, record.model_copy(update={"replay": replay}))


def _on_the_host(finding: Finding, call: AtenCall) -> Replay:
    suspect = Suspect(call, finding.cause, at_fault=())
    found = _with(finding, suspect, f"the host's {call.op.name()}")
    return Replay(suspect=found, drafts=drafts_of_loss(found, suspect, None), on_host=True)


def _may_be_localised(finding: Finding, record: Record) -> bool:
    """On the host there is no other side to compare with, and ONNX does not run on aten."""
    if finding.cause in FAULTS_OF_THE_CHECK or finding.call or finding.reproducer:
        return False
    of_onnx = any("onnx" in api for api in record.apis)
    if finding.culprit:  # a missing kernel, whose operands are still wanted
        return finding.cause == "unsupported" and not of_onnx
    return target().device.type != "cpu" or not (finding.cause == "wrong_result" or of_onnx)


def _as_declared(record: Record, finding: Finding) -> Finding:
    """With the profile's excuse, so that a new red of a declared culprit has a reproducer too."""
    covering = Declarations.of(record.id, ()).of_profile
    return replace(finding, excuse=next((str(k) for k in covering if k.excuses(finding)), None))


def _with(finding: Finding, suspect: Suspect, culprit: str) -> Finding:
    call = suspect.call
    return replace(
        finding,
        culprit=culprit,
        call=str(call),
        dtype=call.dtype,
        size=call.size,
        at_fault=suspect.at_fault,
    )
