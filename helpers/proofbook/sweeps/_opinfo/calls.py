"""One call of an operator: its operands, their layout in memory, and trying many of them."""

import functools
import itertools
import math
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any
from unittest import SkipTest

import torch
from torch import Tensor

from proofbook._backends.devices import unusable
from proofbook._backends.state import observed, target
from proofbook._checking.attribution import attributed, calls_the_api, passes_through
from proofbook._checking.cases import expand
from proofbook._checking.expecting import skip
from proofbook._checking.samples import copy_to
from proofbook._comparing.tensors import assert_matches
from proofbook._records.findings import FailedAssertion, Finding
from proofbook._records.phrases import clipped
from proofbook.sweeps._opinfo.database import Operator

# Each with the rank that it needs.
_LAYOUTS = {"sliced": 0, "transposed": 2, "channels_last": 4, "offset": 0}
_ON_REQUEST = {"swapped": 3, "narrowed": 2}
# The causes, the gravest first, each with the error that stands for it in a message.
_RAISED = {
    "no_assertion": "AssertionError",
    "wrong_result": "AssertionError",
    "exception": "RuntimeError",
    "unsupported": "NotImplementedError",
}


@dataclass(frozen=True, eq=False, repr=False)
class Call:
    """An operator with its arguments. `to` makes copies, so a run never harms the original."""

    op: Operator
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    layout: str = ""
    plain: "Call | None" = None  # a call with the same result, as on contiguous operands
    gain: float = 1  # by which this call's floating-point results exceed the plain one's
    drift: float = 0  # the share of a result that a long sum or an iteration may lose

    @classmethod
    def of(cls, op: Operator, *args: Any) -> "Call":
        """A call with these arguments, of which the last may be a dict of keywords."""
        return cls(op, args[:-1], args[-1]) if isinstance(args[-1], dict) else cls(op, args, {})

    def __repr__(self) -> str:
        named = [f"{name}={_brief(value)}" for name, value in self.kwargs.items()]
        text = f"{self.op.name}({', '.join([*map(_brief, self.args), *named])})"
        return f"{text} with {self.layout} operands" if self.layout else text

    @calls_the_api
    def run(self, **more: Any) -> Any:
        return self.op.function(*self.args, **self.kwargs, **more)

    @property
    def tensors(self) -> list[Tensor]:
        return tensors_in((self.args, self.kwargs))

    def mapped(self, change: Callable[[Any], Any]) -> "Call":
        """This call with `change` applied to each argument, inside lists and tuples too."""
        kwargs = {name: mapped(change, value) for name, value in self.kwargs.items()}
        return replace(self, args=mapped(change, self.args), kwargs=kwargs)

    def on_tensors(self, change: Callable[[Tensor], Tensor]) -> "Call":
        return self.mapped(lambda value: change(value) if isinstance(value, Tensor) else value)

    def to(self, device: torch.device | str) -> "Call":
        """The same call on copies of the operands, which keep their layout, on `device`."""

        def move(value: Any) -> Any:
            if isinstance(value, Tensor):
                return copy_to(value, device)
            names_host = isinstance(value, str | torch.device) and str(value) == "cpu"
            return device if names_host else value

        moved = self.mapped(move)
        if self.op.name == "tensor_split":  # its indices must stay on the host
            return replace(moved, args=(moved.args[0], *self.args[1:]))
        return moved

    def laid_out(self, *only: str) -> list["Call"]:
        """The same values in each awkward layout, or `only` those, that the rank allows."""
        rank = max((tensor.dim() for tensor in self.tensors), default=-1)
        return [
            replace(self.on_tensors(functools.partial(laid_out, layout)), layout=layout, plain=self)
            for layout, least in (_LAYOUTS | _ON_REQUEST).items()
            if rank >= least and layout in (only or _LAYOUTS)
        ]

    def can_write(self, *, in_place: bool) -> bool:
        """Whether its result can go to its first operand, or else to `out=`."""
        result, first = self.on_host[0], self.args[0]
        if in_place:
            both = isinstance(result, Tensor) and isinstance(first, Tensor)
            return both and (result.shape, result.dtype) == (first.shape, first.dtype)
        outputs = result if isinstance(result, list | tuple) else [result]
        dense = all(isinstance(t, Tensor) and t.layout == torch.strided for t in outputs)
        return dense and any(t.numel() for t in outputs) and not self.kwargs.get("as_tuple")

    @functools.cached_property
    def on_host(self) -> tuple[Any, bool]:
        """What the host returns, and whether it drew random numbers for that."""
        before = torch.get_rng_state()
        result = self.to("cpu").run()
        return result, not torch.equal(before, torch.get_rng_state())


def mapped(change: Callable[[Any], Any], value: Any) -> Any:
    """Unlike torch's `tree_map`, this keeps a `torch.Size` and makes a named result a tuple."""
    if isinstance(value, list | tuple) and not isinstance(value, torch.Size):
        items = [mapped(change, item) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return change(value)


def tensors_in(value: Any) -> list[Tensor]:
    """Inside lists, tuples and dicts too. torch's `tree_leaves` would take a fifth of a sweep."""
    if isinstance(value, Tensor):
        return [value]
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, (list, tuple)):
        return []
    return [tensor for item in value for tensor in tensors_in(item)]


def replacing(call: Call, old: Tensor, new: Tensor) -> Call:
    return call.on_tensors(lambda tensor: new.contiguous() if tensor is old else tensor)


