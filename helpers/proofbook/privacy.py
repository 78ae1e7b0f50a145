"""Taking the host name, user name, home folder and environment out of what will be shared.

Each is replaced by its name: `$HOST`, `$USER`, `~`, `$API_TOKEN`. A value that is also an everyday
word or number is replaced only where it stands as that value, as in `root@` or `'DEBUG': '1'`.
"""

import functools
import getpass
import json
import os
import re
import socket
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import Any

from nbformat import NotebookNode

from proofbook.cells import has_tag
from proofbook.records import KEY

_Clean = Callable[[str], str]

_CREDENTIAL = re.compile(r"(?i)token|secret|passw|_pass\b|key|credential|auth|cookie")
_EVERYDAY = re.compile(
    r"(?i)(torch\.)?(b?float|u?int|complex)\d+|(cuda|npu|xpu|mps):\d+|\w+ExecutionProvider|utf-?8"
    r"|true|false|none|null|auto|cuda|python[\d.]*|pytorch|torch|onnx\w*|proofbook|linux|x86_64"
    r"|root|user|admin|guest|tests?|runner|build|worker|node|host|localhost|main|master|default"
    r"|model|data|device|graph|tensor|input|output|error|warning|enabled|disabled|unknown|max|sim"
    r"|[-+]?\d{1,7}|[-+]?\d*\.\d+(e[-+]?\d+)?|v?\d+\.\d+\.\d+([-+a-z][\w.+]*)?|.{0,2}"
)
# A word may also start right after a colour code, or after a line break that repr has escaped.
_START = r"(?:(?<![^\W_])|(?<=\dm)|(?<=\\[nt]))"
_END = r"(?![^\W_])"
# Notebooks from stock papermill may have run on another machine, whose home folder is unknown here.
_ANY_HOME = re.compile(
    r"(?:(?<![\w.~/])|(?<=\dm)|(?<=\\[nt])|(?<=file://))"
    r"(?:/(?:home|Users)/[\w.@-]+|/root(?![\w.-])|[A-Z]:\\{1,2}Users\\{1,2}[\w.@-]+)"
)
_PICTURES = ("image/png", "image/jpeg", "image/gif", "application/pdf")
_PROSE = frozenset({"message", "reason", "detail", "warnings", "signatures"})
_FIXED = frozenset(
    {"outcome", "cause", "dtype", "apis", "fallbacks", "members", "versions", "providers"}
    | {"notebook", "profile", "device", "depth", "platform"}
)


def scrub(notebook: NotebookNode, env: Mapping[str, object] | None = None) -> None:
    """Clean an executed notebook in place. `env` adds variables to those of this process.

    The source of its cells stays as written, except for the cell that papermill injected.
    """
    papermill = notebook.metadata.get("papermill", {})
    for key in ("input_path", "output_path"):
        if isinstance(papermill.get(key), str):
            papermill[key] = PureWindowsPath(papermill[key]).name  # splits at either slash
    variables = [*os.environ.items(), *_injected_variables(papermill), *(env or {}).items()]
    injected = [cell for cell in notebook.cells if has_tag(cell, "injected-parameters")]
    written = "\n".join(c.source for c in notebook.cells if not has_tag(c, "injected-parameters"))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    texts = _strings([notebook.metadata, outputs, [cell.source for cell in injected]])
    prose, names = _cleaners(variables, "\n".join(set(texts)), written)

    for cell in injected:
        # A number in the profile's `env` has become a bare mark, which is not Python.
        cell.source = re.sub(r'(?<=": )(\$\w+)(?=[,}])', r'"\1"', prose(cell.source))
    for output in outputs:
        for key in {"text", "evalue", "traceback"}.intersection(output):
            output[key] = _mapped(output[key], prose)
        for kind in set(output.get("data", ())).difference(_PICTURES):
            output.data[kind] = _mapped(output.data[kind], prose, keys=True)
        for key, value in list(output.get("metadata", {}).items()):
            cleaned = _records(value, prose, names) if key == KEY else _mapped(value, prose)
            output.metadata[key] = cleaned
    for key, value in list(notebook.metadata.items()):
        if key == KEY:
            notebook.metadata[key] = _records(value, prose, names, prose)
        else:
            notebook.metadata[key] = _mapped(value, names if key == "language_info" else prose)
    if papermill:
        notebook.metadata.papermill["environment_variables"] = {}
        given = dict(_injected_variables(notebook.metadata.papermill))
        if given:
            notebook.metadata.papermill.parameters.settings["env"] = {n: f"${n}" for n in given}


def scrub_text(text: str, env: Mapping[str, object] | None = None) -> str:
    """`text`, cleaned as a notebook's outputs are."""
    return _cleaners([*os.environ.items(), *(env or {}).items()], text, "")[0](text)


def _injected_variables(papermill: Any) -> Iterable[tuple[str, object]]:
    """The `env` of the profile that papermill was given."""
    found = papermill
    for key in ("parameters", "settings", "env"):
        found = found.get(key) if isinstance(found, dict) else None
    return found.items() if isinstance(found, dict) else ()


