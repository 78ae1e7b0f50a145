"""`check` and `start` on unittest. `proofbook export` copies these into its files."""

import functools
import inspect
import os
import sys
import unittest
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from proofbook._backends.devices import is_simulated, load_backend, open_device, set_switches
from proofbook._backends.patches import guard_the_host, torch_as_it_is
from proofbook._backends.state import Inquiry, Target, current, target
from proofbook._checking.asserts import instrument, with_helpers
from proofbook._checking.cases import Case, expand
from proofbook._checking.execution import CaseRun, Declarations, run_case
from proofbook._checking.isolation import seed_everything
from proofbook._profiles.known import KnownFailure
from proofbook._profiles.versions import version_of
from proofbook._records.ids import CaseId


@dataclass
class _TestFile:
    notebook: str = ""
    first_line: int = 0  # where the notebook's code begins in it
    reproduce: CaseId | None = None
    judged: list[bool] = field(default_factory=list)  # for each test: if it passed or was red


_file = _TestFile()


def begin(
    notebook: str, device: str, settings: dict[str, Any], reproduce: str | None = None
) -> str:
    """Name the device to test. With `reproduce`, only that id runs, and no failure is excused."""
    if sys.flags.optimize:
        raise RuntimeError("python -O removes assert statements, in torch too. Run without it.")
    caller = sys._getframe(1)
    _file.notebook, _file.first_line = notebook, caller.f_lineno
    _file.reproduce = CaseId(reproduce) if reproduce else None
    caller.f_globals["tearDownModule"] = _refuse_an_empty_pass
    stock = torch_as_it_is()
    if "backend" in settings:
        load_backend(settings["backend"])
    opened = open_device(os.environ.get("TEST_DEVICE") or device)
    guard_the_host(opened, stock)
    return str(opened)


def _refuse_an_empty_pass() -> None:
    if _file.judged and not any(_file.judged):
        raise AssertionError("no check passed, so nothing was proved")


def start(
    device: str = "cpu", settings: dict[str, Any] | None = None, profile: str | None = None
) -> None:
    if profile:
        raise ValueError("an exported file loads no profile. Export it again, with --params.")
    settings = settings or {}
    files = Path(f"{_file.notebook}.files").absolute()
    current.target = Target.of(open_device(str(device)), settings, files)
    set_switches(settings.get("switches", {}))
    seed_everything(0)
    loaded = [
        name for name in ("torch", "onnx", "onnxscript", "onnxruntime") if name in sys.modules
    ]
    versions = ", ".join(f"{name} {version_of(name)}" for name in loaded)
    label = " (simulated)" if is_simulated(target().device) else ""
    print(f"device: {target().device}{label}; {versions}", file=sys.stderr)


class check:
    """Makes a test of each case of a method. The arguments name the APIs that it proves."""

    def __init__(
        self,
        *apis: str,
        cases: Iterable[Case] | None = None,
        known: KnownFailure | Sequence[KnownFailure] = (),
        **axes: Iterable[Any],
    ) -> None:
        self.cases = expand(cases, axes)
        self.bugs = [known] if isinstance(known, KnownFailure) else list(known)

    def __call__(self, method: Any) -> Any:
        self.method = method
        # The method must see these names as they are now, even if the file binds them again.
        self.globals = inspect.unwrap(method).__globals__
        self.as_defined = dict(self.globals)
        for function in with_helpers(method):
            if function.__code__.co_firstlineno > _file.first_line:
                instrument(function)  # so that its asserts are counted, and show their operands
        return self

    def __set_name__(self, owner: type, name: str) -> None:
        delattr(owner, name)
        claim = name.removeprefix("test_")
        self.globals[claim] = functools.partial(self.method, None)  # a check stays callable
        check_id, wanted = CaseId.of(_file.notebook, claim), _file.reproduce
        cases = {check_id.with_case(case.label): case for case in self.cases}
        chosen = [case_id for case_id in cases if wanted in (None, check_id, case_id)]
        if wanted and wanted.check == check_id and not chosen:
            labels = ", ".join(f"[{case.label}]" for case in self.cases)
            raise LookupError(f"there is no case {wanted}, only {labels}")
        for case_id in chosen:
            setattr(owner, name + case_id[len(check_id) :], self._test(case_id, cases[case_id]))

    def _test(self, case_id: CaseId, case: Case) -> Callable[[unittest.TestCase], None]:
        declared = Declarations.of(case_id, self.bugs, replayed=False)
        if _file.reproduce:
            declared = Declarations([], [])

        def test(testcase: unittest.TestCase) -> None:
            __tracebackhide__ = True

            def run() -> CaseRun:
                self.globals.update(self.as_defined)
                return run_case(self.method.__get__(testcase), case, case_id)

            if declared.fatal:
                _file.judged.append(False)
                testcase.skipTest(declared.fatal)
            if _file.reproduce:
                print(f"{case_id}: seed {case_id.seed}", file=sys.stderr)
            tried = run()
            excuses = declared.excuses(tried.findings, run)
            explainer = tried.observed.explainer or case.explainer
            if explainer and not all(excuses) and any(k.culprit for k in declared.of_profile):
                found = [explainer(each, Inquiry(lambda: None)).finding for each in tried.findings]
                excuses = declared.excuses(found, run)
            _file.judged.append(not tried.error or not all(excuses))
            if not tried.error:
                if declared.expected:
                    testcase.skipTest(f"declared to fail, but passed: {declared.expected.reason}")
                return
            if not all(excuses):
                if len(excuses) > 1:  # show a finding that is not excused
                    tried.error.args = (tried.findings[excuses.index(None)].message,)
                if declared.expected:
                    testcase.addCleanup(_raise, tried.error)  # expectedFailure excuses no cleanup
            elif excuses and not declared.expected:
                testcase.skipTest(f"known failure: {excuses[0]}")
            raise tried.error

        return unittest.expectedFailure(test) if declared.expected else test


def _raise(error: BaseException) -> None:
    raise error
