"""What `your_model_on_device` must not take for a fault, and the files that it takes."""

import numpy as np
import pytest
import torch
from nets import CASES, mixed, of
from torch import nn

from proofbook import start
from proofbook._comparing.on_device.rounding import folded, gap
from proofbook.errors import CannotRun
from proofbook.on_device import DeviceCheck


def rounding_otherwise(sound, *args, **kwargs):
    """A sound kernel with another order of summation."""
    result = sound(*args, **kwargs).cpu()
    noise = torch.randn(result.shape, generator=torch.Generator().manual_seed(1))
    return (result + noise * 8 * torch.finfo(result.dtype).eps * result.abs().mean()).to("sim")


@pytest.mark.parametrize(
    ("device", "dtype"),
    [
        ("sim", torch.float32),
        ("sim", torch.float16),
        ("cpu", torch.float32),
        ("cpu", torch.bfloat16),
    ],
)
def test_a_model_in_training_is_green(stage, device, dtype):
    if device == "cpu":
        start("cpu")
    checked = DeviceCheck(mixed(dtype))

    for name in ("forward", "backward", "step"):
        found = stage(checked, name)
        assert found.outcome == "passed", found.message
        assert not [text for text in found.caveats if "only" in text]
    checked.draw_errors_by_layer()


def slope(x):
    return torch.autograd.grad(x.sin().sum(), x, create_graph=True)[0]


@pytest.mark.parametrize("function", [slope, lambda x: x.tanh().cpu()])
def test_a_model_may_take_a_gradient_or_return_to_the_host(stage, function):
    checked = DeviceCheck(of(function, torch.randn(6, 16, requires_grad=True)))

    for name in ("forward", "backward"):
        found = stage(checked, name)
        assert found.outcome == "passed", found.message


@pytest.mark.parametrize(("factor", "outcome"), [(1, "passed"), (2, "failed")])
def test_an_output_that_is_an_array_is_compared(stage, factor, outcome):
    model = of(lambda x: x.cpu().numpy() * (1 if x.is_cpu else factor))

    assert stage(model, "forward").outcome == outcome


def test_a_relu_or_an_argmax_on_the_edge_may_go_either_way(stage, break_):
    def on_the_edge(x, weight):
        nearly_zero = x @ weight - (x.double() @ weight.double()).float()
        return nearly_zero.relu() + x, nearly_zero.argmax(-1)

    break_(mm=rounding_otherwise)
    checked = DeviceCheck(of(on_the_edge, torch.randn(6, 16), torch.randn(16, 16)))

    assert [stage(checked, name).outcome for name in ("forward", "backward")] == ["passed"] * 2


def test_an_activation_that_rounds_each_step_to_16_bits_is_a_caveat(stage, break_):
    break_(gelu=lambda sound, x: x * 0.5 * (1 + torch.erf(x * 0.5**0.5)))

    found = stage(of(nn.GELU(), torch.linspace(-4, 0, 500).half()), "forward")

    assert found.outcome == "passed", found.message
    assert found.caveats == ("more than one rounding to 16 bits is lost in: aten::gelu",)


def test_topk_may_break_a_tie_otherwise_but_not_point_elsewhere(stage, break_):
    def from_the_end(sound, x, *args):
        values, indices = sound(x.flip(-1), *args)
        return values, x.shape[-1] - 1 - indices

    model = of(lambda x: x.topk(3), torch.tensor([[1.0, 0, 1, 2, 0, 1, 1]]))
    break_(topk=from_the_end)
    assert stage(model, "forward").outcome == "passed"

    break_(topk=lambda sound, x, *args: (sound(x, *args)[0], sound(x.flip(-1), *args)[1] - 1))
    assert stage(model, "forward").culprit == "aten::topk"


