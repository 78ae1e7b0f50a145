"""`check`: run a function once per case, and record what became of each."""

import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import cache, partial
from types import FunctionType
from typing import Any, TypeVar, cast
from unittest import SkipTest

from proofbook._backends.fallbacks import announced_fallbacks, watching_fallbacks
from proofbook._backends.state import Observed, aside, current, observed, target
from proofbook._checking import apis as named
from proofbook._checking import frontend
from proofbook._checking.aftermath import keep
from proofbook._checking.asserts import instrument, with_helpers
from proofbook._checking.cases import Case, expand
from proofbook._checking.condensing import condensed, without_repeated_tracebacks
from proofbook._checking.execution import Declarations, run_case
from proofbook._checking.interrupts import explain_interrupt
from proofbook._checking.localising import Localiser
from proofbook._checking.selecting import selected, turns
from proofbook._checking.session import session
from proofbook._checking.watching import CallWatch
from proofbook._profiles.known import KnownFailure
from proofbook._records.findings import Finding
from proofbook._records.ids import CaseId
from proofbook._records.phrases import clipped, report_text
from proofbook._records.records import RED, Record, Report, is_label, output_metadata
from proofbook.errors import CannotRun

_Function = TypeVar("_Function", bound=Callable[..., object])
_Localise = Callable[[Record, list[Finding]], list[Finding]]
_LOSSES = {"crash": "crashed", "timeout": "timed_out"}
_FAILURES_SHOWN = 5
_WARNINGS_KEPT = 10
_REPLAY_LOST = "the kernel was lost while looking for the culprit"


class CheckFailed(frontend.ShownError):
    """The error output of a check that has a red case."""


def check(
    *apis: str,
    cases: Iterable[Case] | None = None,
    known: KnownFailure | Sequence[KnownFailure] = (),
    **axes: Iterable[Any],
) -> Callable[[_Function], _Function]:
    """Run the decorated function now, once for each combination of `cases` and the axes.

        @check("torch.relu", dtype=[torch.float32, torch.float16], form=FORMS)
        def relu_zeroes_the_negative_elements(device, dtype, form): ...

    apis    The dotted names of the APIs that it proves. It must call each.
    cases   A list of `case("label", apis=[...], **arguments)`, for a sweep.
    known   One or several `known_bug(...)`, for a bug of a library.
    axes    Each is `name=[values]` or `name={"label": value}`, and an argument of the function.
            A `dtype` that the profile does not list is skipped.

    The function also gets `device`, if it names it. It must assert something: with `assert`,
    `assert_matches`, `raises` or `warns`.
    """
    if not all(isinstance(api, str) for api in apis):
        raise TypeError('check takes the names of APIs, as in @check("torch.add")')
    bugs = [known] if isinstance(known, KnownFailure) else list(known)

    def run(function: _Function) -> _Function:
        _Check(cast(FunctionType, function), apis, bugs).run(expand(cases, axes))
        return function

    return run


