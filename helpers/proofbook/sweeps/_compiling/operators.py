"""OpInfo's calls as trials. A graph is costly and a call is not, so each gets several values."""

import contextlib
import functools
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from proofbook._backends.compilers import compiled
from proofbook._backends.state import target
from proofbook._checking.isolation import seeded_apart
from proofbook._comparing.silence import quietly
from proofbook._comparing.tensors import assert_matches
from proofbook._records.findings import FailedAssertion
from proofbook._records.ids import seed_of
from proofbook._replay.spelling import spelt_values
from proofbook.sweeps._compiling.programs import SmallProgram, gradient_of
from proofbook.sweeps._compiling.trials import backward
from proofbook.sweeps._opinfo.calls import Call, mapped, tensors_in
from proofbook.sweeps._opinfo.choosing import most_varied, sample_calls
from proofbook.sweeps._opinfo.database import Operator
from proofbook.sweeps._opinfo.defined import defined_part
from proofbook.sweeps._opinfo.judging import assert_agrees, assert_operands_kept

_FLOATS = (math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 2.0, 2.5, -3.0, 1.5)
_FAR = (1.1e-4, -1.1e-4, 21.3, -21.3, 51.7, -51.7, 101.9, -101.9, 1.1e4, -1.1e4, 7.5, -7.5, 6.0)
_HUGE = (
    1e38,
    -1e38,
    1e20,
    -1e20,
    1e-30,
    -1e-30,
    88.9,
    -88.9,
    2.0**31,
    2.0**23 + 1,
    0.49999997,
    1,
    -2,
)
_WHOLE = (1, -1, 2, -2, 3, -3, 7, -7, 12, -12, 5, 6, -6)
_WIDE = (2**31 + 3, -(2**31) - 5, 2**24 + 1, -(2**24) - 1, 46341, 65537, 257, -129, 1, -1, 3, 7, 2)
_BYTES = (0, 1, 2, 3, 7, 8, 100, 127, 128, 129, 200, 254, 255)
_TABLES: dict[torch.dtype, Sequence[Sequence[float]]] = {
    torch.float32: (_FLOATS, _FAR, _HUGE),
    torch.float16: (_FLOATS, _FAR),
    torch.bfloat16: (_FLOATS, _FAR),
    torch.int64: (_WHOLE, _WIDE),
    torch.uint8: ((*_BYTES[1:], 5), _BYTES),
}
_PAIRS = len(_FLOATS) ** 2  # more than a vector of any width, and a multiple of none
_WHOLE_VECTORS = 192  # a loop's tail repeats its formula under a mask, and doubles the C++
# Besides reductions, these have one right answer for a NaN and for ties.
_COMPARES = re.compile(
    r"m(ax|in)\..*|aminmax|cum(max|min)|clamp|(log_)?softmax|logsumexp|(std|var)_mean|.*max_pool\dd"
)
# IEEE 754 fixes the sign of a zero that these give. Of two equal operands, others may take either.
_KEEPS_ZEROS_SIGN = re.compile(
    r"abs|neg|add|sub|mul|div\.no_.*|reciprocal|sqrt|ceil|floor|trunc|round|frac|copysign|atan2"
    r"|a?(sin|tan)h?|expm1|log1p"
)
_FEW, _MANY = 32, 8192  # elements that a reproducer writes out: at first, and if it must


