"""Finding and reading what a run left: a folder, one profile's folder, a zip, or one notebook."""

import hashlib
import json
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from nbformat import NotebookNode

from proofbook._evidence.reading import NotebookResults, read_executed, refuse_newer
from proofbook._evidence.results import ModelEntry, Results, stale_entries
from proofbook._evidence.views.text import one_line
from proofbook._privacy.notebooks import is_text
from proofbook._profiles.validation import validated
from proofbook._records.cells import read_notebook
from proofbook.errors import CannotRun

RESULTS = "results.json"
MAX_BYTES = 2_000_000_000  # of results.json, and of a zip once unpacked
_IGNORED = re.compile(
    r"(?i)(^|/)(\._|(\.ipynb_checkpoints|__MACOSX|\.git|\.svn|@eaDir|\.AppleDouble"
    r"|\.idea|\.vscode|\.virtual_documents|__pycache__)/"
    r"|(\.running|\.DS_Store|\.localized|Icon\r|(eh)?thumbs(_vista)?\.db|desktop\.ini|\.directory"
    r"|\.git(attributes|ignore|keep)?|\.~lock\.[^/]*#|~\$[^/]*\.csv|\.[^/]*\.sw[op]"
    r"|\.jupyter_ystore\.db|\.nfs\w+|[^/]*~)$)"
    r"|:(Zone\.Identifier|encryptable)$"
)


@contextmanager
def opened(given: Path) -> Iterator[Path]:
    """`given` itself; or, for a zip, the run in it, unpacked for as long as the block lasts."""
    if not given.exists():
        raise CannotRun(f"{given}: there is no such run folder or file.")
    if given.suffix.lower() != ".zip" or given.is_dir():
        yield given
        return
    with tempfile.TemporaryDirectory(prefix="proofbook-") as scratch:
        folder = Path(scratch, given.name)
        try:
            with zipfile.ZipFile(given) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                    raise CannotRun(f"{given}: unpacks to more than {MAX_BYTES:,} bytes.")
                folder.mkdir()
                for entry in archive.infolist():
                    entry.filename = entry.filename.replace("\\", "/")  # as Windows may write them
                    archive.extract(entry, folder)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise CannotRun(f"{given}: is not a readable zip: {error}.") from None
        yield _without_prefix(folder)


def _without_prefix(folder: Path) -> Path:
    """The folder that holds all of a zip's notebooks and results, as `zip -r a/b/run` stores it."""
    while not (folder / RESULTS).is_file():
        names = [name for name in files_in(folder) if name.endswith((".ipynb", RESULTS))]
        tops = {folder / name.partition("/")[0] for name in names}
        if len(tops) != 1 or not (top := tops.pop()).is_dir():
            break
        folder = top
    return folder


def files_in(folder: Path, pattern: str = "**/*") -> dict[str, Path]:
    """By relative path, without what editors and file managers leave behind."""
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.glob(pattern))}
    return {name: p for name, p in found.items() if not _IGNORED.search(name) and p.is_file()}


def notebooks_in(given: Path) -> list[Path]:
    """The executed notebooks of a run, of one of its profiles, or of any folder that holds some."""
    if not given.is_dir():
        return [given]
    for name, path in files_in(given, f"*/**/{RESULTS}").items():
        if ".files/" not in name and _is_run(path.parent):  # Leaving it out could hide a red run.
            raise CannotRun(
                f"{given.name}: holds the run {Path(name).parent}. Name each run itself."
            )
    files = files_in(given)
    for name in files:
        if name.endswith(f"\\{RESULTS}"):  # the notebooks beside it would escape their hashes
            raise CannotRun(f"{given}: was unpacked with backslashes in its names. Name the zip.")
    found = [path for path in files.values() if path.suffix.lower() == ".ipynb"]
    saved = {path.with_suffix(".files") for path in found}
    return sorted((p for p in found if saved.isdisjoint(p.parents)), key=lambda p: len(p.parts))


def _is_run(folder: Path) -> bool:
    """Other tools write a results.json too. Ours starts with its format, unless reformatted."""
    if not (folder / RESULTS).is_file():
        return False
    with (folder / RESULTS).open("rb") as file:
        if b'"format"' in (start := file.read(100)):
            return True
        content = (start + file.read(MAX_BYTES)).replace(b"\0", b"")  # UTF-16 too
    return all(key in content for key in (b'"format"', b'"environments"', b'"checks"'))


def digest(path: Path) -> str:
    """The SHA-256 of a file. A notebook is written with LF, and is hashed so whatever git did."""
    hasher = hashlib.sha256()
    with path.open("rb") as file:
        if path.suffix == ".ipynb":
            hasher.update(file.read().replace(b"\r\n", b"\n"))
        while block := file.read(1 << 20):
            hasher.update(block)
    return hasher.hexdigest()


