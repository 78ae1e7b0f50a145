"""`proofbook about`."""

from collections.abc import Sequence
from pathlib import Path

from proofbook._evidence.folders import RESULTS
from proofbook._exploring.about.answering import ApiIndex
from proofbook._records.phrases import listed
from proofbook.errors import CannotRun


def print_about(api: str, runs: Sequence[Path]) -> None:
    for run in runs:
        if not (run / RESULTS).is_file():
            raise CannotRun(f"{run}: is not a run folder: it has no {RESULTS}.")
    if not api.strip(".: "):
        raise CannotRun("about takes the name of an API, such as torch.cumsum.")
    index = ApiIndex(api.strip(), runs=runs)
    if not index.is_known():
        near = listed(index.suggestions())
        raise CannotRun(f'no check names "{api}".' + f" Did you mean {near}?" * bool(near))
    print(index.page(_file_address))


def _file_address(path: Path, fragment: str) -> str:
    """Only JupyterLab can open a notebook at a cell."""
    if not fragment:
        return path.resolve().as_uri()
    return "" if path.suffix == ".ipynb" else f"{path.resolve().as_uri()}#{fragment}"
