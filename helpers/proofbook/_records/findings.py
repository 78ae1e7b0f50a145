"""A failure as data. Exported tests carry this module, so it needs nothing but Python."""

import re
import traceback
from dataclasses import dataclass, replace
from typing import Literal

Cause = Literal[
    "wrong_result", "unsupported", "exception", "crash", "timeout", "no_assertion", "api_not_called"
]
FAULTS_OF_THE_CHECK = ("no_assertion", "api_not_called")  # no declaration excuses these

# How a kernel that exists says that it lacks a dtype or a mode.
_REFUSAL = re.compile(
    r"(?i)(not|n't) (currently |yet )?(implemented|support)|only supports CPU|has no lowering"
    r"|un(support|implement)ed(?! operand type| format string)"  # those two are Python's own
    # torch's words for a device that has no kernels for the very layout that it asks for
    r"|expected sparse (tensor layout but got Sparse|row compressed tensor layout but got Sparse.sr"
    r"|column compressed tensor layout but got Sparse.sc)"
)
# The dispatcher's refusal goes on for 7 kB, to list the backends that do have a kernel.
_NO_KERNEL = re.compile(r"(?s)(Could not run '([^']+)' with arguments from the '\w+' backend\.).*")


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
    call: str | None = None  # the culprit with its own operands
    dtype: str | None = None  # of those operands
    size: int | None = None  # their elements, to tell the smallest example
    # Those of the case's APIs that led to the culprit. The others were only blocked by it.
    at_fault: tuple[str, ...] | None = None
    reproducer: str | None = None  # a short program that was seen to fail in this way
    excuse: str | None = None  # the reason of the declaration that covers it

    @property
    def rank_as_example(self) -> tuple[bool, bool, int]:
        """Sorts those with a reproducer first, and then the smallest."""
        return not self.reproducer, self.size is None, self.size or 0

    def blaming_as(self, other: "Finding") -> "Finding":
        """With the culprit that was found for `other`, which failed for the same reason."""
        return replace(self, culprit=other.culprit, dtype=other.dtype, at_fault=other.at_fault)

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
    message, missing = _NO_KERNEL.sub(r"\1", str(error)), _NO_KERNEL.search(str(error))
    if "Traceback (most recent call last)" in message[:200]:  # it carries another error's
        message = "\n".join([message.strip().splitlines()[-1], message])
    culprit = missing[2] if missing else None
    return (Finding(_cause_of(error), message, type(error).__name__, culprit),)


def _cause_of(error: BaseException) -> Cause:
    if isinstance(error, NotImplementedError) or isinstance(error.__cause__, NotImplementedError):
        return "unsupported"
    if isinstance(error, AssertionError) and not _is_a_librarys(error):
        return "wrong_result"
    return "unsupported" if _REFUSAL.search(str(error)) else "exception"


def _is_a_librarys(error: BaseException) -> bool:
    """Whether an installed package asserted something of its own, and not of a result."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if not frames or not re.search(r"(site|dist)-packages", frames[-1].f_code.co_filename):
        return False
    module, function = frames[-1].f_globals.get("__name__", ""), frames[-1].f_code.co_name
    return not (re.match(r"proofbook\.(?!simulator)|.*test", module) or "assert" in function)
