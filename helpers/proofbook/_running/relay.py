"""Beside one job's kernels: passing their questions and finished cases on to the dealer."""

import contextlib
import functools
import json
import secrets
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Client, Listener
from pathlib import Path
from typing import Any

from pydantic import Field

from proofbook._privacy.notebooks import Clean, scrubbed_fields
from proofbook._privacy.scratch import private_folder
from proofbook._privacy.scrubber import Scrubber
from proofbook._records.dealing import Hand, Question
from proofbook._records.journal import DealerLink, whole_lines
from proofbook._records.records import Environment, Frozen, Id, Record
from proofbook._running.jobs import Job

_UPDATE_SECONDS = 0.5


class Update(Frozen):
    """From one part of a job. It is scrubbed, but for the ids that the kernels must agree on."""

    title: str
    part: int = 0
    worker: str = ""  # tells the machines of a cluster apart
    fraction: float = 0  # of its cells
    finished: dict[Id, Record] = Field(default_factory=dict)
    saved_files: bool = False
    question: Question | None = None


Exchange = Callable[[Update], Hand]


def _cleaners(scrubber: Scrubber) -> tuple[Clean, Clean]:
    return functools.lru_cache(maxsize=4096)(scrubber.prose), scrubber.label


class Relay:
    """`stop` is set when the run's is, and when the dealer has no more use for this part."""

    _exchange: Exchange

    def __init__(self, job: Job, files: Path, scrubber: Callable[[], Scrubber]) -> None:
        self.stop = threading.Event()
        self._finished = files.with_name("finished")
        self._finished.touch()
        self.fraction, self.questions = 0.0, 0
        self._job, self._files, self._scrubber = job, files, scrubber
        self._cleaners = functools.lru_cache(maxsize=1)(_cleaners)
        self._sent = 0  # bytes of `finished`
        self._sending, self._ended = threading.Lock(), threading.Event()

    def advance(self, fraction: float) -> None:
        self.fraction = fraction

    @contextlib.contextmanager
    def to(self, exchange: Exchange, run_stop: threading.Event) -> Iterator[DealerLink]:
        """Relay for as long as the block lasts. An error on the way to the dealer ends the job."""
        self._exchange = exchange
        with private_folder(for_sockets=True) as folder, ThreadPoolExecutor(2) as threads:
            pipe = rf"\\.\pipe\proofbook-{secrets.token_hex(16)}"
            address = pipe if sys.platform == "win32" else str(folder / "dealer")
            with Listener(address) as listener:
                self._send()
                tasks = threads.submit(self._answer, listener), threads.submit(self._tick, run_stop)
                for task in tasks:
                    task.add_done_callback(lambda _: self.stop.set())
                try:
                    yield DealerLink(address=address, finished=self._finished, part=self._job.part)
                finally:
                    self._ended.set()
                    Client(address).close()  # which wakes `_answer`
                for task in tasks:
                    task.result()
            self._send()

    def _answer(self, listener: Listener) -> None:
        while not self._ended.is_set():
            with listener.accept() as connection:
                try:
                    question = Question.model_validate_json(connection.recv_bytes())
                except (EOFError, OSError):  # the kernel has died, as the engine will find
                    continue
                self.questions += 1
                answer = self._send(question).model_dump_json(exclude_defaults=True).encode()
                with contextlib.suppress(OSError):
                    connection.send_bytes(answer)

    def _tick(self, run_stop: threading.Event) -> None:
        due = time.monotonic() + _UPDATE_SECONDS
        while not self._ended.wait(0.05):
            if run_stop.is_set():
                self.stop.set()
            if time.monotonic() > due:
                self._send()
                due = time.monotonic() + _UPDATE_SECONDS

    def _send(self, question: Question | None = None) -> Hand:
        with self._sending:
            found = self._newly_finished()
            # Only now does the scrubber know every secret that they may hold.
            cleaners = self._cleaners(self._scrubber())
            if question and (opening := question.opening):
                machine = scrubbed_fields(opening.environment.model_dump(mode="json"), *cleaners)
                opening = opening.model_copy(update={"environment": Environment(**machine)})
                question = Question(check=question.check, opening=opening)
            update = Update(
                title=self._job.title,
                part=self._job.part,
                fraction=self.fraction,
                finished={each["id"]: scrubbed_fields(each, *cleaners) for each in found},
                saved_files=self._files.exists(),
                question=question,
            )
            hand = self._exchange(update)
        if hand.dismissed:
            self.stop.set()
        return hand

    def _newly_finished(self) -> list[dict[str, Any]]:
        with self._finished.open("rb") as file:
            file.seek(self._sent)
            lines = list(whole_lines(file))
        self._sent += sum(map(len, lines))
        return list(map(json.loads, lines))
