"""The profiles whose hardware CI lacks, on the simulator with what their sources say they do.

The checks are the workbook's own, run in this process with the shipped profile's declarations.
"""

import linecache

import pytest
import torch

from proofbook import simulator, start
from proofbook._checking.session import session
from proofbook._profiles.files import read_parameters
from proofbook._profiles.known import KnownFailure
from proofbook._profiles.lookup import NOTEBOOKS, PROFILES
from proofbook._profiles.schema import Profile
from proofbook._records import journal
from proofbook._records.cells import checks_in, is_setup, read_notebook
from proofbook._records.findings import Finding
from proofbook._records.ids import CaseId
from proofbook.errors import CannotRun


def settings_of(name):
    profile = Profile(**read_parameters(PROFILES.find(name)))
    return profile.settings.model_dump(exclude_defaults=True)


@pytest.fixture
def outcomes(monkeypatch):
    """Runs the cases of a check that hold one of the texts, on `sim` in a profile's place."""

    def run(profile, check, *texts):
        check = CaseId(check)
        config = journal.KernelConfig(notebook=check.notebook, selection=texts)
        monkeypatch.setenv(journal.VARIABLE, config.model_dump_json())
        own = {k: v for k, v in settings_of(profile).items() if k in ("dtypes", "known_failures")}
        notebook = read_notebook(NOTEBOOKS.find(check.notebook))
        [last] = [each.cell for each in checks_in(notebook) if each.name == check.function]
        names = {"device": "sim", "settings": own | {"backend": "proofbook.simulator:register"}}
        names["profile"] = None
        for index, cell in enumerate(notebook.cells[: last + 1]):
            if index == last or (is_setup(cell) and "parameters" not in cell.metadata.tags):
                file = f"<{check.notebook} {index}>"
                linecache.cache[file] = (0, None, cell.source.splitlines(True), file)
                exec(compile(cell.source, file, "exec"), names)
        return {each.case: each.outcome for each in session().records[check].values()}

    return run


@pytest.fixture
def refusing(monkeypatch):
    """Makes the simulator's kernels raise `message` for the calls that `when` accepts."""
    simulator.register()
    from proofbook.simulator._device import kernel

    def install(message, when):
        def detour(sound, args, kwargs):
            if when(sound.name, args):
                raise RuntimeError(message)
            return sound(*args, **kwargs)

        monkeypatch.setattr(kernel, "detour", detour)

    return install


@pytest.fixture
def no_float64(monkeypatch):
    simulator.register()
    from proofbook.simulator._device import memory

    def to_device(host, allocate=memory.to_device):
        if host.dtype in (torch.float64, torch.complex128):
            raise TypeError("Cannot convert a MPS Tensor to float64 dtype")
        return allocate(host)

    monkeypatch.setattr(memory, "to_device", to_device)


@pytest.mark.parametrize("profile", ["cuda", "xpu", "mps", "npu"])
def test_each_declaration_names_a_check_of_the_workbook(profile):
    for entry in settings_of(profile).get("known_failures", ()):
        for pattern in map(CaseId, entry.get("check") or entry["accepted"]):
            found = checks_in(read_notebook(NOTEBOOKS.find(pattern.notebook)))
            assert any(CaseId.of(pattern.notebook, c.name).matches(pattern.check) for c in found)


def test_fused_sgd_may_refuse_unlike_layouts_with_a_bare_check(outcomes, refusing):
    refusing(
        "Expected at::native::check_fast_path_restrictions({params, grads}) to be true, but got "
        "false.  (Could this error message be improved?)",
        lambda name, args: name == "_fused_sgd_",
    )
    check = "optimizers::a_fused_step_on_unlike_layouts_is_right_or_refused"
    assert set(outcomes("cuda", check, "[SGD").values()) == {"passed"}


def test_xpus_abort_is_declared_but_a_missing_error_is_not():
    [known] = (KnownFailure(**entry) for entry in settings_of("xpu")["known_failures"])
    assert known.excuses(Finding("crash", "the kernel died of signal SIGABRT (Aborted)", None))
    assert not known.excuses(Finding("wrong_result", "nothing was raised"))


def test_mps_may_flush_subnormals_except_in_float16(outcomes):
    with simulator.plant("subnormals_flushed"):
        found = outcomes("mps", "dtypes::subnormals_are_not_flushed_to_zero")
    assert found == {
        "float64": "skipped",
        "float32": "known_failure",
        "bfloat16": "known_failure",
        "float16": "failed",
    }


@pytest.mark.parametrize(
    "check",
    [
        "map_location_brings_a_file_from_the_device_to_the_host",
        "map_location_is_asked_about_each_storage",
    ],
)
def test_a_storages_tag_may_lack_the_index_as_mpss_does(outcomes, monkeypatch, check):
    tagger = (0, lambda storage: "sim" if storage.device.type == "sim" else None, lambda *_: None)
    registry = [tagger, *torch.serialization._package_registry]
    monkeypatch.setattr(torch.serialization, "_package_registry", registry)
    assert set(outcomes("mps", f"serialization::{check}").values()) == {"passed"}


@pytest.mark.parametrize("profile", ["mps", "npu"])
def test_the_sweep_sends_no_float64_to_a_device_without_it(outcomes, no_float64, profile):
    check = "operators::each_dtype_keeps_its_range_and_precision"
    found = outcomes(profile, check, "[sum-", "[zeros_like-", "[new_ones-", "[double-")
    assert set(found.values()) == {"passed", "skipped"}


def test_invalid_calls_are_not_made_where_making_them_takes_float64(outcomes, no_float64):
    found = outcomes(
        "mps", "operators::invalid_calls_raise", "[amax]", "[cat]", "[sum]", "[narrow]"
    )
    assert (found["amax"], found["narrow"]) == ("skipped", "passed")
    assert "failed" not in found.values()


def test_cudnn_keeps_all_of_a_float32_unless_a_profile_says_otherwise():
    start("cpu", {"switches": {"torch.backends.cudnn.allow_tf32": True}})
    assert torch.backends.cudnn.allow_tf32
    start("cpu", {})
    assert not torch.backends.cudnn.allow_tf32


def test_cudas_switches_are_set_before_any_check():
    switches = settings_of("cuda")["switches"]
    try:
        start("cpu", {"switches": switches})
        assert not torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction
        assert not torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction
    finally:
        start("cpu", {"switches": dict.fromkeys(switches, True)})
    assert torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction


@pytest.mark.parametrize(
    "name",
    ["torch.npu.conv.allow_hf32", "torch.backends.cudnn.alow_tf32", "torch.add", "os.environ"],
)
def test_a_switch_that_is_not_there_is_refused(name):
    with pytest.raises(CannotRun, match=f'"{name}" is not a switch'):
        start("cpu", {"switches": {name: False}})
