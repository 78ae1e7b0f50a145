"""The CPU provider's known failures, kept from being held for or against another provider."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest import SkipTest

from proofbook._backends.providers import RUNTIME_ERRORS
from proofbook._backends.state import observed, target
from proofbook._checking.expecting import skip
from proofbook._profiles.known import KnownFailure
from proofbook._profiles.versions import installed_within
from proofbook._records.findings import findings_of
from proofbook._records.ids import CaseId
from proofbook._records.records import CPU_PROVIDER
from proofbook.sweeps._node_tests.loading import NodeTest
from proofbook.sweeps._node_tests.running import is_cpu_gap

_FAILURES: tuple[type[Exception], ...] = (AssertionError, *RUNTIME_ERRORS)


class CpuFailures:
    """Known bugs of the CPU provider, whose gaps are listed for the onnxruntime `gaps_in`."""

    def __init__(self, *bugs: KnownFailure, gaps_in: str) -> None:
        self._bugs, self._gaps_in = bugs, gaps_in

    @property
    def known(self) -> tuple[KnownFailure, ...]:
        """For `check`. None under another provider, which may well pass those tests."""
        return self._bugs if target().providers[0] == CPU_PROVIDER else ()

    @contextmanager
    def set_aside(self, test: NodeTest) -> Iterator[None]:
        """Skip a test that another provider left to the CPU, if it then fails as declared.

        Skip a gap of the CPU provider too, on a release whose gaps are not listed.
        """
        __tracebackhide__ = True
        try:
            yield
        except _FAILURES as error:
            gap = isinstance(error, NotImplementedError)
            if gap and not installed_within("onnxruntime", self._gaps_in) and is_cpu_gap(test):
                raise SkipTest("not implemented in this older release") from error
            bugs = [bug for bug in self._bugs if bug.covers(CaseId.of("", "", test.name))]
            declared = all(any(b.excuses(found) for b in bugs) for found in findings_of(error))
            if declared and not self.known and not observed().on_device:
                if gap:
                    raise SkipTest("not implemented by this provider or the CPU's") from error
                skip("left to the CPU provider, which is known to get it wrong")
            raise
