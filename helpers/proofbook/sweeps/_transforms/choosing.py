"""An entry's calls at the points that torch's own tests of its formulas do not visit."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from proofbook._backends.state import target
from proofbook._checking.watching import unwatched
from proofbook._comparing.tensors import is_inexact
from proofbook.sweeps._opinfo.calls import Call, replacing, tensors_in
from proofbook.sweeps._opinfo.choosing import most_varied, sample_calls
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.forms import calls
from proofbook.sweeps._opinfo.fuzzing import random_calls
from proofbook.sweeps._opinfo.neighbours import takes_any_values, with_option
from proofbook.sweeps._opinfo.varying import stays_finite

_MOST_ELEMENTS = 20_000
# At a tie, these may have one slope to both sides of a line, and still no gradient.
_CHOOSES = re.compile(r"median|aminmax|quantile|kthvalue|sort|topk|mode|hinge")
# Factorisations are left out: torch says that at such matrices they have no gradient.
_TAKES_ANY_MATRIX = re.compile(
    r".*(det|matrix_exp|matrix_power|inv|inv_ex|inverse|solve|solve_ex|solve_triangular)"
)


@unwatched()
def unusual_calls(op: Operator, dtype: torch.dtype, count: int) -> list[Call]:
    """Up to `count` each of samples, random calls, changed options, ties, and sizes of 1 and 0.

    Those operands require a gradient that do so in the samples, and then each of two alone. All
    results are finite.
    """
    count *= 4 if target().depth == "full" else 1
    wants = dtype in op.gradient_dtypes
    usual = most_varied(sample_calls(op, dtype, requires_grad=wants), count)
    found = [*usual, *random_calls(op, dtype, count, requires_grad=wants)]
    fullest = _fullest(usual)
    for operand in _wanted(fullest)[:2] if len(_wanted(fullest)) > 1 else ():
        found.append(fullest.on_tensors(functools.partial(_detached_unless, operand)))
    for form, varied in _varied(op, dtype):
        marked = (_marked(call, usual) for call in most_varied(varied, count))
        found += (replace(call, layout=form, plain=None) for call in marked)
    return [call for call in found if _is_usable(call)]


@unwatched()
def unlike_calls(op: Operator) -> list[Call]:
    """A float64 sample in which each operand in turn is complex, whole, or a Python number."""
    call = _fullest(sample_calls(op, torch.float64, requires_grad=True))
    found: list[Call] = []
    for operand in _wanted(call)[:3] if len(_wanted(call)) > 1 and _is_usable(call) else ():
        plain = operand.detach()
        others = (plain * (1 + 0.5j)).requires_grad_(), plain.abs().long() + 1
        found += (replacing(call, operand, other) for other in others)
    for number in (2, 0.5, True, 1j) if op.takes_number else ():
        found.append(with_option(call, 1, number))
        if not op.name.startswith("__"):  # a method needs its tensor
            found.append(with_option(call, 0, number))
    return [each for each in found if _wanted(each) and _is_usable(each)]


def twin_of(call: Call, operands: list[Tensor]) -> list[Tensor]:
    """Other values for these operands of the call: smaller, and if it allows, in another order."""
    smaller = [each * 0.75 if each.is_floating_point() else each for each in operands]
    turned = [each.flatten().roll(1).view(each.shape) for each in smaller]
    takes_them = takes_any_values(call.op) and stays_finite(with_operands(call, operands, turned))
    return turned if takes_them else smaller


def with_operands(call: Call, old: Sequence[Tensor], new: Sequence[Tensor]) -> Call:
    """A copy of the call, with each of `new` in the place of that of `old`."""
    instead = dict(zip(map(id, old), new, strict=True))
    return call.on_tensors(lambda each: instead.get(id(each), each).clone())


def _wanted(call: Call) -> list[Tensor]:
    return [tensor for tensor in call.tensors if tensor.requires_grad]


def _fullest(found: list[Call]) -> Call:
    return max(found, key=lambda call: sum(1 + (t.numel() > 1) for t in _wanted(call)))


def _detached_unless(kept: Tensor, tensor: Tensor) -> Tensor:
    return tensor if tensor is kept else tensor.detach()


def _varied(op: Operator, dtype: torch.dtype) -> Iterator[tuple[str, list[Call]]]:
    yield "", calls(op, dtype, form="neighbouring")[1:]
    yield "", calls(op, dtype, form="unit")
    usual = sample_calls(op, dtype)
    # Cut to nothing, a table no longer has the rows that its indices name.
    if all(is_inexact(tensor) for call in usual for tensor in call.tensors):
        yield "", calls(op, dtype, form="empty")
    if not dtype.is_complex and not _CHOOSES.search(op.name):
        yield from (("tied", [call]) for call in calls(op, dtype, form="tied"))
    if _TAKES_ANY_MATRIX.fullmatch(op.name):
        yield from _degenerate(max(usual, key=lambda call: call.tensors[0].numel()))


def _degenerate(call: Call) -> Iterator[tuple[str, list[Call]]]:
    matrix = call.tensors[0]
    if matrix.dim() > 1 and matrix.shape[-1] == matrix.shape[-2] > 1:
        identity = torch.eye(matrix.shape[-1], dtype=matrix.dtype).expand(matrix.shape)
        # A sample's factor is nearly diagonal, which hides a missing transpose.
        yield "filled", [replacing(call, matrix, matrix + (matrix != 0) / 4)]
        yield "identity", [replacing(call, matrix, identity)]
        yield "singular", [replacing(call, matrix, matrix.index_fill(-1, torch.tensor(0), 0))]


def _marked(call: Call, usual: list[Call]) -> Call:
    """With gradients where a sample with as many operands has them, or else the first sample."""
    like = next((each for each in usual if len(each.tensors) == len(call.tensors)), usual[0])
    wanted = iter([tensor.requires_grad for tensor in like.tensors])

    def mark(tensor: Tensor) -> Tensor:
        return tensor.detach().requires_grad_(next(wanted, False) and is_inexact(tensor))

    return call.on_tensors(mark)


def _is_usable(call: Call) -> bool:
    if not call.tensors or not stays_finite(call) or call.on_host[1]:
        return False
    tensors = call.tensors + tensors_in(call.on_host[0])
    return all(t.layout == torch.strided and t.numel() <= _MOST_ELEMENTS for t in tensors)
