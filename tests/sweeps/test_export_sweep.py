"""The export sweep names the translation or the kernel, and excuses only what is declared."""

import copy
import functools
import runpy
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from subprocess import CompletedProcess
from unittest import mock

import onnx
import pytest
import torch
from onnxscript import opset18 as op
from onnxscript.function_libs.torch_lib.ops import core, nn
from torch.onnx._internal.exporter._registration import ONNXRegistry

import workbench
from proofbook import start
from proofbook._backends.state import current
from proofbook._checking.session import Session
from proofbook._comparing import runners
from proofbook._comparing.examples import operators as aten_reproducers
from proofbook._comparing.structure import copy_of
from proofbook._profiles.versions import installed_within
from proofbook._records.findings import FailedAssertion
from proofbook.sweeps._exports import batches, choosing, exporter, kernels, running
from proofbook.sweeps._exports.bugs import BUGS
from proofbook.sweeps._exports.exporter import NotExported, export_together
from proofbook.sweeps.onnx_export import (
    assert_survives_export,
    batched_calls,
    calls_to_export,
    export_layers,
    export_programs,
    export_sweep,
)
from proofbook.sweeps.operators import Call, for_each, operators
from recording import records

pytestmark = pytest.mark.skipif(
    not all(map(installed_within, ["torch", "onnxscript", "onnxruntime"], ["2.13", "0.7", "1.32"])),
    reason="other releases have other bugs",
)
aten, X = torch.ops.aten, torch.tensor([0.5, -1.5, 2.0])
stock_registry = functools.cache(ONNXRegistry.from_torchlib)


@pytest.fixture(autouse=True)
def afresh(monkeypatch):
    """New calls are exported anew. Reproducers take a process each, so one test asks for them."""
    choosing._usual_calls.cache_clear()
    monkeypatch.setattr(Session, "seeks_culprits", False)


@pytest.fixture
def translate(monkeypatch):
    def planted(operator, function):
        def build(opset_version):
            registry = copy.copy(stock_registry(opset_version))
            registry.functions = {name: list(own) for name, own in registry.functions.items()}
            registry.register_op(operator, function)
            return registry

        monkeypatch.setattr(ONNXRegistry, "from_torchlib", staticmethod(build))

    return planted


@pytest.fixture
def run_as(monkeypatch):
    """Has every session run one ONNX operator in place of another."""
    real = runners.session

    def planted(name, other):
        def session(model, *args, **kwargs):
            for node in (model := copy_of(model)).graph.node:
                node.op_type = other if node.op_type == name else node.op_type
            return real(model, *args, **kwargs)

        monkeypatch.setattr(runners, "session", session)

    return planted


def call(name, *arguments):
    return Call.of(operators()[name], *arguments)


def faults(call):
    with pytest.raises(FailedAssertion) as failure:
        assert_survives_export(call)
    return [(found.cause, found.culprit) for found in failure.value.findings]


def swept(form, *labels):
    def claim(op, dtype, form):
        for_each(batched_calls(op, dtype, form))(assert_survives_export)

    sweep = export_sweep(form)
    sweep["cases"] = [case for case in sweep["cases"] if case.label in labels]
    claim.__name__ = form
    return {record.case: record for record in records(claim, **sweep)}


def test_a_wrong_translation_is_named_inside_the_operator_that_it_is_part_of(translate):
    translate(aten.tanh.default, lambda x: op.Sigmoid(x))

    assert faults(call("nn.functional.tanhshrink", X)) == [("wrong_result", "aten::tanh")]


def test_a_wrong_kernel_is_named_among_the_nodes_around_it(run_as):
    run_as("Tanh", "Sigmoid")

    assert faults(call("nn.functional.tanhshrink", X)) == [("wrong_result", "Tanh")]


def test_a_wrong_translation_hides_no_wrong_kernel(translate, run_as):
    translate(aten.sin.default, lambda x: op.Cos(x))
    run_as("Cos", "Exp")

    assert faults(call("sin", X)) == [("wrong_result", "aten::sin"), ("wrong_result", "Cos")]


@pytest.mark.parametrize(
    ("name", "operand", "fault"),
    [
        ("lgamma", X, ("unsupported", "prims::lgamma")),
        ("floor", X.long(), ("exception", "aten::floor")),
        ("nn.functional.relu", X.long(), ("exception", "Relu")),
    ],
)
def test_not_exportable_an_invalid_graph_and_a_missing_kernel_differ(name, operand, fault):
    assert faults(call(name, operand)) == [fault]


def test_a_call_gets_from_a_batch_what_it_gets_alone():
    calls = [
        call("nn.functional.one_hot", torch.tensor([1, 2])),  # fails to trace, and leaves a size
        call("mul", X, X),
        call("take", X[0], torch.tensor(0)),  # fails to decompose
        call("lgamma", X),  # fails to translate
        call("diagonal_scatter", torch.ones(3, 3), X),  # fails the whole export
        call("amax", X, 0),  # is translated to a function
    ]

    def outline(result):
        if isinstance(result, NotExported):
            return result.error.split(":")[0], result.operator
        return [node.op_type for node in result.model.graph.node], len(result.model.functions)

    together = list(map(outline, export_together(calls)))

    assert together == [outline(*export_together([each])) for each in calls]
    assert [type(first) for first, _ in together] == [str, list, str, str, str, list]


