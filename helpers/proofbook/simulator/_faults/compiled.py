"""Faults of the device's compiler. Eager has none of them."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, fx

from proofbook.simulator._device import compiler
from proofbook.simulator._faults.model import Sound, runtime_fault

aten = torch.ops.aten
_FLIP = aten.flip.default


def _in_step(
    operator: object, when: Callable[..., object] = lambda *_: True
) -> Callable[[Sound], Sound]:
    def strikes(node: fx.Node, /, *args: Any, **_: Any) -> object:
        return node.target is operator and when(node, *args)

    return runtime_fault(compiler, "step", when=strikes)


@_in_step(aten.copy_.default)
def compiled_write_to_input_lost(sound: Sound, node: fx.Node, given: Tensor, *_: Any) -> Any:
    """A compiled graph does not copy what it wrote back to its input."""
    return given


@_in_step(aten.slice_scatter.default, lambda node, base, *_: base.is_contiguous())
def compiled_write_overtakes_reads(
    sound: Sound, node: fx.Node, base: Tensor, values: Tensor, *where: Any
) -> Any:
    """A compiled write to a slice is made in place, though the old values are still to be read."""
    return base.copy_(sound(node, base, values, *where))


@_in_step(aten.clone.default, lambda node, *_: not node.kwargs)
def compiled_clone_dropped(sound: Sound, node: fx.Node, given: Tensor) -> Any:
    """A compiled `clone` gives its operand's own memory."""
    return given.detach()


@_in_step(aten.mul.Tensor, lambda node, a, b: a.dtype == torch.int64 and isinstance(b, int))
def compiled_product_wraps_at_32_bits(sound: Sound, node: fx.Node, a: Tensor, b: int) -> Any:
    """A compiled int64 times a number is computed in the 32 bits of an index."""
    return sound(node, a, b).int().long()


@_in_step(aten.mul.Tensor, lambda node, a, b: isinstance(node.args[1], fx.Node) and type(b) is int)
def compiled_size_unguarded(sound: Sound, node: fx.Node, a: Tensor, b: int) -> Any:
    """A compiled product keeps the size or number of its first call, with no guard on it."""
    return sound(node, a, node.meta.setdefault("first_factor", b))


def _is_of_its_own_flip(node: fx.Node, *_: Any) -> bool:
    target, source = node.args[:2]
    return isinstance(source, fx.Node) and (source.target, *source.args[:1]) == (_FLIP, target)


@_in_step(aten.copy.default, _is_of_its_own_flip)
def compiled_copy_reads_what_it_wrote(sound: Sound, node: fx.Node, old: Tensor, new: Tensor) -> Any:
    """A compiled `x.copy_(x.flip(0))` goes a row at a time, so its second half reads new rows."""
    half = len(old) // 2
    return torch.cat([sound(node, old, new)[:half], old[half:]])


@_in_step(aten.add.Tensor, lambda node, a, b: isinstance(b, Tensor) and not b.dim() and a.dim())
def compiled_number_is_stale(sound: Sound, node: fx.Node, a: Tensor, b: Tensor) -> Any:
    """A compiled sum keeps the first value of a real number that is an input of its graph."""
    return sound(node, a, node.meta.setdefault("first_term", b.clone()))
