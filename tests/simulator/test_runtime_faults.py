"""`device_runtime` catches each fault of the runtime, and calls what a device lacks unsupported.

The checks are the notebook's own, run in this process.
"""

import gc
import itertools

import psutil
import pytest
import torch
from notebook_cases import run_cases
from test_collective_faults import CAUGHT_ON_RANKS
from test_compiler_faults import CAUGHT_WHEN_COMPILED

from proofbook import simulator
from proofbook._checking.apis import resolve
from proofbook._evidence.views.statuses import status_of
from proofbook._profiles.files import read_parameters
from proofbook._profiles.lookup import PROFILES

# For each fault, a case that catches it, by a part of its id.
CAUGHT_BY = {
    "synchronize_returns_early": "synchronize_waits_for_the_queued_work[accelerator]",
    "synchronize_misses_other_streams": "for_a_side_stream[module-synchronize]",
    "stream_synchronize_does_not_wait": "for_a_side_stream[accelerator-Stream.synchronize]",
    "stream_is_always_idle": "for_a_side_stream[module-Stream.query]",
    "wait_stream_does_not_wait": "for_another[accelerator-Stream.wait_stream-",
    "nested_stream_not_restored": "a_block_selects_its_stream_and_then_puts_back_the_last[",
    "event_synchronize_does_not_wait": "the_work_is_done[module-Event.synchronize]",
    "event_is_always_reached": "the_work_is_done[accelerator-Event.query]",
    "stream_does_not_wait_for_event": "for_another[module-Event.wait-",
    "event_keeps_first_record": "recording_again_moves_an_event[",
    "event_recorded_on_current_stream": "for_a_side_stream[module-Event.record]",
    "elapsed_time_in_seconds": "is_in_milliseconds[",
    "record_stream_ignored": "while_a_recorded_stream_reads_it",
    "queued_calls_share_their_number": "keeps_its_own_arguments[fill_]",
    "upload_reads_freed_source": "an_upload_outlives_its_source[pageable-contiguous-",
    "pinned_source_reused_too_early": "an_upload_outlives_its_source[pinned-contiguous-",
    "upload_reads_freed_cast": "an_upload_outlives_its_source[pinned-offset-float16]",
    "pageable_source_not_staged": "when_the_call_returns[pageable-non_blocking]",
    "blocking_upload_returns_early": "when_the_call_returns[pinned]",
    "blocking_download_returns_early": "a_blocking_download_needs_no_wait[pinned]",
    "upload_overtakes_queued_work": "an_upload_keeps_its_place_in_the_stream[",
    "download_overtakes_queued_work": "a_download_outlives_its_source[float32-",
    "queued_copy_ignores_strides": "a_download_keeps_its_place_in_the_stream[pinned-sliced-",
    "large_copy_drops_last_piece": "whole_in_both_directions[pinned]",
    "pinning_ignores_offset": "pinning_copies_a_tensor_once[offset]",
    "free_memory_never_changes": "taken_and_given_back[module]",
    "free_memory_falls_twice_as_fast": "than_reserved_memory_rises[accelerator]",
    "total_memory_shrinks_with_use": "taken_and_given_back[accelerator]",
    "memory_counted_twice": "as_a_view_of_it_lives[module-small-",
    "temporaries_stay_counted": "temporaries_leave_the_count[module-large]",
    "peak_misses_temporaries": "since_the_last_reset[",
    "active_memory_not_counted": "with_the_functions[accelerator-active",
    "reserved_memory_not_counted": "within_what_is_reserved[",
    "peak_is_never_reset": "down_to_what_is_allocated[",
    "cache_is_never_emptied": "what_no_tensor_uses[accelerator]",
    "empty_cache_drops_queued_work": "empty_cache_spares_what_is_in_use[",
    "empty_cache_forgets_other_streams": "leaves_queued_work_alone[module-temporaries-side]",
    "empty_cache_drops_queued_transfers": "leaves_queued_work_alone[accelerator-upload-default]",
    "out_of_memory_drops_queued_work": "leaves_queued_work_alone[running_out-product-default]",
    "host_scalar_sent_to_current_device": "reaches_another_device[mul-host_tensor]",
    "number_sent_to_current_device": "reaches_another_device[clamp_min-number]",
    "manual_seed_reaches_every_device": "device_module::all_reach_another_device[manual_seed]",
    "capture_does_the_work": "device_module::at_each_replay_and_not_before[block]",
    "out_of_memory_leaks": "leaves_nothing_behind[",
    "out_of_memory_is_for_good": "after_running_out_of_memory[",
    "out_of_memory_is_a_plain_error": "once_tensors_are_freed",
    "statistics_of_wrong_device": "each_device_counts_its_own_memory[",
    "synchronize_waits_for_wrong_device": "the_device_that_it_is_given[",
    "set_device_ignored": "goes_to_the_current_device[",
    "copy_between_devices_does_not_wait": "a_copy_between_devices_waits_for_its_source[",
    "copy_between_devices_overtakes_readers": "a_copy_between_devices_waits_for_its_target[",
    "default_device_ignored": "new_tensors_go_to_the_default_device[arange]",
    "dlpack_copies": "a_borrowed_tensor_shares_its_memory[capsule-",
    "deterministic_mode_ignored": "repeat_bit_for_bit[index_add]",
}


