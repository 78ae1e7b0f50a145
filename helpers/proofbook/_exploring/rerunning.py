"""`rerun`: one case of a check again, with its own seed, and all that it held when it failed."""

import functools
import inspect
import traceback
from collections.abc import Callable
from dataclasses import replace
from types import FrameType
from typing import Any

import torch
from torch.utils._pytree import tree_map_only

from proofbook._backends.devices import unusable
from proofbook._backends.state import target
from proofbook._checking.aftermath import KeptCheck, alone, kept_checks, let_go
from proofbook._checking.cases import Case
from proofbook._checking.elementwise import Elementwise, keeping_mismatches
from proofbook._checking.execution import CaseRun, Declarations, run_case
from proofbook._checking.localising import Localiser
from proofbook._checking.session import Session, session
from proofbook._exploring.apart import (
    NoSimulator,
    device_label,
    planting,
    refuse_if_too_late,
    without_a_trace,
)
from proofbook._exploring.comparing.wording import culprit
from proofbook._exploring.pages import Answer, Page, Quoted, Words, commas, prose
from proofbook._records.findings import Finding
from proofbook._records.ids import CaseId
from proofbook._records.journal import KernelConfig
from proofbook._records.phrases import counted
from proofbook._records.records import Record
from proofbook._replay.operands import brief, fetched
from proofbook.draw._mismatch import mismatch
from proofbook.errors import did_you_mean

_LARGEST = 2**26  # elements of a tensor that is brought to the host


def rerun(
    case: str | Callable[..., object] | None = None, *, fault: str | None = None
) -> "CaseRerun":
    """Run one case again with its own seed, and show what came of it. Nothing is recorded.

    `case` is "check[label]"; or a check, for its first case that fails; or nothing, for the latest
    failure. With a `fault` from `simulator.catalogue()`, it runs on the simulator that has it.
    """
    check, cases = _chosen(case, planted=bool(fault))
    return CaseRerun(check, cases, fault)


def _chosen(
    given: str | Callable[..., object] | None, *, planted: bool
) -> tuple[KeptCheck, list[Case]]:
    checks = {each.id.function: each for each in kept_checks()}
    if given is None:
        red = [each for each in checks.values() if _failed(each, "failed")]
        if not red:
            raise LookupError('no case has failed. Name one, as in rerun("check[label]")')
        given = red[-1].id
    name = given if isinstance(given, str) else getattr(given, "__name__", repr(given))
    wanted = CaseId(name if "::" in name.partition("[")[0] else f"::{name}")
    if not (check := checks.get(wanted.function)):
        hint = did_you_mean(wanted.function, checks) if checks else "Run its cell first."
        raise LookupError(f'no check "{wanted.function}" has run in this kernel. {hint}')
    if not check.cases:
        raise LookupError(
            "its cases held tensors of the device, and were let go. Run its cell again"
        )
    cases = {each.label: each for each in check.cases}
    if not wanted.case:
        failed = _failed(check, "failed") + _failed(check, "known_failure")
        # A case that fails anyway would seem to have caught the fault.
        if planted and (sound := [each for each in check.cases if each.label not in failed]):
            return check, sound
        return check, [cases[failed[0]]] if failed and failed[0] in cases else check.cases
    if wanted.case not in cases:
        raise LookupError(
            f'it has no case "{wanted.case}". {did_you_mean(wanted.case, cases)[:500]}'
        )
    return check, [cases[wanted.case]]


def _failed(check: KeptCheck, outcome: str) -> list[str]:
    return [each.case for each in check.records.values() if each.outcome == outcome]


