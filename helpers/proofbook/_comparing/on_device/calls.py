"""Whether one aten call gave the right result for its own operands."""

import functools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.utils._pytree import keystr, tree_flatten_with_path, tree_leaves, tree_map_only

from proofbook._comparing.on_device import choices
from proofbook._comparing.on_device.rounding import Gap, allowance, gap, nudged, precision, rounds
from proofbook._comparing.on_device.stand_ins import definition
from proofbook._comparing.tensors import is_inexact, wider
from proofbook._replay.differences import Difference, Effect, Grade, gravest, is_unset, of_values
from proofbook._replay.operands import (
    HOST,
    Arguments,
    AtenCall,
    fetched,
    in_memory,
    is_whole,
    memory_of,
    tensors_in,
    written_by,
)

_NUDGES = 4


@dataclass(frozen=True)
class CallVerdict:
    """`share` is the call's error over what rounding explains. If it is wrong, `how` says how."""

    share: float = 0
    difference: Difference | None = None
    how: str = ""
    got: str | None = None
    expected: str | None = None
    coarse: bool = False  # right only for a kernel that rounds each of its steps to 16 bits
    tie: bool = False  # right, but not the host's choice


def in_float64(arguments: Arguments, but: Iterable[Tensor] = ()) -> Arguments:
    """With their floats, and the dtypes of floats that they name, in float64."""
    kept = set(map(id, but))
    wide = {id(x): x if id(x) in kept else x.to(wider(x.dtype)) for x in tensors_in(arguments)}
    arguments = tree_map_only(Tensor, lambda tensor: wide[id(tensor)], arguments)
    return tree_map_only(torch.dtype, wider, arguments)  # type: ignore[no-any-return]


