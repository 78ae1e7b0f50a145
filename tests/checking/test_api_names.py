"""An API has one name, and a case keeps only the names that it called."""

from unittest import mock

import pytest
import torch

from proofbook import case
from proofbook._checking.apis import canonical, spellings
from recording import record, records


@pytest.mark.parametrize(
    ("spelt", "name"),
    [
        ("torch.nn.parameter.Parameter", "torch.nn.Parameter"),
        ("torch.distributions.normal.Normal.mean", "torch.distributions.Normal.mean"),
        ("torch.optim.adam.Adam.state_dict", "torch.optim.Adam.state_dict"),
        ("torch.autograd.gradcheck.gradcheck", "torch.autograd.gradcheck"),
        ("torch.cuda.memory.empty_cache", "torch.cuda.empty_cache"),
        ("torch.conv2d", "torch.nn.functional.conv2d"),
        ("torch.nn.functional.relu", "torch.nn.functional.relu"),  # which is not torch.relu
        ("torch.backends.cudnn.enabled", "torch.backends.cudnn.enabled"),
        ("torch._utils._flatten_dense_tensors", "torch._utils._flatten_dense_tensors"),
        ("torch.backends.cuda.cufft_plan_cache.size",) * 2,  # reading it needs CUDA
        ("torch.no_such_thing", "torch.no_such_thing"),
        ("onnx:Add", "onnx:Add"),
    ],
)
def test_an_api_has_one_name(spelt, name):
    assert canonical(spelt) == canonical(name) == name


def test_the_other_names_are_known_from_the_shortest():
    found = spellings(["torch.distributions.Normal.mean"])
    assert found == {"torch.distributions.normal.Normal": "torch.distributions.Normal"}


def test_a_record_has_each_name_once():
    def claim():
        assert torch.nn.Parameter(torch.ones(1)).requires_grad

    found = record(claim, "torch.nn.parameter.Parameter", "torch.nn.Parameter")
    assert found.apis == ("torch.nn.Parameter",)


def test_an_attribute_that_a_class_only_annotates_counts_if_it_is_read():
    def reads():
        assert torch.ones(1).storage().dtype == torch.float32

    def does_not():
        assert torch.ones(1).storage().size() == 1

    found = [record(claim, "torch.TypedStorage.dtype").outcome for claim in (reads, does_not)]
    assert found == ["passed", "failed"]


def test_only_the_case_that_names_an_api_in_vain_is_red():
    def claim(function):
        assert function(torch.zeros(1)) == 0

    cases = [
        case("right", apis="torch.sin", function=torch.sin),
        case("wrong", apis="torch.tan", function=torch.sin),
        case("half", apis=["torch.tanh", "torch.sinh"], function=torch.tanh),
    ]
    right, wrong, half = records(claim, cases=cases)
    assert (right.outcome, wrong.cause, half.cause) == ("passed", *["api_not_called"] * 2)
    assert half.message == "the check names torch.sinh, but never calls it"


@pytest.mark.parametrize(
    ("named", "outcome"), [("SGD", "passed"), ("Optimizer", "passed"), ("Adam", "failed")]
)
def test_an_inherited_method_counts_for_the_class_that_it_is_called_on(named, outcome):
    def claim():
        assert torch.optim.SGD([torch.ones(1)]).state_dict()["state"] == {}

    assert record(claim, f"torch.optim.{named}.state_dict").outcome == outcome


def test_a_function_does_not_stand_for_the_method():
    def claim():
        assert torch.cos(torch.zeros(1)) == 1

    assert record(claim, "torch.Tensor.cos").cause == "api_not_called"


def test_an_attribute_counts_if_the_case_is_given_its_name():
    def claim(name):
        assert getattr(torch.ones(2), name) in (1, True)

    cases = [case(n, apis="torch.Tensor.ndim", name=n) for n in ("ndim", "is_leaf")]
    assert [each.outcome for each in records(claim, cases=cases)] == ["passed", "failed"]


def test_the_devices_module_stands_for_torch_cuda():
    def claim(device):
        assert torch.get_device_module(device).device_count() == 1

    assert record(claim, "torch.cuda.device_count").apis == ("torch.cuda.device_count",)


def test_a_method_is_inherited_even_once_its_class_has_wrapped_it():
    class Own(torch.optim.SGD):
        step = torch.optim.SGD.profile_hook_step(torch.optim.SGD.step)  # as its first instance does

    def claim():
        assert torch.optim.SGD([torch.ones(1)]).step() is None

    with mock.patch.object(torch.optim, "Own", Own, create=True):
        assert record(claim, "torch.optim.Own.step").cause == "api_not_called"


def test_only_an_operator_that_writes_stands_for_an_in_place_method():
    def adds():
        assert torch.ones(1) + 1 == 2

    def adds_in_place():
        x = torch.ones(1)
        x += 1
        assert x == 2

    found = [record(claim, "torch.Tensor.add_").outcome for claim in (adds, adds_in_place)]
    assert found == ["failed", "passed"]