def test_random_numbers_are_shared_wherever_they_are_drawn(stage):
    def noisy(x):
        return x * torch.randn_like(x) + torch.rand(16).to(x.device)[torch.randperm(16)]

    found = stage(of(noisy), "backward")

    assert (found.outcome, found.caveats) == ("passed", ())


def test_what_a_model_caches_does_not_reach_the_next_run(stage):
    class Caching(nn.Module):
        def __init__(self):
            super().__init__()
            self.tables = {}

        def forward(self, x):
            if not hasattr(self, "ramp"):
                self.ramp = torch.arange(16, device=x.device)
            return x * self.ramp + self.tables.setdefault("first", x.mean(0))

    assert stage(lambda: (Caching(), (torch.randn(6, 16),)), "forward").outcome == "passed"


@pytest.mark.filterwarnings("ignore:.*torch.jit.script")
@pytest.mark.parametrize(
    "make", [lambda: nn.LazyLinear(3), lambda: torch.jit.script(nn.Linear(4, 3))]
)
def test_lazy_and_scripted_modules_are_taken(stage, make):
    assert stage(lambda: (make(), (torch.randn(2, 4),)), "backward").outcome == "passed"


def test_a_stage_that_does_not_apply_is_skipped_with_its_reason(stage):
    checked = DeviceCheck(of(lambda x: x.argsort()), stages="no-compile")

    found = [stage(checked, name) for name in ("forward", "backward", "step", "compile")]

    assert [each.reason for each in found] == [
        "",
        "no output has a gradient",
        "the model has no parameter to train",
        "the stage compile was not chosen",
    ]


def test_given_inputs_take_the_examples_place(stage, break_, tmp_path):
    np.savez(tmp_path / "inputs.npz", x=np.ones((7, 4), np.float32))
    break_(tanh=lambda sound, x: sound(x) * (2 if len(x) == 7 else 1))
    model = CASES / "wrong_backward.py"

    assert stage(model, "forward").outcome == "passed"
    assert stage(DeviceCheck(model, tmp_path / "inputs.npz"), "forward").culprit == "aten::tanh"


@pytest.mark.parametrize(
    ("arrays", "said"),
    [({"y": np.ones((2, 4), np.float32)}, 'lacks "x"'), ({"x": np.ones(3, np.float32)}, "raised")],
)
def test_inputs_that_do_not_fit_cannot_run(tmp_path, arrays, said):
    np.savez(tmp_path / "inputs.npz", **arrays)

    with pytest.raises(CannotRun, match=said):
        DeviceCheck(CASES / "wrong_backward.py", tmp_path / "inputs.npz")


def test_a_folded_tensor_still_shows_one_wrong_element():
    values = torch.randn(300_000)
    wrong = values.index_fill(0, torch.tensor(299_999), 9)

    assert folded(values).numel() < 10_000
    assert gap(folded(wrong), folded(values)).worst > 0.1


def test_a_mask_does_not_make_every_error_look_small():
    right = torch.tensor([1.0, 2, torch.finfo().min, -torch.inf])

    assert gap(right * torch.tensor([1.01, 1, 1, 1]), right).worst > 1e-3


def test_a_model_that_works_on_the_host_proves_nothing_of_the_device(stage):
    found = stage(of(lambda x: x.cpu().tanh().to(x.device), torch.randn(6, 16)), "forward")

    assert not found.on_device
    assert "the model computes nothing on the device" in found.caveats


def test_leaving_out_compile_leaves_out_its_backward_pass(stage):
    checked = DeviceCheck(of(torch.tanh, torch.randn(6, 16)), stages="no-compile")

    assert stage(checked, "compile_backward").message == "the stage compile_backward was not chosen"


def test_a_model_that_dynamo_leaves_to_eager_is_not_called_compiled_or_wrong(stage):
    found = stage(lambda: (nn.GRU(4, 3), (torch.randn(5, 2, 4),)), "compile")

    assert found.outcome == "skipped"
    assert "leaves the whole model to eager" in found.reason
