"""Finding a notebook or a profile by its name or its path."""

import sys
from dataclasses import dataclass
from pathlib import Path

from proofbook.errors import CannotRun, did_you_mean

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the two folders inside the package; a checkout holds them at its top.
_ROOT = _PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parents[1]


def workbook_around() -> Path | None:
    """The top of the workbook that the working directory is in."""
    around = (Path(), *Path.cwd().parents)
    return next((up for up in around if (up / "params" / "cpu.yaml").is_file()), None)


@dataclass(frozen=True)
class WorkbookFolder:
    kind: str
    folder_name: str
    suffix: str

    @property
    def installed(self) -> Path:
        return _ROOT / self.folder_name

    def is_packaged(self, path: Path) -> bool:
        """Whether a file came in the wheel, and so is not the user's to change."""
        return path.resolve().is_relative_to(_PACKAGE.resolve())

    def files(self) -> list[Path]:
        """Those of the workbook around the working directory, if any; else those installed."""
        return sorted(((workbook_around() or _ROOT) / self.folder_name).glob(f"*{self.suffix}"))

    def find(self, name: str) -> Path:
        """A file of the user's own comes before an installed one of the same name."""
        for path in (name, name + self.suffix, f"{self.folder_name}/{name}{self.suffix}"):
            if Path(path).is_file():
                return Path(path)
        known = {p.stem: p for p in [*self.installed.glob(f"*{self.suffix}"), *self.files()]}
        if name in known:
            return known[name]
        hint = did_you_mean(Path(name).stem, known)
        raise CannotRun(f'"{name}" is neither a file nor the name of a {self.kind}. {hint}')


NOTEBOOKS = WorkbookFolder("notebook", "notebooks", ".ipynb")
PROFILES = WorkbookFolder("profile", "params", ".yaml")


def own_environment(profile: Path) -> Path | None:
    """The environment that `make` built for a profile of this name, beside the running `.venv`.

    Any other Python is the user's choice, and is used as it is.
    """
    running = Path(sys.prefix)
    built = running.with_name(".envs") / profile.stem if running.name == ".venv" else None
    return built if built and (built / ".installed").is_file() else None