class JudgedCall:
    """What the device `got` for a call, beside what the host `wanted`, if it had an answer.

    Without one, float64 stands in: on `cpu`, and where the host lacks the call's dtypes.
    """

    def __init__(self, call: AtenCall, got: Effect, wanted: Effect | None) -> None:
        self._call, self._got, self._wanted = call, got, wanted
        self._result = fetched(got.result)
        self._step = precision(t.dtype for t in tensors_in((call.arguments, self._result)))
        self._nudges: list[list[Any]] = []

    @functools.cached_property
    def finer(self) -> Effect:
        """The call in float64."""
        return self._in_float64()

    def verdict(self, *, drew: bool) -> CallVerdict:
        call, right = self._call, self._wanted or self.finer
        numbers = choices.defined(call, self._result, right.result)
        if self._wanted and (form := self._of_form(self._wanted, numbers)):
            return CallVerdict(math.inf, form, f"it differs in {form.shown_by.format(operand='x')}")
        if is_unset(call.op) or call.lays_over_storage:
            return CallVerdict()
        if drew:
            return self._of_draw(right.result)
        if choices.breaks_ties_otherwise(call, self._result, right.result):
            return CallVerdict(tie=True)
        verdicts = []
        results, theirs = tree_flatten_with_path(self._result)[0], _values(right)
        for number in numbers:
            path, value = results[number]
            if isinstance(value, Tensor) and isinstance(theirs[number], Tensor):
                shown = Difference(Grade.PLAIN, f"result{keystr(path)}.cpu()")
                verdicts.append(self._of_values(value, theirs[number], number, shown))
        for operand, ours in enumerate(tensors_in(self._got.arguments)):
            if not any(ours is result for result in tree_leaves(self._got.result)):
                number = len(tree_leaves(right.result)) + operand
                shown = Difference(Grade.PLAIN, "{operand}.cpu()", operand)
                verdicts.append(self._of_values(fetched(ours), theirs[number], number, shown))
            verdicts.append(self._around(operand, ours))
        wrong = (each for each in verdicts if each.difference)
        return next(wrong, max(verdicts, key=lambda each: each.share, default=CallVerdict()))

    def _of_form(self, wanted: Effect, numbers: list[int]) -> Difference | None:
        """Shapes, dtypes and shared memory."""

        def part(effect: Effect) -> Effect:
            if isinstance(effect.result, list | tuple):
                last = len(numbers) == len(self._result) or len(self._call.op._schema.returns) < 2
                kept = [x if last or n in numbers else None for n, x in enumerate(effect.result)]
                return replace(effect, result=kept)
            return effect

        found = gravest(self._call, part(self._got), part(wanted), drew=True)
        return found if found and found.grade == Grade.PLAIN else None

    def _of_draw(self, wanted: Any) -> CallVerdict:
        chance = Difference(Grade.CHANCE, "result")
        ours, theirs = tree_leaves(self._result), tree_leaves(wanted)
        if (right := choices.given_the_draw(self._call, self._result)) is not None:
            if (found := gap(ours[0], right)).share_of(allowance(found, self._step, ())) > 1:
                return CallVerdict(math.inf, chance, "its result does not follow from its mask")
            ours, theirs = ours[1:], theirs[1:]
        if choices.drawn_alike(ours[0], theirs[0]):
            return CallVerdict()
        return CallVerdict(math.inf, chance, "its random numbers are not distributed as the host's")

    def _of_values(
        self, got: Tensor, wanted: Tensor, number: int, shown: Difference
    ) -> CallVerdict:
        got, wanted = got.to_dense(), wanted.to_dense()
        if not (self._wanted or is_inexact(got)):  # float64 may fall on the other side of a step
            return CallVerdict()
        found = gap(got, wanted, got.dtype)
        # Where the host alone overflows on the way, the device may have the right answer.
        far = found.worst > 0.25 and got.shape == wanted.shape
        if far and (lost := got.isfinite() & ~wanted.isfinite()).any() and not self.finer.error:
            wanted = _values(self.finer)[number].to(wanted.dtype).where(lost, wanted)
            found = gap(got, wanted, got.dtype)
        step = self._step if is_inexact(got) else 0
        allowed = allowance(found, step, self._variations(got, wanted, number))
        if (share := found.share_of(allowed)) <= 1:
            return CallVerdict(share)
        if got.shape != wanted.shape:
            return CallVerdict(share, shown, f"it leaves the shape {list(got.shape)}")
        if found.gain <= allowed.gain and choices.rounded_near_one(self._call, got, wanted):
            return CallVerdict(1, coarse=True)
        a, e = (x.reshape(-1)[found.at].item() for x in (got, wanted))
        # For a reproducer: well under the error, and over the rounding.
        error = abs(a - e) if math.isfinite(abs(a - e)) else 1
        atol = error * min(0.5, math.sqrt(allowed.worst / found.worst)) if step else 0
        plain = found.worst > 16 * allowed.worst
        shown = replace(shown, atol=atol, expected=wanted.to(got.dtype), at=found.at)
        what = "the result" if shown.operand is None else f"operand {shown.operand} afterwards"
        how = described(what, got, wanted, found, allowed)
        graded = shown if plain else replace(shown, grade=Grade.SLIGHT)
        return CallVerdict(share, graded, how, _number(a), _number(e))

    def _around(self, operand: int, ours: Tensor) -> CallVerdict:
        """The memory under an operand that is no part of it."""
        if not self._wanted or is_whole(ours) or not in_memory(ours):
            return CallVerdict()
        after, theirs = fetched(ours), tensors_in(self._wanted.arguments)[operand]
        if after.shape == theirs.shape and 0 not in after.stride() and gap(after, theirs).worst:
            after.copy_(theirs)
        count = memory_of(self._call.tensors[operand]).numel()
        a, e = (memory_of(side).reshape(-1)[:count] for side in (after, theirs))
        shown = f"{{memory}}.cpu().reshape(-1)[:{count}]"
        if not a.equal(e) and (stray := next(of_values(a, e, shown, operand), None)):
            return CallVerdict(math.inf, stray, f"it writes outside operand {operand}")
        return CallVerdict()

    def _variations(self, got: Tensor, wanted: Tensor, number: int) -> Iterator[Gap]:
        """The host's own error, and how far the result moves with operands off in their last bits.

        Each nudge goes both ways and the smaller move counts, so a jump excuses nothing.
        """
        if not (is_inexact(got) and rounds(self._call.op)) or self.finer.error:
            return
        finer = _values(self.finer)[number].to_dense()
        if self._wanted and finer.shape == wanted.shape:
            yield gap(wanted.where(wanted.isfinite() & finer.isfinite(), finer), finer, got.dtype)
        for seed in range(_NUDGES):
            if seed == len(self._nudges):
                sides = [self._in_float64(step, seed) for step in (self._step, -self._step)]
                if any(side.error for side in sides):
                    return
                trios = zip(_values(self.finer), *map(_values, sides), strict=True)
                self._nudges.append([_nearer(*trio) for trio in trios])
                del sides, trios
            if (moved := self._nudges[seed][number]) is not None:
                yield gap(moved, finer, got.dtype)

    def _in_float64(self, step: float = 0, seed: int = 0) -> Effect:
        if not (function := definition(self._call)):
            return Effect(((), {}), error=NotImplementedError("it draws random numbers"))
        arguments = in_float64(self._call.on(HOST))
        generator = torch.Generator().manual_seed(seed)
        if step:
            moved = {id(t): nudged(t, step, generator) for t in tensors_in(arguments)}
            arguments = tree_map_only(Tensor, lambda t: moved[id(t)], arguments)
        effect, written = Effect.of(function, arguments), written_by(self._call.op, arguments)
        # An operand that is only read need not be kept, at up to four times its size.
        pairs = zip(tensors_in(arguments), self._call.tensors, strict=True)
        kept = tuple(wide if any(wide is x for x in written) else own for wide, own in pairs)
        return replace(effect, arguments=(kept, {}))


