"""A comparison as the source of a check. Each draft is run before it is given out."""

import contextlib
import itertools
import re
import textwrap
from collections.abc import Callable
from typing import Any

import torch

from proofbook._backends.state import target
from proofbook._exploring.comparing.copies import HeldCall
from proofbook._exploring.comparing.judging import Verdict
from proofbook._exploring.comparing.naming import dotted_name, short_name
from proofbook._exploring.comparing.outcomes import unheard
from proofbook._exploring.comparing.statements import Statements
from proofbook._exploring.pages import Page

_FEW, _MANY = 64, 8192  # elements that are written out: always, and if drawn ones will not do
_OTHER_VERDICT = (
    "# With these values the verdict is {!r}. With those that were compared it was {!r}."
)


class CheckText(str):
    """Python source, which a notebook shows as it is."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)

    def _ipython_display_(self) -> None:
        (page := Page()).program(self)
        page.display()


def check_for(
    call: HeldCall,
    notebook: dict[str, Any],
    cast: torch.dtype | None,
    wanted: Verdict,
    verdict_of: Callable[[HeldCall], Verdict],
) -> CheckText:
    """The first draft that has the `wanted` verdict. Those that need no notebook come first."""
    running, tried = [], set()
    for borrows, written_out in itertools.product((False, True), (_FEW, _MANY)):
        with contextlib.suppress(Exception), unheard():  # then this draft does not run
            spelt = Statements(call.names, written_out, borrows=borrows, cast=cast)
            assertion = spelt.assertion(call)
            if (body := "\n".join([*spelt.lines, "", assertion]).strip()) in tried:
                continue
            tried.add(body)
            names = {name: notebook[name] for name in spelt.borrowed}
            names |= {"device": target().device, "assert_like_host": _held}
            exec("\n".join([*spelt.imports, *spelt.lines]), names)
            found = verdict_of(eval(assertion, names))
            if found == wanted:
                return _source(call, spelt, body, [])
            running.append(_source(call, spelt, body, [_OTHER_VERDICT.format(found, wanted)]))
    if not running:
        raise ValueError(
            "the function or one of its arguments cannot be written as source. Assign each to a "
            "variable of the notebook, and compare those"
        )
    return running[0]


def _held(function: Any, /, *arguments: Any, **keywords: Any) -> HeldCall:
    return HeldCall(function, arguments, keywords)


def _source(call: HeldCall, spelt: Statements, body: str, comments: list[str]) -> CheckText:
    api = dotted_name(call.function) or dotted_name(type(call.function)) or ""
    is_watched = re.match(r"torch\.(?!ops\.)", api) and re.search(rf"{re.escape(api)}\b", body)
    name = re.sub(r"\W", "", short_name(call.function).rpartition(".")[2]).lower().strip("_")
    if spelt.borrowed:
        comments.append(f"# Define {', '.join(spelt.borrowed)} in a cell tagged setup.")
    lines = [
        *sorted(spelt.imports),
        "",
        "from proofbook import assert_like_host, check",
        "",
        "",
        *comments,
        f'@check("{api}")' if is_watched else "@check()",
        f"def {name or 'it'}_agrees_with_the_host({'device' * spelt.needs_device}):",
        textwrap.indent(body, "    "),
    ]
    return CheckText("\n".join(lines) + "\n")
