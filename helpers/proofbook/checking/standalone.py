"""`check`, `start` and `known_bug` on unittest. `proofbook export` copies these into its files."""

import functools
import inspect
import os
import re
import sys
import unittest
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch

from proofbook.checking.asserts import instrument, with_helpers
from proofbook.checking.cases import Case, expand
from proofbook.checking.devices import is_simulated, load_backend, open_device
from proofbook.checking.expecting import requires
from proofbook.checking.isolation import isolated, seed_everything
from proofbook.checking.state import Observed, Target, current, target
from proofbook.known import case_patterns, matches
from proofbook.records import seed_of
from proofbook.versions import installed_within, version_of


@dataclass
class KnownFailure:
    """Cases that are expected to fail, on these versions, with this error."""

    check: Sequence[str]
    reason: str
    error: str | None = None
    versions: dict[str, str] = field(default_factory=dict)
    link: str | None = None
    may_pass: bool = False

    def covers(self, case_id: str) -> bool:
        in_range = (installed_within(*each) for each in self.versions.items())
        return matches(tuple(self.check), case_id) and all(in_range)


def known_bug(
    reason: str,
    *,
    error: str,
    case: str | Sequence[str] | None = None,
    link: str | None = None,
    may_pass: bool = False,
    **versions: str,
) -> KnownFailure:
    return KnownFailure(case_patterns(case), reason, error, versions, link, may_pass)


@dataclass
class _Origin:
    notebook: str = ""
    first_line: int = 0  # where its code begins in this file
    reproduce: str | None = None
    known_failures: Sequence[KnownFailure] = ()


_origin = _Origin()


def begin(
    notebook: str, device: str, settings: dict[str, Any], reproduce: str | None = None
) -> str:
    """Name the device to test. With `reproduce`, only that id runs, and no failure is excused."""
    if sys.flags.optimize:
        raise RuntimeError("python -O removes assert statements, in torch too. Run without it.")
    _origin.notebook, _origin.reproduce = notebook, reproduce
    _origin.first_line = sys._getframe(1).f_lineno
    if "backend" in settings:
        load_backend(settings["backend"])
    return str(open_device(os.environ.get("TEST_DEVICE") or device))


def start(device: str = "cpu", settings: dict[str, Any] | None = None) -> None:
    settings = settings or {}
    files = Path(f"{_origin.notebook}.files").absolute()
    current.target = Target.of(open_device(str(device)), settings, files)
    _origin.known_failures = [KnownFailure(**each) for each in settings.get("known_failures", ())]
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
            if function.__code__.co_firstlineno > _origin.first_line:
                instrument(function)  # so that its asserts are counted, and show their operands
        return self

    def __set_name__(self, owner: type, name: str) -> None:
        delattr(owner, name)
        claim = name.removeprefix("test_")
        self.globals[claim] = functools.partial(self.method, None)  # a check stays callable
        check_id = f"{_origin.notebook}::{claim}"
        labelled = {f"[{case.label}]" if case.label else "": case for case in self.cases}
        chosen = [x for x in labelled if _origin.reproduce in (None, check_id, check_id + x)]
        if not chosen and str(_origin.reproduce).partition("[")[0] == check_id:
            raise LookupError(f"there is no case {_origin.reproduce}, only {', '.join(labelled)}")
        for label in chosen:
            setattr(owner, name + label, self._test(check_id + label, labelled[label]))

    def _test(self, case_id: str, case: Case) -> Callable[[unittest.TestCase], None]:
        declared = () if _origin.reproduce else (*self.bugs, *_origin.known_failures)
        known = [each for each in declared if each.covers(case_id)]
        expected = [each for each in known if not each.may_pass]

        def test(testcase: unittest.TestCase) -> None:
            __tracebackhide__ = True
            try:
                self._run(testcase, case_id, case)
            except unittest.SkipTest:
                raise
            except Exception as error:
                message = f"{type(error).__name__}: {error}"
                causes = [each for each in known if re.search(each.error or "", message)]
                if causes and not expected:
                    testcase.skipTest(f"known failure: {causes[0].reason}")
                if expected and not causes:
                    testcase.addCleanup(_raise, error)  # expectedFailure excuses no cleanup
                raise
            if not current.observed.assertions:
                testcase.addCleanup(testcase.fail, "the check executed no assertion")
            elif expected:
                testcase.skipTest(f"declared to fail, but passed: {expected[0].reason}")

        return unittest.expectedFailure(test) if expected else test

    def _run(self, testcase: unittest.TestCase, case_id: str, case: Case) -> None:
        __tracebackhide__ = True
        arguments = dict(case.arguments)
        if "device" in inspect.signature(self.method).parameters:
            arguments["device"] = target().device
        if isinstance(arguments.get("dtype"), torch.dtype):
            requires(dtype=arguments["dtype"])
        if _origin.reproduce:
            print(f"{case_id}: seed {seed_of(case_id)}", file=sys.stderr)
        self.globals.update(self.as_defined)
        current.observed = Observed()
        with isolated(seed_of(case_id)), warnings.catch_warnings(record=True):
            warnings.simplefilter("always")
            self.method(testcase, **arguments)


def _raise(error: Exception) -> None:
    raise error