class _Check:
    def __init__(
        self, function: FunctionType, apis: tuple[str, ...], bugs: list[KnownFailure]
    ) -> None:
        self.session = session()
        self.id = CaseId.of(self.session.config.notebook, function.__name__)
        self.function, self.apis, self.bugs = function, _canonical(apis), bugs
        self.spellings = named.spellings(apis)
        self.session.define(self.id)
        functions = with_helpers(function)
        self.localiser = Localiser(function, self.session)
        self.watch = CallWatch(functions)
        for each in functions:
            instrument(each)

    def run(self, cases: list[Case]) -> None:
        records = self.session.records[self.id]
        self.spellings |= named.spellings(api for case in cases for api in case.apis)
        cases = [replace(case, apis=_canonical(case.apis)) for case in cases]
        plan = selected([(case, self._planned(case)) for case in cases], self.session.config)
        current.planned = tuple(case.arguments for case, _ in plan)
        self.session.write(*(planned for _, planned in plan if planned.id not in records))
        kept = keep(self.id, self.function, cases)
        try:
            for case, planned in kept.followed(turns(plan, self.session), len(plan)):
                record = records[planned.id]  # an earlier kernel may have dealt with it
                if record.outcome == "not_run":
                    alone = record.replay is not None and record.replay.shared
                    self.session.write(self._attempted(case, planned, alone=alone))
                elif record.is_left_over:
                    self.session.write(self._taken_over(case, record))
            if len(plan) == len(cases):
                self._blame_uncalled_apis([(case, records[each.id]) for case, each in plan])
        except KeyboardInterrupt as interrupt:
            if not self.session.config.journal:  # the runner says it in its own words
                explain_interrupt(interrupt, self.id, self.session)
            raise
        finally:  # an interrupt keeps the cases that had finished
            self._show(tuple(without_repeated_tracebacks(records.values())))
            kept.end()

    def _named_by(self, case: Case) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.apis, *case.apis]))

    def _planned(self, case: Case) -> Record:
        return Record(
            id=self.id.with_case(case.label),
            apis=self._named_by(case),
            outcome="not_run",
            dtype=None if case.dtype is None else str(case.dtype).removeprefix("torch."),
        )

    def _attempted(self, case: Case, planned: Record, *, alone: bool = False) -> Record:
        """Run one case, with the journal saying `crashed` until it has ended."""
        if self.session.device_lost:
            reason = f"{self.session.device_lost}. Restart the kernel."
            return planned.model_copy(update={"message": reason, "reason": reason})
        if self.session.dies_with_a_crash and (why := Declarations.of(planned.id, ()).fatal):
            return planned.model_copy(update={"outcome": "skipped", "message": why, "reason": why})
        running = planned.model_copy(update={"outcome": "crashed"})
        self.session.write(running)
        current.waiting = partial(self.session.write, running)
        began = time.perf_counter()
        current.sharing = None if alone else partial(self.session.sharing, planned)
        try:
            record, seen = self._observed(case, planned)
        except (KeyboardInterrupt, CannotRun):
            self.session.write(planned)
            raise
        finally:
            current.sharing, current.waiting = nullcontext, lambda: None
        if lost := self.session.probe_device():
            message = f"{lost}\n{record.message}".strip()
            update = {"outcome": "crashed", "message": message, "findings": ()}
            self.session.write(record := record.model_copy(update=update))
            self.session.hand_over()
            record = _lost(record)
        record = record.model_copy(update={"seconds": round(time.perf_counter() - began, 4)})
        if record.outcome != "failed":
            return self._reconciled(case, record)
        case = replace(case, explainer=seen.explainer or case.explainer)
        return self._reconciled(case, record, partial(self.localiser.failed, case, seen.parts))

    def _taken_over(self, case: Case, record: Record) -> Record:
        """A case in which, or in whose replay, an earlier kernel was lost."""
        replay, record = record.replay, record.model_copy(update={"replay": None})
        if record.findings and record.findings[0].cause not in ("crash", "timeout"):
            return record.model_copy(update={"caveats": (*record.caveats, _REPLAY_LOST)})
        if replay:  # undo the verdict that stood meanwhile
            outcome = "timed_out" if record.findings[0].cause == "timeout" else "crashed"
            said = {"outcome": outcome, "message": record.findings[0].message, "reason": ""}
            record = record.model_copy(update=said)
        return self._reconciled(case, _lost(record), partial(self.localiser.lost, case, replay))

    def _observed(self, case: Case, planned: Record) -> tuple[Record, Observed]:
        """What became of a case. It holds no tensor, which a deferring device would keep trying."""
        called: set[str] = set()
        tried = run_case(self.function, case, planned.id, self._watching(case, called))
        seen = tried.observed
        verdict: dict[str, Any]
        if isinstance(tried.error, SkipTest):
            reason = clipped(str(tried.error))
            verdict = {"outcome": "skipped", "message": reason, "reason": reason}
            if isinstance(tried.error.__cause__, NotImplementedError):
                verdict["cause"] = "unsupported"
        elif tried.error:
            verdict = _failed(*tried.findings)
            if seen.stack or isinstance(tried.error, SystemExit):
                verdict["outcome"] = _LOSSES.get(verdict["cause"], "failed")
            verdict["detail"] = clipped(seen.stack) or _stack(tried.error)
        elif (needed := self.apis or case.apis) and not self._reaches(needed, called, case):
            verdict = _never_called(needed)
        else:
            verdict = {"outcome": "passed", "apis": tuple(a for a in planned.apis if a in called)}
        measured = {
            "assertions": seen.assertions,
            "on_device": seen.on_device and not self.session.environment.missed_its_device,
            "largest_error": seen.largest_error,
            "fallbacks": tuple(sorted(seen.fallbacks | announced_fallbacks(tried.warnings))),
            "aten": seen.aten,
            "caveats": tuple(seen.caveats),
            "warnings": tuple(clipped(text, 500) for text in tried.warnings[:_WARNINGS_KEPT]),
        }
        return planned.model_copy(update=verdict | measured), seen

    def _reaches(self, apis: Sequence[str], called: set[str], case: Case) -> bool:
        return bool(called.intersection(apis) or self._bypassed(apis, [case]))

    @contextmanager
    def _watching(self, case: Case, called: set[str]) -> Iterator[None]:
        """Watch for CPU fallbacks, and add to `called` the APIs that the block calls."""
        # Only one profiler can run at a time.
        apis = observed().apis = self._named_by(case)
        watched = target().device.type != "cpu" and not any("profiler" in api for api in apis)
        with (
            watching_fallbacks() if watched else nullcontext(),
            self.watch.watching(apis, case.arguments.values()) as seen,
        ):
            yield
        called |= seen | observed().called

    def _reconciled(self, case: Case, record: Record, localise: _Localise | None = None) -> Record:
        """`record`, as a known failure if each finding is excused, or as an unexpected pass.

        A finding is not localised if a declaration excuses it whatever its culprit.
        """
        declared = Declarations.of(record.id, self.bugs)
        if record.outcome == "passed" and (known := declared.expected):
            update = {"outcome": "unexpected_pass", "reason": str(known), "message": str(known)}
            return record.model_copy(update=update)
        if not record.findings:
            return record
        again = cache(lambda: run_case(self.function, case, record.id))
        pairs = list(zip(record.findings, declared.excuses(record.findings, again), strict=True))
        open_ = [n for n, (_, known) in enumerate(pairs) if self._needs_culprit(known)]
        if open_ and localise and (self.session.seeks_culprits or declared.of_profile):
            self.session.write(meanwhile := _excused(record, pairs))
            found = localise(meanwhile, [pairs[n][0] for n in open_])
            for n, finding, known in zip(open_, found, declared.excuses(found, again), strict=True):
                pairs[n] = finding, known
        return _excused(record, pairs)

    def _needs_culprit(self, known: KnownFailure | None) -> bool:
        """An accepted failure that had no culprit is another one once it has.

        But it may have none because its replay crashed, and only the runner outlives that.
        """
        if not known or known.culprit:
            return True
        return bool(known.accepted) and not self.session.dies_with_a_crash

    def _blame_uncalled_apis(self, ended: list[tuple[Case, Record]]) -> None:
        """A case may leave one of its APIs to another case, but some case must call each."""
        claimed = {api for _, record in ended for api in record.apis}
        short = [(case, r) for case, r in ended if not claimed.issuperset(self._named_by(case))]
        uncalled = {api for case, _ in short for api in self._named_by(case)} - claimed
        uncalled -= self._bypassed(sorted(uncalled), [case for case, _ in short])
        for case, record in short:
            if own := [api for api in self._named_by(case) if api in uncalled]:
                self.session.write(record.model_copy(update=_never_called(own)))

    def _bypassed(self, apis: Sequence[str], cases: list[Case]) -> set[str]:
        """Those that the host reaches, where a backend's replacement for their caller does not.

        They are not proved, but the check is not at fault.
        """
        reached: set[str] = set()
        for case in cases if self.session.environment.patches else ():
            if not reached.issuperset(apis):
                with aside(target().host):
                    case_id = self.id.with_case(case.label)
                    run_case(self.function, case, case_id, self._watching(case, reached))
        return reached.intersection(apis)

    def _show(self, records: tuple[Record, ...]) -> None:
        apis = [
            api for api in dict.fromkeys(a for r in records for a in r.apis) if not is_label(api)
        ]
        owners = sorted({api.rpartition(".")[0] for api in apis} - self.session.described)
        self.session.described.update(owners)
        report = Report(
            check=self.id,
            records=records,
            signatures=named.signatures(apis),
            members={owner: names for owner in owners if (names := named.members(owner))},
            spellings=self.spellings,
            start=self.session.environment.start,
            source=self.session.sources(),
            subjects=tuple(current.subjects.values()),
        )
        frontend.show(report_text(report), output_metadata(report))
        # A case that never began has nothing to add to the error that ended the check.
        begun = (record for record in records if record.message or record.outcome != "not_run")
        if red := [record for record in begun if record.outcome in RED]:
            shown = [f"\n{r.id}\n{r.detail}{r.message}" for r in red[:_FAILURES_SHOWN]]
            count = f" (and {len(red) - 1} more cases)" if len(red) > 1 else ""
            first = f"{red[0].id}{count}\n{red[0].message}"
            detail = "\n".join(shown) if count else red[0].detail
            frontend.show_failure(CheckFailed(first, detail, red[0].id))


