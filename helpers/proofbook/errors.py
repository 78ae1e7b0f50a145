"""The one error that means "could not run", and the hints that go with it."""

import difflib
from collections.abc import Iterable


class CannotRun(Exception):
    """Bad input or a missing device. The command prints it on one line and exits with 2."""


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    """A sentence that offers the closest of `choices`, or else lists them."""
    known = {choice.lower(): choice for choice in sorted(choices)}
    if close := difflib.get_close_matches(name.lower(), known, n=1):
        return f'Did you mean "{known[close[0]]}"?'
    return f"Choose from: {', '.join(known.values())}."
