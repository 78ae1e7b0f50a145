"""Reading a table of claims, as a spreadsheet saves it, or a run's own support.csv."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from proofbook._evidence.views.statuses import FAULTS, STATUSES
from proofbook._evidence.views.text import one_line
from proofbook._profiles.schema import dtype_name
from proofbook.errors import CannotRun, did_you_mean

MAX_BYTES = 100_000_000
_HEADER_WITHIN = 20  # rows; a title or a note may stand above it
_YES = ("yes", "y", "true", "1", "supported", "✔", "✓", "√", "✅", "☑", "是")
_NO = ("no", "n", "false", "0", "unsupported", "not supported", "✘", "✗", "✖", "×", "❌", "否")
_ANSWERS = {"": None} | dict.fromkeys(_YES, "yes") | dict.fromkeys(_NO, "no")
_DENYING = (*FAULTS, "known_failure", "unsupported")
_WORKING = ("device", "fallback", "host_only")
_SAID_BY_A_RUN = {"fails": "no"} | {
    status.words.casefold(): key if key in _WORKING else "no" if key in _DENYING else None
    for key, status in STATUSES.items()
}
_COLUMNS = {"dtype": "dtypes", "apis": "api"}


@dataclass(frozen=True)
class Claim:
    row: int  # as a spreadsheet counts them
    api: str
    answer: str | None  # "yes", "no" or nothing; from a run, how it worked in place of "yes"
    dtypes: tuple[str, ...] = ()  # with none, all; from a run, "" is the cases that have none
    profile: str | None = None  # of the run that made the claim

    @property
    def words(self) -> str:
        return STATUSES[self.answer].words if self.answer in STATUSES else self.answer or ""


def read_claims(path: Path) -> list[Claim]:
    """Whatever could be read in two ways raises CannotRun, with its row."""
    rows = _rows(path)
    number, header = next(rows)
    columns = [_column(cell) for cell in header]
    for name in ("api", "supported", "dtypes", "status", "profile"):
        if columns.count(name) > 1:
            raise CannotRun(f'{path}: row {number} has two columns "{name}". Keep one.')
    claims = []
    for number, cells in rows:
        if not any(cells) or [_column(cell) for cell in cells] == columns:
            continue
        try:
            claims.append(_claim(number, columns, cells))
        except ValueError as error:
            raise CannotRun(f"{path}: row {number}: {one_line(str(error))}") from None
    if not any(claim.answer for claim in claims):
        raise CannotRun(f"{path}: has no row that says whether an API is supported.")
    return claims


def each_once(claims: Iterable[Claim], name_of: Callable[[Claim], str]) -> list[Claim]:
    """Without the rows that repeat another. Raises ValueError if two disagree."""
    kept: dict[tuple[object, ...], Claim] = {}
    said: dict[tuple[object, ...], Claim] = {}
    for claim in claims:
        name = name_of(claim)
        for dtype in (claim.dtypes or [None]) if claim.answer else ():
            first = said.setdefault((name, dtype), claim)
            if first.answer != claim.answer:
                raise ValueError(
                    f"rows {first.row} and {claim.row} disagree about {claim.api}. Keep one."
                )
        kept.setdefault((name, claim.answer, claim.dtypes), claim)
    return list(kept.values())


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """The header, and each row below it. The separator is the one that makes a header."""
    if not path.is_file():
        raise CannotRun(f"{path}: there is no such file.")
    if path.stat().st_size > MAX_BYTES:
        raise CannotRun(f"{path}: is larger than a table of claims may be ({MAX_BYTES:,} bytes).")
    with path.open("rb") as file:  # a spreadsheet's "Unicode text" is UTF-16, and says so
        is_wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    try:
        text = path.read_text(encoding="utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError:
        raise CannotRun(f'{path}: is not UTF-8 text. Save it as "CSV UTF-8".') from None
    for separator in ",;\t":
        for number, cells in islice(_split(text, separator, path, strict=False), _HEADER_WITHIN):
            names = set(map(_column, cells))
            if {"api", "supported"} <= names or {"api", "profile", "dtypes", "status"} <= names:
                return islice(_split(text, separator, path, strict=True), number - 1, None)
    raise CannotRun(
        f'{path}: none of its first {_HEADER_WITHIN} rows names the columns "api" and "supported".'
    )


def _split(
    text: str, separator: str, path: Path, *, strict: bool
) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
        )
        for number, cells in enumerate(reader, start=1):
            yield number, [_tidy(cell) for cell in cells]
    except csv.Error as error:
        raise CannotRun(f"{path}: row {number + 1}: {error}. Is a quote left open?") from None


def _tidy(cell: str) -> str:
    """Without full-width forms, and without what is not seen, such as an emoji's selector."""
    if cell.isascii():
        return cell.strip()
    plain = unicodedata.normalize("NFKC", cell).replace("\ufe0f", "")
    return "".join(each for each in plain if unicodedata.category(each) != "Cf").strip()


def _column(cell: str) -> str:
    return _COLUMNS.get(cell.casefold(), cell.casefold())


def _claim(number: int, columns: list[str], cells: list[str]) -> Claim:
    if stray := [cell for cell in cells[len(columns) :] if cell]:
        raise ValueError(f'"{stray[0]}" is in no column. Put a list of dtypes in quotes.')
    given = dict(zip(columns, [*cells, *[""] * len(columns)], strict=False))
    api = given["api"].strip("`").removesuffix("()")
    if not api or "\n" in api:
        raise ValueError("it must name one API.")
    if "supported" not in given:
        if (status := given["status"].casefold()) not in _SAID_BY_A_RUN:
            raise ValueError(f'unknown status "{status}". {did_you_mean(status, _SAID_BY_A_RUN)}')
        return Claim(number, api, _SAID_BY_A_RUN[status], (given["dtypes"],), given["profile"])
    if (word := given["supported"].casefold()) not in _ANSWERS:
        raise ValueError(f'"{given["supported"]}" is neither yes nor no. Write one, or nothing.')
    listed = re.findall(r"[^\s,;|/、]+", given.get("dtypes", "").casefold())
    dtypes = () if listed == ["all"] else sorted(set(map(dtype_name, listed)))
    return Claim(number, api, _ANSWERS[word], tuple(dtypes))
