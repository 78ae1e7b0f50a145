"""Running some cases of a shipped notebook in this process, so that a fault can be planted."""

import functools
import linecache

from proofbook._checking.session import Session, session
from proofbook._profiles.lookup import NOTEBOOKS
from proofbook._records import journal
from proofbook._records.cells import checks_in, is_setup, read_notebook


@functools.cache
def _read(name):
    return read_notebook(NOTEBOOKS.find(name))


def run_cases(monkeypatch, name, text, device="sim", *, culprits=False, **settings):
    """The records of the cases whose id holds `text`, which starts in the name of one check."""
    notebook = _read(name)
    monkeypatch.setattr(Session, "seeks_culprits", culprits)
    config = journal.KernelConfig(notebook=name, selection=[text])
    monkeypatch.setenv(journal.VARIABLE, config.model_dump_json())
    [last] = [c.cell for c in checks_in(notebook) if c.name.endswith(text.partition("[")[0])]
    names = {"device": device, "settings": settings, "profile": None}
    for index, cell in enumerate(notebook.cells[: last + 1]):
        if index == last or (is_setup(cell) and "parameters" not in cell.metadata.tags):
            file = f"<{name} {index}>"
            linecache.cache[file] = (0, None, cell.source.splitlines(True), file)
            exec(compile(cell.source, file, "exec"), names)
    return [record for check in session().records.values() for record in check.values()]