@dataclass(frozen=True, eq=False)
class OperatorTrial:
    """Calls of one operator that differ in their values alone."""

    calls: Sequence[Call]
    refused: bool = False
    form: str = ""  # how its operands differ from a sample's
    keeps_strides: bool = False  # whether the order of a result's dimensions in memory counts

    def __str__(self) -> str:
        return f"{self.calls[0]!r} {self.form}".strip()

    @functools.cached_property
    def function(self) -> Callable[..., Any]:
        operator = self.calls[0].op.function
        return lambda args, kwargs: operator(*args, **kwargs)

    @property
    def rounds(self) -> int:
        return len(self.calls)

    @property
    def _has_gradients(self) -> bool:
        return any(tensor.requires_grad for tensor in self.calls[0].tensors)

    def operands(self, turn: int, device: torch.device) -> tuple[Any, ...]:
        moved = self.calls[turn].to(device)
        return moved.args, moved.kwargs

    def differentiated(self, turn: int, result: Any) -> Any:
        return _defined(self.calls[turn], result)

    def seen(self, operands: tuple[Any, ...], result: Any) -> Any:
        return Call(self.calls[0].op, *operands), result

    def judge(self, turn: int, seen: Any) -> None:
        __tracebackhide__ = True
        (made, result), call = seen, self.calls[turn]
        assert_agrees(result, call)
        if not self._has_gradients:
            if _KEEPS_ZEROS_SIGN.fullmatch(call.op.name) and result.is_floating_point():
                _assert_zeros_alike(result, call.on_host[0])
            assert_operands_kept(made, call)
            if target().device.type == "cpu":
                _assert_own_memory(result, made, call)
            if self.keeps_strides:
                _assert_same_order(result, call.on_host[0])
            return
        try:
            assert_agrees(_gradients_in(made), call, of=_gradients_in_eager)
        except FailedAssertion as error:
            raise error.within("its gradients") from None

    def programs(self) -> Iterator[SmallProgram]:
        """An entry's function may be a lambda of the database's, so it is dynamo that spells it."""
        traced: list[tuple[torch.fx.GraphModule, list[Any]]] = []

        def keep(module: torch.fx.GraphModule, inputs: list[Any]) -> Callable[..., Any]:
            traced.append((module, inputs))
            return module.forward

        operands = self.operands(0, torch.device("cpu"))
        refusal = contextlib.suppress(Exception) if self.refused else contextlib.nullcontext()
        with quietly(), refusal:  # which comes only once the call has been traced
            compiled(self.function, compiler=keep, dynamic=False, fullgraph=True)(*operands)
        [(module, inputs)] = traced
        places = [id(tensor) for tensor in tensors_in(operands)]
        text, names = _statements(module)
        for written_out in (_FEW, _MANY):
            rounds = [
                {
                    name: _spelt(call.tensors[places.index(id(given))], written_out)
                    for name, given in zip(names, inputs, strict=True)
                }
                for call in self.calls
            ]
            yield SmallProgram.of(text, rounds, gradients=self._has_gradients, refused=self.refused)


def _assert_zeros_alike(result: Tensor, expected: Tensor) -> None:
    __tracebackhide__ = True
    got = result.cpu()
    zeros = (got == 0) & (expected == 0)
    assert_matches(got.where(zeros, 1), expected.where(zeros, 1), exact=True, on_device=False)


def _assert_own_memory(result: Any, made: Call, call: Call) -> None:
    __tracebackhide__ = True
    if _shares_memory(result, made) and not _shares_memory((fresh := call.to("cpu")).run(), fresh):
        raise AssertionError("the result is in an operand's memory, and eager's is not")


def _shares_memory(result: Any, call: Call) -> bool:
    def homes(tensors: list[Tensor]) -> set[int]:
        dense = (t for t in tensors if t.layout == torch.strided and t.numel())
        return {tensor.untyped_storage().data_ptr() for tensor in dense}

    return bool(homes(tensors_in(result)) & homes(call.tensors))


def _assert_same_order(result: Any, expected: Any) -> None:
    __tracebackhide__ = True

    def order(tensor: Tensor) -> list[int]:
        return sorted((d for d in range(tensor.dim()) if tensor.shape[d] > 1), key=tensor.stride)

    for got, wanted in zip(tensors_in(result), tensors_in(expected), strict=True):
        if got.numel() and order(got) != order(wanted):
            raise AssertionError(f"got strides {got.stride()}, expected {wanted.stride()}")


def _defined(call: Call, result: Any) -> Any:
    """What it takes from the operands is detached, since they need not be those of `result`."""
    on_host = mapped(lambda t: t.cpu() if isinstance(t, Tensor) else t, result)
    return defined_part(call.on_tensors(Tensor.detach), on_host)


def _gradients_in(call: Call) -> list[Tensor]:
    return [gradient_of(tensor) for tensor in call.tensors if tensor.requires_grad]


def _gradients_in_eager(call: Call) -> list[Tensor]:
    backward(_defined(call, call.run()))
    return _gradients_in(call)


def _statements(module: torch.fx.GraphModule) -> tuple[str, list[str]]:
    """The body of a traced function, and its parameters, with a letter for each."""
    given = [node.name for node in module.graph.nodes if node.op == "placeholder"]
    letters = {name: chr(ord("a") + number) for number, name in enumerate(given)}
    lines = re.sub(r";  [\w =]+ = None", "", module.code).partition("def forward")[2].splitlines()
    body = [line.strip() for line in lines[1:] if line.strip().partition(" = ")[0] not in given]
    text = re.sub(r"\w+", lambda word: letters.get(word[0], word[0]), "\n".join(body))
    text = re.sub(r"(?<![\w.])(inf|nan|device(?=\())\b", r"torch.\1", text)
    return text.replace("torch.device(type='cpu')", "DEVICE"), list(letters.values())


