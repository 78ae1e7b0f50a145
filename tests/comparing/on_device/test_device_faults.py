"""Faults of a device, and of a model on it, that `your_model_on_device` must name."""

import pytest
import torch
from nets import CASES, Mixed, culprits, mixed, of
from torch import nn

from proofbook import simulator, start
from proofbook.on_device import DeviceCheck


def missing(sound, *args, **kwargs):
    raise NotImplementedError(
        f"Could not run 'aten::{sound.name}.out' with arguments from the 'sim' backend."
    )


def too_large(sound, *args, **kwargs):
    result = sound(*args, **kwargs)
    return (result.cpu().double() * 1.01).to(result.dtype).to("sim")


def falling_back(sound, x):
    return sound.op(x.cpu()).to("sim")


def test_every_missing_operator_is_listed_in_one_run(stage, break_):
    names = ["convolution", "relu_", "gelu", "gelu_backward", "convolution_backward"]
    break_(**dict.fromkeys(names, missing))
    checked = DeviceCheck(mixed())

    found = stage(checked, "backward")

    assert culprits(found) == [f"aten::{name}.out" for name in names]
    assert all(each.cause == "unsupported" and each.reproducer for each in found.findings)
    assert "the gradient of conv (Conv2d)" in found.findings[-1].message
    assert "self.norm(self.conv(x))" in found.findings[-1].message
    assert checked.operators().count("missing") == len(names)


def test_a_wrong_operator_is_found_behind_a_missing_one(stage, break_):
    break_(convolution=missing, gelu=too_large)

    assert culprits(stage(mixed(), "forward")) == ["aten::convolution.out", "aten::gelu"]


def test_a_write_that_the_host_makes_reaches_the_views_base(stage, break_):
    def shifted(x):
        x[1:, ::2].exp_()
        return x * 2

    break_(exp_=missing)

    assert culprits(stage(of(shifted), "forward")) == ["aten::exp_.out"]


def test_fallbacks_are_counted_and_are_not_red(stage, break_):
    break_(sin=falling_back)
    checked = DeviceCheck(of(lambda x: x.sin().sin().cos().sin()))

    found = stage(checked, "forward")

    assert (found.outcome, found.fallbacks) == ("passed", ("aten::sin",))
    assert checked.operators().splitlines()[1].split() == ["aten::sin", "falls", "back", "3"]


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
@pytest.mark.parametrize("operator", ["convolution", "gelu"])
def test_one_percent_is_named_in_any_precision(stage, break_, operator, dtype):
    break_(**{operator: too_large})

    [found] = stage(mixed(dtype), "forward").findings

    assert (found.cause, found.culprit) == ("wrong_result", f"aten::{operator}")
    assert "nets.py, line" in found.message
    with pytest.raises(AssertionError):
        exec(found.reproducer, {})


@pytest.mark.parametrize(
    ("fault", "name", "culprit"),
    [
        ("running_variance_biased", "forward", "aten::native_batch_norm"),
        ("dropout_gradient_unscaled", "backward", "aten::native_dropout_backward"),
        ("foreach_skips_last_tensor", "step", "aten::_foreach_addcdiv_.ScalarList"),
    ],
)
def test_a_fault_of_training_is_named_in_its_stage(stage, fault, name, culprit):
    with simulator.plant(fault):
        assert culprits(stage(mixed(), name)) == [culprit]


def test_dropout_that_does_not_scale_is_wrong_whatever_it_draws(stage, break_):
    def unscaled(sound, x, p, train):
        result, mask = sound(x, p, train)
        return result * (1 - p), mask

    break_(native_dropout=unscaled)

    assert culprits(stage(of(nn.Dropout(0.1)), "forward")) == ["aten::native_dropout"]


