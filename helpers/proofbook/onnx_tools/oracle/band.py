"""The range of values that rounding can give one tensor."""

from collections.abc import Callable
from typing import Any

import numpy as np

from proofbook.onnx_tools.oracle.arithmetic import epsilon, is_float, limits_of

# From a dtype's name to the rtol and atol that are allowed besides rounding.
Tolerance = Callable[[str], tuple[float, float]]
_CROWD = 256


def no_tolerance(_dtype: str) -> tuple[float, float]:
    return 0, 0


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

    def outside(self, got: Any, tolerance: Tolerance) -> Any:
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

    def allowed(self, tolerance: Tolerance) -> float:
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

    def _fixed(self, tolerance: Tolerance) -> Any:
        rtol, atol = tolerance(self.value.dtype.name)
        return atol + rtol * np.nan_to_num(np.abs(_real(self.value)), posinf=0)


def _real(value: Any, dtype: Any = None) -> Any:
    if dtype is None:
        dtype = np.float32 if is_float(value) and value.itemsize <= 4 else np.float64
    with np.errstate(all="ignore"):
        return value.astype(dtype, copy=False)