def has_dense_values(call: Call) -> bool:
    """Whether it has operands, of which none is sparse or empty."""
    return bool(call.tensors) and all(t.layout == torch.strided and t.numel() for t in call.tensors)


def _brief(value: Any) -> str:
    if isinstance(value, Tensor):
        return f"{str(value.dtype).removeprefix('torch.')}{list(value.shape)}"
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_brief, value))})"
    return getattr(value, "__name__", None) or repr(value)


def _filler(dtype: torch.dtype) -> float:
    """What lies between the elements: NaN spreads if it is read, and 0 is a safe index."""
    return math.nan if dtype.is_floating_point or dtype.is_complex else 0


def laid_out(layout: str, value: Tensor) -> Tensor:
    if value.layout != torch.strided:
        return value
    order = list(range(value.dim()))  # from the dimension that is outermost in memory
    if layout == "transposed":
        order.reverse()
    elif layout == "channels_last":
        order = order[:1] + order[2:] + order[1:2]
    elif layout == "swapped":
        order = order[:-2] + order[-2:][::-1]
    strides, extent = [0] * value.dim(), 2 if layout == "sliced" else 1
    for dim in reversed(order):
        strides[dim] = extent
        extent = extent * max(value.shape[dim], 1) + (layout == "sliced")
        extent += 4 * (layout == "narrowed" and dim == order[-1])
    offset = 3 if layout in ("sliced", "offset", "narrowed") else 0
    storage = value.new_full((offset + extent,), _filler(value.dtype))
    return storage.as_strided(value.shape, strides, offset).copy_(value)


class Window:
    """A tensor for an operator to write to, inside a larger one on the device.

    With a `step` of 1 it is contiguous; with 2 it takes every other element. With -1 it has no
    gaps, but its dimensions lie in memory in reverse order.
    """

    def __init__(self, values: Tensor, device: torch.device, *, step: int) -> None:
        order = list(range(values.dim()))[:: -1 if step < 0 else 1]
        values, step = values.permute(order), abs(step)
        self._inside = (1, ..., slice(None, None, step)) if values.dim() else (1,)
        shape = (3, *values.shape[:-1], *(step * size for size in values.shape[-1:]))
        self._before = torch.full(shape, 7).to(values.dtype)
        self._before[self._inside] = values
        self._whole = copy_to(self._before, device)
        self.tensor: Tensor = self._whole[self._inside]
        if order != sorted(order):
            self.tensor = self.tensor.permute(order)

    def assert_surroundings_kept(self) -> None:
        __tracebackhide__ = True
        after = self._whole.to("cpu", copy=True)
        after[self._inside] = self._before[self._inside]
        try:
            assert_matches(after, self._before, exact=True, on_device=False)
        except FailedAssertion as error:
            raise error.within("it wrote outside its output") from None


def for_each(
    calls: Iterable[Call], **axes: Iterable[object]
) -> Callable[[Callable[..., object]], None]:
    """Run the decorated function on every call, at each value of the axes.

    Each failure is a finding of its own, so excusing one hides no other. The gravest comes first.
    Skips count only if all skip.
    """

    @passes_through
    def run(function: Callable[..., object]) -> None:
        __tracebackhide__ = True
        failures: list[tuple[Finding, Exception, Callable[[], object]]] = []
        repeats: dict[object, Callable[[], object]] = {}
        tried, skips = list(itertools.product(expand(None, axes), calls)), []
        for setting, call in tried:
            part: Callable[[], object] = functools.partial(function, call, **setting.arguments)
            named = "".join(f", {name}={value}" for name, value in setting.arguments.items())
            try:
                part()
            except SkipTest as skipped:
                skips.append(str(skipped))
            except (AssertionError, RuntimeError, TypeError, ValueError, IndexError) as error:
                if not isinstance(error, AssertionError):  # the same error needs one replay
                    where = tuple(line for _, line in traceback.walk_tb(error.__traceback__))
                    part = repeats.setdefault((str(error), where), part)
                failures += [
                    (replace(found, operands=f"{call}{named}"), error, part)
                    for found in attributed(error)
                ]
                # A deferring backend, such as lazy, retries a failed graph for as long as its
                # tensors live, and raises the error once more at the next use of the device.
                for raised in filter(None, [error, error.__cause__]):
                    traceback.clear_frames(raised.__traceback__)
                unusable(target().device)
            _name_rewordings(call, named, part)
        if failures:
            failures.sort(key=lambda pair: list(_RAISED).index(pair[0].cause))
            count = f"{len(failures)} of {len(tried)} calls fail"
            worded = [_worded(found, count) for found, _, _ in failures]
            observed().parts.update(zip(worded, (part for *_, part in failures), strict=True))
            raise FailedAssertion(*worded) from failures[0][1]
        if len(skips) == len(tried):
            skip(skips[0] if skips else "no sample of the entry suits this check")

    return run


def _name_rewordings(call: Call, named: str, part: Callable[[], object]) -> None:
    """A refusal in other words is judged after the case, when its call would be forgotten."""
    for key, failure in observed().reworded.items():
        if not (found := failure.findings[0]).operands:
            worded = _worded(replace(found, operands=f"{call}{named}"), "A call fails")
            observed().reworded[key], observed().parts[worded] = FailedAssertion(worded), part


def _worded(found: Finding, count: str) -> Finding:
    said = clipped(" ".join(found.message.split()), 600)
    return replace(found, message=f"{count}. {found.operands}: {said}", raised=_RAISED[found.cause])
