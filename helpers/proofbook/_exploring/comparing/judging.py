"""Whether the device agrees with the host on a call, or why that cannot be said."""

import contextlib
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
import torch

from proofbook._backends.devices import unusable
from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._backends.state import observed, target
from proofbook._checking.expecting import skip
from proofbook._comparing.tensors import is_inexact, wider, worst_of
from proofbook._exploring.comparing.copies import HeldCall
from proofbook._exploring.comparing.naming import dotted_name
from proofbook._exploring.comparing.outcomes import CallOutcome, OperatorLog, arithmetic, unheard
from proofbook._exploring.comparing.reference import (
    DefinedAnswer,
    HostAnswer,
    ValueVerdict,
    form_of,
    same,
)
from proofbook._records.findings import FailedAssertion, Finding, findings_of
from proofbook._replay.operands import HOST, tensors_in

Verdict = Literal["agrees", "differs", "raises", "not judged"]
_MEANINGFUL = 0.1  # of the largest value. If a larger error is allowed, so is any answer.


class NotJudged(Exception):
    """Its text is why."""


def first_line(error: BaseException) -> str:
    return str(findings_of(error)[0]).strip().partition("\n")[0]


@dataclass
class Judging:
    """`run` fills it as far as it gets. It raises NotJudged, or the device's own error."""

    call: HeldCall
    answer: HostAnswer | None = None
    got: CallOutcome | None = None
    values: list[ValueVerdict] = field(default_factory=list)
    log: OperatorLog = field(default_factory=OperatorLog)  # of the device's run
    notes: list[str] = field(default_factory=list)
    _watched: CallOutcome = field(default_factory=CallOutcome)  # the host's, with unset memory 0

    @property
    def wrong(self) -> list[ValueVerdict]:
        return [each for each in self.values if each.is_wrong]

    def run(self) -> None:
        device, host_log = target().device, OperatorLog(unset=0)
        with unprofiled(), unheard():
            own = self._on_host(host_log)
            open_ = self._why_open(own, host_log)
        if open_ and any(isinstance(x, torch.Generator) for _, x in self.call.parts()):
            raise NotJudged(open_)  # and the device would refuse the host's generator
        answer = self.answer = HostAnswer(self.call, own, host_log)
        got = self.got = CallOutcome.of(self.call, device)
        with unprofiled():
            if device != HOST:
                with contextlib.suppress(Exception):  # then nothing was seen to run there
                    CallOutcome.of(self.call, device, watch=self.log.watching())
                unusable(device)
            if open_:
                self.values = _of_forms(got, own, sizes=not host_log.drew)
                if not self.values:
                    raise NotJudged(f"{open_}. The device ran it without an error")
                return
            self.values = self._verdicts(answer, got, host_log)
            if not self.wrong:
                self._refuse_empty_agreement(got, host_log)

    def _on_host(self, log: OperatorLog) -> CallOutcome:
        problem = None
        try:
            self._watched = CallOutcome.of(self.call, HOST, watch=log.watching())
            own = CallOutcome.of(self.call, HOST)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - the border around a function
            problem = first_line(error)
        if log.on_device:
            raise NotJudged(
                "the function names the device itself, which would then grade itself. "
                "Let it take the device from an operand, as in device=x.device"
            )
        if problem:
            raise NotJudged(f"the host raises {problem.rstrip('.')}{self._and_the_device()}")
        return own

    def _and_the_device(self) -> str:
        if target().device == HOST:
            return ""
        try:
            CallOutcome.of(self.call, target().device)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - likewise
            said = f". The device raises {first_line(error).rstrip('.')}"
        else:
            return ". The device accepts the call"
        unusable(target().device)  # a lazy device raises the error once more
        return said

    def _why_open(self, own: CallOutcome, log: OperatorLog) -> str | None:
        """Why the host has no one answer."""
        if log.drew:
            return "it draws random numbers, and a device has a stream of its own"
        if target().device != HOST and torch._C._is_any_autocast_enabled():
            return "autocast is on, and each device has its own rules for that"
        if log.allocated:
            filled = CallOutcome.of(self.call, HOST, watch=OperatorLog(unset=1).watching())
            if not _alike(self._watched, filled):
                return "its result holds memory that nothing has written, or changes by itself"
        if not _alike(own, CallOutcome.of(self.call, HOST)):
            return "the host gives another result each time"
        return None

    def _verdicts(
        self, answer: HostAnswer, got: CallOutcome, log: OperatorLog
    ) -> list[ValueVerdict]:
        on_host = target().device == HOST
        if on_host:
            narrow = (x.dtype != wider(x.dtype) for x in self.call.tensors.values())
            if not (any(narrow) and answer.finer):
                raise NotJudged("the device is the host, and there is no finer dtype to ask")
        found = answer.verdicts(got, against_float64=on_host)
        api = dotted_name(self.call.function) or ""
        if api.startswith("torch.") and any(each.is_wrong for each in found):
            with contextlib.suppress(Exception):  # then the plain difference stands
                defined = DefinedAnswer(self.call, answer.own, log, api)
                parts = defined.verdicts(got, against_float64=on_host)
                if not (_of_forms(got, answer.own) or any(each.is_wrong for each in parts)):
                    self.notes.append(
                        "The results differ where torch leaves the choice open, as in ties and "
                        "signs. The parts are what every right answer has in common."
                    )
                    return parts
        if api.startswith("torch.") and got.places == {"cpu"} and arithmetic(self.log.on_device):
            found.insert(0, ValueVerdict("result", "", problem="it is on the host"))
        return found

    def _refuse_empty_agreement(self, got: CallOutcome, host_log: OperatorLog) -> None:
        if got.unread:
            raise NotJudged(f"this cannot be compared: {got.unread[0]}")
        if not any(each.elements for each in self.values):
            raise NotJudged("it gives no tensor and no number, and writes to no operand")
        if target().device != HOST and not arithmetic(self.log.on_device):
            # A view or a cast is work too, if it is all that the function does.
            kept = target().device.type in got.places or not tensors_in(got.values)
            if arithmetic(host_log.on_host) or not (
                host_log.on_host and self.log.on_device and kept
            ):
                raise NotJudged("none of its work was seen to run on the device")
        results = [x for x in got.values.values() if isinstance(x, torch.Tensor) and x.numel()]
        lost = results and all(x.isnan().all() for x in results)
        if lost and len(arithmetic(host_log.on_host)) > 1:
            raise NotJudged("it is all NaN on both sides, which would hide a fault on the way")
        for each in filter(_is_all_rounding, self.values):
            why = f"the error that is allowed in {each.name} is as large as its values"
            if not each.name.startswith("the gradient"):  # which is often zero on paper
                raise NotJudged(why)
            self.notes.append(f"Not judged: {why}.")


