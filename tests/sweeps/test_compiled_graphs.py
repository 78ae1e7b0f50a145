"""Cases that share a compiled graph: each has its own verdict, culprit and reproducer."""

import pytest
import torch
from torch._dynamo.backends.debugging import aot_eager

import workbench
from proofbook import start
from proofbook._backends.compilers import require_compiler
from proofbook._checking.session import Session
from proofbook.sweeps._compiling.building import SharedFile, plain_loops
from proofbook.sweeps.operators import operator_cases
from proofbook.sweeps.torch_compile import (
    INTEGER_INPUTS,
    assert_as_in_eager,
    assert_same_story,
    in_shared_graphs,
    integer_programs,
    program_cases,
    screened,
)
from recording import record, records

X = "torch.arange(-3.0, 3.0)"
PROGRAMS = {"sin": "x.sin()", "exp": "a = x + 1; b = x.abs(); c = a.exp(); b, c", "neg": "x.neg()"}
graphs = []


def counting(module, inputs):
    graphs.append(module)
    return module.forward


def calls(module, name):
    return [node for node in module.graph.nodes if node.target == name]


def wrong_exp(module, inputs):
    for node in calls(module, "exp"):
        node.target = "expm1"
    module.recompile()
    return module.forward


def lacks_exp(module, inputs):
    if calls(module, "exp"):
        raise NotImplementedError("exp has no lowering")
    return module.forward


def only_small(module, inputs):
    assert len(inputs) < 3, "too many inputs"
    return module.forward


def swapping(old, new):
    def swapped(module, inputs):
        for node in calls(module, old):
            node.target = new
        module.recompile()
        return torch._dynamo.backends.debugging.boxed_nop(module, inputs)

    return lambda module, inputs: aot_eager(module, inputs, swapped, swapped)


aten = torch.ops.aten
c_remainder = swapping(aten.remainder.Tensor, aten.fmod.Tensor)
wrong_backward = swapping(aten.tanh_backward.default, aten.sigmoid_backward.default)


def judged(compiler, cases):
    start("cpu", {"compiler": f"{__name__}:{compiler}"})

    def claim(member, dtype=None):
        assert_as_in_eager(member)

    return {each.case: each for each in records(claim, cases=cases())}


def assert_reproduces(found, error=AssertionError):
    text = found.findings[0].reproducer
    assert text.count("\n") <= 30
    with pytest.raises(error):
        exec(text, {})


def test_cases_share_one_graph_and_a_graph_break_costs_only_its_own_case():
    graphs.clear()
    found = judged("counting", lambda: program_cases(PROGRAMS | {"break": "print(x); x + 1"}, x=X))

    assert [each.outcome for each in found.values()] == ["passed"] * 3 + ["skipped"]
    assert len(graphs) == 1


def test_a_wrong_program_is_shrunk_and_blamed_on_the_backend():
    found = judged("wrong_exp", lambda: program_cases(PROGRAMS, x=X))

    assert [each.outcome for each in found.values()] == ["passed", "failed", "passed"]
    assert found["exp"].culprit == f"{__name__}:wrong_exp: add+exp"
    assert found["exp"].findings[0].call == "a = x + 1; c = a.exp(); return c"
    assert_reproduces(found["exp"])


def test_an_error_is_traced_to_its_case():
    found = judged("lacks_exp", lambda: program_cases(PROGRAMS, x=X))

    assert [each.cause for each in found.values()] == [None, "unsupported", None]
    assert_reproduces(found["exp"], RuntimeError)


def test_an_error_that_needs_the_whole_graph_is_not_lost():
    found = judged("only_small", lambda: program_cases(PROGRAMS, x=X))

    assert {(each.outcome, each.cause) for each in found.values()} == {("failed", "exception")}
    assert found["sin"].culprit == f"{__name__}:only_small: several functions in one graph"


@pytest.mark.parametrize(
    ("compiler", "name", "gradients"),
    [("c_remainder", "remainder", False), ("wrong_backward", "tanh", True)],
)
def test_a_wrong_operator_is_named(compiler, name, gradients):
    def cases():
        chosen = operator_cases(lambda op, dtype: op.name in (name, "sin"))
        return in_shared_graphs(chosen, calls=2, gradients=gradients)

    found = judged(compiler, cases)

    assert found["sin-float32"].outcome == "passed"
    assert found[f"{name}-float32"].culprit == f"{__name__}:{compiler}: {name}"
    assert_reproduces(found[f"{name}-float32"])


@pytest.mark.parametrize(("backend", "layer"), [("eager", "dynamo"), ("aot_eager", "AOTAutograd")])
def test_the_first_layer_that_fails_is_at_fault(monkeypatch, backend, layer):
    start("cpu", {"compiler": f"{__name__}:wrong_exp"})
    monkeypatch.setattr(wrong_exp, "_tags", (), raising=False)
    monkeypatch.setitem(torch._dynamo.backends.registry._COMPILER_FNS, backend, wrong_exp)

    def claim():
        def run(compile, device):
            return compile(lambda x: x.exp())(torch.ones(2).to(device))

        assert_same_story(run, subject="exp")

    assert record(claim).culprit == f"{layer}: exp"


def test_a_program_with_no_tensor_is_still_judged_when_its_graph_breaks():
    texts = {"loop": "n = 0\nfor v in (1, 2):\n    n += v\nn", "break": "print(x); x + 1"}
    found = judged("counting", lambda: program_cases(texts, x=X))

    assert [each.outcome for each in found.values()] == ["passed", "skipped"]