def test_only_the_selected_cases_are_exported_and_all_at_once():
    with mock.patch.object(batches, "export_together", wraps=export_together) as exports:
        found = swept("usual", "sin-float32", "cdist-float32", "cumsum-int64")

    [calls] = [each.args[0] for each in exports.call_args_list if each.args[0]]
    assert {each.op.name for each in calls} == {"sin", "cdist", "cumsum"}
    assert [found[f"{name}-float32"].outcome for name in ("sin", "cdist")] == [
        "passed",
        "known_failure",
    ]


@pytest.mark.parametrize(
    ("name", "option", "values"),
    [
        ("scatter_reduce.sum", "include_self", {True, False}),
        ("nn.functional.conv2d", "padding", {"same", "valid"}),
        ("nn.functional.grid_sample", "padding_mode", {"zeros", "border", "reflection"}),
        ("nn.functional.scaled_dot_product_attention", "is_causal", {True, False}),
    ],
)
def test_every_value_of_an_option_is_tried(name, option, values):
    calls = calls_to_export(operators()[name], torch.float32)

    assert values <= {each.kwargs.get(option) for each in calls}


@pytest.mark.parametrize(
    ("form", "name", "culprit"),
    [
        ("usual", "scatter_reduce.mean", "aten::scatter_reduce.two"),
        ("special", "amax", "ReduceMax"),
        ("special", "nn.functional.scaled_dot_product_attention", "aten::scaled_dot_product"),
        ("awkward", "floor_divide", "aten::floor_divide"),
        ("long", "sum", "ReduceSum"),
    ],
)
def test_it_finds_the_bugs_that_users_reported(form, name, culprit):
    [found] = swept(form, f"{name}-float32").values()

    assert (found.outcome, found.cause) == ("known_failure", "wrong_result")
    assert found.culprit.startswith(culprit)


def test_a_size_that_a_translation_takes_for_a_constant_is_found(translate):
    def first_five(x, dims: Sequence[int]):
        return op.Slice(core.aten_flip(x, dims), [0], [5], [0])

    translate(aten.flip.default, first_five)
    [found] = swept("dynamic", "flip-float32").values()

    assert (found.outcome, found.culprit) == ("failed", "aten::flip")
    assert found.findings[0].operands.startswith("flip(float32[8, ")


def test_a_formula_that_is_wrong_only_for_one_pixel_is_found(monkeypatch):
    def mode(align_corners):
        return "align_corners" if align_corners else "pytorch_half_pixel"

    monkeypatch.setattr(nn, "_get_upsample_align_corners_mode", mode)
    [found] = swept("degenerate", "nn.functional.interpolate.bilinear-float32").values()

    assert (found.outcome, found.cause) == ("failed", "wrong_result")
    assert "[2, 3, 4, 5], (1, 1), " in found.findings[0].operands


def test_a_squeeze_that_takes_a_batch_of_one_with_it_is_found(translate):
    def squeezing(x, dim: int, index: int):
        return op.Squeeze(op.Gather(x, [index], axis=dim))

    translate(aten.select.int, squeezing)
    forms = ["usual", "degenerate"]
    outcomes = [swept(form, "select-float32")["select-float32"].outcome for form in forms]

    assert outcomes == ["passed", "failed"]


def test_a_tensor_meets_numbers_that_its_dtype_or_float32_cannot_hold():
    numbers = [
        (each.args[0].dtype, each.args[1])
        for each in calls_to_export(operators()["lt"], torch.float32, "mixed")
        if not torch.is_tensor(each.args[1])
    ]

    assert {(torch.int32, -0.5), (torch.float64, 0.1)} <= set(numbers)


def test_an_option_that_no_sample_sets_is_taken_from_the_signature():
    calls = calls_to_export(operators()["nn.functional.cross_entropy"], torch.float32)

    assert [each.kwargs["label_smoothing"] for each in calls[-1:]] == [0.3]


def test_a_changed_argument_gets_an_export_of_its_own():
    plain = call("roll", X, 1)
    changed = replace(plain, args=(X, 2), plain=plain)

    assert batches.translation_of(changed) is not batches.translation_of(plain)
    assert_survives_export(changed)


def test_a_model_that_cancels_its_digits_does_not_blame_a_sound_kernel():
    [case] = export_programs({"own": "torch.expm1(x) * 1e6"}, x="torch.arange(1, 99) / 1e8")[
        "cases"
    ]

    assert faults(*calls_to_export(**case.arguments)) == [("wrong_result", "aten::expm1")]


