"""Pictures for notebooks, in one style."""

from proofbook.draw.figures import (
    BLUE,
    COLOURS,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    YELLOW,
    figure,
)
from proofbook.draw.graphs import graphs

__all__ = [
    "BLUE",
    "COLOURS",
    "GREEN",
    "GREY",
    "INK",
    "ORANGE",
    "PURPLE",
    "RED",
    "SKY",
    "YELLOW",
    "figure",
    "graphs",
]
