"""Catching the failures of a case that Python would not raise in the case itself."""

import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from types import TracebackType
from typing import Any

_JOIN_SECONDS = 10


@contextmanager
def raising_from_threads(namespace: dict[str, Any]) -> Iterator[None]:
    """After the block, raise what ended a thread, or failed in a finaliser or an unread future.

    It first waits for the threads that the block started on functions of `namespace`.
    """
    __tracebackhide__ = True
    lost: list[BaseException] = []
    stored: list[tuple[BaseException, TracebackType | None]] = []
    earlier = set(threading.enumerate())
    originals = threading.excepthook, sys.unraisablehook, Future.set_exception

    def on_thread_error(ended: Any) -> None:
        if not isinstance(ended.exc_value, SystemExit):
            lost.append(ended.exc_value)

    def on_unraisable(event: Any) -> None:
        if isinstance(event.exc_value, AssertionError):
            lost.append(event.exc_value)
        else:
            originals[1](event)

    def set_exception(future: Future[Any], error: BaseException | None) -> None:
        if isinstance(error, AssertionError):
            stored.append((error, error.__traceback__))
        originals[2](future, error)

    def install(*hooks: Any) -> None:
        threading.excepthook, sys.unraisablehook, Future.set_exception = hooks  # type: ignore[method-assign]

    install(on_thread_error, on_unraisable, set_exception)
    try:
        yield
        for thread in set(threading.enumerate()) - earlier:
            if not thread.daemon and _namespace_of(thread) is namespace:
                thread.join(_JOIN_SECONDS)
                if thread.is_alive():
                    raise RuntimeError("the check left a thread of its own running. Join it.")
    finally:
        install(*originals)
    # An error that `Future.result` has raised again has a longer traceback.
    lost += [error for error, traceback in stored if error.__traceback__ is traceback]
    if lost:
        raise lost[0]


def _namespace_of(thread: threading.Thread) -> object:
    function = getattr(thread, "_target", None) or getattr(thread, "function", thread.run)
    return getattr(function, "__globals__", None)
