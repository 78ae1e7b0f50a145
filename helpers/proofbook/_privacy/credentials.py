"""What is secret: a value with a credential's name, or one that stands where credentials go."""

import functools
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

# These four are matched against a name's words, in lower case and joined by "_".
_CERTAIN = (
    r"[a-z]*(pass(word|wd|phrase|code)|secret)s?|credentials?|creds|webhook|dsn|jwt"
    r"|(api|access|auth|app|account|client|private|secret|session|signing|licen[cs]e)_?(key|token)s?"
    r"|(refresh|bearer|security|id|hf)_?token"
)
_LIKELY = (
    r"[a-z]*token|key|o?auth|authorization|bearer|cookies?|pat|pw|(?<=_)(pwd|pass)"
    r"|((ssh|db)?pass|pin|licen[cs]e|signature)$"
)
# As in TOKEN_LIMIT, PAD_TOKEN_ID and SORT_KEY, which only speak of a token or a key.
_ABOUT = re.compile(
    r"(^|_)(count|len|length|size|limit|budget|bytes|bits|buffer|batch|dim|heads|level|index"
    r"|timeout|ttl|seconds|ms|enabled|disabled|type|dtype|mode|method|format|version|name|file"
    r"|path|dir|sock|port|provider|error|exception|warning|token_ids?)$"
    r"|(^|_)(max|min|num|per|bos|eos|pad|unk|sep|cls|mask)_token$"
    r"|(^|_)(dispatch|cache|sort|primary|dict|input|output)_key$"
)
_CHECKSUM = re.compile(r"(^|_)(sha\d*|md5|hash|digest|checksum|commit|rev|revision|version)$")
_SWITCH = re.compile(r"(?i)|true|false|none|null|yes|no|on|off|auto|[01]")
_RANDOM = re.compile(
    r"(?<![^\W_])(?=[^\W_]*\d)(?=\d*[A-Za-z])[^\W_]{20}|[\da-f]{8}(-[\da-f]{4}){3}"
)

# A word may also start right after a colour code, or after a line break that repr has escaped.
WORD_START = r"(?:(?<![^\W_])|(?<=\dm)|(?<=\\[nt]))"
# A name and what follows it, up to its value: `name=`, `name: `, `'name': '`.
_LABEL = re.compile(
    r"(?:(?<![\w\\-])|(?<=\dm)|(?<=\\[nt]))-{0,2}(?P<name>[A-Za-z_][\w-]{0,79})(?:\\?['\"])?"
    r"(?P<sign>=| = |: ?)(?:b?(?P<quote>\\?['\"]))?"
)
_HEADERS = frozenset({"authorization", "proxy-authorization", "cookie", "set-cookie"})
_IN_URLS = frozenset({"sig", "code", "hmac", "sas", "pwd", "session", "sessionid", "ticket"})
_UNLABELLED = re.compile(
    r"://(?P<login>[^\s/?#'\"<>]+|[^\s/:@]*:(?!\d*/)[^\s@'\"<>]{1,200})@"
    r"|\b[Bb]earer (?P<bearer>(?![a-z]+\.?(\s|$))[\w.~+/=-]{8,})"
    r"|(?i:%(?:3F|26)[\w-]{0,40}(?:token|sig|signature|key|credential)%3D)(?P<token>[^\s&'\"<>]+)"
)
# An option and its value, in a command line or in a list of arguments.
_OPTION = re.compile(
    r"(?<![\w-])--(?P<name>[A-Za-z][\w-]{0,79})(?: |\\?['\"], \\?['\"])"
    r"(?P<value>(?![a-z]+\b[ .,]|-)[^\s'\"\\]+)"
)
_UP_TO = {
    "token": re.compile(r"(?=[\w+/-]{0,200}\d)(?=\d*[A-Za-z])[\w+/-]{10,}=*(?![\w.(\[])"),
    "parameter": re.compile(r"[^\s&'\"<>]*"),
    "line": re.compile(r"[^\r\n]*"),
    "=": re.compile(r"[^\s,;&'\")}]*"),
    ":": re.compile(r"(?![a-z]+ \w)[^\s,;&'\")}]*"),  # not the start of a sentence
    "'": re.compile(r"(?:[^'\\\n]|\\.)*"),
    '"': re.compile(r'(?:[^"\\\n]|\\.)*'),
    "escaped": re.compile(r"(?:(?!\\['\"]).)*"),
}


class Span(NamedTuple):
    """A part of a text, and the name that is to stand for it."""

    start: int
    end: int
    name: str


@functools.lru_cache(maxsize=4096)
def is_credential(name: str, *, certainly: bool = False) -> bool:
    """By whole words: HF_TOKEN and licenseKey, but not MAX_TOKENS or TOKENIZERS_PARALLELISM."""
    pattern = _CERTAIN if certainly else f"{_CERTAIN}|{_LIKELY}"
    words = _words(name)
    return bool(re.search(rf"(^|_)({pattern})\d*(_|$)", words)) and not _ABOUT.search(words)


def _words(name: str) -> str:
    return "_".join(re.findall(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+", name)).lower()


def is_secret(name: str, value: object) -> bool:
    """Whether the value of a variable, an option or a parameter is secret as a whole."""
    return is_credential(name) and not _SWITCH.fullmatch(str(value))


def looks_random(name: str, value: str) -> bool:
    """Whether a variable holds something like a token, though its name does not say so."""
    return bool(_RANDOM.search(value)) and not _CHECKSUM.search(_words(name))


def named_values(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """Each value in nested parameters, with its name. A credential's parts take its name."""
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from named_values(item, inner_name(name, key))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from named_values(item, name)
    else:
        yield name, str(value)


def inner_name(outer: str, key: object) -> str:
    return outer if is_credential(outer) and not is_credential(str(key)) else str(key)


def labels(text: str) -> Iterator[re.Match[str]]:
    """Each `name` in the text that is followed by a `sign`, perhaps a `quote`, and then a value."""
    return _LABEL.finditer(text)


def places(text: str) -> Iterator[Span]:
    """A URL's login and tokens, an authorization header, and what is labelled as a credential."""
    for found in _UNLABELLED.finditer(text):
        kind = str(found.lastgroup)
        yield Span(*found.span(kind), kind.upper())
    for found in _OPTION.finditer(text):
        if is_secret(found["name"], found["value"]):
            yield Span(*found.span("value"), found["name"])
    done = 0
    for label in labels(text):
        if label.start() >= done and (ending := _ending(label)):
            value = _UP_TO[ending].match(text, label.end())
            if value and not _SWITCH.fullmatch(value[0]):
                done = value.end()
                yield Span(*value.span(), label["name"])


def _ending(label: re.Match[str]) -> str | None:
    """What ends the value after a label, if the value is secret."""
    name, sign, quote = label["name"], label["sign"], label["quote"]
    quoted = quote and (quote if len(quote) == 1 else "escaped")
    if name.lower() in _HEADERS:
        return quoted or "line"
    before = label.string[max(0, label.start() - 1) : label.start()]
    if sign == "=" and before and before in "?&;#":
        return (quoted or "parameter") if name.lower() in _IN_URLS or is_credential(name) else None
    # In a message, `key` and `next_token` are more often a model's than a credential.
    like_a_variable = "-" in name or ("_" in name and name.isupper())
    if is_credential(name, certainly=not like_a_variable):
        return quoted or ("token" if sign == " = " else sign[0])
    return "token" if name.lower() == "token" else None
