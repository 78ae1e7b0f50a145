"""The `stages` parameter of a notebook about a model."""

import re
from collections.abc import Sequence
from unittest import SkipTest

from proofbook._backends.state import observed
from proofbook.errors import CannotRun, did_you_mean

_WITHOUT = "no-"


class StageChoice:
    """Those of the `known` stages that `given` names, in a list or with commas. None is "all".

    `no-NAME` leaves one out, and any NAME_PART. Raises CannotRun for an unknown name, or if nothing
    is left.
    """

    def __init__(self, given: object, known: Sequence[str]) -> None:
        self.known = tuple(known)
        parts = given if isinstance(given, list | tuple) else ["" if given is None else given]
        words = [word for part in parts for word in re.findall(r"""[^\s,\[\]'"]+""", str(part))]
        self.named = {self._named(w) for w in words if w != "all" and not w.startswith(_WITHOUT)}
        wanted = {*known} if "all" in words or not self.named else self.named
        unwanted = {self._named(word) for word in words if word.startswith(_WITHOUT)}
        unwanted |= {name for name in known if name.partition("_")[0] in unwanted} - self.named
        self.chosen = tuple(name for name in known if name in wanted - unwanted)
        if not self.chosen or (given is not None and not words):
            raise CannotRun(f"stages: none is chosen. Choose from: {', '.join(known)}.")

    def __contains__(self, stage: str) -> bool:
        return stage in self.chosen

    @property
    def caveats(self) -> list[str]:
        left_out = [name for name in self.known if name not in self]
        return [f"stages not chosen: {', '.join(left_out)}"] if left_out else []

    def require(self, stage: str) -> None:
        """Call first in a check: it skips a stage that was not chosen, and tells the verdict."""
        __tracebackhide__ = True
        observed().caveats += self.caveats
        if stage not in self:
            raise SkipTest(f"the stage {stage} was not chosen")

    def _named(self, word: str) -> str:
        name = word.removeprefix(_WITHOUT).lower().replace("-", "_")
        if name not in self.known:
            raise CannotRun(f'stages: unknown stage "{word}". {did_you_mean(name, self.known)}')
        return name
