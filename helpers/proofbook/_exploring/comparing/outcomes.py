"""One run of a call in one place: all that came of it, and the operators that it took."""

import contextlib
import io
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_leaves, tree_map_only

from proofbook._backends.fallbacks.events import computes
from proofbook._checking.isolation import seeded_apart
from proofbook._comparing.tensors import is_inexact
from proofbook._exploring.comparing.copies import Change, HeldCall
from proofbook._replay.differences import is_random
from proofbook._replay.intercepting import InterceptingModel
from proofbook._replay.operands import (
    HOST,
    Arguments,
    Operator,
    fetched,
    is_whole,
    memory_of,
    tensors_in,
)

_PLAIN = (str, bytes, type(None), torch.dtype, torch.layout, torch.memory_format)
_NO_WORK = re.compile(r"aten::(detach|lift_fresh|alias)_?")
_DEEPEST = 12  # objects inside objects


@dataclass
class CallOutcome:
    """All of it is on the host."""

    result: Any = None
    values: dict[str, Any] = field(default_factory=dict)  # results and gradients, by name
    afterwards: dict[str, Tensor] = field(default_factory=dict)  # the call's own tensors
    unread: list[str] = field(default_factory=list)  # results that cannot be compared
    places: set[str] = field(default_factory=set)  # the types of device that held its tensors

    @classmethod
    def of(
        cls,
        call: HeldCall,
        device: torch.device,
        change: Change | None = None,
        watch: contextlib.AbstractContextManager[object] | None = None,
    ) -> "CallOutcome":
        """Every run starts from copies, and from the same state of the host's generators."""
        made, outcome = call.on(device, change), cls()
        given = made.tensors
        # With no operand to say where, a factory goes by the default device.
        with seeded_apart(0), watch or contextlib.nullcontext():
            with contextlib.nullcontext() if given else device:
                result = made.run()
            found = dict(outcome._read("result", result, _DEEPEST))
            filled = {name: x.grad for name, x in given.items() if x.is_leaf and x.grad is not None}
            if filled:  # by a backward pass of its own
                found |= {f"the gradient of {name}": x for name, x in filled.items()}
            elif any(x.requires_grad for x in tensors_in((made.args, made.kwargs))):
                found |= _gradients(tensors_in(found), given)
        outcome.values = tree_map_only(Tensor, _dense, found)
        outcome.result = tree_map_only(Tensor, lambda x: x.detach().cpu(), result)
        outcome.afterwards = left_in(made)
        return outcome

    def _read(self, name: str, value: Any, depth: int) -> Iterator[tuple[str, Any]]:
        parts: Mapping[str, Any] = {}
        self.places |= {value.device.type} if isinstance(value, Tensor) else set()
        if isinstance(value, Tensor) and value.is_nested:
            parts = {f"[{number}]": x for number, x in enumerate(value.unbind())}
        elif isinstance(value, (Tensor, *_PLAIN)):
            yield name, value
        elif isinstance(value, int | float | complex | np.ndarray | np.generic):
            array = np.array(value)
            yield name, torch.from_numpy(array) if array.dtype.kind in "biufc" else array.tolist()
        elif isinstance(value, Mapping):
            parts = {f"[{key!r}]": x for key, x in value.items()}
        elif isinstance(value, list | tuple):
            fields = [f".{each}" for each in getattr(value, "__match_args__", ())]
            parts = dict(zip(fields or map("[{}]".format, range(len(value))), value, strict=True))
        elif depth > 0 and not callable(value) and getattr(value, "__dict__", None):
            parts = {f".{key}": x for key, x in vars(value).items()}
        else:
            self.unread.append(f"{name}, a {type(value).__name__}")
        for step, part in parts.items():
            yield from self._read(name + step, part, depth - 1)


def left_in(call: HeldCall) -> dict[str, Tensor]:
    """Its tensors, and the memory around those that are views."""
    own = fetched({name: x.detach() for name, x in call.tensors.items()})
    found = {f"{name}, afterwards": _dense(x) for name, x in own.items()}
    if not all(map(is_whole, own.values())):
        erased = fetched(own)
        for view in erased.values():
            if not is_whole(view):
                view.zero_()
        whole = {x.untyped_storage()._cdata for x in erased.values() if _fills(x)}
        for name, view in erased.items():
            if not is_whole(view) and view.untyped_storage()._cdata not in whole:
                found[f"the memory around {name}"] = memory_of(view)
    return found


def _fills(tensor: Tensor) -> bool:
    return tensor.layout == torch.strided and is_whole(tensor)


def _dense(tensor: Tensor) -> Tensor:
    host = tensor.detach().cpu()
    if host.is_nested:
        return torch.cat([part.flatten() for part in host.unbind()])
    return (host.dequantize() if host.is_quantized else host.to_dense()).resolve_conj()


def _gradients(results: list[Tensor], operands: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Of an uneven sum of the results. Sixty-fourths are the same numbers in every dtype."""
    ends = [x for x in results if x.requires_grad]
    sources = {f"the gradient of {name}": x for name, x in operands.items() if x.requires_grad}
    if not ends:
        return {}
    uneven = (np.round(np.cos(np.arange(x.numel())) * 64).reshape(x.shape) / 64 for x in ends)
    with _disable_current_modes():  # these are no operators of the function's
        weights = [
            torch.as_tensor(np.asarray(w), device=HOST).to(x.dtype).to(x.device)
            for w, x in zip(uneven, ends, strict=True)
        ]
    found = torch.autograd.grad(ends, [*sources.values()], weights, allow_unused=True)
    return dict(zip(sources, found, strict=True))


class OperatorLog(InterceptingModel):
    """The operators of one run. With `unset`, memory that nothing has written holds that."""

    def __init__(self, *, unset: int | None = None) -> None:
        super().__init__(HOST, self._note)
        self.on_device: Counter[Operator] = Counter()
        self.on_host: Counter[Operator] = Counter()
        self.drew = self.allocated = False
        self._unset = unset

    def _concerns(self, op: Operator, arguments: Arguments) -> bool:
        return op.namespace not in ("prim", "profiler") and not _NO_WORK.fullmatch(op.name())

    def _note(self, op: Operator, arguments: Arguments) -> Any:
        leaves = tree_leaves(arguments)
        places = (x.device if isinstance(x, Tensor) else x for x in leaves)
        # A meta tensor holds no values. The host makes one for each jagged tensor.
        away = any(isinstance(x, torch.device) and x.type not in ("cpu", "meta") for x in places)
        (self.on_device if away else self.on_host)[op] += 1
        generators = [torch.default_generator, *(x for x in leaves if type(x) is torch.Generator)]
        before = [(each, each.get_state()) for each in generators if is_random(op)]
        result = op(*arguments[0], **arguments[1])
        self.drew |= any(not state.equal(each.get_state()) for each, state in before)
        if re.match(r"aten::(new_)?empty", op.name()) and result.layout == torch.strided:
            self.allocated = True
            if self._unset is not None and not away:
                result.fill_(math.nan if self._unset and is_inexact(result) else self._unset)
        return result

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """A compiled function would be marked as one to skip, and so never be compiled again."""
        compiles = "torch._dynamo" in sys.modules
        eager = torch.compiler.set_stance("force_eager") if compiles else contextlib.nullcontext()
        with eager, unheard(), self:
            yield


def arithmetic(operators: Counter[Operator]) -> list[Operator]:
    return [op for op in operators if computes(op._schema.name)]


def unheard() -> contextlib.AbstractContextManager[object]:
    """For the runs that only repeat, so that a function's prints come once."""
    return contextlib.redirect_stdout(io.StringIO())
