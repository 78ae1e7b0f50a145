"""The text of an exported file: its imports, its test classes and its comments."""

import ast
import io
import re
import sys
import textwrap
import tokenize
from collections import defaultdict
from collections.abc import Iterable

from proofbook._exporting.sources import Import

_WIDTH = 100


def docstring(text: str) -> str:
    shown = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    return '"""' + shown.replace("\\", "\\\\").replace('"""', r"\"\"\"") + '\n"""'


def comment(markdown: str) -> str:
    """The plain paragraphs of some Markdown, wrapped to stand inside a class."""
    prose = re.sub(r"(?ms)^```.*?^```|^[#|!][^\n]*", "", markdown)
    words = "".join(c if c.isprintable() else " " for c in prose).split()
    lines = textwrap.wrap(" ".join(words), _WIDTH - 6, break_long_words=False)
    return "".join(f"# {line}\n" for line in lines)


def banner(title: str) -> str:
    return f"# {f' {title} ':=^{_WIDTH - 2}}"


def import_block(imports: Iterable[Import]) -> str:
    """The standard library, then other libraries, then ONNX Runtime with its telemetry off."""
    groups: dict[int, list[str]] = defaultdict(list)
    members: dict[str, list[str]] = defaultdict(list)

    def add(module: str, line: str) -> None:
        top = module.partition(".")[0]
        groups[0 if top in sys.stdlib_module_names else 3 if top == "onnxruntime" else 1] += [line]

    for each in sorted(set(imports), key=lambda i: (i.module, i.member or "", i.name)):
        if each.member:
            alias = "" if each.name == each.member else f" as {each.name}"
            members[each.module].append(each.member + alias)
        else:
            alias = "" if each.name == each.module.partition(".")[0] else f" as {each.name}"
            add(each.module, f"import {each.module}{alias}")
    for module, names in members.items():
        line = f"from {module} import {', '.join(names)}"
        listed = "".join(f"    {name},\n" for name in names)
        add(module, line if len(line) <= _WIDTH else f"from {module} import (\n{listed})")
    if any("onnx" in line for lines in groups.values() for line in lines):
        groups[2] = ['os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")']
    return "\n\n".join("\n".join(groups[order]) for order in sorted(groups))


def as_method(function: ast.FunctionDef, text: str) -> str:
    """A check's source as a method, one level in. The text of its strings stays as it is."""
    taken = any(
        isinstance(node, ast.arg) and node.arg == "self" for node in ast.walk(function.args)
    )

    def head(found: re.Match[str]) -> str:
        joint = "" if found[2] else "," if found[1] else ", "
        return f"def test_{function.name}({found[1]}{'_' * taken}self{joint}{found[1]}{found[2]}"

    text = re.sub(rf"(?m)^def\s+{function.name}\s*\((\n\s*|)(\)?)", head, text, count=1)
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    in_strings = {row for token in tokens for row in range(token.start[0] + 1, token.end[0] + 1)}
    return "\n".join(
        f"    {line}" if line and row not in in_strings else line
        for row, line in enumerate(text.split("\n"), 1)
    )


def class_name(heading: str, taken: set[str]) -> str:
    words = re.findall(r"[A-Za-z0-9]+", heading.replace("'", ""))[:10]
    name = stem = "Test" + "".join(word[0].upper() + word[1:] for word in words)
    count = 1
    while name in taken:
        name = f"{stem}{(count := count + 1)}"
    taken.add(name)
    return name


def spaced(parts: Iterable[str]) -> str:
    """Top-level pieces of code, with two blank lines around all but runs of single lines."""
    text, short = "", False
    for part in filter(None, parts):
        was_short, short = short, "\n" not in part and not part.startswith(("#", "def ", "class "))
        text += ("\n" if short and was_short else "\n\n\n") + part
    return text.lstrip("\n") + "\n"
