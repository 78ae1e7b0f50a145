"""The house style, and showing a figure as a PNG with a description."""

import base64
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from cycler import cycler
from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

# Okabe and Ito's palette, which readers with any colour vision can tell apart.
BLUE, ORANGE, GREEN, PURPLE, SKY, RED, YELLOW = COLOURS = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442"),
)
GREY, INK = "#c4c9cf", "#24292f"

_DPI = 110
_STYLE: Any = {
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "font.size": 9,
    "legend.frameon": False,
    "text.color": INK,
}


@contextmanager
def figure(description: str, *, size: tuple[float, float] = (7, 3), **grid: Any) -> Iterator[Any]:
    """Yields the axes of `Figure.subplots(**grid)`, and shows the figure when the block ends.

    `description` is the picture's alternative text, and all that nbval compares of it.
    """
    with matplotlib.rc_context(_STYLE):
        picture = Figure(figsize=size, dpi=_DPI, layout="constrained", facecolor="white")
        yield picture.subplots(**grid)
        png = io.BytesIO()
        FigureCanvasAgg(picture).print_png(png, metadata={"Software": None})
    data = {"image/png": base64.b64encode(png.getvalue()).decode(), "text/plain": description}
    if get_ipython():  # or publishing would create a shell
        publish_display_data(data, {"image/png": {"alt": description}})
