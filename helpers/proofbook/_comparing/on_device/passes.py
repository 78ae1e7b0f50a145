"""One pass of a model in one place: forward, backward, or a step of an optimizer."""

import contextlib
import ctypes
import gc
import math
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_map_only

from proofbook._backends.compilers import compiled
from proofbook._backends.state import target
from proofbook._checking.isolation import seed_everything
from proofbook._comparing.models.programs import Program
from proofbook._comparing.on_device.draws import SharedDraws
from proofbook._comparing.on_device.following import Follower
from proofbook._comparing.on_device.results import computed_together, labelled, tensors_of
from proofbook._comparing.on_device.rounding import folded
from proofbook._comparing.tensors import is_inexact, wider
from proofbook._replay.intercepting import Handler, InterceptingModel
from proofbook._replay.operands import HOST, fetched

OUTPUT, _GRADIENT = "the output", "the gradient of"
_MANY_WEIGHTS = 2**20
_MOST_STEPPED = 2**18  # elements of one parameter, at quick depth


class NothingToDo(Exception):
    """The model has no such pass."""


@dataclass(frozen=True)
class UserModel:
    program: Program
    leaves: list[Any]  # its flat arguments
    ties: Mapping[str, str]  # for each further name of a parameter, its first
    of_inputs: bool = True  # whether gradients are taken for the inputs too
    differentiates: bool = False  # whether its forward pass itself takes a gradient

    @classmethod
    def of(cls, program: Program, leaves: list[Any]) -> "UserModel":
        first = {x: name for name, x in program.module.named_parameters()}
        every = program.module.named_parameters(remove_duplicate=False)
        return cls(program, leaves, {name: first[x] for name, x in every if name != first[x]})


