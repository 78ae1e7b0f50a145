"""`check`: run a function once per case, and record what became of each."""

import inspect
import time
import traceback
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from types import FunctionType
from typing import Any, TypeVar, cast
from unittest import SkipTest

import torch

from proofbook.checking import apis as named
from proofbook.checking import frontend
from proofbook.checking.asserts import instrument, with_helpers
from proofbook.checking.cases import Case, expand
from proofbook.checking.expecting import requires
from proofbook.checking.fallbacks import announced_fallbacks, watching_fallbacks
from proofbook.checking.isolation import isolated
from proofbook.checking.session import session
from proofbook.checking.state import Observed, current, target
from proofbook.errors import CannotRun
from proofbook.known import KnownFailure, reconciled
from proofbook.phrases import clipped, report_text
from proofbook.records import RED, Record, Report, is_label, output_metadata, seed_of

_Function = TypeVar("_Function", bound=Callable[..., object])
_FAILURES_SHOWN = 5
_WARNINGS_KEPT = 10


class CheckFailed(frontend.Failure):
    """The error output of a check that has a red case."""


def check(
    *apis: str,
    cases: Iterable[Case] | None = None,
    known: KnownFailure | Sequence[KnownFailure] = (),
    **axes: Iterable[Any],
) -> Callable[[_Function], _Function]:
    """Run the decorated function now, once for each combination of `cases` and the axes.

    `apis` are the dotted names that it proves; `known` declares bugs of the libraries.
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
        self.id = f"{self.session.assignment.notebook}::{function.__name__}"
        self.function, self.apis = function, apis
        self.declared = [*bugs, *self.session.known_failures]
        self.takes_device = "device" in inspect.signature(function).parameters
        self.session.define(self.id)
        functions = with_helpers(function)
        self.watch = named.CallWatch(apis, functions)
        for each in functions:
            instrument(each)

    def run(self, cases: list[Case]) -> None:
        records = self.session.records[self.id]
        plan = [(case, self._planned(case)) for case in cases]
        selection = self.session.assignment.selection or ""
        plan = [(case, planned) for case, planned in plan if selection in planned.id]
        self.session.write(*(planned for _, planned in plan if planned.id not in records))
        try:
            for case, planned in plan:
                record = records[planned.id]
                if record.outcome == "not_run":  # or an earlier kernel has dealt with it
                    record = self._attempted(case, planned)
                self.session.write(reconciled(record, self.declared))
            if len(plan) == len(cases):
                self._blame_uncalled_apis(list(records.values()))
        finally:  # an interrupt keeps the cases that had finished
            self._show(tuple(records.values()))

    def _planned(self, case: Case) -> Record:
        dtype = case.arguments.get("dtype")
        return Record(
            id=f"{self.id}[{case.label}]" if case.label else self.id,
            apis=(*self.apis, *case.apis),
            outcome="not_run",
            dtype=None if dtype is None else str(dtype).removeprefix("torch."),
        )

    def _attempted(self, case: Case, planned: Record) -> Record:
        """Run one case, with the journal saying `crashed` until it has ended."""
        if self.session.device_lost:
            reason = f"{self.session.device_lost}. Restart the kernel."
            return planned.model_copy(update={"message": reason, "reason": reason})
        self.session.write(planned.model_copy(update={"outcome": "crashed"}))
        began = time.perf_counter()
        record = planned.model_copy(update=self._observe(case, planned))
        if lost := self.session.probe_device():
            message = f"{lost}\n{record.message}".strip()
            record = record.model_copy(update={"outcome": "crashed", "message": message})
            self.session.write(record)
            self.session.hand_over()
        return record.model_copy(update={"seconds": round(time.perf_counter() - began, 4)})

    def _observe(self, case: Case, planned: Record) -> dict[str, Any]:
        seen = current.observed = Observed()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                verdict = self._judged(case, self._call(case, planned.id), seen)
            except (KeyboardInterrupt, CannotRun):
                self.session.write(planned)
                raise
            except BaseException as error:  # noqa: BLE001 - the border around a check
                verdict = _verdict_on(error)
        said = list(dict.fromkeys(f"{w.category.__name__}: {w.message}" for w in caught))
        return verdict | {
            "assertions": seen.assertions,
            "on_device": seen.on_device,
            "largest_error": seen.largest_error,
            "fallbacks": tuple(sorted(seen.fallbacks | announced_fallbacks(said))),
            "warnings": tuple(clipped(text, 500) for text in said[:_WARNINGS_KEPT]),
        }

    def _call(self, case: Case, case_id: str) -> set[str]:
        """Call the function, and say which of its APIs it called."""
        __tracebackhide__ = True
        device = target().device
        if isinstance(dtype := case.arguments.get("dtype"), torch.dtype):
            requires(dtype=dtype)
        # Only one profiler can run at a time.
        watched = device.type != "cpu" and not any("profiler" in api for api in self.apis)
        with (
            isolated(seed_of(case_id)),
            watching_fallbacks() if watched else nullcontext(),
            self.watch.watching(case.arguments.values()) as called,
        ):
            self.function(**case.arguments, **({"device": device} if self.takes_device else {}))
        return called

    def _judged(self, case: Case, called: set[str], seen: Observed) -> dict[str, Any]:
        if not seen.assertions:
            message = "the check executed no assertion"
            return {"outcome": "failed", "cause": "no_assertion", "message": message}
        if self.apis and not called:
            return _never_called(self.apis)
        return {"outcome": "passed", "apis": (*(a for a in self.apis if a in called), *case.apis)}

    def _blame_uncalled_apis(self, records: list[Record]) -> None:
        """A case may leave one of the APIs to another case, but some case must call each."""
        claimed = {api for record in records for api in record.apis}
        if uncalled := [api for api in self.apis if api not in claimed]:
            verdict = _never_called(uncalled)
            self.session.write(*(record.model_copy(update=verdict) for record in records))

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
        )
        frontend.show(report_text(report), output_metadata(report))
        if red := [record for record in records if record.outcome in RED]:
            shown = [f"\n{r.id}\n{r.detail}{r.message}" for r in red[:_FAILURES_SHOWN]]
            count = f" (and {len(red) - 1} more cases)" if len(red) > 1 else ""
            first = f"{red[0].id}{count}\n{red[0].message}"
            detail = "\n".join(shown) if count else red[0].detail
            frontend.show_failure(CheckFailed(first, detail))


def _never_called(apis: Iterable[str]) -> dict[str, Any]:
    problems = []
    for api in apis:
        try:
            named.resolve(api)
            problems.append(f"the check names {api}, but never calls it")
        except LookupError as missing:
            problems.append(f"the check names {api}, but {missing}")
    return {"outcome": "failed", "cause": "api_not_called", "message": "\n".join(problems)}


def _verdict_on(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SkipTest):
        return {"outcome": "skipped", "message": clipped(str(error)), "reason": clipped(str(error))}
    frames = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if "__tracebackhide__" not in frame.f_code.co_varnames
        and frame.f_globals.get("__name__") not in (__name__, "contextlib")
    ]
    detail = clipped("".join(traceback.StackSummary.extract(iter(frames)).format()))
    if isinstance(error, SystemExit):
        message = f"the check called sys.exit({error.code!r})"
        return {"outcome": "crashed", "message": message, "detail": detail}
    causes = {AssertionError: "wrong_result", NotImplementedError: "unsupported"}
    cause = next((name for kind, name in causes.items() if isinstance(error, kind)), "exception")
    message = clipped(f"{type(error).__name__}: {error}")
    return {"outcome": "failed", "cause": cause, "message": message, "detail": detail}
