"""Checks on two real processes: what they count as proof, and what a lost rank costs."""

import ctypes
import os
import subprocess
import sys
import threading

import psutil
import pytest
import torch
import torch.distributed as dist

from proofbook import assert_matches, skip, start
from proofbook._exporting.testfile import export
from proofbook.errors import CannotRun
from proofbook.ranks import _cases, _pair, on_ranks
from recording import record

SIM = {"backend": "proofbook.simulator:register"}


@pytest.fixture(autouse=True)
def on_the_host():
    start("cpu")


@pytest.fixture(scope="module", autouse=True)
def leaving_no_ranks():
    yield
    _cases.close_ranks()


def ranks_now():
    """The ids of the processes that a sound case runs in."""

    @on_ranks
    def sound():
        dist.all_gather_object(ids := [None, None], os.getpid())
        skip(str(ids))

    start("cpu")
    return set(map(int, record(sound).reason.strip("[]").split(",")))


def test_the_pair_is_kept_and_listens_on_loopback_only():
    ranks = ranks_now()
    addresses = {c.laddr.ip for pid in ranks for c in psutil.Process(pid).net_connections()}

    assert len(ranks - {os.getpid()}) == 2 and ranks_now() == ranks
    assert addresses and addresses <= {"127.0.0.1", "::1"}


def test_an_api_counts_only_if_a_rank_calls_it():
    def claim(rank):
        if rank == 1:
            assert dist.get_rank() == 1
        else:
            print(dist.barrier)

    assert record(on_ranks(claim), "torch.distributed.get_rank").outcome == "passed"
    start("cpu")
    assert record(on_ranks(claim), "torch.distributed.barrier").cause == "api_not_called"


def test_some_rank_must_assert():
    @on_ranks
    def idle():
        dist.barrier()

    assert record(idle).cause == "no_assertion"


def test_a_result_is_on_the_device_only_if_it_was():
    @on_ranks
    def there(device):
        dist.all_reduce(x := torch.ones(2).to(device))
        assert_matches(x + x, [4, 4])

    @on_ranks
    def here():
        assert_matches(torch.ones(2), [1, 1], on_device=False)

    start("sim", SIM)
    proved, host_only = record(there), record(here)

    assert (proved.outcome, proved.on_device) == ("passed", True)
    assert any("add" in each.operators for each in proved.aten)
    assert (host_only.outcome, host_only.on_device) == ("passed", False)


def test_a_failure_on_one_rank_does_not_wait_out_the_other(monkeypatch):
    @on_ranks
    def claim(rank):
        assert rank == 0
        dist.barrier()

    monkeypatch.setattr(_pair, "_GRACE", 0.2)
    before, found = ranks_now(), record(claim)

    assert [each.cause for each in found.findings] == ["wrong_result"]
    assert found.message.endswith("At: assert rank == 0\nOn rank 1.")
    assert not before & ranks_now()


def test_a_hang_says_which_rank_and_where():
    @on_ranks
    def claim(rank):
        assert rank < 2
        if rank == 1:
            threading.Event().wait()

    before = ranks_now()
    start("cpu", {"timeout": 4})
    found = record(claim)

    assert (found.outcome, found.cause) == ("timed_out", "timeout")
    assert (
        found.findings[-1].message == "rank 1 did not finish in 4 s\nAt: threading.Event().wait()"
    )
    assert not any(map(psutil.pid_exists, before)) and len(ranks_now()) == 2


def test_a_death_is_not_blamed_on_the_rank_that_it_cut_off():
    @on_ranks
    def claim(rank):
        if rank == 1:
            ctypes.string_at(0)
        dist.barrier()

    found = record(claim)

    assert (found.outcome, len(found.findings)) == ("crashed", 1)
    assert found.message == "rank 1 died of signal SIGSEGV\nAt: ctypes.string_at(0)"
    assert len(ranks_now()) == 2


def test_ranks_that_both_lose_the_device_are_replaced():
    @on_ranks
    def claim(rank):
        assert rank < 2
        torch.Tensor.cpu = None

    before, found = ranks_now(), record(claim)

    assert found.outcome == "crashed" and "rank 0 left the device unusable" in found.message
    assert not before & ranks_now()


def test_a_device_with_no_backend_is_unsupported_and_an_absent_backend_an_error(monkeypatch):
    @on_ranks
    def claim(rank):
        assert rank < 2

    monkeypatch.delitem(dist.Backend.default_device_backend_map, "sim")
    start("sim", SIM)
    found = record(claim)
    assert (found.outcome, found.cause) == ("skipped", "unsupported")

    start("cpu", {"collectives": "cpu:glo"})
    with pytest.raises(CannotRun, match=r'no "glo"\. Did you mean "gloo"'):
        record(claim)


def test_an_exported_script_starts_its_own_ranks_and_they_die_with_it(tmp_path):
    export("distributed::reduce_gives_the_root_the_result[1-MIN]", file := tmp_path / "test_it.py")
    script = file.read_text().replace("unittest.main(", "unittest.main(exit=False, ")
    file.write_text(f"{script}    print(flush=True)\n    input()\n")
    pipe = subprocess.PIPE

    with subprocess.Popen([sys.executable, file], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.readline()
        family = psutil.Process(process.pid).children(recursive=True)
        ranks = [each for each in family if each.ppid() != process.pid]
        for rank in ranks:
            rank.suspend()  # so that it cannot end by its own means
        process.kill()
        said = process.stderr.read().decode()

    assert "Ran 1 test" in said and said.rstrip().endswith("OK") and len(ranks) == 2
    alive = psutil.wait_procs(ranks, timeout=2)[1]
    assert {each.status() for each in alive} <= {psutil.STATUS_ZOMBIE}
