"""Running one case, and holding what it found against the declarations.

A notebook and an exported test file both run their cases through this module.
"""

import functools
import inspect
import math
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any
from unittest import SkipTest

import torch

from proofbook._backends.state import Observed, aside, current, target
from proofbook._checking.attribution import attributed
from proofbook._checking.cases import Case
from proofbook._checking.expecting import requires
from proofbook._checking.isolation import isolated
from proofbook._checking.rewording import unconfirmed
from proofbook._checking.threads import collecting_errors
from proofbook._profiles.known import KnownFailure
from proofbook._records.findings import FailedAssertion, Finding, findings_of
from proofbook._records.ids import CaseId
from proofbook.errors import CannotRun

NO_ASSERTION = Finding("no_assertion", "the check executed no assertion", raised=None)


@dataclass(frozen=True)
class CaseRun:
    """One run of one case. `error` is what ended it: a failure, or SkipTest."""

    observed: Observed
    warnings: list[str]
    error: BaseException | None

    @property
    def findings(self) -> tuple[Finding, ...]:
        if self.error is None or isinstance(self.error, SkipTest):
            return ()
        return attributed(self.error)


def run_case(
    function: Callable[..., object],
    case: Case,
    case_id: CaseId,
    watch: AbstractContextManager[object] | None = None,
) -> CaseRun:
    """Call a check's function for one case, seeded and isolated, inside `watch`."""
    __tracebackhide__ = True
    seen = current.observed = Observed(in_case=True, case_id=case_id)
    arguments = dict(case.arguments)
    if "device" in inspect.signature(function).parameters:
        arguments["device"] = target().device
    namespace = getattr(inspect.unwrap(function), "__globals__", {})
    errors: list[BaseException] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            if isinstance(case.dtype, torch.dtype):
                requires(dtype=case.dtype)
            with (
                collecting_errors(errors, namespace),
                isolated(case_id.seed),
                watch or nullcontext(),
            ):
                function(**arguments)
            if not seen.assertions and not errors:
                raise FailedAssertion(NO_ASSERTION)
        except (KeyboardInterrupt, CannotRun):
            raise
        except BaseException as error:  # noqa: BLE001 - the border around a check
            errors += [*_displaced(error), error]
    seen.in_case = False
    errors += unconfirmed(lambda: run_case(function, case, case_id))
    said = [*_texts(caught), *(f"Refused with: {message}" for _, message in seen.reworded)]
    try:
        return CaseRun(seen, said, _together(errors))
    finally:
        errors.clear()  # their tracebacks hold this frame, and so would keep tensors alive


def _displaced(error: BaseException) -> list[BaseException]:
    """The failed assertion that a skip or another error took the place of, as in a `finally`."""
    earlier = None if error.__suppress_context__ else error.__context__
    replaced = isinstance(earlier, FailedAssertion) and not isinstance(error, AssertionError)
    return [earlier] if earlier and replaced else []


def _together(errors: Sequence[BaseException]) -> BaseException | None:
    """One error with the findings of all. A skip stands only if nothing failed."""
    failures = [error for error in errors if not isinstance(error, SkipTest)] or errors[:1]
    if len(failures) < 2:
        return next(iter(failures), None)
    findings = (found for error in failures for found in findings_of(error))
    return FailedAssertion(*findings).with_traceback(failures[0].__traceback__)


def _texts(caught: Iterable[warnings.WarningMessage]) -> list[str]:
    return list(dict.fromkeys(f"{each.category.__name__}: {each.message}" for each in caught))


@dataclass(frozen=True)
class Declarations:
    """The known failures that cover one case: the libraries' bugs, then the profile's."""

    bugs: list[KnownFailure]
    of_profile: list[KnownFailure]
    replayed: bool = True  # whether a finding's culprit is looked for

    @classmethod
    def of(
        cls, case_id: CaseId, bugs: Iterable[KnownFailure], *, replayed: bool = True
    ) -> "Declarations":
        of_profile = [known for known in target().known_failures.naming(case_id) if known.in_force]
        return cls([bug for bug in bugs if bug.covers(case_id)], of_profile, replayed)

    @property
    def fatal(self) -> str | None:
        """Why the case must be skipped where no runner can replace the process, if it must."""
        for known in self.of_profile:
            if known.cause in ("crash", "timeout") and (known.accepted or not known.may_pass):
                how = "crash" if known.cause == "crash" else "hang"
                return f"declared to {how}, which only proofbook run survives: {known}"
        return None

    @property
    def expected(self) -> KnownFailure | None:
        """One by which a pass is a surprise."""
        return next((known for known in self.bugs + self.of_profile if not known.may_pass), None)

    def excuses(
        self, findings: Sequence[Finding], again: Callable[[], CaseRun]
    ) -> list[KnownFailure | None]:
        """The declaration that excuses each finding. `again` runs the case once more.

        A library's bug does not depend on the device. So it excuses a device's wrong value only
        if the host, given the same case, does not show the bug to be another.
        """

        @functools.cache
        def wrong_on_host() -> list[Finding]:
            with aside(target().host):
                return [found for found in again().findings if found.got is not None]

        def is_the_librarys(finding: Finding, bug: KnownFailure) -> bool:
            if finding.got is None or bug.of_the_device or target() == target().host:
                return True
            if not wrong_on_host():
                return not bug.may_pass  # which says that it is the host's kernel that has the bug
            # A bug with no pattern has no one wrong value, as when it reads unset memory.
            return not bug.error or any(_alike(finding, other) for other in wrong_on_host())

        def excuse(finding: Finding) -> KnownFailure | None:
            for bug in self.bugs:
                if bug.excuses(finding, replayed=self.replayed) and is_the_librarys(finding, bug):
                    return bug
            agree = (k for k in self.of_profile if k.excuses(finding, replayed=self.replayed))
            return next(agree, None)

        return list(map(excuse, findings))


def _alike(one: Finding, other: Finding) -> bool:
    """Whether two wrong values are the same, but for the rounding of a 16-bit float."""

    def close(a: Any, b: Any) -> bool:
        try:
            return a == b or math.isclose(float(a), float(b), rel_tol=0.01)
        except ValueError:
            return False

    return one.operands == other.operands and close(one.got, other.got)
