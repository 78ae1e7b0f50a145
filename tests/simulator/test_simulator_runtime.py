"""The sound simulator really defers work, counts memory and has a second device."""

import pytest
import torch


def grid(device="sim"):
    return torch.arange(6.0).reshape(2, 3).to(device)


def test_work_on_a_side_stream_is_not_done_until_something_waits():
    x = grid()
    with torch.Stream() as side:
        doubled = x.t() * 2

    assert doubled.stride() == (1, 3)
    assert doubled.tolist() != [[0, 6], [2, 8], [4, 10]]
    side.synchronize()
    assert doubled.tolist() == [[0, 6], [2, 8], [4, 10]]


def test_a_pinned_source_is_read_late_and_a_pageable_one_at_once():
    locked, pageable = torch.ones(2).pin_memory(), torch.ones(2)
    sent = [host.to("sim", non_blocking=True) for host in (locked, pageable)]

    locked.zero_(), pageable.zero_()

    assert [each.tolist() for each in sent] == [[0, 0], [1, 1]]


def test_a_deferred_operator_raises_at_once():
    with torch.Stream(), pytest.raises(RuntimeError, match="must match"):
        grid() + grid().t()


def test_gradients_follow_work_that_was_deferred():
    x = grid().requires_grad_()
    with torch.Stream():
        (x * x).sum().backward()
        assert x.grad.tolist() == [[0, 2, 4], [6, 8, 10]]


def test_the_count_follows_a_storage_that_grows():
    before = torch.accelerator.memory_allocated(1)
    x = torch.empty(1, device="sim:1").resize_(1024)
    assert torch.accelerator.memory_allocated(1) - before == 4096
    del x
    assert torch.accelerator.memory_allocated(1) == before


def test_views_and_copies_stay_on_the_second_device():
    x = grid("sim:1")
    results = [x[1], x.t().contiguous(), x.sum(), x.untyped_storage().clone(), x.new_zeros(0)]
    assert {str(each.device) for each in results} == {"sim:1"}


def test_streams_of_other_devices_are_still_torchs_own():
    stream = torch.Stream("cpu")
    assert isinstance(stream, torch.Stream) and stream.device.type == "cpu"
    assert issubclass(torch.cuda.Event, torch.Event) == issubclass(torch.cuda.Event, torch._C.Event)
