"""The kernel's surroundings: who started it, which cell is running, and how to show results."""

import contextlib
import os
import re
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import psutil
from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from proofbook._backends.state import located
from proofbook._profiles.files import read_parameters, refuse_unknown
from proofbook._profiles.lookup import NOTEBOOKS, PROFILES, workbook_around
from proofbook._profiles.schema import Profile
from proofbook._profiles.validation import validated
from proofbook._records import journal
from proofbook._records.cells import assigned_names, literal_assignments, read_notebook, uses_onnx
from proofbook._records.ids import CaseId
from proofbook._records.journal import KernelConfig
from proofbook.errors import CannotRun


class ShownError(Exception):
    """An error that a notebook shows as its own text, with no traceback through this package."""

    def __init__(self, message: str, detail: str = "", case: CaseId | None = None) -> None:
        super().__init__(message)
        self.detail = detail
        self.case = case  # the one that %debug enters

    def _render_traceback_(self) -> list[str]:
        detail = re.sub(r'File "[^"]*ipykernel_\d+.\d+\.py"', "Cell", self.detail)
        return [f"\x1b[31m{type(self).__name__}\x1b[39m: {self}", *detail.splitlines()]


def in_one_line(error: BaseException) -> BaseException:
    """The error, of which a notebook now shows the message and no traceback."""
    line = f"\x1b[31m{type(error).__name__}\x1b[39m: {error}"
    vars(error)["_render_traceback_"] = lambda: [line]
    return error


def show(text: str, metadata: dict[str, Any] | None = None) -> None:
    if get_ipython() is None:
        print(text)
    else:
        sys.stdout.flush()
        publish_display_data({"text/plain": text}, metadata)


def show_failure(failure: ShownError) -> None:
    """Give the cell a real error output, which every tool sees, without stopping the notebook."""
    if shell := get_ipython():
        shell.showtraceback((type(failure), failure, None))
    else:
        print("\n".join(failure._render_traceback_()), file=sys.stderr)


def running_cell() -> str | None:
    """The id of the running cell. Only an editor, such as JupyterLab, sends one."""
    cell: str | None = _request().get("cellId")
    return cell


def deleted_cells() -> list[str]:
    """The ids of those that JupyterLab has deleted since it last ran a cell."""
    return list(_request().get("deletedCells") or ())


def _request() -> dict[str, Any]:
    return getattr(get_ipython(), "parent_header", {}).get("metadata") or {}


def history() -> list[str]:
    manager = getattr(get_ipython(), "history_manager", None)
    return list(manager.input_hist_raw) if manager else []


def may_use_onnx(config: KernelConfig) -> bool:
    """By the whole notebook if that is known, else by the running cell. With neither, it may."""
    if config.uses_onnx is not None:
        return config.uses_onnx
    if config.source and uses_onnx(read_notebook(config.source)):
        return True
    return all("onnx" in source for source in history()[-1:] if source)


def variables() -> dict[str, Any]:
    """The notebook's own."""
    shell = get_ipython()
    return shell.user_ns if shell else {}


def launch_folders() -> tuple[Path, ...]:
    """Where the editor was started, and the workbook's top. It starts kernels in other folders."""
    if not _opened():
        return ()
    folders = [(workbook_around() or Path()).absolute()]
    with contextlib.suppress(psutil.Error):
        folders.insert(0, Path(psutil.Process(os.getppid()).cwd()))
    return tuple(folder for folder in dict.fromkeys(folders) if folder != Path.cwd())


def _opened() -> str | None:
    """The notebook's path, as an editor gives it."""
    return variables().get("__session__") or variables().get("__vsc_ipynb_file__")


def find_profile(name: str) -> Path:
    path = located(name)
    return path if os.path.isfile(path) else PROFILES.find(name)


def refuse_dropped_parameters(device: object, settings: object, profile: object) -> None:
    """A `start` that is not given all of the notebook's parameters would run on something else."""
    own = variables()
    remedy = "Write start(device, settings, profile)."
    if settings is None and own.get("settings"):
        raise CannotRun(f"start would ignore the profile's settings. {remedy}")
    if profile is None and isinstance(own.get("profile"), str) and device == own.get("device"):
        try:
            find_profile(own["profile"])
        except CannotRun:
            return  # the notebook means something else by that name
        raise CannotRun(f'start would ignore the profile "{own["profile"]}". {remedy}')


def injected_parameters() -> dict[str, Any]:
    """What papermill has given to the notebook."""
    cells = (source for source in history() if source.startswith("# Parameters\n"))
    return {name: value for source in cells for name, value, _ in literal_assignments(source)}


def refuse_misspelt_parameters() -> None:
    """Compare the cell that papermill injected with the parameters cell, which ran before it."""
    for declared, injected in pairwise(history()):
        if injected.startswith("# Parameters\n") and "settings" in assigned_names(declared):
            names = [name for name in assigned_names(injected) if not name.startswith("PAPERMILL_")]
            refuse_unknown(names, assigned_names(declared), "papermill")


def find_config() -> KernelConfig:
    """Work out which notebook this is. Jupyter's protocol does not tell a kernel."""
    if given := journal.received():
        return given
    command = psutil.Process(os.getppid()).cmdline()
    if any(Path(word).stem == "papermill" for word in command[:3]):
        return _from_papermill(command)
    if opened := _opened():
        path = Path(Path(opened).name)  # an editor starts the kernel in the notebook's folder
        source, files = path.resolve() if path.is_file() else None, _files_beside(path)
        return KernelConfig(notebook=path.stem, source=source, files=files)
    return _from_source()


def _from_papermill(command: list[str]) -> KernelConfig:
    folder = Path(psutil.Process(os.getppid()).cwd())
    words = [part for word in command for part in word.split("=", 1)]
    pairs = pairwise(words)
    profiles = [Path(value) for flag, value in pairs if flag in ("-f", "--parameters_file")]
    known: dict[str, Any] = {"profile": profiles[-1].stem} if profiles else {}
    for profile in profiles:
        if (folder / profile).is_file():  # papermill has let its duplicate keys through
            given = read_parameters(profile if folder == Path.cwd() else folder / profile)
            own = {key: given[key] for key in Profile.model_fields if key in given}
            known["hardware"] = validated(Profile, {"device": "auto", **own}, str(profile)).hardware
    paths = [folder / word for word in command if word.endswith(".ipynb")]
    if paths[1:] and paths[1].parent.is_dir():  # the output, unless that is a URL
        known["files"] = _files_beside(paths[1])
    if not paths or not (path := paths[0]).is_file():
        return _from_source().model_copy(update=known)
    return KernelConfig(notebook=path.stem, source=path, **known)


def _files_beside(executed: Path) -> Path:
    """Where a run keeps them too, and so where `proofbook report` looks."""
    return executed.absolute().with_name(f"{executed.stem}.files")


def _from_source() -> KernelConfig:
    """The one notebook of the workbook that holds the running cell."""
    running = [source.strip() for source in history()[-1:] if source.strip()]
    holders = [
        path
        for path in (NOTEBOOKS.files() if running else [])
        if any(cell.source.strip() == running[0] for cell in read_notebook(path).cells)
    ]
    return KernelConfig(notebook=holders[0].stem if len(holders) == 1 else "notebook")
