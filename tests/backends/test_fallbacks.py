import os
import subprocess
import sys
import warnings
from contextlib import contextmanager

import pytest
import torch
from torch.nn import functional as F

from proofbook import start
from proofbook._backends import fallbacks
from proofbook._backends.fallbacks import announced_fallbacks, watching_fallbacks
from proofbook._backends.state import Observed, current

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="stderr is read on Linux only")


@pytest.fixture(autouse=True)
def on_sim(monkeypatch):
    start("sim", {"backend": "proofbook.simulator:register"})
    monkeypatch.setattr(fallbacks, "_history", fallbacks.History())


def seen_in(work):
    current.observed = Observed()
    with warnings.catch_warnings(record=True), watching_fallbacks():
        work()
    return current.observed.fallbacks


def values(dtype=torch.float32):
    return torch.tensor([1.5, 2.5, 3.5], dtype=dtype).to("sim")


@contextmanager
def operator(kernel, name="made::sin"):
    """An operator of the device with this kernel. aten's `sin` is the same one on the host."""
    library = torch.library.Library("made", "FRAGMENT")
    library.define(f"{name.removeprefix('made::')}(Tensor x) -> Tensor")
    library.impl(name, kernel, "PrivateUse1")
    try:
        yield getattr(torch.ops.made, name.removeprefix("made::"))
    finally:
        library._destroy()


SILENT = {
    "calls itself": lambda x: x.cpu().sin().to("sim"),
    "copies into a result": lambda x: torch.empty_like(x).copy_(x.cpu().sin()),
    "copies into a host buffer": lambda x: torch.empty(3).copy_(x).sin_().to("sim"),
    "casts on the device first": lambda x: x.double().cpu().sin().to("sim").float(),
    "other operators": lambda x: (x.cpu() - torch.pi / 2).cos().to("sim") * 1,
    "numpy": lambda x: torch.from_numpy(x.cpu().numpy() * 2).to("sim"),
    "lists": lambda x: torch.tensor([2 * each for each in x.tolist()], device="sim"),
    "piece by piece": lambda x: torch.stack([(each * 1).cpu().cos().to("sim") for each in x]),
    "on a selection": lambda x: x[x > 2].cpu().cos().to("sim"),
    "from nothing": lambda x: torch.ones(3).sin().to("sim"),
}
NATIVE = {
    "in a wider dtype": lambda x: x.double().sin().float(),
    "with a constant from the host": lambda x: x.sin() * torch.ones(3).cumsum(0).to("sim"),
    "with a shape from meta": lambda x: x.sin().view(x.to("meta").sin().shape),
    "after a look at a value": lambda x: x.sin() * x.max().item(),
    "with a factor that the host works out from a norm": lambda x: (
        x * x.abs().sum().cpu().log2().ceil().to("sim")
    ),
    "after a look at the operand": lambda x: x.sin() if x.cpu().isfinite().all() else x,
}


@pytest.mark.parametrize("how", SILENT)
def test_a_silent_fallback_is_seen_every_time(how):
    with operator(SILENT[how]) as op:
        assert [seen_in(lambda: op(values())) for _ in range(2)] == [{"made::sin"}] * 2


@pytest.mark.parametrize("how", NATIVE)
def test_a_kernel_that_computes_on_the_device_is_no_fallback(how):
    with operator(NATIVE[how]) as op:
        assert seen_in(lambda: op(values())) == set()


def test_a_fallback_is_seen_in_a_backward_pass_and_in_a_case_that_fails():
    with operator(SILENT["calls itself"]) as op:
        x = values().requires_grad_()
        x.register_hook(op)
        assert seen_in(lambda: x.sum().backward()) == {"made::sin"}
        with pytest.raises(ZeroDivisionError):
            seen_in(lambda: [op(values()), 1 / 0])
        assert current.observed.fallbacks == {"made::sin"}


def reads(x):
    return x[0].item(), x.cpu(), x.tolist(), bool(x[0]), float(x[1]), x.to("cpu", torch.float64)


