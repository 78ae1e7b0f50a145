"""Giving the host and the device the same random numbers, so that dropout can be compared."""

from typing import Any

import torch
from torch import Tensor
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_leaves, tree_map_only

from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._comparing.on_device.calls import in_float64
from proofbook._comparing.tensors import is_inexact
from proofbook._replay.differences import Effect, is_random
from proofbook._replay.intercepting import InterceptingModel
from proofbook._replay.operands import HOST, Arguments, AtenCall, Operator, written_by


class SharedDraws(InterceptingModel):
    """Each random operator runs, and its result is then replaced by a draw on the host.

    Two runs got the same numbers if they have the same `shapes`.
    """

    def __init__(self) -> None:
        super().__init__(HOST, self._draw)
        self.shapes: list[torch.Size] = []

    def _concerns(self, op: Operator, arguments: Arguments) -> bool:
        return is_random(op)

    def _draw(self, op: Operator, arguments: Arguments) -> Any:
        with _disable_current_modes(), unprofiled():
            args, kwargs = in_float64(AtenCall.of(op, arguments, HOST).on(HOST))
        result = op(*arguments[0], **arguments[1])
        ours = [x for x in (*tree_leaves(result), *written_by(op, arguments)) if torch.is_tensor(x)]
        if is_inexact(ours[0]) and any(each.name == "dtype" for each in op._schema.arguments):
            kwargs["dtype"] = torch.complex128 if ours[0].is_complex() else torch.float64
        with _disable_current_modes(), unprofiled(), torch.random.fork_rng([]), torch.no_grad():
            # What is drawn depends on the dtype and on the strides, as well as on the seed.
            alike = tree_map_only(Tensor, Tensor.contiguous, (args, kwargs))
            before = torch.default_generator.manual_seed(len(self.shapes)).get_state()
            drawn = Effect.of(op, alike)
            if not drawn.error and not before.equal(torch.get_rng_state()):
                self.shapes.append(ours[0].shape)
                theirs = (*tree_leaves(drawn.result), *written_by(op, alike))
                for into, values in zip(ours, filter(torch.is_tensor, theirs), strict=True):
                    into.copy_(values.to(into.dtype))
        return result
