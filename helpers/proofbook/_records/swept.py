"""What a notebook's source cannot tell: the APIs of a sweep's cases, and the known bugs met.

`proofbook baseline` notes these in the notebook's metadata, for `about` and `strength`.
"""

from collections import defaultdict
from collections.abc import Iterable

from nbformat import NotebookNode
from pydantic import Field

from proofbook._records.cells import CheckSource
from proofbook._records.records import Frozen, Record

SWEPT_KEY = "proofbook_swept"
_NO_BREAK = "\N{NO-BREAK SPACE}"  # for a space inside a label


class Swept(Frozen):
    """One check. Names are joined by spaces, or the file would give each a line."""

    apis: str = ""  # besides those that the check spells out
    bugs: dict[str, str] = Field(default_factory=dict)  # the APIs that each reason concerns


def swept(checks: Iterable[CheckSource], records: Iterable[Record]) -> dict[str, dict[str, object]]:
    """The metadata, by check. One whose source says it all is left out."""
    spelt = {check.name: check.apis for check in checks}
    apis: dict[str, set[str]] = defaultdict(set)
    bugs: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for record in records:
        name = record.id.function
        apis[name].update(set(record.apis).difference(spelt.get(name, ())))
        for found in record.findings:
            if found.excuse:
                bugs[name][found.excuse].update(found.at_fault or record.apis)
    return {
        name: Swept(
            apis=_joined(apis[name]), bugs={why: _joined(own) for why, own in bugs[name].items()}
        ).model_dump(exclude_defaults=True)
        for name in spelt
        if apis[name] or bugs[name]
    }


def noted_of(notebook: NotebookNode, check: CheckSource) -> object:
    """What the metadata holds for one check, yet to be validated as a `Swept`."""
    noted = notebook.metadata.get(SWEPT_KEY)
    return noted.get(check.name, {}) if isinstance(noted, dict) else {}


def _joined(names: Iterable[str]) -> str:
    return " ".join(name.replace(" ", _NO_BREAK) for name in sorted(names))


def names_in_text(joined: str) -> list[str]:
    return [name.replace(_NO_BREAK, " ") for name in joined.split(" ") if name]