@dataclass
class Pass:
    """How to run the model. Each method fills `results`, on the host, and leaves no other trace."""

    model: UserModel
    device: torch.device = HOST
    in_float64: bool = False
    handle: Handler | None = None
    follower: Follower | None = None
    draws: SharedDraws | None = None
    compiler: str | None = None
    results: dict[str, Tensor] = field(default_factory=dict)
    untied: dict[str, str] = field(default_factory=dict)  # parameters that moving made two of

    @property
    def split_gradients(self) -> set[str]:
        """The results that untied parameters spoil."""
        return {f"{_GRADIENT} {name}" for pair in self.untied.items() for name in pair}

    def forward(self) -> None:
        with self._module() as module, torch.set_grad_enabled(self.model.differentiates):
            leaves = self._leaves()
            with self._watched(module):
                outputs = self._call(module, leaves)
            self._keep(outputs, whole=True)
            self._keep(labelled("input", dict(enumerate(leaves)), " afterwards"))
            self._keep(labelled("the buffer", dict(module.named_buffers()), " afterwards"))

    def backward(self) -> None:
        """The gradients of an uneven sum of the outputs, since a plain sum hides a wrong order."""
        with self._module() as module, torch.enable_grad():
            leaves = self._leaves()
            inputs = {n: x for n, x in enumerate(leaves) if is_inexact(x) and self.model.of_inputs}
            sources = labelled("the gradient of input", inputs) | self._parameters(module)
            with self._watched(module):
                # A model may write to its inputs, and autograd does not allow that of a leaf.
                leaves = [
                    x.requires_grad_().clone() if n in inputs else x for n, x in enumerate(leaves)
                ]
                outputs = self._call(module, leaves)
                if not (ends := [x for x in outputs.values() if x.requires_grad]):
                    raise NothingToDo("no output has a gradient")
                if self.follower:
                    self.follower.follow_functions(ends)
                for name, source in sources.items() if self.device == HOST else ():
                    self._keep_as_it_comes(name, source)
                weights = [_uneven(x).to(x.device) for x in ends]  # an output may be on the host
                torch.autograd.backward(ends, weights)
            self._keep(outputs, whole=True)
            self._keep({name: x.grad for name, x in sources.items() if x.grad is not None})

    def step(self) -> None:
        """Two steps of AdamW, from the same made-up gradients everywhere.

        Its first step is the sign of the gradient, which would turn rounding into error.
        """
        named = _stepped(self.model.program.module)
        # In float16 the usual epsilon is zero, and so is the square of a small gradient.
        eps = 1e-3 if any(x.dtype == torch.float16 for x in named.values()) else 1e-8
        generator = torch.Generator().manual_seed(0)
        with self._intercepted():
            moved = [nn.Parameter(self._moved(x)) for x in named.values()]
            optimizer = torch.optim.AdamW(moved, lr=0.05, eps=eps, weight_decay=0.5)
            for _ in range(2):
                for ours, x in zip(moved, named.values(), strict=True):
                    drawn = torch.randn(x.shape, generator=generator, device=HOST)
                    ours.grad = self._moved(torch.empty_like(x).copy_(drawn * 64))
                optimizer.step()
        self._keep(labelled("the parameter", dict(zip(named, moved, strict=True)), " afterwards"))

    @contextlib.contextmanager
    def _module(self) -> Iterator[nn.Module]:
        seed_everything(0)
        if sum(x.numel() for x in self.model.program.module.parameters()) > _MANY_WEIGHTS:
            _release_memory(cycles=self.model.program.saved)
        with contextlib.ExitStack() as stack:
            with self._intercepted() if self.device != HOST else contextlib.nullcontext():
                module = stack.enter_context(self.model.program.moved(self.device))
            for parameter in module.parameters() if self.device == HOST else ():
                parameter.data = self._moved(parameter.data)  # or a write would reach the original
            if self.in_float64:
                module.double()
            yield module

    def _leaves(self) -> list[Any]:
        def leaf(x: Tensor) -> Tensor:
            return self._moved(x).requires_grad_(self.model.differentiates and is_inexact(x))

        with self._intercepted():
            return list(tree_map_only(Tensor, leaf, self.model.leaves))

    def _moved(self, tensor: Tensor) -> Tensor:
        dtype = wider(tensor.dtype) if self.in_float64 else tensor.dtype
        return tensor.detach().to(self.device, dtype, copy=True)

    def _intercepted(self) -> contextlib.AbstractContextManager[object]:
        return (
            InterceptingModel(self.device, self.handle) if self.handle else contextlib.nullcontext()
        )

    @contextlib.contextmanager
    def _watched(self, module: nn.Module) -> Iterator[None]:
        following = self.follower.following(module) if self.follower else contextlib.nullcontext()
        with following, self._intercepted(), self.draws or contextlib.nullcontext():
            yield

    def _call(self, module: Any, leaves: list[Any]) -> dict[str, Tensor]:
        if self.follower and self.model.program.saved:
            return dict(tensors_of(self.follower.interpret(module, leaves), OUTPUT))
        args, kwargs = self.model.program.unflattened(leaves)
        function = compiled(module, compiler=self.compiler) if self.compiler else module
        return dict(tensors_of(function(*args, **kwargs), OUTPUT))

    def _parameters(self, module: nn.Module) -> dict[str, Tensor]:
        named, ties = dict(module.named_parameters()), self.model.ties
        self.untied = {name: ties[name] for name in named if name in ties}
        return labelled(_GRADIENT, {name: x for name, x in named.items() if x.requires_grad})

    def _keep_as_it_comes(self, name: str, source: Tensor) -> None:
        def keep(leaf: Tensor) -> None:
            with _disable_current_modes():
                assert leaf.grad is not None
                self.results[name] = folded(leaf.grad) + self.results.get(name, 0)
            leaf.grad = None

        source.register_post_accumulate_grad_hook(keep)

    def _keep(self, tensors: Mapping[str, Tensor], *, whole: bool = False) -> None:
        for name, value in computed_together(tensors).items():
            value = fetched(value.to_padded_tensor(0) if value.is_nested else value)
            self.results[name] = value.to_dense() if whole else folded(value)


def _release_memory(*, cycles: bool) -> None:
    """A graph holds its weights in a cycle, and the small tensors that we keep pin glibc's heap."""
    if cycles:
        gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _uneven(output: Tensor) -> Tensor:
    """Weights that are the same numbers in every dtype, and keep float16's gradients in range."""
    with _disable_current_modes():
        generator = torch.Generator().manual_seed(output.numel())
        steps = torch.randint(1, 129, output.shape, generator=generator, device=HOST) - 64.5
        return steps.div(2 ** (6 + int(math.log2(output.numel() or 1) / 4))).to(output.dtype)


def _stepped(module: nn.Module) -> dict[str, Tensor]:
    """An optimizer's kernels are elementwise, so quick depth takes a part of each shape once."""
    named = {name: x.detach() for name, x in module.named_parameters() if x.requires_grad}
    if not named:
        raise NothingToDo("the model has no parameter to train")
    if target().depth == "full":
        return named
    first = {(x.shape, x.dtype, x.stride()): name for name, x in reversed(named.items())}
    chosen = {name: named[name] for name in reversed(first.values())}
    return {
        name: x[: max(_MOST_STEPPED * len(x) // x.numel(), 1)] if x.numel() > _MOST_STEPPED else x
        for name, x in chosen.items()
    }


Task = Callable[[Pass], None]
