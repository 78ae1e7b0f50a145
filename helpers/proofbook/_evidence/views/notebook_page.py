"""An executed notebook as a page to read. Nothing in the notebook reaches the page as markup."""

import base64
import functools
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markupsafe import Markup
from nbformat import NotebookNode

from proofbook._evidence.reading import NotebookResults
from proofbook._evidence.views.overview import Tally
from proofbook._evidence.views.pages import render
from proofbook._records.cells import has_tag
from proofbook._records.qualifiers import qualifiers
from proofbook._records.records import KEY, RED, Outcome

_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")


def html(notebook: NotebookNode, read: NotebookResults, saved: Sequence[str]) -> str:
    counts: dict[int, Counter[Outcome]] = defaultdict(Counter)
    for check in read.checks:
        counts[check.cell][check.outcome] += 1
    claims = {check.cell: check.id for check in read.checks if check.outcome in RED}
    problems = Counter(problem.cell for problem in read.problems)
    cells = [
        {
            "prose": _prose(cell.source, cell.get("attachments"))
            if cell.cell_type == "markdown"
            else None,
            "source": cell.source,
            "outputs": [_shown(output) for output in cell.get("outputs", ())],
            "tally": Tally(counts[index], problems[index]),
            "claim": claims.get(index, ""),
            "folded": has_tag(cell, "injected-parameters") and len(cell.source) > 400,
        }
        for index, cell in enumerate(notebook.cells)
    ]
    total = Tally(sum(counts.values(), Counter()), len(read.problems))
    narrowed = qualifiers(filter(None, [read.environment]), read.checks)
    return render(
        "notebook.html", read=read, cells=cells, total=total, saved=saved, qualifiers=narrowed
    )


def _shown(output: NotebookNode) -> tuple[str, str, str]:
    """An output's kind, its content, and the description of a picture."""
    if output.output_type == "error":
        return "error", "\n".join(output.traceback) or f"{output.ename}: {output.evalue}", ""
    if output.output_type == "stream":
        return "text", output.text, ""
    data = {kind: value for kind, value in output.data.items() if isinstance(value, str)}
    text = data.get("text/plain", "")
    if picture := _picture(data):
        return "picture", picture, text
    if "text/markdown" in data:
        return "prose", _prose(data["text/markdown"]), ""
    if "text/html" in data and re.fullmatch(r"(<[\w.]+ object>)?", text):
        return "text", data["text/html"], ""
    return "report" if KEY in output.metadata else "text", text, ""


def _picture(bundle: dict[str, Any]) -> str | None:
    """A picture's address. An SVG inside an `img` runs no script."""
    for kind in _PICTURES:
        if isinstance(content := bundle.get(kind), str):
            if kind == "image/svg+xml" and "<" in content:
                content = base64.b64encode(content.encode(errors="replace")).decode()
            return f"data:{kind};base64,{''.join(content.split())}"
    return None


def _prose(source: str, attachments: dict[str, Any] | None = None) -> Markup:
    return Markup(_markdown().render(source, {"attachments": attachments or {}}))


@functools.cache
def _markdown() -> MarkdownIt:
    def link_open(renderer: Any, tokens: Any, at: int, *rest: Any) -> Any:
        # A relative link could lead to a page that the notebook saved, and so to its script.
        if not re.match(r"https?://|#", tokens[at].attrs["href"]):
            del tokens[at].attrs["href"]
        return renderer.renderToken(tokens, at, *rest)

    def image(_renderer: Any, tokens: Any, at: int, _options: Any, given: Any) -> str:
        name = unquote(tokens[at].attrs["src"].removeprefix("attachment:"))
        address = _picture(given["attachments"].get(name, {}))
        shown = '<img src="{}" alt="{}">' if address else "<em>[picture: {1}]</em>"
        return str(Markup(shown).format(address, tokens[at].content))

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.add_render_rule("link_open", link_open)
    parser.add_render_rule("image", image)
    return parser
