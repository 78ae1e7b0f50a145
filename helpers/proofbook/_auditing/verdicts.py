"""What a run's cases say about each claim."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from proofbook._auditing.claims import Claim, each_once
from proofbook._evidence.results import Results
from proofbook._evidence.views.statuses import FAILING, STATUSES, Status, gravest, status_of
from proofbook._records.phrases import listed
from proofbook._records.records import RED

CONTRADICTIONS = {
    "wrong": Status("✗", "claimed but wrong", "it gave a wrong result, raised or crashed"),
    "missing": Status("∅", "claimed but missing", "the device lacks it, or a dtype or an option"),
    "fallback": Status("↓", "claimed but only on the CPU", "it is right, but the CPU did the work"),
    "undecided": Status("⁇", "claimed but failing", "a red case names it; the fault is not traced"),
}
VERDICTS = CONTRADICTIONS | {
    "working": Status("!", "denied but working", "it was right on the device"),
    "unproved": Status("?", "claimed with no evidence", "no case decided it, in some dtype or any"),
    "device": Status("✓", "claimed and confirmed", "every case that says anything of it passed"),
    "host_only": Status("◇", "claimed and confirmed on the host", "no result was on the device"),
    "denied": Status("⊖", "denied and confirmed", "it fails, is missing or falls back"),
    "untested": Status("○", "denied with no evidence", "no case tried it on the device"),
    "unclaimed": Status("–", "no claim", "the table says neither yes nor no"),
}
_OF_A_YES = {
    **dict.fromkeys(["crashes", "wrong", "raises"], "wrong"),
    **dict.fromkeys(["missing", "unsupported"], "missing"),
    **{status: status for status in ("undecided", "fallback", "device", "host_only")},
}


class _Seen(NamedTuple):
    """What one case says of one API."""

    status: str
    culprits: set[str]
    declared: str  # the reason, if it is a known failure


@dataclass(frozen=True)
class Judged:
    claim: Claim
    profile: str
    name: str  # the API's, in the run
    verdict: str
    statuses: dict[str, list[str]]  # the dtypes with each status of the support table
    cases: int
    culprits: str
    declared: str

    @property
    def seen(self) -> str:
        """For example, "missing: float64; works on the device: float32"."""
        return "; ".join(
            ": ".join(filter(None, [STATUSES[status].words, ", ".join(filter(None, dtypes))]))
            for status, dtypes in self.statuses.items()
        )


class CasesByApi:
    """A run's cases, by profile, API and dtype. A declared failure is a failure all the same."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._seen: dict[tuple[str, str], dict[str, list[_Seen]]] = defaultdict(dict)
        for case in results.checks:
            for api in dict.fromkeys(case.apis):
                status, culprits = status_of(api, case, excusing=False)
                if status == "undecided" and case.outcome not in RED:
                    status = "known_failure"
                declared = case.reason if case.outcome == "known_failure" else ""
                by_dtype = self._seen[case.profile, results.name_of(api)]
                by_dtype.setdefault(case.dtype or "", []).append(_Seen(status, culprits, declared))
        members = (f"{owner}.{n}" for owner, names in results.members.items() for n in names)
        self._by_case: dict[str, set[str]] = defaultdict(set)
        folded = {old.casefold(): new.casefold() for old, new in results.spellings.items()}
        self._folded = Results(spellings=folded)
        for name in map(results.name_of, {*members, *(api for _, api in self._seen)}):
            self._by_case[self._folded.name_of(name.casefold())].add(name)
        self._kinds = {e.profile: e.device.partition(":")[0] for e in results.environments}
        self.off_device = {e.profile for e in results.environments if e.missed_its_device}

    def judged(self, claims: Sequence[Claim], profile: str) -> list[Judged]:
        """Raises ValueError for a name that could be either of two, or rows that disagree."""
        named = [
            (claim, self._name(claim, profile)) for claim in each_once(claims, self._folded_name)
        ]
        excepted: dict[str, set[str]] = defaultdict(set)  # by a row of their own
        for claim, name in named:
            excepted[name].update(claim.dtypes if claim.answer else ())
        return [self._judged(claim, profile, name, excepted[name]) for claim, name in named]

    def _name(self, claim: Claim, profile: str) -> str:
        api, module = self._in_its_case(claim), f"torch.{self._kinds.get(profile, 'cpu')}."
        others = [api, api.removesuffix(".__init__"), api.replace("torch.torch.", "torch.", 1)]
        if api.startswith(module) and module != "torch.cpu.":
            others.append(api.replace(module, "torch.cuda.", 1))
        names = list(map(self._results.name_of, others))
        return next((name for name in names if (profile, name) in self._seen), names[0])

    def _in_any_case(self, claim: Claim) -> set[str]:
        """The run's names that the claim could mean, if letter case is ignored."""
        return self._by_case.get(self._folded.name_of(claim.api.casefold()), set())

    def _folded_name(self, claim: Claim) -> str:
        """The same for rows that differ only in a letter case that means nothing."""
        return claim.api.casefold() if len(self._in_any_case(claim)) == 1 else claim.api

    def _in_its_case(self, claim: Claim) -> str:
        """Case tells `Tensor.t` from `Tensor.T`, so only a name that the run lacks is mended."""
        known = self._in_any_case(claim)
        if not known or self._results.name_of(claim.api) in known:
            return claim.api
        if len(known) > 1:
            raise ValueError(
                f"row {claim.row}: {claim.api} could be {' or '.join(sorted(known))}. "
                "Write it in its own letter case."
            )
        return min(known)

    def _judged(self, claim: Claim, profile: str, name: str, excepted: set[str]) -> Judged:
        ran = self._seen.get((profile, name), {})
        by_dtype = {d: ran.get(d, []) for d in claim.dtypes or sorted(ran.keys() - excepted)}
        statuses = {dtype: _gravest(seen) for dtype, seen in by_dtype.items()}
        # Each dtype that is listed needs evidence of its own.
        deciding = [*statuses.values()] if claim.dtypes else [_gravest(*by_dtype.values())]
        # A case with no dtype that fails may have done so in one of them.
        faults = [each for each in ran.get("", []) if each.status in FAILING]
        if faults and claim.dtypes and claim.answer == "yes":
            by_dtype[""], statuses[""] = faults, _gravest(faults)
            deciding.append("known_failure" if all(f.declared for f in faults) else "undecided")
        seen = [each for own in by_dtype.values() for each in own]
        grouped = {s: [dtype for dtype in statuses if statuses[dtype] == s] for s in STATUSES}
        telling = [each for each in seen if grouped[each.status]]
        if profile in self.off_device:
            deciding = ["untested" if status == "host_only" else status for status in deciding]
        verdicts = {_verdict(claim.answer, status) for status in deciding}
        return Judged(
            claim,
            profile,
            name,
            next(verdict for verdict in VERDICTS if verdict in verdicts),
            {status: own for status, own in grouped.items() if own},
            len(seen),
            listed(sorted({culprit for each in telling for culprit in each.culprits}), 3),
            next((each.declared for each in telling if each.declared), ""),
        )


def _gravest(*seen: Iterable[_Seen]) -> str:
    """A fallback that was seen counts, whatever other cases left open."""
    statuses = {each.status for own in seen for each in own}
    hiding = {"not_run", "known_failure"} if "fallback" in statuses else set()
    return gravest(statuses - hiding, "untested")


def _verdict(answer: str | None, status: str) -> str:
    if answer is None:
        return "unclaimed"
    if answer == "no":
        lacks = _OF_A_YES.get(status) in ("wrong", "missing", "fallback")
        return "working" if status == "device" else "denied" if lacks else "untested"
    if answer == status == "fallback":  # as the earlier run said
        return "device"
    if (answer, status) == ("device", "host_only"):
        return "fallback"
    return _OF_A_YES.get(status, "unproved")
