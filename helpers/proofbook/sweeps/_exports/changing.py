"""Making one call from another: what the forms that change arguments, sizes or dtypes share."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from proofbook.sweeps._exports.bugs import BUGS
from proofbook.sweeps._exports.gaps import GAPS
from proofbook.sweeps._opinfo.calls import Call, tensors_in
from proofbook.sweeps._opinfo.choosing import label
from proofbook.sweeps._opinfo.varying import host_takes

Place = int | str  # of an argument: its position or its keyword
Change = Callable[[Call], Iterable[Call]]  # gives calls that the host may refuse, the best first
_MOST_ELEMENTS = 20_000
_FLAGS = ("align_corners", "ceil_mode", "count_include_pad")
_BY_CALL = [each for each in (*BUGS, *GAPS) if each.call and "usual" in each.forms.split()]


def arguments_of(call: Call) -> dict[Place, Any]:
    return {**dict(enumerate(call.args)), **call.kwargs}  # type: ignore[dict-item]


def with_argument(call: Call, place: Place, value: Any) -> Call:
    if isinstance(place, str):
        return replace(call, kwargs={**call.kwargs, place: value})
    return replace(call, args=(*call.args[:place], value, *call.args[place + 1 :]))


def first_taken(calls: Iterable[Call]) -> Call | None:
    """The first that the host takes, and for which it has a result of a modest size."""
    return next(filter(_is_taken, calls), None)


def _is_taken(call: Call) -> bool:
    try:
        return host_takes(call) and all(t.numel() < _MOST_ELEMENTS for t in results_of(call))
    except (ArithmeticError, AttributeError):  # as Python refuses an argument
        return False


def results_of(call: Call) -> list[Tensor]:
    return tensors_in(call.on_host[0])


def telling(usual: Sequence[Call]) -> list[Call]:
    """A change shows nothing on a lone value, in a random result, or where it is known to fail."""
    several = (call for call in usual if not call.tensors or call.tensors[0].numel() > 1)
    return [c for c in several if host_takes(c) and not c.on_host[1] and not _is_declared(c)]


def _is_declared(call: Call) -> bool:
    own = label(call.op, call.tensors[0].dtype if call.tensors else torch.float32)
    return any(re.search(each.call, repr(call)) and each.covers(own) for each in _BY_CALL)


def made_from(usual: Sequence[Call], changes: Sequence[Change]) -> list[Call]:
    """Each change, made to one call that allows it, and again with each flag turned that matters.

    Each change starts at another call, so that they meet different options.
    """
    found = []
    for turn, change in enumerate(changes):
        order = (usual[(turn + step) % len(usual)] for step in range(len(usual)))
        for plain in order:
            if made := first_taken(change(plain)):
                found += [replace(each, plain=plain) for each in (made, *_flags_that_matter(made))]
                break
    old = set(map(repr, usual))
    return [call for text, call in {repr(c): c for c in found}.items() if text not in old]


def _flags_that_matter(call: Call) -> Iterator[Call]:
    """Such as `align_corners`, which at the edge may choose between two formulas."""
    for name in (flag for flag in _FLAGS if flag in call.kwargs):
        turned = first_taken([with_argument(call, name, not call.kwargs[name])])
        if turned and differs(turned, call):
            yield turned


def in_turn(steps: Callable[[Call], Iterable[Change]]) -> Change:
    """One change that makes as many of the steps as the host takes, each on top of the last."""

    @functools.wraps(steps)
    def change(call: Call) -> Iterator[Call]:
        made = call
        for step in steps(call):
            made = first_taken(step(made)) or made
        if made is not call:
            yield made

    return change


def differs(call: Call, other: Call) -> bool:
    """Whether their results do, on the host."""
    mine, theirs = results_of(call), results_of(other)
    return len(mine) != len(theirs) or not all(
        a.dtype == b.dtype and torch.equal(a, b) for a, b in zip(mine, theirs, strict=True)
    )
