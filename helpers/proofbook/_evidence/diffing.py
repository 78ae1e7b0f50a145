"""`proofbook diff`: what became of each case between two runs, or two profiles."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from proofbook._evidence import folders
from proofbook._evidence.causes import findings_in
from proofbook._evidence.results import CheckResult
from proofbook._evidence.views.overview import Overview
from proofbook._evidence.views.text import one_line
from proofbook._records.ids import CaseId
from proofbook._records.phrases import bracketed, counted, listed
from proofbook._records.records import PROOF, RED
from proofbook._records.subjects import Subject, described
from proofbook.errors import CannotRun

_BAD = ("regressed", "new and red", "no longer proved")
_TITLES = {
    "regressed": "Regressed",
    "new and red": "New, and red",
    "no longer proved": "Passed before; no longer proved",
    "fixed": "Fixed",
    "new": "New",
    "vanished": "Vanished, and had not passed",
    "otherwise changed": "Otherwise changed",
}
_OTHER_FILES = "with the same outcome on other files"
_NEXT_PART = {
    ("name", ":"): "annotation",
    ("name", "="): "default",
    ("annotation", "="): "default",
    ("annotation", ","): "name",
    ("default", ","): "name",
}


@dataclass(frozen=True)
class _Side:
    """One profile of one run."""

    label: str
    cases: dict[CaseId, CheckResult]
    problems: list[tuple[str, str]]  # each with its notebook
    facts: dict[str, str]
    signatures: dict[str, str]
    code: dict[str, str]  # a hash for each notebook
    subjects: dict[str, list[Subject]]  # by notebook
    qualifiers: tuple[str, ...] = ()

    @classmethod
    def of(cls, run: Overview, profile: str) -> "_Side":
        results, column = run.results, run.profiles[profile]
        seen: dict[str, set[str]] = defaultdict(set)
        for each in column.machines:
            about = {
                "device": f"{each.device}, {each.device_name}",
                "driver": each.driver,
                "providers": ", ".join(each.providers),
                "platform": each.platform,
                "depth": each.depth,
                "tolerances": each.own_tolerances,
            }
            for name, value in (about | each.versions).items():
                seen[name].update(filter(None, [value]))
        return cls(
            label=column.label,
            cases={check.id: check for check in results.checks if check.profile == profile},
            problems=[(p.notebook, p.message) for p in results.problems if p.profile == profile],
            facts={name: " or ".join(sorted(values)) for name, values in seen.items() if values},
            signatures=results.signatures.get(profile, {}),
            code=results.code.get(profile, {}),
            subjects={n: own for (p, n), own in results.subjects.items() if p == profile},
            qualifiers=column.qualifiers,
        )


def compare(old: Path, new: Path) -> bool:
    """Print the differences. True unless something is newly red or worse, or no longer proved."""
    before, after = _sides(old), _sides(new)
    if len(before) == len(after) == 1:
        pairs = list(zip(before.values(), after.values(), strict=True))
    elif before.keys().isdisjoint(after):
        raise CannotRun(
            f"no profile is in both runs: {one_line(', '.join(before))} against "
            f"{one_line(', '.join(after))}. Name one of each, as RUN/PROFILE."
        )
    else:
        absent = _Side("(absent)", {}, [], {}, {}, {}, {})
        pairs = [(before.get(name, absent), after.get(name, absent)) for name in before | after]
    totals: Counter[str] = Counter()
    for pair in pairs:
        for line in _section(*pair, totals):
            indent = len(line) - len(line.lstrip(" "))
            print(" " * indent + one_line(line, 600))
    sound = not any(totals[kind] for kind in _BAD)
    counts = ", ".join(
        f"{totals[kind]:,} {kind}" for kind in [*_TITLES, _OTHER_FILES, "unchanged"] if totals[kind]
    )
    verdict = [f"{'✓ Nothing broke' if sound else '✗ Something broke'}: {counts or 'no cases'}."]
    changes = dict.fromkeys(what for pair in pairs for _, what, _ in _other_files(*pair))
    verdict += [f"{what.capitalize()}." for what in changes]
    red = sum(case.outcome in RED for side in after.values() for case in side.cases.values())
    verdict += [f"The new run has {counted(red, 'red case')}."] if red else []
    verdict += [f"On {s.label}: {'; '.join(s.qualifiers)}." for s in after.values() if s.qualifiers]
    print(one_line(" ".join(verdict), 2000))
    return sound


def _sides(run: Path) -> dict[str, _Side]:
    overview = Overview(folders.read_run(run), {})
    return {profile: _Side.of(overview, profile) for profile in overview.results.profiles}


def _section(old: _Side, new: _Side, totals: Counter[str]) -> Iterator[str]:
    yield f"{old.label} → {new.label}"
    for name in old.facts | new.facts if old.facts and new.facts else ():
        if (was := old.facts.get(name, "none")) != (now := new.facts.get(name, "none")):
            yield f"  {name}: {was} → {now}"
    if edited := [name for name, code in new.code.items() if old.code.get(name, code) != code]:
        yield f"  the notebook's own code changed too: {listed(edited, 20)}"
    other_files = list(_other_files(old, new))
    yield from (f"  {name}: {what}: {files}" for name, what, files in other_files)
    elsewhere = {name for name, _, _ in other_files}
    for name, own in new.subjects.items():
        if name not in elsewhere and any(each.name for each in own):
            yield f"  {name}: {'the same ' * (name in old.subjects)}{described(own)}"

    groups: dict[str, dict[tuple[str, str], list[CheckResult]]] = {kind: {} for kind in _TITLES}
    for kind, change, case in _changes(old, new):
        totals[_OTHER_FILES if kind == "unchanged" and case.notebook in elsewhere else kind] += 1
        if kind in groups:
            groups[kind].setdefault((case.check, change), []).append(case)
    errors = [problem for problem in new.problems if problem not in old.problems]
    totals["regressed"] += len(errors)
    if errors:
        yield from ["", f"New errors outside the checks ({len(errors)})"]
        yield from (f"  {name}: {text}" for name, text in errors)
    for kind, changed in groups.items():
        if changed:
            yield from ["", f"{_TITLES[kind]} ({sum(map(len, changed.values())):,})"]
        for (check, change), cases in changed.items():
            yield f"  {check}{bracketed(case.case for case in cases)}"
            detail = cases[0].message if "vanished" not in change else ""
            yield f"    {change}: {one_line(detail)}" if detail else f"    {change}"

    yield from _signatures(old.signatures, new.signatures)
    yield ""


def _other_files(old: _Side, new: _Side) -> Iterator[tuple[str, str, str]]:
    """For each file that has other contents: its notebook, what changed, and the two hashes."""
    for notebook in (name for name in new.code if name in old.code):
        sides = [side.subjects.get(notebook, []) for side in (old, new)]
        for role in dict.fromkeys(each.role for own in sides for each in own):
            was, now = ([each for each in own if each.role == role] for own in sides)
            if {each.sha256 for each in was} - {""} != {each.sha256 for each in now} - {""}:
                words = (listed(map(str, own)) or "none recorded" for own in (was, now))
                known = all(sides)  # an older run, or an unread model, has none
                verb = "changed" if known else "may have changed"
                yield notebook, f"the {role} {verb}", " → ".join(words)


def _signatures(old: dict[str, str], new: dict[str, str]) -> Iterator[str]:
    """Most changes between releases only respell an annotation, so those get one line in all."""
    changed = sorted(api for api in old.keys() & new.keys() if old[api] != new[api])
    if changed:
        yield from ["", f"Signatures that changed ({len(changed):,})"]
    respelt = []
    for api in changed:
        if (was := _unannotated(old[api])) == (now := _unannotated(new[api])):
            respelt.append(api)
        else:
            yield from [f"  {api}", f"    was {was}", f"    now {now}"]
    if respelt:
        yield f"  in their annotations only: {listed(respelt, 6)}"


def _unannotated(signature: str) -> str:
    """It is not parsed as Python, because a default may be any `repr`."""
    kept, depth, part = "", 0, "name"
    for token in re.findall(r"""'[^']*'|"[^"]*"|.""", signature):
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth == 0:
            return f"{kept}{token}"
        if depth == 1:
            part = _NEXT_PART.get((part, token), part)
        kept += "" if part == "annotation" or (token == " " and kept.endswith("=")) else token
    return kept


