"""`proofbook accept`, on runs that are written straight from records."""

import json
import os

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from executed import notebook_of, proofbook, record, store, unpacked
from proofbook._profiles import lookup
from proofbook._profiles.files import read_parameters
from proofbook._profiles.known import KnownFailures
from proofbook._profiles.listing import ids_on, lines_of
from proofbook._profiles.schema import Profile
from proofbook._records.findings import Finding
from proofbook._records.ids import CaseId
from proofbook.errors import CannotRun

NO_CAT = Finding("unsupported", "Could not run it", "NotImplementedError", "aten::cat.out")
BAD_FLIP = Finding("wrong_result", "2 of 3 elements differ", culprit="aten::flip")
BUSY = Finding("exception", "queue 7 at 0x7f3a is busy; see /home/ann/log", "RuntimeError")


def red(case_id, *findings):
    return record(case_id, "failed", findings=findings)


class Loop:
    def __init__(self, folder):
        self.run, self.profile = folder / "run", folder / "cpu.yaml"
        self.profile.write_text("device: cpu\n")

    def accept(self, *records, **found):
        store(self.run / "area.ipynb", notebook_of(records, **found))
        return proofbook("accept", self.run, "--params", self.profile)

    @property
    def text(self):
        return self.profile.read_bytes().decode()

    @property
    def declared(self):
        settings = Profile(**read_parameters(self.profile)).settings
        return KnownFailures(map(dict, settings.known_failures))

    @property
    def cases(self):
        return {each[6:] for known in self.declared.entries for each in known.accepted_ids}

    def excuses(self, case, finding, **options):
        named = self.declared.naming(CaseId(f"area::{case}"))
        return any(known.excuses(finding, **options) for known in named)


@pytest.fixture
def loop(tmp_path):
    return Loop(tmp_path)


def test_reds_are_grouped_by_root_cause_with_the_worst_first(loop):
    sweep = [red(f"sweep[{label}]", NO_CAT) for label in ("cat-int8", "cat-bool", "stack-int8")]
    status, _ = loop.accept(*sweep, red("both", NO_CAT, BAD_FLIP), red("odd", BUSY), record("ok"))

    assert status == 0
    assert loop.text.splitlines()[3:] == [
        "    - cause: wrong_result",
        "      culprit: aten::flip",
        "      reason: aten::flip gives a wrong result.",
        "      accepted:",
        "        - area::both",
        "    - cause: exception",
        '      symptom: "RuntimeError: queue # at # is busy; see #"',
        '      reason: "Not localised: RuntimeError: queue # at # is busy; see #"',
        "      accepted:",
        "        - area::odd",
        "    - cause: unsupported",
        "      culprit: aten::cat.out",
        "      reason: aten::cat.out is not supported.",
        "      accepted:",
        "        - area::both",
        "        - area::sweep[cat-{bool,int8}]",
        "        - area::sweep[stack-int8]",
    ]


def test_an_accepted_case_excuses_no_other_case_and_no_other_failure(loop):
    loop.accept(red("a", BAD_FLIP), red("b[*]", BAD_FLIP), red("c", BUSY))
    again = Finding("exception", "queue 12 at 0x55 is busy; see ~/log", "RuntimeError")

    assert all([loop.excuses("a", BAD_FLIP), loop.excuses("b[*]", BAD_FLIP)])
    assert loop.excuses("c", again)
    for case, finding in [
        ("a[new]", BAD_FLIP),
        ("b[x]", BAD_FLIP),
        ("a", Finding("wrong_result", "", culprit="aten::flip.out")),
        ("a", Finding("wrong_result", BAD_FLIP.message)),
        ("a", Finding("crash", "", culprit="aten::flip")),
        ("c", Finding("exception", "queue 7 is gone", "RuntimeError")),
        ("c", Finding("exception", BUSY.message, "OSError")),
        ("c", Finding("exception", BUSY.message, "RuntimeError", "aten::add")),
    ]:
        assert not loop.excuses(case, finding)


def test_with_no_replay_only_a_named_culprit_can_disagree(loop):
    loop.accept(red("a", BAD_FLIP), red("b", Finding("wrong_result", "", culprit="GeluFusion")))

    assert loop.excuses("a", Finding("wrong_result", ""), replayed=False)
    assert not loop.excuses("a", Finding("wrong_result", "", culprit="aten::x"), replayed=False)
    assert not loop.excuses("a", Finding("exception", ""), replayed=False)
    assert not loop.excuses("b", Finding("wrong_result", ""), replayed=False)


def test_with_no_replay_a_wrong_value_may_show_as_the_error_that_it_led_to(loop):
    loop.accept(red("a", Finding("wrong_result", "index 9 is out", "IndexError", "aten::flip")))

    assert loop.excuses("a", Finding("exception", "index 7 is out", "IndexError"), replayed=False)
    assert not loop.excuses("a", Finding("exception", "no", "IndexError"), replayed=False)


