"""Keeping the logs and warnings of code under test out of a notebook's output."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quietly(up_to: int = logging.ERROR) -> Iterator[None]:
    """torch logs what it then raises, and warns of much that concerns other cases of a graph."""
    before = logging.root.manager.disable
    logging.disable(up_to)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(before)
