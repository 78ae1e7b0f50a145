"""`compare`: any function or module on the device and on the host, and what came of that."""

import re
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from typing import Any

import torch

from proofbook._backends.devices import unusable
from proofbook._backends.fallbacks import watching_fallbacks
from proofbook._backends.state import observed, target
from proofbook._checking.reproducing import programs_showing
from proofbook._exploring.apart import (
    NoSimulator,
    device_label,
    planting,
    refuse_if_too_late,
    without_a_trace,
)
from proofbook._exploring.comparing import pasting, variants, wording
from proofbook._exploring.comparing.blaming import suspect_in, why_innocent
from proofbook._exploring.comparing.copies import HeldCall
from proofbook._exploring.comparing.judging import Judging, NotJudged, Verdict, first_line
from proofbook._exploring.pages import Answer, Page
from proofbook._replay.operands import HOST
from proofbook._replay.search import innermost

# torch's own words, on every device, for an operand that has to stay on the host.
_HOST_ONLY = re.compile(
    r"batch_sizes should always be on CPU|'lengths' argument should be a 1D CPU"
    r"|tensor_indices_or_sections to be on cpu|device type tensor to numpy"
)


def compare(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> "CallComparison":
    """Run `function(*arguments, **keywords)` on the device and on the host, and show the answer.

    `function` may be a module. Both runs are on copies, and nothing is recorded. If an argument
    requires a gradient, the gradients are compared too.
    """
    if not callable(function):
        raise TypeError(
            f"compare takes a function and then its arguments, as in compare(torch.cumsum, x, 0), "
            f"but was given a {type(function).__name__}"
        )
    target()  # says what to do if start() has not run
    notebook = sys._getframe(1).f_globals
    names = {id(value): name for name, value in notebook.items() if not name.startswith("_")}
    return CallComparison(HeldCall(function, arguments, keywords, names), notebook)


class CallComparison(Answer):
    """True only if its `verdict` is "agrees". The others are "differs", "raises" and "not judged".

    `got` and `expected` are the two results, on the host. `reason` goes with the last two verdicts.
    """

    def __init__(
        self,
        call: HeldCall,
        notebook: dict[str, Any],
        fault: str | None = None,
        cast: torch.dtype | None = None,
    ) -> None:
        self._call, self._notebook, self._fault, self._cast = call, notebook, fault, cast
        self._judging, self._where = Judging(call), device_label()
        self._culprit_call = ""
        self.verdict: Verdict = "not judged"
        self.reason = ""
        self.fallbacks: tuple[str, ...] = ()  # the operators that ran on the CPU instead
        self.culprit: str | None = None
        self.reproducer: str | None = None
        try:
            with without_a_trace(fault), warnings.catch_warnings(record=True):
                self._where = device_label() + (f" with the fault {fault}" if fault else "")
                self._run()
        except NoSimulator as why:
            self.verdict, self.reason = "not judged", str(why)
        judging = self._judging
        self.got = judging.got and judging.got.result
        self.expected = judging.answer and judging.answer.own.result
        self.operators = tuple(op.name() for op in judging.log.on_device)

    def _run(self) -> None:
        on_host = target().device == HOST
        try:
            self._call = self._call.on(HOST)  # which the user's later changes do not reach
        except Exception as error:  # noqa: BLE001 - the border around a function
            self.reason = f"the function or an argument cannot be copied: {first_line(error)}"
            return
        judging = self._judging = Judging(self._call)
        try:
            with nullcontext() if on_host else watching_fallbacks():
                judging.run()
            self.verdict = "differs" if judging.wrong else "agrees"
        except NotJudged as why:
            self.reason = str(why)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - likewise
            is_the_devices = judging.answer and not judging.got and not on_host
            self.verdict = "raises" if is_the_devices else "not judged"
            self.reason = first_line(error)
            if is_the_devices and _HOST_ONLY.search(self.reason):
                self.verdict = "not judged"
                self.reason = f"torch takes this tensor only on the host: {self.reason}"
            traceback.clear_frames(error.__traceback__)  # or a lazy device tries them again
        refuse_if_too_late(self.reason)
        self.fallbacks = tuple(sorted(observed().fallbacks))
        if lost := unusable(target().device):
            self.verdict, self.reason = "raises", f"the device was left unusable: {lost}"
        elif on_host and self.verdict != "not judged":
            self.verdict, self.reason = "not judged", wording.THE_HOST
        elif self.verdict in ("differs", "raises"):
            try:
                self._blame()
            except Exception as error:  # noqa: BLE001 - likewise
                judging.notes.append(f"Looking for the culprit raised {type(error).__name__}.")
            unusable(target().device)

    def _blame(self) -> None:
        if not (suspect := suspect_in(self._judging, self.reason)):
            return
        if why := why_innocent(suspect, self._judging):
            self.verdict, self.reason = "not judged", why
            return
        self.culprit = suspect.missing or innermost(suspect).op.name()
        self._culprit_call = str(suspect.call)
        self.reproducer = planting(self._fault, next(programs_showing(suspect, self.culprit), None))

    def __bool__(self) -> bool:
        return self.verdict == "agrees"

    def with_fault(self, name: str) -> "CallComparison":
        """The same call on the simulator, with one of `simulator.catalogue()` planted in it."""
        return CallComparison(self._call, self._notebook, name, self._cast)

    def across(
        self, *, layouts: Iterable[str] | None = None, dtypes: Iterable[torch.dtype] | None = None
    ) -> "CallComparisons":
        """The same values in other layouts and dtypes: by default, all that the profile has."""
        calls = variants.of(self._call, layouts, target().dtypes if dtypes is None else dtypes)
        return CallComparisons(
            self._call,
            {key: CallComparison(call, self._notebook, self._fault, key[1]) for key, call in calls},
        )

    def as_check(self) -> pasting.CheckText:
        """The source of a check that makes this comparison, to paste into a cell."""

        def verdict(call: HeldCall) -> Verdict:
            return CallComparison(call, self._notebook, self._fault).verdict

        with without_a_trace():
            return pasting.check_for(self._call, self._notebook, self._cast, self.verdict, verdict)

    def _page(self) -> Page:
        page = Page()
        wording.headline(page, self._call, self._where, self.verdict, self.reason, self.fallbacks)
        wording.values(page, self._judging, draws=self.verdict != "agrees")
        wording.operators(page, self._judging, self.fallbacks)
        if self.verdict in ("differs", "raises"):
            wording.culprit(page, self.culprit, self._culprit_call, self.reproducer)
        return page


class CallComparisons(Answer, Mapping[tuple[str, torch.dtype], CallComparison]):
    """By layout and dtype, as in `table["sliced", torch.float16]`. True only if all agree."""

    def __init__(self, call: HeldCall, each: dict[tuple[str, torch.dtype], CallComparison]) -> None:
        self._call, self._each = call, each

    def __getitem__(self, key: tuple[str, torch.dtype]) -> CallComparison:
        return self._each[key]

    def __iter__(self) -> Iterator[tuple[str, torch.dtype]]:
        return iter(self._each)

    def __len__(self) -> int:
        return len(self._each)

    def __bool__(self) -> bool:
        return all(self._each.values())

    def _page(self) -> Page:
        cells = {
            key: wording.GridCell(each.verdict, each.culprit or each.reason, bool(each.fallbacks))
            for key, each in self._each.items()
        }
        return wording.grid(self._call, next(iter(self._each.values()))._where, cells)
