"""The range of values that rounding can give one tensor."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from proofbook._comparing.oracle.arithmetic import epsilon, is_float, limits_of

# From a dtype's name to the rtol and atol that are allowed besides rounding.
ToleranceOf = Callable[[str], tuple[float, float]]
_CROWD = 256


def no_tolerance(_dtype: str) -> tuple[float, float]:
    return 0, 0


@dataclass(frozen=True)
class Allowance:
    """For one output: its largest magnitude, and the largest error that could pass.

    It is `vacuous` if zeros or a flipped sign would pass, or if it holds nothing but NaN.
    """

    size: float
    error: float
    vacuous: bool


class Band:
    """Starts at one honest result, and widens to take in each further one."""

    def __init__(self, value: Any) -> None:
        self.value = value
        self.any_shape = False
        self._numeric = value.dtype.kind not in "OSU"
        if self._numeric:
            self._low = self._high = _real(value)
            self._nan = np.isnan(self._low)

    def include(self, value: Any) -> None:
        if value.shape != self.value.shape:
            self.any_shape = True
        elif self._numeric:
            real = _real(value, self._low.dtype)
            self._low, self._high = np.fmin(self._low, real), np.fmax(self._high, real)
            self._nan = self._nan | np.isnan(real)

    def margin(self, centre: Any) -> Any:
        """How far past the band a result may lie: a few samples understate the true range."""
        with np.errstate(all="ignore"):
            width = np.where(self._high == self._low, 0, self._high - self._low)
            if not is_float(self.value):
                return width
            # In a large tensor some elements move little by luck. The others speak for them.
            moved = width[width > 0]
            if moved.size >= _CROWD:
                usual = np.quantile(moved[:: moved.size // 4096 + 1], 0.5, method="lower")
                lucky = (width > 0) | (moved.size > 0.95 * width.size)
                width = np.where(lucky, np.maximum(width, usual), 0)
            dtype = self.value.dtype
            # Kernels may flush subnormal numbers to zero, but a float16 one is far from that.
            limits = limits_of(dtype)
            least = limits.smallest_subnormal if dtype == np.float16 else limits.tiny
            size = np.abs(np.nan_to_num(_real(centre), posinf=0, neginf=0))
            return width + epsilon(dtype) * size + float(least)

    def outside(self, got: Any, tolerance: ToleranceOf) -> Any:
        """Which elements of `got` neither rounding nor `tolerance` explains."""
        if not self._numeric:
            return np.asarray(got.astype(str) != self.value.astype(str))
        same = got == self.value
        if same.all():
            return np.asarray(~same)
        real, margin = _real(got), self.margin(self.value)
        with np.errstate(all="ignore"):
            near = (real >= self._low - margin) & (real <= self._high + margin)
            if is_float(got):
                near |= (real == self._low) | (real == self._high)
                near |= np.abs(real - _real(self.value)) <= self._fixed(tolerance)
            else:
                near &= margin > 0
        return np.asarray(~(same | near | (np.isnan(real) & self._nan)))

    def allowed(self, tolerance: ToleranceOf) -> float:
        """The largest error that `outside` lets pass, in any element that is a number."""
        if self.any_shape or not self._numeric:
            return np.inf if self.any_shape else 0
        value = _real(self.value)
        with np.errstate(all="ignore"):
            reach = np.maximum(self._high - value, value - self._low) + self.margin(self.value)
            reach = np.fmax(reach, self._fixed(tolerance)) if is_float(self.value) else reach
        largest = float(
            np.nanmax(np.where(self._nan, np.inf, reach), initial=0, where=np.isfinite(value))
        )
        return min(largest, 1) if self.value.dtype == bool else largest

    def _fixed(self, tolerance: ToleranceOf) -> Any:
        rtol, atol = tolerance(self.value.dtype.name)
        return atol + rtol * np.nan_to_num(np.abs(_real(self.value)), posinf=0)


def allowance_of(band: Band, tolerance: ToleranceOf, wide: Any) -> Allowance:
    """How closely `band` holds its tensor, which is `wide` in float64."""
    right, error = band.value, band.allowed(tolerance)
    if band.any_shape or right.dtype.kind in "OSU" or not right.size:
        return Allowance(0, error, band.any_shape)
    real = right.astype(np.float64)
    sizes = np.abs(np.nan_to_num(real, posinf=0, neginf=0))
    if np.isnan(real).all():
        vacuous = True
    elif real.any():  # a few small elements that are held do not redeem the bulk
        rivals = [np.zeros_like(right), ~right if right.dtype == bool else -right]
        held = min(
            sizes.sum(where=band.outside(x, tolerance))
            for x in rivals[: 1 if right.dtype.kind == "u" else 2]
        )
        vacuous = held < sizes.sum() / 10
    else:  # zeros are right only if they are not what rounding has left of a number
        lost = is_float(wide) and (np.abs(wide) > 1e-6).any()
        vacuous = lost or not band.outside(np.ones_like(right), tolerance).any()
    return Allowance(float(sizes.max()), error, bool(vacuous))


def _real(value: Any, dtype: Any = None) -> Any:
    if dtype is None:
        dtype = np.float32 if is_float(value) and value.itemsize <= 4 else np.float64
    with np.errstate(all="ignore"):
        return value.astype(dtype, copy=False)