def _spelt(tensor: Tensor, written_out: int) -> str:
    seeded = "generator=torch.Generator().manual_seed(0)"
    text = spelt_values(tensor.detach(), written_out=written_out, rounded=False)
    return text.replace("generator=g", seeded)


def operator_trials(
    op: Operator, dtype: torch.dtype, *, most: int, gradients: bool
) -> list[OperatorTrial]:
    """At most that many of the entry's calls, those that differ most, with other values too."""
    found = dense(sample_calls(op, dtype, requires_grad=gradients))
    telling = [call for call in found if any(t.numel() for t in tensors_in(call.on_host[0]))]
    if op.elementwise:
        return elementwise_trials(telling, most, gradients=gradients)
    if target().depth == "quick":  # an option shows little on a lone value
        telling = [
            call for call in telling if call.tensors and call.tensors[0].numel() > 1
        ] or telling
    compares = not gradients and (op.family == "reductions" or _COMPARES.fullmatch(op.name))
    chosen = most_varied(telling, most)
    return [OperatorTrial([call, *(_awkward_values(call) if compares else ())]) for call in chosen]


def dense(found: Iterable[Call]) -> list[Call]:
    return [call for call in found if all(t.layout == torch.strided for t in call.tensors)]


def with_in_the_middle(value: float, tensor: Tensor) -> Tensor:
    changed = tensor.clone(memory_format=torch.contiguous_format)
    changed.view(-1)[tensor.numel() // 2 :][:1] = value
    return changed


def _awkward_values(call: Call) -> Iterator[Call]:
    """With many ties, all below zero, and with a NaN in the middle."""
    first = call.args[0]
    if first.is_floating_point() and first.is_contiguous() and not first.storage_offset():
        for values in ((first / 4).round(), -1 - first.abs(), with_in_the_middle(math.nan, first)):
            yield replace(call, args=(values, *call.args[1:]))


def elementwise_trials(found: list[Call], most: int, *, gradients: bool) -> list[OperatorTrial]:
    """One for each set of options, and one with a number for an operand. All are flat."""
    several = [call for call in found if "memory_format" not in call.kwargs] or found
    several.sort(key=lambda call: -min(tensor.numel() for tensor in call.tensors))
    options: dict[str, Call] = {}
    for call in several:
        options.setdefault(repr(call.on_tensors(lambda t: t.new_empty(0))), call)
    chosen = most_varied(list(options.values()), most)
    trials = [OperatorTrial(list(_on_many_values(call, gradients=gradients))) for call in chosen]
    if trials and chosen[0].op.takes_number and most > 1 and len(chosen[0].args) == 2:
        number = -2.5 if chosen[0].args[0].is_floating_point() else 3
        with_number = (replace(call, args=(call.args[0], number)) for call in trials[0].calls)
        trials.append(OperatorTrial(list(filter(_is_valid, with_number))))
    return [trial for trial in trials if trial.calls]


def _on_many_values(call: Call, *, gradients: bool) -> Iterator[Call]:
    """The sample's own values, and then every pair of those that kernels get wrong."""

    dtype = call.tensors[0].dtype
    count = _WHOLE_VECTORS if dtype.is_floating_point and target().depth == "quick" else _PAIRS
    places = torch.arange(count) % _PAIRS

    def drawn(tensor: Tensor) -> Tensor:
        values = tensor.detach().reshape(-1)[torch.randint(tensor.numel(), (count,))]
        return values.requires_grad_(tensor.requires_grad)

    with seeded_apart(seed_of(repr(call))):
        yield (usual := call.on_tensors(drawn))
    # A polynomial takes a step for each unit of its degree, and so would never end.
    for values in () if gradients or "polynomial" in call.op.name else _TABLES.get(dtype, ()):
        rows = torch.tensor(values).repeat(len(values), 1)
        operands = iter([rows, rows.T, rows.flip(0, 1)])
        paired = usual.on_tensors(lambda t: next(operands).take(places).to(t.dtype))  # noqa: B023
        if _is_valid(paired):
            yield paired


def _is_valid(call: Call) -> bool:
    try:
        return bool(call.on_host)
    except RuntimeError:  # as for an integer to a negative power
        return False