def test_reading_values_and_judging_them_on_the_host_is_no_fallback():
    def work():
        reads(values())
        torch.func.jvp(lambda x: 2 * x, (values(),), (values(),))
        values().cpu().half().sum().double().to("sim")
        lengths = torch.tensor([3]).to("sim"), torch.tensor([1]).to("sim")
        F.ctc_loss(torch.zeros(3, 1, 2).to("sim"), torch.tensor([[1]]).to("sim"), *lengths)

    assert seen_in(work) == set()


def test_torchs_own_fallback_counts_for_an_operator_but_not_for_item():
    script = """if True:
        import torch, proofbook
        from proofbook._backends.fallbacks import watching_fallbacks
        from proofbook._backends.state import observed
        proofbook.start("lazy", {"backend": "torch._lazy.ts_backend:init"})
        x = torch.ones(3).to("lazy")
        with watching_fallbacks():
            x[0].item(), x.cpu(), x.tolist(), bool(x[0]), (x + x).cpu(), x.lgamma()
        print(observed().fallbacks)"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (ran.stdout.splitlines()[-1], ran.stderr) == ("{'aten::lgamma'}", "")


WORDINGS = {
    "torchvulkan [WARNING]: index_select on a 0-dim tensor runs on the CPU.": "aten::index_select",
    "This gather can't run on the Vulkan device. Falling back to CPU.": "aten::gather",
    "Vulkan device does not support BFloat16. Falling back to CPU.": "unknown",
    "Source and destination are on different Vulkan devices. Copying through the CPU.": "unknown",
    "CPU fallback for aten::erf": "aten::erf",
    "No kernel for aten::erf, offloading to CPU": "aten::erf",
    "[NOT IMPLEMENTED]: Silent fallback detected for operation: aten::erf.out": "aten::erf",
    "kernel [gcd.out] is not supported by NPU currently.Now this kernel is running on CPU.": (
        "aten::gcd"
    ),
    "[W1014 17:17:24.99 compiler_depend.ts:250] Warning: adaptive_max_pool3d.out is not supported "
    "by NPU currently. Now this kernel is running on CPU. (function at::operator())": (
        "aten::adaptive_max_pool3d"
    ),
    "CAUTION: The operator aten::logit, aten::logit_ and aten::logit.out is currently not "
    "supported on the NPU backend. Now it will fallback to run on the CPU": "aten::logit",
    "The operator 'aten::linalg_qr.out' is not currently supported on the MPS backend and will "
    "fall back to run on the CPU. This may have performance implications.": "aten::linalg_qr",
    "MPS: median op is supported natively starting from macOS 13.0. Falling back on CPU.": (
        "aten::median"
    ),
    "Aten Op fallback from XPU to CPU happends. This may have performance implications.": "unknown",
    "The operator 'aten::linalg_eig.out on the XPU backend is falling back to run on the CPU.": (
        "aten::linalg_eig"
    ),
    "kernel [complex_out] is not supported by NPU currently. Now this kernel is running on CPU.": (
        "aten::complex"
    ),
    "kernel [ArgSort] can not support int64 on AiCore, Now this kernel is running on AiCpu.": None,
    "The operator 'aten::_local_scalar_dense' will fall back to run on the CPU.": None,
    "linalg.lu: LU without pivoting is not implemented on the CPU": None,
    "This kernel cannot run on the CPU, and will not fall back to the CPU.": None,
    "The operator is running on AI CPU.": None,
    "Falling back to the math kernel.": None,
}


@pytest.mark.parametrize("text", WORDINGS)
def test_each_backends_wording_is_understood(text):
    assert announced_fallbacks([f"UserWarning: {text}"]) == {WORDINGS[text]} - {None}


def test_what_torch_says_once_a_process_is_heard_in_every_case_and_passed_on():
    def case():
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            with watching_fallbacks():
                torch.tensor([1j]).to(torch.float32)
        return ["discards the imaginary part" in str(each.message) for each in caught]

    assert [case(), case()] == [[True], [True]]
    assert not torch.is_warn_always_enabled()


def through_warnings(text):
    warnings.warn(text, stacklevel=1)


def through_stderr(text):
    os.write(2, f"[W1014 17:17:24.99 file.cpp:1] Warning: {text}\n".encode())


def announcing(say, text, *, key=lambda x: "once", when=lambda x: True):
    """A kernel whose work on the host no profiler sees, and which says so once for each key."""
    said = set()

    def kernel(x):
        if when(x) and key(x) not in said:
            said.add(key(x))
            say(text)
        return x.clone()

    return kernel


@pytest.mark.parametrize("say", [through_warnings, pytest.param(through_stderr, marks=linux_only)])
@pytest.mark.parametrize("key", [lambda x: "once", lambda x: x.dtype], ids=["once", "by dtype"])
@pytest.mark.parametrize("text", ["made::spin runs on the CPU.", "Falling back to CPU."])
def test_a_fallback_that_is_announced_once_holds_for_that_operator(say, key, text):
    with operator(announcing(say, text, key=key), "made::spin") as op:
        for dtype in [torch.float32, torch.float16] * 2:
            assert "made::spin" in seen_in(lambda dtype=dtype: op(values(dtype)))
    assert seen_in(lambda: values().cos()) == set()


def test_a_fallback_that_is_announced_once_for_a_dtype_holds_for_that_dtype():
    with operator(announcing(through_warnings, "No BFloat16 here. Falling back to CPU.")) as op:
        assert seen_in(lambda: op(values(torch.bfloat16)))
    assert seen_in(lambda: values(torch.bfloat16).cos()) == {"aten::cos"}
    assert seen_in(lambda: values(torch.bfloat16)[1:].cpu().cos()) == set()
    assert seen_in(lambda: values().cos()) == set()


def test_a_backend_that_repeats_itself_is_believed_when_it_is_silent():
    text, each_time = "made::sin of a 0-dim tensor runs on the CPU.", lambda x: object()
    with operator(
        announcing(through_warnings, text, key=each_time, when=lambda x: not x.dim())
    ) as op:
        assert [seen_in(lambda: op(values()[0])) for _ in range(2)] == [{"made::sin"}] * 2
        assert seen_in(lambda: op(values())) == set()


@linux_only
def test_stderr_is_heard_between_cases_too(capfd):
    seen_in(values)
    through_stderr("kernel [polar] is not supported. Now this kernel is running on CPU.")
    assert seen_in(lambda: values().cos()) == set()
    assert seen_in(lambda: torch.polar(values(), values())) == {"aten::polar"}


SPEAKS = """if True:
    import os, sys
    from proofbook._backends.fallbacks import watching_fallbacks
    from proofbook._backends.state import observed
    with watching_fallbacks():
        os.write(2, b"aten::sinc is running on CPU.\\n")
        if sys.argv[1:]:
            os._exit(3)
    print(observed().fallbacks)"""


@linux_only
def test_stderr_still_reaches_a_pipe():
    ran = subprocess.run([sys.executable, "-c", SPEAKS], capture_output=True, text=True, check=True)
    assert (ran.stdout, ran.stderr) == ("{'aten::sinc'}\n", "aten::sinc is running on CPU.\n")


@linux_only
def test_a_file_still_holds_the_last_words_of_a_crash(tmp_path):
    with (tmp_path / "stderr").open("ab") as file:
        assert subprocess.run([sys.executable, "-c", SPEAKS, "die"], stderr=file).returncode == 3
    assert (tmp_path / "stderr").read_text() == "aten::sinc is running on CPU.\n"


def test_tensors_can_be_swapped_under_watch_and_nothing_seen_is_lost():
    first, second = values(), torch.zeros(3).to("sim")
    with operator(SILENT["calls itself"]) as op:
        seen = seen_in(lambda: [op(first), torch.utils.swap_tensors(first, second)])
    assert (seen, first.tolist()) == ({"made::sin"}, [0, 0, 0])


def test_a_check_that_stops_the_watch_with_its_own_profiler_does_not_pass():
    def work():
        with torch.profiler.profile():
            values().sin()

    with pytest.raises(RuntimeError, match=r"profiler of its own|already enabled"):
        seen_in(work)