def _values(effect: Effect) -> list[Any]:
    """Its flat results, and then its operands as it left them."""
    return [*tree_leaves(effect.result), *tensors_in(effect.arguments)]


def _nearer(middle: Any, up: Any, down: Any) -> Tensor | None:
    if not is_inexact(middle) or middle is up or not middle.shape == up.shape == down.shape:
        return None
    result: Tensor = up.to_dense().contiguous()
    # In pieces, since it may be the gradient of the model's largest weight.
    pieces = (x.to_dense().reshape(-1).split(2**18) for x in (middle, result, down))
    for centre, one, other in zip(*pieces, strict=True):
        nearer = one.where(
            ((one - centre).abs() < (other - centre).abs()) | ~other.isfinite(), other
        )
        one.copy_(nearer.where(nearer.isfinite() & centre.isfinite(), centre))
    return result


def described(what: str, got: Tensor, wanted: Tensor, found: Gap, allowed: Gap) -> str:
    """A gap that is not allowed, in words."""
    if got.shape != wanted.shape:
        return f"{what} has the shape {list(got.shape)}, not {list(wanted.shape)}"
    a, e = (_number(x.reshape(-1)[found.at].item()) for x in (got, wanted))
    index = [int(i) for i in np.unravel_index(found.at, got.shape)]
    text = f"{what} is {a} at {index}, and should be {e}"
    if not is_inexact(got) or math.isinf(found.worst):
        return text
    kinds = [("the worst error is", 0), ("the typical error is", 1), ("its scale is off by", 2)]
    words, n = max(kinds, key=lambda kind: found[kind[1]] / allowed[kind[1]])
    return f"{text} ({words} {found[n]:.2g}, and rounding explains {allowed[n]:.2g})"


def _number(value: Any) -> str:
    return f"{value:.7g}" if isinstance(value, float | complex) else str(value)
