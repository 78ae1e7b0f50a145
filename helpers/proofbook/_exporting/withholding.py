"""Keeping secrets out of an exported file, which reads them from the environment instead."""

import re
from dataclasses import dataclass
from typing import Any

from proofbook._records.cells import literal_assignments

_MARK = re.compile(r"\$[A-Za-z_]")


@dataclass(frozen=True)
class _Code:
    """Stands among literals, and prints as its text."""

    text: str

    def __repr__(self) -> str:
        return self.text


def from_environment(value: Any, name: str) -> Any:
    """A scrubbed value, with code in place of each text in it that has lost something."""
    if isinstance(value, dict):
        return {key: from_environment(item, f"{name}_{key}") for key, item in value.items()}
    if isinstance(value, list):
        return [from_environment(item, f"{name}_{at}") for at, item in enumerate(value)]
    if isinstance(value, str) and _MARK.search(value):
        variable = re.sub(r"[^A-Z0-9]+", "_", name.upper())
        return _Code(f'os.environ["{variable}"]')
    if isinstance(value, str) and value.startswith("~/"):
        return _Code(f"os.path.expanduser({value!r})")
    return value


def injected_code(source: str) -> str:
    """papermill's cell, once scrubbed, as code that gets its secrets back."""
    lines = source.split("\n")
    for name, value, node in reversed(list(literal_assignments(source))):
        if (read := from_environment(value, name)) != value:
            lines[node.lineno - 1 : node.end_lineno] = [f"{name} = {read!r}"]
    return "\n".join(lines)


def notice(code: str) -> str:
    """For the docstring of a file whose parameters and settings are `code`."""
    variables = ", ".join(dict.fromkeys(re.findall(r'os\.environ\["(\w+)"\]', code)))
    return variables and f"Secrets were left out. Set these environment variables: {variables}."
