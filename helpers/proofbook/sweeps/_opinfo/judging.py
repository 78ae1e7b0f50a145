"""Telling a wrong result from a rounded one, by what float64 makes of the call on the host."""

import contextlib
import functools
import itertools
import math
import re
import traceback
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves

from proofbook._backends.devices import unusable
from proofbook._backends.fallbacks.profiling import unprofiled
from proofbook._backends.state import observed, target
from proofbook._checking.attribution import calls_the_api, passes_through
from proofbook._checking.expecting import raises, skip
from proofbook._comparing.tensors import ROUNDING_MARGIN, assert_matches, is_inexact, wider
from proofbook._records.findings import FailedAssertion
from proofbook._replay.judging import gist
from proofbook.sweeps._opinfo.calls import Call, mapped, tensors_in
from proofbook.sweeps._opinfo.choosing import sample_calls
from proofbook.sweeps._opinfo.declaring import looser_tolerances
from proofbook.sweeps._opinfo.defined import defined_part, form_of

_Evaluate = Callable[[Call], Any]
_Change = Callable[[Any], Any]  # of each operand

_NUDGES = 10
_NOTHING_FINER = "the host has no finer dtype to compare with"
_WRITES_OPERANDS = re.compile(
    r".*(batch_norm|instance_norm|embedding).*|resize_(as_)?|zero_"
    r"|cauchy|exponential|geometric|log_normal|normal\.in_place|uniform"
)


def fetched(result: Any) -> Any:
    """`result` on the host, once each of its tensors has been seen to be on the device."""

    def fetch(value: Any) -> Any:
        __tracebackhide__ = True
        if not isinstance(value, Tensor):
            return value
        if value.device != target().device:
            raise AssertionError(f"the result is on {value.device}, expected on {target().device}")
        observed().on_device = True
        return value.cpu()

    return mapped(fetch, result)


@calls_the_api
def gradients(call: Call) -> list[Tensor]:
    """The gradients, for the operands that require one, of an uneven sum of the defined result."""
    operands = [tensor for tensor in call.tensors if tensor.requires_grad]
    part = defined_part(call.mapped(_on_host), mapped(_on_host, call.run()))
    outputs = [t.to_dense() for t in tensors_in(part) if t.requires_grad]
    if not outputs:
        return [torch.zeros_like(operand) for operand in operands]
    # Sixty-fourths are the same numbers in every floating dtype.
    uneven = ((torch.arange(t.numel()).cos() * 64).round() / 64 for t in outputs)
    weights = [w.to(t.dtype).reshape(t.shape) for w, t in zip(uneven, outputs, strict=True)]
    return list(torch.autograd.grad(outputs, operands, weights, materialize_grads=True))


def assert_agrees(result: Any, call: Call, *, of: _Evaluate | None = None) -> None:
    """Assert that `result` is on the device, and is what the host makes of `call`, up to rounding.

    `of` is how the result was computed from the call, if not by running it.
    """
    __tracebackhide__ = True
    _judge(result, call, of, against_float64=False)


def assert_accurate(result: Any, call: Call, *, of: _Evaluate | None = None) -> None:
    """`assert_agrees`, but where the device is the host, the expected value comes from float64."""
    __tracebackhide__ = True
    on_host = target().device.type == "cpu"
    if on_host and not _has_finer_twin(call):
        skip(_NOTHING_FINER)
    _judge(result, call, of, against_float64=on_host)


@passes_through
def skip_if_it_fails(call: Call) -> None:
    """For a check that builds on a sample call, whose failure is another check's to report."""
    try:
        return assert_agrees(call.to(target().device).run(), call)
    except (AssertionError, RuntimeError, TypeError, ValueError, IndexError) as error:
        traceback.clear_frames(error.__traceback__)  # or a deferring device would try it again
    unusable(target().device)
    skip("it fails on its usual operands already")


