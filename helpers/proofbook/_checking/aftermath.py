"""What stays of a check once it has run, so that a case can be run again and a failure be seen.

Nothing of the device's is kept: that would change what a later check of its memory measures, and a
deferring device would try a failed graph again.
"""

import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

import torch
from torch.utils._pytree import tree_leaves

from proofbook._backends.devices import unusable
from proofbook._backends.state import current, target
from proofbook._checking import frontend
from proofbook._checking.cases import Case
from proofbook._checking.elementwise import Elementwise, keeping_mismatches
from proofbook._checking.execution import CaseRun
from proofbook._checking.progress import with_progress
from proofbook._checking.session import session
from proofbook._records.ids import CaseId
from proofbook._records.records import Record
from proofbook.draw._mismatch import mismatch

_LARGEST = 2**21  # elements of a mismatch that is kept unasked


@dataclass
class KeptCheck:
    id: CaseId
    function: Callable[..., object]
    cases: list[Case]  # whether they were selected or not
    records: dict[str, Record]  # the session's own
    # In an editor: the first case that failed in its values, and the host's copies of those.
    mismatch: tuple[CaseId, Elementwise] | None = None
    _listening: ExitStack = field(default_factory=ExitStack)

    def followed(
        self, turns: Iterator[tuple[Case, Record]], total: int
    ) -> Iterator[tuple[Case, Record]]:
        """The same turns, with a progress bar."""
        in_editor = bool(frontend.running_cell())
        for case, planned in with_progress(turns, total, self.records):
            if not in_editor or self.mismatch:
                yield case, planned
                continue
            seen = self._listening.enter_context(keeping_mismatches(_LARGEST))
            yield case, planned
            self._listening.close()
            record = self.records[planned.id]
            if record.outcome == "failed" and (found := seen.behind(record.findings[0])):
                self.mismatch = record.id, found

    def end(self) -> None:
        """After the report. Only an editor shows more, so stored outputs are not concerned."""
        self._listening.close()
        failed = [each.id for each in self.records.values() if each.outcome == "failed"]
        if not (failed and frontend.running_cell()):
            return
        name = (self.mismatch[0] if self.mismatch else failed[0]).partition("::")[2]
        if self.mismatch:
            found = self.mismatch[1]
            mismatch(name, found.got, found.expected, found.wrong)
        frontend.show(
            "To run it again, and have its operands and both results:\n"
            f"    from proofbook import rerun; (failure := rerun({name!r}))"
        )


_kept: list[KeptCheck] = []


def keep(check: CaseId, function: Callable[..., object], cases: list[Case]) -> KeptCheck:
    """Cases that were given tensors of the device are let go when the next check begins."""
    if _kept and session().environment.device != "cpu":
        given = tree_leaves([case.arguments for case in _kept[-1].cases])
        if any(isinstance(each, torch.Tensor) and not each.is_cpu for each in given):
            _kept[-1].cases = []
    _kept[:] = [*kept_checks(), KeptCheck(check, function, cases, session().records[check])]
    return _kept[-1]


@contextmanager
def alone(case: Case) -> Iterator[None]:
    """A sweep that does the work of many cases at once does only this one's."""
    before = current.planned, current.sharing
    current.planned, current.sharing = (case.arguments,), None
    try:
        yield
    finally:
        current.planned, current.sharing = before


def let_go(tried: CaseRun) -> None:
    """Or a deferring device would try its failed tensors again."""
    for error in filter(None, [tried.error, tried.error and tried.error.__cause__]):
        traceback.clear_frames(error.__traceback__)
    unusable(target().device)


def kept_checks() -> list[KeptCheck]:
    """In the order in which they ran, without those that the session has forgotten since."""
    return [each for each in _kept if session().records.get(each.id) is each.records]
