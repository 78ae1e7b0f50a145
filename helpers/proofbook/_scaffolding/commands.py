"""`proofbook init` and `proofbook new`: a workbook and a notebook of one's own."""

import re
import shlex
from pathlib import Path

from proofbook._evidence.files import write_atomically
from proofbook._evidence.folders import files_in
from proofbook._profiles.lookup import NOTEBOOKS, PROFILES
from proofbook.errors import CannotRun

_TEMPLATES = Path(__file__).with_name("templates")
# Stored under other names, so that git and pytest do not act on them where they are.
_FRAME = {
    "README.md": "workbook.md",
    "conftest.py": "conftest.txt",
    "pytest.ini": "pytest.txt",
    ".gitignore": "gitignore.txt",
}


def copy_workbook(folder: Path) -> None:
    """Copy the installed notebooks and profiles. No file that is there already is replaced."""
    copies = {folder / name: _TEMPLATES / stored for name, stored in _FRAME.items()}
    for kind in (NOTEBOOKS, PROFILES):
        for name, path in files_in(kind.installed).items():
            if ".files/" not in name:  # what a notebook has saved in JupyterLab
                copies[folder / kind.folder_name / name] = path
    for courtesy in ("README.md", ".gitignore"):  # a new repository often has these
        if (folder / courtesy).exists():
            del copies[folder / courtesy]
    if taken := next((path for path in copies if path.exists()), None):
        raise CannotRun(f"{taken} is there already, and init never overwrites. Name a new folder.")
    for path, source in copies.items():
        write_atomically(path, source.read_bytes())
    print(f"Made a workbook in {folder}. Next:\n  cd {shlex.quote(str(folder))}")
    print("  proofbook run        # every notebook, on cpu")
    print("  proofbook new AREA   # a notebook of your own")
    print('  pytest               # nbval; needs the extra "nbval"')


def start_notebook(area: str) -> None:
    """Write AREA.ipynb, with its stored outputs, into notebooks/ if there is one, else here."""
    name = area.removesuffix(".ipynb")
    if not re.fullmatch(r"\w[\w-]{0,79}", name):
        raise CannotRun(
            f"{area[:100]!r} cannot name an area. Use up to 80 letters, digits, _ and -, "
            "as in sparse_tensors."
        )
    folder = Path(NOTEBOOKS.folder_name)
    path = (folder if folder.is_dir() else Path()) / f"{name}.ipynb"
    if path.exists():
        raise CannotRun(f"{path} is there already. Choose another name.")
    template = (_TEMPLATES / "AREA.ipynb").read_text(encoding="utf-8")
    write_atomically(path, template.replace("# AREA\\n", f"# {name}\\n", 1))
    print(f"Wrote {path}. Next:\n  proofbook run {path}")
    print(f"  proofbook baseline {path}   # after an edit, to store its outputs for nbval")
