"""Private folders for what is not yet scrubbed. They go even if their process is killed."""

import atexit
import contextlib
import functools
import json
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import IO

_LONGEST_SOCKET_FOLDER = 60  # a socket's whole path may have about 100 bytes
# Its input ends when this process does. A kernel that is dying may still add a file.
_JANITOR = """
import json, os, shutil, sys, time
folders = set()
for line in sys.stdin:
    folders ^= {json.loads(line)}
for _ in range(50):
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
    if not any(map(os.path.exists, folders)):
        break
    time.sleep(0.1)
"""
_lock = threading.Lock()


@contextlib.contextmanager
def private_folder(*, for_sockets: bool = False, within: Path | None = None) -> Iterator[Path]:
    too_long = len(tempfile.gettempdir().encode()) >= _LONGEST_SOCKET_FOLDER
    parent = "/tmp" if for_sockets and too_long and sys.platform != "win32" else within
    with tempfile.TemporaryDirectory(prefix="pb-", dir=parent) as name:
        _toggle(name)
        yield Path(name)
    _toggle(name)


def _toggle(folder: str) -> None:
    """Put a folder in the janitor's care, or take it out again."""
    with _lock, contextlib.suppress(BrokenPipeError):  # without it, only a kill leaves anything
        _janitor().write(f"{json.dumps(folder)}\n".encode())


@functools.cache
def _janitor() -> IO[bytes]:
    process = subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _JANITOR],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    assert process.stdin
    atexit.register(process.communicate)
    return process.stdin
