"""The secrets that a kernel has held, including variables that it has since removed."""

import functools
import json
import os
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from proofbook._privacy.credentials import named_values
from proofbook._privacy.notebooks import scrub_output
from proofbook._privacy.scrubber import Scrubber
from proofbook._records import phrases

_OUTPUTS = {"stream", "error", "display_data", "update_display_data", "execute_result"}
_variables: dict[tuple[str, str], None] = {}
_parameters: dict[tuple[str, str], None] = {}


def watch_variables(log: Path | None = None) -> None:
    """Note every environment variable from now on. Only the first call does anything.

    Each is appended to the runner's `log` as a line of JSON. With no runner, as under stock
    papermill, nothing else will know them, so the kernel scrubs its own outputs.
    """
    if scrubbed in phrases.before_clipping:
        return
    phrases.before_clipping.append(scrubbed)
    if log is None and (kernel := getattr(get_ipython(), "kernel", None)):
        _scrub_messages(kernel.session)

    def note(*variables: tuple[str, str]) -> None:
        if new := [each for each in variables if each not in _variables]:
            _variables.update(dict.fromkeys(new))
            _scrubber.cache_clear()
            if log:
                with log.open("a", encoding="utf-8") as file:
                    file.writelines(f"{json.dumps(each)}\n" for each in new)

    # os.environ calls this. An audit hook would see the same, but slow down every call of id().
    def putenv(name: Any, value: Any, /) -> None:
        original(name, value)
        note((os.fsdecode(name), os.fsdecode(value)))

    note(*os.environ.items())
    original, os.putenv = os.putenv, putenv


def _scrub_messages(session: Any) -> None:
    original = session.send

    def send(stream: Any, msg_or_type: Any, content: Any = None, *more: Any, **options: Any) -> Any:
        whole = isinstance(msg_or_type, dict)
        if (msg_or_type["header"]["msg_type"] if whole else msg_or_type) in _OUTPUTS:
            scrub_output(msg_or_type["content"] if whole else content, scrubbed, str)
        return original(stream, msg_or_type, content, *more, **options)

    session.send = send


def note_parameters(parameters: object) -> None:
    _parameters.update(dict.fromkeys(named_values(parameters)))
    _scrubber.cache_clear()


def scrubbed(text: str) -> str:
    return _scrubber().secrets(text)


@functools.cache
def _scrubber() -> Scrubber:
    return Scrubber(list(_variables), list(_parameters))
