"""Faults planted in both optimisers are caught, and named."""

import re
from unittest import SkipTest

import onnx_ir
import pytest
from onnxscript import optimizer, rewriter

from proofbook._comparing import runners
from proofbook._comparing.onnxscript_steps import (
    Steps,
    default_rules,
    installed_steps,
    watching_steps,
)
from proofbook._comparing.runtime_optimizers import installed_optimizers
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records.cells import read_notebook
from proofbook.sweeps import onnx_optimizer as rewrites
from proofbook.sweeps import ort_optimizer as transformers
from proofbook.sweeps._families.graphs import parse
from proofbook.sweeps._families.members import choices

RELUS = "(float[2,3] x) => (y) { a = $first(x)  y = Relu(a) }"
PRODUCT = "(float[3,3] x, float[3,3] v) => (y) { t = Transpose<perm=[1,0]>(x)  y = MatMul(t, v) }"


def member(module, rule, text, label="pattern", **blanks):
    cases = module.family(rule, text, **blanks)["cases"]
    return next(case.arguments["member"] for case in cases if case.label == label)


def relus(label="pattern"):
    first = choices("Relu", near_misses=["Neg"])
    return member(rewrites, "successive_relu_rule", RELUS, label, first=first)


def add_rule(monkeypatch, pattern, replacement):
    rule = rewriter.RewriteRule(pattern, replacement, name="planted")
    rules = (rule, *rewriter._DEFAULT_REWRITE_RULES)
    monkeypatch.setattr(rewriter, "_DEFAULT_REWRITE_RULES", rules)


@pytest.mark.parametrize(
    ("replacement", "complaint"),
    [
        (lambda op, x: op.Relu(x), "on ordinary values.*the right value is.*after planted"),
        (lambda op, x: op.Relu(x, alpha=1.0), "model is invalid: Unrecognized attribute"),
        (lambda op, x: 1 / 0, "the optimiser raised ZeroDivisionError"),
        (
            lambda op, x: op.Clip(op.Neg(x), *(op.Constant(value_float=v) for v in (0.0, 1e30))),
            "on extremes",
        ),
    ],
)
def test_a_rule_that_takes_a_near_miss_is_caught(monkeypatch, replacement, complaint):
    rewrites.assert_sound(optimizer.optimize, relus("first=Neg"))
    add_rule(monkeypatch, lambda op, x: op.Relu(op.Neg(x)), replacement)
    with pytest.raises(AssertionError, match=f"(?s){complaint}") as raised:
        rewrites.assert_sound(optimizer.optimize, relus("first=Neg"))
    assert [finding.culprit for finding in raised.value.findings] == ["planted"]


def test_a_rule_that_stops_firing_is_caught():
    rewrites.assert_sound(optimizer.optimize, relus())
    with pytest.raises(AssertionError, match="successive_relu_rule did not fire"):
        rewrites.assert_sound(lambda model: model, relus())


def test_a_lost_output_is_caught():
    def forgetful(model):
        del model.graph.output[1:]
        return model

    with pytest.raises(AssertionError, match="the interface changed"):
        rewrites.assert_sound(forgetful, relus("a exposed"))


def test_a_new_rule_is_reported_as_untested(monkeypatch):
    relus()
    add_rule(monkeypatch, lambda op, x: op.Abs(op.Abs(x)), lambda op, x: op.Abs(x))
    labels = [case.label for case in rewrites.untested()]
    assert "planted" in labels and "successive_relu_rule" not in labels
    assert {"fold_If", "RewritePass", "NameFixPass"} <= set(installed_steps())


def test_watching_leaves_onnxscript_as_it_was():
    call, rewrite = onnx_ir.passes.PassBase.__call__, rewriter.RewriteRule.try_rewrite
    with pytest.raises(KeyError), watching_steps(Steps()):
        raise KeyError
    assert onnx_ir.passes.PassBase.__call__ is call
    assert rewriter.RewriteRule.try_rewrite is rewrite
    assert not any("try_rewrite" in vars(rule) for _, rule in default_rules())


def plant_in_runtime(monkeypatch, *, unless):
    """Sessions lose the Transpose, unless their options satisfy `unless`."""
    real, wrong = runners.session, parse(PRODUCT.replace("[1,0]", "[0,1]")).model

    def faulty(model, options, **where):
        return real(model if unless(options) else wrong, options, **where)

    monkeypatch.setattr(runners, "session", faulty)


def is_off(options, *names):
    if options.graph_optimization_level.name == "ORT_DISABLE_ALL":
        return True
    try:
        disabled = options.get_session_config_entry("optimization.disable_specified_optimizers")
    except RuntimeError:  # none is
        return False
    return set(names) <= set(disabled.split(";"))


@pytest.mark.parametrize(
    ("unless", "remedy"),
    [
        (lambda o: is_off(o, "MatmulTransposeFusion"), "right without MatmulTransposeFusion\n"),
        (
            lambda o: is_off(o, "NoopElimination", "ReshapeFusion"),
            "right without NoopElimination and ReshapeFusion\n",
        ),
        (lambda o: False, "wrong with optimisation off too"),
    ],
)
def test_a_wrong_session_is_caught_with_its_remedy(monkeypatch, unless, remedy):
    product = member(transformers, "MatmulTransposeFusion", PRODUCT, exact=False)
    transformers.assert_sound(product)
    plant_in_runtime(monkeypatch, unless=unless)
    with pytest.raises(AssertionError, match=f"(?s)the right value is.*{remedy}") as raised:
        transformers.assert_sound(product)
    findings = raised.value.findings
    assert [f.culprit for f in findings if f.culprit] == re.findall(r"[A-Z]\w+", remedy)
    assert findings[0].got != findings[0].expected and findings[0].operands == "ordinary values"


def test_a_transformer_that_does_not_fire_is_caught():
    with pytest.raises(AssertionError, match="DivMulFusion did not fire"):
        transformers.assert_sound(member(transformers, "DivMulFusion", PRODUCT, exact=False))


def test_a_graph_with_no_kernel_is_skipped():
    text = "(double[1,1,3] x, double[1,1,2] w) => (y) { y = ConvTranspose(x, w) }"
    with pytest.raises(SkipTest, match="lacks a kernel"):
        transformers.assert_sound(member(transformers, "none", text))


def test_the_runtime_lists_its_optimisers_in_order_and_in_silence(capfd):
    installed_optimizers.cache_clear()
    names = installed_optimizers()
    assert names.index("DivMulFusion") < names.index("MatmulTransposeFusion")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["onnx_optimizer", "ort_optimizer"])
def test_the_page_of_bugs_names_cases_that_the_notebook_shows_to_fail(name):
    [path] = [path for path in NOTEBOOKS.files() if path.stem == name]
    page = (path.parents[1] / "docs" / "upstream-bugs.md").read_text("utf-8")
    outputs = [o for cell in read_notebook(path).cells for o in cell.get("outputs", ())]
    texts = [output.get("data", {}).get("text/plain", "") for output in outputs]
    listed = re.findall(rf"`{name}::(\w+)\[([^`]+)\]`", page)
    assert listed
    for check, case in listed:
        [text] = [text for text in texts if text.startswith(f"✓ {check}:")]
        assert re.search(rf"known failure \[(.*, )?{re.escape(case)}[],]", text), (check, case)