def assert_operands_kept(made: Call, call: Call) -> None:
    """Assert that running `made`, a copy of `call`, changed no operand that it should only read."""
    __tracebackhide__ = True
    expected = call
    if _WRITES_OPERANDS.fullmatch(call.op.name):
        if call.on_host[1] or call.op.name.startswith("resize"):
            return
        expected = call.to("cpu")
        expected.run()
    for number, (got, wanted) in enumerate(zip(made.tensors, expected.tensors, strict=True)):
        if got.layout != torch.strided or not torch.equal(got.cpu(), wanted):
            try:
                assert_matches(got, wanted, exact=expected is call, on_device=False)
            except FailedAssertion as error:
                raise error.within(f"operand {number} is wrong afterwards") from None


def assert_results_are_new(result: Any, made: Call, call: Call) -> None:
    """Assert that `result` of running `made` shares memory with no operand, unless the host's does.

    It overwrites the result to find out.
    """
    __tracebackhide__ = True
    with unprofiled():
        twin = call.to("cpu")
        operands = {t.untyped_storage().data_ptr() for t in twin.tensors}
        hosts = tensors_in(twin.run())
    for got, host in zip(tensors_in(result), hosts, strict=True):
        if host.layout == torch.strided and host.untyped_storage().data_ptr() not in operands:
            got.fill_(1)
    try:
        assert_operands_kept(made, call)
    except FailedAssertion as error:
        raise error.within("once the result has been overwritten") from None


@passes_through
def assert_refused(call: Call, kind: type[Exception], pattern: str) -> None:
    """Assert that `call` raises, at once or when its result is fetched."""
    __tracebackhide__ = True
    earlier = dict(observed().reworded)
    with raises(kind, pattern):
        fetched(call.run())
    unusable(target().device)  # lazy raises the error once more, at the next use of the device
    for (_, said), failure in [
        each for each in observed().reworded.items() if each not in earlier.items()
    ]:
        if _says_of_a_valid_call(call, said):
            del observed().reworded[pattern, said]
            raise failure.within("it says the same of a valid call")


def _says_of_a_valid_call(invalid: Call, said: str) -> bool:
    """The words of a kernel that always fails are no refusal."""
    dtypes = [t.dtype for t in invalid.tensors[:1]] + [torch.float32, torch.int64]
    dtype = next((each for each in dtypes if each in invalid.op.dtypes), None)
    for valid in sample_calls(invalid.op, dtype)[:3] if dtype else ():
        try:
            fetched(valid.to(target().device).run())
        except (AssertionError, RuntimeError, TypeError, ValueError, IndexError) as error:
            if gist(str(error)) == gist(said):
                return True
    unusable(target().device)
    return False


def _judge(result: Any, call: Call, of: _Evaluate | None, *, against_float64: bool) -> None:
    __tracebackhide__ = True
    on_host = fetched(result)
    with unprofiled():
        if call.plain and call.gain != 1:
            on_host = mapped(lambda t: t / call.gain if is_inexact(t) else t, on_host)
            call = call.plain
        _judge_fetched(on_host, call, of, against_float64=against_float64)


def _judge_fetched(result: Any, call: Call, of: _Evaluate | None, *, against_float64: bool) -> None:
    __tracebackhide__ = True
    host, drew = call.on_host

    def outcome(variant: Call) -> list[Any]:
        if of:
            return tree_leaves(of(variant.to("cpu")))
        return tree_leaves(defined_part(variant, mapped(_on_host, variant.on_host[0])))

    if drew:
        wanted = of(call.to("cpu")) if of else host
        assert_matches(form_of(result), form_of(wanted), on_device=False)
        return
    actual = tree_leaves(result if of else defined_part(call, result))
    expected = outcome(call)
    if len(actual) != len(expected):
        raise AssertionError(f"got {len(actual)} results, expected {len(expected)}")

    @functools.cache
    def wide() -> list[Any]:
        try:
            with _by_default(torch.float64 if _floats_by_default(call) else torch.float32):
                return outcome(call.mapped(widened))
        except RuntimeError:  # some options name a dtype of their own
            return skip(_NOTHING_FINER) if against_float64 else outcome(call)

    if against_float64:
        expected = [_rounded(*pair) for pair in zip(wide(), expected, strict=True)]
    for number, (got, wanted) in enumerate(zip(actual, expected, strict=True)):
        if _is_identical(got, wanted):
            continue
        try:
            assert_matches(got, wanted, on_device=False)
        except AssertionError:
            if not (is_inexact(got) and is_inexact(wanted) and got.shape == wanted.shape):
                raise
            moved = _shifts_of(_nudgeable(call), outcome)
            shifts: Iterator[Tensor] = (shift[number] for shift in moved)
            if call.drift:  # nudges cancel in a long sum, where a running total's errors do not
                drifted = apart(wanted, wanted * 0) * call.drift / ROUNDING_MARGIN
                shifts = itertools.chain([drifted], shifts)
            # In 16 bits a gradient is a chain of kernels, each of which rounds.
            one_step = call.op.elementwise and not (of and got.element_size() == 2)
            try:
                _assert_only_rounded(got, wanted, wide()[number], shifts, one_step)
            except AssertionError:
                if not _torch_allows(got, wanted, call, gradients=of is not None):
                    raise
    observed().assertions += 1  # two empty lists of results agree too


