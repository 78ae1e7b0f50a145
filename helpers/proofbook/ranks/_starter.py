"""A process that forks the ranks, so that they need not each import torch, where that is safe."""

import atexit
import inspect
import os
import socket
import subprocess
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any

import torch

from proofbook._backends.devices import is_simulated
from proofbook._backends.state import current, target
from proofbook._checking.processes import new_python


def _be_starter(descriptor: int, libraries: list[str], home: tuple[str, str | None]) -> None:
    """The starter's whole program, which is why it has its own imports.

    `home` is the top module of this code: a package that may be off the path, or an exported file.
    """
    import contextlib
    import ctypes
    import gc
    import importlib.util
    import os
    import signal
    import socket
    import sys
    from multiprocessing.connection import Connection

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # an interrupt is the kernel's to act on
    kernel, starter = Connection(descriptor), os.getpid()
    gc.disable()
    for library in libraries:
        with contextlib.suppress(Exception):  # a rank that needs it will meet the error itself
            importlib.import_module(library)
    gc.freeze()
    gc.enable()
    while True:
        try:
            request = kernel.recv()
        except EOFError:
            os._exit(0)
        if isinstance(request, int):
            kernel.send(os.waitstatus_to_exitcode(os.waitpid(request, 0)[1]))
            continue
        with socket.socket(fileno=os.dup(descriptor)) as carrier:
            [line] = socket.recv_fds(carrier, 1, 1)[1]
        if not (pid := os.fork()):
            break
        os.close(line)
        kernel.send(pid)

    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(1, signal.SIGKILL)  # PR_SET_PDEATHSIG
    if os.getppid() != starter:
        os._exit(1)
    kernel.close()
    module, function, output, variables, folder, sys.path[:] = request
    for stream in (1, 2):
        os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), stream)
    os.environ.update(variables)
    os.chdir(folder)
    top, file = home
    alias = "__mp_main__" if top == "__main__" else top  # which the kernel knows as its own
    if file and (spec := importlib.util.spec_from_file_location(alias, file)) and spec.loader:
        sys.modules[top] = sys.modules[alias] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[alias])
    getattr(importlib.import_module(module), function)(Connection(line))


def _shared_libraries() -> list[str]:
    """None where there may be hardware, which an import can touch and a fork cannot inherit."""
    device = target().device
    plain = is_simulated(device) or (device.type == "cpu" and not torch.accelerator.is_available())
    used = [name for name in sys.modules if name.startswith("torch.distributed.")]
    return ["torch", "torch._dynamo", *used] if plain and sys.platform == "linux" else []


class RankStarter:
    """It ends with this process, and the ranks end with it."""

    def __init__(self) -> None:
        self._line, theirs = Pipe()
        top = __name__.partition(".")[0]
        given = (
            theirs.fileno(),
            _shared_libraries(),
            (top, sys.modules[top].__dict__.get("__file__")),
        )
        program = f"{inspect.getsource(_be_starter)}\n{_be_starter.__name__}{given!r}"
        with theirs:
            quiet = subprocess.DEVNULL
            self._process = new_python(program, pass_fds=given[:1], stdout=quiet, stderr=quiet)
        atexit.register(self.close)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._line.close()

    def fork(
        self, serve: Callable[[Connection], None], output: Path, variables: dict[str, str]
    ) -> tuple[int, Any]:
        """The id of a new process that calls `serve`, and this end of the line that it is given."""
        ours, theirs = Pipe()
        output.touch()
        where = dict(os.environ) | variables, os.getcwd(), sys.path
        self._line.send((serve.__module__, serve.__name__, str(output), *where))
        with theirs, socket.socket(fileno=os.dup(self._line.fileno())) as carrier:
            socket.send_fds(carrier, [b"."], [theirs.fileno()])
            return self._answer(), ours

    def status_of(self, pid: int) -> int:
        """Once the process has ended. Until this is asked, no other process can get its id."""
        self._line.send(pid)
        return self._answer()

    def _answer(self) -> int:
        try:
            for _ in range(4 * 300):
                if self._line.poll(0.25):
                    return int(self._line.recv())
                current.waiting()
            raise EOFError
        except BaseException as error:
            self.close()  # or the next question would get this one's answer
            if isinstance(error, EOFError):
                raise OSError("the process that starts the ranks has died or hangs") from None
            raise