def test_accepting_again_drops_what_is_fixed_and_keeps_what_was_not_tried(loop):
    names = ["fixed", "moved", "skipped", "unselected", "same"]
    loop.accept(*(red(f"a[{name}]", NO_CAT) for name in names), red("removed", BUSY))
    later = [
        record("a[fixed]", "unexpected_pass"),
        red("a[moved]", BAD_FLIP),
        record("a[skipped]", "skipped"),
        record("a[same]", "known_failure", findings=[NO_CAT]),
    ]

    loop.accept(*later, selection="a[")
    loop.accept(*later, rerun=True, depth="full")
    assert loop.cases == {"a[moved]", "a[skipped]", "a[unselected]", "a[same]", "removed"}
    assert loop.excuses("a[moved]", BAD_FLIP) and not loop.excuses("a[moved]", NO_CAT)
    loop.accept(*later)
    assert loop.cases == {"a[moved]", "a[skipped]", "a[unselected]", "a[same]"}
    assert "needs no change" in loop.accept(*later)[1]
    loop.accept(*later, depth="full")
    assert loop.cases == {"a[moved]", "a[skipped]", "a[same]"}


def test_what_the_user_wrote_on_an_accepted_entry_stays(loop):
    loop.accept(red("a", NO_CAT), red("c", NO_CAT), red("d[x-1]", NO_CAT), red("d[x-2]", NO_CAT))
    written = (
        loop.text.replace("aten::cat.out is not supported.", "Due in May.\n      link: bugs/7")
        .replace("area::a", "area::a  # ask Ann")
        .replace("{1,2}]", "{1,2}] # slow")
    )
    loop.profile.write_text(written)

    loop.accept(record("a"), red("b", NO_CAT), red("c", NO_CAT), record("d[x-2]"))

    assert loop.text == written.replace(
        "- area::a  # ask Ann", "# ask Ann\n        - area::b"
    ).replace("{1,2}", "1")


def test_a_flaky_entry_and_one_for_other_versions_are_left_alone(loop):
    loop.accept(red("a", NO_CAT), red("b", BAD_FLIP))
    written = loop.text.replace("cat.out\n", "cat.out\n      may_pass: true\n")
    loop.profile.write_text(written.replace("flip\n", "flip\n      versions: {torch: '2.9'}\n"))

    loop.accept(record("a"), record("b"), versions={"torch": "2.13.0"})
    assert loop.cases == {"a", "b"}
    loop.accept(record("a"), record("b"), versions={"torch": "2.9.1"})
    assert loop.cases == {"a"}


OWN = "{check: 'area::own', reason: Mine.}"
BLOCK = "check: area::own  # one\n{0}  reason: >-\n{0}    Mine # not a comment.\n"


@pytest.mark.parametrize(
    "text",
    [
        "device: cpu",
        "# top\n---\ndevice: cpu # here\n...\n",
        "settings:\ndevice: cpu\n",
        "device: cpu\nsettings: # none yet",
        "device: cpu\nsettings:\n    depth: quick\n# the end\n",
        "device: cpu\nsettings:\n  known_failures:\n  depth: quick\n",
        "device: cpu\nsettings: {depth: quick}  # flow\n",
        f"device: cpu\nsettings:\n  known_failures: [{OWN}, # why\n  ]\n",
        f"settings:\n  known_failures:\n  - {BLOCK.format('  ')}\n\n  depth: quick\ndevice: cpu\n",
        f"device: cpu\nsettings:\n known_failures:\n    -\n      {BLOCK.format('    ')}",
        "device: cpu\nsettings:\n  known_failures:\n    - {check: a, reason: &r Mine}\n"
        "    - check: area::own\n      reason: *r\n      # under it\n",
        "device: cpu\nsettings:\n  known_failures:\n    - check: a\n      reason: >\n        Mine",
        json.dumps({"device": "cpu", "settings": {"known_failures": []}}, indent=1),
        json.dumps({"device": "cpu"}),
    ],
)
@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_no_character_of_the_users_is_lost(loop, text, encoding, end):
    text = text.replace("\n", end)
    loop.profile.write_bytes(text.encode(encoding))
    odd = 'odd[a: "b" #c, {d}\n已知]'
    for reds, cases in [
        ([red("b", NO_CAT), red(odd, NO_CAT), red("own", NO_CAT)], {"b", odd}),
        ([red("a", NO_CAT), red("c", BUSY), red("z", NO_CAT), red(odd, NO_CAT)], {*"acz", odd}),
        ([red("n", BAD_FLIP)], {"n"}),
        ([record("n")], set()),
    ]:
        loop.accept(*reds)
        assert loop.cases - {"own"} == cases
        assert "own" not in loop.cases or "area::own" not in text
        now = loop.profile.read_bytes().decode(encoding)
        remaining = iter(now)
        assert all(character in remaining for character in text)
        assert "\r" not in text or "\n" not in now.replace("\r\n", "")


