"""Replacing what is private in a text by its name: `$API_TOKEN`, `$USER`, `$HOST`, `~`."""

import getpass
import json
import os
import re
import socket
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import quote, unquote

from proofbook._privacy import credentials
from proofbook._privacy.credentials import WORD_START, Span

_SHORTEST = 4  # a shorter secret is replaced only beside its name
_PIECE = 10  # this much of a secret gives it away, if another library has cut it short
_PLAIN = re.compile(r"[A-Z]?[a-z _./-]{1,19}|[\d.]{1,19}")  # words or a number, as in any message
_NUMBER = re.compile(r"[-+]?[\d.]+")
_WORD_END = r"(?![^\W_])"
_COMMON_NAME = re.compile(
    r"(?i)root|user|admin|guest|tests?|runner|build|worker|node|(local)?host|main|master|default"
    r"|(py)?torch|onnx|python|linux|cuda|cpu|gpu|npu|xpu|sim|model|data|device|max|\d+|.{1,2}"
)
# Notebooks from stock papermill may have run on another machine, whose home folder is unknown here.
_ANY_HOME = r"/(?:home|Users)/[\w.@-]+|/root(?![\w.-])|[A-Z]:\\{1,2}Users\\{1,2}[\w.@-]+"
_PATH_START = r"(?:(?<![\w.~/])|(?<=\dm)|(?<=\\[nt])|(?<=file://))"


class Scrubber:
    """Knows the secrets among some environment variables and parameters, each a (name, value).

    `written` is a notebook's source. What it shows is public, so ids keep it.
    """

    def __init__(
        self,
        variables: Iterable[tuple[str, str]],
        parameters: Iterable[tuple[str, str]] = (),
        written: str = "",
    ) -> None:
        self._variables: dict[str, set[str]] = defaultdict(set)
        self._names: dict[str, str] = {}  # by each spelling of a secret
        for name, value in dict.fromkeys(variables):
            self._variables[name].update(_spellings(value))
            self._learn(name, value, "/" not in value and credentials.looks_random(name, value))
        for name, value in parameters:
            self._learn(name, value, False)
        longest_first = sorted(self._names, key=len, reverse=True)
        self._whole = re.compile("|".join(map(_bounded, longest_first)) or "(?!)")
        self._pieces = {
            secret[at : at + _PIECE]: name
            for secret, name in self._names.items()
            if not os.path.exists(secret)  # other paths share the folders of a key's file
            for at in range(len(secret) - _PIECE + 1)
        }
        alphabet = re.escape("".join({letter for piece in self._pieces for letter in piece}))
        self._runs = re.compile(f"[{alphabet}]{{{_PIECE},}}" if alphabet else "(?!)")
        self._written, self._identities = written, list(_identities(written))

    def _learn(self, name: str, value: str, random: bool) -> None:
        found = [value[start:end] for start, end, _ in credentials.places(value)]
        # Of `user:password` and `Bearer token`, the last part may be shown alone.
        found += [re.split("[: ]", each, maxsplit=1)[-1] for each in found]
        found = [form for each in found if not each.isalpha() for form in (each, unquote(each))]
        if random or credentials.is_secret(name, value):
            found += [value.strip(), *value.splitlines(), value.removeprefix("Bearer ")]
        for secret in found:
            if len(secret.strip()) >= _SHORTEST and secret != mark_of(name):
                for spelling in _spellings(secret):
                    self._names.setdefault(spelling, name)

    def secrets(self, text: str) -> str:
        """`text` without its secrets, or any variable's value that stands beside its name."""
        return _replaced(text, [*self._known(text), *self._dumped(text), *credentials.places(text)])

    def prose(self, text: str) -> str:
        """The same, and without the home folder and the names of the user and the host."""
        return self._anonymous(self.secrets(text))

    def label(self, text: str) -> str:
        """For an id or a file's name, which should be the same in another run."""
        spans = [*self._known(text), *(credentials.places(text) if "://" in text else ())]
        unwritten = [span for span in spans if text[span.start : span.end] not in self._written]
        return self._anonymous(_replaced(text, unwritten))

    def _known(self, text: str) -> Iterator[Span]:
        for found in self._whole.finditer(text):
            yield Span(*found.span(), self._names[found[0]])
        pieces = (
            Span(at, at + _PIECE, name)
            for run in self._runs.finditer(text)
            for at in range(run.start(), run.end() - _PIECE + 1)
            if (name := self._pieces.get(text[at : at + _PIECE]))
        )
        yield from (span for span in _joined(pieces) if not _PLAIN.fullmatch(text, *span[:2]))

    def _dumped(self, text: str) -> Iterator[Span]:
        """As in a print of `os.environ`. A number in a message, as in `RANK=0`, is left."""
        for label in credentials.labels(text):
            for value in self._variables.get(label["name"], ()):
                end = label.end() + len(value)
                whole = text.startswith(value, label.end()) and not text[end : end + 1].isalnum()
                if value and whole and (label["quote"] or not _NUMBER.fullmatch(value)):
                    yield Span(label.end(), end, label["name"])

    def _anonymous(self, text: str) -> str:
        for hints, pattern, replacement in self._identities:
            if any(hint in text for hint in hints):
                text = pattern.sub(replacement, text)
        return text


