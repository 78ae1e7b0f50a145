"""The other names of an operator: its method, its in-place form, and the aliases of all three."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._backends.state import target
from proofbook._checking.apis import exists, resolve
from proofbook._checking.attribution import calls_the_api
from proofbook._checking.cases import Case, case
from proofbook._checking.watching import unwatched
from proofbook.errors import did_you_mean
from proofbook.sweeps._opinfo.calls import Call
from proofbook.sweeps._opinfo.choosing import (
    fits_profile,
    label,
    most_varied,
    operator_cases,
    sample_calls,
)
from proofbook.sweeps._opinfo.database import Operator, operators

Kind = Literal["method", "in_place", "alias"]

_METHOD = "torch.Tensor."
# Their functions write to an operand or draw random numbers, so no two calls can be compared.
_INCOMPARABLE = re.compile(r"\w+_|bernoulli|multinomial|normal.*|.*(rrelu|dropout.*)")
_RESHAPING = re.compile(r"t|transpose|(un)?squeeze|as_strided")


@dataclass(frozen=True, repr=False)
class Spelling:
    """One name under which an entry can be called."""

    api: str  # such as "torch.Tensor.arccos_"
    kind: Kind

    def __repr__(self) -> str:
        return self.api.removeprefix("torch.")

    @calls_the_api
    def __call__(self, call: Call) -> Any:
        """A method is looked up on its operand, where a backend may have put its own."""
        if not self.api.startswith(_METHOD):
            return resolve(self.api)(*call.args, **call.kwargs)
        method = getattr(call.args[0], self.api.removeprefix(_METHOD))
        return method(*call.args[1:], **call.kwargs)


def spellings(op: Operator, more: Sequence[str] = ()) -> list[Spelling]:
    """Each name of the entry, but the one that `op.api` has. `more` are aliases that it lacks."""
    if not op.dtypes or _INCOMPARABLE.fullmatch(op.name):
        return []
    found = []
    for name in [op.stem, *op.aliases, *more]:
        found += [
            Spelling(f"torch.{name}", "alias"),
            Spelling(f"{_METHOD}{name}", "method"),
            Spelling(f"{_METHOD}{name}_", "in_place"),
        ]
        if name.startswith("nn.functional."):
            found.append(Spelling(f"torch.{name}_", "in_place"))
    return [s for s in found if s.api != op.api and exists(s.api) and callable(resolve(s.api))]


def spelling_cases(
    kind: Kind,
    *,
    aliases: Mapping[str, Sequence[str]] | None = None,
    dtypes: Mapping[str, Sequence[torch.dtype]] | None = None,
) -> list[Case]:
    """A case with `spelling`, `op` and `dtype` for each spelling of this kind.

    By an entry's name, `aliases` adds to its aliases, and `dtypes` replaces its quick dtype.
    """
    if kind not in get_args(Kind):
        raise ValueError(f'unknown kind "{kind}". {did_you_mean(kind, get_args(Kind))}')
    pairs = [(each.arguments["op"], each.arguments["dtype"]) for each in operator_cases()]
    if dtypes and target().depth == "quick":
        pairs = [(op, each) for op, usual in pairs for each in dtypes.get(op.name, [usual])]
    cases = {}
    for op, dtype in pairs:
        for spelling in spellings(op, (aliases or {}).get(op.name, ())):
            name = f"{spelling}{label(op, dtype).removeprefix(op.stem)}"
            if spelling.kind == kind and not _has_own_entry(spelling, op):
                cases[name] = case(name, apis=[spelling.api], spelling=spelling, op=op, dtype=dtype)
    return list(cases.values())


def _has_own_entry(spelling: Spelling, op: Operator) -> bool:
    """As `maximum` has, which the database also gives as an alias of `max`."""
    name = repr(spelling).removeprefix("Tensor.").removesuffix("_")
    return name != op.stem and name in operators()


def telling_calls(
    op: Operator, dtype: torch.dtype, *, also: Iterable[Call] = (), in_place: bool = False
) -> list[Call]:
    """The fewest samples in which each argument, of each type, changes the result; and `also`.

    With `in_place`, only calls whose first operand can take their result.
    """
    with unprofiled(), unwatched():
        more = [call for call in also if fits_profile(call) and (not in_place or _fits(call))]
        return [*_telling(op, dtype, in_place), *more]


@functools.lru_cache(maxsize=64)  # an entry's spellings share them
def _telling(op: Operator, dtype: torch.dtype, in_place: bool) -> list[Call]:
    found = [call for call in sample_calls(op, dtype) if not in_place or _fits(call)]
    return most_varied(found, 1, up_to=len(found), traits_of=_arguments_that_tell)


def _fits(call: Call) -> bool:
    """Any dtype can hold the answer of a comparison, and some forms change only the shape."""
    result, first = call.on_host[0], call.args[0]
    same_shape = result.shape == first.shape or _RESHAPING.fullmatch(call.op.stem)
    return bool(same_shape) and result.dtype in (first.dtype, torch.bool)


def _arguments_that_tell(call: Call) -> Iterator[tuple[object, ...]]:
    """Each optional argument without which the result is another, and each required one."""
    args, kwargs = call.args, call.kwargs
    whole = _outcome(call, args, kwargs)
    if not any(not isinstance(leaf, Tensor) or leaf.numel() for leaf in whole):
        return
    for name, value in kwargs.items():
        others = {other: kwargs[other] for other in kwargs if other != name}
        if not _same(whole, _outcome(call, args, others)):
            yield name, _sort_of(value)
    longer = whole
    for place in range(len(args) - 1, 0, -1):
        shorter = _outcome(call, args[:place], kwargs) if longer else []
        if not longer or not _same(longer, shorter):
            yield place, _sort_of(args[place])
        longer = shorter


def _sort_of(value: object) -> object:
    """What may choose another overload or another kernel."""
    return value if isinstance(value, str) else type(value)


def _outcome(call: Call, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any]:
    """The host's results, or none if it cannot do without what was left out."""
    try:
        return tree_leaves(call.op.function(*args, **kwargs))
    except (IndexError, RuntimeError, TypeError, ValueError):
        return []


def _same(ours: list[Any], theirs: list[Any]) -> bool:
    def alike(a: Any, b: Any) -> bool:
        if not isinstance(a, Tensor) or not isinstance(b, Tensor):
            return type(a) is type(b) and bool(a == b)
        same_form = (a.shape, a.dtype) == (b.shape, b.dtype)
        return same_form and torch.allclose(a, b, rtol=0.01, atol=0.01, equal_nan=True)

    return len(ours) == len(theirs) and all(map(alike, ours, theirs))
