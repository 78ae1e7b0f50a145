"""An excuse covers one failure, and no other."""

import math

import pytest
import torch

from proofbook import assert_matches, known_bug, raises, start
from proofbook._records.findings import FailedAssertion, Finding
from proofbook.errors import CannotRun
from recording import record, records


def test_a_known_failure_is_narrow():
    def claim(n):
        assert n == 0, "other" if n == 2 else "usual"

    bugs = [
        known_bug("here", error="usual", case=["0", "1", "2"], torch=">=2"),
        known_bug("long ago", error="usual", torch="<2"),
    ]
    outcomes = [r.outcome for r in records(claim, n=range(4), known=bugs)]
    assert outcomes == ["unexpected_pass", "known_failure", "failed", "failed"]


def test_a_failure_that_may_pass_is_no_surprise_when_it_does():
    def claim(n):
        assert n == 0, "other" if n == 2 else "usual"

    bug = known_bug("in some kernels", error="usual", may_pass=True, torch=">=2")
    outcomes = [r.outcome for r in records(claim, n=range(3), known=bug)]
    assert outcomes == ["passed", "known_failure", "failed"]


def refuses():
    raise NotImplementedError("no kernel")


def refuses_a_dtype():
    raise RuntimeError("\"exp\" not implemented for 'Half'")


def refuses_where_another_error_is_due():
    with raises(RuntimeError, "must match"):
        refuses()


def is_wrong():
    assert_matches(torch.tensor(777), 1)


def breaks():
    raise TypeError("a slip in the check")


def exits():
    raise SystemExit(0)


WAYS = [refuses, refuses_a_dtype, refuses_where_another_error_is_due, is_wrong, breaks, exits]


@pytest.mark.parametrize(
    ("declared", "excused"),
    [
        ({}, WAYS[:3]),
        ({"cause": "wrong_result"}, [is_wrong]),
        ({"cause": "exception"}, [breaks]),
        ({"cause": "crash"}, [exits]),
        ({"error": "got 777"}, [is_wrong]),
        ({"cause": "unsupported", "error": "Half|777"}, [refuses_a_dtype]),
    ],
)
def test_a_declaration_excuses_only_what_it_says(declared, excused):
    start("cpu", {"known_failures": [{"check": "*", "reason": "Not there yet.", **declared}]})

    assert [way for way in WAYS if record(way).outcome == "known_failure"] == excused


def test_a_culprit_is_matched_as_data_with_or_without_its_overload():
    def claim(culprit):
        raise FailedAssertion(Finding("wrong_result", "aten::add, in any words", culprit=culprit))

    bug = known_bug("In add.", cause="wrong_result", culprit="aten::add", torch=">=2")
    found = records(claim, culprit=["aten::add", "aten::add.out", "aten::addmm", None], known=bug)

    assert [r.outcome for r in found] == ["known_failure", "known_failure", "failed", "failed"]
    assert found[1].culprit == "aten::add.out"


def test_a_profile_may_list_patterns_of_culprits():
    def claim(culprit):
        raise FailedAssertion(Finding("exception", "it raised", culprit=culprit))

    entry = {"check": "*", "reason": "Known.", "cause": "exception", "culprit": ["Gelu*", "Pad"]}
    start("cpu", {"known_failures": [entry]})
    found = records(claim, culprit=["GeluFusionL1", "Pad", "Pad_Fusion"])

    assert [r.outcome for r in found] == ["known_failure", "known_failure", "failed"]


def test_each_finding_of_a_case_needs_an_excuse():
    def claim(second):
        raise FailedAssertion(Finding("wrong_result", "old"), Finding("wrong_result", second))

    bugs = [known_bug("Known.", error=word, torch=">=2") for word in ("old", "older", "ancient")]
    known, red = records(claim, second=["ancient", "new"], known=bugs)

    assert (known.outcome, red.outcome) == ("known_failure", "failed")
    assert red.message == "AssertionError: new"
    assert [finding.message for finding in red.findings] == ["new", "old"]


def test_a_wrong_value_is_kept_as_data():
    [finding] = record(is_wrong).findings

    assert (finding.cause, finding.got, finding.expected) == ("wrong_result", "777", "1")


@pytest.mark.parametrize(
    ("on_host", "on_device", "may_pass", "outcome"),
    [
        (7, 7, False, "known_failure"),
        (7, 7.001, True, "known_failure"),
        (7, math.nan, False, "failed"),
        (7, 777, True, "failed"),
        (0, 7, True, "failed"),
        (0, 7, False, "known_failure"),
    ],
)
def test_a_librarys_bug_excuses_only_the_hosts_wrong_value(on_host, on_device, may_pass, outcome):
    def claim(device):
        loss = on_host if device.type == "cpu" else on_device
        assert_matches(torch.tensor(float(loss)).to(device), 0.0)

    start("sim")
    bug = known_bug("It is not written.", error="expected 0", may_pass=may_pass, torch=">=2")
    found = record(claim, known=bug)

    assert (found.outcome, found.on_device, found.assertions) == (outcome, True, 0)


@pytest.mark.parametrize(("on_device", "outcome"), [(3.0, "known_failure"), (math.nan, "failed")])
def test_the_value_in_a_bare_assert_is_held_against_the_hosts(on_device, outcome):
    def claim(device):
        loss = torch.tensor(3.0 if device.type == "cpu" else on_device).to(device)
        assert loss == 0

    start("sim")
    found = record(claim, known=known_bug("It is not written.", error="== 0", torch=">=2"))

    assert found.outcome == outcome


def test_a_bug_with_no_pattern_may_have_any_wrong_value():
    def claim(device):
        assert_matches(torch.tensor(7.0 if device.type == "cpu" else 8.0).to(device), 0.0)

    start("sim")
    bug = known_bug("It reads unset memory.", cause="wrong_result", torch=">=2")

    assert record(claim, known=bug).outcome == "known_failure"


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ({"cause": "wrong"}, "is not a cause"),
        ({"cause": "no_assertion"}, "is not a cause"),
        ({"error": "("}, "not a regular expression"),
        ({"error": ""}, "error"),
    ],
)
def test_a_bad_declaration_is_refused(declared, message):
    with pytest.raises(CannotRun, match=message):
        known_bug("A bug.", torch=">=2", **declared)
    with pytest.raises(CannotRun, match=message):
        start("cpu", {"known_failures": [{"check": "*", "reason": "A gap.", **declared}]})
