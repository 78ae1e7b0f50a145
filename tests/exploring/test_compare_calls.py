import copy
import functools
import random
import warnings

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from proofbook import compare, sample, simulator, start
from proofbook._checking.session import session

STRIDES = "strided_input_misread"
BIAS = torch.tensor([0.5, -1.5, 2.0])


class Scaled(torch.nn.Module):
    def forward(self, x):
        return x.relu() * 2


SCALED = Scaled()


def shifted(x, by=2):
    return F.relu(x) + BIAS * by


def pasted(text, **notebook):
    exec(compile(text, "<pasted>", "exec"), notebook)
    [record] = list(session().records.values())[-1].values()
    return record


def test_a_difference_has_its_culprit_and_a_reproducer_that_fails_by_itself():
    x = sample(3, 4).t()
    assert compare(shifted, x).verdict == "agrees"

    found = compare(shifted, x).with_fault(STRIDES)

    assert (found.verdict, found.culprit, bool(found)) == ("differs", "aten::relu", False)
    assert found.expected.equal(shifted(x)) and not found.got.equal(found.expected)
    assert found.operators == ("aten::relu", "aten::mul.Tensor", "aten::add.Tensor")
    with pytest.raises(AssertionError):
        exec(found.reproducer, {})
    assert compare(shifted, x) and not session().records


@pytest.mark.parametrize(
    ("fault", "function", "arguments"),
    [
        ("fill_damages_base", torch.Tensor.fill_, lambda: (sample(3, 4, form="sliced"), 1)),
        ("inplace_write_lost", lambda x: [x.mul_(2)][:0], lambda: (sample(3, 4).t(),)),
        ("matmul_has_10_bit_mantissa", torch.mm, lambda: (sample(8, 8), sample(8, 8))),
        ("bfloat16_cast_truncates", torch.Tensor.bfloat16, lambda: (sample(16),)),
        ("argmax_takes_last_tie", torch.argmax, lambda: (torch.tensor([2.0, 1.0, 2.0]),)),
        ("stable_sort_reverses_ties", lambda x: x.sort(stable=True), lambda: (torch.ones(3),)),
    ],
)
def test_it_sees_faults_in_writes_precision_and_defined_ties(fault, function, arguments):
    assert compare(function, *arguments()).with_fault(fault).verdict == "differs"


def test_a_jagged_operand_is_judged_piece_by_piece():
    x = torch.nested.nested_tensor([sample(2, 3), sample(4, 3)], layout=torch.jagged)

    found = compare(torch.add, x, x, alpha=2)

    assert found.verdict == "agrees" and "nested float32 of 2 tensors" in str(found)
    assert found.with_fault("alpha_ignored").verdict == "differs"
    with pytest.raises(ValueError, match="only dense tensors"):
        found.across()


def test_gradients_count_if_an_argument_requires_one(break_):
    break_(threshold_backward=lambda sound, *args, **kwargs: sound(*args, **kwargs) * 2)
    x = sample(5)

    assert compare(torch.relu, x)
    assert compare(torch.relu, x.requires_grad_()).culprit == "aten::threshold_backward"
    assert x.grad is None


def test_the_gradients_that_a_function_leaves_count(break_):
    layer = torch.nn.Linear(4, 2)

    def step(x):
        (loss := layer(x).sigmoid().sum()).backward()
        return loss

    assert compare(step, sample(3, 4).requires_grad_()) and layer.bias.grad is None
    break_(sigmoid_backward=lambda sound, *args, **kwargs: sound(*args, **kwargs) * 2)
    assert compare(step, sample(3, 4)).verdict == "differs"


def test_every_row_of_a_batch_norm_counts(break_):
    def last_row_off(sound, *args, **kwargs):
        result, *rest = sound(*args, **kwargs)
        return torch.cat([result[:-1], result[-1:] + 1]), *rest

    break_(native_batch_norm=last_row_off)
    rest = *[None] * 4, True, 0.1, 1e-5, False

    assert compare(torch.batch_norm, sample(3, 4), *rest).verdict == "differs"


def test_rounding_is_allowed_but_a_huge_element_excuses_no_other(break_):
    a, b = sample(16, 4096) * 100, sample(4096, 16)
    break_(mm=lambda sound, a, b: sound(a.double(), b.double()).float())
    assert not torch.allclose(a @ b, (a.double() @ b.double()).float(), 1.3e-6, 1e-5)
    assert compare(torch.mm, a, b)

    break_(cumsum=lambda sound, *args, **kwargs: sound(*args, **kwargs) + 0.01)
    x = torch.cat([sample(15), torch.tensor([1e9])])
    assert compare(torch.cumsum, x, 0).verdict == "differs"


def test_an_open_choice_is_no_difference(break_):
    def last_first(sound, x, *args, **kwargs):
        values, indices = sound(x.flip(0), *args, **kwargs)
        return values, len(x) - 1 - indices

    break_(topk=last_first)
    x = torch.tensor([2.0, 1.0, 2.0])

    assert compare(torch.topk, x, 1)
    assert "breaks ties" in compare(lambda x: x.topk(1).indices + 1, x).reason


