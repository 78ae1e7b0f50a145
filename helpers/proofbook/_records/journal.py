"""What passes between the runner and a kernel, outside the notebook.

The journal is a file of records, one per line, where the last line for an id wins. A kernel writes
a case as `crashed` before it starts, so the file is right whenever the kernel dies, and the next
kernel takes up from there.
"""

import itertools
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from proofbook._records.records import Frozen, Record

VARIABLE = "PROOFBOOK_KERNEL_CONFIG"


class DealerLink(Frozen):
    """A kernel's line to the runner, which deals out the cases."""

    address: str
    finished: Path  # like the journal, but only with the records of cases that are over
    part: int = 0  # above 0, the kernel only takes cases off the one that writes the notebook
    cores: int | None = None  # to divide among the parts, unless the user has set the threads


class KernelConfig(Frozen):
    """What a kernel cannot know by itself. Only the runner gives it a journal."""

    notebook: str
    profile: str | None = None
    hardware: tuple[str, ...] = ()  # what the profile's file names, before any -p
    selection: tuple[str, ...] = ()  # only cases with one of these in their id run
    only: Path | None = None  # a JSON list of the ids of the cases, or whole checks, that run
    left_out: str = ""  # of the folder in which its model was found
    source: Path | None = None  # the notebook's file, to find checks that never ran
    uses_onnx: bool | None = None  # None if only the source can tell
    journal: Path | None = None
    files: Path | None = None
    dealer: DealerLink | None = None


def received() -> KernelConfig | None:
    text = os.environ.get(VARIABLE)
    return KernelConfig.model_validate_json(text) if text else None


def append(journal: Path, *records: Record) -> None:
    with journal.open("a", encoding="utf-8") as file:
        file.writelines(f"{record.model_dump_json(exclude_defaults=True)}\n" for record in records)


def read(journal: Path) -> dict[str, Record]:
    """The latest record of each id. A last line that was cut short is left out."""
    with journal.open("rb") as file:
        return {each.id: each for each in map(Record.model_validate_json, whole_lines(file))}


def whole_lines(file: Iterable[bytes]) -> Iterator[bytes]:
    """Up to one that is still being written. Its rest may follow, and would pass for a line."""
    return itertools.takewhile(lambda line: line.endswith(b"\n"), file)
