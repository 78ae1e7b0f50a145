"""Reading what C++ writes to the standard error of this process, where torch_npu warns."""

import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

_STDERR = "/proc/self/fd/2"
_read_up_to: dict[tuple[int, int], int] = {}  # by the device and inode of the file


class Overheard:
    """The lines that are added to a file. `earlier` has those that nobody had read before."""

    def __init__(self, descriptor: int | None) -> None:
        self._descriptor = descriptor
        self.earlier = self.lines()

    def lines(self) -> list[str]:
        if self._descriptor is None:
            return []
        about = os.fstat(self._descriptor)
        start = _read_up_to.get((about.st_dev, about.st_ino), 0)
        if start > about.st_size:  # the runner cuts the file short when it grows too long
            start = 0
        _read_up_to[about.st_dev, about.st_ino] = about.st_size
        added = os.pread(self._descriptor, about.st_size - start, start)
        return added.decode(errors="replace").splitlines()


@contextmanager
def overheard() -> Iterator[Overheard]:
    """Listen during the block, on Linux. All that is written still arrives where it was going."""
    if sys.platform != "linux":
        yield Overheard(None)
    elif stat.S_ISREG(os.fstat(2).st_mode) and os.access(_STDERR, os.R_OK):
        # As under the runner. It is left in place, so that it holds the last words of a crash.
        with open(_STDERR, "rb") as file:
            yield Overheard(file.fileno())
    else:
        with _diverted() as descriptor:
            yield Overheard(descriptor)


@contextmanager
def withheld_lines() -> Iterator[list[str]]:
    """Keep what the block writes from arriving. The list holds it once the block has ended."""
    lines: list[str] = []
    with _diverted(pass_on=False) as descriptor, open(descriptor, "rb", closefd=False) as file:
        yield lines
        file.seek(0)
        lines += file.read().replace(b"\0", b"").decode(errors="replace").splitlines()  # or UTF-16


@contextmanager
def _diverted(*, pass_on: bool = True) -> Iterator[int]:
    """A pipe or a terminal cannot be read back, so a file stands in for it until the block ends."""
    with tempfile.TemporaryFile() as file, open(os.dup(2), "wb") as original:
        os.dup2(file.fileno(), 2)
        try:
            yield file.fileno()
        finally:
            os.dup2(original.fileno(), 2)
            file.seek(0)
            original.write(file.read() if pass_on else b"")
