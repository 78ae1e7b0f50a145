"""How a known failure of the sweep is written down, so that it excuses itself and nothing else."""

import re
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from proofbook._backends.state import target
from proofbook._profiles.known import KnownFailure, known_bug
from proofbook._profiles.versions import installed_within
from proofbook._records.findings import Cause
from proofbook._records.ids import matches
from proofbook._records.records import CPU_PROVIDER

_LISTED = {"torch": ">=2.13", "onnxscript": ">=0.7.2", "onnxruntime": ">=1.32"}


@dataclass(frozen=True)
class Declared:
    """`culprit`, `cases`, `deeper` and `forms` are words. "F." is short for "nn.functional.".

    A culprit with a capital is an ONNX operator, and then only the CPU provider is excused.
    """

    reason: str
    culprit: str
    cases: str  # entries, each with "-dtype" unless it fails in all
    _: KW_ONLY
    cause: Cause = "wrong_result"
    forms: str = "usual"
    call: str = ""  # a pattern in the calls that fail
    symptom: str = ""  # a pattern in how they do
    # What the model computes in place of the operator. Any other wrong value is not excused.
    instead: Callable[..., Any] | None = None
    deeper: str = ""  # further cases, whose failing calls only full depth tries
    may_pass: bool = False
    fixed: bool = False  # whether only a runtime older than the lists has it
    link: str | None = None

    @property
    def labels(self) -> list[str]:
        words = f"{self.cases} {self.deeper * (target().depth == 'full')}".split()
        names = (re.sub(r"^F\.", "nn.functional.", word) for word in words)
        return [
            name if re.search(r"-(\*?(float|int|uint)\S*|bool)$", name) else f"{name}-*"
            for name in names
        ]

    @property
    def recognised(self) -> str:
        """For the message of a failure that `instead` accounts for."""
        return f"it computes {getattr(self.instead, '__name__', '').replace('_', ' ')}"

    def covers(self, label: str) -> bool:
        return bool(self.labels) and matches(label, *self.labels)


def known_failures(declared: Iterable[Declared], form: str) -> list[KnownFailure]:
    """For a check of that form. A pass is a surprise only where the lists were made."""
    older = [name for name, versions in _LISTED.items() if not installed_within(name, versions)]
    lenient = bool(older) or target().depth == "full" or target().providers[0] != CPU_PROVIDER
    # At full depth these two repeat every usual call, and so meet its bugs again.
    repeats = form in ("opsets", "dynamic") and target().depth == "full"
    forms = {form, "usual"} if repeats else {form}
    own = [each for each in declared if forms & set(each.forms.split()) and each.labels]
    own = [each for each in own if not each.fixed or "onnxruntime" in older]
    found = [*(_known(each, lenient) for each in own), *map(_unlisted_gaps, older)]
    # No rerun on the host is needed to tell whose a failure is: its message names the provider.
    return [replace(each, of_the_device=True) for each in found]


def _known(declared: Declared, lenient: bool) -> KnownFailure:
    of_a_kernel = declared.culprit.lstrip("*")[:1].isupper()
    whose = rf"the kernel of \S+ on {CPU_PROVIDER}" if of_a_kernel else ""
    symptom = declared.recognised if declared.instead else declared.symptom
    versions: dict[str, Any] = {"onnxruntime": ">=1.22"} if of_a_kernel else {"onnxscript": ">=0.6"}
    return known_bug(
        declared.reason,
        cause=declared.cause,
        culprit=declared.culprit.split(),
        error=".*".join(f"(?:{part})" for part in (declared.call, whose, symptom) if part) or None,
        case=declared.labels,
        link=declared.link,
        may_pass=declared.may_pass or lenient,
        **versions,
    )


def _unlisted_gaps(package: str) -> KnownFailure:
    """A release that is older than the lists lacks more than they say."""
    of_runtime = package == "onnxruntime"
    versions: dict[str, Any] = {package: _LISTED[package].replace(">=", "<")}
    return known_bug(
        f"This older release of {package} lacks it.",
        cause="exception" if of_runtime else "unsupported",
        error=f"on {CPU_PROVIDER}: .*NOT_IMPLEMENTED" if of_runtime else None,
        may_pass=True,
        **versions,
    )
