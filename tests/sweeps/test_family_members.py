"""A graph with blanks becomes the members that it should, and they get telling inputs."""

import numpy as np
import pytest
from onnx import numpy_helper

from proofbook import known_bug, start
from proofbook._comparing.inputs.small_graphs import small_workload
from proofbook._comparing.structure import why_invalid
from proofbook.onnx_tools.oracle import Oracle
from proofbook.sweeps._families.graphs import InvalidGraph, parse
from proofbook.sweeps._families.members import choices, family_of, variant
from proofbook.sweeps._families.surroundings import surroundings

SHIFT = "($T[2,3] x) => (y) <$T c = {$c}> { a = Add(x, c)  y = Abs(a) }"


def fed_to(graph):
    work = small_workload(graph.model, graph.given, graph.sizes, extremes=True)
    return [probe.feeds for probe in work.probes]


def members(text=SHIFT, **blanks):
    cases = family_of("test:{}".format, "rule", text, **blanks)["cases"]
    return {case.label: case.arguments["member"] for case in cases}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("float16[2] c = {0.1, -inf}", np.array([0.1, -np.inf], np.float16)),
        ("float c = {1e-42}", np.float32(1e-42)),
        ("int64[] c = {MIN, 9007199254740993}", np.array([-(2**63), 2**53 + 1])),
        ("uint8[2,2] c = {7}", np.full((2, 2), 7, np.uint8)),
    ],
)
def test_a_constant_has_exactly_the_value_that_is_written(written, expected):
    [tensor] = parse(f"() => (y) <{written}> {{ y = Identity(c) }}").model.graph.initializer
    np.testing.assert_array_equal(numpy_helper.to_array(tensor), expected, strict=True)


def test_an_input_with_a_value_is_fed_and_has_no_default():
    graph = parse("(float[6] x, int64[] s = {3,2}) => (float[3,2] y) { y = Reshape(x, s) }")
    assert not graph.model.graph.initializer
    assert all(feed["s"].tolist() == [3, 2] for feed in fed_to(graph))


def test_quick_changes_one_thing_and_near_misses_need_not_fire():
    tiny = variant("tiny", c="1e-8")
    found = members(T=choices("float", "double"), c=choices("0", near_misses=[tiny]))
    assert [label for label, member in found.items() if member.fires] == ["pattern", "T=double"]
    assert {"tiny", "a exposed", "a shared", "c overridden", "beside tiny"} <= found.keys()
    assert not any("&" in label for label in found)


def test_full_adds_pairs_but_none_of_a_member_that_is_known_to_fail():
    bug = known_bug("why", case="c=1e-8", error="wrong", onnx=">=1")
    blanks = {
        "T": choices("float", "double"),
        "c": choices("0", near_misses=["1", "1e-8"]),
        "known": [bug],
    }
    quick = members(**blanks)
    start("cpu", {"depth": "full"})
    full = members(**blanks)
    assert quick.keys() | {"T=double & c=1", "c=1 & a exposed", "opset 11"} <= full.keys()
    assert [label for label in full if "1e-8" in label] == ["c=1e-8"]


def test_across_makes_a_family_for_each_choice_of_linked_blanks():
    forms = choices(variant(T="float", c="0.5"), near_misses=[variant(T="int32", c="2")])
    found = members(across=forms)
    assert {label: m.fires for label, m in found.items() if "pattern" in label} == {
        "float: pattern": True,
        "int32: pattern": False,
    }


def test_a_mistake_in_a_family_is_an_error_that_names_the_member():
    with pytest.raises(InvalidGraph, match=r"\[T=bool\] is no valid graph"):
        members(T=choices("float", near_misses=["bool"]), c="0")


@pytest.mark.parametrize(
    ("blanks", "complaint"),
    [
        ({"T": "float"}, r"nothing fills \$c"),
        ({"T": "float", "c": "$c"}, "filled with itself"),
        ({"T": "float", "c": choices()}, "c has no choices"),
        ({"both": choices(variant(T="float", c="0"), variant(t="double"))}, r"fills \$t, but"),
        ({"both": choices(variant(T="float", c="0"), "double")}, r"fills \$both, but"),
    ],
)
def test_a_mistake_in_the_blanks_names_the_blank(blanks, complaint):
    with pytest.raises(ValueError, match=complaint):
        members(**blanks)


def test_a_variant_changes_only_what_it_names_and_is_named_after_that():
    found = members(both=choices(variant(T="float", c="3"), variant(T="double")))
    [tensor] = found["T=double"].graph.model.graph.initializer
    np.testing.assert_array_equal(numpy_helper.to_array(tensor), np.float64(3), strict=True)


def test_a_choice_may_be_lines_with_blanks_of_their_own():
    nodes = choices(variant(nodes=["a = Abs(x)", "y = $last"]))
    found = members("(float[2] x) => (y) { $nodes }", nodes=nodes, last="$op(a)", op="Neg")
    assert [node.op_type for node in found["pattern"].graph.model.graph.node] == ["Abs", "Neg"]


def test_surroundings_are_valid_and_keep_the_result_unless_they_mean_to_change_it():
    graph = parse(SHIFT.replace("$T", "float").replace("$c", "1"))
    x = np.float32([[-3, -1, 0], [1, 2, 5]])
    changed = {"c overridden": abs(x + 1.25), "between nodes": -abs(1 - x)}
    changes = surroundings(graph, full=False)
    assert len(changes) == 13
    for label, change in changes.items():
        placed = change(graph)
        assert placed.model != graph.model and why_invalid(placed.model) is None, label
        y, *_ = Oracle(placed.model).run({"x": x, "taken": np.array(False), **placed.given})
        np.testing.assert_array_equal(y, changed.get(label, abs(x + 1)), err_msg=label)


def test_inputs_reach_zero_one_the_bounds_the_extremes_and_other_sizes():
    graph = parse("(float[N,3] x) => (y) <float hi = {2.5}> { y = Min(x, hi) }")
    fed = [feed["x"] for feed in fed_to(graph)]
    limits = np.finfo(np.float32)
    wanted = {0, 1, -1, 2.25, 2.5, 2.75, float(limits.max), float(limits.min), float(limits.tiny)}
    assert wanted <= {value for x in fed for value in x.ravel().tolist()}
    assert {len(x) for x in fed} == {0, 1, 2, 3}
