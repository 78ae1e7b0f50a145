import cProfile
import warnings
from functools import partial

import pytest
import torch

from proofbook import (
    assert_matches,
    case,
    check,
    known_bug,
    raises,
    requires,
    sample,
    start,
    summary,
    warns,
)
from proofbook._checking.summary import NotebookFailed
from proofbook.errors import CannotRun
from recording import record, records


def is_positive(x):
    assert x > 0


def test_cases_are_the_product_of_the_axes():
    def claim(n, dtype, shape):
        assert n

    cases = [case("one", n=1, apis=["onnx:Add"]), case("zero", n=0)]
    found = records(claim, cases=cases, dtype=[torch.half], shape=[(2, 3), ()])
    assert [(r.case, r.outcome) for r in found] == [
        ("one-float16-2x3", "passed"),
        ("one-float16-()", "passed"),
        ("zero-float16-2x3", "failed"),
        ("zero-float16-()", "failed"),
    ]
    assert (found[0].dtype, found[0].apis) == ("float16", ("onnx:Add",))


@pytest.mark.parametrize(
    ("axes", "message"),
    [({"n": []}, "no case"), ({"n": [1, "1"]}, "2 cases have the id"), ({"n": "ab"}, "must list")],
)
def test_bad_axes_are_refused(axes, message):
    with pytest.raises((ValueError, TypeError), match=message):
        check(**axes)(is_positive)


def test_a_failed_assert_shows_its_operands_and_evaluates_them_once():
    calls = []

    def claim():
        x = [1, 2]
        assert x and (calls.append(1) or len(x)) == x[0] + 2, "why"

    message = record(claim).message
    assert "why" in message and "x[0] + 2 is 3" in message
    assert calls == [1]


def test_what_counts_as_an_assertion():
    def nothing():
        torch.ones(1)

    def constant():
        assert True

    def unreached():
        for item in []:
            assert item

    def generator():
        yield
        assert torch

    def in_helper():
        is_positive(1)

    def by_torch():
        torch.testing.assert_close(1, 1)

    excuse = known_bug("anything", error=".", torch=">=2")
    for empty in (nothing, constant, unreached, generator):
        found = record(empty, known=excuse)
        assert (found.outcome, found.cause) == ("failed", "no_assertion")
    assert record(in_helper).outcome == record(by_torch).outcome == "passed"


@pytest.mark.parametrize(
    ("api", "called"),
    [
        *[(api, True) for api in ("torch.sin", "torch.Tensor.sin", "torch.mul", "torch.Tensor.T")],
        *[(api, True) for api in ("torch.nn.ReLU", "torch.nn.functional.relu", "torch.no_grad")],
        *[(api, False) for api in ("torch.cos", "torch.add", "torch.sum", "torch.Tensor.numpy")],
        *[(api, False) for api in ("torch.nn.Tanh", "torch.fx.Graph.lint", "torch.no_such_thing")],
    ],
)
def test_a_check_must_call_what_it_names(api, called):
    def claim():
        set().add(sum([1 + 1]))
        if not torch:
            torch.cos(torch.fx.Graph().lint())
        with torch.no_grad():
            assert_matches(torch.nn.ReLU()(torch.zeros(1, 1).sin().T * 2), [[0]])

    assert record(claim, api).cause == (None if called else "api_not_called")


def test_cases_may_share_the_apis_out_but_not_leave_one():
    def shared(op):
        assert op(torch.zeros(1)) >= 0

    def short(op):
        assert op(torch.zeros(1)) >= 0

    found = records(shared, "torch.sin", "torch.cos", op={"a": torch.sin, "b": partial(torch.cos)})
    assert [r.apis for r in found] == [("torch.sin",), ("torch.cos",)]
    assert "torch.cos" in record(short, "torch.sin", "torch.cos", op=[torch.sin]).message


def test_global_state_does_not_reach_the_next_case():
    drawn = []

    def claim(n):
        assert torch.get_default_dtype() == torch.float32 and torch.is_grad_enabled()
        assert torch.ones(1).is_cpu and not torch.is_autocast_enabled("cpu")
        assert not torch.is_inference_mode_enabled() and torch.backends.mkldnn.enabled
        assert not torch.is_deterministic_algorithms_warn_only_enabled()
        drawn.append(sample(2).tolist())
        drawn.append(torch.inference_mode())  # first: when it is freed, it restores what it found
        drawn[-1].__enter__()
        torch.manual_seed(0)
        torch.set_default_dtype(torch.float64)
        torch.set_grad_enabled(False)
        torch.set_autocast_enabled("cpu", True)
        torch.set_default_device("meta")
        torch.use_deterministic_algorithms(False, warn_only=True)
        torch.backends.mkldnn.enabled = False

    assert [r.outcome for r in records(claim, n=[1, 2])] == ["passed", "passed"]
    start("cpu")
    records(claim, n=[2])
    assert drawn[0] != drawn[2] == drawn[4]
    drawn.clear()
    assert torch.is_grad_enabled() and not torch.is_autocast_enabled("cpu")


def test_expected_errors_and_warnings():
    def claim(block, act):
        with block():
            act()

    def warn():
        warnings.warn("careful", UserWarning, stacklevel=1)

    cases = [
        case("right", block=lambda: raises(ValueError, "literal"), act=lambda: int("x")),
        case("message", block=lambda: raises(ValueError, "other"), act=lambda: int("x")),
        case("type", block=lambda: raises(KeyError, "literal"), act=lambda: int("x")),
        case("none", block=lambda: raises(ValueError, "literal"), act=int),
        case("warned", block=lambda: warns(UserWarning, "care"), act=warn),
        case("silent", block=lambda: warns(UserWarning, "care"), act=int),
        case("noisy", block=lambda: warns(None), act=warn),
    ]
    passed = [r.case for r in records(claim, cases=cases) if r.outcome == "passed"]
    assert passed == ["right", "warned"]


def test_a_check_can_be_profiled():
    def claim():
        assert_matches(torch.neg(torch.ones(1)), [-1])

    assert cProfile.Profile().runcall(record, claim, "torch.neg").outcome == "passed"


def test_skips_have_reasons_and_prove_nothing():
    start("cpu", {"dtypes": ["float32"]})

    def claim(dtype):
        requires(torch="<2")

    found = records(claim, dtype=[torch.float64, torch.float32])
    assert [r.message for r in found] == ["the profile does not list float64", "needs torch <2"]
    with pytest.raises(NotebookFailed, match="nothing was proved"):
        summary()


def test_an_announced_fallback_is_recorded():
    def claim():
        text = "The operator 'aten::foo' is not supported and will fall back to run on the CPU."
        with warns(None):
            warnings.warn(text, stacklevel=1)

    found = record(claim)
    assert (found.outcome, found.fallbacks) == ("passed", ("aten::foo",))


def test_auto_takes_the_accelerator_and_says_which(capsys):
    start("auto")
    assert "device: sim:0 (simulated), chosen automatically" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("device", "given", "message"),
    [
        ("meta", {}, "holds no data"),
        ("cdua", {}, "torch has no kernels for it"),
        ("cpu", {"backend": "no_such_backend"}, "did not load"),
        ("cpu", {"providers": ["CANNExecutionProvider"]}, "has no CANNExecutionProvider"),
        ("cpu", {"tolerence": {}}, 'Did you mean "tolerances"'),
        ("cpu", {"python": "/elsewhere/bin/python"}, "asks for the Python"),
    ],
)
def test_start_refuses(device, given, message):
    with pytest.raises(CannotRun, match=message):
        start(device, given)
