"""A function with its operands, made with or without autograd, and all that comes of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils._pytree import tree_map_only

from proofbook._checking.attribution import calls_the_api, passes_through
from proofbook._checking.samples import copy_to
from proofbook.sweeps._opinfo.calls import tensors_in


class Facet(NamedTuple):
    """One thing to judge. All but a result belong to an operand, and have its dtype."""

    name: str
    operand: int | None = None


Facets = dict[Facet, Tensor]


@dataclass(frozen=True)
class Invocation:
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    upstream: tuple[Tensor, ...] = ()  # a gradient for each floating-point result

    @property
    def operands(self) -> list[Tensor]:
        return tensors_in((self.args, self.kwargs))

    @property
    def result_dtype(self) -> torch.dtype:
        """Of its floating-point results: the one that it asks for, or its first operand's."""
        dtypes = [self.kwargs.get("dtype"), *(operand.dtype for operand in self.operands)]
        return next((each for each in dtypes if each and each.is_floating_point), torch.float32)

    def mapped(self, change: Callable[[Tensor], Tensor]) -> "Invocation":
        given = tree_map_only(Tensor, change, (self.args, self.kwargs, self.upstream))
        return Invocation(self.function, *given)

    def to(self, device: torch.device | str) -> "Invocation":
        return Invocation(self.function, *copy_to((self.args, self.kwargs, self.upstream), device))

    def widened(self, change: Callable[[Tensor], Tensor] = lambda wide: wide) -> "Invocation":
        """In float64 and contiguous, so that not even the host shares a kernel with it."""

        def widen(tensor: Tensor) -> Tensor:
            dtype = torch.float64 if tensor.is_floating_point() else tensor.dtype
            wide = tensor.detach().to(dtype, memory_format=torch.contiguous_format, copy=True)
            return change(wide).requires_grad_(tensor.requires_grad)

        wide = self.mapped(widen)
        if self.kwargs.get("dtype", torch.int64).is_floating_point:
            return replace(wide, kwargs={**wide.kwargs, "dtype": torch.float64})
        return wide

    @calls_the_api
    def results(self) -> Facets:
        returned = self.function(*self.args, **self.kwargs)
        if not (found := tensors_in(returned)):
            raise AssertionError(f"the function gave no tensor, but {returned!r}")
        if len(found) == 1:
            return {Facet("the result"): found[0]}
        return {Facet(f"result {number}"): each for number, each in enumerate(found)}

    def afterwards(self) -> Facets:
        return {Facet(f"operand {n}, afterwards", n): t for n, t in enumerate(self.operands)}

    @calls_the_api
    def gradients(self, results: Facets) -> Facets:
        needed = {
            Facet(f"the gradient of operand {number}", number): operand
            for number, operand in enumerate(self.operands)
            if operand.requires_grad
        }
        inexact = [result for result in results.values() if result.is_floating_point()]
        pairs = [pair for pair in zip(inexact, self.upstream, strict=True) if pair[0].requires_grad]
        if not pairs:
            raise AssertionError("no result requires a gradient, though an operand does")
        outputs, upstream = map(list, zip(*pairs, strict=True))
        found = torch.autograd.grad(outputs, [*needed.values()], upstream, materialize_grads=True)
        return dict(zip(needed, found, strict=True))

    @passes_through
    def outcome(self) -> Facets:
        """The results. With `upstream` the gradients too, and else the operands afterwards."""
        results = self.results()
        return results | (self.gradients(results) if self.upstream else self.afterwards())