def test_a_wrong_backward_of_a_function_is_named_with_its_line(stage):
    checked = DeviceCheck(CASES / "wrong_backward.py")

    assert stage(checked, "forward").outcome == "passed"
    [found] = stage(checked, "backward").findings
    assert found.culprit == "Double.backward"
    assert "wrong_backward.py, line 13" in found.message


def test_a_tensor_left_on_the_host_is_traced_to_its_line(stage):
    [found] = stage(CASES / "host_tensor.py", "forward").findings

    assert (found.cause, found.culprit) == ("exception", "aten::add.Tensor")
    assert "torch.arange(4.0)" in found.message
    assert "device=" in found.workaround


def test_code_that_depends_on_the_device_is_red_with_no_operator_blamed(stage):
    def build():
        odd = of(lambda x: x * (1 if x.is_cpu else 1.001))()[0]
        return nn.Sequential(nn.Linear(16, 16), odd, nn.Tanh()), (torch.randn(6, 16),)

    [found] = stage(build, "forward").findings

    assert (found.cause, found.culprit) == ("wrong_result", None)
    assert "at 1 (Applied)" in found.message


def test_an_error_outside_any_operator_keeps_what_was_found_before(stage, break_):
    break_(sin=missing)

    found = stage(of(lambda x: torch.from_numpy(x.sin().numpy())), "forward")

    assert culprits(found) == ["aten::sin.out", None]
    assert "may need more operators" in found.caveats[0]


def test_an_overflow_is_red_though_the_host_agrees(stage):
    x = torch.full((2, 4), 300.0).half()

    [found] = stage(of(lambda x: x * x / (x * x).sum(), x), "forward").findings

    assert "not finite in torch.float16" in found.message


def test_a_saved_program_still_names_the_module_and_the_line(stage, break_, tmp_path):
    program = torch.export.export(Mixed().eval(), (torch.randn(4, 3, 8, 8),))
    torch.export.save(program, tmp_path / "model.pt2")
    checked = DeviceCheck(tmp_path / "model.pt2")
    assert stage(checked, "backward").outcome == "passed"
    break_(convolution=too_large)

    [found] = stage(checked, "forward").findings

    assert found.culprit == "aten::convolution"
    assert "conv (Conv2d)" in found.message
    assert "self.norm(self.conv(x))" in found.message


def test_a_compiler_that_changes_a_result_is_named(stage):
    start("cpu", {"compiler": "nets:off_by_a_little"})

    assert culprits(stage(of(torch.tanh), "compile")) == ["nets:off_by_a_little"]
    assert culprits(stage(of(torch.tanh), "compile_backward")) == ["nets:off_by_a_little"]


def test_a_fault_of_eager_is_not_charged_to_the_compiler(stage, break_):
    break_(tanh=too_large)

    found = stage(of(torch.tanh), "compile")

    assert (found.outcome, found.reason) == (
        "skipped",
        "it is wrong just as eager is on this device",
    )


def test_inductor_reads_rows_that_it_has_overwritten(stage):
    start("cpu")

    assert culprits(stage(CASES / "compile_shift.py", "compile")) == ["inductor"]


@pytest.mark.parametrize(("gain", "named"), [(1, False), (1.01, True)])
def test_fused_attention_is_judged_though_the_host_lacks_its_kernel(stage, break_, gain, named):
    fused = torch.ops.aten._scaled_dot_product_efficient_attention
    plain = nn.functional.scaled_dot_product_attention

    def kernel(sound, *args):
        result = (plain(*(x.cpu() for x in args[:3]), is_causal=True) * gain).to("sim")
        return result, *(result.clone() for _ in range(3))

    def attention(x):
        if x.is_cpu:
            return plain(x, x, x, is_causal=True)
        return fused(x, x, x, None, False, 0.0, True)[0]

    break_(**{fused.__name__: kernel})

    found = stage(of(attention, torch.randn(1, 2, 5, 8)), "forward")

    assert culprits(found) == [fused.default.name()] * named
    assert not [text for text in found.caveats if "judged only" in text]
