"""A failure as data. Exported tests carry this module, so it needs nothing but Python."""

import re
from dataclasses import dataclass, replace
from typing import Literal

Cause = Literal[
    "wrong_result", "unsupported", "exception", "crash", "timeout", "no_assertion", "api_not_called"
]
FAULTS_OF_THE_CHECK = ("no_assertion", "api_not_called")  # no declaration excuses these

# How a kernel that exists says that it lacks a dtype or a mode.
_REFUSAL = re.compile(
    r"(?i)(not|n't) (currently |yet )?(implemented|support)|only supports CPU"
    r"|un(support|implement)ed(?! operand type| format string)"  # those two are Python's own
)


@dataclass(frozen=True)
class Finding:
    """One thing that went wrong in a case. What is not known is None."""

    cause: Cause
    message: str
    raised: str | None = "AssertionError"  # the type of the error
    culprit: str | None = None  # the aten operator, rule or node at fault
    operands: str | None = None  # the call or the inputs that show it
    got: str | None = None  # the worst element, and what it should be
    expected: str | None = None
    workaround: str | None = None

    def __str__(self) -> str:
        return f"{self.raised}: {self.message}" if self.raised else self.message


class FailedAssertion(AssertionError):
    """Ends a case with its findings, the gravest first."""

    def __init__(self, first: Finding, *others: Finding) -> None:
        super().__init__(first.message)
        self.findings = (first, *others)

    def within(self, context: str) -> "FailedAssertion":
        """The same findings, with `context` before each message."""
        reworded = (replace(each, message=f"{context}: {each.message}") for each in self.findings)
        return FailedAssertion(*reworded)


def findings_of(error: BaseException) -> tuple[Finding, ...]:
    """What an error that ended a case amounts to."""
    if isinstance(error, FailedAssertion):
        return error.findings
    if isinstance(error, SystemExit):
        return (Finding("crash", f"the check called sys.exit({error.code!r})", raised=None),)
    return (Finding(_cause_of(error), str(error), type(error).__name__),)


def _cause_of(error: BaseException) -> Cause:
    if isinstance(error, NotImplementedError) or isinstance(error.__cause__, NotImplementedError):
        return "unsupported"
    if isinstance(error, AssertionError):
        return "wrong_result"
    return "unsupported" if _REFUSAL.search(str(error)) else "exception"