def _cleaners(
    variables: Iterable[tuple[str, object]], text: str, written: str
) -> tuple[_Clean, _Clean]:
    """Cleaners for parts of `text`: one for prose, and one for ids, which other runs must match.

    What the notebook's author has `written` is no secret, so it counts as an everyday word.
    """
    certain: dict[str, str] = {}
    likely: dict[str, str] = {}
    in_context: list[tuple[str, str, str]] = []
    if len(home := os.path.expanduser("~").rstrip("/\\")) > 1:
        certain |= dict.fromkeys(_spellings(home), "~")
    for name, mark, before, after in _identities():
        if _EVERYDAY.fullmatch(name) or re.search(_bounded(name), written):
            in_context += [(before, name, mark), (f"(?={re.escape(name)}{after})", name, mark)]
        else:
            certain.setdefault(name, mark)
    for name, given in variables:
        value, mark, credential = str(given), f"${name}", bool(_CREDENTIAL.search(name))
        if value and name in text:
            before = rf"{_START}{re.escape(name)}\\?['\"]?(?:=|: | = )\\?['\"]?"
            in_context.append((before, value, mark))
        for part in _spellings(value):
            shortest = 4 if credential else 8 if part.isalpha() else 6
            if len(part) >= shortest and not _EVERYDAY.fullmatch(part):
                if credential or os.path.isabs(part):
                    certain.setdefault(part, mark)
                elif part in text and part not in written:
                    likely.setdefault(part, mark)
    rules = [
        (re.compile(f"({before}){re.escape(value)}{_END}"), value, mark)
        for before, value, mark in in_context
        if value in text
    ]
    unwritten = {value: mark for value, mark in certain.items() if value not in written}
    return _cleaner(likely | certain, text, rules), _cleaner(unwritten, text, [])


def _identities() -> Iterator[tuple[str, str, str, str]]:
    """Each name of this user and host, its mark, and what stands before or after such a name."""
    users = {os.environ.get(name) for name in ("USER", "LOGNAME", "USERNAME", "SUDO_USER")}
    with suppress(KeyError, OSError):  # a container's user may have no name
        users.add(getpass.getuser())
    with suppress(KeyError, ImportError):
        import pwd

        users.add(pwd.getpwuid(os.getuid()).pw_name)
    host = socket.gethostname()
    label = r"(?i:\b{}(?: ?name)?)['\"]?(?:=|: | = | is | )['\"]?"
    for user in sorted(filter(None, users)):
        yield user, "$USER", rf"{label.format('user')}|~|-of-|torchinductor_", "@"
    for name in filter(None, dict.fromkeys([host, host.partition(".")[0]])):
        yield name, "$HOST", rf"{label.format('host')}|\w@|://", r":\d"


def _spellings(value: str) -> list[str]:
    """A value, its lines and the folders in it: plain, and as Python and JSON escape them."""
    folders = [part for part in value.split(os.pathsep) if os.path.isabs(part)]
    passwords = re.findall(r"://[^/\s:@]*:([^/\s@]+)@", value)
    parts = [value.strip(), *value.splitlines(), *passwords]
    parts += folders if os.path.isabs(value) else []
    return [form for p in parts for form in (p, repr(p)[1:-1], json.dumps(p)[1:-1])]


def _bounded(value: str) -> str:
    """A short value counts only as a whole word, and a folder only as a whole name."""
    if len(value) >= 12 and not os.path.isabs(value):
        return re.escape(value)
    return _START + re.escape(value) + (_END if value[-1].isalnum() else "")


def _cleaner(
    marks: Mapping[str, str], text: str, rules: list[tuple[re.Pattern[str], str, str]]
) -> _Clean:
    present = sorted((value for value in marks if value in text), key=len, reverse=True)
    pattern = re.compile("|".join(map(_bounded, present)))

    @functools.cache
    def clean(part: str) -> str:
        if any(value in part for value in present):
            part = pattern.sub(lambda found: marks[found[0]], part)
        for rule, value, mark in rules:
            if value in part:
                part = rule.sub(r"\g<1>" + mark.replace("\\", ""), part)
        homely = "/home/" in part or "/root" in part or "Users" in part
        return _ANY_HOME.sub("~", part) if homely else part

    return clean


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for key, item in value.items():
            if key not in _PICTURES:
                yield key
                yield from _strings(item)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item)


def _mapped(value: Any, clean: _Clean, *, keys: bool = False) -> Any:
    if isinstance(value, dict):
        return {clean(k) if keys else k: _mapped(v, clean, keys=keys) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [_mapped(item, clean, keys=keys) for item in value]
    return clean(value) if isinstance(value, str) else value


def _records(value: Any, prose: _Clean, names: _Clean, rest: _Clean | None = None) -> Any:
    """Clean Proofbook's own metadata in place, sparing the fields that are read by machine."""
    if isinstance(value, dict):
        for key in value.keys() - _FIXED:
            item = value[key]
            value[key] = (
                _mapped(item, prose) if key in _PROSE else _records(item, prose, names, rest)
            )
    elif isinstance(value, list | tuple):
        return [_records(item, prose, names, rest) for item in value]
    return (rest or names)(value) if isinstance(value, str) else value
