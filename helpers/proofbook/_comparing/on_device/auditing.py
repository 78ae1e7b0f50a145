"""A handler that judges each aten call as it comes, and does on the host what the device cannot."""

import contextlib
import functools
import math
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves, tree_map_only

from proofbook._backends.devices import unusable
from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._comparing.on_device.calls import CallVerdict, JudgedCall
from proofbook._comparing.on_device.faults import OperatorFault, culprit_of, has_wrong_values
from proofbook._comparing.on_device.following import Follower
from proofbook._comparing.on_device.rounding import rounds
from proofbook._comparing.tensors import is_inexact
from proofbook._records.findings import Cause, findings_of
from proofbook._replay.differences import Effect, Grade, is_random
from proofbook._replay.intercepting import Intercepting, in_kernel, is_torchs_own
from proofbook._replay.judging import Suspect, as_on_host, lost_in_transfer, on_host, raised
from proofbook._replay.operands import (
    COPIES,
    Arguments,
    AtenCall,
    Operator,
    copied,
    fetched,
    has_strides,
    tensors_in,
)
from proofbook._replay.search import held

_DEEPEST = 4  # kernels inside kernels


class Audit:
    """Where a call is refused or wrong, the host's result stands, so that the model goes on.

    With `only`, other operators run unseen, and a wrong result stays.
    """

    def __init__(
        self, device: torch.device, follower: Follower, only: Collection[Operator] | None = None
    ) -> None:
        self._device, self._follower, self._only = device, follower, only
        self.calls: Counter[Operator] = Counter()
        self.faults: dict[tuple[Cause, str], OperatorFault] = {}  # in the order of their first
        self.refused: set[Operator] = set()
        self.unjudged: set[Operator] = set()
        self.shares: dict[int, float] = {}  # by layer: the largest error over what is allowed
        self.coarse: set[Operator] = set()  # kernels for 16 bits that round more than once
        self.broke_ties = False
        self.strayed: str | None = None  # why the model's values may no longer be the right ones
        self._known: dict[tuple[Operator, Cause, str], list[OperatorFault]] = {}
        self._sound_views: set[str] = set()
        self._depth = 0

    @property
    def wrong(self) -> list[OperatorFault]:
        return [each for each in self.faults.values() if each.suspect.cause == "wrong_result"]

    @property
    def computed(self) -> bool:
        """Whether the device did more than hold tensors and hand them over."""
        return any(not (op.is_view or op.name() in COPIES) for op in self.calls)

    def forget_refusals(self) -> None:
        self.faults = {each.key: each for each in self.wrong}
        self.refused, self.strayed = set(), None

    def __call__(self, op: Operator, arguments: Arguments) -> Any:
        self.calls[op] += 1
        self._follower.note_call()
        if not self._is_wanted(op, arguments):
            return op(*arguments[0], **arguments[1])
        if not _is_dense(arguments):
            self.unjudged.add(op)
            return op(*arguments[0], **arguments[1])
        with unprofiled():  # or our own work on the host would look like a fallback
            call = held(op, arguments, self._device)
            got = self._checked(call, Effect.of(op, arguments))
        if got.error:
            raise got.error
        return got.result

    def _is_wanted(self, op: Operator, arguments: Arguments) -> bool:
        if self._only is not None:
            return op in self._only
        if self._device.type == "cpu":
            return rounds(op) and (not is_random(op) or "attention" in op.name())
        if _asks_about_the_device(op):
            return False
        return not (op.is_view and _layouts(op, arguments) in self._sound_views)

    def _checked(self, call: AtenCall, got: Effect) -> Effect:
        if self._device.type == "cpu":
            return got if got.error else self._judged(call, got, None, drew=False)
        if call.stood_in and not got.error:
            self.unjudged.add(call.op)
            return got
        if not (got.error or call.op.is_view or has_strides(self._device)):
            got = self._computed(call, got)
        wanted, drew = on_host(call)
        if got.error:
            return self._refused(call, got, wanted)
        if self._only is not None:
            return got
        return self._judged(call, got, None if wanted.error else wanted, drew=drew)

    def _computed(self, call: AtenCall, got: Effect) -> Effect:
        """A lazy device raises only when it is asked for the result.

        It would also compute all that came before for each result, unless it is given a copy back.
        """
        try:
            values = fetched(got.result)
        except Exception as error:  # noqa: BLE001 - a young backend refuses in any way that it likes
            return replace(got, error=error) if _is_dense(got.result) else got
        results = tensors_in(got.result)
        if call.op._schema.is_mutable or any(x.is_cpu or not x.is_contiguous() for x in results):
            return got
        with contextlib.suppress(Exception):  # likewise
            return replace(got, result=copied(values, lambda _: self._device))
        return got

    def _judged(self, call: AtenCall, got: Effect, wanted: Effect | None, *, drew: bool) -> Effect:
        try:
            judged = JudgedCall(call, got, wanted)
            if not wanted and judged.finer.error:
                self.unjudged.add(call.op)
                return got
            verdict = judged.verdict(drew=drew)
        except Exception:  # noqa: BLE001 - such as for a result that cannot be brought to the host
            self.unjudged.add(call.op)
            return got
        if verdict.coarse:
            self.coarse.add(call.op)
        if self._device.type == "cpu" and _is_coarse(call, verdict):
            self.coarse.add(call.op)
            return got
        layer = len(self._follower.layers)
        self.shares[layer] = max(self.shares.get(layer, 0), verdict.share)
        self.broke_ties |= verdict.tie
        if verdict.difference:
            self._note(Suspect(call, "wrong_result", verdict.difference), verdict)
        elif call.op.is_view:
            self._sound_views.add(_layouts(call.op, got.arguments))
        # An operator that is wrong in one call may be just within the limit in another.
        known = (call.op, "wrong_result", "") in self._known and verdict.share
        if wanted and (verdict.difference or verdict.tie or verdict.coarse or known):
            return self._mended(call, got, wanted)
        if verdict.difference:
            self.strayed = f"the host has no result to put in place of that of {call.op.name()}"
        return got

    def _refused(self, call: AtenCall, got: Effect, wanted: Effect) -> Effect:
        assert got.error
        unusable(self._device)  # a lazy device raises the error once more
        suspect, found = raised(call, got.error), findings_of(got.error)[0]
        if wanted.error and suspect.cause != "unsupported":  # the operands were wrong already
            return got
        self.refused.add(call.op)
        if call.stood_in:
            self.strayed = f"the device cannot give back the operands of {call.op.name()}"
        elif call.op.is_view and not has_strides(self._device):
            self.strayed = f"a copy had to stand in for the view {call.op.name()}"
        if self._only is None:
            self._note(suspect, CallVerdict(how=found.message), found.raised)
        return got if wanted.error else self._mended(call, got, wanted)

    def _note(self, suspect: Suspect, verdict: CallVerdict, error: str | None = None) -> None:
        key = suspect.call.op, suspect.cause, suspect.said
        if key not in self._known:
            if suspect.difference and self._device.type != "cpu":
                suspect = lost_in_transfer(suspect.call, suspect.difference) or suspect
            where = self._follower.place(), len(self._follower.layers)
            outer = OperatorFault(suspect, culprit_of(suspect), *where, verdict, error)
            found = {each.key: each for each in self._behind(outer)}
            self._known[key] = [self.faults.setdefault(*pair) for pair in found.items()]
        for fault in self._known[key]:
            fault.calls += 1

    def _behind(self, outer: OperatorFault) -> list[OperatorFault]:
        """The faults inside its kernel that account for it, or else itself.

        A kernel that is built from others stops at the first that is missing, and hides the rest.
        """
        suspect, call, device = outer.suspect, outer.suspect.call, self._device
        lacks = suspect.missing and is_torchs_own(call.op, device)
        wrong = has_wrong_values(suspect) and device.type != "cpu" and has_strides(device)
        if not (lacks or wrong) or self._depth == _DEEPEST:
            return [outer]
        inner, arguments = Audit(device, self._follower), call.on(device)
        inner._depth, mode = self._depth + 1, Intercepting(device, inner)
        got = Effect.of(lambda *_, **__: in_kernel(call.op, arguments, mode, device), arguments)
        found = [replace(each, calls=0) for each in inner.faults.values()]
        if lacks:
            return [*(each for each in found if each.suspect.missing), outer]
        if found and not got.error:
            again = Audit(device, self._follower)
            again._depth = _DEEPEST
            again._checked(call, got)
            if not (again.faults or again.unjudged):
                return found
        return [outer]

    def _mended(self, call: AtenCall, got: Effect, wanted: Effect) -> Effect:
        """A device that takes no strided tensor may still take a contiguous one."""
        for tidy in (lambda x: x, Tensor.contiguous):
            with contextlib.suppress(Exception):  # then the device's own result or error stands
                host = replace(wanted, result=tree_map_only(Tensor, tidy, wanted.result))
                return replace(got, result=as_on_host(call, got, host), error=None)
        self.strayed = f"the device does not take the host's result for {call.op.name()}"
        return got