def _identities(written: str) -> Iterator[tuple[list[str], re.Pattern[str], str]]:
    """For the home folder and each name: text that a match must hold, a pattern, and the mark."""
    home = os.path.expanduser("~").rstrip("/\\")
    homes = _spellings(home) if len(home) > 1 else []
    own = "".join(f"{re.escape(each)}{_WORD_END}|" for each in homes)
    yield [*homes, "/home/", "/root", "Users"], re.compile(f"{_PATH_START}({own}{_ANY_HOME})"), "~"

    users = {os.environ.get(name) for name in ("USER", "LOGNAME", "USERNAME", "SUDO_USER")}
    with suppress(KeyError, OSError):  # a container's user may have no name
        users.add(getpass.getuser())
    with suppress(KeyError, ImportError):
        import pwd

        users.add(pwd.getpwuid(os.getuid()).pw_name)
    host = socket.gethostname()
    label = r"(?i:\b{}(?: ?name)?)['\"]?(?:=|: | = | is | )['\"]?"
    for names, mark, before, after in [
        ([host, host.partition(".")[0]], "$HOST", rf"{label.format('host')}|\w@|://", r":\d"),
        (users, "$USER", rf"{label.format('user')}|~|-of-|torchinductor_", "@"),
    ]:
        for name in sorted(filter(None, names), key=lambda name: (-len(name), name)):
            word = re.escape(name) + _WORD_END
            # A name that is also an everyday word goes only where it stands as a name: `root@`.
            common = _COMMON_NAME.fullmatch(name) or re.search(WORD_START + word, written)
            start = f"{before}|{WORD_START}(?={word}{after})" if common else WORD_START
            yield [name], re.compile(f"({start}){word}"), rf"\1{mark}"


def _spellings(value: str) -> list[str]:
    """Plain, and as Python, JSON and a URL escape it."""
    in_a_url = quote(value, safe="", errors="replace")
    return list(dict.fromkeys([value, repr(value)[1:-1], json.dumps(value)[1:-1], in_a_url]))


def _bounded(secret: str) -> str:
    """A short number or word counts only where it is not part of a longer one."""
    if len(secret) < _PIECE and secret.isdigit():
        return rf"{secret}(?<!\d{secret})(?<!\d\.{secret})(?!\d)"
    if len(secret) < _PIECE and secret.isalpha():
        return WORD_START + secret + _WORD_END
    return re.escape(secret)


def _joined(spans: Iterable[Span]) -> list[Span]:
    """Spans that overlap become one, with the name of the first."""
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if joined and span.start < joined[-1].end:
            joined[-1] = joined[-1]._replace(end=max(span.end, joined[-1].end))
        else:
            joined.append(span)
    return joined


def _replaced(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, end, name in _joined(spans):
        parts += [text[done:start], mark_of(name)]
        done = end
    return "".join(parts) + text[done:]


def mark_of(name: str) -> str:
    return "$" + re.sub(r"\W", "_", name)
