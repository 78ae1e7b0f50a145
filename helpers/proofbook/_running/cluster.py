"""Running jobs on a Dask cluster, each on a worker that advertises the profile's device."""

import contextlib
import ipaddress
import logging
import os
import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace
from typing import Any

from distributed import Client, get_worker, wait
from distributed.comm.addressing import parse_host_port

from proofbook._privacy.credentials import named_values
from proofbook._privacy.scrubber import Scrubber
from proofbook._running.jobs import Executed, Job
from proofbook._running.machine import Machine, OnDone, OnProgress, longest_first
from proofbook.errors import CannotRun

_CONNECT_SECONDS = 10
_GRACE_SECONDS = 15  # for a lost worker to be restarted, if no other can take its jobs

# On a worker: the machine of each run that has sent it a job, or None once that run has ended.
_machines: dict[str, Machine | None] = {}
_machines_lock = threading.Lock()


@contextlib.contextmanager
def connected(address: str, jobs: Sequence[Job]) -> Iterator["Cluster"]:
    _refuse_unencrypted(address)
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        raise CannotRun(f"--scheduler: no Dask scheduler answers at {address}: {error}") from error
    with client:
        yield Cluster(client, jobs)


def _refuse_unencrypted(address: str) -> None:
    """Judged by the address as it is written: no name is looked up."""
    scheme, _, location = address.rpartition("://")
    try:
        if scheme in ("tls", "wss"):
            return
        host, _ = parse_host_port(location, 8786)
        local = host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:  # a host's name, or no address at all
        local = False
    if not local:
        raise CannotRun(
            f'--scheduler: "{address}" is neither encrypted nor on loopback, so anyone who can '
            "reach it can run code on the workers and here. Use tls://, or an SSH tunnel to "
            'tcp://127.0.0.1: see "Many machines" in docs/running.md.'
        )


class Cluster:
    def __init__(self, client: Client, jobs: Sequence[Job]) -> None:
        self.stop = threading.Event()
        self._client, self._run = client, secrets.token_hex(8)
        self._resources = self._advertised()
        for job in jobs:
            if (device := job.profile.device_type) not in self._resources:
                raise CannotRun(
                    f'no worker advertises "{device}", which profile {job.profile_name} needs. '
                    f"Start one with: dask worker ADDRESS --resources {device}=1"
                )

    def _advertised(self) -> dict[str, str]:
        """The resources that a job could get now, by lower-case name: Dask's habit is capitals."""
        workers = self._client.scheduler_info(n_workers=-1)["workers"].values()
        offers = (offer for worker in workers for offer in worker["resources"].items())
        return {name.lower(): name for name, amount in offers if amount >= 1}

    def run(self, jobs: Sequence[Job], on_done: OnDone, on_progress: OnProgress) -> None:
        pending = {job: self._submit(job, rank) for rank, job in enumerate(longest_first(jobs))}
        last_offered = dict.fromkeys(self._resources, time.monotonic())
        try:
            while pending:
                if stopping := self.stop.wait(0.2):
                    self._recall()
                    with contextlib.suppress(TimeoutError, CancelledError):  # for what had finished
                        wait(list(pending.values()), timeout=_GRACE_SECONDS)
                last_offered |= dict.fromkeys(self._still_advertised(), time.monotonic())
                for job, future in list(pending.items()):
                    device = job.profile.device_type
                    if future.done():
                        on_done(job, _outcome(job, pending.pop(job)))
                    elif time.monotonic() - last_offered[device] > _GRACE_SECONDS:
                        on_done(job, _lost(job, f'no worker with "{device}" is left'))
                        pending.pop(job).cancel()
                if stopping:
                    return
        finally:
            self._recall()

    def _submit(self, job: Job, rank: int) -> Any:
        return self._client.submit(
            _execute_on_worker,
            self._run,
            replace(job, path=None),
            key=f"proofbook-{self._run}-{rank}",
            resources={self._resources[job.profile.device_type]: 1},
            priority=-rank,
        )

    def _still_advertised(self) -> dict[str, str]:
        if self._client.status == "running":
            with contextlib.suppress(OSError):
                return self._advertised()
        return {}

    def _recall(self) -> None:
        """Have the workers end this run's kernels and templates."""
        if self._client.status == "running":
            with contextlib.suppress(OSError):
                self._client.run(_end_on_worker, self._run, on_error="ignore")


def _outcome(job: Job, future: Any) -> Executed:
    if future.cancelled():
        return _lost(job, "the scheduler was lost, or cancelled the job")
    if (error := future.exception()) is not None:
        lost = type(error).__name__ == "KilledWorker"  # its text holds the worker's address
        return _lost(
            job, "each worker that tried it died" if lost else f"the worker said {error!r}"
        )
    executed: Executed = future.result()
    return executed


def _lost(job: Job, why: str) -> Executed:
    variables = [*job.profile.settings.env.items(), *os.environ.items()]
    scrubber = Scrubber(variables, named_values(job.injected(job.profile.device)))
    return Executed(job.unexecuted(scrubber.prose(f"the cluster did not execute it: {why}")))


def _execute_on_worker(run: str, job: Job) -> Executed:
    with _machines_lock:
        if run not in _machines:
            seats = int(max(get_worker().state.total_resources.values()))
            _machines[run] = Machine([job] * seats, seats)
        machine = _machines[run]
    if machine is None:
        return _lost(job, "the run was interrupted")
    executed = [_lost(job, "the run was interrupted")]
    try:
        machine.run([job], lambda _, result: executed.append(result))
    except (CannotRun, OSError) as error:
        return _lost(job, str(error))
    return executed[-1]


def _end_on_worker(run: str) -> None:
    with _machines_lock:
        machine, _machines[run] = _machines.get(run), None
    if machine:
        machine.close()