def test_a_layers_weights_are_constants_and_its_statistics_are_not_trivial(translate):
    [case] = export_layers({"own": (torch.nn.BatchNorm1d(3), (2, 3))})["cases"]
    [made] = calls_to_export(**case.arguments)

    def ignoring(x, weight, bias, mean, var, momentum: float, eps: float):
        return op.Add(op.Mul(x, weight), bias), op.Identity(mean), op.Identity(var)

    translate(aten._native_batch_norm_legit_no_training.default, ignoring)

    assert [cause for cause, _ in faults(made)] == ["wrong_result"]
    assert len(batches.translation_of(made).model.graph.input) == 1


def test_the_economies_change_no_model(monkeypatch):
    names = ["nn.functional.interpolate.bicubic", "native_layer_norm", "einsum", "nonzero", "var"]
    calls = [calls_to_export(operators()[name], torch.float32)[0] for name in names]

    def models():
        return [running.optimized(each).model.graph for each in export_together(calls)]

    lean = models()
    monkeypatch.setattr(exporter, "lean_exports", nullcontext)
    monkeypatch.setattr(running, "lean_rewrites", nullcontext)

    assert list(map(onnx.printer.to_text, lean)) == list(map(onnx.printer.to_text, models()))


def test_a_declared_translation_that_goes_wrong_in_another_way_is_red(translate):
    def adding(x, dim: int, index, source, reduce: str, include_self: bool = True):
        return op.ScatterElements(x, index, source, axis=dim, reduction="add")

    translate(aten.scatter_reduce.two, adding)
    [found] = swept("usual", "scatter_reduce.mean-float32").values()

    assert (found.outcome, found.culprit) == ("failed", "aten::scatter_reduce.two")


def test_a_declared_kernel_that_goes_wrong_in_another_way_is_red(run_as):
    run_as("ReduceMax", "ReduceMin")
    [found] = swept("usual", "amax-float32").values()

    assert (found.outcome, found.culprit) == ("failed", "ReduceMax")


@pytest.mark.parametrize(
    ("ran_on", "outcome"), [("CPUExecutionProvider", "known_failure"), ("Other", "failed")]
)
def test_the_cpu_providers_bug_excuses_only_what_it_ran(monkeypatch, ran_on, outcome):
    real, cpu = runners.session, ["CPUExecutionProvider"]
    monkeypatch.setattr(current, "target", replace(current.target, providers=("Other", *cpu)))
    monkeypatch.setattr(runners, "session", lambda *args, **_: real(*args, providers=cpu))
    monkeypatch.setattr(kernels, "assigned", lambda _: [(ran_on, "ReduceMax")])
    [found] = swept("special", "amax-float32").values()

    assert (found.outcome, found.culprit) == (outcome, "ReduceMax")
    assert f"on {ran_on}" in found.message


def test_a_device_that_no_provider_uses_costs_no_export():
    start("sim", {"backend": "proofbook.simulator:register"})
    with mock.patch.object(batches, "export_together") as exports:
        [found] = swept("usual", "every operator").values()

    assert found.outcome == "skipped" and not exports.called


def test_a_reproducer_fails_while_the_translation_is_wrong(monkeypatch, translate, tmp_path):
    def here(text, _):
        (path := tmp_path / "program.py").write_text(text, encoding="utf-8")
        try:
            runpy.run_path(str(path))
        except AssertionError:
            return CompletedProcess((), 1, "", "\nAssertionError")
        return CompletedProcess((), 0, "", "")

    monkeypatch.setattr(Session, "seeks_culprits", True)
    monkeypatch.setattr(aten_reproducers, "run_apart", here)
    translate(aten.sin.default, lambda x: op.Cos(x))
    [found] = swept("usual", "sin-float32")["sin-float32"].findings

    assert len(found.reproducer.splitlines()) <= 30 and "proofbook" not in found.reproducer
    translate(aten.sin.default, lambda x: op.Sin(x))
    assert here(found.reproducer, None).returncode == 0


def test_the_manual_has_every_declared_culprit():
    page = (Path(__file__).parents[2] / "docs" / "export-bugs.md").read_text(encoding="utf-8")
    culprits = {name.strip("*") for bug in BUGS if not bug.fixed for name in bug.culprit.split()}

    assert [name for name in sorted(culprits) if f"`{name}`" not in page] == []


def test_a_crash_in_a_batch_is_blamed_on_its_case_alone(tmp_path):
    setup = """
        from proofbook._checking.session import Session
        from proofbook.sweeps._exports import batches
        from proofbook.sweeps.onnx_export import batched_calls, export_sweep
        Session.seeks_culprits = False
        def fragile(calls):
            if any(call.op.name == "exp" for call in calls):
                os._exit(3)
            return [batches.NotExported("nothing is", None)] * len(calls)
        batches.export_together = fragile
    """
    claim = """
        @check(**export_sweep("usual"))
        def holds(op, dtype, form):
            assert batched_calls(op, dtype, form)
    """
    workbench.write_notebook(tmp_path / "shared.ipynb", claim, setup=setup)

    run = workbench.run(tmp_path, "shared.ipynb", "--jobs", 1, "-k", "[abs-f", "-k", "[exp-f")

    outcomes = run.outcomes("shared")
    assert outcomes["holds[exp-float32]"] == "crashed"
    assert outcomes["holds[abs-float32]"] == "passed"