@pytest.fixture
def run(monkeypatch):
    """Gives the records of the cases whose id holds a text. What a fault damaged is put back."""
    from proofbook.simulator._device import allocator, queues

    monkeypatch.setattr(gc, "collect", lambda: 0)  # which is slow, with all that the tests import
    monkeypatch.setattr(allocator.of(0), "limit", allocator.CAPACITY)

    def run_in_its_notebook(text, *args, **settings):
        resolve.cache_clear()  # or it would remember an earlier fault as the function itself
        notebook, _, text = text.rpartition("::")
        return run_cases(monkeypatch, notebook or "device_runtime", text, *args, **settings)

    gc.disable()
    yield run_in_its_notebook
    gc.enable()
    torch.sim.set_device(0)
    for index in range(queues.DEVICE_COUNT):
        torch.sim.synchronize(index)


def statuses(records):
    return {status_of(api, record)[0] for record in records for api in record.apis}


def test_every_fault_of_the_runtime_is_listed():
    from proofbook.simulator._faults import RUNTIME_FAULTS

    assert {*CAUGHT_BY, *CAUGHT_WHEN_COMPILED, *CAUGHT_ON_RANKS} == {
        *RUNTIME_FAULTS,
        "deterministic_mode_ignored",
        "host_scalar_sent_to_current_device",
        "number_sent_to_current_device",
    }


@pytest.mark.parametrize(("fault", "text"), CAUGHT_BY.items(), ids=CAUGHT_BY)
def test_a_case_that_passes_and_reaches_the_fault_fails_with_it(run, fault, text):
    with simulator.survey() as survey:
        assert {each.outcome for each in run(text)} == {"passed"}
    assert fault in survey.triggered

    with simulator.plant(fault):
        assert {each.outcome for each in run(text)} == {"failed"}


@pytest.mark.parametrize(
    "text",
    [
        "for_a_side_stream[",
        "as_a_view_of_it_lives[",
        "pinning_copies_a_tensor_once[",
        "it_is_given[",
    ],
)
def test_the_host_passes_for_no_accelerator(run, text):
    assert statuses(run(text, "cpu")) == {"unsupported"}


def test_one_stream_is_unsupported_and_events_still_work_as_on_mps(run, monkeypatch):
    monkeypatch.setattr(torch, "Stream", torch._C.Stream)  # each is the default stream
    monkeypatch.setattr(torch._C, "_accelerator_getStream", lambda _: torch.Stream())
    monkeypatch.delattr(torch.sim, "Stream")

    assert statuses(run("for_another[")) == {"unsupported"}
    assert statuses(run("recording_again_moves_an_event[")) == {"device"}


def test_events_that_only_accept_a_record_are_unsupported(run, monkeypatch):
    monkeypatch.setattr(torch, "Event", torch._C.Event)
    monkeypatch.setattr(torch.sim, "Event", torch.cpu.Event)

    assert statuses(run("before_the_work_is_done[")) == {"unsupported"}


def test_a_cache_that_is_never_emptied_shows_though_it_is_already_large(run):
    with simulator.plant("cache_is_never_emptied"):
        torch.empty(150 << 20, dtype=torch.uint8, device="sim")
        assert statuses(run("what_no_tensor_uses[module]")) == {"wrong"}


def test_no_statistics_are_unsupported_but_statistics_of_zero_are_wrong(run, monkeypatch):
    text = "as_a_view_of_it_lives[accelerator-"
    monkeypatch.setattr(torch.accelerator, "memory_allocated", lambda: 0)
    assert statuses(run(text)) == {"wrong"}

    monkeypatch.setattr(torch._C, "_accelerator_isAllocatorInitialized", lambda: False)
    assert statuses(run(text)) == {"unsupported"}


def test_a_driver_that_cannot_tell_free_memory_is_unsupported_as_on_some_xpus(run, monkeypatch):
    def refuse(device=None):
        raise RuntimeError("The device doesn't support querying the available free memory.")

    monkeypatch.setattr(torch.sim, "mem_get_info", refuse)
    assert statuses(run("taken_and_given_back[")) == {"unsupported"}


def test_another_program_on_the_card_raises_no_alarm(run, monkeypatch):
    others, sound = iter([0, 1 << 30, 0, 0, 0, 1 << 30]), torch.sim.mem_get_info

    def shared(device=None):
        free, total = sound(device)
        return free - next(others, 1 << 29), total

    monkeypatch.setattr(torch.sim, "mem_get_info", shared)
    assert statuses(run("taken_and_given_back[module]")) == {"device"}


@pytest.mark.parametrize(("drift", "status"), [(4096, "skipped"), (0, "wrong")])
def test_the_hosts_own_memory_is_judged_only_if_it_stands_still(run, monkeypatch, drift, status):
    total, calls = psutil.virtual_memory().total, itertools.count()
    monkeypatch.setattr(torch.sim, "mem_get_info", lambda: (2**30 + drift * next(calls), total))
    assert statuses(run("taken_and_given_back[module]")) == {status}


def test_mps_may_read_a_pageable_source_late_but_not_a_freed_one(run):
    declared = read_parameters(PROFILES.find("mps"))["settings"]["known_failures"]
    for fault, outcome in [
        ("pageable_source_not_staged", "known_failure"),
        ("upload_reads_freed_source", "failed"),
    ]:
        with simulator.plant(fault):
            found = run(CAUGHT_BY[fault], known_failures=declared)
        assert {each.outcome for each in found} == {outcome}


def test_a_second_device_is_left_alone_if_the_profile_lists_only_one(run):
    assert statuses(run("it_is_given[", devices=[0])) == {"skipped"}
    assert statuses(run("it_is_given[", devices=[1, 0])) == {"device"}
