"""The result format: what a kernel writes into the metadata of a notebook's outputs."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict

FORMAT = 1
KEY = "proofbook"  # in the metadata of an output, and of a notebook that the runner executed

Outcome = Literal[
    "passed",
    "skipped",
    "known_failure",
    "unexpected_pass",
    "failed",
    "crashed",
    "timed_out",
    "not_run",
]
Cause = Literal["wrong_result", "unsupported", "exception", "no_assertion", "api_not_called"]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
RED: frozenset[Outcome] = frozenset({"failed", "crashed", "timed_out", "not_run"})
PROOF: frozenset[Outcome] = frozenset({"passed", "unexpected_pass"})

# Error outputs that only repeat what the records say.
ECHOES = frozenset({"CheckFailed", "NotebookFailed"})
# Error outputs that the runner writes into a cell which did not end by itself.
RUNNER_ERRORS = frozenset({"KernelDied", "CellTimedOut", "Interrupted", "SetupFailed"})

_CASES_LISTED = 12
_TEXT_LIMIT = 8_000


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Record(Frozen):
    """What became of one case of one check."""

    id: str
    apis: tuple[str, ...] = ()
    outcome: Outcome
    message: str = ""
    reason: str = ""  # of a skip or a declared failure; unlike the message, the same everywhere
    cause: Cause | None = None
    detail: str = ""  # a traceback, or the stack and stderr of a kernel that died
    dtype: str | None = None
    on_device: bool = False  # whether it compared a result that was on the device
    fallbacks: tuple[str, ...] = ()  # operators seen to run on the CPU instead
    warnings: tuple[str, ...] = ()
    assertions: int = 0
    largest_error: float | None = None
    seconds: float | None = None  # None until the case has ended

    @property
    def check(self) -> str:
        """The id without its case."""
        return self.id.partition("[")[0]

    @property
    def case(self) -> str:
        return self.id.partition("[")[2][:-1]


class Report(Frozen):
    """Every selected case of one check, with what the kernel saw of the APIs that it names."""

    check: str
    records: tuple[Record, ...]
    signatures: dict[str, str] = {}
    members: dict[str, tuple[str, ...]] = {}  # public names of an API's class or module, given once


class Environment(Frozen):
    """Where a notebook ran, as found by `start`."""

    notebook: str
    profile: str
    device: str
    device_name: str
    simulated: bool = False
    driver: str | None = None
    providers: tuple[str, ...] = ()
    versions: dict[str, str] = {}
    platform: str = ""
    depth: str = "quick"
    selection: str | None = None  # the text given to -k
    known_failures: tuple[str, ...] = ()  # the profile's patterns, to find the stale ones


def output_metadata(content: Report | Environment) -> dict[str, Any]:
    """The metadata of the output that carries `content`."""
    body = content.model_dump(mode="json", exclude_defaults=True)
    return {KEY: {"format": FORMAT, type(content).__name__.lower(): body}}


def seed_of(case_id: str) -> int:
    return int.from_bytes(hashlib.sha256(case_id.encode()).digest()[:4], "big")


def tally(outcomes: Iterable[Outcome]) -> str:
    """For example, "3 passed, 1 known failure"."""
    counts = Counter(outcomes)
    return ", ".join(f"{counts[o]} {o.replace('_', ' ')}" for o in OUTCOMES if counts[o])


def report_text(report: Report) -> str:
    """What a check prints: a line of counts, then the cases that did not pass, by reason."""
    outcomes = [record.outcome for record in report.records]
    mark = "✗" if RED.intersection(outcomes) else "✓" if PROOF.intersection(outcomes) else "○"
    lines = [f"{mark} {report.check.partition('::')[2]}: {tally(outcomes) or 'not selected'}"]
    groups: dict[tuple[Outcome, str], list[str]] = defaultdict(list)
    for record in report.records:
        if record.outcome != "passed" and (record.case or record.reason):
            groups[record.outcome, record.reason].append(record.case)
    for (outcome, reason), cases in groups.items():
        label = " ".join(filter(None, [outcome.replace("_", " "), _listed(cases)]))
        lines.append(f"    {label}: {reason}" if reason else f"    {label}")
    return "\n".join(lines)


def _listed(cases: Sequence[str]) -> str:
    more = f" and {len(cases) - _CASES_LISTED} more" if len(cases) > _CASES_LISTED else ""
    return f"[{', '.join(cases[:_CASES_LISTED])}{more}]" if any(cases) else ""


def clipped(text: str, limit: int = _TEXT_LIMIT) -> str:
    """`text` as valid Unicode, with its middle cut out if it is longer than `limit`."""
    if len(text) > limit:
        half = limit // 2
        text = f"{text[:half]}\n... {len(text) - 2 * half} characters cut ...\n{text[-half:]}"
    return text.encode(errors="replace").decode()
