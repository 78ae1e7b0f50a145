"""The id of a check or of one of its cases, and patterns of ids."""

import fnmatch
import functools
import hashlib
import re
from collections.abc import Collection, Iterable, Iterator


class CaseId(str):
    """`notebook::function[case]`, where the case may be absent.

    In a run of several models, the notebook is `notebook@model`.
    """

    __slots__ = ()

    @classmethod
    def of(cls, notebook: str, function: str, case: str = "") -> "CaseId":
        return cls(f"{notebook}::{function}[{case}]" if case else f"{notebook}::{function}")

    @property
    def notebook(self) -> str:
        return self.partition("::")[0]

    @property
    def function(self) -> str:
        return self.partition("::")[2].partition("[")[0]

    @property
    def case(self) -> str:
        return self.partition("::")[2].partition("[")[2].removesuffix("]")

    @property
    def check(self) -> "CaseId":
        """The id without its case."""
        return CaseId(self.partition("[")[0])

    @property
    def for_any_model(self) -> "CaseId":
        """The id that it would have in a run of its model alone."""
        return CaseId(without_model(self.notebook) + self[len(self.notebook) :])

    @property
    def is_cell(self) -> bool:
        """Whether it names a cell that holds no check. No function can have such a name."""
        return self.function.startswith("cell-")

    def with_case(self, case: str) -> "CaseId":
        return CaseId.of(self.notebook, self.function, case)

    @property
    def seed(self) -> int:
        return seed_of(self.for_any_model)

    def matches(self, *patterns: str) -> bool:
        """A pattern that matches a check matches all of its cases, on every model."""
        if "@" in self.notebook and self.for_any_model.matches(*patterns):
            return True
        return matches(self, *patterns) or matches(self.check, *patterns)


def with_model(notebook: str, label: str) -> str:
    """The name of a notebook's results for one of several models."""
    return f"{notebook}@{label}"


def without_model(notebook: str) -> str:
    return notebook.rpartition("@")[0] if "@" in notebook else notebook


def matches(name: str, *patterns: str) -> bool:
    """Whether one of the patterns is the whole name. Only `*` and `?` are special in them."""
    return bool(_compiled(patterns).match(name))


def unmatched(patterns: Iterable[str], ids: Collection[CaseId]) -> list[str]:
    """The patterns that match none of the ids."""
    ids = [*ids, *(each.for_any_model for each in ids if "@" in each)]
    exact = {*ids, *(each.check for each in ids)}
    joined = "".join(f"\0{each}\0" for each in ids)

    def is_met(pattern: str) -> bool:
        if "*" not in pattern and "?" not in pattern:
            return pattern in exact
        return any(each.matches(pattern) for each in _candidates(pattern, joined))

    return [pattern for pattern in patterns if not is_met(pattern)]


def _candidates(pattern: str, ids: str) -> Iterator[CaseId]:
    """The ids that hold the pattern's longest literal part; each stands between two NULs."""
    literal, end = max(re.split(r"[*?\0]", pattern), key=len), 0
    while 0 <= (at := ids.find(literal, end + 1)) < len(ids):
        end = ids.index("\0", at)
        yield CaseId(ids[ids.rindex("\0", 0, at) + 1 : end])


def seed_of(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:4], "big")


@functools.cache
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(fnmatch.translate(p.replace("[", "[[]")) for p in patterns))