@pytest.mark.parametrize(
    ("why", "function"),
    [
        ("random numbers", F.dropout),
        ("random numbers", torch.random.fork_rng([])(torch.rand_like)),
        ("each time", lambda x: x + np.random.default_rng().random()),
        ("nothing has written", torch.empty_like),
        ("none of its work", lambda x: x),
        ("none of its work", lambda x: x.t().cpu().sin().to(x.device)),
        ("none of its work", lambda x: torch.from_numpy(x.cpu().numpy() * 2).to(x.device)),
        ("none of its work", lambda x: x.t().cpu().numpy().sum()),
        ("names the device", lambda x: x.to("sim").sin()),
        ("of the host's beside", lambda x: x + torch.ones(4)),
        ("the host raises RuntimeError", lambda x: x @ x),
        ("only on the host", lambda x: x.tensor_split(x.new_ones(1).long())),
        ("all NaN", lambda x: (x - 99).sqrt()),
        ("no tensor", lambda x: x.sin().dtype),
        ("cannot be compared", lambda x: (x.sin(), iter(x))),
    ],
)
def test_it_does_not_agree_where_it_could_not_judge(why, function):
    found = compare(function, sample(3, 4))

    assert (found.verdict, bool(found)) == ("not judged", False)
    assert why in found.reason and "agrees" not in repr(found)


def test_a_number_may_be_the_result_but_not_a_tensor_of_the_hosts(monkeypatch):
    assert compare(torch.allclose, sample(3), sample(3))

    sound = torch.sin
    monkeypatch.setattr(torch, "sin", functools.wraps(sound)(lambda x: sound(x).cpu()))
    assert "it is on the host" in repr(compare(torch.sin, sample(3)))


def test_values_below_the_tolerance_prove_nothing(break_):
    break_(sin=lambda sound, x: torch.zeros_like(x))

    assert "as large as its values" in compare(torch.sin, sample(4) * 1e-7).reason


def test_on_the_host_it_declines_and_its_check_asks_float64():
    start("cpu")
    found = compare(torch.cumsum, sample(3, 4), 0)

    assert found.verdict == "not judged" and "agrees" not in repr(found)
    assert pasted(found.as_check()).outcome == "passed"
    assert pasted(compare(torch.neg, torch.arange(3)).as_check()).outcome == "skipped"


def test_an_error_of_the_devices_is_an_answer_and_stays_text(break_):
    def refuses(sound, x):
        raise NotImplementedError("<img src=x> `no` | $sin$")

    break_(sin=refuses)
    found = compare(lambda x: x.cos().sin(), sample(3))

    assert (found.verdict, found.culprit) == ("raises", "aten::sin")
    assert "<img" not in "".join(markdown for markdown, _ in found._page().blocks)


def test_a_fallback_qualifies_the_agreement(break_):
    def announces(sound, x):
        warnings.warn(
            "The operator 'aten::erfinv' is not currently supported on the NPU backend and will "
            "fall back to run on the CPU.",
            stacklevel=1,
        )
        return sound(x)

    break_(erfinv=announces)
    found = compare(torch.erfinv, torch.tensor([0.5]))

    assert found and found.fallbacks == ("aten::erfinv",)
    assert "agrees with the host, with a CPU fallback" in repr(found)


def test_operands_modules_and_generators_are_left_as_they_were():
    x, norm, own = sample(4, 3).t(), torch.nn.BatchNorm1d(4), torch.Generator()

    def state():
        drawn = [torch.get_rng_state(), torch.sim.get_rng_state(), own.get_state()]
        values = [x, *norm.state_dict().values(), *drawn]
        return [each.tolist() for each in values], np.random.get_state()[1:3][1], random.getstate()

    def draws(x):
        torch.set_default_dtype(torch.float64)
        return torch.rand_like(x) + random.random() + np.random.rand()

    torch.manual_seed(5)
    before = copy.deepcopy(state())
    found = [compare(each, x) for each in (norm, norm.forward, lambda y: norm(y.mul_(2)), x.add_)]
    compare(draws, x)
    compare(torch.bernoulli, x.sigmoid(), generator=own)
    compare(torch.Tensor.relu_, x).with_fault(STRIDES).as_check()

    assert all(found) and "running_mean, afterwards" in repr(found[0])
    assert state() == before
    assert torch.get_default_dtype() == torch.float32 and norm.weight.is_cpu


def test_across_finds_the_layouts_that_fail_in_integers_too():
    with simulator.plant(STRIDES):
        table = compare(torch.abs, sample(3, 4) / 10).across(dtypes=[torch.float16, torch.int8])

    wrong = {key for key, each in table.items() if not each}
    assert wrong == {(x, d) for x in ("transposed", "sliced") for d in (torch.float16, torch.int8)}
    assert len(table) == 8 and not table
    with pytest.raises(ValueError, match='Did you mean "sliced"'):
        compare(torch.abs, sample(3)).across(layouts=["slised"])


@pytest.mark.parametrize(
    ("function", "notebook"),
    [
        (torch.relu, {}),
        (torch.Tensor.abs, {}),
        (shifted, {}),
        ([lambda x: x.abs() - 1, lambda x: x.abs() + 1][1], {}),
        (torch.nn.Sequential(torch.nn.ReLU(), torch.nn.Linear(3, 2)).eval(), {}),
        (SCALED, {"SCALED": SCALED}),
    ],
)
def test_the_printed_check_passes_and_catches_the_fault(function, notebook):
    text = compare(function, sample(3, 40).t()).with_fault(STRIDES).as_check()

    assert pasted(text, **notebook).outcome == "passed"
    start("sim")
    with simulator.plant(STRIDES):
        record = pasted(text, **notebook)
    assert (record.outcome, record.cause) == ("failed", "wrong_result")
    assert record.culprit in ("aten::relu", "aten::abs.out")


def test_the_printed_check_keeps_values_that_drawn_ones_cannot_replace():
    x = sample(100, form="extreme")
    with simulator.plant("relu_drops_nan"):
        assert pasted(compare(torch.relu, x).as_check()).outcome == "failed"
    with pytest.raises(ValueError, match="Assign each to a variable"):
        compare(Scaled(), x).as_check()
