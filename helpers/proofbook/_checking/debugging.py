"""`%debug` after a failed check.

A failure's frames are not kept: their tensors would change what later checks measure, and a
deferring device would try a failed graph again. So the case runs once more, with its own seed.
"""

import inspect
import sys
from types import TracebackType
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell

from proofbook._checking import frontend
from proofbook._checking.aftermath import alone, kept_checks, let_go
from proofbook._checking.cases import Case
from proofbook._checking.execution import run_case
from proofbook._checking.session import session
from proofbook._records.ids import CaseId


def serve_debug_magic() -> None:
    """Any other error is left to IPython's own debugger."""
    if (shell := get_ipython()) is None:
        return

    def debugger(force: bool = False) -> None:
        error = getattr(sys, "last_value", None)
        if not (isinstance(error, frontend.ShownError) and error.case):
            type(shell).debugger(shell, force)
        elif (force or shell.call_pdb) and (problem := _post_mortem(shell, error.case)):
            print(f"There is nothing to debug in {error.case}: {problem}.")

    vars(shell)["debugger"] = debugger


def _post_mortem(shell: InteractiveShell, failed: CaseId) -> str | None:
    """Open the debugger in the check's frame, or say why not."""
    if lost := session().device_lost:
        return lost
    check = next((each for each in kept_checks() if each.id == failed.check), None)
    case = check and next((each for each in check.cases if each.label == failed.case), None)
    if not check or not case:
        return "its cases are no longer at hand. Run its cell again"
    print(f"Running {failed} again, with its own seed.")
    with alone(case):
        tried = run_case(check.function, case, failed)
        if part := next(map(tried.observed.parts.get, tried.findings), None):
            let_go(tried)  # a sweep has gone on to other calls since
            tried = run_case(part, Case("", {}), failed)
    if (error := tried.error) is None:
        return "this time it raised no error"
    try:
        if not (stack := _from_the_check(error, part or check.function)):
            return f"it had returned when it failed with: {error}"
        print(f"{type(error).__name__}: {error}")
        _interact(shell, stack)
    finally:
        let_go(tried)
    return None


def _from_the_check(error: BaseException, function: Any) -> TracebackType | None:
    """The traceback without the frames that called the check."""
    own = getattr(inspect.unwrap(function), "__code__", None)  # a part may be a partial
    stack = error.__traceback__ and error.__traceback__.tb_next
    while own and stack and stack.tb_frame.f_code is not own:
        stack = stack.tb_next
    return stack


def _interact(shell: InteractiveShell, stack: TracebackType) -> None:
    stock: Any = shell.InteractiveTB.debugger_cls

    class InTheCheck(stock):  # type: ignore[misc]
        """It begins in the first frame, from which `down` leads to where the error arose."""

        def get_stack(self, *args: Any) -> tuple[Any, int]:
            return super().get_stack(*args)[0], 0

    debugger = InTheCheck()
    debugger.reset()
    debugger.botframe = stack.tb_frame
    debugger.interaction(None, stack)