def _shifts_of(call: Call, outcome: Callable[[Call], list[Any]]) -> Iterator[list[Any]]:
    return nudged_shifts(outcome(call), lambda nudge: outcome(call.mapped(nudge)))


def _nudgeable(call: Call) -> Call:
    """A Fourier transform takes integers as floats, and rounds as it does for those."""
    if call.op.name.startswith("fft.") and _floats_by_default(call):
        return call.on_tensors(Tensor.float)
    return call


def _is_identical(got: Any, wanted: Any) -> bool:
    """Most results are, and this tells in a tenth of the time that measuring them takes."""
    if not all(isinstance(t, Tensor) and t.layout == torch.strided for t in (got, wanted)):
        return False
    if got.dtype != wanted.dtype or got.dtype == torch.complex32 or not torch.equal(got, wanted):
        return False
    if is_inexact(got):
        observed().largest_error = observed().largest_error or 0.0
    return True


def _torch_allows(got: Tensor, wanted: Tensor, call: Call, *, gradients: bool) -> bool:
    """Whether a tolerance that OpInfo gives this type of device covers it. The record says so."""
    for rtol, atol in looser_tolerances(call.op, wanted.dtype, gradients=gradients):
        with contextlib.suppress(AssertionError):
            assert_matches(got, wanted, on_device=False, rtol=rtol, atol=atol)
            caveat = f"some results met only torch's looser tolerances for {target().device.type}"
            if caveat not in observed().caveats:
                observed().caveats.append(caveat)
            return True
    return False


def _assert_only_rounded(
    got: Tensor, wanted: Tensor, finer: Tensor, shifts: Iterator[Tensor], elementwise: bool
) -> None:
    """Each shift costs two more calls on the host, so take only as many as are needed."""
    __tracebackhide__ = True
    wanted = without_overflow(got, wanted, finer)
    rounding = apart(wanted, finer)
    for shift in shifts:
        rounding = torch.maximum(rounding, shift)
        with contextlib.suppress(AssertionError):
            return _compare(got, wanted, rounding, elementwise=elementwise)
    _compare(got, wanted, rounding, elementwise=elementwise)


def without_overflow(got: Tensor, wanted: Tensor, finer: Tensor) -> Tensor:
    """Where the host gives no number, and float64 gives something else, that is right too."""
    if finer.shape != wanted.shape or got.layout != torch.strided:
        return wanted
    better = finer.to(wanted.dtype)
    agrees = got.isfinite() | (got == better) | (got.isnan() & better.isnan())
    return better.where(~wanted.isfinite() & agrees, wanted)


def _compare(got: Tensor, wanted: Tensor, rounding: Tensor, *, elementwise: bool) -> None:
    """Where elements mix, the largest rounding stands for all. Else each has only its own."""
    __tracebackhide__ = True
    if elementwise and got.dtype == wanted.dtype:
        explained = apart(got, wanted, math.inf) <= ROUNDING_MARGIN * rounding
        assert_matches(got, torch.where(explained, got, wanted), on_device=False)
    else:
        assert_matches(got, wanted, on_device=False, precise=widened(wanted.to_dense()) + rounding)


