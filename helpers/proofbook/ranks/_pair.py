"""In the kernel: the two processes, what they are sent, and what became of one that is silent."""

import io
import marshal
import os
import re
import signal
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from multiprocessing import connection
from types import CodeType
from typing import Any

import cloudpickle

from proofbook._backends.state import current, target
from proofbook._privacy.scratch import private_folder
from proofbook._records.findings import Cause, Finding
from proofbook.ranks._groups import loopback_only
from proofbook.ranks._serving import RANKS, RankReport, serve
from proofbook.ranks._starter import RankStarter

_GRACE = 5  # seconds for a rank to finish once the other has failed, and may never answer it
_OUTPUT_SHOWN = 1000
_starters: list[RankStarter] = []


class _ForRanks(cloudpickle.Pickler):  # type: ignore[misc]
    """A notebook's functions go by value. An exported script's go by name: a rank loads it too."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):  # cloudpickle 3.1.3 would drop the name of its file
            return marshal.loads, (marshal.dumps(value),)
        name = getattr(value, "__qualname__", None) if __name__ == "__main__" else None
        if isinstance(name, str) and globals().get(name) is value:
            return NotImplemented
        return super().reducer_override(value)


def packed_for_ranks(message: object) -> bytes:
    _ForRanks(buffer := io.BytesIO()).dump(message)
    return buffer.getvalue()


class RankPair:
    """Two new processes, which serve until `close`, or until this process ends in any way."""

    def __init__(self) -> None:
        if not _starters or not _starters[0].is_alive:
            _starters[:] = [RankStarter()]
        self._starter, self._scratch = _starters[0], ExitStack()
        self.folder = self._scratch.enter_context(private_folder(within=current.scratch))
        self._running: dict[int, int] = {}  # the id of each rank's process
        self._lines: list[Any] = []
        for rank in range(RANKS):
            output = self.folder / f"output{rank}"
            self._running[rank], line = self._starter.fork(serve, output, loopback_only())
            self._lines.append(self._scratch.enter_context(line))

    @property
    def is_alive(self) -> bool:
        """An idle rank says nothing, so a line that can be read has been closed."""
        return len(self._running) == RANKS and not connection.wait(self._lines, 0)

    def close(self) -> None:
        for rank in list(self._running):
            self._kill(rank)
        self._scratch.close()

    def ask(self, messages: Sequence[bytes], seconds: float) -> dict[int, RankReport]:
        """Each rank's report, in the order in which they came.

        A rank that dies or is too late gets a report that says so. One that is still waiting for
        a rank that has failed gets none. Either way it is no longer alive.
        """
        for rank, message in enumerate(messages):
            os.truncate(self.folder / f"output{rank}", 0)
            with suppress(OSError):  # it has died, as reading from it will show
                self._lines[rank].send_bytes(message)
        reports: dict[int, RankReport] = {}
        deadline, troubled = time.monotonic() + seconds, False
        while len(reports) < RANKS and (left := deadline - time.monotonic()) > 0:
            silent = [line for rank, line in enumerate(self._lines) if rank not in reports]
            if not (ready := connection.wait(silent, min(left, seconds / 4, 1))):
                current.waiting()
            for rank in map(self._lines.index, ready):
                reports[rank] = report = self._received(rank)
                if not troubled and (troubled := bool(report.findings or report.skipped)):
                    deadline = min(deadline, time.monotonic() + _GRACE)
        late = [rank for rank in range(RANKS) if rank not in reports]
        self._end(late)
        for rank in () if troubled else late:
            reports[rank] = self._lost(rank, "timeout", f"did not finish in {seconds:g} s")
        return reports

    def _received(self, rank: int) -> RankReport:
        with suppress(EOFError, OSError):
            report: RankReport = self._lines[rank].recv()
            return report
        status = self._kill(rank)
        name = next((known.name for known in signal.Signals if known == -status), None)
        how = f"died of signal {name}" if name else f"exited with status {status}"
        return self._lost(rank, "crash", how)

    def _end(self, ranks: Sequence[int]) -> None:
        """Each writes its stack first. All are told at once, or one's end would wake the other."""
        for number in (signal.SIGSTOP, signal.SIGUSR1, signal.SIGCONT):
            for rank in ranks if self._starter.is_alive else ():
                os.kill(self._running[rank], number)
        for rank in ranks:
            self._lines[rank].poll(min(_GRACE, target().timeout / 4))
            self._kill(rank)

    def _kill(self, rank: int) -> int:
        """Its exit status, which is its own if it had ended already."""
        pid = self._running.pop(rank)
        if not self._starter.is_alive:  # which took its ranks with it
            return -signal.SIGKILL
        os.kill(pid, signal.SIGKILL)
        return self._starter.status_of(pid)

    def _lost(self, rank: int, cause: Cause, what: str) -> RankReport:
        threads = self._read(f"stack{rank}").split("\n\n")
        main = next((text for text in threads if f" in {serve.__name__}\n" in text), "")
        frames = re.findall(r'File "(.*)", line (\d+) in (.*)', main)
        stack = tuple((file, int(line), name) for file, line, name in reversed(frames))
        said = self._read(f"output{rank}").strip().splitlines()[-5:]
        output = "".join(f"\n{line}" for line in said if len(line) <= _OUTPUT_SHOWN)
        message = f"rank {rank} {what}" + (output and f"\nThe last of its output:{output}")
        return RankReport((Finding(cause, message, raised=None),), stack)

    def _read(self, name: str) -> str:
        path = self.folder / name
        return path.read_text(errors="replace") if path.exists() else ""
