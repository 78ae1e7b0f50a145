"""Which operators, dtypes and calls a sweep takes at the profile's depth."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from proofbook._backends.state import target
from proofbook._checking.cases import Case, case
from proofbook._checking.expecting import requires, skip
from proofbook._checking.isolation import seeded_apart
from proofbook._checking.watching import unwatched
from proofbook._records.ids import seed_of
from proofbook.sweeps._opinfo.calls import Call, tensors_in
from proofbook.sweeps._opinfo.database import Operator, operators

_FEW = 8
_MOST_ELEMENTS = 50_000  # a larger sample is taken only at full depth, in float32
_QUICK_DTYPES = (torch.float32, torch.int64, torch.complex64)


def operator_cases(
    wanted: Callable[[Operator, torch.dtype], object] | None = None,
    *,
    also: Sequence[torch.dtype] = (),
    in_place: bool = False,
) -> list[Case]:
    """A case with `op` and `dtype` for each entry, or for each pair that is `wanted`.

    Quick depth takes float32, or for an entry without it int64 or complex64, and `also` those.
    With `in_place`, a case also names the entry's in-place method.
    """
    more = [d for d in target().dtypes if target().depth == "full" or d in also]
    cases = []
    for op in operators().values():
        apis = [op.api]
        if in_place and op.in_place and op.in_place is getattr(Tensor, f"{op.stem}_", None):
            apis = list(dict.fromkeys([op.api, f"torch.Tensor.{op.stem}_"]))
        for dtype in dict.fromkeys([_first_dtype(op), *(d for d in more if d in op.dtypes)]):
            if wanted is None or wanted(op, dtype):
                cases.append(case(label(op, dtype), apis=apis, op=op, dtype=dtype))
    return cases


def _first_dtype(op: Operator) -> torch.dtype:
    return next((dtype for dtype in _QUICK_DTYPES if dtype in op.dtypes), torch.float32)


def label(op: Operator, dtype: torch.dtype | None) -> str:
    return f"{op.name}-{str(dtype).removeprefix('torch.')}" if dtype else op.name


def sample_calls(op: Operator, dtype: torch.dtype, *, requires_grad: bool = False) -> list[Call]:
    """The entry's sample calls: all of them at full depth, else the few that differ most.

    Their values depend on nothing but the arguments.
    """
    if dtype not in op.dtypes:
        skip("the host has no kernel to compare with")
    found = samples(op, dtype, requires_grad=requires_grad)
    if not (usable := [call for call in found if fits_profile(call)]):
        skip("the profile lacks a dtype that the samples need" if found else "it has no samples")
    return usable


def further_calls(op: Operator, dtype: torch.dtype) -> list[Call]:
    """Of the samples that quick depth leaves out, those with the most pairs of traits."""

    def pairs(call: Call) -> Iterator[tuple[object, ...]]:
        return itertools.combinations(dict.fromkeys(_traits(call)), 2)

    taken = {repr(call) for call in sample_calls(op, dtype)}
    rest = [
        c for c in every_sample(op, dtype) if _size(c) <= _MOST_ELEMENTS and repr(c) not in taken
    ]
    chosen = most_varied(rest, _FEW, up_to=3 * _FEW, traits_of=pairs)
    return [] if target().depth == "full" else list(filter(fits_profile, chosen))


def invalid_calls(op: Operator, device: torch.device) -> dict[Call, tuple[type[Exception], str]]:
    """Calls on `device` that must raise, each with the type and message pattern of its error."""
    if _lacking():  # the entry would fail to make them, or the device would change their dtype
        with _DtypesMade() as made:
            op.errors(torch.device("cpu"))
        for dtype in sorted(made.dtypes & _lacking(), key=str):
            requires(dtype=dtype)
    errors = {Call(op, *given): (kind, pattern) for given, kind, pattern in op.errors(device)}
    # A method that is given a number in place of its tensor is Python's business.
    if op.name.startswith("__"):
        return {call: errors[call] for call in errors if isinstance(call.args[0], Tensor)}
    return errors


class _DtypesMade(TorchFunctionMode):
    """Notes each result's dtype: an entry may make a tensor that none of its calls then takes."""

    def __init__(self) -> None:
        super().__init__()
        self.dtypes: set[torch.dtype] = set()

    def __torch_function__(self, func: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        self.dtypes.update(tensor.dtype for tensor in tensors_in(result))
        return result


def fewer(found: list[Call]) -> list[Call]:
    return found if target().depth == "full" else found[: _FEW // 2]


def _lacking() -> frozenset[torch.dtype]:
    """Indices and masks are needed, whichever dtypes a profile computes in."""
    return target().lacks - {torch.int64, torch.bool}


def fits_profile(call: Call) -> bool:
    """Whether the profile has every dtype that the call takes or gives."""
    lacks = _lacking()
    return not lacks or all(t.dtype not in lacks for t in call.tensors + tensors_in(call.on_host))


def samples(op: Operator, dtype: torch.dtype, *, requires_grad: bool = False) -> list[Call]:
    """`sample_calls`, whichever dtypes the profile lists."""
    return _samples(op, dtype, requires_grad, target().depth)


@unwatched()
def every_sample(op: Operator, dtype: torch.dtype, *, requires_grad: bool = False) -> list[Call]:
    """All that the entry has in this dtype, however large, drawn afresh."""
    # What the case draws next must not depend on whether these were in the cache.
    with seeded_apart(seed_of(f"{op.name}-{dtype}")):
        every = (Call(op, *given) for given in op.samples(dtype, requires_grad=requires_grad))
        found = [_placed(_unsaturated(call)) for call in every if _portable(call)]
    if dtype != _first_dtype(op):  # some samples ignore it, and would prove nothing about it
        found = [call for call in found if _involves(call, dtype)]
    return found


@functools.lru_cache(maxsize=1024)  # a whole quick sweep, which several checks share
@unwatched()
def _samples(op: Operator, dtype: torch.dtype, requires_grad: bool, depth: str) -> list[Call]:
    found = every_sample(op, dtype, requires_grad=requires_grad)
    if requires_grad:
        found = [call for call in found if any(t.requires_grad for t in call.tensors)]
    if depth != "full" or dtype != torch.float32:
        found = [call for call in found if _size(call) <= _MOST_ELEMENTS] or found[:1]
    return found if depth == "full" else most_varied(found, _FEW, up_to=2 * _FEW)


def _involves(call: Call, dtype: torch.dtype) -> bool:
    named = [*call.args, *call.kwargs.values(), *(tensor.dtype for tensor in call.tensors)]
    return any(each is dtype for each in named)


def _portable(call: Call) -> bool:
    """Whether the call asks the same of every device.

    LAPACK's drivers other than "gels" are the CPU's alone, an unsorted `unique` has no order, and
    a lone value falls on the edge between two bins of its histogram. In 16 bits, a chunked loss
    with the policy "auto" accumulates in less on a device than on the host.
    """
    if getattr(call.kwargs.get("options"), "acc_policy", None) == "auto":
        return call.tensors[0].element_size() > 2
    if call.op.name.startswith("hist") and call.args[0].shape[:1] in ((), (1,)):
        return False
    return call.kwargs.get("driver") in (None, "gels") and call.kwargs.get("sorted", True)


def _unsaturated(call: Call) -> Call:
    """On values as large as the database's, attention gives all of its weight to one key.

    A wrong scale would then change nothing, and rounding could choose another key.
    """
    if "attention" not in call.op.name:
        return call
    return call.on_tensors(
        lambda t: (t.detach() / 8).requires_grad_(t.requires_grad) if t.is_floating_point() else t
    )


def _size(call: Call) -> int:
    return sum(tensor.numel() for tensor in call.tensors)


def _placed(call: Call) -> Call:
    """A factory has no operand to take its device from, and not every sample names one."""
    if call.tensors or call.op.name == "broadcast_shapes":
        return call
    return replace(call, kwargs={**call.kwargs, "device": "cpu"})


def most_varied(
    found: list[Call],
    count: int,
    *,
    up_to: int = 0,
    traits_of: Callable[[Call], Iterator[tuple[object, ...]]] | None = None,
) -> list[Call]:
    """Take the call with the most traits not yet seen, again and again. Larger calls win ties.

    Past `count`, it goes on `up_to` a limit for as long as there are new traits.
    """
    traits = {call: set((traits_of or _traits)(call)) for call in found}
    waiting = sorted(found, key=_size, reverse=True)
    chosen: list[Call] = []
    seen: set[tuple[object, ...]] = set()
    while waiting and len(chosen) < max(count, up_to):
        best = max(waiting, key=lambda call: len(traits[call] - seen)) if chosen else waiting[0]
        if len(chosen) >= count and traits[best] <= seen:
            break
        waiting.remove(best)
        chosen.append(best)
        seen |= traits[best]
    return chosen


def _traits(call: Call) -> Iterator[tuple[object, ...]]:
    """An option shows nothing on a lone value or on none, so there it is not counted as tried."""
    telling = not call.tensors or call.tensors[0].numel() > 1
    for place, value in [*enumerate(call.args), *call.kwargs.items()]:
        for item in value if isinstance(value, list | tuple) and value else [value]:
            if isinstance(item, Tensor):
                yield place, item.dim(), min(item.numel(), 2), item.dtype
            elif not telling:
                continue
            elif type(item) in (int, float):
                yield place, type(item), item < 0, item == 0, item == 1
            else:
                yield place, item if isinstance(item, bool | str | torch.dtype) else type(item)