def _is_all_rounding(value: ValueVerdict) -> bool:
    found = value.elements
    if not (found and is_inexact(found.expected) and found.error.any()):
        return False
    sizes = found.expected.to(wider(found.expected.dtype)).abs().nan_to_num(0, 0, 0)
    return bool(np.max(found.error) > _MEANINGFUL * float(sizes.max()) > 0)


def _alike(one: CallOutcome, other: CallOutcome) -> bool:
    ours, theirs = ({**each.values, **each.afterwards} for each in (one, other))
    return ours.keys() == theirs.keys() and all(same(ours[name], theirs[name]) for name in ours)


def _of_forms(got: CallOutcome, own: CallOutcome, *, sizes: bool = True) -> list[ValueVerdict]:
    """Results with another dtype or rank. Where values are random, a size may be too."""

    def form(value: Any) -> object:
        if not isinstance(value, torch.Tensor):
            return None
        return value.dtype, value.shape if sizes else value.dim()

    pairs = ((name, got.values.get(name, ...), wanted) for name, wanted in own.values.items())
    return [
        ValueVerdict(name, form_of(e), problem=f"got {form_of(a)}, expected {form_of(e)}")
        for name, a, e in pairs
        if form(a) != form(e)
    ]


def assert_like_host(function: Any, /, *arguments: Any, **keywords: Any) -> None:
    """Assert that the device makes of this call what the host does, as `compare` judges that.

    On `cpu` it is held to float64. Where `compare` could not judge, the case is skipped.
    """
    __tracebackhide__ = True
    judging = Judging(HeldCall(function, arguments, keywords).on(HOST))
    try:
        judging.run()
    except NotJudged as why:
        skip(str(why))
    observed().on_device = True
    for each in judging.wrong[:1]:
        found = each.elements and worst_of(each.elements)
        raise FailedAssertion(found or Finding("wrong_result", each.problem)).within(each.name)
    observed().assertions += 1