def test_an_empty_list_becomes_a_block(loop):
    loop.profile.write_text("device: cpu\nsettings:\n  known_failures: []  # none\n")
    loop.accept(red("a", NO_CAT))

    assert "known_failures:  # none\n    - cause: unsupported\n" in loop.text


@given(st.sets(st.text("ab-,{}[]*", max_size=6), max_size=70))
def test_lines_hold_exactly_their_ids(labels):
    ids = sorted(CaseId.of("area", "claim", label) for label in labels)

    assert sorted(each for line in lines_of(ids) for each in ids_on(line)) == ids


def test_fifty_thousand_cases_fit_and_a_notebook_carries_only_its_own(loop):
    dtypes = ["bool", "int8", "int16", "int32", "int64", "uint8", "f16", "f32", "f64", "c64"]
    ids = [CaseId(f"area::sweep[op{n}-{dtype}]") for n in range(5000) for dtype in dtypes]
    entry = {"cause": "unsupported", "culprit": "aten::cat.out", "reason": "No."}
    settings = {"known_failures": [entry | {"accepted": lines_of(ids)}]}
    loop.profile.write_text(yaml.safe_dump({"device": "cpu", "settings": settings}))
    profile = Profile(**read_parameters(loop.profile))
    declared = KnownFailures(map(dict, profile.settings.known_failures))

    assert len(loop.text) < 500_000
    assert all(declared.naming(each) for each in ids)
    assert not profile.settings.for_notebook("other").known_failures


def test_entries_written_by_hand_are_found_by_id_and_carried_only_where_they_apply():
    patterns = [
        "operators::a[1]",
        "operators::a",
        "operators::a[?]",
        "*[1]",
        "dtypes::*",
        "gone::a",
    ]
    entries = [{"check": each, "reason": each} for each in patterns]
    settings = Profile(device="cpu", settings={"known_failures": entries}).settings
    declared = KnownFailures(map(dict, settings.known_failures))

    def named(case_id):
        return [known.reason for known in declared.naming(CaseId(case_id))]

    assert named("operators::a[1]") == patterns[:4]
    assert named("operators::a[12]") == ["operators::a"]
    assert named("operators::ab") == []
    assert [k.reason for k in settings.for_notebook("dtypes").known_failures] == patterns[3:]


def test_what_no_declaration_can_excuse_is_listed_and_the_rest_accepted(loop):
    hollow = red("hollow", Finding("no_assertion", "the check executed no assertion"))
    status, said = loop.accept(red("a", NO_CAT), hollow, record("late", "not_run"))

    assert (status, loop.cases) == (1, {"a"})
    assert "area::hollow: the check executed no assertion" in said
    assert "area::late: did not run" in said


def test_a_run_of_format_1_is_accepted(tmp_path):
    loop = Loop(tmp_path)
    proofbook("accept", unpacked(tmp_path), "--params", loop.profile)

    assert [(known.cause, known.accepted) for known in loop.declared.entries] == [
        ("wrong_result", ("arithmetic::abs_changes_nothing[-1]",))
    ]


@pytest.mark.parametrize(
    ("found", "message"),
    [
        ({"profile": "sim"}, 'no results for the profile "cpu", only for sim'),
        ({"device": "sim:0"}, 'ran on sim, but the profile "cpu" is for cpu'),
    ],
)
def test_a_run_of_something_else_is_refused(loop, found, message):
    with pytest.raises(CannotRun, match=message):
        loop.accept(red("a", NO_CAT), **found)
    assert loop.text == "device: cpu\n"


def test_a_provider_is_the_profiles_on_whichever_device_it_ran(loop):
    loop.profile.write_text("device: cpu\nsettings: {providers: [CUDAExecutionProvider]}\n")

    loop.accept(red("a", NO_CAT), providers=["CUDAExecutionProvider on card 1"])

    assert loop.cases == {"a"}


def test_a_profile_that_is_not_the_users_to_change_is_refused(loop, monkeypatch):
    loop.profile.chmod(0o444)
    with pytest.raises(CannotRun, match="is read-only"):
        loop.accept(red("a", NO_CAT))
    monkeypatch.setattr(lookup, "_PACKAGE", loop.profile.parent)
    with pytest.raises(CannotRun, match="is installed with Proofbook"):
        loop.accept(red("a", NO_CAT))


def test_the_file_is_replaced_whole_and_keeps_its_mode_and_its_links(loop, monkeypatch):
    real = loop.profile.rename(loop.profile.with_name("real.yaml"))
    loop.profile.symlink_to(real)
    real.chmod(0o640)
    loop.accept(red("a", NO_CAT))
    assert loop.profile.is_symlink() and real.stat().st_mode & 0o777 == 0o640

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(CannotRun, match="No space left"):
        loop.accept(red("b", NO_CAT))
    assert loop.cases == {"a"}
