"""A progress bar for a long check, in an editor only, which leaves nothing in the notebook."""

import secrets
import time
from collections.abc import Iterator, Mapping
from typing import Any

from IPython.core.getipython import get_ipython

from proofbook._checking import frontend
from proofbook._checking.cases import Case
from proofbook._records.records import RED, Record

_FIRST_AFTER, _EVERY = 1.0, 0.25  # seconds
_WIDTH = 30


class _Bar:
    """Jupyter cannot remove one output. So the cell's next display is sent as an update of this.

    A check always ends by showing its report, and so the saved cell is as it would be with no bar.
    """

    def __init__(self, publisher: Any) -> None:
        self._publisher = publisher
        self._id: str | None = None

    def show(self, text: str) -> None:
        is_up, self._id = self._id is not None, self._id or secrets.token_hex()
        self._publisher.publish(
            {"text/plain": text}, transient={"display_id": self._id}, update=is_up
        )
        if not is_up:
            self._publisher.register_hook(self._give_way)

    def _give_way(self, message: dict[str, Any]) -> dict[str, Any]:
        kind = message["msg_type"]
        if kind == "display_data" and not message["content"]["transient"]:
            message["msg_type"] = message["header"]["msg_type"] = "update_display_data"
            message["content"]["transient"] = {"display_id": self._id}
        elif kind != "clear_output":
            return message
        self._publisher.unregister_hook(self._give_way)
        self._id = None
        return message


def with_progress(
    turns: Iterator[tuple[Case, Record]], total: int, records: Mapping[str, Record]
) -> Iterator[tuple[Case, Record]]:
    """The same turns. `records` gets the outcome of each before the next is asked for."""
    publisher = getattr(get_ipython(), "display_pub", None)
    if not (frontend.running_cell() and hasattr(publisher, "register_hook")):
        yield from turns
        return
    bar, began, red = _Bar(publisher), time.monotonic(), 0
    due = began + _FIRST_AFTER
    for done, (case, planned) in enumerate(turns):
        if done and (now := time.monotonic()) >= due:
            bar.show(_line(done, total, red, (now - began) * (total - done) / done))
            due = now + _EVERY
        yield case, planned
        red += records[planned.id].outcome in RED


def _line(done: int, total: int, red: int, seconds: float) -> str:
    bar = ("█" * (_WIDTH * done // total)).ljust(_WIDTH, "░")
    left = f"{seconds / 60:.0f} min" if seconds > 90 else f"{max(seconds, 1):.0f} s"
    return f"{bar} {done:,} of {total:,} cases{f', {red:,} red' if red else ''}, about {left} left"
