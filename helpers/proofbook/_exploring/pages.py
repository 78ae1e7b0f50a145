"""An answer that is written once, and shown as Markdown in a notebook or as text elsewhere."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from proofbook._evidence.views.text import code, escaped, one_line, plain, table_row

_LONGEST = 600


@dataclass(frozen=True)
class Quoted:
    """Text that is not ours, which must never be read as markup. It may be a link."""

    text: str
    address: str = ""  # percent-encoded
    is_code: bool = True

    def __str__(self) -> str:
        return one_line(self.text, _LONGEST)


def prose(text: str, address: str = "") -> Quoted:
    return Quoted(text, address, is_code=False)


Words = str | Quoted | Sequence[str | Quoted]


def commas(items: Iterable[Words], limit: int = 12) -> list[str | Quoted]:
    listed = list(items)
    joined = [part for item in listed[:limit] for part in (", ", *_parts(item))][1:]
    return [*joined, f" and {len(listed) - limit:,} more"] if listed[limit:] else joined


def _parts(words: Words) -> Sequence[str | Quoted]:
    return [words] if isinstance(words, str | Quoted) else words


def _marked(words: Words) -> str:
    def one(part: str | Quoted) -> str:
        if isinstance(part, str):
            return part
        if part.address:  # as code, JupyterLab would not show it to be a link
            return f"[{escaped(str(part))}]({part.address})"
        return code(part.text, _LONGEST) if part.is_code else escaped(str(part))

    return "".join(map(one, _parts(words)))


def unmarked(words: Words) -> str:
    return "".join(map(str, _parts(words)))


def _with_addresses(words: Words) -> str:
    """Each stands on a line of its own, where a terminal makes a link of it."""
    links = (part.address for part in _parts(words) if isinstance(part, Quoted))
    return "\n    ".join([unmarked(words), *(each for each in links if "://" in each)])


@dataclass
class Page:
    """Each block is its Markdown and its text, or else a function that shows a picture."""

    blocks: list[tuple[str, str] | Callable[[], None]] = field(default_factory=list)

    def heading(self, *words: str | Quoted) -> None:
        self.blocks.append((f"**{_marked(words)}**", unmarked(words)))

    def paragraph(self, *words: str | Quoted) -> None:
        self.blocks.append((_marked(words), _with_addresses(words)))

    def items(self, items: Sequence[Words]) -> None:
        self.outline([(item, ()) for item in items])

    def outline(self, entries: Sequence[tuple[Words, Sequence[Words]]]) -> None:
        """A list whose items have lists of their own."""
        levels = [(d, x) for head, own in entries for d, x in [(0, head), *((1, x) for x in own)]]
        markdown = (f"{'  ' * depth}- {_marked(words)}" for depth, words in levels)
        text = (f"{'  ' * depth}- {_with_addresses(words)}" for depth, words in levels)
        if levels:
            self.blocks.append(("\n".join(markdown), "\n".join(text)))

    def table(self, head: Sequence[str], rows: Sequence[Sequence[Words]]) -> None:
        marked = [head, [":--"] * len(head), *([*map(_marked, row)] for row in rows)]
        cells = [head, *([*map(unmarked, row)] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
        self.blocks.append(("\n".join(map(table_row, marked)), "\n".join(lines)))

    def program(self, source: str) -> None:
        source = plain(source).rstrip()
        fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", source)))
        self.blocks.append((f"{fence}python\n{source}\n{fence}", source))

    def picture(self, draw: Callable[[], None]) -> None:
        self.blocks.append(draw)

    def __str__(self) -> str:
        return "\n\n".join(block[1] for block in self.blocks if not callable(block))

    def display(self) -> None:
        from IPython.display import publish_display_data  # the command does without it

        waiting: list[tuple[str, str]] = []
        for block in [*self.blocks, lambda: None]:
            if not callable(block):
                waiting.append(block)
                continue
            if waiting:
                markdown, text = map("\n\n".join, zip(*waiting, strict=True))
                publish_display_data({"text/markdown": markdown, "text/plain": text})
                waiting = []
            block()


class Answer:
    """Shows its page as the result of a cell, and the same in text when it is printed."""

    def _page(self) -> Page:
        raise NotImplementedError

    def __repr__(self) -> str:
        return str(self._page())

    def _ipython_display_(self) -> None:
        self._page().display()
