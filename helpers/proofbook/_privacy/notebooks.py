"""Making an executed notebook, and the files that it saved, safe to share."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterable
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, Any

from proofbook._privacy.credentials import inner_name, is_secret, named_values
from proofbook._privacy.scrubber import Scrubber, mark_of
from proofbook._records.cells import has_tag, literal_assignments
from proofbook._records.records import KEY

if TYPE_CHECKING:
    from nbformat import NotebookNode

Clean = Callable[[str], str]

_PICTURES = ("image/png", "image/jpeg", "image/gif", "application/pdf")
# In Proofbook's own metadata. Every other text there is prose.
_LABELS = frozenset({"id", "check", "known_failures", "selection", "only"})
_FIXED = frozenset(
    {"outcome", "cause", "raised", "dtype", "dtypes", "fallbacks", "versions"}
    | {"apis", "members", "spellings"}
    | {"providers", "notebook", "profile", "device", "depth", "platform", "start", "source"}
)


def scrubber_for(notebook: NotebookNode, variables: Iterable[tuple[str, str]] = ()) -> Scrubber:
    """It knows the notebook's parameters, this process's environment, and `variables`."""
    given = [notebook.metadata.get("papermill", {}).get("parameters", {})]
    given += [
        {name: value}
        for cell in notebook.cells
        if has_tag(cell, "parameters", "injected-parameters")
        for name, value, _ in literal_assignments(cell.source)
    ]
    env = named_values([_env_in(parameters) for parameters in given])
    written = "\n".join(c.source for c in notebook.cells if not has_tag(c, "injected-parameters"))
    return Scrubber([*variables, *env, *os.environ.items()], named_values(given), written)


def _env_in(parameters: Any) -> dict[str, Any]:
    """The `env` of a profile, which stock papermill injects with the other settings."""
    for key in ("settings", "env"):
        parameters = parameters.get(key) if isinstance(parameters, dict) else None
    return parameters if isinstance(parameters, dict) else {}


def scrub(notebook: NotebookNode, variables: Iterable[tuple[str, str]] = ()) -> Scrubber:
    """Clean a notebook in place, and give the scrubber for its files.

    The source of its cells stays as written, except for the cell that papermill injected.
    """
    scrubber = scrubber_for(notebook, variables)
    prose, label = functools.cache(scrubber.prose), functools.cache(scrubber.label)
    for cell in notebook.cells:
        if has_tag(cell, "injected-parameters"):
            cell.source = _injected(cell.source, prose)
        for output in cell.get("outputs", ()):
            scrub_output(output, prose, label)

    papermill = notebook.metadata.get("papermill", {})
    for key in ("input_path", "output_path"):
        if isinstance(papermill.get(key), str):
            papermill[key] = PureWindowsPath(papermill[key]).name  # splits at either slash
    if papermill:
        papermill["environment_variables"] = {}
        papermill["parameters"] = withheld(papermill.get("parameters", {}), prose)
    for key in notebook.metadata.keys() - {"language_info"}:
        notebook.metadata.update(_metadata({key: notebook.metadata[key]}, prose, label))
    return scrubber


def scrub_output(output: dict[str, Any], prose: Clean, label: Clean) -> None:
    """Clean an output of a cell, or the content of the message that becomes one."""
    for key in {"text", "evalue", "traceback"}.intersection(output):
        output[key] = _mapped(output[key], prose)
    if "data" in output:
        shown = output["data"].items()
        output["data"] = {k: v if k in _PICTURES else _mapped(v, prose) for k, v in shown}
    if output.get("metadata"):
        output["metadata"] = _metadata(output["metadata"], prose, label)


def scrubbed_fields(fields: dict[str, Any], prose: Clean, label: Clean) -> Any:
    """The JSON form of a record or an environment, cleaned as it would be in a notebook."""
    return _metadata({KEY: fields}, prose, label)[KEY]


def is_text(name: str, content: bytes) -> bool:
    return b"\0" not in content and not name.endswith(".onnx")  # a small model may hold no zero


def scrubbed_file(name: str, content: bytes, scrubber: Scrubber) -> bytes:
    """A text file is cleaned like the notebook. Any other, such as a model, is left whole."""
    if not is_text(name, content):
        return content
    return scrubber.prose(content.decode(errors="surrogateescape")).encode(errors="surrogateescape")


def _metadata(metadata: dict[str, Any], prose: Clean, label: Clean) -> dict[str, Any]:
    """A clean copy, which keeps the fields of the records that are read by machine."""

    def ours(value: Any, clean: Clean) -> Any:
        if isinstance(value, dict):
            return {
                key: item if key in _FIXED else ours(item, label if key in _LABELS else prose)
                for key, item in value.items()
            }
        if isinstance(value, list | tuple):
            return [ours(item, clean) for item in value]
        return clean(value) if isinstance(value, str) and value else value

    return {k: ours(v, prose) if k == KEY else _mapped(v, prose) for k, v in metadata.items()}


def withheld(value: Any, clean: Clean, name: str = "") -> Any:
    """Nested parameters, with a mark in place of each secret and of each value under `env`."""
    if isinstance(value, dict):
        if name == "env":
            return {key: mark_of(str(key)) for key in value}
        return {key: withheld(item, clean, inner_name(name, key)) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(withheld(item, clean, name) for item in value)
    if is_secret(name, value):
        return mark_of(name)
    return clean(value) if isinstance(value, str) else value


def _injected(source: str, clean: Clean) -> str:
    """Literals are cleaned as values, so that the cell is still Python."""
    lines, done = source.split("\n"), 0
    parts: list[str] = []
    for name, value, node in literal_assignments(source):
        shown = withheld(value, clean, name)
        own = lines[node.lineno - 1 : node.end_lineno]
        parts += map(clean, lines[done : node.lineno - 1])
        parts += own if shown == value else [f"{name} = {shown!r}"]
        done = node.end_lineno or node.lineno
    return "\n".join([*parts, *map(clean, lines[done:])])


def _mapped(value: Any, clean: Clean) -> Any:
    if isinstance(value, dict):
        return {clean(str(key)): _mapped(item, clean) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_mapped(item, clean) for item in value]
    return clean(value) if isinstance(value, str) else value
