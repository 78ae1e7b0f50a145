"""One running kernel: connecting to it, asking how it ended, and ending it."""

import asyncio
import contextlib
import json
import os
import re
import secrets
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from queue import Empty
from typing import Any

import psutil
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file

from proofbook._privacy.scratch import private_folder
from proofbook._running.launching import Launcher
from proofbook.errors import CannotRun

_START_SECONDS = 600
_STDERR_SHOWN = 3_000
_TAIL = 100_000
_STDERR_KEPT = 8_000_000


class Kernel:
    def __init__(self, process: Any, folder: Path, client: AsyncKernelClient) -> None:
        self._process, self._folder, self.client = process, folder, client

    def ending(self) -> str | None:
        """How the process ended, if it has."""
        if (status := self._process.poll()) is None:
            return None
        if status >= 0:
            return f"the kernel exited with status {status}"
        name = next((known.name for known in signal.Signals if known == -status), -status)
        return f"the kernel died of signal {name} ({signal.strsignal(-status)})"

    async def kill_with_stack(self) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._process.pid, signal.SIGUSR1)
            await self._wait(5)
        await self.kill()

    async def _wait(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._process.poll() is None and time.monotonic() < deadline:
            await asyncio.sleep(0.005)

    def last_words(self, scrub: Callable[[str], str]) -> str:
        """The Python stack of the cell, and the end of stderr, which is scrubbed and then cut."""
        threads = re.split(r"(?m)^(?:Current thread|Thread|Stack) .*\n", self._tail("stack"))
        main = next((frames for frames in threads if " in run_code\n" in frames), threads[-1])
        frames = re.split(r"(?m)^.* in run_code$", main)[0].splitlines()
        stack = "\n".join(line for line in frames if line.strip() and "kernel_main.py" not in line)
        parts = {
            "Python stack, most recent call first": stack,
            "The last of the kernel's stderr": scrub(self._tail("stderr"))[-_STDERR_SHOWN:].strip(),
        }
        return "".join(f"{title}:\n{text}\n" for title, text in parts.items() if text)

    def limit_stderr(self) -> None:
        if (self._folder / "stderr").stat().st_size > _STDERR_KEPT:
            (self._folder / "stderr").write_text(self._tail("stderr"), "utf-8")

    def _tail(self, name: str) -> str:
        with (self._folder / name).open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
            return file.read().decode(errors="replace")

    async def connect(self, stop: threading.Event) -> None:
        """Wait until the kernel answers on both channels; output sent earlier would be lost."""
        deadline = time.monotonic() + _START_SECONDS

        def still_hoping() -> bool:
            if stop.is_set():
                raise InterruptedError
            if (ending := self.ending()) or time.monotonic() > deadline:
                said = self._tail("stderr").strip().rpartition("\n")[2]
                raise CannotRun(f"a kernel did not start: {said or ending or 'it gave no answer'}")
            return True

        # ZeroMQ would wait 100 ms before trying again a socket that is not there yet.
        socket = Path(f"{self.client.ip}-{self.client.iopub_port}")
        while self.client.transport == "ipc" and not socket.exists() and still_hoping():
            await asyncio.sleep(0.005)
        self.client.start_channels(stdin=False, hb=False, control=False)
        self.client.allow_stdin = False
        while still_hoping():
            self.client.kernel_info()
            with contextlib.suppress(Empty):
                await self.client.get_shell_msg(timeout=0.5)
                await self.client.get_iopub_msg(timeout=0.1)
                return

    async def kill(self) -> None:
        """Kill the kernel and all that it started, even if it is stuck in C or already dead."""
        family = []
        if self._process.poll() is None:
            with contextlib.suppress(psutil.Error):
                kernel = psutil.Process(self._process.pid)
                family = [kernel, *kernel.children(recursive=True)]
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        for member in family:
            with contextlib.suppress(psutil.Error):
                member.kill()
        await self._wait(10)  # the next kernel may need the device that this one holds


@contextlib.asynccontextmanager
async def new_kernel(
    launcher: Launcher, launch: dict[str, Any], stop: threading.Event
) -> AsyncIterator[Kernel]:
    """A kernel that has run nothing, reached through sockets in a private folder."""
    with private_folder(for_sockets=True) as folder:
        transport, ip = ("tcp", "127.0.0.1") if sys.platform == "win32" else ("ipc", f"{folder}/k")
        key = secrets.token_hex().encode()
        _, address = write_connection_file(
            str(folder / "connection.json"), ip=ip, transport=transport, key=key
        )
        (folder / "launch.json").write_text(json.dumps(launch))
        (folder / "stderr").touch()
        (folder / "stack").touch()
        client = AsyncKernelClient()
        client.load_connection_info(address)
        kernel = Kernel(launcher.launch(folder, stop), folder, client)
        try:
            await kernel.connect(stop)
            yield kernel
        finally:
            await kernel.kill()
            client.context.destroy(linger=0)