def _canonical(apis: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(named.canonical, apis)))


def _excused(record: Record, pairs: Iterable[tuple[Finding, KnownFailure | None]]) -> Record:
    """`record` with these findings. It is a known failure if each has its declaration."""
    kept = condensed(
        replace(found, message=clipped(found.message), excuse=str(known) if known else None)
        for found, known in pairs
    )
    verdict = _failed(*kept) | {"outcome": record.outcome}
    if reason := kept[0].excuse:
        message = f"{reason}\n{verdict['message']}"
        verdict |= {"outcome": "known_failure", "reason": reason, "message": message}
    return record.model_copy(update=verdict)


def _never_called(apis: Iterable[str]) -> dict[str, Any]:
    problems = []
    for api in apis:
        try:
            named.resolve(api)
            problems.append(f"the check names {api}, but never calls it")
        except LookupError as missing:
            problems.append(f"the check names {api}, but {missing}")
    return _failed(Finding("api_not_called", "\n".join(problems), raised=None))


def _failed(first: Finding, *others: Finding) -> dict[str, Any]:
    """The fields of a record that has these findings."""
    said = {"cause": first.cause, "culprit": first.culprit, "message": clipped(str(first))}
    return {"outcome": "failed", "findings": (first, *others), **said}


def _lost(record: Record) -> Record:
    """A case that took the kernel or the device with it has that for its one finding."""
    finding = Finding("timeout" if record.outcome == "timed_out" else "crash", record.message, None)
    return record.model_copy(update=_failed(finding) | {"outcome": record.outcome})


def _stack(error: BaseException) -> str:
    frames = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if "__tracebackhide__" not in frame.f_code.co_varnames
        and frame.f_globals.get("__name__") not in (__name__, "contextlib")
    ]
    return clipped("".join(traceback.StackSummary.extract(iter(frames)).format()))
