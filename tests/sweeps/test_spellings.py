from dataclasses import replace

import pytest
import torch

from proofbook._backends.state import current
from proofbook._records.ids import CaseId
from proofbook.sweeps.operators import Call, declared_by_torch, operator_cases, operators
from proofbook.sweeps.tensor_methods import spelling_cases, spellings, telling_calls


def test_an_entry_has_a_method_and_an_in_place_form_under_each_alias():
    assert {str(each): each.kind for each in spellings(operators()["acos"])} == {
        "Tensor.acos": "method",
        "Tensor.acos_": "in_place",
        "arccos": "alias",
        "Tensor.arccos": "method",
        "Tensor.arccos_": "in_place",
    }


def test_a_name_with_an_entry_of_its_own_is_swept_once():
    named = [case.label for case in spelling_cases("method") if "torch.Tensor.maximum" in case.apis]

    assert named == ["Tensor.maximum-float32"]


def test_an_unknown_kind_is_refused():
    with pytest.raises(ValueError, match='Did you mean "in_place"'):
        spelling_cases("inplace")


def test_an_option_is_tried_where_it_changes_the_result():
    found = telling_calls(operators()["addmm"], torch.float32)

    assert len(found) <= 2
    for option in ("alpha", "beta"):
        assert any(not torch.equal(call.run(), without(call, option).run()) for call in found)


def without(call, option):
    return replace(call, kwargs={name: call.kwargs[name] for name in call.kwargs if name != option})


def test_an_in_place_form_gets_only_calls_whose_result_fits_the_operand():
    add, row, matrix = operators()["add"], torch.ones(3), torch.ones(2, 3)
    fits, grows, widens = (
        Call.of(add, *pair) for pair in [(matrix, row), (row, matrix), (row.long(), row)]
    )

    found = telling_calls(add, torch.float32, also=[fits, grows, widens], in_place=True)

    assert [call in found for call in (fits, grows, widens)] == [True, False, False]


def test_the_sweep_of_in_place_kernels_answers_for_the_in_place_method():
    [case] = operator_cases(lambda op, dtype: op.name == "add", in_place=True)

    assert case.apis == ("torch.add", "torch.Tensor.add_")


def test_what_torch_declares_of_an_entry_covers_its_spellings(monkeypatch):
    cases = spelling_cases("method", dtypes={"matmul": [torch.int64, torch.float32]})
    monkeypatch.setattr(current, "target", replace(current.target, device=torch.device("cuda")))

    declared = declared_by_torch(cases=cases)

    ids = [CaseId.of("any", "any", f"Tensor.matmul-{dtype}") for dtype in ("int64", "float32")]
    assert [any(known.covers(each) for known in declared) for each in ids] == [True, False]
