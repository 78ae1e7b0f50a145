"""The secrets that a kernel has held, including variables that it has since removed."""

import functools
import json
import os
from pathlib import Path
from typing import Any

from proofbook import phrases
from proofbook.credentials import named_values
from proofbook.scrubbing import Scrubber

_variables: dict[tuple[str, str], None] = {}
_parameters: dict[tuple[str, str], None] = {}


def watch_variables(log: Path | None = None) -> None:
    """Note every environment variable from now on. Only the first call does anything.

    Each is also appended to `log` as a line of JSON, which the runner can read after a crash.
    """
    if scrubbed in phrases.before_clipping:
        return
    phrases.before_clipping.append(scrubbed)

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


def note_parameters(parameters: object) -> None:
    _parameters.update(dict.fromkeys(named_values(parameters)))
    _scrubber.cache_clear()


def scrubbed(text: str) -> str:
    return _scrubber().secrets(text)


@functools.cache
def _scrubber() -> Scrubber:
    return Scrubber(_variables, _parameters)
