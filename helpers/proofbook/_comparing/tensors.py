"""Comparing a result from the device with what the host expects, on the host."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.testing._comparison import default_tolerances

from proofbook._backends.state import observed, target
from proofbook._checking.elementwise import Elementwise, note_mismatch
from proofbook._records.findings import FailedAssertion, Finding

# How many times further from a precise result than the host a device may be. Another order of
# summation gives an error of the same size as the host's, but not the same error.
ROUNDING_MARGIN = 4
_NUMBERS = (bool, int, float, complex)
_ARRAYS = (torch.Tensor, np.ndarray, np.generic)


def assert_matches(
    actual: Any,
    expected: Any,
    *,
    on_device: bool = True,
    exact: bool = False,
    precise: Any = None,
    rtol: float | None = None,
    atol: float | None = None,
) -> None:
    """Assert that `actual` is on the device, and has the shape, dtype and values of `expected`.

    Lists, tuples and mappings are compared item by item; a literal `expected` leaves the dtype
    open. `exact` allows no error, not even in the sign of zero. `precise`, the same result in
    float64, also allows rounding of the size that `expected` itself shows against it.
    """
    __tracebackhide__ = True
    pairs = list(_pairs(actual, expected, precise, ""))
    if not pairs:
        raise AssertionError(f"nothing to compare in {actual!r} and {expected!r}")
    given = {name: value for name, value in (("rtol", rtol), ("atol", atol)) if value is not None}
    for where, got, wanted, finer in pairs:
        problem: Finding | str | None
        if isinstance(got, (*_ARRAYS, float, complex)):
            problem = _misplaced(got, [wanted, finer], on_device)
            problem = problem or _differs(got, wanted, finer, exact, given)
        else:
            same = not isinstance(wanted, _ARRAYS) and got == wanted
            problem = None if same else f"got {got!r}, expected {wanted!r}"
        if problem:
            found = Finding("wrong_result", problem) if isinstance(problem, str) else problem
            failure = FailedAssertion(found)
            raise failure.within(f"item {where}") if where else failure
    observed().assertions += 1


def is_inexact(value: object) -> bool:
    return isinstance(value, torch.Tensor) and (value.is_floating_point() or value.is_complex())


def wider(dtype: torch.dtype) -> torch.dtype:
    if dtype.is_complex:
        return torch.complex128
    return torch.float64 if dtype.is_floating_point else dtype


def _pairs(got: Any, wanted: Any, finer: Any, where: str) -> Iterator[tuple[str, Any, Any, Any]]:
    __tracebackhide__ = True
    keys: Any
    if isinstance(got, Mapping) and isinstance(wanted, Mapping):
        keys, shown = got, (f"keys {list(got)}", f"keys {list(wanted)}")
        alike = set(got) == set(wanted)
    elif isinstance(got, list | tuple) and isinstance(wanted, list | tuple):
        keys, shown = range(len(got)), (f"{len(got)} items", f"{len(wanted)} items")
        alike = len(got) == len(wanted)
    else:
        yield where, got, wanted, finer
        return
    if not alike:
        place = f"item {where}: " if where else ""
        raise AssertionError(f"{place}got {shown[0]}, expected {shown[1]}")
    for key in keys:
        inner = None if finer is None else finer[key]
        yield from _pairs(got[key], wanted[key], inner, f"{where}[{key!r}]")


def _misplaced(got: Any, judges: list[Any], on_device: bool) -> str | None:
    for judge in judges:
        if isinstance(judge, torch.Tensor) and not judge.is_cpu:
            return (
                f"the expected value is on {judge.device}, which would grade itself; use the host's"
            )
    if isinstance(got, torch.Tensor):
        if got.device == target().device:
            observed().on_device = True
        elif on_device or got.is_meta:
            return f"the result is on {got.device}, expected on {target().device}"
    return None


def _differs(
    got: Any, wanted: Any, finer: Any, exact: bool, given: dict[str, float]
) -> Finding | str | None:
    literal = isinstance(wanted, (*_NUMBERS, list, tuple)) and not isinstance(wanted, np.generic)
    if not literal and not isinstance(wanted, _ARRAYS):
        return f"got a {type(got).__name__}, expected {wanted!r}"
    actual, expected = _on_host(got), _on_host(wanted)
    inexact = actual.is_floating_point() or actual.is_complex()
    if actual.shape != expected.shape:
        return f"got shape {tuple(actual.shape)}, expected {tuple(expected.shape)}"
    if finer is not None and (shape := tuple(_on_host(finer).shape)) != expected.shape:
        return f"the precise value has shape {shape}, expected {tuple(expected.shape)}"
    if literal and inexact and torch.can_cast(expected.dtype, actual.dtype):
        written, expected = expected, expected.to(actual.dtype)
        if (written.isfinite() & ~expected.isfinite()).any():
            return f"the expected value is beyond the range of {actual.dtype}"
    elif not literal and actual.dtype != expected.dtype:
        return f"got dtype {actual.dtype}, expected {expected.dtype}"

    rounding = 0.0
    if finer is not None and inexact:
        with np.errstate(all="ignore"):
            rounding = _largest(abs(_widened(expected) - _widened(_on_host(finer))))
    compared = measured(actual, expected, rounding, exact=exact, **given)
    if inexact:
        observed().largest_error = max(observed().largest_error or 0.0, _largest(compared.error))
    return worst_of(compared)


def measured(
    actual: torch.Tensor,
    expected: torch.Tensor,
    rounding: float | NDArray[Any] = 0.0,
    *,
    exact: bool = False,
    **given: float,
) -> Elementwise:
    """Of dense tensors on the host, with one shape. `rounding` is for all, or for each element."""
    a, e = _widened(actual), _widened(expected)
    if not is_inexact(actual):
        return Elementwise(actual, expected, abs(a.astype(complex) - e), np.zeros(a.shape), a != e)
    limits = {"rtol": 0.0, "atol": 0.0} if exact else {**_tolerance(actual.dtype), **given}
    with np.errstate(all="ignore"):
        same = _identical(a.real, e.real, exact) & _identical(a.imag, e.imag, exact)
        error = np.where(same, 0, abs(a - e))
        allowed = limits["atol"] + limits["rtol"] * abs(e)
        if not exact:
            allowed = allowed + ROUNDING_MARGIN * rounding
        close = np.isfinite(a) & np.isfinite(e) & (error <= allowed) & (not exact)
    return Elementwise(actual, expected, error, allowed, ~(same | close))


def _tolerance(dtype: torch.dtype) -> dict[str, float]:
    # torch.testing's 1e-7 for float64 would pass a device that computes it in float32.
    double = dtype in (torch.float64, torch.complex128)
    rtol, atol = (1e-9, 1e-9) if double else default_tolerances(dtype)
    rtol, atol = target().tolerance(str(dtype).removeprefix("torch."), rtol=rtol, atol=atol)
    return {"rtol": rtol, "atol": atol}


def _on_host(value: Any) -> torch.Tensor:
    if not isinstance(value, torch.Tensor):
        return torch.from_numpy(np.array(value, order="C"))
    host = value.detach().cpu()
    return host if host.layout == torch.strided else host.to_dense()


def _widened(host: torch.Tensor) -> NDArray[Any]:
    """The elements in a flat array whose type holds each of them exactly."""
    wide = torch.complex128 if host.is_complex() else torch.float64
    inexact = host.is_floating_point() or host.is_complex()
    return (host.to(wide) if inexact else host).numpy(force=True).reshape(-1)


def _identical(a: NDArray[Any], e: NDArray[Any], signed_zero: bool) -> NDArray[np.bool_]:
    equal = (a == e) & (np.signbit(a) == np.signbit(e)) if signed_zero else a == e
    return np.asarray(equal | (np.isnan(a) & np.isnan(e)))


def _largest(errors: NDArray[Any]) -> float:
    return float(errors[np.isfinite(errors)].max(initial=0))


def worst_of(compared: Elementwise) -> Finding | None:
    wrong, error, allowed = compared.wrong, compared.error, compared.allowed
    if not wrong.any():
        return None
    a, e, shape = _widened(compared.got), _widened(compared.expected), compared.got.shape
    errors = np.where(wrong, np.nan_to_num(error, nan=np.inf), -1)
    # The first of those that only rounding tells apart, so that every device names the same.
    at = int((errors >= errors.max() * (1 - 1e-6)).argmax())
    index = [int(i) for i in np.unravel_index(at, shape)]
    got, wanted = (f"{x[at]:.9g}" if x.dtype.kind in "fc" else str(x[at]) for x in (a, e))
    if got == wanted:
        got, wanted = str(a[at]), str(e[at])
    limit = allowed[at] if np.isfinite(allowed[at]) else 0
    message = (
        f"{wrong.sum()} of {wrong.size} elements differ. The worst is at {index}: "
        f"got {got}, expected {wanted} (error {error[at]:.3g}, allowed {limit:.3g})"
    )
    finding = Finding("wrong_result", message, got=got, expected=wanted)
    note_mismatch(finding, compared)
    return finding
