"""Where a result differs from what was expected."""

import math
from typing import Any

import numpy as np
import torch
from matplotlib.colors import ListedColormap
from matplotlib.patches import Patch
from numpy.typing import NDArray

from proofbook.draw._figures import BLUE, GREY, ORANGE, RED, SKY, figure

_WRITTEN = (12, 8)  # the most rows and columns whose numbers are written out
_BLOCKS = (48, 128)  # and the most that a map has, so that one wrong element is still seen
_POINTS = 2_000
_PALE = "#eef0f3"
_KINDS = {"the same": _PALE, "within what is allowed": SKY, "wrong": RED}


def mismatch(
    what: str, got: torch.Tensor, expected: torch.Tensor, wrong: NDArray[np.bool_]
) -> None:
    """The tensors are on the host, and have one shape, with some elements. `wrong` is flat."""
    shape = tuple(got.shape)
    a, e, wrong = (
        x.reshape(-1, *shape[-1:] or (1,)) for x in (*map(_array, (got, expected)), wrong)
    )
    title = f"{what}: {wrong.sum():,} of {wrong.size:,} elements differ"
    if a.shape[0] <= _WRITTEN[0] and a.shape[1] <= _WRITTEN[1]:
        _written(title, shape, a, e, wrong)
        return
    with figure(title, size=(8, 3.1), ncols=2, width_ratios=[2, 1]) as (left, right):
        left.figure.suptitle(title, x=0.01, ha="left", size=10, parse_math=False)
        _map(left, shape, np.where(wrong, 2, (a != e) & (e == e)))
        _scatter(right, a.reshape(-1), e.reshape(-1), wrong.reshape(-1))


def _array(values: torch.Tensor) -> NDArray[Any]:
    if values.is_floating_point() or values.is_complex():
        values = values.to(torch.complex128 if values.is_complex() else torch.float64)
    return values.numpy(force=True)


def _written(
    title: str, shape: tuple[int, ...], a: NDArray[Any], e: NDArray[Any], wrong: NDArray[np.bool_]
) -> None:
    def spelt(value: Any, digits: int) -> str:
        return f"{value:.{digits}g}" if value.dtype.kind in "fc" else str(value)

    def tells_apart(digits: int) -> bool:
        return all(spelt(x, digits) != spelt(y, digits) for x, y in zip(a[wrong], e[wrong]))  # noqa: B905

    digits = next(filter(tells_apart, range(3, 18)), 3)
    texts = [[spelt(value, digits) for value in side.flat] for side in (a, e)]
    rows, columns = a.shape
    width = max(0.085 * (2 + max(map(len, texts[0] + texts[1]))) * columns, 1.2) + 0.4
    down, across = (2, 1) if width > 4.6 else (1, 2)
    size = max(across * width, 0.085 * len(title)), down * (0.27 * rows + 0.55) + 0.3
    with figure(title, size=size, nrows=down, ncols=across) as sides:
        sides[0].figure.suptitle(title, x=0.01, ha="left", size=10, parse_math=False)
        for ax, name, own, colour in zip(sides, ("got", "expected"), texts, (ORANGE, SKY)):  # noqa: B905
            colours = ListedColormap([_PALE, colour])
            edges = np.arange(columns + 1) - 0.5, np.arange(rows + 1) - 0.5
            ax.pcolormesh(*edges, wrong, cmap=colours, vmin=0, vmax=1, edgecolor="white")
            for (row, column), text in zip(np.ndindex(rows, columns), own, strict=True):
                ax.text(column, row, text, ha="center", va="center")
            labels = [_row(shape, row) for row in range(rows)]
            ax.set_yticks(range(rows), labels)
            ax.set(title=name, xticks=range(columns) if shape else [], ylim=(rows - 0.5, -0.5))
            ax.tick_params(length=0, labelcolor="dimgrey")
            ax.spines[:].set_visible(False)


def _row(shape: tuple[int, ...], row: int) -> str:
    return ",".join(map(str, np.unravel_index(row, shape[:-1]))) if len(shape) > 1 else ""


def _map(ax: Any, shape: tuple[int, ...], kinds: NDArray[Any]) -> None:
    """A block has the colour of its worst element."""
    rows, columns = kinds.shape
    for axis, most in enumerate(_BLOCKS):
        starts = np.unique(np.linspace(0, kinds.shape[axis], most, endpoint=False).astype(int))
        kinds = np.maximum.reduceat(kinds, starts, axis)
    extent = -0.5, columns - 0.5, rows - 0.5, -0.5
    colours = ListedColormap(list(_KINDS.values()))
    ax.imshow(kinds, colours, vmin=0, vmax=2, aspect="auto", extent=extent, interpolation="nearest")
    ax.locator_params(integer=True, min_n_ticks=1)
    ax.set(xlabel=f"last dimension of {list(shape)}")
    ax.set(ylabel="the others, in order" if len(shape) > 1 else None)
    if len(shape) < 2:
        ax.set_yticks([])
    keys = [Patch(facecolor=colour, edgecolor=GREY, label=name) for name, colour in _KINDS.items()]
    ax.legend(handles=keys, ncols=3, loc="lower left", bbox_to_anchor=(0, 1), borderaxespad=0)


def _scatter(ax: Any, a: NDArray[Any], e: NDArray[Any], wrong: NDArray[np.bool_]) -> None:
    a, e = (abs(x) if x.dtype.kind == "c" else x.astype(float) for x in (a, e))
    shown = (abs(a) < 1e300) & (abs(e) < 1e300)  # matplotlib overflows on a wider range
    for chosen, colour, size in ((~wrong, BLUE, 4), (wrong, RED, 12)):
        at = np.flatnonzero(chosen & shown)
        at = at[:: max(math.ceil(len(at) / _POINTS), 1)]
        ax.scatter(e[at], a[at] - e[at], size, colour, linewidths=0)
    ax.set(xlabel="expected", ylabel="got − expected")
    if hidden := int((wrong & ~shown).sum()):
        ax.set_title(f"and {hidden:,} with NaN or infinity")
