"""What happens around each cell, through IPython's hooks, once `start` has opened a session."""

import ast
from typing import Any

from IPython.core.error import UsageError
from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult, InteractiveShell

from proofbook._backends.state import current
from proofbook._checking import frontend
from proofbook._checking.examples import Example
from proofbook._checking.saved_files import SavedFiles
from proofbook._checking.session import Session
from proofbook._records.records import ECHOES
from proofbook.errors import CannotRun

# These are never excused.
_NOT_THE_DEVICES = (CannotRun, frontend.ShownError, SyntaxError, UsageError, KeyboardInterrupt)


class CellExited(frontend.ShownError):
    """Shown beside SystemExit, which stock papermill takes for success."""


class _Hooks(ast.NodeTransformer):
    def __init__(self, session: Session, files: SavedFiles | None) -> None:
        self._session, self._files = session, files
        self._example = Example.of(session, "".join(frontend.history()[-1:]))

    def before_cell(self, info: ExecutionInfo) -> None:
        self._session.follow_editor()
        if cell := frontend.running_cell():
            self._session.forget(cell)
        if info.store_history:  # or it is the inside of a cell magic
            if cell:
                self._session.edited.note_run(cell, info.raw_cell or "")
            self._session.note_cell(cell, info.raw_cell or "")
            self._example = Example.of(self._session, info.raw_cell or "")
            if current.target and self._example:
                self._example.begin()

    def visit(self, node: ast.AST) -> ast.AST:
        return ast.Module([], []) if self._example and self._example.is_held_back else node

    def on_error(
        self, shell: InteractiveShell, _: type, error: BaseException, *__: Any, **___: Any
    ) -> None:
        """Show a cell's error as IPython would, unless a declaration excuses it."""
        if current.target and self._example and not isinstance(error, _NOT_THE_DEVICES):
            self._example.raised(error)
        if not (self._example and self._example.is_excused):
            shell.showtraceback(running_compiled_code=True)

    def after_cell(self, result: ExecutionResult | None) -> None:
        """Keep a cell's own error for the summary, and do not let a check take the blame for it."""
        session, example = self._session, self._example
        error = result and (result.error_before_exec or result.error_in_exec)
        excused = example is not None and example.is_excused
        if error and type(error).__name__ not in ECHOES and not excused:
            session.errors[frontend.running_cell()] = f"{type(error).__name__}: {error}"
        if isinstance(error, SystemExit) and not session.config.journal:
            frontend.show_failure(CellExited(f"the cell called sys.exit({error.code!r})"))
        if self._files:
            self._files.announce()
        session.hand_over_if_lost()
        if result and example:
            # Its error output keeps the run red. One in the reply would also stop papermill.
            if excused or (example.record and not frontend.running_cell()):
                result.error_in_exec = None
            if result.info and result.info.store_history:
                example.end()


def watch_cells(session: Session, files: SavedFiles | None) -> None:
    """Put this session's hooks in place of the previous one's."""
    if (shell := get_ipython()) is None:
        return
    for old in [each for each in shell.ast_transformers if isinstance(each, _Hooks)]:
        shell.events.unregister("pre_run_cell", old.before_cell)
        shell.events.unregister("post_run_cell", old.after_cell)
        shell.ast_transformers.remove(old)
    hooks = _Hooks(session, files)
    shell.events.register("pre_run_cell", hooks.before_cell)
    shell.events.register("post_run_cell", hooks.after_cell)
    shell.ast_transformers.append(hooks)
    shell.set_custom_exc((BaseException,), hooks.on_error)  # torch's CheckpointException is one
