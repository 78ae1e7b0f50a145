"""A pytest plugin that makes nbval strict, and closes the ways in which it can pass by mistake.

Enable it in a conftest.py: `pytest_plugins = ["proofbook.nbval_plugin"]`.
"""

import os
import time
from collections.abc import Generator
from queue import Empty
from typing import Any

import pytest
from nbval.plugin import IPyNbCell, IPyNbFile

from proofbook._records import journal

_NBVAL_DEFAULT_TIMEOUT = 2000
_TIMEOUT = 600


def pytest_configure(config: pytest.Config) -> None:
    option = config.option
    if option.nbval_lax:
        raise pytest.UsageError("--nbval-lax would compare no outputs. Leave it out.")
    option.nbval = True  # without it, notebooks are not even collected
    option.nbval_current_env = not option.nbval_kernel_name  # "python3" may be another interpreter
    if option.nbval_cell_timeout == _NBVAL_DEFAULT_TIMEOUT:
        option.nbval_cell_timeout = _TIMEOUT
    if getattr(option, "dist", "no") in ("load", "worksteal"):
        option.dist = "loadscope"  # a notebook's cells must share a kernel


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None]:
    """The first cell's setup starts the kernel, which cannot know its notebook by itself."""
    if not isinstance(item, IPyNbCell):
        return (yield)
    config = journal.KernelConfig(notebook=item.path.stem, source=item.path)
    os.environ[journal.VARIABLE] = config.model_dump_json()
    try:
        return (yield)
    finally:
        del os.environ[journal.VARIABLE]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    if not isinstance(item, IPyNbCell):
        return (yield)
    notebook = item.parent
    if item.cell.execution_count is None and item.cell.source.strip():
        item.cell.execution_count = 0  # nbval would run such a cell, and compare nothing
    _notice_death(notebook)
    try:
        yield
    finally:
        # Left set, this flag turns every later cell into an expected failure.
        timed_out, notebook.timed_out = notebook.timed_out, False
    if timed_out:
        item.raise_cell_error("The cell timed out, and swallowed the interrupt")
    return None


def _notice_death(notebook: IPyNbFile) -> None:
    """nbval waits out the whole timeout for the reply of a kernel that has died."""
    kernel = notebook.kernel

    def await_reply(message: str, timeout: float) -> Any:
        deadline = time.monotonic() + timeout
        while (left := deadline - time.monotonic()) > 0:
            try:
                return type(kernel).await_reply(kernel, message, timeout=min(left, 0.5))
            except Empty:
                if not kernel.is_alive():
                    raise RuntimeError("The kernel died in this cell") from None
        raise Empty

    kernel.await_reply = await_reply