def nudged_shifts(
    results: list[Any], outcome: Callable[[_Change], list[Any]]
) -> Iterator[list[Any]]:
    """How far each of the host's results moves when every operand is off in its last bits.

    Rounding errors change with a nudge, and a wrong formula does not. Each nudge is tried in both
    directions and the smaller move counts, so that a jump, as of `floor` at 2, excuses nothing.
    """
    for seed in range(_NUDGES):
        up, down = (outcome(_nudge(direction, seed)) for direction in (1, -1))
        yield [
            torch.minimum(apart(middle, a), apart(middle, b)) if is_inexact(middle) else None
            for middle, a, b in zip(results, up, down, strict=True)
        ]


def _nudge(direction: int, seed: int) -> _Change:
    generator = torch.Generator().manual_seed(seed)

    def nudge(value: Any) -> Any:
        if not is_inexact(value) or value.layout != torch.strided:
            return value
        # Kernels for 16 bits work in 32 and round once; the others round at every step.
        limits = torch.finfo(value.dtype)
        steps = torch.randint(1, 2 if limits.bits <= 16 else 7, value.shape, generator=generator)
        signs = torch.randint(2, value.shape, generator=generator).double() * 2 - 1
        factor = 1 + signs * steps * direction * limits.eps
        moved = (widened(value).detach() * factor).to(value.dtype)
        return moved.requires_grad_(value.requires_grad)

    return nudge


def apart(a: Tensor, b: Tensor, otherwise: float = 0) -> Tensor:
    """Elementwise, and `otherwise` where that is not a finite number."""
    if a.shape != b.shape:
        return torch.zeros(a.shape, dtype=torch.float64)
    difference = widened(a.detach().to_dense()) - widened(b.detach().to_dense())
    distance: Tensor = difference.abs().nan_to_num(otherwise, otherwise)
    return distance


def _has_finer_twin(call: Call) -> bool:
    """Integers cannot be nudged, so where they combine, nothing would tell how much is rounding."""
    given = tree_leaves((call.args, call.kwargs))
    return any(map(_is_narrow, given)) or (call.op.elementwise and _floats_by_default(call))


def _floats_by_default(call: Call) -> bool:
    """Whether integers alone give an inexact result, whose precision is the default dtype's."""
    if not call.tensors or any(map(is_inexact, call.tensors)):
        return False
    if not any(map(_is_narrow, tensors_in(call.on_host[0]))):
        return False
    with _by_default(torch.float64):
        return not any(map(_is_narrow, tensors_in(call.to("cpu").run())))


@contextlib.contextmanager
def _by_default(dtype: torch.dtype) -> Iterator[None]:
    before = torch.get_default_dtype()
    torch.set_default_dtype(dtype)
    try:
        yield
    finally:
        torch.set_default_dtype(before)


def _is_narrow(value: Any) -> bool:
    dtype = value.dtype if isinstance(value, Tensor) else value
    return isinstance(dtype, torch.dtype) and widened(dtype) != dtype


def _on_host(value: Any) -> Any:
    return value.cpu() if isinstance(value, Tensor) else value


def widened(value: Any) -> Any:
    if isinstance(value, torch.dtype):
        return wider(value)
    if not is_inexact(value):
        return value
    dtype = wider(value.dtype)
    if value.layout == torch.strided and value.storage_offset():  # as_strided reads around it
        storage = value.new_empty(0).set_(value.untyped_storage()).to(dtype)
        wide = storage.as_strided(value.shape, value.stride(), value.storage_offset())
    else:
        wide = value.detach().to(dtype)
    return wide.requires_grad_(value.requires_grad)


def _rounded(wide: Any, narrow: Any) -> Any:
    if isinstance(narrow, torch.dtype):
        return narrow
    return wide.to(narrow.dtype) if isinstance(narrow, Tensor) else wide
