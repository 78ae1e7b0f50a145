"""Finding the one suspect that makes a failure, and the operator inside its kernel that does."""

import bisect
import contextlib
import functools
import itertools
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Protocol

import torch

from proofbook._replay.differences import Effect, Grade, is_random
from proofbook._replay.intercepting import Handler, Intercepting, in_kernel
from proofbook._replay.judging import Judge, Suspect, judged, on_host, raised
from proofbook._replay.operands import COPIES, Arguments, AtenCall, Operator, fetched, has_strides

_DEEPEST = 8  # kernels inside kernels


class Repeatable(Protocol):
    """Something that went wrong on the device, and can be run again."""

    def recurs(self, handle: Handler) -> bool:
        """Run it with each aten call going to `handle`, and say whether it went wrong again."""

    def mentions(self, error: str) -> bool:
        """Whether this is the gist of the error that it failed with."""

    def located(self, suspect: Suspect) -> Suspect:
        """Called while the suspect is running, to add what led to it."""


def what_raised(
    failure: Repeatable, device: torch.device, *, fetching: bool = False
) -> Suspect | None:
    """The call that gave the failure's error, unless the host refuses the same operands.

    With `fetching`, each result is brought to the host at once, and with it any deferred error.
    """
    found: list[Suspect] = []

    def handle(op: Operator, arguments: Arguments) -> Any:
        try:
            result = op(*arguments[0], **arguments[1])
            if fetching and not op.is_view:  # which computes nothing, and may be hard to copy
                fetched(result)
            return result
        except Exception as error:
            call = AtenCall(op, arguments, device, frozenset())
            if not found and failure.mentions(raised(call, error).said):
                with contextlib.suppress(Exception):  # as for operands that are sparse
                    found.append(failure.located(raised(held(op, arguments, device), error)))
            raise

    failure.recurs(handle)
    if not found or found[0].cause == "unsupported" or device.type == "cpu":
        return next(iter(found), None)
    if found[0].call.op.name().endswith("_norm_backward"):
        return found[0]  # a device saves its statistics in a dtype that the host may refuse
    refusal = on_host(found[0].call)[0].error
    return None if refusal and not isinstance(refusal, NotImplementedError) else found[0]


def only_passed_on(suspect: Suspect) -> bool:
    """Whether a sound copy raised an earlier operator's error, as on an asynchronous device."""
    call = suspect.call
    if suspect.cause != "exception" or call.op.name() not in (*COPIES, "aten::_local_scalar_dense"):
        return False
    with contextlib.suppress(Exception):
        return not (call.stood_in or Effect.of(call.op, call.on(call.device)).error)
    return False


def held(op: Operator, arguments: Arguments, device: torch.device) -> AtenCall:
    """The call with its own operands if they can be read, and else with stand-ins."""
    try:
        return AtenCall.of(op, arguments, device)
    except Exception:  # noqa: BLE001 - a young backend refuses in any way that it likes
        return AtenCall.like(op, arguments, device)


def what_differs(
    failure: Repeatable, device: torch.device, proven: Collection[Operator] = ()
) -> Suspect | None:
    """The first operator that makes the failure by itself, with the other suspects mended.

    To differ from the host is not enough, as ties, signs and rounding may. An operator in `proven`
    needs no trial if it is the first to be plainly wrong.
    """
    seen = Judge(device, note=failure.located)
    if not failure.recurs(seen):  # as on a lazy device, where looking forces evaluation
        return None
    suspects = sorted(seen.suspects.values(), key=lambda suspect: suspect.grade)
    if suspects and suspects[0].grade == Grade.PLAIN and suspects[0].call.op in proven:
        return suspects[0]
    beyond_mending = {each.call.op for each in suspects if each.in_transfer}

    def recurs_mending(some: list[Suspect], *, and_new: bool) -> bool:
        ops = {each.call.op for each in some}
        judge = Judge(device, lambda op: op in ops or (and_new and op not in seen.suspects))
        recurs = failure.recurs(judge)
        beyond_mending.update(judge.unmended)
        return recurs

    # A mended result has the host's strides, which may bring out the fault in further operators.
    for and_new, grade in itertools.product((False, True), sorted({s.grade for s in suspects})):
        tried = [each for each in suspects if each.grade <= grade]
        if not recurs_mending(tried, and_new=and_new):
            return _first_that_matters(tried, functools.partial(recurs_mending, and_new=and_new))
    plain = (each for each in suspects if each.grade == Grade.PLAIN or each.in_transfer)
    return next((each for each in plain if each.call.op in beyond_mending), None)


def _first_that_matters(tried: list[Suspect], recurs: Callable[[list[Suspect]], bool]) -> Suspect:
    """The failure is gone with all of them mended, and is there with none."""
    left_alone = range(1, len(tried))
    return tried[bisect.bisect_left(left_alone, True, key=lambda count: recurs(tried[count:]))]


def innermost(suspect: Suspect) -> AtenCall:
    """The suspect's call, or the call inside its kernel that accounts for all that is wrong.

    A backend gets many operators from torch, as `roll` is made of `cat`. Those are not its to fix.
    """
    for _ in range(_DEEPEST):
        inner = None
        with contextlib.suppress(Exception):  # then it is no deeper than was seen
            inner = _inside(suspect)
        if not inner:
            break
        suspect = inner
    return suspect.call


def _inside(suspect: Suspect) -> Suspect | None:
    call, device = suspect.call, suspect.call.device
    if device.type == "cpu" or not (suspect.said or has_strides(device)):
        return None
    if suspect.in_transfer or suspect.grade == Grade.CHANCE:
        return _only_step(suspect)
    wanted, drew = on_host(call)

    class Kernel:
        def recurs(self, handle: Handler) -> bool:
            arguments, mode = call.on(device), Intercepting(device, handle)
            got = Effect.of(lambda *_, **__: in_kernel(call.op, arguments, mode, device), arguments)
            again = judged(call, got, wanted, drew=drew)
            return again is not None and again.grade <= suspect.grade

        def mentions(self, error: str) -> bool:
            return error == suspect.said

        def located(self, inner: Suspect) -> Suspect:
            return inner

    inner = what_raised(Kernel(), device) if suspect.said else what_differs(Kernel(), device)
    return inner if inner and inner.call.op != call.op else None


def _only_step(suspect: Suspect) -> Suspect | None:
    """Neither a transfer nor a draw can be mended, but a kernel may leave it all to one call."""
    call, device, steps = suspect.call, suspect.call.device, []

    def handle(op: Operator, arguments: Arguments) -> Any:
        if op == torch.ops.aten.copy_.default if suspect.in_transfer else is_random(op):
            steps.append(held(op, arguments, device))
        return op(*arguments[0], **arguments[1])

    in_kernel(call.op, call.on(device), Intercepting(device, handle), device)
    return replace(suspect, call=steps[0]) if len(steps) == 1 else None
