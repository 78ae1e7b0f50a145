"""Keeping other people's text as text, in Markdown, XML, CSV and a terminal."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_ESCAPE_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
# What XML forbids, and what would reorder or hide the text around it.
_UNSHOWABLE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_MARKUP = re.compile(r"[\\`*\[\]<>&|!~$:@#]|(?<![^\W_])_|_(?![^\W_])")


def plain(text: str) -> str:
    """Without colour codes and control characters, but with its lines."""
    return _UNSHOWABLE.sub("", _ESCAPE_CODE.sub("", text))


def one_line(text: str, limit: int = 300) -> str:
    line = " ".join(plain(text[: 20 * limit]).split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def code(text: str, limit: int = 300) -> str:
    """Markdown that shows `text` as code, where it can make no link, mention, tag or column."""
    line = one_line(text, limit)
    if re.search(r"[`<|\\]|\]\(", line):
        return f"<code>{escaped(line)}</code>"
    return f"`{line}`" if line else ""


def escaped(line: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", line)


def table_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def csv_text(rows: Iterable[Sequence[str | int]]) -> str:
    text = io.StringIO()
    safe = ([_cell(item) if isinstance(item, str) else item for item in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(safe)
    return text.getvalue()


def _cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    shown = plain(text)
    return f"'{shown}" if shown.lstrip().startswith(("=", "+", "-", "@")) else shown