class CaseRerun(Answer):
    """True only if its `outcome` is "passed". The others are "failed", "skipped" and "not run".

    Of a failure, `operands` has the check's variables as it left them, and `got` and `expected`
    the two sides of the assertion. Their tensors are copies on the host.
    """

    def __init__(self, check: KeptCheck, cases: list[Case], fault: str | None) -> None:
        self._check, self._where = check, device_label()
        self._mismatch: Elementwise | None = None
        self._call, self._passed = "", 0
        self._recorded: Record | None = None
        self.id, self.outcome, self.message = check.id, "not run", ""
        self.operands: dict[str, Any] = {}
        self.got: Any = None
        self.expected: Any = None
        self.culprit: str | None = None
        self.reproducer: str | None = None
        try:
            with without_a_trace(fault):
                self._where = device_label() + (f" with the fault {fault}" if fault else "")
                for case in cases:
                    with alone(case):
                        self._run(case)
                    if self.outcome == "failed":
                        break
            if fault and self.outcome == "failed" and (own := check.records.get(self.id)):
                self.message += "\nIt also failed without the fault." if own.findings else ""
        except NoSimulator as why:
            self.outcome, self.message = "not run", f"Why: {why}."
        self.reproducer = planting(fault, self.reproducer)
        if self.outcome != "failed" and self._passed and len(cases) > 1:
            self.id, self.outcome = check.id, "passed"
            skipped = len(cases) - self._passed
            self.message = f"{counted(self._passed, 'case')} passed"
            self.message += f", and {skipped:,} skipped." if skipped else "."
        elif self.outcome == "passed" and not fault:
            self._recall()

    def _run(self, case: Case) -> None:
        self.id = self._check.id.with_case(case.label)
        if why := Declarations.of(self.id, ()).fatal:
            self.outcome, self.message = "skipped", why
            return
        with keeping_mismatches(_LARGEST) as seen:
            tried = run_case(self._check.function, case, self.id)
            if not (findings := tried.findings):
                self.outcome = "skipped" if tried.error else "passed"
                self.message, self._passed = (
                    str(tried.error or ""),
                    self._passed + (not tried.error),
                )
                return
            found, parts, explainer = findings[0], tried.observed.parts, tried.observed.explainer
            refuse_if_too_late(found.message)
            self.outcome, self.message = "failed", str(found)
            if part := parts.get(found):  # a sweep has gone on to other calls since
                let_go(tried)
                tried = run_case(part, Case("", {}), self.id)
            self._read(tried)
            if compared := seen.behind(found):
                self._mismatch, self.got, self.expected = compared, compared.got, compared.expected
        let_go(tried)
        del tried
        if not unusable(target().device):
            self._blame(replace(case, explainer=explainer or case.explainer), parts, found)

    def _read(self, tried: CaseRun) -> None:
        own = getattr(inspect.unwrap(self._check.function), "__globals__", None)
        frames: list[FrameType] = [f for f, _ in traceback.walk_tb(_traceback(tried))]
        for frame in frames:
            names = frame.f_locals
            if frame.f_globals is own:
                mine = (name for name in names if name.isidentifier() and name[0] != "_")
                self.operands |= {name: _on_host(names[name]) for name in mine if name != "device"}
            elif (
                self.got is None and frame.f_code.co_name.startswith("assert") and "actual" in names
            ):
                sides = names["actual"], names.get("expected", names.get("desired"))
                self.got, self.expected = map(_on_host, sides)

    def _blame(self, case: Case, parts: dict[Finding, Any], found: Finding) -> None:
        """In a session of its own, which has no journal and has made no reproducer yet."""
        apart = Session(KernelConfig(notebook=self.id.notebook), session().environment)
        apis = self._check.records[self.id].apis if self.id in self._check.records else case.apis
        record = Record(id=self.id, apis=apis, outcome="failed", findings=(found,))
        [found] = Localiser(self._check.function, apart).failed(case, parts, record, [found])
        self.culprit, self.reproducer, self._call = (
            found.culprit,
            found.reproducer,
            found.call or "",
        )

    def _recall(self) -> None:
        """A failure may come and go. An editor has kept the values of the first."""
        record = self._check.records.get(self.id)
        if record and record.findings:
            self.message = f"When its cell ran, it failed: {record.findings[0]}"
            if self._check.mismatch and self._check.mismatch[0] == self.id:
                self._mismatch = kept = self._check.mismatch[1]
                self.got, self.expected = kept.got, kept.expected

    def __bool__(self) -> bool:
        return self.outcome == "passed"

    def _page(self) -> Page:
        page, name = Page(), self.id.partition("::")[2]
        mark = {"passed": "✓", "failed": "✗"}.get(self.outcome, "○")
        verb = self.outcome if self.outcome in ("passed", "failed") else f"was {self.outcome}"
        page.heading(f"{mark} ", Quoted(name), f" {verb} on {self._where}")
        if self.message:
            page.paragraph(prose(self.message))
        if found := self._mismatch:
            page.picture(functools.partial(mismatch, name, found.got, found.expected, found.wrong))
        held: list[Words] = [
            [Quoted(name), " ", prose(brief(value))]
            if isinstance(value, torch.Tensor)
            else Quoted(name)
            for name, value in self.operands.items()
        ]
        lines = [[Quoted(".operands"), " has ", *commas(held)]] if held else []
        if self.got is not None:
            lines.append([Quoted(".got"), " and ", Quoted(".expected"), " are the two results"])
        page.items(lines)
        if self.outcome == "failed" and (self.culprit or self._where != "cpu"):
            culprit(page, self.culprit, self._call, self.reproducer)
        return page


def _traceback(tried: CaseRun) -> Any:
    return tried.error and tried.error.__traceback__


def _on_host(value: Any) -> Any:
    def copy(tensor: torch.Tensor) -> Any:
        if tensor.numel() > _LARGEST:
            return f"{brief(tensor)}, too large to keep"
        try:
            return fetched(tensor.detach())
        except Exception as error:  # noqa: BLE001 - the fault may lie in this very tensor
            return f"a tensor whose copy to the host raised {type(error).__name__}"

    return tree_map_only(torch.Tensor, copy, value)