def _changes(old: _Side, new: _Side) -> Iterator[tuple[str, str, CheckResult]]:
    """For each case: the kind of change, the change in words, and its latest record."""
    # A check that never started has one record, with no case, which stands for all its cases.
    old_stubs, new_stubs = (
        {c.id: c for c in side.cases.values() if c.outcome == "not_run" and not c.case}
        for side in (old, new)
    )
    old_checks, new_checks = ({c.check for c in side.cases.values()} for side in (old, new))
    same_device = old.facts.get("device") == new.facts.get("device")
    for name, case in (old.cases | new.cases).items():
        before = old.cases.get(name) or old_stubs.get(case.check)
        after = new.cases.get(name) or new_stubs.get(case.check)
        if before and after:
            change = _change(before, after) or ""
            yield _kind(before, after, same_device), change, after.model_copy(update={"id": name})
        elif after and not (name in new_stubs and name in old_checks):
            yield "new and red" if after.outcome in RED else "new", _words(after), after
        elif before and not (name in old_stubs and name in new_checks):
            kind = "no longer proved" if before.outcome in PROOF else "vanished"
            yield kind, f"{_words(before)} → vanished", before


def _kind(before: CheckResult, after: CheckResult, same_device: bool) -> str:
    was, now = before.outcome, after.outcome
    if (now in RED and was not in RED) or (was in PROOF and now == "known_failure"):
        return "regressed"
    if (was != "skipped" or before.cause) and _fails_worse(before, after):
        return "regressed"
    left_the_device = same_device and now in PROOF and before.on_device and not after.on_device
    if was in PROOF and (now == "skipped" or left_the_device):
        return "no longer proved"
    if now in PROOF and was in RED | {"known_failure"}:
        return "fixed"
    return "unchanged" if _change(before, after) is None else "otherwise changed"


def _fails_worse(before: CheckResult, after: CheckResult) -> bool:
    """Whether it has a new cause of failure. A refusal is the mildest, and then an exception."""
    old, new = _causes(before), _causes(after)
    milder = {"unsupported"} if old <= {"unsupported"} else {"unsupported", "exception"}
    return bool(new - old - milder)


def _causes(case: CheckResult) -> set[str]:
    return {"not_run"} if case.outcome == "not_run" else {each.cause for each in findings_in(case)}


def _change(before: CheckResult, after: CheckResult) -> str | None:
    was, now = _words(before), _words(after)
    if was == now and after.outcome in PROOF and before.on_device != after.on_device:
        was, now = (
            f"{was} on the {'device' if c.on_device else 'host only'}" for c in (before, after)
        )
    if was == now and _causes(before) != _causes(after):
        was, now = (f"{was} ({', '.join(sorted(_causes(c)))})" for c in (before, after))
    return f"{was} → {now}" if was != now else None


def _words(case: CheckResult) -> str:
    fallback = " with a CPU fallback" if case.fallbacks and case.outcome in PROOF else ""
    return case.outcome.replace("_", " ") + fallback