def test_the_gradient_of_an_operator_with_indices_is_no_false_alarm():
    chosen = operator_cases(lambda op, dtype: op.name == "cummax")
    found = judged("counting", lambda: in_shared_graphs(chosen, calls=1, gradients=True))

    assert found["cummax-float32"].outcome == "passed"


def lenient(module, inputs):
    for node in calls(module, "take"):
        node.op, node.target = "call_function", lambda x, i: x[i % len(x)]
    module.recompile()
    return module.forward


def test_a_value_that_eager_refuses_must_be_refused():
    texts = {"take": "x.take(i)", "gather": "x.gather(0, i)", "valid": "x + i"}
    i = ["torch.tensor([1])", "torch.tensor([9])"]
    found = judged("lenient", lambda: program_cases(texts, refused=True, x=X, i=i))

    assert [each.outcome for each in found.values()] == ["failed", "passed", "skipped"]
    assert "where eager raises" in found["take"].message
    assert_reproduces(found["take"])


def through_the_screen(monkeypatch, name, subject, rules, compiler="inductor"):
    from torch._inductor.decomposition import select_decomp_table

    start("cpu", {"compiler": compiler})
    monkeypatch.setattr(Session, "seeks_culprits", False)
    for operator, rule in rules.items():
        monkeypatch.setitem(select_decomp_table(), operator, rule)

    def claim(member, dtype):
        assert_as_in_eager(member)

    cases = screened(operator_cases(lambda op, dtype: op.name == name), subject)
    return records(claim, cases=cases)[0]


def wrong_if_expanded(gradient, x, threshold):
    return gradient * (x > threshold) * (2 if 0 in gradient.stride() else 1)


def test_the_screen_finds_a_rule_that_is_wrong_for_an_expanded_gradient(monkeypatch):
    rules = {aten.threshold_backward.default: wrong_if_expanded}
    found = through_the_screen(monkeypatch, "nn.functional.relu", "gradients", rules)

    assert found.outcome == "failed"
    assert "summed: its gradients" in found.message


def test_the_screen_fails_nothing_that_is_right_when_compiled(monkeypatch):
    doubted = []

    def wrong_in_eager(x):
        if type(x) is torch.Tensor:
            doubted.append(x)
            return x + 1
        return x - x.trunc()

    rules = {aten.frac.default: wrong_in_eager}

    assert through_the_screen(monkeypatch, "frac", "results", rules).outcome == "passed"
    assert doubted


@pytest.mark.parametrize(("name", "compiler"), [("sin", "inductor"), ("frac", "aot_eager")])
def test_the_screen_is_skipped_where_it_would_prove_nothing(monkeypatch, name, compiler):
    assert through_the_screen(monkeypatch, name, "results", {}, compiler).outcome == "skipped"


def test_a_kernel_that_does_not_build_costs_the_others_of_its_file_nothing():
    from torch._inductor.async_compile import AsyncCompile
    from torch._inductor.exc import CppCompileError

    start("cpu", {})
    require_compiler("inductor")
    head = '#include <cstdint>\nextern "C" void kernel(float* out, int64_t n) '
    with plain_loops(True), SharedFile(on_demand=True).gathering():
        good, bad = (
            AsyncCompile().cpp_pybinding(["float*", "int64_t"], head + body)
            for body in ("{ out[1] = n; }", "{ nonsense; }")
        )
        good(out := torch.zeros(2), 7)
        with pytest.raises(CppCompileError):
            bad(out, 7)

    assert out.tolist() == [0, 7]


def test_a_story_that_compiles_nothing_is_red():
    start("cpu", {"compiler": "eager"})

    def claim():
        assert_same_story(lambda compile, device: torch.ones(2), subject="nothing")

    assert "it took 0 graphs" in record(claim).message


def test_generated_integers_pass_the_range_of_an_index():
    largest = 0
    for text in integer_programs(8).values():
        values = {name: eval(given) for name, given in INTEGER_INPUTS.items()} | {"torch": torch}
        exec(text.replace("return", "results = [") + "]", values)
        largest = max(largest, *(int(each.abs().max()) for each in values["results"]))
    assert largest > 2**32


def test_a_crash_of_a_shared_graph_is_blamed_on_its_case_alone(tmp_path):
    (tmp_path / "fragile.py").write_text(
        "import os\n"
        "def compiler(module, inputs):\n"
        "    if any(node.target == 'exp' for node in module.graph.nodes):\n"
        "        os._exit(3)\n"
        "    return module.forward\n"
    )
    setup = f"""
        sys.path.append({str(tmp_path)!r})
        from proofbook._checking.session import Session
        from proofbook.sweeps.torch_compile import assert_as_in_eager, program_cases
        Session.seeks_culprits = False
    """
    claim = f"""
        @check(cases=program_cases({{"sin": "x.sin()", "exp": "x.exp()"}}, x={X!r}))
        def holds(member):
            assert_as_in_eager(member)
    """
    workbench.write_notebook(tmp_path / "shared.ipynb", claim, setup=setup)

    run = workbench.run(tmp_path, "shared.ipynb", "--jobs", 1, "-p", "compiler", "fragile:compiler")

    assert run.outcomes("shared") == {"holds[sin]": "passed", "holds[exp]": "crashed"}