def is_unaltered(path: Path, recorded: str) -> bool:
    """Whether a file has this hash, or is text that had it before git converted its line ends."""
    if digest(path) == recorded:
        return True
    content = path.read_bytes()
    unix = content.replace(b"\r\n", b"\n")
    forms = (unix, unix.replace(b"\n", b"\r\n")) if is_text(path.name, content) else ()
    return any(hashlib.sha256(form).hexdigest() == recorded for form in forms)


def recorded_hashes(given: Path) -> dict[Path, str]:
    """The notebooks that the run around `given` says are at or under it, with their hashes."""
    given = given.resolve()
    run = given if (given / RESULTS).is_file() else next(filter(_is_run, given.parents[:2]), None)
    results = read_recorded(run / RESULTS)[0] if run else Results()
    listed = (f"{profile}/{name}.ipynb" for profile, own in results.code.items() for name in own)
    files = dict.fromkeys(listed, "no hash") | results.files
    notebooks = {n: h for n, h in files.items() if re.fullmatch(r"[^/]+/[^/]+\.ipynb", n)}
    paths = {(run or given) / name: hashed for name, hashed in notebooks.items()}
    return {path: hashed for path, hashed in paths.items() if path.is_relative_to(given)}


def first_altered(given: Path) -> str | None:
    """A notebook at or under `given` that was removed or edited after its run."""
    for path, recorded in recorded_hashes(given).items():
        if not path.is_file() or digest(path) != recorded:
            return f"{path.parent.name}/{path.name}"
    return None


def read_run(run: Path) -> Results:
    """From its executed notebooks, which must be unaltered; or from a results.json alone."""
    with opened(run) as given:
        recorded = given / RESULTS if given.is_dir() else given
        stated = recorded.suffix == ".json" and recorded.is_file()
        results = read_recorded(recorded)[0] if stated else Results()
        if paths := [path for path in notebooks_in(given) if path != recorded or not stated]:
            results = combined(read_from_run(path)[1] for path in paths)
            # A notebook that was lost or replaced would take its failures with it.
            if altered := first_altered(given):
                raise CannotRun(
                    f"{run}: {one_line(altered)} was removed or edited after "
                    f"its run. Restore it, or name the run's {RESULTS} instead."
                )
    if not results.profiles:
        raise CannotRun(f"{run}: holds no results. Name a run folder, or RUN/PROFILE.")
    if len({(check.profile, check.id) for check in results.checks}) < len(results.checks):
        raise CannotRun(f"{run}: holds a check twice for one profile. Name one run, or merge them.")
    return results


def read_from_run(path: Path) -> tuple[NotebookNode, NotebookResults]:
    """In a run, the folder names the profile: a merge may have had to rename it."""
    notebook, folder = read_notebook(path), path.resolve().parent
    profile = folder.name if _is_run(folder.parent) else None
    return notebook, read_executed(notebook, str(path), profile)


def read_recorded(path: Path) -> tuple[Results, object]:
    """A results.json, and the verdict that it states."""
    if path.stat().st_size > MAX_BYTES:
        raise CannotRun(f"{path}: is larger than results may be ({MAX_BYTES:,} bytes).")
    try:
        content = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise CannotRun(f"{path}: is damaged: {error}.") from None
    refuse_newer(content, str(path))
    return validated(Results, content, f"{path}: is damaged"), content.get("green")


def combined(notebooks: Iterable[NotebookResults], workbook: Sequence[str] = ()) -> Results:
    read = list(notebooks)
    environments = tuple(each.environment for each in read if each.environment)
    checks = tuple(check for each in read for check in each.checks)
    signatures: dict[str, dict[str, str]] = {}
    members: dict[str, set[str]] = {}
    spellings: dict[str, str] = {}
    code: dict[str, dict[str, str]] = {}
    for each in read:
        code.setdefault(each.profile, {})[each.notebook] = each.code
        signatures.setdefault(each.profile, {}).update(each.signatures)
        spellings |= each.spellings
        for owner, names in each.members.items():
            members.setdefault(owner, set()).update(names)
    return Results(
        environments=environments,
        models=tuple(
            ModelEntry(profile=each.profile, notebook=each.notebook, **vars(subject))
            for each in read
            for subject in each.subjects
        ),
        problems=tuple(problem for each in read for problem in each.problems),
        stale=tuple(stale_entries(environments, checks, workbook)),
        workbook=tuple(workbook),
        code=code,
        signatures=signatures,
        spellings=dict(sorted(spellings.items())),
        members={owner: tuple(sorted(members[owner])) for owner in sorted(members)},
        checks=checks,
    )
