"""What a kernel remembers between cells: the records so far, and whether the device still works."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import ClassVar

from IPython.core.getipython import get_ipython

from proofbook._backends import devices
from proofbook._backends.state import current, target
from proofbook._checking import frontend
from proofbook._checking.editing import EditedNotebook
from proofbook._records import journal
from proofbook._records.ids import CaseId
from proofbook._records.journal import KernelConfig
from proofbook._records.records import Environment, Record, Replay, source_hash


@dataclass
class Session:
    config: KernelConfig
    environment: Environment
    # By check, then by id. After a crash it starts with what the earlier kernels recorded.
    records: dict[CaseId, dict[str, Record]] = field(default_factory=dict)
    defined_in: dict[CaseId, str | None] = field(default_factory=dict)  # the cell of each check
    described: set[str] = field(default_factory=set)  # classes and modules with members recorded
    errors: dict[str | None, str] = field(default_factory=dict)  # raised outside a check, by cell
    device_lost: str | None = None
    ran: dict[str, str] = field(default_factory=dict)  # a hash of each cell without a check
    seeks_culprits: ClassVar[bool] = True  # for reds; measuring strength needs only the outcomes
    _running: str = ""  # the key of the running cell there

    def __post_init__(self) -> None:
        self.edited = EditedNotebook(self.config.source, frontend.running_cell())
        if self.config.journal:
            for record in journal.read(self.config.journal).values():
                self.records.setdefault(record.check, {})[record.id] = record

    @property
    def dies_with_a_crash(self) -> bool:
        """Whether this is a notebook's kernel that no runner would replace."""
        return not self.config.journal and get_ipython() is not None

    def define(self, check: CaseId) -> None:
        """Claim an id for the running cell."""
        if check in self.defined_in and frontend.running_cell():
            self.follow_file(self.edited.saved())
        if check in self.defined_in:
            twice = ValueError(
                f"two checks have the id {check}. Rename or delete one; or, if it has only moved "
                "to another cell, save the notebook and run this cell again."
            )
            raise frontend.in_one_line(twice)
        self.defined_in[check] = frontend.running_cell()
        self.ran.pop(self._running, None)
        self.records.setdefault(check, {})

    def sources(self) -> tuple[str, ...]:
        """For a report, so that a reader can tell if a cell was edited and not run again."""
        running = [source for source in frontend.history()[-1:] if source]
        return (source_hash(running[0]), *self.ran.values()) if running else ()

    def forget(self, cell: str, *, keep_error: bool = False) -> None:
        """An editor has changed this cell, or runs it again, so its results no longer stand."""
        if not keep_error:
            self.errors.pop(cell, None)
        for check in [name for name, home in self.defined_in.items() if home == cell]:
            del self.defined_in[check], self.records[check]

    def follow_editor(self) -> None:
        """Forget the cells that the editor has deleted since it last ran one."""
        for cell in frontend.deleted_cells():
            self.edited.note_deleted(cell)
            self.forget(cell)

    def follow_file(self, saved: dict[str, str]) -> None:
        """Forget the results of code that was edited or removed after it ran, and then saved."""
        for cell, source in self.edited.outdated(saved).items():
            self.forget(cell, keep_error=bool(source and source.strip()))

    def write(self, *records: Record) -> None:
        for record in records:
            self.records.setdefault(record.check, {})[record.id] = record
        if self.config.journal:
            journal.append(self.config.journal, *records)

    @contextmanager
    def sharing(self, planned: Record) -> Iterator[None]:
        """Tell the next kernel, should this one or its device be lost, to try the case alone."""
        self.write(planned.model_copy(update={"replay": Replay(shared=True)}))
        try:
            yield
        finally:
            if self.config.journal:
                self.hand_over_if_lost()
            self.write(planned.model_copy(update={"outcome": "crashed"}))

    def probe_device(self) -> str | None:
        """Why the device is unusable, if it has just become so."""
        if current.target and not self.device_lost and (error := devices.unusable(target().device)):
            self.device_lost = f"the device was left unusable: {error}"
            return self.device_lost
        return None

    def hand_over(self) -> None:
        """End this kernel if a runner is there to go on in a new one."""
        if self.config.journal:
            print(self.device_lost, file=sys.__stderr__, flush=True)
            os._exit(1)

    def hand_over_if_lost(self) -> None:
        """It waits for an asynchronous device."""
        if self.probe_device():
            self.hand_over()

    def note_cell(self, cell: str | None, source: str) -> None:
        self._running = cell or source
        self.ran[self._running] = source_hash(source)


_current: list[Session] = []


def open_session(new: Session) -> None:
    if _current:
        new.ran, new.edited.deleted = _current[0].ran, _current[0].edited.deleted
    elif history := frontend.history():
        for source in history[:-1]:
            new.note_cell(None, source)
        new.note_cell(frontend.running_cell(), history[-1])
    new.follow_editor()
    _current[:] = [new]


def has_session() -> bool:
    """Whether any `start` has succeeded in this process."""
    return bool(_current)


def session() -> Session:
    target()  # says what to do if start() has not run
    return _current[0]
