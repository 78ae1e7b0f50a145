"""Making an aten call on both the device and the host, and going on with either's result."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from proofbook._records.findings import Cause, findings_of
from proofbook._replay.differences import Difference, Effect, Grade, gravest, is_random, of_values
from proofbook._replay.operands import (
    COPIES,
    HOST,
    Arguments,
    AtenCall,
    Operator,
    copied,
    fetched,
    in_memory,
    is_whole,
    memory_of,
    storage_of,
    tensors_in,
    window,
)


@dataclass(frozen=True)
class Suspect:
    """A call that went otherwise on the device than on the host."""

    call: AtenCall
    cause: Cause
    difference: Difference | None = None
    refusal: type[Exception] | None = None  # what the host raises, if the device should have
    said: str = ""  # the gist of the device's error
    missing: str | None = None  # the kernel that the error names
    at_fault: tuple[str, ...] | None = None
    in_transfer: bool = False  # so that the host's result cannot be put in its place
    repeated: bool = False  # whether the case went on to call its operator again

    @property
    def grade(self) -> Grade:
        if self.difference:
            return self.difference.grade
        return Grade.SLIGHT if self.refusal and self.said else Grade.PLAIN


def without_numbers(text: str) -> str:
    """An error's values and addresses change from run to run, and its words do not."""
    return " ".join(re.sub(r"0x\w+|-?\d[\d.e+-]*", "#", text).split())


def gist(message: str) -> str:
    return without_numbers(message.strip().partition("\n")[0])[:200]


def raised(call: AtenCall, error: Exception) -> Suspect:
    found = findings_of(error)[0]
    cause: Cause = "unsupported" if found.cause == "unsupported" else "exception"
    return Suspect(
        call, cause, said=gist(found.message) or type(error).__name__, missing=found.culprit
    )


def on_host(call: AtenCall, *, keep_draws: bool = False) -> tuple[Effect, bool]:
    """What the host makes of the call, and whether it drew random numbers for that."""
    arguments = call.on(HOST)
    if not is_random(call.op):
        return Effect.of(call.op, arguments), False
    before = torch.get_rng_state()
    effect = Effect.of(call.op, arguments)
    drew = not torch.equal(before, torch.get_rng_state())
    if not keep_draws:
        torch.set_rng_state(before)
    return effect, drew


def judged(call: AtenCall, got: Effect, wanted: Effect, *, drew: bool) -> Suspect | None:
    """A call that the host lacks a kernel for is judged only by whether it raises."""
    refusal = wanted.error if not _lacks(wanted) else None
    if got.error:
        suspect = raised(call, got.error)
        if not refusal or suspect.cause == "unsupported":
            return suspect
        alike = type(got.error) is type(refusal) and str(got.error) == str(refusal)
        return None if alike else replace(suspect, refusal=type(refusal))
    if wanted.error:
        return Suspect(call, "wrong_result", refusal=type(refusal)) if refusal else None
    if difference := gravest(call, got, wanted, drew=drew):
        return lost_in_transfer(call, difference) or Suspect(call, "wrong_result", difference)
    return None


def _lacks(effect: Effect) -> bool:
    return effect.error is not None and findings_of(effect.error)[0].culprit is not None


def lost_in_transfer(call: AtenCall, difference: Difference) -> Suspect | None:
    """An operator is judged through copies, so these must be sound for its own operands."""
    if difference.expected is None or difference.grade == Grade.CHANCE:
        return None
    expected = difference.expected.contiguous().clone()
    memories = (memory_of(t) for t in call.tensors if t.layout == torch.strided)
    uneven = (
        torch.arange(1, t.numel() + 1, device=HOST).remainder(7).to(t.dtype) for t in memories
    )
    for sent in (expected, *uneven):
        if lost := next(of_values(fetched(sent.to(call.device)), sent, "result.cpu()"), None):
            arguments = ((sent,), {"device": call.device})
            copy = torch.ops.aten._to_copy.default
            upload = AtenCall(copy, arguments, call.device, frozenset({id(sent)}))
            at_fault = None if call.op.name() in COPIES else ()
            return Suspect(upload, "wrong_result", lost, at_fault=at_fault, in_transfer=True)
    return None


@dataclass
class Judge:
    """A handler that notes the suspects. Where `mended` says so, the host's result stands.

    With `mended` given, other operators run unseen.
    """

    device: torch.device
    mended: Callable[[Operator], bool] | None = None
    note: Callable[[Suspect], Suspect] = lambda suspect: suspect
    suspects: dict[Operator, Suspect] = field(default_factory=dict)  # the gravest of each, in order
    unmended: set[Operator] = field(default_factory=set)  # where the device would not take that

    def __call__(self, op: Operator, arguments: Arguments) -> Any:
        call = None
        if self.mended is None or self.mended(op):
            with contextlib.suppress(Exception):  # what the device cannot give back is not judged
                call = AtenCall.of(op, arguments, self.device)
        if call is None:
            return op(*arguments[0], **arguments[1])
        wanted, drew = on_host(call, keep_draws=self.mended is not None)
        got = Effect.of(op, arguments)
        suspect = None
        with contextlib.suppress(Exception):  # likewise
            suspect = judged(call, got, wanted, drew=drew)
        if suspect:
            got = self._dealt_with(suspect, got, wanted)
        if got.error:
            raise got.error
        return got.result

    def _dealt_with(self, suspect: Suspect, got: Effect, wanted: Effect) -> Effect:
        earlier = self.suspects.get(op := suspect.call.op)
        if not earlier or suspect.grade < earlier.grade:
            self.suspects.pop(op, None)
            self.suspects[op] = self.note(suspect)
        else:
            self.suspects[op] = replace(earlier, repeated=True)
        if self.mended is None or _lacks(wanted):
            return got
        if wanted.error:
            return wanted
        try:
            return replace(got, result=as_on_host(suspect.call, got, wanted), error=None)
        except Exception:  # noqa: BLE001 - a young backend refuses in any way that it likes
            self.unmended.add(op)
            return got


def as_on_host(call: AtenCall, got: Effect, wanted: Effect) -> Any:
    """Give the device's operands the host's contents, and return the host's result there."""
    if call.lays_over_storage:
        like = wanted.result
        return got.arguments[0][0].as_strided_(like.shape, like.stride(), like.storage_offset())
    pairs = list(zip(tensors_in(got.arguments), tensors_in(wanted.arguments), strict=True))
    for ours, theirs in pairs:
        if ours.shape != theirs.shape:
            ours.resize_(theirs.shape)
        into, source = (memory_of(t) if in_memory(ours) else t for t in (ours, theirs))
        if next(of_values(fetched(into), source, ""), None):
            into.copy_(source)
    place = HOST if call.arguments[1].get("device") == HOST else call.device

    def result(host: Tensor) -> Tensor:
        for ours, theirs in pairs:
            if host is theirs:
                return ours
        for ours, theirs in pairs:
            if in_memory(ours) and storage_of(host) == storage_of(theirs):
                return window(ours, host)
        moved: Tensor = copied(host, lambda _: place)
        # Autograd takes a view for a sign that the operator returns one.
        return moved if is_whole(moved) else moved.data

    return tree_map_only(Tensor, result, wanted.result)
