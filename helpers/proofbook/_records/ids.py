"""The id of a check or of one of its cases, and patterns of ids."""

import fnmatch
import functools
import hashlib
import re


class CaseId(str):
    """`notebook::function`, or `notebook::function[case]`."""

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

    def with_case(self, case: str) -> "CaseId":
        return CaseId.of(self.notebook, self.function, case)

    @property
    def seed(self) -> int:
        return seed_of(self)

    def matches(self, *patterns: str) -> bool:
        """A pattern that matches a check matches all of its cases."""
        return matches(self, *patterns) or matches(self.check, *patterns)


def matches(name: str, *patterns: str) -> bool:
    """Whether one of the patterns is the whole name. Only `*` and `?` are special in them."""
    return bool(_compiled(patterns).match(name))


def seed_of(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:4], "big")


@functools.cache
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(fnmatch.translate(p.replace("[", "[[]")) for p in patterns))
