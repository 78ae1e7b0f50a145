"""Catching the failures of a case that Python would not raise in the case itself."""

import functools
import sys
import threading
import traceback
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from types import TracebackType
from typing import Any

_JOIN_SECONDS = 10


@contextmanager
def collecting_errors(lost: list[BaseException], namespace: dict[str, Any]) -> Iterator[None]:
    """Add to `lost` what ended a thread, or failed in a finaliser or an unread future.

    It waits for the threads that the block started on functions of `namespace`.
    """
    __tracebackhide__ = True
    unread: dict[Future[Any], tuple[BaseException, TracebackType | None]] = {}
    earlier = set(threading.enumerate())
    originals = threading.excepthook, sys.unraisablehook, Future.set_exception, Future.exception

    def on_thread_error(ended: Any) -> None:
        if not isinstance(ended.exc_value, SystemExit):
            lost.append(ended.exc_value)

    def on_unraisable(event: Any) -> None:
        if isinstance(event.exc_value, AssertionError):
            lost.append(event.exc_value)
        else:
            originals[1](event)

    def set_exception(future: Future[Any], error: BaseException | None) -> None:
        if error and (isinstance(error, AssertionError) or _passed_through(error, namespace)):
            unread[future] = error, error.__traceback__
        originals[2](future, error)

    def exception(future: Future[Any], timeout: float | None = None) -> BaseException | None:
        error = originals[3](future, timeout)
        unread.pop(future, None)
        return error

    def install(*hooks: Any) -> None:
        threading.excepthook, sys.unraisablehook, Future.set_exception, Future.exception = hooks  # type: ignore[method-assign]

    install(on_thread_error, on_unraisable, set_exception, exception)
    try:
        yield
    finally:
        try:
            for thread in set(threading.enumerate()) - earlier:
                if not thread.daemon and _is_the_checks(thread, namespace):
                    thread.join(_JOIN_SECONDS)
                    if thread.is_alive():
                        lost.append(RuntimeError("the check left a thread running. Join it."))
        finally:
            install(*originals)
        # An error that `Future.result` has raised again has a longer traceback.
        lost += [error for error, stack in unread.values() if error.__traceback__ is stack]


def _passed_through(error: BaseException, namespace: dict[str, Any]) -> bool:
    return any(frame.f_globals is namespace for frame, _ in traceback.walk_tb(error.__traceback__))


def _is_the_checks(thread: threading.Thread, namespace: dict[str, Any]) -> bool:
    function = getattr(thread, "_target", None) or getattr(thread, "function", thread.run)
    function = function.func if isinstance(function, functools.partial) else function
    name = getattr(function, "__name__", "")
    return getattr(function, "__globals__", None) is namespace or namespace.get(name) is function
