"""Pictures for notebooks, in one style."""

from proofbook.draw._figures import (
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
from proofbook.draw._graphs import graphs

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
