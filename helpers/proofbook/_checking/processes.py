"""Starting a new Python that ends with this one, and running a reproducer that may crash in it."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from proofbook._backends.state import target

FILE = "reproducer.py"
_LONGEST = 140  # seconds, to load the libraries and to wait for a hang
_PRELUDE = """
import ctypes, os, sys
sys.path[:] = {path!r}
if sys.platform == "linux":
    ctypes.CDLL(None).prctl(1, 9)  # PR_SET_PDEATHSIG, SIGKILL
    if os.getppid() != {parent}:
        os._exit(1)
"""


def new_python(program: str, **options: Any) -> "subprocess.Popen[Any]":
    """A process with this one's path. Linux kills it when the thread that started it ends."""
    prelude = _PRELUDE.format(path=list(map(str, sys.path)), parent=os.getpid())
    command = [sys.executable, "-c", prelude + program]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, **options)


def run_apart(text: str, waiting: Callable[[], None]) -> subprocess.CompletedProcess[str] | None:
    """None if the program did not end. `waiting` is called again and again meanwhile."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, FILE)).write_text(text, encoding="utf-8")
        start = f"import runpy; runpy.run_path({str(path)!r})"
        pipe, deadline = subprocess.PIPE, time.monotonic() + _LONGEST
        with new_python(start, stdout=pipe, stderr=pipe, errors="replace") as child:
            try:
                while time.monotonic() < deadline:
                    waiting()
                    try:
                        said = child.communicate(timeout=min(target().timeout / 4, 1))
                    except subprocess.TimeoutExpired:
                        continue
                    return subprocess.CompletedProcess(child.args, child.returncode, *said)
            finally:
                child.kill()
    return None
