"""Finding a notebook or a profile by its name or its path."""

from dataclasses import dataclass
from pathlib import Path

from proofbook.errors import CannotRun, did_you_mean

_PACKAGE = Path(__file__).parent
# A wheel holds the two folders inside the package; a checkout holds them at its top.
_ROOT = _PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parents[1]


@dataclass(frozen=True)
class Shelf:
    kind: str
    folder_name: str
    suffix: str

    @property
    def installed(self) -> Path:
        return _ROOT / self.folder_name

    def files(self) -> list[Path]:
        """Those of the workbook in the working directory, if there is one; else those installed."""
        own = Path(self.folder_name) if Path("params", "cpu.yaml").is_file() else self.installed
        return sorted(own.glob(f"*{self.suffix}"))

    def find(self, name: str) -> Path:
        if Path(name).is_file():
            return Path(name)
        known = {p.stem: p for p in [*self.installed.glob(f"*{self.suffix}"), *self.files()]}
        if name in known:
            return known[name]
        hint = did_you_mean(Path(name).stem, known)
        raise CannotRun(f'"{name}" is neither a file nor the name of a {self.kind}. {hint}')


NOTEBOOKS = Shelf("notebook", "notebooks", ".ipynb")
PROFILES = Shelf("profile", "params", ".yaml")