@functools.cache
def _asks_about_the_device(op: Operator) -> bool:
    """As `is_pinned` does, to which the host may well give another answer."""
    gives_tensors = any("Tensor" in str(each.type) for each in op._schema.returns)
    reads_values = op.overloadpacket.__name__ in ("_local_scalar_dense", "equal")
    return not (op._schema.is_mutable or gives_tensors or reads_values)


def _is_coarse(call: AtenCall, verdict: CallVerdict) -> bool:
    """Some of the host's kernels, above all for gradients, keep a running sum in 16 bits."""
    if not (verdict.difference and any(is_inexact(x) and x.itemsize == 2 for x in call.tensors)):
        return False
    sums = "backward" in call.op.name() and math.isfinite(verdict.share)
    return sums or verdict.difference.grade == Grade.SLIGHT


def _layouts(op: Operator, arguments: Arguments) -> str:
    """All that a view's result depends on."""

    def layout(x: Tensor) -> object:
        return (x.dtype, x.shape, x.stride(), x.storage_offset()) if _is_dense(x) else id(x)

    return f"{op}{tree_map_only(Tensor, layout, arguments)}"


def _is_dense(value: Any) -> bool:
    tensors = (x for x in tree_leaves(value) if isinstance(x, Tensor))
    return all(x.layout == torch.strided and not x.is_nested for x in tensors)
