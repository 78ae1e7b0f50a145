"""What torch declares of its own devices, as known failures and as looser tolerances."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import get_args

import torch

from proofbook._backends.state import target
from proofbook._checking.cases import Case
from proofbook._profiles.known import KnownFailure
from proofbook._records.ids import CaseId
from proofbook.errors import did_you_mean
from proofbook.sweeps._opinfo.choosing import label
from proofbook.sweeps._opinfo.database import Operator, operators
from proofbook.sweeps._opinfo.notes import Note, Subject, has_notes, is_for_the_host_only, notes

_BUILT_IN = ("cuda", "xpu", "mps")
_NOT_OFFERED = "torch does not offer this operator in this dtype on this type of device."


def declared_by_torch(*subjects: Subject, cases: Iterable[Case] = ()) -> list[KnownFailure]:
    """Known failures for a check of these `subjects`, from what OpInfo says of the device's type.

    What spoils a plain result spoils any use of it, so that is included, except for "errors".
    Give the check's `cases`, each with `op` and `dtype`, if they have labels of their own.
    """
    for subject in set(subjects).difference(get_args(Subject)):
        raise ValueError(f'unknown subject "{subject}". {did_you_mean(subject, get_args(Subject))}')
    if (kind := target().device.type) == "cpu":
        return []
    labels: dict[tuple[Operator, object], list[str]] = defaultdict(list)
    for each in cases:
        labels[each.arguments["op"], each.dtype].append(each.label)
    excused: dict[tuple[str, str], list[str]] = defaultdict(list)
    for op in (op for op in operators().values() if kind in _BUILT_IN or has_notes(op, kind)):
        for subject in dict.fromkeys(subjects if "errors" in subjects else ["results", *subjects]):
            for dtype in [None] if subject == "errors" else sorted(op.dtypes, key=str):
                names = labels.get((op, dtype), []) if labels else [label(op, dtype)]
                for declared in _declared(op, dtype, kind, subject) if names else ():
                    excused[declared] += [CaseId.of("*", "*", name) for name in names]
    return [
        KnownFailure(ids, reason, cause, may_pass=True, of_the_device=True)
        for (reason, cause), ids in sorted(excused.items())
    ]


def _declared(
    op: Operator, dtype: torch.dtype | None, kind: str, subject: Subject
) -> Iterator[tuple[str, str]]:
    """Each reason for which this case may fail, with a cause that it excuses."""
    if subject in ("results", "gradients") and kind in _BUILT_IN:
        offered = op.dtypes_on(kind, gradients=subject == "gradients")
        if dtype not in offered or is_for_the_host_only(op):
            yield _NOT_OFFERED, "unsupported"
    for note in notes(op, dtype, kind, subject):
        if note.skips or note.expects_failure:
            test = f"its {note.test}" if note.test else "its own tests"
            said = f"skips {test}" if note.skips else f"expects {test} to fail"
            reason = f"torch {said} for this operator on {kind}."
            yield from ((reason, cause) for cause in _causes(note, subject))


def _causes(note: Note, subject: Subject) -> Iterator[str]:
    """Only an expected failure of the very test excuses a wrong value.

    No note says how its test fails, and many are for ties or random numbers, which we allow for.
    """
    yield from ("unsupported", "exception")
    if note.skips:
        yield "crash"
    if subject == "errors" or (note.expects_failure and note.test):
        yield "wrong_result"


def looser_tolerances(
    op: Operator, dtype: torch.dtype, *, gradients: bool
) -> list[tuple[float, float]]:
    """Each `rtol` and `atol` that OpInfo allows the device, unless the profile has its own."""
    kind = target().device.type
    if kind == "cpu" or str(dtype).removeprefix("torch.") in target().tolerances:
        return []
    found = notes(op, dtype, kind, "gradients" if gradients else "results")
    return [note.tolerance for note in found if note.tolerance]
